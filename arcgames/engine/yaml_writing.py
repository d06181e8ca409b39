"""Tidy YAML, as a person would write it: a key to a line, and a thing to a line."""

import json
import re
from typing import TypeGuard

from arcgames.engine.document import Data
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
