"""tn36 in the editor. A square of the map is known as ("map", row, column)."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from arcgames.engine import palette
from arcgames.engine.canvas import FRAME, Box
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.fields import Option
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.toolbox import (
    Clipping,
    Edit,
    Ghost,
    Offer,
    Role,
    Setting,
    Tap,
    Thing,
    Toolbox,
    Traces,
    appended,
    field_settings,
    value_at,
    with_value,
)
from arcgames.games.tn36 import layout, rules
from arcgames.games.tn36.instructions import EFFECT_OF, NOTCHES, code_of, written
from arcgames.games.tn36.level import (
    EMITTERS,
    FLOOR,
    HOLLOW_WALL,
    INSTRUCTION,
    SAVE,
    WALL,
    Puzzle,
    described,
    map_text,
    terrain_of,
)
from arcgames.games.tn36.rules import State

_MARKS = {"wall": WALL, "save square": SAVE, "emitter": "<", "false wall": HOLLOW_WALL, "floor": FLOOR}
_NAMES = {mark: name for name, mark in _MARKS.items()} | dict.fromkeys(EMITTERS, "emitter")
_FIRING = dict(zip(("left", "up", "right", "down"), EMITTERS))


def _puzzle(level: Level) -> Puzzle:
    assert isinstance(level.puzzle, Puzzle)
    return level.puzzle


def _square(where: Where) -> tuple[int, int]:
    """The row and column of a square of the map."""
    return int(where[1]), int(where[2])


def _painted(data: Data, row: int, column: int, mark: str) -> Data:
    return data | {"map": map_text(terrain_of(data).marked([(column, row)], mark).rows)}


def _resized(level: Level, width: int, height: int) -> Data:
    """The map cut to a size, or filled out to it with floor."""
    rows = list(_puzzle(level).terrain.rows[:height])
    rows += [""] * (height - len(rows))
    return level.data | {"map": map_text([row.ljust(width, FLOOR)[:width] for row in rows])}


def _padded(level: Level) -> Data:
    """The level's data with an instruction for every column."""
    return level.data | {"preset": list(map(written, _puzzle(level).preset))}


def _tab(selected: Where) -> int:
    return int(selected[1]) if selected[:1] == ("demos",) else 0


def _level_settings(level: Level) -> list[Setting]:
    data, rows = level.data, _puzzle(level).terrain.rows
    width, height = len(rows[0]), len(rows)
    sizes = range(1, layout.WIDEST_MAP + 1)

    def with_columns(count: Option) -> Data:
        return data | {"columns": count, "preset": data["preset"][:count]}

    budget, columns, switches = field_settings(level, (), ["budget", "columns", "switches"])
    return [
        budget,
        columns._replace(apply=with_columns),
        switches,
        Setting("Map width", width, sizes, lambda to: _resized(level, int(to), height)),
        Setting("Map height", height, sizes, lambda to: _resized(level, width, int(to))),
    ]


def _emitter_settings(level: Level, where: Where) -> list[Setting]:
    """Other squares of the map have none."""
    row, column = _square(where)

    def firing(way: Option) -> Data:
        return _painted(level.data, row, column, _FIRING[str(way)])

    for way, mark in _FIRING.items():
        if mark == _puzzle(level).terrain.rows[row][column]:
            return [Setting("Fires", way, list(_FIRING), firing, Role.FACING)]
    return []


def _demo_settings(data: Data, path: Where) -> list[Setting]:
    program = value_at(data, path)

    def with_length(length: Option) -> Data:
        """New columns repeat the last."""
        longer = program + [program[-1]] * int(length)
        return with_value(data, path, longer[:length])

    return [
        Setting("All do", program[0], INSTRUCTION.options(), lambda to: with_value(data, path, [to] * len(program))),
        Setting("Columns", len(program), range(1, layout.MOST_COLUMNS_BESIDE_DEMOS + 1), with_length),
        *(_instruction_setting(f"Column {i + 1}", data, (*path, i)) for i in range(len(program))),
    ]


