"""The ways into each screen. Screens load when first opened, which keeps the launch quick."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from os.path import isdir
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING

from arcgames.engine.actions import Status
from arcgames.engine.errors import InputError
from arcgames.engine.game import AnyGame
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack, names_pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Daily, Endless, address
from arcgames.games import load_pack
from arcgames.records.plays.journal import Journal
from arcgames.records.plays.summary import Summary
from arcgames.ui.dialogs import Busy

if TYPE_CHECKING:
    from arcgames.ui.app import App

DAILY_DIFFICULTY = 3


def home(app: "App") -> None:
    from arcgames.ui.screens.home import Home

    app.on_drop = lambda path: open_path(app, path)
    app.push(Home(app))


def pack_page(app: "App", pack: Pack) -> None:
    from arcgames.ui.screens.pack_page import PackScreen

    if pack.on_disk:
        app.settings.remember(str(pack.address))
    app.push(PackScreen(app, pack))


def play_on(app: "App", journal: Journal) -> None:
    from arcgames.ui.screens.play.screen import PlayScreen

    app.push(PlayScreen(app, journal))


def play(app: "App", pack: Pack, practice: bool = False, level: int | None = None) -> None:
    """Classic goes in order, so a level that it has not reached opens in Practice."""
    if level is not None and not practice:
        classic = app.library.unfinished(pack, False)
        practice = level != (classic.level_in(pack) if classic else 0)
    play_on(app, app.library.open(pack, practice, level if practice else None))


def start_over(app: "App", pack: Pack) -> None:
    play_on(app, app.library.start(pack, False))


def take_over(app: "App", line: Playthrough, continues: str = "") -> None:
    if line.position.status is Status.WIN:
        line.undo()
    play_on(app, app.library.take_over(line, continues))


def resume(app: "App", summary: Summary) -> None:
    """Go on with a saved play, on its own copy of the levels if their files are gone or broken."""
    pack = None
    if files := address(summary.source):
        with suppress(InputError):
            pack = load_pack(files)
    if journal := app.library.resume(summary, pack):
        play_on(app, journal)
    elif pack:
        play_on(app, app.library.start(pack, summary.practice))


def puzzle(app: "App", game: AnyGame, daily: bool, afresh: bool = False) -> None:
    """Today's puzzle, or the next of the endless ones."""
    from arcgames.workbench.generating import invent_level

    today = date.today()
    difficulty = DAILY_DIFFICULTY if daily else app.settings["endless difficulty"]
    source = Daily(game.name, today) if daily else Endless(game.name, difficulty)
    title = f"Daily {game.name}, {today.day} {today:%b}" if daily else f"Endless {game.name}"
    seed = int(f"{today:%Y%m%d}") if daily else randrange(1_000_000)

    def begin(level: Level) -> None:
        start_over(app, Pack(source, title, (level,)))

    if not afresh and (unfinished := app.library.latest_unfinished(source)):
        resume(app, unfinished)
    else:
        app.push(Busy(app, "Making a level", lambda _: invent_level(game.name, seed, difficulty), begin))


def replay(app: "App", path: Path, resets: str | None = None, first: Callable[[], object] | None = None) -> None:
    """`first` runs once the file has loaded, before the viewer opens."""
    from arcgames.records.recordings.replay import Replay, open_replay
    from arcgames.ui.screens.viewer.screen import Viewer

    def show(loaded: Replay) -> None:
        if first:
            first()
        app.push(Viewer(app, loaded, path))

    app.folder.catch_up()
    app.push(Busy(app, f"Opening {path.name}", lambda job: open_replay(path, resets, job.progress), show))


def demo(app: "App", packs: list[Pack]) -> None:
    from arcgames.ui.screens.demo import Demo

    app.push(Demo(app, packs))


def edit(app: "App", source: str | Path, level: int | None = None) -> None:
    from arcgames.ui.screens.editor.screen import Editor
    from arcgames.workbench.project import Project

    app.push(Editor(app, Project(source, app.folder, level)))


def open_path(app: "App", path: Path) -> None:
    """Open a dropped file. It takes the place of what was open, whose work is already saved."""

    def to_home() -> None:
        app.pop_to(app.stack[0])

    if isdir(path) or names_pack(path):
        pack = load_pack(path)
        to_home()
        pack_page(app, pack)
        if len(pack.levels) == 1:
            play(app, pack)
    else:
        replay(app, path, first=to_home)
