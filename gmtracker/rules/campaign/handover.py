"""Which fight has the party: opening another, bringing the party in, and keeping a state."""

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.basics.spans import ROUND, read_span
from gmtracker.rules.campaign import borrowing, following, membership, restoring
from gmtracker.rules.engine.campaign_commands import Recall, UseParty
from gmtracker.rules.engine.commands import Rest, Wait
from gmtracker.rules.engine.decisions import Choice, Interlude
from gmtracker.rules.engine.questions import Option
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.campaign import NOTICES, World
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.play import downtime, roster


def use(scene: Scene, command: UseParty) -> Rule[None]:
    world, party = scene.world, command.party
    is_same = world.party_file == command.file
    before_run = world.party_before_run if is_same and party.fights == world.party.fights else None
    before_run = membership.with_edits(before_run, world.party, party)
    readings = world.party_readings + 1
    scene.world = World(
        world.fight, command.file, party, before_run or command.before_run, readings
    )
    names = listing(member.name for member in party.active) or "nobody yet"
    scene.say("The campaign was changed elsewhere." if is_same else f"{party.title}: {names}.")
    yield from catch_up(scene)


def catch_up(scene: Scene) -> Rule[None]:
    """For a fight that has been out of sight."""
    if scene.world.is_live:
        yield from borrowing.refresh_rows(scene)
        _see_off_the_retired(scene)
    elif notice := NOTICES.get(scene.world.standing):
        scene.say(notice, "harm")


def _see_off_the_retired(scene: Scene) -> None:
    rows = scene.fight.characters
    scene.departing += [rows[who].id for who in scene.world.party.retired if who in rows]


def save(scene: Scene) -> None:
    """Adds and updates; it never removes."""
    scene.world.require_campaign()
    world, fight = scene.world, scene.fight
    if not fight.party and not fight.characters:
        raise Refusal("Nobody here is on the party's side.")
    rows = following.strangers(scene)
    clashes = [row.name for row in rows if row.character and membership.namesake(scene, row)]
    if clashes:
        raise Refusal(f"This campaign has its own {listing(clashes)}. Rename these first.")
    if not world.is_live and world.party.members:
        scene.mark_point("Before another fight's state was kept")
    for row in fight.characters.values():
        if row.character not in world.party.by_id:
            scene.change(row.id, character=0)
    membership.link(scene, rows)
    borrowing.store_rows(scene)
    scene.update(rehearsal=False, party_names=())
    _see_off_the_retired(scene)
    if fight.phase != "prepared":
        if not world.holds_party:
            scene.world = replace(scene.world, party_before_run=world.party)
        following.hold(scene)
    scene.say(f"Saved in the campaign: {listing(r.name for r in scene.fight.characters.values())}.")


def bring_in(scene: Scene) -> Rule[None]:
    """The party as it is now, in place of any copies that the fight has."""
    scene.world.require_campaign()
    world = scene.world
    if not world.party.active:
        raise Refusal("No party is saved yet. Add the characters on the party's side.")
    if world.is_live and not world.absent:
        raise Refusal("The party is already in this fight.")
    yield from _take_the_party(scene, scene.world.absent if world.is_live else None)


def recall(scene: Scene, command: Recall) -> Rule[None]:
    party = scene.world.party
    member, is_live = party.named(command.target), scene.world.is_live
    if member.id in party.retired:
        yield from membership.unretire(scene, member)
    elif not is_live:
        raise Refusal("This fight changes nothing in the campaign. Bring in the whole party.")
    elif member.id in scene.fight.characters:
        raise Refusal(f"{member.name} is already here.")
    if is_live:
        yield from _take_the_party(scene, [m for m in scene.world.absent if m.id == member.id])


def _take_the_party(scene: Scene, members: list[Combatant] | None) -> Rule[None]:
    """None is everyone."""
    held = scene.world.holds_party
    if members is None or not scene.fight.characters:
        _replace_copies(scene)
    if scene.fight.is_running and not held and not scene.fight.rehearsal:
        yield from following.begin_run(scene)
    elif scene.fight.phase == "ended" and not held and not scene.fight.rehearsal:
        yield from following.take_over(scene)
    yield from borrowing.refresh_rows(scene)
    wanted = {member.id for member in (scene.world.absent if members is None else members)}
    yield from borrowing.seat(scene, [m for m in scene.world.absent if m.id in wanted])
    if scene.fight.phase != "prepared" and not scene.fight.rehearsal:
        following.hold(scene)
    if members is None:
        scene.say("The party is here as it is now.")


