"""Packs and plays in zips, as we write them and as other programs do."""

import json
import pickle
import random
import unicodedata
import zipfile
from contextlib import suppress

import pytest

import arcgames
from arcgames.cli import main
from arcgames.engine import archive
from arcgames.engine.errors import InputError
from arcgames.engine.files import free_name
from arcgames.engine.pack import bundled_names
from arcgames.games import GAMES, load_pack
from arcgames.plays.opening import open_paths
from arcgames.plays.reading import read_play
from arcgames.storage.folder import DataFolder
from arcgames.workbench.project import Project
from arcgames.workbench.starters import start_pack, starter_text

LEVEL = starter_text(GAMES["re86"])
LISTING = "format: 1\nlevels: [één.yaml]\n"
PLAY = json.dumps({"data": {"game_id": "re86", "action_input": {"id": 0}}}) + "\n"


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as output:
        for name, text in files.items():
            output.writestr(name, text)
    return path


def texts(path):
    with zipfile.ZipFile(path) as found:
        return {name: found.read(name).decode() for name in found.namelist()}


@pytest.mark.parametrize("playtest", [False, True])
@pytest.mark.parametrize("name", bundled_names())
def test_a_shared_pack_is_the_same_pack(tmp_path, name, playtest):
    arcgames.export(name, tmp_path / "a.zip", playtest=playtest)
    ours, sent = load_pack(name), load_pack(tmp_path / "a.zip")
    assert (sent.title, sent.fingerprints, sent.playtest) == (ours.title, ours.fingerprints, playtest)
    assert [level.human for level in sent.levels] == [level.human for level in ours.levels]
    assert "shortest" not in texts(tmp_path / "a.zip")["pack.yaml"]


def test_only_a_playtest_leaves_out_comments_and_file_names(tmp_path):
    (tmp_path / "go-left.yaml").write_text("# The secret\n" + LEVEL)
    for name, flags in (("plain.zip", []), ("blind.zip", ["--playtest"])):
        assert main(["export", str(tmp_path / "go-left.yaml"), "-o", str(tmp_path / name), *flags]) == 0
    assert "The secret" in texts(tmp_path / "plain.zip")["go-left.yaml"]
    blind = str(texts(tmp_path / "blind.zip"))
    assert "secret" not in blind and "go-left" not in blind


@pytest.mark.parametrize(
    "files",
    [
        {"Mine/": "", "Mine/pack.yaml": LISTING, "Mine/één.yaml": LEVEL, "__MACOSX/Mine/._pack.yaml": "\0"},
        {"Mine/pack.yaml": LISTING, unicodedata.normalize("NFD", "Mine/één.yaml"): LEVEL},
        {"Mine\\Pack.YAML": "\ufeff" + LISTING, "Mine\\ÉÉN.yaml": LEVEL.replace("\n", "\r\n")},
        {"pack.yaml": LISTING, "één.yaml": LEVEL, "old/pack.yaml": "broken"},
    ],
)
def test_zips_that_systems_make_open(tmp_path, files):
    pack = load_pack(zipped(tmp_path / "Mine.ZIP", files))
    assert (pack.title, len(pack.levels)) == ("Mine", 1)


@pytest.mark.parametrize(
    "files, words",
    [
        ({"p/pack.yaml": LISTING, "p/één.yaml": LEVEL + "oops: 1\n"}, r"a.zip:p/één.yaml:\d+: unknown key"),
        ({"pack.yaml": LISTING}, "a.zip:pack.yaml:2: there is no file"),
        ({"a/pack.yaml": LISTING, "b/pack.yaml": LISTING}, "holds 2 packs"),
        ({"notes.txt": ""}, "no pack.yaml"),
        ({"pack.yaml": " " * 300_000}, "over 256 KiB"),
    ],
)
def test_errors_name_the_zip_and_the_member(tmp_path, files, words):
    with pytest.raises(InputError, match=words):
        load_pack(zipped(tmp_path / "a.zip", files))


def zipped_by_explorer(path, listed, name, code_page):
    """zipfile writes only ASCII and UTF-8, so the name is put in afterwards."""
    raw = name.encode(code_page)
    zipped(path, {"pack.yaml": f"format: 1\nlevels: [{listed}]\n", "#" * len(raw): LEVEL})
    path.write_bytes(path.read_bytes().replace(b"#" * len(raw), raw))
    return path


