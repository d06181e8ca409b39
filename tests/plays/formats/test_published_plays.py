"""Duck logs, action lists and `solve --json`."""

import gzip
import json
import random
import zipfile

import pytest

import arcgames
from arcgames.engine.actions import CLICK, RESET, UP, Move
from arcgames.plays.formats import recording
from arcgames.plays.formats.lines import MAX_DOCUMENT
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.opening import open_paths
from arcgames.plays.reading import read_play
from driver import solution
from support import duck_events, frames_at, write_json, write_lines

DUCK = "tn36-ef4dde99_p0_events.jsonl"
FORM = r'a list of actions looks like \{"game_id": "tn36", "actions": \['
WORDS = {1: "up", 2: "DOWN", 3: "Left", 4: "RIGHT", 5: "SEL", 6: "CLICK"}
ITEMS = {
    "name": lambda move: move.action.name + (f"({move.x}, {move.y})" if move.where() else ""),
    "word": lambda move: WORDS[move.action] + (f"({move.x},{move.y})" if move.where() else ""),
    "number": lambda move: [6, move.x, move.y] if move.where() else move.action.value,
    "triple": lambda move: [move.action.value, move.x, move.y],
    "object": lambda move: {"step": 1, "action": WORDS[move.action], **move.where()},
}
FILES = {
    "list": lambda items: json.dumps(items),
    "indented": lambda items: json.dumps(items, indent=1),
    "actions": lambda items: json.dumps({"steps": len(items), "actions": items}),
    "steps": lambda items: "\ufeff\r\n" + json.dumps({"actions": len(items), "steps": items}, indent=2),
    "lines": lambda items: "\n".join(map(json.dumps, items)),
    "bare": lambda items: "\r\n\r\n".join(item if isinstance(item, str) else json.dumps(item) for item in items),
}


def clicks(*levels):
    return [[6, move.x, move.y] for level in levels for move in solution("tn36", level)]


def two_turns():
    return duck_events("tn36", {"A miss.": [Move(CLICK)], "Now the switches.": solution("tn36", 1)})


@pytest.mark.parametrize(("game", "actions"), [("tn36", 7), ("re86", 20)])
@pytest.mark.parametrize("item", ITEMS)
@pytest.mark.parametrize("file", FILES)
def test_every_form_of_list_gives_the_same_play(tmp_path, game, actions, item, file):
    path = tmp_path / f"run_{game}.json"
    path.write_bytes(FILES[file](list(map(ITEMS[item], solution(game, 1)))).encode())
    result = arcgames.verify(path)
    assert (result["game"], result["verified"], result["level_actions"]) == (game, True, [actions])


@pytest.mark.parametrize(("text", "moves"), [("[6, 1, 2]", [Move(CLICK, 1, 2)]), ("[1, 1, 1]", [Move(UP)] * 3)])
def test_a_lone_triple_is_a_click_only_if_it_starts_with_6(tmp_path, text, moves):
    (tmp_path / "re86.json").write_bytes(text.encode())
    assert [step.move for step in read_play(tmp_path / "re86.json").steps[1:]] == moves


@pytest.mark.parametrize(
    ("name", "said", "pack", "title"),
    [
        ("re86.json", {"game": "TN36"}, "re86", "tn36"),
        ("play.json", {"game_id": "tn36-extra"}, None, "tn36-extra"),
        ("play.json", {}, "tn36-extra", "tn36-extra"),
        ("my-tn36.json", {}, "tn36-extra", "tn36-extra"),
        ("TN36-extra (1).json", {}, None, "tn36-extra"),
        ("tn36-20270102.json", {}, "re86", "tn36"),
        ("tn36-ef4dde99.json", {}, "tn36-extra", "tn36"),
    ],
)
def test_the_game_is_told_by_the_file_its_name_or_the_pack(tmp_path, name, said, pack, title):
    path = write_json(tmp_path / name, said | {"actions": clicks(1)})
    replay = read_play(path, packs=[arcgames.make(pack).pack] if pack else [])
    assert replay.verified
    assert replay.pack.fingerprints == arcgames.make(title).pack.fingerprints


@pytest.mark.parametrize("name", ["play.json", "tn36-or-re86.json", "more860.json"])
def test_the_game_is_never_guessed(tmp_path, name):
    with pytest.raises(NamesNoGame, match="does not say which game it is of; name it with --pack"):
        arcgames.verify(write_json(tmp_path / name, clicks(1)))


def test_a_list_of_another_version_is_not_verified(tmp_path):
    result = arcgames.verify(write_json(tmp_path / "re86-0123abcd.json", [1, 2]))
    assert (result["verified"], result["score"]) == (False, None)


