"""The screen that waits for a visitor. It shows no board, so it gives nothing away."""

from math import ceil, sin
from typing import TYPE_CHECKING

from pygame import Color, FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_right, take_top
from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.playtests.booth_day import BoardEntry
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screens.booth.leaderboard import draw_leaderboard
from arcgames.ui.screens.booth.page import Page

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

FRAME = 1 / 24
BOARD_SECONDS = 10  # for each game's leaderboard
TILE = 36
_RAINBOW = [palette.RGB[colour] for colour in (8, 12, 11, 14, 10, 9, 15, 6)]
_QUESTION_MARK = (".#####.", "##...##", "##...##", "....##.", "...##..", "...##..", ".......", "...##..")
_ABOUT = (
    "ARC-AGI-3 tests intelligence with small games that nobody explains. People work out the rules. AI often cannot."
)


class Attract(Page):
    """Says what ARC-AGI-3 is between waves of colour, beside each game's leaderboard in turn."""

    has_board = True  # so that every button of a gamepad reaches `intent`
    tabs_to_controls = False
    unattended = for_guests = True

    def __init__(self, booth: "Booth") -> None:
        super().__init__(booth)
        self.newcomer: BoardEntry | None = None
        self.next_frame = 0.0

    def begin(self, newcomer: BoardEntry | None) -> None:
        self.newcomer, self.opened_at = newcomer, self.app.clock()

    def shown(self) -> None:
        self.booth.lock()  # by whatever way staff have come back

    def start_over(self) -> None:
        self.booth.rest()

    def closed(self) -> None:
        self.booth.closed()

    def due(self) -> float:
        return self.next_frame

    def tick(self) -> bool:
        self.next_frame = self.app.clock() + (1 if self.app.settings.reduced_motion else FRAME)
        self.booth.keep_date()
        return True

    def back(self) -> None:
        self.when_listening(self.booth.offer_games)

    def key(self, name: str) -> bool:
        if "ctrl" not in name:  # the staff may have missed their chord
            self.back()
        return True

    def intent(self, intent: Intent, repeat: bool) -> None:
        self.back()

    def press(self, point: Point, button: int) -> None:
        self.back()

    def draw(self, ui: Ui) -> None:
        age = self.app.clock() - self.opened_at
        time = 0 if self.app.settings.reduced_motion else age
        room = ui.area.copy()
        _draw_band(ui, take_top(room, 2 * TILE), time)
        _draw_band(ui, take_bottom(room, 2 * TILE), -time)
        page = centred(room, min(room.w - 64, 1160), 490)

        invitation = take_bottom(page, 76, 22)
        glow = Color(theme.GOLD).lerp(theme.FOCUS, 0.25 + 0.25 * round(sin(3 * time), 1))
        ui.box(invitation, (glow.r, glow.g, glow.b), 16)
        ui.text("Try it! Touch, click or press any button", invitation, 40, theme.BACKGROUND, "center")
        self._draw_side(ui, take_right(page, 350, 28), age, time)
        ui.text("ARC-AGI-3", take_top(page, 50, 0), 42, theme.LINK)
        size = min(96, page.w / 7.4)
        for line in ("Can you work", "out the rules?"):
            ui.text(line, take_top(page, size * 1.14, 0), size)
        take_top(page, 12)
        ui.paragraph(_ABOUT, page, 26, theme.MUTED)

    def _draw_side(self, ui: Ui, card: FRect, age: float, time: float) -> None:
        boards = [(pack, ranking) for pack in self.booth.plan.packs if (ranking := self.booth.day.ranking(pack))]
        if not boards:
            return _draw_question_mark(ui, card, time)
        first = next((number for number, (_, ranking) in enumerate(boards) if self.newcomer in ranking), 0)
        pack, ranking = boards[(first + int(age // BOARD_SECONDS)) % len(boards)]
        draw_leaderboard(ui, card, pack.title, ranking, self.newcomer if age < BOARD_SECONDS else None)


def _draw_tile(ui: Ui, place: FRect, hue: float, size: float) -> None:
    colour = _RAINBOW[int(hue % len(_RAINBOW))]
    ui.surface.fill(colour, ui.pixels(place.scale_by(size)).clip(ui.surface.get_rect()))


def _draw_band(ui: Ui, band: FRect, time: float) -> None:
    across = ceil(band.w / TILE)
    for number, place in enumerate(grid(band, across, 2, 0)):
        row, column = divmod(number, across)
        along = column + row
        _draw_tile(ui, place, along / 3 - 1.5 * time, 0.62 + 0.3 * sin(along / 2 - 3 * time))


def _draw_question_mark(ui: Ui, room: FRect, time: float) -> None:
    across, down = len(_QUESTION_MARK[0]), len(_QUESTION_MARK)
    side = min(room.w / across, room.h / down)
    for number, place in enumerate(grid(centred(room, across * side, down * side), across, down, 0)):
        row, column = divmod(number, across)
        if _QUESTION_MARK[row][column] == "#":
            _draw_tile(ui, place, (row + column) / 3 - time, 0.86 + 0.08 * sin(row + column - 3 * time))
