"""The playtest report on a terminal."""

import json
import shutil
from argparse import Namespace
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from textwrap import wrap

from arcgames.cli.terminal import ProgressLine, complain, print_table, say
from arcgames.engine.errors import count, refuse, sentence
from arcgames.engine.pack import Pack
from arcgames.playtests.report.columns import KIND, LEVEL_COLUMNS, TESTER_COLUMNS, Column, Row, how_far, shown
from arcgames.playtests.report.gathering import gather
from arcgames.playtests.report.model import Report
from arcgames.playtests.report.reporting import as_data, check_output, save_report
from arcgames.playtests.report.rows import FEW, LevelRow
from arcgames.storage.own_packs import named_packs

MOST_LISTED = 5  # of a level's comments and of those who gave up
MOST_TRIED = 3
MOST_TESTERS = 30
NAME_WIDTH = 18


def report(options: Namespace) -> int:
    check_output(options.output)
    with ProgressLine() as progress:
        gathered = gather(options.sources, options.resets, progress, *named_packs(options.pack))
        built = Report(gathered, options.first_plays, ",".join(options.include).replace(",", " ").split())
    for reason in built.skipped:
        complain(f"skipped {reason}")
    if not built.levels and built.first_only and gathered.sights:
        raise refuse("none of these plays is a tester's first", "leave out --first-plays to see your own")
    if not built.levels:
        for note in built.notes:
            complain(note)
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
        say(f"{pack}: first plays only" if built.first_only else pack)
        names = [_cut(f"{row.label}{'*' if row.few and row.clears else ''} {row.title}") for row in rows]
        _print_columns("level", names, rows, shown(LEVEL_COLUMNS, rows))
        if any(row.few and row.clears for row in rows):
            say(f"* its medians rest on fewer than {FEW} clears")
        for row in rows:
            if remarks := _remarks(row):
                say(f"\nLevel {row.label}: {row.title}".rstrip(": "))
                for remark in remarks:
                    _say_wrapped(remark)
        say("")
    testers = built.testers[:MOST_TESTERS]
    names = [_cut(row.tester.name) for row in testers]
    _print_columns("tester", names, testers, [KIND, *shown(TESTER_COLUMNS, testers)])
    for line in _the_rest(len(built.testers) - MOST_TESTERS):
        say(line)
    say(f"\n{count(built.plays, 'play')}; {count(len(built.skipped), 'file')} skipped")
    for note in built.notes:
        _say_wrapped(note)


def _print_columns(heading: str, names: list[str], rows: Sequence[Row], columns: Sequence[Column[Row]]) -> None:
    """In as many tables as the terminal's width calls for."""
    tables = [[[heading, *names]]]
    for column in columns:
        texts = ((column.text(row) or "-", column.detail(row)) for row in rows)
        cells = [column.heading.lower(), *(f"{text} ({detail})" if detail else text for text, detail in texts)]
        if sum(max(map(len, each)) + 2 for each in [*tables[-1], cells]) > _width():
            tables.append([[heading, *names]])
        tables[-1].append(cells)
    for number, table in enumerate(tables):
        if number:
            say("")
        first, *lines = zip(*table)
        print_table(first, lines, left=[heading])


def _remarks(row: LevelRow) -> list[str]:
    lines = list(filter(None, [*row.stories, " ".join(map(sentence, row.counts))]))
    if row.easier:
        lines.append(f"Easier than level {row.number - 1} for those who cleared both.")
    if row.gave_up_after and len(row.gave_up) > MOST_LISTED:
        lines.append(f"{len(row.gave_up):,} gave up, after a median of {row.gave_up_after.median:g} actions.")
    else:
        lines += [f"{moment.tester} gave up after {how_far(moment)}." for moment in row.gave_up]
    if row.unfinished:
        lines.append(f"{count(len(row.unfinished), 'play')} unfinished here.")
    if row.pauses:
        lines.append(f"Longest pause: {row.pauses[0].tester}, after {how_far(row.pauses[0])}.")
    for board in row.tried[:MOST_TRIED]:
        often = f"{count(board.times, 'time')} in {count(len(board.moments), 'play')}"
        lines.append(f"Tried {often}: {board.words}; {board.result}.")
    if row.stars:
        lines.append(f"Rated {row.stars:.1f} of 5, from {count(len(row.ratings), 'rating')}.")
    lines += [f'{moment.tester}: "{moment.comment}"' for moment in row.comments[:MOST_LISTED]]
    return [*lines, *_the_rest(len(row.comments) - MOST_LISTED)]


def _the_rest(left_out: int) -> Iterable[str]:
    return [f"and {left_out:,} more, which -o FILE.xlsx lists"] if left_out > 0 else []


def _cut(text: str, width: int = NAME_WIDTH) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def _say_wrapped(text: str) -> None:
    for line in wrap(text, _width(), initial_indent="  ", subsequent_indent="    "):
        say(line)


def _width() -> int:
    return max(40, shutil.get_terminal_size().columns)
