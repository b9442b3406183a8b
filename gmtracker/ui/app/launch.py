"""Starts the window."""

import builtins
import gc
import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from gmtracker.ui.app import system_libraries

if TYPE_CHECKING:
    from gmtracker.ui.app.window import Window


def launch(path: Path | None, self_test: bool = False) -> int:
    gc.disable()  # Start-up makes no garbage worth looking for.
    system_libraries.require_qt()
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    # PySide's import hook reads the source of every later module, for a feature we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from gmtracker.storage.places import data_folder, resource
    from gmtracker.ui.app import crash

    system_libraries.explain_failure_to_start()
    # setStyle() would make PySide load every widget class, to wrap what it returns.
    app = QApplication.instance() or QApplication([sys.argv[0], "-style", "fusion"])
    QApplication.setApplicationName("gmtracker")
    QApplication.setDesktopFileName("gmtracker")
    if self_test:
        gc.enable()
        from gmtracker.ui.app.self_test import play_the_sample

        return play_the_sample()
    window = open_window(data_folder(), path, Random())
    crash.report_to(window.controller)
    keep_collection_short()
    QTimer.singleShot(
        100, lambda: QApplication.setWindowIcon(QIcon(str(resource("icons/gmtracker.png"))))
    )
    QTimer.singleShot(300, window.side, window.side.warm_up)
    return app.exec()


def keep_collection_short() -> None:
    """History only grows, and a full collection of it would stall a frame late in the evening."""
    gc.freeze()
    gc.set_threshold(5000, 10, 1000)
    gc.enable()


def open_window(folder: Path, path: Path | None, rng: Random) -> "Window":
    from gmtracker.language.requests import Open
    from gmtracker.session.session import Session
    from gmtracker.storage import settings as settings_file
    from gmtracker.ui.app.window import Window
    from gmtracker.ui.control.controller import Controller

    settings = settings_file.read(folder)
    session = Session(folder, rng, settings.rolling)
    # Even with a file to open, as the party may still be in the last fight.
    is_resumed = session.sit_down(Path(settings.party_file or folder / "party.yaml"))
    controller = Controller(session, settings)
    problems = list(session.problems)
    if path is not None and not controller.issue(Open(path)):
        problems.append(str(controller.refusal))
    window = Window(controller)
    session.problems = problems
    controller.announce(
        f"{session.document.name} is back as you left it." if is_resumed and path is None else ""
    )
    window.show()
    window.take_keyboard()
    return window
