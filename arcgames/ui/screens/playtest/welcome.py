"""Where each tester starts."""

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.plays.saves.summary import Summary
from arcgames.playtests.testers import Playtests
from arcgames.ui.app import App
from arcgames.ui.dialogs import draw_text_box
from arcgames.ui.kit.inputs import OWNERS_KEY
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.playtest.blind_play import BlindPlay

_RECORDED = (
    "The name that you type. Initials or a nickname will do.",
    "Each move and when you made it, and when you pause, skip or give up.",
    "Any rating or comment that you choose to give.",
)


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
