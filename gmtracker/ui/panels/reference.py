"""The part of a creature's card that folds away: its numbers, weapons and stat block."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmtracker.rules.basics.terms import SKILLS
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.engine.commands import RollCheck
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.numbers import Numbers, wounds_by_part
from gmtracker.ui.widgets.basic import Button, Label, column, reveal
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable
from gmtracker.views import card


class Reference(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._stats: Stats | None = None
        self._is_open: bool | None = None  # Until the GM says, it opens to show where a wound is.
        self.fold = Button("", self._toggle, "link")
        self.numbers, self.skills, self.weapons = Numbers(self._roll), ButtonRow(), ButtonRow()
        self.nature, self.notes, self.stat_block = Label("", "small"), Label(), Label("", "small")
        self._inside = QWidget()
        column(
            self.numbers, self.skills, self.weapons, self.nature, self.stat_block, on=self._inside
        )
        column(self.notes, self.fold, self._inside, gap=4, on=self)

    def _toggle(self) -> None:
        self._is_open = self._inside.isHidden()
        self.present(self._stats)

    def _roll(self, roll: str) -> None:
        if self._stats:
            self._controller.issue(RollCheck((self._stats.sheet.name,), roll))

    def present(self, stats: Stats | None) -> None:
        self._stats = stats
        reveal(self, stats is not None)
        if stats is None:
            return
        sheet, is_open = stats.sheet, self._is_open
        if is_open is None:
            is_open = bool(self._controller.selection and wounds_by_part(stats))
        self.notes.say(sheet.notes)
        self.fold.caption(f"{'▾' if is_open else '▸'} Scores, skills and the whole stat block", 60)
        reveal(self._inside, is_open)
        if not is_open:
            return
        self.numbers.present(stats)
        self.skills.offer(
            [
                Clickable(
                    f"{card.roll_name(s)} {card.roll_bonus(stats, s)}", partial(self._roll, s)
                )
                for s in sheet.skills
                if s in SKILLS
            ]
        )
        open_page = self._controller.open_page
        self.weapons.offer(
            [
                Clickable(
                    f"Edit {weapon.title} {weapon.notation.replace('x', '×')}".strip(),
                    partial(open_page, pages.EditWeapon(stats.combatant, weapon)),
                )
                for weapon in sheet.weapons
            ]
        )
        natures = (f"{each.name}: {' '.join(each.text)}" for each in stats.traits if each.text)
        self.nature.say("\n".join(natures))
        self.stat_block.say(sheet.text.replace("\t", "  "))
