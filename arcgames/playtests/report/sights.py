"""What a report is made of: each run on a level, with what every move of it came to."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, groupby
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from arcgames.engine.actions import RESET, Move
from arcgames.engine.archive import File
from arcgames.engine.canvas import Point
from arcgames.engine.errors import refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import GAME_OVER, Position
from arcgames.engine.source import Alone
from arcgames.engine.state import State
from arcgames.plays.identity import Outline, outline_of
from arcgames.plays.play import Ending, Header, Kind, LevelRun, Maker, Play, Step
from arcgames.plays.reading import Purpose, stream_play

LONG_PAUSE = 30  # seconds with the board in view and no action


class Outcome(NamedTuple):
    """What one of the player's own moves came to."""

    place: Point | None = None  # for the heat map
    reset: bool = False
    wasted: bool = False
    death: bool = False
    experiment: State | None = None  # see Explainer.experiment


_PLAYER = Maker.PLAYER  # looking up an enum's member at every move is slow
_outcome = lru_cache(20_000)(Outcome)  # equal ones are shared, so a move takes a pointer's memory


class Tester(NamedTuple):
    """Whoever made a play."""

    name: str = ""
    kind: Kind = Kind.UNKNOWN
    is_ours: bool = False  # this computer's owner, or its solver


@dataclass(slots=True, eq=False)
class Sight:
    """One run, as a report sees it."""

    run: LevelRun
    header: Header
    file: File
    part: int | None  # which of the play's earlier runs it is, if a skip or an edit cut it short
    pack: Outline
    number: int  # of the level in that pack
    level_text: str  # a report may be on thousands of levels, so each is built again when it is needed
    shortest: int | None
    date: float  # when the run began. For a play with no times, when its file was written
    state: State  # as the level was left
    outcomes: list[Outcome | None]  # for each move; None if the player did not make it
    pauses: list[tuple[int, float]]  # the actions made before each, and its seconds
    tester: Tester = Tester()  # noqa: RUF009
    first: bool = False  # the tester had not seen the level before, in any version

    @property
    def cleared(self) -> bool:
        """By the player's own moves."""
        return self.run.cleared and not self.run.inherited

    @property
    def helped(self) -> bool:
        return bool(self.run.help or self.run.shown or self.run.inherited)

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
    earlier = [sight for number, part in enumerate(play.earlier) for sight in _sights(part, part.steps, file, number)]
    for sight in earlier:
        sight.header = play.header
    if play.header.practice:
        play.note("Played in Practice, so undone actions are not counted.")
    return earlier + standing, play.notes


def _sights(play: Play, steps: Iterable[Step], file: File, part: int | None) -> list[Sight]:
    outcomes: list[Outcome | None] = []  # for each step
    pauses: dict[int, float] = {}  # by the step that ended each
    states: dict[int, State] = {}  # as each game was left, by its last step
    before, seconds = None, 0.0
    for step in steps:
        move, after = step.move, step.position
        if play.mismatch or after is None or play.pack is None:
            raise refuse(play.mismatch.rstrip("."), "see 'arcgames verify'", file)
        if before and step.new_game:
            states[len(outcomes) - 1] = before.state
        if step.seconds is not None:
            if (pause := step.seconds - (seconds if step.actions > 1 else 0)) >= LONG_PAUSE:
                pauses[len(outcomes)] = round(pause, 3)
            seconds = step.seconds
        if move and before and step.by is _PLAYER and not step.new_game:
            outcomes.append(_outcome_of(play.pack.levels[before.level], before, move, after))
        else:
            outcomes.append(None)
        before = after
    assert before and play.pack
    states[len(outcomes) - 1] = before.state

    outline, source, paused_at = outline_of(play.whole_pack), play.pack.source, list(pauses)
    written = (file if isinstance(file, Path) else file.archive).stat().st_mtime
    sights = []
    for _, runs in groupby(play.runs, lambda run: run.game):
        for run in runs if play.skipped else dropwhile(_is_idle, runs):
            level = play.pack.levels[run.level]
            ours = paused_at[bisect_right(paused_at, run.first) : bisect_right(paused_at, run.last)]
            own_pauses = [(number - run.first - 1, pauses[number]) for number in ours]
            waited = round((run.seconds or 0) - (seconds if run.actions else 0), 3)
            if run.ending is Ending.GAVE_UP and waited >= LONG_PAUSE:
                own_pauses.append((run.actions, waited))
            run = structs.replace(run, level=play.place_of(run.level))  # as in the outline
            number = 1 + (source.index if isinstance(source, Alone) else run.level)
            date, state = run.began or play.header.started or written, states.get(run.last, level.start)
            moves = outcomes[run.first + 1 : run.last + 1]
            sights.append(
                Sight(
                    run,
                    play.header,
                    file,
                    part,
                    outline,
                    number,
                    level.text,
                    level.shortest,
                    date,
                    state,
                    moves,
                    own_pauses,
                )
            )
    return sights


def _is_idle(run: LevelRun) -> bool:
    return run.actions == run.inherited and run.ending is not Ending.GAVE_UP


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
    return _outcome(place, False, wasted, after.status is GAME_OVER, experiment)
