"""Every pack and effect that a fight can call on."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import cache

from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import find
from gmtracker.rules.content.pack import Pack
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.model.effect import EffectRule
from gmtracker.rules.model.fight import Combatant, Fight

BUILT_IN = ("critical-blows", "variant-criticals", "percentile", "core")
# These follow from hit points, so they cannot be given or cleared.
HP_STATES = ("dead", "dying", "stable")


class Rulebook:
    def __init__(self, load: Callable[[str], Pack]) -> None:
        """Only the core pack is loaded before it is needed."""
        self._load = cache(load)
        self._fight = Fight()
        self.own: dict[str, Pack] = {}
        self.conditions = {rule.key: rule for rule in self._load("core").effects}
        self.kept: dict[str, EffectRule] = {}  # The GM's own effects.
        self._latest_stats: dict[int, Stats] = {}

    def for_fight(self, fight: Fight) -> "Rulebook":
        book = copy(self)
        book._fight = fight
        return book

    @property
    def built_in(self) -> dict[str, Pack]:
        return {name: self._load(name) for name in BUILT_IN}

    @property
    def packs(self) -> dict[str, Pack]:
        """A fight's spare copies only stand in for packs that the GM lacks here."""
        built_in = self.built_in
        return built_in | self._fight.spare_packs | self.own | self._fight.tables | built_in

    def get(self, pack_id: str) -> Pack | None:
        return self._load(pack_id) if pack_id in BUILT_IN else self.packs.get(pack_id)

    def stats(self, combatant: Combatant) -> Stats:
        stats = self._latest_stats.get(combatant.id)
        if stats is None or stats.combatant is not combatant:
            stats = self._latest_stats[combatant.id] = Stats(combatant, self.conditions)
        return stats

    def pack(self, word: str) -> Pack:
        return self.get(word) or self.packs[find("rule system", slug(word), self.packs)]

    def effect(self, pack_id: str, key: str) -> EffectRule | None:
        pack = self.get(pack_id)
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
