"""Adding, editing and removing combatants."""

import re
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import Refusal, find, listing
from gmtracker.rules.derived.defences import DAMAGE_TYPES
from gmtracker.rules.engine.commands import Arm, Duplicate, Edit, Remove
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.fields import edit_sheet, edit_weapon, is_unknown, read_name, with_weapon
from gmtracker.rules.model.creature import Sheet, Weapon
from gmtracker.rules.model.fight import MOST_COMBATANTS, Combatant
from gmtracker.rules.play import health, initiative, turns

MOST_WEAPONS = 20


def edited(scene: Scene, sheet: Sheet, fields: Mapping[str, str]) -> Sheet:
    wounds = (rule.identity for _, rule in scene.book.wounds.values())
    immunities = dict.fromkeys(("crits", *wounds, *scene.book.conditions, *DAMAGE_TYPES))
    return edit_sheet(sheet, fields, immunities)


def _stem(name: str) -> str:
    return re.sub(r"(?<=\S) [0-9]{1,6}$", "", name)


def free_names(taken: Collection[str], name: str, count: int | None) -> list[str]:
    folded = {other.casefold() for other in taken}
    if count is None and name.casefold() not in folded:
        return [name]
    stem = _stem(name) if count is None else name
    numbered = re.compile(re.escape(stem.casefold()) + " ([0-9]{1,9})")
    numbers = [int(match[1]) for other in folded if (match := numbered.fullmatch(other))]
    first = max([*numbers, 1 if count is None else 0]) + 1
    return [f"{stem} {number}" for number in range(first, first + (count or 1))]


def enlist(scene: Scene, recruits: list[Combatant]) -> list[int]:
    """Gives each a new id, and a number if its name is taken."""
    if len(scene.fight.combatants) + len(recruits) > MOST_COMBATANTS:
        raise Refusal(f"A fight holds at most {MOST_COMBATANTS} combatants.")
    taken = {name.casefold() for name in scene.fight.names}
    enlisted = []
    for who, recruit in enumerate(recruits, max(scene.fight.combatants, default=0) + 1):
        if recruit.name.casefold() in taken:
            [name] = free_names(taken, recruit.name, None)
            recruit = replace(recruit, sheet=replace(recruit.sheet, name=name))
        taken.add(recruit.name.casefold())
        enlisted.append(replace(recruit, id=who))
    scene.put(*enlisted)
    return [recruit.id for recruit in enlisted]


def welcome(scene: Scene, newcomers: list[int], count: int | None = None) -> Rule[None]:
    names = listing((scene[who].name for who in newcomers), most=6)
    verb = "joins" if len(newcomers) == 1 else "join"
    scene.say(f"{names} {verb} the {'fight' if scene.fight.is_running else 'encounter'}.")
    if count is not None:
        yield from initiative.seat(scene, newcomers, count)
    if scene.fight.is_running:
        scene.put(*(replace(scene[who], flat_footed=True) for who in newcomers))
    yield from initiative.join(scene, newcomers)


def read_init(fields: Mapping[str, str]) -> int | None:
    text = fields.get("init", "")
    return None if is_unknown(text) else read_number(text, "init", -999, 999)


def with_health(scene: Scene, combatant: Combatant, fields: Mapping[str, str]) -> Combatant:
    if "nonlethal" in fields:
        text = fields["nonlethal"]
        nonlethal = 0 if is_unknown(text) else read_number(text, "nonlethal", 0)
        combatant = replace(combatant, nonlethal=nonlethal)
    if "hp" not in fields:
        return combatant
    sheet = combatant.sheet
    if is_unknown(fields["hp"]):
        if "max_hp" in fields:
            return combatant
        return replace(combatant, sheet=replace(sheet, max_hp=None), dead=False)
    hp = read_number(fields["hp"], "hp")
    if sheet.max_hp is None:
        if hp + combatant.damage < 1:
            raise Refusal(f"Give {sheet.name}'s max_hp too, as hp is {hp}.")
        sheet = replace(sheet, max_hp=hp + combatant.damage)
    stats = scene.book.stats(replace(combatant, sheet=sheet))
    if (excess := hp - stats.max_hp.value) > 0:
        if "max_hp" in fields:
            raise Refusal(f"hp {hp} is more than the maximum of {stats.max_hp.value}.")
        sheet = replace(sheet, max_hp=stats.max_hp.base + excess)
        stats = scene.book.stats(replace(combatant, sheet=sheet))
    return replace(health.with_hp(stats, hp), dead=False)


