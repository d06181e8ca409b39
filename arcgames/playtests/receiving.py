"""Taking in the plays that a user opens. Those of testers are kept, so that they count in their packs' reports."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError, Problem, file_error
from arcgames.plays.saves.checksums import SUFFIX, read_file
from arcgames.plays.saves.summary import Summary
from arcgames.playtests.testers import Playtests


class Received(NamedTuple):
    """What came of opening some files."""

    files: list[File]
    kept: list[Summary]
    problems: list[Problem]  # of saved plays that could not be read or kept


def receive_all(files: Iterable[File], playtests: Playtests, progress: Callable[[str], object]) -> Received:
    received = Received([], [], [])
    for file in files:
        received.files.append(file)
        progress(f"File {len(received.files):,}")
        if file.suffix.lower() != SUFFIX:
            continue
        try:
            stored, name = read_file(file), Path(str(file))
            if kept := playtests.receive(stored, name):
                received.kept.append(kept)
        except OSError as error:
            received.problems.extend(file_error(error, "read", file).problems)
        except InputError as error:
            received.problems.extend(error.problems)
    return received
