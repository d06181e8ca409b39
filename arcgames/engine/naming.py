"""Names for the things on a board, as a person would point them out."""

from collections.abc import Sequence

Spot = tuple[float, float]  # a thing's middle, from (0, 0) at the board's top left to (1, 1)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_SIDE = 0.4  # how much of the board counts as each of its sides


def names_of(things: Sequence[tuple[str, Spot]]) -> list[str]:
    """From each kind and spot: "the red pad" if there is one, and "the red pad at the left" if there are more."""
    return [_name(things, index) for index in range(len(things))]


def _name(things: Sequence[tuple[str, Spot]], index: int) -> str:
    kind, spot = things[index]
    alike = {number: place for number, (other, place) in enumerate(things) if other == kind}
    if len(alike) == 1:
        return f"the {kind}"
    near = [number for number, place in alike.items() if _region(place) == _region(spot)]
    if len(near) == 1:
        return f"the {kind} {_region(spot)}"
    in_reading_order = sorted(near, key=lambda number: alike[number][::-1])
    rank = in_reading_order.index(index)
    if len(near) == 2:
        (x, y), (other_x, other_y) = spot, alike[in_reading_order[1 - rank]]
        if abs(x - other_x) > abs(y - other_y):
            return f"the {'left' if x < other_x else 'right'}-hand {kind} {_region(spot)}"
        return f"the {('upper', 'lower')[rank]} {kind} {_region(spot)}"
    if rank < len(_ORDINALS):
        return f"the {_ORDINALS[rank]} {kind} {_region(spot)}"
    return f"{kind} {rank + 1} {_region(spot)}"


def _region(spot: Spot) -> str:
    x, y = spot
    across = "left" if x < _SIDE else "right" if x > 1 - _SIDE else ""
    down = "top" if y < _SIDE else "bottom" if y > 1 - _SIDE else ""
    return "at the " + f"{down} {across}".strip() if across or down else "in the middle"
