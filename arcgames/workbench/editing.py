"""What the editor's tools do to the open level, whatever its game."""

from collections.abc import Callable
from typing import NamedTuple

from arcgames.engine.canvas import Box, Point
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, Where
from arcgames.engine.level import Level
from arcgames.engine.toolbox import Edit, Role, Setting, Thing
from arcgames.engine.workshop import Remark
from arcgames.workbench.project import Project

SELECT = "select"
_MOST_TRIES = 16  # how many refused values one step passes over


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
        self.where: Where = ()
        self.refusal = ""  # why the last change was not made
        self.dragged: Level | None = None  # the level so far in a drag, which is one step of undo
        self.on_drag: Callable[[int, int], object] | None = None

    @property
    def level(self) -> Level:
        return self.dragged or self.project.level

    @property
    def selected(self) -> Thing | None:
        return self.find(self.level, self.where)

    def find(self, level: Level, where: Where) -> Thing | None:
        """None if there is no such thing any more, as after an undo."""
        if not where or not any(thing.where == where[: len(thing.where)] for thing in self.toolbox.things(level, ())):
            return None
        return next((thing for thing in self.toolbox.things(level, where) if thing.where == where), None)

    @property
    def selection(self) -> Where:
        return self.where if self.selected else ()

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
            edit = self.toolbox.place(self.level, self.tool, x, y, self.selection)
            if edit is None:
                return Prospect("Not here: that is outside the map.", refused=True)
            try:
                thing = self.find(self.level.edited(edit.data), edit.select)
            except InputError as error:
                return Prospect(f"Not here: {error.problems[0].cause}.", refused=True)
            return Prospect(f"Click to place: {thing.name if thing else self.tool}.", thing)
        if (x, y) == self.handle():
            return Prospect("Drag to resize.")
        thing = self.thing_at(x, y)
        if tap := self.toolbox.tapped(self.level, x, y, self.selection):
            return Prospect(f"Click to {tap.text}.", thing)
        if thing is None:
            return Prospect("Click for the level's own settings.")
        dragging = ", drag to move it" if thing.movable else ""
        return Prospect(f"Click to select the {thing.name}{dragging}.", thing)

    # Pointing

    def press(self, x: int, y: int) -> None:
        self.lift()
        self.refusal = ""
        if self.tool != SELECT:
            self._place(x, y)
            self.on_drag = self._place if self.tool in self.toolbox.brushes else self._mover(x, y)
        elif (x, y) == self.handle():
            self.on_drag = self._resize
        elif tap := self.toolbox.tapped(self.level, x, y, self.selection):
            self.apply(tap.edit)
        else:
            thing = self.thing_at(x, y)
            self.where = thing.where if thing else ()
            self.on_drag = self._mover(x, y)

    def drag(self, x: int, y: int) -> None:
        if self.on_drag:
            self.on_drag(x, y)

    def lift(self) -> None:
        if self.dragged:
            self.project.set_level(self.dragged)
        self.dragged = self.on_drag = None

    def _place(self, x: int, y: int) -> None:
        self._try(self.toolbox.place(self.level, self.tool, x, y, self.selection))

    def _mover(self, from_x: int, from_y: int) -> Callable[[int, int], object] | None:
        level, thing, stride = self.level, self.selected, self.toolbox.stride
        if thing is None or not thing.movable or self.refusal:
            return None

        def move(x: int, y: int) -> None:
            strides = round((x - from_x) / stride), round((y - from_y) / stride)
            self._try(self.toolbox.moved(level, thing.where, *strides))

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
            self.dragged, self.where, self.refusal = self.level.edited(edit.data), edit.select, ""
        except InputError as error:
            self.refusal = f"Not done: {error.problems[0].cause}."
        return not self.refusal

    def apply(self, edit: Edit | None) -> None:
        self.lift()
        self._try(edit)
        self.lift()

    def change(self, data: Data | None) -> None:
        self.apply(None if data is None else Edit(data, self.selection))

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
            if self._try(Edit(setting.apply(options[index % len(options)]), self.selection)):
                return True
            refusal = refusal or self.refusal
        self.refusal = refusal
        return False

    def step(self, role: Role, by: int) -> None:
        """Step the setting that has this role, if the selection has one."""
        self.lift()
        self._step(self.setting(role), by)
        self.lift()

    def step_row(self, row: int, by: int) -> None:
        """Step one of `settings()`."""
        self.lift()
        settings = self.settings()
        if row < len(settings):
            self._step(settings[row], by)
        self.lift()

    def turned(self) -> Data | None:
        return self.toolbox.turned(self.level, self.where) if self.selected else None

    def reordered(self, by: int) -> Edit | None:
        return self.toolbox.reordered(self.level, self.where, by) if self.selected else None

    def removed(self) -> Edit | None:
        data = self.toolbox.removed(self.level, self.where) if self.selected else None
        return None if data is None else Edit(data)
