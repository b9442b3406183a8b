"""Sets gmtracker up in .venv beside this file, then runs it.

python run.py [FILE]    opens the window
python run.py test      runs the tests, with no window
python run.py check     runs the linters
python run.py bundle    builds a stand-alone app in dist/
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
QT_IS_USABLE = "from gmtracker.ui.app.system_libraries import require_qt; require_qt()"
TASKS = {
    "test": [["-c", QT_IS_USABLE], ["-m", "pytest"]],
    "check": [
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        ["-m", "mypy"],
        ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    ],
    "bundle": [
        ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "packaging/gmtracker.spec"]
    ],
}


def set_up(extra: str) -> None:
    """Installs again only when pyproject.toml has changed, or the folder has moved."""
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    wanted = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    has_python = Path(PYTHON).exists()
    if has_python and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up. This takes a minute, once.", flush=True)
    if not has_python or not any(ENVIRONMENT.glob("installed-*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "-q", "--disable-pip-version-check", "-e"]
    if subprocess.call([PYTHON, *install, f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit("Setting up failed; pip says why above.")
    subprocess.call([PYTHON, "-m", "compileall", "-q", "gmtracker"], cwd=ROOT)
    stamp.write_bytes(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  This file is what an older Python meets first.
        sys.exit("gmtracker needs Python 3.11 or newer.")
    task, *options = sys.argv[1:] or [""]
    set_up(task if task in TASKS else "")
    if os.name == "nt" and task not in (*TASKS, "run") and not task.startswith("-"):
        # Not waited for, so that the console of a double-click closes.
        windowed = [ENVIRONMENT / "Scripts/pythonw.exe", "-m", "gmtracker", *sys.argv[1:]]
        subprocess.Popen(windowed, creationflags=subprocess.DETACHED_PROCESS)
        return 0
    if task not in TASKS:
        return subprocess.call([PYTHON, "-m", "gmtracker", *sys.argv[1:]])
    *earlier, last = TASKS[task]
    statuses = (subprocess.call([PYTHON, *step], cwd=ROOT) for step in (*earlier, last + options))
    return next(filter(None, statuses), 0)


if __name__ == "__main__":
    sys.exit(main())
