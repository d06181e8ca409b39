"""What a tester's play says besides its moves, and how an export carries that."""

from typing import Any, NamedTuple

from arcgames.engine.errors import printable, refuse
from arcgames.plays.saves.events import LONGEST_COMMENT, RATINGS, Rated
from arcgames.plays.saves.history import Play


class Testimony(NamedTuple):
    """Empty for a recording made by another program."""

    blind: bool = False
    gave_up: tuple[int, float | None] | None = None  # the level's index, and the seconds spent on it
    ratings: tuple[Rated, ...] = ()
    solver: bool = False  # it is a solution that was exported, and nobody's play

    def stored(self) -> dict[str, object]:
        ratings = [[rated.level, rated.stars, rated.comment] for rated in self.ratings]
        return {"blind": self.blind, "gave_up": self.gave_up, "ratings": ratings, "solver": self.solver}


def testimony_of(play: Play) -> Testimony:
    visits = [play.visit(index) for index in range(len(play.line.pack.levels))]
    ratings = (Rated(i, visit.stars, visit.comment) for i, visit in enumerate(visits) if visit.stars or visit.comment)
    last = play.line.position.level
    seconds = visits[last].seconds
    gave_up = (last, seconds and round(seconds, 3)) if play.gave_up else None
    return Testimony(play.heading.blind, gave_up, tuple(ratings))


def read_testimony(ours: dict[str, Any]) -> Testimony:
    """Raises InputError."""
    try:
        gave_up = None
        if ours.get("gave_up"):
            level, seconds = ours["gave_up"]
            gave_up = int(level), None if seconds is None else round(seconds * 1000) / 1000
        ratings = tuple(
            Rated(int(level), RATINGS[RATINGS.index(stars)] if stars else None, printable(comment[:LONGEST_COMMENT]))
            for level, stars, comment in ours.get("ratings", ())
        )
    except (TypeError, ValueError, LookupError, AttributeError, OverflowError):
        raise refuse("what it says of its tester is damaged", "use another copy") from None
    return Testimony(bool(ours.get("blind")), gave_up, ratings, bool(ours.get("solver")))
