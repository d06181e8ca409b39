import os
import subprocess
import sys

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

import arcgames
from arcgames.cli import main
from arcgames.engine import palette
from arcgames.engine.actions import DOWN, UP, Move
from small_plays import recording, solved

RGB = np.array(palette.RGB)
DETOUR = [Move(UP), Move(DOWN)]


@pytest.fixture
def two(tmp_path):
    slow = [*DETOUR, *solved("re86", 1, 2)]
    return [
        recording(tmp_path / "a.jsonl", "re86", solved("re86", 1), 1),
        recording(tmp_path / "b.jsonl", "re86", slow),
    ]


def boards(moves):
    game = arcgames.make("re86")
    return [game.frame, *(game.step(*move).frames[0] for move in moves)]


def gif_frames(path):
    with Image.open(path) as gif:
        return [(np.asarray(each.convert("RGB")), each.info["duration"]) for each in ImageSequence.Iterator(gif)]


def picture(path):
    with Image.open(path) as image:
        return np.asarray(image).astype(int)


def holds(pixels, board, scale):
    """Whether the board is somewhere in the picture, exact to the pixel."""
    wanted = RGB[board].repeat(scale, 0).repeat(scale, 1).astype(np.uint8)
    raw, width = pixels.astype(np.uint8).tobytes(), pixels.shape[1] * 3
    at = -1
    while (at := raw.find(wanted[-1].tobytes(), at + 1)) >= 0:
        bottom, left = at // width + 1, at % width // 3
        if np.array_equal(pixels[bottom - 64 * scale : bottom, left : left + 64 * scale], wanted):
            return True
    return False


def test_an_mp4_is_plain_h264_that_starts_at_once_and_decodes_to_the_view(two, tmp_path):
    for ending in ("mp4", "png"):
        arcgames.export(two, tmp_path / f"both.{ending}", actions=(1, 5))
    stored = (tmp_path / "both.mp4").read_bytes()
    assert stored.index(b"moov") < stored.index(b"mdat")
    with av.open(tmp_path / "both.mp4") as video:
        (stream,) = video.streams
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt, codec.width, codec.height) == ("h264", "yuv420p", 1280, 720)
        times = [(last := frame).time for frame in video.decode(stream)]
    assert times == pytest.approx(np.arange(95) / 25)  # an opening of 1 s, five actions of 0.16 s, an ending of 2 s
    assert np.abs(last.to_ndarray(format="rgb24") - picture(tmp_path / "both.png")).mean() < 2


def test_a_plain_mp4_is_the_bare_board_in_its_true_colours(tmp_path):
    arcgames.export("re86", tmp_path / "one.mp4", level=1, actions="1-3")
    with av.open(tmp_path / "one.mp4") as video:
        first, *_, last = (frame.to_ndarray(format="rgb24") for frame in video.decode())
    start, *_, end = boards(solved("re86", 1)[:3])
    for decoded, board in ((first, start), (last, end)):
        assert decoded.shape == (512, 512, 3)
        assert np.abs(decoded[4::8, 4::8] - RGB[board]).max() < 12


def test_a_gif_has_each_board_exact_and_ends_as_the_picture_does(two, tmp_path):
    for ending in ("gif", "png"):
        arcgames.export(two, tmp_path / f"both.{ending}", actions="3-4")
    frames = gif_frames(tmp_path / "both.gif")
    assert [duration for _, duration in frames] == [1000, 160, 2160]
    for (pixels, _), a, b in zip(frames, boards(solved("re86", 1))[2:], boards(DETOUR + solved("re86", 1))[2:]):
        assert holds(pixels, a, 6) and holds(pixels, b, 6)
    assert not holds(frames[0][0], boards(solved("re86", 1))[1], 6)
    assert np.abs(frames[-1][0] - picture(tmp_path / "both.png")).mean() < 0.2


def test_annotating_one_play_adds_its_name_and_keeps_the_board(two, tmp_path):
    for name in ("Ada", "Bo"):
        arcgames.export(two[0], tmp_path / f"{name}.png", annotate=True, names=[name], actions=2)
    ada, bo = picture(tmp_path / "Ada.png"), picture(tmp_path / "Bo.png")
    assert holds(ada, boards(solved("re86", 1))[2], 9) and (ada != bo).any()


def test_a_bare_gif_takes_a_range_of_levels_or_actions(two, tmp_path):
    arcgames.export(two[1], tmp_path / "actions.gif", actions="3-5", scale=1)
    shown = [pixels for pixels, _ in gif_frames(tmp_path / "actions.gif")]
    assert np.array_equal(shown, RGB[boards(DETOUR + solved("re86", 1))[2:6]])
    arcgames.export("re86", tmp_path / "levels.gif", level="2-3", scale=1)
    shown = [pixels.tobytes() for pixels, _ in gif_frames(tmp_path / "levels.gif")]
    openings = [RGB[arcgames.make("re86", level).frame].astype(np.uint8).tobytes() for level in (1, 2, 3, 4)]
    assert ([opening in shown for opening in openings], shown[0]) == ([False, True, True, False], openings[1])


def test_the_command_needs_no_display(two, tmp_path):
    no_display = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and "SDL" not in key}
    options = ["--name", "Ada", "--real-time", "--shortest", "--level", "1", "--size", "800x600", "--speed", "20"]
    command = [sys.executable, "-m", "arcgames", "export", *two, "-o", tmp_path / "talk.gif", *options]
    subprocess.run(command, env=no_display, check=True)
    assert gif_frames(tmp_path / "talk.gif")[0][0].shape == (600, 800, 3)


def test_without_the_extra_it_says_how_to_get_it(two, tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "av", None)
    assert main(["export", str(two[0]), "-o", str(tmp_path / "x.mp4")]) == 1
    assert "pip install av" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("x.jsonl", {}, "need a picture"),
        ("x.gif", {"actions": "900-"}, "no action 900"),
        ("x.gif", {"actions": "5-2"}, "no actions from 5 to 2"),
        ("x.gif", {"level": "two"}, "not a range of levels"),
        ("x.gif", {"level": (7, 8)}, "no play gets to"),
        ("x.mp4", {"size": (1281, 720)}, "even numbers"),
        ("x.gif", {"names": ["a", "b", "c"]}, "more names than plays"),
    ],
)
def test_bad_choices_are_explained_and_leave_no_file(two, tmp_path, name, options, message):
    with pytest.raises(arcgames.InputError, match=message):
        arcgames.export(two, tmp_path / name, **options)
    assert sorted(tmp_path.iterdir()) == two
