"""Moves as a person writes them: "up 4, next, left, click 26 42"."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from arcgames.engine.actions import CLICK, SIDE, Action, Move
from arcgames.engine.errors import printable, refuse, suggest

MOST_MOVES = 9999  # no budget is larger
_STEP = re.compile(r"(action ?\d|[a-z]+?)(?: ?[x×*]? ?([0-9]{1,4}))?")
_CLICK = re.compile(r"click ([0-9]{1,2}) ([0-9]{1,2})")


def write_moves(moves: Sequence[Move]) -> str:
    steps = []
    for move, same in groupby(moves):
        times = len(list(same))
        if move.action is CLICK:
            steps += [f"click {move.x} {move.y}"] * times
        else:
            steps.append(f"{move} {times}" if times > 1 else str(move))
    return ", ".join(steps)


def read_moves(text: str, actions: Collection[Action]) -> list[Move]:
    """Raises InputError."""
    moves: list[Move] = []
    for step in re.split("[,;]", text.lower()):
        if words := step.split():
            moves += _read_step(" ".join(words), actions)
        if len(moves) > MOST_MOVES:
            raise refuse(f"it has more than {MOST_MOVES:,} actions", "shorten it")
    return moves


def _read_step(step: str, actions: Collection[Action]) -> list[Move]:
    click = _CLICK.fullmatch(step)
    if click and CLICK in actions and max(int(click[1]), int(click[2])) < SIDE:
        return [Move(CLICK, int(click[1]), int(click[2]))]
    plain = [Move(action) for action in sorted(actions) if action is not CLICK]
    if found := _STEP.fullmatch(step):
        for move in plain:
            if found[1].replace(" ", "") in (str(move), move.action.name.lower()):
                return [move] * int(found[2] or 1)
    known = [*map(str, plain), *(["click X Y"] if CLICK in actions else [])]
    raise refuse(f"unknown step {printable(step[:40])!r}", suggest(step, known))
