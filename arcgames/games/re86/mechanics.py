"""Which of re86's ideas a level brings up, and which parts of it ought to be needed."""

from arcgames.engine.actions import ACT
from arcgames.engine.document import Data
from arcgames.engine.toolbox import with_value
from arcgames.engine.workshop import Mechanic, Part
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.shapes import CROSS, SQUARE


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
    return [
        Mechanic(f"the {key}", (key,), data | {key: []}, things=[(key, i) for i in range(len(data[key]))])
        for key in ("pads", "walls")
        if data[key]
    ]


def parts(data: Data) -> list[Part]:
    found = []
    for key in ("pieces", "pads", "walls"):
        for i, thing in enumerate(data[key]):
            noun = thing.get("shape", key.removesuffix("s"))
            kind = f"{thing['colour']} {noun}" if "colour" in thing else noun
            part = Part(
                label=f"{key}[{i}]",
                name=f"the {kind} at {thing['at']}",
                where=(key, i),
                things=[(key, i)],
                without=data | {key: data[key][:i] + data[key][i + 1 :]},
                decoy=thing["decoy"],
                toggled=with_value(data, (key, i, "decoy"), not thing["decoy"]),
                marking="decoy: true",
                passed_by=ACT if key == "pieces" else None,
            )
            found.append(part)
    return found
