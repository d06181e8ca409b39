"""The checks in the editor: run in the background on the levels in view, and put to the designer."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.layout import grid, inset, take_bottom, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.errors import count, sentence
from arcgames.engine.level import Level
from arcgames.engine.pack import levels_followed
from arcgames.engine.verdict import IMPOSSIBLE, SHORTEST, judge
from arcgames.engine.workshop import Remark
from arcgames.exports.talks import Talk
from arcgames.plays.play import Kind, play_of_route
from arcgames.ui.app import App
from arcgames.ui.kit.jobs import Job, Jobs
from arcgames.ui.kit.widgets import Ui
from arcgames.workbench.checking import reviews
from arcgames.workbench.findings import Bypass, Context, Review
from arcgames.workbench.luck import percent
from arcgames.workbench.project import Project

if TYPE_CHECKING:
    from arcgames.ui.screens.editor.screen import Editor

_LINE = 17.6


class Subject(NamedTuple):
    """All that a review depends on."""

    level: Level
    context: Context


class Reviewer:
    """Keeps each level's review until the level, its baseline or a level before it changes."""

    def __init__(self, jobs: Jobs, project: Project) -> None:
        self.jobs, self.project = jobs, project
        self._found: dict[Subject, Review] = {}
        self._wanted: list[Subject] = []
        self._job: Job | None = None

    def subject(self, index: int) -> Subject:
        now = self.project.now
        levels = tuple(now.in_order)
        earlier = (*levels_followed(now.listing.follows, levels[index].game), *levels[:index])
        return Subject(levels[index], Context(earlier, index == 0, now.baseline(index), editing=True))

    def review(self, index: int) -> Review | None:
        """As far as it has got."""
        return self._found.get(self.subject(index))

    def work_on(self, indexes: Iterable[int]) -> None:
        wanted = [self.subject(index) for index in indexes]
        if wanted == self._wanted:
            return
        self.stop()
        present = map(self.subject, range(len(self.project.now.in_order)))
        self._found = {subject: self._found[subject] for subject in present if subject in self._found}
        self._wanted, known = wanted, dict(self._found)
        self._job = self.jobs.stream(self, lambda job: _reviewing(job, wanted, known), self._found.update)

    def stop(self) -> None:
        self._wanted = []
        if self._job:
            self._job.cancel()


def _reviewing(job: Job, wanted: list[Subject], known: dict[Subject, Review]) -> Iterator[dict[Subject, Review]]:
    """Every verdict comes before any of the slower checks."""
    for subject in wanted:
        if subject not in known:
            job.effort.restart()
            verdict = judge(subject.level, job.effort)
            known[subject] = next(reviews(subject.level, job.effort, verdict, subject.context))
            yield {subject: known[subject]}
    for subject in wanted:
        if known[subject].pending:
            job.effort.restart()
            for review in reviews(subject.level, job.effort, known[subject].verdict, subject.context):
                yield {subject: review}


def headline(level: Level, review: Review | None) -> tuple[str, Colour]:
    if review is None:
        return "Solving…", theme.MUTED
    verdict = review.verdict
    if level.game.workshop.solved_at_start(level.puzzle):
        return "✗ Already solved", theme.BAD
    if verdict.kind is SHORTEST:
        text = f"Shortest {len(verdict.moves)}, slack {level.start.left - len(verdict.moves)}"
        return (f"✗ {text}", theme.BAD) if review.errors else (f"✓ {text}", theme.GOOD)
    if verdict.moves:
        return f"Found {len(verdict.moves)}, unproved", theme.GOLD
    return f"✗ {'Cannot be cleared' if verdict.kind is IMPOSSIBLE else verdict.limit.capitalize()}", theme.BAD


def remarks(review: Review) -> list[tuple[Remark, Colour]]:
    return [*((each, theme.BAD) for each in review.errors), *((each, theme.GOLD) for each in review.warnings)]


def _figures(review: Review) -> list[tuple[str, str, str]]:
    """Each with its name and what it means."""
    figures = []
    if review.intended:
        figures.append(("Solution", str(len(review.intended)), "the actions in the route that you kept"))
    if review.taught:
        actions = str(len(review.taught.route)) if review.taught.route else "no way"
        figures.append(("Taught", actions, "the fewest actions that use only what the player has been shown"))
    if review.luck:
        figures.append(("Luck", percent(review.luck.share), "the share of random attempts that clear the level"))
    return figures


def show_details(app: App, level: Level, review: Review) -> None:
    figures = "\n".join(f"{name} {value}: {meaning}." for name, value, meaning in _figures(review))
    parts = [*(sentence(remark.text) for remark, _ in remarks(review)), figures]
    app.ask(headline(level, review)[0], "\n\n".join(filter(None, parts)) or "Nothing to report yet.")


def _watch_both(app: App, level: Level, bypass: Bypass) -> None:
    routes = {"Your solution": bypass.intended, "The shorter route": bypass.shorter}
    plays = [play_of_route(level, route, name, Kind.SOLVER) for name, route in routes.items()]
    for play, route in zip(plays, routes.values()):
        play.note(level.game.workshop.write_solution(level.puzzle, route))
    app.go.watch(plays, talk=Talk(chart=False, caption=f"The shorter route {'; '.join(bypass.skips)}."))


def draw_findings(ui: Ui, editor: "Editor", card: FRect) -> None:
    app, review, level = editor.app, editor.review, editor.project.level
    room = ui.card(card, 12)
    title, colour = headline(level, review)
    ui.text(title, take_top(room, 24, 0), 18, colour)
    if review is None:
        return
    figures = [f"{name} {value}" for name, value, _ in _figures(review)]
    if review.pending:
        figures.append("checking…")
    ui.text(" · ".join(figures), take_top(room, 18, 6), 13, theme.MUTED)
    found = remarks(review)
    left, right = grid(take_bottom(room, 28, 6), 2, 1, 4)
    label = f"All {count(len(found), 'remark')}" if len(found) > 1 else "Details"
    ui.button(label, left, partial(show_details, app, level, review), name="Details")
    if review.bypass:
        ui.button("Both routes", right, partial(_watch_both, app, level, review.bypass), on=True)
    if not found and not review.pending:
        ui.paragraph("Proved, and nothing to warn of.", room, theme.SMALL, theme.MUTED)
    for number, (remark, colour) in enumerate(found):
        if room.h < 2 * _LINE:
            break
        place = take_top(room, min(len(ui.wrap(sentence(remark.text), room.w, 13)) * _LINE, room.h), 8)
        if things := editor.editing.concerned(remark):
            ui.plate(f"Remark {number}", inset(place, -3), partial(setattr, editor.editing, "where", things[0].where))
        ui.paragraph(sentence(remark.text), place, 13, colour)
