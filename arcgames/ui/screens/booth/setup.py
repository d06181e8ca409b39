"""Setting up a booth with no terminal."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.engine.errors import Problem, count
from arcgames.engine.pack import Pack, bundled_names
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.play import Play
from arcgames.plays.reading import LONGEST_NAME, read_all
from arcgames.playtests.booth_day import BoothDay
from arcgames.playtests.booth_plan import MOST_RIVALS, Plan, built_in_rivals, last_plan, starts
from arcgames.storage.own_packs import known_packs
from arcgames.ui.dialogs import Dialog, Prompt, problem_lines
from arcgames.ui.kit.inputs import OWNERS_KEY
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Pager, Ui
from arcgames.ui.screen import Screen

if TYPE_CHECKING:
    from arcgames.ui.app import App

LEVELS = (1, 2, 3, 4, 5, 6, 7, 8, None)
MINUTES = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, None)
ROW, ROWS = 42, 5


class BoothSetup(Screen):
    """The games, the rivals and the length of a turn, as they were last time."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.known = {
            str(pack.address): pack for pack in known_packs(app.folder, [*bundled_names(), *app.settings.recent])
        }
        self.plan = Plan([])
        self.rival_pager = Pager()
        app.jobs.start(self, lambda job: last_plan(app.folder, list(self.known.values()), job.progress), self._recalled)

    def _recalled(self, found: tuple[Plan, list[Problem]]) -> None:
        self.plan, problems = found
        self.known |= {str(pack.address): pack for pack in self.plan.packs}
        if problems:
            self.app.push(Dialog(self.app, "Left out of the last set-up", problem_lines(problems)))

    def shown(self) -> None:
        self.today = BoothDay(self.app.folder, self.app.go.today())
        self.plays_today = self.today.plays

    def take_files(self, paths: list[Path]) -> bool:
        self.app.pop_to(self)
        for path in paths:
            self._load(path)
        return True

    def _load(self, path: Path, played: Pack | None = None) -> None:
        go, packs = self.app.go, [played] if played else list(self.known.values())

        def read(job: Job) -> list[Pack | Play] | None:
            try:
                return read_all([path], None, job.progress, packs)
            except NamesNoGame:
                if played:
                    raise
                return None

        def done(opened: list[Pack | Play] | None) -> None:
            if opened is not None:
                return self._take(opened)
            go.named_pack = None
            go.ask_pack(path.name, lambda: self._load(path, go.named_pack))

        self.app.jobs.start(self, read, done)

    def _take(self, opened: list[Pack | Play]) -> None:
        plan = self.plan
        for each in opened:
            if isinstance(each, Pack):
                self._choose(self.known.setdefault(str(each.address), each))
            elif all(str(each.file) != str(rival.file) for rival in plan.rivals):
                if pack := next(filter(partial(starts, each), [*plan.packs, *self.known.values()]), None):
                    self._choose(pack)
                Plan(plan.packs, [*filter(self._is_shown, plan.rivals), each]).check()
                plan.rivals.append(each)

    def _ask_name(self, rival: Play) -> None:
        def rename(name: str) -> None:
            rival.name = name or rival.name

        self.app.push(Prompt(self.app, "The name that visitors see", rival.name, rename, LONGEST_NAME))

    def _is_shown(self, rival: Play) -> bool:
        return any(starts(rival, pack) for pack in self.plan.packs)

    def _choose(self, pack: Pack) -> None:
        if pack not in self.plan.packs:
            self.plan.packs.append(pack)
            if not self.plan.rivals_at(pack):
                self.plan.rivals += built_in_rivals([pack])

    def _switch(self, pack: Pack) -> None:
        if pack in self.plan.packs:
            self.plan.packs.remove(pack)
        else:
            self._choose(pack)

    def _step_levels(self, by: int) -> None:
        self.plan.turn = self.plan.turn._replace(levels=_step(LEVELS, self.plan.turn.levels, by))

    def _step_minutes(self, by: int) -> None:
        self.plan.turn = self.plan.turn._replace(minutes=_step(MINUTES, self.plan.turn.minutes, by))

    def _switch_names(self, _: int) -> None:
        self.plan.typed_names = not self.plan.typed_names

    def _start(self) -> None:
        plan = Plan(
            self.plan.packs, list(filter(self._is_shown, self.plan.rivals)), self.plan.turn, self.plan.typed_names
        )
        plan.check()
        self.app.go.booth(plan)

    def draw(self, ui: Ui) -> None:
        page, turn = ui.page(1040), self.plan.turn
        top = ui.heading(page, "Set up a booth", self.back)
        report = partial(self.app.go.report, [self.today.path], include=["visitor"])
        ui.button("Today's report", take_right(top, 160), report, enabled=self.plays_today > 0)
        text = "Visitors play with no instructions, see how they did beside the rivals, and sign the day's leaderboard."
        ui.text(text, take_top(page, 24, 16), colour=theme.MUTED)

        foot = take_bottom(page, 56, 20)
        loading = any(job.owner is self for job in self.app.jobs.threads)
        ready = bool(self.plan.packs) and not loading
        label = "Opening…" if loading else "Start the booth"
        ui.button(label, take_right(foot, 220, 20), self._start, primary=True, enabled=ready)
        way_out = self.app.keymap.layout.label(OWNERS_KEY)
        ui.text(f"To get out again, press {way_out}.", take_top(foot, 30, 0), theme.LARGE, theme.GOLD)
        ui.text("The booth fills the screen, and nothing else closes it.", foot, colour=theme.MUTED)

        levels, minutes, names = grid(take_bottom(page, ROW, 6), 3, 1, 16)
        ui.text("A turn ends at whichever comes first", take_bottom(page, 28, 16), theme.LARGE)
        ui.stepper("Levels", str(turn.levels or "All"), levels, self._step_levels)
        ui.stepper("Minutes", f"{turn.minutes:g}" if turn.minutes else "No limit", minutes, self._step_minutes)
        ui.stepper("Names", "Typed initials" if self.plan.typed_names else "Offered", names, self._switch_names, 0.68)
        games, rivals = grid(page, 2, 1, 24)
        self._draw_games(ui, games)
        self._draw_rivals(ui, rivals)

    def _draw_games(self, ui: Ui, room: FRect) -> None:
        title = take_top(room, 32, 6)
        ui.text("Games", title, theme.LARGE)
        for _, (source, pack) in self.pager.show(ui, title, list(self.known.items()), ROWS):
            row, chosen = take_top(room, ROW, 6), pack in self.plan.packs
            ui.plate(source, row, partial(self._switch, pack), theme.ACCENT if chosen else theme.CARD)
            row = row.inflate(-28, 0)
            colour = theme.TEXT if chosen else theme.MUTED
            ui.text(count(len(pack.levels), "level"), take_right(row, 90), theme.SMALL, colour, "midright")
            ui.text(f"✓ {pack.title}" if chosen else pack.title, row, 17)
        ui.button("Add a pack…", take_top(room, ROW), self.app.go.picker)

    def _draw_rivals(self, ui: Ui, room: FRect) -> None:
        title = take_top(room, 32, 6)
        ui.text("Rivals", title, theme.LARGE)
        for number, rival in self.rival_pager.show(ui, title, self.plan.rivals, ROWS):
            row = take_top(room, ROW, 6)
            remove = partial(self.plan.rivals.remove, rival)
            ui.button("Remove", take_right(row, 90, 6), remove, name=f"Remove {number + 1}")
            ui.plate(f"Rival {number + 1}", row, partial(self._ask_name, rival))
            row, colour = row.inflate(-28, 0), theme.TEXT if self._is_shown(rival) else theme.FAINT
            ui.text(rival.title, take_right(row, 80), theme.SMALL, theme.MUTED, "midright")
            ui.text(rival.name, row, colour=colour)
        ui.button("Add a rival…", take_top(room, ROW, 10), self.app.go.picker)
        text = f"A rival is a recording, such as an AI's. Each game can have {MOST_RIVALS}. Press one to name it."
        ui.paragraph(text, room, theme.SMALL, theme.MUTED)


def _step(values: tuple[int | None, ...], now: float | None, by: int) -> int | None:
    place = values.index(now) if now in values else 0
    return values[max(0, min(len(values) - 1, place + by))]
