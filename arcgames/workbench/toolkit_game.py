"""Our engine behind the official one's interface. Only an environment's folder imports this, as it needs arcengine."""

import json
import zlib
from base64 import b64decode
from functools import lru_cache
from typing import ClassVar

import numpy as np
from arcengine import ActionInput, ARCBaseGame, Camera, FrameData, FrameDataRaw, GameAction, GameState, Level
from numpy.typing import NDArray

from arcgames.engine.actions import CLICK, RESET, SIDE, Action, Move, Status
from arcgames.engine.pack import Pack, restore_pack
from arcgames.engine.playthrough import advance, opening, picture
from arcgames.games import GAMES

_STATES = {status: GameState[status.name] for status in Status}
_MOVES = {action: Move(Action[action.name]) for action in GameAction}
_SHAPE, _OFFICIAL_PIXEL = (SIDE, SIDE), np.dtype(np.int8)


@lru_cache(16)
def _unpack(levels: str) -> Pack:
    return restore_pack(json.loads(zlib.decompress(b64decode(levels))), GAMES)


class _Camera(Camera):
    """There are no sprites: it shows the game as it stands."""

    game: "PackGame"

    def _raw_render(self, sprites: object) -> NDArray[np.int8]:
        return np.ndarray(_SHAPE, _OFFICIAL_PIXEL, picture(self.game._pack, self.game._at))


class PackGame(ARCBaseGame):
    """RESET is left to the official `handle_reset`, which goes by `_action_count` and `_state`, and sets the level."""

    GAME_ID: ClassVar[str]
    LEVELS: ClassVar[str]

    def __init__(self, seed: int = 0) -> None:
        self._pack, camera = _unpack(self.LEVELS), _Camera()
        camera.game, offered = self, sorted(action.value for action in self._pack.game.actions)
        levels = [Level() for _ in self._pack.levels]
        super().__init__(self.GAME_ID, levels, camera, available_actions=offered, seed=seed)

    def on_set_level(self, level: Level) -> None:
        self._at = opening(self._pack, self.level_index)

    def _get_valid_clickable_actions(self) -> list[ActionInput]:
        spots = self._pack.game.hotspots(self._pack.levels[self.level_index].puzzle)
        return [ActionInput(id=GameAction.ACTION6, data=Move(CLICK, *spot.middle).where()) for spot in spots]

    def perform_action(self, action_input: ActionInput, raw: bool = False) -> FrameData | FrameDataRaw:  # type: ignore[misc]
        move = _MOVES[action_input.id]
        self._full_reset = False
        if move.action is RESET:
            self.handle_reset()
            canvases = [picture(self._pack, self._at)]
        elif self._state in (GameState.WIN, GameState.GAME_OVER):
            return super().perform_action(action_input, raw)  # it plays nothing, and gives no frames
        else:
            if move.action is CLICK:
                move = Move(CLICK, int(action_input.data.get("x", 0)), int(action_input.data.get("y", 0)))
            transition = advance(self._pack, self._at, move)
            self._at, canvases = transition.after, transition.frames()
            self._action_count = 0 if transition.opens_level else self._action_count + 1
            self._score += transition.cleared  # as in the official games, `set_level` earns nothing
        self._state, self._current_level_index = _STATES[self._at.status], self._at.level
        answer = FrameDataRaw(
            game_id=self._game_id,
            state=self._state,
            levels_completed=self._score,
            win_levels=self._win_score,
            action_input=action_input,
            full_reset=self._full_reset,
            available_actions=self._available_actions,
        )
        answer.frame = [np.ndarray(_SHAPE, _OFFICIAL_PIXEL, canvas) for canvas in canvases]
        return answer if raw else FrameData(frame=[frame.tolist() for frame in answer.frame], **dict(answer))
