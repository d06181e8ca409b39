"""A pack: levels of one game, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from os.path import isfile
from pathlib import Path, PureWindowsPath

from arcgames.engine import document as documents
from arcgames.engine.archive import PACK_FILE as PACK_FILE
from arcgames.engine.archive import YAML_ENDINGS, File, Member, ZippedPack, holds_pack, is_zip
from arcgames.engine.assets import asset, bundled
from arcgames.engine.document import Data, Document
from arcgames.engine.errors import InputError, Problem, count, file_error, printable, refuse, suggest, whole
from arcgames.engine.fields import Items, OneOf, Record, Text, Whole, whole_records
from arcgames.engine.game import AnyGame
from arcgames.engine.level import FORMAT_FIELD, ID_FIELD, Games, Level, read_level, refuse_newer
from arcgames.engine.source import Alone, Bundled, Loose, OnDisk, Source, address

PLAYTEST = "playtest"
MAX_LEVELS = 200
COUNT = Whole(1, 100_000, default=None)
ENTRY = Record(
    {
        "file": Text(200, help="A level file in this folder."),
        "human": replace(COUNT, help="The human baseline, in actions."),
        "measured on": Text(16, default="", help="The version of the level that 'human' holds for."),
        "shortest": replace(COUNT, help="The proved shortest count. Used in bundled packs only."),
        "taught": replace(COUNT, help="The fewest with what has been shown, if that is more. In bundled packs only."),
    },
    short="file",
)
PACK_FORMAT = Record(
    {
        "format": FORMAT_FIELD,
        "id": ID_FIELD,
        "place": Text(40, default="", help="In a shared pack: stands for the folder that it was shared from."),
        "title": Text(default=""),
        "about": Text(200, default="", help="A line for the pack's card."),
        "official": Text(default="", help="The official game's id. Used in bundled packs only."),
        "follows": Text(default="", help="A bundled pack whose lessons count as already shown."),
        "opens as": OneOf("way to open", ["pack", PLAYTEST], default="pack", help="A playtest is played blind."),
        "levels": Items(ENTRY, 1, MAX_LEVELS, "level"),
    }
)


@dataclass(frozen=True, eq=False)
class Pack:
    """Levels of one game in order, and where they came from."""

    source: Source
    title: str
    levels: tuple[Level, ...]
    about: str = ""
    official: str = ""
    playtest: bool = False  # it was sent to a tester, who must see nothing of it but the boards
    zipped: tuple[Member, ...] = ()  # each level's file, if they are in a zip
    id: str = ""  # empty if it was typed by hand, or is from before ids
    place: str = ""  # stands for the path of the designer's files
    follows: str = ""  # the bundled pack that a player is taken to have played first

    @property
    def game(self) -> AnyGame:
        return self.levels[0].game

    @property
    def fingerprints(self) -> list[str]:
        return [level.fingerprint for level in self.levels]

    @property
    def summary(self) -> str:
        return f"{self.game.name}, {count(len(self.levels), 'level')}"

    @property
    def on_disk(self) -> bool:
        """Whether these are the user's own files, which may change while they are played."""
        return isinstance(self.source, OnDisk)

    @property
    def editable(self) -> bool:
        """Whether the editor saves to these files. Otherwise it saves a copy."""
        return self.on_disk and not self.zipped and not self.playtest

    @property
    def files(self) -> list[File]:
        """Each level's file, for a pack that was read from files."""
        return [*self.zipped] or [level.path for level in self.levels if level.path]

    @property
    def address(self) -> str | Path:
        """What `load_pack` takes to read these levels again. Raises InputError if they are in no file."""
        found = address(self.source)
        if found is None:
            raise refuse(f"{self.title} has no files of its own", "open a pack or a level file")
        return found

    def index(self, number: int) -> int:
        """The index of a level as people count it."""
        number = whole(number, "the level")
        if not 1 <= number <= len(self.levels):
            remedy = f"it has {count(len(self.levels), 'level')}, counted from 1"
            raise refuse(f"{self.title} has no level {number}", remedy)
        return number - 1

    def alone(self, index: int) -> "Pack":
        """One level as a pack of its own."""
        if len(self.levels) == 1 or not isinstance(self.source, Bundled | OnDisk):
            return self
        title = f"{self.title}, level {index + 1}"
        level = replace(self.levels[index], earlier=(*self.levels[index].earlier, *self.levels[:index]))
        return Pack(Alone(self.source, index), title, (level,), id=self.id, place=self.place, follows=self.follows)

    def snapshot(self) -> Data:
        """The whole pack as JSON, so that a play outlives edits to its files."""
        levels = [{"level": level.to_send, "human": level.human, "shortest": level.shortest} for level in self.levels]
        return {"id": self.id, "place": self.place, "title": self.title, "official": self.official, "levels": levels}


