"""The reader of duck logs, which Tufa Labs' agent harness writes: an event and the board on each line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from arcgames.engine.actions import CLICK, RESET, Move
from arcgames.plays.formats.entries import BadLine, Entry, canvases, move_of, player_in, status_of, whole_in
from arcgames.plays.formats.lines import parse_json, within_depth
from arcgames.plays.play import Kind

MAX_THINKING = 250_000
_MOUSE = re.compile(r"MOUSE\( *row *= *(-?\d+) *, *col *= *(-?\d+) *\)", re.IGNORECASE)


_LABEL = re.compile(r"^\[([A-Z][A-Z ]+)(?::[^\]\n]*)?\][ \t]*", re.MULTILINE)
_SECTIONS = {"SYSTEM PROMPT", "USER PROMPT", "MODEL RESPONSE META", "TOOL CALL", "TOOL RESULT", "ANALYZER STATUS"}
_SAID_BY_THE_MODEL = {"THINKING", "ASSISTANT"}
_MODEL = re.compile(r"^model: *(\S.*)", re.MULTILINE)


def is_event(row: object) -> bool:
    return isinstance(row, dict) and "board" in row and "type" in row


def _transcripts(lines: Iterable[str]) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    """Each with its `analysis_step`, cut into labelled sections. One with no labels is all thinking."""
    for text in lines:
        if '"transcript"' not in text:
            continue
        with suppress(BadLine):  # the pass over the actions reports it, with its line
            row = parse_json(text)
            if (
                isinstance(row, dict)
                and isinstance(whole := row.get("transcript"), str)
                and (turn := _turn(row)) is not None
            ):
                labels = [found for found in _LABEL.finditer(whole) if found[1] in _SECTIONS | _SAID_BY_THE_MODEL]
                ends = [found.start() for found in labels[1:]] + [len(whole)]
                sections = [(found[1], whole[found.end() : end]) for found, end in zip(labels, ends)]
                yield turn, sections or [("THINKING", whole)]


def thinking_in(lines: Iterable[str]) -> dict[int | None, str]:
    """That of each `analysis_step`. It takes a pass of its own, as it comes after the actions it led to."""
    thinking: dict[int | None, str] = {}
    for turn, sections in _transcripts(lines):
        said = [text.strip() for label, text in sections if label in _SAID_BY_THE_MODEL]
        thinking[turn] = "\n\n".join(filter(None, [thinking.get(turn), *said]))[:MAX_THINKING]
    return thinking


def model_in(lines: Iterable[str]) -> str:
    """As the first few transcripts name it."""
    for _, sections in islice(_transcripts(lines), 3):
        for label, text in sections:
            if label == "ANALYZER STATUS" and (found := _MODEL.search(text)):
                return found[1].rpartition("/")[2]
    return ""


def read_line(thinking: Mapping[int | None, str], model: str, text: str) -> Entry | None:
    """None for a line that holds no action. Raises BadLine."""
    if text.isspace():
        return None
    row = parse_json(text)
    if not isinstance(row, dict) or "type" not in row:
        raise BadLine("each line of a duck log is an object with a 'type'")
    board = row.pop("board", None)  # it has a check of its own
    within_depth(text, row)
    kind = str(row["type"]).strip().lower()
    if kind not in ("initial", "action"):
        return None
    return Entry(
        move=Move(RESET) if kind == "initial" else _move(row),
        full_reset=kind == "initial",
        status=status_of(row.get("state")),
        levels_completed=whole_in(row.get("score"), "score"),
        frames=canvases([board], "board"),
        last_frame_only=True,
        reasoning=thinking.get(_turn(row), ""),
        ours=(player_in(row) or {"player": model}) | {"kind": Kind.AGENT} if kind == "initial" else None,
    )


def _turn(row: dict[str, Any]) -> int | None:
    return whole_in(row.get("analysis_step"), "analysis_step")


def _move(row: dict[str, Any]) -> Move:
    name, shown = row.get("action_name"), row.get("action_display")
    if place := _MOUSE.fullmatch(str(shown).strip()):
        return move_of(name, x=place[2], y=place[1])
    if name == CLICK.name:
        raise BadLine(f"a click's 'action_display' is {shown!r:.40}", "write it as MOUSE(row=55, col=36)")
    return move_of(name)
