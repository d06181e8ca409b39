"""The log of a play: what it holds, how it follows edits, and what happens to it when things go wrong."""

import os
import shutil
import time
from datetime import date
from pathlib import Path

import pygame
import pytest

from arcgames.engine.actions import RIGHT, UP, Move
from arcgames.engine.source import Bundled, Daily, Endless, Loose, OnDisk, read_source, source_words
from arcgames.games import load_pack
from arcgames.plays.play import Help, Maker
from arcgames.plays.reading import read_play
from arcgames.plays.saves.checksums import Damaged
from arcgames.plays.saves.library import Library
from arcgames.storage.folder import DataFolder
from driver import solution
from support import STORED, line_in


def library():
    return Library(DataFolder())


def write_level(folder, name, budget=20):
    """Each name gives another level, and three steps right clear any of them."""
    y = 3 * (ord(name) - ord("a") + 3)
    text = f"format: 1\ngame: re86\ntitle: {name}\nbudget: {budget}\n"
    text += f"pieces: [{{shape: cross, colour: red, at: [30, {y}], size: 9}}]\ndots: [{{colour: red, at: [42, {y}]}}]\n"
    (folder / f"{name}.yaml").write_bytes(text.encode())


def listed(folder, names):
    (folder / "pack.yaml").write_bytes(f"format: 1\nlevels: [{', '.join(f'{n}.yaml' for n in names)}]\n".encode())
    return load_pack(folder)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    for name in "abcd":
        write_level(folder, name)
    listed(folder, "abc")
    return folder


def walk(journal, steps):
    for _ in range(steps):
        journal.move(Move(RIGHT))
    return journal


def only_play(home):
    (path,) = home.glob("plays/*")
    return path


@pytest.mark.parametrize("live", [True, False], ids=["while playing", "between launches"])
@pytest.mark.parametrize(
    ("steps", "edited", "brought"),
    [
        (0, "bca", "bca"),
        (1, "bca", "abc"),
        (3, "acb", "acb"),
        (4, "acb", "abc"),
        (3, "bac", "abc"),
        (3, "dabc", "adbc"),
        (4, "ac", "ac"),
        (4, "bc", "abc"),
        (7, "ab", "ab"),
    ],
)
def test_after_an_edit_a_play_brings_each_level_not_yet_cleared_once(folder, live, steps, edited, brought):
    mine = library()
    journal = walk(mine.open(load_pack(folder)), steps)
    pack = listed(folder, edited)
    line = (mine.reload(journal, pack) if live else library().open(pack)).line
    assert "".join(level.title for level in line.pack.levels) == brought
    assert len(line.position.cleared) == steps // 3
    assert (line.position.status.name == "WIN") == (steps // 3 == len(brought))


def test_a_cleared_level_that_is_edited_and_moved_does_not_come_again(folder):
    walk(library().open(load_pack(folder)), 4)
    write_level(folder, "a", budget=30)
    line = library().open(listed(folder, "cba")).line
    assert ([level.title for level in line.pack.levels], len(line.moves)) == (["a", "b", "c"], 4)


def test_an_edit_to_the_present_level_keeps_the_identity_and_the_old_moves(folder):
    first = walk(library().open(load_pack(folder)), 5)
    write_level(folder, "b", budget=30)
    second = library().open(load_pack(folder))
    assert (second.play.header, second.line.position.state.left) == (first.play.header, 30)
    (play,) = (read_play(library().path_of(each)) for each in library().plays())
    assert [[run.actions for run in part.runs] for part in (play, *play.earlier)] == [[3, 0], [2]]


def test_a_renamed_pack_keeps_its_play_and_its_score_but_a_copy_has_its_own(folder):
    walk(library().open(load_pack(folder)), 4)
    assert library().unfinished(load_pack(shutil.copytree(folder, folder.with_name("copy")))) is None
    renamed = load_pack(folder.rename(folder.with_name("renamed")))
    assert len(library().open(renamed).line.moves) == 4
    assert library().latest_unfinished().source == renamed.source


def test_the_log_has_every_event_with_its_time_and_time_away_is_not_counted(launch, home):
    ui = launch()
    ui.app.settings.player = "Ада"
    ui = launch().play("re86", practice=True).wait(2).keys("up").wait(3).keys("g").wait(100).keys("escape")
    ui.send(pygame.Event(pygame.WINDOWFOCUSLOST)).wait(1000).send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    ui.wait(1).keys("l", "h", "left", "u", "y")
    launch().wait(50).play("re86", practice=True).wait(4).keys("down", "j").wait(0.01)
    play = read_play(only_play(home))
    assert play.header.player == "Ада"
    assert [(deed.seconds, deed.by) for deed in play.steps[1:]] == [
        *[(seconds, Maker.PLAYER) for seconds in (2, 6, 10)],
        (10, Maker.SHOW_ME),
    ]
    assert play.steps[1:][0].help == set()
    assert play.steps[1:][2].help == {Help.GUIDE, Help.LENS, Help.HINT, Help.UNDO}
    words = " ".join(line.split()[1] for line in only_play(home).read_text(encoding="utf-8").splitlines()[11:])
    assert words == "back move guide left back left back lens-on hint move undo redo left back move shown"


def test_any_changed_byte_and_any_lost_end_is_noticed(folder):
    path = walk(library().open(listed(folder, "ab")), 4).file.path
    whole = path.read_bytes()
    for at, byte in enumerate(whole):
        for spoiled in (
            whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :],
            whole[:at],
            whole[:at].ljust(len(whole), b"\0"),
        ):
            path.write_bytes(spoiled)
            if spoiled + b"\n" == whole:  # nothing is lost with the last line's end, which editors drop
                assert len(line_in(path).moves) == 4
                continue
            with pytest.raises(Damaged):
                read_play(path)


