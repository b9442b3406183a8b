"""The log, in which an entry shows its dice, and can be copied, struck or corrected."""

from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)

from gmtracker.language.requests import Correct
from gmtracker.session.history import Entry
from gmtracker.ui.control import corrections
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.log.rows import DICE, STRUCK, LogRow, LogRows
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.basic import is_enter
from gmtracker.ui.widgets.button_rows import Clickable, pop_up
from gmtracker.ui.widgets.painted_list import PaintedList
from gmtracker.ui.widgets.theme import look

_COLOURS = {"plain": "text", "harm": "harm", "good": "good"}  # The other tones are muted.
_LINE = 19  # Pixels.
_DICE_LINK, _CORRECT_LINK = 56, 68  # Their widths, from the right edge.


class LogView(PaintedList):
    def __init__(self, controller: Controller) -> None:
        super().__init__("log", "Log")
        self.setMouseTracking(True)
        self.setMinimumHeight(2 * _LINE)
        self._controller = controller
        self._log = LogRows()
        controller.changed.connect(self.refresh)
        # An entry has several rows, and Qt would repaint only the current one.
        self.selectionModel().currentChanged.connect(lambda: self.viewport().update())

    def usual_height(self) -> int:
        return 3 * look.px(_LINE) + 2

    def refresh(self) -> None:
        kept = self._log.follow(self._controller.session.head)
        if self.currentIndex().row() not in range(kept):
            self._mark(-1)  # Or Qt would choose a row, as this one goes or as focus arrives.
        self._show_rows()
        self._scroll_to_end()

    def _show_rows(self) -> None:
        self.show_rows(len(self._log.rows), look.px(_LINE))
        self.viewport().update()

    def _scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_at_end = self.verticalScrollBar().value() >= self.verticalScrollBar().maximum()
        super().resizeEvent(event)
        if was_at_end:
            self._scroll_to_end()

    def paint_row(self, painter: QPainter, row: int, box: QRect) -> None:
        entry, line, is_first, has_dice = self._log.rows[row]
        px, height, marked = look.px, box.height(), self._marked
        is_marked = marked is not None and entry is marked.entry
        if is_marked:
            painter.fillRect(box, look.colour("selected" if self.hasFocus() else "panel"))
        if row == self.currentIndex().row() and self.hasFocus():
            painter.fillRect(0, 0, px(3), height, look.colour("party"))
        x, right = px(116 if line.tone in DICE else 104), box.width() - px(_DICE_LINK)
        pieces = []
        if is_first and has_dice:
            link = "▾ dice" if self._log.shows_dice(entry) else "▸ dice"
            pieces.append(
                canvas.words(right, 0, height, link, 12, colour="gold" if is_marked else "muted")
            )
        if is_first and is_marked and entry.command:
            right -= px(_CORRECT_LINK)
            pieces.append(canvas.words(right, 0, height, "Correct…", 12, colour="gold"))
        colour, room = _COLOURS.get(line.tone, "muted"), right - x - px(6)
        pieces.append(
            canvas.words(
                x, 0, height, line.text, 13, room, colour=colour, struck=line.tone in STRUCK
            )
        )
        if line.round is not None and (not row or self._log.rows[row - 1].line.round != line.round):
            stage = f"Round {line.round}" if line.round else "Surprise"
            pieces.append(canvas.words(px(12), 0, height, stage, 11, colour="muted"))
        if is_first and entry.number:
            number = QRect(px(60), 0, px(36), height)
            pieces.append(canvas.Piece(number, str(entry.number), 10, "muted", align=canvas.RIGHT))
        canvas.paint(painter, pieces)

    def row_text(self, row: int) -> str:
        rows = self._log.rows  # Qt may ask about a row as it goes.
        return rows[row].text if row < len(rows) else ""

    def row_description(self, row: int) -> str:
        if row >= len(self._log.rows) or not self._log.rows[row].has_dice:
            return ""
        is_open = self._log.shows_dice(self._log.rows[row].entry)
        return "Left hides its dice." if is_open else "Right shows its dice."

    @property
    def _marked(self) -> LogRow | None:
        row = self.currentIndex().row()
        return self._log.rows[row] if 0 <= row < len(self._log.rows) else None

    def _mark(self, row: int) -> None:
        self.setCurrentIndex(self.rows.index(row))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mark(self.rowAt(event.position().toPoint().y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = event.position().toPoint()
        self._mark(self.rowAt(point.y()))
        marked = self._marked
        is_on_link = point.x() >= self.viewport().width() - look.px(_DICE_LINK)
        if marked and marked.is_first and marked.has_dice and is_on_link:
            self._toggle_dice(marked.entry)
        else:
            self._offer(QRect(point, point))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._mark(self.rowAt(event.y()))
            self._offer(QRect(event.pos(), event.pos()))
        else:
            self._offer(self.row_rect(self.currentIndex().row()))

    def _offer(self, at: QRect) -> None:
        marked, issue = self._marked, self._controller.issue
        if marked is None:
            return
        entry = marked.entry
        offers: list[Clickable | None] = []
        if entry.command:
            correct = partial(corrections.correct, self._controller, entry)
            strike, title = partial(issue, Correct(entry.number)), entry.command.title
            offers += [
                Clickable(f"Correct: {title}…", correct),
                Clickable(f"Strike: {title}", strike),
                None,
            ]
        if marked.has_dice:
            toggle = partial(self._toggle_dice, entry)
            offers.append(Clickable("Show its dice", toggle, self._log.shows_dice(entry)))
        offers += [
            Clickable("Show all dice", self._toggle_all_dice, self._log.shows_all_dice),
            None,
            Clickable("Copy this entry", partial(self._copy, entry)),
            Clickable("Copy the whole log", partial(self._copy, None)),
        ]
        pop_up(self.viewport(), offers, at)

    def _toggle_dice(self, entry: Entry) -> None:
        self._log.toggle_dice(entry)
        self._show_entry(entry)

    def _toggle_all_dice(self) -> None:
        marked = self._marked
        self._log.toggle_all_dice()
        self._show_entry(marked.entry if marked else self._controller.session.head)

    def _show_entry(self, entry: Entry) -> None:
        self._mark(-1)
        self._show_rows()
        if span := self._log.span(entry):
            self._mark(span[0])
            self.reveal_row(span[-1])
            self.reveal_row(span[0])

    def _copy(self, entry: Entry | None) -> None:
        QGuiApplication.clipboard().setText(self._log.text(entry))
        self._controller.announce("Copied the entry." if entry else "Copied the whole log.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, marked = Qt.Key(event.key()), self._marked
        steps = self.steps_by_key()
        if key in steps:
            self.step_mark(steps[key])
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and marked and marked.has_dice:
            if self._log.shows_dice(marked.entry) == (key == Qt.Key.Key_Left):
                self._toggle_dice(marked.entry)
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy(marked.entry if marked else None)
        elif is_enter(event) and marked:
            self._offer(self.row_rect(self.currentIndex().row()))
        else:
            event.ignore()

    def step_mark(self, step: int) -> None:
        """By lines, so that a screen reader reaches each. With none marked, from the end."""
        last = len(self._log.rows) - 1
        row = max(0, min(last, self.currentIndex().row() + step if self._marked else last))
        self._mark(row)
        self.reveal_row(row)
