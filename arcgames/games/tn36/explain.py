"""Telling a player what is going on: solutions in words, the lens, the notebook, and which lessons apply."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from arcgames.engine import palette
from arcgames.engine.actions import CLICK, SIDE, Move
from arcgames.engine.canvas import FRAME, Box, blank, stamp
from arcgames.engine.errors import count
from arcgames.engine.explainer import Mark, MarkKind, Note, Picture, Stray
from arcgames.games.tn36 import draw, rules
from arcgames.games.tn36.instructions import EFFECT_OF, NOTCHES, NOTHING, switches_on
from arcgames.games.tn36.layout import DEMO_BOARD, MOST_SWITCHES, SWITCH_H, SWITCH_W, demo_columns, square_box
from arcgames.games.tn36.level import HOLLOW_WALL, WALL, Block, Program, Puzzle, Terrain
from arcgames.games.tn36.rules import Outcome, State

_COLUMN = Box(0, 0, SWITCH_W, MOST_SWITCHES * SWITCH_H + 1)


def narrate(puzzle: Puzzle, state: State, moves: Sequence[Move]) -> list[str]:
    """For each run: its program and what comes of it, then the switches to flip for it."""
    lines: list[str] = []
    program = state.program
    for number, (before, after) in enumerate(rules.runs_in(puzzle, state, moves), 1):
        names = ", ".join(EFFECT_OF[code].name for code in after.program)
        lines += [f"Run {number}: {names} ({_what_changed(before, after)})", f"  {_flips(program, after.program)}"]
        program = after.program
    return lines


def _what_changed(before: State, after: State) -> str:
    if after.cleared:
        return "clears the level"
    was, block = before.block, after.block
    if block == was:
        return "changes nothing"
    turned = f", notch {NOTCHES[block.notch]}" if block.notch != was.notch else ""
    painted = f", {palette.NAMES[block.colour]}" if block.colour != was.colour else ""
    return f"saves the block at [{block.x}, {block.y}]{turned}{painted}"


def experiment(puzzle: Puzzle, state: State, move: Move) -> State | None:
    """A run: its program, and where the block starts."""
    if not puzzle.layout.is_run(move):
        return None
    return replace(rules.start(puzzle), program=state.program, block=state.block)


def describe_experiment(puzzle: Puzzle, state: State) -> tuple[str, str]:
    names = ", ".join(map(_as_set, state.program))
    start = "" if state.block == puzzle.block else f" (from [{state.block.x}, {state.block.y}])"
    last = rules.run(puzzle.terrain, state.block, state.program)[-1]
    square = f"[{last.block.x}, {last.block.y}]"
    results = {
        Outcome.CLEARS: "clears the level",
        Outcome.SAVES: f"is saved at {square}",
        Outcome.BREAKS: f"breaks at {square}",
        Outcome.MISSES: f"ends at {square}",
    }
    return names + start, results[rules.outcome(puzzle, last)]


def _as_set(code: int) -> str:
    """Switches that are on and do nothing are named, as they were somebody's idea."""
    if code and EFFECT_OF[code] is NOTHING:
        return f"nothing ({'+'.join(str(switch + 1) for switch in switches_on(code))} on)"
    return EFFECT_OF[code].name


def _flips(old: Program, new: Program) -> str:
    columns = []
    for column, (was, code) in enumerate(zip(old, new), 1):
        if switches := [str(switch + 1) for switch in switches_on(was ^ code)]:
            columns.append(f"column {column} switch{'es' if len(switches) > 1 else ''} {', '.join(switches)}")
    return f"flip {'; '.join(columns)}" if columns else "flip nothing"


def lens(puzzle: Puzzle, state: State) -> list[Mark]:
    named = list(zip(puzzle.layout.columns, state.program))
    if puzzle.demos:
        shown = puzzle.demos[state.tab].program
        named += zip(demo_columns(len(shown)), shown)
    # A cleared level's block is where the run ended, so there is no run ahead to show.
    run = [Mark(MarkKind.TICK, squares_of(puzzle, state.block))] if state.cleared else _run_ahead(puzzle, state)
    return [*run, *(Mark(MarkKind.CAPTION, box, EFFECT_OF[code].name) for box, code in named)]


def _run_ahead(puzzle: Puzzle, state: State) -> Iterator[Mark]:
    stages = rules.run(puzzle.terrain, state.block, state.program)
    if stages[-1].beams:
        beams = (puzzle.layout.square(x, y).clipped(puzzle.layout.board) for x, y in sorted(puzzle.terrain.beams))
        yield from (Mark(MarkKind.SHADE, box, bad=True) for box in beams if box.w and box.h)
    trail = [state.block]
    refused: dict[Box, None] = {}
    for code, (block, broken, _) in zip(state.program, stages):
        unhindered = rules.unhindered(trail[-1], EFFECT_OF[code])
        if block != unhindered:
            refused[squares_of(puzzle, unhindered)] = None
        trail.append(block)
        if broken:
            break
    end, broken, _ = stages[-1]
    outcome = rules.outcome(puzzle, stages[-1])
    box = squares_of(puzzle, end)
    yield from (Mark(MarkKind.RING, wall, bad=True) for wall in refused)
    yield from path_of(puzzle, trail, bad=broken)
    yield Mark(MarkKind.RING, box, bad=broken)
    yield from (Mark(MarkKind.LABEL, wall, "blocked", bad=True) for wall in list(refused)[:1])
    if outcome is Outcome.BREAKS:
        yield Mark(MarkKind.LABEL, _over(box), "breaks", bad=True)
    elif outcome is Outcome.CLEARS:
        yield Mark(MarkKind.TICK, box)
    elif outcome is Outcome.SAVES and end != state.block:
        yield Mark(MarkKind.LABEL, _over(box), "saved")
    elif end.square == puzzle.target.square:
        yield Mark(MarkKind.LABEL, _over(box), f"wrong {', '.join(end.unlike(puzzle.target))}", bad=True)


