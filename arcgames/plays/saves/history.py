"""Everything that can happen in a play, and what that amounts to: the play, and the game as it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from msgspec import structs

from arcgames.engine.actions import Move, State
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN, Playthrough, advance, opening
from arcgames.plays.play import (
    NO_HELP,
    PLAYER,
    UNOFFICIAL,
    Header,
    Help,
    LevelRun,
    Maker,
    Play,
    Step,
    opening_step,
    step_to,
)

RATINGS = range(1, 6)
LONGEST_COMMENT = 300
Watcher = Callable[[Level, State, Move], object]  # is told of each move that the player sees, also if it is undone
_HELP_OF_MAKER = {Maker.SHOW_ME: Help.SHOW_ME, Maker.EARLIER_PLAY: Help.TAKEN_OVER}


@dataclass(frozen=True, slots=True)
class Moved:
    """An action was sent to the game."""

    move: Move
    by: Maker = Maker.PLAYER


class Did(Enum):
    """The events that need no detail. The values are their words in a log."""

    UNDO = "undo"
    REDO = "redo"
    GUIDE = "guide"
    HINT = "hint"
    LENS_ON = "lens-on"
    LENS_OFF = "lens-off"
    LEAVE = "left"
    GIVE_UP = "gave-up"
    SKIP = "skip"  # giving up on this level alone


@dataclass(frozen=True)
class CameBack:
    """The level came into the player's view, for the first time or again."""

    time: float  # by the computer's clock, in Unix seconds
    sitting: str  # names one opening of the play by one copy of the program
    utc_offset: int | None = None  # of that clock, in seconds


@dataclass(frozen=True)
class Repacked:
    """The play goes on with these levels. It is also a log's first event."""

    pack: Pack
    first_level: int
    moves_kept: int  # the rest were made on a level that has since been edited


@dataclass(frozen=True)
class Rated:
    """What a tester said of a level."""

    level: int  # an index
    stars: int | None
    comment: str


Event = Moved | Did | CameBack | Repacked | Rated


_HELP_OF_EVENT = {Did.GUIDE: Help.GUIDE, Did.HINT: Help.HINT, Did.LENS_ON: Help.LENS, Did.LENS_OFF: Help.LENS}


@dataclass(slots=True)
class _Spent:
    """The time and the help that a level has had. Undo takes back neither."""

    seconds: float | None = 0.0
    help: frozenset[Help] = NO_HELP


