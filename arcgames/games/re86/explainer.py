"""re86 in words and marks: solutions, the lens, and the ladder of hints on what one piece does next."""

from collections.abc import Hashable, Sequence
from itertools import accumulate, groupby, pairwise, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.actions import ACT, DIRECTIONS, SIDE, Move
from arcgames.engine.canvas import FRAME, Box, Point
from arcgames.engine.errors import count
from arcgames.engine.explainer import Explainer, Hint, Ladder, Mark, MarkKind, Rung
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Dot, Puzzle
from arcgames.games.re86.rules import State
from arcgames.games.re86.shapes import CROSS, SQUARE, placed_pixels

_LABEL_CLEARANCE = 4
_ARROW = 1.5, 7  # its start and its end, in pixels from the marker


def piece_name(state: State, piece: int) -> str:
    """Such as "yellow cross", with the lens's number if another piece looks the same."""
    names = [f"{palette.NAMES[colour]} {each.form.shape}" for each, colour in zip(state.outlines, state.colours)]
    return names[piece] if names.count(names[piece]) == 1 else f"{names[piece]} (piece {piece + 1})"


def narrate(puzzle: Puzzle, state: State, moves: Sequence[Move]) -> list[str]:
    lines = []
    for switching, group in groupby(moves, lambda move: move.action is ACT):
        stretch, before = list(group), state
        for move in stretch:
            state = rules.step(puzzle, state, move)
        if switching:
            lines.append("next piece" + (f", {len(stretch)} times" if len(stretch) > 1 else ""))
            continue
        runs = ", ".join(f"{move} {len(list(run))}" for move, run in groupby(stretch))
        colour = state.colours[state.selected]
        repainted = f" (ends {palette.NAMES[colour]})" if colour != before.colours[state.selected] else ""
        lines.append(f"{piece_name(before, state.selected)}: {runs}{repainted}")
    return lines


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


def lens(puzzle: Puzzle, state: State) -> list[Mark]:
    marker = state.outlines[state.selected].middle
    drawn = [placed_pixels(outline, state.opened) for outline in state.outlines]
    hidden = {marker}.union(*drawn)
    marks = []
    for dot, covered in zip(puzzle.dots, rules.covered_dots(puzzle, state)):
        box = Box(dot.x - 1, dot.y - 1, 3, 3)
        if covered or (dot.x, dot.y) in hidden:
            # A tick or a cross would hide a marker that is next to the dot.
            marks.append(Mark(MarkKind.RING if box.holds(*marker) else MarkKind.TICK, box, bad=not covered))
    taken = [(dot.x, dot.y) for dot in puzzle.dots]
    for piece, own in enumerate(drawn):
        others = set().union(*drawn[:piece], *drawn[piece + 1 :])
        x, y = _label_place(own, others, marker, taken)
        taken.append((x, y))
        marks.append(Mark(MarkKind.LABEL, Box(x - 1, y - 1, 3, 3), str(piece + 1)))
    return marks


def _label_place(own: list[Point], others: set[Point], marker: Point, taken: list[Point]) -> Point:
    """The piece's topmost pixel that is clear of the marker, the dots, other labels and other pieces."""
    crowded = {(x + dx, y + dy) for x, y in taken for dx in range(-2, 3) for dy in range(-2, 3)}
    near_marker = Box(*marker, 1, 1).grown(_LABEL_CLEARANCE - 1)
    # The places beside the marker are a last resort, for a piece too small to hold a label.
    beside = [(marker[0] + dx, marker[1]) for dx in (-_LABEL_CLEARANCE, _LABEL_CLEARANCE)]
    places = [(min(max(x, 1), SIDE - 2), min(max(y, 1), SIDE - 3)) for x, y in (*own, *beside)]
    mine = set(own)

    def drawbacks(at: Point) -> tuple[bool, bool, bool, bool, int, int]:
        """The worst first."""
        x, y = at
        return near_marker.holds(x, y), at not in mine, at in crowded, at in others, y, x

    return min(places, key=drawbacks)


class _Errand(NamedTuple):
    """Something that happens to a piece on its way, and the pad or wall that does it."""

    text: str  # the thing's letter follows it
    box: Box


def ladder(puzzle: Puzzle, state: State, moves: Sequence[Move]) -> Ladder:
    states = list(accumulate(moves, lambda before, move: rules.step(puzzle, before, move), initial=state))
    switches = len(list(takewhile(lambda move: move.action is ACT, moves)))
    if switches == len(moves):
        return _only_the_marker(state, switches)
    pushes = list(takewhile(lambda move: move.action is not ACT, moves[switches:]))
    journey = states[switches : switches + len(pushes) + 1]
    end, piece = journey[-1], journey[-1].selected
    outline, colour = end.outlines[piece], end.colours[piece]
    shape = outline.form.shape

    errands = _errands(puzzle, journey, pushes)
    stays = states[-1].outlines[piece] == outline
    dots = _dots_under(puzzle, states[-1], piece) if stays else []
    marks = [_outlined(state, piece), *(Mark(MarkKind.RING, Box(dot.x - 1, dot.y - 1, 3, 3)) for dot in dots)]
    for letter, errand in zip(ascii_uppercase, errands):
        box = errand.box.clipped(FRAME)
        marks += [Mark(MarkKind.RING, box), Mark(MarkKind.TAG, box, letter)]
    ghost = Mark(MarkKind.GHOST, pixels=placed_pixels(outline, end.opened), colour=colour)
    action = _pass_the_marker(state, piece, switches) if switches else _push(state, pushes)
    hints = {
        Rung.IDEA: Hint(_idea(state, states[-1])),
        Rung.PLAN: Hint(f"The outlined {shape} must {_plan(errands, len(dots), stays)}.", marks),
        Rung.GHOST: Hint(f"The dotted ghost shows where the outlined {shape} ends up.", [*marks, ghost]),
        Rung.ACTION: Hint(action.text, [*marks, ghost, *action.marks]),
    }
    return Ladder((piece, outline, colour), hints)


