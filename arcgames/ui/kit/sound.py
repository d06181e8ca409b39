"""Quiet cues, synthesised."""

from contextlib import suppress
from enum import Enum

import numpy as np
import pygame

from arcgames.records.settings import Settings
from arcgames.ui.kit.hush import hushed

RATE = 22_050


class Cue(Enum):
    """The seconds between a cue's notes, and their frequencies."""

    MOVE = 0.03, (392,)
    REFUSED = 0.05, (147,)
    RUN = 0.05, (440, 587)
    BACK = 0.04, (392, 294)
    CLEARED = 0.09, (523, 659, 784)
    FIRST_STAR = 0.08, (1047,)
    SECOND_STAR = 0.08, (1319,)
    THIRD_STAR = 0.08, (1568, 2093)
    WON = 0.11, (523, 659, 784, 1047, 1319)
    LOST = 0.14, (330, 262, 196)


class Sound:
    """Plays cues, if there is a device to play them on."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.cues: dict[Cue, pygame.mixer.Sound] = {}

    def open(self) -> None:
        with suppress(pygame.error), hushed():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self.cues = {cue: pygame.mixer.Sound(buffer=_chime(*cue.value)) for cue in Cue}

    def play(self, cue: Cue) -> None:
        if cue in self.cues and not self.settings.mute:
            self.cues[cue].set_volume(self.settings.volume / 10)
            self.cues[cue].play()


def _chime(gap: float, notes: tuple[int, ...]) -> bytes:
    time = np.arange(int(RATE * gap * 3)) / RATE
    envelope = np.minimum(1, time / 0.004) * (1 - time / time[-1]) ** 3
    step = int(RATE * gap)
    wave = np.zeros(step * len(notes) + len(time))
    for number, frequency in enumerate(notes):
        wave[number * step :][: len(time)] += np.sin(2 * np.pi * frequency * time) * envelope
    return (wave * 6000).astype(np.int16).tobytes()
