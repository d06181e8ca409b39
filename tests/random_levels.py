"""Seeded tn36 levels of the sizes that designers make, to measure the solver's reach on."""

from itertools import product
from random import Random

from arcgames.games.tn36.instructions import NOTCHES
from support import level_of


def ordinary_level(seed):
    """5×5 to 10×7, up to a fifth walls, 0 to 6 save squares, and 4 to 6 columns of six switches."""
    random = Random(f"ordinary {seed}")
    width, height = random.randint(5, 10), random.randint(5, 7)
    squares = random.sample(list(product(range(width), range(height))), width * height)
    block, target = squares.pop(), squares.pop()
    marks = "#" * random.randint(0, width * height // 5) + "S" * random.randint(0, 6)
    marks += random.choice(["", "", random.choice("<>^v")])
    mark_at = dict(zip(squares, marks))
    return level_of(
        "tn36",
        map="".join("".join(mark_at.get((x, y), ".") for x in range(width)) + "\n" for y in range(height)),
        block={"at": list(block)},
        target={
            "at": list(target),
            "notch": random.choice(NOTCHES),
            "colour": random.choice(["yellow", "blue", "red", "purple"]),
        },
        columns=random.randint(4, 6),
    )
