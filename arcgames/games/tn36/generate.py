"""Candidate levels for the generator, which keeps the first that `check` has nothing to say against.

A candidate is built round a route: the block is walked through one run or several, and a save square is put
where each ends. Walls are straight lines with a gap where the route crosses, and emitters fire across
the shortcuts that the solver finds. So there is always a solution, and the demos show its instructions.
"""

from itertools import pairwise, product
from math import ceil
from random import Random
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.engine.document import Data
from arcgames.engine.search import Effort, Exhausted
from arcgames.games.tn36 import rules
from arcgames.games.tn36.instructions import EFFECTS, NOTCHES, NOTHING, Effect
from arcgames.games.tn36.layout import DEMO_SQUARES, MOST_SWITCHES, MOST_TABS, arrange
from arcgames.games.tn36.level import BEAM_LENGTH, EMITTERS, FLOOR, SAVE, WALL, Block, Puzzle, Terrain, map_text
from arcgames.games.tn36.reasons import fewest_instructions
from arcgames.games.tn36.solve import ShortestClicks

SIDE = DEMO_SQUARES  # the largest board that fits beside demos
_BOARD = set(product(range(SIDE), repeat=2))
_WORK_TO_AIM = 40_000
_NAMED = {effect.name: effect for effect in EFFECTS}
_CHANGES = {
    "size": ("grow", "shrink"),
    "turn": ("turn right", "turn left", "half turn"),
    "colour": ("blue", "red", "purple"),
}
Squares = dict[Point, str]
Route = list[list[Effect]]


class Recipe(NamedTuple):
    """What goes into a level of some difficulty, and how many clicks it should take."""

    columns: int
    runs: int
    changes: int  # how many of size, turn and colour the target needs
    walls: int
    emitters: int
    shortest: range


RECIPES = {
    1: (Recipe(4, 1, 0, 0, 0, range(5, 9)), Recipe(5, 1, 0, 0, 0, range(6, 9))),
    2: (Recipe(6, 1, 0, 2, 0, range(9, 12)), Recipe(6, 1, 1, 1, 0, range(9, 12))),
    3: (Recipe(6, 1, 2, 1, 0, range(12, 16)), Recipe(6, 1, 2, 2, 0, range(12, 16))),
    4: (Recipe(5, 2, 1, 2, 0, range(15, 19)), Recipe(4, 3, 1, 2, 0, range(15, 19))),
    5: (
        Recipe(4, 3, 1, 2, 1, range(17, 30)),
        Recipe(5, 2, 1, 2, 1, range(17, 30)),
        Recipe(4, 3, 0, 2, 1, range(17, 30)),
    ),
}


def invent(random: Random, difficulty: int) -> tuple[Data, range]:
    recipe = random.choice(RECIPES[difficulty])
    # Chosen once, or the kind of wall that is easier to fit would crowd out the other.
    upright = recipe.columns > 4 and random.random() < 0.4
    while not (data := _attempt(random, recipe, upright)):
        pass
    return data, recipe.shortest


