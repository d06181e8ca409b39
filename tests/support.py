"""Helpers for building small levels and reading their pictures."""

import json
from pathlib import Path

import arcgames
from arcgames.engine.actions import RESET, Move
from arcgames.engine.document import Document
from arcgames.engine.level import read_level
from arcgames.engine.pack import Pack
from arcgames.engine.playthrough import Playthrough
from arcgames.engine.source import Loose
from arcgames.games import GAMES
from arcgames.playback.pacing import clip_at
from arcgames.plays.reading import read_play
from arcgames.playtests.report.gathering import gather
from arcgames.playtests.report.model import Report
from arcgames.progress.stars import own_records
from arcgames.workbench.checking import reviews


def level_of(game, **data):
    return read_level(Document({"format": 1, "game": game, **data}), GAMES)


def play_of(*levels):
    return Playthrough(Pack(Loose(), "Test", levels))


def crop(frame, x, y, w, h):
    """Part of a frame as rows of hex digits, with black as '.'."""
    return ["".join(f"{pixel:x}" for pixel in row).replace("5", ".") for row in frame[y : y + h, x : x + w]]


def toolkit_rows(name, moves):
    """Each line's data as the official toolkit would record these moves."""
    game = arcgames.make(name)

    def row(move, frames, first=False):
        return {
            "game_id": game.pack.official,
            "state": game.position.status.name,
            "levels_completed": game.position.levels_completed if frames else 0,
            "action_input": {"id": move.action.name, "data": move.where(), "reasoning": None},
            "full_reset": first,
            "frame": [frame.tolist() for frame in frames],
        }

    return [row(Move(RESET), [game.frame], True), *(row(move, game.step(*move).frames) for move in moves)]


def duck_events(name, turns):
    """A duck log's lines. `turns` has each piece of thinking, with the moves that it led to."""
    game = arcgames.make(name)

    def event(kind, board, **more):
        position = game.position
        return {"type": kind, "score": position.levels_completed, "state": position.status.name, **more, "board": board}

    events = [event("initial", game.frame.tolist())]
    for turn, (transcript, moves) in enumerate(turns.items(), 1):
        for move in moves:
            shown = f"MOUSE(row={move.y}, col={move.x})" if move.where() else str(move).upper()
            facts = {"action_name": move.action.name, "action_display": shown, "analysis_step": turn}
            events.append(event("action", game.step(*move).frames[-1].tolist(), **facts))
        events.append(event("analysis", game.frame.tolist(), analysis_step=turn, transcript=transcript))
    return events


def write_json(path, document):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.dumps(document, indent=1).encode())
    return path


def write_lines(path, objects):
    path.write_bytes("".join(json.dumps(each) + "\n" for each in objects).encode())
    return path


def write_rows(path, rows):
    return write_lines(path, ({"data": row} for row in rows))


STORED = Path(__file__).parent / "stored" / "format-1"


def line_in(path):
    """The game as a file leaves it."""
    play = read_play(path)
    return play.line(len(play.steps) - 1)


def frames_at(play, number):
    return clip_at(play, number).all_frames


def bests(library):
    return {fingerprint: record.best for fingerprint, record in own_records(library).items() if record.best}


def build_report(sources, first_only=False, include=()):
    return Report(gather(sources if isinstance(sources, list) else [sources], None, None), first_only, include)


def review(*arguments, **options):
    return list(reviews(*arguments, **options))[-1]
