"""What a game tells the editor: the things in its levels, and how they can be changed.

An edit is new level data. The editor reads it back as it would a file, and refuses it if it is not valid,
so a toolbox checks nothing itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, ClassVar, NamedTuple

from arcgames.engine.actions import State
from arcgames.engine.canvas import Box, Point
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.fields import Field, Items, Option, Pair, Record
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Playthrough


class Thing(NamedTuple):
    """Something in a level that can be selected."""

    where: Where
    name: str
    box: Box
    pixels: Collection[Point] = ()  # for a thin thing, which is picked by its lines and not its box
    movable: bool = True


class Edit(NamedTuple):
    """A level's new data, and the things to select in it."""

    data: Data
    select: Sequence[Where] = ()


class Clipping(NamedTuple):
    """A thing that was copied. Only the toolbox that made it knows what it holds."""

    key: str
    item: Data


class Ghost(NamedTuple):
    """Where a thing ended when the level was last played."""

    pixels: Collection[Point]
    colour: int


class Offer(NamedTuple):
    """A change that the last play suggests."""

    label: str
    apply: Callable[[Level], Edit]


class Traces(NamedTuple):
    """What a play leaves in the editor, to design backwards from."""

    ghosts: Sequence[Ghost] = ()  # back to front
    advice: str = ""
    offer: Offer | None = None


class Role(Enum):
    """The settings that have a key or a handle of their own in the editor."""

    BUDGET = auto()
    COLOUR = auto()
    SIZE = auto()
    FACING = auto()


_ROLE_OF_KEY = {"budget": Role.BUDGET, "colour": Role.COLOUR, "size": Role.SIZE}


class Setting(NamedTuple):
    """One value that the editor steps through. `apply` gives the level's data with another of the options."""

    label: str
    value: Option
    options: Sequence[Option]
    apply: Callable[[Option], Data]
    role: Role | None = None


class Tap(NamedTuple):
    """What a plain click on a pixel does besides selecting."""

    text: str  # follows "Click to"
    edit: Edit


def value_at(data: Any, where: Where) -> Any:
    for key in where:
        data = data[key]
    return data


def with_value(data: Data, where: Where, value: object) -> Data:
    """A copy of the data with one value replaced. All that is off the way to it is shared."""
    copy = data.copy()
    inner: Any = copy
    for key in where[:-1]:
        inner[key] = inner[key].copy()
        inner = inner[key]
    inner[where[-1]] = value
    return copy


def appended(data: Data, key: str, item: Data) -> Edit:
    return Edit(data | {key: [*data[key], item]}, [(key, len(data[key]))])


def field_settings(level: Level, where: Where, keys: Sequence[str]) -> list[Setting]:
    """Settings for some keys of a record, stepping through what the file format allows."""
    record = _field_at(Record(level.game.fields), where)
    assert isinstance(record, Record)

    def setting(label: str, path: Where, kind: Field, role: Role | None = None) -> Setting:
        return Setting(label, value_at(level.data, path), kind.options(), partial(with_value, level.data, path), role)

    settings = []
    for key in keys:
        kind = record.fields[key]
        if isinstance(kind, Pair):
            settings += [setting("Across", (*where, key, 0), kind.item), setting("Down", (*where, key, 1), kind.item)]
        else:
            settings.append(setting(key.capitalize(), (*where, key), kind, _ROLE_OF_KEY.get(key)))
    return settings


def _field_at(kind: Field, where: Where) -> Field:
    for key in where:
        assert isinstance(kind, Items | Record)
        kind = kind.item if isinstance(kind, Items) else kind.fields[str(key)]
    return kind


class Toolbox(ABC):
    """A game's tools in the editor."""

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
    def moved(self, level: Level, things: Sequence[Where], dx: int, dy: int) -> Edit | None:
        """Things moved together by so many strides."""

    @abstractmethod
    def copied(self, level: Level, things: Sequence[Where]) -> list[Clipping]:
        """Leaves out what a level can have only one of."""

    @abstractmethod
    def pasted(self, level: Level, clippings: Sequence[Clipping], dx: int, dy: int) -> Edit | None:
        """So many strides from where they were copied. None if that place is taken."""

    @abstractmethod
    def blank(self) -> Data:
        """The least that makes a level."""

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
        return Edit(level.data | {str(where[0]): items}, [(where[0], index + by)])

    def tapped(self, level: Level, x: int, y: int, selected: Where) -> Tap | None:
        return None

    def state_shown(self, level: Level, selected: Where) -> State:
        """The state that the editor draws while a thing is selected."""
        return level.start

    def traces(self, line: Playthrough) -> Traces:
        return Traces()

    def place_on(self, level: Level, tool: str, ghost: Ghost, pixel: Point) -> Edit | None:
        """A new thing on one of a ghost's pixels, if this tool has a use for ghosts."""
        return None
