"""Fits a row's chips into whatever room there is, giving up words before timers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect

from gmtracker.ui.roster.targets import Spot, Target
from gmtracker.ui.widgets.canvas import CENTRE, Piece, words
from gmtracker.ui.widgets.theme import look


class RowChip(NamedTuple):
    """One of the combatant's chips, or one that the row adds."""

    title: str
    detail: str
    tone: str
    target: Target


_COLOURS = {"wound": "gold", "harm": "harm", "bound": "bound", "good": "good", "plain": "text"}
_ADD_WIDTH = 22
_MOST_CHIPS = 12
_SHORTER = (
    (r"(?:healed|rested) ([0-9]+) of ([0-9]+)(?: days?)?", r"\1/\2"),
    (r"([0-9]+) rounds?", r"\1r"),
    (r"fight \+ ([0-9]+) min", r"+\1m"),
    (r"each turn|click to (?:roll|act now)| ·", ""),
)

_Placed = list[tuple[RowChip, int, int, int]]  # Each with its line, x and width.


def _with_brief_detail(chip: RowChip) -> RowChip:
    detail = chip.detail.replace("ends at", "ends")
    for pattern, shorter in _SHORTER:
        detail = re.sub(pattern, shorter, detail)
    return chip._replace(detail=detail.strip())


def _attempts(chips: tuple[RowChip, ...]) -> Iterator[tuple[tuple[RowChip, ...], int]]:
    """What to show and on how many lines, from the best to the last resort."""
    lines = 1 if look.compact else 2
    yield chips, 1
    brief = tuple(map(_with_brief_detail, chips))
    yield brief, 1
    yield chips, lines
    brief = tuple(chip._replace(title=chip.title.partition(" · ")[0]) for chip in brief)
    yield brief, lines
    for kept in range(min(len(chips) - 1, _MOST_CHIPS), -1, -1):
        more = RowChip(f"+{len(chips) - kept}", "", "plain", Spot.MORE_CHIPS)
        yield (*brief[:kept], more), lines


def lay_out_chips(chips: tuple[RowChip, ...], left: int, right: int, height: int) -> list[Piece]:
    """The + has room of its own after the longest line, so no chip can crowd it out."""
    add = look.px(_ADD_WIDTH)
    flows = ((_flow(attempt, right - left - add), most) for attempt, most in _attempts(chips))
    placed = next((flow for flow, most in flows if flow and flow[-1][1] < most), [])
    lines = placed[-1][1] + 1 if placed else 1
    tall, gap = look.px(20 if lines == 1 else 16), look.px(1)
    top = (height - lines * (tall + gap) + gap) // 2
    end = max((x + width + look.px(2) for _, _, x, width in placed), default=0)
    plus = QRect(left + end, (height - add) // 2, add, add)
    return [
        *(
            piece
            for chip, line, x, width in placed
            for piece in _chip(chip, QRect(left + x, top + line * (tall + gap), width, tall))
        ),
        Piece(
            plus,
            "+",
            14,
            "muted",
            align=CENTRE,
            radius=add / 2,
            target=Spot.ADD_EFFECT,
            is_button=True,
        ),
    ]


def _detail_width(chip: RowChip) -> int:
    return look.width(chip.detail, 11) + look.px(6) if chip.detail else 0


def _flow(chips: tuple[RowChip, ...], room: int) -> _Placed:
    """Empty if a chip would have no room left for its title."""
    placed = []
    line = x = 0
    widest = room - look.px(28 * (len(chips) - 1) if look.compact and len(chips) < 4 else 0)
    for chip in chips:
        title, rest = look.width(chip.title, 12), look.px(14) + _detail_width(chip)
        width = min(title + rest, widest if len(chip.title) > 3 else room)
        if width - rest < min(title, look.px(40)):
            return []
        if x and x + width > room:
            line, x = line + 1, 0
        placed.append((chip, line, x, width))
        x += width + look.px(4)
    return placed


def _chip(chip: RowChip, box: QRect) -> list[Piece]:
    radius, pad, y, height = box.height() / 2, look.px(7), box.y(), box.height()
    colour, room = _COLOURS[chip.tone], box.width() - look.px(14) - _detail_width(chip)
    title = words(box.x() + pad, y, height, chip.title, 12, room, colour=colour)
    detail = words(title.rect.right() + look.px(6), y, height, chip.detail, 11, colour=colour)
    return [Piece(box, fill=f"{chip.tone}_fill", radius=radius, target=chip.target), title, detail]
