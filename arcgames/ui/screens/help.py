"""How the program works. It says nothing of either game's rules."""

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_left, take_top
from arcgames.ui.kit.inputs import Intent
from arcgames.ui.kit.keyboard import MAC
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

_ABOUT = (
    ("The game", "Nobody explains the rules: work them out. Any level that you reach can be played again."),
    ("Help", "Undo, the lens and hints are always there. The official score stops at their first use."),
    ("Stars", "One for a clear, two for par, three for the fewest actions. Undo costs none; hints do."),
    ("Nothing is lost", "Every action is saved as you make it. Close the window whenever you like."),
    ("Your own files", "Drop a level, a pack folder or a recording on the window to open it."),
)
_CREDIT = "tn36 and re86 were designed by the ARC Prize Foundation for ARC-AGI-3. arcgames is unofficial."


class Help(Screen):
    """The game in brief, and the controls."""

    offers_help = False

    def draw(self, ui: Ui) -> None:
        page = ui.page(1040)
        ui.heading(page, "Help", self.back)
        ui.text(f"Your data: {self.app.folder.path}", take_bottom(page, 20, 0), theme.SMALL, theme.MUTED)
        ui.text(_CREDIT, take_bottom(page, 20, 12), theme.SMALL, theme.MUTED)
        for (title, text), card in zip(_ABOUT, grid(take_left(page, page.w * 0.36, 16), 1, len(_ABOUT), 8)):
            card = ui.card(card, 14, 9)
            ui.text(title, take_top(card, 24, 2), 18)
            ui.paragraph(text, card, theme.SMALL, theme.MUTED)
        ui.box(page, theme.CARD)
        rows = self._controls()
        for number, (cells, row) in enumerate(zip(rows, grid(inset(page, 16), 1, len(rows), 0))):
            for column, (cell, share) in enumerate(zip(cells, (0.4, 0.6, 1))):
                colour = theme.LINK if number == 0 else theme.TEXT if column else theme.MUTED
                ui.text(cell, take_left(row, row.w * share, 0), 15, colour)

    def _controls(self) -> list[tuple[str, str, str]]:
        key = self.app.keymap.label
        moving = " ".join(map(key, (Intent.UP, Intent.LEFT, Intent.DOWN, Intent.RIGHT)))
        undo = self.app.keymap.layout.label("ctrl+z")
        also = "" if MAC else " or Alt+Enter"
        return [
            ("Controls", "Keyboard", "Gamepad"),
            ("Move, or move the cursor", f"Arrows or {moving}", "D-pad, stick"),
            ("Act, or press", f"Enter, {key(Intent.ACT)}", "A"),
            ("Act, or skip an animation", "Space", "A"),
            ("Restart the level", key(Intent.RESET), "X"),
            ("Go back", "Esc", "B"),
            ("Reach the buttons", "Tab", "Start"),
            ("Rules guide, notebook", f"{key(Intent.GUIDE)}, {key(Intent.NOTEBOOK)}", "Select (guide)"),
            ("Undo, redo", f"{key(Intent.UNDO)} or {undo}, {key(Intent.REDO)}", "LB, RB"),
            ("Hint", key(Intent.HINT), "Y"),
            ("Lens, show me", f"{key(Intent.LENS)}, {key(Intent.SHOW_ME)}", ""),
            ("Edit the level", key(Intent.EDIT), ""),
            ("Screenshot, GIF", f"{key(Intent.SCREENSHOT)}, {key(Intent.GIF)}", ""),
            ("Mute, full screen", f"{key(Intent.MUTE)}, {key(Intent.FULLSCREEN)}{also}", ""),
        ]