def _attempt(random: Random, recipe: Recipe, upright: bool) -> Data | None:
    # A wall with a gap on the straight way costs no clicks, so one run goes out of its way and back.
    detour = random.randrange(recipe.runs) if recipe.walls else None
    route = _plan(random, recipe, detour, upright)
    used = list(dict.fromkeys(effect for program in route for effect in program))
    # The more runs, the more clicks a clever solution saves on the route.
    if len(used) > MOST_TABS or _clicks(route) < recipe.shortest.start + 3 * (recipe.runs - 1):
        return None
    size = 2 if _NAMED["shrink"] in used else 1
    trails = _walk(Block(0, 0, size, random.randrange(len(NOTCHES)), palette.YELLOW), route)
    xs, ys = zip(*(square for trail in trails for block in trail for square in _covered(block)))
    if max(max(xs) - min(xs), max(ys) - min(ys)) >= SIDE:
        return None
    x, y = (round(random.triangular(-min(span), SIDE - 1 - max(span))) for span in (xs, ys))
    trails = _walk(trails[0][0]._replace(x=x, y=y), route)
    start, target = trails[0][0], trails[-1][-1]
    saves = [trail[-1] for trail in trails[:-1]]
    stops = [square for block in (start, *saves, target) for square in _covered(block)]
    if len(set(stops)) < len(stops) or any(block.size != rules.SAVED_SIZE for block in saves):
        return None
    if recipe.runs > 1 and fewest_instructions(target.x - x, target.y - y, 0) + recipe.changes < recipe.columns:
        return None  # it would hardly need its save squares

    squares: Squares = {block.square: SAVE for block in saves}
    trodden = {square for trail in trails for block in trail for square in _covered(block)}
    if detour is not None and not _add_wall(random, squares, trails[detour], upright, trodden):
        return None
    for _ in range(recipe.walls - 1):
        _add_wall(random, squares, random.choice(trails), random.random() < 0.5, trodden)
    if not all(_add_emitter(random, squares, trails, trodden) for _ in range(recipe.emitters)):
        return None
    return {
        # Room to watch every demo, and to get the whole solution wrong twice.
        "budget": 10 * ceil((len(used) + 3 * _clicks(route)) / 10),
        "map": map_text(list(_terrain(squares).rows)),
        "block": _described(start),
        "target": _described(target),
        "columns": recipe.columns,
        "demos": [_demo(effect) for effect in sorted(used, key=EFFECTS.index)],
    }


def _plan(random: Random, recipe: Recipe, detour: int | None, upright: bool) -> Route:
    """Each run goes in straight legs, and the changes fall anywhere along the way."""
    kinds = random.sample(list(_CHANGES), recipe.changes)
    changes: list[list[str]] = [[] for _ in range(recipe.runs)]
    for name in (random.choice(_CHANGES[kind]) for kind in kinds):
        # Only a block of size 1 is saved.
        changes[{"shrink": 0, "grow": -1}.get(name, random.randrange(recipe.runs))].append(name)
    route = []
    for run, others in enumerate(changes):
        across, back = random.sample(("left", "right"), 2)
        along, against = random.sample(("up", "down"), 2)
        if run == detour:
            legs = [along, across, against] if upright else [across, along, back]
        else:
            legs = random.choice(([across, along, across], [along, across, along]))
        steps = recipe.columns - len(others)
        first, second = sorted(random.sample(range(1, max(3, steps + (run != detour))), 2))
        names = [legs[(step >= first) + (step >= second)] for step in range(steps)]
        if recipe.walls and random.random() < 0.4:
            names = [f"{name} 2" if name == across else name for name in names]
        for name in others:
            names.insert(random.randint(0, len(names)), name)
        route.append([_NAMED[name] for name in names])
    return route


def _walk(block: Block, route: Route) -> list[list[Block]]:
    """For each run, its start and the block after each column."""
    trails = []
    for program in route:
        stages = rules.run(rules.DEMO_TERRAIN, block, tuple(effect.codes[0] for effect in program))
        trails.append([block, *(stage.block for stage in stages)])
        block = stages[-1].block
    return trails


def _covered(block: Block) -> list[Point]:
    return [(block.x + dx, block.y + dy) for dx in range(block.size) for dy in range(block.size)]


def _terrain(squares: Squares) -> Terrain:
    return Terrain(tuple("".join(squares.get((x, y), FLOOR) for x in range(SIDE)) for y in range(SIDE)))


