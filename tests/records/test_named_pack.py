import json

import arcgames
from arcgames.games import load_pack
from arcgames.records.recordings.origins import environment_id


def test_a_toolkit_recording_needs_its_version_of_the_pack(tmp_path):
    path, identifier = tmp_path / "play.jsonl", environment_id(load_pack("re86-extra"))
    path.write_text(json.dumps({"data": {"game_id": identifier, "action_input": {"id": 1}}}), "utf-8")
    assert arcgames.verify(path, pack="re86-extra")["verified"]
    assert "--pack" in arcgames.verify(path)["notes"][0]
    path.write_text(path.read_text("utf-8").replace(identifier[5:], "0" * 8), "utf-8")
    assert "another version" in arcgames.verify(path, pack="re86-extra")["notes"][0]
