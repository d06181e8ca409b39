"""A shelf of saved plays: finding one, and going on with it, also after its pack has been edited."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from os.path import lexists
from pathlib import Path

from arcgames.engine.errors import InputError
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN, Playthrough
from arcgames.engine.source import Alone, OnDisk, Source, address, origin_of
from arcgames.games import load_pack
from arcgames.plays.identity import (
    Match,
    PackOutline,
    identified,
    key_of,
    outline_of,
    part_played,
    same_levels,
    same_pack,
)
from arcgames.plays.play import Ending, Header, Kind, Maker
from arcgames.plays.saves.history import Moved, Repacked
from arcgames.plays.saves.journal import Clock, Journal, new_log
from arcgames.plays.saves.log import Log
from arcgames.plays.saves.reading import reader_of
from arcgames.plays.saves.save_file import SaveFile, Shelved, Superseded, tag_of
from arcgames.plays.saves.shelf import Shelf, Summary
from arcgames.storage.folder import DataFolder


class Library:
    """The owner's plays, unless it is given another shelf. One that the disk has refused is found like any other."""

    def __init__(self, folder: DataFolder, clock: Clock = time.monotonic, shelf: Path | None = None) -> None:
        self.folder, self.clock = folder, clock
        self.shelf = Shelf(folder, shelf or folder.plays)
        self.player = ""  # the name that new plays get

    # Finding

    def plays(self) -> list[Summary]:
        """The last played first."""
        return self.shelf.all_plays()

    def path_of(self, play: Summary) -> Path:
        return self.shelf.path / play.name

    def plays_of(self, pack: Pack) -> list[Summary]:
        """Those that opening the pack may go on with, also from before it was renamed or moved."""
        if pack.on_disk:
            outline = outline_of(pack)
            whole_plays = (play for play in self.plays() if not isinstance(play.source, Alone))
            return [play for play in whole_plays if self._goes_with(play, pack, outline)]
        return list(self.shelf.summaries(file for file in self.shelf.files() if file.tag == tag_of(pack.source)))

    def _goes_with(self, play: Summary, pack: Pack, outline: PackOutline) -> bool:
        source = origin_of(play.source)
        if not isinstance(source, OnDisk):
            return False
        match = same_pack(play.pack, outline)
        if match is Match.ALIKE:  # a look-alike must not take the play from a pack that is still there
            return not lexists(source.path) or pack.source == OnDisk(self._in_our_folder(source.path))
        return match is Match.SAME

    def _in_our_folder(self, path: Path) -> Path:
        """Where a pack is that was made with Create, if the whole data folder has been copied since."""
        return self.folder.packs / path.name if path.parent.name == self.folder.packs.name else path

    def pack_now(self, play: Summary) -> Pack | None:
        """The pack as its files are today, unless they are gone or broken."""
        origin = origin_of(play.source)
        places = [self._in_our_folder(origin.path)] if isinstance(origin, OnDisk) else []
        for place in filter(None, [*places, address(origin)]):
            with suppress(InputError):
                pack = load_pack(place)
                if not pack.on_disk or self._goes_with(play, pack, outline_of(pack)):
                    return part_played(pack, play.source, play.pack)
        return None

    def pack_of(self, play: Summary) -> Pack | None:
        """The play's own copy of its levels, if it can be read."""
        with suppress(InputError, OSError):
            return self.shelf.read_log(play.name)[1].play.pack
        return None

    def finder(self) -> Callable[[Source], list[Summary]]:
        """Gives the plays of any number of sources, the last played first, from one look at the folder."""
        by_tag: dict[str, list[Shelved]] = {}
        for file in self.shelf.files():
            by_tag.setdefault(file.tag, []).append(file)
        return lambda source: [
            play for play in self.shelf.summaries(by_tag.get(tag_of(source), [])) if play.source == source
        ]

    def distinct_plays(self) -> list[Summary]:
        """Those with moves to watch, leaving out a file if another holds all of it."""
        plays = self.plays()
        kept: dict[str, list[Summary]] = {}
        for play in sorted(plays, key=lambda play: (play.header.changes, len(play.earlier)), reverse=True):
            copies = kept.setdefault(play.header.id, [])
            if not any(other.header.covers(play.header) for other in copies):
                copies.append(play)
        return [play for play in plays if play in kept[play.header.id] and (play.has_moves or play.earlier)]

    def best_score(self, pack: Pack) -> float | None:
        fingerprints = sorted(pack.fingerprints)
        scores = (play.score for play in self.plays_of(pack) if sorted(play.pack.fingerprints) == fingerprints)
        return max(filter(None, scores), default=None)

    def unfinished(self, pack: Pack) -> Summary | None:
        return game_among(self.plays_of(pack))

    def latest_unfinished(self) -> Summary | None:
        """The play for Continue: the last one touched that no newer play of its pack has replaced."""
        files = self.shelf.files()
        seen = set()
        passed_since: set[str] = set()
        for play in self.shelf.summaries(files[:50]):
            side_trip = play.began_with_help or isinstance(play.source, Alone)
            outdone = side_trip and play.latest.fingerprint in passed_since
            if not (play.won or outdone) and (play.source, play.began_with_help) not in seen:
                others = self.shelf.summaries([file for file in files if file.tag == tag_of(play.source)][:50])
                if (longest := furthest([play, *others])) and not longest.won:
                    return longest
            seen.add((play.source, play.began_with_help))
            passed_since.update(run.fingerprint for run in (*play.clears, play.latest) if run.passed)
        return None

    # Opening

    def start(self, pack: Pack) -> Journal:
        return self.keep(new_log(pack, Header("", Kind.OWNER, self.folder.owner, self.player)))

    def take_over(self, line: Playthrough, continues: str) -> Journal:
        """A new play of the level that another's moves lead to, from there."""
        header = Header("", Kind.OWNER, self.folder.owner, self.player, practice=True, continues=continues)
        alone = line.pack.alone(line.position.level)
        log = new_log(alone, header, line.position.level if alone is line.pack else 0)
        for move in line.moves[line.level_began() :]:
            log.add(Moved(move, Maker.EARLIER_PLAY))
        return self.keep(log)

    def open(self, pack: Pack) -> Journal:
        """Resume the pack's game, or start one."""
        summary = self.unfinished(pack)
        return (summary and self.resume(summary, pack)) or self.start(pack)

    def resume(self, play: Summary, pack: Pack | None) -> Journal | None:
        """With no pack, it goes on with its own copy of the levels. None, with a notice, if it cannot be read."""
        try:
            stored, log = self.shelf.read_log(play.name)
        except (InputError, OSError) as error:
            self.folder.notices.append(f"Cannot resume: {error}")
            return None
        cut_short = len(log.play.earlier)
        if pack and not carry_over(log, pack):
            return None
        if len(log.play.earlier) > cut_short:
            kept_in = "in Replays" if log.play.header.kind is Kind.OWNER else "kept"
            self.folder.notices.append(f"This level has been edited, so it starts afresh. The old play is {kept_in}.")
        unsaved = self.shelf.unsaved().get(play.name)
        return self.keep(log, unsaved.hand_over() if unsaved else {self.path_of(play): stored})

    def reload(self, journal: Journal, pack: Pack) -> Journal:
        """Go on with a play after its pack's files have changed."""
        journal.leave()
        log = reader_of(journal.log.lines.file(), Path()).whole()
        if not carry_over(log, pack):
            journal.close()
            return self.start(pack)
        return self.keep(log, journal.file.hand_over() if journal.file else {})

    def keep(self, log: Log, superseded: Superseded | None = None) -> Journal:
        """Start a sitting at this log, with a file of its own."""
        file = SaveFile(self.folder, log, superseded or {}, self.shelf.path)
        journal = Journal(log, self.clock, file)
        file.save()
        return journal


