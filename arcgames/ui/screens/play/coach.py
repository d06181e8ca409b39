"""Hints in Practice, thought out in the background."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arcgames.engine.actions import Move, Status
from arcgames.engine.errors import count
from arcgames.engine.explainer import Mark
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.state import State
from arcgames.engine.verdict import IMPOSSIBLE, Verdict, judge
from arcgames.ui.kit.jobs import Job, Jobs

PATIENCE = 0.12


class Advice(NamedTuple):
    """What the solver makes of a position."""

    moves: tuple[Move, ...] = ()
    trouble: str = ""
    back: int = 0  # how many undos lead to the last position that can be cleared


class Counsel(NamedTuple):
    """What to tell the player now."""

    text: str = ""
    marks: Sequence[Mark] = ()
    undos: int = 0  # on offer, to get back to where the level could be cleared


def advise(level: Level, attempt: Sequence[State], effort: Effort) -> Advice:
    """Advice for the last of an attempt's states."""

    def verdict(state: State) -> Verdict:
        effort.best = None
        return judge(level, effort, state) if state.left > 0 else Verdict(IMPOSSIBLE, reason="the budget is spent")

    now = verdict(attempt[-1])
    if now.moves:
        return Advice(now.moves)
    if now.kind != IMPOSSIBLE:
        return Advice(trouble="No solution turned up in time.")
    # Once a level cannot be cleared, no move mends that; so the turning point is found by halving.
    good, bad = -1, len(attempt) - 1
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if verdict(attempt[middle]).moves else (good, middle)
    if good < 0:
        return Advice(trouble=f"This level cannot be cleared: {now.reason}.")
    return Advice(trouble=f"It can no longer be cleared: {now.reason}.", back=len(attempt) - 1 - good)


def _hurry(effort: Effort, left: int) -> None:
    """The player is waiting: a way that works, soon, is worth more than the proof that it is shortest."""
    deadline = time.monotonic() + PATIENCE

    def stop_if_good_enough() -> None:
        if effort.best and len(effort.best) <= left and time.monotonic() > deadline:
            raise Exhausted

    effort.on_tick = stop_if_good_enough


class Coach:
    """Remembers the way out of each position that it has solved."""

    def __init__(self, jobs: Jobs, owner: object) -> None:
        self.jobs, self.owner = jobs, owner
        self.level: Level | None = None  # the level on which help has been asked for
        self.known: dict[State, Advice] = {}
        self.job: Job | None = None
        self.asked = 0  # hints asked for at this position
        self.then: Callable[[Sequence[Move]], object] | None = None

    def hint(self, play: Playthrough) -> None:
        first = play.level is not self.level
        self.asked += 1
        self._think(play)
        if self.job and not first:
            _hurry(self.job.effort, play.position.state.left)

    def solve(self, play: Playthrough, then: Callable[[Sequence[Move]], object]) -> None:
        self.then = then
        self.asked = max(1, self.asked)
        self._think(play)

    def moved(self, play: Playthrough) -> None:
        """Once help has been asked for on a level, the next hint is got ready before it is wanted."""
        self.asked, self.then = 0, None
        if self.job:
            self.job.cancel()
            self.job = None
        if play.level is self.level and play.position.status is Status.NOT_FINISHED:
            self._think(play)

    def _think(self, play: Playthrough) -> None:
        level, state = play.level, play.position.state
        if level is not self.level:
            self.level, self.known = level, {}
        advice = self.known.get(state)
        if advice and advice.moves:
            self._learn(level, state, advice)
        elif not self.job:
            attempt = [position.state for position in play.positions[play.attempt_began() :]]
            self.known.pop(state, None)  # the way back depends on the way here
            done = partial(self._learn, level, state)
            self.job = self.jobs.start(self.owner, lambda job: advise(level, attempt, job.effort), done, solves=True)

    def _learn(self, level: Level, state: State, advice: Advice) -> None:
        self.known[state] = advice
        for made, move in enumerate(advice.moves[:-1], 1):
            state = level.game.step(level.puzzle, state, move)
            self.known[state] = Advice(advice.moves[made:])
        if self.then and advice.moves:
            then, self.then, self.asked = self.then, None, 0
            then(advice.moves)

    def says(self, play: Playthrough) -> Counsel:
        if not self.asked:
            return Counsel()
        level, state = play.level, play.position.state
        advice = self.known.get(state)
        if advice is None:
            return Counsel("Thinking…")
        if not advice.moves:
            return Counsel(advice.trouble, undos=advice.back)
        hints = level.game.explainer.hints(level.puzzle, state, advice.moves)
        text, marks = hints[min(self.asked, len(hints)) - 1]
        more = "Ask again for more." if self.asked < len(hints) else f"{count(len(advice.moves), 'action')} to go."
        return Counsel(f"{text} {more}", marks)
