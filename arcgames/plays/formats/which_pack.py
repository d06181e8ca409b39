"""Which levels a recording was played on, and the ids by which the official toolkit knows a pack."""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, islice
from os.path import lexists
from pathlib import Path

from arcgames.engine.errors import InputError, Problem
from arcgames.engine.pack import Pack, bundled_names, restore_pack
from arcgames.engine.source import Bundled, Loose
from arcgames.games import GAMES, bundled_pack, load_pack
from arcgames.plays.play import Header, Kind, Play
from arcgames.storage.folder import DataFolder

_ENVIRONMENT_ID = re.compile(r"[p-z]\d{3}-[0-9a-f]{8}")
ENVIRONMENT_NAMES = 11_000  # the toolkit's names have four characters


def game_id(pack: Pack) -> str:
    """An official pack's own id; for another, one that no official version has."""
    official = bundled_pack(pack.source.name) if pack.official and isinstance(pack.source, Bundled) else None
    if official and official.fingerprints == pack.fingerprints:
        return official.official
    return f"{pack.game.name}-pack{_version(pack)}"


def environment_id(pack: Pack, tried: int = 0) -> str:
    """A name from its title, unlike any official game's, and its version. Each name `tried` leads to another."""
    number = int.from_bytes(hashlib.sha256(f"{pack.game.name} {pack.title}".encode(errors="replace")).digest())
    letter, digits = divmod((number % 1000 + 1009 * tried) % ENVIRONMENT_NAMES, 1000)
    return f"{'pqrstuvwxyz'[letter]}{digits:03}-{_version(pack)}"


def _version(pack: Pack) -> str:
    return hashlib.sha256("".join(pack.fingerprints).encode()).hexdigest()[:8]


def is_environment(identifier: str) -> bool:
    return bool(_ENVIRONMENT_ID.fullmatch(identifier))


def game_id_of(play: Play) -> str:
    return play.game_id or (game_id(play.pack) if play.pack else "")


def playback_file(play: Play, folder: Path) -> Path:
    """A new file, named as the official playback agent needs: it takes the game from the name."""
    game = game_id_of(play)
    if play.pack and "-pack" in game:
        pattern = kept_copy(f"*-{_version(play.pack)}")
        game = next((path.name for path in pattern.parent.glob(pattern.name)), environment_id(play.pack))
    paths = (folder / f"{re.split('[^a-z0-9]', game)[0]:.20}.export.{number}.recording.jsonl" for number in count(1))
    return next(path for path in paths if not lexists(path))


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
    if is_environment(game := identifier or _id_in(file_name)):
        play = _on_environment(game, packs)
        play.header.kind = Kind.AGENT
        return play
    offered = list(islice(packs, 2))
    if len(offered) == 1 and game.partition("-")[0] in ("", offered[0].game.name):
        (pack,) = offered
        # A name with no version, such as re86 or my-re86-extra.json, may stand for any pack of that game.
        is_vague = game == pack.game.name or not (identifier or _FULL_ID.match(game))
        if is_vague and pack.source != Bundled(game):
            return _play(pack, note=f"It names no pack, and is taken as a play of {pack.title:.40}.")
        play = _on_bundled(game)
        if play.pack and play.pack.fingerprints != pack.fingerprints:
            play.note(f"It names {game:.40}, so it is played on that and not on {pack.title:.40}.")
        return play
    if not game:
        remedy = "name it with --pack, or put it in the file's name, as in tn36-play.json"
        raise NamesNoGame(Problem("it does not say which game it is of", remedy))
    return _on_bundled(game)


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
    if identifier in bundled_names() and not (pack := bundled_pack(identifier)).official:
        return _play(pack)
    if name not in bundled_names() or not (pack := bundled_pack(name)).official:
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
        if is_it and name.startswith(pack.game.name) and bundled_pack(name).fingerprints == pack.fingerprints:
            return bundled_pack(name)
    levels = tuple(replace(level, shortest=None, taught=None) for level in pack.levels)
    return Pack(Loose(), pack.title, levels, id=pack.id, place=pack.place)


# Eight digits are more likely a date than a version, except where a duck log has them.
_FULL_ID = re.compile(r"(?<![a-z0-9])(?![a-z]{4})[a-z][a-z0-9]{3}-(?!\d{8}(?!_p\d))[0-9a-f]{8}(?![a-z0-9])")


class NamesNoGame(InputError):
    """The user has to say which pack a play is of."""


def _id_in(file_name: str) -> str:
    """A game and version, or else the one bundled pack that it names, or else nothing."""
    file_name = file_name.lower()
    if full := _FULL_ID.search(file_name):
        return full[0]
    longest_first = "|".join(map(re.escape, sorted(bundled_names(), key=len, reverse=True)))
    named: set[str] = set(re.findall(rf"(?<![a-z0-9])(?:{longest_first})(?![a-z0-9])", file_name))
    return named.pop() if len(named) == 1 else ""
