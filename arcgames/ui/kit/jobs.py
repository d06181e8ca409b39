"""Slow work, done off the window's thread."""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from functools import partial
from threading import Lock, Thread
from typing import TypeVar

from arcgames.engine.search import Effort, Exhausted

SEARCH_SECONDS = 30
Found = TypeVar("Found")


class Job:
    """One piece of work, which can be cancelled and tells how far it has got."""

    def __init__(self, owner: object, seconds: float) -> None:
        self.owner = owner
        self.effort = Effort(seconds)
        self.status = ""

    def cancel(self) -> None:
        self.effort.cancelled = True

    def progress(self, status: str) -> None:
        self.status = status
        if self.effort.cancelled:
            raise Exhausted


Task = Callable[[Job], Found]


class Jobs:
    """Starts jobs, and delivers their results on the window's thread."""

    def __init__(self) -> None:
        self.finished: deque[Callable[[], None]] = deque()
        self.threads: dict[Job, Thread] = {}
        self.solving = Lock()  # solvers keep tables that two threads must not build at once
        # The window's thread gives up the interpreter at each call into SDL, and waits this long to get it back.
        sys.setswitchinterval(0.0002)

    def start(
        self,
        owner: object,
        work: Task[Found],
        done: Callable[[Found], object],
        solves: bool = False,
        seconds: float = SEARCH_SECONDS,
    ) -> Job:
        """`done` gets the result on the window's thread, unless the job has been cancelled by then.

        If the work raises an error, `deliver` raises it in place of that.
        """
        job = Job(owner, seconds)

        def run() -> None:
            outcome: Callable[[], object]
            try:
                with self.solving if solves else nullcontext():
                    job.effort.restart()
                    job.progress("")
                    outcome = partial(done, work(job))
            except Exception as error:
                outcome = partial(_raise, error)
            self.finished.append(partial(self._finish, job, outcome))

        self.threads[job] = Thread(target=run, daemon=True)
        self.threads[job].start()
        return job

    def stream(self, owner: object, work: Task[Iterable[Found]], each: Callable[[Found], object]) -> Job:
        """A solver's work that has things to tell along the way. `each` gets them on the window's thread."""

        def tell(job: Job, found: Found) -> None:
            if not job.effort.cancelled:
                each(found)

        def run(job: Job) -> None:
            for found in work(job):
                job.progress("")
                self.finished.append(partial(tell, job, found))

        return self.start(owner, run, lambda _: None, solves=True)

    def _finish(self, job: Job, outcome: Callable[[], object]) -> None:
        del self.threads[job]
        if not job.effort.cancelled:
            outcome()

    def deliver(self) -> None:
        while self.finished:
            self.finished.popleft()()

    def cancel(self, owner: object) -> None:
        for job in self.threads:
            if job.owner is owner:
                job.cancel()

    def wait(self) -> None:
        for thread in list(self.threads.values()):
            thread.join()


def _raise(error: Exception) -> None:
    raise error
