"""Things to click, as wrapping buttons or as a menu."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from gmtracker.ui.widgets.basic import Button, no_mnemonic, reveal, tooltip
from gmtracker.ui.widgets.flow_layout import FlowLayout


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


class ButtonRow(QWidget):
    """Small buttons that wrap like words."""

    def __init__(self, role: str = "small", columns: int = 0) -> None:
        super().__init__()
        self._role = role
        self._flow = FlowLayout(self, columns)
        self.buttons: list[Button] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def offer(self, offers: Sequence[Clickable]) -> None:
        while len(self.buttons) < len(offers):
            self.buttons.append(Button(role=self._role))
            self._flow.add(self.buttons[-1])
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
        reveal(self, bool(offers))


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
