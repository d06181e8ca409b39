"""New levels from a seed."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil
from random import Random

from arcgames.engine.document import Document
from arcgames.engine.errors import InputError, refuse, whole
from arcgames.engine.level import FORMAT, Level, read_level
from arcgames.engine.search import Effort
from arcgames.engine.verdict import SHORTEST, judge
from arcgames.engine.workshop import DIFFICULTIES, Misfit, need
from arcgames.engine.yaml_writing import level_text
from arcgames.games import GAMES, find_game
from arcgames.workbench.checking import reviews
from arcgames.workbench.findings import Context

# A candidate is dropped by work done, never by the clock, so that a seed gives one level on every machine.
WORK_PER_CANDIDATE = 2_000_000
# With no lessons from earlier levels, and without a first level's leave to be cleared by luck.
_STRICTEST = Context(first=False)
_PAR_ALLOWANCE = 0.1  # of the fewest actions: room for a slip, but not for the first route that comes to mind


def invent_level(game_name: str, seed: int, difficulty: int, on_tick: Callable[[], None] = lambda: None) -> Level:
    """The first of the seed's candidates that passes every check. `on_tick` may raise Exhausted to give up."""
    game = find_game(game_name)
    seed, difficulty = whole(seed, "the seed"), whole(difficulty, "the difficulty")
    if difficulty not in DIFFICULTIES:
        raise refuse(f"there is no difficulty {difficulty}", "use 1 to 5")
    random = Random(f"{game.name} {seed} {difficulty}")
    heading = {"format": FORMAT, "game": game.name, "title": f"Seed {seed}, difficulty {difficulty}"[:80]}
    for candidate in game.workshop.invent(random, seed, difficulty, on_tick):
        main, *others = candidate.ideas
        notes = f"Main idea: {main}\n" + "".join(f"With: {idea}\n" for idea in others)
        with suppress(InputError, Misfit):
            level = read_level(Document(heading | candidate.data | {"notes": notes}), GAMES)
            return _checked(level, candidate.most_decoys, Effort(float("inf"), WORK_PER_CANDIDATE, on_tick))
    raise refuse(f"{game.name} has no generator", "choose another game")


def _checked(level: Level, most_decoys: int, effort: Effort) -> Level:
    """With its counts, its par, and the parts that cost no action marked as decoys. Raises Misfit at a fault."""
    verdict = judge(level, effort)
    need(verdict.kind is SHORTEST)
    for found in reviews(level, effort, verdict, _STRICTEST):
        # Each unneeded part has a warning, or shares one with its twin.
        others = [each for each in found.warnings if not any(part.where == each.where for part in found.unneeded)]
        need(not (found.errors or found.unfinished or others) and len(found.unneeded) <= most_decoys)
    fewest = len(found.fair_route)
    need(len(found.intended or ()) == fewest)
    data = level.data
    for unneeded in found.unneeded:
        data = next(part for part in level.game.workshop.parts(data) if part.label == unneeded.label).toggled
    data = data | {"par": fewest + ceil(_PAR_ALLOWANCE * fewest)}
    return Level(level.game, level.puzzle, data, shortest=len(verdict.moves), taught=fewest)


def generate(game: str, seed: int, difficulty: int = 3) -> str:
    """The text of a new level file."""
    return level_text(invent_level(game, seed, difficulty))
