"""The end of one tester's play."""

from functools import partial
from pathlib import Path

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, take_bottom, take_left, take_right, take_top
from arcgames.engine.actions import Status
from arcgames.engine.errors import InputError
from arcgames.plays.play import Ending
from arcgames.plays.saves.journal import Journal
from arcgames.playtests.testers import Playtests
from arcgames.ui.app import App
from arcgames.ui.kit.desktop import show_folder
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen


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
        play, at = self.journal.play, self.journal.line.position
        page = centred(ui.area, 760, 420)
        ui.text(f"Thank you, {play.header.player}", take_top(page, 60, 4), 44)
        text = f"You cleared {len(at.cleared)} of {len(play.whole_pack.levels)}."
        if at.status is not Status.WIN and play.runs[-1].ending is not Ending.GAVE_UP:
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
