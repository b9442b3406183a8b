"""The bar above a fight that does not change the campaign, although it might seem to."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmtracker.rules.engine.campaign_commands import BringParty, SaveParty
from gmtracker.rules.model.campaign import NOTICES, Standing
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.basic import Button, Label, reveal, row, surface


class Notice(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.words = Label("", "prompt")
        present = Button("Use the party as it is now", partial(controller.issue, BringParty()))
        self._keep = Button(
            "Keep this fight's state",
            partial(controller.issue, SaveParty()),
            tip="The characters become as they are here. A restore point keeps the other state.",
        )
        layout = row(self.words, present, self._keep, gap=10, on=self)
        layout.setContentsMargins(16, 6, 16, 6)
        layout.setStretch(0, 1)
        surface(self, "notice")

    def refresh(self) -> None:
        standing = self._controller.world.standing
        self.words.setText(NOTICES.get(standing, ""))
        reveal(self._keep, standing is Standing.BEHIND)
        reveal(self, standing in NOTICES)