def furthest(plays: Iterable[Summary]) -> Summary | None:
    """The first play, in the copy that went furthest. Merging two computers' folders can bring several."""
    listed = list(plays)
    copies = (play for play in listed if play.header.id == listed[0].header.id)
    return max(copies, key=lambda play: (len(play.clears), play.header.changes), default=None)


def game_among(plays: Sequence[Summary]) -> Summary | None:
    """Of one pack's plays, the latest first: the unfinished one that opening it goes on with.

    Earlier releases kept a Practice play beside the game. If that is later and got further, it is the game now.
    """
    game, latest = furthest(play for play in plays if not play.began_with_help), furthest(plays)
    if latest and latest.header.continues not in ("", game and game.header.id):
        latest = None  # it was taken over from another play
    going = [play for play in (game, latest) if play and not play.won]
    return max(going, key=lambda play: len(play.clears), default=None)


def carry_over(log: Log, pack: Pack) -> bool:
    """False if the pack is now of another game, or has nothing left to go on with."""
    line, pack = log.history.line, identified(pack)
    if pack.game is not line.pack.game:
        return False
    cut_short = (part.runs[0] for part in log.play.earlier)
    restarted = any(run.level == line.position.level and run.ending is Ending.UNFINISHED for run in cut_short)
    event = _carried_over(line, pack, restarted or log.history.began_with_help)
    if event is None:
        return False
    if _as_logged(line.pack) != _as_logged(event.pack):
        log.add(event)
    line.pack = log.play.pack = event.pack  # the same levels, but these know their files
    return True


def _as_logged(pack: Pack) -> object:
    return pack.source, pack.snapshot(), list(map(key_of, pack.levels))


def _carried_over(line: Playthrough, pack: Pack, stays_here: bool) -> Repacked | None:
    """The levels behind the player stay as they were played. Every other level of the pack follows, once.

    A level that has been begun stays first, even once an edit has restarted it. Unedited, it keeps its moves.
    """
    played, at, first_level = line.pack.levels, line.position, line.positions[0].level
    now_at = same_levels(list(map(key_of, played)), list(map(key_of, pack.levels)))
    behind = [_as_played(played[index], now_at.get(index), pack) for index in range(at.level)]
    spoken_for = {now_at.get(index) for index in range(at.level)}
    ahead = [index for index in range(len(pack.levels)) if index not in spoken_for]

    present = now_at.get(at.level)
    if present is not None and (at.actions or stays_here):
        ahead.remove(present)
        ahead.insert(0, present)
    unchanged = present is not None and pack.levels[present].fingerprint == line.level.fingerprint
    if present is None and at.status is WIN:
        behind.append(line.level)  # it has left the pack, but it was cleared
        unchanged = True
    moves_kept = len(line.moves) if unchanged else line.level_began()
    if not ahead and not moves_kept:  # it began after all that is left
        return None
    levels = (*behind, *(pack.levels[index] for index in ahead))
    return Repacked(replace(pack, levels=levels), first_level, moves_kept)


def _as_played(level: Level, successor: int | None, pack: Pack) -> Level:
    """With today's title and baseline, if those are all that changed."""
    if successor is None:
        return level
    now = pack.levels[successor]
    return now if now.fingerprint == level.fingerprint else replace(level, path=now.path)
