"""A blind playtest: the welcome, the bare game, a question after each level, and the file to send back."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, take_bottom, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.actions import Status
from arcgames.engine.errors import InputError, count
from arcgames.engine.pack import Pack
from arcgames.plays.play import Ending, LevelRun
from arcgames.plays.saves.history import LONGEST_COMMENT, RATINGS, Did, Rated
from arcgames.plays.saves.journal import Journal
from arcgames.plays.saves.shelf import Summary
from arcgames.playtests.testers import Playtests
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_for_more, draw_text_box
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.inputs import OWNERS_KEY
from arcgames.ui.kit.keyboard import NOT_TYPING
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Act, Ui
from arcgames.ui.playing.panel import BlindScreen
from arcgames.ui.playing.stage import Steering
from arcgames.ui.screen import Screen

_RECORDED = (
    "The name that you type. Initials or a nickname will do.",
    "Each move and when you made it, and when you pause, skip or give up.",
    "Any rating or comment that you choose to give.",
)
_STARS = {f"{stars} of 5": stars for stars in RATINGS}  # by the name of its control
_BURST = 0.6  # keys with less than this between them are typed as one, in seconds


class Welcome(Screen):
    """Says what is recorded and asks for a name. Nothing on it leads to the screens below."""

    offers_help = False
    takes_text = for_guests = True

    def __init__(self, app: App, pack: Pack, owner_is_here: bool) -> None:
        super().__init__(app)
        self.pack, self.owner_is_here = pack, owner_is_here
        self.playtests = Playtests(app.folder, app.clock)
        self.name = TextBox(longest=40, name="Your name")
        self._looked_up: tuple[str, Summary | None] = "", None
        self._name_is_known = False

    def shown(self) -> None:
        self.name.set("")
        self.focus, self._looked_up = None, ("", None)
        self._name_is_known = False

    def key(self, name: str) -> bool:
        if name == OWNERS_KEY and self.owner_is_here:
            self.app.pop()
        return name == OWNERS_KEY

    @property
    def text_box(self) -> TextBox:
        return self.name

    def back(self) -> None:
        choices = [("Stay", None), ("Close", self.app.ask_to_quit)]
        self.app.ask("Close the playtest?", "This closes arcgames. Every play is kept.", choices)

    def _start(self) -> None:
        journal = self.playtests.open(self.pack, self.name.text.strip())
        self.app.push(BlindPlay(self.app, journal, self.playtests))

    def _unfinished(self) -> Summary | None:
        name = self.name.text.strip()
        if name != self._looked_up[0]:
            self._looked_up = name, self.playtests.unfinished(self.pack, name)
            self._name_is_known = bool(name and self.playtests.plays_by(name))
        return self._looked_up[1]

    def draw(self, ui: Ui) -> None:
        page = centred(ui.area, 700, 540)
        top = take_top(page, 60, 6)
        ui.button("Close", take_right(top, 112).inflate(0, -24), self.back, "Esc")
        ui.text("Try a puzzle game", top, 44)
        levels = count(len(self.pack.levels), "level")
        text = f"It has {levels} and no instructions: working out the rules is the puzzle. "
        text += "It is the game that is being tested, not you. You can pause, skip a level or give up at any time."
        ui.paragraph(text, take_top(page, 76, 14), 18, theme.MUTED)

        card = ui.card(take_top(page, 184, 24), 20, radius=12)
        ui.text("What is recorded", take_top(card, 26, 8), 18, theme.LINK)
        ui.text("It stays on this computer unless you send it to someone.", take_bottom(card, 24), colour=theme.MUTED)
        for line in _RECORDED:
            row = take_top(card, 24, 2)
            ui.text("•", take_left(row, 10))
            ui.text(line, row)

        ui.text("Your name", take_top(page, 24, 4), 18)
        row, unfinished = take_top(page, 48, 10), self._unfinished()
        label, named = "Go on" if unfinished else "Start", bool(self.name.text.strip())
        button = take_right(row, 160)
        draw_text_box(ui, self.app, self.name, row, "Type it here")
        ui.button(label, button, self._start, "Enter", primary=True, enabled=named, name="Start")
        if unfinished:
            text = f"Welcome back. You were on level {unfinished.level_in(self.pack) + 1}. Not you? Type another name."
            ui.text(text, take_top(page, 24), colour=theme.GOLD)
        elif self._name_is_known:
            text = "That name has played here before. Not you? Type another name."
            ui.text(text, take_top(page, 24), colour=theme.GOLD)


class BlindPlay(BlindScreen):
    """A tester can pause or skip a level, and is asked about each level."""

    def __init__(self, app: App, journal: Journal, playtests: Playtests) -> None:
        super().__init__(app, journal)
        self.playtests = playtests
        self.stage.after_cleared = self._ask_about

    def closed(self) -> None:
        """However it ends, the file to send is up to date. The last screen tries again, and says if it cannot."""
        self.journal.close()
        with suppress(InputError):
            self.playtests.write_to_send(self.journal)

    def back(self) -> None:
        choices = [("Go on", None), ("Stop for now", self._end), ("Skip this level", self._ask_to_skip)]
        choices += [("Give up", self._ask_to_give_up)]
        text = "The clock is stopped. If you stop for now, the same name brings you back to this point."
        self.ask("Paused", text, choices)

    def _ask_to_skip(self) -> None:
        last = self.line.position.level + 1 == len(self.line.pack.levels)
        text = "It is the last, so this ends your play." if last else "You go on to the next, and cannot come back."
        self.ask("Skip this level?", text, [("Keep playing", None), ("Skip it", self._give_up if last else self._skip)])

    def _skip(self) -> None:
        level = self.line.position.level
        self.journal.skip()
        self.stage.press_on()
        self.steering = Steering(self.stage)  # its cursor was on the other board
        self.app.push(Rating(self.app, self.journal, level, f"You skipped level {level + 1}"))

    def _ask_to_give_up(self) -> None:
        text = "This ends your play. Where people give up is just what the designer needs to know."
        self.ask("Give up?", text, [("Keep playing", None), ("Give up", self._give_up)])

    def _give_up(self) -> None:
        self.journal.record(Did.GIVE_UP)
        level = self.line.position.level
        self.app.push(Rating(self.app, self.journal, level, f"You stopped on level {level + 1}", then=self._end))

    def _ask_about(self, run: LevelRun) -> None:
        then = self._end if self.stage.over is Status.WIN else None
        self.app.push(Rating(self.app, self.journal, run.level, f"Level {run.level + 1} cleared", theme.GOOD, then))

    def _end(self) -> None:
        self.app.pop()
        self.app.push(Thanks(self.app, self.journal, self.playtests))

    def draw_own(self, ui: Ui, panel: FRect) -> None:
        pause, give_up = grid(take_bottom(panel, self.button_height, 6), 2, 1, 6)
        ui.button("Pause", pause, self.back, "Esc")
        ui.button("Give up", give_up, self._ask_to_give_up)
        ui.button("Skip this level", take_bottom(panel, self.button_height, 6), self._ask_to_skip)


class Rating(Screen):
    """Stars and a line of comment, both optional. Enter or Esc goes on.

    There is no box until the tester asks for one, so a key is never in doubt between the two.
    """

    offers_help = False
    takes_text = True

    def __init__(
        self, app: App, journal: Journal, level: int, title: str, colour: Colour = theme.TEXT, then: Act | None = None
    ) -> None:
        super().__init__(app)
        self.journal, self.level, self.title, self.colour, self.then = journal, level, title, colour, then
        self.picture = journal.line.pack.levels[level].opening()
        self.stars: int | None = None
        self.comment = TextBox(longest=LONGEST_COMMENT, name="Your comment")
        self._writing = False
        self._typed_astray = False
        self._burst_ends = 0.0
        self._stars_before: int | None = None

    @property
    def text_box(self) -> TextBox | None:
        return self.comment if self._writing and self.focus not in _STARS else None

    def key(self, name: str) -> bool:
        if self.text_box:
            return False
        if name == "tab" and self.focus in (None, *_STARS):
            self._write()
            return True
        return name not in NOT_TYPING  # such as a Space that was meant for the game

    def typed(self, text: str) -> None:
        if self.text_box:
            return super().typed(text)
        if self.app.clock() > self._burst_ends:
            self._stars_before, self._typed_astray = self.stars, False
        self._burst_ends = self.app.clock() + _BURST
        if self._typed_astray or any(map(str.isalpha, text)):  # a digit among words, as in "1st", is no rating
            self.stars, self._typed_astray = self._stars_before, True
        elif text.isdecimal() and int(text) in RATINGS:
            self.stars, self.focus, self._writing = int(text), None, False

    def _write(self) -> None:
        self._burst_ends = 0
        if self.app.router.gamepad_in_use:
            ask_for_more(self.app, self.comment)
        else:
            self._writing, self.focus = True, None

    def _choose(self, stars: int) -> None:
        self.stars, self._writing = None if stars == self.stars else stars, False
        self._burst_ends = 0

    def back(self) -> None:
        self.leave_for(self.then)

    def closed(self) -> None:
        if self.stars or self.comment.text.strip():
            self.journal.record(Rated(self.level, self.stars, self.comment.text.strip()))

    def _draw_comment(self, ui: Ui, row: FRect) -> None:
        if self.text_box:
            return draw_text_box(ui, self.app, self.comment, row, "What would you tell the designer?", needed=False)
        label = "Change comment" if self.comment.text else "Add a comment"
        ui.button(label, take_left(row, 210, 16), self._write, "Tab", name=self.comment.name)
        if self.comment.text:
            ui.text(self.comment.text, row, 18)
        elif self._typed_astray:
            ui.text("To write a comment, press Tab first.", row, 18, theme.GOLD)

    def draw(self, ui: Ui) -> None:
        page = centred(ui.area, 820, 400)
        foot, comment = take_right(take_bottom(page, 44, 20), 180), take_bottom(page, 48, 28)
        Board(ui, take_left(page, page.h, 32)).show(self.picture)
        ui.text(self.title, take_top(page, 56, 24), 40, self.colour)
        question = "How much did you enjoy it?" + ("" if self.text_box else " Press 1 to 5.")
        ui.text(question, take_top(page, 28, 12), theme.LARGE, theme.MUTED if self.text_box else theme.TEXT)
        for (name, stars), place in zip(_STARS.items(), grid(take_top(page, 84), len(RATINGS))):
            ui.plate(name, place, partial(self._choose, stars))
            ui.text(str(stars), take_bottom(place, 26, 0), theme.SMALL, theme.MUTED, "center")
            lit = stars <= (self.stars or 0)
            ui.text("★" if lit else "☆", place.move(0, 4), 40, theme.GOLD if lit else theme.MUTED, "center")
        row = take_top(page, 20)
        ui.text("Not at all", row, theme.SMALL, theme.MUTED)
        ui.text("Very much", row, theme.SMALL, theme.MUTED, "midright")
        self._draw_comment(ui, comment)
        ui.button("Go on", foot, self.back, "Enter", primary=True)


class Thanks(Screen):
    """Says where the file to send back is."""

    offers_help = False

    def __init__(self, app: App, journal: Journal, playtests: Playtests) -> None:
        super().__init__(app)
        self.journal, self.playtests = journal, playtests
        self.file: Path | InputError
        self._write()

    def _write(self) -> None:
        try:
            self.file = self.playtests.write_to_send(self.journal)
        except InputError as error:
            self.file = error

    def draw(self, ui: Ui) -> None:
        play, line = self.journal.play, self.journal.line
        page = centred(ui.area, 760, 420)
        ui.text(f"Thank you, {play.header.player}", take_top(page, 60, 4), 44)
        text = f"You cleared {sum(run.cleared for run in play.runs)} of {len(line.pack.levels)}."
        if line.position.status is not Status.WIN and play.runs[-1].ending is not Ending.GAVE_UP:
            text += " Type the same name to go on from here."
        ui.text(text, take_top(page, 28, 24), 18, theme.MUTED)

        row = take_bottom(page, 48, 24)
        ui.button("Next tester", take_right(row, 200), self.back, "Enter", primary=True)
        ui.button("Close", take_right(row, 140), self.app.ask_to_quit)
        card = ui.card(page, 20, radius=12)
        button = take_left(take_bottom(card, 40), 200)
        if isinstance(self.file, InputError):
            ui.text("The file to send back could not be written", take_top(card, 26), 18, theme.BAD)
            ui.paragraph(str(self.file), card, colour=theme.MUTED)
            ui.button("Try again", button, self._write)
            return
        ui.text("If someone sent you this playtest, send them this file", take_top(card, 26, 10), 18, theme.LINK)
        ui.text(self.file.name, take_top(card, 32, 4), 24)
        ui.paragraph(f"It is in {self.file.parent}", card, colour=theme.MUTED)
        ui.button("Open that folder", button, partial(show_folder, self.file.parent))
