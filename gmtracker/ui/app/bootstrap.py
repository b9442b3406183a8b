"""The way in: what has to happen before Qt and the window are imported."""

import builtins
import gc
from pathlib import Path

from gmtracker.ui.app import system_libraries


def start(path: Path | None, self_test: bool = False) -> int:
    gc.disable()  # Start-up makes no garbage worth looking for.
    system_libraries.require_qt()
    # PySide's import hook reads the source of every later module, for a feature we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    if self_test:
        gc.enable()
        # Deferred: it needs Qt, and an ordinary start does not need it.
        from gmtracker.ui.app.self_test import play_the_sample

        return play_the_sample()
    # Deferred: it needs Qt, which is only now known to load.
    from gmtracker.ui.app.launch import launch

    return launch(path)
