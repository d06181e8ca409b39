"""Slow work, done off the window's thread."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from threading import Lock, Thread
from typing import Any

from arcgames.engine.errors import InputError
from arcgames.engine.search import Effort, Exhausted

SEARCH_SECONDS = 30


class Job:
    def __init__(self, owner: object, seconds: float) -> None:
        self.owner = owner
        self.effort = Effort(seconds)
        self.status = ""
        self.running = True

    def cancel(self) -> None:
        self.effort.cancelled = True

    def progress(self, status: str) -> None:
        self.status = status
        if self.effort.cancelled:
            raise Exhausted


class Jobs:
    def __init__(self, on_error: Callable[[InputError], None]) -> None:
        self.on_error = on_error
        self.finished: deque[Callable[[], None]] = deque()
        self.threads: dict[Job, Thread] = {}
        self.solving = Lock()  # solvers keep tables that two threads must not build at once
        # The window's thread gives up the interpreter at each call into SDL, and waits this long to get it back.
        sys.setswitchinterval(0.0002)

    def start(
        self,
        owner: object,
        work: Callable[[Job], Any],
        done: Callable[[Any], object],
        solves: bool = False,
        seconds: float = SEARCH_SECONDS,
    ) -> Job:
        """`done` gets the result on the window's thread, unless the job has been cancelled by then."""
        job = Job(owner, seconds)

        def run() -> None:
            result = error = None
            try:
                with self.solving if solves else nullcontext():
                    job.effort.restart()
                    job.progress("")
                    result = work(job)
            except Exception as raised:
                error = raised
            self.finished.append(lambda: finish(result, error))

        def finish(result: Any, error: Exception | None) -> None:
            job.running = False
            del self.threads[job]
            if job.effort.cancelled:
                return
            if isinstance(error, InputError):
                self.on_error(error)
            elif error:
                raise error
            else:
                done(result)

        self.threads[job] = Thread(target=run, daemon=True)
        self.threads[job].start()
        return job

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
