"""The editing half of the model-based test: random work on a pack, and a ledger of what must not be lost.

Each edit leaves a mark of its own, as a level's title or as the pack's description. A mark leaves the ledger only when
somebody who can see it types over it, or when the editor that made it undoes it or answers "Take theirs".
"""

import re
from contextlib import suppress

import yaml

from arcgames.engine.errors import InputError
from arcgames.engine.files import replacing
from arcgames.games import load_pack
from arcgames.workbench.drafts import Draft, orphans
from arcgames.workbench.pack_files import PackFiles
from arcgames.workbench.project import MustAsk, Project

MARK = re.compile(r"mark\d+")
LEVEL = """format: 1
game: re86
title: {}
budget: {}
pieces:
  - {{shape: cross, colour: red, at: [30, 30], size: 9}}
dots:
  - {{colour: red, at: [42, 30]}}
"""


def small_pack(folder):
    """Levels a, b and c, each cleared by three moves to the right."""
    folder.mkdir(parents=True)
    for budget, name in enumerate("abc", 20):
        (folder / f"{name}.yaml").write_bytes(LEVEL.format(name, budget).encode())
    (folder / "pack.yaml").write_bytes(b"format: 1\ntitle: Small\nlevels: [a.yaml, b.yaml, c.yaml]\n")
    return folder


def kill(project):
    """All that the system does for a dead program is to let go of its locks."""
    project.draft.lock.release()


def marks_in(revision):
    return set(MARK.findall(" ".join([revision.listing.about, *(level.title for level in revision.in_order)])))


def marks_on_disk(folder):
    return {mark for path in folder.glob("*.yaml") for mark in MARK.findall(path.read_text(encoding="utf-8"))}


class Program:
    """One running copy of arcgames, with or without an editor open."""

    def __init__(self, home):
        self.home, self.project, self.own = home, None, set()

    def owed_drafts(self):
        return [key for key in self.home.owed if isinstance(key, Draft)]


