"""Carrying the party from one encounter to the next."""

from zlib import crc32

import msgspec
from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.basics.spans import DAY, read_span
from gmtracker.rules.engine.commands import End, Reinforce, Rest, UseParty, Wait
from gmtracker.rules.engine.decisions import Choice, Interlude
from gmtracker.rules.engine.questions import Option
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import Fight, Party, World
from gmtracker.rules.model.timeline import Moment
from gmtracker.rules.play import downtime, roster


def stamp(party: Party) -> str:
    """Tells one state of the party from another; empty for no party."""
    if not party.members:
        return ""
    # The encoder can sort only text keys, and a rule's tiers are keyed by level.
    contents = msgspec.to_builtins(party, str_keys=True, order="deterministic")
    return f"{crc32(msgspec.json.encode(contents)):08x}"


def is_live(world: World) -> bool:
    """Whether this fight continues the saved party, unlike an old fight or a rehearsal."""
    fight = world.fight
    is_current = fight.party_stamp in (stamp(world.party), world.party.earlier_stamp or None)
    return bool(world.party_file) and is_current and not fight.rehearsal


def _party_in(fight: Fight) -> Party:
    second = fight.now.second
    ids = {member.id: number for number, member in enumerate(fight.party, 1)}
    members = (
        replace(downtime.out_of_the_order(member.among(ids), fight.now, second), id=ids[member.id])
        for member in fight.party
    )
    return Party(second, tuple(members))


def _link(scene: Scene, party: Party) -> None:
    scene.update(party_stamp=stamp(party), party_names=tuple(m.name for m in party.members))


def _store(scene: Scene) -> None:
    party, world = _party_in(scene.fight), scene.world
    before = world.party if world.party_before_run is None else world.party_before_run
    scene.world = replace(world, party=party, party_before_run=before)
    _link(scene, party)
    scene.update(rehearsal=False)


def follow_aftermath(scene: Scene) -> None:
    """Once a live fight has ended, the saved party follows all that happens to its members."""
    fight = scene.fight
    if fight.phase == "ended" and fight.party and is_live(scene.world):
        if scene.world.party_before_run is None:
            scene.say("The saved party is updated.")
        _store(scene)


def _require_party_file(scene: Scene) -> None:
    if not scene.world.party_file:
        raise Refusal("No party file is in use. Choose one with: party FILE.")


def use(scene: Scene, command: UseParty) -> None:
    scene.world = World(
        scene.fight, command.file, command.party, None, scene.world.party_readings + 1
    )
    names = listing(member.name for member in command.party.members) or "nobody yet"
    scene.say(f"The saved party is now {names}.")


def save(scene: Scene) -> None:
    _require_party_file(scene)
    if not scene.fight.party:
        raise Refusal("Nobody here is on the party's side.")
    _store(scene)
    scene.say(f"Saved as the party: {listing(member.name for member in scene.fight.party)}.")


def discard_run(scene: Scene) -> None:
    world = scene.world
    if scene.fight.rehearsal:
        raise Refusal("This run already leaves the saved party alone.")
    if world.party_before_run is None and scene.fight.phase == "ended" and is_live(world):
        raise Refusal("This fight updated the party before it was opened here, so that stands.")
    if world.party_before_run is not None:
        scene.world = replace(world, party=world.party_before_run, party_before_run=None)
    scene.update(rehearsal=True)
    scene.say("The run is discarded: the saved party is as it was before it.")


