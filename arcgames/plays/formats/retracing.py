"""Turning a recording's entries into steps: on our rules while they fit, and then as the file stores them."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from arcgames.engine.actions import RESET, SIDE, Action, Move
from arcgames.engine.canvas import Canvas, stamp
from arcgames.engine.errors import count, refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, WIN, Position, advance, opening, picture
from arcgames.plays.formats.entries import Entry
from arcgames.plays.formats.extras import follow, read_skip, time_of
from arcgames.plays.formats.official import as_sent
from arcgames.plays.formats.recording import Recording, Shape
from arcgames.plays.play import Header, Kind, Play, Step, opening_step, step_on_our_rules, step_to

# The two readings of a RESET at a level's very start, where the file does not say which it was.
RESETS = {"official": "a full reset, as the official default has it", "level": "restarting only the level"}
_TOO_LATE = "Actions sent after the game had ended are left out."
MOST_GUESSES = 8
LONGEST_DOUBT = 64


@dataclass
class Retracer:
    """Makes the moves of one recording, and notes in its play where the file and the rules part."""

    recording: Recording
    play: Play
    resets: str
    skims: bool  # times do not matter, and a step may be left out if the level just goes on

    def steps(self, first_level: int, first: Entry, rest: Iterator[Entry]) -> Iterator[Step]:
        """The opening is in the play at once, and each later step is cut as it is given."""
        is_official = self.recording.shape is Shape.OFFICIAL
        if is_official and first.full_reset is False and not self.recording.flags_a_full_reset():
            rest = as_sent(first, rest)
        pack, time = self.play.pack, time_of(first.timestamp)
        if pack is None:
            self.play.add(Step(None, None, PLAYING, 0, 0, time, stored=_packed(first)))
            return self._as_stored(rest if first.move.action is RESET else chain([first], rest))
        at = opening(pack, first_level)
        start, frame = opening_step(at, time), picture(pack, at)
        lost = is_official and bool(first.frames) and lost_its_actions(self.recording.entries(), frame)
        is_opening = first.move.action is RESET and not _difference(first, start, [frame], pack, at)
        if not is_opening or (lost and not first.full_reset):  # the recorder that loses actions stores no opening
            rest = chain([first], rest)
        if lost:
            rest = recover_actions(pack, at, rest, self.play.header)
        self.play.add(start)
        return self._on_our_rules(pack, at, rest)

    def _on_our_rules(self, pack: Pack, at: Position, entries: Iterator[Entry]) -> Iterator[Step]:
        play, same_rules = self.play, self.play.same_rules
        untouched = True  # no action since the level began or was reset
        made = 0
        for entry in entries:
            move, status, completed = entry.move, entry.status, entry.levels_completed
            if status:
                play.compared.add("states")
            if completed is not None:
                play.compared.add("levels")
            if entry.frames:
                play.compared.add("frames")
            resetting = move.action is RESET
            ended = at.status is not PLAYING and not resetting
            if not (resetting or ended or entry.frames):
                # Nearly every action of a long file is like this one: the play goes on, as the file says.
                after = advance(pack, at, move).after
                goes_on = after.status is PLAYING and after.cleared is at.cleared
                if goes_on and same_rules and status in (None, PLAYING) and completed in (None, after.level):
                    if not self.skims:
                        yield self._taken(step_to(after, at, move), entry)
                    at, untouched = after, False
                    made += 1
                    continue
            if resetting and (following := read_skip(play, at, entry)):
                at, untouched = following, True
                yield self._taken(opening_step(at), entry)
                continue
            if ended and self._only_repeats_the_end(entry, at):
                play.note(_TOO_LATE)
                continue
            frames: list[Canvas] | None = [] if entry.frames and not entry.last_frame_only else None
            step = step_on_our_rules(pack, at, move, resetting and self._is_full(pack, entry, at, untouched), frames)
            assert step.position
            compared = (status or entry.frames or completed is not None) and not play.mismatch
            if compared and (difference := _difference(entry, step, frames or [], pack, at)):
                line = f"line {entry.line}, " if entry.line else ""
                play.mismatch = f"Action {made + 1} ({line}{entry.move}) differs: {difference}."
                play.notes.insert(0, play.mismatch)
            if ended and not play.mismatch:
                if same_rules:
                    play.note(_TOO_LATE)
                    continue
                misfit = f"they end the game at action {made:,}, but the play goes on."
                play.notes.insert(0, f"Our rules stop fitting on level {at.level + 1}: {misfit}")
            if ended or (entry.frames and play.mismatch):
                yield from self._as_stored(chain([entry], entries))
                return
            untouched = resetting or step.position.level != at.level
            at = step.position
            made += 1
            step.status_known = same_rules or entry.status is not None
            yield self._taken(step, entry)

    def _only_repeats_the_end(self, entry: Entry, at: Position) -> bool:
        if entry.frames:
            return False
        if entry.status is None:
            return self.play.verified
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
        self.play.resets_read_as = self.resets
        taken_as = RESETS[self.resets]
        self.play.note(f"A RESET with no full_reset flag to go by can be read two ways. It is taken as {taken_as}.")
        return self.resets == "official"

    def _as_stored(self, entries: Iterator[Entry]) -> Iterator[Step]:
        last = self.play.latest
        actions = last.position.actions if last.position else 0
        ended, unseen = False, 0
        for entry in entries:
            resetting = entry.move.action is RESET
            if ended and not resetting and not entry.frames:
                self.play.note(_TOO_LATE)
                continue
            back_to_start = entry.levels_completed == 0 and last.levels_completed > 0
            new_game = resetting and bool(entry.full_reset or last.status is WIN or back_to_start)
            actions, completed = (0, 0) if new_game else (actions + 1, last.levels_completed)
            step = Step(
                move=entry.move,
                position=None,
                status=entry.status or PLAYING,
                levels_completed=completed if entry.levels_completed is None else entry.levels_completed,
                actions=actions,
                new_game=new_game,
                stored=_packed(entry) or last.stored,
                status_known=entry.status is not None,
            )
            unseen += not step.stored
            yield self._taken(step, entry)
            if step.levels_completed > last.levels_completed:
                actions = 0
            ended, last = step.status is not PLAYING, step
        if unseen and self.play.pack:
            more = count(unseen, "more action")
            self.play.notes.insert(1, f"It has {more}, with no picture. A GIF or PNG ends there.")

    def _taken(self, step: Step, entry: Entry) -> Step:
        play = self.play
        if not self.skims:
            step.time, step.reasoning = time_of(entry.timestamp), entry.reasoning
            if entry.reasoning and play.header.kind is Kind.UNKNOWN:
                play.header.kind = Kind.AGENT
            try:
                if step.move and not step.new_game:
                    follow(step, play.latest, entry.ours)
            except ValueError:
                cause = "what it says of this move is damaged"
                raise refuse(cause, "use another copy", play.file, entry.line) from None
        play.cut(step)
        return step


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
    stamp(earlier, level.game.explainer.earlier_look(level.puzzle))
    if theirs == earlier:
        return None
    return next((index for index, pixel in enumerate(theirs) if pixel not in (ours[index], earlier[index])), None)


def _packed(entry: Entry) -> bytes:
    return zlib.compress(b"".join(entry.frames), 1) if entry.frames else b""


def lost_its_actions(entries: Iterator[Entry], opening: Canvas) -> bool:
    """Whether the picture changes while the file has named nothing but RESET."""
    for entry in entries:
        if entry.move.action is not RESET or not entry.frames:
            return False
        if entry.frames != [opening]:
            return True
    return False


def recover_actions(pack: Pack, start: Position, entries: Iterator[Entry], header: Header) -> Iterator[Entry]:
    """One widely used recorder stores every action as a RESET. Its frames are right, so they tell the true moves.

    Two moves can give the same frames, so a few guesses are kept until later frames settle it.
    """
    # Where the play may stand, the likeliest first, and the entries held back that would lead there.
    guesses: dict[Position, tuple[Entry, ...]] = {start: ()}
    at = start
    for entry in entries:
        suspect = entry.move.action is RESET
        if suspect and header.recovered and not entry.frames and at.status is not PLAYING:
            continue  # it was sent after the game's end
        better: dict[Position, tuple[Entry, ...]] = {}
        if suspect and entry.frames:
            for position, held in guesses.items():
                for after, guess in _explanations(pack, position, entry):
                    better.setdefault(after, (*held, guess))
        if not better:
            yield from guesses[at]
            yield entry
            yield from entries
            return
        guesses = dict(list(better.items())[:MOST_GUESSES])
        at, held = next(iter(guesses.items()))
        if held[-1].move.action is not RESET:
            header.recovered = True
        if len(guesses) == 1 or len(held) > LONGEST_DOUBT:
            yield from held
            guesses = {at: ()}
    yield from guesses[at]


@lru_cache(16)
def _candidates(level: Level) -> list[Move]:
    """Agents also send actions that the game does not offer. They all do the same, so one stands for them."""
    not_offered = [Move(action) for action in Action if action is not RESET and action not in level.game.actions]
    return [*level.game.moves(level.puzzle), *not_offered[:1]]


def _explanations(pack: Pack, at: Position, entry: Entry) -> Iterator[tuple[Position, Entry]]:
    """The moves that would give the entry's frames, the likeliest first."""
    level, flagged = pack.levels[at.level], bool(entry.full_reset)
    moves = [(Move(RESET), flagged), *((move, False) for move in _candidates(level))]
    if at.state == level.start and not flagged:  # where a RESET would have been a full one
        moves.sort(key=lambda pair: pair[0].action is RESET)
    if at.level > 0:  # past the first level the two kinds of RESET differ, and the flag may be wrong
        moves.append((Move(RESET), not flagged))
    for move, full in moves:
        after = step_on_our_rules(pack, at, move, full).position
        if not (after and entry.frames and picture(pack, after) == entry.frames[-1]):
            continue  # without the cost of its animation
        frames: list[Canvas] = []
        step_on_our_rules(pack, at, move, full, frames)
        if frames == entry.frames:
            yield after, replace(entry, move=move, full_reset=full)
