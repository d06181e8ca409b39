"""Tables and progress on a terminal."""

import sys
import time
from collections.abc import Iterable, Sequence
from typing import Self

from arcgames.engine.errors import printable


def say(text: object) -> None:
    print(printable(str(text)), flush=True)


def complain(text: object) -> None:
    print(printable(str(text)), file=sys.stderr)


def print_table(heading: Sequence[str], rows: Iterable[Sequence[object]], left: Sequence[str] = ()) -> None:
    """Columns are aligned right, but for those whose headings are in `left`."""
    cells = [list(heading)]
    for row in rows:
        cells.append(["-" if cell is None else str(cell) for cell in row])
    widths = [max(map(len, column)) for column in zip(*cells)]
    for line in cells:
        padded = (cell.ljust(w) if name in left else cell.rjust(w) for cell, w, name in zip(line, widths, heading))
        say("  ".join(padded).rstrip())


class ProgressLine:
    """Call it with a status. It shows on stderr once the job has taken a while, and is wiped at the end."""

    def __init__(self) -> None:
        self.started = time.monotonic()
        self.due = self.started + 1
        self.shown = 0

    def __call__(self, status: str) -> None:
        now = time.monotonic()
        if now < self.due:
            return
        line = printable(f"{status} ({now - self.started:.0f} s; Ctrl+C cancels)")
        if sys.stderr.isatty():
            print(f"\r{line:{self.shown}}", end="", file=sys.stderr, flush=True)
            self.shown, self.due = len(line), now + 0.1
        else:
            print(line, file=sys.stderr, flush=True)
            self.due = now + 5

    def wipe(self) -> None:
        if self.shown:
            print(f"\r{'':{self.shown}}\r", end="", file=sys.stderr, flush=True)
            self.shown = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.wipe()
