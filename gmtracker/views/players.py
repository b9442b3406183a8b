"""What the players may see. The player view is given this and nothing else."""

from collections import Counter
from typing import NamedTuple

from gmtracker.rules.basics.notation import shown, without_number
from gmtracker.rules.derived import wording
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import Fight

_PUBLIC_KINDS = ("wound", "condition", "buff")  # Labels and notes are the GM's own words.


class PublicRow(NamedTuple):
    name: str
    side: str
    is_current: bool
    health: str
    fraction: float | None  # Of a party member's HP.
    wounds: str


class PublicView(NamedTuple):
    heading: str
    rows: tuple[PublicRow, ...]


def public_view(fight: Fight, book: Rulebook) -> PublicView:
    present = _present(fight)
    names = _public_names(present)
    current, heading = _public_turn(fight)
    rows = tuple(
        _row(book.stats(each), names[each.id], each is current)
        for each in present
        if each.id in names
    )
    return PublicView(heading, rows)


def _present(fight: Fight) -> list[Combatant]:
    """Until the fight starts, who is waiting in it is the GM's secret."""
    return [each for each in fight.order if fight.is_running or each.sheet.side == "party"]


def _public_names(present: list[Combatant]) -> dict[int, str]:
    """Goblin 1 and Goblin 3 would give Goblin 2 away, so such a group is numbered afresh."""

    def split(combatant: Combatant) -> tuple[str, bool]:
        name = combatant.sheet.public_name or combatant.name
        return without_number(name), without_number(name) != name

    hidden = [each.sheet for each in present if each.sheet.hidden]
    gapped = {without_number(name) for sheet in hidden for name in (sheet.name, sheet.public_name)}
    visible = sorted((each for each in present if not each.sheet.hidden), key=lambda each: each.id)
    sizes = Counter(split(each)[0] for each in visible)
    seen: Counter[str] = Counter()
    names = {}
    for each in visible:
        stem, is_numbered = split(each)
        seen[stem] += 1
        if stem in gapped and is_numbered:
            names[each.id] = f"{stem} {seen[stem]}" if sizes[stem] > 1 else stem
        else:
            names[each.id] = each.sheet.public_name or each.name
    return names


def _public_turn(fight: Fight) -> tuple[Combatant | None, str]:
    """A hidden creature's turn looks exactly like the visible turn that follows it."""
    if not fight.is_running:
        return None, "The fight is over" if fight.phase == "ended" else "The party"
    current, second = fight.current, fight.now.second
    if current is None or current.sheet.hidden:
        current = next((each for each in fight.upcoming() if not each.sheet.hidden), None)
        if current and current.id not in fight.interrupted:
            second = fight.clock.turn_of(current, fight.now, fight.began).second
    return current, fight.clock.heading(second - fight.began)


def _row(stats: Stats, name: str, is_current: bool) -> PublicRow:
    combatant = stats.combatant
    if stats.sheet.side != "party":
        return PublicRow(name, stats.sheet.side, is_current, _impression(stats), None, "")
    showing = (e for e in combatant.effects if e.rule.kind in _PUBLIC_KINDS and not e.hidden)
    labels = ([] if stats.state == "ok" else [stats.state.title()]) + [
        wording.title(e) for e in showing
    ]
    wounds = ", ".join(dict.fromkeys(labels))
    if stats.hp is None:
        health = f"{combatant.damage} damage" if combatant.damage else "unhurt"
        return PublicRow(name, "party", is_current, health, None, wounds)
    maximum = stats.max_hp.value
    return PublicRow(
        name, "party", is_current, f"{shown(stats.hp)} / {maximum}", stats.hp / maximum, wounds
    )


def _impression(stats: Stats) -> str:
    if not stats.is_conscious:
        return "down"
    nonlethal = stats.combatant.nonlethal
    if stats.is_unhurt and not nonlethal:
        return "unhurt"
    is_bad = stats.hp is not None and (stats.hp - nonlethal) * 2 <= stats.max_hp.value
    return "badly hurt" if is_bad else "hurt"


def announcement(before: Fight, after: Fight, victim: int) -> str:
    """Of a critical. It never names the attacker, who may be hidden."""
    name = _public_names(_present(after)).get(victim)
    if name is None:
        return ""
    old = before.combatants[victim]
    fresh = (e for e in after.combatants[victim].effects if e is not old.effect(e.id))
    wounds = [e.name for e in fresh if e.rule.kind == "wound" and not e.hidden]
    return f"Critical on {name}!" + (f" {', '.join(wounds)}" if wounds else "")
