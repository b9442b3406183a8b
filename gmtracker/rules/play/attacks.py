"""The whole attack, from the d20 to the damage."""

from typing import NamedTuple

from msgspec.structs import replace

from gmtracker.rules.basics.dice import D20, D100, Dice
from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.modifiers import Modifier
from gmtracker.rules.content.steps import Cause
from gmtracker.rules.derived.armor import armor_class
from gmtracker.rules.derived.stats import Number, number
from gmtracker.rules.engine.commands import Attack
from gmtracker.rules.engine.decisions import Choice
from gmtracker.rules.engine.questions import Die
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.play import criticals, effects, health, tables, weapons

FLANKING = 2
CHARGE = 2
COVER = 4
PULLED_BLOW = -4
CRITICAL_MISS = 5
CRITICAL_HIT = 96


class _Odds(NamedTuple):
    bonus: Number
    ac: Number


def attack(scene: Scene, command: Attack) -> Rule[None]:
    command, victim = yield from criticals.aim(scene, command)
    if command.by is None:
        raise Refusal("Nobody has the turn, so say who attacks: attack TARGET by NAME.")
    attacker = scene.id_of(command.by)
    if attacker == victim:
        raise Refusal(f"{command.by} would be both attacker and target. Say who attacks with “by”.")
    was_disabled = scene.stats(attacker).state == "disabled"
    if command.charge:
        yield from effects.gain(scene, scene.book.conditions["charging"], Cause(attacker))
    for cause, swing in _swings(scene, command, attacker, victim):
        if scene.fight.counts_seconds:
            may_go_on = yield from _percentile_swing(scene, command, cause, attacker)
        else:
            may_go_on = yield from _swing(scene, command, cause, attacker, swing)
        yield from criticals.spend_opening(scene, attacker)
        if not may_go_on or scene.stats(victim).state in ("dying", "dead"):
            break
    if was_disabled and not scene[attacker].dead:
        text = f"The effort costs {command.by}, who is disabled, 1 HP"
        health.revise(scene, health.wounded(scene[attacker], 1), text)


def _swings(scene: Scene, command: Attack, attacker: int, victim: int) -> list[tuple[Cause, int]]:
    """A full attack is every swing of the weapon, then of its routine's other limbs."""
    first = criticals.cause_of(scene, command, victim)
    if not command.full:
        return [(first, 0)]
    arsenal = scene[attacker].sheet.weapons
    causes = [first] + [
        criticals.cause_of(scene, replace(command, multiplier=None), victim, index)
        for index, weapon in enumerate(arsenal)
        if index != first.weapon
        and (weapon.natural or weapon.off_hand)
        and (weapon.missile, weapon.routine) == (first.missile, arsenal[first.weapon].routine)
        and weapon.state == "held"
    ]
    swings = [(c, n) for c in causes for n in range(len(arsenal[c.weapon].bonuses) or 1)]
    is_hasted = "haste" in scene.stats(attacker).conditions
    return [(first, 0), *swings] if is_hasted else swings


def _odds(scene: Scene, command: Attack, cause: Cause, attacker: int, swing: int) -> _Odds:
    stats = scene.stats(attacker)
    weapon = weapons.weapon_of(scene, attacker, cause.weapon)
    bonus = stats.attack(weapon, cause.missile, swing)
    circumstances = (
        Modifier("flanking", FLANKING * command.flanking),
        Modifier("charge", CHARGE * command.charge),
        Modifier("nonlethal", PULLED_BLOW * (command.nonlethal and not weapon.nonlethal)),
        Modifier("modifier", command.modifier),
    )
    ac = armor_class(
        scene.stats(cause.victim),
        missile=cause.missile,
        touch=command.touch or weapon.touch,
        surprised_by=stats.flags.get("unseen", ""),
    )
    cover = Modifier("cover", COVER * command.cover)
    return _Odds(
        number(None, bonus.base, bonus.reasons + circumstances)._replace(known=bonus.known),
        number(None, ac.base, (*ac.reasons, cover))._replace(known=ac.known),
    )


def _attack_roll(scene: Scene, attacker: int, dice: Dice, using: str = "") -> Die:
    name = scene[attacker].name
    return Die(
        key=str(dice),
        title="Attack",
        prompt=f"{name}: attack roll{using}. Natural die, no bonuses.",
        about=name,
        is_players=scene.is_player(attacker),
        dice=dice,
    )


