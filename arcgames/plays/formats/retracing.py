"""Turning a recording's entries into steps: on our rules while they fit, and then as the file stores them."""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from arcgames.engine.actions import RESET, SIDE
from arcgames.engine.canvas import Canvas, stamp
from arcgames.engine.errors import count, refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, WIN, Position, advance, opening, picture
from arcgames.plays.formats.entries import Entry
from arcgames.plays.formats.extras import UNKNOWN, at_opening, next_deed, time_of
from arcgames.plays.formats.findings import Findings
from arcgames.plays.formats.formats import Format
from arcgames.plays.formats.recording import Recording
from arcgames.plays.formats.recovery import lost_its_actions, recover_actions
from arcgames.plays.formats.resets import Resets
from arcgames.plays.formats.rest_api import as_sent
from arcgames.plays.formats.steps import Step, deed_to_follow, opening_step, step_to, take
from arcgames.plays.formats.which_pack import Origin
from arcgames.plays.saves.history import Deed

MAX_REASONING = 16 * 1024


@dataclass
class Retracer:
    """Makes the moves of one recording, and notes in `findings` where the file and the rules part."""

    recording: Recording
    origin: Origin
    resets: Resets
    findings: Findings
    with_deeds: bool
    with_reasoning: bool
    skims: bool  # a step may be left out if the level just goes on

    def steps(self, first: Entry, rest: Iterator[Entry]) -> Iterator[Step]:
        is_official = self.recording.format is Format.OFFICIAL
        if is_official and first.full_reset is False and not self.recording.flags_a_full_reset():
            rest = as_sent(first, rest)
        pack, time = self.origin.pack, time_of(first.timestamp)
        if pack is None:
            start = Step(None, None, PLAYING, 0, 0, stored=_packed(first), deed=at_opening(time))
            rest = rest if first.move.action is RESET else chain([first], rest)
            return chain([start], self._as_stored(start, None, rest))
        at = opening(pack, self.origin.first_level)
        start, frame = opening_step(at, time=time), picture(pack, at)
        lost = is_official and lost_its_actions(self.recording.entries(), frame)
        is_opening = first.move.action is RESET and not _difference(first, start, [frame], pack, at)
        if not is_opening or (lost and not first.full_reset):  # the recorder that loses actions stores no opening
            rest = chain([first], rest)
        if lost:
            rest = recover_actions(pack, at, rest, self.findings)
        return chain([start], self._on_our_rules(pack, at, start, rest))

    def _on_our_rules(self, pack: Pack, at: Position, last: Step, entries: Iterator[Entry]) -> Iterator[Step]:
        findings, same_rules = self.findings, self.origin.same_rules
        before_last: Step | None = None
        untouched = True  # no action since the level began or was reset
        made = 0
        for entry in entries:
            move, status, completed = entry.move, entry.status, entry.levels_completed
            resetting = move.action is RESET
            ended = at.status is not PLAYING and not resetting
            if not (resetting or ended or entry.frames):
                # Nearly every action of a long file is like this one: the play goes on, as the file says.
                after = advance(pack, at, move).after
                goes_on = after.status is PLAYING and after.cleared is at.cleared
                if goes_on and same_rules and status in (None, PLAYING) and completed in (None, after.level):
                    if not self.skims:
                        deed = self._deed(entry, last, before_last) if self.with_deeds else UNKNOWN
                        reasoning = _text(entry) if self.with_reasoning else ""
                        before_last, last = last, step_to(after, at, move, reasoning, deed)
                        yield last
                    at, untouched = after, False
                    made += 1
                    continue
            if ended and self._only_repeats_the_end(entry, at):
                findings.too_late = True
                continue
            frames: list[Canvas] | None = [] if entry.frames and not entry.last_frame_only else None
            full = resetting and self._is_full(pack, entry, at, untouched)
            deed = self._deed(entry, last, before_last) if self.with_deeds else UNKNOWN
            reasoning = _text(entry) if self.with_reasoning else ""
            step = take(pack, at, move, full, frames, reasoning, deed)
            assert step.position
            compared = (status or entry.frames or completed is not None) and not findings.mismatch
            if compared and (difference := _difference(entry, step, frames or [], pack, at)):
                line = f"line {entry.line}, " if entry.line else ""
                findings.mismatch = f"Action {made + 1} ({line}{entry.move}) differs: {difference}."
            if ended and not findings.mismatch:
                if same_rules:
                    findings.too_late = True
                    continue
                findings.misfit = (
                    f"Our rules stop fitting on level {at.level + 1}: "
                    f"they end the game at action {made:,}, but the play goes on."
                )
            if ended or (entry.frames and findings.mismatch):
                yield from self._as_stored(last, before_last, chain([entry], entries))
                return
            untouched = resetting or step.position.level != at.level
            at = step.position
            made += 1
            before_last, last = last, step
            yield step if same_rules or entry.status else step._replace(status_known=False)

    def _only_repeats_the_end(self, entry: Entry, at: Position) -> bool:
        if entry.frames:
            return False
        if entry.status is None:
            return self.origin.same_rules and not self.findings.mismatch
        return entry.status is at.status

    def _is_full(self, pack: Pack, reset: Entry, at: Position, untouched: bool) -> bool:
        if reset.full_reset is not None:
            return reset.full_reset
        if at.status is WIN or not untouched:
            return False
        if at.level and reset.levels_completed is not None:
            return reset.levels_completed == 0
        if at.level and reset.frames:
            return reset.frames[-1] != picture(pack, at)
        self.findings.ambiguous = True
        return self.resets is Resets.OFFICIAL

    def _as_stored(self, last: Step, before_last: Step | None, entries: Iterator[Entry]) -> Iterator[Step]:
        actions = last.position.actions if last.position else 0
        ended = False
        for entry in entries:
            resetting = entry.move.action is RESET
            if ended and not resetting and not entry.frames:
                self.findings.too_late = True
                continue
            back_to_start = entry.levels_completed == 0 and last.levels_completed > 0
            new_play = resetting and bool(entry.full_reset or last.status is WIN or back_to_start)
            if new_play:
                actions, completed, deed = 0, 0, at_opening(time_of(entry.timestamp))
            else:
                actions, completed, deed = actions + 1, last.levels_completed, self._deed(entry, last, before_last)
            step = Step(
                move=entry.move,
                position=None,
                status=entry.status or PLAYING,
                levels_completed=completed if entry.levels_completed is None else entry.levels_completed,
                actions=actions,
                reasoning=_text(entry),
                new_play=new_play,
                stored=_packed(entry) or last.stored,
                deed=deed,
                status_known=entry.status is not None,
            )
            if self.origin.pack is not None and not step.stored:
                self.findings.unseen += 1
            yield step
            if step.levels_completed > last.levels_completed:
                actions = 0
            ended = step.status is not PLAYING
            before_last, last = last, step

    def _deed(self, entry: Entry, last: Step, before_last: Step | None) -> Deed:
        try:
            return next_deed(deed_to_follow(last, before_last), time_of(entry.timestamp), entry.ours)
        except ValueError:
            path = self.recording.path
            raise refuse("what it says of this move is damaged", "use another copy", path, entry.line) from None


