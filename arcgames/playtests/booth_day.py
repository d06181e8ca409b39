"""One day at a booth: a folder with its plays, and its leaderboards.

Each entry is a small file of its own, which is on the disk whole before it gets its name. So a crash or a power cut
leaves no half of one, and two booths on one computer never write over each other.
"""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import product, takewhile

from msgspec import Struct, structs

from arcgames.engine.files import safe_name
from arcgames.engine.level import new_id, short_hash
from arcgames.engine.pack import Pack
from arcgames.playback.lanes import Lane
from arcgames.plays.play import Header, Kind, LevelRun, Play
from arcgames.plays.saves.journal import Clock, Journal
from arcgames.plays.saves.library import Library
from arcgames.playtests.booth_plan import Plan, Turn
from arcgames.playtests.testers import blind_log
from arcgames.storage.folder import DataFolder

INITIALS = 3
FORMAT = 2
_SUFFIX = ".entry"
# Any pair of these is harmless, so an offered name needs no filter.
_FIRST_WORDS = "Bold Brave Bright Calm Clever Cosmic Eager Keen Kind Lucky Merry Nimble Noble Quick Sunny Swift Wise"
_SECOND_WORDS = "Comet Crane Falcon Finch Gecko Heron Ibis Koala Lark Lynx Maple Otter Owl Panda Puffin Swan Wren"


class BoardEntry(Struct):
    """A line of a leaderboard."""

    play: str  # the play's id. Empty for a rival's line
    name: str
    game: str  # the fingerprint of the pack's first level
    levels: int
    actions: int  # on the levels that were cleared
    seconds: float  # on those too
    started: float
    struck: bool = False
    rules: str = ""  # stands for the levels and the minutes of the turn. Format 1 did not keep it
    format: int = FORMAT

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
        read = partial(folder.read_record, kind=BoardEntry, newest=FORMAT, what="An entry of the leaderboard")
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
        for play in plays:
            own = _entry(play.clears, play.header, "", "")
            for pack in plan.packs:
                part = replace(pack, levels=pack.levels[: len(play.pack.levels)])
                for rival in rival_entries(plan, part) if part.fingerprints == play.pack.fingerprints else ():
                    beaten[rival.name] += own.beats(rival)
        return " · ".join([f"{len(plays):,} played", *(f"{number:,} beat {name}" for name, number in beaten.items())])

    def _save(self, entry: BoardEntry) -> None:
        self.folder.store_record(self._board / f"{safe_name(entry.play)}{_SUFFIX}", entry)


def _rules(part: Pack, turn: Turn) -> str:
    return short_hash(f"{part.fingerprints} {float(turn.minutes or 0)}")
