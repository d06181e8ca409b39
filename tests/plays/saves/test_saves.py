import errno
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from arcgames import InputError
from arcgames.engine.actions import DOWN, LEFT, RIGHT, UP, Move
from arcgames.engine.assets import bundled
from arcgames.games import load_pack
from arcgames.plays.saves.library import Library
from arcgames.storage.folder import DataFolder
from arcgames.storage.settings import SettingsFile
from driver import solution
from support import STORED, bests, line_in

RE86 = load_pack("re86")


def library():
    return Library(DataFolder())


def make(journal, *moves):
    for move in moves:
        move = move if isinstance(move, Move) else Move(move)
        journal.move(move)
    return journal


def test_a_play_resumes_where_it_was_and_stays_one_file(home):
    first = make(library().open(RE86), *solution("re86", 1), UP, LEFT)
    again = library().open(RE86)
    assert again.line.positions == first.line.positions
    assert len(list((home / "plays").iterdir())) == 1


def test_undo_and_redo_survive_a_restart():
    journal = make(library().open(RE86), UP, LEFT, DOWN)
    journal.undo()
    for _ in range(2):
        play = library().open(RE86).line
        assert (play.moves, play.undone) == ([Move(UP), Move(LEFT)], [Move(DOWN)])


def test_starting_over_keeps_the_records():
    make(library().open(RE86), UP, DOWN, *solution("re86", 1))
    library().start(RE86)
    assert library().open(RE86).line.moves == []
    assert bests(library()) == {RE86.levels[0].fingerprint: 22}


@pytest.mark.parametrize(("edited", "moves_kept"), [(1, 21), (2, 20), (3, 21)])
def test_an_edited_level_inherits_no_best_and_breaks_no_resume(tmp_path, edited, moves_kept):
    folder = shutil.copytree(bundled("levels") / "re86", tmp_path / "pack")
    make(library().open(load_pack(folder)), *solution("re86", 1), UP)
    path = folder / f"level{edited}.yaml"
    path.write_bytes(path.read_bytes() + b"walls: [{at: [55, 0]}]\n")
    pack = load_pack(folder)
    play = library().open(pack).line
    assert (play.position.level, len(play.moves), play.level) == (1, moves_kept, pack.levels[1])
    assert (pack.levels[0].fingerprint in bests(library())) == (edited != 1)


def test_a_torn_last_line_costs_nothing_else():
    journal = make(library().open(RE86), UP, LEFT)
    with journal.file.path.open("ab") as file:
        file.write(b"6 1")
    again = library()
    assert again.open(RE86).line.moves == [Move(UP), Move(LEFT)]
    assert again.folder.notices == []


@pytest.mark.parametrize(
    ("spoil", "told", "moves_kept"),
    [
        (lambda data: b"\xff\x00 junk", "is damaged", 0),
        (lambda data: b"", "is damaged", 0),
        (lambda data: data.replace(b'"budget":200', b'"budget":201'), "is damaged", 0),
        (lambda data: data + b"\0\0\0\n1\n", "recovered up to the damage", 2),
    ],
)
def test_a_damaged_save_is_set_aside_and_the_player_is_told(home, spoil, told, moves_kept):
    path = make(library().open(RE86), UP, LEFT).file.path
    spoiled = spoil(path.read_bytes())
    path.write_bytes(spoiled)
    again = library()
    assert len(again.open(RE86).line.moves) == moves_kept
    assert told in " ".join(again.folder.notices)
    assert [file.read_bytes() for file in (home / "set-aside").iterdir()] == [spoiled]


def test_fuzzed_saves_open_or_give_a_clear_error(tmp_path):
    whole = make(library().open(RE86), *solution("re86", 1), UP).file.path.read_bytes()
    rng, path, outcomes = random.Random(3), tmp_path / "x.play", set()
    for _ in range(400):
        at = rng.choice((rng.randrange(400), len(whole) - rng.randrange(1, 90)))
        path.write_bytes(whole[:at] + bytes([rng.choice(b'0169 \n:"x\xff')]) + whole[at + rng.randint(0, 2) :])
        try:
            outcomes.add(line_in(path).frame.shape)
        except InputError as error:
            outcomes.add(error.problems[0].file)
    assert outcomes == {(64, 64), str(path)}


