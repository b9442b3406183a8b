"""Seeded random clicks and keys. pytest-qt fails the test on any exception in the window."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QDialog, QLineEdit

KEYS = [
    *"CFADHTEWILYNMVU",
    *["Space", "Return"] * 5,
    "Esc",
    "Up",
    "Down",
    "Shift+Down",
    "Tab",
    "F2",
    "Del",
]
KEYS += [
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+Return",
    "Ctrl+Up",
    "Ctrl+D",
    "Ctrl+E",
    "Ctrl+T",
    "Ctrl+L",
    "Ctrl+R",
    "Shift+D",
]
TEXTS = ["1", "3", "5", "12", "20", "88", "r", "2d6", "pass", "x", "gob", "-1", "next", "<b>"]


def misclick(app, rng):
    if menu := QApplication.activePopupWidget():
        actions = [action for action in menu.actions() if action.text()]
        menu.close()
        if actions:
            rng.choice(actions).trigger()
        return
    if modal := QApplication.activeModalWidget():
        modal.close()
    dialogs = [each for each in app.window.findChildren(QDialog) if each.isVisible()]
    window, dice = dialogs[0] if dialogs else app.window, rng.random()
    if dialogs and dice < 0.08:
        window.close()
    elif QApplication.focusWidget() is None:
        app.activate(window)
        window.focusNextChild()
    elif dice < 0.3:
        app.press(rng.choice(KEYS))
    elif dice < 0.45 and isinstance(QApplication.focusWidget(), QLineEdit):
        app.enter(rng.choice(TEXTS))
    elif dice < 0.7 and not dialogs:
        view = rng.choice([app.roster] * 5 + [app.window.log]).viewport()
        app.click_at(view, QPoint(rng.randrange(view.width()), rng.randrange(view.height())))
    else:
        parts = (
            each for kind in (QAbstractButton, QComboBox) for each in window.findChildren(kind)
        )
        part = rng.choice([each for each in parts if each.isVisible()])
        if isinstance(part, QComboBox):
            part.setCurrentIndex(rng.randrange(max(1, part.count())))
            part.activated.emit(part.currentIndex())
        elif not part.text().startswith(("Player view", "Open the packs")):
            app.click_at(part)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MISCLICK_SEEDS", "3"))))
def test_no_run_of_misclicks_breaks_the_window(app, seed):
    rng = Random(seed)
    app.command(
        "sample", f"rules crits={rng.choice(['critical', 'variant', 'percentile'])}", "add Pat"
    )
    for _ in range(400):
        misclick(app, rng)
        QApplication.processEvents()
    while popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        popup.close()
    assert app.controller.session.autosave.error is None
    assert {each.id for each in app.roster.shown} <= app.controller.fight.combatants.keys()
