"""Turning a play, or a pack's solution, into a file."""

import gzip
import json
import uuid
from collections.abc import Iterator
from functools import partial
from os.path import isfile
from pathlib import Path

from arcgames.engine.actions import RESET, Move
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import refuse
from arcgames.engine.files import creating
from arcgames.engine.numbers import whole
from arcgames.engine.pack import Pack, names_pack
from arcgames.engine.playthrough import Playthrough, as_frame
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.games import load_pack
from arcgames.records.exports.images import contact_sheet, image_of, write_gif
from arcgames.records.exports.sharing import write_zip
from arcgames.records.pacing import WATCHING, Shot, shots
from arcgames.records.recordings.deeds import next_deed, remark_on, timestamp_of
from arcgames.records.recordings.known_packs import named_packs
from arcgames.records.recordings.official_format import OUR_KEY
from arcgames.records.recordings.origins import describe
from arcgames.records.recordings.recording import Progress
from arcgames.records.recordings.replay import Replay, open_replay, replay_of
from arcgames.records.recordings.steps import deed_to_follow
from arcgames.records.recordings.testimony import Testimony

SCALES = range(1, 33)
MAX_SHEET_SIDE = 10_000
ENDING = 2.0  # seconds on a GIF's last frame


def export(
    source: str | Path | Replay,
    output: str | Path,
    *,
    level: int | None = None,
    scale: int = 8,
    speed: float = 1.0,
    frames: bool = True,
    playtest: bool = False,
    overwrite: bool = False,
    resets: str | None = None,
    progress: Progress | None = None,
    pack: str | Path | None = None,
) -> list[str]:
    """The kind of file follows from the output's ending. Returns any notes on the recording."""
    path = Path(output)
    level, scale, speed = None if level is None else whole(level, "the level"), whole(scale, "the scale"), float(speed)
    kind = "jsonl" if path.name.lower().endswith(".jsonl.gz") else path.suffix[1:].lower()
    if kind == "zip":
        if isinstance(source, Replay) or _names_recording(source) or level is not None:
            raise refuse("a zip is made of a whole pack", "name a pack or a level file, without --level", path)
        write_zip(load_pack(source), path, playtest, overwrite)
        return []
    if playtest:
        raise refuse("only a zip can be marked as a playtest", "end the name with .zip", path)
    if kind not in ("gif", "png", "jsonl"):
        raise refuse(
            "this is not a kind of file that export writes", "end it with .gif, .png, .jsonl, .jsonl.gz or .zip", path
        )
    if scale not in SCALES or not 0.01 <= speed <= 1000:
        raise refuse(
            "the scale or the speed is out of range", "use a scale from 1 to 32, and a speed from 0.01 to 1000"
        )
    found = source if isinstance(source, Replay) else _open(source, resets, progress, pack)
    with creating(path, overwrite) as file:
        if kind == "png":
            sheet = contact_sheet(_stills(found, level))
            if max(sheet.shape) * scale > MAX_SHEET_SIDE:
                raise refuse(f"the sheet would be over {MAX_SHEET_SIDE:,} pixels wide", "use a smaller scale", path)
            image_of(sheet, scale).save(file, "PNG")
        else:
            replay = _solution(found, level, progress) if isinstance(found, Pack) else found
            replay = replay if level is None else replay.only_level(level)
            if kind == "gif":
                write_gif(file, _timed(replay, 0, speed, progress, level is not None), scale)
            elif path.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", 6, file) as packed:
                    packed.writelines(_lines(replay, frames, progress))
            else:
                file.writelines(_lines(replay, frames, progress))
    return found.notes if isinstance(found, Replay) else []


def save_png(canvas: Canvas, path: Path, scale: int = 8) -> None:
    with creating(path) as file:
        image_of(as_frame(canvas), scale).save(file, "PNG")


def save_gif(replay: Replay, path: Path, first: int = 0, progress: Progress | None = None) -> None:
    """From where step `first` comes to rest."""
    with creating(path) as file:
        write_gif(file, _timed(replay, first, 1, progress, True), 8)


