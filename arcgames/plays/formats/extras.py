"""When each move of a recording was made, by whom, and with what help.

The official format has only a timestamp. An export adds a remark to a line wherever the rest does not simply
follow from the line before, so most lines have none.
"""

from datetime import UTC, datetime
from typing import Any

from arcgames.engine.document import Data
from arcgames.plays.saves.events import Help, Maker
from arcgames.plays.saves.history import Deed

UNKNOWN = Deed(None, None, Maker.PLAYER, frozenset())
_CLOSE_ENOUGH = 0.0005  # a log's times are whole milliseconds
_LATEST = datetime(9999, 1, 1, tzinfo=UTC).timestamp()


def time_of(timestamp: str) -> float | None:
    if not timestamp:
        return None
    try:
        moment = datetime.fromisoformat(timestamp)
    except ValueError:
        return None
    time = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    return time if 0 <= time < _LATEST else None


def timestamp_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="microseconds")


def at_opening(time: float | None) -> Deed:
    """What a level's first move follows on from."""
    return Deed(time, None if time is None else 0.0, Maker.PLAYER, frozenset())


def next_deed(before: Deed, time: float | None, remark: Any = None) -> Deed:
    """Raises ValueError for a remark that cannot be read."""
    then, seconds, by, had = before
    if time is None or then is None or seconds is None:
        seconds = None
    elif time > then:
        seconds += time - then
    if remark:
        try:
            seconds = remark.get("seconds", seconds)
            seconds = None if seconds is None else float(seconds)
            by, had = Maker(remark.get("by", by)), frozenset(map(Help, remark.get("help", had)))
        except (AttributeError, TypeError, OverflowError):
            raise ValueError from None
    return tuple.__new__(Deed, (time, seconds, by, had))  # twice as quick as Deed(...)


def remark_on(deed: Deed, before: Deed) -> Data:
    """What `next_deed` needs to give this deed back."""
    expected = next_deed(before, deed.time)
    remark: Data = {}
    if deed.seconds is None:
        if expected.seconds is not None:
            remark["seconds"] = None
    elif expected.seconds is None or abs(deed.seconds - expected.seconds) > _CLOSE_ENOUGH:
        remark["seconds"] = round(deed.seconds, 3)
    if deed.by is not expected.by:
        remark["by"] = deed.by.value
    if deed.help != expected.help:
        remark["help"] = sorted(each.value for each in deed.help)
    return remark
