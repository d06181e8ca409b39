"""One level of a report: how they solved it, how far the others came, and its versions side by side."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import centred, grid, inset, take_bottom, take_left, take_right, take_top
from arcgames.drawing.theme import Colour
from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Box
from arcgames.engine.errors import count, sentence
from arcgames.engine.explainer import Mark, MarkKind
from arcgames.engine.verdict import Route
from arcgames.engine.workshop import Use
from arcgames.playback.timeline import MOST_PLAYS
from arcgames.plays.play import Kind
from arcgames.playtests.report.columns import LEVEL_COLUMNS
from arcgames.playtests.report.gathering import some_of
from arcgames.playtests.report.routes import Routes, Stop, Way, among, way_words
from arcgames.playtests.report.rows import Exhibit, LevelRow
from arcgames.playtests.report.sights import Sight
from arcgames.ui.app import App
from arcgames.ui.dialogs import Pick
from arcgames.ui.kit.widgets import Pager, Ui
from arcgames.ui.screen import Screen
from arcgames.ui.screens.report.moments import after, caveats, draw_cell, draw_comments, open_moments, watch_beside

_HEADLINES = ("reached", "cleared", "median", "seconds", "gave_up", "stars")
_NO_ROUTES = "There are no routes to compare yet. That takes someone's own moves, and a solution or a second play."
_NO_SOLUTION = "No solution is at hand"
MOST_CARDS = 3
STEP, STOP, LEAST_BOARD = 38, 46, 150
_TITLES = {True: "Your solution", False: "The shortest"}
_STOPPED = (66, 36, 40)


class LevelPage(Screen):
    """Its routes, a version at a time. Its figures, two versions at a time, the older on the left."""

    def __init__(self, app: App, rows: Sequence[LevelRow], row: LevelRow) -> None:
        super().__init__(app)
        self.rows, self.version = rows, [id(each) for each in rows].index(id(row))
        self._tried = {id(each): each.tried for each in rows}
        self._views = [each.routes and RoutesView(app, each, each.routes) for each in rows]
        self.shows_routes = row.routes is not None

    def wheel(self, up: int) -> None:
        self._turn(-up)

    def _turn(self, by: int) -> None:
        self.version = max(0, min(len(self.rows) - 1, self.version + by))

    def _show(self, routes: bool) -> None:
        self.shows_routes = routes

    def draw(self, ui: Ui) -> None:
        page, row = ui.page(1280), self.rows[self.version]
        top = FRect(page.x, page.y + 3, page.w, 34)
        ui.button("Figures", take_right(top, 96, 4), partial(self._show, False), on=not self.shows_routes)
        ui.button("Routes", take_right(top, 96, 16), partial(self._show, True), on=self.shows_routes)
        if len(self.rows) > (1 if self.shows_routes else 2):
            value = f"{self.version + 1} of {len(self.rows)}"
            ui.stepper("Version", value, take_right(top, 210), self._turn, 0.64)
        title = take_top(page, 40, 14)
        title.w = top.w
        ui.button("← Back", take_left(title, 116, 18), self.back, "Esc")
        ui.text(f"Level {row.number}  {row.title}", title, theme.HEADING)
        if self.shows_routes:
            return self._draw_routes(ui, row, page)
        first = max(0, self.version - 1)
        shown = self.rows[first : first + 2]
        for each, column in zip(shown, grid(page, len(shown), 1, 28)):
            self._draw_version(ui, each, column)

    def _draw_routes(self, ui: Ui, row: LevelRow, page: FRect) -> None:
        if not (view := self._views[self.version]):
            ui.paragraph(_NO_ROUTES, centred(page, 560, 120), 18, theme.MUTED)
            return
        lead, *others = filter(None, row.stories)
        size = 21 if len(ui.wrap(lead, page.w, 21)) <= 2 else 17
        take_top(page, ui.paragraph(lead, FRect(page.x, page.y, page.w, 92), size), 2)
        for text in others:
            take_top(page, ui.paragraph(text, FRect(page.x, page.y, page.w, 44), 16, theme.MUTED), 2)
        if not view.routes.reference.is_solution:
            why = "Your solution does not clear this version" if row.now and row.now.data["solution"] else _NO_SOLUTION
            text = f"{why}, so these plays are set against the solver's shortest route."
            ui.text(text, take_top(page, 20, 0), 14, theme.MUTED)
        take_top(page, 4, 0)
        view.draw(ui, page)

    def _draw_version(self, ui: Ui, row: LevelRow, room: FRect) -> None:
        subject = f"Level {row.label}"
        head = take_top(room, 166, 8)
        Board(ui, take_left(head, 162, 14)).show(row.level.opening())
        ui.text(f"Version {row.version}" if row.version else "The level", take_top(head, 24, 0), 18, theme.LINK)
        ui.text(" · ".join([*row.counts, *caveats(row)]), take_top(head, 18, 4), 13, theme.MUTED)
        cells = [cell for cell in LEVEL_COLUMNS if cell.key in _HEADLINES]
        across = len(cells) if head.w > 500 else 3
        for cell, place in zip(
            cells, grid(take_top(head, 70 if across > 3 else head.h), across, len(cells) // across, 3)
        ):
            ui.text(cell.heading, take_top(place, 15, 0), 12, theme.MUTED, "center")
            draw_cell(ui, self.app, subject, cell, row, place)

        if len(self.rows) > 1 and row.story:
            ui.paragraph(row.story, take_top(room, 57, 4), 14)
        shelves = {"Where people gave up": row.given_up_on, "Tried most often": self._tried[id(row)]}
        shelves = {title: boards for title, boards in shelves.items() if boards}
        for title, boards in shelves.items():
            shelf = take_top(room, 150 if len(shelves) > 1 else 270)
            ui.text(title, take_top(shelf, 22, 2), 15, theme.LINK)
            cards = grid(shelf, max(2, int(shelf.w // (280 if len(shelves) > 1 else 200))), 1, 6)
            for number, (board, card) in enumerate(zip(boards, cards), 1):
                act = partial(open_moments, self.app, f"{subject}: {title.lower()}", board.moments)
                ui.plate(f"{subject} {title} {number}", card, act)
                _draw_exhibit(ui, board, inset(card, 6))
        draw_comments(ui, self.app, subject, row.comments, room)


def _draw_exhibit(ui: Ui, exhibit: Exhibit, card: FRect) -> None:
    """The words go under the board in a tall card, and beside it in a low one."""
    if card.h > 200:
        words, picture = take_bottom(card, 66, 2), card
    else:
        picture, words = take_left(card, min(card.h, card.w * 0.58), 8), card
    board = Board(ui, picture).show(exhibit.picture())
    if board.scale > 1:
        board.marks(exhibit.marks(), labels=False)
    if exhibit.words:
        title, text = count(exhibit.times, "time"), f"{exhibit.words}\n→ {exhibit.result}"
    else:
        title, text = ", ".join(moment.tester for moment in exhibit.moments[:5]), after(exhibit.moments[0])
    ui.text(title, take_top(words, 18, 0), 14)
    ui.paragraph(text, words, 11.5, theme.MUTED)


class RoutesView:
    """Of one version of a level."""

    def __init__(self, app: App, row: LevelRow, routes: Routes) -> None:
        self.app, self.row, self.routes = app, row, routes
        self.cards, self.lines = Pager(), Pager()
        # Figures are of the leads, as the sentences above them are. Agents are named beside them.
        counted = row.leads or row.agents.sights
        self.cleared = {way: len(among(way.sights, counted)) for way in routes.ways}
        self.failed = [sight for stop in routes.stops for sight in among(stop.sights, counted)]
        self.found = [sum(step.key in sight.feats for sight in self.failed) for step in routes.steps]
        self._marks: dict[Way | Stop, list[Mark]] = {}
        toolbox = row.level.game.workshop.toolbox
        self._boxes = {thing.where: thing.box for thing in toolbox.things(row.level, ())} if toolbox else {}

    def draw(self, ui: Ui, room: FRect) -> None:
        self._draw_steps(ui, take_right(room, room.w * 0.44, 24))
        ways, head, cleared = self.routes.ways, take_top(room, 32, 4), sum(self.cleared.values())
        ui.text("How they cleared it" if any(way.sights for way in ways) else "Nobody cleared it", head, 17, theme.LINK)
        fit = min(len(ways), MOST_CARDS if room.h >= MOST_CARDS * (LEAST_BOARD + 4) else 2)
        height = min(room.w * 0.53, (room.h + 6) / fit - 6)
        for number, way in self.cards.show(ui, head, ways, fit):
            self._draw_way(ui, number, way, take_top(room, height, 6), cleared)
        draw_comments(ui, self.app, f"Level {self.row.label}", self.row.comments, room.inflate(0, -16))

    def _watch(self, sights: Sequence[Sight]) -> None:
        """Only so many fit beside the solution, so a larger group is offered in parts."""
        beside, fit = partial(watch_beside, self.app, self.row.level, self.routes.reference), MOST_PLAYS - 1
        if len(sights) <= fit:
            return beside(sights)
        parts = [sights[first : first + fit] for first in range(0, len(sights), fit)]
        options = [(_names(part), partial(beside, part)) for part in parts]
        self.app.push(Pick(self.app, f"Watch beside {self.routes.reference.name}", options))

    def _draw_way(self, ui: Ui, number: int, way: Way, card: FRect, cleared: int) -> None:
        routes, colour = self.routes, theme.GOLD if way.is_bypass else theme.GOOD
        name = f"Route {number + 1}"
        ui.plate(name, card, partial(self._watch, way.sights), primary=number == 0)
        route = way.sights[0].route if way.is_bypass else routes.reference.route
        self._draw_board(ui, card, way, route, colour, way.added, way.skipped)
        card = card.inflate(-12, -16).move(-4, 0)
        top, share = take_top(card, 26, 4), f"{self.cleared[way]:,} of {cleared:,}" if cleared else ""
        ui.text(share, take_right(top, ui.width(share, 20) + 2), 20, colour, "midright")
        ui.text("Another route" if way.is_bypass else _TITLES[routes.reference.is_solution], top, 18)
        ui.meter(take_top(card, 5, 6), self.cleared[way] / max(1, cleared), colour)
        foot = take_bottom(card, 24, 0)
        ui.text("Watch side by side →" if way.sights else "Watch →", foot, 14, theme.LINK)
        lines = [(self._lengths(way), theme.MUTED), (_names(way.sights), theme.TEXT)]
        if way.is_bypass:
            words = FRect(card.x, card.y, card.w, card.h - 38)
            take_top(card, ui.paragraph(sentence(way_words(routes, way)), words, 14, colour), 2 if card.h < 120 else 8)
        for text, ink in lines:
            take_top(card, ui.paragraph(text, card.inflate(0, 2), 14, ink), 0)

    def _lengths(self, way: Way) -> str:
        own = len(self.routes.reference.route)
        if not way.is_bypass:
            fewest = len(way.sights[0].route) if way.sights else own
            best = f"; their best took {fewest:,}" if fewest != own else ""
            return f"{count(own, 'action')}{best}"
        fewest = len(way.sights[0].route)
        against = f"{abs(fewest - own):,} {'fewer' if fewest < own else 'more'}" if fewest != own else "no fewer"
        return f"{count(fewest, 'action')} at best: {against}"

    def _draw_board(
        self, ui: Ui, card: FRect, group: Way | Stop, route: Route, colour: Colour, used: list[Use], missed: list[Use]
    ) -> None:
        """At the card's left: the route, a ring round what else it used, and a red one round what it missed."""
        level = self.row.level
        side = max(1, ui.px(card.h - 4) // SIDE) * SIDE / ui.unit + 1
        place = take_left(card, side + min(20, card.h - side), 8)
        board = Board(ui, centred(place, side, side)).show(level.opening(), self.app.settings)
        if group not in self._marks:
            tags = self._tags() if group is self.routes.ways[0] else []
            rings = [*self._rings(missed, True), *self._rings(used, False)]
            self._marks[group] = [*level.game.workshop.trail(level.puzzle, route), *rings, *tags]
        if board.scale > 1:  # and a ghost's beads need more room still
            board.marks((mark for mark in self._marks[group] if board.scale > 2 or not mark.pixels), colour)

    def _rings(self, uses: list[Use], bad: bool) -> list[Mark]:
        """Round the pad, say, and not the piece on it too."""
        things = (thing for use in uses for thing in use.things if thing[0] == use.things[0][0])
        boxes = filter(None, map(self._boxes.get, things))
        return [Mark(MarkKind.RING, Box(x - 1, y - 1, w + 2, h + 2), bad=bad) for x, y, w, h in boxes]

    def _tags(self) -> list[Mark]:
        """Each step's number, on the thing that it is about."""
        numbers: dict[Box, list[str]] = {}
        for number, step in enumerate(self.routes.steps, 1):
            if step.things and (box := self._boxes.get(step.things[0])):
                numbers.setdefault(box, []).append(str(number))
        return [Mark(MarkKind.TAG, box, " ".join(texts)) for box, texts in numbers.items()]

    def _draw_steps(self, ui: Ui, room: FRect) -> None:
        routes, head = self.routes, take_top(room, 32, 4)
        stop_at = {stop.step: stop for stop in routes.stops}
        pages: list[list[int | None]] = [[]]
        used = 0.0
        for index in [*range(len(routes.steps)), *([None] if None in stop_at else [])]:
            height = STEP + (STOP + 4 if index in stop_at else 0)
            if used + height > room.h and pages[-1]:
                pages.append([])
                used = 0
            pages[-1].append(index)
            used += height
        ((_, page),) = self.lines.show(ui, head, pages, 1)
        title = f"How far the other {len(self.failed):,} came" if self.failed else f"Steps of {routes.reference.name}"
        if len(self.failed) == 1:
            title = "How far they came"
        ui.text(title, FRect(head.x, head.y, head.w - (176 if len(pages) > 1 else 0), head.h), 17, theme.LINK)
        spare = (room.h - STEP * len(page)) / max(1, sum(index in stop_at for index in page)) - 4
        stop_height = min(spare, 230) if spare >= LEAST_BOARD else STOP
        for index in page:
            self._draw_step(ui, index, take_top(room, STEP, 0), index in stop_at)
            if stop := stop_at.get(index):
                self._draw_stop(ui, stop, take_top(room, stop_height, 4))

    def _draw_step(self, ui: Ui, index: int | None, row: FRect, stops: bool) -> None:
        """With no index, it is the clear itself."""
        found = 0 if index is None else self.found[index]
        colour: Colour = theme.BAD if stops else theme.GOOD if found == len(self.failed) else theme.MUTED
        gutter = take_left(row, 26, 10)
        ui.box(centred(gutter, 2, gutter.h), theme.LINE, 0)
        ui.box(centred(gutter, 24, 24), colour, 12)
        ui.text("✓" if index is None else str(index + 1), gutter, 13, theme.BACKGROUND, "center")
        if self.failed:
            share = f"{found:,} of {len(self.failed):,} did"
            ui.text(share, take_right(row, ui.width(share, 14) + 2), 14, colour, "midright")
        text = "Put it all together" if index is None else sentence(self.routes.steps[index].did)[:-1]
        lines = min(2, len(ui.wrap(text, row.w, 14)))
        ui.paragraph(text, centred(row, row.w, lines * 19), 14)

    def _draw_stop(self, ui: Ui, stop: Stop, row: FRect) -> None:
        ui.box(centred(take_left(row, 26, 10), 2, row.h + 8), theme.LINE, 0)
        name = f"Stop {self.routes.steps_before(stop) + 1}"
        low, high = (pick(sight.run.actions for sight in stop.sights) for pick in (min, max))
        spent = count(high, "action") if low == high else f"{low:,}-{count(high, 'action')}"
        ui.plate(name, row, partial(self._watch, stop.sights), _STOPPED)
        if row.h == STOP:
            row = inset(row, 4).inflate(-12, 0)
            ui.text("Watch →", take_right(row, 62, 4), 14, theme.LINK, "midright")
            ui.text(f"Never did this, in {spent}", take_top(row, 19, 0), 14, theme.BAD)
            return ui.text(_names(stop.sights), row, 14)
        missed = [stop.missed] if stop.missed else []
        self._draw_board(ui, row, stop, stop.sights[0].route, theme.FOCUS, [], missed)
        row = row.inflate(-12, -16).move(-4, 0)
        foot = take_bottom(row, 24, 0)
        ui.text("Watch →", foot, 14, theme.LINK)
        ui.text("Never did this", take_top(row, 22, 2), 17, theme.BAD)
        take_top(row, ui.paragraph(_names(stop.sights), row, 14), 4)
        ui.paragraph(f"In {spent}. Shown: a last attempt ({stop.sights[0].tester.name}).", row, 13, theme.MUTED)


def _names(sights: Sequence[Sight]) -> str:
    names = [f"{sight.tester.name} (agent)" if sight.kind is Kind.AGENT else sight.tester.name for sight in sights]
    return some_of(names, 8)
