"""Telling which reader a file needs."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import islice

from arcgames.plays.formats import action_lists, duck_logs, json_lines
from arcgames.plays.formats.entries import BadLine, is_word

_LINES_LOOKED_AT = 20
_SIGN_OF_PLAY = re.compile(
    r'\A\s*\[|\n\[[0-6],|"(?:actions|steps)"\s*:\s*\[|"(?:action|action_input|board)"\s*:|"(?:a|id)"\s*:\s*[0-6]\b'
    r'|(?i:"(?:ACTION\d|UP|DOWN|LEFT|RIGHT|CLICK)\b)|(?<!_actions"):\s*\[\s*(?:\[\s*[0-6]\s*,|(?:[0-6]\s*,\s*){5})'
)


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
        row = json_lines.parse(first)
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
