"""Files that ship with the program."""

from functools import cache
from pathlib import Path
from typing import Any

import fontpkg_inter
import yaml


@cache
def bundled(name: str) -> Path:
    """The folder of `levels` or `assets`: inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


@cache
def asset(name: str) -> Any:
    return yaml.load((bundled("assets") / name).read_bytes(), Loader=yaml.CSafeLoader)


def art(name: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(picture.split()) for key, picture in asset(name).items()}


def typeface() -> Path:
    return Path(fontpkg_inter.ROOT) / "files" / "Inter[opsz,wght].ttf"
