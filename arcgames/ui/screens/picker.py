"""The Open screen, and what it lists."""

import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial
from itertools import islice
from os.path import exists, isdir
from pathlib import Path
from typing import NamedTuple
from urllib.request import url2pathname

import platformdirs
from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import take_bottom, take_left, take_right, take_top
from arcgames.engine.archive import YAML_ENDINGS, is_clutter
from arcgames.engine.errors import date_and_time, printable, refuse
from arcgames.engine.pack import PACK_FILE, names_pack
from arcgames.plays.opening import is_play
from arcgames.storage.folder import DataFolder
from arcgames.ui.app import App
from arcgames.ui.dialogs import draw_text_box
from arcgames.ui.kit.text_box import TextBox
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen

MAX_LOOKED_AT = 50_000
ROW, GAP = 38, 5
LONGEST_PATH = 1000


class ItemKind(Enum):
    """What a row is, in the word that it shows."""

    FOLDER = "Folder"
    PACK = "Pack"
    LEVEL = "Level"
    ZIP = "Zip"
    PLAY = "Play"


class Item(NamedTuple):
    """A file that can be opened, or a folder."""

    name: str
    kind: ItemKind
    changed: float


class Contents(NamedTuple):
    """A folder's items, and why any are missing."""

    items: list[Item]
    trouble: str = ""


def places(home: DataFolder) -> dict[str, Path]:
    """Those of the usual folders that exist."""
    usual = {
        "Downloads": platformdirs.user_downloads_path(),
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Files to send": home.outbox,
        "Your packs": home.packs,
        "Home folder": Path(os.path.expanduser("~")),
    }
    return {name: path for name, path in usual.items() if os.path.isdir(path)}


def folder_above(folder: Path) -> Path:
    return folder.parent


def typed_path(text: str, folder: Path) -> Path:
    """File managers copy a path in quotes, or as a URL."""
    text = text.strip().strip("\"'")
    if text.startswith("file://"):
        text = url2pathname(text.removeprefix("file://"))
    return Path(os.path.normpath(folder / os.path.expanduser(text)))


def contents(folder: Path, progress: Callable[[str], object]) -> Contents:
    """What can be opened comes first, the newest at the top, since that is what has just been sent."""
    items, trouble = [], ""
    try:
        with os.scandir(folder) as entries:
            for entry in islice(entries, MAX_LOOKED_AT):
                progress(entry.name)
                with suppress(OSError):
                    if kind := _kind(entry):
                        items.append(Item(entry.name, kind, 0 if kind is ItemKind.FOLDER else entry.stat().st_mtime))
            if next(entries, None):
                trouble = f"This folder has over {MAX_LOOKED_AT:,} files. Type the name of one that is not listed."
    except OSError as error:
        trouble = f"This folder cannot be read ({error.strerror})."
    items.sort(key=lambda item: (item.kind is ItemKind.FOLDER, -item.changed, item.name.casefold()))
    return Contents(items, trouble)


def _kind(entry: os.DirEntry[str]) -> ItemKind | None:
    name = entry.name.lower()
    if is_clutter(entry.name):
        return None
    if entry.is_dir():
        return ItemKind.PACK if os.path.isfile(os.path.join(entry.path, PACK_FILE)) else ItemKind.FOLDER
    if not entry.is_file():
        return None
    if name.endswith(YAML_ENDINGS):
        return ItemKind.PACK if name == PACK_FILE else ItemKind.LEVEL
    if name.endswith(".zip"):
        return ItemKind.ZIP
    return ItemKind.PLAY if is_play(Path(entry.path)) else None


