"""What is worth remembering of a character, told by how its state has changed."""

from collections.abc import Iterator

from gmtracker.rules.basics.spans import DAY
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.scene import Scene
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Effect


def tell(scene: Scene, character: int, event: str) -> None:
    party = scene.world.party
    line = f"Day {party.second // DAY + 1}: {event}\n"
    scene.update_party(stories=party.stories | {character: party.stories.get(character, "") + line})


def _wounds(member: Combatant) -> dict[tuple[int, str], Effect]:
    return {(each.id, each.key): each for each in member.effects if each.rule.kind == "wound"}


def events(before: Combatant | None, after: Combatant) -> Iterator[str]:
    if before is None:
        yield "Joins the campaign."
        before = Combatant(after.id, after.sheet)
    if before.name != after.name:
        yield f"{before.name} is now called {after.name}."
    if before.sheet.hd and after.sheet.hd and before.sheet.hd != after.sheet.hd:
        yield f"Reaches level {after.sheet.hd}."
    old, new = _wounds(before), _wounds(after)
    for key, wound in new.items():
        if key not in old or (old[key].severity, old[key].source) != (wound.severity, wound.source):
            blame = f", from {wound.source.name}" if wound.source.name else ""
            yield f"{wording.title(wound)}{blame}."
    for key in sorted(old.keys() - new.keys()):
        yield f"{old[key].name} has healed."
    if before.dead != after.dead:
        yield "Dies." if after.dead else "Lives again."