def test_a_full_disk_lets_play_go_on_and_saving_catches_up(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    mine = library()
    journal = make(mine.open(RE86), UP)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        patch.setattr(os, "fsync", full)
        make(journal, LEFT, LEFT)
    assert len(mine.folder.notices) == 1
    assert "No space" in mine.folder.cannot_save
    make(journal, DOWN)
    assert not mine.folder.cannot_save
    assert len(library().open(RE86).line.moves) == 4


def test_two_copies_playing_one_save_both_keep_their_moves():
    one = make(library().open(RE86), UP)
    two = library().open(RE86)
    for _ in range(3):
        make(one, LEFT)
        make(two, RIGHT)
    kept = {tuple(line_in(library().path_of(summary)).moves) for summary in library().plays()}
    assert kept == {tuple(one.line.moves), tuple(two.line.moves)}


def test_two_copies_keep_each_others_settings():
    one, two = SettingsFile(DataFolder()), SettingsFile(DataFolder())
    one.settings.grid, two.settings.volume = True, 2
    one.save_changes()
    two.save_changes()
    again = SettingsFile(DataFolder()).settings
    assert (again.grid, again.volume) == (True, 2)


@pytest.mark.parametrize("text", ["{", '{"volume": "loud"}', "[" * 100_000], ids=len)
def test_bad_settings_are_set_aside(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text, encoding="utf-8")
    file = SettingsFile(DataFolder())
    file.settings.grid = True
    file.save_changes()
    assert "set aside" in file.folder.notices[0]
    assert (home / "set-aside" / "settings.json").read_text(encoding="utf-8") == text


def test_files_stored_in_format_1_still_open(home):
    shutil.copytree(STORED, home)
    mine = library()
    assert bests(mine) == {RE86.levels[0].fingerprint: 20}
    assert mine.open(RE86).line.position.state.left == 98
    assert SettingsFile(mine.folder).settings.volume == 3
    assert mine.folder.notices == []


KILLER = """
import json, os, random, signal, time
from arcgames.games import load_pack
from arcgames.engine.actions import Action, Move
from arcgames.storage.folder import DataFolder
from arcgames.plays.saves.library import Library
from support import line_in

pack, rng, rounds = load_pack("re86"), random.Random(5), []
nth_move = lambda n: Move(Action(0 if n % 50 == 49 else 1 + n % 2))
for _ in range(200):
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        journal = Library(DataFolder()).open(pack)
        for _ in range(25):
            move = nth_move(len(journal.line.moves))
            journal.move(move)
            os.write(writing, b"%d " % len(journal.line.moves))
            time.sleep(0.0003)
        time.sleep(9)
    os.close(writing)
    time.sleep(rng.uniform(0, 0.05))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    with os.fdopen(reading) as pipe:
        shown = max(map(int, pipe.read().split()), default=0)
    library = Library(DataFolder())
    summary = library.unfinished(pack)
    moves = line_in(library.path_of(summary)).moves if summary else []
    rounds.append([shown, len(moves), moves == list(map(nth_move, range(len(moves)))), library.folder.notices])
print(json.dumps(rounds))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks, to kill 200 players quickly")
def test_200_kills_at_random_moments_lose_no_action():
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": str(Path(__file__).parents[2])}
    rounds = json.loads(subprocess.check_output([sys.executable, "-c", KILLER], env=environment))
    saved_before = 0
    for shown, saved, in_order, notices in rounds:
        assert (in_order, notices) == (True, [])
        assert saved - max(shown, saved_before) in (0, 1)
        saved_before = saved
    assert saved_before > 25
