"""The GM edits or removes an effect."""

from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import is_unknown, read_number, read_yes_no, slug
from gmtracker.rules.basics.refusal import Refusal, find, unknown
from gmtracker.rules.basics.spans import read_span, split_span
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.expressions import evaluate, read_expression
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.commands import Amend, Clear
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.effect import Cause, Effect
from gmtracker.rules.play import amounts, durations, effects, health

AMENDABLE = (
    "severity",
    "part",
    "x",
    "timer",
    "next",
    "minutes",
    "days",
    "rested",
    "healed",
    "hidden",
)
_SPANS = ("timer", "next")
_COUNTS = ("x", "minutes", "days", "rested", "healed")


def clear(scene: Scene, command: Clear) -> Rule[None]:
    refusals = []
    targets = scene.ids_of(command.targets)
    for who in targets:
        try:
            chosen = _to_clear(scene, who, command.effect)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        for effect in chosen:
            yield from effects.lose(scene, who, effect, "is removed")
    if len(refusals) == len(targets):
        raise refusals[0]


def _to_clear(scene: Scene, who: int, word: str) -> list[Effect]:
    combatant = scene[who]
    rules = (*scene.stats(who).conditions.values(), *(effect.rule for effect in combatant.effects))
    key = next((rule.identity for rule in rules if slug(word) in rule.also), slug(word))
    stored = [effect for effect in combatant.effects if slug(effect.key) == key]
    if combatant.flat_footed and key == scene.book.catalogue.following["not-yet-acted"].key:
        scene.change(who, flat_footed=False)
        scene.say(f"{combatant.name} is no longer {key}.")
        return stored
    if not stored and key in scene.stats(who).conditions:
        causes = [effect.name for effect in combatant.effects if key in effect.rule.conditions]
        cause = causes[0] if causes else "its HP, a score, its type or another condition"
        raise Refusal(f"{combatant.name} is {key} because of {cause}. Change that instead.")
    chosen = stored or effects.matching(combatant, word)
    return chosen[:1] if chosen[0].rule.kind in ("wound", "parked") else chosen


def other_parts(book: Rulebook, effect: Effect) -> dict[str, EffectRule]:
    """What an edit can move the wound to, by the word for it."""
    rule = effect.rule
    if rule.either:
        return {f"{side} {rule.either}": rule for side in ("left", "right")}
    pack = book.get(effect.pack)
    if pack is None or not rule.has_severity:
        return {}
    return {other.key: other for other in pack.effects if other.has_severity}


def amend(scene: Scene, command: Amend) -> Rule[None]:
    who = scene.id_of(command.target)
    effect = effects.matching(scene[who], command.effect)[0]
    for name in command.fields:
        if name not in AMENDABLE:
            raise unknown("effect field", name, AMENDABLE)
    if not command.fields:
        raise Refusal("Say what to change, such as severity=numbed or healed=3.")
    if "severity" in command.fields:
        effect = yield from _with_severity(scene, effect, who, command.fields["severity"])
    for name, text in command.fields.items():
        rolled = yield from _rolled(scene, effect.cause(who), name, text)
        effect = _amended(scene, effect, name, rolled)
    ending = wording.how_it_ends(effect, scene.fight)[:-1]
    text = f"{command.target}: edited to {wording.title(effect)}. {ending}"
    health.revise(scene, scene[who].with_effect(effect), text)
    is_healed = effect.healing is not None and effect.healed >= effect.healing
    if is_healed or (effect.rest_days is not None and effect.rested >= effect.rest_days):
        yield from effects.lose(scene, who, effect, "is healed")


def _with_severity(scene: Scene, effect: Effect, who: int, word: str) -> Rule[Effect]:
    if not effect.rule.has_severity:
        raise Refusal(f"{effect.name} has no severity.")
    severities = scene.book.pack(effect.pack).severities
    name = find("severity", word, severities)
    if name == effect.severity:
        return effect
    effect = replace(effect, severity=name, rested=0, healed=0)
    return (
        yield from durations.with_ending(scene, effect, effect.cause(who), severities[name].ends)
    )


def _rolled(scene: Scene, cause: Cause, name: str, text: str) -> Rule[str]:
    """The field's text, with a number in place of any dice or sum."""
    if is_unknown(text) or name not in (*_SPANS, *_COUNTS):
        return text
    dice, unit = split_span(text) if name in _SPANS else (read_dice(text), "")
    if not dice.pools:
        return f"{dice.flat} {unit}".strip()
    key, title = ("rounds", "Duration") if unit else (name, name.title())
    number = yield from amounts.figure(scene, dice.in_full, cause, key, title, unit and f"{unit}s")
    return f"{max(1, number)} {unit}".strip()


def _amended(scene: Scene, effect: Effect, name: str, text: str) -> Effect:
    now = scene.fight.now
    match name:
        case "part":
            parts = other_parts(scene.book, effect)
            if not parts:
                raise Refusal(f"{effect.name} has no side or part to choose.")
            part = find("part", text if effect.rule.either else slug(text), parts)
            rule = parts[part]
            return replace(effect, rule=rule, part=part if rule.either else rule.part)
        case "x":
            return _with_x(effect, read_number(text, "x", 1, 999))
        case "timer":
            return durations.with_timer(
                effect, None if is_unknown(text) else scene.fight.after(read_span(text))
            )
        case "next":
            if effect.next_at is None:
                raise Refusal(f"{effect.name} has nothing that comes round again.")
            return replace(effect, next_at=scene.fight.after(max(1, read_span(text))))
        case "minutes":
            minutes = read_number(text, name, 0)
            effect = replace(durations.with_timer(effect, None), minutes_after_fight=minutes)
            return effect if scene.fight.is_running else durations.after_the_fight(effect, now)
        case "hidden":
            return replace(effect, hidden=read_yes_no(text, name))
        case "days":
            return replace(effect, rest_days=read_number(text, name, 1))
        case "rested" | "healed":
            return replace(effect, **{name: read_number(text, name, 0)})
    return effect


def _with_x(effect: Effect, x: int) -> Effect:
    def scaled(text: str | None, old: int | None) -> int | None:
        is_only_x = text is not None and read_expression(text)[:2] == (frozenset("x"), False)
        return max(1, evaluate(text, {"x": x})) if text and is_only_x else old

    if effect.rule.kind == "temporary-hp":
        return replace(effect, pool=x)
    ends = effect.rule.ends
    healing, heal_dc = scaled(ends.healing, effect.healing), scaled(ends.heal_dc, effect.heal_dc)
    return replace(effect, strength=x, healing=healing, heal_dc=heal_dc)
