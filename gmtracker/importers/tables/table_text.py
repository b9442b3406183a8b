"""A roll table as it is copied from a page, a PDF or a spreadsheet."""

import re

from gmtracker.importers.spreadsheet.cells import split_cells, tidy
from gmtracker.importers.tables.table_draft import Draft, DraftRow, build_table
from gmtracker.rules.basics.dice import MOST_SIDES, read_dice
from gmtracker.rules.basics.notation import plain
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.pack import read_range
from gmtracker.rules.content.validation import coverage_faults

LONGEST_TEXT = 500_000
MOST_LINES = 10_000

_ROLL = (
    r"(?:[<≤]=? ?)?[0-9]{1,4}"
    r"(?: ?(?:[-–—−‒‑~]{1,2}|to|\.\.) ?[0-9]{1,4}(?![0-9]*d[0-9])"
    r"|\+| or (?:less|lower|more|higher))?%?"
)
_ROLL_OR_LIST = rf"[0-9]{{1,4}}(?:(?:, ?| or )[0-9]{{1,4}}){{1,9}}|{_ROLL}"
_ROLL_CELL = re.compile(rf"({_ROLL_OR_LIST})[.:)]?", re.IGNORECASE)
_LEADING_ROLL = re.compile(
    rf"[-•*]? ?\**({_ROLL_OR_LIST})\**(?:([.:)]| [-–—]) +| +|$)(.*)", re.IGNORECASE
)
_DATE_CELL = re.compile(
    r"[0-9]+[-. /]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[0-9]+([-/.])[0-9]+\2[0-9]+",
    re.I,
)
_NAMED_DICE = re.compile(r"\b[1-9]?d[1-9][0-9]{0,2}\b", re.IGNORECASE)


_Readings = tuple[list[str], list[list[DraftRow]]]  # The headings, and each way to read the rows.


def read_draft(text: str) -> Draft:
    """A copy can often be read in several ways; the first that leaves no gap or overlap wins."""
    if len(text) > LONGEST_TEXT or len(text.splitlines()) > MOST_LINES:
        raise Refusal(f"A table can be at most {LONGEST_TEXT} characters and {MOST_LINES} lines.")
    text = tidy(text)
    headings, readings = _from_cells(text) or _from_lines(text)
    if not readings[-1]:  # The roll may be the last column.
        turned = re.sub(rf"^(.*)([\t;,]) ?({_ROLL})$", r"\3\2\1", text, flags=re.MULTILINE)
        headings, readings = _from_cells(turned) or (headings, readings)
    if not readings[-1]:
        raise Refusal("No table was found. Each row should begin with its roll, such as 1-5.")
    if len(readings[-1]) > MOST_SIDES:
        raise Refusal(f"A table can have at most {MOST_SIDES} rows.")
    title = headings[0].strip("#* ")[:60] if len(headings) > 1 else ""
    named = _NAMED_DICE.search(" ".join(reversed(headings)))
    dice = named[0].lower() if named else ""
    drafts = [
        _draft(title, rows, dice, counts_from_zero)
        for rows in readings
        for counts_from_zero in (False, True)
        if rows
    ]
    return next(filter(_is_whole, drafts), drafts[-2])


def _is_whole(draft: Draft) -> bool:
    try:
        return next(coverage_faults(build_table("", draft)), None) is None
    except Refusal:
        return False


def _draft(title: str, rows: list[DraftRow], dice: str, counts_from_zero: bool) -> Draft:
    top = read_dice(dice).highest if dice else 0
    rows = [
        DraftRow(
            _range(row.roll, top, counts_from_zero),
            row.text,
            row.missile and _range(row.missile, top),
        )
        for row in rows
    ]
    zero = next((row for row in rows if row.roll.partition("-")[0] == "0"), None)
    if counts_from_zero and zero:  # A d10's 0 is 10, and a d100's 00 is 100.
        highest = max(max(read_range(row.roll), default=0) for row in rows)
        rest = [] if zero.roll == "0" else [zero._replace(roll=f"1{zero.roll[1:]}")]
        rows = [
            *rest,
            *(row for row in rows if row is not zero),
            zero._replace(roll=str(highest + 1)),
        ]
    is_several = dice[:1] not in "d1" and all("1" not in row.roll.split("-") for row in rows)
    return Draft(title, rows, dice if is_several else "")


def _range(roll: str, top: int = 0, counts_from_zero: bool = False) -> str:
    """`top` is the highest face, if a heading names the die."""
    digits = re.findall("[0-9]+", roll)
    numbers = [100 if each == "00" and not counts_from_zero else int(each) for each in digits]
    if not numbers:
        return "-"
    if re.search("[<≤]|less|lower", plain(roll)):
        numbers = [1, numbers[0] - bool(re.match("<[^=]", roll))]
    elif numbers[0] > 10 and numbers[1:] == [0]:
        numbers[1] = 100  # A spreadsheet drops the first 0 of 00.
    elif re.search("[+]|more|higher", plain(roll)):
        larger = (n for n in (top, 4, 6, 8, 10, 12, 20, 100) if n > numbers[0] not in (top, 20))
        numbers.append(next(larger, numbers[0]))
    return "-".join(map(str, sorted({min(numbers), max(numbers)})))


