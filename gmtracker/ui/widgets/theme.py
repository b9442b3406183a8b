"""Colours, fonts and sizes. Everything that paints asks `look`."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontInfo,
    QFontMetrics,
    QGuiApplication,
    QPalette,
)
from PySide6.QtWidgets import QApplication

from gmtracker.storage.places import resource
from gmtracker.storage.settings import Settings

# Each is (dark, light).
COLOURS = {
    "window": ("#121317", "#eceae4"),
    "list": ("#17181d", "#fbfaf7"),
    "panel": ("#1d1f27", "#f4f2ec"),
    "card": ("#272a33", "#ffffff"),
    "field": ("#101115", "#ffffff"),
    "line": ("#2c2f38", "#d8d5cc"),
    "border": ("#454a57", "#a9a69c"),
    "hover": ("#343947", "#e2dfd5"),
    "text": ("#e9e7e1", "#1d1e22"),
    "muted": ("#a3a8b3", "#595b63"),
    "faint": ("#7d828e", "#74767e"),
    "accent": ("#e2aa3e", "#e2aa3e"),
    "on_accent": ("#1a1405", "#1a1405"),
    "gold": ("#f3cf82", "#744d00"),
    "harm": ("#f59a8d", "#a82a1a"),
    "good": ("#8fdba4", "#14652e"),
    "bound": ("#d9bdfb", "#5b2a9d"),
    "current": ("#2d2919", "#fcf0cf"),
    "selected": ("#1f2c3e", "#dce9f9"),
    "party": ("#6aa8f7", "#1f62c4"),
    "ally": ("#6fc98a", "#1f8040"),
    "enemy": ("#ea604b", "#c93a25"),
    "bar_good": ("#5fb878", "#3c9b59"),
    "wound_fill": ("#4a3616", "#f9e3b0"),
    "harm_fill": ("#54231f", "#fadbd5"),
    "bound_fill": ("#3f2a5c", "#e9dcfa"),
    "good_fill": ("#1f3d2a", "#d5eedb"),
    "plain_fill": ("#333845", "#e4e2db"),
}


class Look:
    def __init__(self) -> None:
        self.is_dark = True
        self.zoom = 1.0
        self.compact = False

    def hex(self, name: str) -> str:
        return COLOURS[name][not self.is_dark]

    def colour(self, name: str) -> QColor:
        return _colour(self.hex(name))

    def px(self, size: float) -> int:
        return round(size * self.zoom)

    def font(self, size: float, bold: bool = False, struck: bool = False) -> QFont:
        return _font(self.px(size), bold, struck)

    def width(self, text: str, size: float, bold: bool = False) -> int:
        return _metrics(self.px(size), bold).horizontalAdvance(text) + 1

    def elided(self, text: str, width: int, size: float, bold: bool = False) -> str:
        return _metrics(self.px(size), bold).elidedText(text, Qt.TextElideMode.ElideRight, width)

    def apply(self, settings: Settings) -> None:
        system_is_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        self.is_dark = (
            not system_is_light if settings.theme == "system" else settings.theme == "dark"
        )
        self.zoom, self.compact = settings.zoom / 100, settings.compact
        values = {name: self.hex(name) for name in COLOURS}
        values |= {f"px{size}": f"{self.px(size)}px" for size in range(1, 60)}
        values["icons"] = resource("icons").as_posix()
        sheet = Template(resource("style.qss").read_text("utf-8")).substitute(values)
        app = QApplication.instance()
        if isinstance(app, QApplication) and app.styleSheet() != sheet:
            app.setPalette(self._palette())
            app.setFont(self.font(13))
            app.setStyleSheet(sheet)

    def _palette(self) -> QPalette:
        palette = QPalette(self.colour("card"), self.colour("panel"))
        role = QPalette.ColorRole
        for name, roles in {
            "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "faint": (role.PlaceholderText,),
            "field": (role.Base,),
            "card": (role.ToolTipBase, role.AlternateBase),
            "accent": (role.Highlight, role.Accent),
            "on_accent": (role.HighlightedText,),
            "gold": (role.Link,),
        }.items():
            for each in roles:
                palette.setColor(each, self.colour(name))
        return palette


@cache
def _colour(code: str) -> QColor:
    return QColor(code)


@cache
def _family() -> str:
    """The system's, unless that is the very wide DejaVu and a narrower one is installed."""
    system = QFontInfo(QApplication.font()).family()
    narrower = (name for name in ("Noto Sans", "Liberation Sans") if QFontDatabase.hasFamily(name))
    return next(narrower, system) if system == "DejaVu Sans" else system


@cache
def _font(pixels: int, bold: bool, struck: bool) -> QFont:
    font = QFont(_family())
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setStrikeOut(struck)
    return font


@cache
def _metrics(pixels: int, bold: bool) -> QFontMetrics:
    return QFontMetrics(_font(pixels, bold, False))


look = Look()
