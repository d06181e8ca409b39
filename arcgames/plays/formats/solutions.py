"""The reader of what `arcgames solve --json` prints: a list with an object for each level."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from arcgames.plays.formats.action_lists import entries_of
from arcgames.plays.formats.entries import BadLine, Entry, whole_in
from arcgames.plays.play import Kind

_REMEDY = "write the file again with 'arcgames solve --json'"


def is_solution(document: object) -> bool:
    first = document[0] if isinstance(document, list) and document else None
    return isinstance(first, dict) and first.keys() >= {"level", "actions", "shortest"}


def read_document(answers: list[Any]) -> tuple[list[Entry], str]:
    """The entries, and a note if a level has no solution. Each level's last action must clear it. Raises BadLine."""
    answers = list(_checked(answers))
    solved: list[dict[str, Any]] = []
    note = ""
    for answer in answers:
        if answer["actions"]:
            solved.append(answer)
        elif solved:
            note = f"It has no solution for level {answer['level']}, so the play ends there."
            break
    if not solved:
        raise BadLine("it has no solution for any level", "see 'arcgames check'")
    entries = [entry for answer in solved for entry in _clearing(answer)]
    name = "" if all(answer.get("shortest") for answer in solved) else "Best found"
    entries[0] = replace(entries[0], ours={"first_level": solved[0]["level"] - 1, "kind": Kind.SOLVER, "player": name})
    return entries, note


def _checked(answers: list[Any]) -> Iterator[dict[str, Any]]:
    expected = None
    for number, answer in enumerate(answers, 1):
        level = whole_in(answer.get("level"), "level") if isinstance(answer, dict) else None
        if level is None or not isinstance(answer.get("actions"), list):
            raise BadLine(f"item {number:,} of the list needs a 'level' and its 'actions'", _REMEDY)
        if expected not in (None, level):
            raise BadLine("its levels do not follow one another", _REMEDY)
        expected = level + 1
        yield answer | {"level": level}


def _clearing(answer: dict[str, Any]) -> list[Entry]:
    level = answer["level"]
    try:
        *most, last = entries_of(answer["actions"])
    except BadLine as error:
        raise BadLine(f"level {level}, {error.cause}", _REMEDY) from None
    return [*(replace(entry, levels_completed=level - 1) for entry in most), replace(last, levels_completed=level)]
