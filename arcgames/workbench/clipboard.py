"""Copying things, within a level and between levels."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from arcgames.engine.errors import InputError
from arcgames.engine.game import AnyGame
from arcgames.engine.toolbox import Clipping
from arcgames.workbench.editing import SELECT, Editing

# In strides from where the things were copied: the nearest first, and right and down before left and up.
_PLACES = sorted(product(range(-7, 8), repeat=2), key=lambda at: (max(map(abs, at)), -sum(at)))


class Copied(NamedTuple):
    """What is on the editor's clipboard."""

    game: AnyGame
    clippings: Sequence[Clipping]


def copy(editing: Editing) -> Copied | None:
    clippings = editing.toolbox.copied(editing.level, [thing.where for thing in editing.group])
    return Copied(editing.level.game, clippings) if clippings else None


def paste(editing: Editing, copied: Copied) -> None:
    """Where the things were or, if that place is taken, at the nearest free one. They are left selected."""
    editing.lift()
    level, reason = editing.level, "there is no room for them"
    if copied.game is not level.game:
        editing.refusal = f"Not pasted: those are {copied.game.name} things."
        return
    for dx, dy in _PLACES:
        if edit := editing.toolbox.pasted(level, copied.clippings, dx, dy):
            try:
                level.edited(edit.data)
            except InputError as error:
                reason = error.problems[0].cause
                continue
            editing.tool = SELECT
            return editing.apply(edit)
    editing.refusal = f"Not pasted: {reason}."
