"""Commands that open the window. Files are read first, so that their errors reach the terminal."""

from argparse import Namespace
from pathlib import Path

from arcgames.cli.terminal import ProgressLine, complain
from arcgames.engine.errors import refuse
from arcgames.engine.pack import Pack, bundled_names, names_pack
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


def dropped(options: Namespace) -> int:
    """As if they were dropped on the window, which also shows any error: there may be no terminal."""
    app = _open(options)
    for path in options.paths:
        app.on_drop(Path(path).absolute())
    app.run()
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
    from arcgames.exports.sharing import unsolvable_levels
    from arcgames.ui.sending import not_ready

    pack = load_pack(options.pack)
    faults = [] if pack.playtest else unsolvable_levels(pack)  # one that was sent is being opened by its tester
    for fault in faults:
        complain(fault)
    app = _open(options, with_home=False)
    app.go.playtest(pack)
    if faults:
        app.push(not_ready(app, faults, app.quit, None))
    app.run()
    return 0


def edit(options: Namespace) -> int:
    load_pack(options.pack).index(1 if options.level is None else options.level)
    app = _open(options)
    app.go.edit(options.pack, options.level)
    app.run()
    return 0


def replay(options: Namespace) -> int:
    from arcgames.playback.line_up import line_up
    from arcgames.playback.timeline import Timeline
    from arcgames.plays.reading import Purpose, stream_play
    from arcgames.storage.own_packs import named_packs

    path, named = Path(options.sources[0]), named_packs(options.pack)
    alone = len(options.sources) == 1 and not (
        options.shortest or options.names or options.real_time or options.present
    )
    plays = []
    # The window reads a long play itself.
    if not alone or names_pack(options.sources[0]) or not stream_play(path, Purpose.WATCHING, packs=named).is_long:
        with ProgressLine() as progress:
            plays = line_up(
                options.sources, options.names, options.shortest, None, options.resets, progress, options.pack
            )
    timeline = None if alone else Timeline(plays, options.real_time)
    app = _open(options)
    app.go.named_pack = named[0] if named else None
    if timeline:
        app.go.side_by_side(timeline, options.present)
    elif plays:
        app.go.viewer(plays[0])
    else:
        app.go.replay(path, options.resets)
    app.run()
    return 0


def _official_packs() -> list[Pack]:
    return [pack for pack in map(load_pack, bundled_names()) if pack.official]


def demo(options: Namespace) -> int:
    """No home screen lies under a demo, so a visitor cannot reach the owner's progress."""
    from arcgames.plays.reading import read_all
    from arcgames.storage.own_packs import named_packs

    with ProgressLine() as progress:
        shown = read_all(options.sources, None, progress, named_packs(options.pack))
    app = _open(options, with_home=False)
    app.go.demo(shown or _official_packs())
    app.run()
    return 0


def booth(options: Namespace) -> int:
    from arcgames.plays.play import Play
    from arcgames.plays.reading import read_all
    from arcgames.playtests.booth_plan import Plan, Turn
    from arcgames.storage.own_packs import named_packs

    plan = Plan([], turn=Turn(options.levels, options.minutes) if options.levels or options.minutes else Turn())
    with ProgressLine() as progress:
        for each in read_all(options.packs, None, progress):
            if isinstance(each, Play):
                raise refuse("this is a recording, not a pack", "put --rival before it", each.file)
            plan.packs.append(each)
        for each in read_all(options.rival, None, progress, named_packs(options.pack) or plan.packs):
            if isinstance(each, Pack):
                raise refuse(f"{each.title} is a pack, not a recording", "name it before --rival")
            plan.rivals.append(each)
    if len(options.names) > len(plan.rivals):
        raise refuse("there are more names than rivals", "give a name for each rival, in the same order")
    for rival, name in zip(plan.rivals, options.names):
        rival.name = name or rival.name
    plan.packs = plan.packs or _official_packs()
    plan.check()
    app = _open(options, with_home=False)
    print(f"Staff leave with Ctrl+Shift+E. Each day's plays go to a folder in {app.folder.booth}", flush=True)
    app.go.booth(plan)
    app.run()
    return 0
