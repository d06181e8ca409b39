"""The ideas that generated levels are made of.

An idea draws one run on a sketch: it walks the block on from where the run before stopped, and puts down what
makes that walk necessary. It returns its lesson. To add one, write such a function and name it in a list at the end.

The checks drop a level with a wall or emitter that costs no clicks. So a wall is in one piece, and lies across the
straight way; and as `right 2` costs what two `right`s do, a leap needs a detour to go with it.
"""

from collections.abc import Callable
from typing import NamedTuple

from arcgames.games.tn36.instructions import EFFECT_OF, Effect, code_of
from arcgames.games.tn36.level import BEAM_LENGTH, WALL, Block
from arcgames.games.tn36.sketch import SIDE, Sketch, need, on_board


class Step(NamedTuple):
    """One instruction of a solution, as it turned out."""

    before: Block
    effect: Effect
    after: Block
    last_run: bool

    def leaps(self, sketch: Sketch) -> bool:
        between = (self.before.x + self.after.x) // 2, self.after.y
        return abs(self.after.x - self.before.x) == 2 and sketch.marks.get(between) == WALL


class Lesson(NamedTuple):
    """An idea's hint, and how to know it in a step. A level is kept only if its shortest solution has such a step."""

    hint: str
    shown_by: Callable[[Step], bool]


Idea = Callable[[Sketch], Lesson]


def round_the_wall(sketch: Sketch) -> Lesson:
    """A wall from one edge, whose end is out of the way."""
    out, approach = sketch.random.randint(1, 1 + sketch.a_few()), sketch.a_few()
    way_round = sketch.square(out, approach)
    need(on_board(*way_round) and on_board(*sketch.square(out - 4, approach)))  # no stub of a wall
    sketch.wall(range(-SIDE, out), [approach])
    sketch.go_across(out)
    sketch.go_ahead(approach + 1)
    sketch.come_back()
    return Lesson("Go out of your way, round the end of the wall.", lambda step: step.after.square == way_round)


def off_the_edge(sketch: Sketch) -> Lesson:
    """A wall right across the board."""
    approach = sketch.a_few()
    sketch.wall(range(-SIDE, SIDE), [approach])
    sketch.go_across(SIDE - sketch.x if sketch.across > 0 else sketch.x + 1)
    sketch.go_ahead(approach + 1)
    sketch.come_back()
    return Lesson("The block can leave the board and come back.", lambda s: not on_board(*s.after.square))


def guarded_door(sketch: Sketch) -> Lesson:
    """A wall that ends in an emitter, which fires across the way round."""
    out = sketch.random.randint(1, 2)
    door = sketch.square(out, 1)
    need(on_board(*sketch.square(out - 3, 1)) and on_board(*sketch.square(out + BEAM_LENGTH - 1, 1)))
    sketch.wall(range(-SIDE, out - 1), [1])
    sketch.emitter(out - 1, 1)
    sketch.go_across(out)
    sketch.go_ahead(1 + sketch.a_few())
    sketch.come_back()
    return Lesson("Be past the emitter by the third instruction.", lambda step: step.after.square == door)


def thin_place(sketch: Sketch) -> Lesson:
    """An upright wall, too thick to leap except in one row."""
    approach, thin_row = sketch.random.randint(1, 2), sketch.a_few()
    notch = sketch.random.randint(0, 1)  # which of its two layers has a square missing
    sketch.wall([approach + 1 - notch], range(-SIDE, SIDE))
    sketch.wall([approach + notch], (row for row in range(-SIDE, SIDE) if row != thin_row))
    sketch.go_ahead(thin_row)
    sketch.go_across(approach - notch)
    sketch.go_across(2)
    sketch.go_across(notch + sketch.random.randint(0, 1))
    sketch.go_ahead(-sketch.a_few())
    return Lesson("A long stride clears a wall where it is thin.", lambda step: step.leaps(sketch))


def break_in(sketch: Sketch) -> Lesson:
    """The run ends in a cell with no door, which can be entered only from the side."""
    sketch.go_across(sketch.random.randint(1, 1 + sketch.a_few()))
    sketch.go_ahead(1 + sketch.a_few())
    sketch.go_across(-2)
    _wall_in(sketch)
    cell = sketch.square(0, 0)
    return Lesson("Stride into the cell from the side.", lambda step: step.after.square == cell)


def break_out(sketch: Sketch) -> Lesson:
    """The run starts in such a cell, and ends behind it."""
    _wall_in(sketch)
    sketch.go_across(2)
    sketch.go_ahead(1 + sketch.a_few())
    sketch.come_back()
    return Lesson("Walls stop only a move that ends in them.", lambda step: step.leaps(sketch))


