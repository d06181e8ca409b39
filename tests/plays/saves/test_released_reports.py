"""What a designer has stored for their reports."""

import shutil

import pytest

from arcgames.plays.reading import read_play
from arcgames.playtests.report.choices import Choice, Verb, read_choices
from arcgames.playtests.testers import kept_outside
from arcgames.storage.folder import DataFolder
from support import STORED


@pytest.fixture
def folder(home):
    shutil.copytree(STORED.with_name("format-3-reports"), home)
    return DataFolder()


def test_every_kind_of_choice_is_there(folder):
    assert read_choices(folder) == [
        Choice(Verb.LEAVE_OUT, "id a", "left out Ann", packs=("mine",)),
        Choice(Verb.RENAME, "id b", "renamed Bo", "Zoë"),
        Choice(Verb.MERGE, "id c", "merged Cy", "id b"),
        Choice(Verb.SPLIT, "d", "split a play"),
        Choice(Verb.SET_KIND, "e", "marked a play as an agent's", "agent"),
        Choice(Verb.INCLUDE, "agent", "included agents", packs=("mine",)),
    ]


def test_a_kept_recording_opens_with_its_pack(folder):
    (kept,) = kept_outside(folder)
    play = read_play(kept.file)
    assert (kept.pack.title, len(kept.pack.levels)) == ("My re86 levels", 3)
    assert play.verified and play.pack.fingerprints == kept.pack.fingerprints
    assert (play.header.player, len(play.steps) - 1, play.runs[0].actions) == ("Cy", 9, 8)
    assert folder.notices == []
