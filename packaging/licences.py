"""Gathers the licences of all that a bundle holds, from what is installed where it is built."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|sboms/.*\.json", re.IGNORECASE)
_QT_PACKAGES = ("pyside6", "shiboken6")
# Qt's wheels hold no licence's text, so these come from the `spdx` package. The LGPL is a
# supplement to the GPL, and the others are for libraries that Qt's binaries include.
_QT_TEXTS = ("LGPL-3.0", "GPL-3.0", "ICU", "FTL", "IJG", "Libpng", "libtiff", "Zlib")
_QT_NOTICE = """\
This program uses Qt and Qt for Python (PySide6, Shiboken6) {version}, copyright The Qt Company Ltd
and other contributors, under the GNU Lesser General Public License, version 3. They are
unmodified shared libraries, which you may replace with builds of your own.

Their source code:               https://code.qt.io
The libraries that Qt includes:  https://doc.qt.io/qt-6/licenses-used-in-qt.html

This software is based in part on the work of the FreeType Team and the Independent JPEG Group.
"""


def gather(folder: Path, project: Path, sources: Iterable[str]) -> None:
    """`sources` are the files that go into the bundle, where they are now."""
    shutil.rmtree(folder, ignore_errors=True)
    _copy([project / "LICENSE", project / "NOTICE"], folder / "gmtracker")
    _copy([_pythons()], folder / "Python")
    _qts(folder / "Qt")
    unclaimed = {Path(source).resolve() for source in sources}
    for package in metadata.distributions():
        site = Path(str(package.locate_file(""))).resolve()
        files = {site / file for file in package.files or ()}
        # PyInstaller's own start-up code is in every bundle.
        is_held = files & unclaimed or package.name.lower() == "pyinstaller"
        if is_held and package.name != "gmtracker":
            _packages(package, folder / package.name)
        unclaimed -= files
    libraries = [path for path in unclaimed if re.search(r"\.(so\.\d|dll$|dylib$)", path.name)]
    _systems(sorted(libraries), folder / "system")


def _copy(files: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)


def _pythons() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for found in sorted(Path(folder).glob("LICENSE*.txt")):
            return found
    sys.exit("This Python has no LICENSE.txt to put in the bundle.")


def _qts(folder: Path) -> None:
    texts = Path(str(metadata.distribution("spdx").locate_file("spdx/data")))
    _copy([texts / f"{name}.txt" for name in _QT_TEXTS], folder)
    notice = _QT_NOTICE.format(version=metadata.version("PySide6-Essentials"))
    (folder / "NOTICE.txt").write_text(notice, "utf-8")


def _packages(package: metadata.Distribution, folder: Path) -> None:
    found = [
        file
        for file in package.files or ()
        if file.parts[0].endswith("-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    if not found and not package.name.lower().startswith(_QT_PACKAGES):
        sys.exit(f"{package.name} would be in the bundle, but has no licence file.")
    for file in found:
        below = [part for part in file.parts[1:-1] if part != "licenses"]
        _copy([Path(str(file.locate()))], folder.joinpath(*below))


def _systems(libraries: list[Path], folder: Path) -> None:
    """Shared libraries that no Python package owns. Only Debian's kind can be traced."""
    owners = _debian_owners(libraries)
    for owner in set(owners.values()):
        terms = Path("/usr/share/doc", owner, "copyright")
        if terms.is_file():
            _copy([terms], folder / owner)
            cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", terms.read_text("utf-8"))
            _copy(filter(Path.is_file, map(Path, cited)), folder / "common-licenses")
    untraced = [
        path.name
        for path in libraries
        if not (path.name in owners and (folder / owners[path.name]).is_dir())
        and not re.match(r"(lib)?python\d", path.name)
    ]
    if untraced:
        text = f"No licence file was found for these system libraries: {', '.join(untraced)}\n"
        folder.mkdir(exist_ok=True)
        (folder / "UNTRACED.txt").write_text(text, "utf-8")
        print(text, file=sys.stderr)


def _debian_owners(libraries: list[Path]) -> dict[str, str]:
    if not libraries or not shutil.which("dpkg-query"):
        return {}
    # The database may know /usr/lib as /lib.
    patterns = [f"*{str(path).removeprefix('/usr')}" for path in libraries]
    answer = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True)
    found = re.findall(r"^([\w.+-]+)(?::\w+)?: (/.*)$", answer.stdout, re.MULTILINE)
    return {Path(path).name: owner for owner, path in found}
