"""Tells a screen reader of each new turn and each error."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.speech import speak
from gmtracker.views import figures


class Announcer(QObject):
    def __init__(self, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._window = controller, window
        self._heading, self._turn = self._now()
        controller.changed.connect(self._tell_turn)
        controller.said.connect(self._tell_error)

    def _now(self) -> tuple[str, int | None]:
        fight = self._controller.fight
        return figures.heading(fight), fight.current.id if fight.current else None

    def _tell_turn(self) -> None:
        heading, turn = self._now()
        news = [f"{heading}."] if heading != self._heading else []
        if (current := self._controller.fight.current) and (news or turn != self._turn):
            news.append(f"{current.name}'s turn.")
        self._heading, self._turn = heading, turn
        speak(self._window, " ".join(news))

    def _tell_error(self, text: str, is_error: bool) -> None:
        if is_error:
            speak(self._window, text, interrupt=True)
