import os
import random
import shutil

import pytest

from arcgames.engine.assets import bundled
from arcgames.engine.document import parse
from arcgames.engine.files import free_name
from arcgames.engine.level import read_level
from arcgames.engine.pack import bundled_names
from arcgames.engine.yaml_writing import level_text, revise
from arcgames.games import GAMES, load_pack
from arcgames.storage.folder import DataFolder
from arcgames.workbench.drafts import name_prefix
from arcgames.workbench.editing import SELECT, Editing
from arcgames.workbench.project import Project
from arcgames.workbench.revision import LISTING
from arcgames.workbench.starters import start_pack, starter_text
from editor_model import EditorModel, kill, small_pack
from support import STORED


def tidy(source):
    return read_level(parse(source), GAMES).tidy


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


@pytest.mark.parametrize("name", bundled_names())
def test_open_then_save_changes_no_byte(tmp_path, name):
    folder = shutil.copytree(bundled("levels") / name, tmp_path / name)
    before = contents(folder)
    Project(folder, DataFolder()).save()
    assert contents(folder) == before
    for level in load_pack(name).levels:
        lines = [
            line.split("  #")[0] if "{" in line else line for line in before[level.path.name].decode().splitlines()
        ]
        assert [line for line in lines if line[0] != "#"] == level_text(level).splitlines()


def test_editing_a_bundled_level_makes_a_copy_that_is_in_the_studio(ui, home):
    before = contents(bundled("levels") / "re86")
    ui.edit("re86", 2).press("Budget ›", "Save", "← Back").wait(0)
    copy = load_pack(ui.press("Studio").screen.sources[-1])
    assert (copy.title, copy.levels[1].data["budget"], copy.levels[1].human) == ("re86 copy", 101, None)
    assert contents(bundled("levels") / "re86") == before


def test_an_edit_rewrites_only_its_line_and_keeps_comments(ui, level_file):
    before = level_file.read_bytes().replace(b"\n", b"\r\n")
    level_file.write_bytes(b"\xef\xbb\xbf" + before)
    ui.edit(level_file).drag(ui.at(30, 28), ui.at(33, 34)).keys("ctrl+s")
    assert level_file.read_bytes() == b"\xef\xbb\xbf" + before.replace(b"[30, 30]", b"[33, 36]")


def test_comments_follow_their_things_and_outlive_them():
    source = b"format: 1\ngame: re86\npieces:\n- {shape: X, colour: red, at: [9, 9], size: 9}\ndots:\n"
    source += b"# above one\n- {colour: red, at: [1, 1]} # one\n- colour: blue  # two\n  at: [2, 2]\n"
    source += b"- {colour: red, at: [3, 3]} # three\n"
    data = tidy(source)
    one, two, _ = data["dots"]
    revised = revise(source, data | {"dots": [two | {"at": [5, 5]}, one]}, tidy).decode()
    assert revised.split("dots:\n")[1].splitlines() == [
        "- {colour: blue, at: [5, 5]}  # two",
        "# above one",
        "- {colour: red, at: [1, 1]} # one",
        "# three",
    ]


@pytest.mark.parametrize("title", ["no", "007", "a: b #c", "[x], {y}", 'say "é" \\', "*star", "../up", "null", "😀"])
def test_any_title_is_saved_as_text(level_file, title):
    project = Project(level_file, DataFolder())
    project.set_level(project.level.edited(project.level.data | {"title": title}))
    project.save_as_new_pack()
    project.commit(project.now.with_listing(project.now.listing._replace(title=title)))
    project.save()
    pack = load_pack(project.files.address)
    assert (pack.title, pack.levels[0].title) == (title, title)


@pytest.mark.parametrize("game", GAMES)
def test_random_edits_always_save_what_is_shown_keep_comments_and_undo(tmp_path, game):
    path, rng = tmp_path / "level.yaml", random.Random(2)
    text = starter_text(GAMES[game])
    path.write_bytes(text.encode())
    project = Project(path, DataFolder())
    editing, first = Editing(project), project.level.tidy
    for _ in range(300):
        editing.tool = rng.choice([SELECT] * 8 + list(editing.toolbox.tools))
        thing = rng.choice(editing.toolbox.things(editing.level, editing.selection))
        spot = thing.box.middle if rng.random() < 0.5 else (rng.randrange(64), rng.randrange(64))
        editing.prospect(*spot)
        editing.press(*(editing.handle() or spot if rng.random() < 0.2 else spot))
        editing.drag(rng.randrange(64), rng.randrange(64))
        editing.lift()
        if settings := editing.settings():
            editing.step(rng.randrange(len(settings)), rng.choice((-1, 1)))
        editing.change(editing.turned())
        editing.apply(rng.choice((None, editing.removed(), editing.reordered(1))))
        if rng.random() < 0.1:
            project.save()
            assert tidy(path.read_bytes()) == project.level.tidy
    assert len(project.history.past) > 200
    assert all(line in path.read_text(encoding="utf-8") for line in text.splitlines() if line.startswith("#"))
    while project.history.past:
        project.undo()
    assert project.level.tidy == first


