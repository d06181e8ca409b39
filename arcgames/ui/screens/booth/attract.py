"""The screen that waits for a visitor. It shows no board, so it gives nothing away."""

from math import ceil, sin
from typing import TYPE_CHECKING

from pygame import Color, FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_right, take_top
from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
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
_ABOUT = "It tests people and AI with small games that nobody explains."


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
        page = centred(room, min(room.w - 64, 1160), 520)
        below = take_bottom(page, 30, 8)
        invitation = take_bottom(page, 68, 18)
        glow = Color(theme.GOLD).lerp(theme.FOCUS, 0.25 + 0.25 * round(sin(3 * time), 1))
        ui.box(invitation, (glow.r, glow.g, glow.b), 16)
        ui.text("Try it! Touch, click or press any button", invitation, 40, theme.BACKGROUND, "center")
        packs = self.booth.plan.packs
        first = next((number for number, pack in enumerate(packs) if self.newcomer in self.booth.board(pack)), 0)
        pack = packs[(first + int(age // BOARD_SECONDS)) % len(packs)]
        for credit in dict.fromkeys(rival.header.credit for rival in self.booth.plan.rivals_at(pack)):
            ui.text(credit, take_top(below, 17, 0), 13, theme.MUTED, "center")
        lit = self.newcomer if age < BOARD_SECONDS else None
        draw_leaderboard(ui, take_right(page, 400, 28), self.booth, pack, lit)
        ui.text("ARC-AGI-3", take_top(page, 50, 0), 42, theme.LINK)
        size = min(88, page.w / 7.4)
        for line in ("Can you work", "out the rules?"):
            ui.text(line, take_top(page, size * 1.14, 0), size)
        take_top(page, 4)
        take_top(page, ui.paragraph(_ABOUT, page, 22, theme.MUTED))
        ui.paragraph(self._challenge(pack), page, 28, theme.GOLD)

    def _challenge(self, pack: Pack) -> str:
        """The best rival that a visitor can still do better than."""
        part = self.booth.plan.turn.part_of(pack)
        perfect = len(part.levels), sum(level.shortest or 0 for level in part.levels)
        board = self.booth.board(pack)
        rivals = [entry for entry in board if not entry.play and (entry.levels, entry.actions) != perfect]
        if not rivals:
            return ""
        best = rivals[0]
        levels = count(best.levels, "level")
        did = f"cleared {levels} in {count(best.actions, 'action')}" if best.levels else "cleared no level"
        return f"Can you beat {best.name}? At {pack.title} it {did}."


def _draw_tile(ui: Ui, place: FRect, hue: float, size: float) -> None:
    colour = _RAINBOW[int(hue % len(_RAINBOW))]
    ui.surface.fill(colour, ui.pixels(place.scale_by(size)).clip(ui.surface.get_rect()))


def _draw_band(ui: Ui, band: FRect, time: float) -> None:
    across = ceil(band.w / TILE)
    for number, place in enumerate(grid(band, across, 2, 0)):
        row, column = divmod(number, across)
        along = column + row
        _draw_tile(ui, place, along / 3 - 1.5 * time, 0.62 + 0.3 * sin(along / 2 - 3 * time))
