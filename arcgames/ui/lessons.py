"""The lessons of a game's rules guide, with pictures drawn by the game itself."""

from typing import NamedTuple

from arcgames.engine.actions import CLICK, Action, Move
from arcgames.engine.assets import asset, bundled
from arcgames.engine.document import Data, Document
from arcgames.engine.explainer import Mark
from arcgames.engine.game import AnyGame
from arcgames.engine.level import FORMAT, read_level
from arcgames.engine.pack import Pack
from arcgames.playback.pacing import Clip, Pace, Shot, shots

_KEYS = {str(Move(action)): Move(action) for action in Action}
_PACE = Pace(after_key=0.3, after_click=0.3, cleared=1.8, opening=0.9)


class Example(NamedTuple):
    """A lesson's example as it is played, and what the lens says of its start."""

    shots: list[Shot]
    lens: list[Mark]


class Lesson(NamedTuple):
    """One page of a guide."""

    topic: str
    title: str
    line: str  # short enough for a caption
    text: str
    example: Data
    moves: list[str | list[int]]
    frame: int | None = None  # the frame of the last move to stop at, if those after it would undo the point

    def film(self, game: AnyGame) -> Example:
        level = read_level(Document({"format": FORMAT, "game": game.name, **self.example}), {game.name: game})
        state, clips = level.start, [Clip(None, [level.opening()], game.frame_rate)]
        for written in self.moves:
            move = _KEYS[written] if isinstance(written, str) else Move(CLICK, *written)
            before, state = state, game.step(level.puzzle, state, move)
            clips.append(Clip(move, game.animate(level.puzzle, before, move, state), game.frame_rate))
        if self.frame is not None:
            clips[-1] = clips[-1]._replace(frames=clips[-1].frames[: self.frame + 1])
        timed = [shot for clip in clips for shot in shots(clip, _PACE)]
        timed[-1] = timed[-1]._replace(seconds=_PACE.cleared)
        return Example(timed, game.explainer.lens(level.puzzle, level.start))


def lessons_so_far(pack: Pack, index: int) -> list[Lesson]:
    """What the levels up to this one have brought up, in the order that they did."""
    name = f"{pack.game.name}/guide.yaml"
    guide = asset(name) if (bundled("assets") / name).exists() else {}
    met: dict[str, Lesson] = {}
    for level in (*pack.levels[0].earlier, *pack.levels[: index + 1]):
        topics = pack.game.explainer.topics(level.puzzle)
        met |= {topic: Lesson(topic, **lesson) for topic, lesson in guide.items() if topic in topics}
    return list(met.values())


def new_lessons(pack: Pack, index: int) -> list[Lesson]:
    """What this level is the first to bring up."""
    earlier = {lesson.topic for lesson in lessons_so_far(pack, index - 1)}
    return [lesson for lesson in lessons_so_far(pack, index) if lesson.topic not in earlier]
