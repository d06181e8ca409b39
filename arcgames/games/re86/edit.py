"""re86 in the editor."""

from collections.abc import Sequence
from functools import partial

from arcgames.engine import palette
from arcgames.engine.canvas import FRAME, Box, Point
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.fields import Option
from arcgames.engine.level import Level
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.toolbox import (
    Clipping,
    Edit,
    Ghost,
    Setting,
    Thing,
    Toolbox,
    Traces,
    appended,
    field_settings,
    value_at,
    with_value,
)
from arcgames.games.re86.level import Puzzle, box_of, outline_of
from arcgames.games.re86.rules import STRIDE, State
from arcgames.games.re86.shapes import CROSS, SHAPES, SQUARE, placed_pixels

_NEW_SIZE = 13


def _puzzle(level: Level) -> Puzzle:
    assert isinstance(level.puzzle, Puzzle)
    return level.puzzle


def _snapped(place: int, origin: int) -> int:
    """The nearest place that is a whole number of strides from the origin."""
    return origin + STRIDE * round((place - origin) / STRIDE)


def _shifted(thing: Data, dx: int, dy: int) -> Data:
    x, y = thing["at"]
    return thing | {"at": [x + STRIDE * dx, y + STRIDE * dy]}


class Re86Toolbox(Toolbox):
    """Places and changes pieces, dots, pads and walls."""

    tools = ("dot", "pad", "wall", *SHAPES)
    stride = STRIDE

    def things(self, level: Level, selected: Where) -> list[Thing]:
        data = level.data
        things = [Thing(("walls", i), "wall", box_of(wall)) for i, wall in enumerate(data["walls"])]
        things += [Thing(("pads", i), f"{pad['colour']} pad", box_of(pad)) for i, pad in enumerate(data["pads"])]
        for i, piece in enumerate(data["pieces"]):
            outline = outline_of(piece)
            pixels = {*placed_pixels(outline), outline.middle}
            things.append(Thing(("pieces", i), f"{piece['colour']} {piece['shape']}", outline.box, pixels))
        for i, dot in enumerate(data["dots"]):
            things.append(Thing(("dots", i), f"{dot['colour']} dot", Box(dot["at"][0] - 1, dot["at"][1] - 1, 3, 3)))
        return things

    def place(self, level: Level, tool: str, x: int, y: int, selected: Where) -> Edit | None:
        data = level.data
        model = value_at(data, selected) if selected else {}
        colour = model.get("colour") or data["dots"][-1]["colour"]
        # A dot snaps to the selected piece's or dot's own lattice, and all else to multiples of 3.
        origin = model["at"] if tool == "dot" and selected[:1] in (("pieces",), ("dots",)) else (0, 0)
        x, y = _snapped(x, origin[0]), _snapped(y, origin[1])
        if tool == "dot":
            return appended(data, "dots", {"colour": colour, "at": [x, y]})
        if tool == "pad":
            return appended(data, "pads", {"colour": colour, "at": [x - 2, y - 2]})
        if tool == "wall":
            return appended(data, "walls", {"at": [x - 2, y - 2]})
        return appended(data, "pieces", {"shape": tool, "colour": colour, "at": [x, y], "size": _NEW_SIZE})

    def moved(self, level: Level, things: Sequence[Where], dx: int, dy: int) -> Edit | None:
        data = level.data
        for where in things:
            data = with_value(data, where, _shifted(value_at(data, where), dx, dy))
        return Edit(data, things)

    def copied(self, level: Level, things: Sequence[Where]) -> list[Clipping]:
        return [Clipping(str(where[0]), value_at(level.data, where)) for where in sorted(things)]

    def pasted(self, level: Level, clippings: Sequence[Clipping], dx: int, dy: int) -> Edit | None:
        data, added = level.data, []
        for key, item in clippings:
            new = _shifted(item, dx, dy) | ({"selected": False} if key == "pieces" else {})
            if any(old["at"] == new["at"] for old in level.data[key]):
                return None
            data, (where,) = appended(data, key, new)
            added.append(where)
        return Edit(data, added)

    def blank(self) -> Data:
        piece = {"shape": CROSS, "colour": "yellow", "at": [15, 48], "size": _NEW_SIZE}
        return {"pieces": [piece], "dots": [{"colour": "yellow", "at": [48, 15]}]}

    def traces(self, line: Playthrough) -> Traces:
        state, start = line.position.state, _puzzle(line.level)
        assert isinstance(state, State)
        if (state.outlines, state.colours) == (start.outlines, start.colours):
            return Traces()
        marker = state.outlines[state.selected].middle  # a dot under it would not count as covered
        ghosts = [
            Ghost({at for at in placed_pixels(outline, state.opened) if FRAME.holds(*at) and at != marker}, colour)
            for outline, colour in zip(state.outlines, state.colours)
        ]
        return Traces(ghosts, "The ghosts are where your pieces ended. Pick Dot, and click on one.")

    def place_on(self, level: Level, tool: str, ghost: Ghost, pixel: Point) -> Edit | None:
        if tool != "dot":
            return None
        return appended(level.data, "dots", {"colour": palette.NAMES[ghost.colour], "at": list(pixel)})

    def settings(self, level: Level, where: Where) -> list[Setting]:
        if not where:
            return field_settings(level, (), ["budget"])
        keys = {"dots": ["colour", "at"], "pads": ["colour", "size", "at"], "walls": ["size", "at"]}
        if where[0] in keys:
            return field_settings(level, where, keys[str(where[0])])
        piece = value_at(level.data, where)
        shape, colour, size, height, *place = field_settings(level, where, ["shape", "colour", "size", "height", "at"])
        shape = shape._replace(apply=partial(self._reshaped, level.data, where))
        heights = [height._replace(value=piece["height"] or piece["size"])] if piece["shape"] in (CROSS, SQUARE) else []
        is_first = where[1] == _puzzle(level).selected
        first = Setting("Plays first", is_first, (False, True), partial(self._first, level.data, where))
        return [shape, colour, size, *heights, *place, first]

    def _reshaped(self, data: Data, where: Where, shape: Option) -> Data:
        piece = value_at(data, where) | {"shape": shape}
        if shape not in (CROSS, SQUARE):
            odd_size = piece["size"] // 2 * 2 + 1
            piece |= {"height": None, "size": odd_size}
        return with_value(data, where, piece)

    def _first(self, data: Data, where: Where, first: Option) -> Data:
        pieces = [each | {"selected": bool(first) and i == where[1]} for i, each in enumerate(data["pieces"])]
        return data | {"pieces": pieces}

    def turned(self, level: Level, where: Where) -> Data | None:
        piece = value_at(level.data, where)
        if not piece.get("height"):
            return None
        return with_value(level.data, where, piece | {"size": piece["height"], "height": piece["size"]})
