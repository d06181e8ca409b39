"""re86 for a designer: the parts of a level, and what a route makes use of."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from random import Random

from arcgames.engine import palette
from arcgames.engine.actions import ACT, Move
from arcgames.engine.canvas import FRAME, Point
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import Where
from arcgames.engine.explainer import Mark, MarkKind, names_of
from arcgames.engine.search import Effort, Solver
from arcgames.engine.toolbox import with_value
from arcgames.engine.workshop import BulkPlay, Candidate, Lessons, Mechanic, Part, Remark, Use, Workshop
from arcgames.games.re86 import generate, rules
from arcgames.games.re86.bulk_play import Crowd
from arcgames.games.re86.edit import Re86Toolbox
from arcgames.games.re86.level import Puzzle, build
from arcgames.games.re86.rules import State
from arcgames.games.re86.shapes import CROSS, board_mask, outline_mask, placed_pixels
from arcgames.games.re86.solve import PieceSolver

_PARTS = ("pieces", "pads", "walls")


def mechanics(data: Data) -> list[Mechanic]:
    """All the pads, and all the walls."""
    keys = [key for key in ("pads", "walls") if data[key]]
    return [Mechanic(f"the {key}", (key,), [(key, i) for i in range(len(data[key]))]) for key in keys]


@lru_cache(16)
def names(puzzle: Puzzle) -> dict[Where, str]:
    """What each piece, pad and wall is called. A piece goes by how it starts."""
    things: dict[Where, tuple[str, Point]] = {}
    for i, (outline, colour) in enumerate(zip(puzzle.outlines, puzzle.colours)):
        things["pieces", i] = f"{palette.NAMES[colour]} {outline.form.shape}", outline.middle
    for i, pad in enumerate(puzzle.pads):
        things["pads", i] = f"{palette.NAMES[pad.colour]} pad", pad.box.middle
    for i, wall in enumerate(puzzle.walls):
        things["walls", i] = "wall", wall.middle
    return dict(zip(things, names_of([(kind, (x / FRAME.w, y / FRAME.h)) for kind, (x, y) in things.values()])))


def without(data: Data, things: Collection[Where]) -> Data:
    return data | {key: [each for i, each in enumerate(data[key]) if (key, i) not in things] for key in _PARTS}


def parts(data: Data) -> list[Part]:
    found, called = [], names(build(data, Document(data)))
    for key in _PARTS:
        for i, thing in enumerate(data[key]):
            part = Part(
                label=f"{key}[{i}]",
                name=called[key, i],
                where=(key, i),
                things=[(key, i)],
                decoy=thing["decoy"],
                toggled=with_value(data, (key, i, "decoy"), not thing["decoy"]),
                marking="decoy: true",
                passed_by=ACT if key == "pieces" else None,
            )
            found.append(part)
    return found


def _pushes(puzzle: Puzzle, moves: Sequence[Move]) -> Iterator[tuple[State, Move, State]]:
    state = rules.start(puzzle)
    for move in moves:
        before, state = state, rules.step(puzzle, state, move)
        if move.action is not ACT:
            yield before, move, state


def uses(puzzle: Puzzle, moves: Sequence[Move]) -> list[Use]:
    return [use for push in _pushes(puzzle, moves) for use in _uses_of_push(puzzle, *push)]


def _uses_of_push(puzzle: Puzzle, before: State, move: Move, after: State) -> Iterator[Use]:
    piece = before.selected
    was, outline = before.outlines[piece], after.outlines[piece]
    called, moved = names(puzzle), ("pieces", piece)
    name = called[moved]
    if outline != was:
        yield _moving(piece, name)
    touched = rules.pads_under(puzzle, outline)
    painter = rules.painter(touched, before.colours[piece]) if after.colours != before.colours else None
    for pad in touched:
        where = "pads", puzzle.pads.index(pad)
        if pad == painter:
            it, what, both = called[where], f"{name} on {called[where]}", [where, moved]
            yield Use(where, f"never touches {it}", f"goes by {it}", [where], did=f"used {it}")
            yield Use((moved, where), f"never repaints {what}", f"repaints {what}", both, where, f"repainted {what}")
        else:
            yield Use(where)
    if outline.form != was.form:
        where = "walls", rules.wall_pushed(puzzle, was, move)
        what = f"{name} on {called[where]}"
        does, did = ("bends", "bent") if outline.form.shape == CROSS else ("squashes", "squashed")
        yield Use((moved, where), f"never {does} {what}", f"{does} {what}", [where, moved], moved, f"{did} {what}")


@lru_cache(64)
def _moving(piece: int, name: str) -> Use:
    return Use(("pieces", piece), f"never moves {name}", f"moves {name}", [("pieces", piece)], did=f"moved {name}")


def steps(puzzle: Puzzle, moves: Sequence[Move]) -> list[Use]:
    """Its uses and, after each piece's last push, the dots that the piece is left on."""
    pushes = list(_pushes(puzzle, moves))
    last_of = {before.selected: number for number, (before, _, _) in enumerate(pushes)}
    found: list[Use] = []
    for number, (before, move, after) in enumerate(pushes):
        found += _uses_of_push(puzzle, before, move, after)
        piece = before.selected
        if last_of[piece] == number and (covered := _dots_under(puzzle, after)):
            moved = "pieces", piece
            dots = [("dots", i) for i, dot in enumerate(puzzle.dots) if covered & board_mask([(dot.x, dot.y)])]
            did = f"put {names(puzzle)[moved]} on its {'dot' if len(dots) == 1 else 'dots'}"
            found.append(Use((piece, covered), things=[*dots, moved], within=moved, did=did))
    return found


