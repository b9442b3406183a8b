"""Finds what is wrong with a pack before a fight depends on it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.content.pack import Pack, Result, Table
from gmtracker.rules.content.steps import Give, RollOn, Steps, walk
from gmtracker.rules.engine.rulebook import Rulebook


def check_pack(pack: Pack, book: Rulebook) -> None:
    if faults := list(_faults(pack, book)):
        raise Refusal(" ".join(faults[:5]))


def coverage_faults(table: Table) -> Iterator[str]:
    yield from _column_faults(table, missile=False)
    if table.has_missile_column:
        yield from (f"for missiles, {fault}" for fault in _column_faults(table, missile=True))


def _column_faults(table: Table, missile: bool) -> Iterator[str]:
    faces = range(table.dice.lowest, table.dice.highest + 1)
    counts = Counter(face for row in table.rows for face in row.faces(missile))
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


def _faults(pack: Pack, book: Rulebook) -> Iterator[str]:
    conditions = book.conditions
    if not pack.id or pack.id != slug(pack.id) or "/" in pack.id:
        yield f"The id “{pack.id}” must be lower-case words joined by hyphens."
    if not pack.severities and any(rule.has_severity for rule in pack.effects):
        yield "An effect has a severity, but the pack has no severities."
    for key, copies in Counter(rule.key for rule in pack.effects).items():
        if key in conditions and pack.id != "core":
            yield f"Effect “{key}” has the key of a built-in condition. Give it another."
        if copies > 1:
            yield f"Effect “{key}” is there {copies} times."
    known = {
        "built-in table": {f"{p.id}/{name}" for p in book.built_in.values() for name in p.tables},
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
        elif isinstance(step, RollOn) and step.pack:
            yield "built-in table", f"{step.pack}/{step.table}"
        elif isinstance(step, RollOn):
            yield "table", step.table
