"""The log as a chain of whole states, which share what they do not change."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path

from msgspec import Struct, field

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine.campaign_commands import UseParty
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.engine.questions import Question
from gmtracker.rules.engine.scene import Line, RestorePoint, Suggestion
from gmtracker.rules.model.campaign import World
from gmtracker.rules.model.fight import Fight
from gmtracker.storage.plays import Answers, Slot


class Slots:
    """Names each question so that the same one is recognised in a replay."""

    def __init__(self) -> None:
        self._seen: Counter[tuple[str, str, str]] = Counter()

    def of(self, question: Question) -> Slot:
        whose = f"{question.about}, {question.blow.label}" if question.blow else question.about
        kind = (question.key, whose, str(question.shape))
        self._seen[kind] += 1
        return (*kind, self._seen[kind])


class Document(Struct, eq=False):
    """One encounter's file, from New or Open to the next."""

    name: str = "Untitled"
    path: Path | None = None
    saved: "Entry | None" = None
    holds_prepared: bool = False  # The file must stay fit to run again.
    disk_stamp: str = ""
    store: Path | None = None  # Where the autosave keeps it.


class Entry(Struct, eq=False, dict=True):
    document: Document
    load_world: Callable[[], World]  # A recovered entry is read only when undo reaches it.
    lines: tuple[Line, ...] = ()
    previous: "Entry | None" = None  # The one above it in the log.
    number: int = 0
    load_play: Callable[[], tuple[Command, Answers]] | None = None
    points: Sequence[RestorePoint] = ()
    totals: Sequence[int] = ()
    suggestion: Suggestion | None = None
    crit_on: int | None = None
    is_replayable: bool = True
    title: str = ""
    undo_to: "Entry | None" = None  # Differs from `previous` after a correction, New or Open.
    serial: int = field(default_factory=count().__next__)

    def __repr__(self) -> str:
        return f"<Entry {self.number}: {self.title}>"

    @cached_property
    def world(self) -> World:
        return self.load_world()

    @cached_property
    def _play(self) -> tuple[Command | None, Answers]:
        return self.load_play() if self.load_play else (None, {})

    @property
    def command(self) -> Command | None:
        return self._play[0]

    @property
    def answers(self) -> Answers:
        return self._play[1]

    @property
    def is_saved(self) -> bool:
        return self.document.saved is self

    def read(self) -> World:
        """Reading a recovered entry can fail, so do it before depending on it."""
        return self.world

    def chain(self) -> Iterator["Entry"]:
        """This entry and those above it, newest first."""
        entry: Entry | None = self
        while entry is not None:
            yield entry
            entry = entry.previous

    def log(self) -> list[Line]:
        return [line for entry in reversed(list(self.chain())) for line in entry.lines]

    def since(self, number: int) -> tuple["Entry", list["Entry"]]:
        """The entry before that one, and all from it on, oldest first."""
        later = []
        for entry in self.chain():
            if entry.number < number:
                break
            later.append(entry)
        if not later or later[-1].previous is None:
            raise Refusal(f"The log has no entry {number}.")
        if not all(entry.is_replayable for entry in later):
            raise Refusal(
                f"Entry {number} is from before the campaign was changed elsewhere, or from an "
                "earlier version of gmtracker. Undo reaches it."
            )
        return later[-1].previous, later[::-1]


class History:
    def __init__(self, head: Entry) -> None:
        self.head = head
        self._undone: list[Entry] = []

    @property
    def undo_title(self) -> str | None:
        return self.head.title if self.head.undo_to else None

    @property
    def redo_title(self) -> str | None:
        return self._undone[-1].title if self._undone else None

    def push(self, entry: Entry, title: str) -> None:
        entry.title, entry.undo_to = title, self.head
        self.head = entry
        self._undone.clear()

    def undo(self) -> Entry:
        undone = self.head
        if undone.undo_to is None:
            raise Refusal("There is nothing to undo.")
        undone.undo_to.read()
        self._undone.append(undone)
        self.head = undone.undo_to
        return undone

    def redo(self) -> None:
        if not self._undone:
            raise Refusal("There is nothing to redo.")
        self.head = self._undone.pop()


class Begin(Command, frozen=True):
    """Turns to another encounter, already read from its file."""

    document: Document
    fight: Fight = Fight()
    log: tuple[Line, ...] = ()
    brings_party: bool = False
    resumes: Entry | None = None  # An autosaved fight, whose log and undo steps go on.
    campaign: UseParty | None = None  # Another one.
    is_saved: bool = True
