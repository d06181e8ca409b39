"""What a report is made of: each run on a level, with what every move of it came to."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, groupby, takewhile
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.actions import RESET, Move, State
from arcgames.engine.archive import File
from arcgames.engine.canvas import Point
from arcgames.engine.errors import refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import GAME_OVER, Position
from arcgames.engine.source import Alone
from arcgames.engine.verdict import Route
from arcgames.plays.identity import PackOutline, outline_of
from arcgames.plays.play import PLAYER, Ending, Header, Kind, LevelRun, Play, Step
from arcgames.plays.reading import Purpose, stream_play

LONG_PAUSE = 30  # seconds with the board in view and no action


class MoveOutcome(NamedTuple):
    """What one of the player's own moves came to."""

    place: Point | None = None  # for the heat map
    reset: bool = False
    wasted: bool = False
    death: bool = False
    experiment: State | None = None  # see Explainer.experiment


_MOST_KNOWN = 20_000
_outcome = lru_cache(20_000)(MoveOutcome)  # equal ones are shared, so a move takes a pointer's memory


class Tester(NamedTuple):
    """Whoever made a play."""

    name: str = ""
    kind: Kind = Kind.UNKNOWN
    is_ours: bool = False  # this computer's owner, or its solver
    person: str = ""  # what the designer's choices about them are kept under


@dataclass(slots=True, eq=False)
class Sight:
    """One run, as a report sees it."""

    run: LevelRun
    header: Header
    file: File
    part: int | None  # which of the play's earlier runs it is, if an edit cut it short
    pack: PackOutline
    number: int  # of the level in that pack
    level_text: str  # a report may be on thousands of levels, so each is built again when it is needed
    shortest: int | None
    date: float  # when the run began. For a play with no times, when its file was written
    state: State  # as the level was left
    outcomes: list[MoveOutcome | None]  # for each move; None if the player did not make it
    pauses: list[tuple[int, float]]  # the actions made before each, and its seconds
    route: Route  # the last attempt, without the actions that the game does not offer
    feats: Collection[Hashable]  # unless it was cleared: the keys of all the steps that were ever taken
    played: Pack | None = None  # the pack at hand that it was read on, if its file holds no levels
    tester: Tester = Tester()  # noqa: RUF009
    kind: Kind = Kind.UNKNOWN  # the header's, unless the designer has set another
    first: bool = False  # the tester had not seen the level before, in any version

    @property
    def cleared(self) -> bool:
        """By the player's own moves."""
        return self.run.cleared and not self.run.inherited

    @property
    def helped(self) -> bool:
        return bool(self.run.help or self.run.shown or self.run.inherited)

    @property
    def unaided(self) -> bool:
        """A clear with no help."""
        return self.cleared and not self.helped

    @property
    def gave_up(self) -> bool:
        """Also where another program's recording stops."""
        return self.run.ending in (Ending.GAVE_UP, Ending.STOPPED)


def sights_in(file: File, resets: str | None, packs: Sequence[Pack]) -> tuple[list[Sight], list[str]]:
    """And the notes on the file. Raises InputError unless all of it is verified."""
    play, steps, _ = stream_play(file, Purpose.COUNTING, resets, packs=packs)
    if not play.same_rules:
        raise refuse(play.notes[0].rstrip("."), "only plays on these rules are counted", file)
    standing = _sights(play, steps, file, None)
    if play.mismatch:  # a list's result is compared only at its end
        raise refuse(play.mismatch.rstrip("."), "see 'arcgames verify'", file)
    earlier = [sight for number, part in enumerate(play.earlier) for sight in _sights(part, part.steps, file, number)]
    for sight in earlier:
        sight.header = play.header
    for sight in standing:
        sight.played = next((pack for pack in packs if pack is play.pack), None)
    if play.header.practice:
        play.note("Played with undo or hints; undone actions are not counted.")
    return earlier + standing, play.notes


