"""The tn36 solver, against brute force over the engine and on the official levels."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from arcgames.engine.actions import CLICK, Move
from arcgames.engine.search import Effort, Exhausted, breadth_first
from arcgames.engine.verdict import IMPOSSIBLE, OUT_OF_TIME, SHORTEST, judge
from arcgames.games import load_pack
from arcgames.games.tn36 import solve
from arcgames.games.tn36.instructions import CODES, EFFECT_OF, NOTCHES
from arcgames.workbench.solving import as_data
from random_levels import ordinary_level
from support import level_of, review

OFFICIAL = load_pack("tn36").levels
UNREACHED = 999


def brute_force(level, state, allowed=CODES):
    """The fewest clicks, by running every program from every start on the engine. None if there is no way."""
    game, puzzle = level.game, level.puzzle
    columns, switches = len(state.program), puzzle.layout.switches
    run = Move(CLICK, *puzzle.layout.run.middle)
    kinds = [(EFFECT_OF[code], code in allowed) for code in range(1 << switches)]
    spellings = sorted({kinds.index(kind) for kind in kinds})
    meaning = [spellings.index(kinds.index(kind)) for kind in kinds]
    starts, outcomes = [state.block], []
    for start in starts:
        ends = []
        for program in product(spellings, repeat=columns):
            after = game.step(puzzle, replace(state, program=program, block=start), run)
            if any(code not in allowed for code in program):
                after = replace(state, block=start)
            if not after.cleared and after.block not in starts:
                starts.append(after.block)
            ends.append(-1 if after.cleared else starts.index(after.block))
        outcomes.append(np.reshape(ends, [len(spellings)] * columns)[np.ix_(*[meaning] * columns)].ravel())

    clicks = np.full((len(starts) + 1, len(outcomes[0])), UNREACHED, np.int16)  # the last row is "cleared"
    clicks[0, np.ravel_multi_index(state.program, [1 << switches] * columns)] = 0
    programs = np.arange(clicks.shape[1])
    changed = {0}
    while changed:
        start = changed.pop()
        for bit in range(columns * switches):
            clicks[start] = np.minimum(clicks[start], clicks[start, programs ^ 1 << bit] + 1)
        better = clicks[start] + 1 < clicks[outcomes[start], programs]
        clicks[outcomes[start][better], programs[better]] = clicks[start, better] + 1
        changed |= set(outcomes[start][better].tolist()) - {-1}
    return None if clicks[-1].min() == UNREACHED else int(clicks[-1].min())


def random_level(random, columns, switches):
    """Small, and crowded with everything that a map can hold."""
    width, height = random.randint(3, 9), random.randint(3, 7)
    marks = "." * 14 + "###+" + "S" * random.choice([0, 2, 4]) + random.choice(["", "<", ">", "^", "v"])
    rows = [random.choices(marks, k=width) for _ in range(height)]
    size = random.choice([1, 1, 1, 2])
    x, y = random.randrange(width - size + 1), random.randrange(min(2, height - size + 1))
    for dx, dy in product(range(size), repeat=2):
        rows[y + dy][x + dx] = "."
    target = {"notch": random.choice(["down", *NOTCHES] if switches > 2 else ["down"])}
    target["colour"] = random.choice(["yellow", "yellow", "blue", "red"] if switches > 3 else ["yellow"])
    target["size"] = random.choice([1, 1, 1, 2]) if switches > 3 else size
    target["at"] = [random.randrange(width - target["size"] + 1), random.randrange(height - target["size"] + 1)]
    for dx, dy in product(range(target["size"]), repeat=2):
        rows[target["at"][1] + dy][target["at"][0] + dx] = random.choice("...S")
    return level_of(
        "tn36",
        map="".join("".join(row) + "\n" for row in rows),
        block={"at": [x, y], "size": size, "colour": random.choice(["yellow", "yellow", "yellow", "blue"])},
        target=target,
        columns=columns,
        switches=switches,
        preset=[random.randrange(1 << switches) for _ in range(random.choice([0, columns]))],
    )


def level_with_a_save_to_use(random, columns, switches):
    """Few random levels need a save square, and those are the ones that are searched."""
    while True:
        level = random_level(random, columns, switches)
        if 0 < len(level.puzzle.terrain.saves) <= 4:
            moves = level.game.workshop.solver(level.puzzle)(level.start, Effort()).moves
            if moves and runs_in(level, level.start, moves) > 1:
                return level


def positions(level, random):
    """The start, and a position in mid-play: other switches, and a block saved anywhere."""
    puzzle = level.puzzle
    block = puzzle.block
    if puzzle.terrain.saves:
        x, y = random.choice(sorted(puzzle.terrain.saves))
        block = replace(block, x=x, y=y, size=1, notch=random.choice([block.notch, random.randrange(4)]))
    program = tuple(random.randrange(1 << puzzle.layout.switches) for _ in puzzle.preset)
    return level.start, replace(level.start, program=program, block=block)


def runs_in(level, state, moves):
    """Replays the moves, which must clear the level with the last one."""
    for move in moves:
        assert not state.cleared
        state = level.game.step(level.puzzle, state, move)
    assert state.cleared
    return sum(level.puzzle.layout.run.holds(move.x, move.y) for move in moves)


def compare_with_brute_force(shapes, seeds, make_level=random_level):
    """Counts the cases by their number of runs, with 0 for impossible."""
    runs = Counter()
    for (columns, switches), seed in product(shapes, seeds):
        random = Random(f"{columns} {switches} {seed}")
        level = make_level(random, columns, switches)
        solver = level.game.workshop.solver(level.puzzle)
        for state in positions(level, random):
            moves, reason = solver(state, Effort())
            assert (moves and len(moves)) == brute_force(level, state), (level.tidy, state)
            assert bool(reason) == (moves is None)
            runs[runs_in(level, state, moves) if moves else 0] += 1
    return runs


@pytest.mark.parametrize(
    ("shapes", "seeds"),
    [
        pytest.param([(1, 1), (1, 6), (2, 2), (2, 3), (2, 4), (2, 6)], 12, id="short programs"),
        pytest.param([(4, 2), (5, 2), (7, 1)], 15, id="beams"),
        pytest.param([(3, 3), (3, 4)], 4, id="turns, sizes and colours"),
    ],
)
def test_agrees_with_brute_force(shapes, seeds):
    runs = compare_with_brute_force(shapes, range(seeds))
    assert runs[0] and runs[1], "the cases must include impossible ones and possible ones"


def test_agrees_with_brute_force_over_several_runs():
    runs = compare_with_brute_force([(1, 6), (2, 3), (2, 6), (3, 3), (4, 2)], range(4), level_with_a_save_to_use)
    assert runs[2] and runs[3]


def test_agrees_with_brute_force_when_some_codes_are_not_allowed():
    kinds = Counter()
    for (columns, switches), seed in product([(1, 6), (2, 4), (2, 6), (3, 3)], range(6)):
        random = Random(f"allowed {columns} {switches} {seed}")
        level = (level_with_a_save_to_use if seed % 2 else random_level)(random, columns, switches)
        allowed = set(random.sample(CODES, 44))
        for state in positions(level, random):
            moves, reason = solve.ShortestClicks(level.puzzle, allowed)(state, Effort())
            assert (moves and len(moves)) == brute_force(level, state, {0, *allowed}), (level.tidy, allowed)
            assert bool(reason) == (moves is None)
            if (moves and len(moves)) != brute_force(level, state):
                kinds["longer" if moves else "barred"] += 1
            if moves:
                kinds[runs_in(level, state, moves)] += 1
    assert kinds["longer"] and kinds["barred"] and kinds[2]


def test_a_preset_column_that_is_not_allowed_must_be_changed():
    data = {"map": "...\n", "block": {"at": [0, 0]}, "target": {"at": [1, 0]}, "preset": ["right", "shrink"]}
    level = level_of("tn36", **data)
    solvers = solve.ShortestClicks(level.puzzle), solve.ShortestClicks(level.puzzle, [2])
    assert [len(solver(level.start, Effort()).moves) for solver in solvers] == [1, 3]


def level_with_errands(random, columns, switches):
    """Its block must be painted or turned, mostly both, and saved on the way."""
    while True:
        level = level_with_a_save_to_use(random, columns, switches)
        look = {"colour": random.choice(["blue", "red", "purple"][: switches - 3]), "notch": random.choice(NOTCHES)}
        level = level.edited(level.data | {"target": level.data["target"] | look})
        if judge(level, Effort()).moves:
            return level


def test_agrees_with_brute_force_where_the_look_must_change(monkeypatch):
    monkeypatch.setattr(solve, "WIDTHS", (1, 100_000))  # so that the bounds decide, and not a lucky first pass
    runs = compare_with_brute_force([(2, 4), (2, 6), (3, 4)], range(4), level_with_errands)
    assert runs[2] and runs[3] and runs[4]


@pytest.mark.parametrize(("seed", "shortest"), [(43, 24), (74, 12), (117, 12)])
def test_a_purple_target_among_many_save_squares_takes_little_work(seed, shortest):
    verdict = judge(ordinary_level(seed), Effort(work=1_000_000))
    assert (verdict.kind, len(verdict.moves)) == (SHORTEST, shortest)


def test_a_pass_without_room_is_never_taken_for_a_proof(monkeypatch):
    monkeypatch.setattr(solve, "WIDTHS", (1, 2, 5, 100_000))
    assert compare_with_brute_force([(2, 4), (3, 3)], range(100, 103), level_with_a_save_to_use)[2]


def test_agrees_with_a_search_click_by_click():
    for seed in range(12):
        level = random_level(Random(seed), 2, 3)
        expected = breadth_first(level.game, level.puzzle, level.start, Effort()).moves
        found = level.game.workshop.solver(level.puzzle)(level.start, Effort()).moves
        assert (found and len(found)) == (expected and len(expected))


def test_official_counts():
    verdicts = [judge(level, Effort()) for level in OFFICIAL]
    assert {verdict.kind for verdict in verdicts} == {SHORTEST}
    assert [len(verdict.moves) for verdict in verdicts] == [level.shortest for level in OFFICIAL]
    assert [level.shortest for level in OFFICIAL] == [7, 9, 9, 12, 16, 16, 16]


@pytest.mark.parametrize("level", OFFICIAL[5:])
def test_each_click_of_a_solution_leaves_one_fewer(level):
    state = level.start
    for left in range(level.shortest, 0, -1):
        moves = judge(level, Effort(), state).moves
        assert len(moves) == left
        state = level.game.step(level.puzzle, state, moves[0])
    assert state.cleared


def test_one_program_can_be_run_again_and_again():
    level = level_of("tn36", map="." + "S" * 13 + ".\n", block={"at": [0, 0]}, target={"at": [14, 0]}, columns=1)
    assert runs_in(level, level.start, judge(level, Effort()).moves) == 7  # right 2, seven times


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"target": {"at": [1, 0], "colour": "orange"}}, "no instruction makes the block orange"),
        ({"target": {"at": [1, 0], "colour": "purple"}, "switches": 5}, "purple takes 6 switches, and a column has 5"),
        ({"target": {"at": [1, 0], "notch": "up"}, "switches": 2}, "turn takes 3 switches"),
        ({"block": {"at": [0, 1]}, "switches": 4}, "go up takes 6 switches"),
        ({"columns": 1}, "at least 2 instructions"),
        ({"map": "....<\n.....\n"}, "lies in a beam"),
        ({"map": ".##..\n.##..\n", "columns": 3}, "past the walls"),
        ({"map": ".##..\nS##..\n", "columns": 3}, "from any save square"),
    ],
)
def test_says_why_a_level_is_impossible(changes, reason):
    data = {"map": ".....\n.....\n", "block": {"at": [0, 0]}, "target": {"at": [3, 0]}}
    verdict = judge(level_of("tn36", **data | changes), Effort())
    assert verdict.kind == IMPOSSIBLE
    assert reason in verdict.reason


def test_out_of_time_gives_the_best_found_and_spoils_nothing():
    level = OFFICIAL[6].edited(OFFICIAL[6].data)
    kinds = []
    for work in (0, 5_000, 20_000, 60_000):
        verdict = judge(level, Effort(work=work))
        kinds.append((verdict.kind, bool(verdict.moves)))
    assert kinds[0] == (OUT_OF_TIME, False)
    assert kinds[-1] == (OUT_OF_TIME, True)
    assert len(judge(level, Effort()).moves) == OFFICIAL[6].shortest


def test_cancelling_stops_the_search_at_the_next_tick():
    level = OFFICIAL[6]
    ticks_since = []

    def cancel_once_solved():
        if effort.best:
            effort.cancelled = True
            ticks_since.append(1)

    effort = Effort(on_tick=cancel_once_solved)
    with pytest.raises(Exhausted):
        level.game.workshop.solver(level.puzzle)(level.start, effort)
    assert len(ticks_since) == 1
    assert runs_in(level, level.start, effort.best) >= 2


def test_running_out_of_room_is_not_a_proof(monkeypatch):
    monkeypatch.setattr(solve, "WIDTHS", (50,))
    verdict = judge(OFFICIAL[6], Effort())
    assert verdict.kind == OUT_OF_TIME
    assert verdict.moves
    assert as_data(6, verdict).items() >= {"verdict": "out of time", "reason": "out of memory"}.items()
    said = review(OFFICIAL[6], Effort(), verdict).warnings[0].text
    assert said == f"out of memory: best found {len(verdict.moves)}, unproved; simplify the level"


@pytest.mark.parametrize("seed", range(12))
def test_a_cap_on_the_length_changes_no_answer_within_it(seed):
    level = ordinary_level(seed)
    workshop, needs = level.game.workshop, judge(level, Effort()).needs
    assert workshop.route_within(level.puzzle, (needs or 30) - 1, Effort()) is None
    assert len(workshop.route_within(level.puzzle, needs or 30, Effort()) or ()) == (needs or 0)