@pytest.mark.parametrize(
    "listed, name, code_page, words",
    [
        ("første.yaml", "første.yaml", "cp850", "a.zip:pack.yaml:2: 'første.yaml' .* code page.*Share"),
        ("один.yaml", "один.yaml", "cp866", "code page"),
        ("迷路.yaml", "迷路.yaml", "cp932", "code page"),
        ("second.yaml", "første.yaml", "cp850", "there is no file"),
        ("første.yaml", "één.yaml", "utf-8", "there is no file"),
    ],
)
def test_a_code_page_is_blamed_only_where_it_may_be_the_cause(tmp_path, listed, name, code_page, words):
    with pytest.raises(InputError, match=words):
        load_pack(zipped_by_explorer(tmp_path / "a.zip", listed, name, code_page))


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_unmarked_names_open_in_the_zip_standards_own_code_page_and_in_utf8(tmp_path, encoding):
    assert len(load_pack(zipped_by_explorer(tmp_path / "a.zip", "één.yaml", "één.yaml", encoding)).levels) == 1


@pytest.mark.parametrize(
    "limit, words", [("MAX_MEMBERS", "holds up to"), ("MAX_INDEX", "holds up to"), ("MAX_UNPACKED", "unpacks to over")]
)
def test_limits(tmp_path, monkeypatch, limit, words):
    monkeypatch.setattr(archive, limit, 30)
    with pytest.raises(InputError, match=words):
        load_pack(zipped(tmp_path / "a.zip", {f"{number}.yaml": "x" for number in range(31)}))


def test_editing_saves_a_copy_under_names_of_ours(tmp_path):
    path = zipped(tmp_path / "a.zip", {"pack.yaml": "format: 1\nlevels: [../../x.yaml]", "../../x.yaml": LEVEL})
    before, project = path.read_bytes(), Project(path, DataFolder())
    project.add(project.level)
    project.refresh()
    project.save()
    project.close()
    assert sorted(file.name for file in project.files.folder.iterdir()) == ["level1.yaml", "level2.yaml", "pack.yaml"]
    assert project.files.folder.parent == DataFolder().packs and path.read_bytes() == before


def test_plays_are_found_in_folders_and_zips(tmp_path, capsys):
    two = zipped(tmp_path / "two.zip", {"p/a.jsonl": PLAY, "p/b.JSONL": PLAY, "__MACOSX/p/._a.jsonl": "\0"})
    one = zipped(tmp_path / "one.zip", {"c.jsonl": PLAY})
    (tmp_path / "d.jsonl").write_text(PLAY)
    found = pickle.loads(pickle.dumps(list(open_paths([tmp_path]).plays)))
    assert [file.name for file in found] == ["d.jsonl", "c.jsonl", "a.jsonl", "b.JSONL"]
    assert all(read_play(file).verified for file in (*found, one))
    with pytest.raises(InputError, match="holds 2 plays"):
        read_play(two)
    assert main(["verify", str(two)]) == 0
    assert capsys.readouterr().out.count(": replayed") == 2


def test_a_damaged_zip_is_refused_or_read_rightly(tmp_path):
    files = {"pack.yaml": LISTING, "één.yaml": LEVEL, "a.jsonl": PLAY}
    sound = zipped(tmp_path / "a.zip", files).read_bytes()
    expected, chance = load_pack(tmp_path / "a.zip").fingerprints, random.Random(1)
    for number in range(300):
        damaged = bytearray(sound)
        for _ in range(chance.randint(1, 4)):
            damaged[chance.randrange(len(sound))] = chance.choice([0, 255, chance.randrange(256)])
        path = tmp_path / f"{number}.zip"
        path.write_bytes(damaged[: chance.choice([None, None, None, chance.randrange(len(sound))])])
        with suppress(InputError):
            assert load_pack(path).fingerprints == expected
        with suppress(InputError):
            assert read_play(path).verified


def test_own_packs_go_by_folder_name_or_title(capsys):
    for _ in range(2):
        start_pack(free_name(DataFolder().packs, "Twin Peaks"), GAMES["re86"], "Twin Peaks")
    start_pack(free_name(DataFolder().packs, "My Pack"), GAMES["re86"], "My Pack")
    assert [main(["solve", name]) for name in ("my pack", "twin-peaks-2", "Twin Peaks")] == [0, 0, 1]
    assert "twin-peaks, twin-peaks-2" in capsys.readouterr().err


def test_new_starts_a_pack_and_replaces_none(tmp_path):
    assert main(["new", "tn36", f"{tmp_path}/Maze/"]) == 0
    assert main(["new", "re86", f"{tmp_path}/Maze/"]) == 1
    pack = load_pack(tmp_path / "Maze")
    assert (pack.title, pack.game.name) == ("Maze", "tn36")
