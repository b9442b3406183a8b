"""Damage, healing and effects that the GM deals out. Each is said in a pack's steps."""

from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import LARGEST_NUMBER, slug
from gmtracker.rules.basics.refusal import Refusal, find, listing, nearest
from gmtracker.rules.basics.terms import SCORES
from gmtracker.rules.content.effect_rule import EffectRule, PointPool
from gmtracker.rules.content.steps import Check, Cure, Give, Hit, Sap, Step, Steps
from gmtracker.rules.derived.defences import bypass_kinds
from gmtracker.rules.engine.commands import (
    Damage,
    Drain,
    GiveEffect,
    Heal,
    Inflict,
    SavingThrow,
    Temp,
)
from gmtracker.rules.engine.questions import Total
from gmtracker.rules.engine.scene import Rule, Scene, Suggestion
from gmtracker.rules.model.effect import Cause, Source
from gmtracker.rules.play import amounts, effects, healing, tables


def _points(scene: Scene, text: str, key: str, title: str) -> Rule[str]:
    """Rolled once for every target."""
    dice = read_dice(text)
    if dice.highest < 0:
        raise Refusal(f"{title} cannot be negative, and “{text}” is.")
    if not dice.pools:
        return str(dice.flat)
    question = Total(key=key, title=title, prompt=f"Roll {dice}.", dice=dice, lowest_rolled=1)
    return str(min(LARGEST_NUMBER, (yield from scene.ask_number(question))))


def _behind(throw: SavingThrow | None, risk: str, step: Step) -> Steps:
    if throw is None:
        return (step,)
    return (Check(throw.save, str(throw.dc), risk, failed=(step,), halves=throw.halves),)


def _on(scene: Scene, who: int, cause: Cause) -> Cause:
    return replace(cause, victim=who, on_corpse=scene[who].dead)


def _suggest_anyway(scene: Scene, command: Inflict) -> None:
    names = tuple(dict.fromkeys(scene[who].name for who in scene.spared))
    if names and not command.anyway:
        again = replace(command, targets=names, anyway=True)
        scene.suggestion = Suggestion(f"Apply it to {listing(names, most=2)} anyway", again)


def deal_damage(scene: Scene, command: Damage) -> Rule[None]:
    attacker = None if command.by is None else scene.id_of(command.by)
    victims, throw = scene.ids_of(command.targets), command.save
    amount = yield from _points(scene, command.amount, "damage", "Damage")
    risk = "take it all" if throw and throw.halves else "take the damage"
    steps = _behind(throw, risk, Hit(amount))
    is_area = command.area or bool(throw and throw.save == "ref" and throw.halves)
    cause = Cause(
        0,
        attacker,
        Source(tags=(*command.types, *(["area"] if is_area else []))),
        nonlethal=command.nonlethal,
        types=command.types,
        halved=command.halved,
        # What allows a save is a spell or the like, which damage reduction does not stop.
        ignores_dr=bool(command.bypass) or throw is not None or command.area,
        anyway=command.anyway,
    )
    for who in victims:
        if attacker is not None and command.bypass is not None:
            _remember_bypass(scene, attacker, who, command.bypass)
        yield from scene.perform(steps, _on(scene, who, cause))
    _suggest_anyway(scene, replace(command, amount=amount))


def _remember_bypass(scene: Scene, attacker: int, victim: int, gets_past: bool) -> None:
    kinds, known = bypass_kinds(scene.stats(victim)), set(scene[attacker].bypasses)
    scene.change(attacker, bypasses=tuple(sorted(known | kinds if gets_past else known - kinds)))


def heal(scene: Scene, command: Heal) -> Rule[None]:
    patients = healing.living(scene, command.targets)
    points = yield from _points(scene, command.amount, "healing", "Healing")
    for who in patients:
        yield from scene.perform((Cure(points),), Cause(who))


def drain(scene: Scene, command: Drain) -> Rule[None]:
    victims = healing.living(scene, command.targets)
    points = yield from _points(scene, command.amount, "damage", "Points")
    what, lasting = command.what, command.lasting
    for who in victims:
        cause = Cause(who, anyway=command.anyway)
        if command.restores:
            yield from scene.perform((Cure(points, what, lasting),), cause)
        elif not healing.is_spared(scene, what, lasting, cause):
            yield from scene.perform(
                _behind(command.save, "lose it all", Sap(points, what, lasting)), cause
            )
    _suggest_anyway(scene, replace(command, amount=points))


def give_temp_hp(scene: Scene, command: Temp) -> Rule[None]:
    """Temporary HP from one source overlap; from different sources they add."""
    receivers = healing.living(scene, command.targets)
    points = yield from _points(scene, command.amount, "healing", "Temporary HP")
    rule = EffectRule(
        slug(f"temp {command.source}"),
        f"Temp HP ({command.source})" if command.source else "Temp HP",
        "temporary-hp",
        text=("Lost before real HP, and cannot be healed.",),
        pool=PointPool(points),
        again="renew",
    )
    for who in receivers:
        yield from scene.perform((Give(rule.key, command.lasts),), Cause(who, own_effects=(rule,)))


def give_effect(scene: Scene, command: GiveEffect) -> Rule[None]:
    rule, is_wound = command.rule, command.rule.kind == "wound"
    if pack := scene.book.get(command.pack):
        tables.keep_spare(scene, pack)
    give = Give(
        rule.key,
        ends=None if is_wound else command.lasts,
        lasts=command.lasts if is_wound else None,
        strength=str(command.strength) if command.strength else None,
        part=_read_part(rule, command.part) if command.part or "part" in rule.modifiers else "",
    )
    steps = _behind(
        command.save and replace(command.save, halves=False), f"suffer {rule.name}", give
    )
    cause = Cause(
        0,
        source=Source(tags=rule.tags),
        anyway=command.anyway or is_wound,  # Whoever adds a wound by hand has decided already.
        pack=command.pack,
        own_effects=(rule,),
        severity=command.severity,
        hidden=command.hidden,
    )
    for who in scene.ids_of(command.targets):
        if effects.is_warded(scene, rule, replace(cause, victim=who)):
            continue
        if cause.source.level is None and replace(rule, ends=give.ends or rule.ends).depends_on(
            "level"
        ):
            cause = replace(
                cause, source=replace(cause.source, level=(yield from amounts.level(scene, cause)))
            )
        yield from scene.perform(steps, _on(scene, who, cause))
    if rule.kind == "label" and not (rule.modifiers or rule.all_steps or rule.conditions):
        guess = nearest(rule.name, scene.book.givable, 0.7)
        hint = f" Did you mean {guess}?" if guess and guess != rule.key else ""
        scene.say(f"“{rule.name}” is only a label, and changes no number.{hint}", "note")
    _suggest_anyway(scene, replace(command, keep=False))


def _read_part(rule: EffectRule, text: str) -> str:
    if "part" in rule.modifiers:
        if not text:
            raise Refusal(f"{rule.name} needs a score, such as part=str.")
        return find("ability", text, SCORES)
    if not rule.either:
        raise Refusal(f"{rule.name} has no side or part to choose.")
    return find("part", text.replace("-", " "), [f"left {rule.either}", f"right {rule.either}"])
