"""Every key and command, from the tables that declare them."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from gmtracker.language.verbs import VERBS
from gmtracker.ui.app.menus import Action, Menus
from gmtracker.ui.widgets import keys
from gmtracker.ui.widgets.basic import row
from gmtracker.ui.widgets.theme import look

_IN_PANELS = {
    "Up, Down": "Select; with Shift, several",
    "Enter": "Accept a typed die; apply",
    "r, Enter": "Have the app roll this die",
    "Ctrl+Enter": "Roll the rest, the players' dice too",
    "b": "In a damage entry: get past DR",
    "Esc": "Cancel; back to the list",
    "Tab": "In the command bar: complete",
}


def _table(title: str, rows: dict[str, str]) -> str:
    cells = "".join(
        f"<tr><td style='color:{look.hex('gold')}'>{escape(key)}</td><td>{escape(text)}</td></tr>"
        for key, text in rows.items()
    )
    return f"<h3>{escape(title)}</h3><table cellpadding=2>{cells}</table>" if rows else ""


def shortcut_sheet(parent: QWidget, menus: Menus) -> QDialog:
    in_panels = {keys.worded(key): text for key, text in _IN_PANELS.items()}
    tables = [_table("In the list and the panel", in_panels)]
    for title, entries in menus.items():
        bound = {
            keys.worded(", ".join(keys.bound(*e.keys))): e.text
            for e in entries
            if isinstance(e, Action) and e.keys
        }
        tables.append(_table(title.replace("&", ""), bound))
    verbs = "".join(
        f"<p><b>{word}</b> {escape(verb.usage)}<br><span "
        f"style='color:{look.hex('muted')}'>{escape(verb.summary)}</span></p>"
        for word, verb in VERBS.items()
    )
    dialog, left, right = QDialog(parent), QTextBrowser(), QTextBrowser()
    dialog.setWindowTitle("Shortcuts and commands")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    left.setAccessibleName("Shortcuts")
    left.setHtml("".join(tables))
    right.setAccessibleName("Commands")
    right.setHtml(
        f"<h3>Commands</h3><p>Dice go on the end: confirm=9 damage=11 fort=pass</p>{verbs}"
    )
    row(left, right, gap=12, margin=12, on=dialog)
    dialog.resize(min(look.px(960), parent.width()), min(look.px(640), parent.height()))
    return dialog
