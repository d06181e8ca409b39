"""Hints, the guide and the notebook, by real events."""

import numpy as np
import pygame
import pytest

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.painter import Painter
from arcgames.engine import palette
from arcgames.engine.actions import CLICK, Move, Status
from arcgames.engine.canvas import Box, blank, fill
from arcgames.engine.explainer import MarkKind, Rung
from arcgames.engine.pack import bundled_names
from arcgames.engine.verdict import judge
from arcgames.games import load_pack
from arcgames.plays.play import Help
from arcgames.plays.reading import read_play
from arcgames.ui.screens.play import coach
from arcgames.workbench import advice
from driver import solution
from support import level_of


def rung(ui):
    return ui.settle().screen.helping.counsel.rung


@pytest.mark.parametrize(("pack", "level"), [("tn36", 4), ("re86", 4)])
def test_hints_climb_the_ladder_and_show_me_is_one_undo_until_it_clears(ui, pack, level):
    ui.play(pack, practice=True, level=level).move(solution(pack, level)[0])
    assert [rung(ui.keys("h")) for _ in range(5)] == [*Rung, Rung.ACTION]
    assert len(ui.keys("j").wait(1).screen.line.moves) > 2
    assert ui.keys("u").screen.line.moves == solution(pack, level)[:1]
    assert ui.keys("j").wait(60).keys("u").position.cleared == ((0, len(solution(pack, level))),)


def test_a_ghost_stays_until_its_piece_is_there_and_the_idea_is_not_told_twice(ui):
    ui.play("re86", practice=True).keys("h").settle().press("Hint: Move")
    ghost = [mark for mark in ui.screen.helping.counsel.marks if mark.kind is MarkKind.GHOST]
    for key in ["left", "right", *["right"] * 4, *["up"] * 6]:
        assert rung(ui.keys(key)) is Rung.GHOST
        assert ghost[0] in ui.screen.helping.counsel.marks
    assert rung(ui.keys("up")) is None
    assert rung(ui.keys("h")) is Rung.PLAN
    assert rung(ui.press("Hide the hint")) is None


@pytest.mark.parametrize("asked", list(Rung))
def test_every_rung_is_a_hint_in_the_saved_play(ui, home, asked):
    ui.play("re86", practice=True).keys("h").settle().press(f"Hint: {asked.value}").keys("escape")
    (file,) = home.glob("plays/*")
    assert read_play(file).runs[0].help == {Help.HINT}
    assert file.read_text().count(" hint ") == 2


def test_the_designers_hint_is_the_idea(ui, level_file):
    level_file.write_text(level_file.read_text() + "hint: Look up.\n")
    assert ui.play(level_file, practice=True).keys("h").settle().screen.helping.counsel.text == "Look up."


def test_a_player_who_waits_gets_an_unproved_hint_that_still_leads_to_the_win(ui, monkeypatch):
    verdicts = []
    monkeypatch.setattr(coach, "PATIENCE", 0)
    monkeypatch.setattr(advice, "judge", lambda *given: verdicts.append(judge(*given)) or verdicts[-1])
    ui.play("tn36", level=7).keys("h").settle()
    with ui.app.jobs.solving:  # the search cannot begin before the hint is asked for
        ui.click(ui.at(59, 45)).keys("h")
    assert ui.settle().screen.helping.counsel.marks
    assert [verdict.needs for verdict in verdicts] == [23, None]
    assert ui.keys("j").press("Show me").wait(60).screen.journal.line.position.status is Status.WIN


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
@pytest.mark.parametrize("level", [1, 2, 7])
def test_the_lens_covers_no_switch_or_button(ui, level, size):
    plain = ui.resize(size).play("tn36", practice=True, level=level).frame_on_screen()
    layout = ui.screen.line.level.puzzle.layout
    changed = ui.keys("l").frame_on_screen() != plain
    top, bottom = layout.columns[0].y, layout.columns[0].y + layout.columns[0].h
    assert changed[bottom : layout.run.y].any()
    assert not changed[layout.run.y :].any() and not changed[top + 1 : bottom].any()


def gray_board(canvas, settings=None, ring=None):
    painter = Painter(pygame.Surface((448, 448)))
    board = Board(painter, painter.area).show(canvas, settings)
    if ring:
        board.ring(ring, theme.GOLD)
    return pygame.surfarray.array3d(pygame.transform.grayscale(painter.surface))[:, :, 0].astype(int)


@pytest.mark.parametrize(("colour", "thickness"), [(palette.WHITE, 4), (palette.YELLOW, 4), (palette.BLACK, 2)])
def test_a_ring_stands_out_on_light_and_dark(ui, colour, thickness):
    across = gray_board(blank(colour), ring=Box(20, 20, 5, 3))[:150, 150]
    assert (np.abs(across - across[10]) > 150).sum() >= thickness


