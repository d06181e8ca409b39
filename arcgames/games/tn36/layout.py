"""Where a level's panels, switches, tabs and button lie in the frame."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from arcgames.engine.actions import SIDE, Move
from arcgames.engine.canvas import Box

SQUARE = 4
SWITCH_W, SWITCH_H = 5, 3
BUTTON = 9
DEMO_SQUARES = 7
MOST_SWITCHES = 6
MOST_TABS = 5
MOST_COLUMNS_BESIDE_DEMOS = 6
WIDEST_MAP = 15

DEMO_PANEL = Box(1, 3, 30, 48)
DEMO_BOARD = Box(2, 4, 28, 28)
STRIP = Box(1, 51, 61, 13)  # under two panels, where a block that left its board still shows
_SWITCH_TOP = 32
_BUTTON_TOP = 54
_WIRE = 3
_BELOW_BAR = 3


@dataclass(frozen=True)
class Layout:
    """The boxes of one level's picture. A spot is the number of a box in `hotspots`."""

    panel: Box
    board: Box
    columns: tuple[Box, ...]  # each as it is when lit
    switches: int
    run: Box
    run_socket: int  # the x at which the button's wire leaves the panel
    tabs: tuple[Box, ...] = ()
    tab_socket: int = 0

    def switch(self, column: int, bit: int) -> Box:
        return switch_box(self.columns[column], bit)

    def square(self, x: int, y: int, size: int = 1) -> Box:
        return square_box(self.board, x, y, size)

    def is_run(self, move: Move) -> bool:
        return self.spot_at.get((move.x, move.y)) == self.run_spot

    @cached_property
    def hotspots(self) -> tuple[Box, ...]:
        """Switches column by column, then the run button, then the tabs."""
        switches = (switch_box(column, bit) for column in self.columns for bit in range(self.switches))
        return (*switches, self.run, *self.tabs)

    @cached_property
    def run_spot(self) -> int:
        return len(self.columns) * self.switches

    @cached_property
    def spot_at(self) -> dict[tuple[int, int], int]:
        spots: dict[tuple[int, int], int] = {}
        for spot, (x, y, w, h) in enumerate(self.hotspots):
            spots |= dict.fromkeys(product(range(x, x + w), range(y, y + h)), spot)
        return spots


def square_box(board: Box, x: int, y: int, size: int = 1) -> Box:
    return Box(board.x + SQUARE * x, board.y + SQUARE * y, SQUARE * size, SQUARE * size)


def switch_box(column: Box, bit: int) -> Box:
    return Box(column.x, column.y + SWITCH_H * bit, SWITCH_W, SWITCH_H)


def _columns(left: int, top: int, count: int, switches: int) -> tuple[Box, ...]:
    return tuple(Box(left + SWITCH_W * i, top, SWITCH_W, SWITCH_H * switches + 1) for i in range(count))


def demo_columns(count: int) -> tuple[Box, ...]:
    return _columns(DEMO_PANEL.x + (DEMO_PANEL.w - SWITCH_W * count + 1) // 2, _SWITCH_TOP, count, MOST_SWITCHES)


def most_rows(switches: int) -> int:
    """The tallest map that fits over the switches and the button of a single panel."""
    return (SIDE - _BELOW_BAR - 2 - SWITCH_H * switches - _WIRE - BUTTON) // SQUARE


@lru_cache(256)  # most levels share one of a few, and each has a table of its pixels
def arrange(width: int, height: int, columns: int, switches: int, demos: int) -> Layout:
    board_w, board_h, switches_w = SQUARE * width, SQUARE * height, SWITCH_W * columns
    if demos:
        panel = Box(32, DEMO_PANEL.y, DEMO_PANEL.w, DEMO_PANEL.h)
        board_top, switch_top = DEMO_BOARD.y + (DEMO_BOARD.h - board_h) // 2, _SWITCH_TOP
    else:
        panel_w, panel_h = max(board_w, switches_w) + 2, board_h + SWITCH_H * switches + 2
        spare = SIDE - _BELOW_BAR - panel_h - _WIRE - BUTTON
        panel = Box((SIDE - panel_w) // 2, _BELOW_BAR + (spare + 1) // 2, panel_w, panel_h)
        board_top, switch_top = panel.y + 1, panel.y + 1 + board_h
    board = Box(panel.x + (panel.w - board_w) // 2, board_top, board_w, board_h)
    lit = _columns(panel.x + (panel.w - switches_w) // 2, switch_top, columns, switches)
    right = panel.x + panel.w
    if not demos:
        return Layout(panel, board, lit, switches, Box(32, panel.y + panel.h + _WIRE, BUTTON, BUTTON), right - 3)
    # One or two tabs sit centred under their panel, and so does the button; more fill the strip from the left.
    if demos <= 2:
        first_tab, tab_socket = 17 - 5 * demos, 16
        run_x, run_socket = 42, 58
    else:
        first_tab, tab_socket = 1, 15
        run_x, run_socket = 53, 57
    tabs = tuple(Box(first_tab + (BUTTON + 1) * i, _BUTTON_TOP, BUTTON, BUTTON) for i in range(demos))
    return Layout(panel, board, lit, switches, Box(run_x, _BUTTON_TOP, BUTTON, BUTTON), run_socket, tabs, tab_socket)
