"""The text of a campaign's file."""

import contextlib
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from gmtracker.rules.model.campaign import Party
from gmtracker.storage import creatures, files
from gmtracker.storage.envelope import Envelope, wrap
from gmtracker.storage.migrations import from_format_1


def text_of(party: Party) -> str:
    contents = msgspec.to_builtins(replace(party, members=(), stories={}))
    contents |= creatures.to_contents("members", party.members)
    return wrap("party", contents | ({"stories": party.stories} if party.stories else {}))


def read(path: Path) -> Party:
    return parse(files.read_text(path), path.name)


def parse(text: str, name: str) -> Party:
    envelope = Envelope(text, name, "party")
    if envelope.version == 1:
        envelope.contents = from_format_1.as_campaign(envelope.contents, _format_1_stamp(text))
    members = creatures.take(envelope, "members")
    return replace(envelope.convert(envelope.contents, Party), members=members)


def _format_1_stamp(text: str) -> str:
    import yaml  # Deferred: start-up reads no YAML.

    with contextlib.suppress(yaml.YAMLError, ValueError, TypeError, LookupError):
        typed: Any = yaml.load(text, yaml.CSafeLoader)
        return from_format_1.party_stamp(typed)
    return "edited"
