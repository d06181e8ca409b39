"""The files behind the editor: what they held when last seen, and how unsaved work differs from that."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from arcgames.engine import document as documents
from arcgames.engine.document import Data
from arcgames.engine.errors import InputError
from arcgames.engine.files import creating
from arcgames.engine.level import Level, new_id, read_level
from arcgames.engine.pack import PACK_FILE, Pack, locate
from arcgames.engine.yaml_writing import revise, tidy_text
from arcgames.games import GAMES, load_pack
from arcgames.plays.identity import identified
from arcgames.workbench.revision import LISTING, Bases, Content, Listed, Listing, Revision

_ID_COMMENT = re.compile(rb"# Pack ([0-9a-f]{12})\b")


def id_in_comment(source: bytes) -> str:
    """Where a pack file had it before there was a key for it."""
    found = _ID_COMMENT.search(source)
    return found[1].decode() if found else ""


class Trace(NamedTuple):
    """What tells a pack, or a lone level file, from others, even after it was renamed and all rewritten."""

    address: str
    node: int = 0  # the disk's number for it, which a rename keeps, but which is used again after a deletion
    id: str = ""
    traits: tuple[str, ...] = ()  # its title and its levels' fingerprints

    def resembles(self, later: "Trace") -> bool:
        if later.id and self.id:
            return later.id == self.id
        return later.node == self.node and not set(later.traits).isdisjoint(self.traits)

    def whereabouts(self, identify: Callable[[Path], "Trace"]) -> Path | None:
        """Where it is now, if that is its old place or a folder beside it."""
        old = Path(self.address)
        places = [old]
        with suppress(OSError):
            places += [Path(each) for each in os.scandir(old.parent) if each.inode() == self.node and each.is_dir()]
        for place in places:
            with suppress(InputError):
                if self.resembles(identify(place)):
                    return place
        return None

    def became(self, later: "Trace", identify: Callable[[Path], "Trace"]) -> bool:
        """Whether `later` is this pack, and neither a copy of it nor another that took its name."""
        if later.id not in ("", self.id) and not self.resembles(later):  # it may have been given its id since
            return False
        same_place = later.address == self.address
        if same_place and later.node == self.node:
            return True
        if not (same_place or self.resembles(later)):
            return False
        return self.whereabouts(identify) in (None, Path(later.address))


class Version(NamedTuple):
    """A file as it was read or written."""

    source: bytes
    content: Content


class Work(NamedTuple):
    """The files in which a revision differs from the disk."""

    contents: Mapping[str, Content]
    bases: Bases
    current: int

    def without(self, file: str) -> "Work":
        return self._replace(contents={name: each for name, each in self.contents.items() if name != file})


class Risk(Enum):
    """Why writing a file needs the user's word."""

    CHANGED = auto()  # by another program, since the version that was edited
    READ_ONLY = auto()


class Obstacle(NamedTuple):
    """A reason to ask before replacing a file. An answer holds only for the `source` that it was about."""

    risk: Risk
    file: str
    source: bytes


def read_content(file: str, document: documents.Document) -> Content:
    return Listing.read(document) if file == LISTING else read_level(document, GAMES)


def identify(path: Path) -> Trace:
    return PackFiles.open(path).identity


