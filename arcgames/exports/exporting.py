"""`arcgames.export`, which hands each kind of file to its writer."""

import os
from collections.abc import Sequence
from pathlib import Path

from arcgames.engine.errors import Progress, count, refuse, whole
from arcgames.engine.playthrough import Playthrough
from arcgames.exports.bare import SCALES, Format, export_bare, format_of
from arcgames.exports.sharing import unsolvable_levels, write_zip
from arcgames.playback.line_up import Showable, Span, excerpt_of, line_up
from arcgames.plays.formats.which_pack import playback_file
from arcgames.plays.opening import rival_file
from arcgames.plays.play import Play, play_of
from arcgames.plays.reading import read_all
from arcgames.storage.own_packs import named_packs

SLIDE = 1280, 720
_SMALLEST, _LARGEST = (640, 480), (3840, 2160)


def export(
    source: Showable | Playthrough | Sequence[Showable | Playthrough],
    output: str | Path,
    *,
    level: Span | None = None,
    actions: Span | None = None,
    scale: int = 8,
    speed: float = 1.0,
    annotate: bool = False,
    names: Sequence[str] = (),
    shortest: bool = False,
    real_time: bool = False,
    size: tuple[int, int] | None = None,
    frames: bool = True,
    playtest: bool = False,
    overwrite: bool = False,
    resets: str | None = None,
    progress: Progress | None = None,
    pack: str | Path | None = None,
    forecast: Progress | None = None,
) -> list[str]:
    """One source gives the bare board, and several are shown side by side. Returns any notes on what was written.

    The kind of file follows from the output's ending. By real time, `forecast` is told how long it will be.
    """
    path, excerpt = Path(output), excerpt_of(level, actions)
    given = [source] if isinstance(source, str | Path | Play | Playthrough) else source
    sources = [play_of(each, "Player") if isinstance(each, Playthrough) else each for each in given]
    to_folder = str(output).endswith(("/", os.sep))  # for the official playback agent
    names = [names] if isinstance(names, str) else names
    kind, scale, speed = Format.RECORDING if to_folder else format_of(path), whole(scale, "the scale"), float(speed)
    if playtest and kind is not Format.ZIP:
        raise refuse("only a zip can be marked as a playtest", "end the name with .zip", path)
    if scale not in SCALES or not 0.01 <= speed <= 1000:
        remedy = "use a scale from 1 to 32, and a speed from 0.01 to 1000"
        raise refuse("the scale or the speed is out of range", remedy)
    if kind not in (Format.ZIP, Format.RECORDING) and any(map(rival_file, sources)):
        annotate = True  # a rival is never shown without its credit
    if len(sources) != 1 or annotate or names or shortest or real_time:
        from arcgames.exports.filming import Film  # a bare export does without pygame

        if kind in (Format.ZIP, Format.RECORDING):
            raise refuse("names and plays side by side need a picture", "end the name with .mp4, .gif or .png", path)
        size = _checked_size(size or SLIDE)
        plays = line_up(sources, names, shortest, excerpt.levels, resets, progress, pack)
        film = Film(plays, excerpt, real_time, speed)
        if real_time and forecast and kind is not Format.PNG:
            forecast(film.forecast())
        film.write(path, kind, size, overwrite, progress)
        return film.timeline.notes
    if size:
        raise refuse("a bare board is square, and has no size to choose", "use --scale, or add --annotate")
    (only,) = sources
    found, *more = [only] if isinstance(only, Play) else read_all([only], resets, progress, named_packs(pack))
    if more:
        raise refuse(f"it holds {count(len(more) + 1, 'play')}", "report on it, or name one of them", only)
    notes = found.notes if isinstance(found, Play) else []
    if to_folder:
        path = playback_file(found if isinstance(found, Play) else play_of(Playthrough(found)), path)
        notes = [*notes, f"It is named {path.name}."]
    elif path.name.endswith(".recording.jsonl") and path.name.count(".") < 4:
        notes = [*notes, "The official playback agent plays nothing by this name. Export to a folder, as recordings/."]
    if kind is not Format.ZIP:
        export_bare(found, path, excerpt, scale, speed, frames, overwrite, progress)
    elif isinstance(found, Play) or any(excerpt):
        raise refuse("a zip is made of a whole pack", "name a pack or a level file, without --level", path)
    else:
        write_zip(found, path, playtest, overwrite)
        return unsolvable_levels(found)
    return notes


def _checked_size(size: tuple[int, int]) -> tuple[int, int]:
    width, height = (whole(side, "the size") for side in size)
    if any(side % 2 or not least <= side <= most for least, side, most in zip(_SMALLEST, (width, height), _LARGEST)):
        raise refuse(f"the size cannot be {width}x{height}", "use even numbers, from 640x480 to 3840x2160")
    return width, height
