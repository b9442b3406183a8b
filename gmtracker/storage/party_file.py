"""The saved party."""

import contextlib
from pathlib import Path

import yaml
from msgspec.structs import replace

from gmtracker.rules.model.fight import Party
from gmtracker.storage import creatures, files
from gmtracker.storage.envelope import Envelope, wrap
from gmtracker.storage.migrations.from_format_1 import party_stamp


def write(path: Path, party: Party) -> None:
    contents = {"second": party.second, **creatures.to_contents("members", party.members)}
    contents |= {"earlier_stamp": party.earlier_stamp} if party.earlier_stamp else {}
    files.write_text(path, wrap("party", contents), make_folder=True)


def read(path: Path) -> Party:
    """A file that does not exist yet is a party with nobody in it."""
    if not path.exists():
        return Party()
    envelope = Envelope.read(path, "party")
    members = creatures.take(envelope, "members")
    party = replace(envelope.convert(envelope.contents, Party), members=members)
    if envelope.version == 1:
        with contextlib.suppress(
            yaml.YAMLError, ValueError, TypeError, LookupError
        ):  # Edited by hand.
            party = replace(
                party, earlier_stamp=party_stamp(yaml.load(envelope.text, yaml.CSafeLoader))
            )
    return party
