"""Keeps system libraries from complaining to the terminal about devices that are not there."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def hushed() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # a windowed program may have no stderr
            terminal = os.dup(2)
            undo.callback(os.close, terminal)
            undo.callback(os.dup2, terminal, 2)
            os.dup2(nowhere.fileno(), 2)
        yield
