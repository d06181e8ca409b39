import json
import os

import numpy as np
import pytest
from PIL import Image, ImageSequence

import arcgames
from arcgames.cli import main
from arcgames.engine.actions import ACT, CLICK, LEFT, RESET, UP, Move
from arcgames.engine.palette import RGB
from driver import solution
from support import toolkit_rows, write_rows


def rgb(frame, scale):
    return np.array(RGB, np.uint8)[frame].repeat(scale, 0).repeat(scale, 1)


def gif_frames(path):
    with Image.open(path) as gif:
        return [(np.asarray(frame.convert("RGB")), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def test_a_gif_has_every_frame_in_the_exact_palette_at_the_games_rate(tmp_path):
    arcgames.export("re86", tmp_path / "a.gif", level=4, scale=2)
    game = arcgames.make("re86", level=4)
    wanted = [game.frame, *(frame for move in solution("re86", 4) for frame in game.step(*move).frames)][:-1]
    wanted = [frame for frame, before in zip(wanted, [None, *wanted]) if not np.array_equal(frame, before)]
    found = gif_frames(tmp_path / "a.gif")
    assert len(found) == len(wanted)
    assert all(np.array_equal(image, rgb(frame, 2)) for (image, _), frame in zip(found, wanted))
    assert min(duration for _, duration in found) == 40


def test_speed_scales_the_length_even_past_what_a_gif_can_time(tmp_path):
    for speed in (1, 10):
        arcgames.export("re86", tmp_path / f"{speed}.gif", level=4, scale=1, speed=speed)
    slow, fast = ([duration for _, duration in gif_frames(tmp_path / f"{speed}.gif")] for speed in (1, 10))
    assert sum(fast) == pytest.approx(sum(slow) / 10, abs=20)
    assert min(fast) == 20


def test_a_png_is_one_frame_or_a_sheet_of_the_levels(tmp_path):
    arcgames.export("tn36", tmp_path / "one.png", level=6, scale=3)
    arcgames.export("tn36", tmp_path / "all.png", scale=1)
    frame = arcgames.make("tn36", level=6).frame
    with Image.open(tmp_path / "one.png") as one, Image.open(tmp_path / "all.png") as sheet:
        assert np.array_equal(one.convert("RGB"), rgb(frame, 3))
        assert np.array_equal(np.asarray(sheet.convert("RGB"))[68:132, 68:132], rgb(frame, 1))


@pytest.mark.parametrize("frames", [True, False])
def test_the_official_model_reads_an_export(tmp_path, frames):
    arcengine = __import__("arcengine") if os.environ.get("CI") else pytest.importorskip("arcengine")
    arcgames.export("tn36", tmp_path / "a.jsonl", frames=frames)
    lines = [json.loads(line)["data"] for line in (tmp_path / "a.jsonl").read_bytes().splitlines()]
    assert {type(line["action_input"]["id"]) for line in lines} == {int}  # all that the playback agent reads
    first, *_, last = read = [arcengine.FrameData.model_validate(line) for line in lines]
    assert (first.game_id, first.full_reset, first.available_actions) == ("tn36-ef4dde99", True, [6])
    assert (last.state.name, last.levels_completed, last.win_levels, len(read)) == ("WIN", 7, 7, 86)
    assert first.frame == [arcgames.make("tn36").frame.tolist()] * frames


@pytest.mark.parametrize(
    ("source", "level", "counts"), [("re86", 3, [47]), ("tn36-extra", 5, [8]), ("mine", None, [3])]
)
def test_an_export_verifies_anywhere(tmp_path, level_file, source, level, counts):
    arcgames.export(level_file if source == "mine" else source, tmp_path / "a.jsonl.gz", level=level)
    level_file.unlink()
    result = arcgames.verify(tmp_path / "a.jsonl.gz")
    assert (result["verified"], result["level_actions"]) == (True, counts)
    assert result["score"] > 0


def test_one_level_of_a_recording_is_cut_out(tmp_path):
    moves = [*solution("re86", 1), Move(UP), Move(RESET), *solution("re86", 2), Move(UP)]
    source = write_rows(tmp_path / "a.jsonl", toolkit_rows("re86", moves))
    arcgames.export(source, tmp_path / "b.jsonl", level=2)
    assert arcgames.verify(tmp_path / "b.jsonl")["level_actions"] == [38]
    with pytest.raises(arcgames.InputError, match="never gets to level 4"):
        arcgames.export(source, tmp_path / "c.gif", level=4)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "b.jsonl"]


def test_nothing_is_overwritten_unasked(tmp_path):
    path = tmp_path / "a.png"
    path.write_bytes(b"mine")
    assert (main(["export", "re86", "-o", str(path)]), path.read_bytes()) == (1, b"mine")
    assert (main(["export", "re86", "-o", str(path), "--force"]), path.read_bytes()[1:4]) == (0, b"PNG")


def test_a_report_counts_each_level_and_skips_a_bad_file(tmp_path, capsys):
    best, folder = solution("re86", 1), tmp_path / "plays"
    folder.mkdir()
    plays = [best, [Move(CLICK), Move(RESET), *best, Move(ACT)], [Move(LEFT)] * 100]
    for number, moves in enumerate(plays):
        write_rows(folder / f"{number}.jsonl", toolkit_rows("re86", moves))
    (folder / "bad.jsonl").write_bytes(b"junk\n")
    assert main(["report", str(folder), "--json", "--include", "unknown", "-o", str(tmp_path / "r.png")]) == 0
    summed = json.loads(capsys.readouterr().out)
    keys = ("reached", "cleared", "median", "shortest", "human", "resets", "deaths", "wasted")
    assert [[row[key] for key in keys] for row in summed["levels"]] == [
        [3, 2, 21, 20, 26, 1, 1, 89],
        [2, 0, None, 36, 42, 0, 0, 0],
    ]
    assert (summed["plays"], len(summed["skipped"])) == (3, 1)
    assert "bad.jsonl:1" in summed["skipped"][0]
    with Image.open(tmp_path / "r.png") as picture:
        assert (255, 250, 190) in [colour for _, colour in picture.getcolors(1 << 20)]


def test_a_report_keeps_versions_of_a_users_level_apart(tmp_path, level_file):
    for name in "abc":
        arcgames.export(level_file, tmp_path / f"{name}.jsonl", frames=False)
        level_file.write_bytes(level_file.read_bytes().replace(b"[42, 30]", b"[45, 30]"))
    rows = arcgames.report(tmp_path)["levels"]
    assert sorted((row["shortest"], row["cleared"]) for row in rows) == [(3, 1), (4, 2)]


def test_a_report_on_a_level_takes_the_users_own_plays_of_it(ui, level_file):
    ui.play("re86").keys("up").play(level_file).keys("right", "right", "right")
    assert [(row["pack"], row["median"]) for row in arcgames.report(level_file, include=["owner"])["levels"]] == [
        ("mine", 3)
    ]
