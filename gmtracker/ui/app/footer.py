"""The command bar, the message line above it, and whether the fight is safe."""

from os.path import commonprefix

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.basic import (
    ErrorLabel,
    Field,
    Label,
    column,
    is_enter,
    row,
    surface,
    tooltip,
    with_role,
)

_MOST_REMEMBERED = 200
_LONGEST_MESSAGE = 600


class CommandBar(Field):
    def __init__(self, controller: Controller) -> None:
        super().__init__(
            "Command",
            "Type a command or dice: 2d6+3 · damage ogre 7 · add goblin x4 · check pip spot",
        )
        self.setObjectName("command_bar")
        self._controller = controller
        self._history = controller.settings.command_history
        self._recalled = 0  # How far back in the history the text is.
        self._draft = ""
        self._cycle: list[str] = []
        self.textEdited.connect(self._edited)
        self.returnPressed.connect(self._submit)

    def _completion(self) -> tuple[int, list[str], str]:
        # Deferred: it loads the parser, which nothing needs until the GM types.
        from gmtracker.language.completion import complete

        session = self._controller.session
        return complete(
            self.text(),
            session.fight,
            session.book,
            lambda: (listing.name for listing in session.library.index.values()),
        )

    def _edited(self) -> None:
        self._cycle, self._recalled = [], 0
        _, candidates, hint = self._completion() if self.text() else (0, [], "")
        offered = f"Tab: {'  '.join(candidates[:6])}" if candidates else ""
        self._controller.said.emit("   ·   ".join(filter(None, (offered, hint))), False)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab completes; again, it goes through the candidates."""
        if not self.text() or not forward:
            return super().focusNextPrevChild(forward)
        if not self._cycle:
            start, candidates, _ = self._completion()
            self._cycle = [self.text()[:start] + candidate for candidate in candidates]
            shared = commonprefix(self._cycle)  # noqa: RUF071  These are words, not paths.
            if len(candidates) == 1:
                shared += "" if shared.endswith("=") else " "
            if len(shared) > len(self.text()):
                self.setText(shared)
                self._edited()
        if self._cycle:
            self.setText(self._cycle[0])
            self._cycle.append(self._cycle.pop(0))
        return True

    def _submit(self) -> None:
        """A refused line stays, selected: edit it, or just type the next."""
        line = self.text().strip()
        self._cycle, self._recalled = [], 0
        if line and self._history[-1:] != [line]:
            self._history[:] = [*self._history[-_MOST_REMEMBERED:], line]
        if not line and self._controller.pending:
            self._controller.asking.emit()
        elif self._controller.run_line(line):
            self.clear()
        else:
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if step:
            self._draft = self._draft if self._recalled else self.text()
            self._recalled = max(0, min(len(self._history), self._recalled + step))
            self.setText(self._history[-self._recalled] if self._recalled else self._draft)
        elif event.key() == Qt.Key.Key_Space and not self.text():
            self._controller.run_line("next" if self._controller.fight.is_running else "")
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
            self._edited()
        else:
            super().keyPressEvent(event)
            if is_enter(event):
                event.accept()


class Footer(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.bar = CommandBar(controller)
        self.message = Label(" ", "muted")
        self.message.setObjectName("message")
        self.alarm = ErrorLabel()
        self.safety = Label("", "muted", wrap=False)
        layout = column(
            self.alarm, self.message, row(self.bar, self.safety, gap=12), gap=3, on=self
        )
        layout.setContentsMargins(14, 4, 14, 8)
        surface(self, "footer")
        controller.said.connect(self._show_message)
        controller.changed.connect(self.refresh)

    def _show_message(self, text: str, is_error: bool) -> None:
        most = _LONGEST_MESSAGE
        short = text if len(text) <= most else f"{text[: most // 2]} … {text[-most // 2 :]}"
        self.message.setText(("⚠ " if is_error else "") + (short or " "))
        self.message.setToolTip(tooltip(text))
        with_role(self.message, "error" if is_error else "muted")

    def refresh(self) -> None:
        session = self._controller.session
        error = session.storage_error
        self.alarm.say(f"⚠ {error} Save the fight to a file somewhere else." if error else "")
        is_in_file = session.head.is_saved and session.document.path
        self.safety.setText("Saved" if is_in_file else "Not saved" if error else "Autosaved")
