"""Choosing the plays to show together, and naming them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from arcgames.engine.errors import Progress, refuse
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.search import Effort
from arcgames.engine.verdict import SHORTEST, judge
from arcgames.playback.timeline import check_number, lanes_of
from arcgames.plays.play import Kind, Play, play_of, tidy_name
from arcgames.plays.reading import read_all
from arcgames.storage.own_packs import named_packs

Showable = str | Path | Play  # a recording, a saved play, or a pack that stands for its solution


def solution_of(pack: Pack, levels: range | None, progress: Progress | None, whole: bool = True) -> Play:
    """Unless it must be `whole`, it stops at a level that has no solution."""
    first = pack.index(levels.start + 1) if levels else 0
    play, proved = Playthrough(pack, first), True
    for index in range(len(pack.levels))[first : levels.stop if levels else None]:
        tell = partial(progress, f"Solving level {index + 1}") if progress else None
        verdict = judge(pack.levels[index], Effort(on_tick=tell))
        if progress:
            progress(f"Solved level {index + 1}")
        if not verdict.moves and (whole or index == first):
            raise refuse(f"level {index + 1} has no solution to show ({verdict})", "see 'arcgames check'", pack.title)
        if not verdict.moves:
            break
        proved = proved and verdict.kind is SHORTEST
        for move in verdict.moves:
            play.play(move)
    return play_of(play, "Shortest" if proved else "Best found", Kind.SOLVER)


def shortest_beside(plays: Sequence[Play], progress: Progress | None, levels: range | None = None) -> Play:
    """From the first level that any of them plays."""
    leader, lanes = lanes_of(plays)
    if leader.pack is None:
        raise refuse(f"{leader.title} is not a game that we can solve", "leave out the shortest solution")
    first = min(level for lane in lanes for level in lane.runs)
    return solution_of(leader.pack, levels or range(first, len(leader.pack.levels)), progress, whole=False)


def line_up(
    sources: Sequence[Showable],
    names: Sequence[str] = (),
    shortest: bool = False,
    levels: range | None = None,
    resets: str | None = None,
    progress: Progress | None = None,
    pack: str | Path | None = None,
) -> list[Play]:
    """`names` go to the plays in order, and an empty one keeps the file's own. Raises InputError."""
    check_number(len(sources) and len(sources) + shortest)
    plays: list[Play] = []
    for source in sources:
        for each in [source] if isinstance(source, Play) else read_all([source], resets, progress, named_packs(pack)):
            plays.append(solution_of(each, levels, progress, whole=False) if isinstance(each, Pack) else each)
    if shortest:
        plays.append(shortest_beside(plays, progress, levels))
    if len(names) > len(plays):
        raise refuse("there are more names than plays", "give a name for each play, in the same order")
    for play, name in zip(plays, names):
        play.name = tidy_name(name) or play.name
    return plays
