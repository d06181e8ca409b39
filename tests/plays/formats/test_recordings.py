import gzip
import itertools
import json
import random

import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.actions import CLICK, DOWN, RESET, UP, Move
from arcgames.plays.reading import read_play
from driver import solution
from support import frames_at, toolkit_rows, write_rows

MISS = Move(CLICK, 0, 0)


@pytest.fixture
def verify(tmp_path):
    return lambda rows, **more: arcgames.verify(write_rows(tmp_path / "play.jsonl", rows), **more)


def essence(result):
    return result["state"], result["levels_completed"], result["level_actions"], result["verified"]


def tn36_rows():
    return toolkit_rows("tn36", [MISS, Move(RESET), *solution("tn36", 1), Move(CLICK, 20, 58), MISS])


def numbered(rows):
    for row in rows:
        row["action_input"]["id"] = arcgames.Action[row["action_input"]["id"]].value
    return rows


def bare(rows):
    return [
        {"action_input": {**row["action_input"], "data": {"game_id": "tn36-ab4f63cc", **row["action_input"]["data"]}}}
        for row in rows[1:]
    ]


def actions_lost(rows):
    return [row | {"action_input": {"id": 0, "data": {}}} for row in rows[1:]]


@pytest.mark.parametrize(
    "variant",
    [
        list,
        numbered,
        bare,
        actions_lost,
        lambda rows: rows[1:],
        lambda rows: [rows[0] | {"full_reset": False}, *rows[1:]],
        lambda rows: [{"test": "a note"}, *rows, {"scorecard": {}}],
        lambda rows: [row | {"frame": None} for row in rows],
        lambda rows: [{key.replace("levels_completed", "score"): value for key, value in row.items()} for row in rows],
    ],
)
def test_every_variant_gives_the_same_result(verify, variant):
    result = verify(variant(tn36_rows()))
    assert essence(result) == ("NOT_FINISHED", 1, [9], True)
    assert result["score"] == pytest.approx(3.5714, abs=1e-4)


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress,
        lambda data: data.decode().encode("utf-16"),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
    ],
)
def test_however_it_was_saved(tmp_path, saved):
    path = write_rows(tmp_path / "play.jsonl", tn36_rows())
    path.write_bytes(saved(path.read_bytes()))
    assert essence(arcgames.verify(path)) == ("NOT_FINISHED", 1, [9], True)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_cut_file_opens_up_to_the_cut_and_says_so(tmp_path, pack):
    path = write_rows(tmp_path / "play.jsonl", tn36_rows())
    path.write_bytes(pack(path.read_bytes())[:-40])
    result = arcgames.verify(path)
    assert result["level_actions"] == [9]
    assert "cut off" in result["notes"][0]


def test_lost_actions_are_told_apart_even_where_their_frames_are_the_same(tmp_path):
    """On level 6 a click on nothing leaves the bar as it was, and so looks like a RESET until later."""
    moves = [move for level in range(1, 6) for move in solution("tn36", level)] + [
        MISS,
        MISS,
        MISS,
        Move(RESET),
        MISS,
        MISS,
    ]
    replay = read_play(write_rows(tmp_path / "lost.jsonl", actions_lost(toolkit_rows("tn36", moves))))
    assert replay.verified
    assert [step.move for step in replay.steps[1:]] == moves


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda row: row["frame"][0][7].__setitem__(5, 3), "frame 1 differs, first at (5, 7)"),
        (lambda row: row.update(state="WIN"), "the file has WIN"),
        (lambda row: row.update(levels_completed=3), "levels_completed 3"),
        (lambda row: row["action_input"].update(id="RESET"), "frame 1 differs"),
    ],
)
def test_the_first_difference_is_named_and_fails_the_command(tmp_path, capsys, spoil, told):
    rows = tn36_rows()
    spoil(rows[4])
    path = write_rows(tmp_path / "play.jsonl", rows)
    assert main(["verify", "--json", str(path)]) == 1
    result = json.loads(capsys.readouterr().out)
    assert not result["verified"]
    assert result["notes"][0].startswith("Action 4 (line 5")
    assert told in result["notes"][0]
    assert list(frames_at(read_play(path), 4)[0]) == [pixel for line in rows[4]["frame"][0] for pixel in line]


def test_actions_after_game_over_are_not_counted(verify):
    rows = toolkit_rows("tn36", [*[MISS] * 63, Move(RESET), *solution("tn36", 1)])
    assert essence(verify(rows)) == ("NOT_FINISHED", 1, [69], True)


def test_the_score_is_the_best_plays(verify):
    good, poor = toolkit_rows("re86", solution("re86", 1) + solution("re86", 2)), toolkit_rows("re86", [Move(UP)])
    assert essence(verify(good + poor)) == ("NOT_FINISHED", 0, [20, 36], True)
    assert essence(verify(poor + good)) == ("NOT_FINISHED", 2, [20, 36], True)


def test_a_reset_without_a_flag_is_read_as_the_user_says(verify):
    rows = toolkit_rows("re86", [*solution("re86", 1), Move(RESET), Move(DOWN)])
    unflagged = [{"game_id": row["game_id"], "action_input": row["action_input"]} for row in rows]
    official, level = verify(unflagged), verify(unflagged, resets="level")
    assert (official["levels_completed"], level["levels_completed"]) == (0, 1)
    assert "two ways" in official["notes"][0]
    assert verify(rows)["notes"] == []


def through_the_api(rows):
    """Its client never flags a full reset, and names the game in every action but the opening."""
    for row in rows[1:]:
        row["action_input"]["data"]["game_id"] = row["game_id"]
    return [row | {"full_reset": False} for row in rows]


