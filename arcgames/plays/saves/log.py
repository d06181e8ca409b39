"""Format 2 of a saved play: a heading, then a line for each event. docs/architecture.md shows one.

A line starts with the milliseconds since the line before, and a word. A `level` line is no event: it stores a level
for `pack` lines to refer to. After a tab, `at` says where the play now stands, so that lists need not replay it.
"""

import json
from dataclasses import replace
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from arcgames.engine.actions import CLICK, Status, make_move
from arcgames.engine.document import Document
from arcgames.engine.errors import printable
from arcgames.engine.level import Level, read_level
from arcgames.engine.pack import Pack
from arcgames.engine.source import Alone, Bundled, Daily, Endless, Loose, OnDisk, Source
from arcgames.games import GAMES
from arcgames.plays.saves.checksums import SUM_LENGTH, Damaged, SealedLines
from arcgames.plays.saves.events import (
    LONGEST_COMMENT,
    RATINGS,
    CameBack,
    Did,
    Event,
    Help,
    Maker,
    Moved,
    Rated,
    Repacked,
)
from arcgames.plays.saves.history import Heading, Play
from arcgames.plays.saves.summary import Clear, Standing, Summary, standing_of

# What a line can raise if its checksum is right but it was not written by this version.
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_MAKERS = {maker.value for maker in Maker}


class Log:
    """A play and its stored form, kept in step."""

    def __init__(self, play: Play, lines: SealedLines, levels: list[str]) -> None:
        self.play, self.lines = play, lines
        self._levels = {text: number for number, text in enumerate(levels)}
        self._standing: Standing | None = None

    @classmethod
    def begin(cls, heading: Heading, pack: Pack, first_level: int = 0) -> "Log":
        log = cls(Play(heading, pack, first_level), SealedLines(), [])
        log.lines.add(f"0 play {_json(heading._asdict())}")
        log.add(Repacked(pack, first_level, 0))
        return log

    def add(self, event: Event, milliseconds: int = 0) -> bool:
        """Returns whether the event changed anything. One that does not is left out."""
        if not self.play.apply(event, milliseconds / 1000):
            return False
        text = f"{milliseconds} {self._words(event)}"
        standing = standing_of(self.play)
        if standing != self._standing:
            # On the event's own line, so that no kill can part them.
            text += f"\tat {_standing_text(standing)}"
            self._standing = standing
        self.lines.add(text)
        return True

    def _words(self, event: Event) -> str:
        if isinstance(event, Moved):
            action, x, y = event.move
            return f"{event.by.value} {action.value}" + (f" {x} {y}" if action is CLICK else "")
        if isinstance(event, CameBack):
            return f"back {event.time:.3f} {event.sitting}"
        if isinstance(event, Repacked):
            return f"pack {self._pack_text(event)}"
        if isinstance(event, Rated):
            return f"rated {_json([event.level, event.stars, event.comment])}"
        return event.value

    def _pack_text(self, event: Repacked) -> str:
        pack, entries = event.pack, []
        for level in pack.levels:
            text = _json(level.unspoiled)
            if text not in self._levels:
                self._levels[text] = len(self._levels)
                self.lines.add(f"0 level {text}")
            file = level.path.name if level.path else None
            entries.append([self._levels[text], level.fingerprint, file, level.human, level.shortest])
        names = {"source": source_words(pack.source), "title": pack.title, "official": pack.official}
        return _json(names | {"first": event.first_level, "kept": event.moves_kept, "levels": entries})


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _standing_text(standing: Standing) -> str:
    clears = [
        [clear.level, clear.actions, sorted(kind.value for kind in clear.help), clear.shown]
        for clear in standing.clears
    ]
    return _json(
        [standing.level, standing.status.name, clears, standing.has_moves, standing.restarts, standing.gave_up]
    )


def source_words(source: Source) -> list[str]:
    match source:
        case Bundled(name):
            return ["bundled", name]
        case OnDisk(path):
            return ["disk", str(path)]
        case Daily(game, day):
            return ["daily", game, day.isoformat()]
        case Endless(game, difficulty, seed):
            return ["endless", game, str(difficulty), *([] if seed is None else [str(seed)])]
        case Alone(pack, index):
            return ["alone", str(index), *source_words(pack)]
    return ["loose"]


def read_source(words: list[str]) -> Source:
    match words:
        case ["bundled", str(name)]:
            return Bundled(name)
        case ["disk", path]:
            return OnDisk(Path(path))
        case ["daily", str(game), day]:
            return Daily(game, date.fromisoformat(day))
        case ["endless", str(game), difficulty, *seed]:
            return Endless(game, int(difficulty), int(seed[0]) if seed else None)
        case ["alone", index, *rest] if isinstance(pack := read_source(rest), Bundled | OnDisk):
            return Alone(pack, _count(int(index)))
    return Loose()


