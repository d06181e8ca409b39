"""Several computers, packs of one title, people of one name, agents and visitors, mixed at random.

The test keeps a plain tally of who did what. Every count, baseline and star must equal it.
ARCGAMES_MODEL_SEEDS runs more sequences.
"""

import os
import random
import shutil
from dataclasses import dataclass
from datetime import date
from statistics import mean

import pytest

import arcgames
from arcgames.cli import main
from arcgames.games import load_pack
from arcgames.plays.saves.history import Rated
from arcgames.plays.saves.library import Library
from arcgames.playtests.booth import BoothDay
from arcgames.playtests.report.choices import Choice, Verb, change_choices
from arcgames.playtests.report.gathering import group_of
from arcgames.playtests.testers import keep_outside
from arcgames.progress.stars import Goals, own_records
from studio import TITLE, agent_list, clear, waste

STEPS = 24
SHORTEST, ESTIMATED_PAR = 3, 7


@dataclass
class Run:
    """One line of the tally."""

    play: object
    person: object
    kind: str
    level: tuple  # the pack's number, and the level's within it
    version: str
    actions: int = 0
    cleared: bool = False
    skipped: bool = False
    stars: int | None = None
    human: int | None = None  # when it was cleared


class Model:
    def __init__(self, rng, studio):
        self.rng, self.studio = rng, studio
        self.packs, self.zips, self.old_homes = [], {}, []
        self.level_of = {}  # by version
        self.runs = []
        self.waiting = {}  # the level that an unfinished play has in view, if it has made no move there
        self.unfinished = {}  # a play's id, by person and pack
        self.measured = {}  # a version and its baseline, by level
        self.agents = {}  # their files that were not opened in the window, and so have to be named
        self.agents_plays = set()
        self.person_ids = {}
        self.choices = {}  # by what was chosen: a tester or "visitor", and the pack's number
        self.create()

    def step(self):
        weights = {self.tester: 10, self.revise: 4, self.reorder: 2, self.owner: 3, self.set_baselines: 3}
        weights |= dict.fromkeys([self.visitor, self.agent, self.copy_by_hand, self.rename, self.create], 1)
        weights |= dict.fromkeys([self.move_house, self.merge], 1)
        weights |= {self.choose: 3}
        self.number = self.rng.randrange(len(self.packs))
        self.studio.at()
        self.rng.choices(list(weights), list(weights.values()))[0]()

    @property
    def folder(self):
        return self.studio.home / self.packs[self.number]  # which is itself, if it is not in the data folder

    # Designing

    def create(self):
        self.adopt(self.studio.pack(self.rng.randint(1, 3), with_ids=self.rng.random() < 0.6))

    def adopt(self, folder):
        inside = folder.is_relative_to(self.studio.home)
        self.packs.append(folder.relative_to(self.studio.home) if inside else folder)
        for index, version in enumerate(load_pack(folder).fingerprints):
            self.level_of[version] = len(self.packs) - 1, index

    def revise(self):
        index = self.rng.randrange(len(load_pack(self.folder).levels))
        old = load_pack(self.folder).levels[index]
        self.studio.rewrite(old.path)
        self.level_of[load_pack(self.folder).fingerprints[index]] = self.level_of[old.fingerprint]

    def reorder(self):
        self.studio.relist(self.folder, lambda levels: self.rng.sample(levels, len(levels)))

    def rename(self):
        if not self.packs[self.number].is_absolute():
            new = self.packs[self.number].with_name(f"renamed-{self.studio.tick():.0f}")
            self.folder.rename(self.studio.home / new)
            self.packs[self.number] = new

    def copy_by_hand(self):
        arcgames.report(self.folder)  # the designer has used it, at least to look
        folder = shutil.copytree(self.folder, self.studio.root / f"copy-{self.studio.budget}")
        for level in load_pack(folder).levels:
            self.studio.rewrite(level.path)
        self.adopt(folder)

    def move_house(self):
        self.studio.home.mkdir(exist_ok=True)
        self.old_homes.append(self.studio.home)
        self.studio.home = shutil.copytree(self.studio.home, self.studio.root / f"home-{len(self.old_homes)}")

    def merge(self):
        for name in ("plays", "playtests", "returned", "booth"):
            if self.old_homes and (old := self.rng.choice(self.old_homes) / name).exists():
                shutil.copytree(old, self.studio.home / name, dirs_exist_ok=True)

    def choose(self):
        """Leave a tester out or include the visitors, or undo that."""
        who, folder = self.rng.choice(["visitor", *self.person_ids]), self.studio.at()
        if made := self.choices.pop((who, self.number), None):
            change_choices(folder, undone=[made])
        else:
            verb, whom = (Verb.INCLUDE, who) if who == "visitor" else (Verb.LEAVE_OUT, f"id {self.person_ids[who]}")
            self.choices[who, self.number] = Choice(verb, whom, "", packs=(group_of(load_pack(self.folder)).key,))
            change_choices(folder, [self.choices[who, self.number]])

    def set_baselines(self):
        if any(run.level[0] == self.number for run in self.counted() if run.kind != "agent"):
            assert main(["report", str(self.folder), "--set-baselines", "--json"]) == 0
            for version in load_pack(self.folder).fingerprints:
                if baseline := self.baseline(version):
                    self.measured[self.level_of[version]] = version, baseline

    # Playing

    def tester(self):
        computer, name = self.rng.choice([None, "one", "two"]), self.rng.choice(["Alex", "Alex", "Bo"])
        journal = self.studio.sit(computer, name, self.studio.share(self.folder) if computer else self.folder)
        self.person_ids[computer, name] = journal.play.header.person
        self.play(journal, (computer, name), "tester")
        self.studio.send_back(journal)

    def owner(self):
        journal = Library(self.studio.at(), self.studio.tick).open(load_pack(self.folder))
        self.play(journal, "owner", "owner")
        journal.close()

    def visitor(self):
        journal = BoothDay(self.studio.at(), date(2030, 1, 7), self.studio.tick).begin(load_pack(self.folder))
        self.play(journal, object(), "visitor")
        journal.close()

    def agent(self):
        pack, actions = load_pack(self.folder), 3 + 2 * len(self.runs)
        if actions < pack.levels[0].start.left:
            identifier = arcgames.environment(self.folder, self.studio.root / f"environments-{len(self.runs)}")
            path = agent_list(self.studio.root / f"agent-{len(self.runs)}.json", actions, game_id=identifier)
            self.agents_plays.add(path)
            if self.rng.random() < 0.5:
                self.agents.setdefault(self.number, []).append(path)
            else:
                keep_outside(self.studio.at(), path, [pack])
                path.unlink()
            version, *later = pack.fingerprints
            self.runs.append(Run(path, "A model", "agent", self.level_of[version], version, actions, True))
            self.waiting[path] = later[0] if later else None

    def play(self, journal, person, kind):
        play = journal.play.header.id
        expected = self.unfinished.pop((person, self.number), None)
        assert play == expected if expected else all(run.play != play for run in self.runs)
        for _ in range(self.rng.randint(1, 3)):
            version = journal.line.level.fingerprint
            assert version in load_pack(self.folder).fingerprints
            behind = [run.level for run in self.runs if run.play == play and (run.cleared or run.skipped)]
            assert self.level_of[version] not in behind
            place = journal.line.position.level
            assert (place, len(journal.play.pack.levels)) == (len(behind), len(load_pack(self.folder).levels))
            run = next((run for run in self.runs if (run.play, run.version) == (play, version)), None)
            if run is None:
                self.runs.append(run := Run(play, person, kind, self.level_of[version], version))
            wasted, self.waiting[play] = self.rng.randint(0, 7), None
            if self.rng.random() < 0.25:
                waste(journal, wasted + 1)
                run.actions += wasted + 1
                break
            if kind == "tester" and self.rng.random() < 0.3:
                waste(journal, wasted // 3).skip()
                run.actions, run.skipped = run.actions + wasted // 3, True
            else:
                clear(journal, wasted + 3)
                run.actions, run.cleared, run.human = run.actions + wasted + 3, True, self.human(version)
            if kind == "tester":
                run.stars = self.rng.randint(1, 5)
                journal.record(Rated(place, run.stars, ""))
            if place + 1 == len(load_pack(self.folder).levels):
                return
            self.waiting[play] = journal.line.level.fingerprint
        self.unfinished[person, self.number] = play

    # The tally

    def counted(self):
        return [run for run in self.runs if (run.person, run.level[0]) not in self.choices]

    def human(self, version):
        measured_on, baseline = self.measured.get(self.level_of[version], ("", None))
        return baseline if measured_on == version else None

    def baseline(self, version):
        firsts = {}
        kinds = ["tester", "visitor"] if ("visitor", self.level_of[version][0]) in self.choices else ["tester"]
        for run in self.counted():
            firsts.setdefault((run.person, run.level), run)
        counts = sorted(r.actions for r in firsts.values() if r.kind in kinds and r.version == version and r.cleared)
        return counts[len(counts) // 2] if counts else None

    def stars(self, version):
        clears = [run for run in self.runs if run.kind == "owner" and run.version == version and run.cleared]
        if any(run.actions == SHORTEST for run in clears):
            return 3
        pars = ((run, human or ESTIMATED_PAR) for run in clears for human in (run.human, self.human(version)))
        return 2 if any(run.actions <= par for run, par in pars) else int(bool(clears))

    def check(self):
        pack, records = load_pack(self.folder), own_records(Library(self.studio.at()))
        for level in pack.levels:
            assert level.human == self.human(level.fingerprint)
            assert Goals(level, SHORTEST, SHORTEST).stars(records.get(level.fingerprint)) == self.stars(
                level.fingerprint
            )
        summed = arcgames.report([self.folder, *self.agents.get(self.number, [])])
        runs = [run for run in self.counted() if run.level[0] == self.number]
        waiting = [self.waiting[play] for play in {run.play for run in runs}]
        numbers = {self.level_of[version]: number for number, version in enumerate(pack.fingerprints, 1)}
        expected = {}
        stopped = [self.waiting[path] for path in self.agents_plays]  # where a recording ends
        for version in (version for version, level in self.level_of.items() if level[0] == self.number):
            own = [run for run in runs if run.version == version]
            if reached := len(own) + waiting.count(version):
                counts = reached, sum(run.cleared for run in own), sum(run.actions for run in own)
                stars = [run.stars for run in own if run.stars]
                counts += (
                    sum(run.skipped for run in own) + stopped.count(version),
                    pytest.approx(mean(stars), abs=0.06) if stars else None,
                )
                expected[version] = TITLE, numbers[self.level_of[version]], *counts, self.baseline(version)
        keys = "pack", "level", "reached", "cleared", "actions", "gave_up", "stars", "baseline"
        assert {row["fingerprint"]: tuple(row[key] for key in keys) for row in summed["levels"]} == expected
        for row in summed["levels"]:
            own = [run for run in runs if run.version == row["fingerprint"] and run.cleared]
            assert row["agents_cleared"] == sum(run.kind == "agent" for run in own)
            assert row["people_cleared"] == row["baseline_plays"]
            if row["people_cleared"] and row["routes"]:
                assert row["followed"] == row["people_cleared"]  # there is only one way
        people = {run.person: run.kind for run in runs}
        assert sorted(row["kind"] for row in summed["testers"]) == sorted(people.values())
        assert (summed["plays"], summed["skipped"]) == (len({run.play for run in runs}), [])


@pytest.mark.parametrize("seed", range(int(os.environ.get("ARCGAMES_MODEL_SEEDS", "12"))))
def test_every_count_baseline_and_star_equals_the_tally(seed, studio):
    model = Model(random.Random(seed), studio)
    for number in range(STEPS):
        model.step()
        if number % 4 == 0:
            model.check()
    for number in range(len(model.packs)):
        model.number = number
        model.check()
