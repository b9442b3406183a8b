"""`gmtracker [FILE]` opens the window; `gmtracker run` plays a script."""

import sys
from pathlib import Path


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if sys.stdout is None and sys.stderr is None:
        from gmtracker.no_console import with_failure_shown  # Deferred: only Windows needs it.

        return with_failure_shown(lambda: _start(arguments, has_console=False))
    return _start(arguments, has_console=True)


def _start(arguments: list[str], has_console: bool) -> int:
    if arguments[:1] == ["run"]:
        if not has_console:
            sys.exit("This launcher has no console. Type “gmtracker run” at a prompt.")
        from gmtracker.script import main as run  # Deferred: the window needs none of it.

        return run(arguments[1:])
    from gmtracker.ui.app.bootstrap import start  # Deferred: a script loads no Qt.

    if len(arguments) < 2 and not "".join(arguments).startswith("-"):
        return start(Path(arguments[0]) if arguments else None)
    import argparse  # Deferred: a plain start has nothing to parse.

    parser = argparse.ArgumentParser(
        prog="gmtracker",
        description="A combat tracker for D&D 3e/3.5.",
        epilog="“gmtracker run --help” tells how to play commands without a window.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="an encounter to open")
    parser.add_argument("--self-test", action="store_true", help="play the sample fight and exit")
    options = parser.parse_args(arguments)

    return start(options.file, options.self_test)
