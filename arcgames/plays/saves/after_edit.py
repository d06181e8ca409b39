"""Moving a play onto its pack as that is after an edit."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN, Playthrough
from arcgames.plays.saves.events import Repacked


def carried_over(line: Playthrough, pack: Pack, practice: bool) -> Repacked:
    """The levels behind the player stay as they were played. Every other level of the pack follows, once.

    A level that has been begun, or picked in Practice, stays first. It keeps its moves unless its content changed.
    """
    played, at, first_level = line.pack.levels, line.position, line.positions[0].level
    now_at = successors(played, pack.levels)
    behind = [_as_played(played[index], now_at.get(index), pack) for index in range(at.level)]
    spoken_for = {now_at.get(index) for index in range(at.level)}
    ahead = [index for index in range(len(pack.levels)) if index not in spoken_for]

    present = now_at.get(at.level)
    if present is not None and (at.actions or practice):
        ahead.remove(present)
        ahead.insert(0, present)
    unchanged = present is not None and pack.levels[present].fingerprint == line.level.fingerprint
    if present is None and at.status is WIN:
        behind.append(line.level)  # it has left the pack, but it was cleared
        unchanged = True
    moves_kept = len(line.moves) if unchanged else line.level_began()
    if not ahead and not moves_kept:  # Practice had skipped all that is left
        return Repacked(pack, len(pack.levels) - 1, 0)
    levels = (*behind, *(pack.levels[index] for index in ahead))
    return Repacked(replace(pack, levels=levels), first_level, moves_kept)


def _as_played(level: Level, successor: int | None, pack: Pack) -> Level:
    """With today's title and baseline, if those are all that changed."""
    if successor is None:
        return level
    now = pack.levels[successor]
    return now if now.fingerprint == level.fingerprint else replace(level, path=now.path)


def _file(level: Level) -> str | None:
    return level.path.name if level.path else None


def successors(old: Sequence[Level], new: Sequence[Level]) -> dict[int, int]:
    """For each old level that is still in the pack, edited or not, its index there."""
    tests: tuple[Callable[[int, int], bool], ...] = (
        lambda i, j: old[i].fingerprint == new[j].fingerprint and _file(old[i]) == _file(new[j]),
        lambda i, j: old[i].fingerprint == new[j].fingerprint,
        lambda i, j: _file(old[i]) is not None and _file(old[i]) == _file(new[j]),
        lambda i, j: _file(old[i]) is None and i == j,  # format 1 kept no file names
    )
    pairs: dict[int, int] = {}
    unclaimed = list(range(len(new)))
    for same in tests:
        for i in range(len(old)):
            found = None if i in pairs else next((j for j in unclaimed if same(i, j)), None)
            if found is not None:
                pairs[i] = found
                unclaimed.remove(found)
    return pairs


def differs(line: Playthrough, event: Repacked) -> bool:
    """Whether there is anything to log."""

    def stored(pack: Pack) -> object:
        return pack.source, pack.snapshot(), list(map(_file, pack.levels))

    return stored(line.pack) != stored(event.pack)
