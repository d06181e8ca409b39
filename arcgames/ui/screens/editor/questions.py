"""What the editor asks the designer."""

from collections.abc import Sequence
from functools import partial

from arcgames.engine.actions import Move
from arcgames.ui.app import App
from arcgames.ui.dialogs import Dialog, Prompt
from arcgames.ui.kit.widgets import Act
from arcgames.workbench.editing import Editing
from arcgames.workbench.findings import with_solution
from arcgames.workbench.pack_files import Obstacle, Risk
from arcgames.workbench.project import MustAsk, Project

_QUESTIONS = {
    "title": ("Name this level", 80),
    "author": ("Who made it?", 80),
    "hint": ("A hint for a player who is stuck", 200),
    "notes": ("Your notes, which players never see", 4000),
}


def ask_text(app: App, project: Project, key: str) -> None:
    def use(text: str) -> None:
        project.set_level(project.level.edited(project.level.data | {key: text}))

    question, longest = _QUESTIONS[key]
    prompt = Prompt(app, question, project.level.data[key], use, longest)
    if key == "notes":
        prompt.box.move(1)  # typing adds to them
    app.push(prompt)


def ask_par(app: App, editing: Editing) -> None:
    def use(text: str) -> None:
        editing.change(editing.level.data | {"par": text.strip() or None})

    app.prompt("Par: the actions that earn the second star", str(editing.level.par or ""), use, 4)


def offer_solution(app: App, editing: Editing, moves: Sequence[Move]) -> None:
    level = editing.level
    data = with_solution(level, moves)
    if data["solution"] == level.data["solution"]:
        return
    text = f"{data['solution']}\n\nThe checks then tell you if it stops working, or if a shorter route skips its idea."
    keep = "Replace the old one" if level.data["solution"] else "Keep it"
    choices = [(keep, partial(editing.change, data)), ("No", None)]
    app.ask("Keep this route as the solution?", text, choices)


def save_asking(app: App, project: Project, then: Act | None = None, agreed: tuple[Obstacle, ...] = ()) -> None:
    """Saves, once there is an answer for each file that needs one."""
    try:
        project.save(agreed)
    except MustAsk as question:
        return app.push(_question(app, project, question.obstacle, then, agreed))
    _saved(app, project, then)


def _saved(app: App, project: Project, then: Act | None) -> None:
    app.settings.remember(project.files.address)
    app.toast(f"Saved {project.files.address}")
    if then:
        then()


def _question(app: App, project: Project, obstacle: Obstacle, then: Act | None, agreed: tuple[Obstacle, ...]) -> Dialog:
    def take_theirs() -> None:
        project.refresh(take_theirs=obstacle.file)
        if project.unsaved:
            save_asking(app, project, None, agreed)  # and stay, so that Undo is within reach

    def save_a_copy() -> None:
        project.save_as_new_pack()
        _saved(app, project, then)

    name, cancel = project.files.path(obstacle.file).name, ("Cancel", None)
    replace = partial(save_asking, app, project, then, (*agreed, obstacle))
    if obstacle.risk is Risk.READ_ONLY:
        text = f"{name} is marked read-only. Nothing has been saved. A copy would go among your own packs."
        return Dialog(app, "The file is read-only", text, [cancel, ("Save a copy", save_a_copy), ("Replace", replace)])
    text = f"Another program has changed {name} since the version that you edited. Nothing has been saved."
    text += " Keep yours, and theirs is set aside in your data folder. Take theirs, and Undo brings yours back."
    if project.files.pack_file:
        text += " Either way, your changes to other files are saved."
    return Dialog(app, "The file has changed", text, [cancel, ("Keep mine", replace), ("Take theirs", take_theirs)])


def leave_asking(app: App, project: Project) -> None:
    if not project.unsaved:
        return app.pop()
    project.home.catch_up()
    text = "If you leave without saving, your changes wait here for the next time you edit this."
    if project.draft.owed:
        text = f"The data folder cannot be written ({project.home.cannot_save})."
        text += " If you leave without saving, your changes last only while arcgames stays open, unless that is mended."
    choices = ("Save", partial(save_asking, app, project, app.pop)), ("Leave", app.pop), ("Cancel", None)
    app.ask("Save your changes?", text, choices)
