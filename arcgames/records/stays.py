"""What a report is made of: one record for each stay on a level, counted once however many files hold it."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import refuse
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Position
from arcgames.records.following import Follower
from arcgames.records.origins import Origin
from arcgames.records.plays.events import Help, Maker


class Outcome(NamedTuple):
    """What one of the player's own moves came to."""

    place: Point | None = None  # for the heat map
    reset: bool = False
    wasted: bool = False
    death: bool = False


_outcome = cache(Outcome)  # equal ones are shared, so a move takes little memory


class Ending(Enum):
    """How a stay ended."""

    LEFT = "left"
    CLEARED = "cleared"
    SHOWN = "shown"  # cleared, with moves by "Show me"
    TAKEN_OVER = "taken over"  # cleared, with moves of the play that this one continues


@dataclass
class Stay:
    """One play's time on one level, over all its attempts."""

    origin: Origin
    index: int
    level: Level
    date: float  # when the level opened. For a play with no times, when it began or its file was written
    ending: Ending = Ending.LEFT
    seconds: float | None = None  # on the level, up to the last move
    help: frozenset[Help] = frozenset()
    outcomes: list[Outcome | None] = field(default_factory=list)  # for each move; None if it is not to be counted
    trail: "array[int]" = field(default_factory=lambda: array("q"))  # for each move, a hash of the stay up to it

    @property
    def actions(self) -> int:
        return len(self.outcomes)


class PlayFile(NamedTuple):
    """All that one file holds."""

    path: Path
    origin: Origin
    plays: int
    stays: list[Stay]
    notes: list[str]


def read_stays(path: Path, resets: str | None) -> PlayFile:
    """Raises InputError unless all of the file is verified."""
    follower = Follower(path, resets, timed=True)
    origin, pack = follower.origin, follower.origin.pack
    if pack is None or not origin.same_rules:
        raise refuse(origin.note.rstrip("."), "only plays on these rules are counted", path)
    stays: list[Stay] = []
    plays, begun, date = 0, False, path.stat().st_mtime
    before = stay = None
    for step in follower:
        move, after, deed = step.move, step.position, step.deed
        if follower.mismatch or after is None:
            raise refuse(follower.mismatch.rstrip("."), "see 'arcgames verify'", path)
        date = deed.time or date
        if move and before and stay and not step.new_play:
            if not stay.outcomes:
                link, ending, counted = hash(stay.level.fingerprint), Ending.CLEARED, bool(stays and stays[-1] is stay)
            if deed.by is not Maker.PLAYER:
                ending = Ending.SHOWN if deed.by is Maker.SHOW_ME or ending is Ending.SHOWN else Ending.TAKEN_OVER
            if not counted and deed.by is not Maker.EARLIER_PLAY:
                stays.append(stay)
                plays, begun, counted = plays + (not begun), True, True
            link = hash((link, deed.time and round(deed.time * 1000), move))
            stay.trail.append(link)
            stay.outcomes.append(_outcome_of(stay.level, before, move, after) if deed.by is Maker.PLAYER else None)
            stay.seconds, stay.help = deed.seconds, deed.help
            if len(after.cleared) > len(before.cleared):
                stay.ending = ending
            if after.level != before.level:
                stay = Stay(origin, after.level, pack.levels[after.level], date)
                if counted:
                    stays.append(stay)
        else:  # a play's first level counts as reached only once a move is made on it
            stay, begun = Stay(origin, after.level, pack.levels[after.level], date), False
        before = after
    notes = [*follower.notes(), *["Played in Practice, so undone actions are not counted."] * origin.practice]
    return PlayFile(path, origin, plays, stays, notes)


def _outcome_of(level: Level, before: Position, move: Move, after: Position) -> Outcome:
    game, puzzle = level.game, level.puzzle
    if move.action is RESET:
        return _outcome(reset=True)
    if move.action not in game.actions:
        return _outcome(wasted=True)
    if len(after.cleared) > len(before.cleared):
        return _outcome(game.whereabouts(puzzle, game.step(puzzle, before.state, move), move))
    wasted = game.wasted(puzzle, before.state, move, after.state)
    return _outcome(game.whereabouts(puzzle, after.state, move), False, wasted, after.status is Status.GAME_OVER)


def counted_once(files: Sequence[PlayFile]) -> Iterator[Stay]:
    """The stays in files of one and the same play. Copies that parted give their shared moves once."""
    if len(files) == 1:
        yield from files[0].stays
        return
    current = [file for file in files if not any(_outdates(other.origin, file.origin) for other in files)]
    numbered = [(number, stay) for number, file in enumerate(current) for stay in file.stays]
    counted_in: dict[int | str, int] = {}  # the file that gave each level, and each link of a trail
    for number, stay in sorted(numbered, key=lambda pair: -pair[1].actions):
        level_is_known = counted_in.setdefault(stay.level.fingerprint, number) != number
        shared = sum(counted_in.setdefault(link, number) != number for link in stay.trail)
        if shared < stay.actions or not (shared or level_is_known):
            yield replace(stay, outcomes=[*[None] * shared, *stay.outcomes[shared:]])


def _outdates(one: Origin, other: Origin) -> bool:
    """Whether one file is a later state of the other, whose moves may have been undone since."""
    ours, theirs = one.identity, other.identity
    # A save of format 1 does not name its sittings, so there a later state looks like a copy that parted.
    named = any(name for name, _ in theirs.sittings)
    return named and not one.excerpt and ours.covers(theirs) and not theirs.covers(ours)
