"""Moving a play onto its pack as that is after an edit."""

from dataclasses import replace

from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN, Playthrough
from arcgames.plays.identity import identified, key_of, same_levels
from arcgames.plays.play import Ending, Play
from arcgames.plays.saves.events import Repacked
from arcgames.plays.saves.log import Log


def carry_over(log: Log, pack: Pack) -> bool:
    """False if the pack is now of another game, or has only levels that were skipped."""
    line, pack = log.history.line, _without_skipped(identified(pack), log.play)
    if not pack.levels or pack.game is not line.pack.game:
        return False
    cut_short = (part.runs[0] for part in log.play.earlier)
    restarted = any(run.level == line.position.level and run.ending is Ending.UNFINISHED for run in cut_short)
    event = _carried_over(line, pack, restarted or log.history.began_with_help)
    if _as_logged(line.pack) != _as_logged(event.pack):
        log.add(event)
    line.pack = log.play.pack = event.pack  # the same levels, but these know their files
    return True


def _without_skipped(pack: Pack, play: Play) -> Pack:
    if not play.skipped:
        return pack
    now_at = same_levels(list(map(key_of, play.whole_pack.levels)), list(map(key_of, pack.levels)))
    skipped = {now_at.get(place) for place, _ in play.skipped}
    return replace(pack, levels=tuple(level for index, level in enumerate(pack.levels) if index not in skipped))


def _as_logged(pack: Pack) -> object:
    return pack.source, pack.snapshot(), list(map(key_of, pack.levels))


def _carried_over(line: Playthrough, pack: Pack, stays_here: bool) -> Repacked:
    """The levels behind the player stay as they were played. Every other level of the pack follows, once.

    A level that has been begun stays first, even once an edit has restarted it. Unedited, it keeps its moves.
    """
    played, at, first_level = line.pack.levels, line.position, line.positions[0].level
    now_at = same_levels(list(map(key_of, played)), list(map(key_of, pack.levels)))
    behind = [_as_played(played[index], now_at.get(index), pack) for index in range(at.level)]
    spoken_for = {now_at.get(index) for index in range(at.level)}
    ahead = [index for index in range(len(pack.levels)) if index not in spoken_for]

    present = now_at.get(at.level)
    if present is not None and (at.actions or stays_here):
        ahead.remove(present)
        ahead.insert(0, present)
    unchanged = present is not None and pack.levels[present].fingerprint == line.level.fingerprint
    if present is None and at.status is WIN:
        behind.append(line.level)  # it has left the pack, but it was cleared
        unchanged = True
    moves_kept = len(line.moves) if unchanged else line.level_began()
    if not ahead and not moves_kept:  # it began after all that is left
        return Repacked(pack, len(pack.levels) - 1, 0)
    levels = (*behind, *(pack.levels[index] for index in ahead))
    return Repacked(replace(pack, levels=levels), first_level, moves_kept)


def _as_played(level: Level, successor: int | None, pack: Pack) -> Level:
    """With today's title and baseline, if those are all that changed."""
    if successor is None:
        return level
    now = pack.levels[successor]
    return now if now.fingerprint == level.fingerprint else replace(level, path=now.path)
