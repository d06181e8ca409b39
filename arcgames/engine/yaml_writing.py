"""Writing YAML as a person would: a thing to a line, and with a file's comments, order and line ends kept."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeGuard

import yaml

from arcgames.engine.document import Data, plain_word
from arcgames.engine.errors import InputError
from arcgames.engine.level import Level

_PLAIN = re.compile(r"[^\W\d_][\w .;'()/!-]*(?<! )")
_BLOCK = re.compile(r"\S.*(?<!\n)\n", re.DOTALL)  # the text that reads back unchanged from under a "|"
_MEANS_MORE = {"true", "false", "yes", "no", "on", "off", "null", "y", "n"}


def inline(value: object, in_brackets: bool = False) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if not isinstance(value, str) or value.lower() in _MEANS_MORE:
        return json.dumps(value)
    plain = _PLAIN.fullmatch(value if in_brackets else value.replace(", ", " "))
    return value if plain else json.dumps(value, ensure_ascii=False)


def one_to_a_line(value: object) -> TypeGuard[list[object]]:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def item_line(item: object, indent: str = "  ") -> str:
    if isinstance(item, dict) and list(item) == ["file"]:
        item = item["file"]
    return f"{indent}- {inline(item)}"


def entry_lines(key: str, value: object) -> list[str]:
    if one_to_a_line(value):
        return [f"{key}:", *map(item_line, value)]
    if isinstance(value, str) and _BLOCK.fullmatch(value):
        return [f"{key}: |", *(f"  {row}" if row else "" for row in value.splitlines())]
    return [f"{key}: {inline(value)}"]


def tidy_text(data: Data) -> str:
    return "".join(f"{line}\n" for key, value in data.items() for line in entry_lines(key, value))


def level_text(level: Level) -> str:
    return tidy_text(level.tidy)


def revise(source: bytes, new: Data, read: Callable[[bytes], Data]) -> bytes:
    """The source with only its changed entries rewritten. `read` gives a file's tidy data."""
    old = read(source)
    if old == new:
        return source
    encoding = json.detect_encoding(source)
    text = source.decode(encoding)
    newline = "\r\n" if "\r\n" in text else "\n"
    page = _Page(text)
    with suppress(InputError):
        revised = "".join(line + newline for line in page.revised(old, new)).encode(encoding)
        if read(revised) == new:
            return revised
    # Aliases, or entries that share a line, cannot be rewritten one by one. The comments go on top instead.
    return "".join(line + newline for line in [*page.comments.values(), *tidy_text(new).splitlines()]).encode(encoding)


def _last_line(node: Any) -> int:
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        ends_before = getattr(node, "style", "") in ("|", ">") and node.end_mark.column == 0
        line = _place(node.end_mark)[0]
        return line - 1 if ends_before else line
    return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def _likeness(one: Data, other: Data) -> int:
    return 100 if one == other else sum(other.get(key) == value for key, value in one.items())


def _origins(old: list[Data], new: list[Data]) -> dict[int, int]:
    """For each new item's index, that of the old item it came from. The most alike pair off first, then the nearest."""
    pairs = sorted((-_likeness(a, b), abs(i - j), i, j) for i, a in enumerate(old) for j, b in enumerate(new))
    origins: dict[int, int] = {}
    claimed: set[int] = set()
    for _, _, old_index, new_index in pairs:
        if new_index not in origins and old_index not in claimed:
            origins[new_index] = old_index
            claimed.add(old_index)
    return origins


class _Page:
    """A YAML file's lines, and where its entries and comments lie in them."""

    def __init__(self, text: str) -> None:
        self.lines = text.splitlines()
        self.root: Any = yaml.compose(text, Loader=yaml.CSafeLoader)
        scalars = (token for token in yaml.scan(text, Loader=yaml.CSafeLoader) if isinstance(token, yaml.ScalarToken))
        spans = [_text_span(token) for token in scalars if "#" in token.value]
        self.comments: dict[int, str] = {}
        for number, line in enumerate(self.lines):
            for found in re.finditer(r"(?<!\S)#", line):
                if not any(start <= (number, found.start()) < end for start, end in spans):
                    self.comments[number] = line[found.start() :]
                    break

    def revised(self, old: Data, new: Data) -> list[str]:
        entries = {plain_word(key.value): (key.start_mark.line, value) for key, value in self.root.value}
        added: dict[str, list[str]] = {}  # new entries, by the entry that they follow
        previous = next(iter(entries))
        for key, value in new.items():
            if key in entries:
                previous = key
            else:
                added.setdefault(previous, []).extend(entry_lines(key, value))
        lines: list[str] = []
        done = 0
        for key, (first, node) in entries.items():
            span = range(first, max(first, _last_line(node)) + 1)
            lines += self.lines[done:first]
            if old.get(key) == new.get(key):
                lines += self.lines[first : span.stop]
            elif one_to_a_line(new.get(key)) and key in old and not node.flow_style:
                lines += [self.lines[first], *self._items(first + 1, node.value, old[key], new[key])]
            else:
                lines += self._rewritten(span, entry_lines(key, new[key]) if key in new else [])
            lines += added.get(key, [])
            done = span.stop
        return lines + self.lines[done:]

    def _rewritten(self, span: range, lines: list[str], indent: str = "") -> list[str]:
        """New lines for a span, with the comments that were in it."""
        comments = [self.comments[number] for number in span if number in self.comments]
        if lines and span.start in self.comments:
            lines = [f"{lines[0]}  {comments.pop(0)}", *lines[1:]]
        return [indent + comment for comment in comments] + lines

    def _items(self, first: int, nodes: list[Any], old: list[Data], new: list[Data]) -> list[str]:
        """A list's items. Each keeps the comments above and beside it, wherever it moves and however it changes."""
        spans = [range(node.start_mark.line, _last_line(node) + 1) for node in nodes]
        above = [self.lines[start : span.start] for start, span in zip([first, *(span.stop for span in spans)], spans)]
        indent = re.split(r"\S", self.lines[spans[0].start])[0]
        origin = _origins(old, new)
        unclaimed = set(range(len(old))) - set(origin.values())
        lines: list[str] = []
        for j, item in enumerate(new):
            if j not in origin:
                lines.append(item_line(item, indent))
            elif old[i := origin[j]] == item:
                lines += above[i] + self.lines[spans[i].start : spans[i].stop]
            else:
                lines += above[i] + self._rewritten(spans[i], [item_line(item, indent)], indent)
        for i in sorted(unclaimed):
            lines += [line for line in above[i] if line.strip()] + self._rewritten(spans[i], [], indent)
        return lines


def _text_span(token: Any) -> tuple[tuple[int, int], tuple[int, int]]:
    """Where a scalar's text lies. A block's begins under its header, which may hold a comment."""
    start = (token.start_mark.line + 1, 0) if token.style in ("|", ">") else _place(token.start_mark)
    return start, _place(token.end_mark)


def _place(mark: Any) -> tuple[int, int]:
    return mark.line, mark.column
