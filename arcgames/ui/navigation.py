"""The ways into each screen. Only this module imports screens, each when it is opened, to keep the launch quick."""

import time
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING

from arcgames.engine.actions import Status
from arcgames.engine.archive import File
from arcgames.engine.errors import count
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Daily, Endless
from arcgames.plays.play import Play
from arcgames.plays.saves.journal import Journal
from arcgames.plays.saves.shelf import Summary
from arcgames.storage.own_packs import known_packs
from arcgames.ui.app import App
from arcgames.ui.dialogs import CANCEL, Pick
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Act
from arcgames.ui.screen import Sitting

if TYPE_CHECKING:
    from arcgames.exports.talks import Talk, Talks
    from arcgames.playtests.booth import Plan
    from arcgames.ui.screens.viewer.screen import Viewer


class Navigator:
    """`app.go`: a screen asks it for another, as in `app.go.guide(pack, level)`."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.today: Callable[[], date] = date.today
        self.new_seed: Callable[[], int] = lambda: randrange(1_000_000)
        self.named_pack: Pack | None = None  # what the user says that the plays last opened are of
        self._to_open: list[Path] = []

    def home(self) -> None:
        from arcgames.ui.screens.home import Home

        self.app.push(Home(self.app))

    def help(self) -> None:
        from arcgames.ui.screens.help import Help

        self.app.push(Help(self.app))

    def settings(self) -> None:
        from arcgames.ui.screens.settings import SettingsScreen

        self.app.push(SettingsScreen(self.app))

    def pack_page(self, pack: Pack) -> None:
        from arcgames.ui.screens.pack_page import PackScreen

        if pack.playtest:
            return self.playtest(pack)
        if pack.on_disk:
            self.app.settings.remember(str(pack.address))
        self.app.push(PackScreen(self.app, pack))

    def guide(self, pack: Pack, level: int) -> None:
        from arcgames.ui.screens.guide import Guide

        self.app.push(Guide(self.app, pack, level))

    def studio(self) -> None:
        from arcgames.ui.screens.studio import Studio

        self.app.push(Studio(self.app))

    def picker(self) -> None:
        from arcgames.ui.screens.picker import Picker

        self.app.push(Picker(self.app))

    def open_path(self, path: Path) -> None:
        """Files that are dropped together come as an event each. A job ends after those, so they open as one."""
        if not self._to_open:
            self.app.jobs.start(self, lambda _: None, lambda _: self._open_gathered())
        self._to_open.append(path)

    def _open_gathered(self) -> None:
        from arcgames.ui.opening import Opening

        paths, self._to_open, self.named_pack = self._to_open, [], None
        if not any(screen.take_files(paths) for screen in self.app.stack[::-1]):
            Opening(self.app, paths).start()

    # Playing

    def play_on(self, journal: Journal, sitting: Sitting | None = None) -> None:
        from arcgames.ui.screens.play.screen import PlayScreen

        self.app.push(PlayScreen(self.app, journal, sitting or Sitting()))

    def play(self, pack: Pack, level: int | None = None, practice: bool = False) -> None:
        """The pack's game or, if that is not on the level, the level by itself. `practice` allows help unasked."""
        if level is not None:
            game = self.app.library.unfinished(pack)
            begins_it = level == 0 and not self.app.counts.record(pack.levels[0])
            if not (level == game.level_in(pack) if game else begins_it):
                pack = pack.alone(level)
        self.play_on(self.app.library.open(pack), Sitting(help_unasked=practice))

    def start_over(self, pack: Pack) -> None:
        self.play_on(self.app.library.start(pack))

    def take_over(self, line: Playthrough, continues: str = "") -> None:
        if line.position.status is Status.WIN:
            line.undo()
        self.play_on(self.app.library.take_over(line, continues))

    def resume(self, summary: Summary) -> None:
        """Go on with a saved play, on its own copy of the levels if their files are gone or broken."""
        pack = self.app.library.pack_now(summary)
        if journal := self.app.library.resume(summary, pack):
            self.play_on(journal)
        elif pack:
            self.play_on(self.app.library.start(pack))

    def results(self, pack: Pack) -> None:
        from arcgames.ui.screens.pack_page import Results

        if not (self.app.stack and isinstance(self.app.screen, Results)):
            self.app.push(Results(self.app, pack))

    def daily(self) -> None:
        from arcgames.ui.screens.puzzles.daily import DailyScreen

        if not (self.app.stack and isinstance(self.app.screen, DailyScreen)):
            self.app.push(DailyScreen(self.app))

    def endless(self) -> None:
        from arcgames.ui.screens.puzzles.endless import EndlessScreen

        self.app.push(EndlessScreen(self.app))

    def puzzle(self, source: Daily | Endless, pack: Pack | None = None) -> None:
        """Go on with a generated board, or start it. `pack` is that board, if it is at hand."""
        from arcgames.progress.puzzles import PuzzleBook
        from arcgames.ui.screens.puzzles.cards import new_pack, stored_pack

        tries = PuzzleBook(self.app.library).tries(source)
        if unfinished := tries.unfinished:
            self.resume(unfinished)
        elif pack := pack or stored_pack(self.app.library, tries):
            self.start_over(pack)
        else:
            self.app.wait_for("Making a level", partial(new_pack, source), self.start_over, solves=True)

    def playtest(self, pack: Pack, owner_is_here: bool = False) -> None:
        """Only an owner who started it from the pack's page is told the way back there."""
        from arcgames.ui.screens.playtest import Welcome

        self.app.push(Welcome(self.app, pack, owner_is_here))

    # Watching

    def replays(self, choose: Callable[[Path], object] | None = None) -> None:
        """With `choose`, pressing a play hands it over in place of opening it."""
        from arcgames.ui.screens.replays import Replays

        self.app.push(Replays(self.app, choose))

    def read_plays(
        self, files: Sequence[File], done: Callable[[list[Play]], object], resets: str | None = None
    ) -> None:
        """It asks which pack was played if a file does not say."""
        from arcgames.ui.opening import Reading

        def read(found: list[Play] | File) -> None:
            if isinstance(found, list):
                done(found)
            else:
                self.ask_pack(found.name, partial(self.read_plays, files, done, resets))

        self.app.folder.catch_up()
        self.app.push(Reading(self.app, files, resets, read))

    def replay(
        self,
        path: File,
        resets: str | None = None,
        first: Act | None = None,
        at: int | None = None,
        part: int | None = None,
    ) -> None:
        """`first` runs once the file has loaded, before the viewer opens. With `at` it waits at that step.

        With `part` it shows that one of the runs which an edit cut short.
        """

        def show(plays: list[Play]) -> None:
            if first:
                first()
            self.watch(plays if part is None else [replace(plays[0].earlier[part], file=path, name=plays[0].name)], at)

        self.read_plays([path], show, resets)

    def packs_played(self) -> Iterable[Pack]:
        """What a play that is being opened may be of."""

        return [self.named_pack] if self.named_pack else known_packs(self.app.folder, self.app.settings.recent)

    def ask_pack(self, what: str, then: Act, without: Act | None = None) -> None:
        """For files that name no game. `then` runs once `named_pack` has the answer, and `without` if there is none."""

        def chosen(pack: Pack) -> None:
            self.named_pack = pack
            then()

        distinct = {(pack.title, *pack.fingerprints): pack for pack in self.packs_played()}
        packs = sorted(distinct.values(), key=lambda pack: not pack.official)
        options = [(f"{pack.title} · {pack.summary}", partial(chosen, pack)) for pack in packs]
        way_out = ("Leave out", without) if without else CANCEL
        if self.named_pack:
            then()
        else:
            self.app.push(Pick(self.app, f"Which pack was played in {what}?", options, way_out))

    @cached_property
    def talks(self) -> "Talks":
        from arcgames.exports.talks import Talks

        return Talks(self.app.folder)

    def watch(
        self, plays: Sequence[Play], at: int | None = None, talk: "Talk | None" = None, present: bool = False
    ) -> "Viewer":
        """One to four plays that are already read. Returns the viewer, whose `keep` makes them a talk."""
        from arcgames.ui.screens.viewer.screen import Viewer

        self.app.push(viewer := Viewer(self.app, plays, talk, at))
        viewer.present(present)
        return viewer

    def talk(self, talk: "Talk", present: bool = False) -> None:
        def read(job: Job) -> list[Play]:
            return self.talks.plays_of(talk, job.progress)

        show = partial(self.watch, talk=copy(talk), present=present)
        self.app.wait_for("Opening the plays", read, show, solves=True)

    def compare(self, files: Sequence[File], first: Act | None = None) -> None:
        """Plays side by side. `first` runs once they have loaded."""
        from arcgames.exports.talks import Talk
        from arcgames.playback.timeline import lanes_of

        def show(plays: list[Play]) -> None:
            lanes_of(plays)  # refuses before anything is closed
            if first:
                first()
            self.watch(plays, talk=Talk()).keep()

        self.read_plays(files, show)

    def report(
        self, sources: Sequence[str | File | Pack], pack: Pack | None = None, include: Iterable[str] = ()
    ) -> None:
        """On packs, plays, and folders or zips of plays."""
        from arcgames.playtests.report.gathering import gather
        from arcgames.playtests.report.model import Report
        from arcgames.ui.screens.report.screen import ReportScreen

        def show(report: Report) -> None:
            def as_it_is() -> None:
                self.app.push(ReportScreen(self.app, report, sources))

            if unnamed := report.gathered.unnamed:
                self.ask_pack(count(unnamed, "file"), lambda: self.report(sources, self.named_pack, include), as_it_is)
            else:
                as_it_is()

        def read(job: Job) -> Report:
            return Report(gather(sources, None, job.progress, pack), False, include)

        self.app.folder.catch_up()
        self.app.wait_for("Reading the plays", read, show)

    def demo(self, shown: Sequence[Pack | Play]) -> None:
        from arcgames.ui.screens.viewer.demo import Demo

        self.app.push(Demo(self.app, shown))

    def booth_setup(self) -> None:
        from arcgames.ui.screens.booth.setup import BoothSetup

        self.app.push(BoothSetup(self.app))

    def booth(self, plan: "Plan") -> None:
        from arcgames.ui.screens.booth.booth import Booth

        Booth(self.app, plan).open()

    # Making levels

    def create(self) -> None:
        from arcgames.ui.screens.studio import Create

        self.app.push(Create(self.app))

    def edit(self, source: str | Path, level: int | None = None) -> None:
        from arcgames.ui.screens.editor.screen import Editor
        from arcgames.workbench.project import Project

        self.app.push(Editor(self.app, Project(source, self.app.folder, level)))


def new_app(clock: Callable[[], float] = time.monotonic) -> App:
    app = App(clock)
    app.go = Navigator(app)
    return app
