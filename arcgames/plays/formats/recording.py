"""A recording's file as a stream of entries, through the reader that its shape needs."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import islice

from msgspec.structs import replace

from arcgames.engine.archive import MIB, File
from arcgames.engine.errors import Progress, refuse
from arcgames.plays.formats import action_lists, duck_logs, official
from arcgames.plays.formats.entries import LIST_FORM, BadLine, Entry, is_word
from arcgames.plays.formats.lines import (
    MAX_DOCUMENT,
    MAX_LINES,
    Lines,
    NotJson,
    decode_json,
    parse_json,
    stops_short,
    within_depth,
)

_LINES_LOOKED_AT = 20
_SIGN_OF_PLAY = re.compile(
    r'\A\s*\[|\n\[[0-6],|"(?:actions|steps)"\s*:\s*\[|"(?:action|action_input|board)"\s*:|"(?:a|id)"\s*:\s*[0-6]\b'
    r'|(?i:"(?:ACTION\d|UP|DOWN|LEFT|RIGHT|CLICK)\b)|(?<!_actions"):\s*\[\s*(?:\[\s*[0-6]\s*,|(?:[0-6]\s*,\s*){5})'
)
_TIMESTAMP = re.compile(r'\{"timestamp": ?"([-+:.0-9TZ ]*)", ?(?=")')
_FLAGGED = re.compile(r'"full_reset"\s*:\s*(true|1)')
MAX_WATCHED = 250_000
_SHORT_LINE = 600
_REPORT_EVERY = MIB // 8
_REPORT_EVERY_ITEMS = 2000
_read_official = lru_cache(8192)(official.read_line)  # for all files, as those of one game have much the same lines


class Shape(Enum):
    """How a file holds a play."""

    OFFICIAL = auto()
    DUCK_LOG = auto()
    ITEM_A_LINE = auto()
    DOCUMENT = auto()  # one JSON value: an action list, or what `solve --json` prints


def shape_of(lines: Iterable[str]) -> Shape:
    """A file of no known shape goes to the reader that can best say what is wrong with it."""
    start = (text.strip() for text in lines if not text.isspace())
    first = next(start, "")
    if _is_official(first):
        return Shape.OFFICIAL
    try:
        row = parse_json(first)
    except BadLine:
        if first.startswith(("[", "{")):
            return Shape.DOCUMENT
        row = None
    if duck_logs.is_event(row):
        return Shape.DUCK_LOG
    following = list(islice(start, _LINES_LOOKED_AT - 1))
    if any(map(_is_official, following)):  # the first line is a note
        return Shape.OFFICIAL
    if not following and _holds_all(row):
        return Shape.DOCUMENT
    if isinstance(row, dict):
        has_items = bool(action_key((first, *following))) or any(text[0] != "{" for text in following)
    else:
        has_items = row is not None or any(map(is_word, (first, *following)))
    return Shape.ITEM_A_LINE if has_items else Shape.OFFICIAL


def action_key(lines: Iterable[str]) -> str:
    """The key under which a file with one item a line has its actions, if it has any."""
    start = "".join(islice(lines, _LINES_LOOKED_AT))
    return next((key for key in action_lists.ACTION_KEYS if re.search(rf'"{key}"\s*:', start)), "")


def may_start_play(text: str) -> bool:
    """A quick look at the start of a file whose ending is used for much else."""
    text = re.sub(r"\A(\s*(#|//|```).*\n)+", "", text)  # so that its reader says what is wrong with these
    return bool(_SIGN_OF_PLAY.search(text)) or is_word(text.lstrip().partition("\n")[0])


def _is_official(line: str) -> bool:
    return line.startswith("{") and '"action_input"' in line


def _holds_all(row: object) -> bool:
    """Whether a file's only line is the list, and not one item of it."""
    if isinstance(row, list):
        return not (len(row) == 3 and row[0] == 6)
    return isinstance(row, dict) and "action" not in row


