"""Putting characters back as they were: before this run, or at a restore point."""

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.campaign import borrowing, following, story
from gmtracker.rules.engine.campaign_commands import PutBack
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.timeline import Moment
from gmtracker.rules.play import downtime, roster


def take_back_the_run(scene: Scene) -> None:
    """Whoever has joined or retired since stays so."""
    party, earlier = scene.world.party, scene.world.party_before_run
    if earlier is None:
        raise Refusal("This fight began before it was opened here. Use a restore point instead.")
    scene.mark_point(f"Before fight {party.fights} was discarded")
    newer = [member for member in party.members if member.id not in earlier.by_id]
    stories = {member.id: party.stories.get(member.id, "") for member in newer}
    restored = replace(earlier, fights=party.fights, retired=party.retired)
    scene.world = replace(scene.world, party=restored, party_before_run=None)
    names = [member.name for member in earlier.members]
    for member in newer:
        names += roster.free_names(names, member.name, None)
        moved = downtime.out_of_the_order(member, Moment(party.second), earlier.second)
        borrowing.store(scene, [replace(moved, sheet=replace(moved.sheet, name=names[-1]))])
    scene.update_party(stories=earlier.stories | stories)
    if newer and not earlier.stamp:
        following.restamp(scene)
    scene.say("The run is discarded: the characters are as they were before it.")


def discard_run(scene: Scene) -> None:
    if scene.fight.rehearsal:
        raise Refusal("This run already leaves the campaign alone.")
    if scene.world.holds_party:
        take_back_the_run(scene)
    elif scene.fight.phase == "prepared":
        raise Refusal("This encounter has not started, so there is no run to discard.")
    else:
        scene.say("The run is discarded. It had not changed the campaign.")
    scene.update(rehearsal=True)


def put_back(scene: Scene, command: PutBack) -> Rule[None]:
    """The clock stays where it is, and nobody leaves."""
    party, earlier, is_live = scene.world.party, command.party, scene.world.is_live
    members = list(earlier.members)
    if command.target is not None:
        member = party.named(command.target)
        if member.id not in earlier.by_id:
            raise Refusal(f"{member.name} was not yet in the campaign at that point.")
        members = [earlier.by_id[member.id]]
    names = listing((party.by_id.get(member.id, member).name for member in members), most=6)
    scene.mark_point(f"Before {names} went back")
    for member in members:
        moved = downtime.out_of_the_order(member, Moment(earlier.second), party.second)
        others = [other.name for other in scene.world.party.members if other.id != member.id]
        [name] = roster.free_names(others, member.name, None)
        stories = scene.world.party.stories
        borrowing.store(scene, [replace(moved, sheet=replace(moved.sheet, name=name))])
        scene.update_party(stories=stories)
        story.tell(scene, member.id, f"Put back to “{command.point}”.")
    scene.say(f"Put back to “{command.point}”: {names}.")
    if is_live:
        yield from borrowing.refresh_rows(scene)
