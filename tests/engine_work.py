"""The play that the engine is timed on. It is a program of its own, so that its first pass finds every cache cold.

    python tests/engine_work.py GAME    prints each pass's CPU seconds an action

It uses only what every release has, so PYTHONPATH can point it at another checkout.
"""

import random
import sys
import time

import arcgames
from arcgames.games import load_pack

PASSES = 10


def draw_actions(name, puzzle, rng):
    if name == "re86":
        return [(f"ACTION{rng.randint(1, 5)}", {}) for _ in range(90)]
    layout = puzzle.layout
    switches = layout.hotspots[: layout.run_spot]
    boxes = [layout.run if rng.random() < 0.15 else rng.choice(switches) for _ in range(55)]
    return [("ACTION6", dict(zip("xy", box.middle))) for box in boxes]


def one_pass(name, rng):
    """A fresh game on each level, with actions that no earlier pass has played. `step` draws every frame."""
    seconds = count = 0
    for number, level in enumerate(load_pack(name).levels, 1):
        actions = draw_actions(name, level.puzzle, rng)
        game = arcgames.make(name, level=number)
        start = time.process_time()
        for action, where in actions:
            game.step(action, **where)
        seconds += time.process_time() - start
        count += len(actions)
    return seconds / count


if __name__ == "__main__":
    rng = random.Random(2027)
    print(*(one_pass(sys.argv[1], rng) for _ in range(PASSES)))