class History:
    """Folds events, one by one, into a play."""

    def __init__(self, header: Header, pack: Pack, first_level: int, watcher: Watcher | None = None) -> None:
        self.line = Playthrough(pack, first_level)  # the moves that stand, since any level was skipped
        self.play = Play(structs.replace(header, sittings={}), pack)
        self.play.add(opening_step(self.line.position, header.started))
        self.clears: list[LevelRun] = []  # each as it was made. Neither undo nor an edit takes one back
        self.present = False  # whether the level is in the player's view
        self.began_with_help = header.practice  # it was taken over, or is from a release that had a Practice mode
        self.watcher = watcher
        self._undone: list[Step] = []
        self._spent: dict[tuple[int, str], _Spent] = {}
        self._back = CameBack(0, "", header.utc_offset)
        self._time: float | None = None
        self._lens = False
        self._released = 0
        self._turn_to_level()

    @property
    def blank(self) -> bool:
        """Whether nothing worth keeping has happened."""
        return not self.play.header.sittings and not any(spent.help for spent in self._spent.values())

    def apply(self, event: Event, pause: float = 0) -> bool:
        """Take in an event that came `pause` seconds after the last. Returns whether it changed anything."""
        if isinstance(event, Moved):
            return self._move(event, pause)
        if (event is Did.UNDO and not self.line.moves) or (event is Did.REDO and not self._undone):
            return False
        if event is Did.SKIP and self.line.position.level + 1 == len(self.line.pack.levels):
            return False
        self._pass_time(pause)
        if isinstance(event, CameBack):
            self._lens = self._lens and event.sitting == self._back.sitting
            self.present, self._time, self._back = True, event.time, event
        elif isinstance(event, Repacked):
            self._repack(event)
        elif isinstance(event, Rated):
            rated = self.play.by_level()[event.level]
            rated.stars, rated.comment = event.stars, event.comment
        else:
            self._did(event)
        self.play.runs[-1].help = self._here.help
        return True

    def release(self, kept: int) -> list[Step]:
        """Give up all but the last steps, which later events may still take back, so that a long log fits in memory."""
        steps, moves = self.play.steps[: -kept - 2], max(0, len(self.line.positions) - kept - 2)
        del self.play.steps[: len(steps)], self.line.positions[:moves], self.line.moves[:moves]
        self._released += moves
        return steps

    def _turn_to_level(self) -> None:
        run = self.play.runs[-1]
        self._here = self._spent.setdefault((run.level, run.fingerprint), _Spent())
        run.help = self._here.help

    def _pass_time(self, pause: float) -> None:
        if self._time is not None:
            self._time += pause
        if self.present and self._here.seconds is not None:
            self._here.seconds += pause

    def _move(self, event: Moved, pause: float) -> bool:
        before, move = self.line.position, event.move
        after = self.line.play(move).after
        if after is before:
            return False
        self._pass_time(pause)
        here, step = self._here, step_to(after, before, move)
        if event.by is not PLAYER:
            self._had(_HELP_OF_MAKER[event.by])
        if self._lens:
            self._had(Help.LENS)
        if self._time is None:
            here.seconds = None
            if event.by is PLAYER and self.began_with_help:
                self._had(Help.UNRECORDED)
        if self.watcher and event.by is not Maker.EARLIER_PLAY:
            self.watcher(self.line.pack.levels[before.level], before.state, move)
        step.time, step.by = self._time, event.by
        self._undone.clear()
        self._take(step)
        return True

    def _take(self, step: Step) -> None:
        run = self.play.runs[-1]
        step.seconds, step.help = self._here.seconds, self._here.help
        self.play.add(step)
        self._count_change()
        if step.status is WIN or run is not self.play.runs[-1]:
            if run.cleared and not step.new_game:
                offset = self.play.header.utc_offset if self._back.utc_offset is None else self._back.utc_offset
                level = self.line.pack.levels[run.level]
                clear = structs.replace(run, human=level.human, par=level.par, ended=self._time, utc_offset=offset)
                self.clears.append(clear)
            self._turn_to_level()

    def _did(self, event: Did) -> None:
        if event is Did.UNDO:
            self.line.undo()
            self._undone.append(self.play.take_back())
            self._turn_to_level()
            self._had(Help.UNDO)
            self._count_change()
        elif event is Did.REDO:
            self.line.redo()
            self._take(self._undone.pop())
        elif event is Did.LEAVE:
            self.present = False
        elif event is Did.GIVE_UP:
            self.present = False
            if not self.play.runs[-1].passed:
                self.play.give_up(self._here.seconds)
                self._count_change()
        elif event is Did.SKIP:
            self._did(Did.GIVE_UP)
            self._begin_next_level()
        else:
            self._had(_HELP_OF_EVENT[event])
            if event in (Did.LENS_ON, Did.LENS_OFF):
                self._lens = event is Did.LENS_ON

    def _begin_next_level(self) -> None:
        line = self.line
        line.positions, line.moves, line.undone = [opening(line.pack, line.position.level + 1)], [], []
        self._undone, self._released = [], 0
        self.play.add(opening_step(line.position, self._time))
        self._turn_to_level()

    def _had(self, help: Help) -> None:
        self._here.help |= {help}
        self.play.header.practice |= help in UNOFFICIAL

    def _count_change(self) -> None:
        sittings, sitting = self.play.header.sittings, self._back.sitting
        sittings[sitting] = sittings.get(sitting, 0) + 1

    def _repack(self, event: Repacked) -> None:
        line, play, pack, kept = self.line, self.play, event.pack, event.moves_kept - self._released
        dropped = len(line.moves) - kept
        if dropped or pack.fingerprints != line.pack.fingerprints:
            line.undone.clear()
            self._undone.clear()
        if dropped:
            run = play.runs[-1]
            play.earlier.append(play.excerpt(run, play.steps[-dropped - 1 :]))
            del self._spent[run.level, run.fingerprint]
            run.stars, run.comment = None, ""
        for _ in range(dropped):
            play.take_back()
        line.pack = play.pack = pack
        del line.moves[kept:], line.positions[kept:]
        # Only the last position can differ: it may be the opening of a level that was not next before.
        old = play.take_back()
        after = advance(pack, line.positions[-1], line.moves[-1]).after if kept else opening(pack, event.first_level)
        line.positions.append(after)
        play.add(structs.replace(old, position=after, status=after.status, levels_completed=after.levels_completed))
        self._turn_to_level()
