"""A model/view list with no widget per row, in which only the rows in sight cost anything."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import QFocusEvent, QHelpEvent, QPainter, QRegion
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QToolTip,
    QWidget,
)

from gmtracker.ui.widgets.basic import tooltip
from gmtracker.ui.widgets.guard import Guarded

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Rows(Guarded, QAbstractListModel):
    def __init__(self, view: "PaintedList") -> None:
        super().__init__(view)
        self._view = view
        self._count = 0

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._view.row_description(index.row())
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self._view.row_text(index.row()) if is_text else None

    def resize(self, count: int) -> None:
        if count > self._count:
            self.beginInsertRows(_ROOT, self._count, count - 1)
            self._count = count
            self.endInsertRows()
        elif count < self._count:
            self.beginRemoveRows(_ROOT, count, self._count - 1)
            self._count = count
            self.endRemoveRows()


class _Painter(Guarded, QStyledItemDelegate):
    def __init__(self, view: "PaintedList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box = self._view.row_rect(index.row())
        painter.save()
        painter.translate(box.topLeft())
        self._view.paint_row(painter, index.row(), QRect(0, 0, box.width(), box.height()))
        painter.restore()


class PaintedList(Guarded, QTableView):
    """A table of one column, as QListView asks Python about every row at each layout."""

    def __init__(self, name: str, description: str) -> None:
        super().__init__()
        # Wrapping Qt's own viewport would make PySide load every widget class, at start-up.
        self.setViewport(QWidget())
        self.setObjectName(name)
        self.setAccessibleName(description)
        self.rows = _Rows(self)
        self.setModel(self.rows)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Only the frame shows the focus, and Qt would paint every row again."""
        frame = QRegion(self.rect()).subtracted(QRegion(self.viewport().geometry()))
        QWidget.update(self, frame)  # In PySide 6.8, a view's own `update` takes only an index.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focusInEvent(event)

    def show_rows(self, count: int, height: int) -> None:
        if (count, height) != (self.rows.rowCount(), self.verticalHeader().defaultSectionSize()):
            self.verticalHeader().setDefaultSectionSize(height)
            self.rows.resize(count)
            self.executeDelayedItemsLayout()  # Or Qt would paint now, and again after it.
            self.updateGeometries()

    def rows_in_sight(self) -> range:
        last = self.rowAt(self.viewport().height() - 1)
        return range(max(0, self.rowAt(0)), self.rows.rowCount() if last < 0 else last + 1)

    def steps_by_key(self) -> dict[Qt.Key, int]:
        """How many rows each key moves."""
        everything = self.rows.rowCount()
        page = max(1, self.viewport().height() // max(1, self.rowHeight(0)))
        return {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -page,
            Qt.Key.Key_PageDown: page,
            Qt.Key.Key_Home: -everything,
            Qt.Key.Key_End: everything,
        }

    def row_rect(self, row: int) -> QRect:
        return QRect(0, self.rowViewportPosition(row), self.viewport().width(), self.rowHeight(row))

    def reveal_row(self, row: int) -> None:
        self.scrollTo(self.rows.index(row))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            row = self.rowAt(event.y())
            text = self.row_tip(row, event.pos() - self.row_rect(row).topLeft()) if row >= 0 else ""
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def paint_row(self, painter: QPainter, row: int, box: QRect) -> None:
        raise NotImplementedError

    def row_text(self, row: int) -> str:
        """For screen readers."""
        raise NotImplementedError

    def row_description(self, row: int) -> str:
        """For screen readers: what others learn by hovering."""
        return ""

    def row_tip(self, row: int, point: QPoint) -> str:
        return self.row_text(row)
