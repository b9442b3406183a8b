"""Builds the menu bar from the table of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from gmtracker.ui.widgets import keys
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
    hint = f" ({keys.label(entry.keys[0])})" if entry.keys else ""
    action.setStatusTip(entry.text + hint)
    action.triggered.connect(lambda: entry.run())

    def twin() -> QAction:
        made = QAction(entry.text, window)
        made.triggered.connect(action.trigger)
        return made

    def bind(holder: QAction, chords: Sequence[str]) -> None:
        holder.setShortcuts([QKeySequence(chord) for chord in keys.bound(*chords)])

    if not _is_for_the_list(entry):
        bind(action, entry.keys)
    else:
        in_lists = action
        if keys.is_mac():  # Its menu bar would fire the key wherever the keyboard is.
            in_lists = twin()
            action.setText(entry.text + hint)
        bind(in_lists, entry.keys[:1])
        in_lists.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        for widget in lists:
            widget.addAction(in_lists)
        if entry.keys[1:]:
            anywhere = twin()
            bind(anywhere, entry.keys[1:])
            window.addAction(anywhere)
    if is_on := entry.is_on:
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda: action.setChecked(is_on()))
    return action


def _refill(menu: QMenu, entry: Submenu) -> None:
    menu.clear()
    fill_menu(menu, entry.offers())
    if menu.isEmpty():
        menu.addAction("None yet").setEnabled(False)
