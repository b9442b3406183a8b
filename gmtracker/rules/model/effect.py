"""Wounds, conditions and buffs: the rule for one, and one on a creature."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.refusal import unknown
from gmtracker.rules.content.expressions import evaluate, terms
from gmtracker.rules.content.modifiers import STATS, split_modifier
from gmtracker.rules.content.steps import Cause, Check, Ending, Steps, Until
from gmtracker.rules.model.creature import Helmet, Natural
from gmtracker.rules.model.timeline import Moment

Kind = Literal["wound", "condition", "buff", "label", "note", "temporary-hp", "parked"]
Flag = Literal[
    "no-dex",
    "dex-zero",
    "str-zero",
    "immobile",
    "no-shield",
    "no-shield-on-that-arm",
    "unseen",
    "dying",
    "bleeding",
    "dangerous",
    "scores-reach-zero",
    "dying-at-zero-con",
    "quiet-in-rage",
    "mends-with-rest",
    "left-behind",
]


class Periodic(Record, frozen=True):
    rounds: str
    steps: Steps

    def __post_init__(self) -> None:
        terms(self.rounds)


class WhenHit(Record, frozen=True):
    at_least: int
    steps: Steps


class EffectRule(Record, frozen=True):
    key: str
    name: str
    kind: Kind = "wound"
    counts_as: str = ""  # Several rules can be forms of one wound.
    text: tuple[str, ...] = ()
    lists_numbers: bool = False  # The text does not give them, so they are added to it.
    reminder: str = ""  # Shown at the start of the sufferer's turn.
    ruling: str = ""
    modifiers: dict[str, str] = {}
    as_written: dict[str, str] | None = None  # The modifiers on the seconds clock.
    speed_divisor: Annotated[int, Meta(ge=1)] = 1
    conditions: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    part: str = ""
    either: str = ""  # "arm" asks which one.
    x_by_level: dict[int, int] = {}
    helmets: tuple[Helmet, ...] = ()
    again: Literal["separate", "renew", "deepen", "add", "extend"] = "separate"
    has_severity: bool = False
    ends: Ending = Ending()
    on_gain: Steps = ()
    each_turn: Steps = ()
    every: Periodic | None = None
    when_hit: WhenHit | None = None
    on_end: Steps = ()

    def __post_init__(self) -> None:
        for stat, text in (*self.modifiers.items(), *(self.as_written or {}).items()):
            if stat not in STATS:
                raise unknown("number to modify called", stat, STATS)
            split_modifier(text)

    @property
    def identity(self) -> str:
        return self.counts_as or self.key

    @property
    def all_steps(self) -> Steps:
        recurring = [trigger.steps for trigger in (self.every, self.when_hit) if trigger]
        return sum(recurring, self.on_gain + self.each_turn + self.on_end)

    def amounts(self, x: int, part: str = "") -> Iterator[tuple[str, int, str]]:
        """Each modifier's stat, amount and type."""
        for stat, text in self.modifiers.items():
            formula, bonus_type = split_modifier(text)
            target = part if stat == "part" and part in STATS else stat
            yield target, evaluate(formula, {"x": x}), bonus_type


class Parked(Record, frozen=True):
    check: Check
    cause: Cause


class Effect(Record, frozen=True):
    """Carries its own rule, so it plays on whatever becomes of its pack."""

    id: int
    rule: EffectRule
    x: int = 1
    part: str = ""
    pack: str = "core"
    severity: str = ""
    origin: tuple[str, ...] = ()
    ends_at: Moment | None = None
    next_at: Moment | None = None
    minutes_after_fight: Natural | None = None
    until: Until | None = None
    rest_days: Natural | None = None
    rested: Natural = 0
    healing: Natural | None = None
    healed: Natural = 0
    heal_dc: int | None = None
    parked: Parked | None = None
    hidden: bool = False

    @property
    def key(self) -> str:
        return self.rule.identity

    @property
    def name(self) -> str:
        rule = self.rule
        if self.part == rule.part:
            return rule.name
        if rule.either:
            return rule.name.replace(rule.either, self.part)
        return f"{rule.name} ({STATS.get(self.part, self.part)})"