def bring_in(scene: Scene) -> Rule[None]:
    _require_party_file(scene)
    party, fight = scene.world.party, scene.fight
    if not party.members:
        raise Refusal("No party is saved yet. Add the characters on the party's side and save it.")
    # Those whom an earlier state of the party left in the file are stale too; a newcomer stays.
    names = {name.casefold() for name in (*fight.party_names, *(m.name for m in party.members))}
    stale = {member.id for member in fight.party if member.name.casefold() in names}
    if fight.is_running and stale:
        raise Refusal("The party is already in this fight.")
    staying = {who: each for who, each in fight.combatants.items() if who not in stale}
    second = fight.now.second if fight.is_running else party.second
    if not fight.is_running:
        staying = {who: _at_second(each, fight.now, second) for who, each in staying.items()}
        scene.update(now=Moment(second))
    ids = {who: who for who in staying}
    scene.update(combatants={who: each.among(ids) for who, each in staying.items()})
    _link(scene, party)
    members = [_readied(_at_second(m, Moment(party.second), second)) for m in party.members]
    yield from roster.welcome(scene, roster.enlist(scene, members))


def _at_second(combatant: Combatant, then: Moment, second: int) -> Combatant:
    moved = downtime.out_of_the_order(combatant, then, second)
    return moved.at(combatant.place) if combatant.place else moved


def _readied(member: Combatant) -> Combatant:
    """Nobody walks into the next room lying down, or leaves a sword on the floor."""
    for weapon in member.sheet.weapons:
        if member.state_of(weapon).where == "dropped":
            member = member.with_weapon_state(weapon, where="held", lies="")
    effects = tuple(effect for effect in member.effects if "left-behind" not in effect.rule.flags)
    return replace(member, effects=effects)


def reinforce(scene: Scene, command: Reinforce) -> Rule[None]:
    other, second = command.encounter, scene.fight.now.second
    recruits = [
        downtime.out_of_the_order(combatant, other.now, second)
        for combatant in other.combatants.values()
        if combatant.sheet.side != "party"
    ]
    if not recruits:
        raise Refusal("That encounter has nobody in it but the party.")
    yield from roster.welcome(scene, roster.enlist(scene, recruits))


def has_party_to_carry(world: World) -> bool:
    fight = world.fight
    if not fight.party or not is_live(world):
        return False
    if fight.phase != "prepared":
        return True
    return bool(fight.party_stamp) and _party_in(fight).members != tuple(
        _readied(member) for member in world.party.members
    )


def take_leave(scene: Scene, can_join: bool) -> Rule[bool]:
    """Winds this encounter up before a prepared one opens; False if it goes on instead."""
    if scene.fight.phase != "ended":
        is_running = scene.fight.is_running
        question = Choice(
            key="leave",
            title="This encounter",
            prompt="This encounter has not been ended. What becomes of it?",
            choices=(
                Option("End it and carry the party on", "end"),
                Option("Leave the saved party as it was", "discard"),
                *(
                    [Option("Go on, with those as reinforcements", "join")]
                    if is_running and can_join
                    else []
                ),
            ),
            assumed="end",
        )
        choice = (yield from scene.ask(question)).value
        if choice != "end":
            return choice == "discard"
        if is_running:
            yield from downtime.end(scene, End())
    prompt = (
        "How long has passed since? Pick one, or type a time such as 25 minutes or 3 days rest."
    )
    interlude = Interlude(key="passed", title="Time passed", prompt=prompt, assumed="0")
    yield from _pass_interlude(scene, str((yield from scene.ask(interlude)).value))
    _store(scene)
    return True


def _pass_interlude(scene: Scene, text: str) -> Rule[None]:
    seconds = read_span(text.removesuffix("rest").strip())
    is_rest = text.endswith("rest") and seconds >= DAY

    def pass_it(anyway: bool) -> Rule[None]:
        if is_rest:
            yield from downtime.rest(scene, Rest(seconds // DAY, anyway=anyway))
        elif seconds:
            yield from downtime.wait(scene, Wait(seconds, anyway))

    try:
        yield from pass_it(anyway=False)
    except downtime.Endangered as warning:
        question = Choice(
            key="anyway",
            title="In danger",
            prompt=str(warning),
            choices=(Option("Let no time pass", "no"), Option("Pass it anyway", "yes")),
        )
        if (yield from scene.ask(question)).value == "yes":
            yield from pass_it(anyway=True)
