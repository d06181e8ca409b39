"""A pack as an environment. The tests that use the official toolkit need Python 3.12 and arc-agi; .ci/run has both."""

import ast
import copy
import json
import os
import random
import shutil

import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine.actions import RIGHT, Move
from arcgames.games import load_pack
from driver import solution
from editor_model import small_pack
from support import write_rows


@pytest.fixture
def pack(tmp_path):
    return small_pack(tmp_path / "pack")


@pytest.fixture
def arcade(tmp_path, monkeypatch):
    toolkit = __import__("arc_agi") if os.environ.get("ARCGAMES_TOOLKIT") else pytest.importorskip("arc_agi")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ONLY_RESET_LEVELS", raising=False)
    offline = toolkit.OperationMode.OFFLINE
    return lambda folder="envs": toolkit.Arcade(operation_mode=offline, environments_dir=str(tmp_path / folder))


def send(game, move):
    from arcengine import GameAction

    return game.step(GameAction[move.action.name], data=move.where())


def test_a_packs_text_never_becomes_code_and_nothing_is_overwritten(pack, tmp_path, capsys):
    title = '"""\'); import os  # \\ {levels}'
    (pack / "pack.yaml").write_bytes(f"format: 1\ntitle: {json.dumps(title)}\nlevels: [a.yaml]\n".encode())
    command = ["environment", str(pack), "-o", str(tmp_path / "envs")]
    assert main(command) == 0
    name, version = capsys.readouterr().out.strip().split("-")
    folder = tmp_path / "envs" / name / version
    source = (folder / f"{name}.py").read_text(encoding="utf-8")
    assert [type(node) for node in ast.parse(source).body] == [ast.Expr, ast.ImportFrom, ast.ClassDef]
    assert "import os" not in source
    assert json.loads((folder / "metadata.json").read_bytes())["title"] == title
    assert (main(command), main([*command, "--force"])) == (1, 0)


def test_a_recording_finds_its_version_of_the_pack_or_says_which_it_needs(pack, tmp_path, home):
    identifier = arcgames.environment(pack, tmp_path / "envs")
    path = write_rows(tmp_path / "a.jsonl", [{"game_id": identifier, "action_input": {"id": 4}}] * 3)
    (pack / "a.yaml").write_bytes((pack / "a.yaml").read_bytes().replace(b"42", b"45"))
    assert arcgames.verify(path, pack=pack)["level_actions"] == [3]
    shutil.rmtree(home)
    other, unnamed = arcgames.verify(path, pack=pack), arcgames.verify(path)
    assert (other["verified"], unnamed["verified"]) == (False, False)
    assert "another version of Small" in other["notes"][0]
    assert "--pack" in unnamed["notes"][0]
    kept = tmp_path / "envs" / identifier.replace("-", "/")
    assert main(["export", str(path), "--pack", str(kept), "-o", str(tmp_path / "b.jsonl")]) == 0
    assert arcgames.verify(tmp_path / "b.jsonl")["level_actions"] == [3]


@pytest.mark.parametrize("name", ["tn36-extra", "re86"])
def test_an_agent_wins_through_the_toolkit_and_its_recording_verifies(arcade, tmp_path, home, capsys, name):
    identifier = arcgames.environment(name, tmp_path / "written")
    shutil.move(tmp_path / "written", tmp_path / "envs")
    shutil.rmtree(home)
    toolkit, levels = arcade(), load_pack(name).levels
    game = toolkit.make(identifier.split("-")[0], save_recording=True)
    for number in range(1, len(levels) + 1):
        for move in solution(name, number):
            answer = send(game, move)
    assert (answer.state.name, answer.levels_completed) == ("WIN", len(levels))
    (recording,) = tmp_path.glob("recordings/*/*.jsonl")
    checked = arcgames.verify(recording, pack=name)
    assert (checked["verified"], checked["level_actions"]) == (True, [level.shortest for level in levels])
    assert toolkit.get_scorecard().score == checked["score"] == 100
    capsys.readouterr()
    assert main(["report", str(recording), "--pack", name, "--json"]) == 0
    assert [row["cleared"] for row in json.loads(capsys.readouterr().out)["levels"]] == [1] * len(levels)


def official_twin():
    """The small pack's rules for RIGHT and ACTION5, on the real engine."""
    from arcengine import ARCBaseGame, GameAction, Level

    class Twin(ARCBaseGame):
        def on_set_level(self, level):
            self.left, self.to_go = 20 + self.level_index, 3

        def step(self):
            if self.action.id in (GameAction.ACTION4, GameAction.ACTION5):
                self.left -= 1
                self.to_go -= self.action.id is GameAction.ACTION4
                if not self.to_go:
                    self.next_level()
                elif not self.left:
                    self.lose()
            self.complete_action()

    return Twin("twin", [Level() for _ in range(3)], available_actions=[1, 2, 3, 4, 5])


