"""A scene of a timeline: the boards, names, counts and results, the chart, and what agents were thinking."""

from typing import NamedTuple

from pygame import BLEND_RGB_MULT, FRect, Rect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.chart import Tally, draw_chart, draw_totals, staircases
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.drawing.painter import Painter
from arcgames.drawing.theme import LANE_COLOURS, SLIDE_BODY, SLIDE_COUNT, SLIDE_NAME, SLIDE_SMALL, Colour
from arcgames.engine.actions import ACT, CLICK, DOWN, LEFT, RESET, RIGHT, SIDE, UP
from arcgames.engine.errors import count, duration
from arcgames.playback.lanes import Glimpse, Lane, Standing
from arcgames.playback.timeline import Scene, Timeline
from arcgames.storage.settings import Settings

DIMMED = 70  # of 255: the board of a play that is over
_MARGIN, _GAP = 18, 20
_ABOVE, _BELOW = 42, 74  # a board: its name, and its count and tally
_ASIDE_WIDTH, _ASIDE_HEIGHT = 350, 230  # the least for the chart, beside the boards or under them
_SMALLEST_THINKING = 10  # pixels
_KEYS = {UP: "↑", DOWN: "↓", LEFT: "←", RIGHT: "→", ACT: "Space", RESET: "Restart"}
_RESULTS = {
    Standing.CLEARED: ("✓ Cleared", theme.GOOD),
    Standing.SHOWN: ("Shown", theme.GOLD),
    Standing.GAME_OVER: ("Ran out", theme.BAD),
    Standing.STOPPED: ("Not cleared", theme.BAD),
}


class Look(NamedTuple):
    """What stands beside the boards."""

    chart: bool = True
    thinking: bool = True
    caption: str = ""


class _Column(NamedTuple):
    """The room for one play."""

    name: FRect
    board: FRect
    counts: FRect


def draw_scene(
    painter: Painter, room: FRect, timeline: Timeline, scene: Scene | None, look: Look, settings: Settings | None = None
) -> dict[int, Rect]:
    """With no scene, the totals. Type grows with the room. Returns where each lane's thinking is."""
    area = painter.pixels(room).clip(painter.surface.get_rect())
    painter = Painter(painter.surface.subsurface(area))
    page = inset(painter.area, _MARGIN)
    for credit in reversed(dict.fromkeys(play.header.credit for play in timeline.plays if play.header.credit)):
        painter.text(credit, take_bottom(page, 18, 0).move(0, 8), 15, theme.MUTED)
    if scene is None:
        draw_totals(painter, page, timeline)
        return {}
    head, chart = take_top(page, 36, 6), look.chart
    thinkers = [number for number, lane in enumerate(timeline.lanes) if look.thinking and lane.thinks]
    if painter.px(SLIDE_SMALL) < _SMALLEST_THINKING:
        thinkers = []
    columns, aside = _layout(painter, page, len(timeline.lanes), bool(chart or thinkers or look.caption))
    _heading(painter, head, timeline, scene)
    for lane, glimpse, corners, colour, (above, square, below) in zip(
        timeline.lanes, scene.glimpses, staircases(timeline, scene), LANE_COLOURS, columns
    ):
        _name(painter, above, lane, glimpse, colour, timeline.real_time)
        _board(painter, square, lane, glimpse, settings)
        _count(painter, take_top(below, 44, 0), glimpse)
        tally = _tally(lane, corners[-1], len(timeline.rounds))
        if painter.width(tally, SLIDE_SMALL) > below.w:
            tally = tally.replace(" actions", "")
        painter.text(tally, below, SLIDE_SMALL, theme.MUTED)
    if look.caption:
        take_top(aside, painter.paragraph(look.caption, aside, SLIDE_BODY), _GAP)
    cards = {}
    if thinkers:
        wide = aside.w > aside.h
        thoughts = aside
        if chart:
            thoughts = take_right(aside, aside.w * 0.5, _GAP) if wide else take_bottom(aside, aside.h * 0.5, _GAP)
        places = grid(thoughts, len(thinkers), 1) if wide else grid(thoughts, 1, len(thinkers))
        for number, place in zip(thinkers, places):
            _thinking(painter, place, timeline.lanes[number], scene.glimpses[number], LANE_COLOURS[number])
            cards[number] = painter.pixels(place).move(area.topleft)
    if chart:
        draw_chart(painter, aside, timeline, scene)
    return cards


