"""Random input of every kind."""

import pygame

from arcgames.ui.kit.inputs import PAD_BUTTONS
from driver import key_event

MONKEY_KEYS = [
    *["up", "down", "left", "right"] * 4,
    *["return", "space", "tab", "escape"] * 2,
    *"wasdfruyzlhjgemtcx123456789,.[]",
    *["shift+tab", "ctrl+s", "ctrl+z", "delete", "backspace", "page up", "page down", "home", "end", "f1", "f12"],
]


def random_events(rng, ui, drops):
    width, height = ui.app.window.native.size
    point = rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)
    controls = [control for control in ui.app.current_ui().controls if control.name != "Quit"]
    roll = rng.random()
    if roll < 0.2 and controls:
        point = rng.choice(controls).rect.center
    if roll < 0.35:
        return [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=rng.choice((1, 1, 1, 3)))]
    if roll < 0.72:
        return [key_event(kind, key) for key in [rng.choice(MONKEY_KEYS)] for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    if roll < 0.725:
        return [pygame.Event(pygame.DROPFILE, file=str(rng.choice(drops)))]
    if roll < 0.73:
        ui.app.window.native.size = rng.randint(640, 1100), rng.randint(480, 800)
        return [pygame.Event(pygame.WINDOWSIZECHANGED)]
    others = [
        *[pygame.Event(pygame.MOUSEMOTION, pos=point)] * 3,
        *[pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=1)] * 2,
        pygame.Event(pygame.MOUSEWHEEL, y=rng.choice((-1, 1))),
        pygame.Event(pygame.TEXTINPUT, text=rng.choice(["a", "../", "я", "\0", "#: ", "\u200b", "😀"])),
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=rng.choice(list(PAD_BUTTONS))),
        pygame.Event(pygame.CONTROLLERAXISMOTION, axis=rng.randrange(3), value=rng.randint(-32768, 32767)),
        pygame.Event(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED))),
    ]
    return [rng.choice(others)]
