"""The upgrades in order. Each takes plain data of one format and gives that of the next."""

from typing import Any

from msgspec.structs import replace

from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.engine.rulebook import BUILT_IN, Rulebook
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Effect
from gmtracker.storage.migrations import from_format_1

FORMAT_VERSION = 2
_UPGRADES = {1: from_format_1.UPGRADES}


def upgraded(kind: str, data: Any, version: int) -> Any:
    """`kind` is that of a file, or of a record in a store. What is malformed is left as it is."""
    for older in range(version, FORMAT_VERSION):
        data = _UPGRADES[older].get(kind, lambda same: same)(data)
    return data


def with_current_rules(combatant: Combatant, book: Rulebook) -> Combatant:
    """Effects carry their rules, and an old copy of a built-in one lacks what is new in it."""
    effects = tuple(replace(effect, rule=_current(effect, book)) for effect in combatant.effects)
    return replace(combatant, effects=effects)


def _current(effect: Effect, book: Rulebook) -> EffectRule:
    stored = effect.rule
    if stored.kind == "label":
        return book.added_to_its_namesake(stored)
    current = book.effect(effect.pack if effect.pack in BUILT_IN else "core", stored.key)
    # These two kinds of copy hold the figures that they were given with.
    if (
        current is None
        or current.kind != stored.kind
        or current.again == "deepen"
        or current.as_written is not None
    ):
        return stored
    return replace(current, suspended_by=stored.suspended_by)