def test_place_resize_recolour_and_delete_by_mouse(ui, level_file):
    ui.edit(level_file).press("Square").click(ui.at(14, 46)).press("Select")
    ui.drag(ui.at(22, 52), ui.at(25, 55)).keys("c")
    piece = {"shape": "square", "colour": "blue", "at": [15, 45], "size": 19}
    assert ui.screen.project.level.tidy["pieces"][1] == piece
    assert len(ui.click(ui.at(6, 45), button=3).screen.project.level.tidy["pieces"]) == 1


def test_a_level_is_edited_by_gamepad_alone(ui, level_file):
    ui.edit(level_file).pad("DPAD_UP", "A", "DPAD_LEFT", "DPAD_LEFT", "A")
    assert ui.screen.project.level.tidy["pieces"][0]["at"] == [24, 30]


def test_hover_tells_what_a_click_will_do_and_why_not(ui):
    editing = ui.edit("tn36", 3).press("Wall").screen.editing
    assert editing.prospect(34, 5).text == "Click to place: wall."
    assert editing.prospect(38, 21).text == "Not here: the block is inside a wall."
    assert not ui.click(ui.at(38, 21)).screen.project.unsaved


def test_the_verdict_follows_each_change_and_one_key_plays(ui, level_file):
    assert ui.edit(level_file).wait(0.2).screen.review.verdict.needs == 3
    ui.click(ui.at(42, 30)).press("Colour ›").wait(0.2)
    assert "blue" in ui.screen.review.verdict.reason
    assert [remark.where for remark in ui.screen.review.warnings] == [("dots", 0)]
    assert ui.keys("u", "e", "right").position.actions == 1
    assert ui.keys("e", "j").wait(3).position.status.name == "WIN"


def test_levels_are_added_duplicated_renamed_reordered_and_removed(ui):
    ui.press("Studio", "Create", "tn36").type("Пакет ../one").keys("return").settle().press("All levels…")
    ui.press("Add", "Rename").type("Second").keys("return").press("Duplicate", "Rename").type("Third").keys("return")
    ui.press("← Earlier", "Baseline").type("12").keys("return").press("Level 1", "Remove", "← Back")
    ui.press("Budget").type("many").keys("return", "return").press("Budget").type("250").keys("return").press("Save")
    pack = load_pack(ui.screen.project.files.address)
    assert (pack.title, [level.title for level in pack.levels]) == ("Пакет ../one", ["Third", "Second"])
    assert (pack.levels[0].human, pack.levels[0].data["budget"]) == (12, 250)
    assert pack.levels[0].path.parent.parent == ui.app.folder.packs


def test_leaving_a_new_pack_leads_to_its_page(ui):
    ui.press("Studio", "Create", "re86").type("Mine").keys("return").settle().keys("escape")
    assert ui.screen.pack.title == "Mine" and "Share" in ui.controls()


def test_unsaved_work_survives_a_kill(launch, level_file):
    project = Project(level_file, DataFolder())
    project.set_level(project.level.edited(project.level.data | {"budget": 33}))
    kill(project)
    ui = launch().edit(level_file)
    assert (ui.screen.project.level.data["budget"], tidy(level_file.read_bytes())["budget"]) == (33, 20)
    assert not ui.keys("u").screen.project.unsaved
    assert not launch().edit(level_file).screen.project.recovered


def test_a_file_changed_elsewhere_is_reloaded_or_asked_about(ui, level_file, home):
    original = level_file.read_bytes()
    ui.edit(level_file)
    level_file.write_bytes(original.replace(b"budget: 20", b"budget: 400"))
    assert ui.wait(0.2).screen.project.level.data["budget"] == 400
    theirs = original.replace(b"budget: 20", b"budget: 7")
    ui.press("Budget ›")
    level_file.write_bytes(theirs)
    assert ui.wait(0.2).keys("ctrl+s").showing == "Dialog"
    assert level_file.read_bytes() == theirs
    ui.press("Keep mine")
    assert tidy(level_file.read_bytes())["budget"] == 401
    assert list(contents(home / "set-aside").values()) == [theirs]


def test_a_file_rewritten_as_another_games_level_can_be_edited_and_undone(ui, level_file):
    ui.edit(level_file).press("Diamond")
    level_file.write_bytes(starter_text(GAMES["tn36"]).encode())
    assert "Emitter" in ui.wait(0.2).controls()
    assert "Diamond" in ui.press("Emitter").keys("u").hover(ui.at(40, 10)).controls()


