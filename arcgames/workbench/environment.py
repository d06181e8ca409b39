"""Writing a pack as an environment that the official toolkit loads like any game."""

import json
import warnings
import zlib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from arcgames.engine.errors import InputError, refuse
from arcgames.engine.files import creating
from arcgames.engine.pack import PACK_FILE, Pack
from arcgames.exports.sharing import files_to_send, unsolvable_levels, write_zip
from arcgames.games import load_pack
from arcgames.plays.formats.which_pack import ENVIRONMENT_NAMES, environment_id, kept_copy
from arcgames.plays.identity import ONE_PACK, outline_of, same_pack
from arcgames.plays.score import shortest_count

# The toolkit runs this text without saying where it lies, so it cannot read the pack beside it. Base64 has no
# quote and no backslash, so nothing in a pack can leave the string.
_MODULE = '''"""Written by 'arcgames environment'. LEVELS holds the levels beside this file, packed."""

from arcgames.workbench.toolkit_game import PackGame


class {class_name}(PackGame):
    GAME_ID = "{game_id}"
    LEVELS = "{levels}"
'''


def _own_id(pack: Pack, output: Path) -> str:
    """The first whose name no other pack has, in this folder or anywhere that this computer wrote to."""
    for identifier in (environment_id(pack, tried) for tried in range(ENVIRONMENT_NAMES)):
        kept = kept_copy(f"{identifier[:4]}-*")
        holders = [*output.glob(f"{identifier[:4]}/*/{PACK_FILE}"), *kept.parent.glob(kept.name)]
        with suppress(InputError):
            if not holders or any(same_pack(outline_of(load_pack(it)), outline_of(pack)) in ONE_PACK for it in holders):
                return identifier
    raise refuse("every name for an environment is taken", "remove some", kept.parent)


def environment(
    source: str | Path, output: str | Path, *, overwrite: bool = False, warn: Callable[[str], object] = warnings.warn
) -> str:
    """Returns the game's id. Other packs, and other versions of this one, can share the folder."""
    pack = load_pack(source)
    identifier = _own_id(pack, Path(output))
    name, version = identifier.split("-")
    folder = Path(output, name, version)
    if folder.exists() and not overwrite:
        raise refuse(f"{identifier} is here already", "add --force to write it again", folder)
    for fault in unsolvable_levels(pack):
        warn(fault)
    for file_name, held in files_to_send(pack, playtest=True):
        with creating(folder / file_name, overwrite=True) as file:
            file.write(held)
    with suppress(InputError):  # without the copy, its recordings need --pack
        write_zip(pack, kept_copy(identifier), playtest=True, overwrite=True)
    packed = zlib.compress(json.dumps(load_pack(folder).snapshot()).encode())
    module = _MODULE.format(class_name=name.capitalize(), game_id=identifier, levels=b64encode(packed).decode())
    metadata = {
        "game_id": identifier,
        "title": pack.title,
        "default_fps": pack.game.frame_rate,
        "baseline_actions": [level.human or shortest_count(level) or level.start.left for level in pack.levels],
        "date_downloaded": datetime.now(UTC).isoformat(),  # by which the toolkit picks the latest version
    }
    # The metadata comes last, as it is what makes the toolkit see the game.
    for file_name, text in ((f"{name}.py", module), ("metadata.json", json.dumps(metadata, indent=1))):
        with creating(folder / file_name, overwrite=True) as file:
            file.write(text.encode())
    return identifier
