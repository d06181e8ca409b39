"""re86's ladder of hints. It is about the next journey: what one piece does before the marker is passed on."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from arcgames.engine import palette
from arcgames.engine.actions import ACT, DIRECTIONS, SIDE, Move
from arcgames.engine.canvas import FRAME, Box, clamp
from arcgames.engine.errors import count
from arcgames.engine.explainer import Hint, Ladder, Mark, MarkKind, Rung
from arcgames.games.re86 import rules
from arcgames.games.re86.level import Dot, Puzzle
from arcgames.games.re86.rules import State
from arcgames.games.re86.shapes import CROSS, placed_pixels

_ARROW = 1.5, 7  # its start and its end, in pixels from the marker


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
    arrow = [(clamp(x + 0.5 + dx * far, 0, SIDE), clamp(y + 0.5 + dy * far, 0, SIDE)) for far in _ARROW]
    times = len(list(takewhile(lambda other: other == move, pushes)))
    return Hint(f"Move the outlined {outline.form.shape} {move}{_times(times)}.", [Mark(MarkKind.PATH, points=arrow)])


def _times(times: int) -> str:
    return f" {times} times" if times > 1 else ""