def _wall_in(sketch: Sketch) -> None:
    need(0 < sketch.x < SIDE - 1)
    sketch.wall([-1, 1], [-1, 0, 1])
    sketch.wall([0], [-1, 1])


def eye_of_the_needle(sketch: Sketch) -> Lesson:
    """A large block and a large target, with a narrow door between them. It makes a level alone."""
    sketch.start = sketch.start._replace(size=2)
    sketch.do("shrink")
    door = sketch.random.randint(0, 1)
    sketch.go_across(door)
    need(0 < sketch.x < SIDE - 1)
    # A block grows downwards, so the upper of the two has a row more between its top and the wall.
    sketch.wall((column for column in range(-SIDE, SIDE) if column), [2 if sketch.ahead > 0 else 1])
    sketch.go_ahead(3)
    sketch.go_across(sketch.random.randint(-2, 2) if not door else 0)
    sketch.do("grow")
    return Lesson("The block is the right size for the target, but not for the door.", lambda s: s.effect.grow < 0)


def beat_the_beam(sketch: Sketch) -> Lesson:
    """A beam across the way, which has to be passed before it fires."""
    approach, away = sketch.random.randint(1, 2), sketch.random.randint(1, BEAM_LENGTH)
    beam = [sketch.square(along - away, approach) for along in range(1, BEAM_LENGTH + 1)]
    need(on_board(*sketch.square(-away, approach)) and on_board(*beam[-1]))
    sketch.emitter(-away, approach)
    sketch.go_ahead(approach + 1)
    sketch.go_across(sketch.random.randint(-3, 3))
    return Lesson("A beam fires only after the third instruction.", lambda step: step.after.square in beam)


def backstop(sketch: Sketch) -> Lesson:
    """The last run's program serves again, because a short wall swallows its moves in one direction."""
    again = sketch.runs[-2]
    swallowed = sketch.random.choice(again)
    effect = EFFECT_OF[code_of(swallowed)]
    need(abs(effect.dx + effect.dy) == 1)
    for instruction in again:
        x, y = sketch.x, sketch.y
        sketch.do(instruction)
        if instruction == swallowed:
            need(on_board(sketch.x, sketch.y))
            sketch.put(WALL, [(sketch.x + side * effect.dy, sketch.y + side * effect.dx) for side in (-1, 0, 1)])
            sketch.x, sketch.y = x, y
    return Lesson(
        "A wall can give an old program a new ending.",
        lambda step: bool(step.effect.dx or step.effect.dy) and step.after == step.before,
    )


def travel_light(sketch: Sketch) -> Lesson:
    """The block starts too large for a save square."""
    sketch.start = sketch.start._replace(size=sketch.random.randint(2, 3))
    for _ in range(1, sketch.start.size):
        sketch.do("shrink")
    _wander(sketch, sketch.columns - len(sketch.runs[-1]) - sketch.random.randint(0, 1))
    return Lesson("A save square holds only the smallest block.", lambda step: step.effect.grow < 0)


def dress_first(sketch: Sketch) -> Lesson:
    """The last run needs every column for moving, so the block has to be turned or painted before it."""
    _wander(sketch, sketch.columns)
    return Lesson(
        "A save square keeps the block's facing and colour too.",
        lambda s: not s.last_run and (s.before.notch, s.before.colour) != (s.after.notch, s.after.colour),
    )


def stepping_stone(sketch: Sketch) -> Lesson:
    """A walk in the open to a save square, which brings the rest within reach."""
    _wander(sketch, sketch.columns - sketch.random.randint(0, 2))
    stone = sketch.square(0, 0)
    return Lesson("It is too far for one run.", lambda step: step.after.square == stone)


def _wander(sketch: Sketch, instructions: int) -> None:
    strides = sketch.random.randint(1, 2)
    sketch.go_ahead(max(0, instructions - strides))
    sketch.go_across(2 * strides - sketch.random.randint(0, 1))


def crossed_wires(sketch: Sketch) -> Lesson:
    """Not a run, but a twist on any: the switches start with the first run's instructions in the wrong order."""
    sketch.preset = sketch.random.sample(sketch.runs[0], len(sketch.runs[0]))
    need(sketch.preset != sketch.runs[0])
    return Lesson("The first program is jumbled, not useless.", lambda step: True)


WALLS: tuple[Idea, ...] = (round_the_wall, off_the_edge, thin_place, break_in, break_out)
OBSTACLES = (*WALLS, guarded_door)
ALONE = (*OBSTACLES, eye_of_the_needle)
OPENINGS = (travel_light, stepping_stone)
# These cost clicks only because of the program that the run before has left on the switches.
SEQUELS = (beat_the_beam, backstop)
ENDINGS = (*SEQUELS, dress_first)
