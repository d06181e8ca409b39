"""A damaged talk, leaderboard entry or set-up is set aside whole, and said to be."""

from datetime import date

import pytest

from arcgames.exports.talks import Talks
from arcgames.playtests.booth import BoothDay, recall
from arcgames.storage.folder import DataFolder

READERS = {
    "talks/a.talk": lambda folder: Talks(folder).listed(),
    "booth/2030-01-07/leaderboard/a.entry": lambda folder: BoothDay(folder, date(2030, 1, 7)).entries,
    "booth/set-up": recall,
}
DAMAGE = {
    "empty": b"",
    "deep": b'{"x":' + b"[" * 99_999,
    "no levels": b'{"packs": ["tn36"], "rivals": [], "names": {}, "turn": [0, 5]}',
}


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_it_is_set_aside(home, name, damage):
    (home / name).parent.mkdir(parents=True)
    (home / name).write_bytes(DAMAGE[damage])
    folder = DataFolder()
    assert not READERS[name](folder)
    assert [path.read_bytes() for path in folder.aside.iterdir()] == [DAMAGE[damage]]
    assert "is damaged" in folder.notices[0]
