"""macOS hands over a file from Finder or the Dock as an event, never as an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gmtracker.ui.widgets.guard import Guarded


class MacApplication(Guarded, QApplication):
    """Unlike an event filter, it sees only the few events that are for the application itself."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
