"""A table that is still being mended, and the pack that it becomes."""

import re
from typing import NamedTuple

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.pack import Pack, Result, Row, Table
from gmtracker.rules.content.validation import coverage_faults

_LONGEST_NAME = 40


class DraftRow(NamedTuple):
    roll: str
    text: str
    missile: str | None = None


class Draft(NamedTuple):
    title: str
    rows: list[DraftRow]
    dice: str = ""  # Only for several dice; one die follows from the highest roll.


def short_name(text: str) -> str:
    lead = re.split(r"[:.!] | [-–—] ", text, maxsplit=1)[0].rstrip(".")
    if len(lead) <= _LONGEST_NAME:
        return lead
    return lead[:_LONGEST_NAME].rsplit(" ", 1)[0].rstrip(",;") + "…"


def build_table(name: str, draft: Draft) -> Table:
    """Gaps and overlaps are left in, for `faults` to name."""
    rows = tuple(
        Row(roll=row.roll, missile=row.missile, name=short_name(row.text), text=row.text)
        for row in draft.rows
    )
    highest = max((face for row in rows for face in row.faces(False)[-1:]), default=1)
    return Table(name, str(read_dice(draft.dice or f"d{highest}")), rows)


def faults(table: Table) -> list[str]:
    empty = [f"row {row.roll} has no text" for row in table.rows if not (row.name or row.text)]
    return [*coverage_faults(table), *empty]


def pack_of(table: Table) -> Pack:
    """A pack that can be chosen for criticals, which keep their multiplier, or for fumbles."""
    if found := faults(table):
        raise Refusal(f"In the table {table.name}, {'; '.join(found[:5])}.")
    key = slug(table.name.replace("/", " "))
    if not key:
        raise Refusal("The table needs a name.")
    crit, fumble = Result(damage="multiplied", table=key), Result(table=key)
    return Pack(key, table.name, crit=crit, fumble=fumble, tables={key: table})
