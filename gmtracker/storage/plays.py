"""A command and its dice as stored, so that the log can be corrected after a restart."""

from functools import cache
from typing import Any, get_type_hints

import msgspec
from msgspec.structs import replace

from gmtracker.rules.engine import campaign_commands, commands
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.engine.questions import Answer
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.changes import Changes
from gmtracker.rules.model.creature import Sheet

Slot = tuple[str, str, str, int]  # A question's key, whose it is, its shape, and which time.
Answers = dict[Slot, Answer]


def encode(command: Command, answers: Answers) -> bytes:
    return msgspec.json.encode((type(command).__name__, command, list(answers.items())))


def decode(data: bytes) -> tuple[Command, Answers]:
    name, fields, answers = msgspec.json.decode(
        data, type=tuple[str, msgspec.Raw, list[tuple[Slot, Answer]]]
    )
    kind = getattr(commands, name, None) or getattr(campaign_commands, name, None)
    if not (isinstance(kind, type) and issubclass(kind, Command)):
        raise msgspec.DecodeError(f"unknown command {name}")
    command: Any = msgspec.json.decode(fields, type=kind)
    if isinstance(changes := getattr(command, "changes", None), Changes):
        sheet, weapon = _typed(changes.sheet, Sheet), _typed(changes.weapon, Weapon)
        command = replace(command, changes=replace(changes, sheet=sheet, weapon=weapon))
    return command, dict(answers)


def _typed(values: dict[str, Any], model: type) -> dict[str, Any]:
    """`Changes` holds values of any field, and JSON has forgotten their types."""
    types = _field_types(model)
    return {
        name: msgspec.convert(value, types[name], str_keys=True) if name in types else value
        for name, value in values.items()
    }


@cache
def _field_types(model: type) -> dict[str, Any]:
    return get_type_hints(model)
