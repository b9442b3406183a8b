"""Many files as one reading, in which a bad file is one more fault."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from gmtracker.importers import creatures
from gmtracker.importers.findings import Findings
from gmtracker.rules.basics.refusal import Refusal


def read_files(paths: Iterable[Path], into: Findings) -> Iterator[Path]:
    """Yields after each file, so that the caller can show progress or stop."""
    for path in paths:
        try:
            findings = creatures.read_file(path)
        except Refusal as refusal:
            findings = Findings([], [str(refusal)])
        into.creatures.extend(findings.creatures)
        into.faults.extend(f"{path.name}: {fault}" for fault in findings.faults)
        yield path
