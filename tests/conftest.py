import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ARCGAMES_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opened_in_desktop(monkeypatch):
    """No test starts a file manager."""
    opened = []
    monkeypatch.setattr("arcgames.ui.kit.desktop.start_file_manager", opened.append)
    return opened


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Opens the window. Opening it again closes the last one, as a new launch would find things."""
    from driver import Driver

    # Random presses must not lead the picker to the real user's files.
    monkeypatch.setattr("arcgames.ui.screens.picker.places", lambda _: {"Downloads": tmp_path})
    monkeypatch.setattr("arcgames.ui.screens.picker.folder_above", lambda at: at if at == tmp_path else at.parent)
    opened = []

    def launch(size=(1000, 700)):
        if opened:
            opened.pop().close()
        opened.append(Driver(size))
        return opened[0]

    yield launch
    if opened:
        opened[0].close()


@pytest.fixture
def ui(launch):
    return launch()


@pytest.fixture
def level_file(tmp_path):
    """A small re86 level of the user's own."""
    path = tmp_path / "mine.yaml"
    path.write_bytes(
        b"# My level\nformat: 1\ngame: re86\nbudget: 20  # plenty\npieces:\n"
        b"  - {shape: cross, colour: red, at: [30, 30], size: 9}  # the only piece\n"
        b"dots:\n  # on the right\n  - {colour: red, at: [42, 30]}\n"
    )
    return path


@pytest.fixture
def studio(tmp_path, monkeypatch):
    from studio import Studio

    return Studio(tmp_path, monkeypatch)
