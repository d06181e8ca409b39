"""Testers' plays. They are kept apart from the owner's, so they never touch the owner's records."""

import time
from dataclasses import replace
from pathlib import Path

from arcgames.engine.errors import file_error
from arcgames.engine.files import creating, safe_name
from arcgames.engine.pack import Pack
from arcgames.engine.source import Loose
from arcgames.plays.saves.checksums import SUFFIX, SealedLines, unseal
from arcgames.plays.saves.journal import Clock, Journal, new_log
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.reading import summary_of
from arcgames.plays.saves.shelf import next_path
from arcgames.plays.saves.summary import Summary
from arcgames.storage.folder import DataFolder


def same_tester(name: str) -> str:
    """A name as it is compared: "Ada" and " ada" are one person."""
    return " ".join(name.casefold().split())


def _pathless(pack: Pack) -> Pack:
    """A log is sent to someone else, who has no business with our paths."""
    return replace(pack, source=Loose())


class Playtests:
    """Blind plays made on this computer, and those that came back from others."""

    def __init__(self, folder: DataFolder, clock: Clock = time.monotonic, shelf: Path | None = None) -> None:
        self.folder = folder
        self.library = Library(folder, clock, shelf or folder.playtests)

    @classmethod
    def everywhere(cls, folder: DataFolder) -> list["Playtests"]:
        """Those of playtests, and those of each day at a booth."""
        return [cls(folder), *(cls(folder, shelf=day) for day in folder.booth.glob("????-??-??"))]

    def plays_of(self, pack: Pack) -> list[Summary]:
        """The latest first. A pack lies elsewhere on each computer, so it is known by its title or its levels."""
        fingerprints = set(pack.fingerprints)

        def is_of_pack(play: Summary) -> bool:
            shared = sum(fingerprint in fingerprints for fingerprint in play.fingerprints)
            return play.title == pack.title or 2 * shared > len(play.fingerprints)

        return [play for play in self.library.plays() if is_of_pack(play)]

    def unfinished(self, pack: Pack, name: str) -> Summary | None:
        own = (play for play in self.plays_of(pack) if same_tester(play.heading.player) == same_tester(name))
        latest = next(own, None)
        return latest if latest and not latest.won and not latest.standing.gave_up else None

    def open(self, pack: Pack, name: str) -> Journal:
        """Go on with this tester's unfinished play, or start one."""
        unfinished = self.unfinished(pack, name)
        return (unfinished and self.library.resume(unfinished, _pathless(pack))) or self.start(pack, name)

    def start(self, pack: Pack, name: str) -> Journal:
        return self.library.keep(new_log(_pathless(pack), False, player=name, blind=True))

    def write_to_send(self, journal: Journal) -> Path:
        """One file for each play, which a later state of that play replaces. Raises InputError."""
        heading = journal.play.heading
        name = f"{safe_name(journal.line.pack.title)}-{safe_name(heading.player)}-{safe_name(heading.id)[:6]}{SUFFIX}"
        path = self.folder.outbox / name
        with creating(path, overwrite=True) as file:
            file.write(journal.log.lines.file())
        return path

    def receive(self, stored: bytes, name: Path) -> Summary | None:
        """Keep a tester's play that was sent back. None if it is a play of another kind. Raises InputError."""
        summary = summary_of(stored, name)
        if not summary.heading.blind:
            return None
        stored = SealedLines(unseal(stored, name)).file()
        try:
            for kept in self.library.plays():
                if kept.heading.id == summary.heading.id and kept.path.read_bytes() == stored:
                    return kept
        except OSError as error:
            raise file_error(error, "read", self.folder.playtests) from None
        path = next_path(self.folder.playtests, summary.source, practice=False)
        with creating(path) as file:
            file.write(stored)
        return summary._replace(path=path)
