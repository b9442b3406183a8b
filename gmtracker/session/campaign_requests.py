"""Requests about campaigns: finding the paused fight, switching, and telling what one holds."""

from collections.abc import Callable
from typing import NamedTuple

from gmtracker.language import requests
from gmtracker.rules.basics.notation import counted
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.campaign import Party, World
from gmtracker.session.autosave import Autosave
from gmtracker.session.campaign_keeper import FIRST, CampaignKeeper
from gmtracker.session.history import Begin, Document, Entry
from gmtracker.views import campaign


class Paused(NamedTuple):
    name: str
    load: Callable[[], Entry]


def paused_fight(head: Entry, autosave: Autosave | None) -> Paused | None:
    """None also when another window has it."""
    if not head.world.has_paused_fight:
        return None
    stamp, later = head.world.party.stamp, head
    while earlier := later.undo_to:
        if earlier.document is not later.document:
            fight, left = earlier.world.fight, earlier
            if fight.is_running and fight.party_stamp == stamp and not fight.rehearsal:
                return Paused(left.document.name, lambda: left)  # noqa: B023  It is returned at once.
        later = earlier
    if autosave and (found := autosave.holder(stamp)):
        return Paused(found[1].name, lambda: autosave.load(found[0]))
    return None


def titles(keeper: CampaignKeeper, current: str) -> dict[str, str]:
    """By key. One that cannot be read goes by its file's name."""
    found = {}
    for key in keeper.every_key(current):
        try:
            name = keeper.present(key).name
        except Refusal:
            name = ""
        found[key] = name or (Party().title if key == FIRST else keeper.store(key).path.stem)
    return found


def switch(keeper: CampaignKeeper, request: requests.OpenCampaign, current: str) -> Begin:
    known = titles(keeper, current).items()
    key = request.key or next((k for k, n in known if n.casefold() == request.name.casefold()), "")
    if not key:
        key = keeper.free_key()
        keeper.put(key, Party(request.name))
    return Begin(Document(), brings_party=True, campaign=keeper.reading(key))


def show(
    keeper: CampaignKeeper, request: requests.ShowCampaign, world: World, book: Rulebook
) -> list[str]:
    party = world.party
    if request.what == "story":
        return party.stories.get(party.named(request.target).id, "").splitlines() or [
            "Nothing yet."
        ]
    if request.what == "points":
        points = keeper.store(world.party_file).points()
        return [f"{point.number}  {point.title}" for point in points] or ["None yet."]
    lines = [campaign.summary(member, world, book) for member in party.members]
    return [f"{party.title}: {counted(len(party.active), 'character')}.", *lines]
