"""The lessons of a game's rules guide, with pictures drawn by the game itself."""

from typing import NamedTuple

from arcgames.engine.actions import CLICK, Action, Move
from arcgames.engine.assets import asset, bundled
from arcgames.engine.canvas import Canvas
from arcgames.engine.document import Data, Document
from arcgames.engine.explainer import Mark
from arcgames.engine.game import AnyGame
from arcgames.engine.level import FORMAT, read_level
from arcgames.engine.pack import Pack

_KEYS = {str(Move(action)): Move(action) for action in Action}


class Lesson(NamedTuple):
    """One page of a guide."""

    topic: str
    title: str
    line: str  # short enough for a caption
    text: str
    example: Data
    moves: list[str | list[int]]
    frame: int = -1  # which frame of the last move shows the point

    def pictures(self, game: AnyGame) -> tuple[Canvas, list[Mark], Canvas]:
        """The example at its start, what the lens says of that, and the example after its moves."""
        level = read_level(Document({"format": FORMAT, "game": game.name, **self.example}), {game.name: game})
        state, frames = level.start, [level.opening()]
        for written in self.moves:
            move = _KEYS[written] if isinstance(written, str) else Move(CLICK, *written)
            before, state = state, game.step(level.puzzle, state, move)
            frames = game.animate(level.puzzle, before, move, state)
        return level.opening(), game.explainer.lens(level.puzzle, level.start), frames[self.frame]


def lessons_so_far(pack: Pack, index: int) -> list[Lesson]:
    """What the levels up to this one have brought up, in the order that they did."""
    name = f"{pack.game.name}/guide.yaml"
    guide = asset(name) if (bundled("assets") / name).exists() else {}
    met: dict[str, Lesson] = {}
    for level in pack.levels[: index + 1]:
        topics = pack.game.explainer.topics(level.puzzle)
        met |= {topic: Lesson(topic, **lesson) for topic, lesson in guide.items() if topic in topics}
    return list(met.values())