class EditorModel:
    """`open_home()` gives the DataFolder of a newly started program. `folder` is where the pack is now."""

    def __init__(self, rng, pack_folder, open_home):
        self.rng, self.folder, self.open_home = rng, pack_folder, open_home
        self.programs = [Program(open_home()), Program(open_home())]
        self.ledger, self.serial, self.log = set(), 0, []
        self.revived = set()  # dropped once, so work based on that very version may still replace them

    def step(self):
        """Does one random thing, and gives its name."""
        program = self.rng.choices(self.programs, (3, 1))[0]
        weights = {self.outside_edit: 3, self.outside_listing: 2, self.rename_folder: 1}
        if program.project:
            weights |= {self.edit: 8, self.add: 1, self.reorder: 2, self.undo: 4, self.redo: 2, self.save: 5}
            weights |= {self.notice: 3, self.switch_draft: 1, self.close: 2, self.kill: 1}
        else:
            weights |= {self.open: 15}
        act = self.rng.choices(list(weights), list(weights.values()))[0]
        self.log.append(f"{self.programs.index(program)}:{act.__name__}")
        program.home.catch_up()
        act(program)
        return act.__name__

    def check(self):
        load_pack(self.folder)
        missing = self.ledger - marks_on_disk(self.folder)
        for program in self.programs:
            missing -= marks_in(program.project.now) if program.project else set()
        if missing:
            files = PackFiles.open(self.folder)
            for program in self.programs:
                with suppress(OSError):
                    missing -= marks_on_disk(program.home.path / "set-aside")
                for draft in orphans(program.home, files.identity):
                    missing -= marks_in(files.under(draft.work))
        # What a failing data folder hides stays in the ledger, and is looked for once it works again.
        assert not (missing and self._data_folder_works()), (missing, self.log)
        assert not any("editor work is damaged" in text for each in self.programs for text in each.home.notices)

    def finish(self):
        """Lets go of the files."""
        for program in self.programs:
            self.kill(program)

    def _data_folder_works(self):
        probe = self.programs[0].home.drafts / "probe"
        try:
            probe.parent.mkdir(parents=True, exist_ok=True)
            with replacing(probe) as file:
                file.write(b"probe")
            probe.unlink()
        except OSError:
            return False
        return True

    def _mark(self, over="", program=None):
        self.serial += 1
        mark = f"mark{self.serial}"
        self.ledger = self.ledger - {over} | {mark}
        if program:
            program.own.add(mark)
        return mark

    def _changes(self, over="", program=None):
        """A new title, and often a budget that no other level has, which makes it another level to play."""
        title = self._mark(over, program)
        return {"title": title} | ({"budget": 30 + self.serial} if not over or self.rng.random() < 0.6 else {})

    # In the editor

    def open(self, program):
        program.project = Project(self.folder, program.home)
        self._adopt(program)

    def _adopt(self, program):
        program.own = marks_in(program.project.now) - marks_on_disk(self.folder)

    def edit(self, program):
        project = program.project
        project.turn_to(self.rng.randrange(len(project.now.in_order)))
        project.set_level(project.level.edited(project.level.data | self._changes(project.level.title, program)))

    def add(self, program):
        project = program.project
        if len(project.now.in_order) < 6:
            project.add(project.level.edited(project.level.data | self._changes("", program)))

    def reorder(self, program):
        now = program.project.now
        now = now.turned_to(self.rng.randrange(len(now.in_order))).shifted(self.rng.choice((-2, -1, 1, 2)))
        program.project.commit(now.with_listing(now.listing._replace(about=self._mark(now.listing.about, program))))

    def undo(self, program):
        self._travel(program, program.project.undo)

    def redo(self, program):
        self._travel(program, program.project.redo)

    def _travel(self, program, move):
        before = marks_in(program.project.now)
        move()
        after = marks_in(program.project.now)
        self.ledger -= (before - after) & program.own
        self.notice(program)
        back = (after - before) & marks_in(program.project.now) - marks_on_disk(self.folder)
        self.ledger |= back
        self.revived |= back
        program.own |= back

    def notice(self, program):
        program.project.refresh()

    def save(self, program):
        project, agreed, before = program.project, [], marks_on_disk(self.folder)
        while True:
            try:
                project.save(agreed)
            except MustAsk as question:
                file, answer = question.obstacle.file, self.rng.choice(("cancel", "mine", "mine", "theirs", "theirs"))
                self.log.append(f"{answer} for {file or 'the list'}")
                if answer == "cancel":
                    return
                if answer == "mine":
                    agreed.append(question.obstacle)
                else:
                    self.ledger.discard(project.now.levels[file].title if file else project.now.listing.about)
                    project.refresh(take_theirs=file)
            except InputError:
                assert not self._data_folder_works()  # so their version could not be set aside
                return
            else:
                self.ledger -= (before - marks_on_disk(self.folder)) & self.revived
                shown = [level.tidy for level in project.now.in_order]
                assert [level.tidy for level in load_pack(self.folder).levels] == shown, self.log
                return

    def switch_draft(self, program):
        if program.project.switch_draft():
            self._adopt(program)

    def close(self, program):
        program.project.close()
        program.project = None

    def kill(self, program):
        for draft in program.owed_drafts():  # the disk refused these, so nothing could have kept them
            for content in draft.work.contents.values() if draft.work else ():
                self.ledger -= set(MARK.findall(str(content.tidy)))
            draft.lock.release()
            del program.home.owed[draft]
        if program.project:
            kill(program.project)
        program.home, program.project = self.open_home(), None

    # In another program

    def outside_edit(self, _):
        path = self.rng.choice(load_pack(self.folder).levels).path
        data = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        path.write_bytes(yaml.dump(data | self._changes(data["title"]), Dumper=yaml.CSafeDumper).encode())

    def outside_listing(self, _):
        """Shuffles the list, and sometimes takes a level off it."""
        pack = load_pack(self.folder)
        files = self.rng.sample([level.path.name for level in pack.levels], len(pack.levels))
        if len(files) > 2 and self.rng.random() < 0.3:
            files.pop()
        listing = {"format": 1, "title": pack.title, "about": self._mark(pack.about), "levels": files}
        (self.folder / "pack.yaml").write_bytes(yaml.dump(listing, Dumper=yaml.CSafeDumper).encode())

    def rename_folder(self, _):
        self.serial += 1
        self.folder = self.folder.rename(self.folder.with_name(f"renamed-{self.serial}"))
