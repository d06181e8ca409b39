"""Which of re86's ideas a level brings up, and which parts of it ought to be needed."""

from collections.abc import Collection
from functools import lru_cache

from arcgames.engine import palette
from arcgames.engine.actions import ACT
from arcgames.engine.canvas import FRAME, Point
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import Where
from arcgames.engine.naming import names_of
from arcgames.engine.toolbox import with_value
from arcgames.engine.workshop import Mechanic, Part
from arcgames.games.re86.level import Puzzle, build
from arcgames.games.re86.shapes import CROSS, SQUARE

_PARTS = ("pieces", "pads", "walls")


def topics(puzzle: Puzzle) -> set[str]:
    shapes = {outline.form.shape for outline in puzzle.outlines}
    present = {
        "basics": True,
        "shapes": shapes - {CROSS, SQUARE},
        "sharing": len(set(puzzle.colours)) < len(puzzle.colours),
        "pads": puzzle.pads,
        "bending": puzzle.walls and CROSS in shapes,
        "squashing": puzzle.walls and SQUARE in shapes,
    }
    return {topic for topic, shown in present.items() if shown}


def mechanics(data: Data) -> list[Mechanic]:
    """All the pads, and all the walls."""
    keys = [key for key in ("pads", "walls") if data[key]]
    return [Mechanic(f"the {key}", (key,), [(key, i) for i in range(len(data[key]))]) for key in keys]


@lru_cache(16)
def names(puzzle: Puzzle) -> dict[Where, str]:
    """What each piece, pad and wall is called. A piece goes by how it starts."""
    things: dict[Where, tuple[str, Point]] = {}
    for i, (outline, colour) in enumerate(zip(puzzle.outlines, puzzle.colours)):
        things["pieces", i] = f"{palette.NAMES[colour]} {outline.form.shape}", outline.middle
    for i, pad in enumerate(puzzle.pads):
        things["pads", i] = f"{palette.NAMES[pad.colour]} pad", pad.box.middle
    for i, wall in enumerate(puzzle.walls):
        things["walls", i] = "wall", wall.middle
    return dict(zip(things, names_of([(kind, (x / FRAME.w, y / FRAME.h)) for kind, (x, y) in things.values()])))


def without(data: Data, things: Collection[Where]) -> Data:
    return data | {key: [each for i, each in enumerate(data[key]) if (key, i) not in things] for key in _PARTS}


def parts(data: Data) -> list[Part]:
    found, called = [], names(build(data, Document(data)))
    for key in _PARTS:
        for i, thing in enumerate(data[key]):
            part = Part(
                label=f"{key}[{i}]",
                name=called[key, i],
                where=(key, i),
                things=[(key, i)],
                decoy=thing["decoy"],
                toggled=with_value(data, (key, i, "decoy"), not thing["decoy"]),
                marking="decoy: true",
                passed_by=ACT if key == "pieces" else None,
            )
            found.append(part)
    return found
