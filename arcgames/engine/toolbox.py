"""What a game tells the editor: the things in its levels, and how they can be changed.

An edit is new level data. The editor reads it back as it would a file, and refuses it if it is not valid,
so a toolbox checks nothing itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from arcgames.engine.canvas import Box, Point
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.fields import Field, Items, Pair, Record
from arcgames.engine.level import Level
from arcgames.engine.search import Effort


class Thing(NamedTuple):
    where: Where
    name: str
    box: Box
    pixels: Collection[Point] = ()  # for a thin thing, which is picked by its lines and not its box
    movable: bool = True


class Edit(NamedTuple):
    data: Data
    select: Where = ()


class Setting(NamedTuple):
    label: str
    value: Any
    options: Sequence[Any]
    apply: Callable[[Any], Data]


def value_at(data: Any, where: Where) -> Any:
    for key in where:
        data = data[key]
    return data


def with_value(data: Any, where: Where, value: Any) -> Any:
    """A copy of the data with one value replaced."""
    if not where:
        return value
    copy = data.copy()
    copy[where[0]] = with_value(data[where[0]], where[1:], value)
    return copy


def appended(data: Data, key: str, item: Data) -> Edit:
    return Edit(data | {key: [*data[key], item]}, (key, len(data[key])))


def field_settings(level: Level, where: Where, keys: Sequence[str]) -> list[Setting]:
    """Settings for some keys of a record, stepping through what the file format allows."""
    record: Field = Record(level.game.fields)
    for key in where:
        record = record.item if isinstance(record, Items) else record.fields[key]  # type: ignore[attr-defined]
    assert isinstance(record, Record)
    settings = []
    for name in keys:
        kind = record.fields[name]
        parts: list[tuple[str, Where]] = [(name.capitalize(), (*where, name))]
        if isinstance(kind, Pair):
            kind, parts = kind.item, [("Across", (*where, name, 0)), ("Down", (*where, name, 1))]
        for label, path in parts:
            settings.append(
                Setting(label, value_at(level.data, path), kind.options(), partial(with_value, level.data, path))
            )
    return settings


class Toolbox(ABC):
    tools: ClassVar[tuple[str, ...]]
    brushes: ClassVar[tuple[str, ...]] = ()  # tools that go on placing while they are dragged
    stride: ClassVar[int]  # how many pixels a thing moves at a time

    @abstractmethod
    def things(self, level: Level, selected: Where) -> list[Thing]:
        """Back to front."""

    @abstractmethod
    def place(self, level: Level, tool: str, x: int, y: int, selected: Where) -> Edit | None:
        """A new thing at a pixel, taking after the selected one."""

    @abstractmethod
    def moved(self, level: Level, where: Where, dx: int, dy: int) -> Edit | None:
        """A thing moved by so many strides."""

    @abstractmethod
    def settings(self, level: Level, where: Where) -> list[Setting]:
        """A thing's settings or, for (), the level's."""

    def turned(self, level: Level, where: Where) -> Data | None:
        return None

    def removed(self, level: Level, where: Where) -> Data | None:
        if len(where) != 2 or not isinstance(items := level.data[str(where[0])], list):
            return None
        return level.data | {str(where[0]): [item for i, item in enumerate(items) if i != where[1]]}

    def reordered(self, level: Level, where: Where, by: int) -> Edit | None:
        if len(where) != 2 or not isinstance(items := level.data[str(where[0])], list):
            return None
        index, items = int(where[1]), list(items)
        if not (0 <= index + by < len(items) and index < len(items)):
            return None
        items.insert(index + by, items.pop(index))
        return Edit(level.data | {str(where[0]): items}, (where[0], index + by))

    def tapped(self, level: Level, x: int, y: int, selected: Where) -> tuple[str, Edit] | None:
        """What a plain click on a pixel does besides selecting, in words and as an edit."""
        return None

    def state_shown(self, level: Level, selected: Where) -> Any:
        return level.start

    def reach(self, level: Level, where: Where, effort: Effort) -> Collection[Point]:
        """The pixels that a thing can ever cover."""
        return ()
