"""Commands that open the window. Files are read first, so that their errors reach the terminal."""

from argparse import Namespace
from pathlib import Path

from arcgames.cli.terminal import ProgressLine
from arcgames.engine.pack import bundled_names
from arcgames.games import load_pack
from arcgames.ui.app import App


def _open(options: Namespace, with_home: bool = True) -> App:
    app = App()
    if options.fullscreen:
        app.window.toggle_fullscreen()
    if with_home:
        app.go.home()
    return app


def home(options: Namespace) -> int:
    _open(options).run()
    return 0


def play(options: Namespace) -> int:
    pack = load_pack(options.pack)
    if pack.playtest:
        return playtest(options)
    level = None if options.level is None else pack.index(options.level)
    app = _open(options)
    app.go.pack_page(pack)
    app.go.play(pack, options.practice, level)
    app.run()
    return 0


def playtest(options: Namespace) -> int:
    pack = load_pack(options.pack)
    app = _open(options, with_home=False)
    app.go.playtest(pack)
    app.run()
    return 0


def edit(options: Namespace) -> int:
    load_pack(options.pack).index(1 if options.level is None else options.level)
    app = _open(options)
    app.go.edit(options.pack, options.level)
    app.run()
    return 0


def replay(options: Namespace) -> int:
    from arcgames.records.recordings.known_packs import named_packs
    from arcgames.records.recordings.replay import open_replay

    path = Path(options.file)
    with ProgressLine() as progress:
        loaded = open_replay(path, options.resets, progress, named_packs(options.pack))
    app = _open(options)
    app.go.viewer(loaded, path)
    app.run()
    return 0


def demo(options: Namespace) -> int:
    """No home screen lies under a demo, so a visitor cannot reach the owner's progress."""
    packs = [load_pack(options.pack)] if options.pack else [p for p in map(load_pack, bundled_names()) if p.official]
    app = _open(options, with_home=False)
    app.go.demo(packs)
    app.run()
    return 0
