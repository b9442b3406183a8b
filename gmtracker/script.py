"""`gmtracker run`: commands in, log or JSON out, with no window and no autosave."""

import argparse
import io
import sys
from collections.abc import Iterable
from pathlib import Path
from random import Random

import msgspec

from gmtracker.language.requests import is_command
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.session.session import Reply, Session
from gmtracker.storage import files
from gmtracker.storage.places import data_folder
from gmtracker.views.script_state import Reporter


def run_script(session: Session, lines: Iterable[str], as_json: bool) -> bool:
    """Whether every command was accepted."""
    reporter = Reporter()
    all_accepted = True
    for number, line in enumerate(lines, 1):
        if not is_command(line):
            continue
        outcome, error = Reply([]), None
        try:
            outcome = session.run(line)
        except Refusal as refusal:
            error = str(refusal)
        except Exception as bug:  # The fight is untouched, so the script can go on.
            sys.excepthook(type(bug), bug, bug.__traceback__)
            error = (
                f"Something went wrong ({type(bug).__name__}). The details are on standard error."
            )
        all_accepted &= error is None
        if session.campaigns.error:
            session.problems.append(session.campaigns.error)
            all_accepted = False
        while session.problems:
            print(f"Warning: {session.problems.pop(0)}", file=sys.stderr)
        if as_json:
            reply = {"ok": error is None, "error": error, **outcome._asdict()}
            print(
                msgspec.json.encode(reply | reporter.report(session.fight, session.book)).decode(),
                flush=True,
            )
        elif error is not None:
            print(f"Line {number} refused: {error}", file=sys.stderr)
        else:
            print("\n".join(outcome.log), flush=True)
    return all_accepted


def main(arguments: list[str]) -> int:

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
