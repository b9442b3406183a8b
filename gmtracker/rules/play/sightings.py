"""The names by which the players know the others. Each is given on first sight, and then stays."""

from collections import defaultdict

from msgspec.structs import replace

from gmtracker.rules.basics.notation import without_number
from gmtracker.rules.basics.refusal import listing
from gmtracker.rules.engine.scene import Scene
from gmtracker.rules.model.combatant import Combatant, Sighting
from gmtracker.rules.model.fight import Fight


def follow(scene: Scene, earlier: Fight, *, only_passed_turns: bool) -> None:
    """After every command, so that no route in or out of sight is missed."""
    fight = scene.fight
    everyone = fight.combatants.values()
    if not fight.is_running:
        if known := [each for each in everyone if each.sighting or each.is_arriving]:
            scene.put(*(replace(each, sighting=None, is_arriving=False) for each in known))
        return
    waited = []
    if (fight.turn, fight.now) != (earlier.turn, earlier.now):
        waited = [e for e in everyone if e.is_arriving and e.id in earlier.combatants]
        if waited:
            scene.put(*(replace(each, is_arriving=False) for each in waited))
    if only_passed_turns and not waited and fight.combatants.keys() == earlier.combatants.keys():
        return
    _take_back(scene)
    name_those_in_sight(scene)


def catch_up(scene: Scene) -> None:
    """A fight from an older file has no sightings."""
    if scene.fight.is_running and not any(e.sighting for e in scene.fight.combatants.values()):
        name_those_in_sight(scene)


def name_those_in_sight(scene: Scene) -> None:
    fight = scene.fight
    names = first_sightings(fight)
    if not names:
        return
    seen = [scene[who] for who in names]
    scene.put(*(replace(e, sighting=Sighting(names[e.id], e.alias, fight.now)) for e in seen))
    if renamed := [f"{e.name} as {names[e.id]}" for e in seen if names[e.id] != e.alias]:
        scene.say(f"The players see {listing(renamed, most=6)}.")


def _take_back(scene: Scene) -> None:
    """Hiding or disguising one in the turn that it appeared corrects a slip, and leaves no gap."""
    now = scene.fight.now
    everyone = scene.fight.combatants.values()
    fresh = [(e, e.sighting) for e in everyone if e.sighting and e.sighting.at == now]
    slips = {_kind(seen.name) for each, seen in fresh if each.sheet.hidden or not each.seen_as}
    if slips:
        scene.put(*(replace(e, sighting=None) for e, seen in fresh if _kind(seen.name) in slips))


def first_sightings(fight: Fight) -> dict[int, str]:
    """Names for those who are in sight and have none yet. The party needs no introduction."""
    if not fight.is_running:
        return {}
    others = [e for e in fight.combatants.values() if e.sheet.side != "party" and not e.character]
    newcomers: dict[str, list[Combatant]] = defaultdict(list)
    for each in others:
        if each.is_in_sight and not each.seen_as:
            newcomers[_kind(each.alias)].append(each)
    if not newcomers:
        return {}
    taken: dict[str, list[str]] = defaultdict(list)
    secret = set()
    for each in others:
        if each.seen_as:
            taken[_kind(each.seen_as)].append(each.seen_as)
        if not each.is_in_sight:
            secret.add(_kind(each.alias))
        if each.sheet.public_name:
            secret.add(_kind(each.name))
    is_opening = not taken and not fight.elapsed
    names: dict[int, str] = {}
    for kind, group in newcomers.items():
        is_chosen = is_opening or all(each.sheet.public_name for each in group)
        given = _numbered([e.alias for e in group], taken[kind], is_chosen and kind not in secret)
        names |= {each.id: name for each, name in zip(group, given, strict=True)}
    return names


def _numbered(wanted: list[str], taken: list[str], allows_gaps: bool) -> list[str]:
    """The GM's own names if possible. Wolf 1 and Wolf 3, or Wolf 1 alone, would betray Wolf 2."""
    stem, together = without_number(wanted[0]), [*taken, *wanted]
    numbers = {_number(name) for name in together}
    is_unbroken = max(numbers) == len(numbers) and (len(together) > 1 or wanted == [stem])
    are_free = len(set(wanted) - set(taken)) == len(wanted)
    stands_out = bool(taken) and stem in wanted  # A bare Guard among Guard 1 to 3.
    if are_free and not stands_out and (allows_gaps or is_unbroken):
        return wanted
    if len(together) == 1:
        return [stem]
    first = max(map(_number, taken), default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + len(wanted))]


def _number(name: str) -> int:
    return int(name.removeprefix(without_number(name)) or 1)


def _kind(name: str) -> str:
    return without_number(name).casefold()


def disguised_like_their_kind(fight: Fight, recruits: list[Combatant]) -> list[Combatant]:
    """One more doppelganger, under its true name, would unmask the rest."""
    sheets = (e.sheet for e in fight.combatants.values() if not e.character)
    disguises = {_kind(sheet.name): sheet.public_name for sheet in sheets if sheet.public_name}

    def disguised(recruit: Combatant) -> Combatant:
        sheet, disguise = recruit.sheet, disguises.get(_kind(recruit.name))
        if not disguise or sheet.public_name or sheet.side == "party":
            return recruit
        return replace(recruit, sheet=replace(sheet, public_name=disguise))

    return [disguised(recruit) for recruit in recruits]
