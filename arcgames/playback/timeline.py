"""Up to four plays that start each level together, and each play it out.

The timeline is a row of beats. A level's first beat is its opening, and each later one starts when some play acts.
Frames are drawn only for the beat that is asked for, so seeking costs the same in a play of any length.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Sequence
from itertools import accumulate, chain
from math import floor, inf
from typing import NamedTuple

from arcgames.engine.errors import count, refuse, told_apart
from arcgames.playback.lanes import Glimpse, Lane
from arcgames.playback.pacing import frame_rate_of
from arcgames.plays.formats.which_pack import game_id_of
from arcgames.plays.play import LevelRun, Play

MOST_PLAYS = 4
HAIR = 1e-6  # seconds, so that rounding never leaves us just short of a frame's start
OPENING, CLOSING = 1.0, 2.0  # seconds that a level's first and last boards are held
_QUICKEST_HOLD = 2  # however fast the plays go, there is time to read the results


class Round(NamedTuple):
    """One level of the timeline."""

    level: int  # an index
    beats: range
    moments: Sequence[float]  # when each beat starts, in actions or in seconds
    times: Sequence[Sequence[float]]  # when each lane acts, likewise
    human: int | None
    runs: Sequence[LevelRun | None]  # each lane's


class Scene(NamedTuple):
    """All that is on show at one moment."""

    round: Round
    glimpses: tuple[Glimpse, ...]  # one for each lane
    skipped: float = 0  # the seconds of waiting that are left out here


def check_number(plays: int) -> None:
    if not 1 <= plays <= MOST_PLAYS:
        raise refuse(f"{plays} plays cannot be shown side by side", f"choose from 1 to {MOST_PLAYS}")


def lanes_of(plays: Sequence[Play]) -> tuple[Play, list[Lane]]:
    """The play whose pack has most levels, and lanes that go by its numbers. Raises InputError if they cannot race."""
    check_number(len(plays))
    leader = max(plays, key=lambda play: len(play.pack.levels) if play.pack else 0)
    lanes = [Lane(play, leader.pack) for play in plays]
    for lane in lanes:
        play = lane.play
        same_game = game_id_of(play).partition("-")[0] == game_id_of(leader).partition("-")[0]
        if not (lane.runs and same_game):
            cause = f"{leader.name} ({leader.title}) and {play.name} ({play.title}) have no level in common"
            raise refuse(cause, "choose plays of one pack")
    names = told_apart([play.name for play in plays], "{} {}")
    for lane, name in zip(lanes, names):
        lane.name = name
    return leader, lanes


class Timeline:
    """Action by action, or by real time. `levels` keeps only those indexes. Raises InputError.

    One play shows all its runs, in order. Several show each level once. By real time, a wait of more than
    `longest_wait` seconds is cut down to that.
    """

    def __init__(
        self,
        plays: Sequence[Play],
        real_time: bool = False,
        levels: Container[int] | None = None,
        longest_wait: float = inf,
    ) -> None:
        leader, lanes = lanes_of(plays)
        self.plays, self.lanes, self.real_time, self.longest_wait = list(plays), tuple(lanes), real_time, longest_wait
        self.title, self.pack = leader.title, leader.pack
        if real_time and not self.timed:
            raise refuse("none of these plays says when its actions were made", "show them action by action")
        rows: list[tuple[int, list[LevelRun | None]]]
        if len(lanes) == 1 and levels is None:
            rows = [(run.level, [run]) for run in leader.runs]
        else:
            numbers = sorted({level for lane in lanes for level in lane.runs})
            rows = [(level, [lane.runs.get(level) for lane in lanes]) for level in numbers]
        rows = [(level, runs) for level, runs in rows if any(run and run.actions for run in runs)] or rows[:1]
        self.reached = range(min(level for level, _ in rows), max(level for level, _ in rows) + 1)
        self.rounds: list[Round] = []
        for level, runs in rows:
            if levels is None or level in levels:
                self.rounds.append(self._round(level, runs, self.rounds[-1].beats.stop if self.rounds else 0))
        if not self.rounds:
            remedy = f"choose from level {self.reached.start + 1} to {self.reached.stop}"
            raise refuse("no play gets to those levels", remedy)
        self.last = self.rounds[-1].beats[-1]
        longest = (max(map(len, each.times)) for each in self.rounds)
        self._actions_before = dict(zip([each.beats for each in self.rounds], accumulate(longest, initial=0)))
        self.actions = self.action_number(self.last)

    @property
    def timed(self) -> bool:
        return any(lane.timed for lane in self.lanes)

    @property
    def notes(self) -> list[str]:
        """On each play's file, and on what of it cannot be shown."""
        notes = []
        for lane in self.lanes:
            said = list(lane.play.notes)
            left_out = sum(run.actions for run in lane.play.runs) - sum(run.actions for run in lane.runs.values())
            if left_out and len(self.lanes) > 1:
                again = lane.play.runs[-1].game
                why = "It starts the game again, and each level is shown once" if again else "It has other levels too"
                said.append(f"{why}: {count(left_out, 'action')} not shown.")
            notes += [f"{lane.name}: {note}" for note in said]
        return notes

    def _round(self, level: int, runs: Sequence[LevelRun | None], first: int) -> Round:
        times: list[Sequence[float]] = [
            lane.times(run) if run and self.real_time else range(1, run.actions + 1 if run else 1)
            for lane, run in zip(self.lanes, runs)
        ]
        moments = [0, *sorted(set(chain(*times)))] if self.real_time else range(max(map(len, times)) + 1)
        human = self.pack.levels[level].human if self.pack and level < len(self.pack.levels) else None
        return Round(level, range(first, first + len(moments)), moments, times, human, runs)

    def round_at(self, beat: int) -> Round:
        return self.rounds[bisect_right(self.rounds, beat, key=lambda each: each.beats.start) - 1]

    def beat_at(self, step: int) -> int:
        """Where the first play has just made that step."""
        for each in self.rounds:
            if (run := each.runs[0]) and step <= run.last:
                made = step - run.first
                return each.beats.start + (bisect_left(each.moments, each.times[0][made - 1]) if made > 0 else 0)
        return self.last

    def _made(self, beat: int) -> tuple[Round, list[tuple[Lane, LevelRun | None, int, float]]]:
        """Each lane's run, its actions on the level as the beat starts, and the seconds since its latest."""
        here = self.round_at(beat)
        now, found = here.moments[beat - here.beats.start], []
        for lane, run, times in zip(self.lanes, here.runs, here.times):
            made = bisect_right(times, now)
            age = now - times[made - 1] if made else inf
            found.append((lane, run, made, age if self.real_time or not age else inf))
        return here, found

    def action_number(self, beat: int) -> int:
        """The actions so far, counting on each level those of the play that has made most."""
        here, lanes = self._made(beat)
        return self._actions_before[here.beats] + max(made for _, _, made, _ in lanes)

    def beat_of(self, action_number: int) -> int:
        return min(self.last, bisect_left(range(self.last + 1), action_number, key=self.action_number))

    def wait_after(self, beat: int) -> float:
        """By real time, the seconds until anyone acts again on the level."""
        here = self.round_at(beat)
        number = beat - here.beats.start
        return here.moments[number + 1] - here.moments[number] if self.real_time and beat < here.beats[-1] else 0

    def span(self, beat: int) -> float:
        """A beat's seconds at normal speed."""
        if wait := self.wait_after(beat):
            return min(wait, self.longest_wait)
        here, lanes = self._made(beat)
        if beat == here.beats[-1]:
            return max(0, *(lane.animation(run, made) - age for lane, run, made, age in lanes))
        return max((lane.lasts(run, made) for lane, run, made, age in lanes if not age), default=0)

    def next_frame(self, beat: int, seconds: float) -> float:
        """When, in a beat, a board next differs. That may be past the beat's end."""
        seconds, changes = seconds + HAIR, [inf]
        for lane, run, made, age in self._made(beat)[1]:
            if age + seconds < lane.animation(run, made):
                rate = frame_rate_of(lane.play)
                changes.append((floor((age + seconds) * rate) + 1) / rate - age)
        return min(changes)

    def next_change(self, beat: int, seconds: float) -> float:
        """As `next_frame`, but the clocks count too."""
        here = self.round_at(beat)
        start = here.moments[beat - here.beats.start]
        tick = floor(start + seconds + HAIR) + 1 - start if self.real_time else inf
        return min(tick, self.next_frame(beat, seconds))

    def scene(self, beat: int, seconds: float | None = None) -> Scene:
        """That far into a beat, or else at its end."""
        seconds = (self.span(beat) if seconds is None else seconds) + HAIR
        here, lanes = self._made(beat)
        now, glimpses = here.moments[beat - here.beats.start] + seconds, []
        for (lane, run, made, age), times in zip(lanes, here.times):
            glimpse = lane.glimpse(run, made, age + seconds) if run else lane.away(here.level)
            if self.real_time and lane.timed and times:
                glimpse = glimpse._replace(seconds=int(min(now, times[-1])))
            glimpses.append(glimpse)
        return Scene(here, tuple(glimpses), max(0, self.wait_after(beat) - self.longest_wait))