class PackFiles:
    """A pack's folder, or a lone level file, which counts as a pack whose listing is in no file."""

    def __init__(self, address: str, folder: Path, pack_file: str, bundled: bool = False) -> None:
        self.address, self.folder, self.pack_file, self.bundled = address, folder, pack_file, bundled
        self.seen: dict[str, Version] = {}
        self.identity = Trace(address)
        self.id = ""  # the pack's. It is no part of what is edited, so undo never takes it away
        self._id_written = ""  # in a folder that was copied by hand, this is another pack's

    @classmethod
    def open(cls, source: str | Path) -> "PackFiles":
        pack = load_pack(source)
        if pack.zipped:
            return cls._of_zip(pack)
        path = locate(pack.address)
        lone = pack.levels[0].path and pack.levels[0].path.resolve() == path
        pack_file = "" if lone else PACK_FILE if path.is_dir() else path.name
        files = cls(str(pack.address), path if path.is_dir() else path.parent, pack_file, not pack.editable)
        if pack.editable:
            files.id, files._id_written = identified(pack).id, pack.id
        files.seen[LISTING] = Version(b"", Listing((Listed(path.name),), pack.title)) if lone else files.read(LISTING)
        if files.bundled:  # what is edited is a copy, to which the official counts do not apply
            entries = tuple(map(Listed, files.listing.files))
            files.seen[LISTING] = Version(b"", Listing(entries, f"{pack.title} copy", follows=pack.follows))
        for file, level in zip(files.listing.files, pack.levels):
            files.seen[file] = Version(documents.read_bytes(files.path(file)), level)
        files.note_identity()
        return files

    @classmethod
    def _of_zip(cls, pack: Pack) -> "PackFiles":
        """What is edited is a copy. Its files get names of ours, since a zip's names must never become paths."""
        files = cls(str(pack.address), Path(pack.address), PACK_FILE, bundled=True)
        entries = []
        for number, (member, level) in enumerate(zip(pack.zipped, pack.levels), 1):
            entries.append(Listed(f"level{number}.yaml", level.human))
            files.seen[entries[-1].file] = Version(documents.read_bytes(member), level)
        listing = Listing(tuple(entries), f"{pack.title[:75]} copy", pack.about, follows=pack.follows)
        files.seen[LISTING] = Version(b"", listing)
        return files

    @property
    def listing(self) -> Listing:
        listing = self.seen[LISTING].content
        assert isinstance(listing, Listing)
        return listing

    def path(self, file: str) -> Path:
        if not self.pack_file:
            return self.folder / file
        return self.folder.joinpath(*PureWindowsPath(file or self.pack_file).parts)

    def note_identity(self) -> None:
        if not self.bundled:
            levels = [each.content.fingerprint for each in self.seen.values() if isinstance(each.content, Level)]
            traits = tuple(filter(None, (self.listing.title, *levels)))
            with suppress(OSError):
                node = os.stat(self.address).st_ino
                own_id = id_in_comment(self.seen[LISTING].source) or self._id_written
                self.identity = Trace(self.address, node, own_id, traits)

    # Reading

    def source_now(self, file: str) -> bytes | None:
        return documents.read_bytes(self.path(file)) if os.path.exists(self.path(file)) else None

    def read(self, file: str) -> Version:
        source = documents.read_bytes(self.path(file))
        if file in self.seen and self.seen[file].source == source:
            return self.seen[file]
        return Version(source, self._parse(file, source))

    def _parse(self, file: str, source: bytes) -> Content:
        return read_content(file, documents.parse(source, str(self.path(file))))

    def look_again(self, files: Iterable[str]) -> bool:
        """Whether any of these has changed since it was last seen. Raises InputError if the pack is now broken."""
        known = [file for file in files if file in self.seen and (file != LISTING or self.pack_file)]
        if self.bundled or all(self.source_now(file) == self.seen[file].source for file in known):
            return False
        if not os.path.exists(self.address) and (renamed := self.identity.whereabouts(identify)):
            self.address, self.folder = str(renamed), renamed
        load_pack(self.address)
        if self.pack_file:
            self.seen[LISTING] = self.read(LISTING)
        for file in {*known, *self.listing.files} - {LISTING}:
            with suppress(InputError):  # a file that is off the list may be gone
                self.seen[file] = self.read(file)
        self.note_identity()
        return True

    # Unsaved work

    def work_in(self, revision: Revision) -> Work:
        changed = {
            file: content
            for file, content in revision.contents.items()
            if file not in self.seen or content.tidy != self.seen[file].content.tidy
        }
        return Work(changed, {file: revision.bases[file] for file in changed}, revision.current)

    def under(self, work: Work) -> Revision:
        """The files as last seen, with the work laid over them. An edited level is listed, whoever took it off."""
        listing = work.contents.get(LISTING)
        listing = listing if isinstance(listing, Listing) else self.listing
        for file in {*listing.files, *work.contents} - self.seen.keys():
            if file not in work.contents or work.bases[file] is not None:
                with suppress(InputError):
                    self.seen[file] = self.read(file)
        contents = {file: version.content for file, version in self.seen.items()}
        bases: dict[str, Data | None] = {file: content.tidy for file, content in contents.items()}
        for file, content in work.contents.items():
            if content.tidy != bases.get(file):
                contents[file], bases[file] = content, work.bases[file]
        levels = {file: content for file, content in contents.items() if isinstance(content, Level)}
        entries = [entry for entry in listing.entries if entry.file in levels]
        entries += [Listed(file) for file in work.contents if file in levels and file not in listing.files]
        listing = listing._replace(entries=tuple(entries) or self.listing.entries)
        return Revision(listing, levels, bases, 0).turned_to(work.current)

    # Writing

    def obstacles(self, file: str, content: Content, base: Data | None) -> list[Obstacle]:
        source = self.source_now(file)
        if source is None:
            return []
        risks = [Risk.CHANGED]
        with suppress(InputError):
            if self.read(file).content.tidy in (base, content.tidy):
                risks = []
        if not (os.access(self.path(file), os.W_OK) and self.path(file).stat().st_mode & 0o222):
            risks.append(Risk.READ_ONLY)
        return [Obstacle(risk, file, source) for risk in risks]

    def write(self, file: str, content: Content, like: Version | None) -> None:
        """Keeps the comments and layout of the version that it is `like`."""
        data = content.tidy
        if file == LISTING:
            self.id = self._id_written = self.id or new_id()
            data = {"format": data["format"], "id": self.id} | data

        def read(text: bytes) -> Data:
            document = documents.parse(text, str(self.path(file)))
            tidy = read_content(file, document).tidy
            return tidy | {"id": document.data.get("id")} if file == LISTING else tidy

        source = revise(like.source, data, read) if like else tidy_text(data).encode()
        with creating(self.path(file), overwrite=True) as output:
            output.write(source)
        self.seen[file] = Version(source, content)