@pytest.mark.parametrize("only_levels", ["true", "false"])
def test_resets_and_endings_are_those_of_the_official_engine(arcade, pack, tmp_path, monkeypatch, only_levels):
    from arcengine import ActionInput, GameAction

    monkeypatch.setenv("ONLY_RESET_LEVELS", only_levels)
    identifier = arcgames.environment(pack, tmp_path / "envs")
    toolkit, twin, rng, seen = arcade(), official_twin(), random.Random(1), set()
    game = toolkit.make(identifier, save_recording=True)
    twin.perform_action(ActionInput(id=GameAction.RESET))
    for action in (each for _ in range(250) for each in [rng.choice([0, 4, 4, 4, 5, 6])] * rng.choice([1, 1, 2, 11])):
        ours = send(game, Move(arcgames.Action(action)))
        theirs = twin.perform_action(ActionInput(id=GameAction.from_id(action)), raw=True)
        facts = [(it.state, it.levels_completed, it.win_levels, it.full_reset, len(it.frame)) for it in (ours, theirs)]
        assert facts[0] == facts[1]
        assert game._game._action_count == twin._action_count
        seen.add(ours.state.name)
    assert seen == {"NOT_FINISHED", "WIN", "GAME_OVER"}
    checked = arcgames.verify(next(tmp_path.glob("recordings/*/*.jsonl")))
    assert checked["verified"]
    if only_levels == "false":  # in the other mode the toolkit's opening RESET starts no scorecard entry
        assert checked["score"] == pytest.approx(toolkit.get_scorecard().score)


def test_the_toolkit_picks_the_latest_version(arcade, pack, tmp_path):
    first = arcgames.environment(pack, tmp_path / "envs")
    (pack / "a.yaml").write_bytes((pack / "a.yaml").read_bytes().replace(b"42", b"36"))
    second = arcgames.environment(pack, tmp_path / "envs")
    game = arcade().make(first[:4])
    assert (game.info.game_id, send(game, Move(RIGHT)).levels_completed) == (second, 1)


def titled(folder, title):
    small_pack(folder)
    (folder / "pack.yaml").write_bytes(f"format: 1\ntitle: {title}\nlevels: [a.yaml]\n".encode())
    return folder


def test_two_packs_never_get_one_name_and_each_keeps_its_own(tmp_path, home):
    packs = [titled(tmp_path / str(n), title) for n, title in enumerate(["Maze 17", "Maze 38", "Maze 17"])]
    names = [arcgames.environment(pack, tmp_path / "envs")[:4] for pack in packs]
    assert (names[0], len(set(names))) == ("p997", 3)
    assert arcgames.environment(packs[2], tmp_path / "elsewhere")[:4] == names[2]
    shutil.rmtree(home)
    (packs[1] / "a.yaml").write_bytes((packs[1] / "a.yaml").read_bytes().replace(b"42", b"36"))
    assert arcgames.environment(packs[1], tmp_path / "envs")[:4] == names[1]


def test_the_toolkit_tells_two_packs_apart(arcade, tmp_path):
    ids = [arcgames.environment(titled(tmp_path / title, title), tmp_path / "envs") for title in ("Maze 17", "Maze 38")]
    assert [arcade().make(each[:4]).info.title for each in ids] == ["Maze 17", "Maze 38"]


@pytest.mark.parametrize(("name", "offered"), [("tn36", 11), ("re86", 5)])
def test_a_solver_can_set_the_level_see_the_frame_and_list_the_actions(arcade, tmp_path, name, offered):
    from arcengine import ActionInput, GameAction

    identifier = arcgames.environment(name, tmp_path / "envs")
    first = arcade().make(identifier)._game
    game, ours = copy.deepcopy(first), arcgames.make(name, 3)
    assert len({str(each) for each in game._get_valid_actions()}) == offered
    game.set_level(2)
    for move in solution(name, 3):
        assert (game.camera.render(game.current_level.get_sprites()) == ours.frame).all()
        answer = game.perform_action(ActionInput(id=GameAction[move.action.name], data=move.where()), raw=True)
        ours.play(move)
    assert (game.level_index, answer.levels_completed) == (3, 1)  # the official count is of levels cleared
    assert (first.camera.render([]) == arcgames.make(name).frame).all()


def test_an_export_for_the_playback_agent_plays_on_the_toolkits_server(arcade, pack, tmp_path):
    identifier = arcgames.environment(pack, tmp_path / "envs")
    arcgames.export(pack, f"{tmp_path}/recordings/")
    (path,) = tmp_path.glob("recordings/*")
    assert path.name == f"{identifier[:4]}.export.1.recording.jsonl"
    toolkit = arcade()
    server = __import__("arc_agi.server").server.create_app(toolkit)[0].test_client()
    assert [game["game_id"] for game in server.get("/api/games").json] == [identifier]
    sent = {"game_id": identifier, "card_id": server.post("/api/scorecard/open", json={}).json["card_id"]}
    for line in path.read_bytes().splitlines():
        action = arcgames.Action(json.loads(line)["data"]["action_input"]["id"])
        answer = server.post(f"/api/cmd/{action.name}", json=sent).json
        sent["guid"] = answer["guid"]
    assert answer["state"] == "WIN"
