"""Things to click, as wrapping buttons or as a menu."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QMenu,
    QSizePolicy,
    QWidget,
)

from gmtracker.ui.widgets.basic import Button, no_mnemonic, reveal, tooltip
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.theme import look


class Clickable(NamedTuple):
    """One thing that the GM can click, as a button or in a menu."""

    text: str
    run: Callable[[], object]
    checked: bool | None = None
    tip: str = ""


def fill_menu(menu: QMenu, offers: Iterable[Clickable | None]) -> None:
    """None is a separator."""
    for offer in offers:
        if offer is None:
            menu.addSeparator()
            continue
        action = menu.addAction(no_mnemonic(offer.text))
        action.setCheckable(offer.checked is not None)
        action.setChecked(bool(offer.checked))
        action.triggered.connect(lambda _=False, run=offer.run: run())


def pop_up(parent: QWidget, offers: Iterable[Clickable | None], at: QRect | None = None) -> QMenu:
    """Opens below `at`, or below the parent, with no nested event loop."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill_menu(menu, offers)
    menu.popup(parent.mapToGlobal((parent.rect() if at is None else at).bottomLeft()))
    return menu


class ButtonRow(Guarded, QWidget):
    """Small buttons that wrap like words."""

    def __init__(self, role: str = "small") -> None:
        super().__init__()
        self._role = role
        self._offers: Sequence[Clickable] = ()
        self.buttons: list[Button] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def offer(self, offers: Sequence[Clickable]) -> None:
        while len(self.buttons) < len(offers):
            self.buttons.append(Button(role=self._role))
            self.buttons[-1].setParent(self)
            if len(self.buttons) > 1:
                QWidget.setTabOrder(self.buttons[-2], self.buttons[-1])
        for button, offer in zip(self.buttons, offers, strict=False):
            button.run = offer.run
            button.caption(offer.text)
            button.setToolTip(tooltip(offer.tip))
            button.setCheckable(offer.checked is not None)
            button.setChecked(bool(offer.checked))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(offers))
        self._offers = offers
        reveal(self, bool(offers))
        self.arrange()

    def arrange(self) -> None:
        gap = look.px(5)
        x = y = height = 0
        for button in self.buttons[: len(self._offers)]:
            size = button.sizeHint().boundedTo(QSize(max(self.width(), 40), 1000))
            if x and x + size.width() > self.width():
                x, y = 0, y + height + gap
            button.setGeometry(x, y, size.width(), size.height())
            x, height = x + size.width() + gap, size.height()
        self.setFixedHeight(y + height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class Segments(ButtonRow):
    """One choice out of a few, all in sight."""

    changed = Signal()

    def __init__(self, labels: dict[str, str]) -> None:
        super().__init__()
        self._labels = labels
        self.value = next(iter(labels))
        self.choose(self.value)

    def choose(self, value: str) -> None:
        self.value = value
        self.offer(
            [
                Clickable(label, partial(self.choose, key), key == value)
                for key, label in self._labels.items()
            ]
        )
        self.changed.emit()
