"""Criticals, fumbles and rolls on a named table."""

from typing import TypeVar

from msgspec.structs import replace

from gmtracker.rules.basics.dice import D100
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.pack import Result
from gmtracker.rules.content.steps import Cause
from gmtracker.rules.engine.commands import Crit, Fumble, RollTable, Swing
from gmtracker.rules.engine.decisions import Choice
from gmtracker.rules.engine.questions import Band, Die, Option
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.fields import weapon_index
from gmtracker.rules.model.creature import Sheet
from gmtracker.rules.model.fight import Combatant
from gmtracker.rules.play import effects, tables, weapons

YES_OR_NO = (Option("Yes", "yes"), Option("No", "no"))
ORDINARY_HIT = Result(damage="normal")
_PLAIN_CRITICAL = Result(damage="multiplied")

AnySwing = TypeVar("AnySwing", bound=Swing)


def chosen_weapon(sheet: Sheet, swing: Swing) -> int:
    if swing.weapon is not None:
        return weapon_index(sheet, swing.weapon)
    fitting = (n for n, weapon in enumerate(sheet.weapons) if weapon.missile == swing.missile)
    return next(fitting, 0)


def cause_of(scene: Scene, swing: Swing, victim: int, weapon_number: int | None = None) -> Cause:
    attacker = None if swing.by is None else scene.id_of(swing.by)
    if weapon_number is None:
        weapon_number = 0 if attacker is None else chosen_weapon(scene[attacker].sheet, swing)
    weapon = weapons.weapon_of(scene, attacker, weapon_number)
    return Cause(
        victim,
        attacker,
        weapon_number,
        x=swing.multiplier or weapon.multiplier,
        missile=weapon.missile if swing.missile is None else swing.missile,
        nonlethal=swing.nonlethal or weapon.nonlethal,
        types=swing.types,
    )


def opponents_first(scene: Scene, actor: Combatant) -> tuple[Option, ...]:
    is_enemy = actor.sheet.side == "enemy"
    others = [other for other in scene.fight.order if other is not actor and not other.dead]
    others.sort(key=lambda other: (other.sheet.side == "enemy") == is_enemy)
    return tuple(Option(other.name, other.name) for other in others)


def ask_attacker(scene: Scene, victim: int) -> Rule[int]:
    prompt = f"Who attacked {scene[victim].name}?"
    foes = opponents_first(scene, scene[victim])
    question = Choice(key="by", title="Attacker", prompt=prompt, choices=foes)
    return scene.id_of(str((yield from scene.ask(question)).value))


def ask_hit(scene: Scene, prompt: str) -> Rule[bool]:
    """Where the tracker has no numbers to tell."""
    question = Choice(
        key="hit",
        title="Does it hit?",
        prompt=prompt,
        choices=YES_OR_NO,
        by_chance=True,
        is_judged=True,
    )
    return (yield from scene.ask(question)).value == "yes"


def spend_opening(scene: Scene, attacker: int | None) -> Rule[None]:
    if attacker is not None:
        yield from effects.expire(scene, attacker, "attack", "this-turn")


def aim(scene: Scene, swing: AnySwing) -> Rule[tuple[AnySwing, int]]:
    """Asks whom it hit when the command names only the attacker."""
    if swing.target is not None:
        return swing, scene.id_of(swing.target)
    if swing.by is None:
        raise Refusal("Name the one who is hit.")
    actor = scene[scene.id_of(swing.by)]
    foes = opponents_first(scene, actor)
    question = Choice(
        key="target",
        title="Target",
        prompt=f"Whom did {actor.name} {'hit' if isinstance(swing, Crit) else 'attack'}?",
        choices=(*foes, Option(f"Nobody: {actor.name} is the target", actor.name)),
    )
    target = str((yield from scene.ask(question)).value)
    by = None
    if target != actor.name:
        by = actor.name
    elif foes:
        by = scene[(yield from ask_attacker(scene, actor.id))].name
    if by != actor.name:
        swing = replace(swing, weapon=None)
    return replace(swing, target=target, by=by), scene.id_of(target)


def ask_percent(scene: Scene, question: Die, chance: int, yes: str, no: str) -> Rule[bool]:
    if chance >= 100:
        return True
    bands = (Band(range(1, chance + 1), yes), Band(range(chance + 1, 101), no))
    return (yield from scene.ask_number(replace(question, bands=bands))) <= chance


def crit(scene: Scene, command: Crit) -> Rule[None]:
    command, victim = yield from aim(scene, command)
    cause = cause_of(scene, command, victim)
    name = scene[victim].name
    scene.say(f"{command.by} crits {name}." if command.by else f"Critical on {name}.", "harm")
    yield from critical_hit(scene, cause, command.system)
    yield from spend_opening(scene, cause.attacker)


def critical_hit(
    scene: Scene, cause: Cause, system: str | None, confirmation: int | None = None
) -> Rule[None]:
    pack = scene.book.pack(system or scene.fight.options.crits)
    sheet = scene[cause.victim].sheet
    scene.crit_on = cause.victim
    start = pack.crit or _PLAIN_CRITICAL
    if sheet.is_immune_to_crits:
        scene.say(f"{sheet.name} is immune to criticals: an ordinary hit.")
        start = ORDINARY_HIT
    elif sheet.fortification:
        question = Die(
            key="fortification",
            title="Fortification",
            prompt=f"{sheet.name}: roll d100; {sheet.fortification} or less turns the critical.",
            about=sheet.name,
            is_players=scene.is_player(cause.victim),
            dice=D100,
        )
        if (yield from ask_percent(scene, question, sheet.fortification, "Turned", "Not turned")):
            scene.say(f"{sheet.name}'s fortification makes it an ordinary hit.")
            start = ORDINARY_HIT
    yield from tables.play_out(scene, pack, start, cause, confirmation)


def fumble(scene: Scene, command: Fumble) -> Rule[None]:
    if command.by is None:
        raise Refusal("Name the one who fumbles.")
    cause = cause_of(scene, command, scene.id_of(command.by))
    yield from fumbled_attack(scene, cause, command.system)
    yield from spend_opening(scene, cause.attacker)


def fumbled_attack(scene: Scene, cause: Cause, system: str | None = None) -> Rule[bool]:
    """Whether the system has fumbles, which end the turn."""
    pack = scene.book.pack(system or scene.fight.options.fumbles)
    name = scene[cause.victim].name
    if pack.fumble is None:
        scene.say(f"{name} simply misses: there are no fumbles in {pack.name}.")
        return False
    scene.say(f"{name} fumbles.", "harm")
    yield from tables.play_out(scene, pack, pack.fumble, cause)
    if scene.fight.turn == cause.victim:
        scene.say(f"The fumble ends {name}'s turn.")
    return True


def roll_table(scene: Scene, command: RollTable) -> Rule[None]:
    options = scene.fight.options
    pack, name = scene.book.table(command.table, (options.crits, options.fumbles))
    command, victim = yield from aim(scene, command)
    scene.say(f"{pack.tables[name].name}, on {scene[victim].name}.")
    cause = cause_of(scene, command, victim)
    yield from tables.play_out(scene, pack, Result(table=name), cause)
