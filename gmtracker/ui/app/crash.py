"""A bug is written to a file and named in the window. The fight, being immutable, is unharmed."""

import sys
import time
import traceback
from types import TracebackType

from PySide6.QtCore import QCoreApplication

from gmtracker.ui.control.controller import Controller


def report_to(controller: Controller) -> None:
    log = controller.session.folder / "errors.log"

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if issubclass(kind, KeyboardInterrupt):
            QCoreApplication.quit()
            return
        text = "".join(traceback.format_exception(kind, error, trace))
        where = f"The details are in {log}."
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{text}\n")
        except OSError:
            print(text, file=sys.stderr)
            where = f"{log} could not be written."
        controller.said.emit(
            f"Something went wrong ({kind.__name__}). The fight is safe. {where}", True
        )

    sys.excepthook = report
