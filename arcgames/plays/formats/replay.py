"""A whole play held in memory, so that any step of it can be drawn at once."""

import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from arcgames.engine import palette
from arcgames.engine.actions import SIDE, Status
from arcgames.engine.archive import File
from arcgames.engine.canvas import Canvas, blank
from arcgames.engine.errors import InputError, refuse
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough, advance
from arcgames.playback.pacing import Clip, clip_of, opening_clip
from arcgames.plays.formats.extras import at_opening
from arcgames.plays.formats.recorded_play import RecordedPlay
from arcgames.plays.formats.recording import Progress
from arcgames.plays.formats.resets import Resets
from arcgames.plays.formats.steps import Step, opening_step, steps_of
from arcgames.plays.formats.which_pack import Origin, is_environment, origin_of
from arcgames.plays.opening import only_play
from arcgames.plays.saves.checksums import SUFFIX, read_file, unseal
from arcgames.plays.saves.log import read_log

OTHER_GAMES_RATE = 10
LONG = 10_000  # lines or listed actions. Fewer are read in a blink


@dataclass
class Replay:
    """A play's steps, with what is known of its file."""

    origin: Origin
    steps: list[Step]  # the first is the opening
    score: float | None
    verified: bool = True
    ambiguous: bool = False  # it has RESETs that can be read two ways
    resets: Resets = Resets.OFFICIAL
    notes: list[str] = field(default_factory=list)

    @property
    def pack(self) -> Pack | None:
        return self.origin.pack

    @property
    def practice(self) -> bool:
        return self.origin.practice

    @property
    def name(self) -> str:
        """Who played, a person or a model. Empty if the file does not say."""
        return self.origin.identity.player or ("Shortest" if self.origin.testimony.solver else "")

    @property
    def title(self) -> str:
        return self.pack.title if self.pack else self.origin.game_id

    @property
    def frame_rate(self) -> int:
        return self.pack.game.frame_rate if self.pack else OTHER_GAMES_RATE

    def level_after(self, index: int) -> int:
        step = self.steps[index]
        return max(0, step.levels_completed - (step.status is Status.WIN))

    def opens_level(self, index: int) -> bool:
        """Whether the step clears a level and brings the next."""
        return index > 0 and not self.steps[index].new_play and self.level_after(index) > self.level_after(index - 1)

    def clip(self, index: int) -> Clip:
        """How a step looks."""
        step, before = self.steps[index], self.steps[max(0, index - 1)].position
        if not (self.pack and step.position and before):
            return self._stored_clip(index)
        if step.move is None or step.new_play:
            return opening_clip(self.pack, step.position)._replace(move=step.move)
        return clip_of(advance(self.pack, before, step.move))

    def _stored_clip(self, index: int) -> Clip:
        step, area = self.steps[index], SIDE * SIDE
        stored = bytearray(zlib.decompress(step.stored)) if step.stored else blank(palette.BLACK)
        frames = [stored[start : start + area] for start in range(0, len(stored), area)]
        if self.opens_level(index) and len(frames) > 1:
            return Clip(
                step.move, frames[:-1], self.frame_rate, self.level_after(index - 1), step.actions, True, frames[-1]
            )
        return Clip(step.move, frames, self.frame_rate, self.level_after(index), step.actions)

    def frames(self, index: int) -> list[Canvas]:
        """As a recording stores them."""
        return self.clip(index).all_frames

    def last_pictured(self, index: int) -> int:
        """The step itself, or the last before it that has a picture."""
        return next((i for i in range(index, 0, -1) if self.steps[i].has_picture), 0)

    def line(self, index: int) -> Playthrough:
        """The play that leads to a step."""
        first = next((i for i in range(index, 0, -1) if self.steps[i].new_play), 0)
        assert self.pack
        play = Playthrough(self.pack, self.level_after(first))
        for step in self.steps[first + 1 : index + 1]:
            assert step.move
            play.play(step.move)
        return play

    def stays(self) -> dict[int, range]:
        """For each level reached, the steps from its opening on: of the last visit that clears it, or else the last."""
        starts = [i for i, step in enumerate(self.steps) if i == 0 or step.new_play or self.opens_level(i)]
        stays: dict[int, range] = {}
        cleared = set()
        for first, following in zip(starts, [*starts[1:], len(self.steps)]):
            last = following if following < len(self.steps) and self.opens_level(following) else following - 1
            level, clears = self.level_after(first), last == following or self.steps[last].status is Status.WIN
            if clears or level not in cleared:
                stays[level] = range(first, last + 1)
            cleared |= {level} if clears else set()
        return dict(sorted(stays.items()))

    def only_level(self, number: int) -> "Replay":
        stays = self.stays()
        if number - 1 not in stays:
            raise refuse(f"this play never gets to level {number}", f"it ends on level {max(stays) + 1}")
        first, *rest = (self.steps[index] for index in stays[number - 1])
        if first.position:
            first = opening_step(first.position, time=first.deed.time)
        else:
            stored = first.stored and zlib.compress(self.frames(stays[number - 1][0])[-1])
            first = first._replace(move=None, stored=stored, deed=at_opening(first.deed.time))
        return replace(self, origin=self.origin._replace(first_level=number - 1, excerpt=True), steps=[first, *rest])


def replay_of(play: Playthrough, practice: bool = False) -> Replay:
    return Replay(origin_of(play, practice), list(steps_of(play)), play.score)


def is_long(path: File, packs: Iterable[Pack]) -> bool:
    """Raises InputError for a fault that shows before the first step."""
    path = only_play(path)
    if path.suffix.lower() == SUFFIX:
        return _opening_of_long_save(path) is not None
    return RecordedPlay(path, watched=True, packs=packs).length > LONG


def _opening_of_long_save(path: File) -> Replay | None:
    """None for any other file. A save is replayed whole before it gives a step, so this reads only its first lines."""
    with suppress(OSError, InputError, ValueError):
        if path.suffix.lower() == SUFFIX and (stored := read_file(path)).count(b"\n") > LONG:
            body = unseal(stored, path)
            start = body[: body.index(b"\n", body.index(b"\n0 pack ") + 1) + 1]
            return replay_of(read_log(start, Path(path.name)).play.line)
    return None


def open_replay(
    path: File,
    resets: str | None = None,
    progress: Progress | None = None,
    packs: Iterable[Pack] = (),
    begun: Callable[[Replay], object] | None = None,
) -> Replay:
    """For a long play, `begun` gets the opening alone, to show while the rest is read."""
    if begun and (start := _opening_of_long_save(only_play(path))):
        begun(start)
    recorded = RecordedPlay(path, resets, progress, watched=True, packs=packs)
    reading = iter(recorded)
    steps = [next(reading)]
    if begun and recorded.length > LONG and steps[0].has_picture:
        begun(Replay(recorded.origin, steps.copy(), None, verified=False))
    steps += reading
    if recorded.origin.pack is None and not any(step.stored for step in steps):
        if is_environment(recorded.origin.game_id):
            raise refuse("it holds no frames, so it needs its pack", recorded.origin.note.removesuffix("."), path)
        raise refuse("it is of another game and holds no frames, so there is nothing to show", "record frames", path)
    score = recorded.best().score
    return Replay(
        recorded.origin, steps, score, recorded.verified, recorded.findings.ambiguous, recorded.resets, recorded.notes()
    )
