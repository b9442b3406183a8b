"""Any save, score or skill, rolled for everyone who is selected."""

from functools import partial

from gmtracker.rules.basics.notation import read_number, titled
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import SAVES
from gmtracker.rules.content.steps import CONTESTS
from gmtracker.rules.engine.commands import RollCheck
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import scrolling
from gmtracker.ui.panels.target_buttons import TargetButtons
from gmtracker.ui.panels.targeted import TargetedPage
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable
from gmtracker.ui.widgets.form import Form, Input
from gmtracker.views import card


class CheckPage(TargetedPage[pages.ChooseCheck]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.form = Form(Input("dc", "DC", 4, "none"), Input("secret", "In secret", 8, kind="tick"))
        self.rolls = ButtonRow()
        self._roll = ""
        self.groups = TargetButtons(controller)
        self.build(self.groups, self.form, scrolling(self.rolls, None))
        self.primary.hide()

    def open(self, request: pages.ChooseCheck) -> None:
        self.aim_at(self.controller.targets)
        self.form.clear()
        self.error.say("")
        self.refresh()
        self.form.focus("dc")

    def refresh(self) -> None:
        group = self.targets
        self.groups.mark(group)
        self.title.setText(f"Roll: {self.targets_text()}")
        stats = self.controller.stats(group[0]) if len(group) == 1 else None
        self.rolls.offer(
            [
                Clickable(
                    titled(roll) + (f" {card.roll_bonus(stats, roll)}" if stats else ""),
                    partial(self._choose, roll),
                )
                for roll in (*SAVES, *CONTESTS)
            ]
        )

    def _choose(self, roll: str) -> None:
        self._roll = roll
        self.submit()
        self._roll = ""

    def command(self) -> RollCheck:
        if not self._roll:
            raise Refusal("Click what to roll.")
        values = self.form.values()
        dc = read_number(values["dc"], "The DC", -99, 999) if values["dc"].strip() else None
        return RollCheck(self.target_names(), self._roll, dc, values["secret"] == "yes")
