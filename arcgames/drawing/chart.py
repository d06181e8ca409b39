"""What plays came to, beside the human baseline: a chart of actions against levels, and a talk's last slide."""

from collections.abc import Iterable, Sequence
from itertools import count, pairwise
from typing import NamedTuple

import pygame
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.drawing.painter import Painter
from arcgames.drawing.theme import LANE_COLOURS, SLIDE_BODY, SLIDE_COUNT, SLIDE_SMALL, Colour
from arcgames.playback.lanes import Standing
from arcgames.playback.timeline import Round, Scene, Timeline

_WIDTHS = (13, 9, 6, 3)  # the last lane's line is the thinnest, so that equal plays do not hide each other
_HEADINGS = ("Levels cleared", "Actions", "Score")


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


def _rounds_so_far(timeline: Timeline, scene: Scene) -> list[Round]:
    return [each for each in timeline.rounds if each.beats.start <= scene.round.beats.start]


def staircases(timeline: Timeline, scene: Scene) -> list[list[Tally]]:
    """Each lane's, as far as the scene."""
    before, lines = _rounds_so_far(timeline, scene)[:-1], []
    for number, glimpse in enumerate(scene.glimpses):
        levels = [(run.actions, run.cleared) for each in before if (run := each.runs[number])]
        lines.append(_staircase([*levels, (glimpse.actions, glimpse.standing is Standing.CLEARED)]))
    return lines


def baseline(rounds: Sequence[Round]) -> list[Tally]:
    """Empty unless every level has one."""
    humans = [each.human or 0 for each in rounds]
    return _staircase((actions, True) for actions in humans) if all(humans) else []


def _ticks(most: int, room_for: float) -> range:
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    return range(0, most + 1, next(step for step in steps if most / step <= max(1, room_for)))


def draw_chart(painter: Painter, room: FRect, timeline: Timeline, scene: Scene) -> None:
    """The axes reach to the end of the level that is showing, and hold still until the next."""
    rounds = _rounds_so_far(timeline, scene)
    plot, human = room.copy(), baseline(rounds)
    totals = [sum(run.actions for run in runs if run) for runs in zip(*(each.runs for each in rounds))]
    widest, highest = max(1, *totals, *(corner.actions for corner in human)), len(rounds)
    head, foot = take_top(plot, 26, 12), take_bottom(plot, 26, 8)
    painter.text("Levels cleared", take_left(head, 180), SLIDE_BODY, theme.TEXT)
    painter.text("Actions", take_right(foot, 96), SLIDE_BODY, theme.TEXT, "midright")
    labels = take_left(plot, 15 * len(str(highest)) + 4, 16)
    plot.w -= 14

    def place(corner: Tally) -> tuple[float, float]:
        return plot.x + plot.w * corner.actions / widest, plot.bottom - plot.h * corner.cleared / highest

    for cleared in range(highest + 1) if highest < plot.h / 10 else _ticks(highest, plot.h / 30):
        painter.box(FRect(*place(Tally(0, cleared)), plot.w, 1.2), theme.BUTTON, 0)
    for cleared in _ticks(highest, plot.h / 30):
        row = FRect(labels.x, place(Tally(0, cleared))[1] - 12, labels.w, 24)
        painter.text(str(cleared), row, SLIDE_BODY, theme.TEXT, "midright")
    for actions in _ticks(widest, plot.w / 85):
        label = FRect(place(Tally(actions, 0))[0] - 45, foot.y, 90, foot.h)
        if label.centerx + painter.width(f"{actions:,}", SLIDE_BODY) / 2 < foot.right:
            painter.text(f"{actions:,}", label, SLIDE_BODY, theme.TEXT, "center")
    if human:
        name = "Human baseline" if head.w > 200 else "Baseline"
        painter.text(name, take_right(head, painter.width(name, SLIDE_SMALL)), SLIDE_SMALL, theme.TEXT, "midright")
        key = take_right(head, 34)
        _dashed(painter, [key.midleft, key.midright])
    widths = [_WIDTHS[2]] if len(timeline.lanes) == 1 else _WIDTHS[-len(timeline.lanes) :]
    lines = list(zip(staircases(timeline, scene), LANE_COLOURS, widths))
    for corners, colour, width in lines:
        for (left, bottom), (right, top) in pairwise(map(place, corners)):
            painter.box(FRect(left, top, right - left, bottom - top).inflate(width + 1, width + 1), colour, 0)
    _dashed(painter, [place(corner) for corner in human])
    for corners, colour, width in lines:
        tip = painter.pixels(centred(FRect(place(corners[-1]), (0, 0)), width + 13, width + 13))
        pygame.draw.aacircle(painter.surface, colour, tip.center, tip.w / 2)


