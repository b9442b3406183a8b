"""Selecting a whole side with one click."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from gmtracker.rules.basics.terms import Side
from gmtracker.rules.model.combatant import Combatant
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.basic import Button, row

_GROUPS: dict[str, tuple[tuple[Side, ...], str]] = {
    "The party": (("party", "ally"), "With its allies"),
    "The enemies": (("enemy",), "All but the dead"),
    "Everyone": (("party", "ally", "enemy"), "All but the dead"),
    "Clear": ((), "Select nobody"),
}


class TargetButtons(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._buttons = {
            sides: Button(text, partial(self._select, sides), "small", tip)
            for text, (sides, tip) in _GROUPS.items()
        }
        for sides, button in self._buttons.items():
            button.setCheckable(bool(sides))
            button.setMinimumWidth(1)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        row(*self._buttons.values(), gap=4, on=self)

    def _members(self, sides: tuple[Side, ...]) -> list[int]:
        order = self._controller.fight.order
        return [each.id for each in order if each.sheet.side in sides and not each.dead]

    def _select(self, sides: tuple[Side, ...]) -> None:
        self._controller.select(self._members(sides))

    def mark(self, targets: list[Combatant]) -> None:
        chosen = {each.id for each in targets}
        for sides, button in self._buttons.items():
            button.setChecked(bool(chosen) and chosen == set(self._members(sides)))
