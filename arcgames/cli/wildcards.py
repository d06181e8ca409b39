"""What a Unix shell does to a path before we see it, and Windows' shells do not."""

import glob
from argparse import Namespace
from os.path import expanduser, lexists

from arcgames.engine.errors import count, refuse

_READ = ("pack", "packs", "source", "sources", "file", "files", "rival")


def expand_paths(options: Namespace) -> None:
    for key in _READ:
        given = getattr(options, key, None)
        if isinstance(given, list):
            setattr(options, key, [path for pattern in given for path in _matches(pattern)])
        elif given:
            first, *others = _matches(given)
            if others:
                raise refuse(f"this matches {count(1 + len(others), 'file')}", "name one of them", given)
            setattr(options, key, first)
    if getattr(options, "output", None):
        options.output = expanduser(options.output)


def _matches(pattern: str) -> list[str]:
    """Only * and ? are wild, as on Windows. A pattern that matches nothing is left for the command to complain of."""
    if lexists(pattern):
        return [pattern]
    pattern = expanduser(pattern)
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]