def _dashed(painter: Painter, points: list[tuple[float, float]]) -> None:
    for (left, bottom), (right, top) in pairwise(points):
        for x in range(0, round(right - left), 16):
            painter.box(FRect(left + x, top - 2, min(9, right - left - x), 4), theme.TEXT, 0)
        for y in range(0, round(bottom - top), 16):
            painter.box(FRect(left - 2, top + y, 4, min(9, bottom - top - y)), theme.TEXT, 0)


def totals_of(timeline: Timeline) -> list[tuple[str, ...]]:
    """A row for each lane, over the levels that are shown. The score is that of the whole play."""
    rows: list[tuple[str, ...]] = []
    scored = timeline.pack is not None and all(level.human for level in timeline.pack.levels)
    for lane, runs in zip(timeline.lanes, zip(*(each.runs for each in timeline.rounds))):
        cleared, actions = sum(run.cleared for run in runs if run), sum(run.actions for run in runs if run)
        play = lane.play
        has_score = scored and play.score is not None and not play.header.practice and play.runs[0].level == 0
        whole_game = play.pack and timeline.pack and len(play.pack.levels) == len(timeline.pack.levels)
        score = f"{play.score:.1f}" if has_score and whole_game else "–"
        rows.append((lane.name, f"{cleared} of {len(runs)}", f"{actions:,}", score))
    humans = [each.human or 0 for each in timeline.rounds]
    if all(humans):
        score = "100.0" if scored else "–"
        rows.append(("Human baseline", f"{len(humans)} of {len(humans)}", f"{sum(humans):,}", score))
    return rows


def draw_totals(painter: Painter, page: FRect, timeline: Timeline) -> None:
    rows, first, last = totals_of(timeline), timeline.rounds[0].level + 1, timeline.rounds[-1].level + 1
    page = centred(page, min(page.w, 1040), min(page.h, 190 + 84 * len(rows)))
    levels = f"level {first}" if first == last else f"levels {first} to {last}"
    painter.text(f"{timeline.title}, {levels}", take_top(page, 64, 12), 48)
    if any(row[3] != "–" for row in rows):
        note = "The score is the official one, for the whole game. The human baseline scores 100, which is the most."
        painter.text(note, take_bottom(page, 40), SLIDE_SMALL, theme.MUTED)
    _draw_row(painter, take_top(page, 40, 4), ("", *_HEADINGS), SLIDE_BODY, theme.MUTED)
    colours = [*LANE_COLOURS[: len(timeline.lanes)], theme.TEXT]
    for cells, colour, place in zip(rows, colours, grid(page, 1, len(rows))):
        painter.box(place, theme.CARD, 12)
        _draw_row(painter, place, cells, SLIDE_COUNT, colour)


def _draw_row(painter: Painter, row: FRect, cells: Sequence[str], size: int, colour: Colour) -> None:
    row = row.inflate(-48, 0)
    painter.text(cells[0], take_left(row, row.w * 0.4), size, colour)
    for cell, place in zip(cells[1:], grid(row, len(_HEADINGS))):
        painter.text(cell, place, size, colour, "midright")
