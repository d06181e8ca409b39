"""A booth: what it offers, and each day's folder of plays and leaderboards."""

import random
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import product, takewhile
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from arcgames.engine.archive import Member
from arcgames.engine.errors import InputError, Problem, Progress, count, refuse
from arcgames.engine.files import safe_name
from arcgames.engine.level import new_id, short_hash
from arcgames.engine.pack import Pack
from arcgames.games import official_packs
from arcgames.playback.lanes import Lane
from arcgames.plays.opening import rival_name
from arcgames.plays.play import Header, Kind, LevelRun, Play
from arcgames.plays.reading import built_in_plays, read_all
from arcgames.plays.saves.journal import Clock, Journal
from arcgames.plays.saves.library import Library
from arcgames.playtests.testers import blind_log
from arcgames.storage.folder import DataFolder

PLAN_FORMAT = 2
MOST_RIVALS = 3  # to a game: with the visitor, that fills the screen
INITIALS = 3
ENTRY_FORMAT = 2
_SUFFIX = ".entry"
# Any pair of these is harmless, so an offered name needs no filter.
_FIRST_WORDS = "Bold Brave Bright Calm Clever Cosmic Eager Keen Kind Lucky Merry Nimble Noble Quick Sunny Swift Wise"
_SECOND_WORDS = "Comet Crane Falcon Finch Gecko Heron Ibis Koala Lark Lynx Maple Otter Owl Panda Puffin Swan Wren"


class Turn(NamedTuple):
    """A visitor stops at whichever limit comes first. None is no limit."""

    levels: int | None = 3
    minutes: float | None = 5

    def part_of(self, pack: Pack) -> Pack:
        return replace(pack, levels=pack.levels[: self.levels])

    def in_words(self, pack: Pack) -> str:
        levels = count(len(self.part_of(pack).levels), "level")
        unit = "minute" if self.minutes == 1 else "minutes"
        return f"{levels} in {self.minutes:g} {unit}" if self.minutes else levels


def starts(rival: Play, pack: Pack) -> bool:
    """Whether it has a run on the pack's first level, where every visitor begins."""
    return rival.pack is not None and 0 in Lane(rival, pack).runs


@dataclass
class Plan:
    """All that staff choose."""

    packs: list[Pack]
    rivals: list[Play] = field(default_factory=list)
    turn: Turn = field(default_factory=Turn)
    typed_names: bool = False  # visitors may type initials, in place of choosing among offered names

    def rivals_at(self, pack: Pack) -> list[Play]:
        return [rival for rival in self.rivals if starts(rival, pack)]

    def check(self) -> None:
        """Raises InputError for a rival that no visitor would see."""
        for rival in self.rivals:
            if not any(starts(rival, pack) for pack in self.packs):
                cause = f"this play of {rival.title} does not start on level 1 of any of the booth's games"
                raise refuse(cause, "add its pack to the booth, or leave it out", rival.file)
        for pack in self.packs:
            if len(rivals := self.rivals_at(pack)) > MOST_RIVALS:
                raise refuse(f"{pack.title} has {len(rivals)} rivals", f"keep {MOST_RIVALS}", rivals[-1].file)


class Remembered(msgspec.Struct):
    """The last plan that was started, so that it is quickly back after a power cut."""

    packs: list[str]
    rivals: list[str]
    names: dict[str, str]  # of the rivals, by file
    turn: Turn
    typed_names: bool = False
    format: int = PLAN_FORMAT

    def __post_init__(self) -> None:
        if any(limit is not None and not limit > 0 for limit in self.turn):
            raise ValueError("a turn must have some length")


def _remembered_at(folder: DataFolder) -> Path:
    return folder.booth / "set-up"


def remember(folder: DataFolder, plan: Plan) -> None:
    names = {_address(rival, whole=True): rival.name for rival in plan.rivals}
    packs, rivals = [str(pack.address) for pack in plan.packs], list(dict.fromkeys(map(_address, plan.rivals)))
    folder.store_record(_remembered_at(folder), Remembered(packs, rivals, names, plan.turn, plan.typed_names))


def recall(folder: DataFolder) -> Remembered | None:
    return folder.read_record(_remembered_at(folder), Remembered, PLAN_FORMAT, "The booth's last set-up")


def _address(rival: Play, whole: bool = False) -> str:
    """A play in a zip is opened again by way of the zip."""
    file = rival.file.archive if isinstance(rival.file, Member) and not whole else rival.file
    return rival_name(file) or (str(file.absolute()) if isinstance(file, Path) else str(file))


def built_in_rivals(packs: Iterable[Pack]) -> list[Play]:
    return [rival for pack in packs if pack.official for rival in built_in_plays(pack.game.name)]


def usual_plan() -> Plan:
    packs = official_packs()
    return Plan(packs, built_in_rivals(packs))


def last_plan(
    folder: DataFolder, known: Sequence[Pack] = (), progress: Progress | None = None
) -> tuple[Plan, list[Problem]]:
    """As it was remembered, or else the usual one. With what could not be opened again."""
    last = recall(folder)
    if last is None:
        return usual_plan(), []
    plan, problems = Plan([], [], last.turn, last.typed_names), list[Problem]()
    for source in (*last.packs, *last.rivals):
        try:
            for each in read_all([source], None, progress, plan.packs or known):
                if isinstance(each, Pack):
                    plan.packs.append(each)
                elif any(starts(each, pack) for pack in plan.packs):
                    each.name = last.names.get(_address(each, whole=True), each.name)
                    plan.rivals.append(each)
        except InputError as error:
            problems += error.problems
    if last.format == 1 and not last.rivals:  # there were none built in to choose
        plan.rivals = built_in_rivals(plan.packs)
    return plan if plan.packs else usual_plan(), problems


