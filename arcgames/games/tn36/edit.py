"""tn36 in the editor. A square of the map is known as ("map", row, column)."""

from functools import partial
from typing import Any

from arcgames.engine.canvas import Box
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.level import Level
from arcgames.engine.toolbox import Edit, Setting, Thing, Toolbox, appended, field_settings, value_at, with_value
from arcgames.games.tn36 import layout
from arcgames.games.tn36.instructions import NOTCHES, code_of, written
from arcgames.games.tn36.level import EMITTERS, FLOOR, HOLLOW_WALL, INSTRUCTION, SAVE, WALL, map_text

_MARKS = {"wall": WALL, "save square": SAVE, "emitter": "<", "false wall": HOLLOW_WALL, "floor": FLOOR}
_NAMES = {mark: name for name, mark in _MARKS.items()} | dict.fromkeys(EMITTERS, "emitter")
_FIRING = dict(zip(("left", "up", "right", "down"), EMITTERS))


def _painted(data: Data, row: Any, column: Any, mark: str) -> Data:
    rows = [line.split() for line in data["map"].splitlines()]
    rows[row][column] = mark
    return data | {"map": map_text(["".join(each) for each in rows])}


def _cropped(level: Level, width: int, height: int) -> Data:
    rows = [*level.puzzle.terrain.rows, *[""] * height][:height]
    return level.data | {"map": map_text([row.ljust(width, FLOOR)[:width] for row in rows])}


def _padded(level: Level) -> Data:
    """The level's data with an instruction for every column."""
    return level.data | {"preset": list(map(written, level.puzzle.preset))}


def _tab(selected: Where) -> int:
    return int(selected[1]) if selected[:1] == ("demos",) else 0


class Tn36Toolbox(Toolbox):
    brushes = tuple(_MARKS)
    tools = (*brushes, "demo")
    stride = layout.SQUARE

    def things(self, level: Level, selected: Where) -> list[Thing]:
        puzzle, places = level.puzzle, level.puzzle.layout
        squares = ((x, y, mark) for y, row in enumerate(puzzle.terrain.rows) for x, mark in enumerate(row))
        things = [Thing(("map", y, x), _NAMES[mark], places.square(x, y)) for x, y, mark in squares if mark != FLOOR]
        things += [Thing((key,), key, places.square(*getattr(puzzle, key)[:3])) for key in ("target", "block")]
        things += [Thing(("preset", i), f"column {i + 1}", box, movable=False) for i, box in enumerate(places.columns)]
        things += [Thing(("demos", i), f"demo {i + 1}", box, movable=False) for i, box in enumerate(places.tabs)]
        if puzzle.demos:
            tab = _tab(selected)
            block = layout.square_box(layout.DEMO_BOARD, *puzzle.demos[tab].start[:3])
            things.append(Thing(("demos", tab, "at"), f"block of demo {tab + 1}", block))
        return things

    def place(self, level: Level, tool: str, x: int, y: int, selected: Where) -> Edit | None:
        if tool == "demo":
            return appended(level.data, "demos", {"program": ["down"] * 3, "at": [3, 1]})
        board = level.puzzle.layout.board
        if not board.holds(x, y):
            return None
        column, row = (x - board.x) // layout.SQUARE, (y - board.y) // layout.SQUARE
        return Edit(_painted(level.data, row, column, _MARKS[tool]), () if tool == "floor" else ("map", row, column))

    def moved(self, level: Level, where: Where, dx: int, dy: int) -> Edit | None:
        if where[0] != "map":
            path = where if where[-1] == "at" else (*where, "at")
            x, y = value_at(level.data, path)
            return Edit(with_value(level.data, path, [x + dx, y + dy]), where)
        rows = level.puzzle.terrain.rows
        row, column = int(where[1]) + dy, int(where[2]) + dx
        if not Box(0, 0, len(rows[0]), len(rows)).holds(column, row) or ((dx or dy) and rows[row][column] != FLOOR):
            return None
        lifted = _painted(level.data, where[1], where[2], FLOOR)
        return Edit(_painted(lifted, row, column, rows[where[1]][where[2]]), ("map", row, column))

    def settings(self, level: Level, where: Where) -> list[Setting]:
        data, rows = level.data, level.puzzle.terrain.rows
        if not where:
            budget, columns, switches = field_settings(level, (), ["budget", "columns", "switches"])
            columns = columns._replace(apply=lambda count: data | {"columns": count, "preset": data["preset"][:count]})
            sizes = range(1, layout.WIDEST_MAP + 1)
            width = Setting("Map width", len(rows[0]), sizes, lambda width: _cropped(level, width, len(rows)))
            return [
                budget,
                columns,
                switches,
                width,
                Setting("Map height", len(rows), sizes, partial(_cropped, level, len(rows[0]))),
            ]
        if where[0] == "map":
            ways = [way for way, mark in _FIRING.items() if mark == rows[where[1]][where[2]]]
            return [
                Setting("Fires", way, list(_FIRING), lambda to: _painted(data, where[1], where[2], _FIRING[to]))
                for way in ways
            ]
        if where[0] == "preset":
            return [self._instruction("Preset", _padded(level), where)]
        if where[0] != "demos":
            return field_settings(level, where, ["colour", "notch", "size", "at"])
        if where[-1] == "at":
            return field_settings(level, where[:2], ["notch", "size", "at"])
        path = (*where, "program")
        program = value_at(data, path)
        lengths = range(1, layout.MOST_COLUMNS_BESIDE_DEMOS + 1)
        length = Setting(
            "Columns", len(program), lengths, lambda n: with_value(data, path, (program + program[-1:] * n)[:n])
        )
        every = Setting(
            "All do", program[0], INSTRUCTION.options(), lambda to: with_value(data, path, [to] * len(program))
        )
        return [every, length, *(self._instruction(f"Column {i + 1}", data, (*path, i)) for i in range(len(program)))]

    def _instruction(self, label: str, data: Data, path: Where) -> Setting:
        return Setting(label, value_at(data, path), INSTRUCTION.options(), partial(with_value, data, path))

    def turned(self, level: Level, where: Where) -> Data | None:
        for setting in self.settings(level, where):
            if setting.label in ("Notch", "Fires"):
                return setting.apply(NOTCHES[(NOTCHES.index(setting.value) + 1) % 4])
        return None

    def removed(self, level: Level, where: Where) -> Data | None:
        if where[0] == "map":
            return _painted(level.data, where[1], where[2], FLOOR)
        if where[0] == "preset":
            return dict(with_value(_padded(level), where, "nothing"))
        return super().removed(level, where[:2])

    def tapped(self, level: Level, x: int, y: int, selected: Where) -> tuple[str, Edit] | None:
        puzzle, tab = level.puzzle, _tab(selected)
        panels: list[tuple[tuple[Box, ...], Data, Where]] = [(puzzle.layout.columns, _padded(level), ("preset",))]
        if puzzle.demos:
            panels.append((layout.demo_columns(len(puzzle.demos[tab].program)), level.data, ("demos", tab, "program")))
        for columns, data, path in panels:
            for i, column in enumerate(columns):
                if column._replace(h=column.h - 1).holds(x, y):
                    flipped = written(code_of(value_at(data, path)[i]) ^ 1 << (y - column.y) // layout.SWITCH_H)
                    edit = Edit(with_value(data, (*path, i), flipped), (*path, i)[:2])
                    return f"flip this switch, making the column '{flipped}'", edit
        return None

    def state_shown(self, level: Level, selected: Where) -> Any:
        tab = _tab(selected)
        return level.start._replace(tab=tab, demo_block=level.puzzle.demos[tab].start) if tab else level.start
