"""Nobody is sent a level that cannot be cleared without the designer being told."""

import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.search import Effort
from arcgames.exports.sharing import unsolvable_levels
from arcgames.games import load_pack
from arcgames.ui.app import App

FAULT = "Level 2 (Tight) cannot be cleared: it takes 3 steps and the budget allows 2."


@pytest.fixture
def pack(level_file):
    folder = level_file.parent
    (folder / "tight.yaml").write_text(level_file.read_text().replace("budget: 20", "title: Tight\nbudget: 2"))
    (folder / "pack.yaml").write_text("format: 1\nlevels: [mine.yaml, tight.yaml]\n")
    return folder


@pytest.mark.parametrize(("command", "output"), [("export", "sent.zip"), ("environment", "agents")])
def test_a_command_says_so(pack, capsys, command, output):
    assert main([command, str(pack), "-o", str(pack / output)]) == 0
    assert FAULT in "".join(capsys.readouterr())
    assert main([command, str(pack / "mine.yaml"), "-o", str(pack / f"sound-{output}")]) == 0
    assert "Level" not in "".join(capsys.readouterr())


def test_python_says_so(pack):
    assert arcgames.export(pack, pack / "sent.zip") == [FAULT]
    with pytest.warns(UserWarning, match="cannot be cleared"):
        arcgames.environment(pack, pack / "agents")


def test_a_level_with_no_solution_found_is_not_passed_as_sound(level_file):
    assert unsolvable_levels(load_pack(level_file), Effort(work=0)) == [
        "Level 1 may be impossible: no solution turned up in time."
    ]


@pytest.mark.parametrize(("button", "question"), [("Share", "Share"), ("Playtest", "Start a playtest?")])
def test_the_window_asks_first(ui, pack, button, question):
    ui.app.go.pack_page(load_pack(pack))
    assert FAULT in ui.wait(1).press(button).wait(1).screen.text
    assert ui.keys("return").showing == "PackScreen"
    assert ui.press(button).wait(1).press("Go on anyway").screen.title.startswith(question)


def test_a_playtest_from_the_command_line_asks_the_designer_but_never_a_tester(pack, monkeypatch):
    seen = []

    def run(app):
        seen.append(getattr(app.screen, "text", type(app.screen).__name__))
        app.quit()

    monkeypatch.setattr(App, "run", run)
    arcgames.export(pack, pack / "blind.zip", playtest=True)
    for source in (pack, pack / "blind.zip", pack / "mine.yaml"):
        main(["playtest", str(source)])
    assert (FAULT in seen[0], seen[1:]) == (True, ["Welcome", "Welcome"])
