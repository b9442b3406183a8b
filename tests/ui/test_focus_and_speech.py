from types import SimpleNamespace

import pytest
from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from gmtracker.ui.widgets import speech
from gmtracker.ui.widgets.painted_list import PaintedList

Politeness = QtGui.QAccessible.AnnouncementPoliteness


@pytest.fixture
def heard(fight, monkeypatch):
    """What a screen reader is sent, and whether it interrupts."""
    sent = []
    reader = SimpleNamespace(
        isActive=lambda: True,
        AnnouncementPoliteness=Politeness,
        updateAccessibility=lambda event: sent.append(
            (event.message(), event.politeness() == Politeness.Assertive)
        ),
    )
    monkeypatch.setattr(QtGui, "QAccessible", reader)
    monkeypatch.setattr(speech, "_latest", ("", 0))
    monkeypatch.setattr(speech, "monotonic", lambda: 0)
    return sent


def test_turns_are_announced_and_other_changes_are_not(fight, heard):
    fight.command("damage Grak 3", "next", "next 2", "undo", "end")
    assert heard == [
        ("Grak's turn.", False),
        ("Round 3. Ann's turn.", False),
        ("Round 2. Grak's turn.", False),
        ("Fight over.", False),
    ]


def test_a_refusal_interrupts_each_time(fight, heard, monkeypatch):
    fight.controller.run_line("damage Nobody 3")
    monkeypatch.setattr(speech, "monotonic", lambda: 1)
    fight.controller.run_line("damage Nobody 3")
    assert heard == [(str(fight.controller.refusal), True)] * 2


@pytest.mark.parametrize("key", ["C", "D"])
def test_an_error_in_a_form_is_said_once(fight, heard, key):
    fight.click_row("Grak")
    fight.press(key)
    fight.enter("zz")
    assert heard == [(fight.page.error.text(), True)]


def luminance(colour):
    linear = [
        part / 12.92 if part < 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


def shows_focus(widget):
    """By a mark of 3:1 contrast that is wider than a caret."""
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    focused = widget.grab().toImage()
    widget.clearFocus()
    plain = widget.grab().toImage()

    def stands_out(x, y):
        if focused.pixel(x, y) == plain.pixel(x, y):
            return False
        darker, lighter = sorted(luminance(each.pixelColor(x, y)) for each in (focused, plain))
        return lighter / darker >= 3

    columns = range(min(plain.width(), 400))
    rows = range(min(plain.height(), 40))
    return sum(any(stands_out(x, y) for y in rows) for x in columns) >= 6


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize(
    "action",
    [
        "crit",
        "damage",
        "effect",
        "edit",
        "add",
        "time",
        "campaign",
        "browse",
        "odds",
        "table",
        "help",
    ],
)
def test_every_control_shows_that_it_has_the_keyboard(fight, theme, action):
    fight.window.prefer(theme=theme)
    QApplication.clipboard().setText("1-3 Ouch\n4-6 Worse")
    fight.click_row("Grak")
    fight.window.action[action].trigger()
    QApplication.processEvents()
    others = [each for each in fight.window.findChildren(QWidget) if each.isWindow()]
    top = next((each for each in others if each.isVisible()), fight.window)
    fight.activate(top)
    controls = [
        each
        for each in top.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and each.isVisible()
        and each.isEnabled()
        and not each.focusProxy()
        and not isinstance(each, PaintedList)
    ]
    assert controls
    assert not [(each, each.accessibleName()) for each in controls if not shows_focus(each)]
