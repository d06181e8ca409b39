"""The things on a tn36 map: save squares, emitters and connected walls, each kind numbered in reading order."""

from collections.abc import Iterable

from arcgames.engine.canvas import Point
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.workshop import Part
from arcgames.games.tn36.level import FLOOR, Terrain, map_rows, map_text


def parts(data: Data) -> list[Part]:
    terrain = Terrain(tuple(row for row in map_rows(data["map"]) if row))
    kinds = (
        ("saves", "save square", [[square] for square in _in_reading_order(terrain.saves)]),
        ("emitters", "emitter", [[square] for square in _in_reading_order(terrain.emitters)]),
        ("walls", "wall", connected_walls(terrain)),
    )
    return [
        _part(data, terrain, f"{key}[{i}]", noun, squares)
        for key, noun, groups in kinds
        for i, squares in enumerate(groups)
    ]


def _part(data: Data, terrain: Terrain, label: str, noun: str, squares: list[Point]) -> Part:
    first = list(squares[0])
    rows = [
        "".join(FLOOR if (x, y) in squares else mark for x, mark in enumerate(row))
        for y, row in enumerate(terrain.rows)
    ]
    other_marks = [square for square in data["decoys"] if tuple(square) not in squares]
    decoy = other_marks != data["decoys"]
    return Part(
        label=label,
        name=f"the {noun} at {first}",
        where=("map", first[1]),
        things=things_at(squares),
        without=data | {"map": map_text(rows)},
        decoy=decoy,
        toggled=data | {"decoys": other_marks if decoy else [*other_marks, first]},
        marking=f"decoys: {[*other_marks, first]}",
    )


def things_at(squares: Iterable[Point]) -> list[Where]:
    return [("map", y, x) for x, y in squares]


def connected_walls(terrain: Terrain) -> list[list[Point]]:
    """Squares that share a side are one wall."""
    walls = []
    unclaimed = set(terrain.walls)
    while unclaimed:
        wall = _in_reading_order(unclaimed)[:1]
        unclaimed -= set(wall)
        for x, y in wall:  # it grows as neighbours are found
            beside = unclaimed & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            unclaimed -= beside
            wall += beside
        walls.append(_in_reading_order(wall))
    return walls


def _in_reading_order(squares: Iterable[Point]) -> list[Point]:
    return sorted(squares, key=lambda square: square[::-1])
