"""What happens to files that are dropped on the window or chosen with Open, and the wait while they are read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from arcgames.drawing import theme
from arcgames.drawing.board import Board
from arcgames.drawing.layout import inset, take_bottom, take_right, take_top
from arcgames.engine.archive import File
from arcgames.engine.errors import InputError, count
from arcgames.engine.pack import Pack
from arcgames.engine.source import Loose
from arcgames.playback.pacing import clip_at
from arcgames.playback.timeline import MOST_PLAYS
from arcgames.plays.formats.which_pack import NamesNoGame
from arcgames.plays.identity import ONE_PACK, PackOutline, outline_of, same_pack
from arcgames.plays.opening import Opened, open_paths
from arcgames.plays.play import Header, Kind, Play
from arcgames.plays.reading import Purpose, read_play, stream_play
from arcgames.playtests.testers import keep_outside, receive
from arcgames.storage.own_packs import known_packs
from arcgames.ui.app import App
from arcgames.ui.dialogs import Answer, Answers, Busy, problem_lines
from arcgames.ui.kit.jobs import Job
from arcgames.ui.kit.widgets import Ui

MOST_PACKS = 12  # more than this is someone's whole data folder, and no playtest
Read = list[Play] | File


class Opening:
    """Opens some paths. They take the place of what was open, whose work is already saved."""

    def __init__(self, app: App, paths: list[Path]) -> None:
        self.app, self.paths = app, paths
        self.kept: dict[File, tuple[Header, str]] = {}  # with the title of the pack in whose report each counts
        self.unnamed: list[File] = []  # those that name no game
        self.sources: list[str | File | Pack] = []  # for the whole report of each pack that was played

    def start(self) -> None:
        name = self.paths[0].name if len(self.paths) == 1 else count(len(self.paths), "file")
        self.app.wait_for(f"Opening {name}", self._receive, self._ask_if_unnamed)

    def _to_home(self) -> None:
        self.app.pop_to(self.app.stack[0])

    def _receive(self, job: Job) -> Opened:
        app, opened = self.app, open_paths(self.paths)
        if not (opened.plays or opened.packs):
            raise opened.why_no_play(self.paths[0])
        known = [*opened.packs, *(known_packs(app.folder, app.settings.recent) if opened.plays else ())]
        offered = [app.go.named_pack] if app.go.named_pack else opened.packs if len(opened.packs) == 1 else known
        self.unnamed, played = [], dict[PackOutline, File | Pack]()
        for number, file in enumerate(opened.plays, 1):
            job.progress(f"File {number:,} of {len(opened.plays):,}")
            try:
                if summary := receive(app.folder, file):
                    self.kept[file] = summary.header, summary.pack.title
                    played.setdefault(summary.pack, file)
                elif (play := keep_outside(app.folder, file, offered)) and play.pack:
                    self.kept[file] = play.header, play.title
                    played.setdefault(outline_of(play.pack), play.pack)
            except NamesNoGame:
                self.unnamed.append(file)
            except InputError as error:
                opened.skipped.extend(error.problems)
        packs = _packs_of(played, known)
        not_kept = [file for file in opened.plays if file not in self.kept and file not in self.unnamed]
        self.sources = [*packs, *not_kept] if packs else list(self.paths)
        return opened

    def _ask_if_unnamed(self, opened: Opened) -> None:
        if not self.unnamed or self.app.go.named_pack:
            self._show(opened)
        elif len(opened.plays) == 1:
            self.app.go.ask_pack(self.unnamed[0].name, self.start)
        else:
            self.app.go.ask_pack(count(len(self.unnamed), "file"), self.start, partial(self._show, opened))

    def _show(self, opened: Opened) -> None:
        if not opened.plays:
            self._show_pack(opened.packs[-1])
        elif len(opened.plays) > 1 or opened.packs or (opened.skipped and opened.plays != self.paths):
            self._show_many(opened)
        elif opened.skipped:
            raise InputError(*opened.skipped)
        elif (kept := self.kept.get(opened.plays[0])) and kept[0].kind in (Kind.TESTER, Kind.VISITOR):
            self._show_kept(opened.plays[0], *kept)
        else:
            self.app.go.replay(opened.plays[0], first=self._before_watching)

    def _before_watching(self) -> None:
        self._to_home()
        for _, title in self.kept.values():
            self.app.toast(f"It is kept for the report on {title}.")

    def _show_pack(self, pack: Pack) -> None:
        self._to_home()
        self.app.go.pack_page(pack)
        if len(pack.levels) == 1 and not pack.playtest:
            self.app.go.play(pack)

    def _show_kept(self, file: File, header: Header, title: str) -> None:
        watch = partial(self.app.go.replay, file, first=self._to_home)
        choices: Answers = [("See the report", self._report), ("Watch it", watch), ("Close", None)]
        text = f"{header.player or 'A visitor'}'s play of {title} is kept, and counts in that pack's report."
        self.app.ask("A tester's play", text, choices)

    def _show_many(self, opened: Opened) -> None:
        lines = []
        if kept := len({header.id for header, _ in self.kept.values()}):
            lines.append(f"Kept {count(kept, 'play')}. Each counts in its pack's report from now on.")
        if opened.skipped:
            lines.append(f"Not kept:\n{problem_lines(opened.skipped)}")
        choices: list[Answer] = [("See the report", self._report), ("Close", None)]
        few = len(opened.plays) <= MOST_PLAYS and not (opened.skipped or self.unnamed)
        if opened.packs:
            choices.insert(1, ("Open the pack", partial(self._show_pack, opened.packs[-1])))
        elif few:
            choices.insert(1, ("Watch side by side", partial(self.app.go.compare, opened.plays, self._to_home)))
        if lines:
            self.app.ask(count(len(opened.plays), "play"), "\n\n".join(lines), choices)
        elif few or opened.packs:
            text = "A report sums them up level by level."
            self.app.ask(count(len(opened.plays), "play"), text, choices)
        else:
            self._report()

    def _report(self) -> None:
        self._to_home()
        self.app.go.report(self.sources)


def _packs_of(played: dict[PackOutline, File | Pack], known: Sequence[Pack]) -> list[str | Pack]:
    """Each pack once: as we have it now or, if it is not on this computer, as a play of it has it."""
    ours = [(outline_of(pack), str(pack.address)) for pack in known if not pack.playtest] if played else []
    found: dict[PackOutline, str | Pack] = {}
    for outline, example in played.items():
        if any(same_pack(outline, each) in ONE_PACK for each in found):
            continue
        if len(found) == MOST_PACKS:
            return []
        matches = (each for wanted in ONE_PACK for each in ours if same_pack(outline, each[0]) is wanted)
        if match := next(matches, None):
            found[match[0]] = match[1]
        elif pack := example if isinstance(example, Pack) else stream_play(example, Purpose.COUNTING).play.pack:
            found[outline] = replace(pack, source=Loose())
    return list(found.values())


class Reading(Busy[Read]):
    """Shows a long play's first frame while the rest is read. A file that names no game is given back."""

    start: Play | None

    def __init__(self, app: App, files: Sequence[File], resets: str | None, done: Callable[[Read], object]) -> None:
        self.files, self.resets, self.start = files, resets, None
        name = files[0].name if len(files) == 1 else count(len(files), "play")
        super().__init__(app, f"Opening {name}", self._read, done, solves=False)

    def _read(self, job: Job) -> Read:
        go, plays = self.app.go, []
        begun = partial(setattr, self, "start") if len(self.files) == 1 else None
        for file in self.files:
            try:
                plays.append(read_play(file, self.resets, job.progress, go.packs_played(), begun))
            except NamesNoGame:
                if go.named_pack:
                    raise
                return file
        return plays

    def due(self) -> float:
        return 0 if self.start and self.overlay else super().due()

    def tick(self) -> bool:
        self.overlay = self.start is None
        return super().tick()

    def draw(self, ui: Ui) -> None:
        if self.overlay or self.start is None:
            return super().draw(ui)
        page = inset(ui.area, 14)
        top = take_top(page, theme.ROW, 10)
        ui.button("Cancel", take_right(top, 120), self.back, "Esc")
        ui.text(" · ".join(filter(None, (self.start.name, self.start.title))), top, theme.LARGE)
        ui.text(self.job.status, take_bottom(page, theme.ROW, 10), colour=theme.MUTED, align="center")
        Board(ui, page).show(clip_at(self.start, 0).frames[-1], self.app.settings)