def test_a_kill_between_a_line_and_its_seal_is_not_damage(folder):
    journal = walk(library().open(load_pack(folder)), 1)
    seal = journal.log.lines.seal()
    journal.file.path.write_bytes(seal + walk(journal, 1).log.lines.body)
    assert len(line_in(journal.file.path).moves) == 2


@pytest.mark.parametrize("saved", [lambda data: data.replace(b"\n", b"\r\n"), lambda data: b"\xef\xbb\xbf" + data])
def test_a_save_that_went_through_mail_or_notepad_opens(folder, saved):
    path = walk(library().open(load_pack(folder)), 4).file.path
    path.write_bytes(saved(path.read_bytes()))
    assert len(line_in(path).moves) == 4


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.replace(b"\n4\n4\n5\n", b"\n4\n3\n5\n"),
        lambda data: data[:-60].ljust(len(data), b"\0"),
    ],
    ids=["a digit", "zeros"],
)
def test_damage_to_a_format_1_save_is_noticed_and_the_file_kept(home, spoil):
    shutil.copytree(STORED, home)
    spoiled = spoil(only_play(home).read_bytes())
    only_play(home).write_bytes(spoiled)
    mine = library()
    mine.open(load_pack("re86"))
    assert "is damaged" in mine.folder.notices[0]
    assert [file.read_bytes() for file in (home / "set-aside").iterdir()] == [spoiled]


def test_a_format_1_save_keeps_one_identity_and_invents_no_times(home):
    shutil.copytree(STORED, home)
    old = read_play(only_play(home))
    library().open(load_pack("re86")).move(Move(UP))
    new = read_play(only_play(home))
    assert new.header.covers(old.header)
    assert not old.header.covers(new.header)
    assert [deed.time is None for deed in new.steps[1:]] == [True] * 22 + [False]
    assert new.steps[1:][-1].seconds is None


def test_neither_the_clock_nor_file_dates_decide_which_play_resumes(folder, monkeypatch):
    pack, ahead = load_pack(folder), time.time() + 3600
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: ahead)
        won = walk(library().open(pack), 9)
    os.utime(won.file.path, (ahead, ahead))
    later = walk(library().open(pack), 1)
    assert library().latest_unfinished().header == later.play.header
    assert library().open(pack).line.moves == [Move(RIGHT)]


def test_a_play_that_the_disk_refused_is_kept_warned_of_and_saved_later(launch, home):
    home.write_bytes(b"a file where the folder should be")
    ui = launch().play("re86").keys("return", "up", "left", "escape", "escape", "escape")
    assert ui.screen.title == "Not saved yet"
    assert ui.press("Stay").send(pygame.Event(pygame.QUIT)).screen.title == "Not saved yet"
    assert ui.press("Stay", "Continue").keys("down").position.actions == 3
    ui.keys("escape")
    home.unlink()
    assert ui.wait(3).keys("escape").screen.text == "Everything is saved."
    assert len(line_in(only_play(home)).moves) == 3


def test_a_setting_that_the_disk_refused_is_saved_later(launch, home):
    home.write_bytes(b"a file where the folder should be")
    ui = launch().keys("m", "return")
    home.unlink()
    ui.wait(3)
    assert launch().app.settings.mute


def test_show_me_wins_nothing(ui):
    ui.play("tn36", level=7).keys("j").press("Show me").wait(60).keys("return")
    assert (ui.showing, ui.screen.left) == ("Results", 7)
    (play,) = library().plays()
    assert (play.won, play.score) == (True, None)


def test_the_best_does_not_change_until_the_winning_run_has_ended(ui):
    level = ui.play("tn36").screen.stage.level
    for move in solution("tn36", 1):
        ui.move(move)
    assert ui.wait(1).app.counts.record(level) is None
    assert ui.wait(5).app.counts.record(level).best == 7


def test_e_opens_the_level_that_you_are_on(ui, folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    ui.play("pack").keys(*["right"] * 3).wait(1).keys("return", "e").settle()
    assert ui.screen.project.level.title == "b"


def test_a_play_taken_over_says_which_it_continues_and_whose_the_moves_are(folder):
    first = walk(library().open(load_pack(folder)), 2)
    second = read_play(walk(library().take_over(first.line, first.play.header.id), 1).file.path)
    assert second.header.continues == first.play.header.id != second.header.id
    assert [deed.by for deed in second.steps[1:]] == [Maker.EARLIER_PLAY, Maker.EARLIER_PLAY, Maker.PLAYER]


@pytest.mark.parametrize(
    "source",
    [
        Bundled("re86"),
        OnDisk(Path("endless:re86").absolute()),
        Daily("tn36", date(2027, 1, 2)),
        Endless("re86", 4),
        Loose(),
    ],
    ids=lambda source: type(source).__name__,
)
def test_every_source_is_stored_as_what_it_is(source):
    assert read_source(source_words(source)) == source
