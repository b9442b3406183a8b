"""What an empty encounter shows in place of the list."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QLabel, QWidget

from gmtracker.storage.places import resource
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.basic import Button, Label, column, reveal, row, surface


class Welcome(QWidget):
    def __init__(self, controller: Controller, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._controller = controller
        self.sample = Button("Open the sample fight", actions["sample"].trigger, "primary")
        self.party = Button("Bring in the party", actions["bring_party"].trigger)
        icon = QLabel()
        icon.setPixmap(QIcon(str(resource("icons/gmtracker.png"))).pixmap(88, 88))
        lines = (
            icon,
            Label("Ready when you are", "round"),
            Label(
                "Click Critical on a row. The tracker rolls the tables, applies the "
                "wound and remembers the rest.",
                "muted",
            ),
        )
        hint = Label(
            "A name is all that a combatant needs. You can also paste a stat block, or "
            "drop a file here.",
            "muted",
        )
        for label in (*lines, hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        others = (
            Button("Add combatants", actions["add"].trigger),
            self.party,
            Button("Open an encounter…", actions["open"].trigger),
        )
        column(
            None,
            *lines,
            row(None, self.sample, None),
            row(None, *others, None),
            hint,
            None,
            gap=14,
            margin=30,
            on=self,
        )
        surface(self, "welcome")
        controller.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        reveal(self.party, bool(self._controller.world.party.active))
