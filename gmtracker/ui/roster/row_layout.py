"""Where everything goes on one row of the list."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect

from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.model.fight import Fight
from gmtracker.ui.roster.chip_layout import RowChip, lay_out_chips
from gmtracker.ui.roster.targets import Spot
from gmtracker.ui.widgets.canvas import CENTRE, Piece, side_mark, words
from gmtracker.ui.widgets.theme import look
from gmtracker.views import figures
from gmtracker.views.chips import chips
from gmtracker.views.figures import Figure

_BUTTONS = ((Spot.ATTACK, "Attack", 54), (Spot.CRIT, "Critical", 62), (Spot.FUMBLE, "Fumble", 60))
_SHORT_BUTTONS = ((Spot.ATTACK, "Atk", 30), (Spot.CRIT, "Crit", 34), (Spot.FUMBLE, "Fum", 34))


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
    chips: tuple[RowChip, ...]
    is_dead: bool


def content_of(stats: Stats, fight: Fight) -> RowContent:
    combatant, sheet = stats.combatant, stats.sheet
    ac, missile = figures.figure(stats, "ac"), figures.figure(stats, "missile_ac")
    notes = [f"T {figures.figure(stats, 'touch').now}", f"FF {figures.figure(stats, 'flat').now}"]
    if missile != ac:
        notes.append(f"msl {missile.now}")
    if to_be_hit := stats.total("to_be_hit"):
        notes = [f"{signed(to_be_hit)} to be hit"]
    hp, hp_note, fraction = "?", f"{combatant.damage} dmg" if combatant.damage else "", None
    if stats.hp is not None:
        hp, hp_note = shown(stats.hp), f"/ {stats.max_hp.value}"
        fraction = max(0, stats.hp / stats.max_hp.value)
    row_chips = [RowChip(*chip) for chip in chips(stats, fight)]
    if combatant.nonlethal and not combatant.dead:
        row_chips.append(RowChip(f"Nonlethal {combatant.nonlethal}", "", "plain", Spot.HP))
    return RowContent(
        "–" if combatant.init is None else shown(combatant.init),
        sheet.side,
        sheet.name,
        ("hidden · " if sheet.hidden else "") + figures.subtitle(sheet),
        hp,
        hp_note,
        fraction,
        ac,
        " · ".join(notes),
        figures.figure(stats, "speed"),
        tuple(row_chips),
        combatant.dead,
    )


class Columns(NamedTuple):
    name: int
    hp: int
    ac: int
    speed: int
    chips: int
    buttons: int


def _buttons(width: int) -> tuple[tuple[Spot, str, int], ...]:
    return _BUTTONS if width >= look.px(820) else _SHORT_BUTTONS


def columns(width: int) -> Columns:
    px = look.px
    spare = max(-px(20), min(px(110), (width - px(960)) // 4))
    hp = px(170) + spare
    ac = hp + px(112)
    speed = ac + px(108)
    buttons = width - px(sum(size + 5 for *_, size in _buttons(width)) + 5)
    return Columns(px(50), hp, ac, speed, speed + px(58), max(buttons, speed + px(58)))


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
            target=Spot.INIT,
        ),
        side_mark(content.side, QPoint(at.name + px(5), top + line // 2), px(8)),
        _name(name_x, top, line, content, room),
        words(name_x, below, small, content.subtitle, 11, room, colour="muted", target=Spot.NAME),
        Piece(QRect(at.hp, 0, px(84), height), target=Spot.HP),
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
        *_figure(at.ac, top, line, content.ac, Spot.AC, big),
        words(
            at.ac,
            below,
            small,
            content.ac_note,
            10.5,
            at.chips - at.ac - px(4),
            colour="muted",
            target=Spot.OTHER_AC,
        ),
        *_figure(at.speed, top, line, content.speed, Spot.SPEED, big),
        *lay_out_chips(content.chips, at.chips, at.buttons - px(4), height),
    ]
    step = height // 2 - px(2 if compact else 6)
    for index, (spot, sign) in enumerate(((Spot.HEAL, "+"), (Spot.DAMAGE, "−"))):
        box = QRect(at.hp + px(86), height // 2 - step + index * step + index, px(18), step - 1)
        pieces.append(
            Piece(box, sign, 12, "muted", align=CENTRE, border="line", radius=px(3), target=spot)
        )
    x = at.buttons
    for spot, text, size in _buttons(width):
        box = QRect(x, (height - px(26)) // 2, px(size), px(26))
        ink, edge = ("harm", "enemy") if spot is Spot.CRIT else ("text", "border")
        pieces.append(
            Piece(box, text, 12.5, ink, align=CENTRE, border=edge, radius=px(5), target=spot)
        )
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
        x,
        y,
        height,
        name,
        size,
        room,
        bold=True,
        colour=colour,
        struck=content.is_dead,
        target=Spot.NAME,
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


def _figure(x: int, y: int, height: int, figure: Figure, spot: Spot, size: int) -> list[Piece]:
    now = words(
        x, y, height, figure.now, size, bold=True, colour=change_colour(figure), target=spot
    )
    after = now.rect.right() + look.px(5)
    return [
        now,
        words(
            after, y + 2, height - 2, figure.normal, 11, colour="muted", struck=True, target=spot
        ),
    ]
