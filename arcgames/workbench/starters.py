"""What a designer starts from in a text editor: a starter level, and the schema."""

from os.path import lexists
from pathlib import Path

from arcgames.engine.assets import bundled
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import printable, refuse
from arcgames.engine.files import creating
from arcgames.engine.game import AnyGame
from arcgames.engine.level import FORMAT, Level, level_format, new_id, read_level
from arcgames.engine.pack import PACK_FILE, PACK_FORMAT
from arcgames.engine.yaml_writing import tidy_text
from arcgames.games import GAMES


def starter_text(game: AnyGame) -> str:
    """With an id of its own."""
    text = (bundled("assets") / game.name / "starter.yaml").read_text(encoding="utf-8")
    return text.replace("\ntitle:", f"\nid: {new_id()}  # leave this line out of a copy\ntitle:", 1)


def blank_level(game: AnyGame) -> Level:
    toolbox = game.workshop.toolbox
    assert toolbox
    return read_level(Document({"format": FORMAT, "game": game.name} | toolbox.blank()), GAMES)


def schema(game: AnyGame | None = None) -> Data:
    """The JSON Schema of one game's level files, or of every level and pack file."""
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "An arcgames level or pack"}
    if game:
        return heading | level_format(game).schema()
    # With if/then an editor offers only the named game's keys, and blames the right one.
    cases = [
        {"if": {"properties": {"game": {"const": name}}, "required": ["game"]}, "then": level_format(each).schema()}
        for name, each in GAMES.items()
    ]
    level = {"properties": {"game": {"enum": list(GAMES)}}, "required": ["game"], "allOf": cases}
    return heading | {"type": "object", "if": {"required": ["levels"]}, "then": PACK_FORMAT.schema(), "else": level}


def start_pack(folder: Path, game: AnyGame, title: str = "", overwrite: bool = False) -> Path:
    """Raises InputError, before writing anything, if the folder has a pack's files already."""
    for name in (PACK_FILE, "level.yaml"):
        if lexists(folder / name) and not overwrite:
            raise refuse("this file already exists", "choose another folder, or add --force", folder / name)
    title = title or printable(folder.resolve().name)[:80]
    listing = {"format": FORMAT, "id": new_id(), "title": title, "levels": [{"file": "level.yaml"}]}
    for name, text in (("level.yaml", starter_text(game)), (PACK_FILE, tidy_text(listing))):
        with creating(folder / name, overwrite) as file:
            file.write(text.encode())
    return folder
