"""Something that a creature can do: a poison, a breath or a spell."""

from typing import Annotated, Literal

from msgspec import Meta

from gmtracker.rules.basics.terms import Natural
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.expressions import Amount, WithAmounts
from gmtracker.rules.content.steps import Steps


class Ability(WithAmounts, frozen=True):
    key: str
    name: str
    steps: Steps
    kind: Literal["extraordinary", "supernatural", "spell"] = "extraordinary"
    text: str = ""
    tags: tuple[str, ...] = ()
    # "hit" follows each hit unasked, and "wound" each one that does damage.
    trigger: Literal["use", "hit", "wound"] = "use"
    attacks: tuple[str, ...] = ()  # Only those whose names hold one of these words.
    targets: Literal["one", "several", "area", "self"] = "one"
    spell_level: Annotated[int, Meta(ge=0, le=9)] = 0
    dc: Amount | None = None
    resistance: bool = False  # Spell resistance applies.
    recharge: Amount | None = None  # Rounds.
    per_day: Natural = 0
    effects: tuple[EffectRule, ...] = ()  # Those that only this gives.
    pack: str = ""  # Set as it is taken from one.

    @property
    def recharge_key(self) -> str:
        return f"{self.key}-recharging"

    @property
    def uses_key(self) -> str:
        return f"{self.key}-used"

    @property
    def all_tags(self) -> tuple[str, ...]:
        """With those that follow from its kind and its targets."""
        is_spell = self.kind == "spell"
        implied = {
            "spell": is_spell,
            "magical": self.kind != "extraordinary",
            "area": self.targets == "area",
            "targeted": is_spell and self.targets != "area" and "mind-affecting" not in self.tags,
        }
        return (*self.tags, *(tag for tag, holds in implied.items() if holds))
