"""The intended route beside a shorter one."""

from typing import TYPE_CHECKING

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_top
from arcgames.drawing.scene import Look, draw_scene
from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.playback.cursor import Cursor
from arcgames.playback.timeline import Timeline
from arcgames.plays.play import play_of_route
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.workbench.routes import Bypass

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Routes(Screen):
    """Both start together, and again once both are over."""

    def __init__(self, app: "App", level: Level, bypass: Bypass) -> None:
        super().__init__(app)
        self.level, self.bypass = level, bypass
        self.routes = {"Your solution": bypass.intended, "The shorter route": bypass.shorter}
        self.cursor = Cursor(Timeline([play_of_route(level, route, name) for name, route in self.routes.items()]))
        self.ticked = app.clock()

    def due(self) -> float:
        return self.ticked + self.cursor.wait + 0.001

    def tick(self) -> bool:
        now = self.app.clock()
        self.cursor.advance(now - self.ticked)
        self.ticked = now
        if self.cursor.at_end:
            self.cursor.seek(0)
        return True

    def draw(self, ui: Ui) -> None:
        page, level = ui.page(), self.level
        ui.heading(page, "Both routes", self.back)
        text = f"The shorter route {'; '.join(self.bypass.skips)}."
        ui.paragraph(text, take_top(page, 44, 0), colour=theme.GOLD)
        for route, room in zip(self.routes.values(), grid(take_bottom(page, 58, 0), 2, 1, 24)):
            written = level.game.workshop.write_solution(level.puzzle, route)
            ui.paragraph(f"{count(len(route), 'action')}: {written}", room, theme.SMALL, theme.MUTED)
        draw_scene(ui, page, self.cursor.timeline, self.cursor.scene, Look(chart=False), self.app.settings)
