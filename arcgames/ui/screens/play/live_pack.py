"""Keeping up with a pack's files while it is played."""

from collections.abc import Sequence
from pathlib import Path

from arcgames.engine.actions import Move, Status
from arcgames.engine.errors import InputError, Problem
from arcgames.engine.level import Level
from arcgames.engine.pack import PACK_FILE, Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.games import load_pack
from arcgames.ui.kit.watch import Watch
from arcgames.ui.playing.stage import Stage


class LivePack:
    """Notices a change to the level in play, and offers the player's moves again on the new version."""

    def __init__(self, pack: Pack, watched: bool) -> None:
        self.source = Path(pack.address if watched else "")
        files = [self.source, self.source / PACK_FILE, *(level.path for level in pack.levels if level.path)]
        self.watch = Watch(files if watched else ())
        self.problems: Sequence[Problem] = ()  # why the files no longer load
        self.old_moves: Sequence[Move] = ()  # the attempt that an edit cut short

    def changed(self, now: float, playing: Level) -> bool:
        return self.watch.changed(now, [self.source / PACK_FILE, playing.path or self.source])

    def reload(self) -> Pack | None:
        try:
            pack, self.problems = load_pack(self.source), ()
        except InputError as error:
            self.problems = error.problems
            return None
        return pack

    def keep_attempt(self, old: Playthrough, new: Playthrough) -> None:
        """An edit straight after another still offers the moves from before the first."""
        attempt = old.moves[old.attempt_began() :] or self.old_moves
        self.old_moves = attempt if new.pack.game is old.pack.game else ()

    def replay_old_moves(self, stage: Stage) -> None:
        level = stage.line.position.level
        for move in self.old_moves:
            if stage.line.position.level == level and stage.line.position.status is Status.NOT_FINISHED:
                stage.make(move)
        stage.skip()
