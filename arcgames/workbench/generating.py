"""New levels from a seed."""

from math import ceil
from random import Random

from arcgames.engine.document import Document
from arcgames.engine.errors import InputError, refuse, whole
from arcgames.engine.level import FORMAT, Level, read_level
from arcgames.engine.search import Effort
from arcgames.engine.taught import judge_shown
from arcgames.engine.verdict import SHORTEST, Verdict, judge
from arcgames.engine.yaml_writing import level_text
from arcgames.games import GAMES, find_game
from arcgames.workbench.checking import reviews
from arcgames.workbench.findings import Check, Context
from arcgames.workbench.routes import with_solution

DIFFICULTIES = range(1, 6)
# A candidate is dropped by work done, never by the clock, so that a seed gives one level on every machine.
WORK_PER_CANDIDATE = 300_000
WORK_PER_REVIEW = 2_000_000
# With no lessons from earlier levels, and without a first level's leave to be cleared by luck.
_STRICTEST = Context(first=False)
# The demos are made to teach the shortest route, so each part has to matter to that route itself.
_CHECKS = [check for check in Check if check is not Check.TAUGHT]
_PAR_ALLOWANCE = 0.2  # of the fewest actions: room for a slip, but not for a second try


def invent_level(game_name: str, seed: int, difficulty: int) -> Level:
    """The first of the seed's candidates that passes every check without a warning, with its solution."""
    game = find_game(game_name)
    seed, difficulty = whole(seed, "the seed"), whole(difficulty, "the difficulty")
    if difficulty not in DIFFICULTIES:
        raise refuse(f"there is no difficulty {difficulty}", "use 1 to 5")
    random = Random(f"{game.name} {seed} {difficulty}")
    heading = {"format": FORMAT, "game": game.name, "title": f"Seed {seed}, difficulty {difficulty}"[:80]}
    while candidate := game.workshop.invent(random, difficulty):
        try:
            level = read_level(Document(heading | candidate.data), GAMES)
        except InputError:
            continue
        verdict = judge(level, Effort(float("inf"), WORK_PER_CANDIDATE))
        if verdict.kind is SHORTEST and len(verdict.moves) in candidate.suitable and _is_faultless(level, verdict):
            taught = judge_shown([level], Effort(float("inf"), WORK_PER_REVIEW))
            if taught.kind is SHORTEST:
                fewest = len(taught.moves)
                data = with_solution(level, taught.moves) | {"par": fewest + ceil(_PAR_ALLOWANCE * fewest)}
                return Level(game, level.puzzle, data, shortest=len(verdict.moves), taught=fewest)
    raise refuse(f"{game.name} has no generator", "choose another game")


def _is_faultless(level: Level, verdict: Verdict) -> bool:
    """Stops at the first fault."""
    growing = reviews(level, Effort(float("inf"), WORK_PER_REVIEW), verdict, _STRICTEST, _CHECKS)
    return not any(found.errors or found.warnings for found in growing)


def generate(game: str, seed: int, difficulty: int = 3) -> str:
    """The text of a new level file."""
    return level_text(invent_level(game, seed, difficulty))
