"""The intended route beside a shorter one."""

from typing import TYPE_CHECKING

from arcgames.engine.errors import count
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Loose
from arcgames.records.pacing import WATCHING, Shot, clip_of, opening_clip, shots
from arcgames.ui.kit import theme
from arcgames.ui.kit.board import Board
from arcgames.ui.kit.layout import grid, take_bottom, take_top
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.playback import Playback
from arcgames.ui.screen import Screen
from arcgames.workbench.routes import Bypass, Route

if TYPE_CHECKING:
    from arcgames.ui.app import App


def _film(level: Level, route: Route) -> list[Shot]:
    line = Playthrough(Pack(Loose(), "", (level,)))
    clips = [opening_clip(line.pack, line.position), *(clip_of(line.play(move)) for move in route)]
    return [shot for clip in clips for shot in shots(clip, WATCHING._replace(cleared=2))]


class Routes(Screen):
    """Both start together, and again once both are over."""

    def __init__(self, app: "App", level: Level, bypass: Bypass) -> None:
        super().__init__(app)
        self.level, self.bypass = level, bypass
        self.routes = {"Your solution": bypass.intended, "The shorter route": bypass.shorter}
        self.playbacks = [Playback(app.clock, _film(level, route)) for route in self.routes.values()]

    def due(self) -> float:
        return min(playback.due for playback in self.playbacks)

    def tick(self) -> bool:
        for playback in self.playbacks:
            playback.tick()
        if all(playback.finished for playback in self.playbacks):
            for playback in self.playbacks:
                playback.seek(0)
        return True

    def draw(self, ui: Ui) -> None:
        page, level = ui.page(), self.level
        ui.heading(page, "Both routes", self.back)
        text = f"The shorter route {'; '.join(self.bypass.skips)}."
        ui.paragraph(text, take_top(page, 44, 4), colour=theme.GOLD)
        for (name, route), playback, room in zip(self.routes.items(), self.playbacks, grid(page, 2, 1, 24)):
            ui.text(f"{name}: {count(len(route), 'action')}", take_top(room, 28), theme.LARGE, align="center")
            written = level.game.workshop.write_solution(level.puzzle, route)
            ui.paragraph(written, take_bottom(room, 58), theme.SMALL, theme.MUTED)
            Board(ui, room).show(playback.shot.canvas, self.app.settings)
