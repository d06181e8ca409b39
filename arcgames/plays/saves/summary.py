"""What lists and records need to know of a play. It is read without replaying the moves."""

from pathlib import Path
from typing import NamedTuple

from arcgames.engine.actions import Status
from arcgames.engine.pack import Pack
from arcgames.engine.score import game_score
from arcgames.engine.source import Source
from arcgames.plays.saves.events import Help
from arcgames.plays.saves.history import Heading, Play


class Clear(NamedTuple):
    """One cleared level of a play."""

    level: int  # an index
    actions: int
    help: frozenset[Help] = frozenset()
    shown: bool = False  # "Show me" made some of the moves, so it is nobody's clear


class Standing(NamedTuple):
    """Where a play stands."""

    level: int
    status: Status = Status.NOT_FINISHED
    clears: tuple[Clear, ...] = ()
    has_moves: bool = False
    restarts: int = 0
    gave_up: bool = False

    @property
    def shown(self) -> bool:
        return any(clear.shown for clear in self.clears)


def standing_of(play: Play) -> Standing:
    line, at = play.line, play.line.position
    clears = tuple(
        Clear(index, actions, play.visit(index).help, play.was_shown(index)) for index, actions in at.cleared
    )
    return Standing(at.level, at.status, clears, bool(line.moves or line.undone), play.restarts, play.gave_up)


class Summary(NamedTuple):
    """One saved play."""

    path: Path
    heading: Heading
    source: Source
    title: str
    fingerprints: list[str]
    baselines: list[int | None]
    standing: Standing
    won_at: float | None = None  # Unix seconds. Format 1 did not keep it
    human_baselines: bool = False  # only they make the official score mean something

    @property
    def practice(self) -> bool:
        return self.heading.practice

    @property
    def won(self) -> bool:
        return self.standing.status is Status.WIN

    @property
    def score(self) -> float | None:
        if self.standing.shown:
            return None
        return game_score(self.baselines, {clear.level: clear.actions for clear in self.standing.clears})

    def level_in(self, pack: Pack) -> int:
        """The index, in the pack as it is now, of the level that the play is on."""
        index = self.standing.level
        present, now = self.fingerprints[index], pack.fingerprints
        if present in now and now[index : index + 1] != [present]:
            return now.index(present)
        return min(index, len(now) - 1)
