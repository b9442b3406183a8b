"""Shares the player view between the heading, the order and the party's effects."""

from PySide6.QtCore import QRect, QSize

from gmtracker.ui.player.effects_layout import effects_pieces
from gmtracker.ui.player.order_layout import listed, order_pieces
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.canvas import CENTRE, Piece
from gmtracker.ui.widgets.theme import look
from gmtracker.views.players import PublicView


def view_pieces(view: PublicView, announcement: str, size: QSize) -> list[Piece]:
    unit = max(1.0, min(size.height(), size.width() * 9 / 16) / 100)
    margin, top, foot = round(3 * unit), round(13 * unit), round(5 * unit)
    head = QRect(margin, 0, size.width() - 2 * margin, top)
    body = QRect(margin, top, head.width(), size.height() - top - foot)
    pieces = _heading(view, head, unit)
    if announcement:  # In place of the turns, which the order marks too.
        head.setLeft(pieces[0].rect.right() + margin)
        pieces[1:] = _banner(announcement, head, unit)
    if affected := [row for row in view.rows if row.effects or row.wounds]:
        width = body.width() * (38 if any(row.wounds for row in affected) else 24) // 100
        pieces += effects_pieces(affected, body.adjusted(body.width() - width, 0, 0, 0))
        body.setWidth(body.width() - width - margin)
    rows = listed(view.rows)
    if fallen := len(view.rows) - len(rows):
        text = f"And {fallen} down"
        pieces.append(
            canvas.words(margin, body.bottom(), foot, text, 3 * unit / look.zoom, colour="muted")
        )
    return pieces + order_pieces(rows, body)


def _heading(view: PublicView, box: QRect, unit: float) -> list[Piece]:
    size, gap = 7 * unit / look.zoom, round(4 * unit)
    pieces = [canvas.words(box.x(), 0, box.height(), view.heading, size, bold=True)]
    turns = [(f"{row.name}'s turn", "gold") for row in view.rows if row.is_current]
    turns += [(f"Next: {row.name}", "text") for row in view.rows if row.is_next]
    for index, (text, colour) in enumerate(turns):
        x = pieces[-1].rect.right() + gap
        room = (box.right() - x) // (len(turns) - index)
        pieces.append(canvas.words(x, 0, box.height(), text, size * 0.7, room, colour=colour))
    return pieces


def _banner(text: str, box: QRect, unit: float) -> list[Piece]:
    size, inset = 4.8 * unit / look.zoom, round(1.5 * unit)
    text = look.elided(text, box.width() - 2 * inset, size, True)
    box = box.adjusted(0, inset, 0, -inset)
    return [Piece(box, text, size, "harm", True, False, CENTRE, "harm_fill", "enemy", unit)]
