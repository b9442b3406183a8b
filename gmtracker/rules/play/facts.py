"""Asks for a number that was not entered, at the moment a rule depends on it."""

from msgspec.structs import replace

from gmtracker.rules.decisions import UNKNOWN, Fact
from gmtracker.rules.fields import with_weapon
from gmtracker.rules.modifiers import STATS
from gmtracker.rules.scene import Rule, Scene
from gmtracker.rules.sheet import Ability
from gmtracker.rules.steps import Cause


def ask_fact(scene: Scene, question: Fact) -> Rule[int | None]:
    value = (yield from scene.ask(question)).value
    return value if isinstance(value, int) else None


def learn_score(scene: Scene, who: int, ability: Ability) -> Rule[None]:
    sheet = scene[who].sheet
    if ability in sheet.scores or ability in sheet.lacks:
        return
    name = STATS[ability]
    question = Fact(
        key=ability,
        title=f"{name} score",
        prompt=f"What is {sheet.name}'s normal {name} score?",
        about=sheet.name,
        assumed=10,
        lowest=1,
    )
    if (score := (yield from ask_fact(scene, question))) is not None:
        scene.change(who, sheet=replace(sheet, scores=sheet.scores | {ability: score}))


def learn_hit_dice(scene: Scene, who: int) -> Rule[None]:
    sheet = scene[who].sheet
    if sheet.hd is not None:
        return
    question = Fact(
        key="hd",
        title="Hit Dice",
        prompt=f"What is {sheet.name}'s level, or number of Hit Dice?",
        about=sheet.name,
        assumed=1,
        lowest=1,
    )
    if (hd := (yield from ask_fact(scene, question))) is not None:
        scene.change(who, sheet=replace(sheet, hd=hd))
    else:
        scene.say(
            f"{sheet.name}'s Hit Dice are unknown, so HP follow as for 1 until you enter them."
        )


def attack_bonus(scene: Scene, who: int, cause: Cause) -> Rule[int]:
    sheet = scene[who].sheet
    weapon = sheet.weapons[cause.weapon]
    if not weapon.bonuses:
        question = Fact(
            key="attack",
            title="Attack bonus",
            prompt=f"What is {sheet.name}'s normal attack bonus? If unknown, it counts as +0.",
            about=sheet.name,
            assumed=UNKNOWN,
            lowest=-99,
        )
        if (bonus := (yield from ask_fact(scene, question))) is not None:
            weapon = replace(weapon, bonuses=(bonus,))
            scene.change(who, sheet=with_weapon(sheet, cause.weapon, weapon))
    return scene.stats(who).attack(weapon, cause.missile).value
