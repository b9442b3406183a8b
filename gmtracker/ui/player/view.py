"""The second window, for a TV or a projector. It paints a `PublicView` and knows nothing else."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.canvas import CENTRE, Piece
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.theme import look
from gmtracker.views.players import PublicRow, PublicView

_ANNOUNCED_FOR = 6000  # Milliseconds.
_MOST_ROWS = 12
_ENEMY_COLOURS = {"unhurt": "muted", "hurt": "gold", "badly hurt": "harm", "down": "muted"}


class PlayerView(Guarded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("gmtracker: player view")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(960, 540)
        self.view = PublicView("", ())
        self.announcement = ""
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(lambda: self.announce(""))

    def show_on(self, screen: QScreen | None) -> None:
        """None is an ordinary window, to drag where it is wanted."""
        self.showNormal()
        if screen is not None:
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
            self.showFullScreen()

    def present(self, view: PublicView) -> None:
        if view != self.view:
            self.view = view
            self.update()

    def announce(self, text: str) -> None:
        self.announcement = text
        if text:
            self._timer.start(_ANNOUNCED_FOR)
        self.update()

    def pieces(self) -> list[Piece]:
        width, unit, rows = self.width(), self.height() / 100, self.view.rows
        current = next((index for index, row in enumerate(rows) if row.is_current), 0)
        first = max(0, min(current - 2, len(rows) - _MOST_ROWS))
        shown = rows[first : first + _MOST_ROWS]
        margin, top = round(4 * unit), round(15 * unit)
        height = round(82 * unit / max(7, len(shown)))
        size = 7 * unit / look.zoom
        heading = canvas.words(margin, 0, top, self.view.heading, size, bold=True)
        pieces = [heading]
        if rows and rows[current].is_current:
            x = heading.rect.right() + margin
            pieces.append(
                canvas.words(
                    x, 0, top, f"{rows[current].name}'s turn", size * 0.7, width - x, colour="gold"
                )
            )
        for index, row in enumerate(shown):
            pieces += _row(row, QRect(margin, top + index * height, width - 2 * margin, height))
        if self.announcement:
            box = QRect(margin, round(1.5 * unit), width - 2 * margin, round(12 * unit))
            text = look.elided(self.announcement, box.width() - margin, size * 0.8, True)
            pieces.append(
                Piece(
                    box, text, size * 0.8, "harm", True, False, CENTRE, "harm_fill", "enemy", unit
                )
            )
        return pieces

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), look.colour("window"))
            canvas.paint(painter, self.pieces())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.show_on(None if self.isFullScreen() else self.screen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_F11, Qt.Key.Key_Escape):
            is_wanted = event.key() == Qt.Key.Key_F11 and not self.isFullScreen()
            self.show_on(self.screen() if is_wanted else None)


def _row(row: PublicRow, box: QRect) -> list[Piece]:
    x, y, width, height = box.x(), box.y(), box.width(), box.height()
    size, is_down = min(height * 0.5, width / 30) / look.zoom, row.health == "down"
    health_x, wounds_x = x + width * 36 // 100, x + width * 55 // 100
    pieces = [
        Piece(
            box.adjusted(0, 2, 0, -2),
            fill="current" if row.is_current else "list",
            border="accent" if row.is_current else "",
            radius=8,
        ),
        canvas.side_mark(row.side, QRect(x, y, height, height).center(), height // 4),
        canvas.words(
            x + height,
            y,
            height,
            row.name,
            size,
            health_x - x - height - 10,
            bold=True,
            colour="muted" if is_down else "text",
            struck=is_down,
        ),
        canvas.words(
            health_x,
            y,
            height,
            row.health,
            size * 0.85,
            colour="text" if row.side == "party" else _ENEMY_COLOURS[row.health],
        ),
        canvas.words(
            wounds_x, y, height, row.wounds, size * 0.7, x + width - wounds_x - 10, colour="gold"
        ),
    ]
    if row.fraction is not None and row.fraction > 0:
        bar = QRect(
            health_x,
            y + height * 80 // 100,
            round(width * 0.16 * row.fraction),
            max(3, height // 14),
        )
        pieces.append(Piece(bar, fill="bar_good" if row.fraction > 0.5 else "enemy", radius=2))
    return pieces
