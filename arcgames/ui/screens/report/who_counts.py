"""The designer's say in who is counted: whom to include, one tester's page, and the list of choices to undo."""

from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, take_bottom, take_left, take_right, take_top
from arcgames.engine.errors import count, date_and_time
from arcgames.plays.play import LONGEST_NAME, Kind
from arcgames.playtests.report.choices import Choice, Verb, change_choices
from arcgames.playtests.report.model import INCLUDABLE, Report
from arcgames.playtests.report.rows import TesterRow, moment_of
from arcgames.playtests.report.sights import Sight, Tester
from arcgames.ui.app import App
from arcgames.ui.dialogs import Pick, sheet
from arcgames.ui.kit.widgets import Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.report.moments import watch

_KINDS = {
    Kind.TESTER: "A tester, who played blind",
    Kind.VISITOR: "A visitor at a booth",
    Kind.OWNER: "You, or someone who knew the levels",
    Kind.AGENT: "An agent",
    Kind.UNKNOWN: "Unknown",
}


class Counting:
    """A report that follows the designer's choices, each of which is saved as it is made."""

    def __init__(self, app: App, report: Report) -> None:
        self.app, self.report = app, report

    @property
    def packs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(group.key for group in self.report.groups))

    def choose(self, choice: Choice) -> None:
        self._change([choice], [])
        self.app.toast(f"{choice.words}. Choices has Undo.")

    def undo(self, choice: Choice) -> None:
        self._change([], [choice])
        self.app.toast(f"Undone: {choice.words}.")

    def switch_included(self, who: str) -> None:
        if who in self.report.include:
            made = [each for each in self.report.choices if each.verb is Verb.INCLUDE and each.whom == who]
            self.report.asked -= {who}
            self._change([], made)
        else:
            self._change([Choice(Verb.INCLUDE, who, f"Included: {INCLUDABLE[who].lower()}", packs=self.packs)], [])

    def switch_first_only(self) -> None:
        self.report = Report(self.report.gathered, not self.report.first_only, self.report.asked)

    def _change(self, made: list[Choice], undone: list[Choice]) -> None:
        gathered = self.report.gathered
        gathered.choices = change_choices(self.app.folder, made, undone)
        self.report = Report(gathered, self.report.first_only, self.report.asked)


class WhoCounts(Screen):
    """What else goes into the routes, medians and baselines."""

    overlay = True

    def __init__(self, counting: Counting) -> None:
        super().__init__(counting.app)
        self.counting = counting

    def draw(self, ui: Ui) -> None:
        report = self.counting.report
        room = sheet(ui, "Who is measured", 600, 110 + 44 * len(INCLUDABLE))
        text = "Routes, medians and baselines come from testers who see a level for the first time. You can add:"
        ui.paragraph(text, take_top(room, 44), colour=theme.MUTED)
        foot = take_bottom(room, 40)
        ui.button("Done", take_right(foot, 120), self.back, "Esc", primary=True)
        label = f"{'✓ ' if report.first_only else ''}First plays only, in the counts too"
        switch_first = self.counting.switch_first_only
        ui.button(label, take_left(foot, 300), switch_first, on=report.first_only, name="First plays only")
        for who, label in INCLUDABLE.items():
            note = count(report.left_out[who], "clear") if report.left_out[who] else ""
            on, switch = who in report.include, partial(self.counting.switch_included, who)
            ui.button(f"{'✓' if on else '+'}  {label}", take_top(room, 38, 6), switch, note or " ", on=on, name=who)


class Choices(Screen):
    """Those that bear on this report, the latest first."""

    overlay = True
    PER_PAGE = 8

    def __init__(self, counting: Counting) -> None:
        super().__init__(counting.app)
        self.counting = counting

    def draw(self, ui: Ui) -> None:
        choices = self.counting.report.choices[::-1]
        room = sheet(ui, "Your choices", 640, 104 + 44 * min(len(choices), self.PER_PAGE))
        text = "They are kept, and hold on the command line too. No play's file is changed."
        text = text if choices else "None. Press a tester's name to make one."
        ui.paragraph(text, take_top(room, 30), 15, theme.MUTED)
        foot = take_bottom(room, 40)
        ui.button("Done", take_right(foot, 120), self.back, "Esc", primary=True)
        for number, choice in self.pager.show(ui, foot, choices, self.PER_PAGE):
            row = take_top(room, 38, 6)
            ui.button("Undo", take_right(row, 90), partial(self.counting.undo, choice), name=f"Undo {number + 1}")
            ui.text(choice.words, row)


