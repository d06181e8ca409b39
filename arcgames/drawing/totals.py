"""A talk's last slide: what each play came to, beside the human baseline."""

from collections.abc import Sequence

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_top
from arcgames.drawing.painter import Painter
from arcgames.drawing.theme import LANE_COLOURS, SLIDE_BODY, SLIDE_COUNT, SLIDE_SMALL, Colour
from arcgames.playback.timeline import Timeline

_HEADINGS = ("Levels cleared", "Actions", "Score")


def totals_of(timeline: Timeline) -> list[tuple[str, ...]]:
    """A row for each lane, over the levels that are shown. The score is that of the whole play."""
    rows: list[tuple[str, ...]] = []
    scored = timeline.pack is not None and all(level.human for level in timeline.pack.levels)
    for lane, runs in zip(timeline.lanes, zip(*(each.runs for each in timeline.rounds))):
        cleared, actions = sum(run.cleared for run in runs if run), sum(run.actions for run in runs if run)
        play = lane.play
        has_score = scored and play.score is not None and not play.header.practice and play.runs[0].level == 0
        whole_game = play.pack and timeline.pack and len(play.whole_pack.levels) == len(timeline.pack.levels)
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
        note = "The score is the official one, for the whole game. People's baseline scores 100, which is the most."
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
