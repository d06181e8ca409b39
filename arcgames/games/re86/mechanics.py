"""Which of re86's ideas a level brings up, and which parts of it ought to be needed."""

from arcgames.engine.document import Data
from arcgames.engine.workshop import Mechanic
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
    """Pads and walls are each taken away as a whole, because a decoy among them is fair play."""
    return [Mechanic(f"the {key}", (key,), {**data, key: []}) for key in ("pads", "walls") if data.get(key)]