class TesterPage(Screen):
    """One tester's plays, and what can be chosen about them."""

    def __init__(self, counting: Counting, row: TesterRow) -> None:
        super().__init__(counting.app)
        self.counting, self.row = counting, row

    def _choose(self, verb: Verb, whom: str, words: str, to: str = "") -> None:
        self.counting.choose(Choice(verb, whom, words, to, self.counting.packs if verb is Verb.LEAVE_OUT else ()))
        rows = (row for row in self.counting.report.testers if row.tester.person == self.row.tester.person)
        if row := next(rows, None):
            self.row = row
        else:
            self.back()

    def _rename(self, name: str) -> None:
        tester = self.row.tester
        if name and name != tester.name:
            self._choose(Verb.RENAME, tester.person, f"Renamed {tester.name} to {name}", name)

    def _merge(self, other: Tester) -> None:
        tester = self.row.tester
        self._choose(Verb.MERGE, tester.person, f"Merged {tester.name} into {other.name}", other.person)

    def _ask_merge(self) -> None:
        others = [row.tester for row in self.counting.report.testers if row.tester != self.row.tester]
        options = [(other.name, partial(self._merge, other)) for other in others]
        self.app.push(Pick(self.app, f"{self.row.tester.name} is the same person as", options))

    def _ask_kind(self, sight: Sight) -> None:
        def use(kind: Kind) -> None:
            if kind is not sight.kind:
                self._choose(Verb.SET_KIND, sight.header.id, f"Set the kind of {_play_named(sight)} to {kind}", kind)

        options = [
            (f"{'✓  ' if kind is sight.kind else ''}{text}", partial(use, kind)) for kind, text in _KINDS.items()
        ]
        self.app.push(Pick(self.app, "Who made this play?", options))

    def draw(self, ui: Ui) -> None:
        page, tester = ui.page(1040), self.row.tester
        top = ui.heading(page, tester.name, self.back)
        rename, merge, leave_out = grid(take_left(take_top(page, 38, 20), 600), 3)
        ui.button("Rename", rename, lambda: self.app.prompt("Name", tester.name, self._rename, LONGEST_NAME))
        ui.button("Merge with another", merge, self._ask_merge, enabled=len(self.counting.report.testers) > 1)
        words = f"Left out {tester.name}"
        ui.button("Leave out", leave_out, partial(self._choose, Verb.LEAVE_OUT, tester.person, words))
        plays: dict[str, list[Sight]] = {}
        for sight in self.row.sights:
            plays.setdefault(sight.header.id, []).append(sight)
        ui.text(count(len(plays), "play"), take_top(page, 24, 4), 17, theme.LINK)
        for number, sights in self.pager.show(ui, top, list(plays.values()), int((page.h + 6) // 70)):
            self._draw_play(ui, f"Play {number + 1}", sights, take_top(page, 64, 6), len(plays) > 1)

    def _draw_play(self, ui: Ui, name: str, sights: list[Sight], row: FRect, is_one_of_many: bool) -> None:
        first, last = sights[0], sights[-1]
        if is_one_of_many:
            split = partial(self._choose, Verb.SPLIT, first.header.id, f"Split off {_play_named(first)}")
            ui.button("Split off: someone else", take_right(row, 200, 6), split, name=f"{name}: split")
        ui.button(f"Kind: {first.kind}", take_right(row, 150, 6), partial(self._ask_kind, first), name=f"{name}: kind")
        ui.plate(name, row, partial(watch, self.app, moment_of(first, 0)))
        row = row.inflate(-32, -12)
        ui.text("Watch →", take_right(row, 70), 15, theme.LINK, "midright")
        cleared, actions = sum(sight.cleared for sight in sights), sum(sight.run.actions for sight in sights)
        line = f"{count(cleared, 'level')} cleared · {count(actions, 'action')} · got to level {last.number}"
        ui.titled(date_and_time(first.date), line, row)


def _play_named(sight: Sight) -> str:
    return f"{sight.tester.name}'s play of {date_and_time(sight.date)}"