def test_a_dots_sign_is_three_pixels_wide(ui):
    ui.app.settings.patterns = True
    canvas = blank(palette.BLACK)
    fill(canvas, Box(9, 9, 3, 3), palette.CHARCOAL)
    fill(canvas, Box(10, 10, 1, 1), palette.LIGHT_BLUE)
    fill(canvas, Box(30, 10, 9, 1), palette.LIGHT_BLUE)
    xs, ys = np.nonzero(gray_board(canvas, ui.app.settings) > 150)
    assert np.ptp(ys[xs < 100]) > 2 * np.ptp(ys[xs > 100]) > 0


@pytest.mark.parametrize("name", bundled_names())
def test_the_guide_tells_only_what_has_been_met_and_opens_on_what_is_new(ui, name):
    pack = load_pack(name)
    met = set().union(*(pack.game.explainer.topics(level.puzzle) for level in pack.levels[0].earlier))
    for number, level in enumerate(pack.levels, 1):
        topics = pack.game.explainer.topics(level.puzzle)
        guide = ui.play(name, practice=True, level=number).keys("g").screen
        assert guide.lessons[guide.open].topic in (topics - met or topics)
        met |= topics
        assert {lesson.topic for lesson in guide.lessons} == met
    for lesson in guide.lessons:
        first, *_, last = lesson.film(pack.game).shots
        assert first.canvas[128:-64] != last.canvas[128:-64], lesson.topic


def pictures_in(ui, seconds):
    return {bytes(ui.wait(0.2).app.window.surface().get_buffer()) for _ in range(5 * seconds)}


def test_the_guides_picture_moves_and_then_rests(ui):
    assert len(pictures_in(ui.play("re86").keys("g"), 2)) > 3
    assert ui.wait(60).screen.due() == float("inf")
    assert len(pictures_in(ui.press("Play again"), 2)) > 3


def test_with_reduced_motion_the_guides_picture_waits_to_be_asked(ui):
    ui.app.settings.reduced_motion = True
    assert len(pictures_in(ui.play("re86").keys("g"), 2)) == 1
    assert len(pictures_in(ui.press("Play again"), 2)) > 3


def noted(ui):
    notes = ui.wait(5).keys("n").settle().screen.notebook.notes
    ui.keys("n")
    return {pattern: note.name for pattern, note in notes.items()}


def test_the_notebook_keeps_what_was_seen_run_across_undo_plays_and_launches(launch):
    ui = launch().play("tn36")
    assert noted(ui.click(ui.at(26, 42))) == {}
    assert noted(ui.click(ui.at(36, 55))) == {0: "nothing", 1: "left", 3: "down"}
    ui.play("tn36", level=5).click(ui.at(45, 58)).wait(5).keys("u", "escape")
    assert set(noted(launch().play("tn36-extra")).values()) == {"nothing", "left", "down", "purple"}


@pytest.mark.parametrize(
    ("picture", "preset", "seen"),
    [
        (".#...", ["right", "right 2", "shrink", 4], {10, 4}),  # what was held back stays unknown
        (".>...", ["right", "left"], {2}),
        (".....", ["left", "grow", "right"], set()),  # out of sight
    ],
)
def test_the_notebook_gives_nothing_away(picture, preset, seen):
    level = level_of("tn36", map=picture + "\n", block={"at": [0, 0]}, target={"at": [4, 0]}, preset=preset)
    run = Move(CLICK, *level.puzzle.layout.run.middle)
    assert level.game.explainer.patterns_seen(level.puzzle, level.start, run) - {0} == seen


def test_the_notebook_stands_beside_the_board_and_notes_a_pattern_once_its_run_is_over(ui):
    notebook = ui.play("tn36").keys("n").click(ui.at(36, 55)).wait(0.1).screen.notebook
    assert notebook.notes == {}
    assert set(ui.wait(5).screen.notebook.notes) == {0, 3}
    assert (ui.frame_on_screen() == ui.screen.line.frame).all() and not ui.screen.journal.play.header.practice


def test_a_block_that_left_the_board_is_marked_outside_the_frame_unless_help_is_hidden(ui):
    ui.play("tn36")
    for x, y in [(21, 45), (26, 42), (31, 45), (36, 42), (41, 42), (36, 55)]:  # left, five times
        ui.click(ui.at(x, y))
    assert ui.wait(5).screen.stage.stray.words == "The run took the block 1 square left of the board."
    assert (ui.frame_on_screen() == ui.screen.line.frame).all()
    beside = ui.screen.board.rect.x - 5, ui.at(0, 15)[1]
    assert ui.app.window.surface().get_at(beside)[:3] == theme.GOLD
    ui.app.settings.hide_help = True
    assert ui.click(ui.at(36, 55)).wait(5).app.window.surface().get_at(beside)[:3] == theme.BACKGROUND


def test_a_playtest_has_no_notebook_and_adds_nothing_to_the_owners(ui):
    ui.app.go.playtest(load_pack("tn36"), True)
    ui.send().type("Ada").keys("return").click(ui.at(36, 55)).wait(5).keys("n")
    assert ui.showing == "BlindPlay"
    assert "Notebook" not in ui.controls()
    assert noted(ui.play("tn36")) == {}
    assert "Notebook" not in ui.play("re86").controls()