@pytest.mark.parametrize("key", ["player", "model"])
def test_a_name_is_carried_through_an_export_into_the_report(tmp_path, key):
    path = write_json(tmp_path / "tn36.json", {key: " Model\x1b 7", "actions": clicks(1)})
    arcgames.export(path, tmp_path / "out.jsonl")
    assert read_play(path).name == read_play(tmp_path / "out.jsonl").name == "Model 7"
    report = arcgames.report(tmp_path)
    assert (report["plays"], report["testers"][0]["name"]) == (1, "Model 7")


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "document",
    [
        {"counts": [7, 9, 3], "available_actions": [1, 2]},
        {"actions": "UP UP"},
        {"actions": []},
        [],
        [[1, 4, 4], [2, 2, 3]],
        [{"data": {"action_input": {"id": 1}}}],
        [{"move": "UP"}],
        ["UP", "JUMP"],
        [{"level": None, "actions": [1]}],
        [{"level": 1, "actions": [1]}, {"level": 1, "actions": [2]}],
        [True],
        [1.5],
        "text",
        12,
        None,
    ],
    ids=str,
)
def test_json_of_another_shape_is_shown_the_list_form(tmp_path, document, indent):
    (tmp_path / "re86.json").write_bytes(json.dumps(document, indent=indent).encode())
    with pytest.raises(arcgames.InputError, match=FORM) as caught:
        arcgames.verify(tmp_path / "re86.json")
    assert "not JSON" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[\n1,\n2\n3]", r":4: this is not JSON \(expecting ',' delimiter\)"),
        ('["UP", "ACTION6"]', "item 2 of the list: a click needs x and y"),
        ("UP\nDWON\n", ":2: unknown action 'DWON'"),
        ("PU\nDOWN\n", ":1: unknown action 'PU'"),
        ("UP\nCLICK(64,1)\n", ":2: a click needs x and y from 0 to 63"),
        ('[{"action": 1, "game": "re86"}, {"action": 1, "game": "tn36"}]', "item 2 of the list: the game changes"),
        ("[" * 5000 + "]" * 5000, "the file is nested too deeply"),
        (f"[{'1' * 5000}]", "a number in the file is too long"),
        ("[\n" + "1,\n".rjust(1024) * (MAX_DOCUMENT // 1024) + "1]", "one JSON document holds up to 8 MiB"),
        (str([1] * (recording.MAX_WATCHED + 1)), "up to 250,000 actions to be watched"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_in_a_list_is_placed(tmp_path, text, told):
    (tmp_path / "re86.json").write_bytes(text.encode())
    with pytest.raises(arcgames.InputError, match=told):
        read_play(tmp_path / "re86.json")


def test_an_indented_list_is_limited_by_its_actions_and_not_its_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MAX_WATCHED", 7)
    assert len(read_play(write_json(tmp_path / "tn36.json", clicks(1))).steps) == 8


def test_a_duck_logs_thinking_goes_with_the_actions_before_it(tmp_path):
    events = two_turns()
    events[0]["model"], events[-1]["transcript"] = "Duck 1", "long " * 36_000 + "end"
    replay = read_play(write_lines(tmp_path / DUCK, events))
    assert (replay.verified, replay.name, replay.steps[-1].levels_completed) == (True, "Duck 1", 1)
    assert [step.reasoning for step in replay.steps] == ["", "A miss.", *[events[-1]["transcript"]] * 7]


@pytest.mark.parametrize("game", ["tn36", "re86"])
def test_a_duck_log_of_any_moves_verifies_and_its_resets_restart_only_the_level(tmp_path, game):
    rng, play = random.Random(3), arcgames.make(game)
    moves = [*solution(game, 1), Move(RESET), Move(RESET)]
    for move in moves:
        play.play(move)
    for _ in range(150):
        over = play.position.status.name == "GAME_OVER"
        play.play(Move(RESET) if over else rng.choice(play.pack.game.moves(play.level.puzzle)))
    path = write_lines(tmp_path / f"{play.pack.official}_p3_events.jsonl", duck_events(game, {"": play.moves}))
    result = arcgames.verify(path)
    assert (result["verified"], result["notes"]) == (True, [])
    assert result["levels_completed"] == play.position.levels_completed >= 1


def test_an_export_cuts_thinking_to_the_official_limit(tmp_path):
    events = two_turns()
    events[2]["transcript"] = "x" * 50_000
    arcgames.export(write_lines(tmp_path / DUCK, events), tmp_path / "out.jsonl")
    assert (
        len(json.loads((tmp_path / "out.jsonl").read_bytes().splitlines()[1])["data"]["action_input"]["reasoning"])
        == 16_384
    )


def test_one_wrong_pixel_on_a_board_is_a_mismatch(tmp_path):
    events = two_turns()
    events[4]["board"][30][2] ^= 1
    result = arcgames.verify(write_lines(tmp_path / DUCK, events))
    assert (result["verified"], result["score"]) == (False, None)
    assert result["notes"][0] == "Action 3 (line 5, click (26, 45)) differs: the board differs, first at (2, 30)."


def test_a_duck_log_of_another_game_is_shown_from_its_boards(tmp_path):
    events = two_turns()
    replay = read_play(write_lines(tmp_path / "ls20-12345678_p0_events.jsonl", events))
    assert (replay.verified, replay.title, replay.steps[1].reasoning) == (False, "ls20-12345678", "A miss.")
    assert list(frames_at(replay, 8)[-1]) == [pixel for row in events[-1]["board"] for pixel in row]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"board": [[1]]}, ":2: 'board' must be"),
        ({"action_display": "MOUSE"}, ":2: a click's 'action_display' is 'MOUSE'"),
        ({"action_name": None}, ":2: unknown action None"),
    ],
)
def test_a_fault_in_a_duck_log_is_placed(tmp_path, change, told):
    events = two_turns()
    events[1] |= change
    with pytest.raises(arcgames.InputError, match=told):
        arcgames.verify(write_lines(tmp_path / DUCK, events))


