"""A saved play: a header, then a line for each event. docs/architecture.md shows one.

A line starts with the milliseconds since the line before, and a word. A `level` line is no event: it stores a level
for `pack` lines to refer to.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from itertools import islice
from pathlib import Path

from arcgames.engine.actions import CLICK, make_move
from arcgames.engine.archive import File
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import printable
from arcgames.engine.level import Level, read_level
from arcgames.engine.pack import Pack, levels_followed
from arcgames.engine.source import read_source, source_words
from arcgames.games import GAMES
from arcgames.plays.identity import with_source
from arcgames.plays.play import Header, Kind, Maker, Step
from arcgames.plays.saves.checksums import SUM_LENGTH, Damaged, SealedLines
from arcgames.plays.saves.history import (
    LONGEST_COMMENT,
    RATINGS,
    CameBack,
    Did,
    Event,
    History,
    Moved,
    Rated,
    Repacked,
    Watcher,
)

# What a line can raise if its checksum is right but it was not written by this version.
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_MAKERS = {maker.value for maker in Maker}
_STORED = ("id", "kind", "person", "player", "started", "utc_offset", "practice", "continues")
_CHANGE_OF_LENGTH = re.compile(rb'^\d+ (?:(undo)|pack .*"kept":(\d+)|move|shown|inherited|redo)', re.MULTILINE)
_AT_ONCE = 10_000  # events. Fewer are read in a blink


class Log:
    """A play's history and its stored form, kept in step."""

    def __init__(self, history: History, lines: SealedLines, levels: list[str]) -> None:
        self.history, self.play, self.lines = history, history.play, lines
        self._levels = {text: number for number, text in enumerate(levels)}

    @classmethod
    def begin(cls, header: Header, pack: Pack, first_level: int = 0) -> "Log":
        log = cls(History(header, pack, first_level), SealedLines(), [])
        log.lines.add(f"0 play {_json({key: getattr(header, key) for key in _STORED})}")
        log.add(Repacked(pack, first_level, 0))
        return log

    def add(self, event: Event, milliseconds: int = 0) -> bool:
        """Returns whether the event changed anything. One that does not is left out."""
        changed = self.history.apply(event, milliseconds / 1000)
        if changed:
            self.lines.add(f"{milliseconds} {self._words(event)}")
        return changed

    def _words(self, event: Event) -> str:
        if isinstance(event, Moved):
            action, x, y = event.move
            return f"{event.by.value} {action.value}" + (f" {x} {y}" if action is CLICK else "")
        if isinstance(event, CameBack):
            return f"back {event.time:.3f} {event.sitting} {_json(event.utc_offset)}"
        if isinstance(event, Repacked):
            return f"pack {self._pack_text(event)}"
        if isinstance(event, Rated):
            return f"rated {_json([event.level, event.stars, event.comment])}"
        return event.value

    def _pack_text(self, event: Repacked) -> str:
        pack, entries = event.pack, []
        for level in pack.levels:
            text = level.text
            if text not in self._levels:
                self._levels[text] = len(self._levels)
                self.lines.add(f"0 level {text}")
            file = level.path.name if level.path else None
            entries.append([self._levels[text], level.fingerprint, file, level.human, level.shortest])
        names: Data = {"source": source_words(pack.source), "id": pack.id, "place": pack.place, "title": pack.title}
        names |= {"follows": pack.follows, "taught": [level.taught for level in pack.levels]}
        counts = {"official": pack.official, "first": event.first_level, "kept": event.moves_kept, "levels": entries}
        return _json(names | counts)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class LogReader:
    """Reads unsealed lines, as far as the play's opening at first. Raises Damaged."""

    def __init__(self, body: bytes, path: File, watcher: Watcher | None = None) -> None:
        self.body, self.path = body, path
        self._lines = BytesIO(body)
        self._levels: list[str] = []
        self._number = 1  # of the line, counting the seal
        with self._noticing_damage():
            self._number += 1
            header = _read_header(self._lines.readline()[:-SUM_LENGTH].decode("ascii"))
            self._events = self._read_events()
            first, _ = next(self._events, (None, 0))
            if not isinstance(first, Repacked):
                raise ValueError
            self.history = History(header, first.pack, first.first_level, watcher)

    def whole(self) -> Log:
        while self._read_on():
            pass
        return Log(self.history, SealedLines(self.body), self._levels)

    def steps(self) -> Iterator[Step]:
        """Those that stand in the end, each as soon as no later event can take it back."""
        reach = None
        while self._read_on():
            reach = self._most_taken_back() if reach is None else reach
            yield from self.history.release(reach)
        yield from self.history.play.steps

    def _read_on(self) -> bool:
        """Whether there may be more."""
        number, apply = 0, self.history.apply
        with self._noticing_damage():
            for event, milliseconds in islice(self._events, _AT_ONCE):
                number += 1
                if not (0 <= milliseconds < 10**12 and apply(event, milliseconds / 1000)):
                    raise ValueError
        return number == _AT_ONCE

    def _read_events(self) -> Iterator[tuple[Event, int]]:
        for line in self._lines:
            self._number += 1
            milliseconds, _, words = line[:-SUM_LENGTH].partition(b" ")
            if words.startswith(b"level "):
                self._levels.append(words.decode("ascii").removeprefix("level "))
            elif words.startswith(b"pack "):
                yield _read_pack(words, self._levels), int(milliseconds)
            else:
                yield _read_event(words), int(milliseconds)

    def _most_taken_back(self) -> int:
        length = longest = most = 0
        for found in _CHANGE_OF_LENGTH.finditer(self.body):
            length = int(found[2]) if found[2] else length - 1 if found[1] else length + 1
            longest = max(longest, length)
            most = max(most, longest - length)
        return most

    @contextmanager
    def _noticing_damage(self) -> Iterator[None]:
        try:
            yield
        except _NONSENSE:
            raise Damaged(self.path, self._number) from None


