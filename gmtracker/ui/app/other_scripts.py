"""Shortcuts on a Russian, Greek or Hebrew keyboard, where no key types the letter that Qt seeks."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from gmtracker.ui.widgets import keys


def press_as_latin(window: QWidget, unused: QKeyEvent) -> bool:
    """Does what the same key does on a US keyboard. Returns whether that is anything."""
    letter, focused = keys.latin_letter(unused), window.focusWidget() or window
    if not letter:
        return False
    claim = QKeyEvent(QEvent.Type.ShortcutOverride, ord(letter), unused.modifiers())
    claim.ignore()
    QApplication.sendEvent(focused, claim)
    if claim.isAccepted():  # Undo in a field is the field's.
        press = QKeyEvent(QEvent.Type.KeyPress, ord(letter), unused.modifiers())
        return QApplication.sendEvent(focused, press)
    anywhere = [
        action
        for action in window.findChildren(QAction)
        if action.shortcutContext() == Qt.ShortcutContext.WindowShortcut
    ]
    for action in (*focused.actions(), *anywhere):
        if QKeySequence(claim.keyCombination()) in action.shortcuts():
            action.trigger()
            return True
    return False
