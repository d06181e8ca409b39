import random

import pytest

import arcgames
from arcgames.engine.actions import RESET, Move
from arcgames.engine.verdict import intended_route
from arcgames.games import load_pack
from arcgames.plays.play import Header, Kind
from arcgames.plays.saves.history import CameBack, Did, Moved
from arcgames.plays.saves.journal import new_log
from driver import solution
from paint_shop import BY_THE_LEFT, BY_THE_RIGHT, DETOUR, FRESH_PAINT, RIGHT_PAD, keys, paint_shop
from support import build_report

LEFT_PAD = "the red pad at the left"


@pytest.fixture
def pack(tmp_path):
    return paint_shop(tmp_path / "pack")


@pytest.fixture
def plays(tmp_path):
    (tmp_path / "plays").mkdir()
    return tmp_path / "plays"


@pytest.fixture
def blind(plays):
    def write(source, name, events, kind=Kind.TESTER):
        number, pack = len(list(plays.iterdir())), load_pack(source)
        log = new_log(pack, Header(kind=kind, player=name))
        log.add(CameBack(1.8e9 + number * 1000, "sitting"))
        for event in events:
            move = pack.game.workshop.read_solution(None, event)[0] if isinstance(event, str) else event
            log.add(move if isinstance(move, Did) else Moved(move), 1000)
        (plays / f"{number}.play").write_bytes(log.lines.file())

    return write


def routes(*sources, level=0):
    return arcgames.report(sources)["levels"][level]["routes"]


def groups(found):
    return [(group["what"], [play["tester"] for play in group["plays"]]) for group in found]


def test_a_bypass_that_is_no_shorter_is_a_route_and_a_detour_is_not(pack, plays, blind):
    blind(pack, "Tidy", BY_THE_LEFT)
    blind(pack, "Slow", DETOUR * 5 + BY_THE_RIGHT)
    blind(pack, "Changed her mind", [*BY_THE_LEFT[:12], Move(RESET), *DETOUR * 3, *BY_THE_RIGHT])
    blind(pack, "Both pads", BY_THE_LEFT[:15] + keys(down=6, right=8, up=6, left=3))
    own, other = routes(pack, plays)["cleared"]
    assert groups([own, other]) == [
        ("followed your solution", ["Tidy", "Both pads"]),
        (f"used the red pad at the right, and never used {LEFT_PAD}", ["Changed her mind", "Slow"]),
    ]
    assert (own["fewest"], other["fewest"]) == (20, 22)


def test_bypasses_that_skip_the_same_thing_by_other_means_are_apart(pack, plays, blind):
    (pack / "a.yaml").write_bytes(
        FRESH_PAINT.replace(RIGHT_PAD, f"{RIGHT_PAD}  - {{colour: red, at: [28, 56]}}\n").encode()
    )
    blind(pack, "One", BY_THE_RIGHT)
    for name in ("Two", "Three"):
        blind(pack, name, keys(down=2, up=12))
    (row, _) = arcgames.report([pack, plays])["levels"]
    assert [names for _, names in groups(row["routes"]["cleared"])] == [[], ["Two", "Three"], ["One"]]
    assert row["followed"] == 0
    assert row["story"].startswith("2 of 3 who cleared it used the red pad at the bottom instead; 1 used the red pad")


def test_a_step_counts_as_found_in_any_attempt(pack, plays, blind):
    blind(pack, "Painted once", [*BY_THE_LEFT[:12], Move(RESET), "up", Did.GIVE_UP])
    blind(pack, "Only looked", [Did.GIVE_UP])
    blind(pack, "Stopped", ["up"])
    found = routes(pack, plays)
    assert found["steps"] == [f"repainted the blue cross on {LEFT_PAD}", "put the blue cross on its dots"]
    assert groups(found["not_cleared"]) == [
        (f"never used {LEFT_PAD}", ["Only looked", "Stopped"]),
        ("never put the blue cross on its dots", ["Painted once"]),
    ]
    assert [stop["steps_found"] for stop in found["not_cleared"]] == [0, 1]


def test_routes_are_of_those_who_are_measured_and_had_no_hint(pack, plays, blind):
    blind(pack, "Designer", BY_THE_LEFT, Kind.OWNER)
    blind(pack, "Designer", BY_THE_LEFT, Kind.OWNER)
    assert len(routes(pack, plays)["cleared"][0]["plays"]) == 2  # there is nobody else yet
    blind(pack, "Hinted", [Did.HINT, *BY_THE_LEFT])
    blind(pack, "Tester", BY_THE_RIGHT)
    assert [names for _, names in groups(routes(pack, plays)["cleared"])] == [[], ["Tester"]]


def test_without_a_solution_that_fits_the_shortest_route_stands_in(pack, plays, blind):
    blind(pack, "One", BY_THE_LEFT), blind(pack, "Two", BY_THE_RIGHT)
    assert (routes(plays)["against"], routes(plays)["actions"]) == ("shortest", 16)
    assert groups(routes(plays)["cleared"])[0] == ("followed the shortest route", ["Two"])
    (pack / "a.yaml").write_bytes(FRESH_PAINT.replace("[30, 48]", "[30, 51]").replace("up 10", "up 11").encode())
    assert routes(pack, plays)["against"] == "shortest"


def test_in_tn36_a_run_that_missed_still_shows_what_was_found(plays, blind):
    level = load_pack("tn36-extra").levels[0]
    first = load_pack("tn36-extra").levels[0].game.workshop.read_solution(level.puzzle, "right")
    blind("tn36-extra", "Solved", intended_route(level))
    blind("tn36-extra", "Missed", [*first, Did.GIVE_UP])
    row = build_report(plays).levels[0]
    (stop,) = row.routes.stops
    found = [step.did for step, found in zip(row.routes.steps, row.routes.found_in(stop.sights[0])) if found]
    assert (row.routes.reference.is_solution, found) == (True, ["used “right”"])
    assert row.story.startswith("Solved, who cleared it, followed your solution. Missed, who gave up, never used")


@pytest.mark.parametrize("name", ["re86", "tn36", "re86-extra", "tn36-extra"])
def test_a_solution_takes_all_of_its_own_steps_and_moves_of_one_gist_are_alike(name):
    rng = random.Random(1)
    for number, level in enumerate(load_pack(name).levels, 1):
        game, puzzle, route = level.game, level.puzzle, intended_route(level) or solution(name, number)
        explainer, by_gist, taken = game.explainer, {}, set()
        for moves in (route, *([*route[:-1], *rng.choices(game.moves(puzzle), k=200)] for _ in range(2))):
            state = level.start
            for move in moves:
                was, state = state, game.step(puzzle, state, move)
                if moves is route:
                    taken.update(game.workshop.feats(puzzle, was, move, state))
                if state.cleared:
                    break
                facts = (
                    explainer.whereabouts(puzzle, state, move),
                    explainer.wasted(puzzle, was, move, state),
                    explainer.experiment(puzzle, was, move),
                    game.workshop.feats(puzzle, was, move, state),
                )
                assert by_gist.setdefault(explainer.gist(puzzle, was, move), facts) == facts
        steps = {step.key for step in game.workshop.steps(puzzle, route) if step.did}
        assert steps
        assert steps <= taken