class _Trace:
    """What one play's steps came to, by their numbers."""

    def __init__(self) -> None:
        self.outcomes: list[MoveOutcome | None] = []
        self.moves: list[Move | None] = []
        self.pauses: dict[int, float] = {}  # by the step that ended each
        self.left: dict[int, tuple[State, float]] = {}  # the board and seconds before each skip, new game or end
        self.feats: dict[int, set[Hashable]] = {}  # by the step at which the level opened

    def follow(self, play: Play, steps: Iterable[Step], file: File) -> None:
        """A report spends most of its time here."""
        outcomes, moves, seconds = self.outcomes, self.moves, 0.0
        before = reader = None
        feats: set[Hashable] = set()
        for step in steps:
            move, after, outcome = step.move, step.position, None
            if play.mismatch or after is None or play.pack is None:
                raise refuse(play.mismatch.rstrip("."), "see 'arcgames verify'", file)
            if step.actions == 1 and before:
                reader, seconds = _reader_of(play.pack.levels[before.level]), 0.0
                feats = self.feats[len(moves) - 1] = set()
            elif before and (step.new_game or move is None):
                self.left[len(moves) - 1], reader = (before.state, seconds), None
            if step.seconds is not None:
                if step.seconds - seconds >= LONG_PAUSE:
                    self.pauses[len(moves)] = round(step.seconds - seconds, 3)
                seconds = step.seconds
            if reader and before and move and step.by is PLAYER:
                outcome, made = reader.read(before, move, after)
                feats.update(made)
            outcomes.append(outcome)
            moves.append(move)
            before = after
        assert before
        self.left[len(moves) - 1] = before.state, seconds

    def pauses_in(self, run: LevelRun) -> list[tuple[int, float]]:
        pauses = [(at - run.first - 1, self.pauses[at]) for at in self.pauses.keys() & run.steps[1:]]
        if run.ending is Ending.GAVE_UP:
            waited = round((run.seconds or 0) - (self.left[run.last][1] if run.actions else 0), 3)
            if waited >= LONG_PAUSE:
                pauses.append((run.actions, waited))
        return sorted(pauses)

    def last_attempt(self, run: LevelRun, level: Level) -> Route:
        """The last in which a move was made."""
        backwards = dropwhile(_is_reset, filter(None, reversed(self.moves[run.first + 1 : run.last + 1])))
        attempt = list(takewhile(lambda move: not _is_reset(move), backwards))
        return tuple(move for move in reversed(attempt) if move.action in level.game.actions)


def _is_reset(move: Move) -> bool:
    return move.action is RESET


class _Reader:
    """Tells what a move on one level came to, and its feats."""

    def __init__(self, level: Level) -> None:
        self.game, self.puzzle, self.explainer = level.game, level.puzzle, level.game.explainer
        self.known: dict[Hashable, tuple[MoveOutcome, tuple[Hashable, ...]]] = {}  # by the move's gist

    def read(self, before: Position, move: Move, after: Position) -> tuple[MoveOutcome, tuple[Hashable, ...]]:
        if move.action is RESET or move.action not in self.game.actions:
            return _outcome(reset=move.action is RESET, wasted=move.action is not RESET), ()
        was = before.state
        if after.cleared != before.cleared:
            return self._work_out(was, move, self.game.step(self.puzzle, was, move))
        gist = self.explainer.gist(self.puzzle, was, move)
        if gist is None or after.status is GAME_OVER:
            return self._work_out(was, move, after.state, after.status is GAME_OVER)
        if not (known := self.known.get(gist)):
            if len(self.known) > _MOST_KNOWN:
                self.known.clear()
            known = self.known[gist] = self._work_out(was, move, after.state)
        return known

    def _work_out(
        self, was: State, move: Move, now: State, death: bool = False
    ) -> tuple[MoveOutcome, tuple[Hashable, ...]]:
        explainer, puzzle = self.explainer, self.puzzle
        place, experiment = explainer.whereabouts(puzzle, now, move), explainer.experiment(puzzle, was, move)
        wasted = not now.cleared and explainer.wasted(puzzle, was, move, now)
        feats = tuple(self.game.workshop.feats(puzzle, was, move, now))
        return _outcome(place, False, wasted, death, experiment), feats


_reader_of = lru_cache(32)(_Reader)  # the plays of one pack share its levels


def _sights(play: Play, steps: Iterable[Step], file: File, part: int | None) -> list[Sight]:
    trace = _Trace()
    trace.follow(play, steps, file)
    assert play.pack
    outline, source = outline_of(play.pack), play.pack.source
    written = (file if isinstance(file, Path) else file.archive).stat().st_mtime
    sights = []
    for _, runs in groupby(play.runs, lambda run: run.game):
        for run in dropwhile(_is_idle, runs):
            level = play.pack.levels[run.level]
            sight = Sight(
                run=run,
                header=play.header,
                file=file,
                part=part,
                pack=outline,
                number=1 + (source.index if isinstance(source, Alone) else run.level),
                level_text=level.text,
                shortest=level.shortest,
                date=run.began or play.header.started or written,
                state=trace.left[run.last][0] if run.last in trace.left else level.start,
                outcomes=trace.outcomes[run.first + 1 : run.last + 1],
                pauses=trace.pauses_in(run),
                route=trace.last_attempt(run, level),
                feats=() if run.passed else trace.feats.get(run.first, ()),
            )
            sights.append(sight)
    return sights


def _is_idle(run: LevelRun) -> bool:
    return run.actions == run.inherited and run.ending is not Ending.GAVE_UP
