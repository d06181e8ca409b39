"""Commands for recordings."""

import json
from argparse import Namespace
from pathlib import Path

from arcgames.cli.terminal import ProgressLine, complain, say
from arcgames.engine.archive import File
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError
from arcgames.plays import reading
from arcgames.plays.opening import open_paths, rival_file


def verify(options: Namespace) -> int:
    failed = False
    for file in (each for source in options.files for each in _plays_in(source)):
        try:
            with ProgressLine() as progress:
                result = reading.verify(file, options.resets, progress, options.pack)
        except InputError as error:
            failed = True
            complain(error)
            if options.json:
                print(json.dumps({"file": str(file), "verified": False, "error": str(error)}))
            continue
        failed = failed or result["mismatch"]
        if options.json:
            print(json.dumps(result))
        else:
            _print_verified(result)
    return 1 if failed else 0


def _plays_in(source: str) -> list[str | File]:
    """A plain file keeps its name as it was typed. So does one with no play in it, so that reading it says why."""
    try:
        opened = open_paths([source])
    except InputError:
        return [source]
    for problem in opened.skipped:
        complain(f"skipped {problem}")
    return [source] if opened.plays in ([], [Path(source)], [rival_file(source)]) else [*opened.plays]


def _print_verified(result: Data) -> None:
    facts = [result["game"]]
    if result["practice"]:
        facts.append("with help")
    if result["mismatch"]:
        verdict = "MISMATCH"
    else:
        verdict = "unverified" if not result["verified"] else "verified" if result["compared"] else "replayed"
        facts.append(_ending(result))
        facts.append("no score" if result["score"] is None else f"score {result['score']:.2f}")
    say(f"{result['file']}: {verdict} ({', '.join(facts)})")
    if result["level_actions"]:
        say(f"  Actions on cleared levels: {', '.join(map(str, result['level_actions']))}")
    for note in result["notes"]:
        say(f"  {note}")
    if result["ambiguous"]:
        say("  Choose with --resets official or --resets level.")


def _ending(result: Data) -> str:
    if result["state"] is None:
        return "ending unknown"
    if result["state"] == "WIN":
        return "WIN"
    return f"{result['state']} on level {result['levels_completed'] + 1}"


def export(options: Namespace) -> int:
    from arcgames.exports.exporting import export

    shown = ("level", "actions", "annotate", "names", "shortest", "real_time", "size", "scale", "speed")
    keywords = {name: getattr(options, name) for name in (*shown, "playtest", "resets", "pack")}
    keywords |= {"frames": not options.no_frames, "overwrite": options.force, "forecast": say}
    with ProgressLine() as progress:
        notes = export(options.sources, options.output, progress=progress, **keywords)
    for note in notes:
        say(note)
    say(f"Wrote {options.output}")
    return 0
