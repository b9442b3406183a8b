"""What follows from a block by the rules, without being printed as a figure."""

import re

from msgspec.structs import replace

from gmtracker.importers.armoury import listed, stems
from gmtracker.importers.sentences.qualities import damage_types_in
from gmtracker.importers.statblock.labels import Rows
from gmtracker.importers.statblock.page import flat
from gmtracker.rules.model.creature import Body, Sheet

_ALIGNMENTS = ("good", "evil", "lawful", "chaotic")
_LEGLESS = re.compile(r"\b(?:snake|serpent|viper|python|cobra|worm|eel|leech|slug)s?\b", re.I)
_LIMBS = {"claw", "talon", "hoof", "slam", "pincer", "arm", "tentacle"}
_REGENERATION = re.compile(r"Regeneration ?(?:\((?:Ex|Su)\):?|:)([^.]{0,300})", re.IGNORECASE)


def with_nature(sheet: Sheet, rows: Rows, prose: str) -> Sheet:
    body = _body(sheet, rows)
    energies = [energy for energy in ("fire", "cold") if energy in sheet.subtype]
    aligned = [alignment for alignment in _ALIGNMENTS if alignment in sheet.subtype]
    # A creature's own claws get past the kind of reduction that it has, if magic or epic.
    innate = [kind for kind in ("magic", "epic") if any(kind in dr.bypass for dr in sheet.dr)]
    innate += ["magic"] * ("epic" in innate)
    weapons = (
        replace(w, qualities=tuple(dict.fromkeys((*w.qualities, *aligned, *innate * w.natural))))
        for w in sheet.weapons
    )
    return replace(
        sheet,
        body=None if body == sheet.shape else body,
        immune=tuple(dict.fromkeys((*sheet.immune, *energies))),
        lethal=sheet.lethal or (_lethal(prose) if sheet.regeneration else ()),
        weapons=tuple(weapons),
    )


def _lethal(prose: str) -> tuple[str, ...]:
    for sentence in _REGENERATION.findall(flat(prose)):
        if re.search("(?:normal|lethal) damage", sentence):
            return damage_types_in(re.split(r"\bexcept\b", sentence)[0])
    return ()


def _body(sheet: Sheet, rows: Rows) -> Body:
    if "amorphous" in rows.get("qualities", "").lower() or sheet.is_swarm:
        return "amorphous"
    if any(not weapon.natural and listed(weapon.name) for weapon in sheet.weapons):
        return "humanoid" if sheet.shape == "quadruped" else sheet.shape
    parts = {word for weapon in sheet.weapons for word in stems(weapon.name)}
    footing = flat(rows.get("cmd", ""))
    only_swims = rows.get("speed", "").lower().startswith("swim") and sheet.type == "animal"
    is_legless = _LEGLESS.search(sheet.name) or only_swims or "be tripped" in footing
    if is_legless and sheet.shape == "quadruped" and parts.isdisjoint(_LIMBS):
        return "serpent"
    if sheet.shape == "humanoid" and ("hoof" in parts or "vs. trip" in footing):
        return "quadruped"
    return sheet.shape
