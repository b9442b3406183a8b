"""A campaign on disk: its file, and beside it a folder of restore points and a spare copy."""

import contextlib
import re
import time
from pathlib import Path
from typing import NamedTuple

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.model.campaign import Party
from gmtracker.storage import files, party_file

POINTS = ".points"
LAPSED = "Not yet written when the file changed"
_SPARE = "latest.yaml"
_POINT = re.compile(r"([0-9]{1,9})\.yaml")


class Point(NamedTuple):
    number: int
    title: str  # With the date on which it was made.
    path: Path


def _as_text(content: bytes) -> str:
    try:
        return files.decode(content, "")
    except Refusal:  # Damage, which the parser will report as such.
        return content.decode("ascii", "replace").replace("\0", "?")


class CampaignStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.points_folder = path.with_name(path.name + POINTS)
        self._stamp = ""

    def _unwritten(self) -> Path:
        """Named for the contents that it replaces, so it lapses if the file is changed."""
        # A file that is locked against reading is taken to be as it was last seen.
        self._stamp = (files.stamp(self.path) or self._stamp) if files.is_taken(self.path) else ""
        return self.points_folder / f"unwritten-{self._stamp}.yaml"

    @property
    def is_behind(self) -> bool:
        return files.is_taken(self._unwritten())

    def text(self) -> str | None:
        """None if there is no file."""
        for path in (self._unwritten(), self.path):
            if files.is_taken(path):
                return _as_text(files.read_bytes(path))
        return None

    def write(self, text: str) -> None:
        """The spare comes first, so the state is safe even if the file cannot be replaced."""
        spare = self._unwritten()
        files.write_text(spare, text, make_folder=True, is_precious=False)
        if files.is_taken(self.path):
            files.read_bytes(self.path)  # What cannot be read is not replaced.
        files.write_text(self.path, text, is_precious=False)
        self._unwritten()  # Notes the new stamp.
        with contextlib.suppress(OSError):
            spare.replace(self.points_folder / _SPARE)

    def rescue_lapsed(self) -> bool:
        """Makes a restore point of what was still unwritten when the file was changed."""
        waiting, found = self._unwritten(), False
        for path in list(self.points_folder.glob("unwritten-*.yaml")):
            with contextlib.suppress(Refusal, OSError):
                if path != waiting and files.read_text(path) != self.text():
                    self.add_point(LAPSED, party_file.read(path))
                    path.unlink()
                    found = True
        return found

    def last_good(self) -> tuple[str, Party] | None:
        spares = [Point(0, "its spare copy", self.points_folder / _SPARE)]
        for point in (*spares, *reversed(self.points())):
            with contextlib.suppress(Refusal):
                return point.title, party_file.read(point.path)
        return None

    def _numbered(self) -> list[tuple[int, Path]]:
        matches = ((_POINT.fullmatch(path.name), path) for path in self.points_folder.glob("*"))
        return sorted((int(match[1]), path) for match, path in matches if match)

    def points(self) -> list[Point]:
        """Oldest first."""
        points = []
        for number, path in self._numbered():
            with (
                contextlib.suppress(OSError),
                path.open(encoding="utf-8", errors="replace") as file,
            ):
                points.append(Point(number, file.readline(300).strip("# \n"), path))
        return points

    def add_point(self, title: str, party: Party) -> None:
        number = max(self._numbered(), default=(0, None))[0] + 1
        text = f"# {title} ({time.strftime('%d %b %Y, %H:%M')})\n{party_file.text_of(party)}"
        path = self.points_folder / f"{number:05}.yaml"
        files.write_text(path, text, make_folder=True, is_precious=False)
