"""The saved party."""

from pathlib import Path

from msgspec.structs import replace

from gmtracker.rules.model.fight import Party
from gmtracker.storage import creatures, files
from gmtracker.storage.envelope import Envelope, wrap


def write(path: Path, party: Party) -> None:
    contents = {"second": party.second, **creatures.to_contents("members", party.members)}
    files.write_text(path, wrap("party", contents), make_folder=True)


def read(path: Path) -> Party:
    """A file that does not exist yet is a party with nobody in it."""
    if not path.exists():
        return Party()
    envelope = Envelope.read(path, "party")
    members = creatures.take(envelope, "members")
    return replace(envelope.convert(envelope.contents, Party), members=members)
