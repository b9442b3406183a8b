"""What follows from a block by the rules, without being printed as a figure."""

import re

from msgspec.structs import replace

from gmtracker.importers.sentences.qualities import damage_types_in
from gmtracker.importers.statblock.labels import Rows
from gmtracker.importers.statblock.page import flat
from gmtracker.language.armoury import listed, stems, with_finesse
from gmtracker.rules.basics.terms import Body
from gmtracker.rules.derived.traits import body_of
from gmtracker.rules.model.creature import Sheet
from gmtracker.storage.packs import built_in_book

_LEGLESS = re.compile(r"\b(?:snake|serpent|viper|python|cobra|worm|eel|leech|slug)s?\b", re.I)
_LIMBS = {"claw", "talon", "hoof", "slam", "pincer", "arm", "tentacle"}
_REGENERATION = re.compile(r"Regeneration ?(?:\((?:Ex|Su)\):?|:)([^.]{0,300})", re.IGNORECASE)


def with_nature(sheet: Sheet, rows: Rows, prose: str) -> Sheet:
    catalogue = built_in_book().catalogue
    qualities = flat(rows.get("qualities", "")).lower()
    # 3.0 gives these among the qualities, where later layouts have a subtype.
    named = re.findall(
        r"\b([a-z]+) (?:traits|subtype)\b|(?:^|[,;] )(incorporeal)(?=[,;]|$)", qualities
    )
    traits = {trait.key for trait in catalogue.traits} - {sheet.type}
    implied = (word for match in named for word in match if word in traits)
    sheet = replace(sheet, subtype=tuple(dict.fromkeys((*sheet.subtype, *implied))))
    usual = body_of(sheet, catalogue)
    body = _body(sheet, rows, usual)
    has_finesse = "weapon finesse" in flat(rows.get("feats", "") + rows.get("skills", "")).lower()
    sneak = re.search(r"sneak attack *\(?\+?([0-9]{1,2}d6)", flat(sheet.text).lower())
    return replace(
        sheet,
        sneak=sneak[1] if sneak else None,
        body=None if body == usual else body,
        lethal=sheet.lethal or (_lethal(prose) if sheet.regeneration else ()),
        weapons=tuple(map(with_finesse, sheet.weapons)) if has_finesse else sheet.weapons,
    )


def _lethal(prose: str) -> tuple[str, ...]:
    for sentence in _REGENERATION.findall(flat(prose)):
        if re.search("(?:normal|lethal) damage", sentence):
            return damage_types_in(re.split(r"\bexcept\b", sentence)[0])
    return ()


def _body(sheet: Sheet, rows: Rows, usual: Body) -> Body:
    if "amorphous" in rows.get("qualities", "").lower():
        return "amorphous"
    if any(not weapon.natural and listed(weapon.name) for weapon in sheet.weapons):
        return "humanoid" if usual == "quadruped" else usual
    parts = {word for weapon in sheet.weapons for word in stems(weapon.name)}
    footing = flat(rows.get("cmd", ""))
    only_swims = rows.get("speed", "").lower().startswith("swim") and sheet.type == "animal"
    is_legless = _LEGLESS.search(sheet.name) or only_swims or "be tripped" in footing
    if is_legless and usual == "quadruped" and parts.isdisjoint(_LIMBS):
        return "serpent"
    if usual == "humanoid" and ("hoof" in parts or "vs. trip" in footing):
        return "quadruped"
    return usual
