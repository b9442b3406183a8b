"""Actors exported from Foundry's D35E system."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from gmtracker.importers.findings import Findings, Found
from gmtracker.importers.loose_values import TITLES, edit_weapon, fill
from gmtracker.importers.sentences.qualities import read_defences
from gmtracker.importers.skills import skill_totals
from gmtracker.importers.statblock.attacks import MOST_ATTACKS, with_damage
from gmtracker.language import armoury
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import SCORES, SIZE_BONUSES, SIZES, ability_modifier
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.creature import Sheet, read_name

MOST_ACTORS = 500
MOST_VALUES = 1_000_000

_PATHS: dict[str, str] = {
    "max_hp": "attributes.hp.max",
    "hd": "attributes.hd.total",
    "ac": "attributes.ac.normal.total",
    "touch": "attributes.ac.touch.total",
    "flat": "attributes.ac.flatFooted.total",
    "init_mod": "attributes.init.total",
    "speed": "attributes.speed.land.total",
    "fortification": "attributes.fortification.total",
    "bab": "attributes.bab.total",
    "grapple": "attributes.cmb.total",  # D35E keeps the name from the system that it grew out of.
    **{save: f"attributes.savingThrows.{save}.total" for save in ("fort", "ref", "will")},
    **{ability: f"abilities.{ability}.total" for ability in SCORES},
}
_SKILL_CODES = (
    "acr:acrobatics apr:appraise blc:balance blf:bluff clm:climb coc:concentration crf:craft "
    "dev:disable-device dip:diplomacy dis:disguise dsc:decipher-script esc:escape-artist "
    "fog:forgery gif:gather-information han:handle-animal hea:heal hid:hide int:intimidate "
    "jmp:jump kar:knowledge kdu:knowledge ken:knowledge kge:knowledge khi:knowledge klo:knowledge "
    "kna:knowledge kno:knowledge kpl:knowledge kre:knowledge lis:listen mos:move-silently "
    "opl:open-lock per:perception prf:perform pro:profession rid:ride sen:sense-motive "
    "slt:sleight-of-hand spl:spellcraft spt:spot src:search ste:stealth sur:survival swm:swim "
    "tmb:tumble umd:use-magic-device uro:use-rope"
)
_SIZE_CODES = ("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col")
_SECONDARY = -5
_WORKED_OUT = "attack totals (these are worked out without feats or buffs; check them)"


def read_actors(text: str) -> Findings:
    if text.count(",") + text.count("[") + text.count("{") > MOST_VALUES:
        raise Refusal(f"This JSON has more than {MOST_VALUES} values.")
    try:
        is_one_to_a_line = re.match(r'\{"[^\n]*+\n\{"', text)  # As in a compendium's .db file.
        decoder = msgspec.json.Decoder()
        loaded = decoder.decode_lines(text) if is_one_to_a_line else decoder.decode(text)
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise Refusal(f"This JSON is damaged or cut off: {error}.") from None
    actors = loaded if isinstance(loaded, list) else [loaded]
    if len(actors) > MOST_ACTORS:
        raise Refusal(f"One import takes at most {MOST_ACTORS} Foundry actors.")
    findings = Findings([], [])
    for number, actor in enumerate(actors, 1):
        try:
            findings.creatures.append(_actor(actor))
        except Refusal as refusal:
            title = _text(actor, "name")[:40] or f"Entry {number}"
            findings.faults.append(f"{title} was left out. {refusal}")
    return findings


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: Any, path: str) -> str:
    value = _at(value, path)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value)[:500] if type(value) in (str, int, float) else ""


def _number(value: Any, path: str) -> int:
    return int(text) if re.fullmatch("[-+]?[0-9]{1,3}", text := _text(value, path)) else 0


def _list(value: Any, path: str) -> list[Any]:
    return found[:1000] if isinstance(found := _at(value, path), list) else []


def _system(document: Any) -> Any:
    """Foundry 10 renamed `data`."""
    return _at(document, "system") or _at(document, "data")


def _actor(actor: Any) -> Found:
    system = _system(actor)
    if _at(system, "attributes.savingThrows") is None:
        raise Refusal("It is not an actor of Foundry's D35E system.")
    values = {field: _text(system, path) for field, path in _PATHS.items()}
    # D35E has no way to write a missing score but 0.
    values |= {ability: "-" for ability in SCORES if values[ability] == "0"}
    size = _text(system, "traits.actualSize") or _text(system, "traits.size")
    values["size"] = dict(zip(_SIZE_CODES, SIZES, strict=True)).get(size, size)
    values["type"] = _spaced(_text(system, "attributes.creatureType"))
    values["subtype"] = "".join(re.findall(r"\(([^()]*)\)", _text(system, "details.type"))[:1])
    values["cr"] = _challenge(_text(system, "details.cr"))
    sheet = Sheet(
        read_name(_text(actor, "name")),
        side="party" if _at(actor, "type") == "character" else "enemy",
        skills=skill_totals(_skills(system)),
        **read_defences(_defences(system, _list(actor, "items"))),
    )
    sheet, unread, _ = fill(sheet, values, (*TITLES, *SCORES, "size", "type"))
    if sheet.regeneration and not sheet.lethal:
        unread += ("what gets past its regeneration",)
    items = [item for item in _list(actor, "items") if _at(item, "type") == "attack"]
    weapons = []
    for item in items[:MOST_ATTACKS]:
        try:
            weapons.append(_weapon(item, sheet, _number(system, "attributes.bab.total")))
        except Refusal:
            unread += (f"the attack “{_text(item, 'name')[:40]}”",)
    unread += tuple(f"{weapon.title} damage" for weapon in weapons if weapon.damage is None)
    unread += (_WORKED_OUT if weapons else "attacks",)
    return Found(replace(sheet, weapons=armoury.told_apart(weapons)), unread)


def _skills(system: Any) -> Iterator[tuple[str, str]]:
    """D35E lists every skill, even those that need training (`rt`) and have no rank."""
    for code, name in (pair.split(":") for pair in _SKILL_CODES.split()):
        skill = _at(system, f"skills.{code}")
        if not _at(skill, "rt") or _at(skill, "rank"):
            yield name, _text(skill, "mod")


def _spaced(camel_case: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", camel_case).lower()


def _challenge(text: str) -> str:
    is_fraction = re.fullmatch(r"0\.[1-9][0-9]*", text)
    return f"1/{round(1 / float(text))}" if is_fraction else text


def _defences(system: Any, items: list[Any]) -> str:
    """Worded as a stat block would, since older actors hold them as free text."""
    immune = [word for kind in ("di", "ci") for word in _list(system, f"traits.{kind}.value")]
    words = [f"immune {', '.join(_spaced(w[:40]) for w in immune[:30] if isinstance(w, str))}"]
    words += [f"dr {dr.removeprefix('DR')}" for dr in re.split("[;,]", _text(system, "traits.dr"))]
    words += [f"resist {_text(system, 'traits.eres')}"]
    words += [f"dr {amount}/-" for amount in [_number(system, "damageReduction.any")] if amount]
    alternatives: dict[int, list[str]] = {}
    lethal = []
    for entry in _list(system, "damageReduction.types")[:30]:
        kind, amount = _text(entry, "uid"), _number(entry, "value")
        lethal += [kind] if _at(entry, "lethal") else []
        if amount and _at(entry, "or"):
            alternatives.setdefault(amount, []).append(kind)
        elif amount:
            words.append(f"dr {amount}/{kind}")
    words += [f"dr {amount}/{' or '.join(kinds)}" for amount, kinds in alternatives.items()]
    for entry in _list(system, "energyResistance")[:30]:
        energy = re.sub("electric$", "electricity", _text(entry, "uid").removeprefix("energy-"))
        lethal += [energy] if _at(entry, "lethal") else []
        words += [f"immune {energy}"] if _at(entry, "immunity") else []
        words += [f"vulnerable to {energy}"] if _at(entry, "vulnerable") else []
        words += [f"resist {energy} {amount}" for amount in [_number(entry, "value")] if amount]
    weaknesses = [
        word[:40] for word in _list(system, "traits.dv.value")[:30] if isinstance(word, str)
    ]
    words += [f"vulnerable to {word}" for word in weaknesses]
    words.append(f"fast healing {_text(system, 'traits.fastHealing')}")
    words.append(f"regeneration {_text(system, 'traits.regen')} ({', '.join(lethal)})")
    feats = (_text(item, "name") for item in items if _at(item, "type") == "feat")
    words += [
        name for name in feats if re.fullmatch("(?i)(improved )?(evasion|uncanny dodge)", name)
    ]
    return "; ".join(words)


def _weapon(item: Any, sheet: Sheet, base_attack: int) -> Weapon:
    """D35E stores the parts of an attack and adds them up only as it rolls."""
    attack = _system(item)

    def modifier(use: str) -> int:
        ability = _text(attack, f"ability.{use}")
        return next((ability_modifier(n) for a, n in sheet.scores.items() if a == ability), 0)

    model = armoury.weapon_called(read_name(_text(item, "name")[:80]), sheet.size)
    is_natural = _at(attack, "attackType") == "natural"
    plus = max(0, _number(attack, "enh"))
    bonus = base_attack + modifier("attack") + SIZE_BONUSES[sheet.size]
    bonus += (plus or bool(_at(attack, "masterwork"))) + _number(attack, "attackBonus")
    if is_natural and _at(attack, "primaryAttack") is False:
        bonus += _SECONDARY
    further = [part[0] for part in _list(attack, "attackParts") if isinstance(part, list) and part]
    swings = [bonus, *(bonus + _number({"step": step}, "step") for step in further)]
    threat, multiplier = _number(attack, "ability.critRange"), _number(attack, "ability.critMult")
    fields = {
        "attack": "/".join(map(str, swings)),
        "weapon": f"0/{threat or 20}-20/x{multiplier or 2}",
    }
    weapon = replace(
        edit_weapon(model, fields),
        damage=None,
        natural=is_natural,
        missile=_text(attack, "actionType").startswith("r"),
        finesse=_text(attack, "ability.attack") == "dex"
        and not _text(attack, "actionType").startswith("r"),
        plus=plus or model.plus,
    )
    share = {"0.5": 1, "1.5": 3, "2": 4}.get(_text(attack, "ability.damageMult"), 2)
    strength = min(modifier("damage"), 0) or modifier("damage") * share // 2
    dice = _dice(_list(attack, "damage.parts"), sheet)
    return with_damage(weapon, f"{dice}{strength + plus:+}".removesuffix("+0")) if dice else weapon


def _dice(parts: list[Any], sheet: Sheet) -> str:
    """Empty for a formula, and for dice that D35E would scale by size."""
    formula = parts[0][0] if parts and isinstance(parts[0], list) and parts[0] else ""
    if not isinstance(formula, str):
        return ""
    scaled = re.fullmatch(r"sizeRoll\(([0-9]{1,2}), ?([0-9]{1,2}), ?@size[^()]*\)", formula)
    if scaled and sheet.size == "medium":
        return f"{scaled[1]}d{scaled[2]}"
    return formula if re.fullmatch("[0-9]{1,2}d[0-9]{1,2}", formula) else ""
