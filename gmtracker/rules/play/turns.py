"""Starting a fight, and whose turn it is."""

from typing import Literal

from msgspec.structs import replace

from gmtracker.rules.commands import Act, Delay, Next, Ready, Start
from gmtracker.rules.notation import shown
from gmtracker.rules.play import clock, initiative
from gmtracker.rules.refusal import Refusal, listing
from gmtracker.rules.scene import Rule, Scene
from gmtracker.rules.timeline import ROUND, Moment, place_before


def require_fight(scene: Scene) -> None:
    if not scene.fight.is_running:
        raise Refusal("No fight is running. Start one first.")


def start(scene: Scene, command: Start) -> Rule[None]:
    fight = scene.fight
    if fight.is_running:
        raise Refusal("The fight is already running. End it before starting another.")
    if all(combatant.dead for combatant in fight.combatants.values()):
        raise Refusal("There is nobody alive to fight. Add a combatant first.")
    aware = set(scene.ids_of(command.aware))
    second = fight.now.second
    began = second + ROUND * bool(aware)
    scene.world = replace(scene.world, party_before_run=None)
    scene.update(phase="running", began=began)
    surprise = f" with a surprise round for {listing(command.aware)}" if aware else ""
    scene.say(f"The fight begins{surprise}.")
    yield from initiative.roll_missing(scene, fight.combatants)
    scene.put(
        *(
            replace(combatant, flat_footed=True, due=second if who in aware else began)
            for who, combatant in scene.fight.combatants.items()
        )
    )
    yield from pass_turn(scene)


def next_turn(scene: Scene, command: Next) -> Rule[None]:
    require_fight(scene)
    if next(scene.fight.upcoming(), None) is None:
        raise Refusal("Nobody is left alive to take a turn.")
    for _ in range(command.count):
        yield from pass_turn(scene)
    if not command.past_downed:
        return
    while (current := scene.fight.turn) is not None and scene.stats(current).is_downed_enemy:
        if all(scene.book.stats(other).is_downed_enemy for other in scene.fight.order):
            return
        yield from pass_turn(scene)


def pass_turn(scene: Scene) -> Rule[None]:
    while (following := next(scene.fight.upcoming(), None)) is not None:
        who, interrupted = following.id, scene.fight.interrupted
        if who in interrupted:
            now = Moment(scene.fight.now.second, following.place)
            scene.update(turn=who, now=now, interrupted=interrupted[: interrupted.index(who)])
            scene.say(f"{following.name}'s turn resumes.", "turn")
            return
        scene.update(interrupted=())
        second = max(following.due, scene.fight.now.second)
        yield from clock.advance(scene, Moment(second, following.place))
        if not scene[who].dead:  # A timer may have just killed it.
            lapse = f" The {following.waiting} action has lapsed." if following.waiting else ""
            yield from _begin_turn(scene, who, f"{following.name}'s turn.{lapse}")
            return
    scene.update(turn=None, interrupted=())


def _begin_turn(scene: Scene, who: int, announcement: str) -> Rule[None]:
    second = scene.fight.now.second
    is_first_this_round = scene[who].due <= second
    scene.change(who, due=second + ROUND, flat_footed=False, waiting=None)
    scene.update(turn=who)
    scene.say(announcement, "turn")
    if is_first_this_round:
        yield from clock.upkeep(scene, who)


def hold(scene: Scene, command: Delay | Ready) -> Rule[None]:
    require_fight(scene)
    who = scene.id_of(command.target)
    is_delay = isinstance(command, Delay)
    if who != scene.fight.turn:
        raise Refusal(f"It is not {command.target}'s turn.")
    if not scene.stats(who).conditions.keys().isdisjoint(("unconscious", "dead")):
        raise Refusal(
            f"{command.target} is not conscious, so cannot {'delay' if is_delay else 'ready'}."
        )
    waiting: Literal["delayed", "readied"] = "delayed" if is_delay else "readied"
    scene.change(who, waiting=waiting)
    scene.say(f"{command.target} {'delays' if is_delay else 'readies an action'}.")
    yield from pass_turn(scene)


def act(scene: Scene, command: Act) -> Rule[None]:
    require_fight(scene)
    who, fight = scene.id_of(command.target), scene.fight
    if scene[who].dead:
        raise Refusal(f"{command.target} is dead.")
    if who == fight.turn:
        raise Refusal(f"It is already {command.target}'s turn.")
    if fight.current is None:
        raise Refusal("Nobody has the turn. Go to the next turn instead.")
    place = place_before(fight.current.place, initiative.taken_places(scene, [who]))
    scene.put(scene[who].at(place))
    interrupted = (*(other for other in fight.interrupted if other != who), fight.current.id)
    scene.update(now=Moment(fight.now.second, place), interrupted=interrupted)
    count = shown(-place[0])
    text = f"{command.target} acts now, on {count}, just before {fight.current.name}."
    yield from _begin_turn(scene, who, text)
