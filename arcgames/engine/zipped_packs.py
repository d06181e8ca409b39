"""Finding a pack's files in a zip, however the zip was made."""

from pathlib import Path, PurePosixPath, PureWindowsPath

from arcgames.engine.archive import Member, comparable, is_named_in_code_page, members
from arcgames.engine.errors import InputError, count, refuse

PACK_FILE = "pack.yaml"
YAML_ENDINGS = (".yaml", ".yml")


class ZippedPack:
    """The YAML files of a zip. Its pack may lie under any folders, since systems zip a folder with its name."""

    def __init__(self, archive: Path) -> None:
        self.archive = archive
        self.members = {comparable(member.inner): member for member in members(archive)}
        self.yaml = [member for member in self.members.values() if member.suffix.lower() in YAML_ENDINGS]
        self.listings = [member for member in self.yaml if member.name.lower() == PACK_FILE]

    def main_file(self) -> Member:
        """The pack file nearest the top, or else a lone level. Raises InputError."""
        if not self.listings and len(self.yaml) != 1:
            raise refuse(f"this zip has no {PACK_FILE}", "zip a pack's whole folder", self.archive)
        depth = min(len(member.inner.parts) for member in self.listings or self.yaml)
        found = [member for member in self.listings or self.yaml if len(member.inner.parts) == depth]
        if len(found) > 1:
            raise refuse(f"this zip holds {count(len(found), 'pack')}", "unpack it, and open one", self.archive)
        return found[0]

    def listed(self, listing: Member, file: str) -> Member | None:
        """The member that a pack file means by a name."""
        return self.members.get(comparable(listing.inner.parent / PurePosixPath(*PureWindowsPath(file).parts)))

    def why_not_found(self, file: str) -> tuple[str, str]:
        """The cause and the remedy."""
        if not file.isascii() and any(map(is_named_in_code_page, self.yaml)):
            cause = f"'{file}' cannot be found, as this zip's file names are in an unknown Windows code page"
            return cause, "make the zip with Share or 'arcgames export', or use only a to z and digits in file names"
        return f"there is no file '{file}'", "zip the pack's whole folder"


def holds_pack(archive: Path) -> bool:
    try:
        zipped = ZippedPack(archive)
    except InputError:
        return False
    return bool(zipped.listings) or 0 < len(zipped.yaml) == len(zipped.members)
