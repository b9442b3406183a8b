"""A table's rolls and texts in a grid, with its gaps and overlaps named as they are mended."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QTableWidget, QTableWidgetItem, QWidget

from gmtracker.importers.tables import table_draft, table_text
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.pack import Pack, Row, Table
from gmtracker.rules.engine import commands
from gmtracker.ui.control.controller import ChooseFile, Controller
from gmtracker.ui.widgets.basic import Button, Field, Label, column, reveal, row, with_role
from gmtracker.ui.widgets.form import Form, Input

_ROLL, _MISSILE, _TEXT = range(3)
_INVITATION = (
    "Copy a table from a page, a PDF or a spreadsheet and press Paste, or type its rows here."
)


class TableEditor(QWidget):
    finished = Signal(str, str)  # The pack and the table to show next.

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._existing: tuple[Pack, str] | None = None
        self._originals: list[Row | None] = []  # What each line of the grid was, with its steps.
        self.form = Form(
            Input("name", "Name", 8, example="Tavern brawl"),
            Input("dice", "Dice", 4, "the highest roll"),
        )
        self.grid = QTableWidget(0, 3)
        self.grid.setAccessibleName("Rows")
        self.grid.setHorizontalHeaderLabels(["Roll", "Missile", "Result"])
        self.grid.horizontalHeader().setStretchLastSection(True)
        self.grid.verticalHeader().hide()
        self.status = Label()
        self.for_crits, self.for_fumbles = (
            QCheckBox("Use for criticals"),
            QCheckBox("Use for fumbles"),
        )
        self.save = Button("Keep this table", self._save, "primary")
        self._paste = Button("Paste", lambda: self.open_new(QGuiApplication.clipboard().text()))
        self._open = Button("Open a file…", lambda: controller.open_view(ChooseFile.TABLE))
        tools = row(
            self._paste,
            self._open,
            Button("Add a row", self._add_row),
            Button("Remove the row", self._remove_row),
            None,
        )
        finish = row(
            Button("Cancel", lambda: self.finished.emit("", "")),
            None,
            self.for_crits,
            self.for_fumbles,
            self.save,
            gap=12,
        )
        column(self.form, tools, self.grid, self.status, finish, on=self)
        self.grid.itemChanged.connect(self._check)
        for editor in self.form.findChildren(Field):
            editor.textEdited.connect(self._check)

    def open_new(self, text: str, name: str = "") -> None:
        self._existing, complaint = None, _INVITATION
        draft = table_draft.Draft("", [table_draft.DraftRow("1", "")])
        try:
            draft, complaint = (
                (table_text.read_draft(text), "") if text.strip() else (draft, complaint)
            )
        except Refusal as refusal:
            complaint = str(refusal)
        self._originals = [None] * len(draft.rows)
        self._fill(name or draft.title or "House table", draft)
        if complaint:
            self.status.setText(complaint)

    def open_existing(self, pack: Pack, key: str) -> None:
        self._existing, table = (pack, key), pack.tables[key]
        self._originals = list(table.rows)
        rows = [
            table_draft.DraftRow(each.roll, each.text or each.name, each.missile)
            for each in table.rows
        ]
        self._fill(
            table.name, table_draft.Draft("", rows, "" if table.dice.is_one_die else table.die)
        )

    def _fill(self, name: str, draft: table_draft.Draft) -> None:
        self.form.fill({"name": name, "dice": draft.dice})
        self.grid.blockSignals(True)
        self.grid.setRowCount(len(draft.rows))
        for line, each in enumerate(draft.rows):
            for place, text in (
                (_ROLL, each.roll),
                (_MISSILE, each.missile or ""),
                (_TEXT, each.text),
            ):
                self.grid.setItem(line, place, QTableWidgetItem(text))
        self.grid.setColumnHidden(_MISSILE, all(each.missile is None for each in draft.rows))
        self.grid.blockSignals(False)
        for box in (self.for_crits, self.for_fumbles):
            box.setChecked(False)
        for widget in (self.for_crits, self.for_fumbles, self._paste, self._open):
            reveal(widget, self._existing is None)
        self._check()

    def _add_row(self) -> None:
        line = self.grid.currentRow() + 1 or self.grid.rowCount()
        self._originals.insert(line, None)
        self.grid.insertRow(line)
        self.grid.setCurrentCell(line, _ROLL)
        self.grid.setFocus()

    def _remove_row(self) -> None:
        if self.grid.currentRow() >= 0:
            del self._originals[self.grid.currentRow()]
            self.grid.removeRow(self.grid.currentRow())
            self._check()

    def _cell(self, line: int, place: int) -> str:
        item = self.grid.item(line, place)
        return " ".join(item.text().split()) if item else ""

    def _table(self) -> Table:
        lines = [
            n for n in range(self.grid.rowCount()) if self._cell(n, _ROLL) or self._cell(n, _TEXT)
        ]
        rows = [
            table_draft.DraftRow(
                self._cell(n, _ROLL), self._cell(n, _TEXT), self._cell(n, _MISSILE) or None
            )
            for n in lines
        ]
        values = self.form.values()
        table = table_draft.build_table(
            values["name"].strip(), table_draft.Draft("", rows, values["dice"].strip())
        )
        merged = tuple(
            _keeping_steps(self._originals[n], new)
            for n, new in zip(lines, table.rows, strict=True)
        )
        old = self._existing[0].tables[self._existing[1]] if self._existing else table
        return replace(old, name=table.name, die=table.die, rows=merged)

    def _check(self) -> None:
        try:
            table = self._table()
            faults = table_draft.faults(table)
            text = (
                f"⚠ To mend: {'; '.join(faults[:6])}."
                if faults
                else f"✓ {table.dice}, {len(table.rows)} rows, no gaps."
            )
        except Refusal as refusal:
            faults, text = [str(refusal)], f"⚠ {refusal}"
        self.status.setText(text)
        with_role(self.status, "error" if faults else "muted")
        self.save.setEnabled(not faults)

    def _save(self) -> None:
        self.save.setFocus()  # Ends the edit of a cell.
        own_rules = self._controller.session.own_rules
        with self._controller.refusals_shown():
            table = self._table()
            if self._existing:
                pack, key = self._existing
                pack = replace(pack, tables=pack.tables | {key: table})
            else:
                pack = replace(table_draft.pack_of(table), id=own_rules.free_id(table.name))
                key = next(iter(pack.tables))
            own_rules.keep_pack(pack)
            crits, fumbles = (
                pack.id if box.isChecked() else None for box in (self.for_crits, self.for_fumbles)
            )
            if crits or fumbles:
                self._controller.issue(commands.SetRules(crits, fumbles))
            self.finished.emit(pack.id, key)
        if self._controller.refusal:
            self.status.setText(f"⚠ {self._controller.refusal}")


def _keeping_steps(original: Row | None, typed: Row) -> Row:
    if original is None:
        return typed
    moved = replace(original, roll=typed.roll, missile=typed.missile)
    is_reworded = typed.text != (original.text or original.name)
    return replace(moved, name=typed.name, text=typed.text) if is_reworded else moved
