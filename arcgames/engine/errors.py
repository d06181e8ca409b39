"""Errors that a user can act on."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from difflib import get_close_matches
from numbers import Real
from typing import NamedTuple, SupportsInt

_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")
Progress = Callable[[str], None]  # is told how a long job is going, and may raise to cancel it
Where = tuple[str | int, ...]  # keys and indexes that lead to a value in a document


class Problem(NamedTuple):
    """One fault in what the user gave: why, what to do, and where."""

    cause: str
    remedy: str
    file: str = ""
    line: int | None = None

    @property
    def message(self) -> str:
        return f"{self.cause}; {self.remedy}"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputError(ValueError):
    """Something that the user gave cannot be used. Holds every problem found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def refuse(cause: str, remedy: str, file: object = "", line: int | None = None) -> InputError:
    return InputError(Problem(cause, remedy, str(file), line))


def file_error(error: OSError, verb: str, file: object) -> InputError:
    return refuse(f"cannot {verb} it ({error.strerror or error})", "check the name, the rights and the disk", file)


def closest(word: str, options: Iterable[str]) -> str | None:
    """The option that the word is probably a slip for."""
    close = get_close_matches(word[:60], options, n=1, cutoff=0.7)
    return close[0] if close else None


def suggest(word: str, options: Iterable[str]) -> str:
    """The remedy for a word that is none of the options."""
    options = list(options)
    meant = closest(word, options)
    return f"did you mean '{meant}'?" if meant else f"use one of: {', '.join(options)}"


def printable(text: str) -> str:
    """Users' text without the control characters that a terminal would obey or a font reject."""
    return _UNSAFE.sub(" ", text)


def duration(seconds: float) -> str:
    """Such as 4:07, or 1:04:07."""
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def listed(phrases: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def date_and_time(moment: float) -> str:
    """By this computer's clock."""
    try:
        return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"
    except (OSError, ValueError, OverflowError):
        return "an unknown date"


def count(number: int, noun: str) -> str:
    if number != 1:
        noun += "es" if noun.endswith(("ch", "s")) else "s"
    return f"{number:,} {noun}"


def told_apart(names: Iterable[str], pattern: str = "{} ({})") -> list[str]:
    """Each name that has come before gets a number."""
    given: dict[str, None] = {}
    numbers: dict[str, int] = {}
    for name in names:
        label = name
        while label in given:
            numbers[name] = numbers.get(name, 1) + 1
            label = pattern.format(name, numbers[name])
        given[label] = None
    return list(given)


def whole(value: SupportsInt, name: str) -> int:
    """A plain int for an int, a numpy integer or a float such as 3.0. Raises InputError for anything else."""
    if type(value) is int:
        return value
    if isinstance(value, Real) and float(value).is_integer():
        return int(value)
    raise refuse(f"{name} cannot be {value!r:.30}", "give a whole number")
