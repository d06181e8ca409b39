"""The page behind the staff's chord."""

from functools import partial
from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, take_bottom, take_right, take_top
from arcgames.ui.kit.intents import Intent
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.screens.booth.booth import Booth

ACROSS, DOWN = 5, 6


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
