"""A day's result, as text to send to friends. It has counts alone, so it gives nothing of a board away."""

from arcgames.engine.errors import count
from arcgames.records.puzzles import Day, Tries


def result_lines(day: Day, streak: int) -> list[str]:
    """`streak` is the one that this day ends."""
    title = f"arcgames Daily, {day.day:%a} {day.day.day} {day.day:%b %Y}"
    ending = f"streak {streak}" if day.on_time else "played late"
    return [f"{title} · {ending}", *(f"{game} {_outcome(tries)}" for game, tries in day.boards.items())]


def _outcome(tries: Tries) -> str:
    if not tries.best or not tries.actions:
        return "– not solved"
    notes = [count(tries.actions, "action")]
    if tries.shortest:
        notes.append("the shortest" if tries.actions == tries.shortest else f"shortest {tries.shortest}")
    if tries.best.practice:
        notes.append("in Practice")
    return f"✓ {', '.join(notes)}"
