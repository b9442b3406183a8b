"""A character as the campaign keeps it, and as a row of a fight."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.campaign import story
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.campaign import Party
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Effect
from gmtracker.rules.model.fight import Fight
from gmtracker.rules.model.timeline import Moment
from gmtracker.rules.play import downtime, initiative, roster


def _stays_in_the_fight(effect: Effect) -> bool:
    return "left-behind" in effect.rule.flags or "hold" in effect.rule.flags


def as_member(row: Combatant, fight: Fight, party: Party) -> Combatant:
    """Nobody walks into the next room lying down, on the other side, or without their sword."""
    identities = {each.id: identity for identity, each in fight.characters.items()}
    member = downtime.out_of_the_order(row.among(identities), fight.now, party.second)
    for weapon in member.sheet.weapons:
        if member.state_of(weapon).where == "dropped":
            member = member.with_weapon_state(weapon, where="held", lies="")
    known, sheet = party.by_id.get(row.character), row.sheet
    if sheet.side == "enemy" or (known and fight.phase != "prepared"):
        sheet = replace(sheet, side=known.sheet.side if known else "ally")
    effects = tuple(effect for effect in member.effects if not _stays_in_the_fight(effect))
    return replace(member, id=row.character, character=0, sheet=sheet, effects=effects)


def _as_row(member: Combatant, fight: Fight, party: Party) -> Combatant:
    moved = downtime.out_of_the_order(member, Moment(party.second), fight.now.second)
    return replace(moved, character=member.id)


def _refreshed(row: Combatant, member: Combatant, fight: Fight, party: Party) -> Combatant:
    """Takes what has changed in the campaign, and keeps what only a fight knows."""
    was = as_member(row, fight, party)
    if was == member:
        return row
    rows = {identity: each.id for identity, each in fight.characters.items()}
    fresh = _as_row(member, fight, party).among(rows)
    fresh = replace(
        row,
        sheet=replace(member.sheet, side=row.sheet.side),
        damage=fresh.damage,
        nonlethal=fresh.nonlethal,
        nonlethal_since=fresh.nonlethal_since,
        rested_at=fresh.rested_at,
        stable=fresh.stable,
        dead=fresh.dead,
        bypasses=fresh.bypasses,
        weapon_states=(row if was.weapon_states == member.weapon_states else fresh).weapon_states,
        effects=tuple(
            (row.effect(kept.id) if kept in was.effects else None) or moved
            for kept, moved in zip(member.effects, fresh.effects, strict=True)
        ),
    )
    for effect in filter(_stays_in_the_fight, row.effects):
        is_taken = fresh.effect(effect.id) is not None
        fresh = fresh.with_effect(replace(effect, id=fresh.free_effect_id) if is_taken else effect)
    order = {effect.id: index for index, effect in enumerate(row.effects)}
    return replace(
        fresh, effects=tuple(sorted(fresh.effects, key=lambda e: order.get(e.id, len(order))))
    )


def refresh_rows(scene: Scene) -> Rule[None]:
    """Shows the characters here as the campaign has them."""
    fight, party = scene.fight, scene.world.party
    rows = [
        _refreshed(row, party.by_id[identity], fight, party)
        for identity, row in fight.characters.items()
        if identity in party.by_id
    ]
    if changed := [row for row in rows if row is not scene[row.id]]:
        _clear_names(scene, changed)
        scene.put(*changed)
        yield from initiative.join(scene, [r.id for r in changed if r.init is None and not r.dead])


def _clear_names(scene: Scene, characters: list[Combatant]) -> None:
    """A monster with a character's name takes the number."""
    wanted = {character.name.casefold() for character in characters}
    for other in scene.fight.combatants.values():
        if other.name.casefold() in wanted and other.character not in scene.world.party.by_id:
            [name] = roster.free_names({*scene.fight.names, *wanted}, other.name, None)
            scene.change(other.id, sheet=replace(other.sheet, name=name))
            scene.say(f"The other {other.name} is now {name}.")


def seat(scene: Scene, members: list[Combatant]) -> Rule[None]:
    if members:
        _clear_names(scene, members)
        rows = [_as_row(member, scene.fight, scene.world.party) for member in members]
        yield from roster.welcome(scene, roster.enlist(scene, rows))


def store(scene: Scene, members: Iterable[Combatant]) -> None:
    """These become the characters' present state."""
    for member in members:
        party = scene.world.party
        if (before := party.by_id.get(member.id)) == member:
            continue
        if before is None or before.name != member.name:
            party = _with_name_free(party, member)
        scene.update_party(members=tuple((party.by_id | {member.id: member}).values()))
        for event in story.events(before, member):
            story.tell(scene, member.id, event)


def _with_name_free(party: Party, member: Combatant) -> Party:
    others = [other for other in party.members if other.id != member.id]
    holder = next((o for o in others if o.name.casefold() == member.name.casefold()), None)
    if holder is None:
        return party
    if holder.id not in party.retired:
        raise Refusal(f"The campaign already has a character called {holder.name}.")
    [name] = roster.free_names([other.name for other in others], f"{holder.name} (retired)", None)
    renamed = replace(holder, sheet=replace(holder.sheet, name=name))
    return replace(party, members=tuple((party.by_id | {holder.id: renamed}).values()))


def store_rows(scene: Scene) -> None:
    fight, party = scene.fight, scene.world.party
    rows = (row for identity, row in fight.characters.items() if identity in party.by_id)
    store(scene, [as_member(row, fight, party) for row in rows])


def off_stage(
    scene: Scene, members: list[Combatant], rule: Callable[[Scene], Rule[None] | Rule[int]]
) -> Rule[None]:
    """Plays a rule on characters in no fight. The campaign's clock follows it."""
    fight = scene.fight
    aside = scene.aside(
        Fight(
            replace(fight.options, clock="rounds"),
            "ended",
            Moment(scene.world.party.second),
            tables=fight.tables,
            spare_packs=fight.spare_packs,
            combatants={member.id: replace(member, character=member.id) for member in members},
        )
    )
    yield from rule(aside)
    scene.lines += [replace(line, round=fight.round) for line in aside.lines]
    scene.update_party(second=aside.fight.now.second)
    party = scene.world.party
    store(scene, [as_member(row, aside.fight, party) for row in aside.fight.characters.values()])