class Recording:
    """Hands a file's lines to the reader of its format, and sees to what spans lines: one game, a cut-off end."""

    def __init__(self, path: File, progress: Progress | None = None, watched: bool = False) -> None:
        self.path, self.progress = path, progress
        self.lines = Lines(path, MAX_WATCHED if watched else MAX_LINES)
        self.shape = shape_of(self.lines)
        if self.shape is not Shape.DOCUMENT:
            self.lines.check_count()
        self.game_id = ""  # the fullest that the lines read so far have given
        self.cut_at: int | None = None  # the line in which the file ends too soon
        self.list = action_lists.ListReader()
        self._listed = self._read_document() if self.shape is Shape.DOCUMENT else []
        self.length = len(self._listed) or self.lines.count
        self._read_line: Callable[[str], Entry | None] = official.read_line
        if self.shape is Shape.ITEM_A_LINE:
            self.list.key = action_key(self.lines) or "action"
            self._read_line = self.list.read_line
        elif self.shape is Shape.DUCK_LOG:
            thinking = duck_logs.thinking_in(self.lines) if watched else {}
            self._read_line = partial(duck_logs.read_line, thinking, duck_logs.model_in(self.lines))
        is_official = self._read_line is official.read_line
        self._read_remembering = _read_official if is_official else lru_cache(8192)(self._read_line)

    def flags_a_full_reset(self) -> bool:
        return any(map(_FLAGGED.search, self.lines))

    def digest(self) -> str:
        """The same for the same lines, however they were saved."""
        digest = hashlib.sha256()
        for text in self.lines:
            digest.update(text.strip().encode(errors="replace"))
        return digest.hexdigest()

    def entries(self) -> Iterator[Entry]:
        return self._from_document() if self.shape is Shape.DOCUMENT else self._from_lines()

    def _from_document(self) -> Iterator[Entry]:
        for number, entry in enumerate(self._listed, 1):
            if self.progress and number % _REPORT_EVERY_ITEMS == 0:
                self.progress(f"Reading {self.path.name}: {number / len(self._listed):.0%}")
            try:
                if entry.game_id:
                    self._note_game(entry.game_id)
            except BadLine as error:
                raise refuse(f"item {number:,} of the list: {error.cause}", error.remedy, self.path) from None
            yield entry

    def _from_lines(self) -> Iterator[Entry]:
        lines = enumerate(self.lines, 1)
        read, read_remembering, find_stamp = self._read_line, self._read_remembering, _TIMESTAMP.match
        number = unreported = 0
        found, guid = False, ""
        for number, text in lines:
            size = len(text)
            unreported += size
            if unreported > _REPORT_EVERY and self.progress:
                self.progress(f"Reading {self.path.name}: {number / max(number, self.lines.count):.0%}")
                unreported = 0
            try:
                # But for its timestamp and its guid, which only the first entry needs, a short line has come before.
                stamp = size < _SHORT_LINE and find_stamp(text)
                if stamp:
                    entry = read_remembering("{" + text[stamp.end() :].replace(guid, "", 1))
                else:
                    entry = read_remembering(text) if size < _SHORT_LINE else read(text)
                if entry is None:
                    continue
                if entry.game_id and entry.game_id != self.game_id:
                    self._note_game(entry.game_id)
            except BadLine as error:
                may_be_cut = found and isinstance(error, NotJson) and stops_short(text)
                if may_be_cut and all(rest.isspace() for _, rest in lines):
                    self.cut_at = number
                    return
                raise refuse(error.cause, error.remedy, self.path, number) from None
            if not found:
                found, guid = True, f'"guid": {json.dumps(entry.guid)}, '
            yield replace(entry, line=number, timestamp=stamp[1] if stamp else entry.timestamp)
        if not found:
            remedy = f"a recording has an 'action_input' on each line, and {LIST_FORM}"
            raise refuse("there is no action in it that can be read", remedy, self.path)
        if self.lines.ends_early:
            self.cut_at = number + 1

    def _note_game(self, game_id: str) -> None:
        """A line may leave out the version, or the whole id, but may not name another."""
        shorter, longer = sorted((self.game_id, game_id), key=len)
        if shorter not in ("", longer.partition("-")[0]):
            raise BadLine(f"the game changes to {game_id:.40}", "keep one game and version to a file")
        self.game_id = longer

    def _read_document(self) -> list[Entry]:
        """Raises InputError."""
        lines = self.lines
        if lines.size > MAX_DOCUMENT:
            cause = f"a list in one JSON document holds up to {MAX_DOCUMENT // MIB} MiB"
            raise refuse(cause, "write one action on each line", lines.path)
        text = "".join(lines)
        try:
            entries = self.list.read_document(within_depth(text, decode_json(text, "the file"), "the file"))
        except NotJson as error:
            raise refuse(f"this is not JSON ({error.slip})", LIST_FORM, lines.path, error.line) from None
        except BadLine as error:
            raise refuse(error.cause, error.remedy, lines.path) from None
        if not entries:
            raise refuse("there is no action in it", LIST_FORM, lines.path)
        if len(entries) > lines.most:
            raise refuse(f"a list holds up to {lines.most:,} actions{lines.purpose}", "split the file", lines.path)
        return entries
