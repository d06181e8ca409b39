import numpy as np
import pygame
import pytest

import arcgames
from arcgames.drawing.board import Board
from arcgames.drawing.painter import Painter
from arcgames.engine.actions import CLICK, LEFT, UP, Move, Status
from arcgames.engine.palette import NAMES
from driver import key_event, solution

RUN = Move(CLICK, 36, 55)


@pytest.mark.parametrize("size", [(640, 480), (800, 600), (1281, 799), (700, 1200), (3840, 2160)])
def test_the_frame_is_exact_and_a_click_reaches_its_pixel_at_any_size(ui, size):
    ui.play("tn36").resize(size)
    assert (ui.frame_on_screen() == arcgames.make("tn36").frame).all()
    rect = ui.screen.board.rect
    inside = [rect.topleft, (rect.right - 1, rect.top), (rect.left, rect.bottom - 1), (rect.right - 1, rect.bottom - 1)]
    outside = [(rect.left - 1, rect.top), (rect.right, rect.top), (rect.left, rect.top - 1), (rect.left, rect.bottom)]
    for point in inside + outside:
        ui.click(point)
    assert [move[1:] for move in ui.screen.line.moves] == [(0, 0), (63, 0), (0, 63), (63, 63)]


@pytest.mark.parametrize(
    ("key", "scancode"), [(pygame.K_w, "W"), (pygame.K_z, "W"), (ord("ц"), "W"), (pygame.K_UP, "UP")]
)
def test_wasd_go_by_position_on_any_layout(ui, key, scancode):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=getattr(pygame, f"KSCAN_{scancode}"), mod=0)
    assert ui.play("re86", practice=True).send(event).screen.line.moves == [Move(UP)]


def test_r_works_on_a_russian_layout_and_never_leaves_the_level(ui):
    ui.play("re86").clear("re86", 1).keys("up")
    ui.send(*[pygame.Event(pygame.KEYDOWN, key=ord("к"), scancode=pygame.KSCAN_R, mod=0)] * 3)
    assert (ui.position.level, ui.position.state.left, ui.position.actions) == (1, 100, 2)  # the rest are free


def test_a_flood_of_motion_costs_a_click_no_extra_redraws(ui, monkeypatch):
    ui.play("tn36").app.settings.coordinates = True
    draws, draw = [], ui.screen.draw
    monkeypatch.setattr(ui.screen, "draw", lambda painter: draws.append(draw(painter)))
    flood = [pygame.Event(pygame.MOUSEMOTION, pos=(n % 900, n % 600)) for n in range(5000)]
    ui.send(*flood, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=ui.at(26, 42), button=1), *flood)
    assert (ui.screen.line.moves, len(draws)) == ([Move(CLICK, 26, 42)], 2)


def test_only_offered_actions_are_sent(ui):
    assert ui.play("tn36").keys("up", "left", "space").screen.line.moves == []
    assert ui.play("re86").click(ui.at(5, 5)).screen.line.moves == []


def test_every_frame_of_a_run_is_shown_at_the_games_rate_and_clicks_meanwhile_are_free(ui):
    ui.play("tn36").move(RUN).wait(0.01)
    for frame in arcgames.make("tn36").step(*RUN).frames[:-1]:
        assert (ui.frame_on_screen() == frame).all()
        ui.click(ui.at(26, 42)).wait(1 / 3)
    assert ui.screen.line.moves == [RUN]
    assert ui.app.due() == float("inf")


def test_space_skips_a_run_but_not_the_cleared_board(ui):
    ui.play("tn36")
    game = arcgames.make("tn36")
    for move in solution("tn36", 1):
        frames = game.step(*move).frames
        ui.move(move)
    assert (ui.keys("space", "space").frame_on_screen() == frames[-2]).all()
    assert (ui.wait(60).frame_on_screen() == frames[-2]).all()
    assert (ui.keys("space").frame_on_screen() == frames[-1]).all()


def test_fast_typing_through_repaints_loses_nothing_and_stops_at_the_next_level(ui):
    before = list(ui.play("re86").clear("re86", 1).clear("re86", 2).clear("re86", 3).screen.line.moves)
    for move in solution("re86", 4):
        ui.move(move)
    ui.keys("up", "r", "left").wait(2)
    assert ui.screen.line.moves == before + solution("re86", 4)
    assert ui.keys("left").screen.stage.showing.level == 4
    assert ui.screen.line.moves == before + solution("re86", 4)


