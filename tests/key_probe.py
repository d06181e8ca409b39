"""Run in a real window: prints the label of each key that has a job, and then what each key press means."""

import json

from arcgames.ui.kit.inputs import REBINDABLE, Intent
from arcgames.ui.navigation import new_app
from arcgames.ui.screen import Screen


class Probe(Screen):
    shortcuts = {  # noqa: RUF012
        ",": Intent.FRAME_BACK,
        ".": Intent.FRAME_ON,
        "[": Intent.SMALLER,
        "]": Intent.LARGER,
        "t": Intent.TURN,
        "c": Intent.COMPARE,
        "x": Intent.EXPORT,
        "1": Intent.TO_START,
        "9": Intent.TO_END,
    }
    has_board = True
    labels = None

    def draw(self, ui):
        intents = [*REBINDABLE, *self.shortcuts.values(), Intent.NOTEBOOK, Intent.SAVE]
        labels = {intent.name: self.app.keymap.label(intent, self.shortcuts) for intent in intents}
        if labels != self.labels:
            self.labels = labels
            print(json.dumps(labels), flush=True)

    def intent(self, intent, repeat):
        if not repeat:
            print(intent.name, flush=True)


app = new_app()
app.shortcut = lambda intent: False
app.push(Probe(app))
app.run()
