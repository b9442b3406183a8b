"""Opposed checks."""

from msgspec.structs import replace

from gmtracker.rules.basics.dice import D20
from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.basics.terms import SIZES
from gmtracker.rules.content.steps import Oppose
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.questions import Die
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.effect import Cause
from gmtracker.rules.play import targets

_MOST_TIES = 20


def oppose(scene: Scene, step: Oppose, cause: Cause) -> Rule[None]:
    actor = cause.attacker
    if actor is None or actor == cause.victim:
        actor = yield from targets.ask_attacker(scene, cause.victim)
    sides = (
        _side(scene, actor, (step.roll,), step.per_size),
        _side(scene, cause.victim, step.against or (step.roll,), step.per_size),
    )
    for _ in range(_MOST_TIES):
        results = []
        for question, bonus in sides:
            results.append(((yield from scene.ask_number(question)) + bonus, bonus))
        if results[0] != results[1]:  # A tie goes to the higher bonus.
            break
    scene.totals += [total for total, _ in results]
    is_won = results[0] > results[1]
    winner = scene[actor if is_won else cause.victim].name
    scene.say(f"{shown(results[0][0])} against {shown(results[1][0])}: {winner} wins.")
    yield from scene.perform(step.won if is_won else step.lost, replace(cause, attacker=actor))


def _side(scene: Scene, who: int, rolls: tuple[str, ...], per_size: int) -> tuple[Die, int]:
    stats = scene.stats(who)
    roll = max(rolls, key=lambda each: stats.bonus(each).value)
    best, name = stats.bonus(roll), stats.sheet.name
    bonus = best.value + per_size * (SIZES.index(stats.size) - SIZES.index("medium"))
    guess = "" if best.known else ", as its figures were not entered"
    title = f"{name}: {wording.ROLL_NAMES[roll]}"
    question = Die(
        key="opposed",
        title=title,
        prompt=f"{title} at {signed(bonus)}{guess}. Natural die, no bonuses.",
        about=name,
        is_players=scene.is_player(who),
        dice=D20,
    )
    return question, bonus
