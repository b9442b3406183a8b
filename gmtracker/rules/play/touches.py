"""The touch that delivers an ability."""

from msgspec.structs import replace

from gmtracker.rules.basics.terms import SIZE_BONUSES
from gmtracker.rules.content.expressions import read_expression
from gmtracker.rules.content.steps import Hit, Touch
from gmtracker.rules.engine.commands import Attack
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.effect import Cause
from gmtracker.rules.play import amounts, attack_rolls, checks, criticals, targets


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
        scene.say(f"{scene[attacker].name} → {scene[cause.victim].name}: {outcome.told}.")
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
