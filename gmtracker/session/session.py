"""The one place where the open fight changes."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from gmtracker.language import requests
from gmtracker.language.requests import Given, Parsed
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.engine import commands
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.engine.scene import Line
from gmtracker.rules.model.fight import Fight, World
from gmtracker.session import documents, file_requests
from gmtracker.session.autosave import Autosave
from gmtracker.session.history import Begin, Document, Entry, History
from gmtracker.session.library import Library
from gmtracker.session.own_rules import OwnRules
from gmtracker.session.party_keeper import PartyKeeper
from gmtracker.session.resolution import Resolution, Rolling

if TYPE_CHECKING:
    from gmtracker.session.run import Run

_NEED_THE_PARTY = (Begin, commands.End, commands.BringParty, commands.SaveParty)


class Reply(NamedTuple):
    log: list[str]
    odds: dict[str, float] | None = None


class Session:
    def __init__(self, folder: Path, rng: Random, rolling: Rolling = "script") -> None:
        """`folder` holds the GM's own files."""
        self.folder = folder
        self.rng = rng
        self.rolling = rolling
        self.library = Library(folder, lambda problem: self.problems.append(problem))
        self.own_rules = OwnRules(folder, self.library.get)
        self.autosave: Autosave | None = None
        self.problems = list(self.own_rules.broken)  # Things gone wrong that stopped no command.
        self.history = History(Entry(Document(), World))
        self._party = PartyKeeper()

    def sit_down(self, party_path: Path) -> bool:
        """Turns on the autosave and the saved party. Returns whether a fight was brought back."""
        self.autosave = Autosave(self.folder)
        try:
            last = self.autosave.last_fight()
        except Refusal as refusal:
            last = None
            self.problems.append(str(refusal))
        if last:
            self.history = History(last)
        else:
            self.noting(lambda: self._start_with_party(party_path))
        self._party.accept(self.head.world)
        if last and not last.world.party_file:  # It could not be read last time.
            self.noting(lambda: self._apply(requests.ChooseParty(party_path)))
        return last is not None

    def _start_with_party(self, path: Path) -> None:
        world = World(Fight(), str(path), self._party.read(path).party)
        self.history = History(Entry(Document(), lambda: world))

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
        return self.own_rules.book.for_fight(self.fight)

    @property
    def document(self) -> Document:
        return self.head.document

    def fight_before(self, number: int | None) -> Fight:
        return self.fight if number is None else self.head.since(number)[0].world.fight

    def parse(self, line: str) -> Parsed:
        from gmtracker.language import parser  # Deferred: not needed to show a fight.

        return parser.parse(line, self.book, self.fight_before)

    def run(self, line: str) -> Reply:
        """Carries out a line with nobody to ask."""
        command, given = self.parse(line)
        if isinstance(command, requests.Odds):
            from gmtracker.rules.engine.odds import (  # Deferred: as the rules of play are.
                DEAD,
                odds,
            )

            exact = odds(self.fight, self.book, command.crit)
            chances = {outcome: float(exact.get(outcome, 0)) for outcome in (*exact, DEAD)}
            return Reply([f"{name}: {chance:.2%}" for name, chance in chances.items()], chances)
        outcome = self.begin(command, given)
        return Reply(self.commit(outcome) if isinstance(outcome, Resolution) else outcome)

    def begin(self, command: Command, given: Given | None = None) -> Resolution | list[str]:
        """A command that changes the fight waits for `commit`. Any other says what it did."""
        if isinstance(command, requests.Errand):
            return self._do(command)
        earlier = {}
        if isinstance(command, requests.Correct) and command.replacement is not None:
            earlier = self.head.since(command.number)[1][0].answers
        loaded = self._loaded(command)
        if isinstance(loaded, _NEED_THE_PARTY):
            self.noting(self._catch_up_with_party)
        return Resolution(
            loaded,
            command.title if isinstance(loaded, Begin) else loaded.title,
            self._new_run,
            self.rng,
            self.rolling,
            given or {},
            earlier,
        )

    def _new_run(self) -> "Run":
        from gmtracker.session.run import Run  # Deferred: not needed to show a fight.

        return Run(self.head, self.book)

    def _do(self, errand: requests.Errand) -> list[str]:
        match errand:
            case requests.Undo():
                undone = self.history.undo()
                self._moved(undone)
                return [f"Undone: {undone.title}."]
            case requests.Redo():
                before = self.head
                self.history.redo()
                self._moved(before)
                return [f"Redone: {self.head.title}."]
            case requests.Save():
                report = documents.save(
                    self.head, errand, self.folder / "replaced" if self.autosave else None
                )
                self._moved(self.head)
                return [report]
            case requests.Export():
                return [file_requests.export(self.head, errand)]
            case requests.Forget():
                self.own_rules.keep_effect(errand.key, None)
                return [f"{errand.key} is no longer kept."]
            case requests.Keep():
                names = self.library.keep(errand.sheets, replacing=errand.replacing)
                return [f"In your library: {listing(names, most=6)}."]
            case requests.Stock():
                found = file_requests.creatures_for_the_library(errand.path)
                return [*self._do(requests.Keep(found.sheets)), *found.remarks]
            case requests.Help():
                return list(errand.lines)
        raise Refusal("That command cannot be used here.")

    def _loaded(self, command: Command) -> Command:
        """Fetches what a command names, once, so that replays do not."""
        match command:
            case requests.Correct(replacement=Command() as replacement):
                loaded = self._loaded(replacement)
                if isinstance(loaded, requests.Errand | requests.Correct | Begin):
                    raise Refusal("Only a command that changes the fight can correct an entry.")
                return requests.Correct(command.number, loaded)
            case commands.Add(model=None, is_new=False):
                return replace(command, model=self.library.get(" ".join(command.name.split())))
        return file_requests.loaded(command, self.fight, self.autosave)

    def _catch_up_with_party(self) -> None:
        if news := self._party.news(self.head.world):
            self._apply(news)

    def _apply(self, command: Command) -> None:
        outcome = self.begin(command)
        if isinstance(outcome, Resolution):
            self.commit(outcome)

    def commit(self, resolution: Resolution) -> list[str]:
        entry, command = resolution.result, resolution.command
        if entry is None or resolution.run.head is not self.head:
            raise Refusal("That command is not ready to be applied.")
        entry.lines += tuple(
            Line(text, "roll", entry.world.fight.round) for text in resolution.remarks
        )
        lines = entry.lines
        if isinstance(command, Begin) and entry.previous is None:
            entry.document.saved = entry if command.is_saved else None
            lines = (Line(f"{entry.document.name} is open."), *lines[len(command.log) :])
        elif isinstance(command, requests.Correct):
            mended, *replayed = entry.since(command.number)[1]
            summary = " ".join((f"Done: {command.title}.", *resolution.remarks))
            changed = [each for each in replayed if each.number in resolution.run.rerolled]
            shown = (line for each in (mended, *changed) if each.command for line in each.lines)
            lines = (Line(summary), *shown)
        elif isinstance(command, commands.GiveEffect) and command.keep:
            self.noting(lambda: self.own_rules.keep_effect(command.rule.key, command.rule))
        self.history.push(entry, resolution.title)
        self._moved(resolution.run.head)
        return [line.text for line in lines]

    def _moved(self, before: Entry) -> None:
        if before.world.party_readings != self.head.world.party_readings:
            # Choosing a party, or undoing that, writes nothing.
            self._party.accept(self.head.world)
        self.noting(lambda: self._party.write(self.head.world))
        if self.autosave:
            self.autosave.store(self.head)
