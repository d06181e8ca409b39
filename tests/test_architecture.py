import ast
import graphlib
from pathlib import Path

import arcgames
from arcgames.games import GAMES

ROOT = Path(arcgames.__file__).parent
LAYERS = ["engine", "games", "storage", "plays", "progress", "playback", "drawing", "exports", "playtests"]
LAYERS += ["workbench", "ui", "cli"]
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
            assert name[0] != "pygame" or layer in ("drawing", "ui") or path.name == "filming.py", path
            if name[0] == "arcgames" and name[1] != "__version__":
                assert LAYERS.index(name[1]) <= LAYERS.index(layer), (path, name)
                if name[1] == "games" and name[2] in GAMES:
                    assert path.parts[:2] in (("games", name[2]), ("games", "__init__.py")), (path, name)


def module_name(path):
    return ".".join(("arcgames", *path.with_suffix("").parts)).removesuffix(".__init__")


MODULES = {module_name(path): path for path in SOURCES}


def ours_imported(node):
    """At run time, in functions too. What only the type checker imports is left out."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names if alias.name in MODULES)
    elif isinstance(node, ast.ImportFrom) and node.module in MODULES:
        names = (f"{node.module}.{alias.name}" for alias in node.names)
        yield from (name if name in MODULES else node.module for name in names)
    for child in ast.iter_child_nodes(node):
        yield from ours_imported(child)


def test_there_is_no_import_circle():
    graph = {name: set(ours_imported(ast.parse((ROOT / path).read_bytes()))) for name, path in MODULES.items()}
    assert "arcgames.ui.screens.home" in graph["arcgames.ui.navigation"]
    graphlib.TopologicalSorter(graph).prepare()


def test_only_the_navigator_imports_screens_and_the_kit_knows_nothing_of_them():
    for name, path in MODULES.items():
        for imported in imports(path):
            if imported[:3] == ["arcgames", "ui", "screens"]:
                assert name == "arcgames.ui.navigation" or name.split(".")[:4] == imported[:4], (name, imported)
            if imported[:2] == ["arcgames", "ui"] and name.startswith("arcgames.ui.kit"):
                assert imported[2] == "kit", (name, imported)


def test_every_class_says_what_it_is_for():
    classes = [(path, node) for path in SOURCES for node in nodes(path) if isinstance(node, ast.ClassDef)]
    assert [f"{path}: {node.name}" for path, node in classes if not ast.get_docstring(node)] == []


def test_shared_code_never_names_a_game():
    shared = [path for path in SOURCES if path.parts[0] != "games"]
    named = [path for path in shared for node in nodes(path) if isinstance(node, ast.Constant) and node.value in GAMES]
    assert named == []
