"""Following a recording or a save through the rules, step by step, in constant memory."""

import json
import uuid
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from arcgames.engine.actions import RESET
from arcgames.engine.canvas import Canvas
from arcgames.engine.errors import InputError, count, refuse
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, WIN, Playthrough, Position, opening, picture
from arcgames.engine.score import game_score
from arcgames.records.plays.events import Maker
from arcgames.records.plays.play import Deed
from arcgames.records.plays.reading import read_play
from arcgames.records.plays.sealing import SUFFIX
from arcgames.records.recordings.deeds import UNKNOWN, at_opening, next_deed, time_of
from arcgames.records.recordings.lines import MAX_LINES
from arcgames.records.recordings.origins import Origin, find_origin, game_id, shortest_count
from arcgames.records.recordings.recording import Entry, Progress, Recording
from arcgames.records.recordings.recovery import Recovery, lost_its_actions
from arcgames.records.recordings.rest_api import as_sent
from arcgames.records.recordings.steps import Step, deed_to_follow, opening_step, steps_of, take

OFFICIAL, LEVEL = "official", "level"
MAX_REASONING = 16 * 1024
MAX_WATCHED = 250_000
_LINES_TO_NAME_GAME = 20
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def origin_of(play: Playthrough, practice: bool) -> Origin:
    return Origin(game_id(play.pack), play.pack, play.positions[0].level, practice)


def _text(reasoning: object) -> str:
    if reasoning is None or isinstance(reasoning, str):
        return (reasoning or "")[:MAX_REASONING]
    parts = reasoning.items() if isinstance(reasoning, dict) else [("", reasoning)]
    lines = (f"{key}: " * bool(key) + (v if isinstance(v, str) else _as_json(v)) for key, v in parts)
    return "\n".join(lines)[:MAX_REASONING]


def _difference(entry: Entry, step: Step, frames: Sequence[Canvas]) -> str:
    if entry.status not in (None, step.status):
        return f"the file has {entry.status.name if entry.status else ''}, the rules give {step.status.name}"
    if entry.levels_completed not in (None, step.levels_completed):
        return f"the file has levels_completed {entry.levels_completed}, the rules give {step.levels_completed}"
    if entry.frames is None or entry.frames == frames:
        return ""
    if len(entry.frames) != len(frames):
        return f"the file has {count(len(entry.frames), 'frame')}, the rules give {len(frames)}"
    number, theirs, ours = next((n, a, b) for n, (a, b) in enumerate(zip(entry.frames, frames), 1) if a != b)
    y, x = divmod(next(i for i, (a, b) in enumerate(zip(theirs, ours)) if a != b), 64)
    return f"frame {number} differs, first at ({x}, {y})"


