"""The editor's ghosts, groups and clipboard, by real events."""

import pytest

from arcgames.games import GAMES
from arcgames.workbench.starters import blank_level, start_pack


@pytest.fixture
def blank(ui, tmp_path):
    """Opens the editor on a blank second level of a new pack."""

    def open_blank(game):
        return ui.edit(start_pack(tmp_path / game, GAMES[game])).press("All levels…", "Add", "← Back")

    return open_blank


def data(ui):
    return ui.screen.project.level.data


def square(ui, column, row):
    return ui.at(*ui.screen.project.level.puzzle.layout.square(column, row, 1).middle)


def walls(ui):
    rows = [line.split() for line in data(ui)["map"].splitlines()]
    return {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}


@pytest.mark.parametrize("game", GAMES)
def test_add_gives_a_blank_board_that_can_be_cleared(blank, game):
    ui = blank(game).wait(1)
    level = ui.screen.project.level
    assert level.id
    assert level.tidy == blank_level(GAMES[game]).tidy | {"id": level.id}
    assert ui.screen.review.verdict.moves


def test_dots_dropped_on_a_ghost_are_covered_by_the_play_that_left_it(blank):
    ui = blank("re86").press("Play").keys("up", "up", "right").wait(1).keys("escape")
    ui.click(ui.at(48, 15), button=3).press("Dot").click(ui.at(18, 37)).click(ui.at(23, 43))
    assert {(dot["colour"], *dot["at"]) for dot in data(ui)["dots"]} >= {("yellow", 18, 37), ("yellow", 23, 42)}
    ui.press("Select").click(ui.at(48, 15), button=3)
    assert len(ui.wait(1).screen.review.verdict.moves) == 3
    assert "Clear ghosts" not in ui.press("Clear ghosts").controls()


def test_the_target_goes_where_the_last_run_ended(blank):
    ui = blank("tn36").press("Play")
    layout = ui.screen.line.level.puzzle.layout
    ui.click(ui.at(*layout.switch(0, 1).middle)).click(ui.at(*layout.run.middle)).wait(5).keys("escape")
    ui.press("Put the target there")
    assert data(ui)["target"]["at"] == [2, 1]
    assert len(ui.wait(1).screen.review.verdict.moves) == 2


def test_a_fast_drag_paints_an_unbroken_wall(blank):
    ui = blank("tn36").press("Wall")
    ui.drag(square(ui, 0, 6), square(ui, 6, 6))
    assert walls(ui) == {(x, 6) for x in range(7)}
    assert walls(ui.keys("z")) == set()


def test_boxed_things_move_together_in_one_step_of_undo(blank):
    ui = blank("tn36").press("Wall")
    ui.drag(square(ui, 4, 1), square(ui, 5, 1)).press("Select").drag(square(ui, 3, 0), square(ui, 6, 2))
    ui.drag(square(ui, 4, 1), square(ui, 5, 2))
    assert walls(ui) == {(5, 2), (6, 2)}
    assert walls(ui.keys("z")) == {(4, 1), (5, 1)}


def test_copies_go_to_a_free_place_and_to_other_levels(blank):
    ui = blank("re86").keys("ctrl+a", "ctrl+c", "ctrl+d")
    assert [piece["at"] for piece in data(ui)["pieces"]] == [[15, 48], [18, 51]]
    assert [dot["at"] for dot in data(ui)["dots"]] == [[48, 15], [51, 18]]
    assert len(data(ui.keys("delete"))["pieces"]) == 1
    before = len(data(ui.keys("page up"))["pieces"])
    assert len(data(ui.press("Paste"))["pieces"]) == before + 1


def test_one_games_things_are_not_pasted_into_the_other(blank):
    blank("re86").keys("ctrl+a", "ctrl+c")
    ui = blank("tn36").keys("ctrl+v")
    assert ui.screen.editing.refusal == "Not pasted: those are re86 things."


def test_a_target_takes_only_colours_that_the_block_can_get(blank):
    ui = blank("tn36")
    ui.click(square(ui, 3, 4))
    seen = {data(ui.keys("c"))["target"]["colour"] for _ in range(16)}
    assert seen == {"yellow", "blue", "red", "purple"}


def test_a_decoy_mark_moves_with_its_wall(blank):
    ui = blank("tn36").press("Wall")
    ui.click(square(ui, 5, 1)).press("Select", "Decoy").drag(square(ui, 5, 1), square(ui, 6, 2))
    assert data(ui)["decoys"] == [[6, 2]]
