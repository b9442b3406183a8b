"""An effect that the GM makes up, from the same few texts in a command and in the form."""

import re

from gmtracker.rules.basics.dice import split_kind
from gmtracker.rules.basics.notation import plain, read_number
from gmtracker.rules.basics.refusal import Refusal, find
from gmtracker.rules.basics.terms import SaveKind
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.modifiers import read_modifiers
from gmtracker.rules.content.steps import Check, EndEffect, Harm, Steps
from gmtracker.rules.engine.commands import SavingThrow
from gmtracker.rules.model.creature import read_name

_SAVES: dict[str, SaveKind] = {"fortitude": "fort", "reflex": "ref", "will": "will"}


def read_save(text: str, halves: bool = False) -> SavingThrow:
    """`ref/15`, `will 14` or `fort DC 20`."""
    match = re.fullmatch(r"([a-z]+?)[ /:]*(?:dc *)?([0-9]+)", plain(text))
    if match is None:
        raise Refusal(f"“{text}” is not a save and its DC, such as ref/15.")
    dc = read_number(match[2], "The DC", 0, 999)
    return SavingThrow(_SAVES[find("save", match[1], _SAVES)], dc, halves)


def read_harm(text: str) -> Harm:
    """`2d4` or `2d4 acid`."""
    return Harm(*split_kind(text))


def own_effect(name: str, mods: str = "", each: str = "", each_save: str = "") -> EffectRule:
    """A save each round avoids that round's damage or, if there is none, ends the effect."""
    name = read_name(name, "effect's name")
    steps: Steps = (read_harm(each),) if each.strip() else ()
    if each_save.strip():
        throw = read_save(each_save)
        if steps:
            steps = (
                Check(
                    throw.save,
                    str(throw.dc),
                    f"take {plain(each)} damage from {name}",
                    failed=steps,
                ),
            )
        else:
            steps = (Check(throw.save, str(throw.dc), f"{name} goes on", passed=(EndEffect(),)),)
    return EffectRule(
        name,
        name,
        "label",
        modifiers=read_modifiers(mods),
        each_turn=steps,
        flags=("dangerous",) if each.strip() else (),
    )
