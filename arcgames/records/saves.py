"""A saved play: a heading, the levels as they were, then a line for each thing the player did.

Lines are only ever appended, and only by the process that made the file. So a kill costs at most a torn
last line, and two copies of the program need no lock.
"""

import hashlib
import json
import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from arcgames.engine.actions import CLICK, Move, Status, make_move
from arcgames.engine.errors import InputError, Problem, file_error, refuse
from arcgames.engine.files import replacing
from arcgames.engine.pack import restore_pack
from arcgames.engine.playthrough import Playthrough, Position
from arcgames.engine.score import game_score
from arcgames.games import GAMES
from arcgames.records.folder import DataFolder

SUFFIX = ".play"
FORMAT = 1
MAX_BYTES = 32 * 1024 * 1024
UNDO, REDO = "undo", "redo"
# An "at" line says where the play stands, so that lists and records need not replay it.
_COORDINATE = r"(?:[1-5]?\d|6[0-3])"
_STANDING = r"at \d{1,3} (?:NOT_FINISHED|WIN|GAME_OVER)(?: \d{1,3}:[1-9]\d{0,8})*"
_LINES = re.compile(rf"(?:(?:[0-57]|6 {_COORDINATE} {_COORDINATE}|undo|redo|{_STANDING})\n)*+".encode())


class Damaged(InputError):
    def __init__(self, path: Path, line: int, sound_part: bytes = b"", newer: bool = False) -> None:
        cause = "is from a newer arcgames" if newer else "is damaged"
        super().__init__(Problem(f"this save {cause}", "upgrade" if newer else "use another copy", str(path), line))
        self.cause = cause
        self.sound_part = sound_part


class Summary(NamedTuple):
    path: Path
    size: int
    started: datetime
    practice: bool
    source: str
    title: str
    first_level: int
    fingerprints: list[str]
    level: int
    status: Status
    cleared: dict[int, int]
    score: float | None
    empty: bool


class Save(NamedTuple):
    play: Playthrough
    practice: bool
    summary: Summary


def name_tag(source: str, practice: bool) -> str:
    """Part of a save's file name, by which the play to resume is found without opening the others."""
    return f"-{hashlib.sha256(os.fsencode(source)).hexdigest()[:8]}-{'practice' if practice else 'classic'}-"


def _split(path: Path) -> tuple[Summary, bytes, bytes]:
    with path.open("rb") as file:
        stored = file.read(MAX_BYTES)
    whole = stored.replace(b"\r\n", b"\n")
    try:
        first, snapshot, body = whole.split(b"\n", 2) if whole.count(b"\n") > 1 else (whole, b"", b"")
        heading = json.loads(first)
        if heading["format"] > FORMAT:
            raise Damaged(path, 1, newer=True)
        if heading["check"] != _checksum(heading | {"check": ""}, snapshot) or len(stored) == MAX_BYTES:
            raise Damaged(path, 1)
        body = body[: body.rfind(b"\n") + 1]
        sound = _LINES.match(body)
        if sound and sound.end() < len(body):
            sound_part = whole[: len(first) + len(snapshot) + 2 + sound.end()]
            raise Damaged(path, sound_part.count(b"\n") + 1, sound_part)
        level, status, cleared = heading["first_level"], Status.NOT_FINISHED, {}
        if (last := body.rfind(b"at ")) >= 0:
            _, number, name, *counts = body[last : body.index(b"\n", last)].decode().split()
            level, status = int(number), Status[name]
            cleared = {int(index): int(actions) for index, actions in (pair.split(":") for pair in counts)}
        if max([level, *cleared]) >= len(heading["fingerprints"]):
            raise Damaged(path, 1)
        names = (heading[key] for key in ("practice", "source", "title", "first_level", "fingerprints"))
        standing = level, status, cleared, game_score(heading["baselines"], cleared), not body
        summary = Summary._make((path, len(stored), datetime.fromisoformat(heading["started"]), *names, *standing))
    except Damaged:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Damaged(path, 1) from None
    return summary, snapshot, body


def _checksum(heading: dict[str, object], snapshot: bytes) -> str:
    return hashlib.sha256(json.dumps(heading).encode() + snapshot).hexdigest()[:12]


