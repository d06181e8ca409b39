"""The smallest game: walk to the goal. It has no explainer and no workshop of its own."""

from dataclasses import dataclass, replace

from arcgames.engine.actions import LEFT, RIGHT, Move
from arcgames.engine.canvas import Canvas, blank
from arcgames.engine.document import Data, Document
from arcgames.engine.fields import Field, Whole
from arcgames.engine.game import Game

FIELDS: dict[str, Field] = {"goal": Whole(1, 63)}


@dataclass(frozen=True)
class Walker:
    x: int
    left: int
    cleared: bool = False

    def with_left(self, left: int) -> "Walker":
        return replace(self, left=left)


class Walk(Game[int, Walker]):
    name = "walk"
    actions = frozenset({LEFT, RIGHT})
    frame_rate = 10
    fields = FIELDS

    def build(self, data: Data, document: Document) -> int:
        document.raise_problems()
        return int(data["goal"])

    def start(self, goal: int) -> Walker:
        return Walker(x=0, left=10)

    def step(self, goal: int, state: Walker, move: Move) -> Walker:
        x = max(0, state.x + (1 if move.action is RIGHT else -1))
        return Walker(x, state.left - 1, cleared=x == goal)

    def draw(self, goal: int, state: Walker) -> Canvas:
        canvas = blank(5)
        canvas[goal], canvas[state.x] = 14, 11
        return canvas
