"""How the list's width is shared out. Names get what they need before chips get the rest."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gmtracker.ui.roster.targets import Spot
from gmtracker.ui.widgets.theme import look

_BUTTONS = ((Spot.ATTACK, "Attack", 52), (Spot.CRIT, "Critical", 58), (Spot.FUMBLE, "Fumble", 58))
_SHORT_BUTTONS = ((Spot.ATTACK, "Atk", 30), (Spot.CRIT, "Crit", 34), (Spot.FUMBLE, "Fum", 34))
_USUAL_NAME = 150  # Most names fit in this, so the columns seldom move.
_LEAST_NAME, _LEAST_CHIPS, _FAIR_CHIPS = 64, 60, 130


class Columns(NamedTuple):
    """Where each begins."""

    side: int
    name: int
    hp: int
    ac: int
    speed: int
    chips: int
    buttons: int
    width: int


def buttons(width: int) -> tuple[tuple[Spot, str, int], ...]:
    return _BUTTONS if width >= look.px(820) else _SHORT_BUTTONS


def room_for(names: Iterable[str]) -> int:
    return max((_room_for(name, look.zoom) for name in names), default=0)


@lru_cache(maxsize=4096)
def _room_for(name: str, zoom: float) -> int:
    return look.width(name, 14, True) + look.px(8)


def columns(width: int, name_room: int) -> Columns:
    px = look.px
    name, first_button = px(55), width - px(sum(size + 4 for *_, size in buttons(width)) + 4)
    hp, ac, speed = map(px, (106, 104, 46) if width >= px(620) else (104, 44, 36))
    shared = first_button - name - hp - ac - speed
    usual = max(px(_LEAST_NAME), min(px(_USUAL_NAME), shared * 9 // 20))
    at_hp = name + max(usual, min(name_room, shared - px(_FAIR_CHIPS)))
    chips = at_hp + hp + ac + speed
    first_button = max(first_button, chips + px(_LEAST_CHIPS))
    return Columns(px(40), name, at_hp, at_hp + hp, at_hp + hp + ac, chips, first_button, width)
