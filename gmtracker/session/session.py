"""The one place where the open fight changes."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gmtracker.language import parser, requests
from gmtracker.language.parser import Given, Parsed
from gmtracker.language.verbs import VERBS
from gmtracker.rules import commands
from gmtracker.rules.commands import Command
from gmtracker.rules.fight import Fight, Party, World
from gmtracker.rules.refusal import Refusal, find
from gmtracker.rules.rulebook import Rulebook
from gmtracker.rules.scene import Line
from gmtracker.session.history import Document, Entry, History
from gmtracker.session.resolution import Resolution, Rolling
from gmtracker.session.run import Begin, Run
from gmtracker.session.shelf import Shelf
from gmtracker.storage import encounter, files, party_file
from gmtracker.storage.places import resource


class Reply(NamedTuple):
    log: list[str]
    odds: dict[str, float] | None = None


class NeedsFileName(Refusal):
    pass


class ChangedOnDisk(Refusal):
    pass


class Session:
    def __init__(self, folder: Path, rng: Random, rolling: Rolling = "script") -> None:
        """`folder` holds the GM's own files."""
        self.folder = folder
        self.rng = rng
        self.rolling = rolling
        self.shelf = Shelf(folder)
        self.problems = list(self.shelf.broken)  # Things gone wrong that did not stop a command.
        self.history = History(Entry(Document(), World))
        self._party_on_disk: dict[str, Party] = {}

    def noting(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Refusal as refusal:
            self.problems.append(str(refusal))

    @property
    def head(self) -> Entry:
        return self.history.head

    @property
    def fight(self) -> Fight:
        return self.head.world.fight

    @property
    def book(self) -> Rulebook:
        return self.shelf.book.for_fight(self.fight)

    @property
    def document(self) -> Document:
        return self.head.document

    @property
    def is_saved(self) -> bool:
        return self.document.saved is self.head

    def keep_party_in(self, path: Path) -> None:
        """At start-up, with no undo step."""
        world = World(self.fight, str(path), self._read_party(path))
        self.history = History(Entry(self.document, lambda: world))

    def _read_party(self, path: Path) -> Party:
        party = self._party_on_disk[str(path)] = party_file.read(path)
        return party

    def fight_before(self, number: int | None) -> Fight:
        return self.fight if number is None else self.head.since(number)[0].world.fight

    def parse(self, line: str) -> Parsed:
        return parser.parse(line, self.book, self.fight_before)

    def run(self, line: str) -> Reply:
        """Carries out a line with nobody to ask."""
        command, given = self.parse(line)
        if isinstance(command, requests.Odds):
            from gmtracker.rules.odds import DEAD, odds

            chances = {DEAD: 0.0} | {
                outcome: float(chance)
                for outcome, chance in odds(self.fight, self.book, command.crit).items()
            }
            return Reply(
                [f"{outcome}: {chance:.2%}" for outcome, chance in chances.items()], chances
            )
        outcome = self.begin(command, given)
        return Reply(self.commit(outcome) if isinstance(outcome, Resolution) else outcome)

    def begin(self, command: Command, given: Given | None = None) -> Resolution | list[str]:
        """A command with dice waits for `commit`. Any other is done, and says what it did."""
        match command:
            case requests.Undo():
                return [f"Undone: {self._moved(self.history.undo())}."]
            case requests.Redo():
                return [f"Redone: {self._moved(self.history.redo())}."]
            case requests.Save():
                return [f"Saved {self._save(command)}."]
            case requests.Forget():
                self.shelf.keep_effect(command.key, None)
                return [f"{command.key} is no longer kept."]
            case requests.Help():
                verbs = [find("command", command.verb, VERBS)] if command.verb else list(VERBS)
                return [f"{parser.usage(verb)}: {VERBS[verb].summary}." for verb in verbs]
        earlier = {}
        if isinstance(command, requests.Correct) and command.replacement is not None:
            if type(command.replacement).__module__ != commands.__name__:
                raise Refusal("Only a command that changes the fight can correct an entry.")
            earlier = self.head.since(command.number)[1][0].answers
        loaded = self._loaded(command)
        return Resolution(
            loaded,
            command.title if isinstance(loaded, Begin) else loaded.title,
            lambda: Run(self.head, self.book),
            self.rng,
            self.rolling,
            given or {},
            earlier,
        )

    def _loaded(self, command: Command) -> Command:
        """Reads the file that a command names, once, so that replays do not."""
        match command:
            case requests.New():
                return Begin(Document())
            case requests.Open(path=None):
                sample = encounter.read(resource("sample-fight.yaml"))
                return Begin(Document("Sample fight"), replace(sample.fight, rehearsal=True))
            case requests.Open(path=Path() as path):
                stamp = files.stamp(path)
                fight, log = encounter.read(path)
                is_prepared = fight.phase == "prepared"
                document = Document(path.stem, path.absolute(), None, is_prepared, stamp)
                return Begin(document, fight, log, is_prepared and not fight.rehearsal)
            case requests.Join():
                return commands.Reinforce(encounter.read(command.path).fight)
            case requests.ReadCreatures():
                from gmtracker.importers import creatures

                return creatures.read_file(command.path).as_command()
            case requests.ReadTable():
                from gmtracker.importers import cells, table_text

                draft = table_text.read_draft(cells.read_as_text(command.path))
                return commands.AddTable(
                    table_text.pack_of(table_text.build_table(command.path.stem, draft))
                )
            case requests.ChooseParty():
                path = command.path.absolute()
                return commands.UseParty(str(path), self._read_party(path))
        return command

    def commit(self, resolution: Resolution) -> list[str]:
        entry, command = resolution.result, resolution.command
        if entry is None or resolution.run.head is not self.head:
            raise Refusal("That command is not ready to be applied.")
        remarks = [Line(text, "roll", entry.world.fight.round) for text in resolution.remarks]
        entry.lines += tuple(remarks)
        lines = entry.lines
        if isinstance(command, Begin) and entry.previous is None:
            entry.document.saved = entry
            lines = (Line(f"{entry.document.name} is open."), *lines[len(command.log) :])
        elif isinstance(command, requests.Correct):
            lines = entry.since(command.number)[1][0].lines
        elif isinstance(command, commands.GiveEffect) and command.keep:
            self.shelf.keep_effect(command.rule.key, command.rule)
        self.history.push(entry, resolution.title)
        self._moved(resolution.title)
        return [line.text for line in lines]

    def _moved(self, title: str) -> str:
        self.noting(self._write_party)
        return title

    def _write_party(self) -> None:
        world = self.head.world
        if world.party_file and self._party_on_disk.get(world.party_file) != world.party:
            party_file.write(Path(world.party_file), world.party)
            self._party_on_disk[world.party_file] = world.party

    def _save(self, request: requests.Save) -> Path:
        document, is_prepared = self.document, self.fight.phase == "prepared"
        if request.path is None and document.holds_prepared and not is_prepared:
            raise NeedsFileName(f"{document.name} stays fit to run again. Give another file name.")
        path = request.path or document.path
        if path is None:
            raise NeedsFileName("This encounter has no file yet. Give one: save FILE.")
        path = path.absolute()
        was_changed = path == document.path and files.stamp(path) not in ("", document.disk_stamp)
        if was_changed and not request.overwrite:
            raise ChangedOnDisk(
                f"{path.name} has changed on disk since it was opened or saved here. "
                "Save under another name, or add “anyway” to replace it."
            )
        encounter.write(path, self.fight, self.head.log())
        document.name, document.path, document.saved = path.stem, path, self.head
        document.holds_prepared, document.disk_stamp = is_prepared, files.stamp(path)
        return path
