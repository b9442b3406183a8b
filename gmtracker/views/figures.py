"""A combatant's numbers and chips as the window words them. Unknown stays unknown."""

from typing import NamedTuple

from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.basics.record import Record
from gmtracker.rules.content.modifiers import STATS
from gmtracker.rules.derived import wording
from gmtracker.rules.derived.armor import armor_class, flat_footed_armor_class
from gmtracker.rules.derived.stats import Number, Stats
from gmtracker.rules.model.creature import SCORES, Sheet
from gmtracker.rules.model.effect import Effect
from gmtracker.rules.model.fight import Fight
from gmtracker.rules.model.timeline import round_name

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
_STATE_NOTES = {"disabled": "one action", "stable": "unconscious", "dead": ""}


class Figure(NamedTuple):
    now: str
    normal: str = ""  # Only where it differs and is known.
    change: int = 0


class EffectChip(Record, frozen=True):
    id: int


class ConditionChip(Record, frozen=True):
    key: str


class WaitingChip(Record, frozen=True):
    """It has delayed or readied."""


class WeaponChip(Record, frozen=True):
    """A weapon is out of its hand."""


ChipSubject = EffectChip | ConditionChip | WaitingChip | WeaponChip


class Chip(NamedTuple):
    title: str
    detail: str
    tone: str  # "wound", "harm", "good" or "plain".
    subject: ChipSubject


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
            return stats.attack(weapon, weapon.missile)
        case "str" | "dex" | "con" | "int" | "wis" | "cha":
            return stats.score(key)
    return stats.bonus(key)


def figure(stats: Stats, key: str) -> Figure:
    number = number_of(stats, key)
    if number is None:
        return Figure("—")
    write = signed if key in _BONUSES else shown
    if number.known:
        return Figure(write(number.value), write(number.base) * bool(number.change), number.change)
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
    lines += [f"{combatant.nonlethal} nonlethal damage"] * bool(combatant.nonlethal)
    lines += [f"{stats.temp_hp} temporary HP"] * bool(stats.temp_hp)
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


def defences(sheet: Sheet) -> str:
    lethal = f" (not {', '.join(sheet.lethal)})" if sheet.lethal else ""
    immune = dict.fromkeys(("crits",) * sheet.is_immune_to_crits + sheet.immune)
    parts = (
        *(f"DR {reduction}" for reduction in sheet.dr),
        *(f"resists {kind} {amount}" for kind, amount in sheet.resist.items()),
        f"immune to {', '.join(immune)}" if immune else "",
        f"regeneration {sheet.regeneration}{lethal}" if sheet.regeneration else "",
        f"fast healing {sheet.fast_healing}" if sheet.fast_healing else "",
        f"fortification {sheet.fortification}%" if sheet.fortification else "",
        "evasion" if sheet.evasion else "",
        "uncanny dodge" if sheet.uncanny_dodge else "",
        sheet.helmet.replace("-", " ") if sheet.helmet != "none" else "",
    )
    return " · ".join(filter(None, parts))


def is_suspended(stats: Stats, effect: Effect) -> bool:
    return all(effect is not active for active in stats.active)


def _tone(effect: Effect) -> str:
    rule = effect.rule
    if effect.parked or "dangerous" in rule.flags or "dying" in rule.flags:
        return "harm"
    if rule.kind in ("wound", "note"):
        return "wound"
    is_help = rule.kind == "buff" and rule.key not in ("slow", "prayer-foe", "charging")
    return "good" if is_help or rule.kind == "temporary-hp" else "plain"


def following_conditions(stats: Stats) -> list[str]:
    """Those that no stored effect shows: they follow from HP, scores or the turn order."""
    implied = {key for rule in stats.conditions.values() for key in rule.conditions}
    for effect in stats.active:
        implied |= {effect.key, *effect.rule.conditions}
    return [key for key in stats.conditions if key not in implied]


def chips(stats: Stats, fight: Fight) -> list[Chip]:
    combatant = stats.combatant
    leading, trailing = [], []
    for key in following_conditions(stats):
        name = stats.conditions[key].name
        if key == stats.state:
            note = _STATE_NOTES.get(
                key, "10% each turn" if stats.can_stabilise else "cannot stabilise"
            )
            leading.append(Chip(name, note, "harm", ConditionChip(key)))
        else:
            trailing.append(Chip(name, "", "plain", ConditionChip(key)))
    if combatant.dead:
        return leading
    if combatant.waiting:
        leading.append(Chip(combatant.waiting.title(), "click to act now", "good", WaitingChip()))
    # What needs doing comes first, as a crowded row drops the last chips.
    for effect in sorted(
        combatant.effects, key=lambda e: (_tone(e) != "harm", _tone(e) != "wound")
    ):
        note = "asleep in rage" if is_suspended(stats, effect) else wording.progress(effect, fight)
        leading.append(Chip(wording.title(effect), note, _tone(effect), EffectChip(effect.id)))
    for weapon in stats.sheet.weapons:
        if weapon.state != "held":
            title = f"{weapon.title[:1].upper()}{weapon.title[1:]} {weapon.state}"
            leading.append(Chip(title, weapon.lies, "plain", WeaponChip()))
    return leading + trailing


def effect_in_full(effect: Effect, fight: Fight) -> str:
    lines = [wording.title(effect), *wording.what_it_does(effect)]
    return "\n".join([*lines, wording.how_it_ends(effect, fight)])


def heading(fight: Fight) -> str:
    if not fight.is_running:
        return "Fight over" if fight.phase == "ended" else "Not started"
    if fight.second is not None:
        return f"Second {fight.second}"
    return round_name(fight.round or 0)
