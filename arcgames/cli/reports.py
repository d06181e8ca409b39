"""The playtest report on a terminal."""

import gc
import json
import shutil
from argparse import Namespace
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from textwrap import wrap

from arcgames.cli.terminal import ProgressLine, complain, print_table, say
from arcgames.engine.errors import count, refuse
from arcgames.engine.pack import Pack
from arcgames.plays.formats.known_packs import named_packs
from arcgames.playtests.report.figures import FEW, Moment
from arcgames.playtests.report.model import LevelRow, Report, TesterRow, build_report
from arcgames.playtests.report.reporting import as_data, check_output, save_report
from arcgames.playtests.report.stays import Ending

MOST_LISTED = 5  # of a level's comments and of those who gave up
MOST_TRIED = 3
MOST_TESTERS = 30
NAME_WIDTH = 18


def report(options: Namespace) -> int:
    check_output(options.output)
    gc.set_threshold(50_000)  # each play makes thousands of short-lived tuples, none of them in a cycle
    with ProgressLine() as progress:
        built = build_report(options.sources, options.first_plays, progress, options.resets, *named_packs(options.pack))
    for reason in built.skipped:
        complain(f"skipped {reason}")
    if not built.levels and built.gathered.versions:
        raise refuse("none of these plays is a tester's first", "leave out --first-plays to see your own")
    if not built.levels:
        raise refuse("there is no play to report on", "name recordings, or folders of .jsonl or .play files")
    pack = _pack_for_baselines(built) if options.set_baselines else None
    if options.output:
        save_report(built, Path(options.output), options.force)
    baselines = []
    if pack:
        from arcgames.workbench.baselines import write_baselines

        baselines = write_baselines(built, pack)
    if options.json:
        print(json.dumps(as_data(built) | ({"baselines": [each._asdict() for each in baselines]} if pack else {})))
        return 0
    _print_report(built)
    if pack:
        say(f"\nBaselines of {pack.title}: {sum(baseline.changed for baseline in baselines)} changed")
        for baseline in baselines:
            _say_wrapped(str(baseline))
    if options.output:
        say(f"Wrote {options.output}")
    return 0


def _pack_for_baselines(built: Report) -> Pack:
    from arcgames.workbench.baselines import pack_file_of

    if len(built.packs) != 1:
        raise refuse("--set-baselines needs one pack to write to", "name that pack's folder beside the plays")
    pack_file_of(built.packs[0])
    return built.packs[0]


def _print_report(built: Report) -> None:
    for pack, group in groupby(built.levels, lambda row: row.pack):
        rows = list(group)
        say(f"{pack}{': first plays only' * built.first_only}")
        heading = ("level", "title", "reached", "cleared", "helped", "gave up", "time", "middle half")
        print_table(heading, map(_ending_cells, rows), left=("level", "title"))
        say("")
        counts = ("shortest", "human", "resets", "deaths", "wasted", "pauses")
        print_table(("level", "median", "middle half", *counts), map(_action_cells, rows), left=("level",))
        if any(row.few and row.cleared for row in rows):
            say(f"* rests on fewer than {FEW} clears")
        for row in rows:
            if remarks := _remarks(row):
                say(f"\nLevel {row.label}" + f": {row.title}" * bool(row.title))
                for remark in remarks:
                    _say_wrapped(remark)
        say("")
    heading = ("tester", "cleared", "helped", "actions", "time", "pauses", "stars", "ended")
    print_table(heading, map(_tester_cells, built.testers[:MOST_TESTERS]), left=("tester", "ended"))
    for line in _the_rest(len(built.testers) - MOST_TESTERS):
        say(line)
    say(f"\n{count(built.plays, 'play')}; {count(len(built.skipped), 'file')} skipped")
    for note in built.notes:
        _say_wrapped(note)


def _ending_cells(row: LevelRow) -> tuple[object, ...]:
    time = row.seconds
    median = time and _clock(time.median) + "*" * (time.plays < FEW)
    half = f"{_clock(time.low)}-{_clock(time.high)}" if time and time.plays > 1 else None
    counts = map(len, (row.reached, row.cleared, row.helped, row.gave_up))
    return row.label, _cut(row.title), *counts, median, half


def _action_cells(row: LevelRow) -> tuple[object, ...]:
    actions = row.actions
    median = actions and f"{actions.median:g}{'*' * row.few}"
    half = f"{actions.low:g}-{actions.high:g}" if actions and actions.plays > 1 else None
    events = row.resets.count, row.deaths.count, row.wasted.count, len(row.pauses)
    return row.label, median, half, row.shortest, row.level.human, *events


def _remarks(row: LevelRow) -> list[str]:
    lines = []
    if row.easier:
        lines.append(f"Proved easier than level {row.number - 1}, on {count(len(row.cleared), 'clear')}.")
    if row.gave_up_after and len(row.gave_up) > MOST_LISTED:
        lines.append(f"{len(row.gave_up):,} gave up, after a median of {row.gave_up_after.median:g} actions.")
    else:
        lines += [f"{moment.tester} gave up after {_effort(moment)}." for moment in row.gave_up]
    if row.unfinished:
        lines.append(f"{count(len(row.unfinished), 'play')} unfinished here.")
    if row.pauses:
        lines.append(f"Longest pause: {row.pauses[0].tester}, after {_effort(row.pauses[0])}.")
    for board in row.tried[:MOST_TRIED]:
        often = f"{count(board.times, 'time')} in {count(len(board.moments), 'play')}"
        lines.append(f"Tried {often}: {board.words}; {board.result}.")
    if row.stars:
        lines.append(f"Rated {row.stars:.1f} of 5, from {count(len(row.ratings), 'rating')}.")
    lines += [f'{moment.tester}: "{moment.comment}"' for moment in row.comments[:MOST_LISTED]]
    return [*lines, *_the_rest(len(row.comments) - MOST_LISTED)]


def _tester_cells(row: TesterRow) -> tuple[object, ...]:
    last, seconds = row.latest.stay, row.total_seconds
    ended = f"{last.ending.value} {'level' if last.ending is Ending.CLEARED else 'on'} {last.index + 1}"
    counts = len(row.cleared), len(row.helped), row.all_actions
    time, stars = None if seconds is None else _clock(seconds), row.stars and f"{row.stars:.1f}"
    return _cut(row.name, NAME_WIDTH - 4), *counts, time, len(row.pauses), stars, ended


def _the_rest(left_out: int) -> Iterable[str]:
    return [f"and {left_out:,} more, which -o FILE.csv lists"] if left_out > 0 else []


def _effort(moment: Moment) -> str:
    return count(moment.actions, "action") + ("" if moment.seconds is None else f" ({_clock(moment.seconds)})")


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _cut(text: str, width: int = NAME_WIDTH) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def _say_wrapped(text: str) -> None:
    for line in wrap(text, max(40, shutil.get_terminal_size().columns), initial_indent="  ", subsequent_indent="    "):
        say(line)
