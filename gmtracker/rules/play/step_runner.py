"""Performs the steps that packs are written in."""

from typing import assert_never

from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.content import steps as step_types
from gmtracker.rules.content.expressions import fill_in
from gmtracker.rules.content.pack import Result
from gmtracker.rules.content.steps import Cause, Give, HitAlly, RollOn, Step, Steps
from gmtracker.rules.engine.commands import Attack
from gmtracker.rules.engine.decisions import Choice
from gmtracker.rules.engine.questions import Die, Option
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.play import (
    checks,
    criticals,
    damage,
    effects,
    health,
    initiative,
    tables,
    weapons,
)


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
            amount = yield from damage.roll_amount(scene, step.amount, "damage", "Damage")
            portion = damage.Portion(amount, (step.type,) if step.type else ())
            source = cause.origin[-1].lower() if cause.origin else ""
            damage.take_damage(scene, cause, [portion], ignores_dr=True, source=source)
        case step_types.HitSelf():
            own_hit = cause if cause.attacker == who else replace(cause, attacker=who, weapon=0)
            portions = yield from weapons.roll_damage(scene, own_hit, dice_only=step.dice_only)
            yield from damage.land(scene, own_hit, portions)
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
            yield from _roll_on(scene, step, cause)
        case step_types.BreakWeapon():
            weapons.shatter(scene, cause)
        case step_types.Setback():
            amount = yield from _roll_delay(scene, step.by)
            yield from initiative.set_back(scene, who, amount)
        case step_types.HitAlly():
            yield from _hit_ally(scene, step, cause)
        case step_types.FreeAttack():
            _offer_attack(scene, cause)
        case step_types.ToAttacker():
            attacker = cause.attacker
            if attacker is None or attacker == who:
                attacker = yield from criticals.ask_attacker(scene, who)
            yield from perform(scene, step.then, replace(cause, victim=attacker, attacker=attacker))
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
    if rule is None:
        scene.say(f"The pack {cause.pack} no longer has “{step.effect}”, so nothing happens.")
    elif rule.identity in sheet.immune:
        scene.say(f"{sheet.name} is immune: no {rule.name.lower()}.", "good")
    elif sheet.helmet in rule.helmets:
        helmet = sheet.helmet.replace("-", " ")
        scene.say(f"{sheet.name}'s {helmet} takes the blow: no {rule.name.lower()}.", "good")
    else:
        x = cause.x if rule.kind == "wound" else None
        yield from effects.gain(scene, rule, cause, x=x, ends=step.ends)


def _roll_on(scene: Scene, step: RollOn, cause: Cause) -> Rule[None]:
    pack = scene.book.get(step.pack or cause.pack)
    if pack is None or step.table not in pack.tables:
        scene.say(f"The table “{step.table}” is no longer there, so nothing happens.")
        return
    cause = replace(cause, borrowed=pack.id != cause.pack)
    start = Result(table=step.table, severity=step.severity)
    yield from tables.play_out(scene, pack, start, cause, called=step.called)


def _roll_delay(scene: Scene, text: str) -> Rule[int]:
    dice = read_dice(text)
    if not dice.pools:
        return dice.flat
    prompt = f"Roll {dice} for the delay."
    return (yield from scene.ask_number(Die(key="delay", title="Delay", prompt=prompt, dice=dice)))


def _hit_ally(scene: Scene, step: HitAlly, cause: Cause) -> Rule[None]:
    fumbler = scene[cause.victim]
    others = reversed(criticals.opponents_first(scene, fumbler))
    question = Choice(
        key="ally",
        title="Ally",
        prompt=f"Which of {fumbler.name}'s allies is in the way?",
        choices=(Option("Nobody", "none"), *others),
        assumed="none",
    )
    ally = str((yield from scene.ask(question)).value)
    if ally != "none" and (
        yield from criticals.ask_hit(scene, f"Roll to hit {ally}. Does it hit?")
    ):
        blow = replace(cause, victim=scene.id_of(ally), attacker=fumbler.id)
        yield from damage.land(scene, blow, (yield from weapons.roll_damage(scene, blow)))
    else:
        yield from perform(scene, step.otherwise, cause)


def _offer_attack(scene: Scene, cause: Cause) -> None:
    target = scene[cause.victim].name
    scene.say(f"{target} is caught open: the attacker gets a free attack, now.", "harm")
    if cause.attacker is not None and cause.attacker != cause.victim:
        weapon = weapons.weapon_of(scene, cause.attacker, cause.weapon)
        scene.offer = Attack(target, scene[cause.attacker].name, weapon.title, cause.missile)
