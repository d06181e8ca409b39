"""Which levels a recording was played on, and the ids by which the official toolkit knows a pack."""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from arcgames.engine.errors import InputError, Problem
from arcgames.engine.pack import Pack, bundled_names, restore_pack
from arcgames.engine.source import Bundled, Loose
from arcgames.games import GAMES, load_pack
from arcgames.plays.play import Header, Kind, Play
from arcgames.storage.folder import DataFolder

_ENVIRONMENT_ID = re.compile(r"p\d{3}-[0-9a-f]{8}")
_bundled = cache(load_pack)


def game_id(pack: Pack) -> str:
    """An official pack's own id; for another, one that no official version has."""
    official = _bundled(pack.source.name) if pack.official and isinstance(pack.source, Bundled) else None
    if official and official.fingerprints == pack.fingerprints:
        return official.official
    return f"{pack.game.name}-pack{_version(pack)}"


def environment_id(pack: Pack) -> str:
    """The pack's id in the official toolkit: a name from its title, unlike any official game's, and its version."""
    number = int.from_bytes(hashlib.sha256(f"{pack.game.name} {pack.title}".encode(errors="replace")).digest())
    return f"p{number % 1000:03}-{_version(pack)}"


def _version(pack: Pack) -> str:
    return hashlib.sha256("".join(pack.fingerprints).encode()).hexdigest()[:8]


def is_environment(identifier: str) -> bool:
    return bool(_ENVIRONMENT_ID.fullmatch(identifier))


def game_id_of(play: Play) -> str:
    return play.game_id or (game_id(play.pack) if play.pack else "")


def kept_copy(identifier: str) -> Path:
    """Where an environment's levels are kept, so that agents' recordings still open after the pack is revised."""
    return DataFolder().path / "environments" / f"{identifier}.zip"


def play_to_fill(identifier: str, snapshot: object, packs: Iterable[Pack], file_name: str) -> Play:
    """A play with no steps yet, on the levels that its file stores or names. Raises InputError."""
    if snapshot is not None:
        pack = _stored_pack(json.dumps(snapshot))
        note = f"It was played on the levels stored in it ({pack.title:.40}), not on a bundled pack."
        # Whatever id it claims: easier levels must not pass for the official game.
        return _play(pack, note="" if isinstance(pack.source, Bundled) else note)
    game = identifier or game_of(file_name, packs)
    if isinstance(game, Pack):
        return _play(game, note=f"It names no game, and is taken as a play of {game.title:.40}.")
    if not is_environment(game):
        return _on_bundled(game)
    play = _on_environment(game, packs)
    play.header.kind = Kind.AGENT
    return play


def _play(pack: Pack | None, identifier: str = "", note: str = "", same_rules: bool = True) -> Play:
    return Play(Header(), pack, identifier, same_rules=same_rules and pack is not None, notes=[note] if note else [])


def _on_environment(identifier: str, packs: Iterable[Pack]) -> Play:
    """The toolkit stores no levels, so they must be among `packs`. The version decides, as a title may change."""
    name, _, version = identifier.partition("-")
    note = f"It is of a pack that is not at hand ({identifier}). Name the pack with --pack, or open the pack first."
    for pack in packs:
        if _version(pack) == version:
            return _play(pack)
        if environment_id(pack).startswith(name):
            note = (
                f"It was played on another version of {pack.title:.40} ({identifier}, not {environment_id(pack)}). "
                f"Name that version with --pack: it is the folder {name}/{version} that 'arcgames environment' wrote."
            )
    with suppress(InputError):
        return _play(load_pack(kept_copy(identifier)))
    return _play(None, identifier, note)


def _on_bundled(identifier: str) -> Play:
    name, _, version = identifier.partition("-")
    if identifier in bundled_names() and not (pack := _bundled(identifier)).official:
        return _play(pack)
    if name not in bundled_names() or not (pack := _bundled(name)).official:
        return _play(None, identifier, f"{name:.40} is another game: it cannot be verified.")
    if not version or identifier == pack.official:
        return _play(pack, identifier)
    same_rules = identifier in pack.game.same_rules_as
    verdict = "which plays the same as" if same_rules else "which may replay differently from"
    note = f"It was played on another version, {identifier:.40}, {verdict} our {pack.official}."
    return _play(pack, identifier, note, same_rules)


@lru_cache(8)
def _stored_pack(snapshot: str) -> Pack:
    """Cached, as the plays in a report are mostly of the same levels."""
    return _believed(restore_pack(json.loads(snapshot), GAMES))


def _believed(pack: Pack) -> Pack:
    """A file's word is taken for its levels, but not for where they came from or how short they can be."""
    for name in bundled_names():
        is_it = pack.id == name or not (pack.id or pack.place)
        if is_it and name.startswith(pack.game.name) and _bundled(name).fingerprints == pack.fingerprints:
            return _bundled(name)
    levels = tuple(replace(level, shortest=None, taught=None) for level in pack.levels)
    return Pack(Loose(), pack.title, levels, id=pack.id, place=pack.place)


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