def _only_the_marker(state: State, switches: int) -> Ladder:
    x, y = state.outlines[state.selected].middle
    marker = Mark(MarkKind.RING, Box(x - 1, y - 1, 3, 3).clipped(FRAME))
    hints = {
        Rung.IDEA: Hint("No piece needs to move. What counts is what shows on each dot."),
        Rung.PLAN: Hint("The ringed marker must go to another piece.", [marker]),
        Rung.ACTION: Hint(f"Select the next piece{_times(switches)}.", [marker]),
    }
    return Ladder(None, hints)


def _idea(now: State, last: State) -> str:
    repainted = sum(was != colour for was, colour in zip(now.colours, last.colours))
    reshaped = sum(was.form != outline.form for was, outline in zip(now.outlines, last.outlines))
    ideas = []
    if repainted:
        ideas.append(f"Go by shape, not colour: {count(repainted, 'piece')} must be repainted.")
    if reshaped:
        ideas.append(f"Walls are tools: {count(reshaped, 'piece')} must change shape to fit.")
    if len(set(last.colours)) < len(last.colours):
        ideas.append("Pieces of one colour share its dots. Work out which dots belong together.")
    return " ".join(ideas) or "Look for dots that line up the way that a piece's lines run."


def _errands(puzzle: Puzzle, journey: list[State], pushes: list[Move]) -> list[_Errand]:
    """The walls that reshape the piece and the pad that gives it its last colour, in the order that they do."""
    piece = journey[0].selected
    reshaped = journey[0].outlines[piece].form != journey[-1].outlines[piece].form
    errands: list[_Errand] = []
    painting = None
    for (before, after), move in zip(pairwise(journey), pushes):
        was, outline = before.outlines[piece], after.outlines[piece]
        if reshaped and was.form != outline.form:
            verb = "bent" if was.form.shape == CROSS else "squashed"
            errands.append(_Errand(f"be {verb} on wall", puzzle.walls[rules.wall_pushed(puzzle, was, move)]))
        if after.colours[piece] != before.colours[piece]:
            pad = rules.painter(rules.pads_under(puzzle, outline), before.colours[piece])
            assert pad is not None
            errands = [errand for errand in errands if errand != painting]
            painting = _Errand(f"turn {palette.NAMES[pad.colour]} on pad", pad.box)
            if pad.colour != journey[0].colours[piece]:
                errands.append(painting)
    return list(dict.fromkeys(errands))


def _dots_under(puzzle: Puzzle, state: State, piece: int) -> list[Dot]:
    """Those on which this piece is the topmost."""
    own = set(placed_pixels(state.outlines[piece], state.opened))
    for above in state.outlines[piece + 1 :]:
        own.difference_update(placed_pixels(above, state.opened))
    return [dot for dot in puzzle.dots if (dot.x, dot.y) in own]


def _plan(errands: list[_Errand], dots: int, stays: bool) -> str:
    steps = ", then ".join(f"{errand.text} {letter}" for letter, errand in zip(ascii_uppercase, errands))
    if dots:
        aim = "cover the ringed dot" if dots == 1 else f"cover the {dots} ringed dots"
    else:
        aim = "get out of the way" if stays else "wait in another place for now"
    return f"{steps}, to {aim}" if steps else aim


def _outlined(state: State, piece: int) -> Mark:
    return Mark(MarkKind.OUTLINE, pixels=placed_pixels(state.outlines[piece], state.opened))


def _pass_the_marker(state: State, piece: int, switches: int) -> Hint:
    shape = state.outlines[piece].form.shape
    return Hint(f"Select the next piece{_times(switches)}, to put the marker on the outlined {shape}.")


def _push(state: State, pushes: list[Move]) -> Hint:
    move, outline = pushes[0], state.outlines[state.selected]
    (x, y), (dx, dy) = outline.middle, DIRECTIONS[move.action]
    arrow = [(_inside(x + 0.5 + dx * far), _inside(y + 0.5 + dy * far)) for far in _ARROW]
    times = len(list(takewhile(lambda other: other == move, pushes)))
    return Hint(f"Move the outlined {outline.form.shape} {move}{_times(times)}.", [Mark(MarkKind.PATH, points=arrow)])


def _times(times: int) -> str:
    return f" {times} times" if times > 1 else ""


def _inside(coordinate: float) -> float:
    return min(max(coordinate, 0), SIDE)


class Re86Explainer(Explainer[Puzzle, State]):
    """Speaks of pieces and dots."""

    narrate = staticmethod(narrate)
    hints = staticmethod(ladder)
    lens = staticmethod(lens)
    lens_key = "Pieces take turns by number. ✓ is a dot that is done; × or a red ring, one that is spoilt."
    topics = staticmethod(topics)

    def gist(self, puzzle: Puzzle, state: State, move: Move) -> Hashable:
        """A push does the same wherever the other pieces are."""
        piece = state.selected
        if move.action is ACT:
            return piece, state.opened, state.outlines[(piece + 1) % len(state.outlines)]
        return piece, state.outlines[piece], state.colours[piece], move.action

    def whereabouts(self, puzzle: Puzzle, state: State, move: Move) -> Point:
        return state.outlines[state.selected].middle
