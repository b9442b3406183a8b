"""Windows' launcher has no console, so the reason for a failed start goes in a message box."""

import ctypes
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

_ERROR_ICON = 0x10
_MOST_SHOWN = 2000  # Characters. The box does not scroll.


def with_failure_shown(start: Callable[[], int]) -> int:
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed):
        try:
            status = start()
        except SystemExit as stop:
            if isinstance(stop.code, str):
                print(stop.code)
            status = 1 if stop.code else 0
        except Exception:
            traceback.print_exc()
            status = 1
    if status:
        _show(printed.getvalue()[-_MOST_SHOWN:])
    return status


def _show(text: str) -> None:
    """Not with Qt, which may be what failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "gmtracker", _ERROR_ICON)