def _dots_under(puzzle: Puzzle, state: State) -> int:
    """A mask of those under the selected piece that have its colour."""
    return outline_mask(state.outlines[state.selected]) & puzzle.dot_masks[state.colours[state.selected]]


def feats(puzzle: Puzzle, before: State, move: Move, after: State) -> list[Hashable]:
    if move.action is ACT:
        return []
    keys = [use.key for use in _uses_of_push(puzzle, before, move, after) if use.did]
    covered = _dots_under(puzzle, after)
    return [*keys, (before.selected, covered)] if covered else keys


def trail(puzzle: Puzzle, moves: Sequence[Move]) -> list[Mark]:
    """The way of each piece's middle, and a ghost of the piece where it ends."""
    ways, end = [[outline.middle] for outline in puzzle.outlines], rules.start(puzzle)
    for before, _, end in _pushes(puzzle, moves):
        ways[before.selected].append(end.outlines[before.selected].middle)
    ended = zip(end.outlines, end.colours, puzzle.outlines)
    marks = [Mark(MarkKind.GHOST, pixels=placed_pixels(now), colour=colour) for now, colour, was in ended if now != was]
    return marks + [Mark(MarkKind.PATH, points=[(x + 0.5, y + 0.5) for x, y in _corners(way)]) for way in ways]


def _corners(way: list[Point]) -> list[Point]:
    """Without the points that lie within a straight stretch."""
    way = [point for point, _ in groupby(way)]
    turns = [b for a, b, c in zip(way, way[1:], way[2:]) if (b[0] - a[0], b[1] - a[1]) != (c[0] - b[0], c[1] - b[1])]
    return [way[0], *turns, way[-1]]


class Re86Workshop(Workshop[Puzzle, State]):
    """Joins re86's solver, checks, generator and editor."""

    toolbox = Re86Toolbox()
    mechanics = staticmethod(mechanics)
    parts = staticmethod(parts)
    without = staticmethod(without)
    uses = staticmethod(uses)
    steps = staticmethod(steps)
    feats = staticmethod(feats)
    trail = staticmethod(trail)

    def solver(self, puzzle: Puzzle, lessons: Lessons | None = None) -> Solver[State]:
        return PieceSolver(puzzle)

    def solved_at_start(self, puzzle: Puzzle) -> bool:
        return all(rules.covered_dots(puzzle, rules.start(puzzle)))

    def bulk_play(self, puzzle: Puzzle, effort: Effort) -> BulkPlay:
        return Crowd(puzzle, effort)

    def remarks(self, puzzle: Puzzle, solver: Solver[State], effort: Effort) -> list[Remark]:
        assert isinstance(solver, PieceSolver)
        return list(solver.uncoverable_dots(rules.start(puzzle), effort))

    def invent(self, random: Random, seed: int, difficulty: int, on_tick: Callable[[], None]) -> Iterator[Candidate]:
        return generate.invent(random, seed, difficulty, on_tick)
