"""The one rule that opens everyone's own shape of list, and what is said of it."""

import json

import pytest

import arcgames
from arcgames.cli import main
from arcgames.plays.opening import open_paths
from arcgames.plays.play import Kind
from arcgames.plays.reading import read_play
from driver import solution
from editor_model import small_pack
from support import write_json, write_lines

ITEMS = {
    "a": lambda move: {"a": move.action.value, **move.where()},
    "id": lambda move: {"id": move.action.name, "data": move.where()},
    "numbered": lambda move: {"id": 1, "action": move.action.value, "data": move.where()},
    "inner": lambda move: {"action": {"id": move.action.value, "data": move.where()}},
    "inner and beside": lambda move: {"action": {"id": move.action.value}, **move.where()},
    "pair": lambda move: [move.action.value, move.where() or None],
    "point": lambda move: [move.action.value, [*move.where().values()]],
}
FILES = {
    "route": lambda one, two: json.dumps({"tags": ["first try"], "counts": [7, 9], "route": one + two}),
    "deep": lambda one, two: json.dumps({"best": {"final_path": one + two}}, indent=1),
    "by level": lambda one, two: json.dumps({"1": two, "0": one}),
    "under a key": lambda one, two: json.dumps({"levels": {"0": one, "1": two}}),
    "lines": lambda one, two: "\n".join(map(json.dumps, [{"id": "run-1"}, *one, {"event": "level"}, *two])),
}
LEVEL_1 = [move.action.value for move in solution("re86", 1)]


@pytest.mark.parametrize(("game", "actions"), [("tn36", [7, 9]), ("re86", [20, 36])])
@pytest.mark.parametrize("item", ITEMS)
@pytest.mark.parametrize("file", FILES)
def test_every_shape_opens_with_a_note_of_what_was_taken(tmp_path, game, actions, item, file):
    path = tmp_path / f"{game}.json"
    path.write_bytes(FILES[file](*(list(map(ITEMS[item], solution(game, level))) for level in (1, 2))).encode())
    result = arcgames.verify(path)
    assert (result["level_actions"], result["verified"], result["compared"]) == (actions, True, [])
    assert ("left out" if file == "lines" else "taken from") in " ".join(result["notes"])
    assert open_paths([tmp_path]).plays == [path]


def test_two_lists_that_differ_are_asked_about(tmp_path):
    with pytest.raises(arcgames.InputError, match="path or route could be the play; rename"):
        arcgames.verify(write_json(tmp_path / "re86.json", {"route": LEVEL_1, "path": [1, 2]}))
    for other in ({"path": LEVEL_1}, {"actions": LEVEL_1, "route": [1]}):
        result = arcgames.verify(write_json(tmp_path / "re86.json", {"route": LEVEL_1} | other))
        assert (result["level_actions"], "taken from" in result["notes"][0]) == ([20], True)


def test_a_slip_in_a_list_is_placed_under_any_key(tmp_path):
    with pytest.raises(arcgames.InputError, match="item 3 of the list: unknown action 'JUMP'"):
        arcgames.verify(write_json(tmp_path / "re86.json", {"route": ["UP", "UP", "JUMP"]}))


def test_a_list_starts_on_the_level_that_it_states(tmp_path):
    moves = [{"action": move.action.value} for move in solution("re86", 2)]
    head = {"game": "re86", "level": 2}
    for path in (
        write_json(tmp_path / "a.json", head | {"route": moves}),
        write_lines(tmp_path / "b.jsonl", [head, *moves]),
        write_json(tmp_path / "re86.json", {"0": [], "1": moves}),
    ):
        result = arcgames.verify(path)
        assert (result["level_actions"], result["levels_completed"]) == ([36], 2)
        assert "It starts on level 2, as it says, counting from 1." in result["notes"]


@pytest.mark.parametrize(
    ("said", "reached"),
    [
        ({"levels_completed": 1}, True),
        ({"levels_completed": 2}, False),
        ({"state": "WIN"}, False),
        ({"result": {"state": "win"}}, False),
    ],
)
def test_a_stated_result_must_be_reached(tmp_path, said, reached):
    *most, last = ({"action": action} for action in LEVEL_1)
    for path in (
        write_json(tmp_path / "re86.json", said | {"actions": LEVEL_1}),
        write_lines(tmp_path / "re86-last.jsonl", [*most, last | said]),
        write_lines(tmp_path / "re86-after.jsonl", [*most, last, said]),
    ):
        result = arcgames.verify(path)
        assert (result["verified"], result["mismatch"], result["compared"]) == (reached, not reached, ["result"])
        assert (result["score"] is not None, arcgames.report(path)["plays"]) == (reached, reached)


def test_a_file_is_called_verified_only_if_something_was_compared(tmp_path, capsys):
    assert main(["verify", str(write_json(tmp_path / "re86.json", [1, 1]))]) == 0
    told = capsys.readouterr().out
    assert ": replayed (" in told and "Nothing was compared" in told and ": verified" not in told
    arcgames.export("re86", tmp_path / "out.jsonl", level=1)
    assert arcgames.verify(tmp_path / "out.jsonl")["compared"] == ["frames", "levels", "states"]


def test_the_named_pack_is_played_unless_the_file_names_a_version_and_either_is_said(tmp_path):
    pack = small_pack(tmp_path / "pack")
    vague, exact = (
        arcgames.verify(write_json(tmp_path / "a.json", {"game_id": game, "actions": [4, 4, 4]}), pack=pack)
        for game in ("re86", "re86-8af5384d")
    )
    assert (vague["level_actions"], exact["level_actions"]) == ([3], [])
    assert "taken as a play of Small" in vague["notes"][0]
    assert "played on that and not on Small" in exact["notes"][0]


def test_a_game_made_in_python_is_written_as_a_recording(tmp_path):
    game = arcgames.make("re86", level=2)
    for action in ("RESET", *(move.action for move in solution("re86", 2))):
        game.step(action)
    arcgames.export(game, tmp_path / "mine.jsonl")
    result = arcgames.verify(tmp_path / "mine.jsonl")
    assert (result["verified"], result["level_actions"], result["levels_completed"]) == (True, [37], 2)


def test_the_kind_of_player_is_read_in_any_case(tmp_path):
    arcgames.export("tn36", path := tmp_path / "mine.jsonl", level=1, frames=False)
    path.write_bytes(path.read_bytes().replace(b'"solver"', b'" Solver "'))
    assert read_play(path).header.kind is Kind.SOLVER


def test_an_export_to_a_folder_gets_a_name_that_the_playback_agent_reads(tmp_path):
    for number in (1, 2):
        notes = arcgames.export("tn36", f"{tmp_path}/recordings/", level=1)
        assert notes == [f"It is named tn36.export.{number}.recording.jsonl."]
    assert arcgames.verify(tmp_path / "recordings" / "tn36.export.2.recording.jsonl")["level_actions"] == [7]
    assert "plays nothing by this name" in arcgames.export("tn36", tmp_path / "a.recording.jsonl", level=1)[0]


def test_a_level_that_is_no_number_is_not_passed_over_in_silence(tmp_path):
    result = arcgames.verify(write_json(tmp_path / "re86.json", {"level": "easy", "actions": LEVEL_1}))
    assert (result["level_actions"], "Its 'level' is 'easy'" in result["notes"][0]) == ([20], True)
