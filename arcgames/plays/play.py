"""The one model of a play: a header, a stream of steps, and the runs on a level that those steps are cut into.

A play that is being made, a save and another program's file are all this.
"""

import zlib
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from itertools import pairwise

from msgspec import Struct, structs

from arcgames.engine.actions import RESET, SIDE, Move, Status
from arcgames.engine.archive import File
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import printable, refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, WIN, Playthrough, Position, advance
from arcgames.engine.source import Loose


class Kind(StrEnum):
    """Who made a play."""

    OWNER = "owner"  # someone at their own computer, with every help within reach
    TESTER = "tester"
    VISITOR = "visitor"  # at a booth
    AGENT = "agent"
    SOLVER = "solver"
    UNKNOWN = "unknown"


class Maker(Enum):
    """Who made a move."""

    PLAYER = "move"
    SHOW_ME = "shown"
    EARLIER_PLAY = "inherited"  # it came with the position that the player took over


class Help(Enum):
    """What a player had on a level besides the board."""

    GUIDE = "guide"
    LENS = "lens"
    HINT = "hint"
    SHOW_ME = "show me"
    UNDO = "undo"
    TAKEN_OVER = "taken over"
    UNRECORDED = "unrecorded"  # a play with undo and hints, saved without times, that did not say which it used


NO_HELP = frozenset[Help]()
UNOFFICIAL = frozenset(Help) - {Help.GUIDE}  # from the first of these on, a game is no longer the official test

LONGEST_NAME = 40


class Header(Struct):
    """Which play it is, and whose."""

    id: str = ""  # a UUID
    kind: Kind = Kind.UNKNOWN
    person: str = ""  # a random id. Empty if the file has none
    player: str = ""  # the person's or the model's name, which is only a label
    credit: str = ""  # who published it. It is shown wherever the play is
    started: float = 0  # Unix seconds. It is shown, but never decides which save is the later
    utc_offset: int | None = None  # of the player's clock at the start, in seconds
    practice: bool = False  # it has had unofficial help
    continues: str = ""  # the id of the play that this one took over from
    sittings: dict[str, int] = {}  # the moves, undos, redos and levels given up of each
    excerpt: bool = False  # it is one level, cut out of the play
    recovered: bool = False  # its actions were worked out from its frames

    @property
    def changes(self) -> int:
        """Of two copies of a play, the one with more went further."""
        return sum(self.sittings.values())

    def covers(self, other: "Header") -> bool:
        """Whether this is the same play as the other, at the same or a later moment."""
        return self.id == other.id and all(self.sittings.get(name, 0) >= made for name, made in other.sittings.items())


def tidy_name(name: str) -> str:
    return " ".join(printable(name).split())[:LONGEST_NAME]


class Step(Struct, gc=False):
    """One move, and what came of it."""

    move: Move | None  # None for an opening: the play's, or that of the level after one that a tester skipped
    position: Position | None  # None where the recording is not of our rules
    status: Status
    levels_completed: int
    actions: int  # so far, on the level that the move was made on
    time: float | None = None  # Unix seconds, if the file says
    seconds: float | None = None  # on that level so far, not counting time away
    by: Maker = Maker.PLAYER
    help: frozenset[Help] = NO_HELP  # had on that level so far, also for moves since undone
    reasoning: str = ""  # the thinking that led to it, which several steps in a row may share
    new_game: bool = False  # it is a full reset
    stored: bytes = b""  # its frames, compressed, if there is no position to draw them from
    status_known: bool = True  # False where the file does not say, and our rules may not be its own

    @property
    def level(self) -> int:
        """The index of the level that it leads to."""
        return max(0, self.levels_completed - (self.status is WIN))

    @property
    def has_picture(self) -> bool:
        return bool(self.position or self.stored)


def opening_step(at: Position, time: float | None = None) -> Step:
    return Step(None, at, PLAYING, at.level, 0, time)


def step_to(after: Position, before: Position, move: Move) -> Step:
    if before.status is WIN and move.action is RESET:
        return Step(move, after, PLAYING, 0, 0, new_game=True)
    return Step(move, after, after.status, after.level + (after.status is WIN), before.actions + 1)


