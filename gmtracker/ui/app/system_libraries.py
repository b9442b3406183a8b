"""Tells a Linux user which packages Qt needs, where Qt itself would only abort."""

import sys

_PACKAGES = """\
  Debian, Ubuntu, Mint:
    sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 \\
      libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 \\
      fonts-dejavu-core
  Fedora:
    sudo dnf install libglvnd-egl libglvnd-glx glib2 fontconfig dbus-libs libxkbcommon-x11 \\
      xcb-util-cursor xcb-util-wm xcb-util-keysyms dejavu-sans-fonts
  Arch:
    sudo pacman -S libglvnd glib2 fontconfig dbus libxkbcommon-x11 xcb-util-cursor xcb-util-wm \\
      xcb-util-keysyms ttf-dejavu"""


def advice(cause: str) -> str:
    message = f"gmtracker cannot open a window: {cause.strip()}"
    if sys.platform != "linux":
        return message
    return f"{message}\n\nQt needs these system packages:\n{_PACKAGES}"


def require_qt() -> None:
    try:
        # Deferred: this import is the test.
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        sys.exit(advice(str(error)))
