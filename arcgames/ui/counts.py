"""The counts shown beside a level, found in the background: the player's record, par and the shortest."""

from functools import partial

from arcgames.engine.level import Level
from arcgames.engine.verdict import Verdict, judge
from arcgames.plays.saves.library import Library
from arcgames.progress.stars import Par, Record, own_records, par_of, stars_of
from arcgames.ui.kit.jobs import Job, Jobs

SECONDS = 5


class Counts:
    """Answers at once with what is known so far."""

    def __init__(self, library: Library, jobs: Jobs) -> None:
        self.library, self.jobs = library, jobs
        self._records: dict[str, Record] = {}
        self._shortest: dict[str, int | None] = {}
        self._asked: dict[str, Job] = {}

    def refresh(self) -> None:
        self.jobs.start(self, lambda _: own_records(self.library), self._merge)

    def _merge(self, records: dict[str, Record]) -> None:
        for fingerprint, record in records.items():
            self._records[fingerprint] = record.joined(self._records.get(fingerprint, record))

    def record(self, level: Level) -> Record | None:
        return self._records.get(level.fingerprint)

    def best(self, level: Level) -> int | None:
        record = self.record(level)
        return record.best if record else None

    def cleared(self, level: Level, record: Record) -> None:
        self._merge({level.fingerprint: record})

    def par(self, level: Level) -> Par | None:
        return par_of(level, None if level.human else self.shortest(level), level.human)

    def stars(self, level: Level) -> int:
        return self.stars_for(level, self.record(level))

    def stars_for(self, level: Level, record: Record | None) -> int:
        return 0 if record is None else stars_of(record, level, self.shortest(level))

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
