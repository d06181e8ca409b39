"""Testers' plays. They are kept apart from the owner's, so they never touch the owner's records."""

import hashlib
import os
import time
from dataclasses import replace
from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.errors import file_error
from arcgames.engine.files import creating, safe_name
from arcgames.engine.level import new_id
from arcgames.engine.pack import Pack
from arcgames.engine.source import Loose
from arcgames.plays.identity import ONE_PACK, Match, identified, outline_of, same_pack
from arcgames.plays.opening import is_save
from arcgames.plays.play import Ending, Header, Kind
from arcgames.plays.saves.checksums import SUFFIX, SealedLines, read_file, unseal
from arcgames.plays.saves.journal import Clock, Journal, new_log
from arcgames.plays.saves.library import Library, furthest
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.shelf import Shelf
from arcgames.plays.saves.summary import Summary, summary_of
from arcgames.storage.folder import DataFolder


def plain_name(name: str) -> str:
    """A name as it is compared: "Ada" and " ada" are the same."""
    return " ".join(name.casefold().split())


def blind_log(pack: Pack, header: Header) -> Log:
    return new_log(_pathless(pack), header)


def _pathless(pack: Pack) -> Pack:
    """A log is sent to someone else, who has no business with our paths."""
    return replace(identified(pack), source=Loose())


class Playtests:
    """Blind plays made on this computer, where one name is one person."""

    def __init__(self, folder: DataFolder, clock: Clock = time.monotonic) -> None:
        self.folder = folder
        self.library = Library(folder, clock, folder.playtests)

    def plays_by(self, name: str) -> list[Summary]:
        """The latest first."""
        return [play for play in self.library.plays() if plain_name(play.header.player) == plain_name(name)]

    def unfinished(self, pack: Pack, name: str) -> Summary | None:
        outline, plays = outline_of(pack), []
        for play in self.plays_by(name):
            match = same_pack(play.pack, outline)
            # Only the designer's computer can tell whether two places are two packs, so here they are.
            if match is Match.SAME or (match is Match.ALIKE and not (play.pack.place and outline.place)):
                plays.append(play)
        latest = furthest(plays)
        return latest if latest and not latest.won and latest.latest.ending is not Ending.GAVE_UP else None

    def open(self, pack: Pack, name: str) -> Journal:
        """Go on with this tester's unfinished play, or start one."""
        unfinished = self.unfinished(pack, name)
        return (unfinished and self.library.resume(unfinished, _pathless(pack))) or self.start(pack, name)

    def start(self, pack: Pack, name: str) -> Journal:
        outline, before = outline_of(pack), self.plays_by(name)
        # One who played this pack before there were ids is still known by their name alone.
        known = [play for play in before if same_pack(play.pack, outline) in ONE_PACK]
        known += [play for play in before if play.header.person]
        person = known[0].header.person if known else new_id()
        return self.library.keep(blind_log(pack, Header(kind=Kind.TESTER, person=person, player=name)))

    def write_to_send(self, journal: Journal) -> Path:
        """One file for each play, which a later state of that play replaces. Raises InputError."""
        header = journal.play.header
        name = f"{safe_name(journal.line.pack.title)}-{safe_name(header.player)}-{safe_name(header.id)[:6]}{SUFFIX}"
        path = self.folder.outbox / name
        with creating(path, overwrite=True) as file:
            file.write(journal.log.lines.file())
        return path


def receive(folder: DataFolder, file: File) -> Summary | None:
    """Keep a blind play that was sent back. None if it is a play of another kind. Raises InputError."""
    if not is_save(file):
        return None
    try:
        stored = read_file(file)
    except OSError as error:
        raise file_error(error, "read", file) from None
    play = summary_of(stored, Path(str(file)))
    if play.header.kind is Kind.OWNER:
        return None
    stored = SealedLines(unseal(stored, file)).file()
    play.name = f"{hashlib.sha256(stored).hexdigest()[:20]}{SUFFIX}"  # so that it is kept once, however often it comes
    if not os.path.exists(folder.returned / play.name):
        with creating(folder.returned / play.name, overwrite=True) as output:
            output.write(stored)
    return play


def all_shelves(folder: DataFolder) -> list[Shelf]:
    """The owner's plays, the testers', and those of each day at a booth."""
    paths = [folder.plays, folder.playtests, folder.returned, *folder.booth.glob("????-??-??")]
    return [Shelf(folder, path) for path in paths]