def _from_cells(text: str) -> _Readings | None:
    def rolls_in(separator: str) -> int:
        roll = _ROLL if separator == "," else _ROLL_OR_LIST
        pattern = rf'^[ "*{re.escape(separator)}]*(?:{roll})[.:) "*]*{re.escape(separator)}'
        return len(re.findall(pattern, text, re.IGNORECASE | re.MULTILINE))

    separator = max("\t|;,", key=rolls_in)
    unseparated = sum(bool(_LEADING_ROLL.fullmatch(line.strip())) for line in text.split("\n"))
    if not rolls_in(separator) or rolls_in(separator) * 2 < unseparated:
        return None
    headings: list[str] = []
    rows: list[list[str]] = []
    for written in split_cells(text, separator):
        cells = [cell.strip("* ") for cell in written if cell.strip("* ")]
        if not cells or all(re.fullmatch("[-:= ]+", cell) for cell in cells):
            continue
        if _DATE_CELL.match(cells[0]):
            raise Refusal(f"“{cells[0]}” is a roll that a spreadsheet made into a date. Retype it.")
        if _is_roll(cells[0]):
            rows.append(cells)
        elif not rows:
            headings.append(" ".join(cells))
        elif written[0] and (loose := _LEADING_ROLL.fullmatch(" ".join(cells))):
            rows.append([loose[1], loose[3]])
        elif not written[0] or (len(cells) == 1 and cells[0][0].islower()):
            rows[-1][-1] += f" {' '.join(cells)}"
    return headings, _column_readings(rows, " ".join(headings[-1:]), separator)


def _is_roll(cell: str) -> bool:
    return bool(_ROLL_CELL.fullmatch(cell)) or plain(cell) == "-"


def _column_readings(rows: list[list[str]], header: str, separator: str) -> list[list[DraftRow]]:
    """Likeliest first, except that the last is what stands if none is whole."""

    def text(cells: list[str]) -> str:
        return (", " if separator == "," else ": ").join(c for c in cells if plain(c) != "-")

    simple = [DraftRow(cells[0], text(cells[1:])) for cells in rows]
    if all(len(cells) > 2 and _is_roll(cells[1]) for cells in rows):
        with_missile = [DraftRow(cells[0], text(cells[2:]), cells[1]) for cells in rows]
        if re.search("missile|ranged", header, re.IGNORECASE):
            return [with_missile]
        low_and_high = [DraftRow(f"{cells[0]}-{cells[1]}", text(cells[2:])) for cells in rows]
        return [low_and_high, [] if header else with_missile, simple]
    left, right = [], []
    for cells in rows:
        half = len(cells) // 2
        is_double = len(cells) in (4, 6) and _ROLL_CELL.fullmatch(cells[half])
        left.append(DraftRow(cells[0], text(cells[1:half] if is_double else cells[1:])))
        right += [DraftRow(cells[half], text(cells[half + 1 :]))] if is_double else []
    return [left + right if len(right) >= len(left) - 1 else [], simple]


def _from_lines(text: str) -> _Readings:
    headings: list[str] = []
    rows: list[DraftRow] = []
    lines = [" ".join(line.split()) for line in text.split("\n")]
    paragraphs: list[list[str]] = []  # Of each row.
    for number, line in enumerate(lines):
        match = _LEADING_ROLL.fullmatch(line)
        if match and _starts_row(match, rows, lines[number + 1 : number + 4]):
            rows.append(DraftRow(match[1], match[3]))
            paragraphs.append([match[3]])
        elif not rows:
            headings += [line] if line else []
        elif not line:
            paragraphs[-1] += [""] if paragraphs[-1][-1] else []
        elif not line.isdecimal():
            before = paragraphs[-1][-1]
            is_split_word = re.fullmatch("[a-z]-", before[-2:]) and line[0].islower()
            paragraphs[-1][-1] = before[:-1] + line if is_split_word else f"{before} {line}".strip()
            rows[-1] = rows[-1]._replace(text=paragraphs[-1][-1])
    paragraphs = [list(filter(None, each)) for each in paragraphs]
    if len(rows) > 1:  # What follows the last row's share of paragraphs is the rest of the page.
        del paragraphs[-1][max(map(len, paragraphs[:-1])) :]
    rows = [row._replace(text=_joined(each)) for row, each in zip(rows, paragraphs, strict=True)]
    # A title can begin with a number: “100 Critical Hits”.
    untitled = rows[1:] if len(rows) > 2 and rows[0].roll.isdecimal() and not headings else []
    return headings, [rows, untitled, rows]


def _joined(paragraphs: list[str]) -> str:
    ended = (text if text.endswith((".", "!", ":")) else f"{text}:" for text in paragraphs[:-1])
    return " ".join((*ended, *paragraphs[-1:]))


def _starts_row(match: re.Match[str], rows: list[DraftRow], coming: list[str]) -> bool:
    """A wrapped line can begin with a number too ("2 rounds."), and so can a page number."""
    roll, mark, rest = match.groups("")
    if not rows or mark:
        return True
    faces, first, last = (read_range(_range(text)) for text in (roll, rows[0].roll, rows[-1].roll))
    runs_up, runs_down = last[0] >= first[0], last[0] <= first[0]
    follows = (runs_up and faces[0] == last[-1] + 1) or (runs_down and faces[-1] == last[0] - 1)
    if not rest:
        next_line = next(filter(None, coming), "")
        return follows or (bool(next_line) and not _LEADING_ROLL.fullmatch(next_line))
    ahead = [read_range(_range(m[1]))[0] for line in coming if (m := _LEADING_ROLL.fullmatch(line))]
    if follows:
        return faces[0] not in ahead or len(faces) > 1 or rows[-1].text.endswith((".", "!"))
    is_mid_sentence = not rows[-1].text.endswith((".", "!")) and rest.endswith((".", "!"))
    return not rest[0].islower() and not (is_mid_sentence and len(faces) == 1)


def is_table(text: str) -> bool:
    try:
        return len(read_draft(text).rows) > 1
    except Refusal:
        return False
