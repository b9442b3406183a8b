"""Gaining and losing an effect."""

from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import counted, slug
from gmtracker.rules.basics.refusal import Refusal, find
from gmtracker.rules.content.expressions import evaluate, fill_in, uses
from gmtracker.rules.content.steps import Cause, Ending, Until
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.decisions import Choice
from gmtracker.rules.engine.questions import Die, Option
from gmtracker.rules.engine.scene import Rule, Scene, Tone
from gmtracker.rules.model.creature import SCORES, ability_modifier
from gmtracker.rules.model.effect import Effect, EffectRule
from gmtracker.rules.model.fight import Combatant
from gmtracker.rules.model.timeline import MINUTE, ROUND, Moment
from gmtracker.rules.play import health, unknowns


def gain(
    scene: Scene,
    rule: EffectRule,
    cause: Cause,
    *,
    x: int | None = None,
    part: str = "",
    ends: Ending | None = None,
    seconds: int | None = None,
) -> Rule[None]:
    """`seconds` or `ends` replaces the way in which the rule, or its severity, would end."""
    who = cause.victim
    if rule.as_written is not None and scene.fight.counts_seconds:
        rule = replace(rule, modifiers=rule.as_written)
    if cause.borrowed:  # Rage is a protection in the wound's own system only.
        rule = replace(rule, flags=tuple(flag for flag in rule.flags if flag != "quiet-in-rage"))
    if rule.either and not part:
        part = yield from _ask_side(scene, rule, who)
    effect = Effect(
        scene[who].free_effect_id, rule, x or 1, part or rule.part, cause.pack, origin=cause.origin
    )
    if rule.has_severity:
        effect = replace(effect, severity=(yield from _severity(scene, cause)))
        ends = ends or scene.book.pack(cause.pack).severities[effect.severity].ends
    ends = Ending() if seconds is not None and rule.kind != "wound" else ends or rule.ends
    yield from _learn_what_it_needs(scene, effect, who, ends)
    if x is None:
        level = scene[who].sheet.hd or 1
        reached = [tier for first, tier in rule.x_by_level.items() if first <= level]
        effect = replace(effect, x=max(reached, default=1))
    effect, collapses = _spare_last_con(scene, effect, who)
    effect = _merged(scene[who], effect)
    effect = yield from with_ending(scene, effect, who, ends)
    if seconds is not None:
        effect = with_timer(effect, scene.fight.after(seconds))
    older = scene[who].effect(effect.id)
    if rule.again == "extend" and older and older.ends_at and effect.ends_at:
        effect = replace(effect, ends_at=max(older.ends_at, effect.ends_at))
    if first := next_period(effect, scene.fight.after(0)):
        effect = replace(effect, next_at=min(first, effect.next_at or first))

    name = scene[who].name
    text = f"{name}: {wording.title(effect)}. {wording.how_it_ends(effect, scene.fight)[:-1]}"
    tone: Tone = "harm" if rule.kind == "wound" else "plain"
    health.revise(scene, scene[who].with_effect(effect), text, tone)
    if collapses:
        health.collapse(scene, who)
    implied = (scene.book.conditions[key].on_gain for key in rule.conditions)
    steps = sum(implied, rule.on_gain)
    yield from scene.perform(steps, replace(cause, effect=effect.id, x=effect.x))


def _ask_side(scene: Scene, rule: EffectRule, who: int) -> Rule[str]:
    question = Choice(
        key="limb",
        title=f"Which {rule.either}",
        prompt=f"Flip a coin: {scene[who].name}'s left or right {rule.either}?",
        choices=(Option("Left", "left"), Option("Right", "right")),
        by_chance=True,
        decides_wounds=False,
    )
    return f"{(yield from scene.ask(question)).value} {rule.either}"


def _severity(scene: Scene, cause: Cause) -> Rule[str]:
    severities = scene.book.pack(cause.pack).severities
    if cause.severity:
        name = find("severity", cause.severity, severities)
    else:
        question = Choice(
            key="severity",
            title="Severity",
            prompt="How bad is it?",
            choices=tuple(Option(name.title(), name) for name in severities),
            assumed=next(iter(severities)),
        )
        name = str((yield from scene.ask(question)).value)
    return (cause.nonlethal and severities[name].nonlethal) or name


