"""What a report is made of: one record for each stay on a level, counted once however many files hold it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move, Status
from arcgames.engine.canvas import Point
from arcgames.engine.errors import refuse
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Position
from arcgames.records.plays.events import Help, Maker
from arcgames.records.recordings.origins import Origin
from arcgames.records.recordings.recorded_play import RecordedPlay


class Outcome(NamedTuple):
    """What one of the player's own moves came to."""

    place: Point | None = None  # for the heat map
    reset: bool = False
    wasted: bool = False
    death: bool = False


_PLAYER, _GAME_OVER = Maker.PLAYER, Status.GAME_OVER  # looking up an enum's member is slow
_outcome = cache(Outcome)  # equal ones are shared, so a move takes little memory


@dataclass
class Stay:
    """One play's time on one level, over all its attempts."""

    origin: Origin
    index: int
    level: Level
    date: float  # when the level opened. For a play with no times, when it began or its file was written
    cleared: bool = False
    other_makers: frozenset[Maker] = frozenset()  # who made moves besides the player. With any, it is nobody's clear
    seconds: float | None = None  # on the level, up to the last move
    help: frozenset[Help] = frozenset()
    outcomes: list[Outcome | None] = field(default_factory=list)  # for each move; None if it is not to be counted
    moves: list[Move] = field(default_factory=list)
    times: list[float | None] = field(default_factory=list)  # of those moves

    @property
    def actions(self) -> int:
        return len(self.moves)

    def trail(self) -> Iterator[int]:
        """For each move, a hash of the stay up to it. Times are compared to the millisecond, as a log keeps them."""
        link = hash(self.level.fingerprint)
        for time, move in zip(self.times, self.moves):
            link = hash((link, time and round(time * 1000), move))
            yield link


class PlayFile(NamedTuple):
    """All that one file holds."""

    path: Path
    origin: Origin
    plays: int
    stays: list[Stay]
    notes: list[str]


def read_stays(path: Path, resets: str | None) -> PlayFile:
    """Raises InputError unless all of the file is verified."""
    recorded = RecordedPlay(path, resets, timed=True)
    origin, pack = recorded.origin, recorded.origin.pack
    if pack is None or not origin.same_rules:
        raise refuse(origin.note.rstrip("."), "only plays on these rules are counted", path)
    stays: list[Stay] = []
    plays, date = 0, path.stat().st_mtime
    visited: list[Stay] = []  # by the present play
    before = None
    for step in recorded:
        move, after, (time, seconds, by, had) = step.move, step.position, step.deed
        if recorded.findings.mismatch or after is None:
            raise refuse(recorded.findings.mismatch.rstrip("."), "see 'arcgames verify'", path)
        date = time or date
        if move is None or before is None or step.new_play:
            own = _players_own(visited)
            stays += own
            plays += bool(own)
            visited = [Stay(origin, after.level, pack.levels[after.level], date)]
        else:
            stay = visited[-1]
            stay.moves.append(move)
            stay.times.append(time)
            stay.seconds, stay.help = seconds, had
            if by is _PLAYER:
                stay.outcomes.append(_outcome_of(stay.level, before, move, after))
            else:
                stay.outcomes.append(None)
                stay.other_makers |= {by}
            if after.cleared != before.cleared:
                stay.cleared = True
                if after.level != before.level:
                    visited.append(Stay(origin, after.level, pack.levels[after.level], date))
        before = after
    own = _players_own(visited)
    notes = [*recorded.notes(), *["Played in Practice, so undone actions are not counted."] * origin.practice]
    return PlayFile(path, origin, plays + bool(own), stays + own, notes)


def _players_own(visited: list[Stay]) -> list[Stay]:
    """One play's stays, from the first that has a move which was not inherited."""
    return list(dropwhile(lambda stay: not any(stay.outcomes) and Maker.SHOW_ME not in stay.other_makers, visited))


def _outcome_of(level: Level, before: Position, move: Move, after: Position) -> Outcome:
    game, puzzle = level.game, level.puzzle
    if move.action is RESET:
        return _outcome(reset=True)
    if move.action not in game.actions:
        return _outcome(wasted=True)
    if len(after.cleared) > len(before.cleared):
        return _outcome(game.explainer.whereabouts(puzzle, game.step(puzzle, before.state, move), move))
    place = game.explainer.whereabouts(puzzle, after.state, move)
    stood_still = place == game.explainer.whereabouts(puzzle, before.state, move)  # far quicker to tell than waste
    wasted = stood_still and game.explainer.wasted(puzzle, before.state, move, after.state)
    return _outcome(place, False, wasted, after.status is _GAME_OVER)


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
        shared = sum(counted_in.setdefault(link, number) != number for link in stay.trail())
        if shared < stay.actions or not (shared or level_is_known):
            yield replace(stay, outcomes=[*[None] * shared, *stay.outcomes[shared:]])


def _outdates(one: Origin, other: Origin) -> bool:
    """Whether one file is a later state of the other, whose moves may have been undone since."""
    ours, theirs = one.identity, other.identity
    # A save of format 1 does not name its sittings, so there a later state looks like a copy that parted.
    named = any(name for name, _ in theirs.sittings)
    return named and not one.excerpt and ours.covers(theirs) and not theirs.covers(ours)