def _swing(scene: Scene, command: Attack, cause: Cause, attacker: int, swing: int) -> Rule[bool]:
    """Whether the attacker may go on attacking."""
    name, target = scene[attacker].name, scene[cause.victim]
    weapon = weapons.weapon_of(scene, attacker, cause.weapon)
    odds = _odds(scene, command, cause, attacker, swing)
    state = "" if weapon.state == "held" else f"{weapon.state} "
    using = f" with the {state}{weapon.title}" if weapon.name or state else ""
    scene.say(
        f"{name} attacks {target.name}{using}: {_odds_text(odds, command.touch or weapon.touch)}."
    )
    question = _attack_roll(scene, attacker, D20, using)
    face = yield from scene.ask_number(question)
    if face == 1:
        return not (yield from criticals.fumbled_attack(scene, replace(cause, victim=attacker)))
    if not (yield from _reaches(scene, odds, face, "hit", "Does it hit?")):
        scene.say(f"{_sum_text(odds, face)} misses.")
        return True
    if (yield from _is_foiled(scene, command, attacker, cause.victim)):
        scene.say(f"{_sum_text(odds, face)} would hit, but for the miss chance.")
        return True
    is_threat = face >= weapon.threat and not target.sheet.is_immune_to_crits
    scene.say(f"{_sum_text(odds, face)} hits{' and threatens' if is_threat else ''}.")
    if is_threat:
        prompt = f"{name}: roll to confirm. Natural die, no bonuses."
        question = replace(question, key="confirm", title="Confirmation", prompt=prompt)
        face = yield from scene.ask_number(question)
        if (yield from _reaches(scene, odds, face, "confirmed", "Does it confirm?")):
            scene.say(f"{_sum_text(odds, face)} confirms: {name} crits {target.name}.", "harm")
            yield from criticals.critical_hit(scene, cause, command.system, face)
            return True
        scene.say(f"{_sum_text(odds, face)} does not confirm.")
    yield from tables.play_out(scene, scene.book.pack("core"), criticals.ORDINARY_HIT, cause)
    return True


def _percentile_swing(scene: Scene, command: Attack, cause: Cause, attacker: int) -> Rule[bool]:
    name, target = scene[attacker].name, scene[cause.victim].name
    easier = scene.stats(cause.victim).total("to_be_hit")
    exposure = f", who is {signed(easier)} to be hit" if easier else ""
    scene.say(f"{name} attacks {target}{exposure}.")
    face = yield from scene.ask_number(_attack_roll(scene, attacker, D100))
    if face <= CRITICAL_MISS:
        return not (yield from criticals.fumbled_attack(scene, replace(cause, victim=attacker)))
    prompt = f"Does a {face} hit {target}{exposure}?"
    is_hit = face >= CRITICAL_HIT or (yield from criticals.ask_hit(scene, prompt))
    if not is_hit or (yield from _is_foiled(scene, command, attacker, cause.victim)):
        scene.say(f"{name} misses.")
    elif face >= CRITICAL_HIT:
        scene.say(f"{name} crits {target}.", "harm")
        yield from criticals.critical_hit(scene, cause, command.system)
    else:
        yield from tables.play_out(scene, scene.book.pack("core"), criticals.ORDINARY_HIT, cause)
    return True


def _reaches(scene: Scene, odds: _Odds, face: int, key: str, title: str) -> Rule[bool]:
    if face in (1, 20):
        return face == 20
    reaches = face + odds.bonus.value >= odds.ac.value
    if odds.bonus.known and odds.ac.known:
        return reaches
    total = face + odds.bonus.value if odds.bonus.known else None
    prompt = f"A natural {face}, {_odds_text(odds, False)}. {title}"
    if total is not None:
        change = f" Wounds and effects give it {signed(odds.ac.change)}." if odds.ac.change else ""
        prompt = f"{title.replace(' it ', f' {total} ')} Or type the AC as it is now.{change}"
    question = Choice(
        key=key,
        title=title,
        prompt=prompt,
        total=total,
        choices=criticals.YES_OR_NO,
        assumed="yes" if reaches else "no",
    )
    return (yield from scene.ask(question)).value == "yes"


def _is_foiled(scene: Scene, command: Attack, attacker: int, victim: int) -> Rule[bool]:
    chance = max(
        command.concealment,
        scene.stats(attacker).total("miss_chance"),
        scene.stats(victim).total("concealment"),
    )
    if chance <= 0:
        return False
    prompt = f"Roll d100 for the miss chance; {chance} or less misses."
    question = Die(key="miss", title="Miss chance", prompt=prompt, dice=D100)
    return (yield from criticals.ask_percent(scene, question, chance, "Misses", "Finds its mark"))


def _odds_text(odds: _Odds, touch: bool) -> str:
    bonus, ac = odds
    changes = ", ".join(f"{signed(reason.amount)} {reason.source}" for reason in bonus.reasons)
    attack_text = signed(bonus.value) if bonus.known else "own bonus"
    ac_text = shown(ac.value) if ac.known else f"?{signed(ac.change) if ac.change else ''}"
    return (
        f"{attack_text}{f' ({changes})' if changes else ''} against {'touch ' * touch}AC {ac_text}"
    )


def _sum_text(odds: _Odds, face: int) -> str:
    if face in (1, 20) or not odds.bonus.known:
        return f"A natural {face}"
    return f"A total of {shown(face + odds.bonus.value)}"
