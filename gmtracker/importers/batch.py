"""Many files as one reading, in which a bad file is one more fault."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from gmtracker.importers import creatures
from gmtracker.importers.reading import Reading
from gmtracker.rules.refusal import Refusal


def read_files(paths: Iterable[Path], into: Reading) -> Iterator[Path]:
    """Yields after each file, so that the caller can show progress or stop."""
    for path in paths:
        try:
            reading = creatures.read_file(path)
        except Refusal as refusal:
            reading = Reading([], [str(refusal)])
        into.creatures.extend(reading.creatures)
        into.faults.extend(f"{path.name}: {fault}" for fault in reading.faults)
        yield path
