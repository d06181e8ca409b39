"""A play as its events leave it: the position, and who made each move, when, and with what help."""

from dataclasses import dataclass
from typing import NamedTuple

from arcgames.engine.actions import Move
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough, advance, opening
from arcgames.engine.state import State
from arcgames.plays.saves.events import CameBack, Did, Event, Help, Maker, Moved, Rated, Repacked

_PLAYER = Maker.PLAYER  # looking up an enum's member at every move is slow
_HELP_OF_MAKER = {Maker.SHOW_ME: Help.SHOW_ME, Maker.EARLIER_PLAY: Help.TAKEN_OVER}


class Heading(NamedTuple):
    """What is settled when a play begins."""

    id: str  # a UUID
    started: float  # Unix seconds. It is shown, but never decides which play is the later
    practice: bool = False
    player: str = ""
    continues: str = ""  # the id of the play that this one took over from
    blind: bool = False  # it is a tester's, in a playtest
    utc_offset: int | None = None  # of the player's clock, in seconds. Format 1 did not keep it


class Identity(NamedTuple):
    """Which play a file is of, and how much of that play it holds."""

    id: str
    player: str = ""
    continues: str = ""
    sittings: tuple[tuple[str, int], ...] = ()  # each with its number of moves, undos and redos, if it had any
    restarts: int = 0  # how often an edit took moves away

    def covers(self, other: "Identity") -> bool:
        """Whether this is the same play as the other, at the same or a later moment, with no move lost to an edit."""
        if (self.id, self.restarts) != (other.id, other.restarts) or len(self.sittings) < len(other.sittings):
            return False
        if not other.sittings:
            return True
        *earlier, (name, changes) = other.sittings
        our_name, our_changes = self.sittings[len(earlier)]
        return list(self.sittings[: len(earlier)]) == earlier and our_name == name and our_changes >= changes


class Deed(NamedTuple):
    """The circumstances of one move."""

    time: float | None  # Unix seconds; None where it was not recorded
    seconds: float | None  # spent on the level up to this move, not counting time away
    by: Maker
    help: frozenset[Help]  # had on the level up to this move, also for moves since undone


@dataclass
class Visit:
    """The time, the help and the tester's opinion that one level has had so far."""

    seconds: float | None = 0.0
    help: frozenset[Help] = frozenset()
    stars: int | None = None
    comment: str = ""


