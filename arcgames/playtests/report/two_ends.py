"""Reading many plays on two cores: this process starts at the first file, and a second one at the last.

They meet wherever their speeds bring them. If the second process fails, this one just reads all the files.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Thread

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError
from arcgames.playtests.report.stays import PlayFile, StayReader

MANY = 150  # fewer files are read before a second process has paid for its start


@contextmanager
def read_from_the_end(reader: StayReader, files: Sequence[File]) -> Iterator[dict[int, PlayFile]]:
    """Gives a dict that fills with files, by index. A bad file is left out, for the caller to find out why."""
    ready: dict[int, PlayFile] = {}
    process = _start() if len(files) >= MANY and (os.cpu_count() or 1) > 1 else None
    if process is None:
        yield ready
        return
    collector = Thread(target=_collect, args=(process, pickle.dumps((reader, files)), ready), daemon=True)
    collector.start()
    try:
        yield ready
    finally:
        process.kill()
        collector.join()


def _start() -> subprocess.Popen[bytes] | None:
    if getattr(sys, "frozen", False):  # the stand-alone game has no Python to start
        return None
    command = [sys.executable, "-P", "-m", __name__]  # -P, or it would import from the folder that the user is in
    home = os.path.dirname(sys.modules["arcgames"].__path__[0])
    environment = os.environ | {"PYTHONPATH": home, "OPENBLAS_NUM_THREADS": "1"}
    try:
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
    except OSError:
        return None


def _collect(process: subprocess.Popen[bytes], task: bytes, ready: dict[int, PlayFile]) -> None:
    assert process.stdin
    assert process.stdout
    with suppress(OSError, EOFError, pickle.UnpicklingError), process:
        process.stdin.write(task)
        process.stdin.close()
        results = pickle.Unpickler(process.stdout)
        while True:
            index, file = results.load()
            ready[index] = file


def _serve() -> None:
    gc.set_threshold(50_000)
    reader, files = pickle.load(sys.stdin.buffer)
    results = pickle.Pickler(sys.stdout.buffer)  # one for all, so that what the plays share is sent once
    for index in reversed(range(len(files))):
        with suppress(InputError):
            results.dump((index, reader.read(files[index])))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
