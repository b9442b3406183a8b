"""Finds what is wrong with a pack before a fight depends on it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from gmtracker.rules.pack import Pack, Result, Table, read_range
from gmtracker.rules.refusal import Refusal, listing
from gmtracker.rules.steps import Give, RollOn, Steps, walk


def check_pack(pack: Pack, conditions: Collection[str]) -> None:
    if faults := list(_faults(pack, conditions)):
        raise Refusal(" ".join(faults[:5]))


def coverage_faults(table: Table) -> Iterator[str]:
    faces = range(1, table.dice.highest + 1)
    counts = Counter(face for row in table.rows for face in read_range(row.roll))
    if missing := [face for face in faces if face not in counts]:
        yield f"no row has {_runs(missing)}"
    if repeated := [face for face in faces if counts[face] > 1]:
        yield f"more than one row has {_runs(repeated)}"
    if outside := sorted(face for face in counts if face not in faces):
        yield f"a {table.dice} has no {_runs(outside)}"


def _runs(faces: list[int]) -> str:
    present = set(faces)
    starts = [face for face in faces if face - 1 not in present]
    ends = [face for face in faces if face + 1 not in present]
    return listing(f"{a}" if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True))


def _faults(pack: Pack, conditions: Collection[str]) -> Iterator[str]:
    known = {
        "table": set(pack.tables),
        "severity": set(pack.severities),
        "effect": {*conditions, *(rule.key for rule in pack.effects)},
        "condition": set(conditions),
    }
    leads_to: dict[tuple[str, str], set[tuple[str, str]]] = {}

    def missing(where: str, references: Iterable[tuple[str, str]]) -> Iterator[str]:
        for kind, name in references:
            if name not in known[kind]:
                yield f"{where}: there is no {kind} “{name}”."

    for entry, result in (("crit", pack.crit), ("fumble", pack.fumble)):
        if result:
            yield from missing(entry, _result_references(result))
    for name, table in pack.tables.items():
        yield from (f"Table “{name}”: {fault}." for fault in coverage_faults(table))
        for row in table.rows:
            references = list(_result_references(row))
            leads_to.setdefault(("table", name), set()).update(references)
            yield from missing(f"Table “{name}”, row {row.roll}", references)
    for rule in pack.effects:
        references = list(_step_references(rule.all_steps))
        leads_to["effect", rule.key] = set(references)
        references += [("condition", key) for key in rule.conditions]
        yield from missing(f"Effect “{rule.key}”", references)
    for name, severity in pack.severities.items():
        if severity.nonlethal:
            yield from missing(f"Severity “{name}”", [("severity", severity.nonlethal)])
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        loop = " → ".join(f"{kind} “{name}”" for kind, name in reversed(error.args[1]))
        yield f"This would never end: {loop}."


def _result_references(entry: Result) -> Iterator[tuple[str, str]]:
    for result in entry.with_alternatives():
        if result.table:
            yield "table", result.table
        if result.severity:
            yield "severity", result.severity
        yield from _step_references(result.steps)


def _step_references(steps: Steps) -> Iterator[tuple[str, str]]:
    for step in walk(steps):
        if isinstance(step, Give):
            yield "effect", step.effect
        elif isinstance(step, RollOn):
            yield "table", step.table
