"""Opening a save of any released format.

Format 1 is converted here. It had a heading, the levels, and then moves with no times or checksums.
"""

import hashlib
import json
import re
import uuid
from datetime import datetime
from pathlib import PurePosixPath, PureWindowsPath

from arcgames.engine.actions import make_move
from arcgames.engine.archive import File
from arcgames.engine.pack import restore_pack
from arcgames.engine.playthrough import Position
from arcgames.engine.source import Source, read_source
from arcgames.games import GAMES
from arcgames.plays.identity import with_source
from arcgames.plays.play import Header, Kind
from arcgames.plays.saves.checksums import Damaged, format_of_save, unseal
from arcgames.plays.saves.history import Did, Moved, Watcher
from arcgames.plays.saves.log import Log, LogReader

_COORDINATE = r"(?:[1-5]?\d|6[0-3])"
_EVENT = re.compile(rf"[0-57]|6 {_COORDINATE} {_COORDINATE}|undo|redo".encode())
_TORN_LINE = re.compile(rb"[\w :]*")


def _source(text: str) -> Source:
    if PurePosixPath(text).is_absolute() or PureWindowsPath(text).is_absolute():
        return read_source(["disk", text])
    return read_source(text.split(":") if ":" in text else ["bundled", text])


def _from_format_1(stored: bytes, path: File) -> Log:
    """Each "at" line is checked against the moves: that is all the check that they have. Raises Damaged."""
    try:
        first, snapshot, *lines, torn = stored.split(b"\n")
        given = json.loads(first)
        if given["check"] != hashlib.sha256(json.dumps(given | {"check": ""}).encode() + snapshot).hexdigest()[:12]:
            raise ValueError
        # The moment of starting was kept on resuming, and is to the microsecond, so it tells plays apart.
        name = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{given['started']} {given['source']}"))
        started = datetime.fromisoformat(given["started"]).timestamp()
        pack = with_source(restore_pack(json.loads(snapshot), GAMES), _source(given["source"]))
        header = Header(name, Kind.OWNER, started=started, practice=given["practice"])
        log = Log.begin(header, pack, given["first_level"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Damaged(path, 1) from None
    for number, line in enumerate(lines, 3):
        if _EVENT.fullmatch(line):
            log.add(Moved(make_move(*map(int, line.split()))) if line[:1].isdigit() else Did(line.decode()))
        elif line != _standing_line(log.history.line.position).encode():
            raise Damaged(path, number, log.lines.file())
    if not _TORN_LINE.fullmatch(torn):
        raise Damaged(path, len(lines) + 3, log.lines.file())
    return log


def _standing_line(at: Position) -> str:
    return " ".join((f"at {at.level} {at.status.name}", *(f"{index}:{actions}" for index, actions in at.cleared)))


def reader_of(stored: bytes, path: File, watcher: Watcher | None = None) -> LogReader:
    """Raises Damaged."""
    if format_of_save(stored, path) == 1:
        stored = _from_format_1(stored, path).lines.file()
    return LogReader(unseal(stored, path), path, watcher)
