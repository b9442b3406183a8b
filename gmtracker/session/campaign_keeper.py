"""Keeps each campaign's file in step with the history, without undoing another window's work."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from gmtracker.rules.basics.notation import numbered
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine.campaign_commands import PutBack, UseParty
from gmtracker.rules.engine.scene import RestorePoint
from gmtracker.rules.model.campaign import Party, World
from gmtracker.storage import files, party_file
from gmtracker.storage.campaign_store import LAPSED, CampaignStore
from gmtracker.storage.envelope import NotOurs

FIRST = "party.yaml"
OTHERS = "campaigns"


class CampaignKeeper:
    def __init__(self, folder: Path, warn: Callable[[str], object]) -> None:
        self.error: str | None = None  # Set for as long as a campaign cannot be stored.
        self._folder = folder.absolute()
        self._warn = warn
        self._known: dict[str, tuple[str | None, Party]] = {}  # As last read or written.
        self._stores: dict[str, CampaignStore] = {}
        self._owed: dict[str, Party] = {}
        self._owed_points: list[tuple[str, RestorePoint]] = []
        self._is_held_up = False

    def key(self, path: Path) -> str:
        """Relative where it can be, so that the data folder can move."""
        path = path.absolute()
        is_inside = path.is_relative_to(self._folder)
        return path.relative_to(self._folder).as_posix() if is_inside else str(path)

    def store(self, key: str) -> CampaignStore:
        if key not in self._stores:
            self._stores[key] = CampaignStore(self._folder / key)
        return self._stores[key]

    def every_key(self, current: str = "") -> list[str]:
        others = (self.key(path) for path in sorted(self._folder.glob(f"{OTHERS}/*.yaml")))
        return list(dict.fromkeys(filter(None, (FIRST, *others, current))))

    def free_key(self) -> str:
        keys = (f"{OTHERS}/{stem}.yaml" for stem in numbered("campaign"))
        stores = ((key, self.store(key)) for key in keys)
        return next(k for k, s in stores if not s.path.exists() and not s.points_folder.exists())

    def present(self, key: str, last_seen: Party | None = None) -> Party:
        """What the campaign holds now. A file that does not exist yet has nobody in it."""
        if key in self._owed:
            return self._owed[key]
        store = self.store(key)
        text = store.text()
        if text is None and last_seen and last_seen.members:
            self._warn(f"{store.path} was missing, so it is written again.")
            return self.put(key, last_seen)
        if key not in self._known or self._known[key][0] != text:
            try:
                party = Party() if text is None else party_file.parse(text, store.path.name)
            except NotOurs:
                raise
            except Refusal as damage:
                return self._fall_back(key, damage)
            self._known[key] = text, party
            if store.rescue_lapsed():
                self._warn(
                    f"{store.path.name} was changed elsewhere before the latest play could be "
                    f"written to it. That play is in the restore point “{LAPSED}”."
                )
        return self._known[key][1]

    def _fall_back(self, key: str, damage: Refusal) -> Party:
        store = self.store(key)
        good = store.last_good()
        if good is None:
            raise damage
        aside = files.move_aside(store.path, "damaged")
        self._warn(f"{damage} It is now {aside.name}, and the campaign is back at {good[0]}.")
        return self.put(key, good[1])

    def reading(self, key: str, last_seen: Party | None = None) -> UseParty:
        party = self.present(key, last_seen)
        return UseParty(key, party, None if party.round is None else self._at_start(key, party))

    def _at_start(self, key: str, party: Party) -> Party | None:
        """For discarding a run that another process began."""
        title = f"Start of fight {party.fights}:"
        starts = [point for point in self.store(key).points() if point.title.startswith(title)]
        with contextlib.suppress(Refusal):
            for point in starts[-1:]:
                return replace(party_file.read(point.path), stamp="discarded", round=None)
        return None

    def news(self, world: World) -> UseParty | None:
        """The campaign as it is on disk, if that is not as the fight knows it."""
        key = world.party_file
        if key and self.present(key, world.party) != world.party:
            return self.reading(key)
        return None

    def follow(self, before: World, after: World, points: list[RestorePoint]) -> None:
        """Reading a campaign, or undoing that, writes nothing."""
        key = after.party_file
        is_a_change = before.party_readings == after.party_readings and before.party != after.party
        if key and is_a_change:
            try:
                present = self.present(key, before.party)
            except Refusal:  # A sync client has it; what cannot be read is not replaced.
                present = before.party
            if present != before.party:
                raise Refusal("The campaign has changed elsewhere since, so it stays as it is.")
            self._owed[key] = after.party
        self._owed_points += [(key, point) for point in points if key]
        self.flush()

    def put(self, key: str, party: Party) -> Party:
        self._owed[key] = party
        self.flush()
        return party

    def flush(self) -> None:
        """What could not be written earlier is tried again."""
        try:
            for key, party in list(self._owed.items()):
                self._write(key, party)
                del self._owed[key]
            while self._owed_points:
                key, point = self._owed_points[0]
                self.store(key).add_point(*point)
                del self._owed_points[0]
            self.error = None
        except Refusal as refusal:
            self.error = f"The campaign cannot be stored. {refusal}"

    def _write(self, key: str, party: Party) -> None:
        store, text = self.store(key), party_file.text_of(party)
        there = None
        with contextlib.suppress(Refusal):  # If it is locked, the spare is still written.
            there = store.text()
        if there is not None and there != self._known.get(key, ("",))[0]:
            party_file.parse(there, store.path.name)
        try:
            store.write(text)
            self._is_held_up = False
        except Refusal as refusal:
            if store.text() != text:
                raise
            if not self._is_held_up:
                self._warn(
                    f"{refusal} The campaign is safe in {store.points_folder.name} meanwhile."
                )
            self._is_held_up = True
        self._known[key] = text, party

    def close(self, key: str) -> None:
        """One more try at a file that was held open."""
        if key and key not in self._owed and self.store(key).is_behind:
            with contextlib.suppress(Refusal):
                self._owed[key] = self.present(key)
        self.flush()

    def putting_back(self, key: str, number: int, target: str | None) -> PutBack:
        point = next((p for p in self.store(key).points() if p.number == number), None)
        if point is None:
            raise Refusal(f"There is no restore point {number}. “campaign points” lists them.")
        return PutBack(point.title, party_file.read(point.path), target)