_SNAPSHOT = Record({"id": ID_FIELD, "place": ID_FIELD, "title": Text(300), "official": Text(default="")})


def restore_pack(snapshot: object, games: Games) -> Pack:
    entries = snapshot.get("levels") if isinstance(snapshot, dict) else None
    sound = isinstance(entries, list) and 0 < len(entries) <= MAX_LEVELS and all(isinstance(e, dict) for e in entries)
    if not (sound and isinstance(snapshot, dict)):
        raise refuse("the levels stored in it are damaged", "use another copy of the file")
    document = Document(snapshot)
    names = _SNAPSHOT.read({key: snapshot.get(key) for key in _SNAPSHOT.fields}, (), document)
    levels = []
    for entry in snapshot["levels"]:
        counts = {key: COUNT.read(entry[key], (key,), document) for key in ("human", "shortest") if entry.get(key)}
        level = read_level(Document(entry.get("level")), games)
        levels.append(replace(level, human=counts.get("human"), shortest=counts.get("shortest")))
        games = {levels[0].game.name: levels[0].game}
    document.raise_problems()
    return Pack(
        Loose(), names["title"], tuple(levels), official=names["official"], id=names["id"], place=names["place"]
    )


def bundled_names() -> list[str]:
    """In the order in which they are best played. One that is not in that list comes last."""
    names = sorted(path.parent.name for path in bundled("levels").glob(f"*/{PACK_FILE}"))
    order = asset("playing-order.yaml")
    return [name for name in order if name in names] + [name for name in names if name not in order]


@cache
def levels_followed(name: str, game: AnyGame) -> tuple[Level, ...]:
    """A bundled pack's levels, after those of the packs that it follows. Empty if the game has no such pack."""
    if name.lower() not in bundled_names():
        return ()
    try:
        levels = read_pack(name, {game.name: game}).levels
    except InputError:  # it is another game's
        return ()
    return (*levels[0].earlier, *levels)


def names_pack(source: str | Path) -> bool:
    """Whether a name that could also be a recording's is a pack's or a level's."""
    path = Path(source)
    if is_zip(path):
        return holds_pack(path)
    return str(source).lower() in bundled_names() or path.suffix.lower() in YAML_ENDINGS or isfile(path / PACK_FILE)


def locate(source: str | Path) -> Path:
    """The file or folder that a bundled pack's name or a path stands for."""
    names = bundled_names()
    if isinstance(source, str) and source.lower() in names:
        return bundled("levels") / source.lower()
    path = Path(source)
    try:
        path.stat()  # from Python 3.14, exists() hides why a path cannot be reached
    except (FileNotFoundError, NotADirectoryError, ValueError):
        remedy = "check the path" if path.suffix or len(path.parts) > 1 else suggest(str(source), names)
        raise refuse("no such pack, folder or file", remedy, source) from None
    except OSError as error:
        raise file_error(error, "read", path) from None
    return path.parent if path.name == PACK_FILE else path


def read_pack(source: str | Path, games: Games) -> Pack:
    path = locate(source)
    if is_zip(path):
        return _read_zip(path, games)
    if path.is_dir():
        if not (path / PACK_FILE).exists():
            raise refuse(f"this folder has no {PACK_FILE}", "add one that lists its levels, or name a level file", path)
        return _read_folder(path, documents.load(path / PACK_FILE), games)
    document = documents.load(path)
    if isinstance(document.data, dict) and "levels" in document.data and "game" not in document.data:
        return replace(_read_folder(path.parent, document, games), source=OnDisk(path.resolve()))
    level = read_level(document, games, path)
    return Pack(OnDisk(path.resolve()), level.title or path.stem, (level,), id=level.data["id"])


