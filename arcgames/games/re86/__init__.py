"""re86: slide, repaint and bend outline pieces until every dot lies under its own colour."""

from functools import cached_property

from arcgames.engine.actions import ACT, DIRECTIONS
from arcgames.engine.explainer import Explainer
from arcgames.engine.game import Game
from arcgames.engine.workshop import Workshop
from arcgames.games.re86 import draw, level, rules
from arcgames.games.re86.level import Puzzle
from arcgames.games.re86.rules import State


class Re86(Game[Puzzle, State]):
    """Joins re86's level format, rules and drawing."""

    name = "re86"
    actions = frozenset({*DIRECTIONS, ACT})
    frame_rate = 25
    budget_unit = "step"
    fields = level.FIELDS

    build = staticmethod(level.build)
    start = staticmethod(rules.start)
    step = staticmethod(rules.step)
    animate = staticmethod(draw.animate)
    draw = staticmethod(draw.draw)

    @cached_property
    def explainer(self) -> Explainer[Puzzle, State]:
        from arcgames.games.re86.explainer import Re86Explainer

        return Re86Explainer()

    @cached_property
    def workshop(self) -> Workshop[Puzzle, State]:
        from arcgames.games.re86.workshop import Re86Workshop

        return Re86Workshop(self)
