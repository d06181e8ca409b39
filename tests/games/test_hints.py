"""The ladder of hints: what it says, what it points at, and that following it clears the level."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from arcgames.engine.actions import ACT, CLICK, DIRECTIONS, Move
from arcgames.engine.canvas import FRAME, Box
from arcgames.engine.explainer import MarkKind, Rung
from arcgames.engine.pack import bundled_names
from arcgames.engine.palette import GREEN, NAMES
from arcgames.engine.search import Effort
from arcgames.games import load_pack
from arcgames.workbench.advice import advise, kept_route
from arcgames.workbench.generating import invent_level
from support import level_of


def route(levels, state=None):
    return advise(levels, [state or levels[-1].start], Effort()).moves


def hints(level, state=None):
    state = state or level.start
    return level.game.explainer.hints(level.puzzle, state, route([level], state)).hints


def marked(hint, kind):
    return [mark for mark in hint.marks if mark.kind is kind]


def as_told(level, hint):
    """The moves that a player makes of the last rung, from its words and marks alone."""
    if CLICK in level.game.actions:
        (ring,) = marked(hint, MarkKind.RING)
        return [Move(CLICK, *ring.box.middle)]
    times = int((re.search(r"(\d+) times", hint.text) or [0, 1])[1])
    if hint.text.startswith("Select the next piece"):
        return [Move(ACT)] * times
    (move,) = [Move(action) for action in DIRECTIONS if f" {Move(action)}" in hint.text]
    ((from_x, from_y), (to_x, to_y)), (dx, dy) = marked(hint, MarkKind.PATH)[0].points, DIRECTIONS[move.action]
    assert (to_x - from_x) * dx + (to_y - from_y) * dy >= 0 == (to_x - from_x) * dy == (to_y - from_y) * dx
    return [move] * times


def follow(levels, state):
    """Asks afresh after each hint. Each ghost must come true before the goal changes."""
    level, game = levels[-1], levels[-1].game
    moves, goal, ghosts = route(levels, state), None, []
    while not state.cleared:
        ladder = game.explainer.hints(level.puzzle, state, moves)
        assert list(ladder.hints) == [rung for rung in Rung if rung in ladder.hints]
        assert not ladder.hints[Rung.IDEA].marks
        for hint in ladder.hints.values():
            assert len(hint.text) < 200
            assert all(mark.box.w and mark.box.clipped(FRAME) == mark.box for mark in hint.marks)
            assert re.findall(r"(?:pad|wall) ([A-Z])\b", hint.text) in (
                [],
                [m.text for m in marked(hint, MarkKind.TAG)],
            )
            assert not re.search(rf"\b[Tt]he ({'|'.join(NAMES)})\b", hint.text), "it picks a thing out by its colour"
        if ladder.goal != goal:
            assert_came_true(level, state, ghosts)
        goal, ghosts = ladder.goal, marked(ladder.hints[Rung.ACTION], MarkKind.GHOST)
        for move in as_told(level, ladder.hints[Rung.ACTION]):
            assert state.left > 0
            state = game.step(level.puzzle, state, move)
        moves = moves[len(as_told(level, ladder.hints[Rung.ACTION])) :]
    assert_came_true(level, state, ghosts)


def assert_came_true(level, state, ghosts):
    canvas = level.game.draw(level.puzzle, state.with_left(1))
    for ghost in ghosts:
        shown = [canvas[y * 64 + x] for x, y in ghost.pixels if FRAME.holds(x, y) and y < 63]
        assert shown.count(ghost.colour) > len(shown) / 2  # other pieces and the marker may lie on it


def follow_from_start_and_astray(levels):
    level, random = levels[-1], Random(len(levels))
    follow(levels, level.start)
    state = level.start
    for move in random.choices(level.game.moves(level.puzzle), k=3):
        state = level.game.step(level.puzzle, state, move)
    follow(levels, state.with_left(level.start.left + 20))


@pytest.mark.parametrize("name", bundled_names())
def test_following_the_ladder_clears_every_built_in_level(name):
    levels = load_pack(name).levels
    for count in range(1, len(levels) + 1):
        follow_from_start_and_astray(levels[:count])


@pytest.mark.parametrize("game", ["tn36", "re86"])
@pytest.mark.parametrize("difficulty", [1, 2, 3, 4])
def test_following_the_ladder_clears_generated_levels(game, difficulty):
    follow_from_start_and_astray([invent_level(game, 5, difficulty)])


def test_the_plan_points_at_the_piece_the_wall_the_pad_and_the_dots():
    level = load_pack("re86").levels[6]
    ladder = hints(level)
    plan = ladder[Rung.PLAN]
    assert plan.text == (
        "The outlined cross must be bent on wall A, then turn yellow on pad B, to cover the 3 ringed dots."
    )
    assert [tag.box for tag in marked(plan, MarkKind.TAG)] == [Box(28, 28, 8, 8), Box(25, 2, 5, 5)]
    dots = {ring.box.middle for ring in marked(plan, MarkKind.RING) if ring.box.w == 3}
    assert dots == {(45, 30), (39, 48), (51, 48)}
    assert (3, 48) in marked(plan, MarkKind.OUTLINE)[0].pixels
    assert not marked(plan, MarkKind.GHOST)
    assert dots < set(marked(ladder[Rung.GHOST], MarkKind.GHOST)[0].pixels)


def two_lines(**more):
    pieces = [{"shape": "line", "colour": "red", "at": [30, y], "size": 7} for y in (30, 12)]
    return level_of("re86", pieces=pieces, **more)


def test_the_plan_looks_past_the_selected_piece_to_the_one_that_moves():
    level = two_lines(dots=[{"colour": "green", "at": [27, 3]}], pads=[{"colour": "green", "at": [31, 4]}])
    ladder = hints(level)
    assert ladder[Rung.IDEA].text == "Go by shape, not colour: 1 piece must be repainted."
    assert {y for _, y in marked(ladder[Rung.PLAN], MarkKind.OUTLINE)[0].pixels} == {12}
    assert marked(ladder[Rung.GHOST], MarkKind.GHOST)[0].colour == GREEN
    assert ladder[Rung.ACTION].text == "Select the next piece, to put the marker on the outlined line."


def test_when_only_the_marker_is_in_the_way_there_is_no_ghost():
    level = two_lines(dots=[{"colour": "red", "at": [x, 30]} for x in (27, 30, 33)])
    ladder = hints(level)
    assert list(ladder) == [Rung.IDEA, Rung.PLAN, Rung.ACTION]
    assert ladder[Rung.PLAN].marks[0].box.middle == (30, 30)


def corridor(picture=".....", **data):
    data = {"block": {"at": [0, 0]}, "target": {"at": [4, 0]}, "columns": 4} | data
    return level_of("tn36", map=picture + "\n", **data)


def test_the_plan_is_the_next_save_square_and_the_action_is_one_switch():
    level = corridor("..S..", columns=2, switches=2, preset=["down"])
    ladder, layout = hints(level), level.puzzle.layout
    assert [hint.text for hint in ladder.values()] == [
        "Do it in 2 runs, stopping on chequered squares.",
        "Reach the ringed save square with right × 2, in some order.",
        "After column 1, the block should be the dotted ghost.",
        "Turn off the first switch of column 1: the column should say “right”.",
    ]
    assert ladder[Rung.PLAN].marks[0].box == layout.square(2, 0)
    assert marked(ladder[Rung.ACTION], MarkKind.RING)[0].box == layout.switch(0, 0)


def test_hints_keep_to_what_has_been_shown_where_that_is_enough():
    level = corridor(target={"at": [0, 0], "notch": "up"}, columns=2, demos=[{"program": [5], "at": [0, 0]}])
    earlier = corridor(demos=[{"program": ["half turn"], "at": [0, 0]}])
    assert len(route([level])) == 5  # two quarter turns
    assert len(route([earlier, level])) == 4
    assert len(route(load_pack("tn36").levels)) == 23 > load_pack("tn36").levels[-1].shortest


def test_hints_use_what_was_never_shown_if_it_is_needed_or_the_player_has_set_it_up():
    assert hints(corridor(columns=2))[Rung.PLAN].text.count("right 2 × 2") == 1
    level = corridor()
    assert len(route([level], replace(level.start, program=(10, 10, 0, 0)))) == 1


def test_hints_follow_the_designers_solution_unless_it_fails():
    assert len(route([corridor(solution="right 2, nothing, right, right")])) == 5
    assert hints(corridor(solution="right 2, nothing, right, right"))[Rung.PLAN].text.count("nothing") == 1
    for wrong in ("left", "sideways"):
        assert hints(corridor(solution=wrong))[Rung.PLAN].text.count("right × 4") == 1


def test_a_route_is_kept_when_its_moves_come_in_another_order():
    level = load_pack("re86").levels[0]
    moves = route([level])
    other = next(move for move in moves if move != moves[0])
    assert len(kept_route(level, moves, other, level.game.step(level.puzzle, level.start, other))) == len(moves) - 1
    switched = level.game.step(level.puzzle, level.start, Move(ACT))
    assert kept_route(level, moves, Move(ACT), switched) == ()


def test_each_rung_of_level_3_tells_more_and_the_ghost_tells_half():
    levels = load_pack("tn36").levels[:3]
    level, moves = levels[-1], route(levels)
    layout, ladder = level.puzzle.layout, level.game.explainer.hints(level.puzzle, level.start, moves).hints
    assert "order" in ladder[Rung.IDEA].text
    assert [mark.box for mark in ladder[Rung.PLAN].marks] == [layout.square(5, 2), layout.tabs[1], layout.tabs[3]]
    assert set(marked(ladder[Rung.GHOST], MarkKind.GHOST)[0].pixels) < set(layout.square(3, 3).points())
    state = level.start
    for move in moves[:-1]:
        state = level.game.step(level.puzzle, state, move)
    (ghost,) = marked(level.game.explainer.hints(level.puzzle, state, moves[-1:]).hints[Rung.GHOST], MarkKind.GHOST)
    assert set(ghost.pixels) < set(layout.square(5, 2).points())


def test_the_move_says_if_its_column_takes_more_clicks():
    assert hints(load_pack("tn36").levels[1])[Rung.ACTION].text.endswith(
        "“up”. That takes 1 more click after this one."
    )
