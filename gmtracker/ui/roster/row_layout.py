"""Where everything goes on one row of the list."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect

from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.model.fight import Fight
from gmtracker.ui.roster.chip_layout import RowChip, lay_out_chips
from gmtracker.ui.roster.columns import Columns, buttons
from gmtracker.ui.roster.targets import Spot
from gmtracker.ui.widgets.canvas import CENTRE, Piece, side_mark, words
from gmtracker.ui.widgets.theme import look
from gmtracker.views import figures
from gmtracker.views.chips import chips
from gmtracker.views.figures import Figure


class RowContent(NamedTuple):
    init: str
    side: str
    name: str
    hp: str
    hp_note: str
    fraction: float | None
    ac: Figure
    other_ac: str
    ac_note: str
    speed: Figure
    chips: tuple[RowChip, ...]
    is_dead: bool


def content_of(stats: Stats, fight: Fight) -> RowContent:
    combatant, sheet = stats.combatant, stats.sheet
    ac, missile = figures.figure(stats, "ac"), figures.figure(stats, "missile_ac")
    other_ac = f"T {figures.figure(stats, 'touch').now} · FF {figures.figure(stats, 'flat').now}"
    ac_note = f"msl {missile.now}" if missile != ac else ""
    if to_be_hit := stats.total("to_be_hit"):
        ac_note = f"{signed(to_be_hit)} to be hit"
    hp, hp_note, fraction = "?", f"{combatant.damage} dmg" if combatant.damage else "", None
    if stats.hp is not None:
        hp, hp_note = shown(stats.hp), f"/ {stats.max_hp.value}"
        fraction = max(0, stats.hp / stats.max_hp.value)
    row_chips = [RowChip(*chip) for chip in chips(stats, fight)]
    if combatant.nonlethal and not combatant.dead:
        row_chips.append(RowChip(f"Nonlethal {combatant.nonlethal}", "", "plain", Spot.HP))
    if sheet.hidden:
        row_chips.insert(0, RowChip("Hidden", "", "plain", Spot.HIDDEN))
    elif combatant.seen_as not in ("", sheet.name):  # What the players will call it.
        row_chips.append(RowChip(f"Seen as {combatant.seen_as}", "", "plain", Spot.NAME))
    return RowContent(
        "–" if combatant.init is None else shown(combatant.init),
        sheet.side,
        sheet.name,
        hp,
        hp_note,
        fraction,
        ac,
        other_ac,
        ac_note,
        figures.figure(stats, "speed"),
        tuple(row_chips),
        combatant.dead,
    )


def row_height() -> int:
    return look.px(28 if look.compact else 36)


def lay_out(content: RowContent, at: Columns) -> list[Piece]:
    return _lay_out(content, at, look.zoom, look.compact)


@lru_cache(maxsize=256)
def _lay_out(content: RowContent, at: Columns, zoom: float, compact: bool) -> list[Piece]:
    px, height = look.px, row_height()
    colour = "muted" if content.is_dead else "text"
    init = QRect(px(5), px(2), px(32), height - px(4))
    size = 17 if len(content.init) < 4 else 12
    speed = _figure(at.speed, height, content.speed, Spot.SPEED)
    after = speed.rect.right() + px(4)
    return [
        Piece(init, content.init, size, colour, align=CENTRE, target=Spot.INIT),
        side_mark(content.side, QPoint(at.side + px(4), height // 2), px(8)),
        _name(at.name, 0, height, content, at.hp - at.name - px(8)),
        *_hit_points(at.hp, height, content, colour),
        *_armor_class(at.ac, at.speed - px(4), height, content),
        speed,
        *_normal(after, 0, height, content.speed, at.chips - after, Spot.SPEED),
        *lay_out_chips(content.chips, at.chips, at.buttons - px(4), height),
        *_buttons(at, height),
    ]


def _hit_points(x: int, height: int, content: RowContent, colour: str) -> list[Piece]:
    px = look.px
    top, line, step = (height - px(24)) // 2, px(17), min(px(15), height // 2 - 1)
    hp = words(x, top, line, content.hp, 14, colour=colour, bold=True)
    room = px(76) - hp.rect.width()
    pieces = [
        Piece(QRect(x, 0, px(80), height), target=Spot.HP),
        hp,
        words(hp.rect.right() + px(4), top + 1, line, content.hp_note, 11, room, colour="muted"),
        *_bar(QRect(x, top + px(19), px(76), px(4)), content.fraction),
    ]
    for spot, sign, y in ((Spot.HEAL, "+", height // 2 - step), (Spot.DAMAGE, "−", height // 2)):
        pieces.append(_button(QRect(x + px(81), y, px(18), step - 1), sign, spot))
    return pieces


def _armor_class(x: int, right: int, height: int, content: RowContent) -> list[Piece]:
    """Touch and flat-footed beside it, and under those whatever is unusual."""
    now = _figure(x, height, content.ac, Spot.AC)
    x, small = now.rect.right() + look.px(5), look.px(13)
    if right - x < look.px(40):
        return [now, *_normal(x, 0, height, content.ac, right - x, Spot.AC)]
    top = height // 2 - (small if content.ac.normal or content.ac_note else small // 2)
    normal = _normal(x, top + small, small, content.ac, right - x, Spot.AC)
    after = normal[0].rect.right() + look.px(5) if normal else x
    other_ac = content.other_ac
    if look.width(other_ac, 10.5) > right - x:
        other_ac = other_ac.replace(" · ", " ")
    notes = ((x, top, other_ac), (after, top + small, content.ac_note))
    return [
        now,
        *normal,
        *(
            words(left, y, small, text, 10.5, right - left, colour="muted", target=Spot.OTHER_AC)
            for left, y, text in notes
            if text
        ),
    ]


def _buttons(at: Columns, height: int) -> Iterator[Piece]:
    x, tall = at.buttons, look.px(24)
    for spot, text, size in buttons(at.width):
        button = _button(QRect(x, (height - tall) // 2, look.px(size), tall), text, spot)
        yield button._replace(colour="harm", border="enemy") if spot is Spot.CRIT else button
        x += look.px(size + 4)


def _button(box: QRect, text: str, spot: Spot) -> Piece:
    return Piece(
        box,
        text,
        12,
        "muted",
        align=CENTRE,
        border="line",
        radius=look.px(4),
        target=spot,
        is_button=True,
    )


def _name(x: int, y: int, height: int, content: RowContent, room: int) -> Piece:
    """A number at the end is what tells two long names apart, so it is never cut."""
    name, size = content.name, 14 if look.width(content.name, 14, True) <= room else 12
    stem, _, number = name.rpartition(" ")
    if stem and number.isdecimal() and look.width(name, size, True) > room:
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


def _figure(x: int, height: int, figure: Figure, spot: Spot) -> Piece:
    return words(x, 0, height, figure.now, 14, bold=True, colour=change_colour(figure), target=spot)


def _normal(x: int, y: int, height: int, figure: Figure, room: int, spot: Spot) -> list[Piece]:
    """Struck through, so that colour is not the only sign of a change."""
    if not figure.normal or look.width(figure.normal, 10.5) > room:
        return []
    return [words(x, y, height, figure.normal, 10.5, colour="muted", struck=True, target=spot)]