class Play:
    """Folds a log's events, one by one, into what they amount to."""

    def __init__(self, heading: Heading, pack: Pack, first_level: int) -> None:
        self.heading = heading
        self.line = Playthrough(pack, first_level)  # the moves that stand
        self.deeds: list[Deed] = []  # one for each of those
        self.present = False  # whether the level is in the player's view
        self.restarts = 0
        self.gave_up = False
        self._undone: list[Deed] = []
        self._taken_back: list[tuple[Level, State, Move]] = []
        self._visits: dict[tuple[int, str], Visit] = {}
        self._time: float | None = None
        self._lens = False
        self._sitting = ""
        self._changes: dict[str, int] = {}

    @property
    def identity(self) -> Identity:
        heading = self.heading
        return Identity(heading.id, heading.player, heading.continues, tuple(self._changes.items()), self.restarts)

    @property
    def blank(self) -> bool:
        """Whether nothing worth keeping has happened."""
        return not self._changes and not any(visit.help for visit in self._visits.values())

    def visit(self, index: int) -> Visit:
        key = index, self.line.pack.levels[index].fingerprint
        if key not in self._visits:
            self._visits[key] = Visit()
        return self._visits[key]

    def was_shown(self, index: int) -> bool:
        """Whether "Show me" made any of the moves that stand on a level."""
        if Help.SHOW_ME not in self.visit(index).help:
            return False
        return any(deed.by is Maker.SHOW_ME and at.level == index for deed, at in zip(self.deeds, self.line.positions))

    def moves_seen(self) -> list[tuple[Level, State, Move]]:
        """Each move made before the player's eyes, also if it was undone, with the state that it was made in."""
        line = self.line
        standing = [
            (line.pack.levels[at.level], at.state, move)
            for at, move, deed in zip(line.positions, line.moves, self.deeds)
            if deed.by is not Maker.EARLIER_PLAY
        ]
        return standing + self._taken_back

    def apply(self, event: Event, pause: float = 0) -> bool:
        """Take in an event that came `pause` seconds after the last. Returns whether it changed anything."""
        if isinstance(event, Moved):
            return self._move(event, pause)
        if (event is Did.UNDO and not self.deeds) or (event is Did.REDO and not self._undone):
            return False
        visit = self.visit(self.line.position.level)
        self._pass_time(visit, pause)
        if isinstance(event, CameBack):
            self._lens = self._lens and event.sitting == self._sitting
            self.present, self._time, self._sitting = True, event.time, event.sitting
        elif isinstance(event, Repacked):
            self._repack(event)
        elif isinstance(event, Rated):
            rated = self.visit(event.level)
            rated.stars, rated.comment = event.stars, event.comment
        else:
            self._did(event, visit)
        return True

    def _pass_time(self, visit: Visit, pause: float) -> None:
        if self._time is not None:
            self._time += pause
        if self.present and visit.seconds is not None:
            visit.seconds += pause

    def _move(self, event: Moved, pause: float) -> bool:
        _, before, _, _, after = self.line.play(event.move)
        if after is before:
            return False
        visit, by = self.visit(before.level), event.by
        self._pass_time(visit, pause)
        if by is not _PLAYER:
            visit.help |= {_HELP_OF_MAKER[by]}
        if self._lens:
            visit.help |= {Help.LENS}
        if self._time is None:
            visit.seconds = None
            if by is _PLAYER and self.heading.practice:
                visit.help |= {Help.UNRECORDED}
        self.deeds.append(tuple.__new__(Deed, (self._time, visit.seconds, by, visit.help)))  # quicker than Deed(...)
        self._undone.clear()
        self._count_change()
        return True

    def _did(self, event: Did, visit: Visit) -> None:
        if event is Did.UNDO:
            self.line.undo()
            self._undone.append(self.deeds.pop())
            if self._undone[-1].by is not Maker.EARLIER_PLAY:
                self._taken_back.append((self.line.level, self.line.position.state, self.line.undone[-1]))
            self.visit(self.line.position.level).help |= {Help.UNDO}
            self._count_change()
        elif event is Did.REDO:
            self.line.redo()
            self.deeds.append(self._undone.pop()._replace(seconds=visit.seconds, help=visit.help))
            self._count_change()
        elif event is Did.LEAVE:
            self.present = False
        elif event is Did.GIVE_UP:
            self.present, self.gave_up = False, True
        elif event is Did.GUIDE:
            visit.help |= {Help.GUIDE}
        elif event is Did.HINT:
            visit.help |= {Help.HINT}
        else:
            self._lens = event is Did.LENS_ON
            visit.help |= {Help.LENS}

    def _count_change(self) -> None:
        self._changes[self._sitting] = self._changes.get(self._sitting, 0) + 1

    def _repack(self, event: Repacked) -> None:
        line, pack, kept = self.line, event.pack, event.moves_kept
        if kept < len(line.moves):
            self.restarts += 1
            self._visits.pop((line.position.level, line.level.fingerprint), None)
        if kept < len(line.moves) or pack.fingerprints != line.pack.fingerprints:
            line.undone.clear()
            self._undone.clear()
        line.pack = pack
        del line.moves[kept:], line.positions[kept:], self.deeds[kept:]
        # Only the last position can differ: it may be the opening of a level that was not next before.
        last = advance(pack, line.positions[-1], line.moves[-1]).after if kept else opening(pack, event.first_level)
        line.positions.append(last)
