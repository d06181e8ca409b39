"""Following a recording or a save through the rules, step by step, in constant memory."""

import json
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
from arcgames.records.lines import MAX_LINES
from arcgames.records.origins import Origin, find_origin, game_id, shortest_count
from arcgames.records.plays.reading import read_play
from arcgames.records.plays.sealing import SUFFIX
from arcgames.records.recording import Entry, Progress, Recording
from arcgames.records.recovery import Recovery
from arcgames.records.steps import Step, opening_step, steps_of, take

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
        self, path: Path, resets: str | None = None, progress: Progress | None = None, watched: bool = False
    ) -> None:
        """With `watched` the steps will be kept, so they carry their reasoning and there may be fewer."""
        if resets not in (None, OFFICIAL, LEVEL):
            raise refuse(f"unknown reading of resets {resets!r}", f"use '{OFFICIAL}' or '{LEVEL}'")
        self.path, self.resets = path, resets or OFFICIAL
        self.ambiguous = False
        self._recovery = Recovery()
        self.mismatch = ""
        self.last: Step
        self._plays: set[tuple[tuple[int, int], ...]] = set()  # the actions on each cleared level, for each play
        self._recording: Recording | None = None
        self._watched = watched
        self._made = 0
        if path.suffix == SUFFIX:
            play = read_play(path)
            self.origin, self._steps = origin_of(play.line, play.heading.practice), steps_of(play.line)
            return
        self._recording = recording = Recording(path, progress, MAX_WATCHED if watched else MAX_LINES)
        entries = recording.entries()
        first = next(entries)
        if "-" not in first.game_id:  # an opening RESET may have no data, and so no id
            for entry in islice(recording.entries(), _LINES_TO_NAME_GAME):
                if "-" in entry.game_id:
                    break
        try:
            self.origin = find_origin(recording.game_id, first.ours)
        except InputError as error:
            raise InputError(*(each._replace(file=str(path), line=first.line) for each in error.problems)) from None
        self._steps = self._follow(first, entries)

    def __iter__(self) -> Iterator[Step]:
        cleared: tuple[tuple[int, int], ...] = ()
        for step in self._steps:
            if step.new_play:
                cleared = ()
            elif step.move and step.levels_completed > self.last.levels_completed and not self.mismatch:
                cleared = (*cleared, (self.last.levels_completed, step.actions))
                self._plays.add(cleared)
            self._made += step.move is not None
            self.last = step
            yield step

    @property
    def verified(self) -> bool:
        return self.origin.same_rules and not self.mismatch

    def best(self) -> tuple[float | None, list[int]]:
        """The best play's score, and its actions on each cleared level."""
        levels = self.origin.pack.levels if self.origin.pack else ()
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
            self.origin.note,
            cut_at and f"The file is cut off in line {cut_at:,}. It is read up to there.",
            self._recovery.used and "Its actions were lost, and have been recovered from its frames.",
            self.ambiguous
            and f"A RESET with no full_reset flag can be read two ways. It is taken as {taken[self.resets]}.",
        )
        return [note for note in notes if isinstance(note, str) and note]

    def _follow(self, first: Entry, rest: Iterator[Entry]) -> Iterator[Step]:
        pack = self.origin.pack
        if pack is None:
            yield Step(None, None, PLAYING, 0, 0, stored=_packed(first))
            yield from self._as_stored(rest if first.move.action is RESET else chain([first], rest))
            return
        start = opening_step(opening(pack, self.origin.first_level))
        assert start.position
        yield start
        if first.move.action is not RESET or _difference(first, start, [picture(pack, start.position)]):
            rest = chain([first], rest)
        yield from self._on_our_rules(pack, start.position, self._recovery.mend(pack, start.position, rest))

    def _on_our_rules(self, pack: Pack, at: Position, entries: Iterator[Entry]) -> Iterator[Step]:
        untouched = True  # no action since the level began or was reset
        for entry in entries:
            line, _, move, _, status, completed, stored, reasoning, _ = entry
            resetting = move.action is RESET
            if at.status is not PLAYING and not resetting and not stored and status in (None, at.status):
                continue
            frames: list[Canvas] | None = [] if stored else None
            full = resetting and self._is_full(entry, at, untouched)
            step = take(pack, at, move, full, frames, _text(reasoning) if self._watched else "")
            assert step.position
            claims = status or stored or completed is not None
            if claims and not self.mismatch and (difference := _difference(entry, step, frames or [])):
                self.mismatch = f"Action {self._made + 1} (line {line}, {move}) differs: {difference}."
                if stored:
                    yield from self._as_stored(chain([entry], entries))
                    return
            if step.position is not at:
                untouched, at = resetting or step.position.level != at.level, step.position
                yield step

    def _is_full(self, entry: Entry, at: Position, untouched: bool) -> bool:
        if entry.full_reset is not None:
            return entry.full_reset
        if at.status is WIN or not untouched:
            return False
        if at.level and entry.levels_completed is not None:
            return entry.levels_completed == 0
        self.ambiguous = True
        return self.resets == OFFICIAL

    def _as_stored(self, entries: Iterator[Entry]) -> Iterator[Step]:
        before = self.last.position
        actions = before.actions if before else 0
        for entry in entries:
            last, resetting = self.last, entry.move.action is RESET
            if last.status is not PLAYING and not resetting and not entry.frames:
                continue
            new_play = resetting and bool(entry.full_reset or last.status is WIN)
            completed = entry.levels_completed
            completed = (0 if new_play else last.levels_completed) if completed is None else completed
            actions = 0 if new_play else actions + 1
            stored = _packed(entry) or last.stored
            yield Step(
                entry.move, None, entry.status or PLAYING, completed, actions, _text(entry.reasoning), new_play, stored
            )
            actions *= completed <= last.levels_completed


def _packed(entry: Entry) -> bytes:
    return zlib.compress(b"".join(entry.frames), 1) if entry.frames else b""
