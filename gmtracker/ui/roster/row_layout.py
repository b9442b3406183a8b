"""Where everything goes on one row of the list."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect

from gmtracker.rules.fight import Fight
from gmtracker.rules.notation import shown, signed
from gmtracker.rules.stats import Stats
from gmtracker.session import readout
from gmtracker.session.readout import Chip, Figure
from gmtracker.ui.canvas import CENTRE, Piece, words
from gmtracker.ui.theme import look

_MARKS = {"party": "●", "ally": "■", "enemy": "◆"}
_CHIP_COLOURS = {"wound": "gold", "harm": "harm", "good": "good", "plain": "text"}
_BUTTONS = (("attack", "Attack", 54), ("crit", "Critical", 62), ("fumble", "Fumble", 60))


class RowContent(NamedTuple):
    init: str
    side: str
    name: str
    subtitle: str
    hp: str
    hp_note: str
    fraction: float | None
    ac: Figure
    ac_note: str
    speed: Figure
    chips: tuple[Chip, ...]
    is_dead: bool


def content_of(stats: Stats, fight: Fight) -> RowContent:
    combatant, sheet = stats.combatant, stats.sheet
    ac, missile = readout.figure(stats, "ac"), readout.figure(stats, "missile_ac")
    notes = [f"T {readout.figure(stats, 'touch').now}", f"FF {readout.figure(stats, 'flat').now}"]
    if missile != ac:
        notes.append(f"msl {missile.now}")
    if to_be_hit := stats.total("to_be_hit"):
        notes = [f"{signed(to_be_hit)} to be hit"]
    hp, hp_note, fraction = "?", f"{combatant.damage} dmg" * bool(combatant.damage), None
    if stats.hp is not None:
        hp, hp_note = shown(stats.hp), f"/ {stats.max_hp.value}"
        fraction = max(0, stats.hp / stats.max_hp.value)
    chips = readout.chips(stats, fight)
    if combatant.nonlethal and not combatant.dead:
        chips.append(Chip(f"Nonlethal {combatant.nonlethal}", "", "plain", "hp"))
    return RowContent(
        "–" if combatant.init is None else shown(combatant.init),
        sheet.side,
        sheet.name,
        "hidden · " * sheet.hidden + readout.subtitle(sheet),
        hp,
        hp_note,
        fraction,
        ac,
        " · ".join(notes),
        readout.figure(stats, "speed"),
        tuple(chips),
        combatant.dead,
    )


class Columns(NamedTuple):
    name: int
    hp: int
    ac: int
    speed: int
    chips: int
    buttons: int


def columns(width: int) -> Columns:
    px = look.px
    spare = max(-px(40), min(px(110), (width - px(960)) // 4))
    hp = px(170) + spare
    ac = hp + px(112)
    speed = ac + px(108)
    buttons = width - px(sum(size + 5 for *_, size in _BUTTONS) + 5)
    return Columns(px(50), hp, ac, speed, speed + px(58), buttons)


def row_height() -> int:
    return look.px(36 if look.compact else 51)


def lay_out(content: RowContent, width: int) -> list[Piece]:
    return _lay_out(content, width, look.zoom, look.compact)


@lru_cache(maxsize=256)
def _lay_out(content: RowContent, width: int, zoom: float, compact: bool) -> list[Piece]:
    px, at, height = look.px, columns(width), row_height()
    top, line = px(2 if compact else 8), px(19 if compact else 21)
    below, small = top + line, px(14)
    colour = "muted" if content.is_dead else "text"
    name_x = at.name + px(15)
    room = at.hp - name_x - px(8)
    big = 14 if compact else 16
    pieces = [
        Piece(
            QRect(px(6), top, px(40), line + small),
            content.init,
            18,
            colour,
            align=CENTRE,
            key="init",
        ),
        Piece(
            QRect(at.name, top, px(14), line), _MARKS[content.side], 14, content.side, key="name"
        ),
        _name(name_x, top, line, content, room),
        words(name_x, below, small, content.subtitle, 11, room, colour="muted", key="name"),
        Piece(QRect(at.hp, 0, px(84), height), key="hp"),
        hp := words(at.hp, top, line, content.hp, big, colour=colour, bold=True),
        words(
            hp.rect.right() + px(4),
            top + 2,
            line - 2,
            content.hp_note,
            12,
            px(84) - hp.rect.width(),
            colour="muted",
        ),
        *_bar(QRect(at.hp, below + px(4), px(80), px(5)), content.fraction),
        *_figure(at.ac, top, line, content.ac, "ac", big),
        words(
            at.ac,
            below,
            small,
            content.ac_note,
            10.5,
            at.chips - at.ac - px(4),
            colour="muted",
            key="other_ac",
        ),
        *_figure(at.speed, top, line, content.speed, "speed", big),
        *_chips(content.chips, at.chips, at.buttons - px(4), height),
    ]
    step = height // 2 - px(2 if compact else 6)
    for index, (key, sign) in enumerate((("heal", "+"), ("damage", "−"))):
        box = QRect(at.hp + px(86), height // 2 - step + index * step + index, px(18), step - 1)
        pieces.append(
            Piece(box, sign, 12, "muted", align=CENTRE, border="line", radius=px(3), key=key)
        )
    x = at.buttons
    for key, text, size in _BUTTONS:
        box = QRect(x, (height - px(26)) // 2, px(size), px(26))
        ink, edge = ("harm", "enemy") if key == "crit" else ("text", "border")
        pieces.append(Piece(box, text, 12.5, ink, align=CENTRE, border=edge, radius=px(5), key=key))
        x += px(size + 5)
    return pieces


def _name(x: int, y: int, height: int, content: RowContent, room: int) -> Piece:
    """A number at the end is what tells two long names apart, so it is never cut."""
    name, size = content.name, 14 if look.width(content.name, 14, True) <= room else 12
    stem, _, number = name.rpartition(" ")
    if stem and number.isdecimal():
        stem_room = room - look.width(f" {number}", size, True) - 2
        name = f"{look.elided(stem, stem_room, size, True)} {number}"
    colour = "muted" if content.is_dead else "text"
    return words(
        x, y, height, name, size, room, bold=True, colour=colour, struck=content.is_dead, key="name"
    )


def _bar(box: QRect, fraction: float | None) -> list[Piece]:
    if fraction is None:
        return []
    filled = QRect(box)
    filled.setWidth(max(look.px(4), round(box.width() * fraction)))
    fill = "bar_good" if fraction > 0.5 else "accent" if fraction > 0.25 else "enemy"
    pieces = [Piece(box, fill="plain_fill", radius=2), Piece(filled, fill=fill, radius=2)]
    return pieces[: 1 + (fraction > 0)]


def change_colour(figure: Figure) -> str:
    if figure.change:
        return "harm" if figure.change < 0 else "good"
    return "muted" if figure.now in ("?", "—") else "text"


def _figure(x: int, y: int, height: int, figure: Figure, key: str, size: int) -> list[Piece]:
    now = words(x, y, height, figure.now, size, bold=True, colour=change_colour(figure), key=key)
    after = now.rect.right() + look.px(5)
    return [
        now,
        words(after, y + 2, height - 2, figure.normal, 11, colour="muted", struck=True, key=key),
    ]


def _chips(chips: tuple[Chip, ...], left: int, right: int, height: int) -> list[Piece]:
    """With their timers if all fit, then without, then as many as fit and a count of the rest."""
    lines = 1 if look.compact else 2
    bare = tuple(chip._replace(detail="") for chip in chips)
    attempts = [(*chips[:n], *bare[n:]) for n in range(min(len(chips), 4), -1, -1)]
    attempts += [
        (*bare[:n], Chip(f"+{len(chips) - n}", "", "plain", "more"))
        for n in range(min(len(chips) - 1, 12), -1, -1)
    ]
    for attempt in (chips, *attempts):
        placed = _flow((*attempt, Chip("+", "", "", "add")), right - left)
        if placed[-1][1] < lines:
            break
    tall, gap = look.px(21), look.px(3)
    top = (height - (placed[-1][1] + 1) * (tall + gap) + gap) // 2
    return [
        piece
        for chip, line, x, width in placed
        for piece in _chip(chip, QRect(left + x, top + line * (tall + gap), width, tall))
    ]


def _flow(chips: tuple[Chip, ...], room: int) -> list[tuple[Chip, int, int, int]]:
    placed = []
    line = x = 0
    for chip in chips:
        width = look.width(chip.title, 12) + look.px(14)
        width += look.width(chip.detail, 11) + look.px(6) if chip.detail else 0
        width = min(
            width, room - look.px(60 if look.compact and len(chips) > 2 else 26 * look.compact)
        )
        if x and x + width > room:
            line, x = line + 1, 0
        placed.append((chip, line, x, width))
        x += width + look.px(4)
    return placed


def _chip(chip: Chip, box: QRect) -> list[Piece]:
    radius, pad = box.height() / 2, look.px(7)
    if chip.key == "add":
        return [Piece(box, "+", 12, "muted", align=CENTRE, border="line", radius=radius, key="add")]
    colour, room = _CHIP_COLOURS[chip.tone], box.width() - 2 * pad + 2
    title = words(box.x() + pad, box.y(), box.height(), chip.title, 12, room, colour=colour)
    room -= title.rect.width() + look.px(5)
    detail = words(
        title.rect.right() + look.px(6), box.y(), box.height(), chip.detail, 11, room, colour=colour
    )
    pill = Piece(box, fill=f"{chip.tone}_fill", radius=radius, key=chip.key)
    return [pill, title, detail] if room > look.px(20) else [pill, title]