def _names_recording(source: str | Path) -> bool:
    return isfile(source) and not names_pack(source)


def _open(source: str | Path, resets: str | None, progress: Progress | None, pack: str | Path | None) -> Pack | Replay:
    if _names_recording(source):
        return open_replay(Path(source), resets, progress, named_packs(pack))
    return load_pack(source)


def _solution(pack: Pack, level: int | None, progress: Progress | None) -> Replay:
    indexes = range(len(pack.levels)) if level is None else [pack.index(level)]
    play = Playthrough(pack, indexes[0])
    for index in indexes:
        tell = partial(progress, f"Solving level {index + 1}") if progress else None
        verdict = judge(pack.levels[index], Effort(on_tick=tell))
        if not verdict.moves:
            raise refuse(f"level {index + 1} has no solution to show ({verdict})", "see 'arcgames check'", pack.address)
        for move in verdict.moves:
            play.play(move)
    replay = replay_of(play)
    replay.origin = replay.origin._replace(testimony=Testimony(solver=True))
    return replay


def _stills(source: Pack | Replay, level: int | None) -> list[Canvas]:
    """A pack's openings, or how a play left each level."""
    if isinstance(source, Pack):
        return [each.opening() for each in (source.levels if level is None else [source.levels[source.index(level)]])]
    replay = source if level is None else source.only_level(level)
    stays = [stay for index, stay in replay.stays().items() if level in (None, index + 1)]
    return [_still(replay, stay) for stay in stays]


def _still(replay: Replay, stay: range) -> Canvas:
    clip = replay.clip(replay.last_pictured(stay[-1]))
    return clip.frames[-1] if len(stay) > 1 else clip.all_frames[-1]


def _timed(replay: Replay, first: int, speed: float, progress: Progress | None, one_level: bool) -> Iterator[Shot]:
    pace = WATCHING.faster(speed)
    last = replay.last_pictured(len(replay.steps) - 1)
    yield shots(replay.clip(first), pace)[-1]._replace(seconds=pace.opening)
    for index in range(first + 1, last + 1):
        if progress:
            progress(f"Action {index - first:,} of {last - first:,}")
        clip = replay.clip(index)
        if index < last:
            yield from shots(clip, pace)
        else:
            *most, ending = shots(clip.without_next_level() if one_level else clip, pace)
            yield from (*most, ending._replace(seconds=ENDING / speed))


def _lines(replay: Replay, frames: bool, progress: Progress | None) -> Iterator[bytes]:
    pack, guid = replay.pack, replay.origin.identity.id or str(uuid.uuid4())
    before, read_back = None, replay.steps[0].deed  # the deed as a reader of these lines will have it
    for index, step in enumerate(replay.steps):
        if progress:
            progress(f"Action {index:,} of {len(replay.steps) - 1:,}")
        move = step.move or Move(RESET)
        data = {
            "game_id": replay.origin.game_id,
            "state": step.status.name,
            "levels_completed": step.levels_completed,
            "win_levels": len(pack.levels) if pack else 0,
            "action_input": {"id": move.action.value, "data": move.where(), "reasoning": step.reasoning or None},
            "guid": guid,
            "full_reset": step.new_play or index == 0,
            "available_actions": sorted(action.value for action in pack.game.actions) if pack else [],
        }
        if not step.status_known:
            del data["state"], data["levels_completed"]
        deed = step.deed
        ours = describe(replay.origin) if index == 0 else {}
        if index and not step.new_play:
            ours = remark_on(deed, read_back)
            deed = next_deed(read_back, deed.time, ours)
        before, read_back = step, deed_to_follow(step._replace(deed=deed), before)
        if ours:
            data[OUR_KEY] = ours
        if frames and step.has_picture:
            data["frame"] = [as_frame(canvas).tolist() for canvas in replay.frames(index)]
        when = {} if deed.time is None else {"timestamp": timestamp_of(deed.time)}
        yield json.dumps({**when, "data": data}).encode() + b"\n"
