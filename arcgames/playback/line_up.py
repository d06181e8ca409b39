"""Choosing the plays to show together, and naming them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.errors import printable, refuse
from arcgames.engine.pack import Pack, names_pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.search import Effort
from arcgames.engine.verdict import SHORTEST, judge
from arcgames.games import load_pack
from arcgames.playback.lanes import LONGEST_NAME, Lane
from arcgames.playback.timeline import check_lanes, check_number
from arcgames.plays.formats.known_packs import named_packs
from arcgames.plays.formats.recording import Progress
from arcgames.plays.formats.replay import Replay, open_replay, replay_of
from arcgames.plays.formats.testimony import Testimony
from arcgames.plays.saves.checksums import SUFFIX

Source = str | Path | Replay  # a recording, a saved play, or a pack that stands for its solution


def solution_of(pack: Pack, levels: range | None, progress: Progress | None, whole: bool = True) -> Lane:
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
    replay = replay_of(play)
    replay.origin = replay.origin._replace(testimony=Testimony(solver=True))
    return Lane("Shortest" if proved else "Best found", replay)


def shortest_beside(lanes: Sequence[Lane], progress: Progress | None, levels: range | None = None) -> Lane:
    """From the first level that any of them plays."""
    pack = lanes[0].replay.pack
    if pack is None:
        raise refuse(f"{lanes[0].replay.title} is not a game that we can solve", "leave out the shortest solution")
    first = min(level for lane in lanes for level in lane.stays)
    return solution_of(pack, levels or range(first, len(pack.levels)), progress, whole=False)


def lane_of(replay: Replay, file: File | None = None) -> Lane:
    """Named by who played, or else by its file. A save's file name means nothing to anyone."""
    stem = "" if file is None or file.suffix.lower() == SUFFIX else file.name.removesuffix(".gz").rpartition(".")[0]
    return Lane(tidy_name(replay.name) or tidy_name(stem) or "Player", replay)


def tidy_name(name: str) -> str:
    return " ".join(printable(name).split())[:LONGEST_NAME]


def told_apart(lanes: Iterable[Lane]) -> list[Lane]:
    """Namesakes get a number."""
    named: dict[str, Lane] = {}
    for lane in lanes:
        names = (lane.name if number == 1 else f"{lane.name} {number}" for number in count(1))
        lane.name = next(name for name in names if name not in named)
        named[lane.name] = lane
    return list(named.values())


def open_lanes(
    sources: Sequence[Source],
    names: Sequence[str] = (),
    shortest: bool = False,
    levels: range | None = None,
    resets: str | None = None,
    progress: Progress | None = None,
    pack: str | Path | None = None,
) -> list[Lane]:
    """`names` go to the sources in order, and an empty one keeps the file's own. Raises InputError."""
    check_number(len(sources) and len(sources) + shortest)
    if len(names) > len(sources) + shortest:
        raise refuse("there are more names than plays", "give a name for each play, in the same order")
    lanes = []
    for source in sources:
        if isinstance(source, Replay):
            lanes.append(lane_of(source))
        elif names_pack(source):
            lanes.append(solution_of(load_pack(source), levels, progress, whole=False))
        else:
            lanes.append(lane_of(open_replay(Path(source), resets, progress, named_packs(pack)), Path(source)))
    check_lanes(lanes)
    if shortest:
        lanes.append(shortest_beside(lanes, progress, levels))
    for lane, name in zip(lanes, names):
        lane.name = tidy_name(name) or lane.name
    return told_apart(lanes)
