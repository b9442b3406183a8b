"""A creature's effective numbers, derived from what was entered and what it suffers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import prod
from typing import Literal, NamedTuple

from gmtracker.rules.content.modifiers import STATS, Modifier, stack
from gmtracker.rules.model.creature import SIZES, Score, Size, Weapon, ability_modifier
from gmtracker.rules.model.effect import Effect, EffectRule, Flag
from gmtracker.rules.model.fight import Combatant

State = Literal["ok", "disabled", "dying", "stable", "dead"]

_AT_ZERO: dict[Score, str] = {
    "str": "helpless",
    "dex": "paralyzed",
    "int": "unconscious",
    "wis": "unconscious",
    "cha": "unconscious",
}
_ZEROED_BY: dict[Score, Flag] = {"str": "str-zero", "dex": "dex-zero"}
_ROLLS: dict[str, tuple[Score, tuple[str, ...]]] = {
    "fort": ("con", ("fort", "saves")),
    "ref": ("dex", ("ref", "saves")),
    "will": ("wis", ("will", "saves")),
    "balance": ("dex", ("balance", "checks")),
    "init_mod": ("dex", ("init", "checks")),
}


class Number(NamedTuple):
    """`base` is a script's default when the number is not `known`."""

    base: int
    known: bool
    reasons: tuple[Modifier, ...] = ()

    @property
    def change(self) -> int:
        return sum(reason.amount for reason in self.reasons)

    @property
    def value(self) -> int:
        return self.base + self.change


def number(entered: int | None, default: int, reasons: Iterable[Modifier]) -> Number:
    counting = tuple(reason for reason in reasons if reason.amount)
    return Number(default if entered is None else entered, entered is not None, counting)


