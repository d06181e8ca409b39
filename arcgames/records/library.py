"""All of the user's saved plays: what to resume, and their records."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from arcgames.engine.actions import Status
from arcgames.engine.errors import InputError
from arcgames.engine.files import replacing
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.records.folder import DataFolder
from arcgames.records.saves import SUFFIX, Damaged, Journal, Summary, name_tag, read_save, read_summary


class Library:
    def __init__(self, folder: DataFolder) -> None:
        self.folder = folder
        self._known: dict[tuple[str, int], Summary | None] = {}

    def plays(self, tag: str = "") -> Iterator[Summary]:
        """The last played first. A file is opened only when its turn comes."""
        files = []
        with suppress(OSError), os.scandir(self.folder.plays) as entries:
            for entry in entries:
                if entry.name.endswith(SUFFIX) and tag in entry.name:
                    try:
                        stat = entry.stat()
                    except OSError:
                        continue
                    files.append((stat.st_mtime_ns, entry.path, stat.st_size))
        for _, path, size in sorted(files, reverse=True):
            if (path, size) not in self._known:
                self._known[path, size] = self._summary(Path(path))
            if summary := self._known[path, size]:
                yield summary

    def _summary(self, path: Path) -> Summary | None:
        try:
            return read_summary(path)
        except Damaged as damage:
            if self.folder.set_aside(path, f"A saved play {damage.cause}") and damage.sound_part:
                with suppress(OSError):
                    with replacing(path) as file:
                        file.write(damage.sound_part)
                    self.folder.notices.append("The play was recovered up to the damage.")
                    return read_summary(path)
        except FileNotFoundError:
            pass
        except OSError as error:
            self.folder.notices.append(f"Cannot read the saved play {path} ({error.strerror}).")
        return None

    def bests(self) -> dict[str, int]:
        """The fewest actions in Classic, by level fingerprint."""
        bests: dict[str, int] = {}
        for play in self.plays("-classic-"):
            for index, actions in play.cleared.items():
                fingerprint = play.fingerprints[index]
                bests[fingerprint] = min(actions, bests.get(fingerprint, actions))
        return bests

    def best_score(self, pack: Pack) -> float | None:
        fingerprints = pack.fingerprints
        plays = self.plays(name_tag(pack.source, False))
        return max((play.score for play in plays if play.score and play.fingerprints == fingerprints), default=None)

    def unfinished(self, source: str, practice: bool, level: int | None = None) -> Summary | None:
        """The play that opening this pack goes on with."""
        plays = self.plays(name_tag(source, practice))
        latest = next((play for play in plays if level in (None, play.level)), None)
        return latest if latest and latest.status is not Status.WIN else None

    def latest_unfinished(self) -> Summary | None:
        """The play for Continue: the last one touched that no newer play of its pack has replaced."""
        seen = set()
        for play in islice(self.plays(), 50):
            if play.status is not Status.WIN and (play.source, play.practice) not in seen:
                return play
            seen.add((play.source, play.practice))
        return None

    def start(self, pack: Pack, practice: bool, level: int = 0) -> Journal:
        return Journal(self.folder, Playthrough(pack, level), practice)

    def open(self, pack: Pack, practice: bool, level: int | None = None) -> Journal:
        """Resume the pack's unfinished play, or start one."""
        summary = self.unfinished(pack.source, practice, level)
        try:
            save = read_save(summary.path) if summary else None
        except InputError as error:
            self.folder.notices.append(f"Cannot resume: {error}")
            save = None
        if save is None or save.play.pack.game is not pack.game:
            return self.start(pack, practice, level or 0)
        play = carried_over(save.play, pack)
        intact = play.moves == save.play.moves
        if not intact:
            self.folder.notices.append("This level has been edited, so it starts afresh. The old play is in Replays.")
        return Journal(self.folder, play, practice, save.summary if intact else None)

    def reload(self, journal: Journal, pack: Pack) -> Journal:
        """Go on with a play after its pack's files have changed."""
        old = journal.play
        play = carried_over(old, pack) if pack.game is old.pack.game else Playthrough(pack)
        journal.close()
        superseded = None
        with suppress(OSError, Damaged):
            superseded = read_summary(journal.path) if play.moves == old.moves else None
        return Journal(self.folder, play, journal.practice, superseded)


def carried_over(old: Playthrough, pack: Pack) -> Playthrough:
    """A play moved onto the pack as it is now.

    Cleared levels stay as they were played. The present level keeps its moves unless its content changed.
    """
    index = old.position.level
    prints = pack.fingerprints
    present = old.level.fingerprint
    moved = present in prints and prints[index : index + 1] != [present]
    place = prints.index(present) if moved else min(index, len(prints) - 1)
    now = dict(zip(prints, pack.levels))
    earlier = (now.get(level.fingerprint, level) for level in old.pack.levels[:index])
    merged = replace(pack, levels=(*earlier, *pack.levels[place:]))
    unchanged = prints[place] == present
    if unchanged and (old.position.status is not Status.WIN or place == len(prints) - 1):
        play = old.copy()
        play.pack = merged
        return play
    play = Playthrough(merged, old.positions[0].level)
    for move in old.moves if unchanged else old.moves[: old.level_began()]:
        play.play(move)
    return play
