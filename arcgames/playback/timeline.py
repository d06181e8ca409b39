"""Up to four plays that start each level together, and each play it out.

The timeline is a row of beats. A level's first beat is its opening, and each later one starts when some play acts.
Frames are drawn only for the beat that is asked for, so seeking costs the same in a play of any length.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Sequence
from itertools import accumulate, chain
from math import floor, inf
from typing import NamedTuple

from arcgames.engine.errors import refuse, told_apart
from arcgames.playback.lanes import Glimpse, Lane
from arcgames.playback.pacing import frame_rate_of
from arcgames.plays.formats.which_pack import game_id_of
from arcgames.plays.play import Play

MOST_PLAYS = 4
HAIR = 1e-6  # seconds, so that rounding never leaves us just short of a frame's start


class Round(NamedTuple):
    """One level of the timeline."""

    level: int  # an index
    beats: range
    moments: Sequence[float]  # when each beat starts, in actions or in seconds
    times: Sequence[Sequence[float]]  # when each lane acts, likewise
    human: int | None


class Scene(NamedTuple):
    """All that is on show at one moment."""

    round: Round
    glimpses: tuple[Glimpse, ...]  # one for each lane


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
    """Action by action, or by real time. `levels` keeps only those indexes. Raises InputError."""

    def __init__(self, plays: Sequence[Play], real_time: bool = False, levels: Container[int] | None = None) -> None:
        leader, lanes = lanes_of(plays)
        self.plays = list(plays)
        self.lanes, self.real_time = tuple(lanes), real_time
        self.title, self.pack = leader.title, leader.pack
        if real_time and not any(lane.timed for lane in lanes):
            raise refuse("none of these plays says when its actions were made", "show them action by action")
        played = {level for lane in lanes for level in lane.runs if lane.actions(level)}
        reached = sorted(played or lanes[0].runs)
        self.rounds: list[Round] = []
        for level in reached:
            if levels is None or level in levels:
                self.rounds.append(self._round(level, self.rounds[-1].beats.stop if self.rounds else 0))
        if not self.rounds:
            raise refuse("no play gets to those levels", f"choose from level {reached[0] + 1} to {reached[-1] + 1}")
        self.last = self.rounds[-1].beats[-1]
        longest = (max(map(len, each.times)) for each in self.rounds)
        self._actions_before = dict(zip([each.level for each in self.rounds], accumulate(longest, initial=0)))
        self.actions = self.action_number(self.last)

    def _round(self, level: int, first: int) -> Round:
        times = [lane.times(level) if self.real_time else range(1, lane.actions(level) + 1) for lane in self.lanes]
        moments = [0, *sorted(set(chain(*times)))] if self.real_time else range(max(map(len, times)) + 1)
        human = self.pack.levels[level].human if self.pack and level < len(self.pack.levels) else None
        return Round(level, range(first, first + len(moments)), moments, times, human)

    def round_at(self, beat: int) -> Round:
        return self.rounds[bisect_right(self.rounds, beat, key=lambda each: each.beats.start) - 1]

    def _made(self, beat: int) -> tuple[Round, list[tuple[Lane, int, float]]]:
        """Each lane's actions on the level as the beat starts, and the seconds since its latest."""
        here = self.round_at(beat)
        now, found = here.moments[beat - here.beats.start], []
        for lane, times in zip(self.lanes, here.times):
            made = bisect_right(times, now)
            age = now - times[made - 1] if made else inf
            found.append((lane, made, age if self.real_time or not age else inf))
        return here, found

    def action_number(self, beat: int) -> int:
        """The actions so far, counting on each level those of the play that has made most."""
        here, lanes = self._made(beat)
        return self._actions_before[here.level] + max(made for _, made, _ in lanes)

    def beat_of(self, action_number: int) -> int:
        return min(self.last, bisect_left(range(self.last + 1), action_number, key=self.action_number))

    def span(self, beat: int) -> float:
        """A beat's seconds at normal speed."""
        here, lanes = self._made(beat)
        if beat == here.beats[-1]:
            return max(0, *(lane.animation(here.level, made) - age for lane, made, age in lanes))
        if self.real_time:
            return here.moments[beat - here.beats.start + 1] - here.moments[beat - here.beats.start]
        return max((lane.lasts(here.level, made) for lane, made, age in lanes if not age), default=0)

    def next_change(self, beat: int, seconds: float) -> float:
        """When, in a beat, the scene next differs. That may be past the beat's end."""
        here, lanes = self._made(beat)
        seconds, changes = seconds + HAIR, [inf]
        for lane, made, age in lanes:
            if age + seconds < lane.animation(here.level, made):
                rate = frame_rate_of(lane.play)
                changes.append((floor((age + seconds) * rate) + 1) / rate - age)
        if self.real_time:
            start = here.moments[beat - here.beats.start]
            changes.append(floor(start + seconds) + 1 - start)
        return min(changes)

    def scene(self, beat: int, seconds: float | None = None) -> Scene:
        """That far into a beat, or else at its end."""
        seconds = (self.span(beat) if seconds is None else seconds) + HAIR
        here, lanes = self._made(beat)
        now, glimpses = here.moments[beat - here.beats.start] + seconds, []
        for (lane, made, age), times in zip(lanes, here.times):
            glimpse = lane.glimpse(here.level, made, age + seconds)
            if self.real_time and lane.timed and times:
                glimpse = glimpse._replace(seconds=int(min(now, times[-1])))
            glimpses.append(glimpse)
        return Scene(here, tuple(glimpses))
