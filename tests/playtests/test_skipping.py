"""A tester who skips a level has given up on it, and goes on with the rest."""

import json
from itertools import product
from pathlib import Path

import pytest

import arcgames
from arcgames.engine.errors import InputError
from arcgames.games import load_pack
from arcgames.playback.timeline import Timeline
from arcgames.plays.reading import read_play
from arcgames.plays.saves.history import Rated
from arcgames.playtests.testers import Playtests
from studio import clear, waste

KEYS = "level", "reached", "cleared", "gave_up", "actions", "stars"


@pytest.mark.parametrize("named", [True, False])
def test_the_report_has_each_skip_and_the_true_numbers(studio, named):
    folder = studio.pack(5)
    journal = studio.sit("one", "Ada", studio.share(folder))
    journal.skip()
    journal.record(Rated(0, 1, "no idea"))
    clear(journal, 4).record(Rated(1, 5, ""))
    waste(journal, 7).skip()
    journal.record(Rated(2, 2, "too hard"))
    clear(journal, 3).record(Rated(3, 4, ""))
    sent = studio.send_back(journal)
    sources = [folder, sent] if named else [sent]
    expected = [(1, 1, 0, 1, 0, 1), (2, 1, 1, 0, 4, 5), (3, 1, 0, 1, 7, 2), (4, 1, 1, 0, 3, 4), (5, 1, 0, 0, 0, None)]
    assert studio.rows(*sources, keys=KEYS) == expected
    (moment,) = arcgames.report(sources)["levels"][2]["gave_up_at"]
    assert (moment["actions"], moment["comment"]) == (7, "too hard")
    assert moment["seconds"] == pytest.approx(journal.play.runs[2].seconds) and moment["seconds"] > 7


@pytest.mark.parametrize("with_ids", [True, False])
def test_a_skipped_level_stays_away_even_if_it_is_revised_and_moved(studio, with_ids):
    folder = studio.pack(3, with_ids)
    journal = studio.sit("one", "Ada", studio.share(folder))
    waste(journal, 2).skip()
    studio.send_back(journal)
    first, *rest = load_pack(folder).levels
    studio.rewrite(first.path)
    studio.relist(folder, lambda files: [*files[1:], files[0]])
    resumed = studio.sit("one", "Ada", studio.share(folder))
    assert resumed.play.header.id == journal.play.header.id
    assert resumed.line.pack.fingerprints == [level.fingerprint for level in (first, *rest)]
    assert resumed.line.position.level == 1
    studio.send_back(clear(resumed, 3, 3))
    assert studio.rows(folder, keys=("level", "cleared", "gave_up")) == [(1, 1, 0), (2, 1, 0), (3, 0, 1)]


def test_skipping_the_last_level_ends_the_play(studio):
    zipped = studio.share(studio.pack(2))
    journal = studio.sit("one", "Ada", zipped)
    journal.skip()
    journal.skip()
    sent = studio.send_back(journal)
    assert Playtests(studio.at("one")).unfinished(load_pack(zipped), "Ada") is None
    assert studio.rows(sent, keys=("level", "gave_up")) == [(1, 1), (2, 1)]


def test_the_copy_that_gave_up_went_further_though_it_made_no_move(studio):
    zipped = studio.share(studio.pack(2))
    before = clear(studio.sit("one", "Ada", zipped), 3)
    before.close()
    after = studio.sit("one", "Ada", zipped)
    after.skip()
    assert not before.play.header.covers(after.play.header)


def test_a_skipped_level_scores_nothing(studio):
    zipped = studio.share(studio.pack(2))
    journal = studio.sit("one", "Ada", zipped)
    journal.skip()
    assert arcgames.verify(studio.send_back(clear(journal, 3)))["score"] == pytest.approx(200 / 3, abs=0.01)


def test_the_viewer_shows_the_skipped_run_and_keeps_the_numbers_of_later_levels(studio):
    journal = studio.sit("one", "Ada", studio.share(studio.pack(3)))
    waste(journal, 2).skip()
    play = read_play(studio.send_back(clear(journal, 3, 4)))
    for timeline in (Timeline([play]), Timeline([play, play])):
        assert [(each.level, each.runs[0].actions) for each in timeline.rounds] == [(0, 2), (1, 3), (2, 4)]
    assert play.line(play.runs[1].first + 1).positions[-1] == play.steps[play.runs[1].first + 1].position