def test_unsaved_work_comes_back_even_if_its_level_has_left_the_list(tmp_path):
    folder = shutil.copytree(bundled("levels") / "re86", tmp_path / "pack")
    project = Project(folder, DataFolder(), 2)
    project.set_level(project.level.edited(project.level.data | {"budget": 33}))
    kill(project)
    (folder / "pack.yaml").write_bytes(b"format: 1\nlevels: [level1.yaml]\n")
    assert Project(folder, DataFolder()).level.data["budget"] == 33


def test_a_relative_path_opens_and_saving_works_while_playing(ui, level_file, monkeypatch):
    monkeypatch.chdir(level_file.parent)
    ui.edit(level_file.name).press("Budget ›").keys("e", "ctrl+s")
    assert tidy(level_file.read_bytes())["budget"] == 21


def test_a_broken_file_keeps_its_errors_in_view_until_it_is_mended(ui, level_file):
    good = level_file.read_bytes()
    ui.edit(level_file)
    level_file.write_bytes(good.replace(b"cross", b"crss"))
    assert [problem.line for problem in ui.wait(60).screen.problems] == [6]
    level_file.write_bytes(good)
    assert ui.wait(0.2).screen.problems == ()


def test_a_warning_points_at_the_things_concerned(ui):
    editor = ui.edit("tn36", 2).press("Save square").click(ui.at(34, 5)).click(ui.at(58, 5)).wait(0.2).screen
    rings = [[thing.where for thing in editor.editing.concerned(remark)] for remark in editor.review.warnings]
    assert [("map", 0, 0)] in rings and [("map", 0, 6)] in rings


@pytest.mark.parametrize("seed", range(12))
def test_no_edit_is_lost_whatever_happens(tmp_path, seed):
    rng = random.Random(seed)
    model, disk = EditorModel(rng, small_pack(tmp_path / "pack"), DataFolder), Disk(DataFolder())
    for _ in range(80):
        if rng.random() < 0.06:
            disk.mend() if disk.failing else disk.fail()
        if rng.random() < 0.05:
            for path in sorted(tmp_path.rglob("*.*")):
                os.utime(path, (0, rng.randrange(2**31)))
        model.step()
        model.check()
    disk.mend()
    model.check()
    model.finish()


class Disk:
    """Makes the drafts' folder unusable, in a way that stops an administrator too."""

    def __init__(self, home):
        self.drafts, self.away, self.failing = home.drafts, home.path / "away", False

    def fail(self):
        self.drafts.mkdir(parents=True, exist_ok=True)
        for path in self.drafts.glob("*.lock") if os.name == "nt" else ():
            pytest.skip(f"Windows cannot move a folder while {path.name} is open")
        self.drafts.rename(self.away)
        self.drafts.touch()
        self.failing = True

    def mend(self):
        if self.failing:
            self.drafts.unlink()
            self.away.rename(self.drafts)
        self.failing = False


@pytest.fixture
def pack(tmp_path):
    return small_pack(tmp_path / "pack")


def budgets(source):
    levels = source.now.in_order if isinstance(source, Project) else load_pack(source).levels
    return [level.data["budget"] for level in levels]


def edited(source, budget, level=1):
    project = Project(source, DataFolder(), level)
    project.set_level(project.level.edited(project.level.data | {"budget": budget}))
    return project


def reopened(source):
    project = Project(source, DataFolder())
    project.close()
    assert project.home.notices == []
    return budgets(project)


