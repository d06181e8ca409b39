"""Setting up a booth with no terminal."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_right, take_top
from arcgames.engine.errors import Problem, count
from arcgames.engine.pack import Pack, bundled_names, names_pack
from arcgames.games import load_pack
from arcgames.plays.opening import open_paths
from arcgames.plays.play import Play
from arcgames.playtests.booth import MOST_RIVALS, BoothDay, Plan, built_in_rivals, last_plan, starts
from arcgames.storage.own_packs import known_packs
from arcgames.ui.app import App
from arcgames.ui.dialogs import ask_name, problem_lines
from arcgames.ui.kit.inputs import OWNERS_KEY
from arcgames.ui.kit.widgets import Pager, Ui, stepped
from arcgames.ui.screen import Screen

LEVELS = (1, 2, 3, 4, 5, 6, 7, 8, None)
MINUTES = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, None)
ROW, ROWS = 42, 5


class BoothSetup(Screen):
    """The games, the rivals and the length of a turn, as they were last time."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        packs = known_packs(app.folder, [*bundled_names(), *app.settings.recent])
        self.known = {str(pack.address): pack for pack in packs}
        self.plan = Plan([])
        self.rival_pager = Pager()
        app.jobs.start(self, lambda job: last_plan(app.folder, list(self.known.values()), job.progress), self._recalled)

    def _recalled(self, found: tuple[Plan, list[Problem]]) -> None:
        self.plan, problems = found
        self.known |= {str(pack.address): pack for pack in self.plan.packs}
        if problems:
            self.app.ask("Left out of the last set-up", problem_lines(problems))

    def shown(self) -> None:
        self.today = BoothDay(self.app.folder, self.app.go.today())
        self.plays_today = self.today.plays

    def take_files(self, paths: list[Path]) -> bool:
        self.app.pop_to(self)
        for pack in map(load_pack, filter(names_pack, paths)):
            self.app.settings.remember(str(pack.address))  # so that agents' plays of it are known
            self._take([pack])
        if others := [path for path in paths if not names_pack(path)]:
            if not (opened := open_paths(others)).plays:
                raise opened.why_no_play(others[0])
            self.app.go.read_plays(opened.plays, self._take)
        return True

    def _take(self, opened: Sequence[Pack | Play]) -> None:
        plan = self.plan
        for each in opened:
            if isinstance(each, Pack):
                self._choose(self.known.setdefault(str(each.address), each))
                self.pager.page = list(self.known).index(str(each.address)) // ROWS
            elif all(str(each.file) != str(rival.file) for rival in plan.rivals):
                if pack := next(filter(partial(starts, each), [*plan.packs, *self.known.values()]), None):
                    self._choose(pack)
                Plan(plan.packs, [*filter(self._is_shown, plan.rivals), each]).check()
                plan.rivals.append(each)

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
        self.plan.turn = self.plan.turn._replace(levels=stepped(LEVELS, self.plan.turn.levels, by))

    def _step_minutes(self, by: int) -> None:
        self.plan.turn = self.plan.turn._replace(minutes=stepped(MINUTES, self.plan.turn.minutes, by))

    def _switch_names(self, _: int) -> None:
        self.plan.typed_names = not self.plan.typed_names

    def _start(self) -> None:
        plan = replace(self.plan, rivals=list(filter(self._is_shown, self.plan.rivals)))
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
        titles = take_bottom(page, 28, 16)
        ui.text("On the leaderboard", take_right(titles, names.w), theme.LARGE)
        ui.text("A turn ends at whichever comes first", titles, theme.LARGE)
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
            ui.plate(f"Rival {number + 1}", row, partial(ask_name, self.app, rival))
            row, colour = row.inflate(-28, 0), theme.TEXT if self._is_shown(rival) else theme.FAINT
            ui.text(rival.title, take_right(row, 80), theme.SMALL, theme.MUTED, "midright")
            ui.text(rival.name, row, colour=colour)
        ui.button("Add a rival…", take_top(room, ROW, 10), self.app.go.picker)
        text = f"A rival is a recording, such as an AI's. Each game can have {MOST_RIVALS}. Press one to name it."
        ui.paragraph(text, room, theme.SMALL, theme.MUTED)
