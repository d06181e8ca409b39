"""The command line. A command's module is imported only when it runs."""

import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from importlib import import_module

from arcgames.cli.arguments import parse


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(parse(arguments))
        finally:
            if sys.stdout:  # there is none without a console
                sys.stdout.flush()  # here, or a closed pipe would be met only as Python exits
    except BrokenPipeError:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (sys.stdout, sys.stderr):
            os.dup2(nowhere, stream.fileno())
        return 1


def _run(options: Namespace) -> int:
    # Nothing here multiplies matrices, and BLAS's idle threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    from arcgames.cli.terminal import complain
    from arcgames.engine.errors import InputError

    if options.module != "window":  # the window hears of signals itself, and closes in good order
        _exit_on_signals()
    try:
        _find_own_packs(options)
        module = import_module(f"arcgames.cli.{options.module}")
        command: Callable[[Namespace], int] = getattr(module, options.command)
        return command(options)
    except InputError as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        print("\nCancelled.", file=sys.stderr)
        return 130


def _find_own_packs(options: Namespace) -> None:
    """Wherever a command takes a pack, one that was made with Create may be given by its name."""
    for key in ("pack", "packs", "source", "sources"):
        if given := getattr(options, key, None):
            from arcgames.records.own_packs import meant_by

            setattr(options, key, meant_by(given) if isinstance(given, str) else list(map(meant_by, given)))


def _exit_on_signals() -> None:
    """Exiting by an exception lets a half-written file be removed."""
    for name in ("SIGTERM", "SIGHUP"):
        stop = getattr(signal, name, None)  # Windows has no SIGHUP
        if stop and signal.getsignal(stop) != signal.SIG_IGN:  # nohup asks us to carry on
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