def _layout(painter: Painter, page: FRect, lanes: int, has_aside: bool) -> tuple[list[_Column], FRect]:
    """A column for each play, and the room that is left: beside them or under them, whichever gives larger boards."""

    def in_whole_pixels(most: float) -> float:
        return max(1, int(most * painter.unit) // SIDE) * SIDE / painter.unit

    def side(width: float, height: float) -> float:
        return in_whole_pixels(min((width - _GAP * (lanes - 1)) / lanes, height - _ABOVE - _BELOW))

    if lanes == 1:  # its words go beside it, so that the board has the whole height
        board = in_whole_pixels(min(page.h, page.w - _ASIDE_WIDTH))
        page = centred(page, page.w if has_aside else min(page.w, board + _ASIDE_WIDTH), board)
        square = take_left(page, board, 1.5 * _GAP)
        return [_Column(take_top(page, _ABOVE, 0), square, take_top(page, _BELOW, _GAP))], page
    page = page.copy()
    beside, under = side(page.w - _ASIDE_WIDTH - _GAP, page.h), side(page.w, page.h - _ASIDE_HEIGHT)
    board = max(beside, under) if has_aside else side(page.w, page.h)
    height = board + _ABOVE + _BELOW
    if not has_aside:
        row = centred(page, page.w, height)
    elif beside >= under:
        page = centred(page, page.w, height)
        row = take_left(page, lanes * (board + _GAP) - _GAP, 1.5 * _GAP)
    else:
        row = take_top(page, height, 10)
    cells = [centred(cell, board, height) for cell in grid(row, lanes, 1, _GAP)]
    return [_Column(take_top(cell, _ABOVE - 4, 4), cell, take_bottom(cell, _BELOW - 4, 4)) for cell in cells], page


def _heading(painter: Painter, row: FRect, timeline: Timeline, scene: Scene) -> None:
    if scene.skipped:
        text = f"» {duration(scene.skipped)} of waiting left out"
        painter.text(text, take_right(row, painter.width(text, SLIDE_BODY)), SLIDE_BODY, theme.GOLD, "midright")
    elif human := scene.round.human:
        text = f"Human baseline: {count(human, 'action')}"
        painter.text(text, take_right(row, painter.width(text, SLIDE_BODY)), SLIDE_BODY, theme.MUTED, "midright")
    if timeline.pack and len(timeline.pack.levels) == 1:
        return painter.text(timeline.title, row, SLIDE_NAME)
    level = f"Level {scene.round.level + 1}" + (f" of {len(timeline.pack.levels)}" if timeline.pack else "")
    painter.text(level, take_left(row, painter.width(level, SLIDE_NAME), 18), SLIDE_NAME)
    painter.text(timeline.title, row.move(0, 2), SLIDE_BODY, theme.MUTED)


def _name(painter: Painter, row: FRect, lane: Lane, glimpse: Glimpse, colour: Colour, real_time: bool) -> None:
    if real_time and not lane.timed:
        painter.text("untimed", take_right(row, 80).move(0, 3), SLIDE_SMALL, theme.MUTED, "midright")
    elif glimpse.seconds is not None:
        clock = duration(glimpse.seconds)
        painter.text(clock, take_right(row, 15 * len(clock)).move(0, 2), SLIDE_BODY, theme.TEXT, "midright")
    size = next((size for size in (SLIDE_NAME, SLIDE_BODY) if painter.width(lane.name, size) <= row.w), SLIDE_SMALL)
    painter.text(lane.name, row, size, colour)


def _board(painter: Painter, room: FRect, lane: Lane, glimpse: Glimpse, settings: Settings | None) -> None:
    board = Board(painter, inset(room, -1))
    if glimpse.canvas is None:
        painter.box(board.area, theme.CARD, 0)
        text = "Did not play this level" if glimpse.standing is Standing.ABSENT else "No picture"
        painter.text(text, board.area, SLIDE_BODY, theme.MUTED, "center")
        return
    board.show(glimpse.canvas, settings)
    if glimpse.standing is Standing.OUT:
        painter.surface.fill((DIMMED,) * 3, board.rect, special_flags=BLEND_RGB_MULT)
        band = centred(board.area, board.area.w, 56)
        painter.box(band, theme.BACKGROUND, 0)
        painter.text(f"Ended on level {max(lane.runs) + 1}", band, SLIDE_BODY, theme.BAD, "center")
    elif glimpse.move and glimpse.move.action is CLICK:
        board.pointer(glimpse.move.x, glimpse.move.y, glimpse.pressed)


def _count(painter: Painter, row: FRect, glimpse: Glimpse) -> None:
    if glimpse.standing in (Standing.OUT, Standing.ABSENT):
        return
    result, colour = _RESULTS.get(glimpse.standing, ("", theme.TEXT))
    if result:
        place = take_right(row, painter.width(result, SLIDE_BODY), 4).move(0, 3)
        painter.text(result, place, SLIDE_BODY, colour, "midright")
    elif glimpse.move and glimpse.move.action is not CLICK:
        key = _KEYS.get(glimpse.move.action, glimpse.move.action.name)
        cap = take_right(row, max(44, painter.width(key, SLIDE_BODY) + 20), 4).inflate(0, -6)
        painter.box(cap, theme.HOVER, 6)
        painter.text(key, cap, SLIDE_BODY, theme.TEXT, "center")
    number, word = f"{glimpse.actions:,}", "action" if glimpse.actions == 1 else "actions"
    painter.text(number, take_left(row, painter.width(number, SLIDE_COUNT)), SLIDE_COUNT, colour)
    if painter.width(word, SLIDE_SMALL) <= row.w:
        painter.text(word, row.move(0, 5), SLIDE_SMALL, theme.MUTED)


def _tally(lane: Lane, tally: Tally, levels: int) -> str:
    caveat = "Unverified" if not lane.play.verified else "With help" if lane.play.header.practice else ""
    if levels == 1:
        return caveat
    return f"{tally.cleared} cleared · " + (caveat or f"{count(tally.actions, 'action')} in all")


def _thinking(painter: Painter, card: FRect, lane: Lane, glimpse: Glimpse, colour: Colour) -> None:
    painter.box(card, theme.CARD)
    card = inset(card, 12)
    painter.text(f"{lane.name} thinks", take_top(card, 26, 2), SLIDE_SMALL, colour)
    painter.paragraph(" ".join(glimpse.thinking[:2000].split()), card, SLIDE_SMALL)
