"""What damage reduction, resistance and immunity leave of a hit."""

from collections.abc import Collection
from typing import NamedTuple

from gmtracker.rules.model.creature import Reduction, Sheet

ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "force", "positive", "negative")
IGNORES_REDUCTION = (*ENERGIES, "spell", "energy", "poison")
QUALITIES = (
    *("magic", "silver", "cold-iron", "adamantine", "epic"),
    *("good", "evil", "lawful", "chaotic", "bludgeoning", "piercing", "slashing"),
)
DAMAGE_TYPES = (*IGNORES_REDUCTION, *QUALITIES)


class Reduced(NamedTuple):
    amount: int
    sum: str  # "9 − DR 10 = 0"; empty when no defence counted.


def reduce_damage(
    sheet: Sheet, amount: int, types: Collection[str], bypasses: Collection[str] | None
) -> Reduced:
    """`bypasses` are the kinds of DR that the attacker gets past; None is past all."""
    energies = [kind for kind in types if kind in IGNORES_REDUCTION]
    if immune := [kind for kind in energies if kind in sheet.immune]:
        return Reduced(0, f"{amount}, immune to {immune[0]} = 0")
    if energies:
        name, stopped = "resistance", max(sheet.resist.get(kind, 0) for kind in energies)
    else:
        holding = (
            reduction.amount
            for reduction in sheet.dr
            if bypasses is not None
            and reduction.bypass not in bypasses
            and not _gets_past(reduction, types)
        )
        name, stopped = "DR", max(holding, default=0)
    left = max(0, amount - stopped)
    return Reduced(left, f"{amount} − {name} {stopped} = {left}" if stopped else "")


def _gets_past(reduction: Reduction, types: Collection[str]) -> bool:
    plus = max((int(kind) for kind in types if is_plus(kind)), default=0)

    def has(quality: str) -> bool:
        if is_plus(quality):
            return plus >= int(quality) or "magic" in types
        return quality in types or (quality == "magic" and plus > 0)

    return any(
        all(has(quality) for quality in option.split(" and "))
        for option in reduction.bypass.split(" or ")
    )


def is_plus(word: str) -> bool:
    """3.0 writes what gets past DR as +1, +2 and so on."""
    return word.startswith("+") and word[1:].isdecimal() and len(word) < 4
