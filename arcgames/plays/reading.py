"""Reading one file as a play and checking it against the rules, whether it is a save or another program's."""

import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.archive import File
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, Progress, file_error, refuse
from arcgames.engine.pack import Pack, names_pack
from arcgames.plays.formats.action_lists import ALL_LEVELS
from arcgames.plays.formats.extras import read_feedback, read_header
from arcgames.plays.formats.recording import Recording, Shape
from arcgames.plays.formats.retracing import RESETS, Retracer
from arcgames.plays.formats.which_pack import game_id_of, is_environment, play_to_fill
from arcgames.plays.opening import is_save, only_play, open_paths, rival_files, rivals_of
from arcgames.plays.play import Ending, Kind, LevelRun, Play, Step, tidy_name
from arcgames.plays.saves.checksums import read_file
from arcgames.plays.saves.reading import reader_of
from arcgames.plays.score import best_game
from arcgames.storage.own_packs import named_packs

LONG = 10_000  # lines or listed actions. Fewer are read in a blink
_LINES_TO_NAME_GAME = 20


class Purpose(Enum):
    """What a play is read for. Each needs less than the one before, and is quicker."""

    WATCHING = auto()  # its steps will be kept, so there may be fewer
    COUNTING = auto()  # every step with its time, but no duck log's thinking
    VERIFYING = auto()  # only the steps on which something ends


class Stream(NamedTuple):
    """A play that has just been opened, and so holds only its opening."""

    play: Play
    steps: Iterator[Step]  # from the opening on, to go through once
    is_long: bool


def stream_play(
    file: File,
    purpose: Purpose,
    resets: str | None = None,
    progress: Progress | None = None,
    packs: Iterable[Pack] = (),
) -> Stream:
    """Raises InputError, as do the steps.

    `packs` is searched for one that was played through the official toolkit. If it is just one pack, a file that names
    no game is taken to be of it.
    """
    if resets not in (None, *RESETS):
        raise refuse(f"unknown reading of resets {resets!r}", "use 'official' or 'level'")
    file = only_play(file)
    if saved := is_save(file):
        stream = _stream_save(file)
    else:
        stream = _stream_recording(Recording(file, progress, purpose is Purpose.WATCHING), purpose, resets, packs)
    play = stream.play
    stem = "" if saved else file.name.removesuffix(".gz").rpartition(".")[0]
    solved = "Shortest" if play.header.kind is Kind.SOLVER else ""
    play.file, play.name = file, tidy_name(play.header.player) or solved or tidy_name(stem) or "Player"
    return stream


def _stream_save(file: File) -> Stream:
    try:
        reader = reader_of(read_file(file), file)
    except OSError as error:
        raise file_error(error, "read", file) from None
    return Stream(reader.history.play, reader.steps(), reader.body.count(b"\n") > LONG)


def _stream_recording(recording: Recording, purpose: Purpose, resets: str | None, packs: Iterable[Pack]) -> Stream:
    entries = recording.entries()
    first = next(entries)
    if "-" not in first.game_id:  # an opening RESET may have no data, so read on until a line gives the version
        next((entry for entry in islice(recording.entries(), _LINES_TO_NAME_GAME) if "-" in entry.game_id), None)
    ours = first.ours if isinstance(first.ours, dict) else {}
    try:
        play = play_to_fill(recording.game_id, ours.get("pack"), packs, recording.path.name)
        read_header(play.header, ours)
        first_level = ours.get("first_level", 0) if play.pack else 0
        if play.pack and (type(first_level) is not int or not 0 <= first_level < len(play.pack.levels)):
            raise refuse("it starts on a level that its pack does not have", "use another copy, or name its pack")
    except InputError as error:
        placed = (each._replace(file=str(recording.path), line=first.line or None) for each in error.problems)
        raise type(error)(*placed) from None
    skims = purpose is Purpose.VERIFYING and not ours.get("shown")
    play.header.id = first.guid
    if not (first.guid or skims):
        play.header.id = str(uuid.uuid5(uuid.NAMESPACE_OID, first.timestamp or recording.digest()))
    moves = Retracer(recording, play, resets or "official", skims).steps(first_level, first, entries)

    def steps() -> Iterator[Step]:
        yield play.steps[0]
        yield from moves
        _compare_result(play, recording.list.claim)
        read_feedback(play, ours)
        if recording.cut_at:
            play.note(f"The file is cut off in line {recording.cut_at:,}. It is read up to there.")
        for note in recording.list.notes:
            play.note(note)
        if first_level and recording.shape is not Shape.OFFICIAL:
            play.note(f"It starts on level {first_level + 1}, as it says, counting from 1.")
        if play.header.recovered:
            play.note("Its actions were lost, and have been recovered from its frames.")
        if play.header.credit:
            play.note(f"{play.header.credit}.")

    return Stream(play, steps(), recording.length > LONG)


