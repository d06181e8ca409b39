from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from arcgames.engine import palette
from arcgames.engine.actions import ACT, DOWN, LEFT, RIGHT, UP, Move
from arcgames.engine.canvas import FRAME
from arcgames.engine.errors import InputError
from arcgames.engine.search import Effort, Exhausted
from arcgames.engine.verdict import IMPOSSIBLE, OUT_OF_TIME, SHORTEST, judge
from arcgames.games import load_pack
from arcgames.games.re86 import rules, solve
from arcgames.games.re86.level import Dot
from arcgames.games.re86.shapes import SHAPES, placed_pixels
from arcgames.games.re86.solve import PieceSolver
from support import level_of, review

MOVES = [Move(action) for action in (UP, DOWN, LEFT, RIGHT, ACT)]
COLOURS = ["red", "blue", "green"]
OFFICIAL = load_pack("re86").levels


def piece(shape, colour, x, y, size=7, **more):
    return {"shape": shape, "colour": colour, "at": [x, y], "size": size, **more}


def dots(colour, *points):
    return [{"colour": colour, "at": list(point)} for point in points]


def brute_force(puzzle, state, depth=10**6):
    """The fewest steps on the real rules, or None if there is no way within the depth."""
    layer = [structs.replace(state, left=1)]
    seen = set(layer)
    for steps in range(1, depth + 1):
        reached = {structs.replace(rules.step(puzzle, each, move), left=1) for each in layer for move in MOVES}
        if any(each.cleared for each in reached):
            return steps
        layer = reached - seen
        seen |= layer
        if not layer:
            break
    return None


def played(puzzle, state, moves):
    for move in moves:
        state = rules.step(puzzle, state, move)
    return state


def huddle(random, pieces):
    """A few small things close together, often by an edge, so that short plays bring them into contact."""
    centre = [random.choice([3, 30, 57]) for _ in "xy"]

    def near(spread):
        return [min(63, max(0, c + 3 * random.randint(-spread, spread) + (random.random() < 0.1))) for c in centre]

    def some_piece():
        shape = random.choice([*SHAPES, "cross", "square", "open X"])
        free = shape in ("cross", "square")
        size = {"size": random.choice([7, 8, 10]), "height": random.choice([4, 7, 10])} if free else {"size": 7}
        return {"shape": shape, "colour": random.choice(COLOURS[:2]), "at": near(2), **size}

    while True:
        data = {
            "pieces": [some_piece() for _ in range(pieces)],
            "dots": dots("red", (45, 16)),
            "pads": [{"colour": random.choice(COLOURS), "at": near(3), "size": 3} for _ in range(random.randint(0, 3))],
            "walls": [{"at": near(3), "size": random.choice([5, 8])} for _ in range(random.randint(0, 2))],
        }
        random.choice(data["pieces"])["selected"] = True
        try:
            return level_of("re86", **data).puzzle
        except InputError:
            continue


def with_dots_under(random, puzzle, state):
    """Dots where the pieces lie in that state, middles and overlaps above all. Some are spoiled there."""
    under = [
        Dot(x, y, colour)
        for outline, colour in zip(state.outlines, state.colours)
        for x, y in sorted(placed_pixels(outline))
        if FRAME.holds(x, y)
    ]
    points = [(dot.x, dot.y) for dot in under]
    middles = [outline.middle for outline in state.outlines]
    weights = [8 if point in middles or points.count(point) > 1 else 1 for point in points]
    chosen = {(dot.x, dot.y): dot for dot in random.choices(under, weights, k=random.randint(1, 6))} if under else {}
    return replace(puzzle, dots=tuple(chosen.values()) or puzzle.dots)


@pytest.mark.parametrize("seed", range(150))
def test_agrees_with_brute_force_on_short_plays(seed):
    random, depth = Random(seed), 6
    puzzle = huddle(random, random.randint(1, 4))
    state = played(puzzle, rules.start(puzzle), random.choices(MOVES, k=random.choice([0, 0, 3, 8])))
    puzzle = with_dots_under(random, puzzle, played(puzzle, state, random.choices(MOVES, k=depth)))
    solver = PieceSolver(puzzle)
    for start in (state, played(puzzle, state, random.choices(MOVES, k=2))):
        moves = solver(start, Effort()).moves
        assert brute_force(puzzle, start, depth) == (len(moves) if moves and len(moves) <= depth else None)
        assert moves is None or played(puzzle, start, moves).cleared


