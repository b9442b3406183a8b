"""Keeps the party's file in step with the history, without undoing another window's work."""

from pathlib import Path

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine.commands import UseParty
from gmtracker.rules.model.fight import Party, World
from gmtracker.storage import party_file


class PartyKeeper:
    def __init__(self) -> None:
        self._expected: dict[str, Party] = {}  # What each file holds if nobody else has written.

    def read(self, path: Path) -> UseParty:
        return UseParty(str(path), party_file.read(path))

    def accept(self, world: World) -> None:
        """Takes this party as what the file holds, so that nothing is written for it."""
        self._expected[world.party_file] = world.party

    def news(self, world: World) -> UseParty | None:
        """The party as it is on disk, if someone else has changed it."""
        if not world.party_file:
            return None
        found = self.read(Path(world.party_file))
        return None if found.party == self._expected.get(world.party_file) else found

    def write(self, world: World) -> None:
        if not world.party_file or self._expected.get(world.party_file) == world.party:
            return
        if self.news(world):
            self.accept(world)
            raise Refusal("The saved party was changed elsewhere, so it was left as it is.")
        party_file.write(Path(world.party_file), world.party)
        self.accept(world)
