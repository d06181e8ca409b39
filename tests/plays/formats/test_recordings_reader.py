"""The reader's limits, its quick paths, and files that must not pass for what they are not."""

import gzip
import json
import random

import pytest

import arcgames
from arcgames.engine.actions import CLICK, RESET, UP, Move
from arcgames.plays.formats import lines, official, recording
from arcgames.plays.formats.which_pack import game_id_of
from arcgames.plays.reading import read_play
from driver import solution
from support import toolkit_rows, write_rows


@pytest.fixture
def path(tmp_path):
    return tmp_path / "play.jsonl"


def cleared_rows():
    return toolkit_rows("tn36", solution("tn36", 1))


def actions_only(rows):
    return [{"game_id": row["game_id"], "action_input": row["action_input"]} for row in rows]


@pytest.mark.parametrize("separators", [(", ", ": "), (",", ":")])
def test_frames_read_from_text_are_those_that_were_written(separators):
    rng = random.Random(1)
    frames = [[[rng.randrange(16) for _ in range(64)] for _ in range(64)] for _ in range(3)]
    wanted = [bytes(pixel for row in frame for pixel in row) for frame in frames]
    line = json.dumps({"action_input": {"id": 1}, "frame": frames}, separators=separators)
    assert official.read_line(line).frames == wanted


@pytest.mark.parametrize("frames", [5, "text", [5], [[64] * 64], [[[0] * 64] * 63], [["0" * 64] * 64], {"a": 1}])
def test_frames_of_another_shape_are_refused(path, frames):
    rows = cleared_rows()
    rows[2]["frame"] = frames
    with pytest.raises(arcgames.InputError, match=":3: 'frame' must be"):
        arcgames.verify(write_rows(path, rows))


def test_whole_frames_do_not_count_towards_the_limit_on_a_line():
    line = json.dumps({"action_input": {"id": 1}, "frame": [[[10] * 64] * 64] * 200})
    assert len(line) > 3 * lines.MIB
    assert len(official.read_line(line).frames) == 200


@pytest.mark.parametrize("reasoning", [float("nan"), "half an emoji: \ud83d", 10**30])
def test_what_python_writes_beyond_strict_json_is_read(path, reasoning):
    rows = cleared_rows()
    rows[2]["action_input"]["reasoning"] = reasoning
    path.write_bytes("\n".join(map(json.dumps, rows)).encode())
    assert arcgames.verify(path)["level_actions"] == [7]


@pytest.mark.parametrize("pixel", [16, 110, 101, -1, 1.5, None, [5], float("nan")])
def test_a_pixel_that_is_no_colour_is_refused(path, pixel):
    rows = cleared_rows()
    rows[2]["frame"][0][9][9] = pixel
    with pytest.raises(arcgames.InputError, match=":3: 'frame' must be"):
        arcgames.verify(write_rows(path, rows))


def test_colours_may_be_written_with_a_point(path):
    rows = cleared_rows()
    rows[2]["frame"] = [[list(map(float, row)) for row in rows[2]["frame"][0]]]
    assert arcgames.verify(write_rows(path, rows))["verified"]


def test_a_frame_in_the_reasoning_is_not_the_actions_frame(path):
    rows = cleared_rows()
    rows[2]["action_input"]["reasoning"] = {"frame": rows[0]["frame"]}
    replay = read_play(write_rows(path, rows))
    assert replay.verified
    assert replay.steps[2].reasoning == f"frame: {rows[0]['frame']}"


def test_a_line_seen_before_is_still_compared_and_keeps_its_own_number(path):
    opening, miss = (row | {"frame": None} for row in toolkit_rows("tn36", [Move(CLICK)]))
    stamped = ({"timestamp": f"12:00:{n:02}", "data": row} for n, row in enumerate([opening, *[miss] * 61]))
    path.write_bytes("\n".join(map(json.dumps, stamped)).encode())
    assert arcgames.verify(path)["notes"][0].startswith("Action 61 (line 62")


def test_a_slip_in_the_last_line_is_not_taken_for_a_cut(path):
    write_rows(path, actions_only(cleared_rows()))
    path.write_bytes(path.read_bytes()[:-2] + b",}\n")
    with pytest.raises(arcgames.InputError, match=":8: this line is not JSON"):
        arcgames.verify(path)


