"""What a report is made of: one record for each stay on a level, counted once however many files hold it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, lru_cache
from itertools import dropwhile
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.archive import File
from arcgames.engine.canvas import Point
from arcgames.engine.errors import refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Position
from arcgames.engine.state import State
from arcgames.plays.formats.recorded_play import RecordedPlay
from arcgames.plays.formats.which_pack import Origin
from arcgames.plays.saves.events import Help, Maker

LONG_PAUSE = 30  # seconds with the board in view and no action


class Ending(Enum):
    """How a stay on a level ended."""

    CLEARED = "cleared"
    GAVE_UP = "gave up"  # the tester said so
    STOPPED = "stopped"  # another program's recording ends here
    UNFINISHED = "unfinished"  # the play may go on


class Outcome(NamedTuple):
    """What one of the player's own moves came to."""

    place: Point | None = None  # for the heat map
    reset: bool = False
    wasted: bool = False
    death: bool = False
    experiment: State | None = None  # see Explainer.experiment


_PLAYER, _GAME_OVER = Maker.PLAYER, Status.GAME_OVER  # looking up an enum's member is slow
_outcome = lru_cache(20_000)(Outcome)  # equal ones are shared, so a move takes a pointer's memory


@dataclass
class Stay:
    """One play's time on one level, over all its attempts."""

    file: File
    origin: Origin
    index: int
    level: Level
    date: float  # when the level opened. For a play with no times, when it began or its file was written
    opened: int  # the step at which it did
    state: State  # as the level was left
    ending: Ending = Ending.UNFINISHED
    other_makers: frozenset[Maker] = frozenset()  # who made moves besides the player. With any, it is nobody's clear
    seconds: float | None = None  # on the level, up to the last move or to giving up
    help: frozenset[Help] = frozenset()
    stars: int | None = None
    comment: str = ""
    pauses: list[tuple[int, float]] = field(default_factory=list)  # the actions made before each, and its seconds
    outcomes: list[Outcome | None] = field(default_factory=list)  # for each move; None if it is not to be counted
    trail: list[int] = field(default_factory=list)  # for each move, a hash of the stay up to it. Only if asked for

    @property
    def actions(self) -> int:
        return len(self.outcomes)

    @cached_property
    def totals(self) -> dict[str, int]:
        """How many counted moves there are, in all and of each kind."""
        counted = list(filter(None, self.outcomes))
        kinds = {kind: sum(map(attrgetter(kind), counted)) for kind in ("reset", "wasted", "death")}
        return kinds | {"all": len(counted)}

    @property
    def helped(self) -> bool:
        return bool(self.help or self.other_makers)


class PlayFile(NamedTuple):
    """All that one file holds."""

    path: File
    origin: Origin
    plays: int
    stays: list[Stay]
    notes: list[str]


class StayReader:
    """Reads many files, and keeps one copy of each pack that they were played on."""

    def __init__(self, resets: str | None, named: Sequence[Pack]) -> None:
        self.resets, self.named = resets, named
        self._packs: dict[object, Pack] = {}

    def read(self, path: File, with_trails: bool = False) -> PlayFile:
        """Raises InputError unless all of the file is verified."""
        recorded = RecordedPlay(path, self.resets, timed=True, packs=self.named)
        origin, pack = recorded.origin, recorded.origin.pack
        if pack is None or not origin.same_rules:
            raise refuse(origin.note.rstrip("."), "only plays on these rules are counted", path)
        levels = tuple((level.fingerprint, level.title, level.path, level.human) for level in pack.levels)
        pack = self._packs.setdefault((pack.title, levels), pack)
        origin = origin._replace(pack=pack)
        plays = list(_plays(recorded, path, origin, pack, with_trails))
        _add_testimony(plays[-1], origin)
        own = [stays for stays in map(_players_own, plays) if stays]
        notes = [*recorded.notes(), *["Played in Practice, so undone actions are not counted."] * origin.practice]
        return PlayFile(path, origin, len(own), [stay for stays in own for stay in stays], notes)


