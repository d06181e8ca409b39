"""A YAML file as plain data that remembers its lines, read within stated limits.

Every scalar stays text until a field says what it is, so `on`, `no` and `0110` mean what was typed.
"""

import json
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError, Problem, Where, file_error, refuse

MAX_BYTES = 256 * 1024
MAX_DEPTH = 12
MAX_VALUES = 10_000  # counted with aliases expanded
MAX_PROBLEMS = 100
_TOO_DEEP = f"nested more than {MAX_DEPTH} deep", "remove the extra brackets"
_PASTED = {
    b"```": ("a Markdown fence (```) was pasted in", "delete that line and its partner"),
    "\xa0".encode(): ("a no-break space was pasted in", "retype the spaces on this line"),
}

Data = dict[str, Any]


def plain_word(text: str) -> str:
    """A key or name as we spell it, whatever the case, separator or dialect."""
    words = " ".join(text.casefold().replace("_", " ").replace("-", " ").split())
    return words.replace("grey", "gray").replace("color", "colour")


class AsTyped(NamedTuple):
    """A text value as it was typed, for formats in which YAML's own reading can lose something."""

    folded_lines: list[str]  # its lines, if it is in a style that may run them together
    comments: list[tuple[int, str]]  # the comments just before and after it, each with its line
    comment_beside: str  # on the line of its end, if it is bare text


class Document:
    """Data, the line of each value, and the problems found in it so far."""

    def __init__(self, data: Any, file: str = "") -> None:
        self.data = data
        self.file = file
        self.lines: dict[Where, int] = {}
        self.typed: dict[Where, AsTyped] = {}  # how each text at the top level stands in the file
        self.problems: list[Problem] = []

    def line(self, where: Where) -> int | None:
        while where and where not in self.lines:
            where = where[:-1]
        return self.lines.get(where)

    def complain(self, where: Where, cause: str, remedy: str, line: int | None = None) -> None:
        self.problems.append(Problem(cause, remedy, self.file, line or self.line(where)))
        if len(self.problems) >= MAX_PROBLEMS:
            self.raise_problems()

    def raise_problems(self) -> None:
        if self.problems:
            raise InputError(*sorted(self.problems, key=lambda problem: problem.line or 0))


def read_bytes(path: File) -> bytes:
    try:
        if isinstance(path, Path) and path.exists() and not path.is_file():
            raise refuse("this is not a file", "name a YAML file", path)
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise file_error(error, "read", path) from None


def load(path: File) -> Document:
    return parse(read_bytes(path), str(path))


def parse(source: bytes, file: str = "") -> Document:
    if len(source) > MAX_BYTES:
        raise refuse(f"the file is over {MAX_BYTES // 1024} KiB", "a level is about a screenful of text", file)
    try:
        return _Composer(source, file).compose()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, source, file) from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise refuse(f"not UTF-8 text ({error.reason})", "save the file as UTF-8", file, line) from None


def _syntax_error(error: yaml.MarkedYAMLError, source: bytes, file: str) -> InputError:
    for leftover, (cause, remedy) in _PASTED.items():
        if leftover in source:
            return refuse(cause, remedy, file, source.count(b"\n", 0, source.index(leftover)) + 1)
    # An unclosed bracket is noticed lines later; the context mark is where it was opened.
    unclosed = error.context_mark and any(word in (error.context or "") for word in ("flow", "quoted", "key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in str(error.problem):  # the parser looks ahead, and can meet its own limit before ours
        return refuse(*_TOO_DEEP, file, line)
    remedy = "indent with spaces, close each bracket and quote, and put text that holds ': ' in quotes"
    return refuse(f"not valid YAML: {error.problem}", remedy, file, line)


class _Composer:
    """Builds a document from the parser's events."""

    def __init__(self, source: bytes, file: str) -> None:
        self.events: Iterator[Any] = yaml.parse(source, Loader=yaml.CSafeLoader)
        self.text_lines = source.decode(json.detect_encoding(source), "replace").splitlines()
        self.document = Document(None, file)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def compose(self) -> Document:
        document = self.document
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            if document.data is None:
                document.data = self.value(next(self.events), ())
            elif getattr(next(self.events), "value", None) != "":
                raise self.refusal(event, "a second YAML document starts here", "keep one level to a file")
        document.lines.setdefault((), 1)
        return document

    def refusal(self, event: Any, cause: str, remedy: str) -> InputError:
        return refuse(cause, remedy, self.document.file, event.start_mark.line + 1)

    def value(self, event: Any, where: Where) -> Any:
        if len(where) > MAX_DEPTH:
            raise self.refusal(event, *_TOO_DEEP)
        self.document.lines.setdefault(where, event.start_mark.line + 1)
        before = self.values
        self.values += 1
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(event, f"*{event.anchor} has no anchor before it", "write the value out")
            value, size = self.anchors[event.anchor]
            self.values += size
        elif isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, (*where, number)) for number, item in enumerate(self.children())]
        else:
            value = self.mapping(where)
        if self.values > MAX_VALUES:
            raise self.refusal(event, f"more than {MAX_VALUES:,} values, aliases included", "use fewer")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = value, self.values - before
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any, where: Where) -> str | None:
        if event.style == "|":
            first = event.start_mark.line + 2
            self.document.lines.update({(*where, row): first + row for row in range(event.value.count("\n") + 1)})
        if len(where) == 1:
            self.document.typed[where] = self.as_typed(event, self.document.lines[where])
        return None if not event.style and event.value in ("", "~", "null") else str(event.value)

    def as_typed(self, event: Any, key_line: int) -> AsTyped:
        start, end = event.start_mark, event.end_mark
        own = self.text_lines[start.line : end.line + 1] or [""]
        in_block = event.style in ("|", ">")
        after = end.line if in_block else end.line + 1  # a block ends at the start of the next line
        rest = own[-1][end.column :].strip()
        own[-1] = own[-1][: end.column]
        own[0] = "" if in_block else own[0][start.column :]
        following = takewhile(self.holds_no_value, range(after, len(self.text_lines)))
        around = [number for number in (*range(key_line, start.line), *following) if self.holds_no_value(number)]
        comments = [(number + 1, self.text_lines[number]) for number in around if self.text_lines[number].strip()]
        if in_block or start.line >= key_line:  # the text starts below its key, so a comment can stand beside the key
            _, sign, remark = self.text_lines[key_line - 1].partition("#")
            if sign:
                comments.insert(0, (key_line, sign + remark))
        # In double quotes a backslash says where lines end, whatever their layout.
        folds = event.style != "|" and not (event.style == '"' and "\\" in "".join(own))
        folded_lines = [line for line in own if line.strip(" \t'\"")] if folds else []
        return AsTyped(folded_lines, comments, "" if event.style else rest)

    def holds_no_value(self, number: int) -> bool:
        return "".join(self.text_lines[number : number + 1]).lstrip()[:1] in ("", "#")

    def mapping(self, where: Where) -> Data:
        own: Data = {}
        merged: Data = {}
        lines = self.document.lines
        for event in self.children():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal(event, "a key must be a word", "write it as 'key: value'")
            key = plain_word(event.value)
            if key in own:
                cause = f"'{key}' is given twice (first on line {lines[*where, key]})"
                self.document.problems.append(Problem(cause, "keep one of them", self.document.file, line))
                self.value(next(self.events), (*where, key, "repeated"))
                continue
            lines[*where, key] = line
            value = self.value(next(self.events), (*where, key))
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                own[key] = value
        return merged | own
