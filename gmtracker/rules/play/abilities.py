"""Using an ability or casting a spell, and the abilities that ride on a hit."""

from msgspec.structs import replace

from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import Refusal, find, listing
from gmtracker.rules.basics.terms import as_noun
from gmtracker.rules.content.ability import Ability
from gmtracker.rules.content.catalogue import has_word
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.expressions import read_expression
from gmtracker.rules.content.steps import Check, Cure, Ending, Harm, Hit, Steps, Touch, walk
from gmtracker.rules.derived.wording import why_spent
from gmtracker.rules.engine.commands import Dismiss, Use
from gmtracker.rules.engine.decisions import UNKNOWN, UnknownNumber
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.effect import NO_SOURCE, Cause, Source
from gmtracker.rules.play import amounts, checks, effects, tables, unknowns

_BASE_DC = 10


class Spent(Refusal):
    """It has run out. `anyway` overrules that."""


def falls_on_its_user(ability: Ability, *, has_targets: bool) -> bool:
    return ability.targets == "self" or (
        not has_targets and ability.kind == "spell" and ability.targets != "area"
    )


def use(scene: Scene, command: Use) -> Rule[None]:
    ability = command.ability
    user = None if command.by is None else scene.id_of(command.by)
    victims = scene.ids_of(command.targets)
    if falls_on_its_user(ability, has_targets=bool(victims)):
        victims = [] if user is None else [user]
    if not victims:
        raise Refusal(
            f"Say whom {ability.name} is used on" + (", or by whom." if user is None else ".")
        )
    if (
        user is not None
        and not command.anyway
        and (why := why_spent(scene[user], ability, scene.fight))
    ):
        raise Spent(f"{command.by}'s {ability.name} {why}. To overrule that, add “anyway”.")
    verb = "casts" if ability.kind == "spell" else "uses"
    on = "" if victims == [user] else f" on {listing((scene[who].name for who in victims), most=6)}"
    scene.say(f"{command.by} {verb} {ability.name}{on}." if command.by else f"{ability.name}{on}.")
    cause = Cause(victims[0], user, Source(level=command.level, dc=command.dc))
    yield from _resolve(scene, ability, cause, victims)


def ride(scene: Scene, blow: Cause, has_wounded: bool) -> Rule[None]:
    """What follows a hit unasked, after its damage and any wound."""
    if blow.attacker is None or blow.weapon is None or blow.source.ability:
        return
    for ability in scene[blow.attacker].sheet.abilities:
        follows = ability.trigger == "hit" or (ability.trigger == "wound" and has_wounded)
        fits = not ability.attacks or has_word(blow.weapon.name, ability.attacks)
        is_ready = not why_spent(scene[blow.attacker], ability, scene.fight)
        if follows and fits and is_ready and not scene[blow.victim].dead:
            scene.say(f"{scene[blow.attacker].name}'s {ability.name.lower()} follows.")
            cause = Cause(
                blow.victim, blow.attacker, is_critical=blow.is_critical, damage=blow.damage
            )
            yield from _resolve(scene, ability, cause, [blow.victim])


def _resolve(scene: Scene, ability: Ability, cause: Cause, victims: list[int]) -> Rule[None]:
    if pack := scene.book.get(ability.pack):
        tables.keep_spare(scene, pack)
    cause = replace(
        cause,
        source=(yield from _source(scene, ability, cause)),
        pack=ability.pack or "core",
        own_effects=ability.effects,
        origin=(ability.name,),
        ignores_dr=ability.kind != "extraordinary",
        meets_resistance=ability.resistance and "harmless" not in ability.tags,
    )
    if len(victims) > 1 and ability.targets != "one":
        cause = replace(cause, rolled=(yield from _roll_once(scene, ability.steps, cause)))
    begins_with_touch = any(isinstance(step, Touch) for step in ability.steps)
    for number, who in enumerate(victims):
        source = (
            replace(cause.source, link=cause.source.link + number)
            if ability.targets == "one"
            else cause.source
        )
        each = replace(cause, victim=who, source=source)
        if scene[who].dead:
            scene.say(f"{scene[who].name} is dead, so {ability.name} does nothing.")
        elif immunity := scene.stats(who).is_immune(ability.key, *_tags_against(ability, each)):
            why = f"{scene[who].name} is immune to {as_noun(immunity)}"
            scene.spare(who, f"{why}, so {ability.name} does nothing.")
        elif begins_with_touch or (yield from checks.overcomes_resistance(scene, each)):
            yield from scene.perform(ability.steps, each)
    if cause.attacker is not None:
        yield from _spend(scene, ability, replace(cause, victim=cause.attacker))


def _tags_against(ability: Ability, cause: Cause) -> tuple[str, ...]:
    """No immunity keeps a creature from its own ability."""
    return () if cause.victim == cause.attacker and ability.targets != "area" else ability.all_tags


