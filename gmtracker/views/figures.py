"""A combatant's numbers as the window words them. Unknown stays unknown."""

from typing import NamedTuple

from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.basics.terms import SCORES
from gmtracker.rules.content.modifiers import STATS
from gmtracker.rules.derived.armor import armor_class, flat_footed_armor_class
from gmtracker.rules.derived.defences import protection
from gmtracker.rules.derived.modifiers import Number
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.derived.strikes import attack_bonus
from gmtracker.rules.model.creature import Sheet
from gmtracker.rules.model.fight import Fight
from gmtracker.views.effect_text import defences_text

NUMBER_NAMES: dict[str, str] = {
    "ac": "AC",
    "missile_ac": "AC against missiles",
    "touch": "Touch AC",
    "flat": "Flat-footed AC",
    "speed": "Speed",
    "attack": "Attack",
    "fort": "Fortitude",
    "ref": "Reflex",
    "will": "Will",
    "init_mod": "Initiative",
    "balance": "Balance",
    **{str(ability): STATS[ability] for ability in SCORES},
}
_BONUSES = ("attack", "fort", "ref", "will", "init_mod", "balance")


class Figure(NamedTuple):
    now: str
    normal: str = ""  # Only where it differs and is known.
    change: int = 0


def number_of(stats: Stats, key: str) -> Number | None:
    match key:
        case "ac" | "missile_ac" | "touch":
            return armor_class(stats, missile=key == "missile_ac", touch=key == "touch")
        case "flat":
            return flat_footed_armor_class(stats)
        case "speed":
            return stats.speed
        case "attack":
            weapon = stats.sheet.weapons[0]
            return attack_bonus(stats, weapon, weapon.missile)
        case "str" | "dex" | "con" | "int" | "wis" | "cha":
            return stats.score(key)
    return stats.bonus(key)


def figure(stats: Stats, key: str) -> Figure:
    number = number_of(stats, key)
    if number is None:
        return Figure("—")
    write = signed if key in _BONUSES else shown
    if number.known:
        return Figure(
            write(number.value), write(number.base) if number.change else "", number.change
        )
    if not number.change:
        return Figure("?")
    if not number.value and key in ("speed", *SCORES):
        return Figure("0", change=number.change)
    if key == "speed" and stats.speed_divisor > 1:
        return Figure(f"÷{stats.speed_divisor}", change=-1)
    return Figure(f"?{signed(number.change)}", change=number.change)


def explanation(stats: Stats, key: str) -> str:
    name, number = NUMBER_NAMES[key], number_of(stats, key)
    if number is None:
        return f"It has no {name} score."
    write = signed if key in _BONUSES else shown
    normal = (
        f"{name} is normally {write(number.base)}" if number.known else f"{name} was not entered"
    )
    has_amounts = number.known or key != "speed"
    reasons = [f"{signed(r.amount) if has_amounts else '•'}  {r.source}" for r in number.reasons]
    total = [f"= {write(number.value)}"] if number.known and reasons else []
    return "\n".join([normal, *reasons, *total])


def hp_explanation(stats: Stats) -> str:
    combatant, maximum = stats.combatant, stats.max_hp
    lines = [f"HP were not entered. {combatant.damage} damage so far."]
    if stats.hp is not None:
        lines = [f"{shown(stats.hp)} of {maximum.value} HP"]
    if maximum.reasons:
        lines.append(f"The maximum is normally {maximum.base}")
        lines += [f"{signed(reason.amount)}  {reason.source}" for reason in maximum.reasons]
    lines += [f"{combatant.nonlethal} nonlethal damage"] if combatant.nonlethal else []
    lines += [f"{stats.temp_hp} temporary HP"] if stats.temp_hp else []
    return "\n".join(lines)


def differences(before: Stats, after: Stats) -> list[str]:
    pairs = {key: (figure(before, key).now, figure(after, key).now) for key in NUMBER_NAMES}
    if pairs["missile_ac"] == pairs["ac"]:
        del pairs["missile_ac"]
    minor = ("touch", "flat", "init_mod", "balance")
    return [
        f"{NUMBER_NAMES[key]} {old} → {new}"
        for key, (old, new) in pairs.items()
        if old != new and key not in minor
    ]


def subtitle(sheet: Sheet) -> str:
    size = "" if sheet.size == "medium" else f"{sheet.size} "
    return sheet.role or f"{size}{sheet.type}"


def defences(stats: Stats) -> str:
    """A trait with a text of its own is only named, as a stat block would."""
    sheet, named = stats.sheet, [trait for trait in stats.traits if trait.text]
    covered = {word for trait in named if trait.defences for word in trait.defences.immune}
    immune = [word for word in stats.immunities if word not in covered]
    lethal = f" (not {', '.join(sheet.lethal)})" if sheet.lethal else ""
    parts = (
        *(f"{trait.name.lower()} traits" for trait in named),
        *defences_text(protection(stats), immune),
        f"regeneration {sheet.regeneration}{lethal}" if sheet.regeneration else "",
        f"fast healing {sheet.fast_healing}" if sheet.fast_healing else "",
        f"fortification {sheet.fortification}%" if sheet.fortification else "",
        {"yes": "evasion", "improved": "improved evasion"}.get(sheet.evasion, ""),
        "uncanny dodge" if sheet.uncanny_dodge else "",
        sheet.helmet.replace("-", " ") if sheet.helmet != "none" else "",
    )
    return " · ".join(filter(None, parts))


def heading(fight: Fight) -> str:
    if not fight.is_running:
        return "Fight over" if fight.phase == "ended" else "Not started"
    return fight.clock.heading(fight.elapsed)
