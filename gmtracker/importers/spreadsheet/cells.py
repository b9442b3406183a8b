"""Pasted text and workbooks as rows of cells."""

import csv
import io
import re
import unicodedata
from pathlib import Path

from gmtracker.importers.spreadsheet.workbook_size import check_unpacked_size
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.storage import files

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
LARGEST_WORKBOOK = 2_000_000
MOST_ROWS = 5000

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]+")
_LIGATURES_AND_SPACES = (*range(0xFB00, 0xFB07), *range(0x2002, 0x200B), 0xA0, 0x202F)
# Composing accents takes quadratic time in the length of a run of them.
_RUN_OF_MARKS = re.compile(r"([^\x00-\x7f\w\s]{30})[^\x00-\x7f\w\s]++")


def tidy(text: str) -> str:
    """Undoes what browsers and PDF readers do to characters."""
    for character in map(chr, _LIGATURES_AND_SPACES):
        text = text.replace(character, unicodedata.normalize("NFKC", character))
    text = _RUN_OF_MARKS.sub(r"\1", _INVISIBLE.sub("", text))
    return "\n".join(unicodedata.normalize("NFC", text).splitlines())


def split_cells(text: str, separator: str) -> list[list[str]]:
    if separator == "|":
        rows = [line.strip().strip("|").split("|") for line in text.split("\n")]
    else:
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise Refusal(f"The cells cannot be told apart: {error}.") from None
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def read_as_text(path: Path) -> str:
    """A workbook becomes what copying its cells would give."""
    if path.suffix.lower() not in WORKBOOKS:
        return files.read_text(path)
    from python_calamine import CalamineError, CalamineWorkbook  # Deferred: a large library.

    content = files.read_bytes(path)
    if len(content) > LARGEST_WORKBOOK:
        raise Refusal(f"{path.name} is larger than the limit of 2 MB for a workbook.")
    check_unpacked_size(content, path.name)
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = (
            workbook.get_sheet_by_name(name, load_merged_cells=False)
            for name in workbook.sheet_names
        )
        rows = next(filter(None, (sheet.to_python(nrows=MOST_ROWS + 1) for sheet in sheets)), [])
    except CalamineError as error:
        raise Refusal(f"{path.name} cannot be read as a workbook: {error}.") from None
    if len(rows) > MOST_ROWS:
        raise Refusal(f"{path.name} has more than {MOST_ROWS} rows.")
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]
        for row in rows
    )
    return text.getvalue()
