"""A re86 level: its file format, and the puzzle that it describes."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from msgspec import Struct

from arcgames.engine import palette
from arcgames.engine.canvas import FRAME, Box
from arcgames.engine.document import Data, Document
from arcgames.engine.fields import Field, Items, OneOf, Pair, Record, Whole, colour_field, flag_field, whole_records
from arcgames.games.re86 import shapes
from arcgames.games.re86.shapes import CROSS, LINE, SHAPES, SQUARE, Outline


class Dot(Struct, frozen=True, gc=False):
    """A pixel that must end up under a piece of its colour."""

    x: int
    y: int
    colour: int


class Pad(NamedTuple):
    """A square that repaints a piece that touches it."""

    box: Box
    colour: int


@dataclass(frozen=True, eq=False)
class Puzzle:
    """All of a re86 level that play cannot change, and its pieces as they start."""

    budget: int
    outlines: tuple[Outline, ...]
    colours: tuple[int, ...]
    selected: int
    dots: tuple[Dot, ...]
    pads: tuple[Pad, ...]
    walls: tuple[Box, ...]

    @cached_property
    def wall_masks(self) -> list[int]:
        return [shapes.wall_mask(wall) for wall in self.walls]

    @cached_property
    def any_wall(self) -> int:
        return reduce(or_, self.wall_masks, 0)

    @cached_property
    def pad_masks(self) -> list[int]:
        return [shapes.box_mask(pad.box) for pad in self.pads]

    @cached_property
    def any_pad(self) -> int:
        return reduce(or_, self.pad_masks, 0)

    @cached_property
    def dot_masks(self) -> list[int]:
        """By colour."""
        colours = range(len(palette.NAMES))
        return [shapes.board_mask((dot.x, dot.y) for dot in self.dots if dot.colour == each) for each in colours]


COLOUR = colour_field(
    {
        palette.WHITE: "the marker",
        palette.LIGHT_GRAY: "walls",
        palette.GRAY: "the borders of pads",
        palette.CHARCOAL: "the boxes of dots",
        palette.BLACK: "the background",
    }
)
_CORNER = Pair(Whole(-15, 63), help="The top left pixel.")
_DECOY = flag_field(help="Whether it is there only to mislead, so that 'check' need not warn of it.", spoiler=True)
_PIECE = {
    "shape": OneOf("shape", SHAPES, {"plus": CROSS, "rectangle": SQUARE}),
    "colour": COLOUR,
    "at": Pair(Whole(0, 63), help="The middle pixel."),
    "size": Whole(3, 63, help="The width in pixels. Odd for an X or a diamond."),
    "height": Whole(3, 63, default=None, help="For a cross or square that is not as tall as it is wide."),
    "selected": flag_field(help="Whether play starts with this piece. Otherwise it starts with the first."),
    "decoy": _DECOY,
}
_PAD = {"colour": COLOUR, "at": _CORNER, "size": Whole(3, 16, default=6), "decoy": _DECOY}
_WALL = {"at": _CORNER, "size": OneOf("wall size", (5, 8), default=8), "decoy": _DECOY}
FIELDS: dict[str, Field] = {
    "budget": Whole(1, 9999, default=100, help="Steps in one attempt."),
    "pieces": Items(Record(_PIECE), 1, 8, "piece", help="In the order of selecting and drawing: later is on top."),
    "dots": Items(Record({"colour": COLOUR, "at": Pair(Whole(0, 63), help="The centre pixel.")}), 1, 64, "dot"),
    "pads": Items(Record(_PAD), 0, 32, "pad", default=[]),
    "walls": Items(Record(_WALL), 0, 16, "wall", default=[]),
}


def box_of(thing: Data) -> Box:
    return Box(thing["at"][0], thing["at"][1], thing["size"], thing["size"])


def outline_of(piece: Data) -> Outline:
    height = 1 if piece["shape"] == LINE else piece["height"] or piece["size"]
    return shapes.outline_at(piece["shape"], piece["size"], height, piece["at"])


def build(data: Data, document: Document) -> Puzzle:
    _check_pieces(data, document)
    _check_dots(data, document)
    for key in ("pads", "walls"):
        for i, thing in whole_records(data[key], "at", "size"):
            if not box_of(thing).meets(FRAME):
                document.complain((key, i, "at"), f"this {key[:-1]} is wholly off the board", "move it onto the board")
    document.raise_problems()
    colour = palette.NAMES.index
    pieces = data["pieces"]
    return Puzzle(
        data["budget"],
        tuple(map(outline_of, pieces)),
        tuple(colour(piece["colour"]) for piece in pieces),
        next((i for i, piece in enumerate(pieces) if piece["selected"]), 0),
        tuple(Dot(dot["at"][0], dot["at"][1], colour(dot["colour"])) for dot in data["dots"]),
        tuple(Pad(box_of(pad), colour(pad["colour"])) for pad in data["pads"]),
        tuple(map(box_of, data["walls"])),
    )


def _check_pieces(data: Data, document: Document) -> None:
    for i, piece in whole_records(data["pieces"], "shape", "size"):
        shape, size = piece["shape"], piece["size"]
        if shape not in (CROSS, SQUARE, LINE) and size % 2 == 0:
            cause = f"this {shape} of size {size} has no middle pixel"
            document.complain(("pieces", i, "size"), cause, f"use an odd size, such as {size + 1}")
        if shape not in (CROSS, SQUARE) and piece["height"]:
            document.complain(("pieces", i, "height"), f"this {shape} has no height of its own", "give only its size")
    boxes = [box_of(wall) for _, wall in whole_records(data["walls"], "at", "size")]
    walls = {pixel for box in boxes for pixel in shapes.wall_pixels(box)}
    for i, piece in whole_records(data["pieces"], "shape", "size", "at"):
        if walls and not walls.isdisjoint(shapes.placed_pixels(outline_of(piece))):
            document.complain(("pieces", i, "at"), f"this {piece['shape']} starts on a wall", "move one of them")
    selected = [i for i, piece in whole_records(data["pieces"]) if piece["selected"]]
    for i in selected[1:]:
        document.complain(("pieces", i, "selected"), "a second piece is selected", "select only one")


def _check_dots(data: Data, document: Document) -> None:
    pads = [box_of(pad) for _, pad in whole_records(data["pads"], "at", "size")]
    taken = set()
    for i, dot in whole_records(data["dots"], "at"):
        x, y = dot["at"]
        if (x, y) in taken:
            document.complain(("dots", i, "at"), f"there is already a dot at ({x}, {y})", "move or remove one")
        elif y == 63:
            document.complain(("dots", i, "at"), "the step bar hides a dot on row 63", "move it up")
        elif any(pad.holds(x, y) for pad in pads):
            document.complain(("dots", i, "at"), f"a pad hides the dot at ({x}, {y})", "move one of them")
        taken.add((x, y))
