"""The exact odds of a critical under each system, side by side."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QScrollArea, QWidget

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine import odds
from gmtracker.rules.engine.commands import Crit
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.background_work import BackgroundWork
from gmtracker.ui.widgets.basic import Label, column, row
from gmtracker.ui.widgets.canvas import Piece
from gmtracker.ui.widgets.form import Choices
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.theme import look

_SLICE = 0.01  # Seconds of work between frames.
_NARROWEST_COLUMN = 210
_LINE = 24


class Chart(Guarded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.systems: dict[str, odds.Chances | str] = {}  # Or why there are none yet.
        self.setAccessibleName("Odds")

    def present(self) -> None:
        known = [chances for chances in self.systems.values() if not isinstance(chances, str)]
        lines = max((len(chances) for chances in known), default=0) + 3
        self.setMinimumSize(look.px(_NARROWEST_COLUMN * len(self.systems)), look.px(_LINE * lines))
        self.update()

    def pieces(self) -> list[Piece]:
        px, pieces = look.px, []
        known = [
            c
            for chances in self.systems.values()
            if not isinstance(chances, str)
            for c in chances.values()
        ]
        width = self.width() // max(1, len(self.systems))
        scale = (width - px(170)) / float(max(known, default=1))
        for index, (name, chances) in enumerate(self.systems.items()):
            x, height = index * width, px(_LINE)
            pieces.append(
                canvas.words(x, 0, height, name, 14, width - px(10), bold=True, colour="gold")
            )
            if isinstance(chances, str):
                pieces.append(
                    canvas.words(x, height, height, chances, 12, width - px(10), colour="muted")
                )
                continue
            wounds = sorted(chances.keys() - {odds.DEAD}, key=lambda key: (-chances[key], key))
            for line, key in enumerate((odds.DEAD, *wounds), 1):
                chance, y = float(chances.get(key, 0)), line * height
                label = (
                    "Dies on the spot" if key == odds.DEAD else key.replace("-", " ").capitalize()
                )
                bar = QRect(x + px(112), y + px(6), max(1, round(chance * scale)), height - px(12))
                pieces += [
                    canvas.words(x, y, height, label, 12, px(110)),
                    Piece(bar, fill="enemy" if key == odds.DEAD else "accent", radius=2),
                    canvas.words(
                        bar.right() + px(6), y, height, f"{chance:.1%}", 12, colour="muted"
                    ),
                ]
        return pieces

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas.paint(painter, self.pieces())


class OddsView(Guarded, QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._crit = Crit()
        self.attacker, self.target, self.weapon = (
            Choices("Attacker"),
            Choices("Target"),
            Choices("Weapon"),
        )
        self.missile = QCheckBox("Missile")
        self.note, self.chart = Label("", "muted"), Chart()
        self.timer = BackgroundWork(self, _SLICE, self.chart.present)
        area = QScrollArea()
        area.setObjectName("chart")
        area.setAccessibleName("Odds")
        area.setWidget(self.chart)
        area.setWidgetResizable(True)
        who = row(
            self.attacker,
            Label("with", wrap=False),
            self.weapon,
            Label("crits", wrap=False),
            self.target,
            self.missile,
        )
        for place in (0, 2, 4):
            who.setStretch(place, 1)
        column(
            Label("Exact odds of a confirmed critical", "title"),
            who,
            self.note,
            area,
            gap=12,
            on=self,
        )
        self.attacker.activated.connect(self._arm)
        self.weapon.activated.connect(self._weapon_chosen)
        self.target.activated.connect(self._begin)
        self.missile.clicked.connect(self._begin)

    def open(self, crit: Crit | None) -> None:
        fight = self._controller.fight
        attacker = fight.current or next(iter(fight.order), None)
        others = [
            each for each in (*self._controller.targets, *fight.order) if each is not attacker
        ]
        others.sort(
            key=lambda each: attacker is not None and each.sheet.side == attacker.sheet.side
        )
        self._crit = crit or Crit(others[0].name if others else None)
        for choices, name in (
            (self.attacker, self._crit.by or (attacker and attacker.name)),
            (self.target, self._crit.target),
        ):
            choices.offer([each.name for each in fight.order])
            choices.setCurrentText(name or "")
        self._arm()

    def _arm(self) -> None:
        fight = self._controller.fight
        who = fight.names.get(self.attacker.currentText())
        self._weapons = fight.combatants[who].sheet.weapons if who is not None else ()
        self.weapon.offer([f"{weapon.title} {weapon.notation}" for weapon in self._weapons])
        self._weapon_chosen()

    def _weapon_chosen(self) -> None:
        is_missile = bool(self._weapons) and self._weapons[self.weapon.currentIndex()].missile
        self.missile.setChecked(is_missile or bool(self._crit.missile))
        self._begin()

    def _begin(self) -> None:
        self.chart.systems = {}
        work: Iterator[None] = iter(())
        if not self._weapons or self.target.currentText() not in self._controller.fight.names:
            self.note.setText(
                "Add two combatants, or open the sample fight, to compare the systems."
            )
        else:
            self.note.setText(
                "The chance of surviving with each wound, for the target as it is now. "
                "A number that was "
                "not entered counts as its default: +0, AC 10, a score of 10, 1d4 damage."
            )
            weapon = self._weapons[self.weapon.currentIndex()].title
            names = {"target": self.target.currentText(), "by": self.attacker.currentText()}
            work = self._all_systems(
                replace(self._crit, **names, weapon=weapon, missile=self.missile.isChecked())
            )
        self.timer.work_through(work)

    def _all_systems(self, crit: Crit) -> Iterator[None]:
        fight, book = self._controller.fight, self._controller.session.book
        packs = [pack for pack in book.packs.values() if pack.crit]
        packs.sort(key=lambda pack: (pack.id != fight.options.crits, pack.id == "core"))
        self.chart.systems = dict.fromkeys((pack.name for pack in packs), "Working it out…")
        for pack in packs:
            try:
                self.chart.systems[pack.name] = yield from odds.work_out(
                    fight, book, replace(crit, system=pack.id)
                )
            except Refusal as refusal:
                self.chart.systems[pack.name] = str(refusal)
            self.chart.present()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.timer.stop()
