"""Quiet cues, synthesised."""

from enum import Enum
from functools import cache
from threading import Lock, Thread

import numpy as np

from arcgames.storage.settings import LOUDEST, Settings
from arcgames.ui.kit.desktop import bytes_unplayed, close_speaker, open_speaker, play_instead, quiet_stderr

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
    """Plays cues, if a device is open. Opening one can take seconds, so another thread does that."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.speaker = 0
        self._wanted = False
        self._switching = Lock()
        self._queued = np.zeros(0)

    def keep_open(self, wanted: bool) -> None:
        """An open device costs CPU time even in silence."""
        if wanted != self._wanted:
            self._wanted = wanted
            Thread(target=self._switch, daemon=True).start()

    def _switch(self) -> None:
        with self._switching:
            if self._wanted and not self.speaker:
                with quiet_stderr():
                    self.speaker = open_speaker(RATE)
            elif self.speaker and not self._wanted:
                close_speaker(self.speaker)
                self.speaker = 0

    def close(self) -> None:
        """SDL must not be shut down while a device is being opened."""
        self._wanted = False
        if self._switching.acquire(timeout=10):
            self._switching.release()
            self._switch()

    def play(self, cue: Cue) -> None:
        if self.speaker and not self.settings.mute and self._switching.acquire(blocking=False):
            try:
                self._mix_in(_chime(*cue.value) * self.settings.volume / LOUDEST)
            finally:
                self._switching.release()

    def _mix_in(self, wave: np.ndarray) -> None:
        ringing = self._queued[len(self._queued) - bytes_unplayed(self.speaker) // 2 :]
        self._queued = np.zeros(max(len(ringing), len(wave)))
        self._queued[: len(ringing)] += ringing
        self._queued[: len(wave)] += wave
        play_instead(self.speaker, self._queued.clip(-32_000, 32_000).astype(np.int16).tobytes())


@cache
def _chime(gap: float, notes: tuple[int, ...]) -> np.ndarray:
    time = np.arange(int(RATE * gap * 3)) / RATE
    envelope = np.minimum(1, time / 0.004) * (1 - time / time[-1]) ** 3
    step = int(RATE * gap)
    wave = np.zeros(step * len(notes) + len(time))
    for number, frequency in enumerate(notes):
        wave[number * step :][: len(time)] += np.sin(2 * np.pi * frequency * time) * envelope
    return wave * 6000