def _instruction_setting(label: str, data: Data, path: Where) -> Setting:
    return Setting(label, value_at(data, path), INSTRUCTION.options(), partial(with_value, data, path))


def _with_clippings(data: Data, clippings: Sequence[Clipping], dx: int, dy: int) -> Edit | None:
    """None if a square would land off the map, or on anything but floor."""
    rows = terrain_of(data).rows
    added: list[Where] = []
    for key, item in clippings:
        if key == "demos":
            data, (where,) = appended(data, key, item)
        else:
            row, column = item["row"] + dy, item["column"] + dx
            if not Box(0, 0, len(rows[0]), len(rows)).holds(column, row) or rows[row][column] != FLOOR:
                return None
            data, where = _painted(data, row, column, item["mark"]), ("map", row, column)
        added.append(where)
    return Edit(data, added)


def _target_colours(level: Level) -> list[str]:
    """Those that the block has or can get, and the one that the target has now."""
    spelt = EFFECT_OF[: 2 ** level.data["switches"]]
    painted = [palette.NAMES[effect.colour] for effect in spelt if effect.colour is not None]
    return list(dict.fromkeys([level.data["block"]["colour"], *painted, level.data["target"]["colour"]]))


class Tn36Toolbox(Toolbox):
    """Paints the map, and changes the block, the target, the preset and the demos."""

    brushes = tuple(_MARKS)
    tools = (*brushes, "demo")
    stride = layout.SQUARE

    def things(self, level: Level, selected: Where) -> list[Thing]:
        puzzle, places = _puzzle(level), _puzzle(level).layout
        squares = ((x, y, mark) for y, row in enumerate(puzzle.terrain.rows) for x, mark in enumerate(row))
        things = [Thing(("map", y, x), _NAMES[mark], places.square(x, y)) for x, y, mark in squares if mark != FLOOR]
        for key, figure in (("target", puzzle.target), ("block", puzzle.block)):
            things.append(Thing((key,), key, places.square(figure.x, figure.y, figure.size)))
        things += [Thing(("preset", i), f"column {i + 1}", box, movable=False) for i, box in enumerate(places.columns)]
        things += [Thing(("demos", i), f"demo {i + 1}", box, movable=False) for i, box in enumerate(places.tabs)]
        if puzzle.demos:
            tab = _tab(selected)
            block = layout.square_box(layout.DEMO_BOARD, *puzzle.demos[tab].start.place)
            things.append(Thing(("demos", tab, "at"), f"block of demo {tab + 1}", block))
        return things

    def place(self, level: Level, tool: str, x: int, y: int, selected: Where) -> Edit | None:
        if tool == "demo":
            return appended(level.data, "demos", {"program": ["down"] * 3, "at": [3, 1]})
        board = _puzzle(level).layout.board
        if not board.holds(x, y):
            return None
        column, row = (x - board.x) // layout.SQUARE, (y - board.y) // layout.SQUARE
        return Edit(_painted(level.data, row, column, _MARKS[tool]), [] if tool == "floor" else [("map", row, column)])

    def moved(self, level: Level, things: Sequence[Where], dx: int, dy: int) -> Edit | None:
        squares = [where for where in things if where[0] == "map"]
        figures = [where for where in things if where[0] != "map"]
        data = level.data
        for where in figures:
            path = where if where[-1] == "at" else (*where, "at")
            x, y = value_at(data, path)
            data = with_value(data, path, [x + dx, y + dy])
        for where in squares:
            data = _painted(data, *_square(where), FLOOR)
        marks = [[x + dx, y + dy] if ("map", y, x) in squares else [x, y] for x, y in data["decoys"]]
        data = data | {"decoys": marks}
        put_down = _with_clippings(data, self.copied(level, squares), dx, dy)
        return put_down and Edit(put_down.data, [*put_down.select, *figures])

    def copied(self, level: Level, things: Sequence[Where]) -> list[Clipping]:
        rows, clippings = _puzzle(level).terrain.rows, []
        for where in things:
            if where[0] == "map":
                row, column = _square(where)
                clippings.append(Clipping("map", {"row": row, "column": column, "mark": rows[row][column]}))
            elif where[0] == "demos":
                clippings.append(Clipping("demos", value_at(level.data, where[:2])))
        return clippings

    def pasted(self, level: Level, clippings: Sequence[Clipping], dx: int, dy: int) -> Edit | None:
        return _with_clippings(level.data, clippings, dx, dy)

    def blank(self) -> Data:
        side = layout.DEMO_SQUARES
        return {"map": map_text([FLOOR * side] * side), "block": {"at": [1, 1]}, "target": {"at": [3, 4]}}

    def traces(self, line: Playthrough) -> Traces:
        puzzle = _puzzle(line.level)
        runs = [at.state for at, move in zip(line.positions, line.moves) if puzzle.layout.is_run(move)]
        if not runs:
            return Traces()
        before = runs[-1]
        assert isinstance(before, State)
        end, broken, _ = rules.run(puzzle.terrain, before.block, before.program)[-1]
        if broken or end in (puzzle.block, puzzle.target):
            return Traces()
        pose = described(end)
        offer = Offer("Put the target there", lambda level: Edit(level.data | {"target": pose}, [("target",)]))
        box = puzzle.layout.square(end.x, end.y, end.size).clipped(FRAME)
        return Traces([Ghost(box.points(), end.colour)], "The ghost is where your last run ended.", offer)

    def settings(self, level: Level, where: Where) -> list[Setting]:
        if not where:
            return _level_settings(level)
        if where[0] == "map":
            return _emitter_settings(level, where)
        if where[0] == "preset":
            return [_instruction_setting("Preset", _padded(level), where)]
        if where[0] == "demos" and where[-1] != "at":
            return _demo_settings(level.data, (*where, "program"))
        # What is left is a block: the player's, the target, or a demo's, which has no colour.
        owner = where[:2]
        colour = [] if where[0] == "demos" else field_settings(level, owner, ["colour"])
        if where[0] == "target":
            colour = [colour[0]._replace(options=_target_colours(level))]
        notch, *size_and_place = field_settings(level, owner, ["notch", "size", "at"])
        return [*colour, notch._replace(role=Role.FACING), *size_and_place]

    def turned(self, level: Level, where: Where) -> Data | None:
        for setting in self.settings(level, where):
            if setting.role is Role.FACING:
                quarters = NOTCHES.index(str(setting.value)) + 1
                return setting.apply(NOTCHES[quarters % 4])
        return None

    def removed(self, level: Level, where: Where) -> Data | None:
        if where[0] == "map":
            return _painted(level.data, *_square(where), FLOOR)
        if where[0] == "preset":
            return with_value(_padded(level), where, "nothing")
        return super().removed(level, where[:2])

    def tapped(self, level: Level, x: int, y: int, selected: Where) -> Tap | None:
        puzzle, tab = _puzzle(level), _tab(selected)
        panels: list[tuple[tuple[Box, ...], Data, Where]] = [(puzzle.layout.columns, _padded(level), ("preset",))]
        if puzzle.demos:
            panels.append((layout.demo_columns(len(puzzle.demos[tab].program)), level.data, ("demos", tab, "program")))
        for columns, data, path in panels:
            for i, column in enumerate(columns):
                if column._replace(h=column.h - 1).holds(x, y):
                    bit = (y - column.y) // layout.SWITCH_H
                    code = code_of(value_at(data, path)[i])
                    flipped = written(code ^ (1 << bit))
                    edit = Edit(with_value(data, (*path, i), flipped), [(*path, i)[:2]])
                    return Tap(f"flip this switch, making the column '{flipped}'", edit)
        return None

    def state_shown(self, level: Level, selected: Where) -> State:
        puzzle, tab = _puzzle(level), _tab(selected)
        start = rules.start(puzzle)
        return replace(start, tab=tab, demo_block=puzzle.demos[tab].start) if tab else start
