"""A roll table as it is copied from a page, a PDF or a spreadsheet."""

import re
from typing import NamedTuple

from gmtracker.importers.cells import split_cells, tidy
from gmtracker.rules.dice import MOST_SIDES, read_dice
from gmtracker.rules.notation import plain, slug
from gmtracker.rules.pack import Pack, Result, Row, Table, read_range
from gmtracker.rules.pack_check import coverage_faults
from gmtracker.rules.refusal import Refusal

LONGEST_TEXT = 500_000
_LONGEST_NAME = 40

_ROLL = (
    r"(?:[<≤]=? ?)?[0-9]{1,4}"
    r"(?: ?(?:[-–—−‒‑~]{1,2}|to|\.\.) ?[0-9]{1,4}(?![0-9]*d[0-9])"
    r"|\+| or (?:less|lower|more|higher))?%?"
)
_ROLL_CELL = re.compile(rf"({_ROLL})[.:)]?", re.IGNORECASE)
_LEADING_ROLL = re.compile(rf"[-•*]? ?\**({_ROLL})\**(?:([.:)]| [-–—]) +| +|$)(.*)", re.IGNORECASE)
_DATE_CELL = re.compile(
    r"[0-9]+[-. /]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[0-9]+([-/.])[0-9]+\2[0-9]+",
    re.I,
)
_SEVERAL_DICE = re.compile(r"\b([2-9]d[0-9]{1,2})\b", re.IGNORECASE)


class DraftRow(NamedTuple):
    roll: str
    text: str
    missile: str | None = None


class Draft(NamedTuple):
    title: str
    rows: list[DraftRow]
    dice: str = ""  # Only for several dice; one die follows from the highest roll.


def read_draft(text: str) -> Draft:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"A table can be at most {LONGEST_TEXT} characters long.")
    text = tidy(text)
    headings, rows = _from_cells(text) or _from_lines(text)
    if not rows:
        raise Refusal("No table was found. Each row should begin with its roll, such as 1-5.")
    if len(rows) > MOST_SIDES:
        raise Refusal(f"A table can have at most {MOST_SIDES} rows.")
    rows = [
        row._replace(roll=_range(row.roll), missile=row.missile and _range(row.missile))
        for row in rows
    ]
    several = _SEVERAL_DICE.search(" ".join(headings))
    fits = several and all("1" not in row.roll.split("-") for row in rows)
    title = headings[0].strip("#* ") if len(headings) > 1 else ""
    return Draft(title[:60], rows, several[1].lower() if several and fits else "")


def _range(roll: str) -> str:
    numbers = [100 if digits == "00" else int(digits) for digits in re.findall("[0-9]+", roll)]
    if not numbers:
        return "-"
    if re.search("[<≤]|less|lower", plain(roll)):
        numbers = [1, numbers[0] - bool(re.match("<[^=]", roll))]
    elif numbers[0] > 10 and len(numbers) == 2 and numbers[1] == 0:
        numbers[1] = 100  # A spreadsheet drops the first 0 of 00.
    elif "+" in roll or "or " in plain(roll):  # Up to the next die that there is.
        larger = (n for n in (4, 6, 8, 10, 12, 20, 100) if n > numbers[0] != 20)
        numbers.append(next(larger, numbers[0]))
    return "-".join(map(str, sorted(set(numbers))))


