"""The things on a tn36 map: save squares, emitters and connected walls, each kind numbered in reading order."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from statistics import fmean

from arcgames.engine.canvas import Point
from arcgames.engine.document import Data
from arcgames.engine.errors import Where
from arcgames.engine.explainer import Spot, names_of
from arcgames.engine.workshop import Part
from arcgames.games.tn36.level import FLOOR, Terrain, map_text, terrain_of


def parts(data: Data) -> list[Part]:
    terrain = terrain_of(data)
    names = names_by_square(terrain)
    return [
        _part(data, f"{key}[{i}]", names[squares[0]], squares)._replace(only_helps=squares[0] in terrain.saves)
        for key, _, groups in _kinds(terrain)
        for i, squares in enumerate(groups)
    ]


def without(data: Data, things: Collection[Where]) -> Data:
    squares = {(int(x), int(y)) for _, y, x in things}
    return data | {"map": map_text(terrain_of(data).marked(squares, FLOOR).rows)}


@lru_cache(16)
def names_by_square(terrain: Terrain) -> dict[Point, str]:
    """What the thing on each square is called."""
    width, height = len(terrain.rows[0]), len(terrain.rows)

    def middle(squares: list[Point]) -> Spot:
        return fmean(x + 0.5 for x, _ in squares) / width, fmean(y + 0.5 for _, y in squares) / height

    things = [(noun, squares) for _, noun, groups in _kinds(terrain) for squares in groups]
    names = names_of([(noun, middle(squares)) for noun, squares in things])
    return {square: name for name, (_, squares) in zip(names, things) for square in squares}


def _kinds(terrain: Terrain) -> list[tuple[str, str, list[list[Point]]]]:
    return [
        ("saves", "save square", [[square] for square in _in_reading_order(terrain.saves)]),
        ("emitters", "emitter", [[square] for square in _in_reading_order(terrain.emitters)]),
        ("walls", "wall", connected_walls(terrain)),
    ]


def _part(data: Data, label: str, name: str, squares: list[Point]) -> Part:
    first = list(squares[0])
    other_marks = [square for square in data["decoys"] if tuple(square) not in squares]
    decoy = other_marks != data["decoys"]
    return Part(
        label=label,
        name=name,
        where=("map", first[1]),
        things=things_at(squares),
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
