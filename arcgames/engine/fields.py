"""The kinds of field from which a file format is declared.

One declaration reads a value, explains what is wrong with it, gives its JSON Schema and lists the
values that the editor steps through. A bad value reads as its default or None and reading goes on,
so that checks of meaning still run on the rest and the user gets every problem at once.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from arcgames.engine import palette
from arcgames.engine.document import Data, Document, plain_word
from arcgames.engine.errors import Where, closest, count, printable, suggest

REQUIRED = object()
Option = int | str  # one of the values that a number or a choice can take


def _name(where: Where) -> str:
    return next((f"'{key}'" for key in reversed(where) if isinstance(key, str)), "the file")


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a set of keys"
    return "nothing" if value is None else repr(str(value)[:40])


@dataclass
class Field(ABC):
    """One kind of value in a file."""

    _: KW_ONLY
    help: str = ""
    default: Any = REQUIRED
    spoiler: bool = False  # it is for the designer: play does not depend on it, and it may give the idea away

    @abstractmethod
    def read(self, value: object, where: Where, document: Document) -> Any: ...

    @abstractmethod
    def shape(self) -> Data: ...

    @abstractmethod
    def expected(self) -> str: ...

    def options(self) -> Sequence[Option]:
        return ()

    def tidy(self, value: Any) -> Any:
        """The value as a person would write it: with no key that only repeats its default."""
        return value

    def unspoiled(self, tidy: Any) -> Any:
        """A tidy value without the spoilers inside it."""
        return tidy

    def schema(self) -> Data:
        schema = self.shape()
        if self.help:
            schema["description"] = self.help
        if self.default not in (REQUIRED, None):
            schema["default"] = self.default
        return schema

    def reject(self, value: object, where: Where, document: Document) -> None:
        document.complain(where, f"{_name(where)} cannot be {_shown(value)}", f"write {self.expected()}")


@dataclass
class Whole(Field):
    """A whole number within limits."""

    low: int
    high: int

    def read(self, value: object, where: Where, document: Document) -> int | None:
        digits = isinstance(value, str | int) and re.fullmatch(r"\s*([-+]?[0-9]{1,9})(\.0*)?\s*", str(value))
        if digits and self.low <= int(digits[1]) <= self.high:
            return int(digits[1])
        self.reject(value, where, document)
        return None

    def shape(self) -> Data:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}

    def expected(self) -> str:
        return f"a whole number from {self.low} to {self.high}"

    def options(self) -> range:
        return range(self.low, self.high + 1)


@dataclass
class Text(Field):
    """Free text, made safe to print."""

    longest: int = 80
    multiline: bool = False

    def read(self, value: object, where: Where, document: Document) -> str | None:
        if not isinstance(value, str) or len(value) > self.longest:
            self.reject(value, where, document)
            return None
        return printable(value) if self.multiline else printable(value).replace("\n", " ").strip()

    def shape(self) -> Data:
        return {"type": "string", "maxLength": self.longest}

    def expected(self) -> str:
        return f"text of at most {self.longest} characters"


@dataclass
class Steps(Text):
    """Text made of steps between commas, and of groups of steps between semicolons. A list reads as the same text."""

    def read(self, value: object, where: Where, document: Document) -> str | None:
        if isinstance(value, list):
            groups = [_joined(item, ", ") if isinstance(item, list) else item for item in value]
            grouped = any(isinstance(item, list) or "," in str(item) for item in value)
            value = _joined(groups, "; " if grouped else ", ")
        if isinstance(value, str):
            value = "; ".join(line.strip(" ,;") for line in value.splitlines() if line.strip())
        return super().read(value, where, document)

    def shape(self) -> Data:
        return {"type": ["string", "array"], "maxLength": self.longest}

    def expected(self) -> str:
        return "steps with commas between them"


def _joined(items: list[Any], separator: str) -> object:
    """A list that holds anything but text stays a list, to be refused."""
    return separator.join(items) if all(isinstance(item, str) for item in items) else items


@dataclass
class OneOf(Field):
    """One of some names, in any usual spelling."""

    noun: str
    names: Sequence[Option]
    synonyms: Mapping[str, Option] = field(default_factory=dict)
    refusals: Mapping[str, str] = field(default_factory=dict)  # a known word, and why it will not do here

    def __post_init__(self) -> None:
        spellings = {**self.synonyms, **{str(name): name for name in self.names}}
        self._by_key = {plain_word(spelling).replace(" ", ""): name for spelling, name in spellings.items()}

    def read(self, value: object, where: Where, document: Document) -> Option | None:
        if not isinstance(value, str | int) or re.match(r"\s*-\d", str(value)):
            self.reject(value, where, document)
            return None
        word = plain_word(str(value))
        if (name := self._by_key.get(word.replace(" ", ""))) is not None:
            return name
        if word in self.refusals:
            document.complain(where, f"{word} is reserved for {self.refusals[word]}", f"write {self.expected()}")
        else:
            document.complain(where, f"unknown {self.noun} {_shown(value)}", suggest(word, self._words()))
        return None

    def _words(self) -> list[str]:
        return [name for name in self.names if isinstance(name, str)] or [str(name).lower() for name in self.names]

    def shape(self) -> Data:
        return {"enum": list(self.names)}

    def expected(self) -> str:
        return f"one of: {', '.join(self._words())}"

    def options(self) -> Sequence[Option]:
        return self.names


def colour_field(reserved: Mapping[int, str], default: object = REQUIRED) -> OneOf:
    names = [name for number, name in enumerate(palette.NAMES) if number not in reserved]
    refusals = {palette.NAMES[number]: why for number, why in reserved.items()}
    return OneOf("colour", names, refusals=refusals, default=default)


def flag_field(help: str = "", spoiler: bool = False) -> OneOf:
    synonyms = {"yes": True, "on": True, "no": False, "off": False}
    return OneOf("value", (False, True), synonyms, default=False, help=help, spoiler=spoiler)


@dataclass
class Items(Field):
    """A list of values of one kind."""

    item: Field
    fewest: int
    most: int
    noun: str

    def read(self, value: object, where: Where, document: Document) -> Any:
        if not isinstance(value, list):
            self.reject(value, where, document)
            return None
        items = [self.item.read(item, (*where, i), document) for i, item in enumerate(value[: self.most + 1])]
        if len(value) < self.fewest:
            document.complain(where, f"{_name(where)} needs at least {count(self.fewest, self.noun)}", "add one")
        elif len(value) > self.most:
            cause = f"{_name(where)} has {count(len(value), self.noun)}, but only {self.most} fit"
            document.complain((*where, self.most), cause, f"remove {len(value) - self.most}")
        return items[: self.most]

    def shape(self) -> Data:
        return {"type": "array", "items": self.item.schema(), "minItems": self.fewest, "maxItems": self.most}

    def expected(self) -> str:
        return f"a list of {self.noun}s, in [brackets] or one to a line after '- '"

    def tidy(self, value: Any) -> Any:
        return [self.item.tidy(item) for item in value]

    def unspoiled(self, tidy: Any) -> Any:
        return [self.item.unspoiled(item) for item in tidy]


@dataclass
class Pair(Field):
    """Two numbers: across, then down."""

    item: Whole

    def read(self, value: object, where: Where, document: Document) -> Any:
        if not isinstance(value, list) or len(value) != 2:
            self.reject(value, where, document)
            return None
        pair = [self.item.read(item, (*where, axis), document) for axis, item in enumerate(value)]
        return None if None in pair else pair

    def shape(self) -> Data:
        return {"type": "array", "items": self.item.schema(), "minItems": 2, "maxItems": 2}

    def expected(self) -> str:
        return "two numbers, across then down, as in [3, 5]"


@dataclass
class Record(Field):
    """Keys, each with a field of its own."""

    fields: dict[str, Field]
    short: str = ""  # the key that a bare value stands for

    def read(self, value: object, where: Where, document: Document) -> Any:
        if self.short and isinstance(value, str):
            value = {self.short: value}
        if not isinstance(value, dict):
            self.reject(value, where, document)
            return None
        misspelt = set()  # a key that was given under a wrong name is not also reported as missing
        for key in value:
            if key in self.fields:
                continue
            if ":" in key:
                remedy = "put a space after the colon"
            else:
                remedy = suggest(key, self.fields)
                misspelt.add(closest(key, self.fields))
            document.complain((*where, key), f"unknown key {_shown(key)}", remedy)
        record = {}
        for key, kind in self.fields.items():
            if value.get(key) is not None:
                record[key] = kind.read(value[key], (*where, key), document)
            elif kind.default is not REQUIRED:
                record[key] = kind.default.copy() if isinstance(kind.default, list) else kind.default
            else:
                record[key] = None
                if key not in misspelt:
                    document.complain((*where, key), f"'{key}' is missing", f"add '{key}:' with {kind.expected()}")
        return record

    def shape(self) -> Data:
        shape = {
            "type": "object",
            "properties": {key: kind.schema() for key, kind in self.fields.items()},
            "required": [key for key, kind in self.fields.items() if kind.default is REQUIRED],
            "additionalProperties": False,
        }
        return {"anyOf": [self.fields[self.short].schema(), shape]} if self.short else shape

    def expected(self) -> str:
        return f"keys and values ({', '.join(self.fields)})"

    def tidy(self, value: Any) -> Any:
        given = {key: kind for key, kind in self.fields.items() if value.get(key) not in (None, kind.default)}
        return {key: kind.tidy(value[key]) for key, kind in given.items()}

    def unspoiled(self, tidy: Any) -> Any:
        return {key: self.fields[key].unspoiled(value) for key, value in tidy.items() if not self.fields[key].spoiler}


def whole_records(records: list[Data | None] | None, *keys: str) -> list[tuple[int, Data]]:
    """The numbered records in which those keys were read without fault."""
    numbered = enumerate(records or ())
    return [(i, record) for i, record in numbered if record and all(record[key] is not None for key in keys)]