def read_log(body: bytes, path: Path) -> Log:
    """From unsealed lines. Raises Damaged."""
    levels: list[str] = []
    play = None
    number = 2
    try:
        first, *lines = body.decode("ascii").splitlines()
        heading = _read_heading(first[: 1 - SUM_LENGTH])
        for line in lines:
            number += 1
            milliseconds, _, words = line[: 1 - SUM_LENGTH].partition("\t")[0].partition(" ")
            if words.startswith("level "):
                levels.append(words.removeprefix("level "))
                continue
            event = _read_pack(words, levels) if words.startswith("pack ") else _read_event(words)
            if play is None and isinstance(event, Repacked):
                play = Play(heading, event.pack, event.first_level)
            if play is None or not play.apply(event, _count(int(milliseconds)) / 1000):
                raise ValueError
        if play is None:
            raise ValueError
    except _NONSENSE:
        raise Damaged(path, number) from None
    return Log(play, SealedLines(body), levels)


def _read_heading(line: str) -> Heading:
    given = json.loads(line.removeprefix("0 play "))
    name, player, continues = (printable(given[key][:80]) for key in ("id", "player", "continues"))
    started, offset = _time(given["started"]), given.get("utc_offset")
    if offset is not None and abs(offset) >= 24 * 3600:
        raise ValueError
    return Heading(name, started, bool(given["practice"]), player, continues, bool(given["blind"]), offset)


def _count(value: Any) -> int:
    if type(value) is not int or not 0 <= value < 10**12:
        raise ValueError
    return value


def _time(value: Any) -> float:
    if not 0 <= float(value) < 10**11:
        raise ValueError
    return float(value)


@lru_cache(8192)
def _read_event(words: str) -> Event:
    word, *details = words.split(" ")
    if word in _MAKERS:
        return Moved(make_move(*map(int, details)), Maker(word))
    if word == "back":
        return CameBack(_time(details[0]), details[1])
    if word == "rated":
        level, stars, comment = json.loads(words.removeprefix("rated "))
        stars = None if stars is None else RATINGS[RATINGS.index(stars)]
        return Rated(_count(level), stars, printable(comment[:LONGEST_COMMENT]))
    return Did(words)


@lru_cache(256)
def _read_level(text: str) -> Level:
    """Cached, as the plays in a report are mostly of the same levels."""
    return read_level(Document(json.loads(text)), GAMES)


def _read_pack(words: str, stored_levels: list[str]) -> Repacked:
    given = json.loads(words.removeprefix("pack "))
    levels: list[Level] = []
    for number, fingerprint, file, human, shortest in given["levels"]:
        level = _read_level(stored_levels[number])
        level = replace(level, path=file and Path(file), human=_baseline(human), shortest=_baseline(shortest))
        if level.fingerprint != fingerprint or (levels and level.game is not levels[0].game):
            raise ValueError
        levels.append(level)
    pack = Pack(read_source(given["source"]), str(given["title"]), tuple(levels), official=str(given["official"]))
    return Repacked(pack, _count(given["first"]), _count(given["kept"]))


def _baseline(value: Any) -> int | None:
    return _count(value or 0) or None


def summarise(body: bytes, path: Path) -> Summary:
    """From unsealed lines. Raises Damaged."""
    try:
        heading = _read_heading(_rest_of_line(body, 0))
        # No other line has these characters in this order: JSON writes a quote inside text with a backslash.
        start = body.rindex(b' pack {"source":')
        pack = json.loads(_rest_of_line(body, start + len(b" pack ")))
        start = body.rindex(b"\tat ")
        level, status, stored, has_moves, restarts, gave_up = json.loads(_rest_of_line(body, start + len(b"\tat ")))
        clears = [Clear(_count(i), max(1, _count(n)), frozenset(map(Help, had)), bool(by)) for i, n, had, by in stored]
        fingerprints = [str(entry[1]) for entry in pack["levels"]]
        baselines = [_baseline(human or shortest) for *_, human, shortest in pack["levels"]]
        if max([_count(level), *(clear.level for clear in clears)]) >= len(fingerprints):
            raise ValueError
        standing = Standing(level, Status[status], tuple(clears), bool(has_moves), _count(restarts), bool(gave_up))
        source, title = read_source(pack["source"]), str(pack["title"])
        won_at = _time_at(body, start) if standing.status is Status.WIN else None
        human_baselines = all(human for *_, human, _ in pack["levels"])
        return Summary(path, heading, source, title, fingerprints, baselines, standing, won_at, human_baselines)
    except _NONSENSE:
        raise Damaged(path, 2) from None


def _time_at(body: bytes, position: int) -> float | None:
    """When the line with this position was written: the last `back` line's time, and the pauses since."""
    pauses = 0
    for line in reversed(body[:position].split(b"\n")):
        milliseconds, _, words = line.partition(b" ")
        if words.startswith(b"back "):
            return _time(float(words.split()[1]) + pauses / 1000)
        pauses += int(milliseconds)
    return None


def _rest_of_line(body: bytes, start: int) -> str:
    """Up to its checksum, or to its note of where the play stands."""
    return body[start : body.index(b"\n", start) + 1 - SUM_LENGTH].decode("ascii").partition("\t")[0]
