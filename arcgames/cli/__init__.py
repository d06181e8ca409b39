"""The command line. A command's module is imported only when it runs."""

import errno
import gc
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from arcgames.cli.arguments import parse


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        try:
            return _run(parse(arguments))
        finally:
            if sys.stdout:  # there is none without a console
                sys.stdout.flush()  # here, or a closed pipe would be met only as Python exits
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (sys.stdout, sys.stderr):
            os.dup2(nowhere, stream.fileno())
        return 1


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or as_windows_says_it


def _run(options: Namespace) -> int:
    # Nothing here multiplies matrices, and BLAS's idle threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # plays, indexes and searches make very many tuples, none of them in a cycle
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    from arcgames.cli.terminal import complain
    from arcgames.cli.wildcards import expand_paths
    from arcgames.engine.errors import InputError

    if options.module != "window":  # the window hears of signals itself, and closes in good order
        _exit_on_signals()
    try:
        expand_paths(options)
        _find_own_packs(options)
        module = import_module(f"arcgames.cli.{options.module}")
        outcome = getattr(module, options.command)(options)
        if options.module == "window":
            outcome.run()
            return 0
        return int(outcome)
    except InputError as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        print("\nCancelled.", file=sys.stderr)
        return 130
    except Exception as error:
        if options.module != "window" or "arcgames.ui.app" not in sys.modules:
            raise
        from arcgames.ui.crash_recovery import last_words

        complain(last_words(error))
        return 1


def _find_own_packs(options: Namespace) -> None:
    """Wherever a command takes a pack, one that was made with Create may be given by its name."""
    for key in ("pack", "packs", "source", "sources"):
        if given := getattr(options, key, None):
            from arcgames.storage.own_packs import meant_by

            setattr(options, key, meant_by(given) if isinstance(given, str) else list(map(meant_by, given)))


def _exit_on_signals() -> None:
    """Exiting by an exception lets a half-written file be removed."""
    for name in ("SIGTERM", "SIGHUP"):
        stop = getattr(signal, name, None)  # Windows has no SIGHUP
        if stop and signal.getsignal(stop) != signal.SIG_IGN:  # nohup asks us to carry on
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
