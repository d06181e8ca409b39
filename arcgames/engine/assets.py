"""Files that ship with the program."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml


@cache
def bundled(package: str) -> Path:
    """The folder of `levels` or `assets`, in a checkout or an installation."""
    return Path(import_module(f"arcgames.{package}").__path__[0]).resolve()


@cache
def asset(name: str) -> Any:
    return yaml.load((bundled("assets") / name).read_bytes(), Loader=yaml.CSafeLoader)


def art(name: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(picture.split()) for key, picture in asset(name).items()}
