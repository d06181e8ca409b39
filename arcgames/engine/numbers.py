"""Numbers as Python programs hand them to us."""

from numbers import Real
from typing import SupportsInt

from arcgames.engine.errors import refuse


def whole(value: SupportsInt, name: str) -> int:
    """A plain int for an int, a numpy integer or a float such as 3.0. Raises InputError for anything else."""
    if type(value) is int:
        return value
    if isinstance(value, Real) and float(value).is_integer():
        return int(value)
    raise refuse(f"{name} cannot be {value!r:.30}", "give a whole number")
