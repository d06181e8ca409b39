"""Commands for recordings."""

import json
import sys
from argparse import Namespace

from arcgames.cli.terminal import ProgressLine, print_table, say
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, count, printable, refuse
from arcgames.records.recordings import verifying
from arcgames.records.reports import reporting

_CHOOSE = "Choose with --resets official or --resets level."


def verify(options: Namespace) -> int:
    failed = False
    for file in options.files:
        try:
            with ProgressLine() as progress:
                result = verifying.verify(file, options.resets, progress)
        except InputError as error:
            failed = True
            print(printable(str(error)), file=sys.stderr)
            if options.json:
                print(json.dumps({"file": file, "verified": False, "error": str(error)}))
            continue
        failed = failed or result["mismatch"]
        if options.json:
            print(json.dumps(result))
        else:
            _print_verified(result)
    return int(failed)


def _print_verified(result: Data) -> None:
    verdict = "verified" if result["verified"] else "MISMATCH" if result["mismatch"] else "unverified"
    facts = [result["game"], *["practice"] * result["practice"]]
    if not result["mismatch"]:
        ending = "WIN" if result["state"] == "WIN" else f"{result['state']} on level {result['levels_completed'] + 1}"
        facts += [ending if result["state"] else "ending unknown"]
        facts += ["no score" if result["score"] is None else f"score {result['score']:.2f}"]
    say(f"{result['file']}: {verdict} ({', '.join(facts)})")
    if result["level_actions"]:
        say(f"  Actions on cleared levels: {', '.join(map(str, result['level_actions']))}")
    for note in [*result["notes"], *[_CHOOSE] * result["ambiguous"]]:
        say(f"  {note}")


def export(options: Namespace) -> int:
    from arcgames.records.exports.exporting import export

    with ProgressLine() as progress:
        notes = export(
            options.source,
            options.output,
            level=options.level,
            scale=options.scale,
            speed=options.speed,
            frames=not options.no_frames,
            overwrite=options.force,
            resets=options.resets,
            progress=progress,
        )
    for line in (*notes, f"Wrote {options.output}"):
        say(line)
    return 0


def report(options: Namespace) -> int:
    with ProgressLine() as progress:
        summed = reporting.report(
            options.sources, options.output, overwrite=options.force, resets=options.resets, progress=progress
        )
    for reason in summed["skipped"]:
        print(printable(f"skipped {reason}"), file=sys.stderr)
    if not summed["levels"]:
        raise refuse("there is no play to report on", "name recordings, or folders of .jsonl or .play files")
    if options.json:
        print(json.dumps(summed))
        return 0
    counts = ("shortest", "human", "resets", "deaths", "wasted")
    table = [
        (
            row["pack"],
            f"{row['level']}" + f" v{row['version']}" * bool(row["version"]),
            row["reached"],
            row["cleared"],
            row["median"] and f"{row['median']:g}",
            row["quartiles"] and "{:g}-{:g}".format(*row["quartiles"]),
            *(row[key] for key in counts),
        )
        for row in summed["levels"]
    ]
    print_table(("pack", "level", "reached", "cleared", "median", "middle half", *counts), table, left=("pack",))
    say(f"{count(summed['plays'], 'play')}; {count(len(summed['skipped']), 'file')} skipped")
    for line in (*summed["notes"], *[f"Wrote {options.output}"] * bool(options.output)):
        say(line)
    return 0