def step_on_our_rules(pack: Pack, at: Position, move: Move, full: bool, frames: list[Canvas] | None = None) -> Step:
    """A `full` reset starts a new game and costs nothing. The move's frames are added to `frames`."""
    if move.action is RESET and full:
        at = structs.replace(at, status=WIN)  # from where the rules give just that
    transition = advance(pack, at, move)
    if frames is not None:
        frames += transition.frames()
    return step_to(transition.after, at, move)


class Ending(Enum):
    """How a run on a level ended."""

    CLEARED = "cleared"
    SHOWN = "shown"  # "Show me" made some of the moves that got past the level, so nobody cleared it
    GAVE_UP = "gave up"  # the tester said so
    STOPPED = "stopped"  # another program's recording ends here
    UNFINISHED = "unfinished"  # the play may go on


class LevelRun(Struct, gc=False):
    """One play's time on one level, over all its attempts."""

    level: int  # its index in the play's pack
    fingerprint: str  # empty for a game that we do not have
    human: int | None  # the level's baseline at the time
    game: int  # how many full resets came before it
    first: int  # the number of the step at which the level opened
    last: int
    began: float | None  # the time of its first move or, before that, of the level's opening
    ended: float | None = None  # the time of its last move
    par: int | None = None  # the one that the level stated when it was cleared
    utc_offset: int | None = None  # of the player's clock then
    ending: Ending = Ending.UNFINISHED
    actions: int = 0
    shown: int = 0  # how many of those "Show me" made
    inherited: int = 0  # and how many came from an earlier play
    seconds: float | None = None  # up to the last move, or to giving up
    help: frozenset[Help] = NO_HELP
    stars: int | None = None  # the tester's rating
    comment: str = ""

    @property
    def cleared(self) -> bool:
        return self.ending is Ending.CLEARED

    @property
    def passed(self) -> bool:
        """Whether the level is behind the player, by whoever's moves."""
        return self.ending in (Ending.CLEARED, Ending.SHOWN)

    @property
    def steps(self) -> range:
        """From the level's opening on."""
        return range(self.first, self.last + 1)

    def count_maker(self, by: Maker, moves: int) -> None:
        if by is Maker.SHOW_ME:
            self.shown += moves
        elif by is Maker.EARLIER_PLAY:
            self.inherited += moves


PLAYER = Maker.PLAYER  # looking it up at each step would add a tenth to the time that cutting takes