def test_agrees_with_exhaustive_search_on_one_piece():
    answers = []
    for seed in range(24):
        random = Random(f"alone {seed}")
        puzzle = huddle(random, 1)
        puzzle = with_dots_under(random, puzzle, played(puzzle, rules.start(puzzle), random.choices(MOVES, k=80)))
        if seed % 2:
            rightmost = max(puzzle.dots, key=structs.astuple)
            puzzle = replace(puzzle, dots=(*puzzle.dots, structs.replace(rightmost, x=(rightmost.x + 6) % 63)))
        moves = PieceSolver(puzzle)(rules.start(puzzle), Effort()).moves
        answers.append(moves and len(moves))
        assert answers[-1] == brute_force(puzzle, rules.start(puzzle)), seed
    assert None in answers
    assert any(answer and answer > 8 for answer in answers)


@pytest.mark.parametrize("seed", range(10))
def test_matches_or_beats_a_long_play_with_many_pieces(seed):
    random = Random(f"long {seed}")
    puzzle = huddle(random, random.randint(5, 8))
    play = random.choices(MOVES, k=150)
    end = played(puzzle, rules.start(puzzle), play)
    under = [dot for _ in range(3) for dot in with_dots_under(random, puzzle, end).dots]
    shown = {structs.replace(dot, colour=rules.colour_over(dot, end)) for dot in under}
    puzzle = replace(puzzle, dots=tuple(sorted((dot for dot in shown if dot.colour), key=structs.astuple)))
    moves = PieceSolver(puzzle)(rules.start(puzzle), Effort()).moves
    assert len(moves) <= len(play)
    assert played(puzzle, rules.start(puzzle), moves).cleared


def test_official_counts_are_recomputed():
    verdicts = [judge(level, Effort()) for level in OFFICIAL]
    assert {verdict.kind for verdict in verdicts} == {SHORTEST}
    counts = [len(verdict.moves) for verdict in verdicts]
    assert counts == [level.shortest for level in OFFICIAL] == [20, 36, 47, 42, 63, 46, 98, 155]


def test_following_the_solver_one_step_at_a_time_loses_nothing():
    level = OFFICIAL[4]
    state = level.start
    for remaining in range(level.shortest, 0, -1):
        moves = judge(level, Effort(), state).moves
        assert len(moves) == remaining
        state = rules.step(level.puzzle, state, moves[0])
    assert state.cleared


def test_the_marker_is_moved_off_a_dot():
    pieces = [piece("cross", "red", 30, 30), piece("line", "blue", 9, 9)]
    level = level_of("re86", pieces=pieces, dots=dots("red", (33, 30), (30, 30), (36, 30), (33, 33)))
    assert judge(level, Effort()).moves == (Move(RIGHT), Move(ACT))


def test_a_piece_on_top_has_to_get_out_of_the_way():
    pieces = [piece("line", "red", 30, 30), piece("X", "blue", 30, 33)]
    level = level_of("re86", pieces=pieces, dots=dots("red", (27, 30), (33, 30)))
    moves = judge(level, Effort()).moves
    assert (len(moves), moves[0]) == (2, Move(ACT))


def test_an_open_x_cannot_cover_a_dot_with_its_middle():
    wanted = dots("red", (30, 30), (27, 27), (33, 33), (27, 33))
    other = piece("line", "blue", 9, 9)
    whole, opened = (level_of("re86", pieces=[piece(x, "red", 30, 27), other], dots=wanted) for x in ("X", "open X"))
    assert judge(whole, Effort()).moves == (Move(DOWN), Move(ACT))
    assert judge(opened, Effort()).kind == IMPOSSIBLE


def test_a_level_that_starts_solved_still_takes_an_action():
    level = level_of("re86", pieces=[piece("square", "red", 30, 30)], dots=dots("red", (27, 27), (33, 33)))
    assert judge(level, Effort()).moves == (Move(ACT),)
    assert "already solved" in review(level, Effort()).errors[0].text


@pytest.mark.parametrize(
    ("wanted", "pads", "reason"),
    [
        (dots("green", (9, 9)), [], "no piece is green, and no pad gives green"),
        (dots("red", (10, 10)), [], "(10, 10): it is off the 3-pixel lattice"),
        (dots("red", (9, 9), (51, 51)), [], "not all of them at once"),
        (dots("red", (9, 9)) + dots("blue", (12, 9)), [{"colour": "blue", "at": [50, 50]}], "too many for 1 piece"),
        (dots("red", (0, 0)), [{"colour": "blue", "at": at, "size": 9} for at in ([1, 0], [0, 1])], "is red by then"),
    ],
)
def test_says_why_a_level_is_impossible(wanted, pads, reason):
    verdict = judge(level_of("re86", pieces=[piece("cross", "red", 30, 30)], dots=wanted, pads=pads), Effort())
    assert verdict.kind == IMPOSSIBLE
    assert reason in verdict.reason


