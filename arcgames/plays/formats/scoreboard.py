"""The best of the plays that one file holds."""

from collections.abc import Sequence
from typing import NamedTuple

from arcgames.engine.level import Level
from arcgames.engine.score import game_score
from arcgames.plays.formats.which_pack import shortest_count

_Clears = tuple[tuple[int, int], ...]  # (level, actions) for each level that a play cleared


class Best(NamedTuple):
    """The best play's score, if it has one, and its actions on each level that it cleared."""

    score: float | None
    level_actions: list[int]


class Scoreboard:
    """The levels that each play cleared. A full reset starts a new play."""

    def __init__(self) -> None:
        self._current: _Clears = ()
        self._plays: set[_Clears] = {self._current}

    def start_play(self) -> None:
        self._current = ()

    def clear(self, level: int, actions: int) -> None:
        self._current = (*self._current, (level, actions))
        self._plays.add(self._current)

    def best(self, levels: Sequence[Level]) -> Best:
        """With no levels to score on, the best play is the one that clears most in the fewest actions."""
        cleared = {index for play in self._plays for index, _ in play}
        baselines = [each.human or (shortest_count(each) if i in cleared else None) for i, each in enumerate(levels)]
        scores = {play: game_score(baselines, dict(play)) if levels else None for play in self._plays}
        all_scored = None not in scores.values()

        def merit(play: _Clears) -> tuple[object, ...]:
            total_actions = sum(actions for _, actions in play)
            return scores[play] if all_scored else 0, len(play), -total_actions, play

        best = max(self._plays, key=merit)
        return Best(scores[best], [actions for _, actions in best])