def read_summary(path: Path) -> Summary:
    """Raises Damaged or OSError."""
    return _split(path)[0]


def read_save(path: Path) -> Save:
    try:
        summary, snapshot, body = _split(path)
    except OSError as error:
        raise file_error(error, "read", path) from None
    try:
        play = Playthrough(restore_pack(json.loads(snapshot), GAMES), summary.first_level)
    except InputError as error:
        raise refuse(f"its levels cannot be read ({error.problems[0].cause})", "upgrade arcgames", path, 2) from None
    for line in body.decode().splitlines():
        if line == UNDO:
            play.undo()
        elif line == REDO:
            play.redo()
        elif line[0].isdigit():
            play.play(make_move(*map(int, line.split())))
    return Save(play, summary.practice, summary)


def _move_line(move: Move) -> str:
    return f"{move.action.value} {move.x} {move.y}" if move.action is CLICK else str(move.action.value)


def _standing_line(at: Position) -> str:
    return " ".join((f"at {at.level} {at.status.name}", *(f"{index}:{actions}" for index, actions in at.cleared)))


class Journal:
    """Keeps one play on disk as it is played. A failure to write never stops play."""

    def __init__(self, folder: DataFolder, play: Playthrough, practice: bool, resumes: Summary | None = None) -> None:
        self.folder, self.play, self.practice = folder, play, practice
        self.started = resumes.started if resumes else datetime.now(UTC)
        self.path = self._new_path()
        self.resumes = resumes
        self.standing = ""
        self.up_to_date = False
        self._write_whole()

    def _new_path(self) -> Path:
        tag = name_tag(self.play.pack.source, self.practice)
        return self.folder.plays / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{tag}{os.urandom(3).hex()}{SUFFIX}"

    def record(self, event: Move | str) -> None:
        """Save a move, UNDO or REDO that the play has just made."""
        lines = [event if isinstance(event, str) else _move_line(event)]
        standing = _standing_line(self.play.position)
        if standing != self.standing:
            lines.append(standing)
        self.standing = standing
        text = "".join(f"{line}\n" for line in lines).encode()
        if self.up_to_date:
            # Opened each time: another copy that resumes this play takes the file away, and we start our own.
            with suppress(OSError), open(os.open(self.path, _APPEND), "ab", buffering=0) as file:
                if file.write(text) == len(text):
                    return
        self._write_whole()

    def _write_whole(self) -> None:
        play, pack = self.play, self.play.pack
        self.standing = _standing_line(play.position)
        snapshot = json.dumps(pack.snapshot(), separators=(",", ":")).encode()
        heading: dict[str, object] = {
            "format": FORMAT,
            "started": self.started.isoformat(),
            "practice": self.practice,
            "source": pack.source,
            "title": pack.title,
            "first_level": play.positions[0].level,
            "fingerprints": pack.fingerprints,
            "baselines": [level.human or level.shortest for level in pack.levels],
            "check": "",
        }
        heading["check"] = _checksum(heading, snapshot)
        lines = [*map(_move_line, [*play.moves, *reversed(play.undone)]), *[UNDO] * len(play.undone)]
        body = "".join(f"{line}\n" for line in [*lines, self.standing]) if lines else ""
        try:
            self.folder.plays.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(b"\n".join((json.dumps(heading).encode(), snapshot, body.encode())))
        except OSError as error:
            self.up_to_date = False
            self.folder.write_failed(error)
            return
        self.up_to_date, self.folder.cannot_save = True, ""
        if self.resumes:
            self._retire(self.resumes)
            self.resumes = None

    def _retire(self, old: Summary) -> None:
        """Remove the file that this one continues, unless another copy has added to it since we read it."""
        with suppress(OSError):
            claimed = old.path.rename(self._new_path())
            if claimed.stat().st_size == old.size:
                claimed.unlink()

    def close(self) -> None:
        if self.practice and not (self.play.moves or self.play.undone):
            with suppress(OSError):
                self.path.unlink()
        elif not self.up_to_date:
            self._write_whole()


_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