def test_a_held_key_stops_before_a_refused_move(ui):
    ui.play("re86").send(key_event(pygame.KEYDOWN, "left")).wait(30)
    assert ui.screen.line.moves == [Move(LEFT)] * 12
    assert ui.position.state.outlines[1].middle[0] == 0


def test_a_held_key_stops_at_a_new_level(ui):
    *most, last = solution("re86", 1)
    ui.play("re86")
    for move in most:
        ui.move(move)
    ui.send(key_event(pygame.KEYDOWN, str(last))).wait(10)
    assert (ui.position.level, ui.position.actions) == (1, 0)


def test_tn36_is_played_by_keys_or_gamepad_and_the_cursor_is_free(ui):
    ui.play("tn36").keys("right", "right", "return", "down", "f")
    ui.pad("DPAD_RIGHT", "DPAD_RIGHT", "A", "DPAD_UP", "A", "DPAD_RIGHT", "A", "DPAD_DOWN", "A", "DPAD_DOWN", "A")
    assert ui.wait(5).position.cleared == ((0, 7),)


def test_re86_is_played_by_mouse(ui):
    ui.play("re86")
    for move in solution("re86", 1):
        ui.press({"up": "↑", "down": "↓", "left": "←", "right": "→", "next": "Action"}[str(move)])
    assert ui.position.cleared == ((0, 20),)


def test_a_setting_hides_all_help(ui):
    ui.press("Settings", "Hide all help ›").keys("escape")
    ui.play("re86").keys("up", "u", "ctrl+z", "h", "j", "l", "g").wait(6)
    assert ui.screen.line.moves == [Move(UP)]
    assert (ui.frame_on_screen() == ui.screen.line.frame).all()
    assert not {"Undo", "Hint", "Lens", "Rules", "Edit"} & set(ui.controls())


def test_undo_crosses_running_out_and_a_restart(ui):
    ui.play("re86", practice=True).keys(*["up", "down"] * 50).wait(1)
    assert ui.screen.stage.over is Status.GAME_OVER
    ui.keys("up", "r", "u", "u")
    assert (ui.position.status, ui.position.state.left) == (Status.NOT_FINISHED, 1)
    assert ui.keys("y", "y").position.state.left == 100


@pytest.mark.parametrize("pack", ["tn36", "re86"])
def test_the_lens_draws_over_the_frame_and_changes_nothing(ui, pack):
    plain = ui.play(pack, practice=True).frame_on_screen()
    assert (ui.keys("l").frame_on_screen() != plain).any()
    assert (ui.screen.line.frame == plain).all()


def test_a_lost_cause_offers_the_way_back(ui, level_file):
    ui.play(level_file, practice=True).keys(*["up", "down"] * 9, "h").settle()
    assert "no longer" in ui.screen.helping.counsel.text
    assert ui.press("Go back 2 actions").position.state.left == 4
    assert ui.keys("j").wait(5).position.status is Status.WIN


def test_after_game_over_enter_takes_the_way_back_that_a_hint_offers(ui, level_file):
    ui.play(level_file, practice=True).keys(*["up", "down"] * 10, "h").settle()
    assert ui.keys("return").position.state.left == 4


def test_closing_resumes_at_the_same_frame_and_budget(launch):
    ui = launch().play("re86").clear("re86", 1).keys("up", "space", "left")
    frame, position = ui.frame_on_screen(), ui.position
    ui = launch().press("Continue")
    assert ui.position == position
    assert (ui.frame_on_screen() == frame).all()


def test_winning_shows_the_results_and_sets_records(ui):
    ui.play("tn36")
    for level in range(1, 8):
        ui.clear("tn36", level)
    assert ui.keys("space").showing == "Results"
    assert ui.keys("r", "escape").settle().showing == "PackScreen"
    assert ui.screen.best_score == 100
    assert [ui.app.counts.record(level).best for level in ui.screen.pack.levels] == [7, 9, 9, 12, 16, 16, 16]


def test_starting_over_asks_first(ui):
    ui.play("re86").clear("re86", 1).keys("escape").press("Start over").keys("return").press("Play")
    assert ui.position.level == 1
    ui.keys("escape").press("Start over", "Start over")
    assert (ui.position.level, ui.app.counts.record(ui.screen.stage.level).best) == (0, 20)


