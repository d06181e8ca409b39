"""Stars, retries and the moment of clearing, by real events."""

import pytest

import arcgames
from arcgames.games import load_pack
from arcgames.progress.stars import Par, Record, own_records, par_of, stars_of
from arcgames.ui.kit.sound import Cue
from driver import solution

RE86 = load_pack("re86")


def stars(ui, number=1):
    """As a new launch would find them too."""
    counts, level = ui.settle().app.counts, RE86.levels[number - 1]
    assert own_records(ui.app.library).get(level.fingerprint) == counts.record(level)
    return counts.stars(level)


def waste(ui, actions):
    return ui.keys(*["up", "down"] * (actions // 2))


@pytest.mark.parametrize(("best", "expected"), [(None, 1), (27, 1), (26, 2), (21, 2), (20, 3)])
def test_stars_are_for_a_clear_par_and_the_shortest(best, expected):
    assert stars_of(Record({26: best} if best else {}), RE86.levels[0], 20) == expected


def test_par_is_the_baseline_or_an_estimate_by_the_official_levels():
    assert par_of(RE86.levels[0], 20, 26) == Par(26, estimated=False)
    assert par_of(load_pack("tn36-extra").levels[0], 16, None) == Par(
        55, estimated=True
    )  # the median level's own ratio
    assert par_of(load_pack("tn36-extra").levels[0], None, None) is None


def test_the_solved_board_stays_uncovered_and_its_stars_land_with_a_sound(ui):
    heard = []
    ui.app.sound.play = heard.append
    game = arcgames.make("re86")
    frames = [game.step(*move).frames for move in solution("re86", 1)][-1]
    ui.play("re86").solve("re86", 1).wait(30)
    assert (ui.frame_on_screen() == frames[-2]).all()
    assert heard[-4:] == [Cue.CLEARED, Cue.FIRST_STAR, Cue.SECOND_STAR, Cue.THIRD_STAR]
    assert ui.screen.due() == float("inf")
    assert ui.keys("return", "up").screen.journal.play.runs[1].seconds < 1


def test_enter_goes_on_at_once(ui):
    ui.play("re86")
    for move in solution("re86", 1):
        ui.move(move)
    assert ui.keys("return", "up").position[::3] == (1, 1)


def test_a_retry_earns_stars_and_leads_back_into_the_classic_game(ui):
    waste(ui.play("re86"), 8).solve("re86", 1)
    assert stars(ui) == 1
    score = ui.app.library.best_score(RE86)
    waste(ui.keys("r"), 2).keys("r").solve("re86", 1)
    assert (stars(ui), ui.app.counts.best(RE86.levels[0])) == (3, 20)
    assert ui.keys("return").position.cleared == ((0, 28),)
    assert ui.app.library.best_score(RE86) == score
    assert ui.keys("escape").showing == "PackScreen"


def test_a_reached_level_opens_alone_from_the_packs_page_and_resumes(ui):
    ui.play("re86").clear("re86", 1).keys("escape").press("Level 1").keys("up", "escape", "escape")
    assert ui.press("Continue").screen.line.pack.title == "re86, level 1"
    assert ui.position.actions == 1


@pytest.mark.parametrize(("keys", "expected"), [(["up", "u", "l"], 1), (["h"], 0)])
def test_practice_earns_the_first_star_unless_it_was_helped(ui, keys, expected):
    ui.play("re86", practice=True).keys(*keys).settle().solve("re86", 1)
    assert (stars(ui), ui.app.counts.best(RE86.levels[0])) == (expected, None)


def test_show_me_earns_no_star(ui):
    assert stars(ui.play("re86", practice=True).keys("j").wait(30)) == 0


def test_the_level_that_you_are_stuck_on_can_be_practised_and_counts(ui):
    first, *rest = solution("re86", 2)
    here = ui.play("re86").clear("re86", 1).move(first).position
    assert (ui.keys("p").position, ui.screen.journal.practice) == (here, True)
    for move in rest:
        ui.move(move)
    assert stars(ui.wait(2), 2) == 1
    assert ui.keys("up").press("Next").position == here
    assert not ui.screen.journal.practice and ui.keys("escape").showing == "PackScreen"


def test_moves_taken_over_from_someone_else_earn_nothing(ui):
    line = arcgames.make("re86")
    *most, last = solution("re86", 1)
    for move in most:
        line.step(*move)
    ui.app.go.take_over(line, "another player's")
    assert stars(ui.send().move(last).wait(2)) == 0


def test_unreached_levels_are_not_drawn_until_asked_for(ui):
    ui.press("re86")
    card = ui.controls()["Level 3"].rect

    def has_board():
        return ui.wait(1).app.window.surface().subsurface(card).get_at((card.w // 2, card.h // 3))[:3] != (29, 32, 41)

    assert not has_board()
    ui.press("Level 3", "Show all levels").hover((0, 0))
    assert has_board()
    assert ui.press("Level 3").screen.journal.practice


@pytest.mark.parametrize("practice", [False, True])
def test_restart_on_an_untouched_level_sends_nothing(ui, practice):
    assert ui.play("tn36", practice).keys("r").screen.line.moves == []


def test_the_results_say_why_a_slow_level_still_scores_100(ui):
    waste(ui.play("re86"), 32)
    for level in range(1, 9):
        ui.clear("re86", level)
    assert ui.screen.score == 100
    assert ui.screen.why().endswith("your other levels made up for level 1.")


def test_the_board_fills_a_tall_window(ui):
    assert ui.play("re86").resize((780, 1200)).screen.board.rect.w == 704


def test_continue_passes_over_practice_on_a_level_that_was_then_cleared(ui):
    ui.play("re86").keys("p", "up", "escape")
    for level in range(1, 9):
        ui.clear("re86", level)
    assert ui.press("Done").keys("escape").screen.latest is None
