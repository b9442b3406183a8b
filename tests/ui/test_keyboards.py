"""A Mac's keys, and layouts with no Latin letters."""

import ast
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QTextBrowser

import gmtracker.ui
from gmtracker.ui.widgets import keys

Modifier = Qt.KeyboardModifier
# In Qt's names: Ctrl is Command, Meta is Control and Alt is Option.
MACOS_KEEPS = {
    *("Ctrl+Space", "Ctrl+Shift+Space", "Ctrl+Alt+Space", "Meta+Space", "Ctrl+Tab", "Ctrl+`"),
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+W", "Ctrl+,", "Ctrl+?", "Ctrl+Alt+D"),
    *("Ctrl+Shift+Q", "Ctrl+Shift+/", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+F5"),
    *("Meta+Up", "Meta+Down", "Meta+Left", "Meta+Right", "F11"),
}
# The Russian letter, its scan code on Linux, and its virtual key on Windows and on macOS.
RUSSIAN = {
    "B": ("и", 56, 0x42, 11),
    "C": ("с", 54, 0x43, 8),
    "D": ("в", 40, 0x44, 2),
    "K": ("л", 45, 0x4B, 40),
    "R": ("к", 27, 0x52, 15),
    "Z": ("я", 52, 0x5A, 6),
}


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))


@pytest.fixture(params=["linux", "win32", "darwin"])
def russian(request, monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=request.param))

    def press(key, modifiers=Modifier.NoModifier):
        letter, scan, windows, apple = RUSSIAN[key]
        codes = {"linux": (scan, 0), "win32": (0, windows), "darwin": (0, apple)}[request.param]
        text = "" if modifiers == Modifier.ControlModifier else letter
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, *codes, 0, text)
        QApplication.sendEvent(QApplication.focusWidget(), event)
        QApplication.processEvents()

    return press


def chords(window):
    return [key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()]


def test_no_key_on_a_mac_is_the_systems_or_bound_twice(mac, app):
    bound = chords(app.window)
    assert "Ctrl+J" in bound
    assert not MACOS_KEEPS & set(bound)
    assert sorted(bound) == sorted(set(bound))


def test_a_macs_menu_bar_holds_no_key_that_is_only_for_the_list(mac, app):
    contexts = {action.shortcutContext() for action in app.window.action.values()}
    assert contexts == {Qt.ShortcutContext.WindowShortcut}
    assert app.window.action["remove"].text() == "Remove the selected (⌫)"


def test_a_mac_removes_with_its_delete_key_but_not_from_a_form(mac, fight):
    fight.click_row("Snik")
    fight.press("D")
    fight.page.primary.setFocus()
    fight.press("Backspace")
    assert len(fight.controller.fight.combatants) == 3
    fight.roster.setFocus()
    fight.press("Backspace")
    assert len(fight.controller.fight.combatants) == 2


def test_a_mac_passes_the_turn_while_typing(mac, fight):
    fight.press("Ctrl+K", "X", "Ctrl+J")
    assert fight.controller.fight.current.name == "Grak"


def test_a_mac_is_told_its_own_keys(mac, fight):
    fight.click_row("Grak")
    fight.press("C")
    assert fight.page.primary.text() == "Roll the rest   ⌘Return"
    fight.press("Ctrl+/")
    sheet = fight.window.findChild(QTextBrowser).toPlainText()
    assert "⇧⌘Z" in sheet
    assert not re.search(r"Ctrl|\bDel\b|Enter|⌘Space", sheet)
    assert keys.hinted("Undo add Enterprise") == "Undo add Enterprise"


def test_every_sentence_that_names_a_key_is_worded_for_the_computer():
    """A button's hint, and a chord by itself, are renamed where they are shown."""
    unworded = []
    for path in Path(gmtracker.ui.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        worded = {
            inner
            for node in nodes
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "keys.worded"
            for inner in ast.walk(node)
        }
        unworded += [
            (path.name, node.value)
            for node in set(nodes) - docstrings - worded
            if isinstance(node, ast.Constant)
            and " " in (text := str(node.value).split("   ")[0])
            and re.search(r"Ctrl\+|Alt\+|\bDel\b|[Pp]ress Enter", text)
        ]
    assert not unworded


def test_single_keys_work_in_russian(russian, fight):
    fight.click_row("Grak")
    russian("D", Modifier.ShiftModifier)
    assert fight.roster.shows_folded
    russian("C")
    assert fight.controller.pending
    russian("R")
    assert QApplication.focusWidget().text() == "r"


def test_a_target_can_be_named_in_russian(russian, fight):
    fight.roster.setFocus()
    russian("C")
    russian("R")
    assert QApplication.focusWidget().text() == "к"


def test_the_key_for_getting_past_dr_works_in_russian(russian, fight):
    fight.click_row("Grak")
    russian("D")
    russian("B")
    assert (fight.page.bypass.isChecked(), fight.page.amount.text()) == (True, "")


def test_russian_typing_stays_russian_and_keeps_its_own_undo(russian, fight):
    bar = fight.window.footer.bar
    fight.click_row("Grak")
    russian("K", Modifier.ControlModifier)
    russian("D")
    russian("R")
    assert bar.text() == "вк"
    russian("Z", Modifier.ControlModifier)
    assert (bar.text(), fight.heading) == ("", "Round 2")
    russian("Z", Modifier.ControlModifier)
    assert fight.heading == "Round 1"


def test_a_single_key_in_russian_does_nothing_from_a_form(russian, fight):
    fight.click_row("Grak")
    fight.press("D")
    fight.page.primary.setFocus()
    russian("C")
    assert not fight.controller.pending