def solved(*levels):
    return [answer for level in levels for answer in arcgames.solve("tn36", level)]


def test_solutions_open_on_their_first_level(tmp_path):
    path = write_json(tmp_path / "out.json", solved(2, 3))
    assert arcgames.verify(path, pack="tn36")["level_actions"] == [9, 9]
    arcgames.export(path, tmp_path / "out.jsonl", pack="tn36")
    replay = read_play(tmp_path / "out.jsonl")
    assert (replay.name, replay.runs[0].level, replay.verified) == ("Shortest", 1, True)


def test_a_report_is_told_the_pack(tmp_path):
    path = write_json(tmp_path / "out.json", [solved(1)[0] | {"level": 1.0}])
    assert "name it with --pack" in arcgames.report(path)["skipped"][0]
    assert arcgames.report(path, pack="tn36")["levels"][0]["cleared"] == 1


def test_solutions_of_another_pack_are_a_mismatch(tmp_path):
    assert arcgames.verify(write_json(tmp_path / "out.json", solved(1)), pack="tn36-extra")["mismatch"]


def test_solutions_end_at_a_level_that_has_none(tmp_path):
    answers = solved(1, 2, 3)
    answers[1] |= {"actions": [], "shortest": False}
    result = arcgames.verify(write_json(tmp_path / "tn36.json", answers))
    assert result["level_actions"] == [7]
    assert result["notes"] == ["It has no solution for level 2, so the play ends there."]


def test_folders_and_zips_give_their_lists_but_no_other_json_or_text(tmp_path):
    folder = tmp_path / "plays"
    folder.mkdir()
    write_json(folder / "a.json", {"game": "tn36", "actions": clicks(1)})
    write_json(folder / "metadata.json", {"game_id": "tn36", "baseline_actions": [1, 2]})
    (folder / "b-re86.txt").write_bytes(b"UP\nUP\n")
    (folder / "README.txt").write_bytes(b"Up to you.\n")
    with zipfile.ZipFile(tmp_path / "plays.zip", "w") as archive:
        for path in folder.iterdir():
            archive.write(path, path.name)
    for source in (folder, tmp_path / "plays.zip"):
        assert [file.name for file in open_paths([source]).plays] == ["a.json", "b-re86.txt"]
        assert arcgames.report(source)["plays"] == 2


def test_damaged_files_give_a_result_or_a_clear_error(tmp_path):
    objects = list(map(ITEMS["object"], solution("tn36", 1)))
    duck = write_lines(tmp_path / DUCK, two_turns()[:3]).read_bytes()
    texts = [json.dumps(solved(1)), *(write(objects) for write in FILES.values()), "UP\nACTION6(3,4)\n[6, 1, 2]\n"]
    sources = [duck, gzip.compress(duck), *map(str.encode, texts)]
    junk = [b"", b"null", b"[]", b"{}", b"-1", b"1e999", b"true", b"\n", b'"', b"\xff", "²".encode()]
    rng, outcomes = random.Random(5), set()
    for _ in range(800):
        damaged = bytearray(rng.choice(sources))
        place = rng.randrange(min(len(damaged), rng.choice((200, len(damaged)))))
        damaged[place : place + rng.choice((0, 1, 1, 2, 9, len(damaged)))] = rng.choice(junk)
        (tmp_path / DUCK).write_bytes(damaged)
        try:
            outcomes.add(read_play(tmp_path / DUCK).verified)
        except arcgames.InputError as error:
            outcomes.add(error.problems[0].file)
    assert outcomes == {True, False, str(tmp_path / DUCK)}
