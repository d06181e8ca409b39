"""Reading saves of format 1: a heading, the levels, then moves with no times and no checksums."""

import hashlib
import json
import re
import uuid
from dataclasses import replace
from datetime import datetime
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from arcgames.engine.actions import Status, make_move
from arcgames.engine.errors import InputError
from arcgames.engine.pack import restore_pack
from arcgames.engine.playthrough import Position
from arcgames.engine.source import Source
from arcgames.games import GAMES
from arcgames.plays.saves.checksums import Damaged
from arcgames.plays.saves.events import Did, Help, Moved
from arcgames.plays.saves.history import Heading
from arcgames.plays.saves.log import Log, read_source
from arcgames.plays.saves.summary import Clear, Standing, Summary

_COORDINATE = r"(?:[1-5]?\d|6[0-3])"
_STANDING = r"at \d{1,3} (?:NOT_FINISHED|WIN|GAME_OVER)(?: \d{1,3}:[1-9]\d{0,8})*"
_LINES = re.compile(rf"(?:(?:[0-57]|6 {_COORDINATE} {_COORDINATE}|undo|redo|{_STANDING})\n)*+".encode())
_TORN_LINE = re.compile(rb"[\w :]*")


class _Parts(NamedTuple):
    """A file whose heading and lines are well formed."""

    summary: Summary
    first_level: int
    snapshot: bytes
    events: bytes


def _source(text: str) -> Source:
    if PurePosixPath(text).is_absolute() or PureWindowsPath(text).is_absolute():
        return read_source(["disk", text])
    return read_source(text.split(":") if ":" in text else ["bundled", text])


def _split(stored: bytes, path: Path) -> _Parts:
    try:
        first, snapshot, events = stored.split(b"\n", 2)
        given = json.loads(first)
        if given["check"] != hashlib.sha256(json.dumps(given | {"check": ""}).encode() + snapshot).hexdigest()[:12]:
            raise ValueError
        # The moment of starting was kept on resuming, and is to the microsecond, so it tells plays apart.
        name = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{given['started']} {given['source']}"))
        heading = Heading(name, datetime.fromisoformat(given["started"]).timestamp(), given["practice"])
        sound = _LINES.match(events)
        whole_lines = sound[0] if sound else b""
        standing = _standing(whole_lines, given["first_level"], heading.practice)
        if max([standing.level, *(clear.level for clear in standing.clears)]) >= len(given["fingerprints"]):
            raise ValueError
        source = _source(given["source"])
        summary = Summary(path, heading, source, given["title"], given["fingerprints"], given["baselines"], standing)
        summary = summary._replace(human_baselines=all(level["human"] for level in json.loads(snapshot)["levels"]))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Damaged(path, 1) from None
    if not _TORN_LINE.fullmatch(events, len(whole_lines)):
        sound_part = b"\n".join((first, snapshot, whole_lines))
        raise Damaged(path, sound_part.count(b"\n") + 1, sound_part)
    return _Parts(summary, given["first_level"], snapshot, whole_lines)


def _standing(events: bytes, first_level: int, practice: bool) -> Standing:
    start = events.rfind(b"at ")
    if start < 0:
        return Standing(first_level, has_moves=bool(events))
    _, level, status, *pairs = events[start : events.index(b"\n", start)].decode().split()
    had = frozenset({Help.UNRECORDED} if practice else ())
    clears = (Clear(int(index), int(actions), had) for index, actions in (pair.split(":") for pair in pairs))
    return Standing(int(level), Status[status], tuple(clears), has_moves=True)


def summarise(stored: bytes, path: Path) -> Summary:
    return _split(stored, path).summary


def migrate(stored: bytes, path: Path) -> Log:
    """The same play as a log. Each "at" line is checked against the moves: that is all the check that they have."""
    parts = _split(stored, path)
    try:
        pack = replace(restore_pack(json.loads(parts.snapshot), GAMES), source=parts.summary.source)
    except InputError:
        raise Damaged(path, 2) from None
    log = Log.begin(parts.summary.heading, pack, parts.first_level)
    for number, line in enumerate(parts.events.decode().splitlines(), 3):
        if line in ("undo", "redo"):
            log.add(Did(line))
        elif line[0].isdigit():
            log.add(Moved(make_move(*map(int, line.split()))))
        elif line != _standing_line(log.play.line.position):
            raise Damaged(path, number, log.lines.file())
    return log


def _standing_line(at: Position) -> str:
    return " ".join((f"at {at.level} {at.status.name}", *(f"{index}:{actions}" for index, actions in at.cleared)))
