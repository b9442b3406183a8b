"""How each system starts the app, and what a bundle carries."""

import os
import runpy
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize

from gmtracker import cli, no_console
from gmtracker.ui.app import bootstrap
from gmtracker.ui.app.launch import open_window
from gmtracker.ui.app.self_test import missing_licences
from gmtracker.ui.app.window import Window

ROOT = Path(__file__).resolve().parents[2]
FROM_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from gmtracker.ui.app import launch
from gmtracker.ui.widgets import keys

def open_window(*arguments, real=launch.open_window):
    window = real(*arguments)
    QApplication.postEvent(QApplication.instance(), QFileOpenEvent(sys.argv[1]))
    QTimer.singleShot(0, lambda: (print(window.controller.session.document.name), window.close()))
    return window

keys.is_mac, launch.open_window = lambda: True, open_window
sys.exit(launch.launch(None))
"""


def test_a_file_from_finder_opens(tmp_path):
    path = tmp_path / "Goblin ambush.yaml"
    path.write_text("format_version: 1\nkind: encounter\nend: encounter\n")
    done = subprocess.run(
        [sys.executable, "-c", FROM_FINDER, str(path)],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.stdout.strip(), done.returncode) == ("Goblin ambush", 0), done.stderr


def test_the_first_window_and_its_frame_fit_the_screen(qtbot, tmp_path, monkeypatch):
    laptop = SimpleNamespace(availableSize=lambda: QSize(1366, 728))
    monkeypatch.setattr(Window, "screen", lambda _: laptop)
    window = open_window(tmp_path, None, Random(1))
    qtbot.addWidget(window)
    window.controller.run_line("sample")
    qtbot.waitUntil(lambda: bool(window.side.showing))
    assert window.width() + 2 <= 1366
    assert window.height() + 32 <= 728


@pytest.mark.parametrize(
    ("arguments", "start", "words"),
    [
        (["run"], None, "gmtracker run"),
        (["--nonsense"], None, "unrecognized arguments"),
        ([], lambda _: sys.exit("Qt is missing"), "Qt is missing"),
        ([], lambda _: 1 / 0, "ZeroDivisionError"),
        ([], lambda _: 0, None),
    ],
)
def test_with_no_console_a_failure_is_shown(monkeypatch, arguments, start, words):
    shown = []
    monkeypatch.setattr(no_console, "_show", shown.append)
    monkeypatch.setattr(bootstrap, "start", start)
    with redirect_stdout(None), redirect_stderr(None):
        status = cli.main(arguments)
    assert (status, [words in text for text in shown]) == ((1, [True]) if words else (0, []))


def test_licences_come_from_the_packages_that_are_bundled(tmp_path):
    gather = runpy.run_path(str(ROOT / "packaging" / "licences.py"))["gather"]
    gather.__globals__["_qts"] = lambda _: None  # Their source is installed only for a bundle.
    bundled = ("yaml", "charset_normalizer", "msgspec", "platformdirs", "python_calamine")
    gather(tmp_path / "licences", ROOT, [import_module(name).__file__ for name in bundled])
    assert missing_licences(tmp_path / "licences") == [
        f"the licence {name} is missing"
        for name in ("Qt/LGPL-3.0.txt", "Qt/GPL-3.0.txt", "[Rr]apid[Ff]uzz/LICENSE*")
    ]
