"""A character as PCGen's XML export gives it."""

import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from msgspec.structs import replace

from gmtracker.importers.findings import Findings, Found
from gmtracker.importers.loose_values import TITLES, edit_weapon, fill
from gmtracker.importers.sentences.qualities import read_defences
from gmtracker.importers.skills import skill_totals
from gmtracker.importers.statblock.attacks import MOST_ATTACKS
from gmtracker.language import armoury
from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import SCORES, Size
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.creature import Sheet, read_name

MOST_TAGS = 200_000

_PATHS = {
    "max_hp": "hit_points/points",
    "hd": "basics/classes/levels_total",
    "ac": "armor_class/total",
    "touch": "armor_class/touch",
    "flat": "armor_class/flat",
    "armor": "armor_class/armor_bonus",
    "shield": "armor_class/shield_bonus",
    "spell_failure": "armor_class/spell_failure",
    "init_mod": "initiative/total",
    "size": "basics/size/long",
    "type": "basics/type",
    "cr": "basics/cr",
    "role": "basics/classes/shortform",
}
# Which of the exported ways to hold a weapon applies, by how it is equipped.
_GRIPS = {"two-handed": "w1_h2", "both": "w1_h2", "secondary": "w1_h1_o", "off-hand": "w1_h1_o"}


def read_pcgen(text: str) -> Findings:
    # Entities are only declared in a document type, which PCGen never writes.
    if "<!DOCTYPE" in text or "<!ENTITY" in text or "\0" in text:
        raise Refusal("This XML declares a document type or entities, which PCGen's does not.")
    if text.count("<") + text.count("=") > MOST_TAGS:
        raise Refusal(f"This XML has more than {MOST_TAGS} tags and attributes.")
    try:
        root = fromstring(text)
    except (ParseError, ValueError) as error:
        raise Refusal(f"This XML is damaged or cut off: {error}.") from None
    if root.tag != "character" or root.find("basics") is None:
        raise Refusal("This XML is not a character from PCGen's standard XML export.")
    return Findings([_character(root)], [])


def _text(element: Element, path: str) -> str:
    return " ".join(element.findtext(path, "")[:500].split())


def _character(root: Element) -> Found:
    values = {field: _text(root, path) for field, path in _PATHS.items()}
    values["speed"] = _text(root, "basics/move/move/rate").partition(" ")[0]
    for save in root.iterfind("saving_throws/saving_throw"):
        for field in ("fort", "ref", "will"):
            if _text(save, "name/long").lower().startswith(field):
                values[field] = _text(save, "total")
    for ability in root.iterfind("abilities/ability"):
        if (field := _text(ability, "name/short").lower()) in SCORES:
            values[field] = _text(ability, "score").replace("*", "-")
    for field, path in (("bab", "basics/bab"), ("grapple", "attack/grapple/total")):
        values[field] = _text(root, path).partition("/")[0]  # The first of +7/+2.
    skills = ((_text(s, "name"), _text(s, "skill_mod")) for s in root.iterfind("skills/skill"))
    race = _text(root, "basics/race").lower()
    reductions = re.split("[;,]", _text(root, "hit_points/damage_reduction"))
    abilities = [
        (ability.text or "")[:200] for ability in root.iterfind("special_abilities/ability")
    ]
    sheet = Sheet(
        read_name(_text(root, "basics/name"), "PCGen character's name"),
        side="party",
        skills=skill_totals(skills),
        subtype=("dwarf",) if "dwar" in race else tuple(filter(None, [slug(race)])),
        **read_defences("; ".join([*(f"DR {dr}" for dr in reductions), *abilities[:100]])),
    )
    sheet, unread, _ = fill(sheet, values, (*TITLES, *SCORES))
    weapons = []
    for element in [
        *root.findall("weapons/weapon")[:MOST_ATTACKS],
        *root.findall("weapons/unarmed")[:1],
    ]:
        try:
            weapons.append(_weapon(element, sheet.size))
        except Refusal:
            unread += (f"the attack “{_text(element, 'common/name/short')[:40] or element.tag}”",)
    if any("weapon finesse" in _text(feat, "name").lower() for feat in root.iterfind("feats/feat")):
        weapons = [armoury.with_finesse(weapon) for weapon in weapons]
    return Found(replace(sheet, weapons=armoury.told_apart(weapons)), unread)


def _weapon(element: Element, size: Size) -> Weapon:
    if element.tag == "unarmed":
        notation = f"{_text(element, 'damage')}/{_text(element, 'critical')}"
        fields = {"attack": _text(element, "total"), "weapon": notation}
        return edit_weapon(armoury.weapon_called("unarmed strike"), fields)
    name = read_name(_text(element, "common/name/short").lstrip("*")[:80])
    category, hand = (_text(element, f"common/{tag}").lower() for tag in ("category", "hand"))
    is_ranged = "ranged" in category and "melee" not in category
    grips = ["simple", f"melee/{_GRIPS.get(hand, 'w1_h1_p')}", "melee/w1_h2", "ranges/range"]
    if is_ranged:
        grips.insert(0, grips.pop())
    grip = next((g for g in grips if re.match("[-+0-9]", _text(element, f"{g}/to_hit"))), "simple")
    threat, multiplier = (_text(element, f"common/critical/{t}") for t in ("range", "multiplier"))
    notation = f"{_text(element, f'{grip}/damage')}/{threat}/x{multiplier.partition('/')[0]}"
    model = armoury.weapon_called(name, size)
    model = replace(
        model,
        missile=is_ranged,
        natural=model.natural or "natural" in category,
        off_hand=grip.endswith("_o"),
        hands=2 if grip.endswith("h2") else model.hands,
    )
    return edit_weapon(model, {"attack": _text(element, f"{grip}/to_hit"), "weapon": notation})
