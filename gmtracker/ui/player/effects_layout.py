"""What is on each character, beside the order, in the largest text that fits."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QRect

from gmtracker.ui.widgets.canvas import Piece
from gmtracker.ui.widgets.theme import look
from gmtracker.views.players import PublicRow

_LINE = 1.3
_SIZES = (4.2, 3.7, 3.2, 2.8, 2.5, 2.2, 1.9)  # In hundredths of the box's height.
_MEASURED_AT = 40

Paragraph = tuple[str, str, bool]  # Its text, its colour, and whether it is a character's name.


def effects_pieces(rows: Sequence[PublicRow], box: QRect) -> list[Piece]:
    """When even small text does not fit, wounds are only named, and then the end is cut."""
    for in_full in (True, False):
        paragraphs = [each for row in rows for each in _paragraphs(row, in_full)]
        for share in _SIZES:
            pixels = max(1, round(share * box.height() / 100))
            lines = _lines(paragraphs, box.width() / pixels)
            gaps = (len(rows) - 1) * (pixels // 2)
            if len(lines) * round(pixels * _LINE) + gaps <= box.height():
                return _placed(lines, box, pixels)
    pieces = [each for each in _placed(lines, box, pixels) if each.rect.bottom() <= box.bottom()]
    return [*pieces[:-1], *(last._replace(text="…") for last in pieces[-1:])]


def _paragraphs(row: PublicRow, in_full: bool) -> Iterator[Paragraph]:
    yield row.name, "text", True
    named = row.effects if in_full else (*row.effects, *(wound.title for wound in row.wounds))
    if named:
        yield ", ".join(named), "gold", False
    for wound in row.wounds if in_full else ():
        yield wound.title, "harm", False
        yield wound.harm, "text", False
        yield wound.cure, "good", False


def _lines(paragraphs: list[Paragraph], room: float) -> list[Paragraph]:
    return [
        (line, colour, is_name)
        for text, colour, is_name in paragraphs
        for line in ([text] if is_name else _wrapped(text, room))
    ]


def _wrapped(text: str, room: float) -> list[str]:
    """`room` is in heights of the text. A little is spared, as small type is hinted wider."""
    lines: list[str] = []
    used = room
    for word in text.split():
        used += _width(word)
        if lines and used <= room * 0.96:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            used = _width(word)
    return lines


@lru_cache(maxsize=4096)
def _width(word: str) -> float:
    return look.width(f"{word} ", _MEASURED_AT / look.zoom) / _MEASURED_AT


def _placed(lines: list[Paragraph], box: QRect, pixels: int) -> list[Piece]:
    pieces: list[Piece] = []
    y, height, size = box.y(), round(pixels * _LINE), pixels / look.zoom
    for text, colour, is_name in lines:
        y += pixels // 2 if is_name and pieces else 0
        fitting = look.elided(text, box.width(), size, is_name)
        pieces.append(Piece(QRect(box.x(), y, box.width(), height), fitting, size, colour, is_name))
        y += height
    return pieces
