"""The opening of a sketched re86 level: its pieces in a row, and the pads and the wall that their roles call for."""

from itertools import permutations

from arcgames.engine.canvas import Box, Point
from arcgames.games.re86.figures import distance, overlap, spots
from arcgames.games.re86.level import Dot, Pad, Puzzle
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import Form, Outline
from arcgames.games.re86.sketch import Misfit, Role, Sketch, need

_FAR = 63
_SIZE = 5  # of a pad or a wall
# Places are (along the row of pieces, away from their edge).
_ROW_DEPTH = 12
_PAD_PAIRS = (((3, 30), (60, 30)), ((3, 60), (60, 60)), ((21, 60), (42, 60)), ((3, 45), (60, 45)))
_IN_THE_WAY = [(along, depth) for depth in (27, 30) for along in (33, 30, 27, 36, 24, 39)]
_FOR_WALLS = [(along, depth) for depth in range(27, 52, STRIDE) for along in range(12, 52, STRIDE)]


def lay_out(sketch: Sketch) -> Puzzle:
    """The budget is left for the caller to set."""
    starts = _starts(sketch)
    pads = _pads(sketch, starts)
    walls = _walls(sketch, starts, pads)
    dots = tuple(Dot(x, y, role.colour) for role in sketch.roles for x, y in role.dots)
    # In reading order, so that the file does not give away whose dot is whose.
    dots = tuple(sorted(dots, key=lambda dot: (dot.colour, dot.y, dot.x)))
    return Puzzle(1, starts, tuple(role.first_colour for role in sketch.roles), 0, dots, pads, walls)


def _point(sketch: Sketch, along: int, depth: int) -> Point:
    dx, dy = sketch.heading
    away = depth if dx + dy > 0 else _FAR - depth
    return (away, along) if dx else (along, away)


def _starts(sketch: Sketch) -> tuple[Outline, ...]:
    """In a row along the edge, in an order that puts each piece nearer to its lure than to its end."""
    roles = sketch.roles
    on_lures = {piece: role.lure for piece, role in enumerate(roles) if role.lure and role.starts_on_lure}
    for lure in on_lures.values():  # it sits on one figure and clear of the rest
        need(sum(any(lure.box.grown(1).holds(*dot) for dot in role.dots) for role in roles) == 1)
    orders = list(permutations(piece for piece in range(len(roles)) if piece not in on_lures))
    sketch.random.shuffle(orders)
    for order in orders:
        row = _row(sketch, [roles[piece].form for piece in order])
        by_piece = on_lures | dict(zip(order, row))
        starts = tuple(by_piece[piece] for piece in range(len(roles)))
        on_a_dot = any(start.box.grown(1).holds(*dot) for start in row for dot in sketch.dots)
        if not on_a_dot and all(map(_is_lured, roles, starts)):
            return starts
    raise Misfit


def _row(sketch: Sketch, forms: list[Form]) -> list[Outline]:
    """Evenly spaced, with at least a stride between one and the next."""
    is_upright = bool(sketch.heading[0])
    lengths = [(form.h if is_upright else form.w) - 1 for form in forms]
    room = _FAR - STRIDE if is_upright else _FAR  # the step bar takes the last row
    spare = (room - sum(lengths)) // STRIDE
    gap = max(1, (spare + 1) // (len(forms) + 1))
    margins = spare - gap * (len(forms) - 1)
    need(margins >= 0)
    row, along = [], STRIDE * ((margins + 1) // 2)
    for form, length in zip(forms, lengths):
        x, y = _point(sketch, along + length // 2, _ROW_DEPTH)
        row.append(Outline(form, x - form.w // 2, y - form.h // 2))
        along += length + STRIDE * gap
    return row


def _is_lured(role: Role, start: Outline) -> bool:
    if role.lure is None or role.end.form != role.form:  # the way by the wall is the longer one anyway
        return True
    return distance(start.middle, role.lure.middle) < distance(start.middle, role.end.middle)


def _pads(sketch: Sketch, starts: tuple[Outline, ...]) -> tuple[Pad, ...]:
    """One for each colour that a piece has to get: a pair facing each other, or one in the middle."""
    colours = list(dict.fromkeys(role.colour for role in sketch.roles if role.colour != role.first_colour))
    if not colours:
        return ()
    need(len(colours) <= 2)
    pairs = sketch.random.sample(_PAD_PAIRS, len(_PAD_PAIRS))
    arrangements = [sketch.random.sample(pair, len(colours)) for pair in pairs]
    if sketch.pads_in_the_way:
        arrangements = [[place] for place in _IN_THE_WAY]
    for places in arrangements:
        boxes = [_box(sketch, place) for place in places]
        if all(_is_free(sketch, box, starts) for box in boxes):
            return tuple(map(Pad, boxes, colours))
    raise Misfit


def _walls(sketch: Sketch, starts: tuple[Outline, ...], pads: tuple[Pad, ...]) -> tuple[Box, ...]:
    """One, as near to the middle of the board as there is room, if a piece has to change its form."""
    if all(role.form == role.end.form for role in sketch.roles):
        return ()
    for place in sorted(_FOR_WALLS, key=lambda place: distance(place, (32, 31))):
        box = _box(sketch, place)
        in_a_figure = any(overlap(box, role.end.box) for role in sketch.roles)
        by_a_pad = any(overlap(box.grown(2 * STRIDE), pad.box) for pad in pads)
        if not in_a_figure and not by_a_pad and _is_free(sketch, box, starts):
            return (box,)
    raise Misfit


def _box(sketch: Sketch, place: Point) -> Box:
    x, y = _point(sketch, *place)
    return Box(x - _SIZE // 2, y - _SIZE // 2, _SIZE, _SIZE)


def _is_free(sketch: Sketch, box: Box, starts: tuple[Outline, ...]) -> bool:
    if any(overlap(box.grown(1), start.box) for start in starts):
        return False
    under_an_end = any(box.holds(*spot) for role in sketch.roles for spot in spots(role.end))
    return not under_an_end and not any(box.grown(2).holds(*dot) for dot in sketch.dots)
