"""All of the user's saved plays: what to resume, and their records."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from os.path import lexists
from pathlib import Path

from arcgames.engine.errors import InputError
from arcgames.engine.files import replacing
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Alone, OnDisk, Source
from arcgames.plays.saves.after_edit import carried_over, differs
from arcgames.plays.saves.checksums import Damaged, read_file
from arcgames.plays.saves.events import Maker, Moved
from arcgames.plays.saves.history import Identity
from arcgames.plays.saves.journal import Clock, Journal, new_log
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.reading import log_of, summary_of
from arcgames.plays.saves.save_file import SaveFile, Superseded
from arcgames.plays.saves.shelf import Shelved, listing, shelved, tag_of
from arcgames.plays.saves.summary import Summary
from arcgames.progress.stars import Record, records_of
from arcgames.storage.folder import DataFolder


class Library:
    """Finds and opens plays. One that the disk has refused so far is found like any other."""

    def __init__(self, folder: DataFolder, clock: Clock = time.monotonic, shelf: Path | None = None) -> None:
        self.folder, self.clock = folder, clock
        self.shelf = shelf or folder.plays
        self.player = ""  # the name that new plays get
        self._known: dict[tuple[Path, int], Summary | None] = {}

    # Finding

    def plays(self) -> Iterator[Summary]:
        """The last played first. A file is opened only when its turn comes."""
        return self._summaries(self._files())

    def plays_of(self, pack: Pack, practice: bool | None = None) -> Iterator[Summary]:
        """Also those from before the pack was renamed or moved."""
        files = [file for file in self._files() if practice in (None, file.practice)]
        tags = {tag_of(pack.source), *self._former_tags(pack, files)}
        return self._summaries([file for file in files if file.tag in tags])

    def finder(self) -> Callable[[Source], list[Summary]]:
        """Gives the plays of any number of sources, the last played first, from one look at the folder."""
        by_tag: dict[str, list[Shelved]] = {}
        for file in self._files():
            by_tag.setdefault(file.tag, []).append(file)
        return lambda source: [
            play for play in self._summaries(by_tag.get(tag_of(source), [])) if play.source == source
        ]

    def pack_of(self, summary: Summary) -> Pack | None:
        """The play's own copy of its levels, if it can be read."""
        with suppress(InputError, OSError):
            return self._read_log(summary.path)[1].play.line.pack
        return None

    def distinct_plays(self) -> list[Summary]:
        """Those with moves to watch, leaving out a file if another holds all of it."""
        kept: list[Summary] = []
        namesakes: dict[tuple[str, int], list[Summary]] = {}
        for summary in self.plays():
            others = namesakes.setdefault((summary.heading.id, summary.standing.restarts), [])
            if not any(self._covers(other, summary) for other in others):
                for outdated in [other for other in others if self._covers(summary, other)]:
                    others.remove(outdated)
                    kept.remove(outdated)
                others.append(summary)
                kept.append(summary)
        return [summary for summary in kept if summary.standing.has_moves]

    def records(self) -> dict[str, Record]:
        """By level fingerprint."""
        return records_of(self._summaries([file for file in self._files() if file.tag]))

    def bests(self) -> dict[str, int]:
        """The fewest actions in Classic, by level fingerprint."""
        return {fingerprint: record.best for fingerprint, record in self.records().items() if record.best}

    def own_game(self, play_id: str) -> Summary | None:
        """The player's own Classic play with that id, if there is one."""
        found = (play for play in self.plays() if play.heading.id == play_id and not play.practice)
        return next(found, None) if play_id else None

    def best_score(self, pack: Pack) -> float | None:
        fingerprints = sorted(pack.fingerprints)
        scores = (play.score for play in self.plays_of(pack, False) if sorted(play.fingerprints) == fingerprints)
        return max(filter(None, scores), default=None)

    def unfinished(self, pack: Pack, practice: bool, level: int | None = None) -> Summary | None:
        """The play that opening this pack goes on with."""
        plays = (play for play in self.plays_of(pack, practice) if level in (None, play.level_in(pack)))
        latest = next(plays, None)
        return latest if latest and not latest.won else None

    def latest_unfinished(self, source: Source | None = None) -> Summary | None:
        """The play for Continue: the last one touched that no newer play of its pack has replaced.

        With a source, only its Classic plays are looked at.
        """
        files = self._files()
        if source:
            files = [file for file in files if file.tag == tag_of(source) and not file.practice]
        seen = set()
        cleared_since: set[str] = set()
        for play in islice(self._summaries(files), 50):
            side_trip = play.practice or isinstance(play.source, Alone)
            outdone = side_trip and play.fingerprints[play.standing.level] in cleared_since
            if not (play.won or outdone) and (play.source, play.practice) not in seen:
                return play
            seen.add((play.source, play.practice))
            cleared_since.update(play.fingerprints[clear.level] for clear in play.standing.clears)
        return None

    # Opening

    def start(self, pack: Pack, practice: bool, level: int = 0) -> Journal:
        return self.keep(new_log(pack, practice, level, self.player))

    def take_over(self, line: Playthrough, continues: str) -> Journal:
        """A new play in Practice, from where another's moves lead."""
        log = new_log(line.pack, True, line.positions[0].level, self.player, continues)
        for move in line.moves:
            log.add(Moved(move, Maker.EARLIER_PLAY))
        return self.keep(log)

    def open(self, pack: Pack, practice: bool, level: int | None = None) -> Journal:
        """Resume the pack's unfinished play, or start one."""
        summary = self.unfinished(pack, practice, level)
        return (summary and self.resume(summary, pack)) or self.start(pack, practice, level or 0)

    def resume(self, summary: Summary, pack: Pack | None) -> Journal | None:
        """With no pack, it goes on with its own copy of the levels. None, with a notice, if it cannot be read."""
        try:
            stored, log = self._read_log(summary.path)
        except (InputError, OSError) as error:
            self.folder.notices.append(f"Cannot resume: {error}")
            return None
        unsaved = self._unsaved().get(summary.path)
        restarts = log.play.restarts
        if pack and not self._carry_over(log, pack):
            return None
        if log.play.restarts > restarts:
            self.folder.notices.append("This level has been edited, so it starts afresh. The old play is in Replays.")
            return self.keep(log)
        return self.keep(log, unsaved.hand_over() if unsaved else {summary.path: stored})

    def reload(self, journal: Journal, pack: Pack) -> Journal:
        """Go on with a play after its pack's files have changed."""
        journal.leave()
        log = log_of(journal.log.lines.file(), Path())
        if not self._carry_over(log, pack):
            journal.close()
            return self.start(pack, journal.practice)
        # Moves that the edit takes away stay in the old file, where they can still be watched.
        intact = log.play.restarts == journal.play.restarts
        return self.keep(log, journal.file.hand_over() if journal.file and intact else {})

    def _carry_over(self, log: Log, pack: Pack) -> bool:
        line = log.play.line
        if pack.game is not line.pack.game:
            return False
        event = carried_over(line, pack, log.play.heading.practice)
        if differs(line, event):
            log.add(event)
        line.pack = event.pack  # the same levels, but these know their files
        return True

    def keep(self, log: Log, superseded: Superseded | None = None) -> Journal:
        """Start a sitting at this log, with a file of its own."""
        file = SaveFile(self.folder, log, superseded or {}, self.shelf)
        journal = Journal(log, self.clock, file)
        file.save()
        return journal

    # Files

    def _unsaved(self) -> dict[Path, SaveFile]:
        return {
            key.path: key for key in list(self.folder.owed) if isinstance(key, SaveFile) and key.shelf == self.shelf
        }

    def _files(self) -> list[Shelved]:
        unsaved = self._unsaved()
        hidden = {path.name for file in unsaved.values() for path in (file.path, *file.superseded)}
        on_disk = [file for file in listing(self.shelf) if file.name not in hidden]
        return [*(shelved(path.name) for path in reversed(unsaved)), *on_disk]

    def _read(self, path: Path) -> bytes:
        unsaved = self._unsaved().get(path)
        return unsaved.log.lines.file() if unsaved else read_file(path)

    def _read_log(self, path: Path) -> tuple[bytes, Log]:
        try:
            stored = self._read(path)
            return stored, log_of(stored, path)
        except Damaged as damage:
            if not self._salvage(path, damage):
                raise
            return damage.sound_part, log_of(damage.sound_part, path)

    def _summaries(self, files: list[Shelved]) -> Iterator[Summary]:
        for file in files:
            path = self.shelf / file.name
            try:
                unsaved = self._unsaved().get(path)
                key = path, -len(unsaved.log.lines.body) if unsaved else path.stat().st_size
            except OSError:
                continue
            if key not in self._known:
                self._known[key] = self._summary(path)
            if summary := self._known[key]:
                yield summary

    def _summary(self, path: Path) -> Summary | None:
        try:
            return summary_of(self._read(path), path)
        except Damaged as damage:
            if self._salvage(path, damage):
                return summary_of(damage.sound_part, path)
        except FileNotFoundError:
            pass
        except OSError as error:
            self.folder.notices.append(f"Cannot read the saved play {path} ({error.strerror}).")
        return None

    def _salvage(self, path: Path, damage: Damaged) -> bool:
        """Set a damaged file aside, and put what is sound of it in its place."""
        if self.folder.set_aside(path, f"A saved play {damage.cause}"):
            with suppress(OSError, Damaged):
                summary_of(damage.sound_part, path)
                with replacing(path) as file:
                    file.write(damage.sound_part)
                self.folder.notices.append("The play was recovered up to the damage.")
                return True
        return False

    def _covers(self, one: Summary, other: Summary) -> bool:
        def identity(summary: Summary) -> Identity:
            return log_of(self._read(summary.path), summary.path).play.identity

        with suppress(OSError, Damaged):
            return identity(one).covers(identity(other))
        return False

    def _former_tags(self, pack: Pack, files: list[Shelved]) -> Iterator[str]:
        """Those of packs that are no longer where they were, and most of whose levels this one has."""
        if not pack.on_disk:
            return
        fingerprints = set(pack.fingerprints)
        latest_of_each = {file.tag: file for file in reversed(files) if file.tag}
        for play in self._summaries(list(latest_of_each.values())):
            shared = sum(fingerprint in fingerprints for fingerprint in play.fingerprints)
            gone = isinstance(play.source, OnDisk) and not lexists(play.source.path)
            if gone and 2 * shared >= len(play.fingerprints):
                yield tag_of(play.source)
