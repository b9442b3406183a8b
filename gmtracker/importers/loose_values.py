"""A sheet from separate values, of which any may be unreadable."""

from collections.abc import Mapping

from msgspec.structs import replace

from gmtracker.importers.findings import Found
from gmtracker.language.fields import read_changes
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.creature import Sheet
from gmtracker.storage.packs import built_in_book

TITLES = {
    "max_hp": "HP",
    "hd": "Hit Dice",
    "init_mod": "initiative",
    "speed": "speed",
    "ac": "AC",
    "touch": "touch AC",
    "flat": "flat-footed AC",
    "fort": "Fort",
    "ref": "Ref",
    "will": "Will",
}


def fill(sheet: Sheet, values: Mapping[str, str], expected: tuple[str, ...]) -> Found:
    """`values` are as the creature form takes them; the `expected` ones are missed if blank."""
    unread = []
    for field in dict.fromkeys((*expected, *values)):
        title, value = TITLES.get(field, field), values.get(field, "").strip()
        if not value:
            if field in expected:
                unread.append(title)
            continue
        try:
            sheet = read_changes({field: value}, built_in_book()).applied_to(sheet)
        except Refusal:
            unread.append(f"{title} “{value[:30]}”")
    return Found(sheet, tuple(unread))


def edit_weapon(weapon: Weapon, values: Mapping[str, str]) -> Weapon:
    return replace(weapon, **read_changes(values, built_in_book(), of_a_weapon=True).weapon)
