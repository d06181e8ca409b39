"""A playtest of two rounds by real events, with six testers, two of one name, and an agent. The tally is by hand."""

import json
import time

import openpyxl
import pytest

import arcgames
from arcgames.cli import main
from arcgames.games import load_pack
from paint_shop import BENT, BY_THE_LEFT, BY_THE_RIGHT, DETOUR, FRESH_PAINT, RIGHT_PAD, UNBENT, UNPAINTED, paint_shop
from support import write_json

# Who, on which computer, and for each level the keys, the seconds spent looking first, and the rating.
FIRST_ROUND = [
    ("Alex", "lab", (BY_THE_LEFT, 10, 4), (DETOUR + BENT, 40, 5)),
    ("Alex", "lab", (DETOUR * 2 + BY_THE_RIGHT, 20, 2), (UNBENT, 50, 1)),
    ("Bo", "bo", (DETOUR * 3 + BY_THE_LEFT, 5, 3), (UNBENT + DETOUR, 15, 2)),
    ("Cy", "cy", (BY_THE_RIGHT, 35, 3), (BENT, 20, 4)),
]
SECOND_ROUND = [
    ("Di", "di", (DETOUR + BY_THE_LEFT, 12, 5), (UNPAINTED, 25, 3)),
    ("Ed", "ed", (BY_THE_RIGHT, 45, 1), (DETOUR * 4 + BENT, 60, 4)),  # that pad has gone, so Ed skips the level
]
KEYS = "reached", "cleared", "people_reached", "people_cleared", "followed", "agents_cleared", "gave_up", "long_pauses"
TALLY = [
    # The figures above; the testers' clears; all actions; their ratings
    ((5, 5, 4, 4, 2, 1, 0, 1), [16, 20, 20, 26], 98, [4, 2, 3, 3]),
    ((2, 1, 2, 1, 1, 0, 1, 1), [22], 38, [5, 1]),
    ((7, 3, 6, 3, 3, 0, 4, 3), [19, 21, 27], 142, [5, 1, 2, 4, 3, 4]),
]


class Playtest:
    def __init__(self, launch, home, root, monkeypatch):
        self.launch, self.home, self.root, self.monkeypatch = launch, home, root, monkeypatch
        self.pack = paint_shop(root / "pack")
        self.ui, self.epoch = launch(), time.time() - 86_400
        monkeypatch.setattr(time, "time", lambda: self.epoch + self.ui.now)

    def at(self, home):
        self.monkeypatch.setenv("ARCGAMES_HOME", str(home))
        self.epoch += 600
        self.ui = self.launch()
        return self.ui

    def hold_round(self, testers):
        self.at(self.home).drop(self.pack).press("Share", "As a playtest")
        zipped = max(self.home.glob("exports/*.zip"), key=lambda path: len(path.name))
        for path in [self.sit(zipped, *tester) for tester in testers]:
            ui = self.at(self.home).drop(path)
        return ui.press("See the report")

    def sit(self, zipped, name, computer, *levels):
        ui = self.at(self.root / computer).drop(zipped).type(name).keys("return")
        for number, (keys, seconds, stars) in enumerate(levels, 1):
            ui.wait(seconds)
            for key in keys:
                ui.keys(key)
                while ui.showing == "BlindPlay" and ui.screen.stage.animating:
                    ui.wait(0.1)
            if ui.wait(1).showing == "BlindPlay":
                ui.press("Skip this level", "Skip it") if number == 1 else ui.press("Give up", "Give up")
            ui.type(str(stars)).keys("return")
        return ui.screen.file

    def run(self):
        """Returns the window, on the report."""
        ui = self.hold_round(FIRST_ROUND)
        assert [row.tester.name for row in ui.screen.report.testers] == ["Alex", "Bo", "Cy"]
        ui.press("Testers", "1. Alex", "Play 2: split").keys("escape").press("2. Alex (2)", "Rename")
        ui.type("Alex K").keys("return", "escape")

        actions = [key.upper() for key in BY_THE_RIGHT + UNBENT]
        listed = write_json(self.root / "agent.json", {"model": "A model", "actions": actions})
        ui = self.at(self.home).drop(listed)
        ui.pick("Paint shop ·")
        listed.unlink()

        (self.pack / "a.yaml").write_bytes(FRESH_PAINT.replace(RIGHT_PAD, "").encode())
        return self.hold_round(SECOND_ROUND)


