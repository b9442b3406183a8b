"""The log, in which an entry can be struck or corrected."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from gmtracker.language.requests import Correct
from gmtracker.rules.engine.scene import Line
from gmtracker.session.history import Entry
from gmtracker.ui.control import corrections
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.basic import is_enter
from gmtracker.ui.widgets.button_rows import Clickable, pop_up
from gmtracker.ui.widgets.painted_list import PaintedList
from gmtracker.ui.widgets.theme import look

_COLOURS = {"roll": "muted", "struck": "muted", "turn": "muted", "harm": "harm", "good": "good"}


class _Row(NamedTuple):
    entry: Entry
    line: Line
    is_first: bool


class LogView(PaintedList):
    def __init__(self, controller: Controller) -> None:
        super().__init__("log", "Log")
        self.setMouseTracking(True)
        self._controller = controller
        self._rows: list[_Row] = []
        self._ends: dict[Entry, int] = {}  # Where each entry's rows end, oldest first.
        controller.changed.connect(self.refresh)
        # An entry has several rows, and Qt would repaint only the current one.
        self.selectionModel().currentChanged.connect(lambda: self.viewport().update())

    def refresh(self) -> None:
        """Keeps the rows of every entry that is still in the log."""
        fresh, shared = [], None
        for entry in self._controller.session.head.chain():
            if entry in self._ends:
                shared = entry
                break
            fresh.append(entry)
        while self._ends and next(reversed(self._ends)) is not shared:
            self._ends.popitem()
        kept = self._ends[shared] if shared else 0
        if self.currentIndex().row() not in range(kept):
            self._mark(-1)  # Or Qt would choose a row, as this one goes or as focus arrives.
        del self._rows[kept:]
        for entry in reversed(fresh):
            self._rows += [_Row(entry, line, not n) for n, line in enumerate(entry.lines)]
            self._ends[entry] = len(self._rows)
        self.show_rows(len(self._rows), look.px(20))
        self._scroll_to_end()

    def _scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_at_end = self.verticalScrollBar().value() >= self.verticalScrollBar().maximum()
        super().resizeEvent(event)
        if was_at_end:
            self._scroll_to_end()

    def paint_row(self, painter: QPainter, row: int, box: QRect) -> None:
        entry, line, is_first = self._rows[row]
        px, height = look.px, box.height()
        is_marked = entry is self._marked
        if is_marked:
            painter.fillRect(box, look.colour("panel"))
        x = px(116 if line.tone == "roll" else 104)
        colour, room = _COLOURS.get(line.tone, "text"), box.width() - x - px(76)
        pieces = [
            canvas.words(
                x, 0, height, line.text, 13, room, colour=colour, struck=line.tone == "struck"
            )
        ]
        if line.round is not None and (not row or self._rows[row - 1].line.round != line.round):
            stage = f"Round {line.round}" if line.round else "Surprise"
            pieces.append(canvas.words(px(12), 0, height, stage, 11, colour="muted"))
        if is_first and entry.number:
            number = QRect(px(60), 0, px(36), height)
            pieces.append(canvas.Piece(number, str(entry.number), 10, "muted", align=canvas.RIGHT))
        if is_first and is_marked:
            pieces.append(
                canvas.words(box.width() - px(68), 0, height, "Correct…", 12, colour="gold")
            )
        canvas.paint(painter, pieces)

    def row_text(self, row: int) -> str:
        return self._rows[row].line.text

    @property
    def _marked(self) -> Entry | None:
        """The entry that the current row is part of, if it can be corrected."""
        row = self.currentIndex().row()
        return self._rows[row].entry if row >= 0 and self._rows[row].entry.command else None

    def _mark(self, row: int) -> None:
        self.setCurrentIndex(self.rows.index(row))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mark(self.rowAt(event.position().toPoint().y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._offer_at(event.position().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer_at(event.pos())

    def _offer_at(self, point: QPoint) -> None:
        self._mark(self.rowAt(point.y()))
        self._offer(QRect(point, point))

    def _offer(self, at: QRect) -> None:
        entry, issue = self._marked, self._controller.issue
        if entry is None or entry.command is None:
            return
        correct = partial(corrections.correct, self._controller, entry)
        strike = partial(issue, Correct(entry.number))
        title = entry.command.title
        pop_up(
            self.viewport(),
            [Clickable(f"Correct: {title}…", correct), Clickable(f"Strike: {title}", strike)],
            at,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if step:
            self.step_mark(step)
        elif is_enter(event) and self._marked:
            self._offer(self.row_rect(self._ends[self._marked] - 1))
        else:
            event.ignore()

    def step_mark(self, step: int) -> None:
        entries = [entry for entry in self._ends if entry.command and entry.lines]
        if entries:
            index = entries.index(self._marked) + step if self._marked else len(entries)
            entry = entries[max(0, min(len(entries) - 1, index))]
            row = self._ends[entry] - len(entry.lines)
            self._mark(row)
            self.reveal_row(row)
