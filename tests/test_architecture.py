import ast
from pathlib import Path

import arcgames
from arcgames.games import GAMES

ROOT = Path(arcgames.__file__).parent
LAYERS = ["engine", "games", "records", "workbench", "ui", "cli"]
SOURCES = [path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]


def nodes(path):
    return ast.walk(ast.parse((ROOT / path).read_bytes()))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((start + alias.name).split(".") for alias in node.names)


def test_imports_point_one_way():
    assert len(SOURCES) > 50
    for path in SOURCES:
        layer = path.parts[0]
        for name in imports(path):
            assert name[0] != "pygame" or layer == "ui", path
            if name[0] == "arcgames":
                assert LAYERS.index(name[1]) <= LAYERS.index(layer), (path, name)
                if name[1] == "games" and name[2] in GAMES:
                    assert path.parts[:2] in (("games", name[2]), ("games", "__init__.py")), (path, name)


def test_shared_code_never_names_a_game():
    shared = [path for path in SOURCES if path.parts[0] != "games"]
    named = [path for path in shared for node in nodes(path) if isinstance(node, ast.Constant) and node.value in GAMES]
    assert named == []
