"""The closed vocabulary of packs. `play/vocabulary.py` performs each step."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.record import Record
from gmtracker.rules.content.expressions import terms

SaveKind = Literal["fort", "ref", "will"]
Circumstance = Literal[
    "nonlethal", "natural-weapon", "raging", "not-humanoid", "shield-arm", "tireless"
]


# "this-turn" is what "attack" becomes once the bearer's turn has begun.
Until = Literal["rest", "turn", "attack", "this-turn"]


class Ending(Record, frozen=True):
    """The ways in which an effect ends; the first one reached does it."""

    rounds: str | None = None  # A sum or dice.
    seconds: str | None = None
    minutes_after_fight: str | None = None
    rest_days: str | None = None
    healing: str | None = None
    heal_dc: str | None = None
    until: Until | None = None

    def __post_init__(self) -> None:
        for formula in (self.rounds_formula, self.healing, self.heal_dc):
            if formula is not None:
                terms(formula)
        for dice in (self.rounds_dice, self.seconds, self.minutes_after_fight, self.rest_days):
            if dice is not None:
                read_dice(dice)

    @property
    def rounds_dice(self) -> str | None:
        return self.rounds if re.search("[dD][0-9%]", self.rounds or "") else None

    @property
    def rounds_formula(self) -> str | None:
        return None if self.rounds_dice else self.rounds


class _Step(Record, frozen=True, tag_field="do"):
    pass


class Check(_Step, frozen=True, tag="check"):
    roll: Literal["fort", "ref", "will", "balance", "hea", "weapon", "crushing-blow"]
    dc: str = ""
    risk: str = ""  # Ends the sentence "Fortitude save, DC 15, or …".
    failed: "Steps" = ()
    passed: "Steps" = ()
    if_standing: bool = False
    diff: str = ""  # A d100 game's difficulty, in place of `dc`.

    def __post_init__(self) -> None:
        if self.roll != "crushing-blow":
            terms(self.dc or self.diff)


class Harm(_Step, frozen=True, tag="harm"):
    """Damage that is not a hit, such as bleeding."""

    amount: str
    type: str = ""

    def __post_init__(self) -> None:
        read_dice(self.amount)


class HitSelf(_Step, frozen=True, tag="hit-self"):
    dice_only: bool = False


class Give(_Step, frozen=True, tag="give"):
    effect: str
    ends: Ending | None = None


class EndEffect(_Step, frozen=True, tag="end"):
    pass


class Kill(_Step, frozen=True, tag="kill"):
    pass


class Collapse(_Step, frozen=True, tag="collapse"):
    """Down to −1 HP, whatever the total."""


class DropWeapon(_Step, frozen=True, tag="drop-weapon"):
    pass


class ThrowWeapon(_Step, frozen=True, tag="throw-weapon"):
    feet: str
    directions: Annotated[tuple[str, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        read_dice(self.feet)


class DamageWeapon(_Step, frozen=True, tag="damage-weapon"):
    pass


class RollOn(_Step, frozen=True, tag="roll"):
    table: str
    pack: str = ""
    severity: str = ""
    called: bool = False  # The attacker picks the row.


class BreakWeapon(_Step, frozen=True, tag="break-weapon"):
    pass


class Setback(_Step, frozen=True, tag="delay"):
    """The next action comes later."""

    by: str

    def __post_init__(self) -> None:
        read_dice(self.by)


class HitAlly(_Step, frozen=True, tag="hit-ally"):
    otherwise: "Steps" = ()


class FreeAttack(_Step, frozen=True, tag="free-attack"):
    pass


class ToAttacker(_Step, frozen=True, tag="to-attacker"):
    then: "Steps"


class Say(_Step, frozen=True, tag="say"):
    text: str


class Unless(_Step, frozen=True, tag="unless"):
    when: Circumstance
    then: "Steps"


Step = (
    Check
    | Harm
    | HitSelf
    | Give
    | EndEffect
    | Kill
    | Collapse
    | DropWeapon
    | ThrowWeapon
    | DamageWeapon
    | RollOn
    | BreakWeapon
    | Setback
    | HitAlly
    | FreeAttack
    | ToAttacker
    | Say
    | Unless
)
Steps = tuple[Step, ...]


def walk(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, Check):
            yield from walk(step.failed + step.passed)
        elif isinstance(step, Unless | ToAttacker):
            yield from walk(step.then)
        elif isinstance(step, HitAlly):
            yield from walk(step.otherwise)


class Cause(Record, frozen=True):
    """What steps act on: who suffers, who struck, and with what."""

    victim: int
    attacker: int | None = None
    weapon: int = 0
    x: int = 2
    missile: bool = False
    nonlethal: bool = False
    types: tuple[str, ...] = ()
    damage: int = 0
    pack: str = "core"
    severity: str = ""
    origin: tuple[str, ...] = ()  # The table rows or the effect behind it.
    effect: int | None = None
    borrowed: bool = False  # Another system is using this pack's table.