def _read_zip(path: Path, games: Games) -> Pack:
    zipped, source = ZippedPack(path), OnDisk(path.resolve())
    main = zipped.main_file()
    document = documents.load(main)
    if not zipped.listings:
        level = read_level(document, games)
        return Pack(source, level.title or main.stem, (level,), zipped=(main,), id=level.data["id"])
    data, listing = _pack_data(document), []
    for number, entry in whole_records(data["levels"], "file"):
        if member := zipped.listed(main, entry["file"]):
            listing.append((number, entry, member))
        else:
            document.complain(("levels", number), *zipped.why_not_found(entry["file"]))
    levels = _read_levels(listing, document, games, data, ours=False)
    title = data["title"] or printable(main.inner.parent.name or path.stem)[:80]
    files = tuple(member for _, _, member in listing)
    playtest = data["opens as"] == PLAYTEST
    return Pack(source, title, levels, data["about"], "", playtest, files, data["id"], data["place"], data["follows"])


def _pack_data(document: Document) -> Data:
    if isinstance(document.data, dict):
        refuse_newer(document)
    return PACK_FORMAT.read(document.data, (), document) or {"levels": None}


def read_listing(folder: Path, document: Document) -> tuple[Data, list[tuple[int, Data, Path]]]:
    """A pack file's data, and the number, entry and path of each level that it may use."""
    data = _pack_data(document)
    found = []
    for number, entry in whole_records(data["levels"], "file"):
        name = PureWindowsPath(entry["file"])  # reads both kinds of slash
        path = folder.joinpath(*name.parts)
        try:
            outside = name.anchor or not path.resolve().is_relative_to(folder.resolve())
            exists = not outside and path.is_file()
        except (OSError, RuntimeError):  # too long a name, or a loop of links
            outside = exists = False
        if outside:
            document.complain(("levels", number), f"'{entry['file']}' is outside the pack's folder", "move it inside")
        elif not exists:
            files = sorted(file.name for file in folder.glob("*.y*ml") if file.name != PACK_FILE)
            remedy = suggest(entry["file"], files) if 0 < len(files) < 30 else "add it, or take it off the list"
            document.complain(("levels", number), f"there is no file '{entry['file']}'", remedy)
        else:
            found.append((number, entry, path))
    return data, found


def _read_folder(folder: Path, document: Document, games: Games) -> Pack:
    data, listing = read_listing(folder, document)
    folder = folder.resolve()
    ours = folder.parent == bundled("levels")
    levels = _read_levels(listing, document, games, data, ours)
    title = data["title"] or folder.name
    pack = Pack(OnDisk(folder), title, levels, data["about"], id=data["id"], follows=data["follows"])
    if ours:
        return replace(pack, source=Bundled(folder.name), official=data["official"], id=folder.name)
    return replace(pack, playtest=True, place=data["place"]) if data["opens as"] == PLAYTEST else pack


def baseline_for(level: Level, human: int | None, measured_on: str | None) -> int | None:
    """A number with no version was typed by hand, and holds for every version."""
    return human if not measured_on or measured_on.lower() == level.fingerprint else None


def _read_levels(
    listing: Sequence[tuple[int, Data, File]], document: Document, games: Games, data: Data, ours: bool
) -> tuple[Level, ...]:
    levels: list[Level] = []
    problems: list[Problem] = []
    for number, entry, path in listing:
        try:
            level = read_level(documents.load(path), games, path if isinstance(path, Path) else None)
        except InputError as error:
            problems += error.problems
            continue
        if levels and level.game is not levels[0].game:
            cause = f"'{entry['file']}' is a {level.game.name} level in a {levels[0].game.name} pack"
            document.complain(("levels", number), cause, "keep one game to a pack")
        # A stored count goes stale when its level is edited, so only ours, which a test recomputes, is believed.
        shortest = entry["shortest"] if ours else None
        taught = (entry["taught"] or shortest) if ours else None
        human = baseline_for(level, entry["human"], entry["measured on"])
        measured = (entry["measured on"], entry["human"]) if entry["measured on"] and entry["human"] else None
        levels.append(replace(level, human=human, shortest=shortest, measured=measured, taught=taught))
    if levels and data["follows"]:
        game = levels[0].game
        earlier = levels_followed(data["follows"], game)
        if not earlier:
            cause = f"there is no bundled {game.name} pack '{data['follows']}' to follow"
            document.complain(("follows",), cause, f"name one, such as {game.name}")
        levels = [replace(level, earlier=earlier) for level in levels]
    if document.problems or problems:
        raise InputError(*document.problems, *problems)
    return tuple(levels)
