"""Summing up many plays, level by level."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from os.path import isdir
from pathlib import Path
from statistics import quantiles
from typing import Any

from arcgames.engine.actions import RESET, Status
from arcgames.engine.canvas import Point
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError, count, refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import names_pack
from arcgames.games import load_pack
from arcgames.records.folder import DataFolder
from arcgames.records.following import Follower
from arcgames.records.origins import shortest_count
from arcgames.records.plays.library import Library
from arcgames.records.plays.sealing import SUFFIX
from arcgames.records.recording import Progress

_ENDINGS = (".jsonl", ".ndjson", SUFFIX)
Key = tuple[str, int, str]  # the pack's title, the level's index, and its fingerprint


@dataclass
class Tally:
    level: Level
    events: Counter[str] = field(default_factory=Counter)
    clears: list[int] = field(default_factory=list)  # the actions that each took
    heat: Counter[Point | None] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.events.update(other.events)
        self.clears += other.clears
        self.heat.update(other.heat)

    def row(self, key: Key) -> Data:
        spread: list[Any] = quantiles(self.clears, method="inclusive") if len(self.clears) > 1 else self.clears * 3
        low, median, high = spread or (None, None, None)
        return {
            "pack": key[0],
            "level": key[1] + 1,
            "fingerprint": key[2],
            "reached": self.events["reached"],
            "cleared": len(self.clears),
            "median": median,
            "quartiles": [low, high] if spread else None,
            "shortest": shortest_count(self.level),
            "human": self.level.human,
        } | {event: self.events[event] for event in ("actions", "resets", "deaths", "wasted")}


def _files(sources: Iterable[str | Path]) -> Iterator[Path]:
    for given in sources:
        source = Path(given)
        if is_pack := names_pack(given):
            yield from sorted(play.path for play in Library(DataFolder()).plays_of(load_pack(given)))
        if isdir(source):
            found = source.rglob("*")
            yield from sorted(path for path in found if path.name.lower().removesuffix(".gz").endswith(_ENDINGS))
        elif not is_pack:
            yield source


def _tally(follower: Follower) -> tuple[int, dict[Key, Tally]]:
    """One file's plays. Nothing is added to the report until all of it has been read."""
    pack = follower.origin.pack
    if pack is None or not follower.origin.same_rules:
        raise refuse(follower.origin.note.rstrip("."), "only plays on these rules are counted", follower.path)
    tallies: dict[int, Tally] = {}
    plays, before, begun = 0, None, False

    def reach(index: int) -> None:
        tallies.setdefault(index, Tally(pack.levels[index])).events["reached"] += 1

    for step in follower:
        move, after = step.move, step.position
        if follower.mismatch or after is None:
            raise refuse(follower.mismatch.rstrip("."), "see 'arcgames verify'", follower.path)
        if move is None or before is None or step.new_play:
            before, begun = after, False
            continue
        if not begun:
            plays, begun = plays + 1, True
            reach(before.level)
        tally = tallies[before.level]
        game, puzzle = pack.game, tally.level.puzzle
        tally.events["actions"] += 1
        if move.action is RESET:
            tally.events["resets"] += 1
        elif move.action not in game.actions:
            tally.events["wasted"] += 1
        elif len(after.cleared) > len(before.cleared):
            tally.clears.append(step.actions)
            tally.heat[game.whereabouts(puzzle, game.step(puzzle, before.state, move), move)] += 1
            if after.level != before.level:
                reach(after.level)
        else:
            tally.heat[game.whereabouts(puzzle, after.state, move)] += 1
            tally.events["wasted"] += game.wasted(puzzle, before.state, move, after.state)
            tally.events["deaths"] += after.status is Status.GAME_OVER
        before = after
    return plays, {(pack.title, index, tally.level.fingerprint): tally for index, tally in tallies.items()}


def report(
    sources: str | Path | Iterable[str | Path],
    output: str | Path | None = None,
    *,
    overwrite: bool = False,
    resets: str | None = None,
    progress: Progress | None = None,
) -> Data:
    """`plays`, a row for each of the `levels`, the files `skipped` with the reason, and `notes`. `output` is a PNG."""
    if output is not None and Path(output).suffix.lower() != ".png":
        raise refuse("a report is drawn as a PNG", "end the name with .png", output)
    files = list(dict.fromkeys(_files([sources] if isinstance(sources, str | Path) else sources)))
    totals: dict[Key, Tally] = {}
    named: dict[str, Key] = {}  # a level that was renamed or moved goes by the name that it is first met under
    plays, skipped, notes = 0, [], Counter[str]()
    for number, path in enumerate(files):
        if progress:
            progress(f"File {number + 1:,} of {len(files):,}")
        try:
            follower = Follower(path, resets)
            found, tallies = _tally(follower)
        except InputError as error:
            skipped.append(str(error.problems[0]))
            continue
        plays += found
        notes.update(
            [*follower.notes(), *["Played in Practice, so undone actions are not counted."] * follower.origin.practice]
        )
        for key, tally in tallies.items():
            totals.setdefault(named.setdefault(key[2], key), Tally(tally.level)).add(tally)
    keys = sorted(totals, key=lambda key: key[:2])
    rows = []
    for _, group in groupby(keys, lambda key: key[:2]):
        versions = list(group)
        rows += [totals[key].row(key) | {"version": n if versions[1:] else None} for n, key in enumerate(versions, 1)]
    if output is not None and rows:
        from arcgames.records.report_picture import save_picture

        save_picture(
            [(row, totals[key].level, totals[key].heat) for row, key in zip(rows, keys)], Path(output), overwrite
        )
    said = [f"In {count(files_with_it, 'file')}: {note}" for note, files_with_it in notes.items()]
    return {"plays": plays, "levels": rows, "skipped": skipped, "notes": said}
