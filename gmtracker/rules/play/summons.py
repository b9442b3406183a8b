"""Creatures that an ability brings, and takes away again."""

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.steps import Summon, Vanish
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Cause
from gmtracker.rules.model.fight import MOST_COMBATANTS
from gmtracker.rules.model.timeline import place_after
from gmtracker.rules.play import amounts, effects, initiative, roster


def summon(scene: Scene, step: Summon, cause: Cause) -> Rule[None]:
    model = scene.book.creature(step.creature)
    if model is None:
        raise Refusal(f"The library has no {step.creature} to summon.")
    caller = scene[cause.victim if cause.attacker is None else cause.attacker]
    count = yield from amounts.figure(scene, step.count, cause, "count", "Number summoned")
    sheet = replace(model, side="enemy" if caller.sheet.side == "enemy" else "ally")
    newcomers = roster.enlist(scene, [Combatant(0, sheet)] * max(1, min(count, MOST_COMBATANTS)))
    scene.say(f"{caller.name} summons {listing((scene[who].name for who in newcomers), most=6)}.")
    place = caller.place
    for who in newcomers if place else ():
        place = place_after(place, initiative.taken_places(scene))
        scene.put(scene[who].at(place))
    yield from initiative.join(scene, newcomers)
    text = ("Vanishes when this ends.",)
    rule = EffectRule(
        cause.source.ability or "summoned", "Summoned", "buff", text=text, on_end=(Vanish(),)
    )
    first = yield from effects.gain(
        scene, rule, replace(cause, victim=newcomers[0]), ends=step.ends
    )
    if first:
        scene.put(*(scene[who].with_effect(first) for who in newcomers[1:]))


def vanish(scene: Scene, who: int) -> None:
    """It takes no more turns, and its row goes as the command ends."""
    scene.say(f"{scene[who].name} vanishes.")
    scene.change(who, dead=True, waiting=None)
    scene.departing.append(who)
