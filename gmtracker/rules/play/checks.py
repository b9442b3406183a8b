"""Saves and skill checks."""

from msgspec.structs import replace

from gmtracker.rules import describe
from gmtracker.rules.commands import Resolve, SavingThrow
from gmtracker.rules.effect import Effect, EffectRule, Parked
from gmtracker.rules.formula import evaluate
from gmtracker.rules.play import effects
from gmtracker.rules.questions import Test, Verdict
from gmtracker.rules.refusal import Refusal
from gmtracker.rules.scene import Rule, Scene
from gmtracker.rules.steps import Cause, Check


def _question(scene: Scene, check: Check, who: int, x: int) -> Test:
    bonus = scene.stats(who).bonus(check.roll)
    name = scene[who].name
    reminder = ""
    if not bonus.known and bonus.change:
        reminder = f" Wounds and effects give {bonus.change:+}."
    return Test(
        key=check.roll,
        title=describe.ROLL_NAMES[check.roll],
        prompt=f"{name}: {describe.check_text(check, x)}. Call out the total.{reminder}",
        about=name,
        is_players=scene.is_player(who),
        dc=evaluate(check.dc, {"x": x}),
        bonus=bonus.value,
        bonus_is_known=bonus.known,
        is_save=check.roll != "balance",
    )


def make_check(
    scene: Scene, check: Check, cause: Cause, assumed: Verdict | None = None
) -> Rule[None]:
    who = cause.victim
    stats = scene.stats(who)
    if check.if_standing:
        can_fall = stats.is_standing and "helpless" not in stats.conditions
        if not can_fall or not cause.damage or (who, check) in scene.checked:
            return
        scene.checked.add((who, check))
    dc = evaluate(check.dc, {"x": cause.x, "damage": cause.damage})
    check = replace(check, dc=str(dc))
    question = replace(_question(scene, check, who, cause.x), can_wait=True, assumed=assumed)
    verdict = question.verdict((yield from scene.ask(question)))
    if verdict == "park":
        name = f"{question.title} DC {dc}"
        text = (f"{describe.check_text(check, cause.x)}.",)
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