def test_an_api_file_is_read_by_what_came_of_each_reset(verify):
    first, second = solution("tn36", 1), solution("tn36", 2)

    def rows(*plays):
        return through_the_api([row for moves in plays for row in toolkit_rows("tn36", moves)])

    whole = rows(first + second)
    for file, counts in (
        (rows([], first + second), [7, 9]),
        (rows(first, first + second), [7, 9]),
        (rows([MISS, Move(RESET), *first, MISS, Move(RESET), *second]), [9, 11]),
        ([whole[0], *whole], [8, 9]),  # in a competition, the line before is stored again
        ([*whole[:8], whole[7], whole[7], *whole[8:]], [7, 11]),
    ):
        result = verify(file)
        assert (essence(result), result["notes"]) == (("NOT_FINISHED", 2, counts, True), [])


@pytest.mark.parametrize("idle", [1, 2])
def test_a_lost_first_action_that_changes_nothing_is_counted_and_the_mark_is_exported(verify, tmp_path, idle):
    result = verify(actions_lost(toolkit_rows("re86", [*[MISS] * idle, *solution("re86", 1)])))
    arcgames.export(tmp_path / "play.jsonl", tmp_path / "again.jsonl")
    for each in (result, arcgames.verify(tmp_path / "again.jsonl")):
        assert each["level_actions"] == [20 + idle]
        assert "recovered" in each["notes"][0]


@pytest.mark.parametrize("frames", [True, False])
def test_a_play_that_outlasts_our_rules_keeps_every_action_and_has_no_score(verify, tmp_path, frames):
    moves = [*solution("re86", 1), *[Move(UP)] * 130]
    result = verify([{"game_id": "re86-c60ef4e182e7", "action_input": {"id": move.action.value}} for move in moves])
    assert (result["state"], result["score"], result["mismatch"]) == (None, None, False)
    assert "stop fitting on level 2: they end the game at action 120" in result["notes"][0]
    assert "30 more actions" in result["notes"][1]
    assert arcgames.export(tmp_path / "play.jsonl", tmp_path / "again.jsonl", frames=frames) == result["notes"]
    again = read_play(tmp_path / "again.jsonl")
    assert ([step.move for step in again.steps[1:]], again.notes) == (moves, result["notes"])
    assert b"GAME_OVER" not in (tmp_path / "again.jsonl").read_bytes()


def test_a_score_does_not_depend_on_the_machines_speed(tmp_path, level_file, monkeypatch):
    arcgames.export(level_file, tmp_path / "own.jsonl", frames=False)
    monkeypatch.setattr("arcgames.plays.score._shortest", {})
    monkeypatch.setattr("time.monotonic", itertools.count(step=1000).__next__)
    assert arcgames.verify(tmp_path / "own.jsonl")["score"] == 100


def test_another_version_or_game_plays_but_is_never_verified(verify, tmp_path):
    rows = toolkit_rows("re86", solution("re86", 1))
    older = verify([row | {"game_id": "re86-c60ef4e182e7"} for row in rows])
    assert (essence(older), older["mismatch"]) == (("NOT_FINISHED", 1, [20], False), False)
    other = verify([row | {"game_id": "ls20-1234"} for row in rows])
    assert (essence(other), other["game"], other["score"]) == (("NOT_FINISHED", 1, [20], False), "ls20", None)
    assert list(frames_at(read_play(tmp_path / "play.jsonl"), 3)[0][:64]) == rows[3]["frame"][0][0]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("{oops", ":3: this line is not JSON"),
        ('{"data": {"action_input": {"id": "JUMP"}}}', ":3: unknown action 'JUMP'; use RESET or ACTION1 to ACTION6$"),
        ('{"data": {"action_input": {"id": 6, "data": {"x": 64, "y": 1}}}}', ":3: a click needs x and y"),
        ('{"data": {"action_input": {"id": 1}, "frame": [[[1]]]}}', ":3: 'frame' must be"),
        ('{"data": {"action_input": {"id": 1}, "game_id": "re86-8af5384d"}}', ":3: the game changes"),
        ("[" * 500_000, ":3: this line is nested too deeply"),
        (" " * 9_000_000, ":3: a recording holds up to"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named(tmp_path, line, told):
    path = write_rows(tmp_path / "play.jsonl", tn36_rows())
    lines = path.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join([*lines[:2], line, *lines[2:]]), encoding="utf-8")
    with pytest.raises(arcgames.InputError, match=told):
        arcgames.verify(path)


def test_fuzzed_recordings_give_a_result_or_a_clear_error(tmp_path, level_file):
    arcgames.export(level_file, tmp_path / "own.jsonl", frames=False)
    own = [json.loads(line)["data"] for line in (tmp_path / "own.jsonl").read_bytes().splitlines()]
    sources = [json.dumps(rows) for rows in (own, toolkit_rows("re86", [Move(UP), Move(RESET)]))]
    junk = [None, True, -1, 0, 6, 10**30, 1.5, float("nan"), "", "x", "7", "²", "\ud800", [], [[]], [5], {}, {"id": 1}]
    rng, outcomes = random.Random(4), set()
    for _ in range(700):
        rows = json.loads(sources[rng.random() < 0.3])
        holder = rng.choice([rows[0], rng.choice(rows)])
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or rng.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = rng.choice(junk)
        path = write_rows(tmp_path / "fuzzed.jsonl", rows)
        try:
            replay = read_play(path)
            assert all(len(frame) == 4096 for index in range(len(replay.steps)) for frame in frames_at(replay, index))
            outcomes.add(arcgames.verify(path)["verified"])
        except arcgames.InputError as error:
            outcomes.add(error.problems[0].file)
    assert outcomes == {True, False, str(path)}
