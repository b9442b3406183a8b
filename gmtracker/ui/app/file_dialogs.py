"""File dialogs, pastes and drops, turned into commands."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from time import localtime, strftime
from typing import TYPE_CHECKING

from PySide6 import QtWidgets  # Its classes load on first use, and the dialogs are slow to.
from PySide6.QtCore import Qt

from gmtracker.language import requests
from gmtracker.rules.engine.commands import Command
from gmtracker.session.documents import NeedsFileName, WouldOverwrite
from gmtracker.session.library import creature_files
from gmtracker.storage import recovery
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.button_rows import Clickable

if TYPE_CHECKING:
    from gmtracker.ui.app.intake import Intake

_YAML = "Encounters and parties (*.yaml *.yml);;All files (*)"
_ANY = "All files (*)"
_MOST_RECENT = 10


class FileDialogs:
    def __init__(
        self,
        controller: Controller,
        window: QtWidgets.QWidget,
        show_table: Callable[[str, str], None],
    ) -> None:
        self._controller = controller
        self._window = window
        self._show_table = show_table
        controller.changed.connect(self._remember_paths)

    def _remember_paths(self) -> None:
        settings, session = self._controller.settings, self._controller.session
        path = str(session.document.path or "")
        if path and settings.recent_files[:1] != [path]:
            others = [other for other in settings.recent_files if other != path]
            settings.recent_files = [path, *others][:_MOST_RECENT]
            self._controller.store_settings()

    def _dialog(
        self, title: str, kinds: str, then: Callable[[Path], object]
    ) -> QtWidgets.QFileDialog:
        recent = self._controller.settings.recent_files
        dialog = QtWidgets.QFileDialog(
            self._window, title, str(Path(recent[0]).parent if recent else Path.home()), kinds
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        return dialog

    def _ask_for(self, title: str, kinds: str, request: Callable[[Path], Command]) -> None:
        self._dialog(title, kinds, lambda path: self._controller.issue(request(path))).open()

    def _ask_where(
        self, title: str, name: str, request: Callable[[Path], Command]
    ) -> QtWidgets.QFileDialog:
        suffix = Path(name).suffix
        dialog = self._dialog(
            title, f"*{suffix};;{_ANY}", lambda path: self._controller.issue(request(path))
        )
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.AnyFile)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        return dialog

    def open(self) -> None:
        self._ask_for("Open an encounter", _YAML, requests.Open)

    def join(self) -> None:
        self._ask_for("Bring an encounter in as reinforcements", _YAML, requests.Join)

    def choose_party(self) -> None:
        dialog = self._ask_where(
            "Choose a campaign's file, or name a new one", "party.yaml", self._campaign_at
        )
        dialog.setOption(QtWidgets.QFileDialog.Option.DontConfirmOverwrite)
        dialog.setLabelText(QtWidgets.QFileDialog.DialogLabel.Accept, "Use")
        dialog.open()

    def _campaign_at(self, path: Path) -> Command:
        return requests.OpenCampaign(key=self._controller.session.campaigns.key(path))

    def pack_up(self) -> None:
        request = partial(requests.PackUp, overwrite=True)
        self._ask_where("Pack everything into one file", "gmtracker.zip", request).open()

    def unpack(self) -> None:
        self._ask_for("Unpack campaigns", f"*.zip;;{_ANY}", requests.Unpack)

    def save(self) -> None:
        controller = self._controller
        if controller.issue(requests.Save()):
            return
        if isinstance(controller.refusal, NeedsFileName):
            controller.announce("")
            self.save_as()
        elif isinstance(controller.refusal, WouldOverwrite):
            replace_it = partial(controller.issue, requests.Save(overwrite=True))
            self.confirm(
                controller.refusal.reason, {"Save as…": self.save_as, "Replace it": replace_it}
            )

    def save_as(self) -> None:
        document = self._controller.session.document
        is_under_way = document.holds_prepared and self._controller.fight.phase != "prepared"
        name = f"{document.name}{' (in play)' if is_under_way else ''}.yaml"
        self._ask_where("Save the encounter", name, partial(requests.Save, overwrite=True)).open()

    def export(self) -> None:
        name = f"{self._controller.session.document.name}.md"
        self._ask_where("Export the log", name, partial(requests.Export, overwrite=True)).open()

    def confirm(self, text: str, choices: Mapping[str, Callable[[], object]]) -> None:
        """Only for what undo cannot take back."""
        box = QtWidgets.QMessageBox(
            QtWidgets.QMessageBox.Icon.Warning, "gmtracker", "", parent=self._window
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for label, run in choices.items():
            button = box.addButton(label, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, run=run: run())
        box.setDefaultButton(box.addButton(QtWidgets.QMessageBox.StandardButton.Cancel))
        box.open()

    def recent_files(self) -> list[Clickable]:
        paths = map(Path, self._controller.settings.recent_files)
        return [
            Clickable(f"{p.stem}   ({p.parent})", partial(self._controller.issue, requests.Open(p)))
            for p in paths
        ]

    def recent_fights(self) -> list[Clickable]:
        session = self._controller.session
        return [
            Clickable(
                f"{strftime('%d %b %H:%M', localtime(cover.touched))}   {cover.name}: "
                f"{cover.summary}" + ("" if cover.is_saved else ", unsaved"),
                partial(self._controller.issue, requests.Open(path)),
            )
            for path, cover in (session.autosave.recent() if session.autosave else [])
            if path != session.document.store
        ]

    def import_creatures(self) -> None:
        self._dialog("Import creatures", _ANY, self.take_file).open()

    def import_table(self) -> None:
        self._dialog("Open a table", _ANY, lambda path: self._intake.take_table(path)).open()

    def import_folder(self) -> None:
        dialog = self._dialog("Import a folder of stat blocks into the library", "", self.stock)
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.Directory)
        dialog.open()

    def stock(self, path: Path) -> None:
        with self._controller.refusals_shown():
            self._controller.open_page(pages.ReviewImport(creature_files(path)))

    def take_file(self, path: Path) -> None:
        if path.is_dir():
            self.stock(path)
        elif path.suffix.lower() in (".yaml", ".yml", recovery.SUFFIX):
            self._controller.issue(requests.Open(path))
        elif path.suffix.lower() == ".zip":
            self._controller.issue(requests.Unpack(path))
        else:
            self._intake.take_file(path)

    def take_text(self, text: str) -> None:
        self._intake.take_text(text)

    @cached_property
    def _intake(self) -> Intake:
        # Deferred: it loads the importers.
        from gmtracker.ui.app.intake import Intake

        return Intake(self._controller, self._show_table)
