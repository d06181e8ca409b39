"""Which play a recording is of, and which levels it was played on."""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from arcgames.engine.errors import InputError, refuse
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack, bundled_names, restore_pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.search import Effort
from arcgames.engine.source import Bundled, Loose
from arcgames.engine.verdict import judge
from arcgames.games import GAMES, load_pack
from arcgames.plays.formats.known_packs import kept_copy
from arcgames.plays.formats.naming import game_of
from arcgames.plays.formats.testimony import Testimony, read_testimony
from arcgames.plays.saves.history import Identity

SOLVING_WORK = 5_000_000  # not seconds, so that a score is the same on every machine
_MARKS = ("practice", "recovered", "excerpt", "shown")
_ENVIRONMENT_ID = re.compile(r"p\d{3}-[0-9a-f]{8}")
_bundled = cache(load_pack)
_shortest: dict[str, int | None] = {}


class Origin(NamedTuple):
    """What is known of a play before its first move."""

    game_id: str
    pack: Pack | None  # None for a game that we do not have
    first_level: int = 0
    practice: bool = False
    same_rules: bool = True
    note: str = ""
    identity: Identity = Identity("")
    recovered: bool = False  # its actions were worked out from its frames
    excerpt: bool = False  # it is one level, cut out of the play
    shown: bool = False  # "Show me" made some of its moves
    testimony: Testimony = Testimony()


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


def origin_of(play: Playthrough, practice: bool) -> Origin:
    return Origin(game_id(play.pack), play.pack, play.positions[0].level, practice)


def describe(origin: Origin) -> dict[str, object]:
    """What an export must carry beyond the official format, for `find_origin` to read."""
    own_levels = origin.pack and origin.game_id.startswith(f"{origin.pack.game.name}-pack")
    levels = origin.pack.snapshot() if origin.pack and own_levels else None
    extras = {"pack": levels, "first_level": origin.first_level} | {mark: getattr(origin, mark) for mark in _MARKS}
    extras |= origin.identity._asdict() | {"id": None}  # which is the guid
    extras |= origin.testimony.stored()
    return {key: value for key, value in extras.items() if value}


def find_origin(identifier: str, guid: str, ours: object, packs: Iterable[Pack], file_name: str) -> Origin:
    ours = ours if isinstance(ours, dict) else {}
    marks: dict[str, Any] = {mark: bool(ours.get(mark)) for mark in _MARKS}
    origin = _levels_played(identifier, ours, packs, file_name)
    first_level = ours.get("first_level", 0) if origin.pack else 0
    if origin.pack and (type(first_level) is not int or not 0 <= first_level < len(origin.pack.levels)):
        raise refuse("it starts on a level that its pack does not have", "use another copy, or name its pack")
    identity, testimony = _identity(guid, ours), read_testimony(ours)
    return origin._replace(first_level=first_level, identity=identity, testimony=testimony, **marks)


def _identity(guid: str, ours: dict[str, Any]) -> Identity:
    try:
        sittings = tuple((str(name), int(changes)) for name, changes in ours.get("sittings", ()))
        restarts = int(ours.get("restarts", 0))
    except (TypeError, ValueError, OverflowError):
        raise refuse("what it says of its play is damaged", "use another copy") from None
    return Identity(guid, str(ours.get("player") or ""), str(ours.get("continues") or ""), sittings, restarts)


def _environment_played(identifier: str, packs: Iterable[Pack]) -> Origin:
    """The toolkit stores no levels, so they must be among `packs`. The version decides, as a title may change."""
    name, _, version = identifier.partition("-")
    note = f"It is of a pack that is not at hand ({identifier}). Name the pack with --pack, or open the pack first."
    for pack in packs:
        if _version(pack) == version:
            return Origin(game_id(pack), pack)
        if environment_id(pack).startswith(name):
            note = (
                f"It was played on another version of {pack.title:.40} ({identifier}, not {environment_id(pack)}). "
                f"Name that version with --pack: it is the folder {name}/{version} that 'arcgames environment' wrote."
            )
    with suppress(InputError):
        pack = load_pack(kept_copy(identifier))
        return Origin(game_id(pack), pack)
    return Origin(identifier, None, same_rules=False, note=note)


def _levels_played(identifier: str, ours: dict[str, Any], packs: Iterable[Pack], file_name: str) -> Origin:
    if "pack" in ours:
        pack = _stored_pack(json.dumps(ours["pack"]))
        note = f"It was played on the levels stored in it ({pack.title:.40}), not on a bundled pack."
        # Whatever id it claims: easier levels must not pass for the official game.
        return Origin(game_id(pack), pack, note="" if isinstance(pack.source, Bundled) else note)
    game = identifier or game_of(file_name, packs)
    if isinstance(game, Pack):
        return Origin(game_id(game), game, note=f"It names no game, and is taken as a play of {game.title:.40}.")
    return _environment_played(game, packs) if is_environment(game) else _bundled_played(game)


def _bundled_played(identifier: str) -> Origin:
    name, _, version = identifier.partition("-")
    if identifier in bundled_names() and not (pack := _bundled(identifier)).official:
        return Origin(game_id(pack), pack)
    if name not in bundled_names() or not (pack := _bundled(name)).official:
        return Origin(identifier, None, same_rules=False, note=f"{name:.40} is another game: it cannot be verified.")
    if not version or identifier == pack.official:
        return Origin(identifier, pack)
    same_rules = identifier in pack.game.same_rules_as
    verdict = "which plays the same as" if same_rules else "which may replay differently from"
    note = f"It was played on another version, {identifier:.40}, {verdict} our {pack.official}."
    return Origin(identifier, pack, same_rules=same_rules, note=note)


@lru_cache(8)
def _stored_pack(snapshot: str) -> Pack:
    """Cached, as the plays in a report are mostly of the same levels."""
    return _believed(restore_pack(json.loads(snapshot), GAMES))


def _believed(pack: Pack) -> Pack:
    """A file's word is taken for its levels, but not for where they came from or how short they can be."""
    for name in bundled_names():
        if name.startswith(pack.game.name) and _bundled(name).fingerprints == pack.fingerprints:
            return _bundled(name)
    levels = tuple(replace(level, shortest=None) for level in pack.levels)
    return Pack(Loose(), pack.title, levels)


def shortest_count(level: Level) -> int | None:
    if not level.shortest and level.fingerprint not in _shortest:
        # A level of its own, so that this search shares no tables with one in another thread.
        _shortest[level.fingerprint] = judge(replace(level), Effort(float("inf"), SOLVING_WORK)).needs
    return level.shortest or _shortest[level.fingerprint]
