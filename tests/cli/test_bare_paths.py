"""Files that are dropped on the program come as bare paths."""

import pytest

import arcgames
from arcgames.cli import main
from arcgames.ui.app import App


@pytest.fixture
def opens(monkeypatch, tmp_path):
    """The screen that these arguments lead to."""
    monkeypatch.chdir(tmp_path)
    seen = []

    def run(app):
        app.turn([])
        while app.jobs.threads:
            app.jobs.wait()
            app.turn([])
        seen.append(type(app.screen).__name__)
        app.close()

    monkeypatch.setattr(App, "run", run)

    def opens(*arguments):
        assert main(list(map(str, arguments))) == 0
        return seen.pop()

    return opens


def test_a_level_a_pack_and_a_recording_open(opens, level_file):
    arcgames.export("re86", "my pack.zip")
    arcgames.export("re86", "blind.zip", playtest=True)
    arcgames.export("re86", "won.jsonl", level=1)
    main(["new", "re86", "mine/"])
    found = [opens(path) for path in (level_file, "my pack.zip", "blind.zip", "won.jsonl", "mine")]
    assert found == ["PlayScreen", "PackScreen", "Welcome", "Viewer", "PlayScreen"]


def test_a_bad_file_is_explained_in_the_window(opens, tmp_path):
    (tmp_path / "bad.yaml").write_bytes(b"game: chess\n")
    assert opens("bad.yaml") == "Dialog"


def test_a_command_wins_over_a_folder_of_its_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "schema").mkdir()
    assert main(["schema"]) == 0
    assert "$schema" in capsys.readouterr().out


def test_a_mistyped_command_is_not_taken_for_a_file(capsys):
    with pytest.raises(SystemExit):
        main(["plya"])
    assert "invalid choice" in capsys.readouterr().err
