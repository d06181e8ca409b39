import os
import random
import shutil

import jsonschema
import pytest
import yaml

from arcgames import InputError
from arcgames.engine.assets import bundled
from arcgames.engine.document import parse
from arcgames.engine.level import read_level
from arcgames.engine.search import Effort
from arcgames.engine.verdict import judge
from arcgames.games import GAMES, load_pack
from arcgames.workbench.starters import schema
from support import play_of

TN36 = "format: 1\ngame: tn36\nmap: |\n  . . #\n  . . .\nblock: {at: [0, 0]}\ntarget: {at: [2, 1]}\n"
RE86 = (
    "format: 1\ngame: re86\npieces:\n  - {shape: X, colour: dark gray, at: [9, 9], size: 9}\n"
    "dots:\n  - {colour: red, at: [30, 30]}\n"
)
FILES = sorted(bundled("levels").glob("*/*.yaml")) + sorted(bundled("assets").glob("*/starter.yaml"))


def read(source):
    return read_level(parse(source if isinstance(source, bytes) else source.encode(), "x.yaml"), GAMES)


def problems(source):
    with pytest.raises(InputError) as raised:
        read(source)
    return [str(problem) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (RE86.replace("red", "yelow"), "x.yaml:6: unknown colour 'yelow'; did you mean 'yellow'?"),
        (RE86.replace("red", "white"), "x.yaml:6: white is reserved for the marker"),
        (RE86.replace("size: 9", "size: 8"), "x.yaml:4: this X of size 8 has no middle pixel; use an odd size"),
        (RE86.replace("size: 9", "sise: 9"), "x.yaml:4: unknown key 'sise'; did you mean 'size'?"),
        (RE86 + "walls: [{at: [5, 5]}]", "x.yaml:4: this X starts on a wall"),
        (RE86 + "pads: [{at: [28, 28], colour: red}]", "x.yaml:6: a pad hides the dot"),
        (RE86 + "budget: 5\nBudget: 6", "x.yaml:8: 'budget' is given twice (first on line 7)"),
        (RE86 + "budget: on", "x.yaml:7: 'budget' cannot be 'on'; write a whole number"),
        (RE86.replace("[9, 9]", "[9, 9"), "x.yaml:4: not valid YAML"),
        (RE86.replace("format: 1", "format: 2"), "x.yaml:1: format 2 is newer"),
        (RE86 + "---\n" + RE86, "x.yaml:7: a second YAML document"),
        (TN36.replace("[0, 0]", "[2, 0]"), "x.yaml:6: the block is inside a wall"),
        (TN36.replace("[2, 1]", "[3, 1]"), "x.yaml:7: the target reaches off the 3×2 board"),
        (TN36.replace("  . . .\n", "  . . .\n  . .\n"), "x.yaml:6: this row of the map has 2 squares"),
        (TN36.replace("map: |", "map:").replace("#", "."), "x.yaml:3: the map's rows run together"),
        (TN36.replace("#", "o"), "x.yaml:4: unknown mark 'o'"),
        (TN36 + "preset: [rihgt]", "x.yaml:8: unknown instruction 'rihgt'; did you mean 'right'?"),
        (TN36 + "switches: 2\npreset: [up]", "x.yaml:9: 'up' takes 6 switches"),
        (TN36 + "demos:\n" + "- {program: [up], at: [1, 1]}\n" * 6, "x.yaml:14: 'demos' has 6 demos, but only 5 fit"),
        (f"```yaml\n{RE86}```", "x.yaml:1: a Markdown fence"),
        (RE86.replace("game: ", "game:\xa0"), "x.yaml:2: a no-break space"),
        ("", "x.yaml:1: this is not a level"),
        (RE86.encode() + b"title: caf\xe9 x\n", "x.yaml:7: not UTF-8 text"),
        ("a: " + "[" * 100_000, "x.yaml:1: nested more than 12 deep"),
        ("#" * 300_000, "x.yaml: the file is over 256 KiB"),
        ("a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(60)), "10,000 values"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_is_named_with_its_line_and_remedy(source, message):
    (found,) = problems(source)
    assert message in found


def test_faults_of_syntax_and_of_meaning_come_all_at_once():
    source = TN36.replace("[0, 0]}", "[2, 0], colour: yelow}").replace("  . . .\n", "  . . .\n  . .\n") + "colums: 3"
    assert [problem.split(":")[1] for problem in problems(source)] == ["6", "7", "7", "9"]


@pytest.mark.parametrize("source", [TN36, RE86])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.upper(),
        lambda text: text.replace("dark gray", "Dark_Grey").replace("colour", "color").replace(". . .", "..."),
        lambda text: f"---\n{text}title: Named\n...\n",
    ],
)
def test_a_file_as_people_save_it_is_the_same_level(source, saved):
    assert read(saved(source)).fingerprint == read(source).fingerprint


def test_fingerprints_never_change_because_records_are_filed_under_them():
    assert [load_pack(name).levels[5].fingerprint for name in ("tn36", "re86")] == [
        "7cde0cedb67a4dc5",
        "b6e7266fc932db01",
    ]
    assert read(RE86 + "budget: 99").fingerprint != read(RE86).fingerprint


