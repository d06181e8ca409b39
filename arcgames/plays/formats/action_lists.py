"""The reader of action lists: one item on each line, or one JSON document that holds them all."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from msgspec.structs import replace

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.errors import listed
from arcgames.plays.formats.entries import LIST_FORM, BadLine, Entry, is_word, move_of, player_in, reasoning_text
from arcgames.plays.formats.lines import parse_json, within_depth

ACTION_KEYS = ("action", "a", "id")  # the first that a file uses holds its actions
ALL_LEVELS = 10**9  # what a win claims
_USUAL = ("", "actions", "steps")  # where a list is the play, whatever else the file holds
_SOLVED, _MISSING = "by our solver", "level with no list"  # facts that we add to a file's own
_RESULTS = {"state", "final_state", "result", "levels_completed"}
_COUNTS = ("available_actions", "baseline_actions", "level_actions")  # small numbers, but never a play
_move = lru_cache(8192)(move_of)
_plain_entry = lru_cache(8192)(Entry)  # equal ones are shared, so an action takes a pointer's memory


class ListReader:
    """The one rule for all lists. What holds no action may still tell the game, the player, a level or a result."""

    def __init__(self) -> None:
        self.key = "action"
        self.notes: dict[str, None] = {}  # on what was taken, in order
        self.claim = 0  # the most levels that the file says are completed
        self._facts: dict[str, Any] | None = {}  # what is said up to the first action

    def read_line(self, text: str) -> Entry | None:
        """Raises BadLine."""
        text = text.strip()
        if text[:1] not in '[{"' and not text[0].isdecimal():
            return self._entry(text)
        return self._entry(within_depth(text, parse_json(text))) if text else None

    def read_document(self, document: Any) -> list[Entry]:
        """Raises BadLine."""
        found = {name: rest for name, *rest in _lists_in(document, "", ())}
        names: list[str] = [name for name in _USUAL if name in found][:1] or list(found)
        if not names:
            raise BadLine("this JSON holds no list of actions", LIST_FORM)
        items, holders = found[names[0]]
        if any(found[name][0] != items for name in names):
            raise BadLine(f"{listed(names[:5], 'or'):.200} could be the play", "rename the one to play to 'actions'")
        if len(found) > 1 or names[0] not in _USUAL:
            self.notes[f"Its actions are taken from {names[0]!r:.60}."] = None
        self.key = _key_of(items)
        for holder in reversed(holders):
            self._take_in(holder)
        if missing := holders and holders[-1].get(_MISSING):
            self.notes[f"It has no solution for level {missing!s:.9}, so the play ends there."] = None
        entries = []
        for number, item in enumerate(items, 1):
            try:
                entries.append(self._entry(item))
            except BadLine as error:
                raise BadLine(f"item {number:,} of the list: {error.cause}", error.remedy) from None
        return list(filter(None, entries))

    def _take_in(self, said: dict[str, Any]) -> None:
        if self._facts is not None:
            self._facts = said | self._facts
        if _RESULTS.isdisjoint(said):
            return
        if isinstance(said.get("result"), dict):
            said = said | said["result"]
        won = any(str(said[key]).strip().upper() == "WIN" for key in said.keys() & _RESULTS)
        self.claim = max(self.claim, ALL_LEVELS if won else _number(said.get("levels_completed")))

    def _entry(self, item: object) -> Entry | None:
        if isinstance(item, dict):
            self._take_in(item)
        try:
            move = _move_in(item, self.key)
        except BadLine as error:
            raise BadLine(error.cause, LIST_FORM) from None
        if move is None:
            self.notes["Items that hold no action are left out."] = None
            return None
        entry = _plain_entry(move)
        if isinstance(item, dict):
            entry = Entry(move, game_id=_game_in(item), reasoning=reasoning_text(item.get("reasoning")))
        if facts := self._facts:
            ours: dict[str, Any] = {"first_level": max(0, _number(facts.get("level")) - 1), "solver": _SOLVED in facts}
            ours.update(player_in(facts) or {})
            entry = replace(entry, game_id=_game_in(facts) or entry.game_id, ours=ours)
            if not _number(level := facts.get("level", 0)) and level not in (0, "0"):
                self.notes[f"Its 'level' is {level!r:.30}, not a level's number, so it starts on level 1."] = None
            if self.key != "action":
                self.notes[f"Each action is taken from {self.key!r}."] = None
        self._facts = None
        return entry


def _lists_in(value: Any, name: str, holders: tuple[Any, ...]) -> Iterator[tuple[str, Any, Any]]:
    """Each list that could be the play, with the keys that lead to it and the objects that it is in."""
    levels = _by_level(value)
    if first := min((number for number, items in levels.items() if _mostly_actions(items)), default=0):
        last = next(number for number in count(first) if not levels.get(number + 1))
        facts: dict[str, Any] = {"level": first, _MISSING: last + 1 if last < max(levels) else 0}
        if isinstance(value, dict):
            facts, name = value | facts, f"{name} by level".lstrip()
        elif "shortest" in value[0]:  # what `solve --json` prints
            proved = all(each.get("shortest") for each in value if each["actions"])
            facts |= {"levels_completed": last, "player": "" if proved else "Best found", _SOLVED: True}
        yield name, [item for number in range(first, last + 1) for item in levels[number]], (*holders, facts)
    elif isinstance(value, list) and value and (name in _USUAL or _mostly_actions(value)):
        yield name, value, holders
    elif isinstance(value, dict):
        for key in sorted(value.keys() - _COUNTS):
            yield from _lists_in(value[key], f"{name}.{key}".lstrip("."), (*holders, value))


def _by_level(value: Any) -> dict[int, list[Any]]:
    """Lists that are keyed by level, or are each the 'actions' of a 'level'. The result counts from 1."""
    if isinstance(value, list) and all(isinstance(it, dict) and it.keys() >= {"level", "actions"} for it in value):
        keyed = {level: it["actions"] for it in value if (level := str(it["level"]).removesuffix(".0")).isdecimal()}
        value = keyed if len(keyed) == len(value) else None
    pairs = value.items() if isinstance(value, dict) else ()
    return {_number(key) + ("0" in value): it for key, it in pairs if key.isdecimal() and isinstance(it, list)}


def _key_of(items: list[Any]) -> str:
    return next((key for key in ACTION_KEYS if any(isinstance(it, dict) and key in it for it in items)), "action")


def _mostly_actions(items: list[Any]) -> bool:
    votes, key = 0, _key_of(items)
    for item in items[:20]:
        try:
            votes += _move_in(item, key) is not None
        except BadLine:
            votes -= 1
    return votes > 0


def _move_in(item: object, key: str, place: Sequence[object] = ()) -> Move | None:
    """None for an object that holds no action."""
    if isinstance(item, dict):
        action, data = item.get(key), item["data"] | item if isinstance(item.get("data"), dict) else item
        if action is None or (key == "id" and isinstance(action, str) and not is_word(action)):
            return None
        place = (data["x"], data.get("y")) if "x" in data else place
        return _move_in(action, _key_of([action]) if isinstance(action, dict) else key, place)
    if not (isinstance(item, list) and item):
        return _move(str(item), *map(str, place))
    if len(item) == 2 and isinstance(item[1], dict):
        return _move_in(item[1] | {"action": item[0]}, "action")
    place = item[1] if len(item) == 2 and isinstance(item[1], list) else item[1:]
    move = _move(*map(str, [item[0], *place[:2]]))
    if len(place) > 2 or (move.action is not CLICK and any(place)):  # [1, 4, 4] is more likely three actions than one
        raise BadLine(f"{item!r:.40} is not one action")
    return move


def _number(value: object) -> int:
    """0 for anything else, since the same key may mean something else here."""
    return int(float(text)) if re.fullmatch(r"[0-9]{1,6}(\.0)?", text := str(value)) else 0


def _game_in(holder: dict[str, Any]) -> str:
    game = holder.get("game_id") or holder.get("game") or ""
    if not isinstance(game, str):
        raise BadLine(f"the game is given as {game!r:.40}", 'write its name, as in "game_id": "tn36"')
    return game.strip().lower()
