"""A tn36 level: its file format, and the puzzle that it describes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product, takewhile
from typing import NamedTuple

from msgspec import Struct

from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.engine.document import AsTyped, Data, Document
from arcgames.engine.errors import Where, count
from arcgames.engine.fields import Field, Items, OneOf, Pair, Record, Text, Whole, colour_field, whole_records
from arcgames.engine.palette import NAMES
from arcgames.games.tn36 import layout
from arcgames.games.tn36.instructions import CODES, EFFECTS, NOTCHES, code_of, written
from arcgames.games.tn36.layout import DEMO_SQUARES, Layout

FLOOR, WALL, HOLLOW_WALL, SAVE = ".", "#", "+", "S"
EMITTERS = {"<": (-1, 0), "^": (0, -1), ">": (1, 0), "v": (0, 1)}  # clockwise from how the art is drawn
_MARKS = {FLOOR, WALL, HOLLOW_WALL, SAVE, *EMITTERS}
BEAM_LENGTH = 3
MOST_COLUMNS = 7
Program = tuple[int, ...]


class Block(Struct, frozen=True, gc=False, cache_hash=True):
    """A block or target: its top left square, its side in squares, where its notch points, and its colour."""

    x: int
    y: int
    size: int
    notch: int
    colour: int

    @property
    def square(self) -> Point:
        return self.x, self.y

    @property
    def place(self) -> tuple[int, int, int]:
        """Its top left square and its size: all that walls, beams and save squares care about."""
        return self.x, self.y, self.size

    def unlike(self, other: "Block") -> list[str]:
        return [name for name in ("size", "notch", "colour") if getattr(self, name) != getattr(other, name)]

    def meets(self, squares: frozenset[Point]) -> bool:
        x, y, size = self.x, self.y, self.size
        if size == 1:
            return (x, y) in squares
        return not squares.isdisjoint(product(range(x, x + size), range(y, y + size)))


class Demo(NamedTuple):
    """A program that a tab shows running on the left board."""

    program: Program
    start: Block


@dataclass(frozen=True, eq=False)
class Terrain:
    """The map: a mark for each square."""

    rows: tuple[str, ...] = ()

    def find(self, marks: str) -> frozenset[Point]:
        return frozenset((x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark in marks)

    def marked(self, squares: Collection[Point], mark: str) -> "Terrain":
        rows = ([mark if (x, y) in squares else old for x, old in enumerate(row)] for y, row in enumerate(self.rows))
        return Terrain(tuple(map("".join, rows)))

    @cached_property
    def walls(self) -> frozenset[Point]:
        return self.find(WALL)

    @cached_property
    def saves(self) -> frozenset[Point]:
        return self.find(SAVE)

    @cached_property
    def emitters(self) -> frozenset[Point]:
        return self.find("".join(EMITTERS))

    @cached_property
    def beams(self) -> frozenset[Point]:
        headings = ((x, y, *EMITTERS[self.rows[y][x]]) for x, y in self.emitters)
        return frozenset((x + i * dx, y + i * dy) for x, y, dx, dy in headings for i in range(1, BEAM_LENGTH + 1))


@dataclass(frozen=True, eq=False)
class Puzzle:
    """All of a tn36 level that play cannot change."""

    budget: int
    terrain: Terrain
    block: Block
    target: Block
    preset: Program
    demos: tuple[Demo, ...]
    layout: Layout


INSTRUCTION = OneOf(
    "instruction",
    [*(effect.name for effect in EFFECTS), *(code for code in CODES if written(code) == code)],
    {str(code): written(code) for code in CODES}
    | {f"{way} 1": way for way in NOTCHES}
    | {"clockwise": "turn right", "counterclockwise": "turn left", "anticlockwise": "turn left", "none": "nothing"},
)
_POSE: dict[str, Field] = {
    "at": Pair(Whole(0, layout.WIDEST_MAP - 1), help="[column, row] of its top left square, from [0, 0]."),
    "notch": OneOf("direction", NOTCHES, default="down"),
    "size": Whole(1, 7, default=1),
}
COLOUR = colour_field(
    {
        palette.BLACK: "the board",
        palette.CHARCOAL: "the board",
        palette.MAGENTA: "walls",
        palette.GREEN: "a cleared level",
    },
    default="yellow",
)
_PROGRAM = Items(INSTRUCTION, 1, layout.MOST_COLUMNS_BESIDE_DEMOS, "instruction")
FIELDS: dict[str, Field] = {
    "budget": Whole(1, 9999, default=61, help="Clicks in one attempt."),
    "map": Text(2000, multiline=True, help=". floor, # wall, + wall that stops nothing, S save, < > ^ v emitters"),
    "block": Record(_POSE | {"colour": COLOUR}),
    "target": Record(_POSE | {"colour": COLOUR}),
    "columns": Whole(1, MOST_COLUMNS, default=6, help="Instructions in a program."),
    "switches": Whole(1, layout.MOST_SWITCHES, default=6, help="Switches in a column."),
    "preset": Items(INSTRUCTION, 0, MOST_COLUMNS, "instruction", default=[], help="The program at the start."),
    "demos": Items(Record({"program": _PROGRAM} | _POSE), 0, layout.MOST_TABS, "demo", default=[]),
    "decoys": Items(
        Pair(Whole(0, layout.WIDEST_MAP - 1)),
        0,
        layout.WIDEST_MAP**2,
        "square",
        default=[],
        spoiler=True,
        help="[column, row] of each save square, emitter or wall that is there only to mislead.",
    ),
}


def map_rows(text: str) -> list[str]:
    return ["".join(line.split()).replace("s", SAVE).replace("V", "v") for line in text.split("\n")]


def map_text(rows: Sequence[str]) -> str:
    return "".join(" ".join(row) + "\n" for row in rows)


def terrain_of(data: Data) -> Terrain:
    return Terrain(tuple(row for row in map_rows(data["map"]) if row))


def block_of(thing: Data) -> Block:
    colour = palette.NAMES.index(thing.get("colour") or "charcoal")
    return Block(thing["at"][0], thing["at"][1], thing["size"], NOTCHES.index(thing["notch"] or "down"), colour)


def described(block: Block) -> Data:
    return {"at": list(block.square), "notch": NOTCHES[block.notch], "size": block.size, "colour": NAMES[block.colour]}


def build(data: Data, document: Document) -> Puzzle:
    terrain = _read_map(data, document)
    _check_panels(data, terrain, document)
    for key in ("block", "target"):
        for _, thing in whole_records([data[key]], "at", "size"):
            if terrain.rows:
                _check_place(key, block_of(thing), terrain, (key, "at"), document)
    for i, demo in whole_records(data["demos"], "at", "size"):
        demo_board = Terrain((FLOOR * DEMO_SQUARES,) * DEMO_SQUARES)
        _check_place("demo's block", block_of(demo), demo_board, ("demos", i, "at"), document)
    document.raise_problems()
    # One spelling for each level, so that its fingerprint does not depend on how it was typed.
    data["map"] = map_text(terrain.rows)
    # A mark goes with its thing, so that it does not pass to whatever is put on that square next.
    things = terrain.walls | terrain.saves | terrain.emitters
    data["decoys"] = [square for square in data["decoys"] if tuple(square) in things]
    while data["preset"][-1:] == ["nothing"]:
        data["preset"].pop()
    blank_columns = data["columns"] - len(data["preset"])
    preset = tuple(map(code_of, data["preset"] + ["nothing"] * blank_columns))
    demos = tuple(Demo(tuple(map(code_of, demo["program"])), block_of(demo)) for demo in data["demos"])
    places = layout.arrange(len(terrain.rows[0]), len(terrain.rows), len(preset), data["switches"], len(demos))
    return Puzzle(data["budget"], terrain, block_of(data["block"]), block_of(data["target"]), preset, demos, places)


def _read_map(data: Data, document: Document) -> Terrain:
    if data["map"] is None:
        return Terrain()
    numbered = [(line, row) for line, row in enumerate(map_rows(data["map"])) if row]
    typed = document.typed.get(("map",))
    if typed and len(typed.folded_lines) > len(numbered):
        document.complain(("map",), "the map's rows run together", "write 'map: |' so that its lines are kept")
        return Terrain()
    if not numbered:
        document.complain(("map",), "the map is empty", "write 'map: |' and under it rows such as '. . # .'")
        return Terrain()
    lengths = [len(row) for _, row in numbered]
    width = max(lengths, key=lengths.count)
    if typed and _loses_squares(typed, width, document):
        return Terrain()
    for line, row in numbered:
        if len(row) != width:
            cause = f"this row of the map has {count(len(row), 'square')} where others have {width}"
            document.complain(("map", line), cause, "make all rows the same length")
        for mark in sorted(set(row) - _MARKS):
            document.complain(("map", line), f"unknown mark {mark!r} in the map", "use . # + S < > ^ or v")
    return Terrain(tuple(row.ljust(width, FLOOR)[:width] for _, row in numbered))


def _loses_squares(typed: AsTyped, width: int, document: Document) -> bool:
    """A wall is written as YAML writes a comment. Complains of each comment that has the look of a row."""
    before = len(document.problems)
    for line, comment in typed.comments:
        if _looks_like_a_row(comment, width):
            remedy = "write 'map: |' and indent all rows alike; if it is a comment, start it with a word"
            document.complain(("map",), "YAML takes this row of the map for a comment", remedy, line)
    if typed.comment_beside and set(map_rows(typed.comment_beside)[0]) <= _MARKS:
        remedy = "write 'map: |' and put the rows under it"
        document.complain(("map",), "YAML takes a wall in the map for the start of a comment", remedy)
    return len(document.problems) > before


def _looks_like_a_row(comment: str, width: int) -> bool:
    """Whatever its length, and with or without a remark after it."""
    words = comment.split()
    marks = list(takewhile(lambda word: set(map_rows(word)[0]) <= _MARKS, words))
    if all(len(word) == 1 for word in words):
        marks = words  # one may be mistyped
    elif len(marks) < len(words):
        if len(marks) > 1 and marks[-1] == WALL and len("".join(marks)) != width:
            marks.pop()  # it opens the remark
        elif len(marks) == 1 or len("".join(marks)) < max(width, 3):
            return False  # a heading, or a key to the marks such as "# S saves"
    row = "".join(marks)
    is_a_rule = len(marks) == 1 and set(row) == {WALL}
    commented_out = len(row) == width + 1 and marks[0] == WALL
    at_margin = not comment[0].isspace()
    return len(row) == width or (len(row) > 1 and not (at_margin and (is_a_rule or commented_out)))


def _check_panels(data: Data, terrain: Terrain, document: Document) -> None:
    columns, switches = data["columns"], data["switches"]
    if terrain.rows and switches:
        width, height = len(terrain.rows[0]), len(terrain.rows)
        if data["demos"]:
            widest = tallest = DEMO_SQUARES
        else:
            widest, tallest = layout.WIDEST_MAP, layout.most_rows(switches)
        if width > widest or height > tallest:
            beside = "beside demos" if data["demos"] else f"over {count(switches, 'switch')}"
            cause = f"the map is {width}×{height}, but {widest}×{tallest} is the most that fits {beside}"
            document.complain(("map",), cause, "make it smaller")
    if data["demos"] and (columns or 0) > layout.MOST_COLUMNS_BESIDE_DEMOS:
        cause = f"only {layout.MOST_COLUMNS_BESIDE_DEMOS} columns fit beside demos"
        document.complain(("columns",), cause, "use fewer columns, or no demos")
    preset = data["preset"] or []
    if columns and len(preset) > columns:
        cause = f"the preset has {count(len(preset), 'instruction')} for {count(columns, 'column')}"
        document.complain(("preset",), cause, "shorten it, or add columns")
    for i, instruction in enumerate(preset):
        if switches and instruction is not None and (needed := code_of(instruction).bit_length()) > switches:
            cause = f"'{instruction}' takes {needed} switches, but a column has {switches}"
            document.complain(("preset", i), cause, "add switches, or use another instruction")


def _check_place(name: str, block: Block, terrain: Terrain, where: Where, document: Document) -> None:
    width, height = len(terrain.rows[0]), len(terrain.rows)
    if block.x + block.size > width or block.y + block.size > height:
        cause = f"the {name} reaches off the {width}×{height} board"
        document.complain(where, cause, "move it; columns and rows count from 0")
    elif block.meets(terrain.walls):
        document.complain(where, f"the {name} is inside a wall", "move it, or clear that square of the map")
    elif block.meets(terrain.emitters):
        document.complain(where, f"the {name} is on an emitter", "move it, or clear that square of the map")
