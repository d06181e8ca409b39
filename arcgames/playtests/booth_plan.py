"""What a booth offers: the games, the rivals, and the length of a turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from arcgames.engine.archive import Member
from arcgames.engine.errors import InputError, Problem, Progress, count, refuse
from arcgames.engine.pack import Pack
from arcgames.games import official_packs
from arcgames.playback.lanes import Lane
from arcgames.plays.play import Play
from arcgames.plays.reading import built_in_plays, read_all
from arcgames.plays.rivals import rival_name
from arcgames.storage.folder import DataFolder

FORMAT = 2
MOST_RIVALS = 3  # to a game: with the visitor, that fills the screen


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
    format: int = FORMAT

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
    return folder.read_record(_remembered_at(folder), Remembered, FORMAT, "The booth's last set-up")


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
