"""`field=value` on a creature or one of its attacks, as the forms and commands give it."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, get_args

from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice, split_kind
from gmtracker.rules.basics.notation import plain, read_number, read_yes_no, slug
from gmtracker.rules.basics.refusal import Refusal, find, unknown
from gmtracker.rules.model.creature import (
    BODY_OF_TYPE,
    HIGHEST_MULTIPLIER,
    LONGEST_NAME,
    SCORES,
    SIZES,
    Arm,
    Body,
    Helmet,
    Reduction,
    Score,
    Sheet,
    Side,
    Weapon,
    WeaponState,
)

Reader = Callable[[str, str], Any]  # Takes the text and the field's name.

CHOICES: dict[str, tuple[str, ...]] = {
    "side": get_args(Side),
    "size": SIZES,
    "type": tuple(BODY_OF_TYPE),
    "body": get_args(Body),
    "helmet": get_args(Helmet),
    "weapon_arm": get_args(Arm),
}


def is_unknown(text: str) -> bool:
    return text.strip() in ("", "?")


def read_name(text: str, what: str = "name") -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.replace("\u200d", "").isprintable():
        raise Refusal(f"A {what} needs 1 to {LONGEST_NAME} printable characters.")
    return name


def _number(low: int, high: int = 99_999, blank: int | None = None) -> Reader:
    return lambda text, what: blank if is_unknown(text) else read_number(text, what, low, high)


def _choice(text: str, what: str) -> str:
    by_slug = {slug(choice): choice for choice in CHOICES[what]}
    return by_slug[find(what, slug(text), by_slug)]


def _words(text: str, what: str = "") -> tuple[str, ...]:
    words = (slug(word) for word in text.split(","))
    return tuple(dict.fromkeys(word for word in words if word and word != "none"))


def _hit_dice(text: str, what: str) -> int | None:
    return 1 if re.fullmatch(r"1/[2-8]|½|¼", text.strip()) else _number(1, 999)(text, what)


def _challenge(text: str, what: str) -> str:
    cr = {"½": "1/2", "⅓": "1/3", "¼": "1/4"}.get(text.strip(), text.strip())
    if not re.fullmatch(r"\??|[0-9]{1,3}|1/[1-9][0-9]?", cr):
        raise Refusal(f"cr must be a number such as 3 or 1/2, not “{text}”.")
    return cr.strip("?")


def _reductions(text: str, what: str) -> tuple[Reduction, ...]:
    reductions = []
    for item in filter(None, (plain(item) for item in re.split("[,;]", text))):
        amount, _, bypass = item.partition("/")
        words = re.sub(r"[\s_-]+(and|or)[\s_-]+", r"|\1|", bypass.replace("&", " and ")).split("|")
        bypass = " ".join(slug(word) for word in words) or "-"
        if item != "none" and (points := read_number(amount, "dr (such as 5/magic)", 0)):
            reductions.append(Reduction(points, bypass))
    return tuple(reductions)


def _resistances(text: str, what: str) -> dict[str, int]:
    resistances = {}
    for item in filter(None, (plain(item) for item in re.split("[,;]", text))):
        match = re.fullmatch(r"([a-z]+)[ :/=]*([0-9]{1,4})", item)
        if match is None:
            raise Refusal(f"resist takes an energy and an amount, such as fire:10, not “{item}”.")
        resistances[match[1]] = int(match[2])
    return resistances


_TOTAL = _number(-999, 999)
SHEET_FIELDS: dict[str, Reader] = {
    "name": read_name,
    "role": lambda text, _: " ".join(text.split()),
    "group": lambda text, _: "" if plain(text) in ("no", "none") else " ".join(text.split()),
    "public_name": lambda text, _: text.strip() and read_name(text),
    "cr": _challenge,
    "hit_dice": lambda text, _: None if is_unknown(text) else read_dice(text).in_full,
    "notes": lambda text, _: text.strip(),
    "max_hp": _number(1),
    "hd": _hit_dice,
    **dict.fromkeys(("ac", "touch", "flat", "init_mod", "fort", "ref", "will", "balance"), _TOTAL),
    **dict.fromkeys(("shield", "armor", "fast_healing", "regeneration"), _number(0, 999, 0)),
    **dict.fromkeys(("spell_failure", "fortification"), _number(0, 100, 0)),
    "speed": _number(0, 9999),
    **dict.fromkeys(CHOICES, _choice),
    "body": lambda text, what: None if is_unknown(text) else _choice(text, what),
    **dict.fromkeys(("subtype", "immune", "lethal"), _words),
    "dr": _reductions,
    "resist": _resistances,
    **dict.fromkeys(("uncanny_dodge", "evasion", "diehard", "hidden"), read_yes_no),
}


def _attack_bonuses(text: str, what: str) -> dict[str, Any]:
    swings = [] if is_unknown(text) else text.split("/")
    if len(swings) > 20:
        raise Refusal("An attack can have at most 20 swings.")
    return {"bonuses": tuple(read_number(swing, what, -999, 999) for swing in swings)}


def _weapon_notation(text: str, what: str) -> dict[str, Any]:
    if plain(text) in get_args(WeaponState):
        return {"state": plain(text), "lies": ""}
    read: dict[str, Any] = {"damage": None, "threat": 20, "multiplier": 2}
    for index, piece in enumerate([] if is_unknown(text) else re.split("[/,]", plain(text))):
        piece = piece.strip()
        threat = re.fullmatch(r"([0-9]+) *- *20|(20)", piece)
        if piece.startswith(("x", "*")):
            read["multiplier"] = read_number(piece[1:], "The multiplier", 1, HIGHEST_MULTIPLIER)
        elif threat and (index or threat[1]):
            read["threat"] = read_number(threat[1] or threat[2], "The threat range", 2, 20)
        elif index == 0:
            read["damage"] = read_dice(piece).in_full
        else:
            raise Refusal(f"“{text}” is not a weapon such as 1d8+3/19-20/x2.")
    return read


def _extra_dice(text: str, what: str) -> dict[str, Any]:
    if is_unknown(text) or plain(text) == "none":
        return {"extra": None, "extra_type": ""}
    dice, kind = split_kind(text)
    return {"extra": read_dice(dice).in_full, "extra_type": kind}


def _attribute(name: str, read: Reader) -> Reader:
    return lambda text, what: {name: read(text, what)}


WEAPON_FIELDS: dict[str, Reader] = {
    "weapon_name": _attribute("name", lambda text, _: text.strip() and read_name(text)),
    "attack": _attack_bonuses,
    "weapon": _weapon_notation,
    "extra": _extra_dice,
    "plus": _attribute("plus", _number(0, 99, 0)),
    "qualities": _attribute("qualities", _words),
    "hands": _attribute("hands", _number(1, 2, 1)),
    "hardness": _attribute("hardness", _number(0, 999)),
    "weapon_hp": _attribute("hp", _number(0, 9999)),
    **{name: _attribute(name, read_yes_no) for name in ("natural", "missile", "off_hand")},
    "touches": _attribute("touch", read_yes_no),
    "routine": _attribute("routine", _number(0, 99, 0)),
    "subdual": _attribute("nonlethal", read_yes_no),
}
# These are about the fight, not the sheet; `play/roster.py` applies them.
FIGHT_FIELDS = ("hp", "init", "nonlethal")
ALL_FIELDS = (*SHEET_FIELDS, *SCORES, *WEAPON_FIELDS, *FIGHT_FIELDS, "wield")


def edit_weapon(weapon: Weapon, fields: Mapping[str, str]) -> Weapon:
    for name, text in fields.items():
        if name not in WEAPON_FIELDS:
            raise unknown("attack field", name, WEAPON_FIELDS)
        weapon = replace(weapon, **WEAPON_FIELDS[name](text, name))
    return weapon


def edit_sheet(sheet: Sheet, fields: Mapping[str, str], immunities: Collection[str]) -> Sheet:
    if "wield" in fields:
        index = weapon_index(sheet, fields["wield"])
        others = sheet.weapons[:index] + sheet.weapons[index + 1 :]
        sheet = replace(sheet, weapons=(sheet.weapons[index], *others))
    for name, text in fields.items():
        if name in SHEET_FIELDS:
            sheet = replace(sheet, **{name: SHEET_FIELDS[name](text, name)})
        elif name in WEAPON_FIELDS:
            sheet = with_weapon(sheet, 0, edit_weapon(sheet.weapons[0], {name: text}))
        elif name not in ALL_FIELDS:
            raise unknown("field", name, ALL_FIELDS)
    for ability in SCORES:
        if ability in fields:
            sheet = _with_score(sheet, ability, fields[ability])
    for word in _words(fields.get("immune", "")):
        if word not in immunities:
            raise unknown("wound, condition or energy called", word, immunities)
    return sheet


def _with_score(sheet: Sheet, ability: Score, text: str) -> Sheet:
    scores = {other: score for other, score in sheet.scores.items() if other != ability}
    lacks = tuple(other for other in sheet.lacks if other != ability)
    if plain(text) == "-":
        lacks = (*lacks, ability)
    elif not is_unknown(text):
        scores[ability] = read_number(text, ability, 0, 999)
    return replace(sheet, scores=scores, lacks=lacks)


def with_weapon(sheet: Sheet, index: int, weapon: Weapon) -> Sheet:
    return replace(sheet, weapons=(*sheet.weapons[:index], weapon, *sheet.weapons[index + 1 :]))


def weapon_index(sheet: Sheet, word: str) -> int:
    titles = [weapon.title for weapon in sheet.weapons]
    return titles.index(find(f"attack of {sheet.name}'s called", word, titles))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{key} {amount}" for key, amount in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return "" if value is None else str(value)


def weapon_texts(weapon: Weapon) -> dict[str, str]:
    """What a form shows; `edit_weapon` reads it back."""
    named_alike = ("plus", "qualities", "hands", "hardness", "natural", "missile", "off_hand")
    return {name: _text(getattr(weapon, name)) for name in named_alike} | {
        "weapon_name": weapon.name,
        "attack": "/".join(f"{bonus:+}" for bonus in weapon.bonuses),
        "weapon": weapon.notation,
        "extra": f"{weapon.extra or ''} {weapon.extra_type}".strip(),
        "weapon_hp": _text(weapon.hp),
        "subdual": _text(weapon.nonlethal),
        "touches": _text(weapon.touch),
        "routine": _text(weapon.routine),
    }


def sheet_texts(sheet: Sheet) -> dict[str, str]:
    """What a form shows; `edit_sheet` reads it back."""
    texts = {name: _text(getattr(sheet, name)) for name in SHEET_FIELDS}
    for ability in SCORES:
        texts[ability] = "-" if ability in sheet.lacks else _text(sheet.scores.get(ability))
    return texts | weapon_texts(sheet.weapons[0])
