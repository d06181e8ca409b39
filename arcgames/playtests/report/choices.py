"""What the designer has chosen about who is counted. The plays are never changed, so any choice can be undone."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

import msgspec
from msgspec import Struct

from arcgames.engine.errors import InputError, file_error, refuse
from arcgames.engine.files import creating
from arcgames.storage.folder import DataFolder

FORMAT = 1


class Verb(StrEnum):
    """What a choice does."""

    LEAVE_OUT = "leave out"  # a person, of some packs' reports
    RENAME = "rename"  # a person
    MERGE = "merge"  # a person, into another
    SPLIT = "split"  # a play, which becomes a person of its own
    SET_KIND = "set kind"  # of a play
    INCLUDE = "include"  # a kind of play, in some packs' medians and baselines


class Choice(Struct, frozen=True, omit_defaults=True):
    """One of them."""

    verb: Verb
    whom: str  # the id of a person or of a play, or what is included
    words: str  # as the list of choices shows it
    to: str = ""  # the new name, person or kind
    packs: tuple[str, ...] = ()  # the keys of those that it holds for; with none, it holds for all


class _Stored(Struct):
    """The file."""

    format: int
    choices: msgspec.Raw = msgspec.Raw(b"[]")


class _Damaged(InputError):
    """Unlike a newer or a locked file, this one may be set aside."""


def _path(folder: DataFolder) -> Path:
    return folder.path / "report-choices.json"


def read_choices(folder: DataFolder) -> list[Choice]:
    """The earliest first. Raises InputError."""
    path = _path(folder)
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
        if stored.format > FORMAT:
            raise refuse("these choices are from a newer arcgames", "upgrade to use them", path)
        return msgspec.json.decode(stored.choices, type=list[Choice])
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise file_error(error, "read", path) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise _Damaged(*refuse("this file is damaged", "make your choices again", path).problems) from None


def change_choices(folder: DataFolder, made: Iterable[Choice] = (), undone: Iterable[Choice] = ()) -> list[Choice]:
    """Returns all that now hold. The file is read again, as another window may have written it. Raises InputError."""
    try:
        choices = read_choices(folder)
    except _Damaged:
        if not folder.set_aside(_path(folder), "The file of your choices in reports was damaged"):
            raise
        choices = []
    dropped = {*undone, *(made := list(made))}
    choices = [choice for choice in choices if choice not in dropped] + made
    with creating(_path(folder), overwrite=True) as file:
        file.write(msgspec.json.format(msgspec.json.encode({"format": FORMAT, "choices": choices})))
    return choices
