"""What our exports carry that the official format has no place for, and reading it back.

The first line has the header. A later one has a remark wherever its time, maker or help does not simply follow from
the line before, so most have none.
"""

from datetime import UTC, datetime
from itertools import starmap
from typing import Any

from msgspec import structs

from arcgames.engine.document import Data
from arcgames.engine.errors import printable, refuse
from arcgames.engine.playthrough import Position, opening
from arcgames.plays.formats.entries import MAX_REASONING, Entry
from arcgames.plays.formats.which_pack import game_id_of
from arcgames.plays.identity import identified
from arcgames.plays.play import NO_HELP, Ending, Header, Help, Kind, Maker, Play, Step
from arcgames.plays.saves.log import kind_before_ids, read_rating

SKIPPED = "skipped_after"
_MARKS = ("practice", "recovered", "excerpt")
_NAMES = ("person", "player", "continues", "credit")
_CLOSE_ENOUGH = 0.0005  # a log's times are whole milliseconds
_LATEST = datetime(9999, 1, 1, tzinfo=UTC).timestamp()
_NONSENSE = (TypeError, ValueError, LookupError, AttributeError, OverflowError)


def time_of(timestamp: str) -> float | None:
    if not timestamp:
        return None
    try:
        moment = datetime.fromisoformat(timestamp)
    except ValueError:
        return None
    time = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    return time if 0 <= time < _LATEST else None


def timestamp_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="microseconds")


def first_line_of(play: Play) -> Data:
    header, last = play.header, play.runs[-1]
    own_levels = play.pack and game_id_of(play).startswith(f"{play.pack.game.name}-pack")
    extras = {key: getattr(header, key) for key in (*_MARKS, *_NAMES)} | {
        "pack": identified(play.pack).snapshot() if play.pack and own_levels else None,
        "first_level": play.runs[0].level,
        "kind": None if header.kind is Kind.UNKNOWN else header.kind,
        "shown": any(run.shown for run in play.runs),
        "sittings": list(header.sittings.items()),
        "gave_up": [last.level, _seconds(last.seconds)] if last.ending is Ending.GAVE_UP else None,
        "ratings": [[run.level, run.stars, run.comment] for run in play.runs if run.stars or run.comment],
    }
    return {key: value for key, value in extras.items() if value}


def read_header(header: Header, ours: Data) -> None:
    """Raises InputError."""
    try:
        header.sittings = {str(name): int(changes) for name, changes in ours.get("sittings", ())}
        for key in _MARKS:
            setattr(header, key, bool(ours.get(key)))
        for key in _NAMES:
            longest = 200 if key == "credit" else 80
            setattr(header, key, " ".join(printable(str(ours.get(key) or "")[:longest]).split()))
        if ours.get("kind") or ours.get("solver"):
            header.kind = Kind(str(ours.get("kind") or Kind.SOLVER).strip().lower())
        elif ours.get("blind") or header.sittings:
            header.kind = kind_before_ids(ours.get("blind"), header.player)
    except _NONSENSE:
        raise refuse("what it says of its play is damaged", "use another copy") from None


def read_feedback(play: Play, ours: Data) -> None:
    """Once the runs are cut: the tester's ratings, and how the last run ended. Raises InputError."""
    last = play.runs[-1]
    runs = {run.level: run for run in play.runs}
    try:
        for rated in starmap(read_rating, ours.get("ratings", ())):
            if run := runs.get(rated.level):
                run.stars, run.comment = rated.stars, rated.comment
        level, seconds = ours.get("gave_up") or (None, None)
        if level == last.level and not last.passed and (last.actions or not play.header.excerpt):
            play.give_up(_seconds(seconds))
    except _NONSENSE:
        raise refuse("what it says of its tester is damaged", "use another copy", play.file) from None
    may_go_on = play.header.sittings or play.header.excerpt or play.header.kind not in (Kind.AGENT, Kind.UNKNOWN)
    if last.ending is Ending.UNFINISHED and not may_go_on:
        last.ending = Ending.STOPPED


def _seconds(given: float | None) -> float | None:
    return None if given is None else round(float(given) * 1000) / 1000


def remark_on_skip(play: Play, number: int) -> Data:
    """For the step that opens the level after a skipped one."""
    skipped = next(run for run in reversed(play.runs) if run.last < number)
    return {SKIPPED: _seconds(skipped.seconds)}


def read_skip(play: Play, at: Position, entry: Entry) -> Position | None:
    """If the RESET stands for a skip, the run is given up, and this is the next level's opening. Raises InputError."""
    if not (isinstance(entry.ours, dict) and SKIPPED in entry.ours and play.pack):
        return None
    try:
        play.give_up(_seconds(entry.ours[SKIPPED]))
        return opening(play.pack, at.level + 1)
    except _NONSENSE:
        raise refuse("what it says of this skip is damaged", "use another copy", play.file, entry.line) from None


def follow(step: Step, before: Step, remark: Any) -> None:
    """Fill in a timed step's seconds, maker and help, which start afresh on each level. Raises ValueError."""
    seconds: float | None = 0.0
    if step.actions > 1:
        seconds, step.by, step.help = before.seconds, before.by, before.help
    if step.time is not None and before.time is not None and seconds is not None:
        step.seconds = seconds + (step.time - before.time) if step.time > before.time else seconds
    if step.reasoning and len(step.reasoning) == MAX_REASONING and before.reasoning.startswith(step.reasoning):
        step.reasoning = before.reasoning  # the official format cuts it short, and a remark had all of it
    if remark:
        try:
            step.reasoning = str(remark.get("thinking", step.reasoning))
            seconds = remark.get("seconds", step.seconds)
            step.seconds = None if seconds is None else float(seconds)
            step.by, step.help = Maker(remark.get("by", step.by)), frozenset(map(Help, remark.get("help", step.help)))
        except _NONSENSE:
            raise ValueError from None


def remark_on(step: Step, before: Step) -> tuple[Data, Step]:
    """What `follow` needs to give this step back, and the step as it then will be."""
    read = structs.replace(step, seconds=None, by=Maker.PLAYER, help=NO_HELP)
    read.reasoning = step.reasoning[:MAX_REASONING]
    follow(read, before, None)
    remark: Data = {} if read.reasoning == step.reasoning else {"thinking": step.reasoning}
    if step.seconds is None:
        if read.seconds is not None:
            remark["seconds"] = None
    elif read.seconds is None or abs(step.seconds - read.seconds) > _CLOSE_ENOUGH:
        remark["seconds"] = round(step.seconds, 3)
    if step.by is not read.by:
        remark["by"] = step.by.value
    if step.help != read.help:
        remark["help"] = sorted(each.value for each in step.help)
    follow(read, before, remark)
    return remark, read