def strays(puzzle: Puzzle, state: State, move: Move) -> list[Stray | None]:
    """A run's first frame is the press, and then there is one for each column."""
    if not (move.action is CLICK and puzzle.layout.is_run(move)):
        return []
    return [None, *(_stray(puzzle, block) for block in rules.way_of(puzzle, state)[1:])]


def _stray(puzzle: Puzzle, block: Block) -> Stray | None:
    rows = puzzle.terrain.rows
    beyond = {
        ((0, -1), "above"): 1 - block.y - block.size,
        ((0, 1), "below"): block.y + 1 - len(rows),
        ((-1, 0), "left of"): 1 - block.x - block.size,
        ((1, 0), "right of"): block.x + 1 - len(rows[0]),
    }
    sides = [(way, f"{count(squares, 'square')} {word}") for (way, word), squares in beyond.items() if squares > 0]
    if not sides:
        return None
    x, y, w, h = puzzle.layout.square(block.x, block.y, block.size)
    words = f"The run took the block {' and '.join(words for _, words in sides)} the board."
    return Stray((x + w / 2, y + h / 2), sides[0][0], words)


def squares_of(puzzle: Puzzle, block: Block) -> Box:
    """The block's box, kept in the frame: one that has gone further is marked at the edge that it left by."""
    x, y, w, h = puzzle.layout.square(block.x, block.y, block.size)
    return Box(min(max(x, 1 - w), SIDE - 1), min(max(y, 1 - h), SIDE - 1), w, h).clipped(FRAME)


def path_of(puzzle: Puzzle, trail: Sequence[Block], bad: bool = False) -> list[Mark]:
    """An arrow along a block's way, unless it stays where it is."""
    points = [point for point, _ in groupby(_centre(puzzle, block) for block in trail)]
    return [Mark(MarkKind.PATH, points=points, bad=bad)] if len(points) > 1 else []


def _centre(puzzle: Puzzle, block: Block) -> tuple[float, float]:
    x, y, w, h = squares_of(puzzle, block)
    return x + w / 2, y + h / 2


def _over(box: Box) -> Box:
    """Where a label leaves the thing itself in view."""
    return Box(box.x, box.y - 3 if box.y >= 3 else box.y + box.h, box.w, 3)


def topics(puzzle: Puzzle) -> set[str]:
    block, target, terrain = puzzle.block, puzzle.target, puzzle.terrain
    shown = [EFFECT_OF[code] for demo in puzzle.demos for code in demo.program]
    brought_up = {
        "basics": True,
        "demos": puzzle.demos,
        "walls": terrain.find(WALL + HOLLOW_WALL),
        "size": block.size != target.size or any(effect.grow for effect in shown),
        "turns": block.notch != target.notch or any(effect.turn for effect in shown),
        "colours": block.colour != target.colour or any(effect.colour is not None for effect in shown),
        "saves": terrain.saves,
        "beams": terrain.emitters,
    }
    return {topic for topic, present in brought_up.items() if present}


def patterns_seen(puzzle: Puzzle, state: State, move: Move) -> set[int]:
    layout = puzzle.layout
    spot = layout.spot_at.get((move.x, move.y), 0)
    if spot < layout.run_spot:
        return set()
    if spot == layout.run_spot:
        return set(codes_shown(puzzle.terrain, layout.board, state.block, state.program))
    demo = puzzle.demos[spot - layout.run_spot - 1]
    return set(codes_shown(rules.DEMO_TERRAIN, DEMO_BOARD, demo.start, demo.program))


def codes_shown(terrain: Terrain, board: Box, block: Block, program: Program) -> Iterator[int]:
    """A code that was held back, or ran out of sight, has not shown what it does. A note would give that away."""
    for code, stage in zip(program, rules.run(terrain, block, program)):
        in_sight = all(board.holds(*square_box(board, *each.square).middle) for each in (block, stage.block))
        if in_sight and (stage.block != block or EFFECT_OF[code] is NOTHING):
            yield code
        if stage.broken:
            return
        block = stage.block


def note(pattern: int) -> Note:
    canvas = blank(palette.WHITE)
    stamp(canvas, draw.column_of_switches(_COLUMN, pattern, palette.WHITE))
    return Note(EFFECT_OF[pattern].name, Picture(canvas, _COLUMN), EFFECT_OF[pattern] is NOTHING)