class Stats:
    def __init__(self, combatant: Combatant, conditions: Mapping[str, EffectRule]) -> None:
        self.combatant = combatant
        self.sheet = combatant.sheet
        self.conditions: dict[str, EffectRule] = {}
        self.flags: dict[Flag, str] = {}  # Each with the name of what sets it.
        self._catalog = conditions
        self._modifiers: defaultdict[str, list[Modifier]] = defaultdict(list)
        self._slowed_by: list[tuple[str, int]] = []

        raging = any(effect.key == "rage" for effect in combatant.effects)
        self.active = tuple(
            effect
            for effect in combatant.effects
            if not (raging and "quiet-in-rage" in effect.rule.flags)
        )
        self._count_effects()
        self.max_hp, self.hp_pool = self._hit_points()
        self.hp = min(self.max_hp.value, self.hp_pool - combatant.damage) if self.hp_pool else None
        self.state = self._state()
        for key in self._consequences():
            self._count_condition(key)

    def _count_effects(self) -> None:
        strongest: dict[tuple[str, str], Effect] = {}
        for effect in self.active:
            rival = strongest.setdefault((effect.rule.key, effect.part), effect)
            if effect.x >= rival.x:
                strongest[effect.rule.key, effect.part] = effect
        for effect in strongest.values():
            if effect.rule.kind in ("condition", "buff", "label"):
                self.conditions[effect.key] = effect.rule
        for effect in strongest.values():
            self._count(effect.rule, effect.name, effect.x, effect.part)

    def _count_condition(self, key: str) -> None:
        if key not in self.conditions and key in self._catalog:
            rule = self.conditions[key] = self._catalog[key]
            self._count(rule, rule.name, 1, "")

    def _count(self, rule: EffectRule, source: str, x: int, part: str) -> None:
        on_weapon_arm = part.startswith(self.sheet.weapon_arm)
        for stat, amount, bonus_type in rule.amounts(x, part):
            if stat == "arm_attack":
                stat = "weapon_arm_attack" if on_weapon_arm else "other_arm_attack"
            to_zero = "scores-reach-zero" in rule.flags
            self._modifiers[stat].append(Modifier(source, amount, bonus_type, to_zero))
        for flag in rule.flags:
            is_shield_arm = flag == "no-shield-on-that-arm" and not on_weapon_arm
            self.flags.setdefault("no-shield" if is_shield_arm else flag, source)
        if rule.speed_divisor > 1:
            self._slowed_by.append((source, rule.speed_divisor))
        for key in rule.conditions:
            self._count_condition(key)

    def _hit_points(self) -> tuple[Number, int]:
        """The maximum, and the pool that damage comes off (0 when HP is unknown)."""
        entered, dice = self.sheet.max_hp, self.sheet.hd or 1
        from_con = self.ability_change("con").amount * dice
        if entered is None:
            return number(None, 0, []), 0
        from_con = max(from_con, min(0, dice - entered))
        reasons = [Modifier("Con", from_con), *self.modifiers("hp")]
        shortfall = 1 - entered - sum(reason.amount for reason in reasons)
        maximum = number(entered, 0, [*reasons, Modifier("Never below 1", max(0, shortfall))])
        return maximum, max(1, maximum.value + self.total("current_hp"))

    def _state(self) -> State:
        if self.combatant.dead:
            return "dead"
        if "dying" in self.flags:
            return "dying"
        if self.hp is None or self.hp > 0:
            return "ok"
        if self.hp == 0 or self.sheet.diehard:
            return "disabled"
        return "stable" if self.combatant.stable and self.can_stabilise else "dying"

    def _consequences(self) -> list[str]:
        """The conditions that follow from HP, scores and the turn order."""
        if self.state == "dead":
            return ["dead"]
        keys: list[str] = [] if self.state == "ok" else [self.state]
        nonlethal = self.combatant.nonlethal
        if nonlethal and self.hp is not None and nonlethal >= self.hp:
            keys.append("staggered" if nonlethal == self.hp else "unconscious")
        keys += [key for ability, key in _AT_ZERO.items() if self.is_at_zero(ability)]
        if self.combatant.flat_footed and not self.sheet.uncanny_dodge:
            keys.append("flat-footed")
        return keys

    def modifiers(self, *stats: str) -> list[Modifier]:
        return stack(self.unstacked(*stats))

    def unstacked(self, *stats: str) -> list[Modifier]:
        return [modifier for stat in stats for modifier in self._modifiers.get(stat, ())]

    def total(self, stat: str) -> int:
        return sum(modifier.amount for modifier in self.modifiers(stat))

    def score(self, ability: Score) -> Number | None:
        if ability in self.sheet.lacks:
            return None
        score = self._modified_score(ability)
        flag = _ZEROED_BY.get(ability)
        if flag is not None and flag in self.flags and score.value:
            zeroed = Modifier(f"{self.flags[flag]}: counts as 0", -score.value)
            return score._replace(reasons=(*score.reasons, zeroed))
        return score

    def _modified_score(self, ability: Score) -> Number:
        score = number(self.sheet.scores.get(ability), 10, self.modifiers(ability))
        if score.value >= 1:
            return score
        # Only lasting harm takes a score to 0, and never a score that nobody entered.
        harmed = score.base + sum(r.amount for r in score.reasons if r.to_zero or r.amount > 0)
        floor = 0 if score.known and harmed <= 0 else 1
        limit = Modifier(f"Never below {floor}", floor - score.value)
        return score._replace(reasons=(*score.reasons, limit) if limit.amount else score.reasons)

    def is_at_zero(self, ability: Score) -> bool:
        return ability in self.sheet.scores and self._modified_score(ability).value == 0

    def ability_change(self, ability: Score) -> Modifier:
        score = self.score(ability)
        if score is None or not score.reasons:
            return Modifier(STATS[ability], 0)
        sources = ", ".join(reason.source for reason in score.reasons)
        change = ability_modifier(score.value) - ability_modifier(score.base)
        return Modifier(f"{STATS[ability]} ({sources})", change)

    def bonus(self, roll: str) -> Number:
        """A save, `balance` or `init_mod`."""
        ability, stats = _ROLLS[roll]
        reasons = [self.ability_change(ability), *self.modifiers(*stats)]
        return number(getattr(self.sheet, roll), 0, reasons)

    def attack(self, weapon: Weapon, missile: bool, swing: int = 0) -> Number:
        stats = ["attack", "missile_attack" if missile else "melee_attack"]
        if weapon.hands == 2 or not weapon.off_hand:
            stats.append("weapon_arm_attack")
        if weapon.hands == 2 or weapon.off_hand:
            stats.append("other_arm_attack")
        reasons = [self.ability_change("dex" if missile else "str"), *self.modifiers(*stats)]
        return number(weapon.bonuses[swing] if weapon.bonuses else None, 0, reasons)

    def damage_bonus(self, weapon: Weapon, missile: bool) -> int:
        halves = 0 if missile else 1 if weapon.off_hand else 3 if weapon.hands == 2 else 2
        strength = self.ability_change("str").amount
        return int(strength * halves / 2) + self.total("damage")

    @property
    def speed(self) -> Number:
        speed = number(self.sheet.speed, 30, [])
        if not speed.base:
            return speed
        if "immobile" in self.flags:
            return speed._replace(reasons=(Modifier(self.flags["immobile"], -speed.base),))
        reasons = self.modifiers("speed") + [
            boost._replace(amount=min(boost.amount, speed.base))
            for boost in self.modifiers("speed_boost")
        ]
        feet = speed.base + sum(reason.amount for reason in reasons)
        if feet < 5 and reasons:
            reasons.append(Modifier("Never below 5", 5 - feet))
            feet = 5
        unslowed, divisor = feet, 1
        for source, by in self._slowed_by:
            divisor *= by
            slowed = min(feet, max(5, unslowed // divisor // 5 * 5))
            reasons.append(Modifier(f"{source} (÷{by})", slowed - feet))
            feet = slowed
        return speed._replace(reasons=tuple(reasons))

    @property
    def speed_divisor(self) -> int:
        return prod(by for _, by in self._slowed_by)

    @property
    def spell_failure(self) -> Number:
        return number(self.sheet.spell_failure, 0, self.modifiers("spell_failure"))

    @property
    def size(self) -> Size:
        step = SIZES.index(self.sheet.size) + self.total("size")
        return SIZES[max(0, min(len(SIZES) - 1, step))]

    @property
    def temp_hp(self) -> int:
        return sum(effect.x for effect in self.active if effect.rule.kind == "temporary-hp")

    @property
    def can_stabilise(self) -> bool:
        return "bleeding" not in self.flags and "dying" not in self.flags

    @property
    def is_conscious(self) -> bool:
        return self.conditions.keys().isdisjoint(("unconscious", "dead"))

    @property
    def is_standing(self) -> bool:
        return self.is_conscious and "prone" not in self.conditions

    @property
    def is_unhurt(self) -> bool:
        return self.combatant.damage <= 0 if self.hp is None else self.hp >= self.max_hp.value

    @property
    def is_downed_enemy(self) -> bool:
        """Out of the fight for good, so its turns need no pause."""
        if self.sheet.side != "enemy":
            return False
        is_out = "unconscious" in self.conditions and not self.sheet.regeneration
        return is_out or self.state == "dead"
