"""Long work done a little at a time between frames, so that the window stays alive."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget


class BackgroundWork(QTimer):
    def __init__(self, owner: QWidget, seconds: float, when_done: Callable[[], None]) -> None:
        super().__init__(owner)
        self._seconds = seconds
        self._when_done = when_done
        self._work: Iterator[object] = iter(())
        self.timeout.connect(self._work_on)

    def work_through(self, work: Iterator[object]) -> None:
        self._work = work
        self.start()

    def _work_on(self) -> None:
        until = time.perf_counter() + self._seconds
        for _ in self._work:
            if time.perf_counter() > until:
                return
        self.stop()
        self._when_done()