def change_outside(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def test_taking_their_file_keeps_my_other_edits_and_undoing_it_asks_again(ui, pack):
    ui.edit(pack).press("Budget ›").keys("page down").press("Budget ›")
    change_outside(pack / "a.yaml", b"budget: 20", b"budget: 77")
    ui.keys("ctrl+s").press("Take theirs")
    assert budgets(pack) == budgets(ui.screen.project) == [77, 22, 22]
    assert ui.keys("u", "ctrl+s").showing == "Dialog"
    assert budgets(pack) == [77, 22, 22]
    ui.press("Keep mine")
    assert budgets(pack) == [21, 22, 22]


def test_each_changed_file_has_its_own_answer(ui, pack):
    ui.edit(pack).press("Budget ›").keys("page down").press("Budget ›")
    change_outside(pack / "a.yaml", b"budget: 20", b"budget: 77")
    change_outside(pack / "b.yaml", b"budget: 21", b"budget: 88")
    ui.keys("ctrl+s").press("Keep mine", "Take theirs")
    assert budgets(pack) == [21, 88, 22]


def test_neither_my_own_save_nor_their_new_comment_is_a_conflict(pack):
    project = edited(pack, 50)
    project.save()
    project.undo()
    change_outside(pack / "a.yaml", b"pieces:", b"# theirs\npieces:")
    change_outside(pack / "b.yaml", b"cross", b"half typed")
    project.save()
    assert budgets(pack / "a.yaml") == [20]
    assert b"# theirs" in (pack / "a.yaml").read_bytes()


def test_a_second_editor_leaves_a_live_draft_alone_and_every_orphan_is_reachable(ui, pack):
    editors = [edited(pack, budget) for budget in (50, 60, 70)]
    assert not any(editor.recovered for editor in editors)
    for editor in editors:
        kill(editor)
    project = ui.edit(pack).screen.project
    assert project.other_drafts == 2
    assert {budgets(ui.press("Other drafts").screen.project)[0] for _ in range(3)} == {50, 60, 70}


def test_a_draft_outlives_the_unlisting_of_other_levels(pack):
    edited(pack, 50, level=3).close()
    (pack / "pack.yaml").write_bytes(b"format: 1\nlevels: [c.yaml]\n")
    assert reopened(pack) == [50]


def test_a_draft_follows_a_rename_but_not_a_copy(pack, level_file):
    edited(pack, 50).close()
    renamed = pack.rename(pack.with_name("renamed"))
    assert reopened(shutil.copytree(renamed, pack)) == [20, 21, 22]
    assert reopened(renamed) == [50, 21, 22]
    edited(level_file, 60).close()
    assert reopened(level_file.rename(level_file.with_name("other.yaml"))) == [60]


def test_a_draft_is_never_offered_to_another_new_pack(tmp_path):
    first = start_pack(free_name(tmp_path, "New"), GAMES["re86"], "New")
    edited(first, 50).close()
    moved = shutil.copytree(first, tmp_path / "another disk" / "moved")
    assert reopened(moved) == [60]
    shutil.rmtree(first)
    assert reopened(start_pack(free_name(tmp_path, "New"), GAMES["re86"], "New")) == [60]
    assert reopened(moved) == [50]


def test_an_open_editor_follows_its_folder(pack):
    project = edited(pack, 50)
    renamed = pack.rename(pack.with_name("renamed"))
    project.save()
    assert (budgets(renamed), pack.exists()) == ([50, 21, 22], False)


def test_a_level_whose_folder_was_deleted_is_saved_again(pack):
    project = edited(pack / "a.yaml", 50)
    shutil.rmtree(pack)
    project.save()
    assert budgets(pack / "a.yaml") == [50]


def test_two_editors_that_each_add_a_level_keep_both(pack):
    editors = [Project(pack, DataFolder()) for _ in range(2)]
    for budget, editor in enumerate(editors, 50):
        editor.add(editor.level.edited(editor.level.data | {"budget": budget}))
    editors[0].save()
    editors[1].refresh(take_theirs=LISTING)
    editors[1].save()
    assert budgets(pack) == [20, 50, 21, 22, 51]


def test_unsaved_work_on_a_bundled_pack_comes_back():
    edited("re86", 33).close()
    assert reopened("re86")[0] == 33


def test_work_that_cannot_be_stored_is_kept_in_memory_and_said_to_be(ui, pack):
    disk = Disk(ui.app.folder)
    disk.fail()
    ui.edit(pack).press("Budget ›", "OK", "← Back")
    assert "only while arcgames stays open" in ui.screen.text
    assert budgets(ui.press("Leave").edit(pack).screen.project) == [21, 21, 22]
    ui.press("← Back", "Leave")
    disk.mend()
    assert ui.app.folder.catch_up()
    assert reopened(pack) == [21, 21, 22]


@pytest.mark.parametrize(("answer", "budget"), [("Cancel", 20), ("Save a copy", 20), ("Replace", 21)])
def test_a_read_only_level_is_asked_about(ui, level_file, answer, budget):
    level_file.chmod(0o444)
    project = ui.edit(level_file).press("Budget ›", "Save", answer).screen.project
    assert (budgets(level_file), project.unsaved) == ([budget], answer == "Cancel")


def test_a_pack_and_its_draft_stored_in_format_1_open_whole(home):
    shutil.copytree(STORED, home)
    folder, (draft,) = DataFolder().packs / "my-pack", (home / "drafts").iterdir()
    draft.rename(draft.with_name(f"{name_prefix(str(folder))}-abcdef.json"))
    assert [(level.title, level.human) for level in load_pack(folder).levels] == [("My first level", None), ("Two", 12)]
    project = Project(folder, DataFolder())
    assert (budgets(project), project.level.title, project.home.notices) == ([33, 60, 60], "Three", [])
    project.save()
    saved = load_pack(folder)
    assert (saved.about, budgets(folder), saved.levels[2].human) == ("Not saved yet", [33, 60, 60], 12)
    assert list((home / "drafts").iterdir()) == []
