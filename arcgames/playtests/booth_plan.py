"""What a booth offers: the games, the rivals, and the length of a turn."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from arcgames.engine.archive import Member
from arcgames.engine.errors import count, refuse
from arcgames.engine.pack import Pack
from arcgames.playback.lanes import Lane
from arcgames.plays.play import Play
from arcgames.storage.folder import DataFolder

MOST_RIVALS = 3  # to a game: with the visitor, that fills the screen


class Turn(NamedTuple):
    """A visitor stops at whichever limit comes first. None is no limit."""

    levels: int | None = 3
    minutes: float | None = 5

    def part_of(self, pack: Pack) -> Pack:
        return replace(pack, levels=pack.levels[: self.levels])

    def in_words(self, pack: Pack) -> str:
        levels = count(len(self.part_of(pack).levels), "level")
        return (
            f"{levels} in {self.minutes:g} {'minute' if self.minutes == 1 else 'minutes'}" if self.minutes else levels
        )


def starts(rival: Play, pack: Pack) -> bool:
    """Whether it has a run on the pack's first level, where every visitor begins."""
    return rival.pack is not None and 0 in Lane(rival, pack).runs


@dataclass
class Plan:
    """All that staff choose."""

    packs: list[Pack]
    rivals: list[Play] = field(default_factory=list)
    turn: Turn = field(default_factory=Turn)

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
    """The last plan that was started in the window, so that it is quickly back after a power cut."""

    packs: list[str]
    rivals: list[str]
    names: dict[str, str]  # of the rivals, by file
    turn: Turn
    format: int = 1


def _remembered_at(folder: DataFolder) -> Path:
    return folder.booth / "set-up"


def remember(folder: DataFolder, plan: Plan) -> None:
    # A play in a zip is opened again by way of the zip.
    rivals = dict.fromkeys(
        rival.file.archive if isinstance(rival.file, Member) else rival.file for rival in plan.rivals
    )
    names = {str(rival.file): rival.name for rival in plan.rivals}
    stored = Remembered([str(pack.address) for pack in plan.packs], list(map(str, rivals)), names, plan.turn)
    folder.store(_remembered_at(folder), json.dumps(msgspec.to_builtins(stored)).encode())


def recall(folder: DataFolder) -> Remembered | None:
    try:
        return msgspec.convert(json.loads(_remembered_at(folder).read_bytes()), Remembered)
    except (OSError, ValueError, msgspec.ValidationError):
        return None
