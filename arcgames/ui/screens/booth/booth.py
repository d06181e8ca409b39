"""The order of a booth's screens, what keeps visitors inside them, and the page behind the staff's chord."""

import signal
import sys
from functools import partial

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_right, take_top
from arcgames.engine.pack import Pack
from arcgames.plays.play import Play
from arcgames.playtests.booth import BoardEntry, BoothDay, Plan, remember, rival_entries
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.booth.pages import Attract, GameChoice, Naming, VisitResult
from arcgames.ui.screens.booth.visit import VisitorsTurn

IDLE_SECONDS = 60
STAFF_IDLE_SECONDS = 120
ACROSS, DOWN = 5, 6


class Booth:
    """The attract screen lies under all the others, and idling goes back to it."""

    def __init__(self, app: App, plan: Plan) -> None:
        self.app, self.plan = app, plan
        self.day = BoothDay(app.folder, app.go.today(), app.clock)
        self._rivals = {pack: rival_entries(plan, plan.turn.part_of(pack)) for pack in plan.packs}
        self.attract = Attract(self)
        self._was_fullscreen = app.window.fullscreen

    def open(self) -> None:
        # SDL makes a shutdown look like a press on the window's close button, which a booth ignores.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        self._fill_screen(True)
        remember(self.app.folder, self.plan)
        self.app.push(self.attract)
        self.lock()

    def leave(self) -> None:
        if self.app.stack[0] is self.attract:
            self.app.ask_to_quit()
        else:
            self.app.pop_to(self.attract)
            self.app.pop()
            self._fill_screen(self._was_fullscreen)

    def _fill_screen(self, wanted: bool) -> None:
        if self.app.window.fullscreen != wanted:
            self.app.window.toggle_fullscreen()

    def closed(self) -> None:
        self._unlock()
        self.app.when_idle = None

    def lock(self) -> None:
        app = self.app
        app.unlock = self._to_staff
        app.when_idle = None if app.screen is self.attract else (IDLE_SECONDS, self.rest)
        app.window.hold_input(app.window.fullscreen)

    def _unlock(self) -> None:
        self.app.unlock = None
        self.app.window.hold_input(False)

    def _to_staff(self) -> None:
        self._unlock()
        self.app.push(Staff(self))
        self.app.when_idle = STAFF_IDLE_SECONDS, self.rest

    def keep_date(self) -> None:
        if self.day.date != (today := self.app.go.today()):
            self.day = BoothDay(self.app.folder, today, self.app.clock)

    def _show(self, screen: Screen) -> None:
        self.app.pop_to(self.attract)
        self.app.push(screen)
        self.lock()

    def board(self, pack: Pack) -> list[BoardEntry]:
        """Today's turns under the present rules, and the rivals among them."""
        turn = self.plan.turn
        return sorted([*self._rivals[pack], *self.day.ranking(pack, turn)], key=lambda entry: entry.merit)

    def rest(self, newcomer: BoardEntry | None = None) -> None:
        self.app.pop_to(self.attract)
        self.attract.begin(newcomer)
        self.lock()

    def offer_games(self) -> None:
        self._show(GameChoice(self))

    def play(self, pack: Pack) -> None:
        self._show(VisitorsTurn(self, pack, self.day.begin(self.plan.turn.part_of(pack))))

    def show_result(self, pack: Pack, play: Play, entry: BoardEntry) -> None:
        self._show(VisitResult(self, pack, play, entry))

    def ask_name(self, pack: Pack, entry: BoardEntry) -> None:
        self.app.push(Naming(self, pack, entry))


class Staff(Screen):
    """Strikes names, opens the day's report and ends the booth. Leaving it locks the booth again."""

    offers_help = False

    def __init__(self, booth: "Booth") -> None:
        super().__init__(booth.app)
        self.booth, self.plays, self.headline = booth, booth.day.plays, booth.day.headline(booth.plan)

    def back(self) -> None:
        self.app.pop()
        self.booth.lock()

    def draw(self, ui: Ui) -> None:
        app, day, page = self.app, self.booth.day, ui.page(1040)
        top = take_top(page, 48, 14)
        ui.text(str(day.date), take_right(top, 300), 18, theme.MUTED, "midright")
        ui.text("For staff", top, 36)
        ui.text(self.headline, take_top(page, 40, 14), theme.HEADING, theme.GOLD)
        resume, report, screen, sound, leave = grid(take_top(page, 48, 26), 5)
        ui.button("Back to the booth", resume, self.back, "Esc", primary=True)
        open_report = partial(app.go.report, [day.path], include=["visitor"])
        ui.button("Today's report", report, open_report, enabled=self.plays > 0)
        label = "Use a window" if app.window.fullscreen else "Fill the screen"
        ui.button(label, screen, app.window.toggle_fullscreen, name="Full screen")
        label = "Turn sound on" if app.settings.mute else "Turn sound off"
        ui.button(label, sound, partial(app.shortcut, Intent.MUTE), name="Sound")
        ui.button("End the booth", leave, self.booth.leave)
        if app.folder.cannot_save:
            ui.text(f"Not saved yet: {app.folder.cannot_save}", take_bottom(page, 24), colour=theme.BAD)
        ui.text(f"Today's plays are in {day.path}", take_bottom(page, 24), theme.SMALL, theme.MUTED)

        row, struck = take_top(page, 32, 0), day.struck_names()
        names = list(dict.fromkeys(entry.name for entry in sorted(day.entries, key=lambda entry: -entry.started)))
        ui.text("Names on the leaderboard, the latest first", row, theme.LARGE)
        text = "Press a name to strike it for the rest of the day, and again to bring it back."
        ui.text(text if names else "There are none yet.", take_top(page, 28, 10), colour=theme.MUTED)
        for (_, name), place in zip(self.pager.show(ui, row, names, ACROSS * DOWN), grid(page, ACROSS, DOWN)):
            ui.plate(f"Name {name}", place, partial(day.strike, name, name not in struck))
            ui.text(name, place, 22, theme.FAINT if name in struck else theme.TEXT, "center")
            if name in struck:
                ui.box(centred(place, place.w - 24, 3), theme.BAD, 0)