def _difference(entry: Entry, step: Step, frames: Sequence[Canvas], pack: Pack, before: Position) -> str:
    """The first thing that the file says otherwise than the rules, if there is one."""
    if entry.status is not None and entry.status is not step.status:
        return f"the file has {entry.status.name}, the rules give {step.status.name}"
    if entry.levels_completed not in (None, step.levels_completed):
        return f"the file has levels_completed {entry.levels_completed}, the rules give {step.levels_completed}"
    if entry.frames is None:
        return ""
    if entry.last_frame_only and step.position:
        frames = [picture(pack, step.position)]
    if len(entry.frames) != len(frames):
        return f"the file has {count(len(entry.frames), 'frame')}, the rules give {len(frames)}"
    for number, (theirs, ours) in enumerate(zip(entry.frames, frames), 1):
        if theirs == ours:
            continue
        # Only the last frame can show the level that the move leads to.
        shown = step.position if number == len(frames) and step.position else before
        if (pixel := _first_wrong_pixel(theirs, ours, pack.levels[shown.level])) is not None:
            y, x = divmod(pixel, SIDE)
            what = "the board" if entry.last_frame_only else f"frame {number}"
            return f"{what} differs, first at ({x}, {y})"
    return ""


def _first_wrong_pixel(theirs: Canvas, ours: Canvas, level: Level) -> int | None:
    """A pixel is right if it is as we draw it, or as earlier versions did."""
    earlier = ours.copy()
    stamp(earlier, level.game.earlier_look(level.puzzle))
    if theirs == earlier:
        return None
    return next((index for index, pixel in enumerate(theirs) if pixel not in (ours[index], earlier[index])), None)


def _text(entry: Entry) -> str:
    """Reasoning as it is shown: an object gives a line for each key."""
    reasoning = entry.reasoning
    if reasoning is None:
        return ""
    if entry.last_frame_only:
        return str(reasoning)  # a duck log's transcript has a limit of its own, and its steps share one copy
    if not isinstance(reasoning, dict):
        return _plain(reasoning)[:MAX_REASONING]
    lines = (f"{key}: {_plain(value)}" if key else _plain(value) for key, value in reasoning.items())
    return "\n".join(lines)[:MAX_REASONING]


def _plain(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _packed(entry: Entry) -> bytes:
    return zlib.compress(b"".join(entry.frames), 1) if entry.frames else b""
