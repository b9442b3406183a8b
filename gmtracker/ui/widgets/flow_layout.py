"""A layout whose widgets wrap like words."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gmtracker.ui.widgets.theme import look


class FlowLayout(QHBoxLayout):
    """Built on a box layout so that Qt keeps the items, and calls Python only to place them."""

    def __init__(self, parent: QWidget, columns: int = 0) -> None:
        """With `columns`, all are equally wide, so no caption moves its neighbours."""
        super().__init__(parent)
        self._columns = columns
        self.setContentsMargins(0, 0, 0, 0)
        self._parent = parent
        self._widgets: list[QWidget] = []
        self._width = 0  # As last laid out.

    def add(self, widget: QWidget) -> None:
        self._widgets.append(widget)
        self.addWidget(widget)

    def _boxes(self, width: int) -> dict[QWidget, QRect]:
        boxes, gap = {}, look.px(5)
        x = y = height = 0
        for widget in self._widgets:
            if not widget.isHidden():
                size = widget.sizeHint()
                wide = min(size.width(), max(width, 40))
                if self._columns:
                    wide = max(1, (width + gap) // self._columns - gap)
                if x and x + wide > width:
                    x, y = 0, y + height + gap
                boxes[widget] = QRect(x, y, wide, size.height())
                x, height = x + wide + gap, size.height()
        return boxes

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self._boxes(width).values()), default=0)

    def minimumSize(self) -> QSize:
        """Every line counts, or a window too short for them would squeeze the fields instead."""
        return QSize(0, self.heightForWidth(self._width) if self._width else 0)

    def setGeometry(self, rect: QRect) -> None:
        if rect.width() != self._width:
            self._width = rect.width()
            self._parent.updateGeometry()
        for widget, box in self._boxes(rect.width()).items():
            widget.setGeometry(box.translated(rect.topLeft()))