class BoardEntry(Struct):
    """A line of a leaderboard. Each is a file of its own, so that two booths never write over each other."""

    play: str  # the play's id. Empty for a rival's line
    name: str
    game: str  # the fingerprint of the pack's first level
    levels: int
    actions: int  # on the levels that were cleared
    seconds: float  # on those too
    started: float
    struck: bool = False
    rules: str = ""  # stands for the levels and the minutes of the turn. Format 1 did not keep it
    format: int = ENTRY_FORMAT

    @property
    def merit(self) -> tuple[int, int, float, float]:
        """The best sorts first."""
        return -self.levels, self.actions, self.seconds, self.started

    def beats(self, other: "BoardEntry") -> bool:
        """By more levels or fewer actions. Time does not come into it, as a rival's is not known."""
        return self.merit[:2] < other.merit[:2]


def _entry(clears: Sequence[LevelRun], header: Header, name: str, game: str, rules: str = "") -> BoardEntry:
    actions, seconds = sum(run.actions for run in clears), round(sum(run.seconds or 0 for run in clears), 3)
    return BoardEntry(header.id, name, game, len(clears), actions, seconds, header.started, rules=rules)


def rival_entries(plan: Plan, pack: Pack) -> list[BoardEntry]:
    """What each rival did on these levels, as far as it cleared them in a row."""
    entries = []
    for rival in plan.rivals_at(pack):
        runs = map(Lane(rival, pack).runs.get, range(len(pack.levels)))
        clears = [run for run in takewhile(lambda run: run and run.cleared, runs) if run]
        entries.append(structs.replace(_entry(clears, Header(), rival.name, pack.fingerprints[0]), seconds=0))
    return entries


class BoothDay:
    """Starts visitors' plays, and ranks them."""

    def __init__(self, folder: DataFolder, day: date, clock: Clock = time.monotonic) -> None:
        self.folder, self.date = folder, day
        self.path = folder.booth / day.isoformat()
        self._library = Library(folder, clock, self.path)
        self._board = self.path / "leaderboard"
        read = partial(folder.read_record, kind=BoardEntry, newest=ENTRY_FORMAT, what="An entry of the leaderboard")
        self.entries = list(filter(None, map(read, self._board.glob(f"*{_SUFFIX}"))))

    @property
    def plays(self) -> int:
        return len(self._library.shelf.files())

    def begin(self, pack: Pack) -> Journal:
        """The visitor's name is a number, so that a report never shows what staff have struck."""
        header = Header(kind=Kind.VISITOR, person=new_id(), player=f"Visitor {self.plays + 1}, {self.date}")
        return self._library.keep(blind_log(pack, header))

    def struck_names(self) -> set[str]:
        return {entry.name for entry in self.entries if entry.struck}

    def offered_names(self, number: int) -> list[str]:
        """Ones that nobody has today, for as long as there are any."""
        names = set(map(" ".join, product(_FIRST_WORDS.split(), _SECOND_WORDS.split()))) - self.struck_names()
        free = names - {entry.name for entry in self.entries}
        return random.sample(sorted(free if len(free) >= number else names), number)

    def ranking(self, pack: Pack, turn: Turn) -> list[BoardEntry]:
        """Only turns under the same rules."""
        part, struck = turn.part_of(pack), self.struck_names()
        rules = _rules(part, turn)

        def is_alike(entry: BoardEntry) -> bool:
            if entry.rules:
                return entry.rules == rules
            return entry.game == part.fingerprints[0] and entry.levels <= len(part.levels)

        standing = (entry for entry in self.entries if is_alike(entry) and entry.name not in struck)
        return sorted(standing, key=lambda entry: entry.merit)

    def enter(self, play: Play, turn: Turn) -> BoardEntry:
        """Under an offered name, so that no score waits on a visitor who may have left. It needs a clear to rank."""
        assert play.pack
        clears = [run for run in play.runs if run.cleared]
        (name,) = self.offered_names(1)
        entry = _entry(clears, play.header, name, play.pack.fingerprints[0], _rules(play.pack, turn))
        if clears:
            self.entries.append(entry)
            self._save(entry)
        return entry

    def rename(self, entry: BoardEntry, name: str) -> None:
        entry.name = name
        self._save(entry)

    def strike(self, name: str, struck: bool = True) -> None:
        """Hide a name on every game's board, or bring it back."""
        for entry in self.entries:
            if entry.name == name:
                entry.struck = struck
                self._save(entry)

    def headline(self, plan: Plan) -> str:
        """How many played, and how many beat each rival on the levels of their own turn."""
        plays = [play for play in self._library.plays() if play.has_moves]
        beaten = {rival.name: 0 for rival in plan.rivals}
        for pack in plan.packs:
            for part in (replace(pack, levels=pack.levels[: last + 1]) for last in range(len(pack.levels))):
                turns = [play for play in plays if play.pack.fingerprints == part.fingerprints]
                for rival in rival_entries(plan, part) if turns else ():
                    beaten[rival.name] += sum(_entry(play.clears, play.header, "", "").beats(rival) for play in turns)
        return " · ".join([f"{len(plays):,} played", *(f"{number:,} beat {name}" for name, number in beaten.items())])

    def _save(self, entry: BoardEntry) -> None:
        self.folder.store_record(self._board / f"{safe_name(entry.play)}{_SUFFIX}", entry)


def _rules(part: Pack, turn: Turn) -> str:
    return short_hash(f"{part.fingerprints} {float(turn.minutes or 0)}")
