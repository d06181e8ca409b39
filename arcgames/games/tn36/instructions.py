"""What each code of a column means."""

from math import ceil
from typing import NamedTuple

from arcgames.engine import palette

CODES = range(64)
NOTCHES = ("down", "left", "up", "right")  # clockwise quarter turns from how the art is drawn


class Effect(NamedTuple):
    """What an instruction does to the block, and the codes that spell it, the usual one first."""

    name: str
    codes: tuple[int, ...]
    dx: int = 0
    dy: int = 0
    grow: int = 0
    turn: int = 0
    colour: int | None = None


EFFECTS = (
    Effect("nothing", (0,)),
    Effect("left", (1, 34), dx=-1),
    Effect("right", (2,), dx=1),
    Effect("down", (3,), dy=1),
    Effect("up", (33,), dy=-1),
    Effect("right 2", (10, 11), dx=2),
    Effect("left 2", (12, 13), dx=-2),
    Effect("turn right", (5,), turn=1),
    Effect("turn left", (6, 16), turn=3),
    Effect("half turn", (7,), turn=2),
    Effect("grow", (8,), grow=1),
    Effect("shrink", (9,), grow=-1),
    Effect("blue", (14,), colour=palette.BLUE),
    Effect("red", (15,), colour=palette.RED),
    Effect("purple", (63,), colour=palette.PURPLE),
)
NOTHING = EFFECTS[0]
EFFECT_OF = tuple(next((effect for effect in EFFECTS if code in effect.codes), NOTHING) for code in CODES)
_NAMED = {effect.name: effect.codes[0] for effect in EFFECTS}

_STRIDE_X = max(abs(effect.dx) for effect in EFFECTS)
_STRIDE_Y = max(abs(effect.dy) for effect in EFFECTS)


def switches_on(code: int) -> list[int]:
    """The switches of a column, from 0, that spell a code: 5 is 0b101, so [0, 2]."""
    return [switch for switch in range(code.bit_length()) if code & (1 << switch)]


def code_of(instruction: str | int) -> int:
    return _NAMED[instruction] if isinstance(instruction, str) else instruction


def written(code: int) -> str | int:
    """A code as a level file has it: by name, unless the name stands for another code."""
    effect = EFFECT_OF[code]
    return effect.name if effect.codes[0] == code else code


def fewest_instructions(dx: int, dy: int, grow: int) -> int:
    """A lower bound on the instructions that shift a block and change its size by that much."""
    return ceil(abs(dx) / _STRIDE_X) + ceil(abs(dy) / _STRIDE_Y) + abs(grow)
