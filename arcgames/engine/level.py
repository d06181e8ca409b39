"""A level: one game's puzzle, read from a file or from data."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from arcgames.engine.actions import State
from arcgames.engine.canvas import Canvas
from arcgames.engine.document import Data, Document
from arcgames.engine.fields import OneOf, Record, Steps, Text, Whole
from arcgames.engine.game import AnyGame

FORMAT = 1
FORMAT_FIELD = Whole(FORMAT, FORMAT, help="The version of the file format.")
ID_FIELD = Text(40, default="", help="Tells it from all others, whatever is edited. Leave it out of a copy.")
_LABELS = ("format", "id", "title", "author", "par")
Games = Mapping[str, AnyGame]
_INTENT = {
    "solution": Steps(100_000, default="", spoiler=True, help="The designer's route. 'check' replays it."),
    "hint": Text(200, default="", spoiler=True, help="A nudge for a player who is stuck."),
    "notes": Text(4000, multiline=True, default="", spoiler=True, help="The designer's own notes."),
}


@dataclass(frozen=True, eq=False)
class Level:
    """A puzzle with its game, the data that it was built from, and the counts that play is scored against."""

    game: AnyGame
    puzzle: object  # only its game knows what is in it
    data: Data  # every field, defaults filled in
    path: Path | None = None
    human: int | None = None
    shortest: int | None = None
    measured: tuple[str, int] | None = None  # the version that a playtest measured, which may be an earlier one
    taught: int | None = None  # the fewest actions with what has been shown, where `shortest` is stored too
    earlier: tuple["Level", ...] = ()  # levels outside its pack that a player has met before it

    @property
    def title(self) -> str:
        return str(self.data["title"])

    @property
    def id(self) -> str:
        """Stays through edits. A level that has none goes by its file's name, which must not give its idea away."""
        return str(self.data["id"]) or (short_hash(self.path.name) if self.path else "")

    @property
    def par(self) -> int | None:
        par: int | None = self.data["par"]
        return par

    @property
    def hint(self) -> str:
        return str(self.data["hint"])

    @cached_property
    def start(self) -> State:
        start: State = self.game.start(self.puzzle)
        return start

    @cached_property
    def tidy(self) -> Data:
        return dict(level_format(self.game).tidy(self.data))

    @cached_property
    def unspoiled(self) -> Data:
        """The tidy data without solution, hint, notes and decoy marks: what saves, recordings and playtests carry."""
        return dict(level_format(self.game).unspoiled(self.tidy))

    @cached_property
    def text(self) -> str:
        """The unspoiled data as JSON, which takes a twentieth of the level's memory."""
        return json.dumps(self.unspoiled, separators=(",", ":"))

    @cached_property
    def to_send(self) -> Data:
        """Unspoiled, and with its id, as it leaves its file's name behind."""
        return replace(self, data=self.data | {"id": self.id}).unspoiled

    @cached_property
    def fingerprint(self) -> str:
        """Names the content that matters to play. Records are filed under it, so it must never change."""
        content = {key: value for key, value in self.unspoiled.items() if key not in _LABELS}
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]

    def opening(self) -> Canvas:
        return self.game.draw(self.puzzle, self.start)

    def named(self, number: int) -> str:
        return f"Level {number} ({self.title})" if self.title else f"Level {number}"

    def edited(self, data: Data) -> "Level":
        return read_level(Document(data), {self.game.name: self.game}, self.path)


def new_id() -> str:
    return short_hash(os.urandom(16).hex())


def short_hash(text: str) -> str:
    """It starts with a letter, so that no YAML reader takes it for a number."""
    return "i" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:11]


def level_format(game: AnyGame) -> Record:
    common = {
        "format": FORMAT_FIELD,
        "game": OneOf("game", [game.name]),
        "id": ID_FIELD,
        "title": Text(default="", help="A name to show beside the board."),
        "author": Text(default="", help="Who made the level."),
        "par": Whole(1, 9999, default=None, help="The actions that earn the second star."),
    }
    return Record(common | game.fields | _INTENT)


def refuse_newer(document: Document) -> None:
    version = str(document.data.get("format"))
    if version.isascii() and version.isdigit() and len(version) < 9 and int(version) > FORMAT:
        document.complain(("format",), f"format {version} is newer than this arcgames reads", "upgrade arcgames")
        document.raise_problems()


def read_level(document: Document, games: Games, path: Path | None = None) -> Level:
    given = document.data
    if not isinstance(given, dict):
        document.complain((), "this is not a level", "start from 'arcgames new GAME PATH'")
        document.raise_problems()
    refuse_newer(document)
    name = Record({"game": OneOf("game", list(games))}).read({"game": given.get("game")}, (), document)["game"]
    if name is None:
        document.raise_problems()
    game = games[name]
    data = level_format(game).read(given, (), document)
    return Level(game, game.build(data, document), data, path)
