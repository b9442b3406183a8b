"""`gmtracker run`: commands in, log or JSON out, with no window and no autosave."""

import sys
from collections.abc import Iterable

import msgspec

from gmtracker.language.requests import is_command
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.session.session import Reply, Session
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
        while session.problems:
            print(f"Warning: {session.problems.pop(0)}", file=sys.stderr)
        if as_json:
            reply = {"ok": error is None, "error": error, "log": outcome.log, "odds": outcome.odds}
            print(msgspec.json.encode(reply | reporter.report(session.fight, session.book)).decode(), flush=True)
        elif error is not None:
            print(f"Line {number} refused: {error}", file=sys.stderr)
        else:
            print("\n".join(outcome.log), flush=True)
    return all_accepted
