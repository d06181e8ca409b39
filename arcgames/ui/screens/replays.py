"""All that there is to watch: talks, the rivals' plays and the player's own."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.actions import Status
from arcgames.engine.errors import count, date_and_time
from arcgames.engine.pack import bundled_names
from arcgames.exports.talks import Talk, built_in_talks
from arcgames.playback.timeline import MOST_PLAYS
from arcgames.plays.opening import rival_files
from arcgames.plays.reading import read_play
from arcgames.plays.saves.library import Library
from arcgames.ui.app import App
from arcgames.ui.kit.inputs import Intent, Shortcuts
from arcgames.ui.kit.widgets import Act, Pager, Ui
from arcgames.ui.screen import Screen

ROW, GAP = 46, 6


class PlayRow(NamedTuple):
    """One play in the list."""

    path: Path
    title: str
    line: str
    result: str
    colour: Colour = theme.TEXT
    part: int | None = None  # it is one of the play's runs that an edit cut short


def _rival_rows() -> Iterator[PlayRow]:
    for path in sorted(rival_files().values(), key=lambda path: bundled_names().index(path.parent.name)):
        play = read_play(path)
        cleared = count(sum(run.cleared for run in play.runs), "level")
        yield PlayRow(path, f"{play.name} at {play.title}", play.header.credit, f"{cleared} · score {play.score:.1f}")


def _own_rows(library: Library) -> Iterator[PlayRow]:
    tried_since = set()
    for play in library.distinct_plays():
        if len(play.pack.levels) == 1 and not (play.won or play.earlier) and play.source in tried_since:
            continue  # a try at one level that was dropped for another
        tried_since.add(play.source)
        path, line = library.path_of(play), date_and_time(play.header.started)
        line += " · with help" if play.header.practice else ""
        if play.has_moves:
            result = "Ended by Show me" if play.shown else "Won"
            if not play.won:
                result = f"{'Ran out on' if play.status is Status.GAME_OVER else 'On'} level {play.latest.level + 1}"
            result += f" · score {play.score:.1f}" if play.score else ""
            yield PlayRow(
                path, play.pack.title, line, result, theme.GOOD if play.won and not play.shown else theme.TEXT
            )
        for part, level in reversed(list(enumerate(play.earlier))):
            yield PlayRow(path, play.pack.title, line, f"Level {level + 1}, before an edit", part=part)


class Replays(Screen):
    """Talks on the left, and plays on the right. Several plays can be ticked, to watch side by side."""

    shortcuts: ClassVar[Shortcuts] = {"f5": Intent.PRESENT}

    def __init__(self, app: App, choose: Callable[[Path], object] | None = None) -> None:
        super().__init__(app)
        self.choose = choose
        self.ticked: list[Path] = []
        self.own: list[PlayRow] | None = None
        self.rivals = list(_rival_rows())
        self.shows_rivals: bool | None = None  # until it is chosen, they show if there is no play of one's own
        self.talks: list[Talk] = []
        self.talk_pager = Pager()

    def shown(self) -> None:
        self.talks = [*self.app.go.talks.listed(), *built_in_talks()]
        self.app.jobs.start(self, lambda _: list(_own_rows(self.app.library)), self._listed)

    def _listed(self, rows: list[PlayRow]) -> None:
        listed = {row.path for row in (*rows, *self.rivals)}
        self.own, self.ticked = rows, [path for path in self.ticked if path in listed]

    def commands(self) -> dict[Intent, Act]:
        """A clicker's Esc may have led here from a talk, and its next press leads back."""
        return super().commands() | {Intent.PRESENT: lambda: self.app.go.talk(self.talks[0], present=True)}

    def _tick(self, path: Path) -> None:
        if path in self.ticked:
            self.ticked.remove(path)
        elif len(self.ticked) < MOST_PLAYS:
            self.ticked.append(path)
        else:
            self.app.toast(f"Only {MOST_PLAYS} plays fit side by side.")

    def _show_rivals(self, wanted: bool) -> None:
        self.shows_rivals, self.pager.page = wanted, 0

    def _ask_to_remove(self, talk: Talk) -> None:
        def remove() -> None:
            self.app.go.talks.remove(talk)
            self.shown()

        text = f"{', '.join(talk.names)} at {talk.title}. Your own plays and files stay as they are."
        self.app.ask("Remove this talk?", text, [("Keep it", None), ("Remove", remove)])

    def draw(self, ui: Ui) -> None:
        page = ui.page(1200)
        ui.heading(page, "Add a play" if self.choose else "Replays", self.back)
        if not self.choose:
            self._draw_talks(ui, take_left(page, page.w * 0.32, 24))
            self._draw_foot(ui, take_bottom(page, theme.ROW + 4))
        rivals = self.own == [] if self.shows_rivals is None else self.shows_rivals
        top = take_top(page, 32, 8)
        ui.button("Your plays", take_left(top, 130, 4), partial(self._show_rivals, False), on=not rivals)
        ui.button("AI rivals", take_left(top, 130), partial(self._show_rivals, True), on=rivals)
        rows = self.rivals if rivals else [row for row in self.own or () if row.part is None or not self.choose]
        if not rows:
            text = "Loading…" if self.own is None else "Nothing yet. Every game that you play is kept here."
            ui.text(text, page, 18, theme.MUTED, "center")
        for number, row in self.pager.show(ui, top, rows, int((page.h + GAP) // (ROW + GAP))):
            self._draw_play(ui, take_top(page, ROW, GAP), number, row)

    def _draw_talks(self, ui: Ui, room: FRect) -> None:
        top = take_top(room, 32, 8)
        ui.text("Talks", top, theme.LARGE)
        for number, talk in self.talk_pager.show(ui, top, self.talks, int((room.h + GAP) // (104 + GAP))):
            card = ui.card(take_top(room, 104, GAP), 10)
            levels = f", levels {talk.levels[0]} to {talk.levels[1]}" if talk.levels else ""
            title = f"{talk.title}{levels}" if talk.id else f"People against AI: {talk.title}"
            line = ", ".join(talk.names) if talk.id else "Two AIs, the shortest, the human baseline"
            buttons = take_bottom(card, 32, 4)
            if talk.id:
                remove = partial(self._ask_to_remove, talk)
                ui.button("×", take_right(buttons, 32, 6), remove, name=f"Remove talk {number}")
            present, watch = grid(buttons, 2, 1, 6)
            ui.titled(title, line, card)
            ui.button("Present", present, partial(self.app.go.talk, talk, True), on=True, name=f"Present {number}")
            ui.button("Open", watch, partial(self.app.go.talk, talk), name=f"Talk {number}")

    def _draw_foot(self, ui: Ui, row: FRect) -> None:
        label = f"Watch {len(self.ticked)} side by side" if len(self.ticked) > 1 else "Side by side"
        watch, any_ticked = partial(self.app.go.compare, list(self.ticked)), bool(self.ticked)
        ui.button(label, take_right(row, 190), watch, on=any_ticked, enabled=any_ticked, name="Side by side")
        ui.button("Open a file", take_right(row, 120), self.app.go.picker)
        ui.text(f"Tick up to {MOST_PLAYS} plays for a talk.", row, theme.SMALL, theme.MUTED)

    def _draw_play(self, ui: Ui, place: FRect, number: int, row: PlayRow) -> None:
        if not self.choose:
            tick = take_left(place, 40, GAP)
            if row.part is None:
                ui.plate(f"Tick {number}", tick, partial(self._tick, row.path))
                box, ticked = centred(tick, 20, 20), row.path in self.ticked
                ui.box(box, theme.ACCENT if ticked else theme.FAINT, 4)
                ui.box(inset(box, 2), theme.ACCENT if ticked else theme.BACKGROUND, 3)
                ui.text("✓" if ticked else "", tick, 15, theme.TEXT, "center")
        watch = partial(self.choose, row.path) if self.choose else partial(self.app.go.replay, row.path, part=row.part)
        ui.plate(f"Play {number}", place, watch, primary=True)
        place = place.inflate(-24, -6)
        ui.text(row.line, take_bottom(place, 18, 0), 12, theme.MUTED)
        ui.text(row.result, take_right(place, 220), 15, row.colour, "midright")
        ui.text(row.title, place, 15)
