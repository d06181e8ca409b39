"""Solving the levels of a pack."""

from collections.abc import Iterator
from pathlib import Path

from arcgames.engine.document import Data
from arcgames.engine.errors import Progress
from arcgames.engine.pack import Pack
from arcgames.engine.search import Effort
from arcgames.engine.verdict import SHORTEST, Verdict, judge
from arcgames.games import load_pack


def searching(name: str, seconds: float, progress: Progress | None) -> Effort:
    """An effort that tells how it is getting on."""
    effort = Effort(seconds)
    if progress:

        def tell() -> None:
            best = f", best {len(effort.best)}" if effort.best else ""
            progress(f"{name}: searching{best}")

        effort.on_tick = tell
    return effort


def verdicts(
    pack: Pack, level: int | None, seconds: float, progress: Progress | None = None
) -> Iterator[tuple[int, Verdict]]:
    indexes = range(len(pack.levels)) if level is None else [pack.index(level)]
    for index in indexes:
        yield index, judge(pack.levels[index], searching(f"level {index + 1}", seconds, progress))


def as_data(index: int, verdict: Verdict) -> Data:
    actions = [{"action": move.action.name, **move.where()} for move in verdict.moves]
    data = {"level": index + 1, "shortest": verdict.kind is SHORTEST, "actions": actions, "verdict": verdict.kind.value}
    return data | ({"reason": verdict.reason} if verdict.reason else {})


def solve(source: str | Path, level: int | None = None, seconds: float = 60) -> list[Data]:
    """The fewest actions for one level or each level, with `seconds` of search for each."""
    return [as_data(index, verdict) for index, verdict in verdicts(load_pack(source), level, seconds)]
