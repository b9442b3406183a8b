"""Combatants in a file: each effect names its rule, and each rule is written once."""

from collections.abc import Iterable
from typing import Any

import msgspec

from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import MOST_COMBATANTS
from gmtracker.storage import packs
from gmtracker.storage.envelope import Envelope
from gmtracker.storage.migrations.chain import FORMAT_VERSION, with_current_rules

RULES_KEY = "effect_rules"


def to_contents(key: str, combatants: Iterable[Combatant]) -> dict[str, Any]:
    records: list[dict[str, Any]] = msgspec.to_builtins(list(combatants))
    rules: dict[str, Any] = {}
    for record in records:
        for effect in record.get("effects", ()):
            rule, copies = effect["rule"], 1
            name = rule["key"]
            while rules.setdefault(name, rule) != rule:
                copies += 1
                name = f"{rule['key']} {copies}"
            effect["rule"] = name
    return {key: records} | ({RULES_KEY: rules} if rules else {})


def take(envelope: Envelope, key: str) -> tuple[Combatant, ...]:
    """Takes the list under `key`, and the rules, out of the envelope's contents."""
    records = envelope.convert(envelope.contents.pop(key, []), list[dict[str, Any]], f".{key}")
    if len(records) > MOST_COMBATANTS:
        raise envelope.refusal(f".{key}", f"there are more than {MOST_COMBATANTS}")
    written = envelope.convert(
        envelope.contents.pop(RULES_KEY, {}), dict[str, Any], f".{RULES_KEY}"
    )
    rules = {
        name: envelope.convert(rule, EffectRule, f".{RULES_KEY}.{name}")
        for name, rule in written.items()
    }
    combatants: list[Combatant] = []
    seen: set[int | str] = set()
    for index, record in enumerate(records):
        at = f".{key}[{index}]"
        effects = envelope.convert(record.get("effects", []), list[dict[str, Any]], f"{at}.effects")
        for number, effect in enumerate(effects):
            if str(effect.get("rule")) not in rules:
                fault = f"{RULES_KEY} has no “{effect.get('rule')}”"
                raise envelope.refusal(f"{at}.effects[{number}]", fault, "rule")
        resolved = [effect | {"rule": rules[effect["rule"]]} for effect in effects]
        combatant = envelope.convert(record | {"effects": resolved}, Combatant, at)
        if combatant.id in seen or combatant.name.casefold() in seen:
            raise envelope.refusal(at, f"another combatant has {combatant.name}'s name or id")
        if len({effect.id for effect in combatant.effects}) < len(effects):
            raise envelope.refusal(f"{at}.effects", "two effects have the same id")
        seen |= {combatant.id, combatant.name.casefold()}
        combatants.append(combatant)
    if envelope.version < FORMAT_VERSION:
        return tuple(with_current_rules(each, packs.built_in_book()) for each in combatants)
    return tuple(combatants)
