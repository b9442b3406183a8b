# The stand-alone app for the system that this runs on: python run.py bundle
import shutil
import sys
from pathlib import Path

here = Path(SPECPATH)
root = here.parent
# PyInstaller makes the .ico and the .icns from it. Linux takes its icon from the desktop entry.
icon = None if sys.platform == "linux" else str(root / "resources" / "icons" / "gmtracker.png")

analysis = Analysis(
    [str(root / "gmtracker" / "__main__.py")],
    pathex=[str(root)],
    datas=[(str(root / "resources"), "gmtracker/_resources")],
    excludes=["tkinter", "numpy", "PySide6.QtNetwork"],
)
archive = PYZ(analysis.pure)

# A windowed Windows program cannot print, so `run` and `--self-test` get a twin that can.
programs = {"gmtracker": False} | ({"gmtracker-console": True} if sys.platform == "win32" else {})
executables = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in programs.items()
]
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="gmtracker")

beside = [root / "LICENSE", root / "NOTICE"]
if sys.platform == "linux":
    beside += [here / "gmtracker.desktop", here / "gmtracker.svg"]
for path in beside:
    shutil.copy(path, Path(DISTPATH, "gmtracker"))
if sys.platform == "darwin":
    BUNDLE(folder, name="gmtracker.app", icon=icon, info_plist={"NSHighResolutionCapable": True})