def _add_wall(random: Random, squares: Squares, trail: list[Block], upright: bool, trodden: set[Point]) -> bool:
    """A band between the two ends of a run, from the board's edge to the far edge or to a wall that it meets."""
    thickness = 2 if upright else 1  # a stride of two would jump a thin upright wall
    low, high = sorted(block.x if upright else block.y for block in (trail[0], trail[-1]))
    if high - low <= thickness:
        return False
    first = random.randint(low + 1, high - thickness)
    band: list[Point] = []
    for along in range(SIDE)[:: random.choice((1, -1))]:
        # With a square to spare on each side, so that walls do not run together.
        cut = [(at, along) if upright else (along, at) for at in range(first - 1, first + thickness + 1)]
        if any(squares.get(square) == WALL for square in cut):
            break
        band += cut[1:-1]
    walls = [square for square in band if square not in trodden]
    if len(walls) < max(3 * thickness, len(band) - 2 * thickness):
        return False
    squares.update(dict.fromkeys(walls, WALL))
    return True


def _add_emitter(random: Random, squares: Squares, trails: list[list[Block]], trodden: set[Point]) -> bool:
    """One that breaks the block on the shortest way so far, and spares it on the route."""
    shortcut = _exposed(_shortest_trails(squares, trails))
    spared = _exposed(trails) | set(_covered(trails[0][0])) | set(squares)
    placings = []
    for (x, y), (mark, (dx, dy)) in product(product(range(SIDE), repeat=2), EMITTERS.items()):
        beam = {(x + dx * away, y + dy * away) for away in range(1, BEAM_LENGTH + 1)}
        free = (x, y) not in trodden and squares.get((x, y), WALL) == WALL
        if free and beam & shortcut and not beam & spared and beam <= _BOARD:
            placings.append(((x, y), mark))
    if placings:
        squares.update([random.choice(placings)])
    return bool(placings)


def _shortest_trails(squares: Squares, route: list[list[Block]]) -> list[list[Block]]:
    """The runs of a shortest solution between the route's ends, or none if that is hard to find."""
    preset = (0,) * (len(route[0]) - 1)
    layout = arrange(SIDE, SIDE, len(preset), MOST_SWITCHES, 1)
    puzzle = Puzzle(0, _terrain(squares), route[0][0], route[-1][-1], preset, (), layout)
    state = rules.start(puzzle)
    try:
        moves = ShortestClicks(puzzle)(state, Effort(float("inf"), _WORK_TO_AIM)).moves
    except Exhausted:
        return []
    trails = []
    for move in moves or ():
        if layout.run.holds(move.x, move.y):
            stages = rules.run(puzzle.terrain, state.block, state.program)
            trails.append([state.block, *(stage.block for stage in stages)])
        state = rules.step(puzzle, state, move)
    return trails


def _exposed(trails: list[list[Block]]) -> set[Point]:
    """The squares that the block is on while the beams are."""
    late = (b for _, *trail in trails for column, b in enumerate(trail) if rules.beams_after(column, len(trail)))
    return {square for block in late for square in _covered(block)}


def _clicks(route: Route) -> int:
    """With each instruction spelt as its demo spells it."""
    programs = [[effect.codes[0] for effect in program] for program in ([NOTHING] * len(route[0]), *route)]
    return len(route) + sum((was ^ code).bit_count() for old, new in pairwise(programs) for was, code in zip(old, new))


def _described(block: Block) -> Data:
    notch, colour = NOTCHES[block.notch], palette.NAMES[block.colour]
    return {"at": [block.x, block.y], "notch": notch, "size": block.size, "colour": colour}


def _demo(effect: Effect) -> Data:
    """The instruction a few times over, centred on the demo board."""
    if effect.grow:
        return {"program": [effect.name] * 3, "at": [1, 1], "size": 1 if effect.grow > 0 else 4}
    if effect.colour is not None:
        return {"program": ["nothing", effect.name, "nothing"], "at": [2, 2], "size": 3}
    if effect.turn:
        return {"program": [effect.name] * 3, "at": [2, 2], "size": 3}
    return {"program": [effect.name] * 3, "at": [3 - int(1.5 * effect.dx), 3 - int(1.5 * effect.dy)]}
