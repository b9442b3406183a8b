"""A character's sheet, read again: what the new one says replaces what the old one said."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec.structs import replace

from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.creature import Sheet
from gmtracker.rules.model.fight import Fight

_FIGURES = {
    "hd": "level",
    "max_hp": "maximum HP",
    "ac": "AC",
    "touch": "touch AC",
    "flat": "flat-footed AC",
    "init_mod": "initiative",
    "fort": "Fort",
    "ref": "Ref",
    "will": "Will",
    "bab": "base attack",
    "speed": "speed",
}


def namesake(sheet: Sheet, known: list[Combatant]) -> Combatant | None:
    """Only a sheet on the character's own side is that character's; a monster may share a name."""
    name = sheet.name.casefold()
    same = (each for each in known if each.name.casefold() == name)
    return next((each for each in same if sheet.side in ("party", each.sheet.side)), None)


def friends(fight: Fight) -> list[Combatant]:
    return [
        each for each in fight.combatants.values() if each.character or each.sheet.side == "party"
    ]


def updated(old: Sheet, new: Sheet) -> Sheet:
    blank, given = Sheet(new.name, new.side), dict[str, Any]()
    for name, value in msgspec.structs.asdict(new).items():
        if value != getattr(blank, name):
            given[name] = getattr(old, name) | value if isinstance(value, dict) else value
    if old.notes and old.notes not in new.notes:
        given["notes"] = old.notes if new.notes in old.notes else f"{old.notes}\n{new.notes}"
    if "weapons" in given:
        titles = {weapon.title.casefold() for weapon in new.weapons}
        others = (w for w in old.weapons if w.name and w.title.casefold() not in titles)
        given["weapons"] = (*new.weapons, *others)
    return with_flat_following(old, replace(old, **given), given)


def with_flat_following(before: Sheet, after: Sheet, changed: Collection[str]) -> Sheet:
    """Better armour must not read as a larger Dex bonus."""
    if "flat" in changed or before.flat is None or before.ac is None or after.ac is None:
        return after
    return replace(after, flat=before.flat + after.ac - before.ac)


def differences(old: Sheet, new: Sheet) -> str:
    before, after = msgspec.structs.asdict(old), msgspec.structs.asdict(new)
    changed = [name for name in before if before[name] != after[name]]
    figures = [
        f"{label} {'?' if before[name] is None else before[name]} → "
        f"{'?' if after[name] is None else after[name]}"
        for name, label in _FIGURES.items()
        if name in changed
    ]
    others = [name.replace("_", " ") for name in changed if name not in _FIGURES]
    return ", ".join((*figures, *others)) or "nothing changes"
