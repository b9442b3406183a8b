"""The whole attack, swing by swing; and the touch that delivers an ability."""

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import SIZE_BONUSES
from gmtracker.rules.content.expressions import read_expression
from gmtracker.rules.content.steps import Hit, Touch
from gmtracker.rules.derived import strikes
from gmtracker.rules.engine.commands import Attack
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.effect import Cause
from gmtracker.rules.play import amounts, attack_rolls, checks, criticals, effects, health, targets

_MOST_EXTRA = 20


def attack(scene: Scene, command: Attack) -> Rule[None]:
    command, victim = yield from targets.aim(scene, command)
    if command.by is None:
        whose = (
            "It is the target's own turn" if scene.fight.turn == victim else "Nobody has the turn"
        )
        raise Refusal(f"{whose}, so say who attacks: attack TARGET by NAME.")
    attacker = scene.id_of(command.by)
    if attacker == victim:
        raise Refusal(f"{command.by} would be both attacker and target. Say who attacks with “by”.")
    was_disabled = scene.stats(attacker).state == "disabled"
    if command.charge:
        yield from effects.gain(scene, scene.book.catalogue.following["charge"], Cause(attacker))
    for cause in _swings(scene, command, attacker, victim):
        outcome = yield from attack_rolls.roll(scene, command, cause, attacker)
        is_stopped = False
        if outcome.kind == "fumble":
            is_stopped = yield from criticals.fumbled_attack(scene, replace(cause, victim=attacker))
        elif outcome.kind == "critical":
            yield from criticals.critical_hit(scene, cause, command.system, outcome.confirmation)
        elif outcome.kind == "hit":
            yield from criticals.ordinary_hit(scene, cause)
        yield from criticals.spend_opening(scene, attacker)
        if is_stopped or scene.stats(victim).state in ("dying", "dead"):
            break
    if was_disabled and not scene[attacker].dead:
        text = f"The effort costs {command.by}, who is disabled, 1 HP"
        health.revise(scene, health.wounded(scene[attacker], 1), text)


def _swings(scene: Scene, command: Attack, attacker: int, victim: int) -> list[Cause]:
    """A full attack is every swing of the weapon, then of its routine's other limbs."""
    first, stats = targets.cause_of(scene, command, victim), scene.stats(attacker)
    main = first.weapon or Weapon()
    if not command.full:
        return [first]
    others = [
        targets.cause_of(scene, replace(command, multiplier=None), victim, weapon)
        for weapon in stats.sheet.weapons
        if weapon is not main
        and (weapon.natural or weapon.off_hand)
        and (weapon.missile, weapon.routine) == (first.missile, main.routine)
        and stats.combatant.state_of(weapon).where == "held"
    ]
    swings = []
    for cause in (first, *others):
        weapon = cause.weapon or main
        for swing in range(len(weapon.bonuses) or 1):
            if strikes.is_left_out(stats, weapon, swing):
                scene.say(f"{command.by}'s useless arm costs one attack: the {weapon.title}.")
            else:
                swings.append(replace(cause, swing=swing))
    return swings[:1] * min(stats.total("extra_attacks"), _MOST_EXTRA) + swings


def touch(scene: Scene, step: Touch, cause: Cause) -> Rule[None]:
    """If its first step is plain damage, the touch can be a critical, as a weapon's blow can."""
    attacker = cause.attacker
    if attacker is None:
        attacker = yield from targets.ask_attacker(scene, cause.victim)
    cause = replace(cause, attacker=attacker)
    weapon = yield from _as_weapon(scene, step, cause, attacker)
    blow = replace(cause, weapon=weapon, missile=step.ranged, multiplier=2, swing=0)
    outcome = attack_rolls.Outcome("hit")
    if attacker != cause.victim:
        outcome = yield from attack_rolls.roll(
            scene, Attack(), blow, attacker, weapon.damage is not None
        )
    if outcome.kind == "fumble":
        scene.say(f"{scene[attacker].name} misses.")
    if outcome.kind in ("fumble", "miss"):
        yield from scene.perform(step.missed, cause)
    elif (yield from checks.overcomes_resistance(scene, cause)):
        is_critical = outcome.kind == "critical" and weapon.damage is not None
        if is_critical:
            yield from criticals.critical_hit(scene, blow, None, outcome.confirmation)
        yield from scene.perform(step.hit[is_critical:], replace(cause, rolled={}))


def _as_weapon(scene: Scene, step: Touch, cause: Cause, attacker: int) -> Rule[Weapon]:
    stats = scene.stats(attacker)
    aim = stats.normal_modifier("dex" if step.ranged or "str" in stats.lacks else "str")
    bab, size = stats.sheet.bab, SIZE_BONUSES[stats.sheet.size]
    weapon = Weapon(
        cause.origin[-1].lower() if cause.origin else "touch",
        () if bab is None else (bab + (aim or 0) + size,),
        missile=step.ranged,
        natural=True,
        touch=True,
    )
    first = step.hit[0] if step.hit else None
    if not isinstance(first, Hit):
        return weapon
    roll = read_expression(first.amount).roll(
        (yield from amounts.values(scene, first.amount, cause))
    )
    qualities = (first.type,) if first.type else ("spell",) if cause.ignores_dr else ()
    return weapon if roll.finish else replace(weapon, damage=roll.dice.in_full, qualities=qualities)