class Follower:
    """Iterate over it once. `origin` is known from the start, and the rest by the end."""

    def __init__(
        self,
        path: Path,
        resets: str | None = None,
        progress: Progress | None = None,
        watched: bool = False,
        timed: bool = False,
    ) -> None:
        """With `watched` the steps will be kept, so they carry their reasoning and there may be fewer.

        With that or `timed`, they carry their deeds, and the play has an id even if its file gives none.
        """
        if resets not in (None, OFFICIAL, LEVEL):
            raise refuse(f"unknown reading of resets {resets!r}", f"use '{OFFICIAL}' or '{LEVEL}'")
        self.path, self.resets = path, resets or OFFICIAL
        self.ambiguous = False
        self._recovery = Recovery()
        self.mismatch = ""
        self.last: Step
        self._misfit = ""  # where our rules ended a game that the file goes on with
        self._unseen = self._too_late = 0  # actions with no picture; actions sent after the game's end
        self._deed = UNKNOWN  # what the next one follows on from
        self._timed = timed or watched
        self._plays: set[tuple[tuple[int, int], ...]] = set()  # the actions on each cleared level, for each play
        self._recording: Recording | None = None
        self._watched = watched
        self._made = 0
        self._shown_a_clear = False
        if path.suffix == SUFFIX:
            play = read_play(path)
            shown = any(deed.by is Maker.SHOW_ME for deed in play.deeds)
            self.origin = origin_of(play.line, play.heading.practice)._replace(identity=play.identity, shown=shown)
            self._steps = steps_of(play.line, play.deeds, play.heading.started)
            return
        self._recording = recording = Recording(path, progress, MAX_WATCHED if watched else MAX_LINES)
        entries = recording.entries()
        first = next(entries)
        if "-" not in first.game_id:  # an opening RESET may have no data, and so no id
            for entry in islice(recording.entries(), _LINES_TO_NAME_GAME):
                if "-" in entry.game_id:
                    break
        guid = first.guid
        if self._timed and not guid:
            guid = str(uuid.uuid5(uuid.NAMESPACE_OID, first.timestamp or recording.digest()))
        try:
            self.origin = find_origin(recording.game_id, guid, first.ours)
        except InputError as error:
            raise InputError(*(each._replace(file=str(path), line=first.line) for each in error.problems)) from None
        self._timed = self._timed or self.origin.shown
        self._steps = self._follow(recording, first, entries)

    def __iter__(self) -> Iterator[Step]:
        cleared: tuple[tuple[int, int], ...] = ()
        before, shown = None, False
        for step in self._steps:
            if self._timed or self.origin.shown:
                self._deed = deed_to_follow(step, before)
                shown = shown or (self.origin.shown and step.deed.by is Maker.SHOW_ME)
            if step.new_play:
                cleared, shown = (), False
            elif before and step.levels_completed > before.levels_completed and not self.mismatch:
                cleared = (*cleared, (before.levels_completed, step.actions))
                self._plays.add(cleared)
                self._shown_a_clear = self._shown_a_clear or shown
            self._made += step.move is not None
            self.last = before = step
            yield step
        if self._recovery.used:
            self.origin = self.origin._replace(recovered=True)

    @property
    def verified(self) -> bool:
        return self.origin.same_rules and not self.mismatch

    def best(self) -> tuple[float | None, list[int]]:
        """The best play's score, and its actions on each cleared level. Only a player's verified play has a score."""
        levels = self.origin.pack.levels if self.origin.pack and self.verified and not self._shown_a_clear else ()
        wanted = {index for play in self._plays for index, _ in play}
        baselines = [each.human or (shortest_count(each) if i in wanted else None) for i, each in enumerate(levels)]
        scored = [(game_score(baselines, dict(play)) if levels else None, play) for play in ((), *self._plays)]
        rated = all(score is not None for score, _ in scored)
        score, play = max(
            scored, key=lambda one: (one[0] if rated else 0, len(one[1]), -sum(n for _, n in one[1]), one[1])
        )
        return score, [actions for _, actions in play]

    def notes(self) -> list[str]:
        taken = {OFFICIAL: "a full reset, as the official default has it", LEVEL: "restarting only the level"}
        cut_at = self._recording and self._recording.cut_at
        notes = (
            self.mismatch,
            self._misfit,
            self._unseen and f"It has {count(self._unseen, 'more action')}, with no picture. A GIF or PNG ends there.",
            self.origin.note,
            self._shown_a_clear and '"Show me" helped to clear a level, so there is no score.',
            self._too_late and "Actions sent after the game had ended are left out.",
            cut_at and f"The file is cut off in line {cut_at:,}. It is read up to there.",
            (self._recovery.used or self.origin.recovered)
            and "Its actions were lost, and have been recovered from its frames.",
            self.ambiguous
            and f"A RESET with no full_reset flag to go by can be read two ways. It is taken as {taken[self.resets]}.",
        )
        return [note for note in notes if isinstance(note, str) and note]

    def _follow(self, recording: Recording, first: Entry, rest: Iterator[Entry]) -> Iterator[Step]:
        if first.full_reset is False and not recording.flags_a_full_reset:
            rest = as_sent(first, rest)
        pack, time = self.origin.pack, time_of(first.timestamp)
        if pack is None:
            yield Step(None, None, PLAYING, 0, 0, stored=_packed(first), deed=at_opening(time))
            yield from self._as_stored(rest if first.move.action is RESET else chain([first], rest))
            return
        at = opening(pack, self.origin.first_level)
        start, frame = opening_step(at, time=time), picture(pack, at)
        yield start
        lost = lost_its_actions(recording.entries(), frame)
        opens = first.move.action is RESET and not _difference(first, start, [frame])
        if not opens or (lost and not first.full_reset):  # the recorder that loses actions stores no opening
            rest = chain([first], rest)
        yield from self._on_our_rules(pack, at, self._recovery.mend(pack, at, rest) if lost else rest)

    def _deed_of(self, entry: Entry) -> Deed:
        try:
            return next_deed(self._deed, time_of(entry.timestamp), entry.ours)
        except ValueError:
            raise refuse("what it says of this move is damaged", "use another copy", self.path, entry.line) from None

    def _on_our_rules(self, pack: Pack, at: Position, entries: Iterator[Entry]) -> Iterator[Step]:
        untouched = True  # no action since the level began or was reset
        for entry in entries:
            line, _, _, move, _, status, completed, stored, reasoning, _, _, _ = entry
            resetting = move.action is RESET
            ended = at.status is not PLAYING and not resetting
            if ended and not stored and (status is at.status or (status is None and self.verified)):
                self._too_late += 1
                continue
            frames: list[Canvas] | None = [] if stored else None
            full = resetting and self._is_full(pack, entry, at, untouched)
            deed = self._deed_of(entry) if self._timed else UNKNOWN
            step = take(pack, at, move, full, frames, _text(reasoning) if self._watched else "", deed)
            assert step.position
            claims = status or stored or completed is not None
            if claims and not self.mismatch and (difference := _difference(entry, step, frames or [])):
                self.mismatch = f"Action {self._made + 1} (line {line}, {move}) differs: {difference}."
            if ended and not self.mismatch:
                if self.verified:
                    self._too_late += 1
                    continue
                self._misfit = (
                    f"Our rules stop fitting on level {at.level + 1}: "
                    f"they end the game at action {self._made:,}, but the play goes on."
                )
            if ended or (stored and self.mismatch):
                yield from self._as_stored(chain([entry], entries))
                return
            untouched, at = resetting or step.position.level != at.level, step.position
            yield step if status or self.origin.same_rules else step._replace(status_known=False)

    def _is_full(self, pack: Pack, entry: Entry, at: Position, untouched: bool) -> bool:
        if entry.full_reset is not None:
            return entry.full_reset
        if at.status is WIN or not untouched:
            return False
        if at.level and entry.levels_completed is not None:
            return entry.levels_completed == 0
        if at.level and entry.frames:
            return entry.frames[-1] != picture(pack, at)
        self.ambiguous = True
        return self.resets == OFFICIAL

    def _as_stored(self, entries: Iterator[Entry]) -> Iterator[Step]:
        before = self.last.position
        actions, ended = before.actions if before else 0, False
        for entry in entries:
            last, resetting = self.last, entry.move.action is RESET
            if ended and not resetting and not entry.frames:
                self._too_late += 1
                continue
            completed = entry.levels_completed
            back_to_start = completed == 0 and last.levels_completed > 0
            new_play = resetting and bool(entry.full_reset or last.status is WIN or back_to_start)
            completed = (0 if new_play else last.levels_completed) if completed is None else completed
            actions = 0 if new_play else actions + 1
            status, stored = entry.status or PLAYING, _packed(entry) or last.stored
            self._unseen += self.origin.pack is not None and not stored
            deed = at_opening(time_of(entry.timestamp)) if new_play else self._deed_of(entry)
            reasoning, known = _text(entry.reasoning), entry.status is not None
            yield Step(entry.move, None, status, completed, actions, reasoning, new_play, stored, deed, known)
            actions *= completed <= last.levels_completed
            ended = status is not PLAYING


def _packed(entry: Entry) -> bytes:
    return zlib.compress(b"".join(entry.frames), 1) if entry.frames else b""
