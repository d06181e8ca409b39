"""The end of a pack: its levels and their stars, the score, and the next pack."""

import random
from functools import partial
from math import inf, sin

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right, take_top
from arcgames.engine import palette
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack, bundled_names
from arcgames.games import bundled_pack
from arcgames.plays.saves.library import furthest
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.app import App
from arcgames.ui.kit.stars import draw_star_count
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.level_cards import ACROSS, DOWN, draw_level_card
from arcgames.ui.screen import Screen

CONFETTI_SECONDS, _FRAME = 3.5, 1 / 40
_ON_THE_SCORE = "The official score is 100 if you take no more actions than people did. Later levels weigh more."


class Results(Screen):
    """Shown after a pack's last level."""

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self.pack = pack
        self.began = self._drawn = app.clock()

    def shown(self) -> None:
        game = furthest(self.app.library.plays_of(self.pack))
        self.game = game if game and game.won else None
        self.next_pack = self._next_pack()

    def _next_pack(self) -> Pack | None:
        """The first with a level to clear, and of this game if there is one."""
        others = [bundled_pack(name) for name in bundled_names() if name != self.pack.id]
        open_ones = [pack for pack in others if self.app.counts.first_uncleared(pack) is not None]
        return min(open_ones, key=lambda pack: pack.game is not self.pack.game, default=None)

    @property
    def left(self) -> int:
        return sum(self.app.counts.record(level) is None for level in self.pack.levels)

    @property
    def _celebrating(self) -> bool:
        return not (self.left or self.app.settings.reduced_motion) and self._drawn < self.began + CONFETTI_SECONDS

    def due(self) -> float:
        return self._drawn + _FRAME if self._celebrating else inf

    def tick(self) -> bool:
        self._drawn = self.app.clock()
        return True

    def key(self, name: str) -> bool:
        """A late Space, meant for the last level, must not close the results."""
        return name == "space" and self.focus is None

    def _go_on(self, pack: Pack) -> None:
        self.app.pop_to(self.app.stack[0])
        self.app.go.pack_page(pack)

    def draw(self, ui: Ui) -> None:
        app, pack, game = self.app, self.pack, self.game
        page = ui.page()
        top = take_top(page, 84, 10)
        mark = take_right(top, 300)
        draw_star_count(ui, take_top(mark, 60, 0), app.counts.all_stars(pack), MOST_STARS * len(pack.levels), 36)
        if self.left:
            ui.text("The end", take_top(top, 60, 0), theme.HUGE)
            ui.text(f"{pack.title} has {count(self.left, 'level')} left for you to clear.", top, 18, theme.MUTED)
        else:
            ui.text("You won!", take_top(top, 60, 0), theme.HUGE, theme.GOOD)
            ui.text(f"You cleared all of {pack.title}. Press a level to go for more stars.", top, 18, theme.MUTED)
        row = take_bottom(page, 44, 12)
        if following := self.next_pack:
            label = f"Next: {following.title}"
            ui.button(label, take_right(row, 240), partial(self._go_on, following), "Enter", primary=True, name="Next")
        ui.button("Done", take_right(row, 130), self.back, "Esc", primary=not following)
        if game:
            ui.button("Watch replay", take_left(row, 150), partial(app.go.replay, app.library.path_of(game)))
        if game and game.score is not None:
            score = f"Score {game.score:.1f}" + (", before help" if game.header.practice else "")
            ui.text(score, mark, theme.LARGE, align="midright")
            ui.text(_ON_THE_SCORE, take_bottom(page, 20), theme.SMALL, theme.MUTED)
        for (index, _), card in zip(self.pager.show(ui, row, pack.levels, ACROSS * DOWN), grid(page, ACROSS, DOWN, 12)):
            draw_level_card(ui, app, pack, index, card)
        if self._celebrating:
            _draw_confetti(ui, (self._drawn - self.began) / CONFETTI_SECONDS)


def _draw_confetti(ui: Ui, share: float) -> None:
    """Every piece starts above the window and ends below it."""
    rng, area = random.Random(0), ui.area
    for _ in range(140):
        x, above, speed = rng.random() * area.w, rng.random() * 0.8, 1.9 + rng.random()
        place = FRect(x + 18 * sin(share * 14 + x), (share * speed - above) * area.h - 12, 11, 11)
        ui.box(place, palette.RGB[rng.randrange(palette.MAGENTA, len(palette.RGB))], 0)
