"""The published plays of AI agents that ship with the program, by names such as tn36/duck."""

import os
from functools import cache
from pathlib import Path

from arcgames.engine.archive import File
from arcgames.engine.assets import bundled


@cache
def rival_files() -> dict[str, Path]:
    files = sorted((bundled("assets") / "rivals").glob("*/*.json"))
    return {f"{file.parent.name}/{file.stem}": file for file in files}


def rival_file(source: object) -> Path | None:
    """A file of the user's that has such a path comes first."""
    found = rival_files().get(str(source).replace("\\", "/").lower())
    return None if found is None or os.path.exists(str(source)) else found


def rival_name(file: File | None) -> str:
    """Empty for any other file."""
    return next((name for name, path in rival_files().items() if path == file), "")


def rivals_of(pack_name: str) -> list[str]:
    return [name for name in rival_files() if name.startswith(f"{pack_name}/")]