def _source(scene: Scene, ability: Ability, cause: Cause) -> Rule[Source]:
    user, level, dc = cause.attacker, cause.source.level, cause.source.dc
    steps = (*ability.steps, *(step for rule in ability.effects for step in rule.all_steps))
    asks_a_save = any(
        isinstance(step, Check) and not (step.dc or step.diff) for step in walk(steps)
    )
    if ability.kind == "spell":
        if user is not None:
            needs_dc = dc is None and asks_a_save and not ability.dc
            yield from _learn_casting(scene, user, ability, level is None, needs_dc)
        level = yield from amounts.level(scene, cause)
    cause = replace(cause, source=Source(level=level))
    if dc is None and ability.dc:
        dc = yield from amounts.figure(scene, ability.dc, cause, "dc", "DC")
    elif dc is None and ability.kind == "spell" and user is not None:
        dc = (scene[user].sheet.spell_dc or _BASE_DC) + ability.spell_level
    elif dc is None and asks_a_save:
        dc = yield from unknowns.ask_number(scene, "dc", "DC", _BASE_DC + ability.spell_level)
    links = (
        effect.source.link for each in scene.fight.combatants.values() for effect in each.effects
    )
    name = "" if user is None else scene[user].name
    return Source(user, name, ability.key, level, dc, ability.all_tags, max(links, default=0) + 1)


def _learn_casting(
    scene: Scene, who: int, spell: Ability, needs_level: bool, needs_dc: bool
) -> Rule[None]:
    """Each is asked once, unless this casting gave it. A script takes the usual, and keeps none."""
    sheet = scene[who].sheet
    if sheet.cl is None and needs_level:
        prompt = f"What is {sheet.name}'s caster level? If unknown, its Hit Dice count."
        question = UnknownNumber(
            key="cl",
            title="Caster level",
            prompt=prompt,
            about=sheet.name,
            assumed=UNKNOWN,
            lowest=1,
        )
        sheet = replace(sheet, cl=(yield from unknowns.ask_unknown(scene, question)))
    if sheet.spell_dc is None and needs_dc:
        usual = _BASE_DC + spell.spell_level
        prompt = f"What is the DC of {sheet.name}'s {spell.name}? If unknown, it is {usual}."
        question = UnknownNumber(
            key="dc", title="Save DC", prompt=prompt, about=sheet.name, assumed=UNKNOWN
        )
        if (given := (yield from unknowns.ask_unknown(scene, question))) is not None:
            sheet = replace(sheet, spell_dc=given - spell.spell_level)
    if sheet != scene[who].sheet:
        scene.change(who, sheet=sheet)


def _roll_once(scene: Scene, steps: Steps, cause: Cause) -> Rule[dict[str, int]]:
    """Damage and healing are the same for every target, unless they depend on it or on a touch."""
    rolled: dict[str, int] = {}
    for step in steps:
        if isinstance(step, Hit | Harm | Cure):
            expression = read_expression(step.amount)
            is_personal = any(
                name.startswith("target.") or name == "damage" for name in expression.names
            )
            if expression.has_dice and not is_personal:
                key = "healing" if isinstance(step, Cure) else "damage"
                so_far = replace(cause, rolled=cause.rolled | rolled)
                rolled[step.amount] = yield from amounts.total(
                    scene, step.amount, so_far, key, key.title()
                )
        elif not isinstance(step, Touch):
            rolled |= yield from _roll_once(
                scene, step.branches, replace(cause, rolled=cause.rolled | rolled)
            )
    return rolled


def _spend(scene: Scene, ability: Ability, cause: Cause) -> Rule[None]:
    """What has been used up is an effect, so that timers, rest and the GM's edits all reach it."""
    cause = replace(cause, source=NO_SOURCE, attacker=cause.victim, origin=())
    if ability.recharge:
        rounds = yield from amounts.figure(
            scene, ability.recharge, cause, "recharge", "Recharge", "rounds"
        )
        rule = EffectRule(
            ability.recharge_key, f"{ability.name} recharging", "spent", again="renew"
        )
        yield from effects.gain(scene, rule, cause, ends=Ending(rounds=str(rounds)))
    if ability.per_day:
        text = (f"{{X}} of {ability.per_day} daily uses are gone.",)
        rule = EffectRule(ability.uses_key, f"{ability.name} used", "spent", text=text, again="add")
        yield from effects.gain(scene, rule, cause, 1, ends=Ending(until="rest"))


def dismiss(scene: Scene, command: Dismiss) -> Rule[None]:
    user = scene.id_of(command.by)
    given = [
        (each.id, effect)
        for each in scene.fight.combatants.values()
        for effect in each.effects
        if effect.source.who == user and effect.source.ability
    ]
    keys = dict.fromkeys(effect.source.ability for _, effect in given)
    key = find(f"lasting ability or spell of {command.by}'s called", slug(command.ability), keys)
    for who, effect in given:
        if effect.source.ability == key:
            yield from effects.lose(scene, who, effect)
