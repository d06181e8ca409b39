"""Files that ship with the program."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml


@cache
def bundled(name: str) -> Path:
    """The folder of `levels` or `assets`. It is installed inside the package, and lies beside it in a clone."""
    package = Path(__file__).parents[1]
    return (package / name if (package / name).is_dir() else package.parent / name).resolve()


@cache
def asset(name: str) -> Any:
    return yaml.load((bundled("assets") / name).read_bytes(), Loader=yaml.CSafeLoader)


def art(name: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(picture.split()) for key, picture in asset(name).items()}


def typeface() -> Path:
    return Path(str(files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"))