def _replace_copies(scene: Scene) -> None:
    """Another campaign's characters leave. Those known only by name are recognised."""
    party, stale = scene.world.party, {name.casefold() for name in scene.fight.party_names}
    leaving = []
    for row in scene.fight.combatants.values():
        is_by_name = not row.character and row.sheet.side == "party"
        if is_by_name and (known := membership.namesake(scene, row)):
            scene.change(row.id, character=known.id)
        elif (row.character and row.character not in party.by_id) or (
            is_by_name and row.name.casefold() in stale
        ):
            leaving.append(row)
            scene.change(row.id, character=0, sheet=replace(row.sheet, side="ally"))
    if leaving:
        scene.say(f"Not of this campaign, so left out: {listing(row.name for row in leaving)}.")
    scene.departing += [row.id for row in leaving]
    _see_off_the_retired(scene)
    scene.update(party_names=())


def ask_leave(scene: Scene, can_join: bool) -> Rule[str]:
    """What becomes of a running fight as another encounter opens. Only a command line says."""
    if not (scene.world.holds_party and scene.fight.is_running):
        return "pause"
    choices = (
        Option("Pause it", "pause"),
        Option("End it and carry the party on", "end"),
        Option("Discard the run", "discard"),
        *([Option("Go on, with those as reinforcements", "join")] if can_join else []),
    )
    question = Choice(
        key="leave",
        title="This fight",
        prompt="What becomes of the fight in progress?",
        choices=choices,
        default="pause",
        is_optional=True,
    )
    return str((yield from scene.ask(question)).value)


def open_prepared(scene: Scene, leave: str, is_after_a_fight: bool) -> Rule[None]:
    """The time between two encounters passes for the party alone."""
    if leave == "end":
        yield from following.end_paused_fight(scene)
    elif leave == "discard":
        restoring.take_back_the_run(scene)
    party = scene.world.party
    if not party.members:
        scene.update(party_names=())  # With no party, old copies are all that there is of it.
        _replace_copies(scene)
        yield from roster.see_off(scene)
        return
    matters = any(member.effects or member.damage or member.nonlethal for member in party.active)
    is_asked = matters and (is_after_a_fight or leave == "end")
    interlude = Interlude(
        key="passed",
        title="Time passed",
        prompt="How long has passed since? Pick one, or type a time such as 25 minutes or 3 days "
        "rest.",
        assumed="0",
        default=None if is_asked else "0",
        is_optional=not is_asked,
    )
    yield from _pass_interlude(scene, str((yield from scene.ask(interlude)).value))
    _replace_copies(scene)
    yield from roster.see_off(scene)
    yield from borrowing.refresh_rows(scene)
    for row in scene.fight.characters.values():
        side = party.by_id[row.character].sheet.side
        scene.change(row.id, sheet=replace(row.sheet, side=side))
    yield from borrowing.seat(scene, scene.world.absent)


def _pass_interlude(scene: Scene, text: str) -> Rule[None]:
    seconds = read_span(text.removesuffix("rest").strip())
    if not seconds:
        return

    def pass_it(aside: Scene) -> Rule[None]:
        if text.endswith("rest"):
            return downtime.rest(aside, Rest(seconds, anyway=True))
        return downtime.wait(aside, Wait(seconds, anyway=True))

    dangers = downtime.dangers(scene, scene.world.party.active)
    if dangers and seconds > ROUND:
        question = Choice(
            key="anyway",
            title="In danger",
            prompt=dangers,
            choices=(Option("Let no time pass", "no"), Option("Pass it anyway", "yes")),
        )
        if (yield from scene.ask(question)).value != "yes":
            return
    yield from following.end_paused_fight(scene)
    yield from borrowing.off_stage(scene, scene.world.party.active, pass_it)
    following.restamp(scene)
