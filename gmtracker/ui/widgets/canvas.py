"""Painted things as lists of pieces, so that painting, clicking and hovering agree."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gmtracker.ui.widgets.theme import look

LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
CENTRE = int(Qt.AlignmentFlag.AlignCenter)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


class Piece(NamedTuple):
    rect: QRect
    text: str = ""
    size: float = 13
    colour: str = "text"
    bold: bool = False
    struck: bool = False
    align: int = LEFT
    fill: str = ""
    border: str = ""
    radius: float = 0
    target: object = None  # What a click or a hover on it means.
    is_diamond: bool = False
    is_button: bool = False  # It lights up under the mouse.


def words(
    x: int, y: int, height: int, text: str, size: float, room: int = 10_000, **style: object
) -> Piece:
    """Text in a box as wide as it is, cut short if `room` is less."""
    bold = bool(style.get("bold"))
    width = look.width(text, size, bold)
    if width > room:
        text, width = look.elided(text, room, size, bold), room
    return Piece(QRect(x, y, width, height), text, size)._replace(**style)  # type: ignore[arg-type]


def paint(painter: QPainter, pieces: Iterable[Piece], hovered: object = None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for piece in pieces:
        is_hovered = piece.is_button and piece.target == hovered
        fill = "hover" if is_hovered else piece.fill
        if piece.is_diamond:
            painter.fillPath(_diamond(QRectF(piece.rect)), look.colour(fill))
        elif fill or piece.border:
            painter.setPen(look.colour(piece.border) if piece.border else Qt.PenStyle.NoPen)
            painter.setBrush(look.colour(fill) if fill else Qt.BrushStyle.NoBrush)
            box = QRectF(piece.rect).adjusted(*(0.5, 0.5, -0.5, -0.5) if piece.border else (0,) * 4)
            painter.drawRoundedRect(box, piece.radius, piece.radius)
        if piece.text:
            painter.setPen(look.colour(piece.colour))
            painter.setFont(look.font(piece.size, piece.bold, piece.struck))
            painter.drawText(piece.rect, piece.align, piece.text)


def _diamond(box: QRectF) -> QPainterPath:
    middle = box.center()
    path = QPainterPath(QPointF(middle.x(), box.top()))
    path.lineTo(box.right(), middle.y())
    path.lineTo(middle.x(), box.bottom())
    path.lineTo(box.left(), middle.y())
    return path


def side_mark(side: str, middle: QPoint, size: int) -> Piece:
    """A disc, a square or a diamond, so that colour is not the only sign of the side."""
    size = round(size * 1.25) if side == "enemy" else size
    box = QRect(middle.x() - size // 2, middle.y() - size // 2, size, size)
    return Piece(
        box, fill=side, radius=size / 2 if side == "party" else 0, is_diamond=side == "enemy"
    )


def piece_at(pieces: list[Piece], point: QPoint) -> Piece | None:
    return next((p for p in reversed(pieces) if p.target and p.rect.contains(point)), None)
