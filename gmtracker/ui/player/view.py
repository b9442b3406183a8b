"""The second window, for a TV or a projector. It paints a `PublicView` and knows nothing else."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from gmtracker.ui.player.layout import view_pieces
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.basic import Button, column, row
from gmtracker.ui.widgets.canvas import Piece
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.theme import look
from gmtracker.views.players import PublicView

_ANNOUNCED_FOR = 6000  # Milliseconds.
_AS_A_WINDOW = QSize(960, 540)


class PlayerView(Guarded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("gmtracker: player view")
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 180)
        self.resize(_AS_A_WINDOW)
        self.view = PublicView("", ())
        self.announcement = ""
        self._filled: QScreen | None = None  # `screen()` may have changed by the time one is gone.
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(lambda: self.announce(""))
        # It takes no keys, and in full screen has no title bar, so these are the way out.
        self._resizer = Button("Full screen", self._toggle_full_screen, "small")
        self._buttons = (self._resizer, Button("Close", self.close, "small"))
        for button in self._buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(None, row(None, *self._buttons), margin=3, on=self)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._screen_removed)

    def show_on(self, screen: QScreen | None) -> None:
        """None is an ordinary window, to drag where it is wanted."""
        self._filled = screen
        self._resizer.caption("Leave full screen" if screen else "Full screen")
        if screen is None:
            self.showNormal()
        else:
            self.hide()  # Showing it afresh brings it to the front without the keyboard.
            self.setWindowState(Qt.WindowState.WindowNoState)
            self.setScreen(screen)
            self.setGeometry(screen.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` activates.
            self.setVisible(True)
        self._offer_buttons(self.underMouse())

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.show_on(None)
            self._centre_on(self.screen())
        else:
            self.show_on(self.screen())

    def _centre_on(self, screen: QScreen) -> None:
        room = screen.availableGeometry()
        box = QRect(room.topLeft(), _AS_A_WINDOW.boundedTo(room.size() * 0.7))
        box.moveCenter(room.center())
        self.setGeometry(box)

    def _screen_removed(self, screen: QScreen) -> None:
        """Left alone, Qt would move it to the GM's display and cover that."""
        if screen is self._filled or (self.isFullScreen() and screen is self.screen()):
            self._filled = None
            if self.isVisible():
                self.show_on(None)
                self.lower()
            self.setWindowState(Qt.WindowState.WindowNoState)  # A closed one too, for next time.
            if remaining := QGuiApplication.primaryScreen():
                self._centre_on(remaining)

    def _offer_buttons(self, is_pointed_at: bool) -> None:
        """On a TV of its own they would only be clutter."""
        for button in self._buttons:
            button.setVisible(is_pointed_at or len(QGuiApplication.screens()) == 1)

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
        return view_pieces(self.view, self.announcement, self.size())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self._offer_buttons(event.type() == QEvent.Type.Enter)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), look.colour("window"))
            canvas.paint(painter, self.pieces())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()
