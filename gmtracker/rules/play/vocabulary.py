"""Performs the steps that packs are written in."""

from typing import assert_never

from msgspec.structs import replace

from gmtracker.rules import steps as step_types
from gmtracker.rules.formula import fill_in
from gmtracker.rules.pack import Result
from gmtracker.rules.play import checks, effects, health, hits, tables, weapons
from gmtracker.rules.refusal import Refusal
from gmtracker.rules.scene import Rule, Scene
from gmtracker.rules.steps import Cause, Give, Step, Steps


def perform(scene: Scene, steps: Steps, cause: Cause) -> Rule[None]:
    for step in steps:
        if scene[cause.victim].dead:
            return
        yield from _perform(scene, step, cause)


def _perform(scene: Scene, step: Step, cause: Cause) -> Rule[None]:
    who = cause.victim
    match step:
        case step_types.Check():
            yield from checks.make_check(scene, step, cause)
        case step_types.Harm():
            amount = yield from hits.roll_amount(scene, step.amount, "damage", "Damage")
            portion = hits.Portion(amount, (step.type,) if step.type else ())
            source = cause.origin[-1].lower() if cause.origin else ""
            hits.take_damage(scene, cause, [portion], ignores_dr=True, source=source)
        case step_types.HitSelf():
            own_hit = cause if cause.attacker == who else replace(cause, attacker=who, weapon=0)
            portions = yield from weapons.roll_damage(scene, own_hit, dice_only=step.dice_only)
            yield from hits.land(scene, own_hit, portions)
        case step_types.Give():
            yield from _give(scene, step, cause)
        case step_types.EndEffect():
            if effect := scene[who].effect(cause.effect):
                yield from effects.lose(scene, who, effect)
        case step_types.Kill():
            health.kill(scene, who, cause.types, cause.nonlethal)
        case step_types.Collapse():
            health.collapse(scene, who)
        case step_types.DropWeapon():
            weapons.drop(scene, cause)
        case step_types.ThrowWeapon():
            yield from weapons.throw(scene, step, cause)
        case step_types.DamageWeapon():
            yield from weapons.batter(scene, cause)
        case step_types.RollOn():
            pack = scene.book.pack(cause.pack)
            if step.table not in pack.tables:
                raise Refusal(f"The pack “{pack.id}” no longer has the table “{step.table}”.")
            yield from tables.play_out(scene, pack, Result(table=step.table), cause)
        case step_types.Say():
            scene.say(f"{scene[who].name}: {fill_in(step.text, cause.x)}")
        case step_types.Unless():
            if not tables.holds(scene, step.when, cause):
                yield from perform(scene, step.then, cause)
        case _:
            assert_never(step)


def _give(scene: Scene, step: Give, cause: Cause) -> Rule[None]:
    rule = scene.book.effect(cause.pack, step.effect)
    sheet = scene[cause.victim].sheet
    if rule.identity in sheet.immune:
        scene.say(f"{sheet.name} is immune: no {rule.name.lower()}.", "good")
    elif sheet.helmet in rule.helmets:
        helmet = sheet.helmet.replace("-", " ")
        scene.say(f"{sheet.name}'s {helmet} takes the blow: no {rule.name.lower()}.", "good")
    else:
        x = cause.x if rule.kind == "wound" else None
        yield from effects.gain(scene, rule, cause, x=x, ends=step.ends)