@dataclass(eq=False)
class Play:
    """While a file is read as a stream, `steps` does not fill up. All the rest is whole by the stream's end."""

    header: Header
    pack: Pack | None  # None for a game that we do not have
    game_id: str = ""  # as its file gave it
    steps: list[Step] = field(default_factory=list)  # the first is the opening
    runs: list[LevelRun] = field(default_factory=list)
    earlier: list["Play"] = field(default_factory=list)  # each run that an edit to its level cut short
    file: File | None = None
    name: str = ""  # what it is called on screen
    score: float | None = None
    same_rules: bool = True  # as far as we know, it was made on our rules
    mismatch: str = ""  # the first place where the file and the rules differ
    compared: set[str] = field(default_factory=set)  # what the file held to check the rules against
    resets_read_as: str = ""  # if it has RESETs that can be read two ways, the one that was taken
    notes: list[str] = field(default_factory=list)
    latest: Step = field(default_factory=lambda: Step(None, None, PLAYING, 0, 0))

    @property
    def title(self) -> str:
        return self.pack.title if self.pack else self.game_id

    @property
    def verified(self) -> bool:
        return self.same_rules and not self.mismatch

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    # Cutting

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self.cut(step)

    def cut(self, step: Step) -> None:
        """Take the next step into the runs."""
        before, self.latest = self.latest, step
        if step.move is None or step.new_game:
            return self._open_run(step, self.runs[-1].last + 1 if self.runs else 0)
        run = self.runs[-1]
        run.last += 1
        run.actions, run.ended, run.seconds, run.help = step.actions, step.time, step.seconds, step.help
        if step.actions == 1:
            run.began = step.time
        if step.by is not PLAYER:
            run.count_maker(step.by, 1)
        if step.levels_completed > before.levels_completed or (step.status is WIN and before.status is not WIN):
            run.ending = Ending.SHOWN if run.shown else Ending.CLEARED
            if step.status is not WIN:
                self._open_run(step, run.last)

    def _open_run(self, step: Step, number: int) -> None:
        levels = self.pack.levels if self.pack else ()
        level = levels[step.level] if step.level < len(levels) else None
        fingerprint, human = (level.fingerprint, level.human) if level else ("", None)
        game = self.runs[-1].game + step.new_game if self.runs else 0
        self.runs.append(LevelRun(step.level, fingerprint, human, game, number, number, step.time))

    def give_up(self, seconds: float | None) -> None:
        self.runs[-1].ending, self.runs[-1].seconds = Ending.GAVE_UP, seconds

    def take_back(self) -> Step:
        """The opposite of `add`."""
        step = self.steps.pop()
        if self.runs[-1].first == self.runs[-1].last:
            self.runs.pop()
        if self.steps:
            self.latest = self.steps[-1]
        if step.move and not step.new_game:
            run = self.runs[-1]
            run.last, run.actions, run.ending = run.last - 1, step.actions - 1, Ending.UNFINISHED
            run.seconds = self.latest.seconds if run.actions else None
            run.count_maker(step.by, -1)
        return step

    # Reading

    def run_at(self, number: int) -> LevelRun:
        """The run in which a step was made."""
        return self.runs[bisect_left(self.runs, number, key=lambda run: run.last)]

    def by_level(self) -> dict[int, LevelRun]:
        """For each level reached, the last run that got past it, or else the last."""
        chosen: dict[int, LevelRun] = {}
        for run in self.runs:
            if run.passed or run.level not in chosen or not chosen[run.level].passed:
                chosen[run.level] = run
        return dict(sorted(chosen.items()))

    def last_pictured(self, number: int) -> int:
        """The step itself, or the last before it that has a picture."""
        return next((each for each in range(number, 0, -1) if self.steps[each].has_picture), 0)

    def line(self, number: int) -> Playthrough:
        """The game as it stood after a step, to go on with."""
        assert self.pack
        line = Playthrough(self.pack)
        for step in self.steps[: number + 1]:
            if step.move is None or step.new_game:
                line = Playthrough(self.pack, step.level)
            else:
                line.play(step.move)
        return line

    def excerpt(self, run: LevelRun, steps: Sequence[Step] = ()) -> "Play":
        """One run as a play of its own. `steps` are its own, if not all of them are wanted or kept."""
        opened, *moves = steps = steps or self.steps[run.first : run.last + 1]
        last_frame = opened.stored and zlib.compress(zlib.decompress(opened.stored)[-SIDE * SIDE :])
        start = Step(None, opened.position, PLAYING, run.level, 0, opened.time, stored=last_frame)
        alone = structs.replace(run, game=0, first=0, last=len(moves))
        header = structs.replace(self.header, excerpt=True)
        return replace(self, header=header, steps=[start, *moves], runs=[alone], earlier=[], latest=steps[-1])

    def runs_on(self, levels: range | None) -> list[LevelRun]:
        """The one that counts on each of these, or on every level. Raises InputError if there is none."""
        runs = self.by_level()
        chosen = [run for level, run in runs.items() if levels is None or level in levels]
        if levels and not chosen:
            raise refuse(f"this play never gets to level {levels.start + 1}", f"it ends on level {max(runs) + 1}")
        return chosen


def play_of_route(level: Level, route: Sequence[Move], name: str, kind: Kind = Kind.UNKNOWN) -> Play:
    line = Playthrough(Pack(Loose(), level.title, (level,)))
    for move in route:
        line.play(move)
    return play_of(line, name, kind)


def play_of(line: Playthrough, name: str = "", kind: Kind = Kind.UNKNOWN) -> Play:
    """Moves that nobody timed."""
    play = Play(Header(kind=kind), line.pack, name=name, score=line.score)
    play.add(opening_step(line.positions[0]))
    for (before, after), move in zip(pairwise(line.positions), line.moves):
        play.add(step_to(after, before, move))
    return play