class Cursor:
    """The window moves it by the clock, and an export by `wait`. Its seconds are those of the watcher."""

    def __init__(self, timeline: Timeline, speed: float = 1) -> None:
        self.timeline, self.speed = timeline, speed
        self.enter(0)

    def enter(self, beat: int) -> None:
        """Go to a beat's start."""
        self.beat = max(0, min(self.timeline.last, beat))
        self.round = self.timeline.round_at(self.beat)
        self.seconds = 0.0
        hurry = min(self.speed, _QUICKEST_HOLD)
        self._span = self.timeline.span(self.beat)
        self._lead = OPENING / hurry if self.opens_level else 0
        self.length = self._lead + self._span / self.speed + (CLOSING / hurry if self.ends_level else 0)

    def seek(self, beat: int) -> None:
        """Go to where a beat comes to rest. An opening rests at its start."""
        self.enter(beat)
        if self.ends_level or not self.opens_level:
            self.seconds = self.length

    def step_frame(self, by: int) -> None:
        """To the next picture, or to the one before."""
        starts = self._frame_starts()
        number = bisect_right(starts, self._played + HAIR) - 1 + by
        if not 0 <= number < len(starts):
            if not 0 <= self.beat + by <= self.timeline.last:
                return
            self.enter(self.beat + by)
            starts, number = self._frame_starts(), 0 if by > 0 else -1
        self.seconds = self._lead + starts[number] / self.speed

    def _frame_starts(self) -> list[float]:
        starts = [0.0]
        while (following := self.timeline.next_frame(self.beat, starts[-1])) <= self._span + HAIR:
            starts.append(following)
        return starts

    def skip_opening(self) -> None:
        self.seconds = max(self.seconds, self._lead)

    def set_speed(self, speed: float) -> None:
        share = self.seconds / self.length  # a beat always has some length
        self.speed = speed
        self.enter(self.beat)
        self.seconds = share * self.length

    def advance(self, seconds: float, stop: int | None = None) -> None:
        """No further than the end of beat `stop`."""
        stop = self.timeline.last if stop is None else stop
        seconds += self.seconds
        while seconds >= self.length and self.beat < stop:
            seconds -= self.length
            self.enter(self.beat + 1)
        self.seconds = min(seconds, self.length)

    @property
    def _played(self) -> float:
        return max(0, min(self._span, (self.seconds - self._lead) * self.speed))

    @property
    def scene(self) -> Scene:
        return self.timeline.scene(self.beat, self._played)

    @property
    def wait(self) -> float:
        """The seconds until the scene changes, or the beat ends."""
        change = self.timeline.next_change(self.beat, self._played)
        until = self._lead + change / self.speed if change <= self._span + HAIR else self.length
        return max(0, min(self.length, until) - self.seconds)

    @property
    def opens_level(self) -> bool:
        return self.beat == self.round.beats[0]

    @property
    def ends_level(self) -> bool:
        return self.beat == self.round.beats[-1]

    @property
    def at_rest(self) -> bool:
        """Whether this beat has had all its time."""
        return self.seconds >= self.length

    @property
    def played_out(self) -> bool:
        """Whether every board has come to rest at the level's end."""
        return self.ends_level and self._played >= self._span - HAIR

    @property
    def at_end(self) -> bool:
        return self.beat == self.timeline.last and self.at_rest
