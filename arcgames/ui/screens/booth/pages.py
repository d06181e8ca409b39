"""The pages that visitors see before and after their turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil, inf, sin
from string import ascii_uppercase, digits
from typing import TYPE_CHECKING

from pygame import Color, FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.drawing.scene import Look, draw_scene
from arcgames.drawing.theme import Colour
from arcgames.engine import palette
from arcgames.engine.canvas import Point
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.playback.timeline import Cursor, Timeline
from arcgames.plays.play import Kind, Play
from arcgames.playtests.booth import INITIALS, BoardEntry
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

WAVE_FRAME = 1 / 24
BOARD_SECONDS = 10  # for each game's leaderboard
TILE = 36
_RAINBOW = [palette.RGB[colour] for colour in (8, 12, 11, 14, 10, 9, 15, 6)]
_ABOUT = "It tests people and AI with small games that nobody explains."
GAMES_IN_VIEW = 4
ACTIONS_AT_NORMAL_SPEED = 30  # a longer race is sped up, as others are waiting
RACE_FRAME = 1 / 30
INITIAL_KEYS = ascii_uppercase + digits
LEADERBOARD_ROW = 38


class Page(Screen):
    """It is deaf for a moment, so that a press meant for the screen before does not dismiss it."""

    offers_help = False
    deaf_seconds = 0.35

    def __init__(self, booth: "Booth") -> None:
        super().__init__(booth.app)
        self.booth = booth
        self.opened_at = self.app.clock()

    def when_listening(self, act: Act) -> None:
        if self.app.clock() >= self.opened_at + self.deaf_seconds:
            act()

    def back(self) -> None:
        self.when_listening(self.booth.rest)

    def big_button(self, ui: Ui, label: str, place: FRect, act: Act, primary: bool = False) -> None:
        """Large enough for a finger."""
        ui.plate(label, place, lambda: self.when_listening(act), theme.ACCENT if primary else theme.BUTTON, primary)
        ui.text(label, place, 24, align="center")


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
        self.next_frame = self.app.clock() + (1 if self.app.settings.reduced_motion else WAVE_FRAME)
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
        challenge = self._challenge(pack)
        ui.paragraph(challenge, page, ui.size_to_fit(challenge, page, (28, 24, 20)), theme.GOLD)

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


class GameChoice(Page):
    """Each game is pictured by the board that it opens with."""

    def draw(self, ui: Ui) -> None:
        plan, page = self.booth.plan, ui.page()
        top = take_top(page, 72, 0)
        self.big_button(ui, "Back", take_right(top, 130).inflate(0, -16), self.booth.rest)
        ui.text("Pick a game", top, 60)
        text = "There are no instructions. Try things, watch what happens, and use as few actions as you can."
        ui.text(text, take_top(page, 40, 14), 21, theme.MUTED)
        foot = take_bottom(page, 32, 6)
        packs = self.pager.show(ui, foot, plan.packs, GAMES_IN_VIEW)
        ui.text("Your moves are recorded, without your name.", foot, colour=theme.MUTED)
        width = min(page.h - 84, (page.w + 20) / len(packs) - 20)
        row = centred(page, (width + 20) * len(packs) - 20, width + 84)
        for (number, pack), card in zip(packs, grid(row, len(packs), 1, 20)):
            start = partial(self.when_listening, partial(self.booth.play, pack))
            ui.plate(f"Game {number + 1}", card, start, theme.BUTTON, primary=number == packs[0][0])
            card = inset(card, 14)
            ui.text(plan.turn.in_words(pack), take_bottom(card, 28, 0), 19, theme.MUTED, "center")
            ui.text(pack.title, take_bottom(card, 46, 6), 34, align="center")
            Board(ui, card).show(pack.levels[0].opening())


class VisitResult(Page):
    """The plays race through the levels that the visitor cleared, and no others, and then rest on the outcome."""

    deaf_seconds = 1.0  # the time can run out in the middle of a flurry of presses

    def __init__(self, booth: "Booth", pack: Pack, play: Play, entry: BoardEntry) -> None:
        super().__init__(booth)
        self.pack, self.entry = pack, entry
        cleared = [run.level for run in play.runs if run.cleared]
        rivals = booth.plan.rivals_at(pack) if cleared else []
        timeline = Timeline([replace(play, name="You"), *rivals], levels=cleared or [0])
        self.cursor = Cursor(timeline, max(1, timeline.last / ACTIONS_AT_NORMAL_SPEED))
        self.moved_at = self.app.clock()

    def due(self) -> float:
        return inf if self.cursor.at_end else self.moved_at + max(RACE_FRAME, self.cursor.wait)

    def tick(self) -> bool:
        before, self.moved_at = self.moved_at, self.app.clock()
        self.cursor.advance(self.moved_at - before)
        return True

    def verdict(self) -> tuple[str, str]:
        entry, board = self.entry, self.booth.board(self.pack)
        if not entry.levels:
            return "No level cleared this time", "Thank you for trying."
        rivals = [each for each in board if not each.play]
        groups = {
            "You beat {}.": [rival.name for rival in rivals if entry.beats(rival)],
            "You tied with {}.": [rival.name for rival in rivals if not (entry.beats(rival) or rival.beats(entry))],
            "{} did better.": [rival.name for rival in rivals if rival.beats(entry)],
        }
        said = [text.format(" and ".join(names)) for text, names in groups.items() if names]
        own = f"{count(entry.levels, 'level')} in {count(entry.actions, 'action')}"
        place = 1 + sum(each.merit < entry.merit for each in board)
        standing = f"you are number {place} today, as {entry.name}."
        return (" ".join(said), f"{own}: {standing}") if said else (own, standing[0].upper() + standing[1:])

    def back(self) -> None:
        self.when_listening(partial(self.booth.rest, self.entry))

    def draw(self, ui: Ui) -> None:
        room, entry = ui.area.copy(), self.entry
        row = take_bottom(room, 88, 0).inflate(-36, -20).move(0, -6)
        # A rival's thinking would spell out the rules to those who are waiting.
        look = Look(bool(entry.levels), False)
        draw_scene(ui, room, self.cursor.timeline, self.cursor.scene, look, self.app.settings)
        self.big_button(ui, "Done", take_right(row, 110), partial(self.booth.rest, entry), primary=not entry.levels)
        if entry.levels:
            ask = partial(self.booth.ask_name, self.pack, entry)
            self.big_button(ui, "Your name", take_right(row, 160), ask, primary=True)
        title, line = self.verdict()
        size = next((size for size in (34, 28) if ui.width(title, size) <= row.w), 22)
        ui.text(title, take_top(row, 42, 0), size, theme.GOLD if entry.levels else theme.TEXT)
        ui.text(line, row, 19, theme.MUTED)


class Naming(Page):
    """Offered names or, if staff allow it, initials that are typed or picked. The board shows where they stand."""

    takes_text = True

    def __init__(self, booth: "Booth", pack: Pack, entry: BoardEntry) -> None:
        super().__init__(booth)
        self.pack, self.entry, self.initials = pack, entry, ""
        self.offered = [entry.name, *booth.day.offered_names(7)]

    def key(self, name: str) -> bool:
        if name == "backspace":
            self._erase()
        return len(name) == 1 or name == "backspace"

    def typed(self, text: str) -> None:
        if self.booth.plan.typed_names and (letters := "".join(filter(str.isalnum, text.upper()))):
            self.initials, self.focus = (self.initials + letters)[:INITIALS], None

    def _pick(self, letter: str) -> None:
        self.initials = (self.initials + letter)[:INITIALS]
        if len(self.initials) == INITIALS and self.focus:
            self.focus = "Done"

    def _erase(self) -> None:
        self.initials = self.initials[:-1]

    def back(self) -> None:
        self.app.pop()

    def _sign(self, name: str) -> None:
        if name not in self.booth.day.struck_names():
            self.booth.day.rename(self.entry, name or self.entry.name)
            self.booth.rest(self.entry)

    def draw(self, ui: Ui) -> None:
        page = ui.page()
        draw_leaderboard(ui, take_right(page, 400, 28), self.booth, self.pack, self.entry)
        if self.booth.plan.typed_names:
            return self._draw_initials(ui, page)
        ui.text("Pick your name", take_top(page, 64, 16), 52)
        self.big_button(ui, "Back", take_bottom(page, 64, 18), self.back)
        for name, place in zip(self.offered, grid(page, 2, len(self.offered) // 2, 12)):
            self.big_button(ui, name, place, partial(self._sign, name), primary=name == self.entry.name)

    def _draw_initials(self, ui: Ui, page: FRect) -> None:
        ui.text("Your initials", take_top(page, 64, 10), 52)
        for number, slot in enumerate(grid(centred(take_top(page, 130, 0), 380, 130), INITIALS, 1, 14)):
            ui.box(slot.inflate(6, 6), theme.GOLD if number == len(self.initials) else theme.LINE, 14)
            ui.box(slot, theme.CARD, 12)
            ui.text(self.initials[number : number + 1], slot, 88, theme.GOLD, "center")
        refusal = "Please choose others." if self.initials in self.booth.day.struck_names() else ""
        ui.text(refusal, take_top(page, 40, 0), 22, theme.BAD, "center")
        back, erase, done = grid(take_bottom(page, 64, 18), 3)
        for letter, place in zip(INITIAL_KEYS, grid(page, 9, 4, 6)):
            ui.plate(letter, place, partial(self._pick, letter), theme.BUTTON)
            ui.text(letter, place, 32, align="center")
        self.big_button(ui, "Back", back, self.back)
        self.big_button(ui, "Erase", erase, self._erase)
        self.big_button(ui, "Done", done, partial(self._sign, self.initials), primary=bool(self.initials))


def draw_leaderboard(ui: Ui, card: FRect, booth: "Booth", pack: Pack, lit: BoardEntry | None = None) -> None:
    """The best that fit. The rivals and the entry that is lit always have a row."""
    room = ui.card(card, 18, radius=14)
    ui.text(f"Today's best at {pack.title}", take_top(room, 32, 0), 24, theme.GOLD)
    _draw_row(ui, take_top(room, 22, 2), ("", booth.plan.turn.in_words(pack), "levels", "actions"), 14, theme.MUTED)
    places = list(enumerate(booth.board(pack), 1))
    fit = int(room.h // LEADERBOARD_ROW)
    sure = [place for place, entry in places if entry is lit or not entry.play]
    shown = sorted([*sure, *[place for place, _ in places if place not in sure][: max(0, fit - len(sure))]])
    for place in shown:
        row, entry = take_top(room, LEADERBOARD_ROW, 0), places[place - 1][1]
        if entry is lit:
            ui.box(row.inflate(16, -2), theme.ACCENT)
        colour = theme.LINK if not entry.play else theme.GOLD if place == 1 else theme.TEXT
        name = entry.name if entry.play else f"{entry.name} (AI)" if _is_agent(booth, entry) else entry.name
        _draw_row(ui, row, (str(place), name, str(entry.levels), f"{entry.actions:,}"), 23, colour)
    for place in range(len(places) + 1, fit + 1):
        _draw_row(ui, take_top(room, LEADERBOARD_ROW, 0), (str(place), "···", "", ""), 23, theme.FAINT)


def _is_agent(booth: "Booth", entry: BoardEntry) -> bool:
    return any(rival.name == entry.name and rival.header.kind is Kind.AGENT for rival in booth.plan.rivals)


def _draw_row(ui: Ui, row: FRect, cells: Sequence[str], size: int, colour: Colour) -> None:
    place, name, levels, actions = cells
    ui.text(place, take_left(row, 44, 2), size, colour)
    ui.text(actions, take_right(row, 66, 0), size, colour, "midright")
    ui.text(levels, take_right(row, 46, 0), size, colour, "midright")
    ui.text(name, row, size, colour)
