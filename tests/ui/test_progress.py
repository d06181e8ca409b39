"""Stars, retries and the moment of clearing, by real events."""

import pytest

import arcgames
from arcgames.games import load_pack
from arcgames.plays.play import Header, Kind
from arcgames.plays.saves.journal import new_log
from arcgames.progress.stars import Goals, Record, own_records, stored_goals
from arcgames.ui.kit.sound import Cue
from driver import solution

RE86 = load_pack("re86")


def stars(ui, number=1):
    """As a new launch would find them too."""
    counts, level = ui.settle().app.counts, RE86.levels[number - 1]
    assert own_records(ui.app.library).get(level.fingerprint) == counts.record(level)
    return counts.stars(RE86, number - 1)


def waste(ui, actions):
    return ui.keys(*["up", "down"] * (actions // 2))


@pytest.mark.parametrize(("best", "expected"), [(None, 1), (27, 1), (26, 2), (21, 2), (20, 3)])
def test_stars_are_for_a_clear_par_and_the_shortest(best, expected):
    assert stored_goals(RE86.levels[0]).stars(Record({26: best} if best else {})) == expected


def test_par_is_the_stated_one_or_the_baseline_or_an_estimate_by_the_official_levels():
    stated = load_pack("tn36-extra").levels[0]
    bare = stated.edited(stated.data | {"par": None})
    assert [Goals(level, 16, 16).par for level in (stated, RE86.levels[0], bare)] == [
        stated.par,
        26,
        55,
    ]
    assert Goals(bare, None, None).par is None


def test_a_star_that_was_earned_against_the_estimate_outlasts_a_stated_par():
    goals = stored_goals(load_pack("tn36-extra").levels[7])
    assert [goals.stars(Record({par: 60})) for par in (None, goals.par)] == [2, 1]


def test_the_third_star_asks_only_for_what_was_shown_and_a_secret_has_its_own_mark():
    goals = stored_goals(load_pack("tn36").levels[6])
    records = [Record({61: best}) for best in (24, 23, 16)]
    assert [(goals.stars(each), goals.by_a_secret(each)) for each in records] == [(2, False), (3, False), (3, True)]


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
    assert (ui.keys("return", "up").position.level, ui.position.actions) == (1, 1)


def test_a_retry_earns_stars_and_leads_back_into_the_game(ui):
    waste(ui.play("re86"), 8).solve("re86", 1)
    assert stars(ui) == 1
    score = ui.app.library.best_score(RE86)
    waste(ui.keys("r"), 2).keys("r").solve("re86", 1)
    assert (stars(ui), ui.app.counts.record(RE86.levels[0]).best) == (3, 20)
    assert ui.keys("return").position.cleared == ((0, 28),)
    assert ui.app.library.best_score(RE86) == score
    assert ui.keys("escape").showing == "PackScreen"


def test_a_reached_level_opens_alone_from_the_packs_page_and_resumes(ui):
    ui.play("re86").clear("re86", 1).keys("escape").press("Level 1").keys("up", "escape", "escape")
    assert ui.press("Continue").screen.line.pack.title == "re86, level 1"
    assert ui.position.actions == 1


@pytest.mark.parametrize(("keys", "expected"), [(["up", "u", "l"], 3), (["h"], 1)])
def test_undo_and_the_lens_cost_no_star_and_hints_leave_the_first(ui, keys, expected):
    assert stars(ui.play("re86", practice=True).keys(*keys).settle().solve("re86", 1)) == expected


def test_show_me_moves_you_on_with_no_star_and_nobody_has_won(ui):
    ui.play("re86", practice=True).keys("j").wait(30).keys("return")
    assert (stars(ui), ui.position.level) == (0, 1)
    for level in range(2, 9):
        ui.clear("re86", level)
    assert (ui.showing, ui.screen.left, ui.screen.game.score) == ("Results", 1, 0)
    assert ui.press("Level 1").solve("re86", 1).keys("escape").screen.left == 0


def test_help_asks_once_and_then_the_score_counts_only_the_levels_before_it(launch):
    ui = launch().play("re86").clear("re86", 1).keys("up", "u")
    assert ui.press("Not now").position.actions == 1 and not ui.screen.journal.play.header.practice
    assert ui.keys("u").press("Use help").position.actions == 0
    ui = launch().press("Continue").keys("h").settle().clear("re86", 2).clear("re86", 3)
    assert (ui.position.level, stars(ui, 2), stars(ui, 3)) == (3, 1, 3)
    assert ui.app.library.best_score(RE86) == pytest.approx(100 / 36)
    assert len(ui.app.library.plays()) == 1


def test_undo_stays_within_its_level(ui):
    ui.play("re86", practice=True).solve("re86", 1).keys("u", "return", "up", "u", "u")
    assert (ui.position.level, ui.position.actions) == (1, 0)


def test_a_level_that_was_cleared_with_hints_stays_open_after_a_relaunch(launch):
    launch().play("re86", practice=True, level=5).keys("h").settle().solve("re86", 5)
    assert launch().press("re86", "Level 5").showing == "PlayScreen"


def test_a_released_practice_play_that_got_further_than_its_game_is_the_game(ui):
    library, game = ui.app.library, ui.play("re86").keys("up").screen.journal.play.header.id
    practice = ui.keys("escape") and library.keep(new_log(RE86, Header(kind=Kind.OWNER, practice=True, continues=game)))
    practice.move(solution("re86", 1)[0])
    assert library.unfinished(RE86).header.id == game
    for move in solution("re86", 1)[1:]:
        practice.move(move)
    assert ui.press("Play").position.level == 1


def test_an_official_level_shows_the_rivals_and_leads_to_a_race(ui):
    moment = ui.play("re86").solve("re86", 1).settle().screen.moment
    assert [moment.run_of(rival).actions for rival in moment.rivals] == [56, 20]
    (only,) = ui.press("Race").screen.timeline.rounds
    assert [run.actions for run in only.runs] == [20, 56, 20]
    assert ui.keys("escape", "return").position.level == 1 and ui.app.go.talks.listed() == []


def test_replays_leaves_out_tries_at_one_level_that_were_dropped(ui):
    ui.play("re86", level=3).keys("up", "r", "up", "r", "up", "escape", "escape")
    assert len(ui.press("Replays").screen.own) == 1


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
    assert ui.press("Level 3").screen.line.pack.title == "re86, level 3"


@pytest.mark.parametrize("practice", [False, True])
def test_restart_on_an_untouched_level_sends_nothing(ui, practice):
    assert ui.play("tn36", practice).keys("r").screen.line.moves == []


def test_later_levels_make_up_for_a_slow_one_and_enter_leads_to_the_next_pack(ui):
    waste(ui.play("re86"), 32)
    for level in range(1, 9):
        ui.clear("re86", level)
    assert (ui.screen.game.score, ui.screen.left) == (100, 0)
    assert ui.wait(4).app.due() == float("inf")
    assert ui.keys("return").screen.pack.title == "Bent Lines"


def test_the_board_fills_a_tall_window(ui):
    assert ui.play("re86").resize((780, 1200)).screen.board.rect.w == 704


def test_continue_passes_over_a_try_at_a_level_that_was_then_cleared(ui):
    ui.play("re86", level=3).keys("up", "escape").press("Play")
    for level in range(1, 9):
        ui.clear("re86", level)
    assert ui.press("Done").keys("escape").screen.latest is None
