"""The opening of a sketched re86 level: the pads and the wall that its roles call for, and each piece near its work."""

from collections.abc import Iterator

from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Box, Point
from arcgames.engine.workshop import Misfit, need
from arcgames.games.re86.figures import distance
from arcgames.games.re86.level import Dot, Pad, Puzzle
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import Outline
from arcgames.games.re86.sketch import Role, Sketch, fitting_at

_LATTICE = [(x, y) for x in range(STRIDE, 61, STRIDE) for y in range(STRIDE, 61, STRIDE)]
_MOST_LOPSIDED = 16  # pixels
_LEAST_TRIP = 4 * STRIDE  # any nearer, and a piece would point out its own dots


def lay_out(sketch: Sketch) -> Puzzle:
    """The budget is left for the caller to set."""
    for role in sketch.roles:
        if role.colour != role.first_colour and all(pad.colour != role.colour for pad in sketch.pads):
            sketch.pads.append(Pad(_fitting_near(sketch, role, STRIDE), role.colour))
    deformed = [role for role in sketch.roles if role.form != role.end.form]
    walls = tuple(_fitting_near(sketch, role, 2 * STRIDE) for role in deformed[:1])
    fittings = [*walls, *(pad.box for pad in sketch.pads)]
    starts: list[Outline] = []
    for role in sketch.roles:
        reserved = [other.start for other in sketch.roles if other.start and other is not role]
        taken = [box.grown(1) for box in (*fittings, *(start.box for start in starts + reserved))]
        clear = (start for start in _starts(sketch, role, walls) if not any(start.box.meets(box) for box in taken))
        if (start := next(clear, None)) is None:
            raise Misfit
        starts.append(start)
    need(_is_balanced([*fittings, *(start.box for start in starts), *(role.end.box for role in sketch.roles)]))
    dots = tuple(Dot(x, y, role.colour) for role in sketch.roles for x, y in role.dots)
    # In reading order, so that the file does not give away whose dot is whose.
    dots = tuple(sorted(dots, key=lambda dot: (dot.colour, dot.y, dot.x)))
    colours = tuple(role.first_colour for role in sketch.roles)
    return Puzzle(1, tuple(starts), colours, 0, dots, tuple(sketch.pads), walls)


def _is_balanced(boxes: list[Box]) -> bool:
    """Whether opposite margins are about equal, so that the level does not huddle in a corner."""
    across = min(box.x for box in boxes) + max(box.x + box.w for box in boxes)
    down = min(box.y for box in boxes) + max(box.y + box.h for box in boxes)
    return max(abs(across - SIDE), abs(down - SIDE)) <= _MOST_LOPSIDED


def _fitting_near(sketch: Sketch, role: Role, margin: int) -> Box:
    """A place for a pad or a wall: in no figure, and so far from this piece's end and from every pad."""
    figures = [other.end.box for other in sketch.roles]
    avoided = [*figures, role.end.box.grown(margin), *(pad.box.grown(2 * STRIDE) for pad in sketch.pads)]
    points = sketch.random.sample(_LATTICE, len(_LATTICE))
    for box in map(fitting_at, sorted(points, key=lambda point: distance(point, role.end.middle))):
        if not any(box.meets(other) for other in avoided) and sketch.is_free(box):
            return box
    raise Misfit


def _starts(sketch: Sketch, role: Role, walls: tuple[Box, ...]) -> Iterator[Outline]:
    """The places that are clear of all dots and nearer to the piece's lure than to its end, the handiest first."""
    dots, end = sketch.dots, role.end.middle
    if role.start:
        need(sum(any(role.start.box.grown(1).holds(*dot) for dot in other.dots) for other in sketch.roles) <= 1)
        yield role.start
        return
    pads = [pad.box.middle for pad in sketch.pads if pad.colour == role.colour != role.first_colour]
    lure: Point | None = role.lure.middle if role.lure and role.end.form == role.form else None
    first_call = walls[0].middle if role.end.form != role.form else lure or next(iter(pads), end)
    for start in sorted(sketch.places(role.form), key=lambda start: distance(start.middle, first_call)):
        is_lured = lure is None or distance(start.middle, lure) < distance(start.middle, end)
        around = start.box.grown(2)
        if is_lured and distance(start.middle, end) >= _LEAST_TRIP and not any(around.holds(*dot) for dot in dots):
            yield start
