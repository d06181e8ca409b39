"""Turning a play, or a pack's solution, into a file of the bare board or a recording."""

import gzip
import json
import uuid
from collections.abc import Iterator, Sequence
from enum import Enum
from pathlib import Path

import numpy as np

from arcgames.engine.actions import RESET, SIDE, Move
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import Progress, refuse
from arcgames.engine.files import creating
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import as_frame
from arcgames.exports.images import Still, check_video, contact_sheet, image_of, write_board_gif, write_mp4
from arcgames.playback.line_up import Excerpt, solution_of
from arcgames.playback.pacing import WATCHING, Shot, clip_at, shots
from arcgames.plays.formats.entries import MAX_REASONING
from arcgames.plays.formats.extras import first_line_of, remark_on, remark_on_skip, timestamp_of
from arcgames.plays.formats.official import OUR_KEY
from arcgames.plays.formats.which_pack import game_id_of
from arcgames.plays.play import Play

SCALES = range(1, 33)
MAX_SHEET_SIDE = 10_000
ENDING = 2.0  # seconds on the last frame


class Format(Enum):
    """The kinds of file that are exported, by their endings."""

    GIF = ".gif"
    MP4 = ".mp4"
    PNG = ".png"
    RECORDING = ".jsonl"
    ZIP = ".zip"


def format_of(path: Path) -> Format:
    """Raises InputError if such a file cannot be written."""
    ending = ".jsonl" if path.name.lower().endswith(".jsonl.gz") else path.suffix.lower()
    if ending not in [kind.value for kind in Format]:
        remedy = "end it with .gif, .mp4, .png, .jsonl, .jsonl.gz or .zip"
        raise refuse("this is not a kind of file that export writes", remedy, path)
    if Format(ending) is Format.MP4:
        check_video()
    return Format(ending)


def export_bare(
    source: Pack | Play,
    path: Path,
    excerpt: Excerpt,
    scale: int = 8,
    speed: float = 1,
    frames: bool = True,
    overwrite: bool = False,
    progress: Progress | None = None,
) -> None:
    """The board alone, or a recording."""
    kind = format_of(path)
    if kind is Format.PNG and excerpt.actions:
        raise refuse("a contact sheet shows whole levels", "leave out --actions, or add --annotate", path)
    if kind is Format.RECORDING and (excerpt.actions or len(excerpt.levels or ()) > 1):
        raise refuse("a recording holds a whole play or one level", "leave out the range", path)
    with creating(path, overwrite) as file:
        if kind is Format.PNG:
            sheet = contact_sheet(_stills(source, excerpt.levels))
            if max(sheet.shape) * scale > MAX_SHEET_SIDE:
                raise refuse(f"the sheet would be over {MAX_SHEET_SIDE:,} pixels wide", "use a smaller scale", path)
            image_of(sheet, scale).save(file, "PNG")
            return
        play = solution_of(source, excerpt.levels, progress) if isinstance(source, Pack) else source
        if kind is Format.RECORDING:
            part = play.excerpt(play.runs_on(excerpt.levels)[0]) if excerpt.levels else play
            lines = recording_lines(part, frames, progress)
            if path.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", 6, file) as packed:
                    packed.writelines(lines)
            else:
                file.writelines(lines)
            return
        timed = _timed(play, _steps(play, excerpt), speed, progress, any(excerpt))
        if kind is Format.GIF:
            write_board_gif(file, timed, scale)
        else:
            write_mp4(file, (_full_colour(shot, scale) for shot in timed), (SIDE * scale, SIDE * scale))


def save_png(canvas: Canvas, path: Path, scale: int = 8) -> None:
    with creating(path) as file:
        image_of(as_frame(canvas), scale).save(file, "PNG")


def save_gif(play: Play, path: Path, first: int = 0, progress: Progress | None = None) -> None:
    """From where step `first` comes to rest."""
    with creating(path) as file:
        write_board_gif(file, _timed(play, range(first, len(play.steps)), 1, progress, True), 8)


def _steps(play: Play, excerpt: Excerpt) -> Sequence[int]:
    """The first is the step that the excerpt starts from."""
    steps: Sequence[int] = range(len(play.steps))
    if excerpt.levels:
        runs = play.runs_on(excerpt.levels)
        steps = [runs[0].first, *(number for run in runs for number in run.steps[1:])]
    made, until = excerpt.actions_of(len(steps) - 1)
    return steps[made : until + 1]


def _stills(source: Pack | Play, levels: range | None) -> list[Canvas]:
    """A pack's openings, or how a play left each level."""
    if isinstance(source, Pack):
        chosen = source.levels[source.index(levels.start + 1) : levels.stop] if levels else source.levels
        return [level.opening() for level in chosen]
    clips = ((run, clip_at(source, source.last_pictured(run.last))) for run in source.runs_on(levels))
    return [clip.frames[-1] if run.actions else clip.all_frames[-1] for run, clip in clips]


def _full_colour(shot: Shot, scale: int) -> Still:
    return Still(np.asarray(image_of(as_frame(shot.canvas), scale).convert("RGBA")), shot.seconds)


def _timed(play: Play, steps: Sequence[int], speed: float, progress: Progress | None, cut: bool) -> Iterator[Shot]:
    """From where the first step comes to rest. A play that is `cut` does not end on the next level's opening."""
    pace = WATCHING.faster(speed)
    pictured = play.last_pictured(steps[-1])
    yield shots(clip_at(play, steps[0]), pace)[-1]._replace(seconds=pace.opening)
    steps = [index for index in steps[1:] if index <= pictured or play.steps[index].has_picture]
    for number, index in enumerate(steps, 1):
        if progress:
            progress(f"Action {number:,} of {len(steps):,}")
        clip = clip_at(play, index)
        if number < len(steps):
            yield from shots(clip, pace)
        else:
            *most, ending = shots(clip.without_next_level() if cut else clip, pace)
            yield from (*most, ending._replace(seconds=ENDING / speed))


def recording_lines(play: Play, frames: bool, progress: Progress | None = None) -> Iterator[bytes]:
    pack, guid, game_id = play.pack, play.header.id or str(uuid.uuid4()), game_id_of(play)
    read_back = play.steps[0]  # the last step as a reader of these lines will have it
    for index, step in enumerate(play.steps):
        if progress:
            progress(f"Action {index:,} of {len(play.steps) - 1:,}")
        move, reasoning = step.move or Move(RESET), step.reasoning[:MAX_REASONING] or None
        data = {
            "game_id": game_id,
            "state": step.status.name,
            "levels_completed": step.levels_completed,
            "win_levels": len(pack.levels) if pack else 0,
            "action_input": {"id": move.action.value, "data": move.where(), "reasoning": reasoning},
            "guid": guid,
            "full_reset": step.new_game or index == 0,
            "available_actions": sorted(action.value for action in pack.game.actions) if pack else [],
        }
        if not step.status_known:
            del data["state"], data["levels_completed"]
        if not index:
            ours = first_line_of(play)
        elif step.move is None:
            ours, read_back = remark_on_skip(play, index), step
        elif step.new_game:
            ours, read_back = {}, step
        else:
            ours, read_back = remark_on(step, read_back)
        if ours:
            data[OUR_KEY] = ours
        if frames and step.has_picture:
            data["frame"] = [as_frame(canvas).tolist() for canvas in clip_at(play, index).all_frames]
        when = {} if step.time is None else {"timestamp": timestamp_of(step.time)}
        yield json.dumps({**when, "data": data}).encode() + b"\n"
