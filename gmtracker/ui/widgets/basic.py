"""Small building blocks. Whatever text they are given stays plain text."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6 import QtWidgets  # Its classes load on first use, and QStyle is slow to.
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QCursor,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from gmtracker.ui.widgets import keys
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.speech import speak
from gmtracker.ui.widgets.theme import look

AnyWidget = TypeVar("AnyWidget", bound=QWidget)
Item = QWidget | QLayout | None  # None stretches.
_FEWEST_LETTERS = 8  # What a squeezed button still shows of a caption with a name in it.


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f"<p style='white-space:pre-wrap'>{escaped}</p>" if text else ""


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def with_role(widget: AnyWidget, role: str) -> AnyWidget:
    """Chooses its rule in style.qss."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def surface(widget: AnyWidget, name: str) -> AnyWidget:
    widget.setObjectName(name)
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    return widget


def reveal(widget: QWidget, visible: bool) -> None:
    """Showing a widget that has no parent yet would open it as a window."""
    if not visible or widget.parentWidget():
        widget.setVisible(visible)


class Label(Guarded, QLabel):
    def __init__(self, text: str = "", role: str = "", *, wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # One long word must not widen the panel.
        with_role(self, role)

    def say(self, text: str) -> None:
        """Takes no room when there is nothing to say."""
        self.setText(text)
        reveal(self, bool(text))


class ErrorLabel(Label):
    """A screen reader says it as it appears."""

    def __init__(self) -> None:
        super().__init__("", "error")

    def say(self, text: str) -> None:
        if text != self.text():
            speak(self, text, interrupt=True)
        super().say(text)


class OneLine(Label):
    """Ends in … when there is no room, with the whole text on hover."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(tooltip(self.text()))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), int(self.alignment()), text)


class Button(Guarded, QPushButton):
    """Its caption ends in … when there is no room, with the whole of it on hover."""

    _letters: int | None = None

    def __init__(
        self, text: str = "", run: Callable[[], object] | None = None, role: str = "", tip: str = ""
    ) -> None:
        super().__init__(no_mnemonic(keys.hinted(text)))
        self.run = run
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the typing where it was.
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tooltip(tip))
        self.clicked.connect(self._clicked)
        with_role(self, role)

    def _clicked(self) -> None:
        if self.run:
            self.run()

    def caption(self, text: str, most: int | None = None) -> None:
        """With `most`, it is as wide as so many letters whatever it says, so no name moves it."""
        if most != self._letters:
            self._letters = most
            self.updateGeometry()
        if most and self.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Minimum:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(no_mnemonic(keys.hinted(text)))

    def _padding(self) -> int:
        caption = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text() or "XXXX")
        return super().sizeHint().width() - caption.width()

    def _size_for(self, letters: int) -> QSize:
        width = self._padding() + self.fontMetrics().averageCharWidth() * letters
        return QSize(width, super().sizeHint().height())

    def sizeHint(self) -> QSize:
        return self._size_for(self._letters) if self._letters else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._size_for(_FEWEST_LETTERS) if self._letters else super().sizeHint()

    @property
    def shown_caption(self) -> str:
        if super().sizeHint().width() <= self.width():
            return self.text()
        room, mnemonic = self.width() - self._padding(), Qt.TextFlag.TextShowMnemonic.value
        return self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, room, mnemonic
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown_caption == self.text():
            super().paintEvent(event)
            return
        option = QtWidgets.QStyleOptionButton()
        self.initStyleOption(option)
        option.text = self.shown_caption
        with QPainter(self) as painter:
            self.style().drawControl(
                QtWidgets.QStyle.ControlElement.CE_PushButton, option, painter, self
            )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self.shown_caption != self.text():
            whole = tooltip(self.text().replace("&&", "&"))
            QToolTip.showText(QCursor.pos(), whole + self.toolTip(), self)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and event.modifiers() != Qt.KeyboardModifier.ControlModifier:
            self.click()
        else:
            super().keyPressEvent(event)


class FinalButton(Button):
    """For what undo cannot take back: it needs a second click."""

    def __init__(self, text: str, run: Callable[[], object]) -> None:
        super().__init__(text, self._first_click, "small")
        self._text, self._final = text, run

    def _first_click(self) -> None:
        self.caption("Click again: this cannot be undone")
        self.run = self._second_click

    def _second_click(self) -> None:
        self.disarm()
        self._final()

    def disarm(self) -> None:
        self.caption(self._text)
        self.run = self._first_click


def is_document(text: str) -> bool:
    """A stat block or a table, which no one-line field wants."""
    return "\n" in text.strip() or (len(text) > 100 and text.count(";") > 3)


class Field(Guarded, QLineEdit):
    """Leaves Undo to the fight when it is empty, and a pasted stat block to the window."""

    single_keys = ""  # Letters that are commands here, and so are typed on any layout.

    def __init__(self, name: str, placeholder: str = "", role: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        with_role(self, role)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            standard = QKeySequence.StandardKey
            if (event.matches(standard.Undo) or event.matches(standard.Redo)) and not self.text():
                return False
            is_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
            if is_control and event.key() in (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K):
                return False  # On Linux, Qt would take these for Emacs's editing keys.
            if event.matches(standard.Paste) and is_document(QGuiApplication.clipboard().text()):
                return False
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            letter = keys.latin_letter(event).lower()
            if letter and letter in self.single_keys and not event.modifiers():
                self.insert(letter)
                return True
        return super().event(event)


def _filled(layout: QBoxLayout, items: Iterable[Item], gap: int, margin: int) -> None:
    layout.setSpacing(look.px(gap))
    layout.setContentsMargins(*[look.px(margin)] * 4)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item, isinstance(item, OneLine) and isinstance(layout, QHBoxLayout))


def row(*items: Item, gap: int = 6, margin: int = 0, on: QWidget | None = None) -> QHBoxLayout:
    layout = QHBoxLayout(on) if on else QHBoxLayout()
    _filled(layout, items, gap, margin)
    return layout


def column(*items: Item, gap: int = 8, margin: int = 0, on: QWidget | None = None) -> QVBoxLayout:
    layout = QVBoxLayout(on) if on else QVBoxLayout()
    _filled(layout, items, gap, margin)
    return layout


def card(*items: Item, role: str = "card") -> QFrame:
    frame = with_role(QFrame(), role)
    column(*items, gap=5, margin=10, on=frame)
    return frame


class Pool(QWidget, Generic[AnyWidget]):
    """A column of like widgets, reused because making them takes most of a frame."""

    def __init__(self, make: Callable[[], AnyWidget], gap: int = 8) -> None:
        super().__init__()
        self._make = make
        self._column = column(gap=gap, on=self)
        self.widgets: list[AnyWidget] = []

    def take(self, count: int) -> list[AnyWidget]:
        while len(self.widgets) < count:
            self.widgets.append(self._make())
            self._column.addWidget(self.widgets[-1])
        for index, widget in enumerate(self.widgets):
            widget.setVisible(index < count)
        reveal(self, count > 0)
        return self.widgets[:count]
