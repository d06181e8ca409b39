import json

import pygame

import arcgames
from arcgames.engine.actions import UP, Move
from arcgames.games import load_pack
from arcgames.ui.screens.viewer.controls import Landmark
from driver import solution
from support import write_rows


def recording(tmp_path, moves, game="re86-8af5384d"):
    path = tmp_path / "agent.jsonl"
    inputs = ({"id": m.action.name, "data": m.where(), "reasoning": f"<b>thought {i}</b>"} for i, m in enumerate(moves))
    lines = (json.dumps({"data": {"game_id": game, "full_reset": False, "action_input": each}}) for each in inputs)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def shown(ui):
    (glimpse,) = ui.screen.cursor.scene.glimpses
    return glimpse


def watching(ui, tmp_path):
    moves = [Move(UP), Move(arcgames.Action.RESET), *solution("re86", 1), *solution("re86", 2)[:5]]
    return ui.drop(recording(tmp_path, moves)).wait(0.3).keys("home"), moves


def test_the_viewer_plays_to_the_end_and_marks_levels_and_resets(ui, tmp_path):
    ui, moves = watching(ui, tmp_path)
    viewer = ui.keys("space").wait(30).screen
    assert (shown(ui).step, viewer.playing) == (len(moves), False)
    assert viewer.controls.landmarks == {2: Landmark.RESTART, 23: Landmark.LEVEL}
    assert "<b>thought 26</b>" in shown(ui).thinking


def test_stepping_by_frame_visits_every_frame_both_ways(ui, tmp_path):
    ui, moves = watching(ui, tmp_path)
    game = arcgames.make("re86")
    frames = [game.frame.tobytes(), *(frame.tobytes() for move in moves for frame in game.step(*move).frames)]
    forwards = [bytes(shown(ui.keys(".")).canvas) for _ in frames[1:]]
    backwards = [bytes(shown(ui.keys(",")).canvas) for _ in frames[1:]]
    assert (forwards, backwards) == (frames[1:], frames[-2::-1])


def test_the_timeline_scrubs_and_keys_step_by_action_and_level(ui, tmp_path):
    ui, moves = watching(ui, tmp_path)
    line = ui.screen.controls.track
    assert shown(ui.drag(line.midleft, (line.right + 50, 0))).step == len(moves)
    assert [shown(ui.keys(key)).step for key in ("left", "page up", "page up", "right")] == [26, 22, 0, 1]


def test_taking_over_goes_on_with_that_level_and_leaves_the_players_own_game(ui, tmp_path):
    ui, moves = watching(ui, tmp_path)
    ui.keys("right", "right", "right", "t", "left")
    assert ui.screen.journal.play.header.practice and ui.app.library.unfinished(load_pack("re86")) is None
    assert ui.screen.line.moves[:-1] == moves[:3]


def test_a_play_with_undo_is_listed_and_exports_the_line_that_stands(ui, home):
    ui.play("re86", practice=True).keys("up", "left", "u", "down", "escape", "escape")
    ui.press("Replays", "Play 0").wait(0.3).press("Export", "Recording, no frames").wait(0.3)
    (path,) = (home / "exports").iterdir()
    lines = [json.loads(line)["data"] for line in path.read_bytes().splitlines()]
    assert [line["action_input"]["id"] for line in lines] == [0, 1, 2]
    assert ui.drop(path).wait(0.3).screen.timeline.plays[0].header.practice


def test_actions_past_where_our_rules_fit_can_be_stepped_through(ui, tmp_path):
    rows = [{"game_id": "re86-c60ef4e182e7", "action_input": {"id": 1}}] * 110
    ui.drop(write_rows(tmp_path / "older.jsonl", rows)).wait(0.3).keys("end", "t").settle()
    assert (shown(ui).step, shown(ui).actions, shown(ui).canvas, ui.screen.controls.landmarks) == (110, 110, None, {})


def test_the_demo_loops_lets_a_visitor_play_resumes_and_saves_nothing(ui, home, level_file):
    ui.app.go.demo([load_pack("tn36"), load_pack(level_file)])
    demo, seen = ui.settle().screen, []
    while len(seen) < 9:
        ui.now = max(ui.now + 0.3, ui.app.due())
        seen += [demo.number] if [ui.settle() and demo.number] != seen[-1:] else []
    assert seen == [0, 1, 2, 3, 4, 5, 6, 7, 0]
    ui.keys("k").click(ui.at(0, 0)).send(pygame.Event(pygame.DROPFILE, file=str(level_file)))
    assert ui.wait(59).showing == "PlayScreen"
    assert ui.wait(2).showing == "Demo"
    assert not home.exists()


def test_a_gamepads_start_button_takes_over_the_demo(ui):
    assert ui.press("tn36", "Watch demo", "Watch it").pad("START").showing == "PlayScreen"
