"""Editing a line of text, by real events."""

import pygame
import pytest
from pygame import Event

from arcgames.games import load_pack
from arcgames.ui.dialogs import Prompt
from driver import key_event


@pytest.fixture
def box(ui):
    ui.app.push(Prompt(ui.app, "Title", "", print))
    return ui.send().screen.box


def test_a_held_backspace_goes_on_erasing_until_it_is_let_go(ui, box):
    ui.type("abcdefghij").send(key_event(pygame.KEYDOWN, "backspace")).wait(0.5)
    assert box.text == "abcdef"
    ui.send(key_event(pygame.KEYUP, "backspace")).wait(5)
    assert box.text == "abcdef"


def test_paste_select_all_and_erasing_a_word(ui, box, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "two\r\nlines\r\n")
    ui.keys("ctrl+v").type(" ").keys("shift+insert", "ctrl+backspace")
    assert box.text == "two lines two "
    ui.keys("ctrl+a", "ctrl+v")
    assert box.text == "two lines"


def test_an_input_method_shows_its_text_and_keeps_the_keys_until_it_is_done(ui, box):
    before = pygame.image.tobytes(ui.type("a").app.window.surface(), "RGB")
    ui.send(Event(pygame.TEXTEDITING, text="ni", start=2, length=0)).keys("backspace", "return", "escape")
    assert pygame.image.tobytes(ui.app.window.surface(), "RGB") != before
    assert (ui.showing, box.text) == ("Prompt", "a")
    ui.type("你好").keys("backspace")
    assert box.text == "a你"


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def open_comment(ui):
    ui.app.go.playtest(load_pack("re86"))
    ui.settle().type("Ada").keys("return").press("Give up", "Give up", "Your comment")


PLACES = {
    "a prompt": lambda ui: ui.app.push(Prompt(ui.app, "Title", "", print)),
    "Open": lambda ui: ui.app.go.picker(),
    "a name": lambda ui: ui.app.go.playtest(load_pack("re86")),
    "a comment": open_comment,
}
EDITS = {
    "left left": "one two/s|ix",
    "home right delete": "o|e two/six",
    "home backspace left": "|one two/six",
    "home end delete right": "one two/six|",
    "ctrl+left ctrl+left": "one |two/six",
    "home ctrl+right ctrl+delete": "one|/six",
    "left ctrl+backspace": "one two/|x",
    "shift+left shift+left": "one two/s|",
    "ctrl+shift+left ctrl+shift+left shift+right backspace": "one t|",
    "left shift+home": "|x",
    "home right shift+end left": "o|ne two/six",
    "ctrl+a right": "one two/six|",
    "ctrl+shift+left ctrl+x home ctrl+v": "six|one two/",
    "shift+left shift+delete home shift+insert": "x|one two/si",
    "ctrl+a ctrl+c end ctrl+c ctrl+v": "one two/sixone two/six|",
    "tab backspace": "one two/si|",
    "alt+left": "one two/six|",
}


@pytest.mark.parametrize("place", PLACES)
def test_every_box_edits_alike(ui, clipboard, place):
    PLACES[place](ui)
    box = ui.settle().screen.text_box
    for keys, expected in EDITS.items():
        ui.keys("ctrl+a").type("one two/six").keys(*keys.split()).type("|")
        assert box.text == expected, keys


def test_a_mac_goes_by_words_with_option_and_to_the_ends_with_cmd(ui, box, monkeypatch):
    monkeypatch.setattr("arcgames.ui.kit.keyboard.MAC", True)
    ui.type("one two six").keys("alt+left", "alt+backspace", "cmd+left").type("<").keys("cmd+right").type(">")
    assert box.text == "<one six>"


@pytest.mark.parametrize("keys", ["left", "right", "left left", "home", "shift+left", "tab shift+tab left", "down up"])
def test_enter_after_moving_the_caret_accepts_the_text(ui, keys):
    answers = []
    ui.app.push(Prompt(ui.app, "Title", "A note", answers.append))
    ui.keys(*keys.split(), "return")
    assert answers == ["A note"]


def test_held_delete_and_arrows_repeat(ui, box):
    ui.type("abcdefghij").send(key_event(pygame.KEYDOWN, "left")).wait(0.5).send(key_event(pygame.KEYUP, "left"))
    assert box.caret == 6
    ui.keys("home").send(key_event(pygame.KEYDOWN, "delete")).wait(0.5).send(key_event(pygame.KEYUP, "delete")).wait(5)
    assert box.text == "efghij"


def test_a_full_box_keeps_its_end_and_an_empty_clipboard_erases_nothing(ui, box, clipboard):
    ui.type("x" * 77 + "z").keys("home").type("abc").keys("ctrl+a", "ctrl+v")
    assert box.text == "ab" + "x" * 77 + "z"


def test_an_accent_stays_with_its_letter(ui, box):
    ui.type("ae\u0301").keys("left").type("b").keys("delete")
    assert box.text == "ab"


def test_a_locked_booth_has_no_clipboard(ui, box, clipboard):
    clipboard.append("secret")
    ui.app.unlock = print
    ui.type("abc").keys("ctrl+a", "ctrl+c", "ctrl+x", "shift+delete", "ctrl+v", "shift+insert")
    assert (box.text, clipboard) == ("abc", ["", "secret"])


def caret_on_screen(ui):
    return ui.app.current_ui().text_field.center


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
def test_long_text_scrolls_with_the_caret_and_a_click_lands_where_the_caret_was(ui, size):
    ui.resize(size).app.push(Prompt(ui.app, "Notes", "Wide mill, ill will. " * 190, print, 4000))
    box, field = ui.screen.box, ui.controls()["Text"].rect
    for keys in (["end", "left", "left"], ["ctrl+left"] * 30, ["home", "right"], ["ctrl+right"] * 30 + ["left"] * 3):
        point, caret = caret_on_screen(ui.keys(*keys)), box.caret
        assert field.collidepoint(point)
        ui.wait(1).click(field.center).click(point)
        assert box.span == (caret, caret)


def test_a_drag_or_a_double_click_selects(ui, box):
    end = caret_on_screen(ui.type("one two six"))
    middle = caret_on_screen(ui.keys(*["left"] * 6))
    assert ui.drag(end, middle).hover(end) and box.selection == "wo six"
    assert ui.wait(1).click(middle).click(middle) and box.selection == "two"


def test_an_input_method_and_the_letters_on_screen_write_at_the_caret(ui, box):
    ui.type("ad").keys("left").send(Event(pygame.TEXTEDITING, text="ni", start=2, length=0)).keys("left").type("你")
    ui.press("←", "b", "→", "Space", "Space", "Erase")
    assert box.text == "ab你 d"