def _text(words: bytes) -> str:
    return words.decode("ascii").partition("\t")[0]  # after a tab, format 2 said where the play stood


def _read_header(line: str) -> Header:
    given = json.loads(line.removeprefix("0 play "))
    header = Header(printable(given["id"][:80]), started=_time(given["started"]), practice=bool(given["practice"]))
    header.player, header.continues = printable(given["player"][:80]), printable(given["continues"][:80])
    header.person, header.utc_offset = printable(given.get("person", "")[:80]), _offset(given.get("utc_offset"))
    header.kind = Kind(given["kind"]) if "kind" in given else kind_before_ids(given["blind"], header.player)
    return header


def kind_before_ids(blind: object, player: str) -> Kind:
    """Format 2 said only whether a play was blind. A booth gave its visitors names of one pattern."""
    if not blind:
        return Kind.OWNER
    return Kind.VISITOR if re.fullmatch(r"Visitor \d+, \d{4}-\d\d-\d\d", player) else Kind.TESTER


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 10**12:
        raise ValueError
    return value


def _time(value: str | float) -> float:
    if not 0 <= float(value) < 10**11:
        raise ValueError
    return float(value)


def _offset(value: int | None) -> int | None:
    if value is not None and not abs(value) < 24 * 3600:
        raise ValueError
    return value and int(value)


@lru_cache(8192)
def _read_event(words: bytes) -> Event:
    word, _, rest = _text(words).partition(" ")
    if word in _MAKERS:
        return Moved(make_move(*map(int, rest.split())), Maker(word))
    if word == "back":
        time, sitting, offset, *_ = *rest.split(" "), "null"
        return CameBack(_time(time), sitting, _offset(json.loads(offset)))
    if word == "rated":
        return read_rating(*json.loads(rest))
    return Did(word)


def read_rating(level: int, stars: int | None, comment: str) -> Rated:
    return Rated(_count(level), RATINGS[RATINGS.index(stars)] if stars else None, printable(comment[:LONGEST_COMMENT]))


@lru_cache(64)
def stored_level(
    text: str,
    file: str | None = None,
    human: int | None = None,
    shortest: int | None = None,
    taught: int | None = None,
    follows: str = "",
) -> Level:
    """Cached, as the plays in a report are mostly of the same levels."""
    level = read_level(Document(json.loads(text)), GAMES, Path(file) if file else None)
    level = replace(level, taught=_count(taught or 0) or None, earlier=levels_followed(follows, level.game))
    return replace(level, human=_count(human or 0) or None, shortest=_count(shortest or 0) or None)


def _read_pack(words: bytes, stored_levels: list[str]) -> Event:
    given = json.loads(_text(words).removeprefix("pack "))
    if given.get("skips"):  # how the first saves of format 3 put it
        return Did.SKIP
    levels: list[Level] = []
    follows, taught = str(given.get("follows", "")), iter(given.get("taught", ()))
    for number, fingerprint, file, human, shortest in given["levels"]:
        level = stored_level(stored_levels[number], file, human, shortest, next(taught, None), follows)
        if level.fingerprint != fingerprint or (levels and level.game is not levels[0].game):
            raise ValueError
        levels.append(level)
    pack = Pack(read_source(given["source"]), str(given["title"]), tuple(levels), official=str(given["official"]))
    if "id" in given:
        pack = replace(pack, id=str(given["id"]), place=str(given["place"]), follows=follows)
    else:
        pack = with_source(pack, pack.source)
    return Repacked(pack, _count(given["first"]), _count(given["kept"]))
