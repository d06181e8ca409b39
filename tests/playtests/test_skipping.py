"""A tester who skips a level has given up on it, and goes on with the rest."""

import pytest

import arcgames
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
    assert moment["seconds"] == pytest.approx(journal.play.earlier[1].runs[0].seconds) and moment["seconds"] > 7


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
    assert resumed.line.pack.fingerprints == [level.fingerprint for level in rest]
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


def test_the_viewer_keeps_the_numbers_of_the_levels_after_a_skip(studio):
    journal = studio.sit("one", "Ada", studio.share(studio.pack(3)))
    waste(journal, 2).skip()
    play = read_play(studio.send_back(clear(journal, 3, 4)))
    for timeline in (Timeline([play]), Timeline([play, play])):
        assert [(each.level, each.runs[0].actions) for each in timeline.rounds] == [(1, 3), (2, 4)]
