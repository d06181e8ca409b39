"""What happens to files that are dropped on the window or chosen with Open."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arcgames.engine.errors import InputError, count, refuse
from arcgames.engine.pack import Pack, bundled_names, names_pack
from arcgames.games import load_pack
from arcgames.playback.timeline import MOST_PLAYS
from arcgames.plays.opening import play_files
from arcgames.plays.saves.summary import Summary
from arcgames.playtests.receiving import Received, receive_all
from arcgames.playtests.testers import Playtests
from arcgames.storage.own_packs import own_packs
from arcgames.ui.dialogs import Busy, Dialog, problem_lines
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Act

if TYPE_CHECKING:
    from arcgames.ui.app import App


class Opening:
    """Opens some paths. They take the place of what was open, whose work is already saved."""

    def __init__(self, app: "App", paths: list[Path]) -> None:
        self.app = app
        self.packs = [path for path in paths if names_pack(path)]
        self.plays = [path for path in paths if path not in self.packs]
        self.playtests = Playtests(app.folder, app.clock)
        self.tested: list[Pack] = []  # the packs we know, of which testers' plays came in

    def start(self) -> None:
        if self.plays:
            name = self.plays[0].name if len(self.plays) == 1 else count(len(self.plays), "file")
            self.app.push(Busy(self.app, f"Opening {name}", self._receive, self._show))
            return
        pack = load_pack(self.packs[-1])
        self._to_home()
        self.app.go.pack_page(pack)
        if len(pack.levels) == 1 and not pack.playtest:
            self.app.go.play(pack)

    def _to_home(self) -> None:
        self.app.pop_to(self.app.stack[0])

    def _receive(self, job: Job) -> Received:
        received = receive_all(play_files(self.plays), self.playtests, job.progress)
        if not received.files:
            raise refuse("this folder has no pack.yaml and no plays", "open a pack or a recording", self.plays[0])
        if len(received.files) == 1 and received.kept:
            self.tested = self._packs_of(received.kept[0])
        return received

    def _packs_of(self, play: Summary) -> list[Pack]:
        packs = []
        known = [*self.app.settings.recent, *map(str, own_packs(self.app.folder)), *bundled_names()]
        for source in dict.fromkeys(known):
            with suppress(InputError):
                pack = load_pack(source)
                if not pack.playtest and any(each.path == play.path for each in self.playtests.plays_of(pack)):
                    packs.append(pack)
        return sorted(packs, key=lambda pack: pack.title != play.title)

    def _show(self, received: Received) -> None:
        if len(received.files) > 1:
            self._show_many(received)
        elif received.kept:
            self._show_kept(received.kept[0])
        elif received.problems:
            raise InputError(*received.problems)
        else:
            self.app.go.replay(received.files[0], first=self._to_home)

    def _show_kept(self, play: Summary) -> None:
        go = self.app.go
        choices: list[tuple[str, Act | None]] = [("Watch it", partial(go.replay, play.path, first=self._to_home))]
        if self.tested:
            choices.insert(0, ("See the report", partial(self._report, [self.tested[0].address])))
        text = f"{play.heading.player}'s play of {play.title} is kept, and counts in that pack's report."
        self.app.push(Dialog(self.app, "A tester's play", text, [*choices, ("Close", None)]))

    def _show_many(self, received: Received) -> None:
        report = partial(self._report, list(self.plays))
        lines = []
        if kept := len({play.heading.id for play in received.kept}):
            lines.append(f"Kept {count(kept, 'play')} by testers. Each counts in its pack's report from now on.")
        if received.problems:
            lines.append(f"Not kept:\n{problem_lines(received.problems)}")
        choices: list[tuple[str, Act | None]] = [("See the report", report), ("Close", None)]
        few = len(received.files) <= MOST_PLAYS and not received.problems
        if few:
            choices.insert(1, ("Watch side by side", partial(self.app.go.compare, received.files, self._to_home)))
        if lines:
            self.app.push(Dialog(self.app, "Testers' plays", "\n\n".join(lines), choices))
        elif few:
            text = "Watch them side by side, or see a report that sums them up level by level."
            self.app.push(Dialog(self.app, count(len(received.files), "play"), text, choices))
        else:
            report()

    def _report(self, sources: Sequence[str | Path]) -> None:
        self._to_home()
        self.app.go.report(sources)
