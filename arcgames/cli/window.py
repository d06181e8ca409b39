"""Commands that give a window to run. Files are read first, so that their errors reach the terminal."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from arcgames.cli.terminal import ProgressLine, complain
from arcgames.engine.errors import Progress, refuse
from arcgames.engine.pack import Pack, names_pack
from arcgames.games import load_pack, official_packs
from arcgames.plays.opening import rival_file
from arcgames.plays.play import Play
from arcgames.storage.folder import DataFolder
from arcgames.ui.app import App
from arcgames.ui.navigation import new_app

if TYPE_CHECKING:
    from arcgames.playtests.booth import Plan


def _open(options: Namespace, with_home: bool = True) -> App:
    app = new_app()
    if options.fullscreen:
        app.window.toggle_fullscreen()
    if with_home:
        app.go.home()
    return app


def home(options: Namespace) -> App:
    return _open(options)


def dropped(options: Namespace) -> App:
    """As if they were dropped on the window, which also shows any error: there may be no terminal."""
    app = _open(options)
    for path in options.paths:
        app.on_drop(rival_file(path) or Path(path).absolute())
    return app


def play(options: Namespace) -> App:
    pack = load_pack(options.pack)
    if pack.playtest:
        return playtest(options)
    level = None if options.level is None else pack.index(options.level)
    app = _open(options)
    app.go.pack_page(pack)
    app.go.play(pack, level, options.practice)
    return app


def playtest(options: Namespace) -> App:
    from arcgames.exports.sharing import unsolvable_levels, warning_of

    pack = load_pack(options.pack)
    faults = [] if pack.playtest else unsolvable_levels(pack)  # one that was sent is being opened by its tester
    for fault in faults:
        complain(fault)
    app = _open(options, with_home=False)
    app.go.playtest(pack)
    if faults:
        app.ask(*warning_of(faults), [("Cancel", app.quit), ("Go on anyway", None)])
    return app


def edit(options: Namespace) -> App:
    load_pack(options.pack).index(1 if options.level is None else options.level)
    app = _open(options)
    app.go.edit(options.pack, options.level)
    return app


def replay(options: Namespace) -> App:
    from arcgames.exports.talks import Talk
    from arcgames.playback.line_up import excerpt_of, line_up
    from arcgames.playback.timeline import Timeline
    from arcgames.plays.reading import Purpose, stream_play
    from arcgames.storage.own_packs import named_packs

    path, named, levels = Path(options.sources[0]), named_packs(options.pack), excerpt_of(options.levels).levels
    chosen = options.sources[1:] or options.shortest or options.names or options.real_time or options.present or levels
    plays, talk = [], None
    # The window reads a long play itself.
    one_play = not (chosen or names_pack(options.sources[0]) or path.is_dir())
    if not (one_play and stream_play(path, Purpose.WATCHING, packs=named).is_long):
        with ProgressLine() as progress:
            plays = line_up(
                options.sources, options.names, options.shortest, None, options.resets, progress, options.pack
            )
        rounds = Timeline(plays, options.real_time, levels).rounds
        ends = (rounds[0].level + 1, rounds[-1].level + 1) if levels else None
        talk = Talk(levels=ends, real_time=options.real_time, chart=len(plays) > 1)
    app = _open(options)
    app.go.named_pack = named[0] if named else None
    if plays:
        app.go.replays()
        app.go.watch(plays, talk=talk, present=options.present).keep()
    else:
        app.go.replay(path, options.resets)
    return app


def demo(options: Namespace) -> App:
    """No home screen lies under a demo, so a visitor cannot reach the owner's progress."""
    from arcgames.plays.reading import read_all
    from arcgames.storage.own_packs import named_packs

    with ProgressLine() as progress:
        shown = read_all(options.sources, None, progress, named_packs(options.pack))
    app = _open(options, with_home=False)
    app.go.demo(shown or official_packs())
    return app


def booth(options: Namespace) -> App:
    """With nothing chosen, it is as it was last time."""
    from arcgames.playtests.booth import last_plan

    with ProgressLine() as progress:
        if options.packs or options.rival or options.names or options.levels or options.minutes or options.initials:
            plan = _chosen_plan(options, progress)
        else:
            plan, problems = last_plan(DataFolder(), progress=progress)
            for problem in problems:
                complain(f"left out {problem}")
    plan.check()
    app = _open(options, with_home=False)
    print(f"Staff leave with Ctrl+Shift+E. Each day's plays go to a folder in {app.folder.booth}", flush=True)
    app.go.booth(plan)
    return app


def _chosen_plan(options: Namespace, progress: Progress) -> "Plan":
    from arcgames.plays.reading import read_all
    from arcgames.playtests.booth import Plan, Turn, built_in_rivals, usual_plan
    from arcgames.storage.own_packs import named_packs

    turn = Turn(options.levels, options.minutes) if options.levels or options.minutes else Turn()
    plan = Plan([], [], turn, options.initials)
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
    plan.packs = plan.packs or usual_plan().packs
    plan.rivals = plan.rivals or built_in_rivals(plan.packs)
    return plan