def _learn_what_it_needs(scene: Scene, effect: Effect, who: int, ends: Ending) -> Rule[None]:
    rule = effect.rule
    stats = {stat for stat, _, _ in rule.amounts(effect.x, effect.part)}
    can_empty = not {"scores-reach-zero", "dying-at-zero-con"}.isdisjoint(rule.flags)
    for ability in SCORES:
        if can_empty and ability in stats:
            yield from unknowns.learn_score(scene, who, ability)
    if uses(ends.rounds_formula or "0", "con"):
        yield from unknowns.learn_score(scene, who, "con")
    sheet = scene[who].sheet
    changes_hp = "con" in stats and sheet.max_hp is not None and "con" not in sheet.lacks
    if changes_hp or effect.key == "energy-drained":
        yield from unknowns.learn_hit_dice(scene, who)


def _spare_last_con(scene: Scene, effect: Effect, who: int) -> tuple[Effect, bool]:
    """A wound that would take Con to 0 leaves 1 and the victim dying; only maximum HP follows."""
    before = scene.stats(who)
    con = before.score("con")
    if "dying-at-zero-con" not in effect.rule.flags or con is None or not con.known:
        return effect, False
    loss = -sum(amount for stat, amount, _ in effect.rule.amounts(effect.x) if stat == "con")
    if loss < con.value:
        return effect, False
    rule = replace(
        effect.rule,
        modifiers=effect.rule.modifiers | {"con": str(1 - con.value)},
        flags=(*effect.rule.flags, "dying"),
        text=("Con is down to 1: dying at any HP, losing 1 each round, until this is repaired.",),
    )
    victim = scene[who]
    after = scene.book.stats(victim.with_effect(_merged(victim, replace(effect, rule=rule))))
    spared = {"current_hp": str(before.hp_pool - after.hp_pool)}
    return replace(effect, rule=replace(rule, modifiers=rule.modifiers | spared)), True


def _merged(victim: Combatant, new: Effect) -> Effect:
    """The effect to store, which has an older one's id if they become one."""
    same = (old for old in victim.effects if (old.key, old.part) == (new.key, new.part))
    old = next(same, None)
    if new.rule.again == "extend":
        old = next((old for old in victim.effects if old.rule.key == new.rule.key), None)
    if old is None or new.rule.again == "separate":
        return new
    rule = _deepened(old, new) if new.rule.again == "deepen" else new.rule
    x = old.x + new.x if rule.again == "add" else max(old.x, new.x)
    return replace(new, id=old.id, rule=rule, x=x, next_at=old.next_at, hidden=old.hidden)


def _deepened(old: Effect, new: Effect) -> EffectRule:
    totals: dict[str, int] = {}
    for effect in (old, new):
        for stat, amount, _ in effect.rule.amounts(effect.x):
            totals[stat] = totals.get(stat, 0) + amount
    return replace(
        new.rule,
        modifiers={stat: str(total) for stat, total in totals.items()},
        text=tuple(fill_in(line, each.x) for each in (old, new) for line in each.rule.text),
        conditions=tuple(dict.fromkeys(old.rule.conditions + new.rule.conditions)),
        flags=tuple(dict.fromkeys(old.rule.flags + new.rule.flags)),
    )


