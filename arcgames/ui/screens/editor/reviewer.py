"""The checks, run in the background on the levels that the editor has in view."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arcgames.engine.level import Level
from arcgames.engine.pack import levels_followed
from arcgames.engine.verdict import judge
from arcgames.ui.kit.jobs import Job, Jobs
from arcgames.workbench.checking import reviews
from arcgames.workbench.findings import Context, Review
from arcgames.workbench.project import Project


class Subject(NamedTuple):
    """All that a review depends on."""

    level: Level
    context: Context


class Reviewer:
    """Keeps each level's review until the level, its baseline or a level before it changes."""

    def __init__(self, jobs: Jobs, project: Project) -> None:
        self.jobs, self.project = jobs, project
        self._found: dict[Subject, Review] = {}
        self._wanted: list[Subject] = []
        self._job: Job | None = None

    def subject(self, index: int) -> Subject:
        now = self.project.now
        levels = tuple(now.in_order)
        earlier = (*levels_followed(now.listing.follows, levels[index].game), *levels[:index])
        return Subject(levels[index], Context(earlier, index == 0, now.baseline(index), editing=True))

    def review(self, index: int) -> Review | None:
        """As far as it has got."""
        return self._found.get(self.subject(index))

    def work_on(self, indexes: Iterable[int]) -> None:
        wanted = [self.subject(index) for index in indexes]
        if wanted == self._wanted:
            return
        self.stop()
        present = map(self.subject, range(len(self.project.now.in_order)))
        self._found = {subject: self._found[subject] for subject in present if subject in self._found}
        self._wanted, known = wanted, dict(self._found)
        self._job = self.jobs.stream(self, lambda job: _reviewing(job, wanted, known), self._found.update)

    def stop(self) -> None:
        self._wanted = []
        if self._job:
            self._job.cancel()


def _reviewing(job: Job, wanted: list[Subject], known: dict[Subject, Review]) -> Iterator[dict[Subject, Review]]:
    """Every verdict comes before any of the slower checks."""
    for subject in wanted:
        if subject not in known:
            job.effort.restart()
            verdict = judge(subject.level, job.effort)
            known[subject] = next(reviews(subject.level, job.effort, verdict, subject.context))
            yield {subject: known[subject]}
    for subject in wanted:
        if known[subject].pending:
            job.effort.restart()
            for review in reviews(subject.level, job.effort, known[subject].verdict, subject.context):
                yield {subject: review}
