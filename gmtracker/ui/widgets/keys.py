"""Keys as this computer has them. The rest of the window writes them as on a PC."""

import re
import sys

from PySide6.QtGui import QKeyEvent

# Qt itself turns Ctrl into Command. These need more than that.
_ON_A_MAC = {
    "Ctrl+Space": ("Ctrl+J",),  # Spotlight has Command-Space, and input sources Control-Space.
    "Del": ("Backspace",),
    "F1": ("Ctrl+/", "F1"),  # A laptop's top row needs Fn.
    "F2": ("Ctrl+Shift+E", "F2"),
}
_MAC_NAMES = {
    "Ctrl+click": "⌘-click",
    "Shift+click": "⇧-click",
    "Ctrl+Shift+": "⇧⌘",
    "Ctrl+": "⌘",
    "Shift+": "⇧",
    "Alt+": "⌥",
    "Backspace": "⌫",
    "Enter": "Return",
}
_HINT_GAP = "   "  # Between a button's words and its key.

# Where a US keyboard has its letters, by X11's and Wayland's scan codes and by macOS's key codes.
_XKB = {
    code: letter
    for first, letters in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for code, letter in enumerate(letters, first)
}
_APPLE = {
    code: letter
    for first, letters in ((0, "ASDFHGZXCV"), (11, "BQWERYT"), (31, "OU"), (34, "IP"), (37, "LJ"))
    for code, letter in enumerate(letters, first)
} | {40: "K", 45: "N", 46: "M"}
_NOT_LATIN = range(0x370, 0x110000)  # From Greek on. Qt numbers the keys that type nothing higher.


def is_mac() -> bool:
    return sys.platform == "darwin"


def bound(*keys: str) -> list[str]:
    """The keys that stand for these here, for QKeySequence."""
    return [each for key in keys for each in (_ON_A_MAC.get(key, (key,)) if is_mac() else (key,))]


def worded(text: str) -> str:
    """Our own sentence, with the keys in it named as they are here."""
    if not is_mac():
        return text
    return re.sub("|".join(map(re.escape, _MAC_NAMES)), lambda found: _MAC_NAMES[found[0]], text)


def label(key: str) -> str:
    return worded(bound(key)[0])


def hinted(caption: str) -> str:
    """Only the key at the end is renamed, as the rest may be a creature's name."""
    words, gap, key = caption.rpartition(_HINT_GAP)
    return words + gap + label(key) if gap else caption


def latin_letter(event: QKeyEvent) -> str:
    """For a letter of another script, the Latin capital on the same key. Otherwise nothing."""
    if event.key() not in _NOT_LATIN:
        return ""
    if is_mac():
        return _APPLE.get(event.nativeVirtualKey(), "")
    if sys.platform == "win32":
        code = event.nativeVirtualKey()
        return chr(code) if ord("A") <= code <= ord("Z") else ""
    return _XKB.get(event.nativeScanCode(), "")
