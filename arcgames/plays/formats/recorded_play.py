"""A recording or a save, read as steps in constant memory."""

import uuid
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import attrgetter

from arcgames.engine.archive import File
from arcgames.engine.errors import InputError
from arcgames.engine.pack import Pack
from arcgames.plays.formats.entries import Entry
from arcgames.plays.formats.findings import Findings
from arcgames.plays.formats.recording import Progress, Recording
from arcgames.plays.formats.resets import resets_named
from arcgames.plays.formats.retracing import Retracer
from arcgames.plays.formats.scoreboard import Best, Scoreboard
from arcgames.plays.formats.steps import Step, steps_of
from arcgames.plays.formats.testimony import testimony_of
from arcgames.plays.formats.which_pack import Origin, find_origin, origin_of
from arcgames.plays.opening import only_play
from arcgames.plays.saves.checksums import SUFFIX
from arcgames.plays.saves.events import Maker
from arcgames.plays.saves.reading import read_play

_LINES_TO_NAME_GAME = 20


class RecordedPlay:
    """The steps of a file, to iterate over once. `origin` is known from the start, and the rest by the end."""

    def __init__(
        self,
        path: File,
        resets: str | None = None,
        progress: Progress | None = None,
        watched: bool = False,
        timed: bool = False,
        packs: Iterable[Pack] = (),
    ) -> None:
        """With `watched` the steps will be kept, so they carry their reasoning and there may be fewer.

        With that or `timed`, they carry their deeds, and the play has an id even if its file gives none.
        With neither, steps on which a level just goes on may be left out.
        `packs` is searched for a pack that was played through the official toolkit. If it is just one pack, a file
        that names no game is taken to be of it.
        """
        self.resets = resets_named(resets)
        self.findings = Findings()
        self._scoreboard = Scoreboard()
        self._recording: Recording | None = None
        path = only_play(path)
        if path.suffix.lower() == SUFFIX:
            self.origin, self._steps = _open_save(path)
            return
        self._recording = recording = Recording(path, progress, watched)
        entries = recording.entries()
        first = next(entries)
        self.origin = _origin(recording, first, packs, needs_id=timed or watched)
        with_deeds = timed or watched or self.origin.shown
        retracer = Retracer(
            recording, self.origin, self.resets, self.findings, with_deeds, watched, skims=not with_deeds
        )
        self._steps = retracer.steps(first, entries)

    def __iter__(self) -> Iterator[Step]:
        start = next(self._steps)
        yield start
        completed = start.levels_completed
        may_be_shown, shown = self.origin.shown, False
        for step in self._steps:
            if may_be_shown and step.deed.by is Maker.SHOW_ME:
                shown = True
            if step.new_play:
                self._scoreboard.start_play()
                shown = False
            elif step.levels_completed > completed and not self.findings.mismatch:
                self._scoreboard.clear(completed, step.actions)
                self.findings.shown_a_clear |= shown
            completed = step.levels_completed
            yield step
        if self._recording:
            self.findings.cut_at = self._recording.cut_at
        if self.findings.recovered:
            self.origin = self.origin._replace(recovered=True)

    @property
    def length(self) -> int:
        """About how many steps are still to be read from a file that has just been opened."""
        return self._recording.length if self._recording else 0

    @property
    def verified(self) -> bool:
        return self.origin.same_rules and not self.findings.mismatch

    def best(self) -> Best:
        """Only a player's own, verified play has a score."""
        if self.origin.pack and self.verified and not self.findings.shown_a_clear:
            return self._scoreboard.best(self.origin.pack.levels)
        return self._scoreboard.best(levels=())

    def notes(self) -> list[str]:
        on_the_file = [self._recording.note] if self._recording and self._recording.note else []
        return [*self.findings.notes(self.origin, self.resets), *on_the_file]


def _open_save(path: File) -> tuple[Origin, Iterator[Step]]:
    play = read_play(path)
    shown = Maker.SHOW_ME in map(attrgetter("by"), play.deeds)
    origin = origin_of(play.line, play.heading.practice)._replace(identity=play.identity, shown=shown)
    return origin._replace(testimony=testimony_of(play)), steps_of(play.line, play.deeds, play.heading.started)


def _origin(recording: Recording, first: Entry, packs: Iterable[Pack], needs_id: bool) -> Origin:
    if "-" not in first.game_id:  # an opening RESET may have no data, so read on until a line gives the version
        for entry in islice(recording.entries(), _LINES_TO_NAME_GAME):
            if "-" in entry.game_id:
                break
    guid = first.guid
    if needs_id and not guid:
        guid = str(uuid.uuid5(uuid.NAMESPACE_OID, first.timestamp or recording.digest()))
    try:
        return find_origin(recording.game_id, guid, first.ours, packs, recording.path.name)
    except InputError as error:
        placed = (each._replace(file=str(recording.path), line=first.line or None) for each in error.problems)
        raise type(error)(*placed) from None
