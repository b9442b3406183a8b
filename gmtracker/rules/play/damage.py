"""One hit, in the order the rulings fix: damage, the save against death, the wound, checks."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.steps import Cause, Check, Kill, Steps
from gmtracker.rules.derived.defences import QUALITIES, is_plus, reduce_damage
from gmtracker.rules.engine.commands import Damage
from gmtracker.rules.engine.questions import Total
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.play import checks, effects, health

MASSIVE_DAMAGE = 50
MASSIVE_DAMAGE_DC = 15


class Portion(NamedTuple):
    """A flaming sword's hit has two: steel and fire."""

    amount: int
    types: tuple[str, ...] = ()


def take_damage(
    scene: Scene,
    cause: Cause,
    portions: Sequence[Portion],
    *,
    ignores_dr: bool = False,
    source: str = "",
) -> int:
    """Returns how much got through."""
    victim = scene[cause.victim]
    sheet = victim.sheet
    known = () if cause.attacker is None else scene[cause.attacker].bypasses
    dealt, words = 0, []
    for amount, types in portions:
        left, arithmetic = reduce_damage(sheet, amount, types, None if ignores_dr else known)
        if cause.nonlethal and sheet.is_lifeless:
            left, arithmetic = 0, "immune to nonlethal damage"
        nonlethal = cause.nonlethal or health.regenerates(sheet, types)
        victim = health.wounded(victim, left, nonlethal)
        dealt += left
        notable = [kind for kind in types if kind not in QUALITIES and not is_plus(kind)]
        kinds = " ".join((str(left), *notable, *["nonlethal"] * nonlethal, "damage"))
        words.append(f"{kinds} ({arithmetic})" if arithmetic else kinds)
    text = f"{victim.name} takes {' and '.join(words)}" + (f" from {source}" if source else "")
    health.revise(scene, victim, text)
    return dealt


def land(
    scene: Scene,
    cause: Cause,
    portions: Sequence[Portion],
    *,
    ignores_dr: bool = False,
    death_save: int | None = None,
    steps: Steps = (),
) -> Rule[bool]:
    """Whether it hurt someone who is still alive to be wounded."""
    who = cause.victim
    before = scene.stats(who)
    scene.checked.clear()
    first, *others = portions
    if first.amount:
        first = first._replace(amount=max(0, first.amount + before.total("damage_taken")))
    dealt = take_damage(scene, cause, [first, *others], ignores_dr=ignores_dr)
    if scene[who].dead:
        return False
    if not dealt:
        if steps or death_save is not None:
            scene.say("No damage gets through, so there is no wound and no save.")
        return False
    types = tuple(kind for portion in portions for kind in portion.types)
    cause = replace(cause, damage=dealt, types=types)
    knocks_out = cause.nonlethal or health.regenerates(before.sheet, types)
    fate = "be knocked out" if knocks_out else "die"
    if death_save is not None:
        yield from checks.make_check(scene, Check("fort", str(death_save), fate, (Kill(),)), cause)
    elif dealt >= MASSIVE_DAMAGE and not cause.nonlethal and not before.sheet.is_lifeless:
        check = Check("fort", str(MASSIVE_DAMAGE_DC), f"{fate} from massive damage", (Kill(),))
        # Left alone, a script never lets damage kill someone whose HP it does not know.
        yield from checks.make_check(scene, check, cause, "waive" if before.hp is None else None)
    yield from scene.perform(steps, cause)
    for effect in before.active:
        trigger = effect.rule.when_hit
        if trigger and dealt >= trigger.at_least:
            hit = replace(effects.cause_of(effect, who), damage=dealt)
            yield from scene.perform(trigger.steps, hit)
    return not scene[who].dead


def roll_amount(scene: Scene, text: str, key: str, title: str) -> Rule[int]:
    dice = read_dice(text)
    if dice.highest < 0:
        raise Refusal(f"{title} cannot be negative, and “{text}” is.")
    if not dice.pools:
        return dice.flat
    question = Total(key=key, title=title, prompt=f"Roll {dice}.", dice=dice, lowest_rolled=1)
    return (yield from scene.ask_number(question))


def deal(scene: Scene, command: Damage) -> Rule[None]:
    attacker = None if command.by is None else scene.id_of(command.by)
    victims = scene.ids_of(command.targets)
    amount = yield from roll_amount(scene, command.amount, "damage", "Damage")
    throw = command.save
    risk = "take it all" if throw and throw.halves else "take the damage"
    for who in victims:
        if attacker is not None and command.bypass is not None:
            _remember_bypass(scene, attacker, who, command.bypass)
        share = amount
        if (yield from checks.saves(scene, who, throw, risk)):
            stats = scene.stats(who)
            can_evade = stats.sheet.evasion and "helpless" not in stats.conditions
            takes_half = throw and throw.halves and not (can_evade and throw.save == "ref")
            share = amount // 2 if takes_half else 0
        # What allows a save is a spell or the like, which damage reduction does not stop.
        ignores_dr = bool(command.bypass) or throw is not None
        cause = Cause(who, attacker, nonlethal=command.nonlethal)
        yield from land(scene, cause, [Portion(share, command.types)], ignores_dr=ignores_dr)


def _remember_bypass(scene: Scene, attacker: int, victim: int, gets_past: bool) -> None:
    kinds = {reduction.bypass for reduction in scene[victim].sheet.dr}
    known = set(scene[attacker].bypasses)
    scene.change(attacker, bypasses=tuple(sorted(known | kinds if gets_past else known - kinds)))