def test_warns_of_each_dot_that_cannot_be_covered():
    fence = [{"at": [40, y]} for y in range(-4, 68, 8)]
    wanted = dots("red", (9, 9), (10, 10), (57, 9)) + dots("green", (12, 12))
    level = level_of("re86", pieces=[piece("line", "red", 21, 30)], dots=wanted, walls=fence)
    warnings = review(level, Effort()).warnings
    assert [warning.where for warning in warnings] == [("dots", 1), ("dots", 2), ("dots", 3)]
    for warning, cause in zip(warnings, ["lattice", "out of reach", "no pad gives green"]):
        assert cause in warning.text


def test_warns_of_pads_and_walls_that_are_not_needed():
    scenery = {"pads": [{"colour": "blue", "at": [50, 50]}], "walls": [{"at": [4, 50]}]}
    level = level_of("re86", pieces=[piece("cross", "red", 30, 30)], dots=dots("red", (9, 9)), **scenery)
    assert [warning.where for warning in review(level, Effort()).warnings] == [("pads", 0), ("walls", 0)]


def crowd():
    """Eight pieces of one colour and dots that they can share out in very many ways."""
    random = Random(1)
    pieces = [piece("cross", "red", 6 + 6 * i, 57, 31 + 2 * i) for i in range(8)]
    places = random.sample([(x, y) for x in range(3, 60, 3) for y in range(3, 40, 3)], 22)
    return level_of("re86", budget=999, pieces=pieces, dots=dots("red", *places))


def test_out_of_time_gives_the_best_found():
    level = crowd()
    verdict = judge(level, Effort(work=200_000))
    assert (verdict.kind, verdict.reason) == (OUT_OF_TIME, "")
    assert played(level.puzzle, level.start, verdict.moves).cleared


@pytest.mark.parametrize(("module", "cap"), [(solve, "MAX_REMEMBERED"), (solve, "MAX_ENDS")])
def test_gives_up_at_its_memory_caps(monkeypatch, module, cap):
    monkeypatch.setattr(module, cap, 20)
    level, effort = crowd(), Effort(work=1_000_000)
    assert str(judge(level, effort)).startswith("out of memory: ")
    assert effort.work_left > 0


def cancelled_after(ticks):
    countdown = iter(range(ticks, -1, -1))
    effort = Effort(on_tick=lambda: setattr(effort, "cancelled", not next(countdown)))
    return effort


def test_a_search_cancelled_at_any_point_can_be_asked_again():
    level = OFFICIAL[3]
    ticks = []
    PieceSolver(level.puzzle)(level.start, Effort(on_tick=lambda: ticks.append(1)))
    for when in range(0, len(ticks), 7):
        solver, effort = PieceSolver(level.puzzle), cancelled_after(when)
        with pytest.raises(Exhausted):
            solver(level.start, effort)
        assert len(solver(level.start, Effort()).moves) == level.shortest


def test_work_is_the_same_every_time_and_less_for_a_second_question():
    level = OFFICIAL[5]

    def work(solver, state):
        effort = Effort(work=10**9)
        solver(state, effort)
        return 10**9 - effort.work_left

    solver = PieceSolver(level.puzzle)
    first = work(solver, level.start)
    assert first == work(PieceSolver(level.puzzle), level.start)
    assert work(solver, played(level.puzzle, level.start, MOVES)) < first / 4


def test_the_last_of_64_dots_and_32_pads_count():
    pads = [{"colour": "red", "at": [-14, 2 * i], "size": 15} for i in range(31)] + [{"colour": "blue", "at": [55, 30]}]
    wanted = dots("blue", *((x, 9) for x in range(1, 64) if x != 33), (33, 12), (33, 6))
    level = level_of("re86", pieces=[piece("cross", "red", 33, 33, 63, height=7)], dots=wanted[1:], pads=pads)
    puzzle = replace(level.puzzle, dots=(*level.puzzle.dots, Dot(33, 11, palette.BLUE)))
    moves = PieceSolver(puzzle)(level.start, Effort()).moves
    assert len(moves) == brute_force(puzzle, level.start)
