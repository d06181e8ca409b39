"""The pictures on tn36's tabs, and recordings that store their earlier ones."""

import gzip
import json

import arcgames
from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.games.tn36.instructions import EFFECTS
from support import STORED, level_of, write_rows

EARLIER_EXPORT = STORED / "exports" / "tabs.jsonl.gz"


def tab_pictures(*programs):
    demos = [{"program": program, "at": [3, 3]} for program in programs]
    level = level_of("tn36", map="...\n", block={"at": [0, 0]}, target={"at": [1, 0]}, demos=demos)
    frame = level.game.draw(level.puzzle, level.start)
    return [bytes(frame[y * SIDE + x] for x, y in tab.grown(-1).points()) for tab in level.puzzle.layout.tabs]


def test_every_instruction_has_a_picture_of_its_own():
    assert len({tab_pictures([effect.name])[0] for effect in EFFECTS}) == len(EFFECTS)


def test_a_tab_pictures_what_sets_it_apart():
    assert tab_pictures(["right", "up"], ["right", "down"], ["right"]) == tab_pictures(["up"], ["down"], ["right"])
    assert tab_pictures(["nothing", "right", "up"], [34]) == tab_pictures(["right"], ["left"])


def test_an_export_with_the_earlier_pictures_verifies():
    result = arcgames.verify(EARLIER_EXPORT)
    assert (result["verified"], result["levels_completed"]) == (True, 2)


def test_a_tab_that_was_never_drawn_so_does_not_verify(tmp_path):
    rows = [json.loads(line)["data"] for line in gzip.decompress(EARLIER_EXPORT.read_bytes()).splitlines()]
    rows[1]["frame"][0][58][5] = palette.RED
    result = arcgames.verify(write_rows(tmp_path / "play.jsonl", rows))
    assert not result["verified"]
    assert "first at (5, 58)" in str(result)
