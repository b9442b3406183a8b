"""Bonuses and penalties, and how they stack."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from gmtracker.rules.basics.notation import plain, signed, slug
from gmtracker.rules.basics.refusal import Refusal, unknown
from gmtracker.rules.content.expressions import terms

STATS = {
    "attack": "attacks",
    "melee_attack": "melee attacks",
    "missile_attack": "missile attacks",
    "arm_attack": "attacks with that arm",
    "damage": "weapon damage",
    "ac": "AC",
    "melee_ac": "AC against melee",
    "missile_ac": "AC against missiles",
    "saves": "saves",
    "fort": "Fortitude",
    "ref": "Reflex",
    "will": "Will",
    "checks": "skill and ability checks",
    "balance": "Balance",
    "init": "initiative",
    "speed": "ft speed",
    "speed_boost": "ft speed, at most doubling it",
    "spell_failure": "% spell failure",
    "miss_chance": "% chance to miss",
    "concealment": "% chance to be missed",
    "to_be_hit": "to be hit",
    "damage_taken": "damage from each hit",
    "size": "size",
    "hp": "HP",
    "current_hp": "current HP",
    "str": "Str",
    "dex": "Dex",
    "con": "Con",
    "int": "Int",
    "wis": "Wis",
    "cha": "Cha",
    "part": "to the score",
}
_ADDING_TYPES = ("", "dodge", "circumstance", "racial")
BONUS_TYPES = (
    *_ADDING_TYPES[1:],
    *("alchemical", "armor", "competence", "deflection", "enhancement", "inherent", "insight"),
    *("luck", "morale", "natural", "profane", "resistance", "sacred", "shield", "size"),
    # These keep conditions of a kind from adding up.
    *("fear", "fatigue", "position", "concealment", "footing"),
)


class Modifier(NamedTuple):
    source: str
    amount: int
    type: str = ""
    to_zero: bool = False


@lru_cache(maxsize=1024)
def split_modifier(text: str) -> tuple[str, str]:
    """`+X morale` is a formula and a bonus type."""
    formula, _, bonus_type = plain(text).partition(" ")
    terms(formula)
    if bonus_type and bonus_type not in BONUS_TYPES:
        raise unknown("bonus type", bonus_type, BONUS_TYPES)
    return formula, bonus_type


def read_modifiers(text: str) -> dict[str, str]:
    """Reads `attack +1 morale, ac -2`, with the number before or after what it changes."""
    modifiers = {}
    for item in filter(None, (plain(item) for item in re.split("[,;]", text))):
        match = re.fullmatch(r"([a-z_ ]+?)[ =]*([-+]?[0-9][-+0-9x]*|[-+]x) *([a-z]*)", item)
        flipped = re.fullmatch(r"([-+]?[0-9]+) +(?:([a-z]+) +)?([a-z_]+)", item)
        if match:
            stat, amount, bonus_type = match.groups()
        elif flipped:
            amount, bonus_type, stat = flipped.groups("")
        else:
            raise Refusal(f"“{item}” is not a modifier such as “attack +1 morale” or “ac -2”.")
        stat = slug(stat).replace("-", "_")
        if stat in modifiers:
            raise Refusal(f"“{stat}” is modified twice; give it once.")
        modifiers[stat] = f"{amount} {bonus_type}".strip()
    return modifiers


def modifier_text(stat: str, amount: int, bonus_type: str) -> str:
    text = f"{signed(amount)} {STATS[stat]}".replace(" %", "%")
    return f"{text} ({bonus_type})" if bonus_type else text


def stack(modifiers: Iterable[Modifier]) -> list[Modifier]:
    """Those that count: of one type only the best bonus and the worst penalty."""
    adding = []
    strongest: dict[tuple[str, bool], Modifier] = {}
    for modifier in modifiers:
        if not modifier.amount:
            continue
        slot = (modifier.type, modifier.amount > 0)
        if modifier.type in _ADDING_TYPES:
            adding.append(modifier)
        elif slot not in strongest or abs(modifier.amount) > abs(strongest[slot].amount):
            strongest[slot] = modifier
    return [*adding, *strongest.values()]
