"""The score of a play: that of its best game, since a full reset starts another."""

from dataclasses import replace
from itertools import groupby, takewhile

from arcgames.engine.actions import Move
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import game_score
from arcgames.engine.search import Effort
from arcgames.engine.source import Alone
from arcgames.engine.verdict import SHORTEST, Verdict, judge
from arcgames.plays.play import UNOFFICIAL, Ending, LevelRun, Play

SOLVING_WORK = 5_000_000  # not seconds, so that a score is the same on every machine
_shortest: dict[str, Verdict] = {}


def _verdict(level: Level) -> Verdict:
    if level.fingerprint not in _shortest:
        # A level of its own, so that this search shares no tables with one in another thread.
        _shortest[level.fingerprint] = judge(replace(level), Effort(float("inf"), SOLVING_WORK))
    return _shortest[level.fingerprint]


def shortest_count(level: Level) -> int | None:
    return level.shortest or _verdict(level).needs


def shortest_route(level: Level) -> tuple[Move, ...]:
    """Empty unless one is proved."""
    verdict = _verdict(level)
    return verdict.moves if verdict.kind is SHORTEST else ()


def best_game(play: Play) -> tuple[float | None, list[LevelRun]]:
    """Its score and its clears. Only a player's own, verified play has a score; else the most levels are best."""
    levels = play.pack.levels if play.pack else ()
    scored = play.pack is not None and play.verified and all(run.ending is not Ending.SHOWN for run in play.runs)
    games: list[tuple[float | None, list[LevelRun]]] = []
    for _, runs in groupby(play.runs, lambda run: run.game):
        clears = [run for run in runs if run.cleared]
        actions = {run.level: run.actions for run in clears}
        score = None
        if scored:
            baselines = [
                each.human or (shortest_count(each) if i in actions else None) for i, each in enumerate(levels)
            ]
            score = game_score(baselines, actions)
        games.append((score, clears))
    all_scored = all(score is not None for score, _ in games)

    def merit(game: tuple[float | None, list[LevelRun]]) -> tuple[float, int, int]:
        score, clears = game
        return score if score and all_scored else 0, len(clears), -sum(run.actions for run in clears)

    return max(games, key=merit)


def is_scored(pack: Pack) -> bool:
    return all(level.human for level in pack.levels) and not isinstance(pack.source, Alone)


def official_score(play: Play) -> float | None:
    """Only human baselines make it mean something. It counts the levels before any unofficial help."""
    if not (play.pack and is_scored(play.pack)):
        return None
    if not play.header.practice:
        return best_game(play)[0]
    clears = takewhile(lambda run: run.cleared and not run.help & UNOFFICIAL, play.runs)
    return game_score([level.human for level in play.pack.levels], {run.level: run.actions for run in clears})
