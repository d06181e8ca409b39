"""What lists and records need to know of each saved play, and the index that spares them from replaying it."""

from collections import deque
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from arcgames import __version__
from arcgames.engine.actions import Move, Status
from arcgames.engine.files import replacing
from arcgames.engine.level import Level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import WIN
from arcgames.engine.source import Source, read_source, source_words
from arcgames.engine.state import State
from arcgames.plays.identity import Outline, key_of, outline_of, same_levels
from arcgames.plays.play import Ending, Header, LevelRun
from arcgames.plays.saves.reading import reader_of
from arcgames.plays.score import official_score

_VERSION = f"2 {__version__}"  # an index by any other is built again, in case a rule has changed


class Summary(Struct, gc=False):
    """One saved play."""

    name: str  # of its file, on its shelf
    header: Header
    origin: list[str]  # the pack's source, in a log's words
    game: str
    pack: Outline
    latest: LevelRun
    status: Status
    clears: list[LevelRun]  # all that were ever made, also if an undo or an edit has taken them off the line
    shown: bool  # "Show me" got it past a level
    has_moves: bool
    began_with_help: bool
    earlier: list[int]  # the level of each run that an edit cut short
    score: float | None
    patterns: frozenset[int]  # seen at work, for the notebook
    stamp: tuple[int, int] = (0, 0)  # the file's size and date, as it was read

    @property
    def source(self) -> Source:
        return read_source(self.origin)

    @property
    def won(self) -> bool:
        return self.status is WIN

    def level_in(self, pack: Pack) -> int:
        """The index, in the pack as it is now, of the level that the play is on."""
        now_at = same_levels(self.pack.levels, list(map(key_of, pack.levels)))
        return now_at.get(self.latest.level, min(self.latest.level, len(pack.levels) - 1))


def summary_of(stored: bytes, path: Path) -> Summary:
    """Raises Damaged."""
    patterns: set[int] = set()

    def watch(level: Level, state: State, move: Move) -> None:
        if move.action in level.game.actions:
            patterns.update(level.game.explainer.patterns_seen(level.puzzle, state, move))

    reader = reader_of(stored, path, watch)
    deque(reader.steps(), maxlen=0)
    history, play, pack = reader.history, reader.history.play, reader.history.line.pack
    return Summary(
        name=path.name,
        header=play.header,
        origin=source_words(pack.source),
        game=pack.game.name,
        pack=outline_of(pack),
        latest=play.runs[-1],
        status=play.latest.status,
        clears=history.clears,
        shown=any(run.ending is Ending.SHOWN for run in play.runs),
        has_moves=bool(history.line.moves or history.line.undone),
        began_with_help=history.began_with_help,
        earlier=[part.runs[0].level for part in play.earlier],
        score=official_score(play),
        patterns=frozenset(patterns),
    )


def read_index(path: Path) -> dict[str, Summary]:
    """By file name. The plays are the only truth, so an index that cannot be read is just empty."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        version, summaries = msgspec.msgpack.decode(path.read_bytes(), type=tuple[str, list[Summary]])
        if version == _VERSION:
            return {summary.name: summary for summary in summaries}
    return {}


def write_index(path: Path, summaries: list[Summary]) -> None:
    with suppress(OSError, UnicodeError):
        path.parent.mkdir(exist_ok=True)
        with replacing(path) as file:
            file.write(msgspec.msgpack.encode((_VERSION, summaries)))
