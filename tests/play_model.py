"""The playing half of the model-based test: random players, and what must still be true of their plays."""

from collections import Counter

import arcgames
from arcgames.engine.actions import DOWN, LEFT, RESET, RIGHT, UP, Move
from arcgames.engine.playthrough import PLAYING, WIN
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.games import load_pack
from arcgames.plays.saves.events import Did, Maker
from arcgames.plays.saves.library import Library
from arcgames.plays.saves.reading import read_play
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

    def open(self, copy, practice=None):
        if copy.journal:
            copy.journal.close()
        pack = load_pack(self.world.folder)
        afresh = practice is None and self.rng.random() < 0.1
        practice = self.rng.random() < 0.3 if practice is None else practice
        copy.journal = copy.library.start(pack, practice) if afresh else copy.library.open(pack, practice)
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
        time = round(copy.journal.play.deeds[-1].time, 3)
        self.must.add(time)
        if copy.library.folder.owed:
            copy.unsaved.add(time)

    def move(self, copy):
        if copy.journal.line.position.status is not WIN:
            self.make(copy, Move(self.rng.choice([UP, DOWN, LEFT, RIGHT, RESET])))

    def clear(self, copy):
        line = copy.journal.line
        by = Maker.SHOW_ME if copy.journal.practice and self.rng.random() < 0.3 else Maker.PLAYER
        for move in way_out(line.level, line.position.state)[:12] if line.position.status is PLAYING else ():
            self.make(copy, move, by)

    def undo(self, copy):
        deeds = list(copy.journal.play.deeds)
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
            self.open(copy, journal.practice)
            assert (copy.journal.play.heading, copy.journal.play.deeds) == (journal.play.heading, journal.play.deeds)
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
        reachable, own, clears = set(), set(), set()
        for summary in library.distinct_plays():
            play = read_play(summary.path)
            positions = play.line.positions
            for deed, before, after in zip(play.deeds, positions, positions[1:]):
                reachable.add(round(deed.time, 3))
                if deed.by is Maker.PLAYER:
                    own.add(round(deed.time, 3))
                if len(after.cleared) > len(before.cleared) and not play.was_shown(before.level):
                    clears.add(round(deed.time, 3))
        assert self.must <= reachable <= self.must | self.may
        assert library.folder.notices == []
        if reachable:
            rows = arcgames.report([library.folder.plays, self.exports])["levels"]
            assert sum(row["actions"] for row in rows) == len(own)
            assert sum(row["cleared"] for row in rows) == len(clears)
