"""The log's lines as rows, with each entry's dice folded away until they are asked for."""

from collections.abc import Iterable
from typing import NamedTuple

from gmtracker.rules.basics.spans import round_name
from gmtracker.rules.engine.scene import Line
from gmtracker.session.history import Entry

DICE = ("roll", "struck-roll")
STRUCK = ("struck", "struck-roll")


class LogRow(NamedTuple):
    entry: Entry
    line: Line
    is_first: bool
    has_dice: bool  # Its entry has some that fold.

    @property
    def text(self) -> str:
        """For where a line cannot be drawn through it."""
        return f"Struck: {self.line.text}" if self.line.tone in STRUCK else self.line.text


class LogRows:
    def __init__(self) -> None:
        self.rows: list[LogRow] = []
        self.shows_all_dice = False
        self._spans: dict[Entry, range] = {}  # Each entry's rows, oldest first.
        self._toggled: set[Entry] = set()

    def follow(self, head: Entry) -> int:
        """Touches only the entries that came or went. Returns how many rows stayed."""
        fresh, shared = [], None
        for entry in head.chain():
            if entry in self._spans:
                shared = entry
                break
            fresh.append(entry)
        self._toggled.difference_update(self._cut_after(shared))
        kept = len(self.rows)
        self._append(reversed(fresh))
        return kept

    def span(self, entry: Entry) -> range:
        return self._spans[entry]

    def shows_dice(self, entry: Entry) -> bool:
        return self.shows_all_dice != (entry in self._toggled)

    def toggle_dice(self, entry: Entry) -> None:
        self._toggled ^= {entry}
        self._append(self._cut_after(entry.previous))

    def toggle_all_dice(self) -> None:
        self.shows_all_dice = not self.shows_all_dice
        self._toggled.clear()
        self._append(self._cut_after(None))

    def text(self, entry: Entry | None = None) -> str:
        """One entry as it is shown, or the whole log under its rounds."""
        if entry is not None:
            return "\n".join(self.rows[row].text for row in self._spans[entry])
        lines, latest = [], None
        for row in self.rows:
            if row.line.round is not None and row.line.round != latest:
                lines += ["", round_name(row.line.round)]
            latest = row.line.round
            lines.append(row.text)
        return "\n".join(lines).strip()

    def _cut_after(self, last: Entry | None) -> list[Entry]:
        cut = []
        while self._spans and next(reversed(self._spans)) is not last:
            cut.append(self._spans.popitem()[0])
        del self.rows[self._spans[last].stop if last else 0 :]
        return cut[::-1]

    def _append(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            results = [line for line in entry.lines if line.tone not in DICE]
            has_dice = 0 < len(results) < len(entry.lines)
            lines = results if has_dice and not self.shows_dice(entry) else entry.lines
            start = len(self.rows)
            self.rows += [LogRow(entry, line, not n, has_dice) for n, line in enumerate(lines)]
            self._spans[entry] = range(start, len(self.rows))
