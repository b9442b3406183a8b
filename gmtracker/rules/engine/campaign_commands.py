"""The commands about the campaign's characters, who need not be in the fight."""

from gmtracker.rules.engine.commands import Command, OnOne
from gmtracker.rules.model.campaign import Party
from gmtracker.rules.model.changes import Changes


class UseParty(Command, frozen=True):
    file: str
    party: Party
    before_run: Party | None = None

    @property
    def title(self) -> str:
        return "reading of the campaign"


class LinkByName(Command, frozen=True):
    @property
    def title(self) -> str:
        return "start of the campaign"


class SaveParty(Command, frozen=True):
    @property
    def title(self) -> str:
        return "save of the party"


class BringParty(Command, frozen=True):
    @property
    def title(self) -> str:
        return "bringing in the party"


class DiscardRun(Command, frozen=True):
    @property
    def title(self) -> str:
        return "discarding the run"


class Enrol(OnOne, frozen=True):
    """Makes a combatant one of the campaign's."""


class Retire(OnOne, frozen=True):
    pass


class Recall(OnOne, frozen=True):
    """Brings a character back from retirement, or in from sitting out."""


class Advance(OnOne, frozen=True):
    """Edits a character. Its wounds stay, so that a higher maximum raises its HP."""

    changes: Changes = Changes()

    @property
    def title(self) -> str:
        return f"edit of {self.target}"


class PutBack(Command, frozen=True):
    point: str
    party: Party
    target: str | None = None  # Otherwise everyone.

    @property
    def title(self) -> str:
        return f"putting back {self.target or 'everyone'}"
