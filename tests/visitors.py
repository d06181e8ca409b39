"""Simulated visitors to a booth, who press anything but the staff's chord.

python tests/visitors.py [NUMBER]    500 unless told otherwise, with the memory in use after each hundred (Linux)
"""

import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from arcgames.games import GAMES, load_pack
from arcgames.plays.reading import read_all
from arcgames.playtests.booth import Plan, Turn
from desktop import COMMAND
from driver import Driver, key_event
from monkey import random_events

VISITORS_SCREENS = {"Attract", "GameChoice", "VisitorsTurn", "Dialog", "VisitResult", "Naming"}
_MISCHIEF = ("f1", "f4", "f9", "f11", "f12", "m", "e", "g", "ctrl+e", "ctrl+q", "ctrl+s", "ctrl+v")


def open_booth(ui, folder):
    """On both official games, each with its solution as a rival. No home screen lies under it."""
    rivals = [folder / f"{game}.jsonl" for game in GAMES]
    for game, path in zip(GAMES, rivals):
        # In a process of its own, so that the solver's memory is not counted as the booth's.
        subprocess.run([*COMMAND, "export", game, "--no-frames", "-o", path], check=True, stdout=subprocess.DEVNULL)
    ui.app.pop()
    ui.app.go.booth(Plan([load_pack(game) for game in GAMES], read_all(rivals), Turn(2, 1)))
    return rivals


def _any_events(rng, ui, drops):
    roll = rng.random()
    if roll < 0.03:
        return [pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)]
    if roll < 0.08:
        return [key_event(kind, key) for key in [rng.choice(_MISCHIEF)] for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    # A booth fills the screen, so its size cannot change.
    size, events = ui.app.window.native.size, random_events(rng, ui, drops)
    ui.app.window.native.size = size
    return events


def visit(rng, ui, drops):
    """One visitor, who then walks away. Some know a level's solution, so that the leaderboard is reached too."""
    seen, knows = Counter(), rng.random() < 0.5
    for _ in range(rng.randint(10, 150)):
        ui.now += rng.choice((0, 0.1, 0.4, 2))
        if knows and ui.showing == "VisitorsTurn" and ui.screen.journal.history.blank and ui.screen.focus is None:
            knows = False
            ui.send().clear(ui.screen.line.pack.title, 1)
        ui.send(*_any_events(rng, ui, drops))
        assert ui.app.stack and ui.showing in VISITORS_SCREENS
        seen[ui.showing] += 1
    for _ in range(2):  # the turn's time may run out first
        ui.now += 61
        ui.app.router.stop_repeat()
        ui.send()
    assert ui.showing == "Attract"
    return seen


def main(visitors):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARCGAMES_HOME"] = folder
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        ui, rng, seen = Driver(), random.Random(2027), Counter()
        drops = open_booth(ui, Path(folder))
        for number in range(1, visitors + 1):
            seen += visit(rng, ui, drops)
            if number % 100 == 0:
                pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1])
                print(f"{number} visitors: {pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.1f} MiB", flush=True)
        day = ui.screen.booth.day
        print(f"{seen.total():,} inputs, {day.plays} plays, {len(day.entries)} entries: {dict(seen)}")
        ui.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
