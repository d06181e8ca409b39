"""Commands for level designers."""

import json
import os
import random
from argparse import Namespace
from pathlib import Path

from arcgames.cli.terminal import ProgressLine, complain, print_table, say
from arcgames.engine.errors import InputError, count
from arcgames.engine.files import creating
from arcgames.engine.level import Level
from arcgames.engine.verdict import Verdict
from arcgames.games import find_game, load_pack
from arcgames.workbench import checking, generating, solving, starters
from arcgames.workbench.environment import environment as write_environment
from arcgames.workbench.luck import percent


def solve(options: Namespace) -> int:
    pack = load_pack(options.pack)
    answers = []
    with ProgressLine() as progress:
        for index, verdict in solving.verdicts(pack, options.level, options.seconds, progress):
            progress.wipe()
            answers.append(solving.as_data(index, verdict))
            if not options.json:
                _print_solved(index + 1, pack.levels[index], verdict)
    if options.json:
        print(json.dumps(answers))
    return 0 if all(answer["shortest"] for answer in answers) else 1


def _print_solved(number: int, level: Level, verdict: Verdict) -> None:
    say(f"{level.named(number)}: {verdict}")
    if verdict.moves:
        for line in level.game.explainer.narrate(level.puzzle, level.start, verdict.moves):
            say(f"  {line}")


def check(options: Namespace) -> int:
    errors = warnings = 0
    for source in options.packs:
        try:
            pack = load_pack(source)
        except InputError as error:
            errors += len(error.problems)
            if options.json:
                print(json.dumps({"source": source, "errors": list(map(str, error.problems)), "levels": []}))
            else:
                complain(error)
            continue
        with ProgressLine() as progress:
            rows = list(checking.check_pack(pack, options.seconds, progress))
        errors += sum(len(row.errors) for row in rows)
        warnings += sum(len(row.warnings) for row in rows)
        if options.json:
            print(json.dumps({"source": source, "errors": [], "levels": [row._asdict() for row in rows]}))
        else:
            _print_checked(f"{pack.title} ({pack.game.name})", rows)
    if not options.json:
        say(f"{count(errors, 'error')}, {count(warnings, 'warning')}")
    return 1 if errors else 0


def _print_checked(heading: str, rows: list[checking.Checked]) -> None:
    say(heading)
    columns: dict[str, list[object]] = {
        "level": [row.level for row in rows],
        "shortest": [row.shortest for row in rows],
        "taught": [row.shortest_taught for row in rows],
        "solution": [row.intended for row in rows],
        "par": [row.par for row in rows],
        "budget": [row.budget for row in rows],
        "slack": [row.slack for row in rows],
        "luck": [None if row.luck is None else percent(row.luck) for row in rows],
        "result": ["error" if row.errors else "warning" if row.warnings else "ok" for row in rows],
        "": [row.title for row in rows],
    }
    for optional in ("taught", "solution", "par"):
        if not any(columns[optional]):
            del columns[optional]
    print_table(tuple(columns), list(zip(*columns.values())), left=("result", ""))
    for row in rows:
        for line in (*(f"error: {text}" for text in row.errors), *(f"warning: {text}" for text in row.warnings)):
            say(line)
    say("")


def _write_level(options: Namespace, text: str) -> int:
    path = Path(options.output)
    with creating(path, options.force) as file:
        file.write(text.encode())
    say(f"Wrote {path}. Open it with 'arcgames play' or 'arcgames edit'.")
    return 0


def new(options: Namespace) -> int:
    if options.output.endswith(("/", os.sep)) or os.path.isdir(options.output):
        folder = starters.start_pack(Path(options.output), find_game(options.game), overwrite=options.force)
        say(f"Started a pack in {folder}. Open it with 'arcgames play' or 'arcgames edit'.")
        return 0
    return _write_level(options, starters.starter_text(find_game(options.game)))


def generate(options: Namespace) -> int:
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    text = generating.generate(options.game, seed, options.difficulty)
    if options.output:
        return _write_level(options, text)
    print(text, end="")
    return 0


def environment(options: Namespace) -> int:

    print(write_environment(options.pack, options.output, overwrite=options.force, warn=complain))
    return 0


def schema(options: Namespace) -> int:
    print(json.dumps(starters.schema(find_game(options.game) if options.game else None), indent=2))
    return 0
