"""Whether one swing misses, hits or crits."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from gmtracker.rules.basics.dice import D20, D100, Dice
from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.derived import strikes
from gmtracker.rules.derived.armor import armor_class
from gmtracker.rules.derived.modifiers import Modifier, Number
from gmtracker.rules.engine.commands import Attack
from gmtracker.rules.engine.decisions import YES_OR_NO, Choice
from gmtracker.rules.engine.questions import Die
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.effect import Cause
from gmtracker.rules.play import checks, targets

FLANKING = 2
CHARGE = 2
COVER = 4
PULLED_BLOW = -4
CRITICAL_MISS = 5
CRITICAL_HIT = 96


class Outcome(NamedTuple):
    kind: Literal["fumble", "miss", "hit", "critical"]
    confirmation: int | None = None


class _Odds(NamedTuple):
    bonus: Number
    ac: Number
    is_touch: bool


def roll(
    scene: Scene, command: Attack, cause: Cause, attacker: int, can_crit: bool = True
) -> Rule[Outcome]:
    weapon = cause.weapon or Weapon()
    if "automatic-hit" in scene.stats(attacker).flags and not weapon.bonuses:
        scene.say(f"{scene[attacker].name} is all over {scene[cause.victim].name}: no attack roll.")
        return Outcome("hit")
    if scene.fight.clock.is_percentile:
        return (yield from _roll_percentile(scene, command, cause, attacker))
    return (yield from _roll_d20(scene, command, cause, attacker, can_crit))


def _odds(scene: Scene, command: Attack, cause: Cause, attacker: int) -> _Odds:
    stats, target, weapon = (
        scene.stats(attacker),
        scene.stats(cause.victim),
        cause.weapon or Weapon(),
    )
    is_flanked = command.flanking and not target.is_immune("flanking")
    if command.flanking and not is_flanked:
        scene.say(f"{target.sheet.name} cannot be flanked.")
    bonus = strikes.attack_bonus(stats, weapon, cause.missile, cause.swing, target.words).plus(
        Modifier("flanking", FLANKING * is_flanked),
        Modifier("charge", CHARGE * command.charge),
        Modifier("nonlethal", PULLED_BLOW if command.nonlethal and not weapon.nonlethal else 0),
        Modifier("modifier", command.modifier),
    )
    is_touch = command.touch or weapon.touch or "touch-attacks" in stats.flags
    ac = armor_class(
        target,
        missile=cause.missile,
        touch=is_touch,
        surprised_by="" if target.is_immune("unseen") else stats.flags.get("unseen", ""),
        facing=stats.words,
    )
    return _Odds(bonus, ac.plus(Modifier("cover", COVER * command.cover)), is_touch)


def _roll_d20(
    scene: Scene, command: Attack, cause: Cause, attacker: int, can_crit: bool
) -> Rule[Outcome]:
    name, target, weapon = scene[attacker].name, scene[cause.victim].name, cause.weapon or Weapon()
    odds, where = _odds(scene, command, cause, attacker), scene[attacker].state_of(weapon).where
    state = "" if where == "held" else f"{where} "
    using = f" with the {state}{weapon.title}" if weapon.name or state else ""
    scene.say(f"{name} attacks {target}{using}: {_odds_text(odds)}.")
    question = _attack_roll(scene, attacker, D20, using)
    face = yield from scene.ask_number(question)
    if face == 1:
        return Outcome("fumble")
    if not (yield from _reaches(scene, odds, face, "hit", "Does it hit?")):
        scene.say(f"{_sum_text(odds, face)} misses.")
        return Outcome("miss")
    if (yield from _is_foiled(scene, command, attacker, cause.victim)):
        scene.say(f"{_sum_text(odds, face)} would hit, but for the miss chance.")
        return Outcome("miss")
    flares = strikes.kind_of(scene.stats(attacker), weapon).burst
    matters = can_crit and (flares or not scene.stats(cause.victim).is_immune("crits"))
    is_threat = face >= weapon.threat and matters
    scene.say(f"{_sum_text(odds, face)} hits{' and threatens' if is_threat else ''}.")
    if is_threat:
        prompt = f"{name}: roll to confirm. Natural die, no bonuses."
        face = yield from scene.ask_number(
            replace(question, key="confirm", title="Confirmation", prompt=prompt)
        )
        if (yield from _reaches(scene, odds, face, "confirmed", "Does it confirm?")):
            scene.say(f"{_sum_text(odds, face)} confirms: {name} crits {target}.", "harm")
            return Outcome("critical", face)
        scene.say(f"{_sum_text(odds, face)} does not confirm.")
    return Outcome("hit")


def _roll_percentile(scene: Scene, command: Attack, cause: Cause, attacker: int) -> Rule[Outcome]:
    name, target = scene[attacker].name, scene[cause.victim].name
    easier = scene.stats(cause.victim).total("to_be_hit")
    exposure = f", who is {signed(easier)} to be hit" if easier else ""
    scene.say(f"{name} attacks {target}{exposure}.")
    face = yield from scene.ask_number(_attack_roll(scene, attacker, D100))
    if face <= CRITICAL_MISS:
        return Outcome("fumble")
    prompt = f"Does a {face} hit {target}{exposure}?"
    is_hit = face >= CRITICAL_HIT or (yield from targets.ask_hit(scene, prompt))
    if not is_hit or (yield from _is_foiled(scene, command, attacker, cause.victim)):
        scene.say(f"{name} misses.")
        return Outcome("miss")
    if face < CRITICAL_HIT:
        return Outcome("hit")
    scene.say(f"{name} crits {target}.", "harm")
    return Outcome("critical")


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


def _reaches(scene: Scene, odds: _Odds, face: int, key: str, title: str) -> Rule[bool]:
    if face in (1, 20):
        return face == 20
    reaches = face + odds.bonus.value >= odds.ac.value
    if odds.bonus.known and odds.ac.known:
        return reaches
    total = face + odds.bonus.value if odds.bonus.known else None
    prompt = f"A natural {face}, {_odds_text(odds)}. {title}"
    if total is not None:
        change = f" Wounds and effects give it {signed(odds.ac.change)}." if odds.ac.change else ""
        prompt = f"{title.replace(' it ', f' {total} ')} Or type the AC as it is now.{change}"
    question = Choice(
        key=key,
        title=title,
        prompt=prompt,
        total=total,
        choices=YES_OR_NO,
        assumed="yes" if reaches else "no",
    )
    return (yield from scene.ask(question)).value == "yes"


def _is_foiled(scene: Scene, command: Attack, attacker: int, victim: int) -> Rule[bool]:
    chance = max(
        command.concealment,
        scene.stats(attacker).total("miss_chance", scene.stats(victim).words),
        scene.stats(victim).total("concealment", scene.stats(attacker).words),
    )
    if chance <= 0:
        return False
    prompt = f"Roll d100 for the miss chance; {chance} or less misses."
    question = Die(key="miss", title="Miss chance", prompt=prompt, dice=D100)
    return (yield from checks.ask_percent(scene, question, chance, "Misses", "Finds its mark"))


def _odds_text(odds: _Odds) -> str:
    bonus, ac, is_touch = odds
    changes = ", ".join(f"{signed(reason.amount)} {reason.source}" for reason in bonus.reasons)
    attack_text = signed(bonus.value) if bonus.known else "own bonus"
    ac_text = shown(ac.value) if ac.known else f"?{signed(ac.change) if ac.change else ''}"
    attack_text += f" ({changes})" if changes else ""
    return f"{attack_text} against {'touch AC' if is_touch else 'AC'} {ac_text}"


def _sum_text(odds: _Odds, face: int) -> str:
    if face in (1, 20) or not odds.bonus.known:
        return f"A natural {face}"
    return f"A total of {shown(face + odds.bonus.value)}"
