"""The home screen."""

from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import bundled_pack
from arcgames.plays.saves.shelf import Summary
from arcgames.progress.puzzles import daily_status
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.app import App
from arcgames.ui.kit.widgets import Act, Ui, draw_star_count
from arcgames.ui.kit.window import pixel_art
from arcgames.ui.screen import Screen

TAGLINE = "Two puzzle games from ARC-AGI-3, the test of how quickly people and AI work out rules that nobody explains."


class Suggestion(NamedTuple):
    """The next thing to play."""

    title: str
    line: str
    act: Act


class Home(Screen):
    """Continue, each game's path through its chapters, and the way to everything else."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest: Summary | None = None
        self.daily_line, self.records_asked = "", False

    @cached_property
    def packs(self) -> list[Pack]:
        """Not read if the command goes straight on to a board."""
        return [bundled_pack(name) for name in bundled_names()]

    def shown(self) -> None:
        self.latest, self.records_asked = self.app.library.latest_unfinished(), False

    def _ask_for_records(self) -> None:
        app, today = self.app, self.app.go.today()
        self.records_asked = True
        app.counts.refresh()
        app.jobs.start(self, lambda _: daily_status(app.library, today).line, partial(setattr, self, "daily_line"))

    def back(self) -> None:
        app = self.app
        if app.folder.catch_up():
            app.ask("Quit arcgames?", "Everything is saved.", [("Stay", None), ("Quit", app.quit)])
        else:
            app.ask_to_quit()

    def draw(self, ui: Ui) -> None:
        app = self.app
        page = ui.page()
        self._draw_masthead(ui, take_top(page, 82, 10))
        self._draw_next(ui, take_top(page, 66, 12))
        extras: tuple[tuple[str, str, Act], ...] = (
            ("Daily", self.daily_line, app.go.daily),
            ("Endless", "Always a new level", app.go.endless),
            ("Replays", "Yours, and two AIs'", app.go.replays),
            ("Studio", "Make, open, test and show", app.go.studio),
        )
        bottom = take_bottom(page, 62, 12)
        paths: dict[str, list[Pack]] = {}
        for pack in self.packs:
            paths.setdefault(pack.game.name, []).append(pack)
        longest = max(map(len, paths.values()))
        for path, row in zip(paths.values(), grid(page, 1, len(paths), 12)):
            for number, (pack, card) in enumerate(zip(path, grid(row, longest, 1, 22))):
                self._draw_card(ui, pack, card, f"Chapter {number}" if number else "Official")
                if number:
                    ui.text("›", FRect(card.x - 22, card.y, 22, card.h), theme.LARGE, theme.FAINT, "center")
        for (title, line, go), card in zip(extras, grid(bottom, len(extras), 1, 14)):
            ui.plate(title, card, go)
            ui.titled(title, line, card.inflate(-28, -18))
        if not self.records_asked:  # only now, so that their threads do not slow the first frame
            self._ask_for_records()

    def _draw_masthead(self, ui: Ui, room: FRect) -> None:
        app = self.app
        ui.text(TAGLINE, take_bottom(room, 22, 8), theme.BODY, theme.MUTED)
        logo = pixel_art("logo", max(1, int(6.5 * ui.unit)))
        ui.surface.blit(logo, logo.get_rect(midleft=ui.pixels(room).midleft))
        room = room.inflate(0, 34 - room.h)
        for label, act in (("Quit", app.ask_to_quit), ("Help", app.go.help), ("Settings", app.go.settings)):
            ui.button(label, take_right(room, 88), act)
        stars, levels = sum(map(app.counts.all_stars, self.packs)), sum(len(pack.levels) for pack in self.packs)
        draw_star_count(ui, take_right(room, 160, 0).move(-12, 0), stars, MOST_STARS * levels, theme.LARGE)

    def _suggestion(self) -> Suggestion:
        """An unfinished play, or the first level not yet cleared, or one with a star to earn, or the Daily."""
        go, counts = self.app.go, self.app.counts
        if latest := self.latest:
            facts = [latest.pack.title]
            if len(latest.pack.levels) > 1:
                facts.append(f"level {latest.latest.level + 1} of {len(latest.pack.levels)}")
            return Suggestion("Continue", " · ".join(facts), partial(go.resume, latest))
        places = [(pack, index) for pack in self.packs for index in range(len(pack.levels))]
        for pack, index in places:
            if not counts.record(pack.levels[index]):
                line = f"{pack.title}, level {index + 1}. There are no instructions: finding the rules is the puzzle."
                return Suggestion("Play", line, partial(go.play, pack, index))
        for pack, index in places:
            if counts.stars(pack, index) < MOST_STARS:
                line = f"{pack.title}, level {index + 1} can be cleared in fewer actions."
                return Suggestion("Earn another star", line, partial(go.play, pack, index))
        return Suggestion("Play the Daily", "You have every star. Each day brings new boards.", go.daily)

    def _draw_next(self, ui: Ui, room: FRect) -> None:
        title, line, act = self._suggestion()
        ui.plate("Continue", room, act, theme.ACCENT, primary=True)
        ui.titled(title, line, room.inflate(-40, -22), theme.TEXT)
        ui.text("→", room.inflate(-48, 0), theme.HEADING, align="midright")

    def _draw_card(self, ui: Ui, pack: Pack, card: FRect, kind: str) -> None:
        """Its picture is of the level to play next, which gives nothing away."""
        counts, inner = self.app.counts, card.inflate(-18, -14)
        ui.plate(pack.id, card, partial(self.app.go.pack_page, pack))
        cleared = sum(counts.record(level) is not None for level in pack.levels)
        ui.meter(take_bottom(inner, 3, 2), cleared / len(pack.levels), theme.GOOD)
        row = take_bottom(inner, 18, 0)
        ui.text(kind, row, 13, theme.MUTED)
        draw_star_count(ui, row, counts.all_stars(pack), MOST_STARS * len(pack.levels), 13)
        ui.text(pack.title, take_bottom(inner, 22, 0), 17)
        Board(ui, inner).show(pack.levels[counts.first_uncleared(pack) or 0].opening())
