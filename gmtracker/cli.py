"""`gmtracker [FILE]` opens the window; `gmtracker run` plays a script."""

import io
import sys
from pathlib import Path


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["run"]:
        return _run(arguments[1:])
    from gmtracker.ui.app.bootstrap import start

    if len(arguments) < 2 and not "".join(arguments).startswith("-"):  # No need to load argparse.
        return start(Path(arguments[0]) if arguments else None)
    import argparse

    parser = argparse.ArgumentParser(
        prog="gmtracker",
        description="A combat tracker for D&D 3e/3.5.",
        epilog="“gmtracker run --help” tells how to play commands without a window.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="an encounter to open")
    parser.add_argument("--self-test", action="store_true", help="play the sample fight and exit")
    options = parser.parse_args(arguments)

    return start(options.file, options.self_test)


def _run(arguments: list[str]) -> int:
    import argparse
    from random import Random

    from gmtracker.rules.basics.refusal import Refusal
    from gmtracker.session.script import run_script
    from gmtracker.session.session import Session
    from gmtracker.storage import files
    from gmtracker.storage.places import data_folder

    parser = argparse.ArgumentParser(
        prog="gmtracker run", description="Plays commands with no window, and prints the log."
    )
    parser.add_argument("script", nargs="?", default="-", help="default: standard input")
    parser.add_argument("--seed", type=int, help="makes the dice repeatable")
    parser.add_argument("--json", action="store_true", help="prints the state after each command")
    options = parser.parse_args(arguments)
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        lines = sys.stdin
        if options.script != "-":
            lines = io.StringIO(files.read_text(Path(options.script)))
        return (
            0
            if run_script(Session(data_folder(), Random(options.seed)), lines, options.json)
            else 1
        )
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except (BrokenPipeError, KeyboardInterrupt):
        return 1