@pytest.mark.parametrize("name", ["../outside.yaml", "..\\outside.yaml", "{outside}", "C:/x.yaml", "link.yaml"])
def test_a_pack_cannot_reach_outside_its_folder(tmp_path, name):
    outside, folder = tmp_path / "outside.yaml", tmp_path / "pack"
    outside.write_bytes(RE86.encode())
    folder.mkdir()
    if name == "link.yaml":
        if os.name != "posix":
            pytest.skip("Windows lets only administrators make links")
        (folder / name).symlink_to(outside)
    (folder / "pack.yaml").write_bytes(f"format: 1\nlevels:\n  - '{name.format(outside=outside)}'\n".encode())
    with pytest.raises(InputError, match=r"pack\.yaml:3: .* outside the pack's folder"):
        load_pack(folder)


def test_a_pack_reports_the_faults_of_all_its_files(tmp_path):
    for name, text in {"а б.yaml": RE86, "b.yaml": TN36, "c.yaml": RE86 + "budget: 0"}.items():
        (tmp_path / name).write_bytes(text.encode())
    (tmp_path / "pack.yaml").write_bytes("format: 1\nlevels: [а б.yaml, b.yaml, c.yaml, d.yaml]\n".encode())
    with pytest.raises(InputError) as raised:
        load_pack(tmp_path)
    assert [problem.cause[:22] for problem in raised.value.problems] == [
        "there is no file 'd.ya",
        "'b.yaml' is a tn36 lev",
        "'budget' cannot be '0'",
    ]


def test_a_copied_pack_is_not_believed_to_be_official(tmp_path):
    pack = load_pack(shutil.copytree(bundled("levels") / "tn36", tmp_path / "tn36"))
    assert (pack.official, pack.levels[0].shortest, pack.levels[0].human) == ("", None, 32)


def test_the_schema_accepts_every_bundled_file_and_refuses_a_typo():
    validator = jsonschema.Draft7Validator(schema())
    validator.check_schema(schema())
    for path in FILES:
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid(yaml.safe_load(RE86.replace("red", "yelow")))


def test_fuzzed_files_give_a_clear_error_or_a_level_that_draws_plays_and_solves():
    rng, loaded = random.Random(7), 0
    sources = [path.read_text(encoding="utf-8") for path in FILES if path.name != "pack.yaml"]
    junk = [*"0123456789" * 6, *"[]{}:,-#&*!|>'\"\n .SX^v+", "-1", "63", "99", "null", "<<: ", "\0", "é"]
    for _ in range(1500):
        text = rng.choice(sources)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(junk) + text[at + rng.choice((0, 1, 1, 1, 9)) :]
        try:
            level = read(text)
        except InputError as error:
            assert all(problem.line and problem.remedy for problem in error.problems)
            continue
        loaded += 1
        game = play_of(level)
        for _ in range(15):
            game.step(*rng.choice(level.game.moves(level.puzzle)))
        judge(level, Effort(work=20_000))
    assert loaded > 50


def with_map(text):
    return f"format: 1\ngame: tn36\nmap:{text}block: {{at: [1, 0]}}\ntarget: {{at: [2, 0]}}\n"


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16")])
@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (" |\n    . . .\n  # . .\n  # # .\n", [5, 6]),
        (" |\n  . . .\n\n# # #\n", [6]),
        (" |-\n  . . .\n # .\n", [5]),
        ("\n  # . .\n  . . .\n", [4]),
        ("\n  . . .\n  # . #\n", [5]),
        (" . . . # .\n", [3]),
    ],
)
def test_no_square_of_a_map_is_lost_to_a_comment(saved, text, lines):
    found = problems(saved(with_map(text)))
    assert [int(problem.split(":")[1]) for problem in found] == lines
    assert all("comment" in problem for problem in found)


@pytest.mark.parametrize(
    "row",
    [
        " # . . . #",
        " # . .  # a gate",
        "# . .  # a gate",
        "# . . a gate",
        "# .",
        "# . . . .",
        " #.#.",
        " # x .",
        " # . # note",
    ],
)
def test_a_last_row_that_has_slipped_left_is_refused_whatever_else_is_wrong_with_it(row):
    (problem,) = problems(with_map(f" |\n  . . .\n  # . .\n{row}\n").encode())
    assert ":6: YAML takes this row of the map for a comment" in problem


@pytest.mark.parametrize(
    "comment",
    [
        "# A wall",
        "### Ends",
        "# . . .  # the old row",
        "# the block",
        " # S saves",
        "#",
        "##########",
        "# . . .",
        "# ---",
    ],
)
def test_a_real_comment_after_a_map_stays_one(comment):
    assert read(with_map(f" |\n  . . .\n  # . .\n{comment}\n")).data["map"] == ". . .\n# . .\n"


@pytest.mark.parametrize("style", [None, '"', "'", "|", ">"])
def test_a_map_written_by_yaml_dump_loads(style):
    level = load_pack("tn36").levels[5]
    assert read(yaml.dump(level.tidy, default_style=style)).fingerprint == level.fingerprint


@pytest.mark.parametrize("key", ["map:", "map: |", "map: >"])
def test_a_row_beside_the_maps_key_is_not_lost(tmp_path, key):
    path = tmp_path / "a.yaml"
    text = "format: 1\ngame: tn36\n%s\n  . . . .\nblock: {at: [1, 0]}\ntarget: {at: [2, 0]}\n"
    path.write_text(text % f"{key} # . . .")
    with pytest.raises(InputError, match=":3: YAML takes this row"):
        load_pack(path)
    path.write_text(text % f"{key} # one row")
    assert load_pack(path).levels[0].puzzle.terrain.rows == ("....",)