class Picker(Screen):
    """The usual places, one folder's packs and recordings, and a box that takes a path or narrows the list.

    What is chosen goes where a dropped file would.
    """

    takes_text = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.places = places(app.folder)
        last = app.settings.last_folder
        self.folder = Path(last) if isdir(last) else next(iter(self.places.values()), app.folder.path)
        self.box = TextBox(longest=LONGEST_PATH, name="Path")
        self.contents: Contents | None = None

    def shown(self) -> None:
        self._go_to(self.folder)

    def _go_to(self, folder: Path) -> None:
        def listed(contents: Contents) -> None:
            if folder == self.folder:
                self.contents = contents

        self.folder, self.contents, self.pager.page, self.focus = folder, None, 0, None
        self.box.set("")
        self.app.jobs.cancel(self)
        self.app.jobs.start(self, lambda job: contents(folder, job.progress), listed)

    @property
    def text_box(self) -> TextBox:
        return self.box

    def typed(self, text: str) -> None:
        super().typed(text)
        self.pager.page = 0

    def _matching(self) -> list[Item]:
        wanted = self.box.text.strip().casefold()
        return [item for item in self.contents.items if wanted in item.name.casefold()] if self.contents else []

    def _choose(self, path: Path) -> None:
        if isdir(path) and not names_pack(path):
            self._go_to(path)
        else:
            self.app.settings.last_folder = str(path.parent)
            self.app.on_drop(path)

    def _choose_typed(self) -> None:
        path, matching = typed_path(self.box.text, self.folder), self._matching()
        if exists(path):
            self._choose(path)
        elif matching:
            self._choose(self.folder / matching[0].name)
        else:
            raise refuse("there is no such file or folder", "check the path", printable(str(path)))

    def draw(self, ui: Ui) -> None:
        page = ui.page(1040)
        top = ui.heading(page, "Open", self.back)
        ui.text("A pack, a level, a recording, or plays that testers sent", top.move(0, 4), theme.SMALL, theme.MUTED)
        row, typed = take_top(page, 42, 14), bool(self.box.text.strip())
        button = take_right(row, 110)
        draw_text_box(ui, self.app, self.box, row, "Type part of a name, or type or paste a path")
        ui.button("Go", button, self._choose_typed, "Enter", primary=typed, enabled=typed)
        side = take_left(page, 170, 16)
        for name, place in self.places.items():
            colour = theme.BUTTON if place == self.folder else theme.CARD
            row = take_top(side, ROW, GAP)
            ui.plate(name, row, partial(self._go_to, place), colour)
            ui.text(name, row.inflate(-28, 0), 15, theme.LINK if place == self.folder else theme.TEXT)
        self._draw_folder(ui, page)

    def _draw_folder(self, ui: Ui, page: FRect) -> None:
        row, above = take_top(page, ROW, 10), folder_above(self.folder)
        ui.button("↑ Up", take_left(row, 80, 12), partial(self._go_to, above), enabled=above != self.folder, name="Up")
        whole = partial(self.app.on_drop, self.folder)
        ui.button("Open all plays here", take_right(row, 180), whole, enabled=bool(self._matching()))
        parts = self.folder.parts
        shown = self.folder if len(parts) <= 4 else Path("…", *parts[-3:])
        ui.text(printable(str(shown)), row, 15, theme.MUTED)
        foot, items = take_bottom(page, 32, 6), self._matching()
        if self.contents is None:
            return ui.text("Loading…", page, 18, theme.MUTED, "center")
        if not items:
            empty = "Press Enter to go to that path." if self.box.text else "No packs, recordings or folders are here."
            return ui.text(self.contents.trouble or empty, page, 18, theme.MUTED, "center")
        for _, item in self.pager.show(ui, foot, items, max(1, int((page.h + GAP) // (ROW + GAP)))):
            self._draw_item(ui, item, take_top(page, ROW, GAP))
        ui.text(self.contents.trouble, take_left(foot, foot.w - 180), theme.SMALL, theme.GOLD)

    def _draw_item(self, ui: Ui, item: Item, row: FRect) -> None:
        ui.plate(f"File {item.name}", row, partial(self._choose, self.folder / item.name))
        row = row.inflate(-28, 0)
        ui.text(item.kind.value, take_left(row, 56), 13, theme.MUTED if item.kind is ItemKind.FOLDER else theme.LINK)
        when = "›" if item.kind is ItemKind.FOLDER else date_and_time(item.changed)
        ui.text(when, take_right(row, 130), 13, theme.MUTED, "midright")
        ui.text(printable(item.name), row, 15)
