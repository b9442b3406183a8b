"""The steps that wounds, abilities and spells are written in. `play/step_runner.py` does them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from gmtracker.rules.basics.refusal import unknown
from gmtracker.rules.basics.spans import UNITS
from gmtracker.rules.basics.terms import SAVES, SCORES, SKILLS, Score
from gmtracker.rules.content.circumstances import read_circumstance
from gmtracker.rules.content.expressions import Amount, WithAmounts

# "this-turn" is what "attack" becomes once the bearer's turn has begun.
Until = Literal["rest", "turn", "attack", "this-turn", "fight"]
Loss = Score | Literal["levels"]

CONTESTS = (*SCORES, "grapple", *SKILLS)
D100_CHECKS = ("hea", "weapon", "crushing-blow")
ROLLS = (*SAVES, *CONTESTS, *D100_CHECKS)


class Ending(WithAmounts, frozen=True):
    """The ways in which an effect ends; the first one reached does it."""

    seconds: Amount | None = None
    rounds: Amount | None = None
    minutes: Amount | None = None
    hours: Amount | None = None
    days: Amount | None = None
    minutes_after_fight: Amount | None = None
    rest_days: Amount | None = None
    healing: Amount | None = None
    heal_dc: Amount | None = None
    until: Until | None = None
    then: "Steps" = ()  # If it is the time that runs out.

    @property
    def spans(self) -> dict[str, str]:
        """Each length of time, by its unit."""
        spans = {unit: getattr(self, f"{unit}s") for unit in UNITS}
        return {unit: amount for unit, amount in spans.items() if amount is not None}


class _Step(WithAmounts, frozen=True, tag_field="do"):
    @property
    def branches(self) -> "Steps":
        """The steps inside this one."""
        return ()


class Check(_Step, frozen=True, tag="check"):
    """A save or a check, then one list of steps."""

    roll: str
    dc: Amount | None = None  # Without one, the source's.
    risk: str = ""  # Ends the sentence "Fortitude save, DC 15, or …".
    failed: "Steps" = ()
    passed: "Steps" = ()
    halves: bool = False  # A success suffers half of the amounts in `failed`, and none of the rest.
    if_standing: bool = False
    diff: Amount | None = None  # A d100 game's difficulty, in place of `dc`.

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.roll not in ROLLS:
            raise unknown("save or check called", self.roll, ROLLS)

    @property
    def branches(self) -> "Steps":
        return self.failed + self.passed


class Touch(_Step, frozen=True, tag="touch"):
    hit: "Steps"
    missed: "Steps" = ()
    ranged: bool = False

    @property
    def branches(self) -> "Steps":
        return self.hit + self.missed


class Oppose(_Step, frozen=True, tag="oppose"):
    roll: str
    against: tuple[str, ...] = ()  # The target's best of these; without any, the same check.
    per_size: int = 0
    won: "Steps" = ()
    lost: "Steps" = ()

    def __post_init__(self) -> None:
        for roll in (self.roll, *self.against):
            if roll not in CONTESTS:
                raise unknown("check called", roll, CONTESTS)

    @property
    def branches(self) -> "Steps":
        return self.won + self.lost


class Hit(_Step, frozen=True, tag="damage"):
    amount: Amount
    type: str = ""


class Harm(_Step, frozen=True, tag="harm"):
    """Damage that is not a hit, such as bleeding."""

    amount: Amount
    type: str = ""


class Cure(_Step, frozen=True, tag="heal"):
    amount: Amount
    what: Loss | None = None  # Otherwise hit points.
    lasting: bool = False


class Sap(_Step, frozen=True, tag="drain"):
    amount: Amount
    what: Loss
    lasting: bool = False  # Ability drain, which rest does not mend.


class HitSelf(_Step, frozen=True, tag="hit-self"):
    dice_only: bool = False


class Give(_Step, frozen=True, tag="give"):
    effect: str
    ends: Ending | None = None  # In place of the effect's own.
    lasts: Ending | None = None  # In place of its timers only; what cures it stays.
    strength: Amount | None = None
    part: str = ""


class EndEffect(_Step, frozen=True, tag="end"):
    """With neither `effect` nor `tag`, the effect that the step belongs to."""

    effect: str = ""
    tag: str = ""
    linked: bool = False  # And what the same use gave to anyone else.


class Summon(_Step, frozen=True, tag="summon"):
    creature: str
    ends: Ending
    count: Amount = "1"


class Vanish(_Step, frozen=True, tag="vanish"):
    pass


class Kill(_Step, frozen=True, tag="kill"):
    pass


class Collapse(_Step, frozen=True, tag="collapse"):
    """Down to −1 HP, whatever the total."""


class DropWeapon(_Step, frozen=True, tag="drop-weapon"):
    pass


class ThrowWeapon(_Step, frozen=True, tag="throw-weapon"):
    feet: Amount
    directions: Annotated[tuple[str, ...], Meta(min_length=1)]


class DamageWeapon(_Step, frozen=True, tag="damage-weapon"):
    pass


class BreakWeapon(_Step, frozen=True, tag="break-weapon"):
    pass


class RollOn(_Step, frozen=True, tag="roll"):
    table: str
    pack: str = ""
    severity: str = ""
    called: bool = False  # The attacker picks the row.


class Setback(_Step, frozen=True, tag="delay"):
    """The next action comes later."""

    by: Amount


class HitAlly(_Step, frozen=True, tag="hit-ally"):
    otherwise: "Steps" = ()

    @property
    def branches(self) -> "Steps":
        return self.otherwise


class FreeAttack(_Step, frozen=True, tag="free-attack"):
    pass


class ToAttacker(_Step, frozen=True, tag="to-attacker"):
    then: "Steps"

    @property
    def branches(self) -> "Steps":
        return self.then


class Say(_Step, frozen=True, tag="say"):
    text: str


class If(_Step, frozen=True, tag="if"):
    when: str
    then: "Steps"
    otherwise: "Steps" = ()

    def __post_init__(self) -> None:
        read_circumstance(self.when)

    @property
    def branches(self) -> "Steps":
        return self.then + self.otherwise


class Unless(If, frozen=True, tag="unless"):
    pass


Step = (
    Check
    | Touch
    | Oppose
    | Hit
    | Harm
    | Cure
    | Sap
    | HitSelf
    | Give
    | EndEffect
    | Summon
    | Vanish
    | Kill
    | Collapse
    | DropWeapon
    | ThrowWeapon
    | DamageWeapon
    | BreakWeapon
    | RollOn
    | Setback
    | HitAlly
    | FreeAttack
    | ToAttacker
    | Say
    | If
    | Unless
)
Steps = tuple[Step, ...]


def amounts_only(steps: Steps) -> Steps:
    """Those that can be halved, under the circumstances that choose them."""
    return tuple(
        replace(step, then=amounts_only(step.then), otherwise=amounts_only(step.otherwise))
        if isinstance(step, If)
        else step
        for step in steps
        if isinstance(step, Hit | Harm | Sap | If)
    )


def walk(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from walk(step.branches)
        if isinstance(step, Give | Summon) and step.ends:
            yield from walk(step.ends.then)
