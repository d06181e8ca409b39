"""Which game a file is of, where nothing in it says."""

import re
from collections.abc import Iterable
from itertools import islice

from arcgames.engine.errors import InputError, Problem
from arcgames.engine.pack import Pack, bundled_names

# Eight digits are more likely a date than a version, except where a duck log has them.
_FULL_ID = re.compile(r"(?<![a-z0-9])(?![a-z]{4})[a-z][a-z0-9]{3}-(?!\d{8}(?!_p\d))[0-9a-f]{8}(?![a-z0-9])")


class NamesNoGame(InputError):
    """The user has to say which pack a play is of."""


def game_of(file_name: str, packs: Iterable[Pack]) -> str | Pack:
    """The id in the file's name, or else the only pack on offer. Raises NamesNoGame.

    A name with no version, such as my-tn36-levels.json, may be of any pack of that game, so there the pack decides.
    """
    file_name = file_name.lower()
    if full := _FULL_ID.search(file_name):
        return full[0]
    longest_first = "|".join(map(re.escape, sorted(bundled_names(), key=len, reverse=True)))
    named: set[str] = set(re.findall(rf"(?<![a-z0-9])(?:{longest_first})(?![a-z0-9])", file_name))
    name = named.pop() if len(named) == 1 else ""
    offered = list(islice(packs, 2))
    if len(offered) == 1 and name.partition("-")[0] in ("", offered[0].game.name):
        return offered[0]
    if name:
        return name
    remedy = "name it with --pack, or put it in the file's name, as in tn36-play.json"
    raise NamesNoGame(Problem("it does not say which game it is of", remedy))
