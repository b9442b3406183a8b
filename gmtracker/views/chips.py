"""The chips on a combatant's row."""

from typing import NamedTuple

from gmtracker.rules.basics.record import Record
from gmtracker.rules.derived import wording
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.model.effect import Effect
from gmtracker.rules.model.fight import Fight
from gmtracker.views.effect_text import progress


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


_STATE_NOTES = {"disabled": "one action", "stable": "unconscious", "dead": ""}


_TONE_OF_KIND = {
    "wound": "wound",
    "note": "wound",
    "buff": "good",
    "temporary-hp": "good",
    "parked": "harm",
}


def _tone(effect: Effect) -> str:
    rule = effect.rule
    is_urgent = "dangerous" in rule.flags or "dying" in rule.flags
    return rule.tone or ("harm" if is_urgent else _TONE_OF_KIND.get(rule.kind, "plain"))


def following_conditions(stats: Stats) -> list[str]:
    """Those that no stored effect shows: they follow from HP, scores, a type or the turn order."""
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
        suspender = stats.suspender_of(effect)
        note = f"asleep in {suspender.name.lower()}" if suspender else progress(effect, fight)
        leading.append(Chip(wording.title(effect), note, _tone(effect), EffectChip(effect.id)))
    for weapon in stats.sheet.weapons:
        if (state := combatant.state_of(weapon)).where != "held":
            title = f"{weapon.title[:1].upper()}{weapon.title[1:]} {state.where}"
            leading.append(Chip(title, state.lies, "plain", WeaponChip()))
    return leading + trailing
