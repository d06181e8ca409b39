"""Actions against levels cleared: a staircase for each play, and one for the human baseline."""

from collections.abc import Iterable
from itertools import count, pairwise
from typing import NamedTuple

import pygame
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, take_bottom, take_left, take_right, take_top
from arcgames.drawing.painter import Painter
from arcgames.drawing.theme import LANE_COLOURS, SLIDE_SMALL, Colour
from arcgames.playback.lanes import Standing
from arcgames.playback.timeline import Scene, Timeline

_LINE = 4


class Tally(NamedTuple):
    """A corner of a staircase."""

    actions: int
    cleared: int


def _staircase(levels: Iterable[tuple[int, bool]]) -> list[Tally]:
    corners = [Tally(0, 0)]
    for actions, cleared in levels:
        corners.append(Tally(corners[-1].actions + actions, corners[-1].cleared))
        if cleared:
            corners.append(Tally(corners[-1].actions, corners[-1].cleared + 1))
    return corners


def staircases(timeline: Timeline, scene: Scene) -> list[list[Tally]]:
    """Each lane's, as far as the scene."""
    before = [each.level for each in timeline.rounds if each.level < scene.round.level]
    return [
        _staircase(
            [
                *((lane.actions(level), lane.clears(level)) for level in before),
                (glimpse.actions, glimpse.standing is Standing.CLEARED),
            ]
        )
        for lane, glimpse in zip(timeline.lanes, scene.glimpses)
    ]


def baseline(timeline: Timeline) -> list[Tally]:
    """Empty unless every level has one."""
    humans = [each.human or 0 for each in timeline.rounds]
    return _staircase((actions, True) for actions in humans) if all(humans) else []


def _ticks(most: int, room_for: float) -> range:
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most / step <= max(1, room_for)))


def draw_chart(painter: Painter, room: FRect, timeline: Timeline, scene: Scene) -> None:
    """The axes are those of the whole timeline, so that they hold still."""
    plot, human = room.copy(), baseline(timeline)
    totals = [sum(lane.actions(each.level) for each in timeline.rounds) for lane in timeline.lanes]
    widest, highest = max(1, *totals, *(corner.actions for corner in human)), len(timeline.rounds)
    head, foot = take_top(plot, 26, 12), take_bottom(plot, 26, 8)
    painter.text("Levels cleared", take_left(head, 150), SLIDE_SMALL, theme.MUTED)
    painter.text("Actions", take_right(foot, 80), SLIDE_SMALL, theme.MUTED, "midright")
    labels = take_left(plot, 12 * len(str(highest)) + 4, 12)
    plot.w -= 10

    def place(corner: Tally, lift: float = 0) -> tuple[float, float]:
        x, y = plot.x + plot.w * corner.actions / widest, plot.bottom - plot.h * corner.cleared / highest
        return x + lift, y + lift

    for cleared in range(highest + 1) if highest < plot.h / 10 else _ticks(highest, plot.h / 26):
        painter.box(FRect(*place(Tally(0, cleared)), plot.w, 1.2), theme.BUTTON, 0)
    for cleared in _ticks(highest, plot.h / 26):
        row = FRect(labels.x, place(Tally(0, cleared))[1] - 12, labels.w, 24)
        painter.text(str(cleared), row, SLIDE_SMALL, theme.MUTED, "midright")
    for actions in _ticks(widest, plot.w / 85):
        label = FRect(place(Tally(actions, 0))[0] - 45, foot.y, 90, foot.h)
        if label.centerx + painter.width(f"{actions:,}", SLIDE_SMALL) / 2 < foot.right:
            painter.text(f"{actions:,}", label, SLIDE_SMALL, theme.MUTED, "center")
    if human:
        painter.text(
            "Human baseline",
            take_right(head, painter.width("Human baseline", SLIDE_SMALL)),
            SLIDE_SMALL,
            theme.TEXT,
            "midright",
        )
        key = take_right(head, 34)
        _dashed(painter, [key.midleft, key.midright])
    for number, (corners, colour) in enumerate(zip(staircases(timeline, scene), LANE_COLOURS)):
        lift = (number - (len(timeline.lanes) - 1) / 2) * min(
            _LINE, plot.h / highest / 6
        )  # so that equal plays do not hide each other
        _solid(painter, [place(corner, lift) for corner in corners], colour)
    _dashed(painter, [place(corner) for corner in human])


def _solid(painter: Painter, points: list[tuple[float, float]], colour: Colour) -> None:
    for (left, bottom), (right, top) in pairwise(points):
        painter.box(FRect(left, top, right - left, bottom - top).inflate(_LINE, _LINE), colour, 0)
    tip = painter.pixels(centred(FRect(points[-1], (0, 0)), 16, 16))
    pygame.draw.aacircle(painter.surface, colour, tip.center, tip.w / 2)


def _dashed(painter: Painter, points: list[tuple[float, float]]) -> None:
    for (left, bottom), (right, top) in pairwise(points):
        for x in range(0, round(right - left), 13):
            painter.box(FRect(left + x, top - 1.25, min(7, right - left - x), 2.5), theme.TEXT, 0)
        for y in range(0, round(bottom - top), 13):
            painter.box(FRect(left - 1.25, top + y, 2.5, min(7, bottom - top - y)), theme.TEXT, 0)