@pytest.fixture
def playtest(launch, home, tmp_path, monkeypatch):
    return Playtest(launch, home, tmp_path, monkeypatch)


def test_every_figure_equals_the_tally(playtest, home, capsys):
    ui = playtest.run()
    summed = arcgames.report(playtest.pack)
    assert (summed["plays"], summed["skipped"]) == (7, [])
    for row, (counts, clears, actions, ratings) in zip(summed["levels"], TALLY, strict=True):
        assert tuple(row[key] for key in KEYS) == counts
        assert (row["baseline"], row["baseline_plays"]) == (clears[len(clears) // 2], len(clears))
        assert (row["actions"], row["stars"]) == (actions, pytest.approx(sum(ratings) / len(ratings)))
        assert (row["resets"], row["deaths"], row["unfinished"], row["helped"], row["easier"]) == (0, 0, 0, 0, False)
    assert [row["median"] for row in summed["levels"]] == [20, 22, 21]
    assert [row["seconds"]["median"] for row in summed["levels"]] == pytest.approx([15, 12, 40], abs=3)
    people = {row["name"]: (row["kind"], row["cleared"], row["actions"]) for row in summed["testers"]}
    assert people == {
        "Alex": ("tester", 2, 41),
        "Alex K": ("tester", 1, 38),
        "Bo": ("tester", 1, 46),
        "Cy": ("tester", 2, 35),
        "Di": ("tester", 1, 41),
        "Ed": ("tester", 1, 43),
        "A model": ("agent", 1, 34),
    }
    stories = [
        "2 of 4 who cleared it followed your solution; 2 used the red pad at the right instead. "
        "The agent that cleared it used the red pad at the right instead.",
        "Di, who cleared it, followed your solution. Ed, who gave up, never used the red pad.",
        "All 3 who cleared it followed your solution. "
        "2 of 3 who gave up never bent the blue cross on the wall; 1 never used the green pad. "
        "The agent that did not clear it never bent the blue cross on the wall.",
    ]
    assert [row["story"] for row in summed["levels"]] == stories
    assert [row.story for row in ui.screen.report.levels] == stories
    assert main(["report", str(playtest.pack)]) == 0
    assert stories[2] in " ".join(capsys.readouterr().out.split())
    assert main(["report", str(playtest.pack), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads(json.dumps(summed))

    def lanes(*presses):
        timeline = ui.press(*presses).screen.cursor.timeline
        ui.keys("escape", "escape")
        return [(lane.name, len(lane.play.steps) - 1) for lane in timeline.lanes]

    assert lanes("Level 1 v1", "Route 2") == [("Your solution", 20), ("Cy", 16), ("A model", 16), ("Alex K", 20)]
    assert lanes("Level 1 v2", "Stop 1") == [("Your solution", 20), ("Ed", 16)]
    assert lanes("Level 2", "Stop 2") == [("Your solution", 19), ("Di", 19)]

    ui.press("Save as .xlsx", "OK", "Set baselines", "Set them")
    assert [level.human for level in load_pack(playtest.pack).levels] == [22, 21]
    (saved,) = home.glob("exports/*.xlsx")
    book = openpyxl.load_workbook(saved)
    headings, *rows = book["Levels"].values
    assert [row[headings.index("measured")] for row in rows] == [20, 22, 21]
    assert (book["Testers"].max_row, book["Routes"].max_row) == (1 + 7, 1 + 5 + 2 + 7)
