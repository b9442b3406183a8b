"""The whole state of an encounter."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.refusal import find
from gmtracker.rules.content.pack import Pack
from gmtracker.rules.model.creature import Natural, Sheet
from gmtracker.rules.model.effect import Effect
from gmtracker.rules.model.timeline import ROUND, Moment, Place

MOST_COMBATANTS = 2000


class Combatant(Record, frozen=True):
    id: int
    sheet: Sheet
    damage: int = 0
    nonlethal: Natural = 0
    nonlethal_since: int = 0
    stable: bool = False
    dead: bool = False
    effects: tuple[Effect, ...] = ()
    init: int | None = None
    tiebreak: tuple[int, ...] = (0, 0)
    due: int = 0  # The second at which the round of its next turn begins.
    setback: Natural = 0  # A delay earned in its own turn, which counts from the next.
    flat_footed: bool = False
    waiting: Literal["delayed", "readied"] | None = None
    bypasses: tuple[str, ...] = ()  # Kinds of damage reduction that its hits get past.

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def place(self) -> Place:
        return () if self.init is None else (-self.init, *self.tiebreak)

    def at(self, place: Place) -> "Combatant":
        return replace(self, init=-place[0], tiebreak=place[1:])

    def effect(self, effect_id: int | None) -> Effect | None:
        return next((effect for effect in self.effects if effect.id == effect_id), None)

    def with_effect(self, effect: Effect) -> "Combatant":
        if self.effect(effect.id) is None:
            return replace(self, effects=(*self.effects, effect))
        effects = tuple(effect if old.id == effect.id else old for old in self.effects)
        return replace(self, effects=effects)

    def without_effect(self, effect: Effect) -> "Combatant":
        return replace(self, effects=tuple(old for old in self.effects if old.id != effect.id))

    @property
    def free_effect_id(self) -> int:
        return max((effect.id for effect in self.effects), default=0) + 1


class Options(Record, frozen=True):
    crits: str = "critical-blows"
    fumbles: str = "critical-blows"
    any_body: bool = False
    clock: Literal["rounds", "seconds"] = "rounds"


class Fight(Record, frozen=True, dict=True):
    options: Options = Options()
    phase: Literal["prepared", "running", "ended"] = "prepared"
    now: Moment = Moment()
    anchor: Place = ()  # Of a turn taken after its place had passed; its timers hang there.
    began: int = 0  # The second at which round 1 begins.
    turn: int | None = None
    interrupted: tuple[int, ...] = ()  # Whose turns resume after this one, the last first.
    party_stamp: str = ""  # Which state of the saved party this fight continues.
    party_names: tuple[str, ...] = ()  # Who was in it.
    rehearsal: bool = False  # The sample, or a discarded run: it never updates the party.
    tables: dict[str, Pack] = {}  # Tables that were added to this encounter alone.
    spare_packs: dict[str, Pack] = {}  # Copies of the GM's packs, for a machine that lacks them.
    combatants: dict[int, Combatant] = {}

    @property
    def counts_seconds(self) -> bool:
        return self.options.clock == "seconds"

    @property
    def second(self) -> int | None:
        return self.now.second - self.began if self.is_running and self.counts_seconds else None

    def after(self, seconds: int) -> Moment:
        """When a timer that starts now ends."""
        return Moment(self.now.second + self.rounded(seconds), self.anchor or self.now.place)

    def rounded(self, seconds: int) -> int:
        """On the rounds clock, part of a round counts as a whole one."""
        return seconds if self.counts_seconds else -(-seconds // ROUND) * ROUND

    @property
    def is_running(self) -> bool:
        return self.phase == "running"

    @property
    def round(self) -> int | None:
        return (self.now.second - self.began) // ROUND + 1 if self.is_running else None

    @property
    def current(self) -> Combatant | None:
        return None if self.turn is None else self.combatants[self.turn]

    @cached_property
    def order(self) -> list[Combatant]:
        everyone = self.combatants.values()
        placed = [combatant for combatant in everyone if combatant.init is not None]
        placed.sort(
            key=attrgetter("init", "tiebreak") if self.counts_seconds else attrgetter("place")
        )
        return placed + [combatant for combatant in everyone if combatant.init is None]

    def upcoming(self) -> Iterator[Combatant]:
        """The living, as their turns will come. Each has one a round, however the order changes."""
        resuming = (self.combatants[who] for who in reversed(self.interrupted))
        if self.counts_seconds:
            waiting = sorted(self.order, key=lambda combatant: combatant.id == self.turn)
        else:
            waiting = sorted(self.order, key=attrgetter("due"))
        return (combatant for combatant in (*resuming, *waiting) if not combatant.dead)

    @property
    def party(self) -> list[Combatant]:
        return [member for member in self.combatants.values() if member.sheet.side == "party"]

    @property
    def names(self) -> dict[str, int]:
        return {combatant.sheet.name: who for who, combatant in self.combatants.items()}

    def named(self, word: str) -> Combatant:
        names = self.names
        return self.combatants[names[find("combatant", word, names)]]


class Party(Record, frozen=True):
    """The player characters as they are between fights."""

    second: int = 0
    members: tuple[Combatant, ...] = ()


class World(Record, frozen=True):
    """All that a command can change, so that undo restores the saved party too."""

    fight: Fight = Fight()
    party_file: str = ""  # Empty when no party is kept.
    party: Party = Party()
    party_before_run: Party | None = None
    party_readings: int = 0  # Goes up when the party is read from a file, not changed by play.