def with_ending(scene: Scene, effect: Effect, who: int, ends: Ending) -> Rule[Effect]:
    values = {"x": effect.x}
    if uses(ends.rounds_formula or "0", "con"):
        con = scene.book.stats(scene[who].with_effect(effect)).score("con")
        values["con"] = ability_modifier(con.value) if con else 0

    def amount(formula: str | None) -> int | None:
        return None if formula is None else max(1, evaluate(formula, values))

    def roll(dice: str | None, key: str, title: str, unit: str) -> Rule[int | None]:
        if dice is None:
            return None
        prompt = f"Roll {dice} for the {unit.replace('min ', 'minutes ')}."
        question = Die(key=key, title=title, prompt=prompt, dice=read_dice(dice), unit=unit)
        return max(0, (yield from scene.ask_number(question)))

    minutes = yield from roll(ends.minutes_after_fight, "minutes", "Lingers", "min after the fight")
    rest_days = yield from roll(ends.rest_days, "days", "Recovery", "days of rest")
    rounds = yield from roll(ends.rounds_dice, "rounds", "Duration", "rounds")
    seconds = yield from roll(ends.seconds, "seconds", "Duration", "seconds")
    if rounds := rounds or amount(ends.rounds_formula):
        seconds = rounds * ROUND
    elif seconds and not scene.fight.counts_seconds:
        scene.say(
            f"{counted(seconds, 'second')}: {counted(-(-seconds // ROUND), 'round')}.", "roll"
        )
    effect = replace(
        effect,
        ends_at=None if seconds is None else scene.fight.after(seconds),
        minutes_after_fight=minutes,
        rest_days=rest_days,
        healing=amount(ends.healing),
        heal_dc=amount(ends.heal_dc),
        until=ends.until,
    )
    return effect if scene.fight.is_running else after_the_fight(effect, scene.fight.now)


def with_timer(effect: Effect, ends_at: Moment | None) -> Effect:
    return replace(effect, ends_at=ends_at, minutes_after_fight=None, rest_days=None, rested=0)


def after_the_fight(effect: Effect, now: Moment) -> Effect:
    """Starts a timer that was waiting for the fight to end."""
    if effect.minutes_after_fight is None:
        return effect
    ends_at = now.later(effect.minutes_after_fight * MINUTE)
    return replace(
        effect, ends_at=min(ends_at, effect.ends_at or ends_at), minutes_after_fight=None
    )


def next_period(effect: Effect, after: Moment) -> Moment | None:
    every = effect.rule.every
    return after.later(max(1, evaluate(every.rounds, {"x": effect.x})) * ROUND) if every else None


def cause_of(effect: Effect, who: int) -> Cause:
    return Cause(who, x=effect.x, pack=effect.pack, origin=(effect.name,), effect=effect.id)


def lose(scene: Scene, who: int, effect: Effect, how: str = "ends") -> Rule[None]:
    combatant = scene[who].without_effect(effect)
    if combatant.dead and how == "ends":
        scene.put(combatant)
        return
    if "dying" in effect.rule.flags:
        combatant = replace(combatant, stable=True)
    remains = any(other.key == effect.key for other in combatant.effects)
    if effect.key == "prone" and not remains and scene.book.stats(combatant).is_standing:
        text = f"{combatant.name} stands up"
    else:
        text = f"{combatant.name}: {wording.title(effect)} {how}"
    health.revise(scene, combatant, text, "good" if effect.rule.kind == "wound" else "plain")
    if not remains:
        yield from scene.perform(effect.rule.on_end, replace(cause_of(effect, who), origin=()))


def expire(scene: Scene, who: int, *untils: Until) -> Rule[None]:
    for effect in scene[who].effects:
        if effect.until in untils:
            yield from lose(scene, who, effect)


def matching(combatant: Combatant, word: str) -> list[Effect]:
    """Those that `broken-arm`, `broken-arm:left` or `major-artery:2` names."""
    if not combatant.effects:
        raise Refusal(f"{combatant.name} has no wound or effect, so no “{word}”.")
    keys = {slug(effect.key): effect.key for effect in combatant.effects}
    name, which = (word, "") if slug(word) in keys or ":" not in word else word.rsplit(":", 1)
    key = keys[find(f"effect on {combatant.name} called", slug(name), keys)]
    chosen = [
        effect
        for number, effect in enumerate((e for e in combatant.effects if e.key == key), 1)
        if which == str(number) or effect.part.startswith(which.casefold())
    ]
    if not chosen:
        raise Refusal(f"{combatant.name} has no “{word}”.")
    return chosen
