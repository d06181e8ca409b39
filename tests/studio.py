"""Packs, computers and people, for the tests of who played what. Three steps right clear any level here."""

import os
import re
import time

import yaml

import arcgames
from arcgames.engine.actions import RESET, RIGHT, Move
from arcgames.engine.files import free_name
from arcgames.engine.level import new_id
from arcgames.exports.sharing import share
from arcgames.games import GAMES, load_pack
from arcgames.playtests.testers import Playtests, receive
from arcgames.storage.folder import DataFolder
from arcgames.workbench.starters import start_pack
from support import write_json

TITLE = "My re86 levels"
LEVEL = """format: 1
game: re86
{}budget: {}
pieces: [{{shape: cross, colour: red, at: [30, 30], size: 9}}]
dots: [{{colour: red, at: [42, 30]}}]
"""


class Studio:
    """`home` is the designer's data folder. Other computers are known by any name."""

    def __init__(self, root, monkeypatch):
        self.root, self.monkeypatch, self.home = root, monkeypatch, root / "home"
        self.budget, self.now = 200, 1_800_000_000.0
        monkeypatch.setattr(time, "time", self.tick)
        monkeypatch.setattr(os, "fsync", lambda _: None)

    def tick(self):
        self.now += 1
        return self.now

    def at(self, computer=None):
        self.monkeypatch.setenv("ARCGAMES_HOME", str(self.root / computer if computer else self.home))
        return DataFolder()

    def rewrite(self, path, with_id=False):
        """A level, or a version of one, that has never been."""
        self.budget += 1
        kept = re.search(r"^id: .*\n", path.read_text(encoding="utf-8"), re.MULTILINE) if path.exists() else None
        line = kept[0] if kept else f"id: {new_id()}\n" if with_id else ""
        path.write_bytes(LEVEL.format(line, self.budget).encode())

    def pack(self, levels=3, with_ids=True):
        """By Create, or typed by hand somewhere else."""
        if with_ids:
            folder = start_pack(free_name(self.at().packs, TITLE), GAMES["re86"], TITLE)
        else:
            (folder := self.root / f"typed-{self.budget}").mkdir()
            (folder / "pack.yaml").write_bytes(f"format: 1\ntitle: {TITLE}\nlevels:\n".encode())
        files = ["level.yaml", *(f"level{number}.yaml" for number in range(2, levels + 1))]
        for name in files:
            self.rewrite(folder / name, with_ids)
        self.relist(folder, lambda _: files)
        return folder

    def relist(self, folder, change):
        data = yaml.safe_load((folder / "pack.yaml").read_bytes())
        text = yaml.safe_dump(data | {"levels": change(data["levels"])}, sort_keys=False)
        (folder / "pack.yaml").write_bytes(text.encode())

    def share(self, folder):
        return share(load_pack(folder), self.at().outbox, playtest=True)

    def sit(self, computer, name, playtest):
        return Playtests(self.at(computer), self.tick).open(load_pack(playtest), name)

    def send_back(self, journal):
        journal.close()
        sent = Playtests(DataFolder()).write_to_send(journal)
        receive(self.at(), sent)
        return sent

    def test(self, computer, name, playtest, *actions):
        """The tester clears a level in each of these counts."""
        return self.send_back(clear(self.sit(computer, name, playtest), *actions))

    def rows(self, *sources, keys=("level", "version", "reached", "cleared"), **options):
        self.at()
        return [tuple(row[key] for key in keys) for row in arcgames.report(sources, **options)["levels"]]


def waste(journal, actions):
    for _ in range(actions):
        journal.move(Move(RESET))
    return journal


def clear(journal, *counts):
    for actions in counts:
        waste(journal, actions - 3)
        for _ in range(3):
            journal.move(Move(RIGHT))
    return journal


def agent_list(path, actions, **more):
    moves = ["DOWN", "UP"] * ((actions - 3) // 2) + ["RIGHT"] * 3
    return write_json(path, {"model": "A model", "actions": moves} | more)
