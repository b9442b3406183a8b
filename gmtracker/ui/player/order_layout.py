"""The order of play, in as many columns as it takes to fit everyone who stands."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPoint, QRect

from gmtracker.rules.basics.notation import without_number
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.canvas import RIGHT, Piece
from gmtracker.ui.widgets.theme import look
from gmtracker.views.players import PublicRow

_MOST_WITH_THE_FALLEN = 12
_FEWEST_LINES = 7  # A duel is not drawn in letters a foot high.
_TEXT_IN_LINE = 0.56
# Widths, in heights of the text.
_MARK, _HEALTH, _LONGEST_NAME = 1.4, 4.6, 11
_COLOURS = {"unhurt": "muted", "hurt": "gold", "badly hurt": "harm", "down": "muted"}


def listed(rows: Sequence[PublicRow]) -> list[PublicRow]:
    """In a crowd, the fallen make room. A character always stays."""
    if len(rows) <= _MOST_WITH_THE_FALLEN:
        return list(rows)
    return [row for row in rows if row.health != "down" or row.is_current or row.is_next]


def order_pieces(rows: Sequence[PublicRow], box: QRect) -> list[Piece]:
    if not rows:
        return []
    longest = max((row.name for row in rows), key=len)
    name_width = look.width(longest, 40 / look.zoom, True) / 40
    line_width = _MARK + min(name_width, _LONGEST_NAME) + _HEALTH + 1

    def lines(columns: int) -> int:
        return max(_FEWEST_LINES, ceil(len(rows) / columns))

    def text_size(columns: int) -> float:
        return min(
            box.height() / lines(columns) * _TEXT_IN_LINE, box.width() / columns / line_width
        )

    columns = max(range(1, ceil(len(rows) / _FEWEST_LINES) + 1), key=text_size)
    size, length = max(1, int(text_size(columns))), lines(columns)
    gap = size // 3
    width, height = (box.width() + gap) // columns, box.height() / length
    pieces = []
    for index, row in enumerate(rows):
        column, line = divmod(index, length)
        x, y = box.x() + column * width, box.y() + int(line * height)
        pieces += _row(row, QRect(x, y, width - gap, max(1, int(height * 0.93))), size)
    return pieces


def _row(row: PublicRow, box: QRect, pixels: int) -> list[Piece]:
    size, is_down = pixels / look.zoom, row.health == "down"
    name_x, right = box.x() + round(_MARK * pixels), box.right() - pixels // 3
    health_width = look.width(row.health, size * 0.85)
    health = QRect(right - health_width, box.y(), health_width, box.height())
    name = QRect(name_x, box.y(), health.x() - name_x - pixels // 4, box.height())
    middle = QPoint(box.x() + pixels * 3 // 4, box.center().y())
    pieces = [
        Piece(
            box,
            fill="current" if row.is_current else "card" if row.is_next else "list",
            border="accent" if row.is_current else "border" if row.is_next else "",
            radius=pixels / 4,
        ),
        canvas.side_mark(row.side, middle, max(2, pixels // 2)),
        Piece(
            name,
            _shortened(row.name, name.width(), size),
            size,
            "muted" if is_down else "text",
            bold=True,
            struck=is_down,
        ),
        Piece(
            health,
            row.health,
            size * 0.85,
            "text" if row.side == "party" else _COLOURS[row.health],
            align=RIGHT,
        ),
    ]
    if row.fraction is not None and row.fraction > 0:
        thickness = max(2, pixels // 9)
        length = round((right - name_x) * row.fraction)
        bar = QRect(name_x, box.bottom() - thickness - 1, length, thickness)
        pieces.append(Piece(bar, fill="bar_good" if row.fraction > 0.5 else "enemy", radius=2))
    return pieces


def _shortened(name: str, room: int, size: float) -> str:
    """Keeps the number, which is what tells one of a group from the rest."""
    if look.width(name, size, True) <= room:
        return name
    stem = without_number(name)
    number = name.removeprefix(stem)
    return look.elided(stem, room - look.width(number, size, True), size, True) + number
