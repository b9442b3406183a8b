"""Finding each creature its place in the order."""

from collections import defaultdict
from collections.abc import Iterable

from gmtracker.rules.basics.dice import Dice
from gmtracker.rules.basics.notation import shown
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.basics.spans import ROUND
from gmtracker.rules.engine.commands import Move, RollInitiative
from gmtracker.rules.engine.questions import Die, Total
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.timeline import Place, place_after, place_before


def taken_places(scene: Scene, but: Iterable[int] = (), count: int | None = None) -> list[Place]:
    leaving = set(but)
    return [
        other.place
        for other in scene.fight.combatants.values()
        if other.init is not None and count in (None, other.init) and other.id not in leaving
    ]


def seat(scene: Scene, group: list[int], count: int) -> Rule[None]:
    """Puts a group side by side on a count: ties go to the modifier, then to a roll-off."""
    modifier = scene.stats(group[0]).bonus("init_mod").value
    rivals = sorted(place for place in taken_places(scene, group, count) if place[1] == -modifier)
    place: Place = (-count, -modifier, 0)
    if rivals:
        gaps = _gaps_between_groups(scene, rivals)
        question = Die(
            key="rolloff",
            title="Roll-off",
            prompt="Roll off for the tie.",
            about=scene[group[0]].name,
            dice=Dice(((1, len(gaps) + 1),)),
            is_silent=True,
        )
        rank = int((yield question).value)
        place = place_after(gaps[rank - 2], rivals) if rank > 1 else place_before(rivals[0], rivals)
        scene.say(
            f"{question.about} ties on {shown(count)}; the roll-off gives place {rank}.", "roll"
        )
    # The rest of the group take extensions of the place, ahead of any that are in use.
    first = place_after(place, [*rivals, (*place, 1)])
    places = [place] + [(*first[:-1], first[-1] - n) for n in reversed(range(len(group) - 1))]
    scene.put(*(scene[who].at(place) for who, place in zip(group, places, strict=True)))


def _gaps_between_groups(scene: Scene, rivals: list[Place]) -> list[Place]:
    """The places that a newcomer may follow without splitting a group."""
    tied = set(rivals)
    count = -rivals[0][0]
    last_of: dict[str | int, Place] = {}
    for other in scene.fight.combatants.values():
        if other.init == count and other.place in tied:
            team = other.sheet.group or other.id
            last_of[team] = max(other.place, last_of.get(team, ()))
    return sorted(last_of.values())


def roll_for(scene: Scene, group: list[int]) -> Rule[None]:
    leader = scene[group[0]]
    name = leader.name if len(group) == 1 else leader.sheet.group or f"{leader.name}'s group"
    modifier = scene.stats(leader.id).bonus("init_mod").value
    dice = scene.fight.clock.initiative_dice(modifier, scene.fight.elapsed)
    question = Total(
        key="init",
        title=f"{name}: initiative",
        prompt=f"{name}: roll initiative and call out the total.",
        about=name,
        is_players=scene.is_player(leader.id),
        dice=dice,
        together="init",
        lowest=-999,
        lowest_rolled=-999,
    )
    yield from seat(scene, group, (yield from scene.ask_number(question)))


def roll_missing(scene: Scene, among: Iterable[int]) -> Rule[None]:
    groups: defaultdict[str | int, list[int]] = defaultdict(list)
    for who in among:
        if scene[who].init is None and not scene[who].dead:
            groups[scene[who].sheet.group or who].append(who)
    for group in groups.values():
        yield from roll_for(scene, group)


def join(scene: Scene, newcomers: list[int]) -> Rule[None]:
    """Whoever's place has already passed first acts in the next round."""
    if not scene.fight.is_running:
        return
    yield from roll_missing(scene, newcomers)
    now = scene.fight.now
    if (second := scene.fight.second) is not None:
        for who in newcomers:
            if (count := scene[who].init) is not None and count < second:
                yield from seat(scene, [who], second)
        return
    first_full_round = max(now.second, scene.fight.began)
    for who in newcomers:
        due = first_full_round if scene[who].place > now.place else now.second + ROUND
        scene.change(who, due=max(due, scene[who].due))


def set_back(scene: Scene, who: int, amount: int) -> Rule[None]:
    combatant, unit = scene[who], scene.fight.clock.unit
    if amount > 0:
        scene.delayed.add(who)
    if combatant.init is None or amount <= 0:
        return
    scene.say(f"{combatant.name}'s next action comes {amount} {unit} later.", "harm")
    if who == scene.fight.turn:
        scene.change(who, setback=combatant.setback + amount)
    else:
        yield from postpone(scene, who, amount)


def postpone(scene: Scene, who: int, amount: int) -> Rule[None]:
    count = scene[who].init
    if count is not None and amount:
        yield from seat(scene, [who], count + amount * scene.fight.clock.later)


def roll_together(scene: Scene, command: RollInitiative) -> Rule[None]:
    scene.say(f"One initiative for {listing(command.targets, most=6)}.")
    yield from roll_for(scene, scene.ids_of(command.targets))


def move(scene: Scene, command: Move) -> None:
    who, neighbour = scene.id_of(command.target), scene[scene.id_of(command.neighbour)]
    if neighbour.init is None:
        raise Refusal(f"{neighbour.name} has no initiative yet, so nobody can be placed by it.")
    if neighbour.id == who:
        raise Refusal(f"{neighbour.name} cannot be moved next to itself.")
    beside = place_after if command.after else place_before
    moved = scene[who].at(beside(neighbour.place, taken_places(scene, [who])))
    scene.put(moved)
    scene.say(
        f"{moved.name} now acts just {'after' if command.after else 'before'} {neighbour.name}."
    )
