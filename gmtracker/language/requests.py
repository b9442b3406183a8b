"""Commands about files and history, which the session carries out instead of the rules."""

from pathlib import Path

from gmtracker.rules.commands import Command, Crit


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class Help(Command, frozen=True):
    verb: str = ""


class New(Command, frozen=True):
    @property
    def title(self) -> str:
        return "new encounter"


class Save(Command, frozen=True):
    path: Path | None = None
    overwrite: bool = False


class Open(Command, frozen=True):
    path: Path | None  # None is the sample fight.

    @property
    def title(self) -> str:
        return f"open {self.path.stem if self.path else 'the sample'}"


class Join(Command, frozen=True):
    path: Path


class ReadCreatures(Command, frozen=True):
    path: Path


class ReadTable(Command, frozen=True):
    path: Path


class Odds(Command, frozen=True):
    crit: Crit


class ChooseParty(Command, frozen=True):
    path: Path


class Forget(Command, frozen=True):
    """Removes an effect that the GM had kept."""

    key: str


class Correct(Command, frozen=True):
    """Replaces a log entry's command, or strikes it, and replays what came after."""

    number: int
    replacement: Command | None = None

    @property
    def title(self) -> str:
        return f"{'correction' if self.replacement else 'striking'} of entry {self.number}"