def _plays(recorded: RecordedPlay, path: File, origin: Origin, pack: Pack, with_trails: bool) -> Iterator[list[Stay]]:
    """The stays of each play in a file."""
    date = (path if isinstance(path, Path) else path.archive).stat().st_mtime
    visited: list[Stay] = []
    before, findings = None, recorded.findings
    for number, step in enumerate(recorded):
        move, after, (time, seconds, by, had) = step.move, step.position, step.deed
        if findings.mismatch or after is None:
            raise refuse(findings.mismatch.rstrip("."), "see 'arcgames verify'", path)
        date = time or date
        if move is None or before is None or step.new_play:
            if visited:
                yield visited
            visited = [Stay(path, origin, after.level, pack.levels[after.level], date, number, after.state)]
        else:
            stay = visited[-1]
            if seconds is not None and seconds - (stay.seconds or 0) >= LONG_PAUSE:
                stay.pauses.append((stay.actions, round(seconds - (stay.seconds or 0), 3)))
            stay.seconds, stay.help, stay.state = seconds, had, after.state
            if with_trails:  # times are compared to the millisecond, as a log keeps them
                link = stay.trail[-1] if stay.trail else stay.level.fingerprint
                stay.trail.append(hash((link, time and round(time * 1000), move)))
            if by is _PLAYER:
                stay.outcomes.append(_outcome_of(stay.level, before, move, after))
            else:
                stay.outcomes.append(None)
                stay.other_makers |= {by}
            if after.cleared != before.cleared:
                stay.ending = Ending.CLEARED
                if after.level != before.level:
                    visited.append(Stay(path, origin, after.level, pack.levels[after.level], date, number, after.state))
        before = after
    yield visited


def _add_testimony(stays: list[Stay], origin: Origin) -> None:
    blind, gave_up, ratings, solver = origin.testimony
    said = {rated.level: rated for rated in ratings}
    for stay in stays:
        if stay.index in said:
            stay.stars, stay.comment = said[stay.index].stars, said[stay.index].comment
    last = stays[-1]
    if last.ending is Ending.CLEARED:
        return
    if gave_up and gave_up[0] == last.index and (last.actions or not origin.excerpt):
        pause = round((gave_up[1] or 0) - (last.seconds or 0), 3)
        if pause >= LONG_PAUSE:
            last.pauses.append((last.actions, pause))
        last.ending, last.seconds = Ending.GAVE_UP, gave_up[1]
    elif not (blind or solver or origin.identity.sittings or origin.excerpt):
        last.ending = Ending.STOPPED


def _players_own(visited: list[Stay]) -> list[Stay]:
    """One play's stays, from the first in which the player did something."""

    def is_idle(stay: Stay) -> bool:
        return not (any(stay.outcomes) or Maker.SHOW_ME in stay.other_makers or stay.ending is Ending.GAVE_UP)

    return list(dropwhile(is_idle, visited))


def _outcome_of(level: Level, before: Position, move: Move, after: Position) -> Outcome:
    game, puzzle = level.game, level.puzzle
    if move.action is RESET:
        return _outcome(reset=True)
    if move.action not in game.actions:
        return _outcome(wasted=True)
    explainer, was, state = game.explainer, before.state, after.state
    experiment = explainer.experiment(puzzle, was, move)
    if after.cleared != before.cleared:
        return _outcome(explainer.whereabouts(puzzle, game.step(puzzle, was, move), move), experiment=experiment)
    place = explainer.whereabouts(puzzle, state, move)
    stood_still = place == explainer.whereabouts(puzzle, was, move)  # far quicker to tell than waste
    wasted = stood_still and explainer.wasted(puzzle, was, move, state)
    return _outcome(place, False, wasted, after.status is _GAME_OVER, experiment)


def counted_once(files: Sequence[PlayFile]) -> Iterator[Stay]:
    """The stays in files of one and the same play, read with trails. Copies that parted give shared moves once."""
    current = [file for file in files if not any(_outdates(other.origin, file.origin) for other in files)]
    numbered = [(number, stay) for number, file in enumerate(current) for stay in file.stays]
    counted_in: dict[int | str, int] = {}  # the file that gave each level, and each link of a trail
    for number, stay in sorted(numbered, key=lambda pair: _fullness(pair[1]), reverse=True):
        level_is_known = counted_in.setdefault(stay.level.fingerprint, number) != number
        shared = sum(counted_in.setdefault(link, number) != number for link in stay.trail)
        if shared < stay.actions or not (shared or level_is_known):
            pauses = [pause for pause in stay.pauses if pause[0] >= shared]
            yield replace(stay, outcomes=[*[None] * shared, *stay.outcomes[shared:]], pauses=pauses, trail=[])


def _fullness(stay: Stay) -> tuple[int, bool, bool]:
    return stay.actions, stay.ending is Ending.GAVE_UP, bool(stay.stars or stay.comment)


def _outdates(one: Origin, other: Origin) -> bool:
    """Whether one file is a later state of the other, whose moves may have been undone since."""
    ours, theirs = one.identity, other.identity
    # A save of format 1 does not name its sittings, so there a later state looks like a copy that parted.
    named = any(name for name, _ in theirs.sittings)
    return named and not one.excerpt and ours.covers(theirs) and not theirs.covers(ours)
