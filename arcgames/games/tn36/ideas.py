"""The ideas that generated tn36 levels are built on.

An idea names the motifs that its board should have, and either a trick that one of the runs cannot do without, or
something that has to hold of the whole journey. To add one, define it here and name it in some of the plans.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from arcgames.engine.workshop import need
from arcgames.games.tn36.level import Block
from arcgames.games.tn36.sketch import (
    BARS,
    DASH,
    DETOUR,
    DOORS,
    FENCES,
    HELD,
    HOP,
    LEAP,
    LEVEL_BEAMS,
    OUTSIDE,
    POSTS,
    SQUEEZE,
    UPRIGHT_BEAMS,
    Sketch,
)


class Idea(NamedTuple):
    """One thing that a player has to see."""

    name: str
    hint: str
    motifs: Sequence[str] = ()
    trick: int = 0
    shape: Callable[[Sketch], None] = lambda _: None  # adds to the sketch, or raises Misfit
    size: int = 1  # of the block at the start
    pays_by: int = 0  # a trick that only saves clicks, so the solver has to confirm it


def distance(one: Block, other: Block) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


def _only_an_early_run_has_room(sketch: Sketch) -> None:
    need(sum(sketch.spare_columns) == 1 and not sketch.spare_columns[-1])
    sketch.dressed = True


def _no_run_has_room(sketch: Sketch) -> None:
    need(not any(sketch.spare_columns))
    sketch.dressed = True


def _a_run_leads_away(sketch: Sketch) -> None:
    target = sketch.legs[-1].end
    need(any(distance(leg.end, target) > distance(leg.start, target) for leg in sketch.legs))


def _add_a_dead_end(sketch: Sketch) -> None:
    """A save square that is nearer to the target than the right one, and leads no further."""
    survey, (first, *later) = sketch.survey, sketch.legs
    target, stops = later[-1].end, [leg.end for leg in later]
    nearer = [end for end in survey.legs_from(first.start) if 1 < distance(end, target) < distance(first.end, target)]
    apart = [end for end in nearer if all(distance(end, leg.start) > leg.start.size for leg in sketch.legs)]
    dead_ends = [end for end in apart if end.size == 1 and survey.legs_from(end).keys().isdisjoint(stops)]
    need(dead_ends)
    sketch.false_saves.append(survey.random.choice(dead_ends).square)


def _a_program_serves_twice(sketch: Sketch) -> None:
    """A wall makes the difference, as it swallows a move of one run."""
    pairs = [*pairwise(sketch.legs), *pairwise(reversed(sketch.legs))]
    unlike = [(one, other) for one, other in pairs if len(one.program) > len(other.program)]
    need(any(sketch.end_of(other.start, one.program) == other.end for one, other in unlike))
    sketch.dressed = False


def _jumble_the_first_program(sketch: Sketch) -> None:
    first = sketch.legs[0]
    sketch.preset = tuple(sketch.survey.random.sample(first.program, len(first.program)))
    need(sketch.end_of(first.start, sketch.preset) != first.end)


DETOURS = Idea("the way round", "The straight way is not the way.", BARS, DETOUR)
EDGE = Idea("leaving the board", "What is there to stop the block at the edge?", FENCES, OUTSIDE)
VAULT = Idea("striding over a wall", "Walls stop only a move that ends in them.", POSTS, LEAP)
RACE = Idea("beating the beam", "Count how long the way stays open.", LEVEL_BEAMS, DASH)
HURDLE = Idea("striding over a beam", "A long stride touches only the square where it lands.", UPRIGHT_BEAMS, HOP)
OUTRUN = Idea("outrunning the beam", "A beam reaches only so far.", LEVEL_BEAMS, DETOUR)
NEEDLE = Idea("the narrow door", "The block fits the target, but does it fit the way there?", DOORS, SQUEEZE, size=2)
LIGHT = Idea("travelling light", "A save square holds only the smallest block.", size=2)
DRESS = Idea("dressing early", "Count the columns that each stretch needs.", shape=_only_an_early_run_has_room)
SPOT = Idea("a run on the spot", "Must every run take the block somewhere new?", shape=_no_run_has_room)
RETREAT = Idea("a step back", "Further from the target may be nearer to the end.", shape=_a_run_leads_away)
LURE = Idea("the false save square", "Plan from the target backwards.", shape=_add_a_dead_end)
ENCORE = Idea("one program twice", "A wall can give a program a new end.", shape=_a_program_serves_twice, pays_by=HELD)
WIRES = Idea("a preset to repair", "The first program is jumbled, not useless.", shape=_jumble_the_first_program)


class Recipe(NamedTuple):
    """What a difficulty is made of. Seeds take the plans in turn, and a plan's first idea is its main one."""

    runs: int
    columns: Sequence[int]
    plans: Sequence[tuple[Idea, ...]]


# An idea leads only plans at even places, or only at odd ones. So neighbours differ, whatever their difficulties.
RECIPES = {
    1: Recipe(1, (5, 6), [(DETOURS,), (EDGE,), (VAULT,), (NEEDLE,), (RACE,), (WIRES,)]),
    2: Recipe(2, (4, 5), [
        (DETOURS,), (EDGE,), (VAULT,), (OUTRUN,), (RACE,), (LIGHT,), (DRESS,), (LURE,), (RETREAT,), (WIRES,),
    ]),
    3: Recipe(2, (4, 5), [
        (DETOURS, DRESS), (EDGE, LURE), (VAULT, LIGHT), (OUTRUN, WIRES), (RACE, SPOT),
        (LIGHT, DETOURS), (RETREAT, RACE), (SPOT, VAULT), (DRESS, EDGE), (WIRES, RETREAT),
    ]),
    4: Recipe(3, (4,), [
        (DRESS, DETOURS), (EDGE, LIGHT), (RACE, VAULT), (OUTRUN, WIRES), (DETOURS, SPOT),
        (LURE, RETREAT), (HURDLE, OUTRUN), (LIGHT, RACE), (ENCORE, EDGE), (WIRES, RETREAT),
    ]),
    5: Recipe(3, (4,), [
        (RACE, VAULT, DRESS), (SPOT, DETOURS, LIGHT), (DRESS, RETREAT, WIRES), (OUTRUN, VAULT, WIRES),
        (DETOURS, VAULT, LURE), (EDGE, RACE), (HURDLE, OUTRUN, WIRES), (LIGHT, RETREAT, LURE), (RACE, SPOT, RETREAT),
        (OUTRUN, DRESS, LURE), (HURDLE, DETOURS), (SPOT, EDGE), (ENCORE, EDGE), (LIGHT, HURDLE),
    ]),
}  # fmt: skip