@pytest.mark.parametrize("frames", [True, False])
@pytest.mark.parametrize("ways", list(product(("clears", "skips at once", "tries and skips"), repeat=3)), ids=", ".join)
def test_an_export_has_the_figures_of_its_save(studio, tmp_path, ways, frames):
    journal = studio.sit("one", "Ada", studio.share(studio.pack(3)))
    for level, way in enumerate(ways):
        if way == "clears":
            clear(journal, 4 + level)
        else:
            waste(journal, 0 if way == "skips at once" else 2 + level).skip()
        journal.record(Rated(level, level + 1, way))
    sent, exported = studio.send_back(journal), tmp_path / "play.jsonl"
    arcgames.export(sent, exported, frames=frames)
    saved, read = arcgames.verify(sent), arcgames.verify(exported)
    assert read["verified"] and read["level_actions"] == [4 + i for i, way in enumerate(ways) if way == "clears"]
    assert read["score"] == saved["score"]
    rows = studio.rows(sent, keys=KEYS)
    assert [gave_up for _, _, _, gave_up, *_ in rows] == [way != "clears" for way in ways]
    assert studio.rows(exported, keys=KEYS) == studio.rows(sent, exported, keys=KEYS) == rows
    seconds = [[run.seconds for run in read_play(file).runs] for file in (sent, exported)]
    assert seconds[1] == pytest.approx(seconds[0], abs=0.002)


@pytest.mark.parametrize(("levels", "said"), [(2, "soon"), (2, [1]), (1, 5)])
def test_a_skip_that_makes_no_sense_is_refused_with_its_line(studio, tmp_path, levels, said):
    journal = waste(studio.sit("one", "Ada", studio.share(studio.pack(levels))), 2)
    arcgames.export(studio.send_back(journal), path := tmp_path / "play.jsonl")
    first, second, third = map(json.loads, path.read_bytes().splitlines())
    second["data"]["arcgames"] = {"skipped_after": said}
    path.write_text("\n".join(map(json.dumps, (first, second, third))), encoding="utf-8")
    with pytest.raises(InputError, match=r"play\.jsonl:2: what it says of this skip is damaged"):
        arcgames.verify(path)


def test_a_long_play_is_read_whole_across_a_skip_and_a_later_edit(studio):
    folder = studio.pack(3)
    journal = waste(studio.sit("one", "Ada", studio.share(folder)), 12_000)
    journal.skip()
    studio.send_back(waste(clear(journal, 9_000), 5))
    studio.rewrite(load_pack(folder).levels[2].path)
    play = read_play(studio.send_back(clear(studio.sit("one", "Ada", studio.share(folder)), 4)))
    assert [(run.actions, run.ending.value) for run in play.runs] == [
        (12_000, "gave up"),
        (9_000, "cleared"),
        (4, "cleared"),
    ]
    assert (len(play.steps), [len(part.steps) for part in play.earlier]) == (21_006, [6])


def test_a_tester_with_nothing_left_after_a_skip_begins_again(studio):
    folder = studio.pack(2)
    journal = waste(studio.sit("one", "Ada", studio.share(folder)), 2)
    journal.skip()
    studio.send_back(journal)
    studio.relist(folder, lambda files: files[:1])
    assert studio.sit("one", "Ada", studio.share(folder)).play.header.id != journal.play.header.id
    assert studio.rows(folder, keys=("level", "gave_up", "actions"))[0] == (1, 1, 2)


def test_a_skip_that_was_saved_as_a_change_of_pack_is_read(studio):
    stored = Path(__file__).parents[1] / "stored" / "format-3-skips" / "ada.play"
    assert studio.rows(stored, keys=KEYS) == [(1, 1, 0, 1, 7, 2), (2, 1, 1, 0, 3, None), (3, 1, 1, 0, 4, None)]