def test_a_data_folder_that_cannot_be_written_says_so_and_plays(launch, home):
    home.write_bytes(b"a file where the folder should be")
    ui = launch().play("re86")
    assert "Cannot save" in ui.screen.text
    assert ui.keys("return", "up", "left").position.actions == 2


def test_saving_the_file_reloads_it_and_offers_the_moves(ui, level_file):
    ui.play(level_file).keys("up", "up")
    draft = level_file.with_suffix(".tmp")
    draft.write_bytes(level_file.read_bytes().replace(b"budget: 20", b"budget: 30"))
    draft.replace(level_file)
    assert ui.wait(0.2).position.state.left == 30
    assert ui.press("Replay 2 moves").position.state.left == 28


def test_a_level_that_is_played_by_itself_follows_its_file(launch, level_file):
    folder, text = level_file.parent / "pack", level_file.read_bytes()
    folder.mkdir()
    (folder / "pack.yaml").write_bytes(b"format: 1\nlevels: [a.yaml, b.yaml]\n")
    (folder / "a.yaml").write_bytes(text.replace(b"42", b"45"))
    (folder / "b.yaml").write_bytes(text)
    ui = launch().play(folder, level=2).keys("up", "up")
    (folder / "b.yaml").write_bytes(text.replace(b"budget: 20", b"budget: 300"))
    assert ui.wait(0.2).position.state.left == 300
    assert ui.press("Replay 2 moves").position.state.left == 298 and len(ui.screen.line.pack.levels) == 1
    assert ui.press("Edit").screen.project.now.current == 1

    (folder / "b.yaml").write_bytes(text.replace(b"budget: 20", b"budget: 40"))
    (folder / "pack.yaml").write_bytes(b"format: 1\nlevels: [b.yaml, a.yaml]\n")
    ui = launch().press("Continue", "OK")
    assert ui.position.state.left == 40

    (folder / "pack.yaml").write_bytes(b"format: 1\nlevels: [a.yaml]\n")
    assert ui.wait(0.2).keys("up").position.state.left == 39


def test_a_broken_file_shows_its_errors_over_the_last_good_version(ui, level_file):
    good = level_file.read_bytes()
    ui.play(level_file).keys("up")
    level_file.write_bytes(good.replace(b"cross", b"crss"))
    assert "did you mean 'cross'" in str(ui.wait(0.2).screen.files.problems[0])
    level_file.write_bytes(good)
    assert (ui.wait(0.2).screen.files.problems, ui.position.actions) == ((), 1)


def test_a_rebound_key_is_remembered(launch):
    launch().press("Settings", "Restart level").keys("k")
    ui = launch().play("re86").keys("up", "r")
    assert ui.position.state.left == 99
    assert ui.keys("k").position.state.left == 100


def test_settings_and_the_windows_size_are_remembered(launch):
    launch((900, 650)).press("Settings", "Animation speed ›", "Grid lines")
    settings = launch((900, 650)).app.settings
    assert (settings.speed, settings.grid, settings.window) == (200, True, [900, 650])


@pytest.mark.parametrize("scale", [6, 8, 12])
def test_with_glyphs_every_colour_differs_in_grayscale(ui, scale):
    ui.app.settings.patterns = True
    painter = Painter(pygame.Surface((64 * scale, 64 * scale)))
    Board(painter, painter.area).show(bytes(range(16)) * 256, ui.app.settings)
    gray = pygame.surfarray.array3d(pygame.transform.grayscale(painter.surface))[:, scale : 2 * scale, 0].astype(int)
    cells = [gray[(16 + colour) * scale : (17 + colour) * scale] for colour in range(16)]
    for one in range(16):
        for other in range(one):
            assert (np.abs(cells[one] - cells[other]) > 45).sum() >= 4, (NAMES[one], NAMES[other])


def test_the_screenshot_and_gif_keys_write_files(ui, home):
    ui.play("re86").keys("up", "f12", "f9").wait(0.5)
    assert sorted(path.suffix for path in (home / "exports").iterdir()) == [".gif", ".png"]
    assert ui.showing == "PlayScreen"


def test_hiding_help_puts_away_what_is_open(ui):
    ui.play("re86", level=2).keys("l", "h").press("Settings", "Hide all help ›").keys("escape").wait(1)
    assert (ui.frame_on_screen() == ui.screen.line.frame).all() and "Hide the hint" not in ui.controls()
