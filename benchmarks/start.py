"""Times start-up and measures memory beside a bare Qt window, then times the command line.

usage: python benchmarks/start.py [--repeats N]      (Linux: memory is read from /proc)
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scenario import STAT_BLOCK, prepare

import gmtracker
from gmtracker.storage.places import resource

# Reports the first frame, the filled side panel, and the memory after warming up.
PROBE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def remember(shown, show=QMainWindow.show):
    global window
    window = shown
    show(shown)

def probe(*_):
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print("painted", flush=True)
    while hasattr(window, "side") and not window.side.showing:
        QApplication.processEvents()
    QApplication.processEvents()
    print("complete", flush=True)
    QTimer.singleShot(1200, QApplication.quit)
    run()
    print(next(l.split()[1] for l in open("/proc/self/status") if l.startswith("VmRSS")))

run, QApplication.exec, QMainWindow.show = QApplication.exec, probe, remember
"""
BARE = "app = QApplication([]); w = QMainWindow(); w.resize(1366, 768); w.show(); app.exec()"
LABELLED = "from PySide6.QtWidgets import QLabel; " + BARE.replace(
    "w.show()", "w.setCentralWidget(QLabel('Round 1')); w.show()"
)
APP = "from gmtracker.cli import main; main([])"


def start(code, home):
    began = time.perf_counter()
    command, env = [sys.executable, "-c", PROBE + code], os.environ | {"XDG_DATA_HOME": str(home)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
        times = [process.stdout.readline() and (time.perf_counter() - began) * 1000 for _ in "12"]
        return *times, int(process.stdout.readline()) / 1024


def script(text, home):
    began = time.perf_counter()
    command, env = (
        [sys.executable, "-m", "gmtracker", "run"],
        os.environ | {"XDG_DATA_HOME": str(home)},
    )
    subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, env=env, check=True)
    return (time.perf_counter() - began) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=9)
    repeats = parser.parse_args().repeats
    compileall.compile_dir(Path(gmtracker.__file__).parent, quiet=1)  # As an install does.
    with tempfile.TemporaryDirectory() as name:
        short, long = Path(name, "short"), Path(name, "long")
        prepare(short / "gmtracker", 10)
        prepare(long / "gmtracker", 100, 10_000)
        file = resource("sample-fight.yaml")
        runs = {
            "bare Qt window": (BARE, short),
            "bare window with one label": (LABELLED, short),
            "10 combatants": (APP, short),
            "the sample, named as a file": (APP.replace("[]", repr([str(file)])), short),
            "100, after 10,000 commands": (APP, long),
        }
        samples = [{title: start(*run) for title, run in runs.items()} for _ in range(repeats)]
        medians = {t: [statistics.median(s[t][n] for s in samples) for n in range(3)] for t in runs}
        bare_ms, _, bare_mb = medians["bare Qt window"]
        print("| Start | Usable | Side panel filled | Memory |\n|---|---|---|---|")
        for title, (ms, full, mb) in medians.items():
            print(
                f"| {title} | {ms:.0f} ms ({ms / bare_ms:.2f}×) | {full:.0f} ms | {mb:.0f} MB "
                f"({mb / bare_mb:.2f}×) |"
            )

        blocks = Path(name, "blocks.txt")
        blocks.write_text("".join(STAT_BLOCK.format(n) for n in range(500)))
        duel = "add A attack=7 weapon=1d8+3/x3\nadd B hp=14 ac=16 fort=4 dr=2/-\n"
        scripts = {
            "one command": "add A\n",
            "odds under three systems": duel
            + "".join(f"odds B by A rules={s}\n" for s in ("critical", "variant", "percentile")),
            "import 500 stat blocks": f'import "{blocks}"\n',
            "10,000 turns with 100 combatants": "add A x100 group=no\nstart\n" + "next\n" * 10_000,
        }
        print("\n| `gmtracker run` | Whole process |\n|---|---|")
        for title, text in scripts.items():
            print(
                f"| {title} | {statistics.median(script(text, short) for _ in range(3)):.0f} ms |"
            )


if __name__ == "__main__":
    main()
