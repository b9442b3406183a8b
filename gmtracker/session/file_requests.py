"""Requests that name a file: reading it into a command, once, or writing it."""

from pathlib import Path

from gmtracker.language import requests
from gmtracker.rules.engine import commands
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.model.fight import Fight
from gmtracker.session import documents
from gmtracker.session.autosave import Autosave
from gmtracker.session.history import Begin, Document, Entry
from gmtracker.session.library import creature_files
from gmtracker.storage import encounter, files, journal


def loaded(command: Command, fight: Fight, autosave: Autosave | None) -> Command:
    """So that a replay does not read the file again."""
    match command:
        case requests.New(follows_on=True):
            fresh = Fight(fight.options, tables=fight.tables, spare_packs=fight.spare_packs)
            return Begin(Document(), fresh, brings_party=True)
        case requests.New():
            return Begin(Document())
        case requests.Open():
            return documents.opening(command.path, autosave)
        case requests.Join():
            return commands.Reinforce(encounter.read(command.path).fight)
        case requests.ReadCreatures() | requests.ReadTable():
            return _imported(command)
    return command


def _imported(request: requests.ReadCreatures | requests.ReadTable) -> Command:
    from gmtracker.importers import batch  # Deferred: most fights import nothing.

    if isinstance(request, requests.ReadTable):
        return commands.AddTable(batch.read_table(request.path))
    return batch.read_all([request.path]).as_command()


def creatures_for_the_library(path: Path) -> commands.Import:
    from gmtracker.importers import batch  # Deferred: most fights import nothing.

    return batch.read_all(creature_files(path)).as_command()


def export(head: Entry, request: requests.Export) -> str:
    if files.is_taken(request.path) and not request.overwrite:
        raise documents.WouldOverwrite(f"{request.path.name} already exists.")
    files.write_text(request.path, journal.markdown(head.document.name, head.log()))
    return f"The log is in {request.path}."
