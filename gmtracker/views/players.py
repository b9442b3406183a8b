"""What the players may see. The player view is given this and nothing else."""

from typing import NamedTuple

from msgspec.structs import replace

from gmtracker.rules.basics.notation import shown
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import Fight
from gmtracker.rules.model.timeline import Moment
from gmtracker.rules.play.sightings import first_sightings
from gmtracker.views.public_effects import PublicWound, public_labels, public_wounds


class PublicRow(NamedTuple):
    name: str
    side: str
    is_current: bool
    health: str
    is_next: bool = False
    # The rest is for the party only.
    fraction: float | None = None  # Of its HP.
    effects: tuple[str, ...] = ()
    wounds: tuple[PublicWound, ...] = ()


class PublicView(NamedTuple):
    heading: str
    rows: tuple[PublicRow, ...]


def public_view(fight: Fight, book: Rulebook) -> PublicView:
    names = _public_names(fight)
    current, following, now = _public_turn(fight, book)
    rows = tuple(
        _row(book, each, names[each.id], now)._replace(
            is_current=each is current, is_next=each is following
        )
        for each in fight.order
        if each.id in names
    )
    if fight.is_running:
        return PublicView(fight.clock.heading(now.second - fight.began), rows)
    return PublicView("The fight is over" if fight.phase == "ended" else "The party", rows)


def _public_names(fight: Fight) -> dict[int, str]:
    """Of those in sight. Until the fight starts, who is waiting in it is the GM's secret."""
    present = fight.combatants.values() if fight.is_running else fight.party
    names = {each.id: each.seen_as or each.alias for each in present if each.is_in_sight}
    # A fight from an older file has no sightings until its next command.
    return names | first_sightings(fight)


def _public_turn(fight: Fight, book: Rulebook) -> tuple[Combatant | None, Combatant | None, Moment]:
    """Who acts, who follows, and when. A hidden creature's turn looks like the one after it."""
    current, now = fight.current, fight.now
    if not fight.is_running:
        return None, None, now
    queue = (
        each
        for each in fight.upcoming()
        if each.is_in_sight and each is not current and book.stats(each).is_waited_for
    )
    if current is not None and current.is_in_sight:
        return current, next(queue, None), now
    stand_in = next(queue, None)
    if stand_in and stand_in.id not in fight.interrupted:
        now = fight.clock.turn_of(stand_in, now, fight.began)
    return stand_in, next(queue, None), now


def _row(book: Rulebook, combatant: Combatant, name: str, now: Moment) -> PublicRow:
    stats = book.stats(combatant)
    if stats.sheet.side != "party":
        return PublicRow(name, stats.sheet.side, False, _impression(stats))
    known = tuple(effect for effect in combatant.effects if not effect.hidden)
    if len(known) < len(combatant.effects):
        # A hidden loss of Con must not show in the HP, until it is what drops the character.
        believed = book.stats(replace(combatant, effects=known))
        stats = believed if believed.state == stats.state else stats
    if stats.hp is None:
        health, fraction = f"{combatant.damage} damage" if combatant.damage else "unhurt", None
    else:
        maximum = stats.max_hp.value
        health, fraction = f"{shown(stats.hp)} / {maximum}", stats.hp / maximum
    state = () if stats.state == "ok" else (stats.state.title(),)
    nonlethal = (f"{combatant.nonlethal} nonlethal",) if combatant.nonlethal else ()
    return PublicRow(
        name,
        "party",
        False,
        health,
        fraction=fraction,
        effects=(*state, *nonlethal, *public_labels(known, now)),
        wounds=() if combatant.dead else public_wounds(known, now),
    )


def _impression(stats: Stats) -> str:
    if not stats.is_conscious:
        return "down"
    if not stats.takes_turns:
        return "out of the fight"
    nonlethal = stats.combatant.nonlethal
    if stats.is_unhurt and not nonlethal:
        return "unhurt"
    is_bad = stats.hp is not None and (stats.hp - nonlethal) * 2 <= stats.max_hp.value
    return "badly hurt" if is_bad else "hurt"


def announcement(before: Fight, after: Fight, victim: int) -> str:
    """Of a critical. It never names the attacker, who may be hidden."""
    name = _public_names(after).get(victim)
    if name is None:
        return ""
    old = before.combatants[victim]
    fresh = (e for e in after.combatants[victim].effects if e is not old.effect(e.id))
    wounds = [e.name for e in fresh if e.rule.kind == "wound" and not e.hidden]
    return f"Critical on {name}!" + (f" {', '.join(wounds)}" if wounds else "")
