"""What happens to files that are dropped on the window or chosen with Open."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcgames.engine.errors import InputError, count
from arcgames.engine.pack import Pack
from arcgames.playback.timeline import MOST_PLAYS
from arcgames.plays.identity import ONE_PACK, outline_of, same_pack
from arcgames.plays.opening import Opened, open_paths
from arcgames.plays.saves.summary import Summary
from arcgames.playtests.testers import receive
from arcgames.storage.own_packs import known_packs
from arcgames.ui.dialogs import Busy, Dialog, problem_lines
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Act

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Opening:
    """Opens some paths. They take the place of what was open, whose work is already saved."""

    def __init__(self, app: "App", paths: list[Path]) -> None:
        self.app, self.paths = app, paths
        self.kept: list[Summary] = []  # testers' plays, which count in their packs' reports from now on
        self.tested: list[Pack] = []  # the packs we know, that the first of those is of

    def start(self) -> None:
        name = self.paths[0].name if len(self.paths) == 1 else count(len(self.paths), "file")
        self.app.push(Busy(self.app, f"Opening {name}", self._receive, self._show))

    def _to_home(self) -> None:
        self.app.pop_to(self.app.stack[0])

    def _receive(self, job: Job) -> Opened:
        app, opened = self.app, open_paths(self.paths)
        if not (opened.plays or opened.packs):
            raise opened.why_no_play(self.paths[0])
        for number, file in enumerate(opened.plays, 1):
            job.progress(f"File {number:,} of {len(opened.plays):,}")
            try:
                self.kept += filter(None, [receive(app.folder, file)])
            except InputError as error:
                opened.skipped.extend(error.problems)
        for pack in known_packs(app.folder, app.settings.recent) if self.kept else ():
            if not pack.playtest and same_pack(self.kept[0].pack, outline_of(pack)) in ONE_PACK:
                self.tested.append(pack)
        return opened

    def _show(self, opened: Opened) -> None:
        if not opened.plays:
            self._show_pack(opened.packs[-1])
        elif len(opened.plays) > 1 or opened.packs or (opened.skipped and opened.plays != self.paths):
            self._show_many(opened)
        elif self.kept:
            self._show_kept(self.kept[0])
        elif opened.skipped:
            raise InputError(*opened.skipped)
        else:
            self.app.go.replay(opened.plays[0], first=self._to_home)

    def _show_pack(self, pack: Pack) -> None:
        self._to_home()
        self.app.go.pack_page(pack)
        if len(pack.levels) == 1 and not pack.playtest:
            self.app.go.play(pack)

    def _show_kept(self, play: Summary) -> None:
        watch = partial(self.app.go.replay, self.app.folder.returned / play.name, first=self._to_home)
        choices: list[tuple[str, Act | None]] = [("Watch it", watch), ("Close", None)]
        if self.tested:
            choices.insert(0, ("See the report", partial(self._report, [self.tested[0].address])))
        text = f"{play.header.player}'s play of {play.pack.title} is kept, and counts in that pack's report."
        self.app.push(Dialog(self.app, "A tester's play", text, choices))

    def _show_many(self, opened: Opened) -> None:
        report = partial(self._report, list(self.paths))
        lines = []
        if kept := len({play.header.id for play in self.kept}):
            lines.append(f"Kept {count(kept, 'play')} by testers. Each counts in its pack's report from now on.")
        if opened.skipped:
            lines.append(f"Not kept:\n{problem_lines(opened.skipped)}")
        choices: list[tuple[str, Act | None]] = [("See the report", report), ("Close", None)]
        few = len(opened.plays) <= MOST_PLAYS and not opened.skipped
        if opened.packs:
            choices.insert(1, ("Open the pack", partial(self._show_pack, opened.packs[-1])))
        elif few:
            choices.insert(1, ("Watch side by side", partial(self.app.go.compare, opened.plays, self._to_home)))
        if lines:
            self.app.push(Dialog(self.app, "Testers' plays", "\n\n".join(lines), choices))
        elif few or opened.packs:
            text = "A report sums them up level by level."
            self.app.push(Dialog(self.app, count(len(opened.plays), "play"), text, choices))
        else:
            report()

    def _report(self, sources: Sequence[str | Path]) -> None:
        self._to_home()
        self.app.go.report(sources)
