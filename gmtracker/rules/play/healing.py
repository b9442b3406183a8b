"""Healing, Heal checks and temporary HP."""

from msgspec.structs import replace

from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.content.modifiers import STATS
from gmtracker.rules.content.steps import Cause
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.commands import Drain, Heal, Temp, Treat
from gmtracker.rules.engine.questions import Test
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.effect import Effect, EffectRule
from gmtracker.rules.play import checks, damage, effects, health

FIRST_AID_DC = 15


def living(scene: Scene, names: tuple[str, ...]) -> list[int]:
    """In a group the dead are passed over; alone they are refused."""
    alive = [who for who in scene.ids_of(names) if not scene[who].dead]
    if not alive:
        verb = "is" if len(names) == 1 else "are"
        raise Refusal(f"{listing(names)} {verb} dead. To overrule that, edit the HP.")
    return alive


def heal(scene: Scene, command: Heal) -> Rule[None]:
    patients = living(scene, command.targets)
    points = yield from damage.roll_amount(scene, command.amount, "healing", "Healing")
    for who in patients:
        healed = health.mended(scene.stats(who), points, nonlethal=points)
        health.revise(scene, healed, f"{healed.name} is healed for {points}", "good")
        for effect in healed.effects:
            if effect.healing is not None and points:
                yield from _count_healing(scene, who, effect, effect.healing, points)
        stats = scene.stats(who)
        if points and stats.state == "dying" and stats.can_stabilise:
            health.revise(scene, replace(scene[who], stable=True))


def _count_healing(scene: Scene, who: int, effect: Effect, needed: int, points: int) -> Rule[None]:
    missing = needed - effect.healed - points
    if missing <= 0:
        yield from effects.lose(scene, who, effect, "is healed")
    else:
        scene.put(scene[who].with_effect(replace(effect, healed=effect.healed + points)))
        scene.say(f"{scene[who].name}: {effect.name} needs {missing} more.")


def treat(scene: Scene, command: Treat) -> Rule[None]:
    [who] = living(scene, (command.target,))
    patient = scene[who]
    if slug(command.effect) in ("dying", "first-aid"):
        wound = next((effect for effect in patient.effects if "dying" in effect.rule.flags), None)
        if wound is None:
            yield from _first_aid(scene, who)
            return
    else:
        wound = effects.matching(patient, command.effect)[0]
    if wound.heal_dc is None:
        ending = wording.how_it_ends(wound, scene.fight)
        raise Refusal(f"A Heal check does nothing for {wording.title(wound)}. {ending}")
    scene.say(f"{patient.name}'s {wound.name.lower()} is treated.")
    if (yield from _heal_check(scene, wound.heal_dc)):
        yield from effects.lose(scene, who, wound, "is repaired")


def _first_aid(scene: Scene, who: int) -> Rule[None]:
    stats = scene.stats(who)
    name = stats.sheet.name
    if "bleeding" in stats.flags:
        wound = stats.flags["bleeding"].lower()
        raise Refusal(f"{name} cannot be stabilised while bleeding. Treat the {wound} first.")
    if stats.state != "dying" and stats.hp is not None:
        raise Refusal(f"{name} is not dying.")
    scene.say(f"First aid for {name}.")
    if (yield from _heal_check(scene, FIRST_AID_DC)):
        health.revise(scene, replace(scene[who], stable=stats.hp is not None))


def _heal_check(scene: Scene, dc: int) -> Rule[bool]:
    prompt = f"Healer: Heal check, DC {dc}. Call out the total."
    question = Test(key="check", title="Heal check", prompt=prompt, dc=dc, bonus_is_known=False)
    return question.verdict((yield from scene.ask(question))) == "pass"


def temp(scene: Scene, command: Temp) -> Rule[None]:
    """Temporary HP from one source overlap; from different sources they add."""
    targets = living(scene, command.targets)
    points = yield from damage.roll_amount(scene, command.amount, "healing", "Temporary HP")
    name = f"Temp HP ({command.source})" if command.source else "Temp HP"
    text = ("Lost before real HP, and cannot be healed.",)
    rule = EffectRule(slug(f"temp {command.source}"), name, "temporary-hp", text=text)
    ends_at = None if command.seconds is None else scene.fight.after(command.seconds)
    for who in targets:
        combatant = scene[who]
        old = next((effect for effect in combatant.effects if effect.key == rule.key), None)
        if not points or (old and old.x > points):
            scene.say(f"{combatant.name} gains nothing from {points} temporary HP of that source.")
            continue
        effect = Effect(old.id if old else combatant.free_effect_id, rule, points, ends_at=ends_at)
        text_for_log = f"{combatant.name} gains temporary HP"
        health.revise(scene, combatant.with_effect(effect), text_for_log, "good")


def drain(scene: Scene, command: Drain) -> Rule[None]:
    targets = living(scene, command.targets)
    points = yield from damage.roll_amount(scene, command.amount, "damage", "Points")
    part = "" if command.what == "levels" else command.what
    key = "ability-drained" if command.lasting else "ability-damaged"
    rule = scene.book.conditions[key if part else "energy-drained"]
    for who in targets:
        sheet = scene[who].sheet
        if command.restores:
            yield from _restore(scene, who, rule, part, points)
        elif part in sheet.lacks or rule.key in sheet.immune:
            scene.say(f"{sheet.name} is immune to losing {STATS.get(part, 'levels')}.")
        else:
            share = points
            if (yield from checks.saves(scene, who, command.save, "lose it all")):
                share = points // 2 if command.save and command.save.halves else 0
            if share:
                yield from effects.gain(scene, rule, Cause(who), x=share, part=part)


def _restore(scene: Scene, who: int, rule: EffectRule, part: str, points: int) -> Rule[None]:
    lost = next((e for e in scene[who].effects if (e.key, e.part) == (rule.key, part)), None)
    if lost is None:
        scene.say(f"{scene[who].name} has lost no {STATS.get(part, 'levels')} in that way.")
    else:
        yield from give_back(scene, who, lost, points)


def give_back(scene: Scene, who: int, effect: Effect, points: int) -> Rule[None]:
    if points >= effect.x:
        yield from effects.lose(scene, who, effect, "is restored")
    else:
        combatant = scene[who].with_effect(replace(effect, x=effect.x - points))
        text = f"{combatant.name}: {effect.name} falls to {effect.x - points}"
        health.revise(scene, combatant, text, "good")
