"""The counts shown beside a level, found in the background: the player's best, and the shortest."""

from functools import partial

from arcgames.engine.level import Level
from arcgames.engine.verdict import Verdict, judge
from arcgames.records.plays.library import Library
from arcgames.ui.kit.jobs import Job, Jobs

SECONDS = 5


class Counts:
    """Answers at once with what is known so far."""

    def __init__(self, library: Library, jobs: Jobs) -> None:
        self.library, self.jobs = library, jobs
        self._bests: dict[str, int] = {}
        self._shortest: dict[str, int | None] = {}
        self._asked: dict[str, Job] = {}

    def refresh(self) -> None:
        self.jobs.start(self, lambda _: self.library.bests(), self._merge)

    def _merge(self, bests: dict[str, int]) -> None:
        for fingerprint, actions in bests.items():
            self._bests[fingerprint] = min(actions, self._bests.get(fingerprint, actions))

    def best(self, level: Level) -> int | None:
        return self._bests.get(level.fingerprint)

    def cleared(self, level: Level, actions: int) -> None:
        self._merge({level.fingerprint: actions})

    def shortest(self, level: Level) -> int | None:
        """None until it is proved."""
        key = level.fingerprint
        if level.shortest or key in self._shortest:
            return level.shortest or self._shortest[key]
        if key not in self._asked:
            found = partial(self._found, key)
            self._asked[key] = self.jobs.start(self, lambda job: judge(level, job.effort), found, True, SECONDS)
        return None

    def stop_searching(self) -> None:
        """The screen has changed, and the new one's hints must not wait for the old one's counts."""
        while self._asked:
            self._asked.popitem()[1].cancel()

    def _found(self, key: str, verdict: Verdict) -> None:
        self._shortest[key] = verdict.needs
        self._asked.pop(key, None)
