"""Every command's arguments."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence

from arcgames import __version__

_PACK = "a bundled pack's name (such as tn36 or re86-extra) or your own's, a folder, a zip or a level file"
_PLAYS = "up to four: a recording, a saved play, or a pack or level for its shortest solution"


def size(text: str) -> tuple[int, int]:
    width, height = text.lower().replace("×", "x").split("x")
    return int(width), int(height)


def positive(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise ArgumentTypeError("must be more than 0")
    return float(text)


def counting(text: str) -> int:
    positive(text)
    return int(text)


def parse(arguments: Sequence[str] | None) -> Namespace:
    """Files that are dropped on the program come as bare paths, with no command."""
    given = sys.argv[1:] if arguments is None else arguments
    top = parser()
    if given and given[0] not in top.get_default("commands") and all(map(_can_be_opened, given)):
        return Namespace(module="window", command="dropped", fullscreen=False, paths=given)
    return top.parse_args(given)


def _can_be_opened(word: str) -> bool:
    from arcgames.plays.opening import rival_file

    return os.path.exists(word) or rival_file(word) is not None


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="arcgames",
        description="Play, make and show levels of the ARC-AGI-3 games tn36 and re86. "
        "With no command, open the home screen, or the pack or recording whose path is given.",
    )
    top.add_argument("--version", action="version", version=f"arcgames {__version__}")
    top.set_defaults(module="window", command="home", fullscreen=False)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")
    top.set_defaults(commands=commands.choices)

    def command(name: str, module: str, summary: str) -> ArgumentParser:
        """The command is run by the function of the same name in arcgames.cli.<module>."""
        one = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        one.set_defaults(module=module, command=name)
        if module == "window":
            one.add_argument("--fullscreen", action="store_true", help="fill the screen (F11 does too)")
        return one

    play = command("play", "window", "play a pack or a level, from where you left it")
    play.add_argument("pack", metavar="PACK|PATH", help=_PACK)
    play.add_argument("--practice", action="store_true", help="allow undo, hints and the lens without asking first")

    solve = command("solve", "design", "find the fewest actions that clear each level")
    solve.add_argument("pack", metavar="PACK|PATH", help=_PACK)

    check = command("check", "design", "validate and solve levels, and exit with 1 on an error")
    check.add_argument("packs", metavar="PACK|PATH", nargs="+", help=_PACK)

    edit = command("edit", "window", "open the level editor")
    edit.add_argument("pack", metavar="PACK|PATH", help=_PACK)

    playtest = command("playtest", "window", "let testers play a pack blind, one after another")
    playtest.add_argument("pack", metavar="PACK|PATH", help=_PACK)

    new = command("new", "design", "write a small, commented starter level")
    new.add_argument("game", metavar="GAME", help="tn36 or re86")
    new.add_argument("output", metavar="PATH", help="the level file to write, or FOLDER/ to start a pack")

    generate = command("generate", "design", "make a new level from a seed")
    generate.add_argument("game", metavar="GAME", help="tn36 or re86")
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same level (default: any)")
    generate.add_argument("--difficulty", type=int, choices=range(1, 6), default=3, help="default: 3")
    generate.add_argument("-o", "--output", metavar="FILE", help="the level file to write (default: print it)")

    environment = command("environment", "design", "write a pack as a game for the official toolkit, and print its id")
    environment.add_argument("pack", metavar="PACK|PATH", help=_PACK)
    environment.add_argument(
        "-o", "--output", metavar="DIR", required=True, help="the toolkit's folder of environments"
    )

    schema = command("schema", "design", "print the JSON Schema of level and pack files")
    schema.add_argument("game", metavar="GAME", nargs="?", help="only this game's levels")

    replay = command("replay", "window", "watch a recording, or up to four side by side")
    replay.add_argument("sources", metavar="FILE", nargs="+", help=_PLAYS)
    replay.add_argument("--levels", "--level", metavar="N|A-B", help="this level or these, counted from 1")
    replay.add_argument("--present", action="store_true", help="start in the presenter's view")

    verify = command("verify", "recordings", "replay recordings, and exit with 1 on a mismatch")
    verify.add_argument("files", metavar="FILE", nargs="+")

    export = command("export", "recordings", "turn plays or a solution into a video, picture or .jsonl, or zip a pack")
    export.add_argument("sources", metavar="SOURCE", nargs="+", help=_PLAYS)
    export.add_argument("-o", "--output", metavar="FILE", required=True, help=".gif .mp4 .png .jsonl(.gz) .zip or DIR/")
    export.add_argument("--level", "--levels", metavar="N|A-B", help="this level or these, counted from 1")
    export.add_argument("--actions", metavar="A-B", help="these actions, counted from the first level shown")
    export.add_argument("--annotate", action="store_true", help="add the pointer or key, name and count to one play")
    export.add_argument("--size", type=size, metavar="WxH", help="when annotated or side by side (default: 1280x720)")
    export.add_argument("--scale", type=int, default=8, metavar="N", help="image pixels to a frame pixel (default: 8)")
    export.add_argument("--speed", type=positive, default=1.0, metavar="X", help="2 plays twice as fast (default: 1)")
    export.add_argument("--playtest", action="store_true", help="mark a .zip to open as a blind playtest")
    export.add_argument("--no-frames", action="store_true", help="leave the frames out of a .jsonl")

    report = command("report", "reports", "sum up many plays, level by level")
    report.add_argument(
        "sources",
        metavar="RECORDING|FOLDER",
        nargs="+",
        help="or a pack or level, for your own and your testers' plays of it",
    )
    report.add_argument("-o", "--output", metavar="FILE", help="write tables to .xlsx or .csv, or heat maps to .png")
    report.add_argument("--first-plays", action="store_true", help="count only each tester's first sight of a level")
    report.add_argument(
        "--include",
        action="append",
        default=[],
        metavar="WHO",
        help="let more than testers' first sight into medians and baselines: visitors, owner, agents, unknown, solver, "
        "repeats, unclear",
    )
    report.add_argument(
        "--set-baselines", action="store_true", help="write the baselines into the named pack's pack.yaml"
    )

    demo = command("demo", "window", "play solutions or recordings in a loop")
    demo.add_argument(
        "sources", metavar="PACK|RECORDING", nargs="*", help=f"a recording, or {_PACK} (default: the official games)"
    )

    booth = command("booth", "window", "let visitors play blind all day, beside rivals and with a leaderboard")
    booth.add_argument("packs", metavar="PACK|PATH", nargs="*", help=f"{_PACK}. With no arguments, it is as last time")
    booth.add_argument(
        "--rival", metavar="RECORDING", nargs="+", action="extend", default=[], help="plays to show visitors beside"
    )
    booth.add_argument("--name", dest="names", action="append", default=[], metavar="NAME", help="once for each rival")
    booth.add_argument("--initials", action="store_true", help="let visitors type initials, which staff must watch")
    booth.add_argument("--levels", type=counting, metavar="N", help="end a turn after so many levels")
    booth.add_argument(
        "--minutes", type=positive, metavar="M", help="end a turn after so long (with neither: 3 levels or 5 minutes)"
    )

    for one in (play, solve, edit):
        one.add_argument("--level", type=int, metavar="N", help="this level, counted from 1")
    for one in (replay, export):
        one.add_argument("--shortest", action="store_true", help="add the shortest solution")
        one.add_argument("--name", dest="names", action="append", default=[], metavar="NAME", help="once for each play")
        one.add_argument("--real-time", action="store_true", help="go by the files' times, not action by action")
    for one in (solve, check):
        one.add_argument("--seconds", type=positive, default=60, metavar="S", help="time for a level (default: 60)")
    for one in (solve, check, verify, report):
        one.add_argument("--json", action="store_true", help="print JSON")
    for one in (new, generate, export, report, environment):
        one.add_argument("--force", action="store_true", help="overwrite the file if it exists")
    for one in (replay, verify, export, report):
        one.add_argument(
            "--resets",
            choices=("official", "level"),
            help="how to read a RESET with no full_reset flag: as the official default does, or as the level's only",
        )
    for one in (replay, verify, export, report, demo, booth):
        one.add_argument("--pack", metavar="PACK", help="the pack that was played, where the file does not say")
    return top
