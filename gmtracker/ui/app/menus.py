"""Builds the menu bar from the table of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from gmtracker.ui.widgets.button_rows import Clickable, fill_menu


class Action(NamedTuple):
    key: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    is_on: Callable[[], bool] | None = None


class Submenu(NamedTuple):
    text: str
    offers: Callable[[], Sequence[Clickable]]  # Asked each time it opens.


Menus = dict[str, list[Action | Submenu | None]]


def _is_for_the_list(action: Action) -> bool:
    """A bare key must not fire while a form has the keyboard."""
    return any(
        "Ctrl" not in key and not (key[0] == "F" and key[1:].isdecimal()) for key in action.keys[:1]
    )


def build(window: QMainWindow, menus: Menus, lists: tuple[QWidget, ...]) -> dict[str, QAction]:
    made = {}
    for title, entries in menus.items():
        menu = window.menuBar().addMenu(title)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                submenu = menu.addMenu(entry.text)
                submenu.aboutToShow.connect(partial(_refill, submenu, entry))
            else:
                made[entry.key] = _add(menu, entry, window, lists)
    return made


def _add(menu: QMenu, entry: Action, window: QWidget, lists: tuple[QWidget, ...]) -> QAction:
    action = menu.addAction(entry.text)
    action.setObjectName(entry.key)
    action.setStatusTip(f"{entry.text} ({entry.keys[0]})" if entry.keys else entry.text)
    action.triggered.connect(lambda: entry.run())
    keys = [QKeySequence(key) for key in entry.keys]
    if _is_for_the_list(entry):
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        for widget in lists:
            widget.addAction(action)
        if anywhere := keys[1:]:
            twin = window.addAction(entry.text)
            twin.setShortcuts(anywhere)
            twin.triggered.connect(action.trigger)
            keys = keys[:1]
    action.setShortcuts(keys)
    if is_on := entry.is_on:
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda: action.setChecked(is_on()))
    return action


def _refill(menu: QMenu, entry: Submenu) -> None:
    menu.clear()
    fill_menu(menu, entry.offers())
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)
