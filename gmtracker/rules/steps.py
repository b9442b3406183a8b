"""The closed vocabulary of packs. `play/vocabulary.py` performs each step."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from gmtracker.rules.dice import read_dice
from gmtracker.rules.formula import terms
from gmtracker.rules.record import Record

Save = Literal["fort", "ref", "will"]
Circumstance = Literal[
    "nonlethal", "natural-weapon", "raging", "not-humanoid", "shield-arm", "tireless"
]


class Ending(Record, frozen=True):
    """The ways in which an effect ends; the first one reached does it."""

    rounds: str | None = None
    minutes_after_fight: str | None = None
    rest_days: str | None = None
    healing: str | None = None
    heal_dc: str | None = None
    until: Literal["rest"] | None = None

    def __post_init__(self) -> None:
        for formula in filter(None, (self.rounds, self.healing, self.heal_dc)):
            terms(formula)
        for dice in filter(None, (self.minutes_after_fight, self.rest_days)):
            read_dice(dice)


class _Step(Record, frozen=True, tag_field="do"):
    pass


class Check(_Step, frozen=True, tag="check"):
    roll: Literal["fort", "ref", "will", "balance"]
    dc: str
    risk: str = ""  # Ends the sentence "Fortitude save, DC 15, or …".
    failed: "Steps" = ()
    passed: "Steps" = ()
    if_standing: bool = False

    def __post_init__(self) -> None:
        terms(self.dc)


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
    | Say
    | Unless
)
Steps = tuple[Step, ...]


def walk(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, Check):
            yield from walk(step.failed + step.passed)
        elif isinstance(step, Unless):
            yield from walk(step.then)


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
