"""Creatures read from a paste, a file or a folder, shown before anything is added."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QProgressBar

from gmtracker.importers import batch
from gmtracker.importers.reading import Reading
from gmtracker.language import requests
from gmtracker.rules import commands
from gmtracker.rules.notation import counted, signed
from gmtracker.rules.refusal import Refusal, listing
from gmtracker.ui.desk import Desk
from gmtracker.ui.offers import Segments
from gmtracker.ui.panels.add import summary
from gmtracker.ui.panels.page import FormPage, scrolling
from gmtracker.ui.picker import Results
from gmtracker.ui.slices import Slices
from gmtracker.ui.widgets import Button, Label, reveal, row

_SLICE = 0.008  # Seconds of reading between frames.
_MOST_FAULTS = 12


class ImportPage(FormPage):
    follows_selection = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._reading = Reading([], [])
        self._timer = Slices(self, _SLICE, lambda: self._present(is_done=True))
        self.progress = QProgressBar()
        self.results = Results("Creatures that were read")
        self.results.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.about, self.gaps = Label(), Label("", "error")
        self.side = Segments(
            {"": "As read", "enemy": "Enemies", "party": "Party", "ally": "Allies"}
        )
        self.rolled, self.kept = QCheckBox("Roll HP"), QCheckBox("Keep in the library too")
        self.shelve = Button("Library only", self._shelve)
        body = (
            self.results,
            scrolling(self.gaps, self.about, None),
            self.side,
            row(self.rolled, self.kept),
        )
        self.build(self.progress, *body, extra=(self.shelve,))
        self.results.currentRowChanged.connect(self._describe)
        self._is_for_library = False

    def open(self, subject: Reading | list[Path]) -> None:
        """Paths are read a few at a time, for the library."""
        self.error.say("")
        self.side.choose("")
        self._is_for_library = not isinstance(subject, Reading)
        self._reading = subject if isinstance(subject, Reading) else Reading([], [])
        self._present(is_done=not self._is_for_library)
        if not isinstance(subject, Reading):
            self.progress.setRange(0, len(subject))
            self.progress.setValue(0)
            self._timer.work_through(self._read(subject))

    def _read(self, paths: list[Path]) -> Iterator[None]:
        for done, _ in enumerate(batch.read_files(paths, self._reading), 1):
            self.progress.setValue(done)
            yield

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._timer.stop()

    def _present(self, is_done: bool) -> None:
        creatures = self._reading.creatures
        self.title.setText(f"Read {counted(len(creatures), 'creature')}" if is_done else "Reading…")
        self.primary.caption(
            "Keep in the library   Enter" if self._is_for_library else "Add   Enter"
        )
        self.primary.setEnabled(is_done and bool(creatures))
        reveal(self.progress, not is_done)
        for widget in (self.shelve, self.rolled, self.kept):
            reveal(widget, not self._is_for_library)
        self.results.list([f"{'⚠ ' * bool(f.unread)}{f.sheet.name}" for f in creatures], 0)
        for index in range(len(creatures)):
            # Twelve ages of one dragon are a menu, not a war band.
            is_wanted = self._is_for_library or not index or not _is_one_block(self._reading)
            self.results.item(index).setCheckState(
                Qt.CheckState.Checked if is_wanted else Qt.CheckState.Unchecked
            )
        self._describe()
        self.results.setFocus()

    def _describe(self) -> None:
        creatures, faults = self._reading
        gaps = [f"⚠ {fault}" for fault in faults[:_MOST_FAULTS]]
        gaps += [f"… and {len(faults) - _MOST_FAULTS} more."] * (len(faults) > _MOST_FAULTS)
        lines = []
        if 0 <= self.results.currentRow() < len(creatures):
            sheet, unread, _ = creatures[self.results.currentRow()]
            if unread:
                gaps.insert(0, f"⚠ Could not read, so left unknown: {listing(unread)}.")
            rolls = {
                "Init": sheet.init_mod,
                "Fort": sheet.fort,
                "Ref": sheet.ref,
                "Will": sheet.will,
            }
            figures = {
                "Touch": sheet.touch,
                "Flat-footed": sheet.flat,
                "Speed": sheet.speed,
                "HD": sheet.hd,
            }
            lines = [
                summary(sheet),
                " · ".join(f"{name} {'?' if n is None else n}" for name, n in figures.items()),
                " · ".join(
                    f"{name} {'?' if n is None else signed(n)}" for name, n in rolls.items()
                ),
                " · ".join(f"{ability.title()} {score}" for ability, score in sheet.scores.items()),
                *(
                    f"{w.name} {'/'.join(map(signed, w.bonuses))} {w.notation}"
                    for w in sheet.weapons
                ),
            ]
        self.gaps.say("\n".join(gaps))
        self.about.say("\n".join(lines))

    def command(self) -> commands.Import:
        ticked = [
            found._replace(sheet=replace(found.sheet, side=self.side.value or found.sheet.side))
            for index, found in enumerate(self._reading.creatures)
            if index < self.results.count()
            and self.results.item(index).checkState() == Qt.CheckState.Checked
        ]
        if not ticked:
            raise Refusal("Tick at least one creature.")
        return Reading(ticked, self._reading.faults).as_command(self.rolled.isChecked())

    def _keep(self) -> bool:
        with self.desk.refusals_shown():
            self.desk.issue(requests.Keep(self.command().sheets))
        return self.desk.refusal is None

    def _shelve(self) -> None:
        if self._keep():
            self.leave()

    def submit(self) -> None:
        if self._is_for_library:
            self._shelve()
        elif not self.kept.isChecked() or self._keep():
            super().submit()


def _is_one_block(reading: Reading) -> bool:
    first, last = reading.creatures[0].sheet, reading.creatures[-1].sheet
    return len(reading.creatures) == 12 and first.type == last.type == "dragon"
