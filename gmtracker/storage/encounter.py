"""The encounter file: a whole fight and its log."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, cast, get_args

import msgspec
from msgspec.structs import replace

from gmtracker.rules.engine.scene import Line, Tone
from gmtracker.rules.model.fight import Fight
from gmtracker.storage import creatures, files
from gmtracker.storage.envelope import Envelope, wrap

# The log is one block of text, which is as quick to write after a long evening as a short one.
_LOG_LINE = re.compile(rf"(?:([0-9]{{1,9}})|-) +({'|'.join(get_args(Tone))}) +(.*)")


class Encounter(NamedTuple):
    fight: Fight
    log: tuple[Line, ...]


def write(path: Path, fight: Fight, log: Iterable[Line]) -> None:
    contents = msgspec.to_builtins(replace(fight, combatants={}))
    contents |= creatures.to_contents("combatants", fight.combatants.values())
    contents["log"] = "".join(
        f"{'-' if line.round is None else line.round:<3} {line.tone:<6} {line.text}\n"
        for line in log
    )
    files.write_text(path, wrap("encounter", contents))


def read(path: Path) -> Encounter:
    envelope = Envelope.read(path, "encounter")
    combatants = {each.id: each for each in creatures.take(envelope, "combatants")}
    log = envelope.convert(envelope.contents.pop("log", ""), str, ".log")
    fight = replace(envelope.convert(envelope.contents, Fight), combatants=combatants)
    for key, named in (("turn", [fight.turn]), ("interrupted", fight.interrupted)):
        for who in named:
            if who is not None and (who not in combatants or not fight.is_running):
                raise envelope.refusal(f".{key}", f"no combatant with id {who} can have a turn")
    for index, combatant in enumerate(combatants.values()):
        must_have_place = not combatant.dead or combatant.id == fight.turn
        if fight.is_running and combatant.init is None and must_have_place:
            fault = f"{combatant.name} needs an init, as the fight is running"
            raise envelope.refusal(f".combatants[{index}]", fault)
    return Encounter(fight, tuple(_read_line(text) for text in log.split("\n") if text.strip()))


def _read_line(text: str) -> Line:
    match = _LOG_LINE.fullmatch(text)
    if match is None:
        return Line(text)
    return Line(match[3], cast(Tone, match[2]), int(match[1]) if match[1] else None)
