"""Quiet cues, synthesised."""

from contextlib import suppress

import numpy as np
import pygame

from arcgames.records.settings import Settings
from arcgames.ui.kit.hush import hushed

RATE = 22_050
# name: (seconds between notes, their frequencies)
CUES = {
    "move": (0.03, (392,)),
    "refused": (0.05, (147,)),
    "run": (0.05, (440, 587)),
    "back": (0.04, (392, 294)),
    "cleared": (0.09, (523, 659, 784)),
    "won": (0.11, (523, 659, 784, 1047, 1319)),
    "lost": (0.14, (330, 262, 196)),
}


class Sound:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.cues: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error), hushed():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self.cues = {name: pygame.mixer.Sound(buffer=_chime(*notes)) for name, notes in CUES.items()}

    def play(self, name: str) -> None:
        if name in self.cues and not self.settings["mute"]:
            self.cues[name].set_volume(self.settings["volume"] / 10)
            self.cues[name].play()


def _chime(gap: float, notes: tuple[int, ...]) -> bytes:
    time = np.arange(int(RATE * gap * 3)) / RATE
    envelope = np.minimum(1, time / 0.004) * (1 - time / time[-1]) ** 3
    step = int(RATE * gap)
    wave = np.zeros(step * len(notes) + len(time))
    for number, frequency in enumerate(notes):
        wave[number * step :][: len(time)] += np.sin(2 * np.pi * frequency * time) * envelope
    return (wave * 6000).astype(np.int16).tobytes()
