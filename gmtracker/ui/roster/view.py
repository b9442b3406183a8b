"""What the list shows: the order, with downed enemies folded away."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Effect
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.roster import row_layout
from gmtracker.ui.roster.columns import Columns, columns, room_for
from gmtracker.ui.roster.targets import Spot, Target
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.canvas import Piece
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.painted_list import PaintedList
from gmtracker.ui.widgets.theme import look
from gmtracker.views import effect_text, figures
from gmtracker.views.chips import ConditionChip, EffectChip, WaitingChip, WeaponChip, why_out

_MOST_NAMED = 6
_TIPS: dict[Target, str] = {
    Spot.INIT: "Click to type the initiative. Drag the row to change the order.",
    Spot.DAMAGE: "Damage (D)",
    Spot.HEAL: "Heal (H)",
    Spot.ADD_EFFECT: "Add a condition or a buff (E)",
    Spot.HIDDEN: "The players do not see it (V)",
    Spot.ATTACK: "The acting creature attacks this one (A)",
    Spot.CRIT: "The acting creature scores a critical on this one (C)",
    Spot.FUMBLE: "This one fumbles (F)",
    Spot.FOLD: "Click to show or fold their rows (Shift+D)",
    WaitingChip(): "Takes its turn now, before the acting creature",
    WeaponChip(): "Click to pick it up",
}


class _Appearance(NamedTuple):
    pieces: list[Piece]
    is_current: bool
    is_selected: bool
    is_dark: bool


class RosterView(PaintedList):
    def __init__(self, controller: Controller) -> None:
        super().__init__("roster", "Initiative order")
        self.controller = controller
        self.shown: list[Combatant] = []
        self.folded: list[Combatant] = []
        self.shows_folded = False
        self.hovered: tuple[int, Target | None] = (-1, None)
        self.drop_row: int | None = None
        self._down: set[int] = set()
        self._turn: object = None
        self._name_room = 0
        self._painted: dict[int, _Appearance] = {}
        self._contents: dict[int, tuple[Combatant, object, row_layout.RowContent]] = {}
        controller.changed.connect(self.refresh)
        controller.selection_changed.connect(self.show_selection)

    def refresh(self) -> None:
        controller, fight = self.controller, self.controller.fight
        turn = (controller.session.document, fight.turn, fight.now)
        is_new_turn, self._turn = turn != self._turn, turn
        # Rows fold only as the turn passes, so that none slips from under the mouse.
        candidates = fight.order if is_new_turn else (fight.combatants.get(w) for w in self._down)
        self._down = {
            each.id for each in candidates if each and controller.stats(each).is_downed_enemy
        }
        self._down.discard(fight.turn or 0)
        self.folded = [each for each in fight.order if each.id in self._down]
        self.shown = [
            each for each in fight.order if self.shows_folded or each.id not in self._down
        ]
        self._name_room = room_for(fight.names)
        self.show_rows(len(self.shown) + bool(self.folded), row_layout.row_height())
        self.show_selection()
        if is_new_turn and fight.turn is not None:
            row = self.row_of(fight.turn)
            self.reveal_row(min(row + 1, len(self.shown) - 1))
            self.reveal_row(row)

    def show_selection(self) -> None:
        """Qt's selection and current row only mirror ours, for screen readers to follow."""
        chosen, mirror, row = set(self.controller.selection), QItemSelection(), 0
        for is_chosen, run in groupby(each.id in chosen for each in self.shown if chosen):
            first, row = row, row + len(list(run))
            if is_chosen:
                mirror.select(self.rows.index(first), self.rows.index(row - 1))
        self.selectionModel().select(mirror, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        targets = self.controller.targets
        self.setCurrentIndex(self.rows.index(self.row_of(targets[-1].id) if targets else -1))
        self._repaint_what_changed()

    def _repaint_what_changed(self) -> None:
        for row in self.rows_in_sight() if self._painted else ():
            if self._painted.get(row) != self._appearance(row):
                self.viewport().update(self.row_rect(row))

    def _appearance(self, row: int) -> _Appearance:
        combatant = self.combatant_at(row)
        is_current = combatant is not None and combatant.id == self.controller.fight.turn
        is_selected = combatant is not None and combatant.id in self.controller.selection
        return _Appearance(self.pieces(row), is_current, is_selected, look.is_dark)

    @property
    def columns(self) -> Columns:
        return columns(self.viewport().width(), self._name_room)

    def row_of(self, who: int) -> int:
        return next((row for row, each in enumerate(self.shown) if each.id == who), -1)

    def combatant_at(self, row: int) -> Combatant | None:
        return self.shown[row] if 0 <= row < len(self.shown) else None

    def content(self, combatant: Combatant) -> row_layout.RowContent:
        fight = self.controller.fight
        moment = (fight.now, fight.phase) if combatant.effects else None
        known = self._contents.get(combatant.id)
        if known is None or known[0] is not combatant or known[1] != moment:
            content = row_layout.content_of(self.controller.stats(combatant), fight)
            known = self._contents[combatant.id] = combatant, moment, content
        return known[2]

    def pieces(self, row: int) -> list[Piece]:
        width = self.viewport().width()
        if combatant := self.combatant_at(row):
            return row_layout.lay_out(self.content(combatant), self.columns)
        x, height = look.px(14), row_layout.row_height()
        label = canvas.words(x, 0, height, self.row_text(row), 13, width - x, colour="muted")
        return [Piece(QRect(0, 0, width, height), target=Spot.FOLD), label]

    def paint_row(self, painter: QPainter, row: int, box: QRect) -> None:
        pieces, is_current, is_selected, _ = self._painted[row] = self._appearance(row)
        if is_current or is_selected:
            painter.fillRect(box, look.colour("current" if is_current else "selected"))
        painter.fillRect(0, box.bottom(), box.width(), 1, look.colour("line"))
        if is_selected:
            painter.setPen(look.colour("party"))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        if is_current:
            painter.fillRect(0, 0, look.px(4), box.height(), look.colour("accent"))
        if self.drop_row in (row, row + 1):
            y = 0 if self.drop_row == row else box.bottom() - 1
            painter.fillRect(0, y, box.width(), 2, look.colour("accent"))
        canvas.paint(painter, pieces, self.hovered[1] if self.hovered[0] == row else None)

    def row_text(self, row: int) -> str:
        combatant = self.combatant_at(row)
        if combatant is None:
            return self._fold_text()
        content = self.content(combatant)
        facts = [content.name]
        facts += ["acting"] if combatant.id == self.controller.fight.turn else []
        facts += ["selected"] if combatant.id in self.controller.selection else []
        facts += [content.side, f"initiative {content.init}", f"HP {content.hp} {content.hp_note}"]
        facts += [f"AC {content.ac.now}", f"speed {content.speed.now}"]
        return ", ".join(facts + [f"{chip.title} {chip.detail}" for chip in content.chips])

    def _fold_text(self) -> str:
        named = [
            f"{each.name} ({why_out(self.controller.stats(each))})"
            for each in self.folded[:_MOST_NAMED]
        ]
        more = ", …" if len(self.folded) > _MOST_NAMED else ""
        arrow = "▾" if self.shows_folded else "▸"
        return f"{arrow} {len(self.folded)} out of the fight: {', '.join(named)}{more}"

    def row_description(self, row: int) -> str:
        combatant = self.combatant_at(row)
        if combatant is None:
            return _TIPS[Spot.FOLD]
        stats = self.controller.stats(combatant)
        numbers = (figures.explanation(stats, key) for key in ("ac", "touch", "flat", "speed"))
        return "\n".join((figures.hp_explanation(stats), *numbers))

    def row_tip(self, row: int, point: QPoint) -> str:
        combatant, target = (
            self.combatant_at(row),
            target_of(canvas.piece_at(self.pieces(row), point)),
        )
        if combatant is None or target is None:
            return _TIPS[target] if target else ""
        stats, fight = self.controller.stats(combatant), self.controller.fight
        match target:
            case EffectChip() if effect := combatant.effect(target.id):
                return effect_text.effect_in_full(effect, fight)
            case Spot.NAME:
                kind = f"{stats.sheet.side}, {figures.subtitle(stats.sheet)}"
                return f"{combatant.name} ({kind})\n{figures.defences(stats)}".strip()
            case Spot.HP:
                return figures.hp_explanation(stats)
            case Spot.AC:
                return figures.explanation(stats, "ac")
            case Spot.SPEED:
                return figures.explanation(stats, "speed")
            case Spot.OTHER_AC:
                return "\n\n".join(
                    figures.explanation(stats, k) for k in ("touch", "flat", "missile_ac")
                )
            case ConditionChip():
                rule = stats.conditions[target.key]
                return "\n".join([rule.name, *effect_text.what_it_does(Effect(0, rule))])
            case Spot.MORE_CHIPS:
                return "\n".join(f"{c.title}  {c.detail}" for c in self.content(combatant).chips)
        return _TIPS.get(target, "")


def target_of(piece: Piece | None) -> Target | None:
    return piece.target if piece and isinstance(piece.target, Target) else None


class ColumnTitles(Guarded, QWidget):
    def __init__(self, view: RosterView) -> None:
        super().__init__()
        self._view = view
        view.controller.changed.connect(self._refresh)
        view.verticalScrollBar().rangeChanged.connect(self._refresh)
        self._painted: object = None

    def _state(self) -> object:
        return self._view.controller.fight.clock, self._view.columns

    def _refresh(self) -> None:
        self.setFixedHeight(look.px(18))
        if self._painted != self._state():
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = self._state()
        at = self._view.columns
        titles = {
            look.px(9): self._view.controller.fight.clock.column,
            at.side: "NAME",
            at.hp: "HP",
            at.ac: "AC",
            at.speed: "SPD",
            at.chips: "WOUNDS AND CONDITIONS",
        }
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), look.colour("list"))
            painter.fillRect(0, self.height() - 1, self.width(), 1, look.colour("line"))
            pieces = (
                canvas.words(x, 0, self.height(), t, 10.5, colour="muted")
                for x, t in titles.items()
            )
            canvas.paint(painter, pieces)
