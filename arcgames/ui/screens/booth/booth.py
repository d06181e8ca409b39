"""The order of a booth's screens, and what keeps visitors inside them."""

import signal
import sys

from arcgames.engine.pack import Pack
from arcgames.plays.play import Play
from arcgames.playtests.booth_day import BoardEntry, BoothDay, rival_entries
from arcgames.playtests.booth_plan import Plan, remember
from arcgames.ui.app import App
from arcgames.ui.screen import Screen
from arcgames.ui.screens.booth.attract import Attract
from arcgames.ui.screens.booth.choice import GameChoice
from arcgames.ui.screens.booth.naming import Naming
from arcgames.ui.screens.booth.result import VisitResult
from arcgames.ui.screens.booth.staff import Staff
from arcgames.ui.screens.booth.visit import VisitorsTurn

IDLE_SECONDS = 60
STAFF_IDLE_SECONDS = 120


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
