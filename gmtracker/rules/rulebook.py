"""Every pack and effect that a fight can call on."""

from collections.abc import Iterable
from copy import copy

from gmtracker.rules.effect import EffectRule
from gmtracker.rules.fight import Combatant, Fight
from gmtracker.rules.notation import slug
from gmtracker.rules.pack import Pack
from gmtracker.rules.refusal import find
from gmtracker.rules.stats import Stats

# These follow from hit points, so they cannot be given or cleared.
HP_STATES = ("dead", "dying", "stable")


class Rulebook:
    def __init__(self, packs: Iterable[Pack]) -> None:
        self.built_in = {pack.id: pack for pack in packs}
        self.own: dict[str, Pack] = {}
        self.packs = self.built_in
        self.conditions = {rule.key: rule for rule in self.packs["core"].effects}
        self.kept: dict[str, EffectRule] = {}  # The GM's own effects.
        self._latest_stats: dict[int, Stats] = {}

    def for_fight(self, fight: Fight) -> "Rulebook":
        """With the GM's packs and the fight's. Its spare copies only stand in for missing ones."""
        book = copy(self)
        book.packs = self.built_in | fight.spare_packs | self.own | fight.tables | self.built_in
        return book

    def stats(self, combatant: Combatant) -> Stats:
        stats = self._latest_stats.get(combatant.id)
        if stats is None or stats.combatant is not combatant:
            stats = self._latest_stats[combatant.id] = Stats(combatant, self.conditions)
        return stats

    def pack(self, word: str) -> Pack:
        return self.packs.get(word) or self.packs[find("rule system", slug(word), self.packs)]

    def effect(self, pack_id: str, key: str) -> EffectRule | None:
        pack = self.packs.get(pack_id)
        return (pack.effect(key) if pack else None) or self.conditions.get(key)

    def table(self, word: str, preferred: Iterable[str] = ()) -> tuple[Pack, str]:
        """By its name, or by `pack/name` where several packs use that name."""
        pack_word, _, word = word.rpartition("/")
        packs = [self.pack(pack_word)] if pack_word else list(self.packs.values())
        packs.sort(key=lambda pack: (pack.id != slug(word), pack.id not in preferred))
        owners = {name: pack for pack in reversed(packs) for name in pack.tables}
        name = word if word in owners else find("table", slug(word), owners)
        return owners[name], name

    @property
    def wounds(self) -> dict[str, tuple[Pack, EffectRule]]:
        """By key, or by `pack/key` where an earlier pack has that key."""
        wounds: dict[str, tuple[Pack, EffectRule]] = {}
        for pack in self.packs.values():
            for rule in pack.effects:
                if rule.kind == "wound":
                    wounds[f"{pack.id}/{rule.key}" if rule.key in wounds else rule.key] = pack, rule
        return wounds

    @property
    def givable(self) -> dict[str, EffectRule]:
        """What `effect` offers: conditions, buffs and the GM's own."""
        core = {key: rule for key, rule in self.conditions.items() if key not in HP_STATES}
        return core | self.kept

    @property
    def answer_keys(self) -> set[str]:
        return {table.key for pack in self.packs.values() for table in pack.tables.values()}
