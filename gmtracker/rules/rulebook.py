"""Every pack and effect that a fight can call on."""

from collections.abc import Iterable

from gmtracker.rules.effect import EffectRule
from gmtracker.rules.fight import Combatant
from gmtracker.rules.notation import slug
from gmtracker.rules.pack import Pack
from gmtracker.rules.refusal import Refusal, find
from gmtracker.rules.stats import Stats

# These follow from hit points, so they cannot be given or cleared.
HP_STATES = ("dead", "dying", "stable")


class Rulebook:
    def __init__(self, packs: Iterable[Pack]) -> None:
        self.packs = {pack.id: pack for pack in packs}
        self.conditions = {rule.key: rule for rule in self.packs["core"].effects}
        self.kept: dict[str, EffectRule] = {}  # The GM's own effects.
        self._latest_stats: dict[int, Stats] = {}

    def stats(self, combatant: Combatant) -> Stats:
        stats = self._latest_stats.get(combatant.id)
        if stats is None or stats.combatant is not combatant:
            stats = self._latest_stats[combatant.id] = Stats(combatant, self.conditions)
        return stats

    def pack(self, word: str) -> Pack:
        return self.packs[find("rule system", slug(word), self.packs)]

    def effect(self, pack_id: str, key: str) -> EffectRule:
        rule = self.pack(pack_id).effect(key) or self.conditions.get(key)
        if rule is None:
            raise Refusal(f"The pack “{pack_id}” no longer has the effect “{key}”.")
        return rule

    @property
    def wounds(self) -> dict[str, tuple[Pack, EffectRule]]:
        return {
            rule.key: (pack, rule)
            for pack in reversed(self.packs.values())
            for rule in pack.effects
            if rule.kind == "wound"
        }

    @property
    def givable(self) -> dict[str, EffectRule]:
        """What `effect` offers: conditions, buffs and the GM's own."""
        core = {key: rule for key, rule in self.conditions.items() if key not in HP_STATES}
        return core | self.kept

    @property
    def answer_keys(self) -> set[str]:
        return {table.key for pack in self.packs.values() for table in pack.tables.values()}
