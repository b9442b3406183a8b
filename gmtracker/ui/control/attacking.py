"""The attack that a click most likely means."""

from itertools import islice

from gmtracker.rules.derived import strikes
from gmtracker.rules.engine.commands import Attack
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import Fight
from gmtracker.ui.control.controller import Controller

_FARTHEST_BACK = 100


def fellows(controller: Controller, leader: Combatant, fight: Fight) -> tuple[str, ...]:
    """Who can attack with it: the others selected, or those of its group who have yet to act."""
    selected = [fight.combatants[who] for who in controller.selection if who in fight.combatants]
    others = [each for each in selected if each.sheet.side == leader.sheet.side]
    if leader not in others or len(others) < 2:
        later = fight.order[fight.order.index(leader) :] if fight.turn == leader.id else fight.order
        group = leader.sheet.group, leader.sheet.side
        others = [
            each for each in later if group[0] and (each.sheet.group, each.sheet.side) == group
        ]
    return tuple(e.name for e in others if e is not leader and controller.stats(e).can_attack)


def usual_attack(controller: Controller, attacker: Combatant, target: str | None) -> Attack:
    """The GM's creatures use all that they have; a player says."""
    stats = controller.stats(attacker)
    is_full = attacker.sheet.side != "party" and "one-action" not in stats.flags
    is_full = is_full and strikes.has_full_attack(stats, attacker.sheet.weapons[0])
    return Attack(target, attacker.name, full=is_full)


def usual_power(controller: Controller, name: str | None, base_attack: int | None) -> int:
    """As much Power Attack as last time, or else all that it can."""
    recent = (entry.command for entry in islice(controller.session.head.chain(), _FARTHEST_BACK))
    powers = (each.power for each in recent if isinstance(each, Attack) and each.by == name)
    return next(filter(None, powers), max(1, base_attack or 1))
