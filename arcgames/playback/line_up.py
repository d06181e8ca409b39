"""Choosing what to show or export: the plays, their names, and the part of them."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.errors import Progress, count, refuse, whole
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.search import Effort
from arcgames.engine.verdict import SHORTEST, judge
from arcgames.playback.timeline import check_number, lanes_of
from arcgames.plays.play import Kind, Play, play_of, tidy_name
from arcgames.plays.reading import read_all
from arcgames.storage.own_packs import named_packs

Span = int | str | tuple[int, int | None]  # 3, "2-4", "2-" or (2, 4): counted from 1, both ends included
_TO_THE_END = 10**12
_WRITTEN = re.compile(r"(\d{1,9})(?:\s*([-–])\s*(\d{0,9}))?")
Showable = str | Path | Play  # a recording, a saved play, or a pack that stands for its solution


def _indexes(given: Span | None, noun: str) -> range | None:
    if given is None:
        return None
    remedy = "give a number counted from 1, such as 3, or a range, such as 2-4 or 2-"
    if isinstance(given, str):
        if not (written := _WRITTEN.fullmatch(given.strip())):
            raise refuse(f"{given!r:.40} is not a range of {noun}s", remedy)
        start, dash, end = written.groups()
        given = (int(start), int(end) if end else None) if dash else int(start)
    if not isinstance(given, tuple | list):
        number = whole(given, f"the {noun}")
        return range(number - 1, number)
    if len(given) != 2:
        raise refuse(f"a range of {noun}s is a first and a last", remedy)
    first, last = whole(given[0], f"the {noun}"), _TO_THE_END if given[1] is None else whole(given[1], f"the {noun}")
    if not 1 <= first <= last:
        raise refuse(f"there are no {noun}s from {first} to {given[1] or 'the end'}", remedy)
    return range(first - 1, last)


class Excerpt(NamedTuple):
    """Levels, and actions counted from the start of the first of them. Both are indexes, and None is all."""

    levels: range | None = None
    actions: range | None = None

    def actions_of(self, total: int) -> tuple[int, int]:
        """How many actions have been made where the excerpt starts, and where it ends."""
        if self.actions is None:
            return 0, total
        if not 0 <= self.actions.start < total:
            raise refuse(f"there is no action {self.actions.start + 1:,}", f"there are {count(total, 'action')}")
        return self.actions.start, min(total, self.actions.stop)


def excerpt_of(levels: Span | None = None, actions: Span | None = None) -> Excerpt:
    """Raises InputError."""
    return Excerpt(_indexes(levels, "level"), _indexes(actions, "action"))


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
