"""A day's result, as text to send to friends. It has counts alone, so it gives nothing of a board away."""

from collections.abc import Sequence

from arcgames.progress.puzzles import Day
from arcgames.progress.stars import MOST_STARS
from arcgames.ui.screens.puzzles.cards import Card


def result_lines(day: Day, cards: Sequence[Card], streak: int) -> list[str]:
    """`streak` is the one that this day ends."""
    ending = f"streak {streak}" if day.on_time else "played late"
    lines = [f"arcgames Daily, {day.day:%a} {day.day.day} {day.day:%b %Y} · {ending}"]
    for card in cards:
        stars = ("★" * card.stars).ljust(MOST_STARS, "☆")
        lines.append(f"{stars} {card.source.game} {card.outcome or 'not solved'}")
    return lines