def _from_cells(text: str) -> tuple[list[str], list[DraftRow]] | None:
    def rolls_in(separator: str) -> int:
        pattern = rf'^[ "*{re.escape(separator)}]*(?:{_ROLL})[.:) "*]*{re.escape(separator)}'
        return len(re.findall(pattern, text, re.IGNORECASE | re.MULTILINE))

    separator = max("\t|;,", key=rolls_in)
    unseparated = sum(bool(_LEADING_ROLL.fullmatch(line.strip())) for line in text.split("\n"))
    if not rolls_in(separator) or rolls_in(separator) * 2 < unseparated:
        return None
    headings: list[str] = []
    rows: list[DraftRow] = []
    for cells in split_cells(text, separator):
        cells = [cell.strip("* ") for cell in cells if cell.strip("* ")]
        if not cells or all(re.fullmatch("[-:= ]+", cell) for cell in cells):
            continue
        if _DATE_CELL.match(cells[0]):
            raise Refusal(f"“{cells[0]}” is a roll that a spreadsheet made into a date. Retype it.")
        if found := _rows_in(cells, ", " if separator == "," else ": "):
            rows += found
        elif not rows:
            headings.append(" ".join(cells))
        elif loose := _LEADING_ROLL.fullmatch(" ".join(cells)):
            rows.append(DraftRow(loose[1], loose[3]))
        elif len(cells) == 1 and not rows[-1].text.endswith((".", "!")) and cells[0][0].islower():
            rows[-1] = rows[-1]._replace(text=f"{rows[-1].text} {cells[0]}")
    return headings, sorted(rows, key=_first_roll) if _is_side_by_side(rows) else rows


def _first_roll(row: DraftRow) -> int:
    return min(read_range(_range(row.roll)), default=0)


def _is_side_by_side(rows: list[DraftRow]) -> bool:
    return len(rows) > 2 and _first_roll(rows[0]) < _first_roll(rows[2]) < _first_roll(rows[1])


def _rows_in(cells: list[str], joiner: str) -> list[DraftRow]:
    """One row, with perhaps a missile column; or two, where a table is printed side by side."""

    def is_roll(cell: str) -> bool:
        return bool(_ROLL_CELL.fullmatch(cell)) or plain(cell) == "-"

    if not is_roll(cells[0]):
        return []
    if len(cells) > 2 and is_roll(cells[1]):
        return [DraftRow(cells[0], joiner.join(cells[2:]), cells[1])]
    half = len(cells) // 2
    if len(cells) in (4, 6) and _ROLL_CELL.fullmatch(cells[half]) and not is_roll(cells[half + 1]):
        return _rows_in(cells[:half], joiner) + _rows_in(cells[half:], joiner)
    return [DraftRow(cells[0], joiner.join(cell for cell in cells[1:] if plain(cell) != "-"))]


def _from_lines(text: str) -> tuple[list[str], list[DraftRow]]:
    headings: list[str] = []
    rows: list[DraftRow] = []
    lines = [" ".join(line.split()) for line in text.split("\n")]
    follows_gap = False
    for number, line in enumerate(lines):
        match = _LEADING_ROLL.fullmatch(line)
        if match and _starts_row(match, rows, lines[number + 1 : number + 4]):
            rows.append(DraftRow(match[1], match[3]))
        elif line and not rows:
            headings.append(line)
        elif line and not line.isdecimal() and not (follows_gap and rows[-1].text):
            before = rows[-1].text
            is_split_word = re.search("[a-z]-$", before) and line[0].islower()
            joined = before[:-1] + line if is_split_word else f"{before} {line}".strip()
            rows[-1] = rows[-1]._replace(text=joined)
        follows_gap = not line or (follows_gap and not match)
    return headings, rows


def _starts_row(match: re.Match[str], rows: list[DraftRow], coming: list[str]) -> bool:
    """A wrapped line can begin with a number too ("2 rounds."), and so can a page number."""
    roll, mark, rest = match.groups("")
    if not rows:
        return True
    faces, last = read_range(_range(roll)), read_range(_range(rows[-1].roll))
    first = read_range(_range(rows[0].roll))
    runs_up, runs_down = last[0] >= first[0], last[0] <= first[0]
    follows = (runs_up and faces[0] == last[-1] + 1) or (runs_down and faces[-1] == last[0] - 1)
    ahead = [later for line in coming if (later := _LEADING_ROLL.fullmatch(line))]
    if not rest:
        next_line = next(filter(None, coming), "")
        return follows or (bool(next_line) and not _LEADING_ROLL.fullmatch(next_line))
    if mark or not rest[0].islower() or (rows[-1].text[:1].islower() and follows):
        return True
    return follows and all(read_range(_range(later[1]))[0] != faces[0] for later in ahead)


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


def is_table(text: str) -> bool:
    try:
        return len(read_draft(text).rows) > 1
    except Refusal:
        return False
