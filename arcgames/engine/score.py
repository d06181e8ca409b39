"""The official score."""

from collections.abc import Mapping, Sequence

LEVEL_CAP = 115.0


def level_score(baseline: int, actions: int) -> float:
    return min(LEVEL_CAP, 100 * (baseline / actions) ** 2)


def game_score(baselines: Sequence[int | None], cleared: Mapping[int, int]) -> float | None:
    """The score for the actions spent on each cleared level, by index. None if one of those has no baseline."""
    earned = 0.0
    for index, actions in cleared.items():
        baseline = baselines[index]
        if baseline is None:
            return None
        earned += (index + 1) * level_score(baseline, actions)
    ceiling = 100 * sum(index + 1 for index in cleared)
    return min(earned, ceiling) / sum(range(1, len(baselines) + 1))