def _compare_result(play: Play, claim: int) -> None:
    """A list's result must be reached. Not at any one action, as some lists give the state before each."""
    if claim and play.pack:
        play.compared.add("result")
        reached = max(run.level + run.passed for run in play.runs)
        if reached < (len(play.pack.levels) if claim == ALL_LEVELS else claim):
            said = "a win" if claim == ALL_LEVELS else f"levels_completed {claim}"
            play.mismatch = f"Its result differs: the file has {said}, the rules give levels_completed {reached}."
            play.notes.insert(0, play.mismatch)


def settle_score(play: Play) -> list[LevelRun]:
    """Once all the steps have been read. Returns the best game's clears."""
    play.score, clears = best_game(play)
    if any(run.ending is Ending.SHOWN for run in play.runs):
        play.note('"Show me" got it past a level, so that level is not cleared and there is no score.')
    return clears


def read_play(
    file: File,
    resets: str | None = None,
    progress: Progress | None = None,
    packs: Iterable[Pack] = (),
    begun: Callable[[Play], object] | None = None,
) -> Play:
    """Whole, so that any step can be drawn at once. For a long one, `begun` gets the opening to show meanwhile."""
    play, steps, is_long = stream_play(file, Purpose.WATCHING, resets, progress, packs)
    if begun and is_long and play.steps[0].has_picture:
        begun(play.excerpt(play.runs[0], play.steps[:1]))
    play.steps = list(steps)
    if play.pack is None and not any(step.stored for step in play.steps):
        if is_environment(play.game_id):
            raise refuse("it holds no frames, so it needs its pack", play.notes[0].removesuffix("."), file)
        raise refuse("it is of another game and holds no frames, so there is nothing to show", "record frames", file)
    settle_score(play)
    return play


def read_all(
    sources: Iterable[str | Path],
    resets: str | None = None,
    progress: Progress | None = None,
    packs: Sequence[Pack] = (),
) -> list[Pack | Play]:
    """What is named to be shown, in order. A folder or zip that is no pack gives its plays. Raises InputError."""
    shown: list[Pack | Play] = []
    for source in sources:
        opened = open_paths([source])
        if names_pack(source):
            shown += opened.packs
        elif opened.plays:
            shown += [read_play(file, resets, progress, packs) for file in opened.plays]
        else:
            raise opened.why_no_play(source)
    return shown


def built_in_plays(pack_name: str) -> list[Play]:
    """The rivals on a bundled pack."""
    return [read_play(rival_files()[name]) for name in rivals_of(pack_name)]


def verify(
    path: str | File, resets: str | None = None, progress: Progress | None = None, pack: str | Path | None = None
) -> Data:
    """`state` and `levels_completed` are where the file ends; `level_actions` and `score` are its best play's."""
    file = Path(path) if isinstance(path, str) else path
    play, steps, _ = stream_play(file, Purpose.VERIFYING, resets, progress, named_packs(pack))
    if any(play.mismatch for _ in steps):  # and reads no further
        last_step = play.runs[-1].last
        play.runs = [run for run in play.runs if run.last < last_step or not run.passed]
    clears = settle_score(play) if play.runs else []
    if play.verified and not play.compared:
        play.note("Nothing was compared: it holds no frames, states or result. This is what its actions earn here.")
    return {
        "game": game_id_of(play).partition("-")[0],
        "state": play.latest.status.name if play.latest.status_known else None,
        "levels_completed": play.latest.levels_completed,
        "level_actions": [run.actions for run in clears],
        "score": play.score,
        "verified": play.verified,
        "compared": sorted(play.compared),
        "mismatch": bool(play.mismatch),
        "practice": play.header.practice,
        "ambiguous": bool(play.resets_read_as),
        "notes": play.notes,
        "file": str(path),
    }
