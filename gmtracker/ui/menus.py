"""Builds the menu bar and the shortcut sheet from the table of actions."""

from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu, QTextBrowser, QWidget

from gmtracker.language.verbs import VERBS
from gmtracker.ui.actions import Action, Menus, Submenu
from gmtracker.ui.theme import look
from gmtracker.ui.widgets import fill_menu, row

_IN_PANELS = {
    "Up, Down": "Select; with Shift, several",
    "Enter": "Accept a typed die; apply",
    "r, Enter": "Have the app roll this die",
    "Ctrl+Enter": "Roll the rest, the players' dice too",
    "b": "In a damage entry: get past DR",
    "Esc": "Cancel; back to the list",
    "Tab": "In the command bar: complete",
}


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


def _table(title: str, rows: dict[str, str]) -> str:
    cells = "".join(
        f"<tr><td style='color:{look.hex('gold')}'>{escape(key)}</td><td>{escape(text)}</td></tr>"
        for key, text in rows.items()
    )
    return f"<h3>{escape(title)}</h3><table cellpadding=2>{cells}</table>" if rows else ""


def shortcut_sheet(parent: QWidget, menus: Menus) -> QDialog:
    def native(key: str) -> str:
        return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)

    keys = [_table("In the list and the panel", _IN_PANELS)]
    for title, entries in menus.items():
        bound = {
            ", ".join(map(native, e.keys)): e.text
            for e in entries
            if isinstance(e, Action) and e.keys
        }
        keys.append(_table(title.replace("&", ""), bound))
    verbs = "".join(
        f"<p><b>{word}</b> {escape(verb.usage)}<br><span "
        f"style='color:{look.hex('muted')}'>{escape(verb.summary)}</span></p>"
        for word, verb in VERBS.items()
    )
    dialog, left, right = QDialog(parent), QTextBrowser(), QTextBrowser()
    dialog.setWindowTitle("Shortcuts and commands")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    left.setAccessibleName("Shortcuts")
    left.setHtml("".join(keys))
    right.setAccessibleName("Commands")
    right.setHtml(
        f"<h3>Commands</h3><p>Dice go on the end: confirm=9 damage=11 fort=pass</p>{verbs}"
    )
    row(left, right, gap=12, margin=12, on=dialog)
    dialog.resize(min(look.px(960), parent.width()), min(look.px(640), parent.height()))
    return dialog
