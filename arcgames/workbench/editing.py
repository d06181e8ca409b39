"""What the editor's tools do to the open level, whatever its game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from arcgames.engine.canvas import Box, Point
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, Where
from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.toolbox import Clipping, Edit, Role, Setting, Thing, Traces
from arcgames.engine.workshop import Part, Remark
from arcgames.workbench.project import Project

SELECT = "select"
_MOST_TRIES = 16  # how many refused values one step passes over
# In strides from where the things were copied: the nearest first, and right and down before left and up.
_PLACES = sorted(product(range(-7, 8), repeat=2), key=lambda at: (max(map(abs, at)), -sum(at)))


class Prospect(NamedTuple):
    """What a click would do."""

    text: str
    thing: Thing | None = None
    refused: bool = False


class Editing:
    """The editor's tool, selection and drag, and the changes that they make to the open level."""

    def __init__(self, project: Project) -> None:
        toolbox = project.level.game.workshop.toolbox
        assert toolbox
        self.project, self.toolbox = project, toolbox
        self.tool = SELECT
        self._chosen: Sequence[Where] = ()
        self.marquee: Box | None = None  # the box that is being dragged round things
        self.traces = Traces()
        self.refusal = ""  # why the last change was not made
        self.dragged: Level | None = None  # the level so far in a drag, which is one step of undo
        self.on_drag: Callable[[int, int], object] | None = None

    @property
    def level(self) -> Level:
        return self.dragged or self.project.level

    @property
    def selected(self) -> Thing | None:
        """None while several things are."""
        return None if len(self._chosen) > 1 else self.find(self.level, self.where)

    def find(self, level: Level, where: Where) -> Thing | None:
        """None if there is no such thing any more, as after an undo."""
        if not where or not any(thing.where == where[: len(thing.where)] for thing in self.toolbox.things(level, ())):
            return None
        return next((thing for thing in self.toolbox.things(level, where) if thing.where == where), None)

    @property
    def selection(self) -> Where:
        return self.where if self.selected else ()

    @property
    def where(self) -> Where:
        """The thing last selected. Setting it selects that one alone."""
        return self._chosen[0] if self._chosen else ()

    @where.setter
    def where(self, where: Where) -> None:
        self._chosen = [where]

    @property
    def group(self) -> list[Thing]:
        """All that is selected."""
        if len(self._chosen) < 2:
            return [self.selected] if self.selected else []
        return [thing for thing in self.toolbox.things(self.level, ()) if thing.where in self._chosen]

    def select_in(self, box: Box) -> None:
        things = self.toolbox.things(self.level, ())
        self._chosen = [thing.where for thing in things if thing.movable and box.holds(*thing.box.middle)]

    def concerned(self, remark: Remark) -> list[Thing]:
        places = [where for where in remark.things or [remark.where] if where]
        things = self.toolbox.things(self.level, ())
        return [thing for thing in things if any(thing.where[: len(where)] == where for where in places)]

    def thing_at(self, x: int, y: int) -> Thing | None:
        """The frontmost thing on the pixel or, failing that, a thin one beside it."""
        things = self.toolbox.things(self.level, self.selection)[::-1]
        hits = [each for each in things if ((x, y) in each.pixels if each.pixels else each.box.holds(x, y))]
        around = Box(x - 1, y - 1, 3, 3).points()
        near_misses = [each for each in things if any(point in each.pixels for point in around)]
        return next(iter(hits + near_misses), None)

    def handle(self) -> Point | None:
        """The pixel by which the selected thing is resized: just outside its bottom right corner."""
        thing = self.selected
        if self.tool != SELECT or not thing or not self.setting(Role.SIZE):
            return None
        return min(63, thing.box.x + thing.box.w), min(63, thing.box.y + thing.box.h)

    def settings(self) -> list[Setting]:
        return self.toolbox.settings(self.level, self.selection)

    def setting(self, role: Role) -> Setting | None:
        return next((setting for setting in self.settings() if setting.role is role), None)

    def prospect(self, x: int, y: int) -> Prospect:
        if self.tool != SELECT:
            edit = self._placing(x, y)
            if edit is None:
                return Prospect("Not here: that is outside the map.", refused=True)
            try:
                thing = self.find(self.level.edited(edit.data), edit.select[0] if edit.select else ())
            except InputError as error:
                return Prospect(f"Not here: {error.problems[0].cause}.", refused=True)
            return Prospect(f"Click to place: {thing.name if thing else self.tool}.", thing)
        if (x, y) == self.handle():
            return Prospect("Drag to resize.")
        thing = self.thing_at(x, y)
        if tap := self.toolbox.tapped(self.level, x, y, self.selection):
            return Prospect(f"Click to {tap.text}.", thing)
        if thing is None:
            return Prospect("Click for the level's own settings, or drag a box to select.")
        dragging = ", drag to move it" if thing.movable else ""
        return Prospect(f"Click to select the {thing.name}{dragging}.", thing)

    # Pointing

    def press(self, x: int, y: int) -> None:
        self.lift()
        self.refusal = ""
        if self.tool != SELECT:
            self._try(self._placing(x, y))
            self.on_drag = self._brush(x, y) if self.tool in self.toolbox.brushes else self._mover(x, y)
        elif (x, y) == self.handle():
            self.on_drag = self._resize
        elif tap := self.toolbox.tapped(self.level, x, y, self.selection):
            self.apply(tap.edit)
        else:
            thing = self.thing_at(x, y)
            if thing is None or thing not in self.group:
                self.where = thing.where if thing else ()
            self.on_drag = self._mover(x, y) if thing else self._boxer(x, y)

    def drag(self, x: int, y: int) -> None:
        if self.on_drag:
            self.on_drag(x, y)

    def lift(self) -> None:
        if self.dragged:
            self.project.set_level(self.dragged)
        self.dragged = self.on_drag = self.marquee = None

    def _placing(self, x: int, y: int) -> Edit | None:
        """On the frontmost ghost at the pixel or beside it, if the tool has a use for that."""
        near = sorted(Box(x - 1, y - 1, 3, 3).points(), key=lambda at: abs(at[0] - x) + abs(at[1] - y))
        for pixel in near:
            for ghost in reversed(self.traces.ghosts):
                if pixel in ghost.pixels and (edit := self.toolbox.place_on(self.level, self.tool, ghost, pixel)):
                    return edit
        return self.toolbox.place(self.level, self.tool, x, y, self.selection)

    def _brush(self, x: int, y: int) -> Callable[[int, int], object]:
        """A fast pointer skips pixels, so the brush walks to it, one pixel across or down at a time."""

        def paint(to_x: int, to_y: int) -> None:
            nonlocal x, y
            across, down = abs(to_x - x), abs(to_y - y)
            while (x, y) != (to_x, to_y):
                if abs(to_x - x) * down >= abs(to_y - y) * across and x != to_x:
                    x += 1 if to_x > x else -1
                else:
                    y += 1 if to_y > y else -1
                edit = self._placing(x, y)
                if edit and edit.data != self.level.data:
                    self._try(edit)

        return paint

    def _boxer(self, from_x: int, from_y: int) -> Callable[[int, int], object]:
        def stretch(x: int, y: int) -> None:
            self.marquee = Box(min(x, from_x), min(y, from_y), abs(x - from_x) + 1, abs(y - from_y) + 1)
            self.select_in(self.marquee)

        return stretch

    def _mover(self, from_x: int, from_y: int) -> Callable[[int, int], object] | None:
        level, stride = self.level, self.toolbox.stride
        things = [thing.where for thing in self.group if thing.movable]
        if not things or self.refusal:
            return None

        def move(x: int, y: int) -> None:
            strides = round((x - from_x) / stride), round((y - from_y) / stride)
            self._try(self.toolbox.moved(level, things, *strides))

        return move

    def _resize(self, x: int, y: int) -> None:
        """Take the size whose handle is nearest the pointer; of two, the odd one, which has a true middle."""

        def miss() -> tuple[int, bool]:
            corner, size = self.handle() or (x, y), self.setting(Role.SIZE)
            return (corner[0] - x) ** 2 + (corner[1] - y) ** 2, bool(size and int(size.value) % 2 == 0)

        best, least = self.dragged, miss()
        for by in (1, -1):
            while self._step(self.setting(Role.SIZE), by) and miss()[0] <= least[0]:
                if miss() < least:
                    best, least = self.dragged, miss()
            self.dragged, self.refusal = best, ""

    # Changing the selection

    def _try(self, edit: Edit | None) -> bool:
        if edit is None:
            return False
        try:
            self.dragged, self.refusal = self.level.edited(edit.data), ""
            self._chosen = edit.select
        except InputError as error:
            self.refusal = f"Not done: {error.problems[0].cause}."
        return not self.refusal

    def apply(self, edit: Edit | None) -> None:
        self.lift()
        self._try(edit)
        self.lift()

    def clear_ghosts(self) -> None:
        self.traces = Traces()

    def take_offer(self) -> None:
        if offer := self.traces.offer:
            self.apply(offer.apply(self.level))
            if not self.refusal:
                self.clear_ghosts()

    def change(self, data: Data | None) -> None:
        self.apply(None if data is None else Edit(data, [self.selection]))

    def _step(self, setting: Setting | None, by: int) -> bool:
        """To the setting's next valid value. Numbers stop at their ends; names go round."""
        if setting is None:
            return False
        options = setting.options
        here, way = options.index(setting.value), 1 if by > 0 else -1
        refusal = ""
        for tried in range(min(len(options), _MOST_TRIES)):
            index = here + by + way * tried
            if isinstance(options, range):
                index = max(0, min(len(options) - 1, index))
            if index % len(options) == here:
                break
            if self._try(Edit(setting.apply(options[index % len(options)]), [self.selection])):
                return True
            refusal = refusal or self.refusal
        self.refusal = refusal
        return False

    def step(self, which: Role | int, by: int) -> None:
        """The setting that has this role, or this place among `settings()`, if the selection has one."""
        self.lift()
        at_place = dict(enumerate(self.settings()))
        self._step(self.setting(which) if isinstance(which, Role) else at_place.get(which), by)
        self.lift()

    def turned(self) -> Data | None:
        return self.toolbox.turned(self.level, self.where) if self.selected else None

    def reordered(self, by: int) -> Edit | None:
        return self.toolbox.reordered(self.level, self.where, by) if self.selected else None

    def removed(self) -> Edit | None:
        """The last first, so that the others keep their numbers."""
        data = level_data = self.level.data
        for thing in sorted(self.group, key=lambda thing: thing.where, reverse=True):
            data = self.toolbox.removed(replace(self.level, data=data), thing.where) or data
        return None if data is level_data else Edit(data)


def part_at(level: Level, thing: Where) -> Part | None:
    """The part that one of the editor's things belongs to. None for a thing that cannot be a decoy."""
    return next((part for part in level.game.workshop.parts(level.data) if thing in part.things), None)


class Copied(NamedTuple):
    """What is on the editor's clipboard."""

    game: AnyGame
    clippings: Sequence[Clipping]


def copy_selection(editing: Editing) -> Copied | None:
    clippings = editing.toolbox.copied(editing.level, [thing.where for thing in editing.group])
    return Copied(editing.level.game, clippings) if clippings else None


def paste(editing: Editing, copied: Copied) -> None:
    """Where the things were or, if that place is taken, at the nearest free one. They are left selected."""
    editing.lift()
    level, reason = editing.level, "there is no room for them"
    if copied.game is not level.game:
        editing.refusal = f"Not pasted: those are {copied.game.name} things."
        return
    for dx, dy in _PLACES:
        if edit := editing.toolbox.pasted(level, copied.clippings, dx, dy):
            try:
                level.edited(edit.data)
            except InputError as error:
                reason = error.problems[0].cause
                continue
            editing.tool = SELECT
            return editing.apply(edit)
    editing.refusal = f"Not pasted: {reason}."
