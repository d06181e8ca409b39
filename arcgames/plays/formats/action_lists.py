"""The reader of action lists: one item on each line, or one JSON document that holds them all."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from arcgames.engine.actions import ACT, CLICK, DOWN, LEFT, RIGHT, UP, Action, Move, make_move
from arcgames.plays.formats import json_lines
from arcgames.plays.formats.entries import LIST_FORM, BadLine, Entry, move_of, player_in, reasoning_text

LIST_KEYS = ("actions", "steps")
_ACTIONS = {name: action for action in Action for name in (action.name, str(action.value))}
_ACTIONS |= {"UP": UP, "DOWN": DOWN, "LEFT": LEFT, "RIGHT": RIGHT, "CLICK": CLICK}
_ACTIONS |= dict.fromkeys(("SELECT", "SEL", "SPACE"), ACT)
_WITH_PLACE = re.compile(r"(\w+) *\( *(-?\d+) *, *(-?\d+) *\)")
_plain_entry = lru_cache(8192)(Entry)  # equal ones are shared, so an action takes a pointer's memory


def is_word(text: str) -> bool:
    """Whether a line is an action that is written without JSON's quotes."""
    return text.partition("(")[0].strip().upper() in _ACTIONS


def read_line(text: str) -> Entry | None:
    """None for a blank line. Raises BadLine."""
    text = text.strip()
    if not text:
        return None
    if text[0] not in '[{"' and not text[0].isdecimal():
        return _entry(text)
    item = json_lines.parse(text)
    json_lines.check_depth(text, item)
    return _entry(item)


def read_document(document: Any) -> list[Entry]:
    """Raises BadLine."""
    if isinstance(document, list):
        return list(entries_of(document))
    lists = [document[key] for key in LIST_KEYS if isinstance(document.get(key), list)]
    if not lists:
        raise BadLine("this JSON has no list under 'actions' or 'steps'", LIST_FORM)
    entries = list(entries_of(next(filter(None, lists), [])))
    if entries:
        first = entries[0]
        entries[0] = replace(first, game_id=_game_in(document) or first.game_id, ours=player_in(document) or first.ours)
    return entries


def entries_of(items: Iterable[object]) -> Iterator[Entry]:
    for number, item in enumerate(items, 1):
        try:
            yield _entry(item)
        except BadLine as error:
            raise BadLine(f"item {number:,} of the list: {error.cause}", error.remedy) from None


def _entry(item: object) -> Entry:
    if isinstance(item, dict):
        if "action" not in item:
            raise BadLine("this object has no 'action'", LIST_FORM)
        move = _move(item["action"], item.get("x"), item.get("y"))
        return Entry(
            move, game_id=_game_in(item), reasoning=reasoning_text(item.get("reasoning")), ours=player_in(item)
        )
    if not isinstance(item, list):
        return _plain_entry(_move(item))
    if len(item) in (1, 3):
        move = _move(*item)
        if move.action is CLICK or not any(item[1:]):  # [1, 4, 4] is more likely three actions than one
            return _plain_entry(move)
    raise BadLine(f"{item!r:.40} is not one action", LIST_FORM)


def _move(name: object, x: object = None, y: object = None) -> Move:
    try:
        return _remembered_move(name, x, y)
    except TypeError:  # a list or an object cannot be remembered
        return _read_move(name, x, y)


def _read_move(name: object, x: object, y: object) -> Move:
    text = str(name).strip().upper().removesuffix(".0")
    if placed := _WITH_PLACE.fullmatch(text):
        text, x, y = placed.groups()
    action = _ACTIONS.get(text)
    if action is None:
        raise BadLine(f"{name!r:.40} is not an action", LIST_FORM)
    if action is not CLICK:
        return make_move(action)
    try:
        return move_of(action, x, y)
    except BadLine as error:
        raise BadLine(error.cause, "write a click as ACTION6(33,15)") from None


_remembered_move = lru_cache(8192, typed=True)(_read_move)


def _game_in(holder: dict[str, Any]) -> str:
    game = holder.get("game_id") or holder.get("game") or ""
    if not isinstance(game, str):
        raise BadLine(f"the game is given as {game!r:.40}", 'write its name, as in "game_id": "tn36"')
    return game.strip().lower()
