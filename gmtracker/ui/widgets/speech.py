"""Has a screen reader say what appears away from the keyboard's focus."""

from time import monotonic

from PySide6 import QtGui  # Its classes load on first use, which is after start-up.
from PySide6.QtWidgets import QWidget

_ECHO = 0.2  # Seconds. A refusal shows both in its form and above the command bar.
_latest = "", 0.0


def speak(widget: QWidget, text: str, *, interrupt: bool = False) -> None:
    global _latest
    if not text or not QtGui.QAccessible.isActive():
        return
    if text == _latest[0] and monotonic() - _latest[1] < _ECHO:
        return
    _latest = text, monotonic()
    event = QtGui.QAccessibleAnnouncementEvent(widget.window(), text)
    if interrupt:
        event.setPoliteness(QtGui.QAccessible.AnnouncementPoliteness.Assertive)
    QtGui.QAccessible.updateAccessibility(event)
