"""What a designer starts from in a text editor: a starter level, and the schema."""

from arcgames.engine.assets import bundled
from arcgames.engine.document import Data
from arcgames.engine.game import Game
from arcgames.engine.level import level_format
from arcgames.engine.pack import PACK_FORMAT
from arcgames.games import GAMES


def starter_text(game: Game) -> str:
    return (bundled("assets") / game.name / "starter.yaml").read_text(encoding="utf-8")


def schema(game: Game | None = None) -> Data:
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
