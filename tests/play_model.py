"""The playing half of the model-based test: random players, and what must still be true of their plays."""

from collections import Counter
from itertools import product

import arcgames
from arcgames.engine.actions import DOWN, LEFT, RESET, RIGHT, UP, Move
from arcgames.engine.playthrough import PLAYING, WIN
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.games import load_pack
from arcgames.plays.play import Maker
from arcgames.plays.reading import read_play
from arcgames.plays.saves.history import Did
from arcgames.plays.saves.library import Library
from arcgames.storage.folder import DataFolder

_ways = {}


def way_out(level, state):
    if (level.fingerprint, state) not in _ways:
        _ways[level.fingerprint, state] = judge(level, Effort(), state).moves
    return _ways[level.fingerprint, state]


class Copy:
    """One running copy of the program."""

    def __init__(self, world):
        self.library = Library(DataFolder(), lambda: world.steady)
        self.journal = None
        self.unsaved = set()


class PlayModel:
    """A move is known by its time, which is different for each."""

    def __init__(self, rng, world, exports):
        self.rng, self.world, self.exports = rng, world, exports
        self.copies = [Copy(world), Copy(world)]
        self.must, self.may = set(), set()  # moves that have to be reachable, and those that were undone or doomed

    def step(self):
        copy = self.rng.choice([self.copies[0], *self.copies])
        things = [self.reload, self.close, self.kill, self.undo, self.redo, self.look_away, self.export]
        self.rng.choice([self.open, *things, *[self.move] * 3, *[self.clear] * 3] if copy.journal else [self.open])(
            copy
        )

    def open(self, copy, may_start_over=True):
        if copy.journal:
            copy.journal.close()
        pack = load_pack(self.world.folder)
        afresh = may_start_over and self.rng.random() < 0.1
        copy.journal = copy.library.start(pack) if afresh else copy.library.open(pack)
        self.brings_each_level_once(copy.journal.line, pack)

    def reload(self, copy):
        pack = load_pack(self.world.folder)
        before = copy.journal.line.position.cleared
        copy.journal = copy.library.reload(copy.journal, pack)
        self.brings_each_level_once(copy.journal.line, pack)
        assert len(copy.journal.line.position.cleared) >= len(before) - 1  # a won last level restarts if edited

    def brings_each_level_once(self, line, pack):
        done = line.position.levels_completed
        behind, ahead = (
            [level.path.name for level in part] for part in (line.pack.levels[:done], line.pack.levels[done:])
        )
        listed = [level.path.name for level in pack.levels]
        assert Counter(ahead) == Counter(listed) - Counter(behind)
        assert all(level in pack.levels for level in line.pack.levels[done:])

    def make(self, copy, move, by=Maker.PLAYER):
        self.world.tick()
        if copy.journal.move(move, by):
            self.made(copy)

    def made(self, copy):
        time = round(copy.journal.play.steps[1:][-1].time, 3)
        self.must.add(time)
        if copy.library.folder.owed:
            copy.unsaved.add(time)

    def move(self, copy):
        if copy.journal.line.position.status is not WIN:
            self.make(copy, Move(self.rng.choice([UP, DOWN, LEFT, RIGHT, RESET])))

    def clear(self, copy):
        line = copy.journal.line
        by = Maker.SHOW_ME if self.rng.random() < 0.1 else Maker.PLAYER
        for move in way_out(line.level, line.position.state)[:12] if line.position.status is PLAYING else ():
            self.make(copy, move, by)

    def undo(self, copy):
        deeds = list(copy.journal.play.steps[1:])
        if copy.journal.undo():
            self.give_up({round(deeds[-1].time, 3)})

    def redo(self, copy):
        if copy.journal.redo():
            self.made(copy)

    def give_up(self, times):
        self.must -= times
        self.may |= times

    def look_away(self, copy):
        copy.journal.record(Did.GUIDE)
        copy.journal.leave()

    def close(self, copy):
        """Leaving and coming straight back finds the same play, whatever the disk and the clock have done."""
        journal, pack = copy.journal, load_pack(self.world.folder)
        journal = copy.journal = copy.library.reload(journal, pack)
        if journal.line.position.status is not WIN and journal.line.moves:
            own = len(journal.history.clears), journal.play.header.changes
            copies = [play for play in copy.library.plays_of(pack) if play.header.id == journal.play.header.id]
            self.open(copy, may_start_over=False)
            if any((len(play.clears), play.header.changes) > own for play in copies):  # in the other program
                assert copy.journal.play.header.id == journal.play.header.id or any(play.won for play in copies)
                assert copy.journal.play.header != journal.play.header
                return
            assert (copy.journal.play.header, copy.journal.play.steps[1:]) == (
                journal.play.header,
                journal.play.steps[1:],
            )
            assert copy.journal.log.lines.body.startswith(journal.log.lines.body)

    def kill(self, copy):
        if copy.library.folder.owed:
            self.give_up(copy.unsaved)
        self.copies[self.copies.index(copy)] = Copy(self.world)

    def export(self, copy):
        file = copy.journal.file
        if not copy.library.folder.owed and file.path.exists() and copy.journal.line.moves:
            name = self.exports / str(self.rng.getrandbits(60))
            name.with_suffix(".play").write_bytes(file.path.read_bytes())
            arcgames.export(file.path, name.with_suffix(".jsonl"), frames=False)

    def check(self):
        """While the disk fails, what it refused is checked once it works again."""
        if self.world.failing:
            return
        for copy in self.copies:
            assert copy.library.folder.catch_up()
            copy.unsaved.clear()
        library = Library(DataFolder())
        reachable = set()
        on_level = {}  # by play and version, for each copy: the player's own moves, and their clears
        for summary in library.plays():
            play, tally = read_play(library.path_of(summary)), {}
            for part in (*play.earlier, play):
                for run in part.runs:
                    steps = part.steps[run.first + 1 : run.last + 1]
                    reachable |= {round(step.time, 3) for step in steps}
                    cleared = run.passed and all(step.by is Maker.PLAYER for step in steps)
                    own, clears = tally.get(run.fingerprint, (0, 0))
                    tally[run.fingerprint] = own + sum(step.by is Maker.PLAYER for step in steps), clears + cleared
            for fingerprint, counts in tally.items():
                on_level.setdefault(fingerprint, {}).setdefault(play.header.id, set()).add(counts)
        assert self.must <= reachable <= self.must | self.may
        assert library.folder.notices == []
        if reachable:
            self.check_report(on_level, arcgames.report([library.folder.plays])["levels"])
            self.check_copies_add_nothing(library)

    def check_report(self, on_level, rows):
        """Each play counts once on a level, by one of its copies, and by one that cleared it if any did."""
        for fingerprint, plays in on_level.items():
            own = [row for row in rows if row["fingerprint"] == fingerprint]
            fullest = [[each for each in copies if each[1] == max(n for _, n in copies)] for copies in plays.values()]
            possible = {tuple(map(sum, zip(*choice))) for choice in product(*fullest)}
            assert (sum(row["actions"] for row in own), sum(row["cleared"] for row in own)) in possible

    def check_copies_add_nothing(self, library):
        """Unless they hold moves that were undone since."""
        alone, beside = (arcgames.report([library.folder.plays, *more]) for more in ([], [self.exports]))
        assert beside["skipped"] == []
        if not self.may:
            for key in ("actions", "cleared"):
                assert sum(row[key] for row in beside["levels"]) == sum(row[key] for row in alone["levels"])
