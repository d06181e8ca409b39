"""tn36: set switches to write a program, and run it to bring a block to its target."""

from collections.abc import Sequence
from functools import cached_property

from arcgames.engine.actions import CLICK
from arcgames.engine.canvas import Box
from arcgames.engine.explainer import Explainer
from arcgames.engine.game import Game
from arcgames.engine.workshop import Workshop
from arcgames.games.tn36 import draw, level, rules
from arcgames.games.tn36.level import Puzzle
from arcgames.games.tn36.rules import State


class Tn36(Game[Puzzle, State]):
    """Joins tn36's level format, rules and drawing."""

    name = "tn36"
    actions = frozenset({CLICK})
    frame_rate = 3
    same_rules_as = ("tn36-ab4f63cc",)
    budget_unit = "click"
    fields = level.FIELDS

    build = staticmethod(level.build)
    start = staticmethod(rules.start)
    step = staticmethod(rules.step)
    animate = staticmethod(draw.animate)
    draw = staticmethod(draw.draw)

    def hotspots(self, puzzle: Puzzle) -> Sequence[Box]:
        return puzzle.layout.hotspots

    @cached_property
    def explainer(self) -> Explainer[Puzzle, State]:
        from arcgames.games.tn36.explainer import Tn36Explainer

        return Tn36Explainer()

    @cached_property
    def workshop(self) -> Workshop[Puzzle, State]:
        from arcgames.games.tn36.workshop import Tn36Workshop

        return Tn36Workshop(self)