def test_a_cut_anywhere_in_the_last_line_leaves_the_lines_before(path):
    whole = write_rows(path, actions_only(cleared_rows())).read_bytes()
    for end in range(whole.rindex(b"\n", 0, -1) + 2, len(whole) - 1):
        path.write_bytes(whole[:end])
        replay = read_play(path)
        assert (len(replay.steps), "cut off in line 8" in replay.notes[0]) == (7, True), end


def test_the_game_may_be_named_only_after_the_opening(path):
    rows = [{"action_input": {"id": 0, "data": {}}}, *actions_only(cleared_rows()[1:])]
    assert arcgames.verify(write_rows(path, rows))["level_actions"] == [7]


def test_a_file_that_changes_version_is_refused(path):
    rows = cleared_rows()
    rows[3]["game_id"] = "tn36-00000000"
    with pytest.raises(arcgames.InputError, match=":4: the game changes"):
        arcgames.verify(write_rows(path, rows))


def test_a_win_claimed_after_game_over_is_a_mismatch(path):
    rows = [row | {"frame": None} for row in toolkit_rows("tn36", [Move(CLICK)] * 62)]
    rows[-1] |= {"state": "WIN", "levels_completed": 7}
    assert arcgames.verify(write_rows(path, rows))["mismatch"]


def test_stored_levels_do_not_pass_for_the_official_game(path, level_file):
    arcgames.export(level_file, path, frames=False)
    write_rows(
        path, [json.loads(line)["data"] | {"game_id": "re86-8af5384d"} for line in path.read_bytes().splitlines()]
    )
    replay = read_play(path)
    assert game_id_of(replay).startswith("re86-pack")
    assert "levels stored in it" in replay.notes[0]


def test_a_lost_action_that_the_game_does_not_offer_is_recovered(path):
    rows = toolkit_rows("re86", [Move(UP), Move(CLICK, 3, 3), Move(RESET), *solution("re86", 1)])
    result = arcgames.verify(write_rows(path, [row | {"action_input": {"id": 0, "data": {}}} for row in rows[1:]]))
    assert (result["verified"], result["level_actions"]) == (True, [23])


@pytest.mark.parametrize(
    ("tail", "told"),
    [
        (b"\n" * lines.MAX_LINES, "up to 3,000,000 lines"),
        (b"[" + b"[]," * 800_000 + b"0]\n{}\n", "over 2 MiB besides whole frames"),
        (b"[" * 101 + b"]" * 101, "nested too deeply"),
        (b"```\n", "Markdown fence"),
    ],
    ids=["lines", "values", "nesting", "fence"],
)
def test_what_is_past_a_limit_is_refused(path, tail, told):
    path.write_bytes(gzip.compress(write_rows(path, cleared_rows()[:1]).read_bytes() + tail))
    with pytest.raises(arcgames.InputError, match=told):
        arcgames.verify(path)


def test_a_gzip_bomb_is_refused_before_any_line_is_parsed(path):
    member = gzip.compress(b"junk".ljust(lines.MIB - 1) + b"\n")
    path.write_bytes(member * (lines.MAX_UNPACKED // lines.MIB + 1))
    with pytest.raises(arcgames.InputError, match="unpacks to over 256 MiB"):
        arcgames.verify(path)


def test_a_file_too_long_to_watch_still_verifies(path):
    write_rows(path, cleared_rows())
    path.write_bytes(path.read_bytes() + b"\n" * recording.MAX_WATCHED)
    assert arcgames.verify(path)["level_actions"] == [7]
    with pytest.raises(arcgames.InputError, match="to be watched or exported"):
        read_play(path)


def test_damaged_bytes_give_a_result_or_a_clear_error(path):
    plain = write_rows(path, toolkit_rows("re86", [Move(UP), Move(RESET)])).read_bytes()
    sources = plain, gzip.compress(plain), write_rows(path, actions_only(cleared_rows())).read_bytes()
    rng, outcomes = random.Random(7), set()
    for _ in range(600):
        damaged = bytearray(rng.choice(sources))
        place = rng.randrange(rng.choice((12, 200, len(damaged))))
        junk = rng.choice((rng.randbytes(rng.randrange(3)), str(rng.randrange(20)).encode()))
        damaged[place : place + rng.choice((0, 1, 1, 9, len(damaged)))] = junk
        path.write_bytes(damaged)
        try:
            outcomes.add(arcgames.verify(path)["verified"])
        except arcgames.InputError as error:
            outcomes.add(error.problems[0].file)
    assert outcomes == {True, False, str(path)}
