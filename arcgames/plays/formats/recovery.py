"""One widely used recorder stores every action as a RESET. Its frames are right, so they tell the actions."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from arcgames.engine.actions import RESET, Action, Move
from arcgames.engine.canvas import Canvas
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import PLAYING, Position, picture
from arcgames.plays.formats.entries import Entry
from arcgames.plays.play import Header, step_on_our_rules

MOST_GUESSES = 8
LONGEST_DOUBT = 64


def lost_its_actions(entries: Iterator[Entry], opening: Canvas) -> bool:
    """Whether the picture changes while the file has named nothing but RESET."""
    for entry in entries:
        if entry.move.action is not RESET or not entry.frames:
            return False
        if entry.frames != [opening]:
            return True
    return False


def recover_actions(pack: Pack, start: Position, entries: Iterator[Entry], header: Header) -> Iterator[Entry]:
    """The entries, with their true moves for as long as the file has named nothing but RESET.

    Two moves can give the same frames, so a few guesses are kept until later frames settle it.
    """
    # Where the play may stand, the likeliest first, and the entries held back that would lead there.
    guesses: dict[Position, tuple[Entry, ...]] = {start: ()}
    at = start
    for entry in entries:
        suspect = entry.move.action is RESET
        if suspect and header.recovered and not entry.frames and at.status is not PLAYING:
            continue  # it was sent after the game's end
        better: dict[Position, tuple[Entry, ...]] = {}
        if suspect and entry.frames:
            for position, held in guesses.items():
                for after, guess in _explanations(pack, position, entry):
                    better.setdefault(after, (*held, guess))
        if not better:
            yield from guesses[at]
            yield entry
            yield from entries
            return
        guesses = dict(list(better.items())[:MOST_GUESSES])
        at, held = next(iter(guesses.items()))
        if held[-1].move.action is not RESET:
            header.recovered = True
        if len(guesses) == 1 or len(held) > LONGEST_DOUBT:
            yield from held
            guesses = {at: ()}
    yield from guesses[at]


@lru_cache(16)
def _candidates(level: Level) -> list[Move]:
    """Agents also send actions that the game does not offer. They all do the same, so one stands for them."""
    not_offered = [Move(action) for action in Action if action is not RESET and action not in level.game.actions]
    return [*level.game.moves(level.puzzle), *not_offered[:1]]


def _explanations(pack: Pack, at: Position, entry: Entry) -> Iterator[tuple[Position, Entry]]:
    """The moves that would give the entry's frames, the likeliest first."""
    level, flagged = pack.levels[at.level], bool(entry.full_reset)
    moves = [(Move(RESET), flagged), *((move, False) for move in _candidates(level))]
    if at.state == level.start and not flagged:  # where a RESET would have been a full one
        moves.sort(key=lambda pair: pair[0].action is RESET)
    if at.level > 0:  # past the first level the two kinds of RESET differ, and the flag may be wrong
        moves.append((Move(RESET), not flagged))
    for move, full in moves:
        after = step_on_our_rules(pack, at, move, full).position
        if not (after and entry.frames and picture(pack, after) == entry.frames[-1]):
            continue  # without the cost of its animation
        frames: list[Canvas] = []
        step_on_our_rules(pack, at, move, full, frames)
        if frames == entry.frames:
            yield after, replace(entry, move=move, full_reset=full)
