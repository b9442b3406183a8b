"""Where a log entry is corrected: an amount in its own form, and the rest among its dice."""

from gmtracker.language.requests import Correct
from gmtracker.rules.engine import commands
from gmtracker.session.history import Entry
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.control.pages import EnterAmount


def correct(controller: Controller, entry: Entry) -> None:
    match entry.command:
        case commands.Heal() | commands.Drain(restores=True):
            form = EnterAmount("heal", entry.number)
        case commands.Damage() | commands.Drain():
            form = EnterAmount("damage", entry.number)
        case commands.Temp():
            form = EnterAmount("temp", entry.number)
        case _:
            controller.issue(Correct(entry.number, entry.command), preview=True)
            return
    with controller.refusals_shown():
        controller.session.head.since(entry.number)  # Refuses one that is out of reach.
        controller.open_page(form)
