"""A weapon's damage roll, and what can befall the weapon."""

from msgspec.structs import replace

from gmtracker.rules.basics.dice import Dice, read_dice
from gmtracker.rules.content.steps import Cause, ThrowWeapon
from gmtracker.rules.engine.decisions import UnknownNumber
from gmtracker.rules.engine.questions import Band, Die, Total
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.fields import with_weapon
from gmtracker.rules.model.creature import Weapon
from gmtracker.rules.play import unknowns
from gmtracker.rules.play.damage import Portion

_SCRIPT_DAMAGE = "1d4"
_STEEL_HARDNESS = 10
_BLADE_HP = 5


def weapon_of(scene: Scene, who: int | None, index: int) -> Weapon:
    weapons = () if who is None else scene[who].sheet.weapons
    return weapons[index] if index < len(weapons) else Weapon()


def roll_damage(
    scene: Scene, cause: Cause, multiplier: int = 1, *, dice_only: bool = False
) -> Rule[list[Portion]]:
    attacker = cause.attacker
    weapon = weapon_of(scene, attacker, cause.weapon)
    dice = read_dice(weapon.damage or _SCRIPT_DAMAGE)
    if dice_only:
        dice = Dice(dice.pools, weapon.plus) if dice.pools else dice
        order = "Roll the weapon's dice only, with no Strength or other bonus."
    else:
        if attacker is not None:
            dice = dice.plus(scene.stats(attacker).damage_bonus(weapon, cause.missile))
        dice = dice.times(multiplier)
        order = f"Roll damage ×{multiplier}." if multiplier > 1 else "Normal damage only."
    if weapon.extra and not weapon.extra_type and not dice_only:
        dice = dice.plus(read_dice(weapon.extra))
        order += f" Add the extra {weapon.extra} once."
    name = "" if attacker is None else scene[attacker].name
    question = Total(
        key="damage",
        title=f"Damage ×{multiplier}" if multiplier > 1 else "Damage",
        prompt=f"{name}: {order[0].lower()}{order[1:]}" if name else order,
        about=name,
        is_players=scene.is_player(attacker),
        dice=dice,
        dice_are_known=weapon.damage is not None,
        lowest_rolled=1,
    )
    types = (*cause.types, *weapon.qualities, *([f"+{weapon.plus}"] if weapon.plus else []))
    portions = [Portion((yield from scene.ask_number(question)), types)]
    if weapon.extra and weapon.extra_type:
        question = replace(
            question,
            key="extra",
            title=f"{weapon.extra_type.title()} damage",
            prompt=f"{name}: roll the {weapon.extra_type} damage, once.",
            dice=read_dice(weapon.extra),
            dice_are_known=True,
        )
        portions.append(Portion((yield from scene.ask_number(question)), (weapon.extra_type,)))
    return portions


def _at_risk(scene: Scene, cause: Cause) -> tuple[int, Weapon]:
    """The weapon that the victim swung, or else the one in its hand."""
    index = cause.weapon if cause.attacker == cause.victim else 0
    return index, weapon_of(scene, cause.victim, index)


def _store(scene: Scene, who: int, index: int, weapon: Weapon) -> None:
    scene.change(who, sheet=with_weapon(scene[who].sheet, index, weapon))


def drop(scene: Scene, cause: Cause) -> None:
    index, weapon = _at_risk(scene, cause)
    if weapon.state == "held" and not weapon.natural:
        _store(scene, cause.victim, index, replace(weapon, state="dropped"))
        scene.say(f"{scene[cause.victim].name} drops the {weapon.title}.", "harm")


def shatter(scene: Scene, cause: Cause) -> None:
    index, weapon = _at_risk(scene, cause)
    if not weapon.natural:
        _store(scene, cause.victim, index, replace(weapon, state="broken"))
        scene.say(f"{scene[cause.victim].name}'s {weapon.title} breaks.", "harm")


def is_natural(scene: Scene, cause: Cause) -> bool:
    return _at_risk(scene, cause)[1].natural


def throw(scene: Scene, step: ThrowWeapon, cause: Cause) -> Rule[None]:
    index, weapon = _at_risk(scene, cause)
    if weapon.natural:
        return
    prompt = f"Roll {step.feet} for how many feet it flies."
    distance = Die(
        key="distance", title="Distance", prompt=prompt, dice=read_dice(step.feet), unit="ft"
    )
    feet = yield from scene.ask_number(distance)
    die = Dice(((1, len(step.directions)),))
    bands = tuple(Band(range(n, n + 1), way) for n, way in enumerate(step.directions, 1))
    prompt = f"Roll a {die} for the direction."
    direction = Die(key="direction", title="Direction", prompt=prompt, dice=die, bands=bands)
    lies = f"{feet} ft {step.directions[(yield from scene.ask_number(direction)) - 1]}"
    state = "broken" if weapon.state == "broken" else "dropped"
    _store(scene, cause.victim, index, replace(weapon, state=state, lies=lies))
    scene.say(f"{scene[cause.victim].name}'s {weapon.title} lands {lies}.", "harm")


def batter(scene: Scene, cause: Cause) -> Rule[None]:
    """The weapon takes its own normal damage."""
    index, weapon = _at_risk(scene, cause)
    if weapon.natural:
        return
    whose = f"{scene[cause.victim].name}'s {weapon.title}"

    def figure(entered: int | None, key: str, title: str, usual: int) -> Rule[int]:
        if entered is None:
            prompt = f"{title} of {whose}? If unknown, it counts as a steel blade's {usual}."
            question = UnknownNumber(
                key=key, title=title, prompt=prompt, about=whose, assumed=usual
            )
            entered = yield from unknowns.ask_unknown(scene, question)
        return usual if entered is None else entered

    amount = (yield from roll_damage(scene, cause))[0].amount
    hardness = yield from figure(weapon.hardness, "hardness", "Hardness", _STEEL_HARDNESS)
    if amount <= hardness:
        _store(scene, cause.victim, index, replace(weapon, hardness=hardness))
        scene.say(f"{whose} is unharmed: {amount} damage against hardness {hardness}.")
        return
    hp = yield from figure(weapon.hp, "weapon_hp", "Hit points", _BLADE_HP)
    left = max(0, hp - (amount - hardness))
    weapon = replace(weapon, hardness=hardness, hp=left, state=weapon.state if left else "broken")
    _store(scene, cause.victim, index, weapon)
    outcome = f"{hp} → {left} HP" + ("" if left else ", broken")
    scene.say(f"{whose} takes {amount} − hardness {hardness}: {outcome}.", "harm")
