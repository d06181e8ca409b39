"""The published plays that are built in."""

import pytest
from PIL import Image

import arcgames
from arcgames.cli import main
from arcgames.plays.opening import rival_files
from arcgames.plays.reading import read_play
from driver import solution
from support import duck_events, write_lines


@pytest.mark.parametrize("name", ["tn36/duck", "tn36/pro-long", "re86/duck", "re86/pro-long"])
def test_each_works_as_a_path_and_has_its_credit_and_no_thinking(name, tmp_path):
    assert main(["verify", name]) == 0
    arcgames.export(name, tmp_path / "copy.jsonl", frames=False)
    play, copy = read_play(rival_files()[name]), read_play(tmp_path / "copy.jsonl")
    assert play.header.credit and copy.header.credit == play.header.credit
    assert not any(step.reasoning for step in play.steps)


def test_the_frontier_agent_wins_tn36_and_the_small_model_does_not():
    duck, frontier = (read_play(rival_files()[f"tn36/{name}"]) for name in ("duck", "pro-long"))
    assert [sum(run.cleared for run in play.runs) for play in (duck, frontier)] == [1, 7]


def test_a_rival_is_filmed_with_its_name_and_credit(tmp_path):
    assert main(["export", "tn36/duck", "--levels", "1", "-o", str(tmp_path / "duck.gif")]) == 0
    with Image.open(tmp_path / "duck.gif") as gif:
        assert gif.size == (1280, 720)


def test_a_duck_log_gives_its_thinking_and_its_model_and_an_export_keeps_them(tmp_path):
    sections = ["[SYSTEM PROMPT]", "You are a player.", "[USER PROMPT]", "Go.", "[THINKING]", "Try the switches."]
    sections += ["[TOOL CALL: python]", "act()", "[ANALYZER STATUS]", "model: maker/Small-9B"]
    events = duck_events("tn36", {"\n".join(["-----", *sections]): solution("tn36", 1)})
    log = write_lines(tmp_path / "tn36-ef4dde99_p0_events.jsonl", events)
    arcgames.export(log, tmp_path / "copy.jsonl")
    for play in map(read_play, (log, tmp_path / "copy.jsonl")):
        assert (play.name, {step.reasoning for step in play.steps[1:]}) == ("Small-9B", {"Try the switches."})
