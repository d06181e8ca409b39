"""The counts shown beside a level, found in the background: the player's record, and what its stars ask for."""

from collections.abc import Sequence
from functools import partial

from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.verdict import fewest_shown, judge
from arcgames.plays.saves.library import Library
from arcgames.progress.stars import Goals, Record, own_records, stored_goals
from arcgames.ui.kit.jobs import Job, Jobs

SECONDS = 10
Key = tuple[str, ...]  # the fingerprints of a level and of those before it
Searched = tuple[int | None, int | None]  # the shortest, and the fewest with what has been shown


class Counts:
    """Answers at once with what is known so far."""

    def __init__(self, library: Library, jobs: Jobs) -> None:
        self.library, self.jobs = library, jobs
        self._records: dict[str, Record] = {}
        self._found: dict[Key, Searched] = {}
        self._asked: dict[Key, Job] = {}

    def refresh(self) -> None:
        self.jobs.start(self, lambda _: own_records(self.library), self._merge)

    def _merge(self, records: dict[str, Record]) -> None:
        for fingerprint, record in records.items():
            self._records[fingerprint] = record.joined(self._records.get(fingerprint, record))

    def record(self, level: Level) -> Record | None:
        return self._records.get(level.fingerprint)

    def cleared(self, level: Level, record: Record) -> None:
        self._merge({level.fingerprint: record})

    def stars(self, pack: Pack, index: int) -> int:
        record = self.record(pack.levels[index])
        return 0 if record is None else self.goals(pack, index).stars(record)

    def all_stars(self, pack: Pack) -> int:
        return sum(self.stars(pack, index) for index in range(len(pack.levels)))

    def first_uncleared(self, pack: Pack) -> int | None:
        return next((index for index, level in enumerate(pack.levels) if not self.record(level)), None)

    def goals(self, pack: Pack, index: int) -> Goals:
        level = pack.levels[index]
        if level.taught:
            return stored_goals(level)
        so_far = pack.levels[: index + 1]
        key = tuple(each.fingerprint for each in (*level.earlier, *so_far))
        if key in self._found:
            return Goals(level, *self._found[key])
        if key not in self._asked:
            self._asked[key] = self.jobs.start(self, partial(_search, so_far), partial(self._take, key), True, SECONDS)
        return stored_goals(level)

    def stop_searching(self) -> None:
        """The screen has changed, and the new one's hints must not wait for the old one's counts."""
        while self._asked:
            self._asked.popitem()[1].cancel()

    def _take(self, key: Key, found: Searched) -> None:
        self._found[key] = found
        self._asked.pop(key, None)


def _search(levels: Sequence[Level], job: Job) -> Searched:
    """If what has been shown is not enough to clear the level, the third star asks for the shortest."""
    shortest = levels[-1].shortest or judge(levels[-1], job.effort).needs
    return shortest, shortest and (fewest_shown(levels, job.effort) or shortest)
