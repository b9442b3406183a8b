"""Saves and skill checks."""

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.expressions import evaluate, uses
from gmtracker.rules.content.steps import (
    BreakWeapon,
    Cause,
    Check,
    DropWeapon,
    Give,
    Say,
    Step,
    walk,
)
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.commands import Resolve, SavingThrow
from gmtracker.rules.engine.questions import Test, Verdict
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.effect import Effect, EffectRule, Parked
from gmtracker.rules.play import effects, unknowns


def _question(scene: Scene, check: Check, who: int, x: int, weapon_number: int = 0) -> Test:
    stats = scene.stats(who)
    if check.roll in ("weapon", "crushing-blow"):
        weapon = stats.sheet.weapons[min(weapon_number, len(stats.sheet.weapons) - 1)]
        bonus = stats.attack(weapon, weapon.missile)
    else:
        bonus = stats.bonus("fort" if check.roll == "hea" else check.roll)
    name = scene[who].name
    request = "Call out the total." if check.dc else "Pass or fail?"
    if check.dc and not bonus.known and bonus.change:
        request += f" Wounds and effects give {bonus.change:+}."
    return Test(
        key="check" if check.roll in ("hea", "weapon", "crushing-blow") else check.roll,
        title=wording.check_title(check),
        prompt=f"{name}: {wording.check_text(check, x)}. {request}",
        about=name,
        is_players=scene.is_player(who),
        dc=evaluate(check.dc, {"x": x}) if check.dc else None,
        bonus=bonus.value,
        bonus_is_known=bonus.known,
        is_save=check.roll in ("fort", "ref", "will", "hea"),
        decides_wounds=any(_can_wound(step) for step in walk(check.failed + check.passed)),
    )


def _can_wound(step: Step) -> bool:
    if isinstance(step, Give):
        return step.effect != "prone"
    return not isinstance(step, DropWeapon | BreakWeapon | Say)


def _with_numbers(scene: Scene, check: Check, cause: Cause) -> Rule[Check]:
    """A Diff is DC 10 + Diff in a d20 fight. On the seconds clock it has no DC."""
    formula = check.dc or check.diff
    if not formula:
        return check
    values = {"x": cause.x, "damage": cause.damage}
    if uses(formula, "attack") and cause.attacker is not None:
        values["attack"] = yield from unknowns.attack_bonus(scene, cause.attacker, cause)
    figure = evaluate(formula, values)
    if check.dc:
        return replace(check, dc=str(figure))
    return replace(
        check, diff=str(figure), dc="" if scene.fight.counts_seconds else str(10 + figure)
    )


def make_check(
    scene: Scene, check: Check, cause: Cause, assumed: Verdict | None = None
) -> Rule[None]:
    who = cause.victim
    stats = scene.stats(who)
    if check.if_standing:
        can_fall = stats.is_standing and "helpless" not in stats.conditions
        is_needless = uses(check.dc or "0", "damage") and not cause.damage
        if not can_fall or is_needless or (who, check) in scene.checked:
            return
        scene.checked.add((who, check))
    check = yield from _with_numbers(scene, check, cause)
    question = _question(scene, check, who, cause.x, cause.weapon if cause.attacker == who else 0)
    question = replace(question, can_wait=True, assumed=assumed)
    verdict = question.verdict((yield from scene.ask(question)))
    if verdict == "park":
        name = f"{question.title} DC {check.dc}" if check.dc else question.title
        text = (f"{wording.check_text(check, cause.x)}.",)
        rule = EffectRule("parked", name, "parked", text=text, reminder=f"Still owed: {text[0]}")
        effect = Effect(scene[who].free_effect_id, rule, parked=Parked(check, cause))
        scene.put(scene[who].with_effect(effect))
    elif verdict != "waive":
        yield from scene.perform(check.passed if verdict == "pass" else check.failed, cause)


def resolve(scene: Scene, command: Resolve) -> Rule[None]:
    who = scene.id_of(command.target)
    effect = effects.matching(scene[who], command.effect)[0]
    if effect.parked is None:
        raise Refusal(f"{effect.name} is not a parked check.")
    scene.put(scene[who].without_effect(effect))
    scene.say(f"{command.target}'s parked {effect.name} is taken up.")
    cause = replace(effect.parked.cause, victim=who, attacker=None)
    yield from make_check(scene, replace(effect.parked.check, if_standing=False), cause)


def saves(scene: Scene, who: int, throw: SavingThrow | None, risk: str) -> Rule[bool]:
    if throw is None or scene[who].dead:
        return False
    question = _question(scene, Check(throw.save, str(throw.dc), risk), who, 0)
    return question.verdict((yield from scene.ask(question))) == "pass"