def edit(scene: Scene, command: Edit) -> Rule[None]:
    fields = command.fields
    if not fields:
        raise Refusal("Say what to change, such as hp=12 or ac=15.")
    targets = scene.ids_of(command.targets)
    for who in targets:
        before = scene.stats(who)
        combatant = replace(scene[who], sheet=edited(scene, before.sheet, fields))
        others = (name.casefold() for name, other in scene.fight.names.items() if other != who)
        if "name" in fields and combatant.name.casefold() in others:
            raise Refusal(f"There is already a combatant called {combatant.name}.")
        after = scene.book.stats(combatant)
        if before.hp is not None and after.hp is not None and "max_hp" in fields:
            combatant = health.with_hp(after, min(before.hp, after.max_hp.value))
        combatant = with_health(scene, combatant, fields)
        changes = ", ".join(
            f"{name} {text or '?'}" for name, text in fields.items() if name != "notes"
        )
        health.revise(scene, combatant, f"{before.sheet.name} is edited ({changes or 'notes'})")
        if before.state == "dead" and not scene[who].dead:
            yield from initiative.join(scene, [who])
    count = read_init(fields)
    if count is not None and any(scene[who].init != count for who in targets):
        yield from initiative.seat(scene, targets, count)
    elif count is None and "init" in fields:
        scene.put(*(replace(scene[who], init=None, tiebreak=(0, 0)) for who in targets))
        if scene.fight.is_running:
            yield from initiative.roll_missing(scene, targets)
    elif "init_mod" in fields and not scene.fight.is_running:
        for who in targets:
            if (count := scene[who].init) is not None:
                yield from initiative.seat(scene, [who], count)


def arm(scene: Scene, command: Arm) -> None:
    who = scene.id_of(command.target)
    sheet, name = scene[who].sheet, read_name(command.weapon, "weapon's name")
    titles = [weapon.title.casefold() for weapon in sheet.weapons]
    if command.fields is None:
        index = titles.index(find(f"attack of {sheet.name}'s called", name, titles))
        remaining = sheet.weapons[:index] + sheet.weapons[index + 1 :]
        scene.change(who, sheet=replace(sheet, weapons=remaining or (Weapon(),)))
        scene.say(f"{sheet.name} no longer has the {titles[index]}.")
        return
    if name.casefold() in titles:
        index = titles.index(name.casefold())
        weapon = sheet.weapons[index]
    else:
        index = 0 if sheet.weapons == (Weapon(),) else len(titles)
        weapon = Weapon(name)
    weapon = edit_weapon(weapon, command.fields)
    if weapon.title.casefold() in titles[:index] + titles[index + 1 :]:
        raise Refusal(f"{sheet.name} already has an attack called {weapon.title}.")
    if index >= MOST_WEAPONS:
        raise Refusal(f"A combatant can have at most {MOST_WEAPONS} attacks.")
    scene.change(who, sheet=with_weapon(sheet, index, weapon))
    scene.say(
        f"{sheet.name}'s {weapon.title}: {weapon.notation or 'damage unknown'}, {weapon.state}."
    )


def duplicate(scene: Scene, command: Duplicate) -> Rule[None]:
    """A fresh copy: unhurt, and armed."""
    original = scene[scene.id_of(command.target)]
    copies = enlist(scene, [Combatant(0, original.sheet.fresh())])
    yield from welcome(scene, copies, original.init if original.sheet.group else None)


def remove(scene: Scene, command: Remove) -> Rule[None]:
    leaving, fight = set(scene.ids_of(command.targets)), scene.fight
    scene.update(
        combatants={who: each for who, each in fight.combatants.items() if who not in leaving},
        interrupted=tuple(who for who in fight.interrupted if who not in leaving),
        turn=None if fight.turn in leaving else fight.turn,
        anchor=() if fight.turn in leaving else fight.anchor,
    )
    scene.say(f"Removed: {listing(command.targets, most=6)}.")
    if fight.turn in leaving:
        yield from turns.pass_turn(scene)
