"""The dice of a waiting command: each can be typed, rolled, picked or changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from gmtracker.language.requests import Correct
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine import commands
from gmtracker.rules.engine.decisions import Choice, Interlude
from gmtracker.rules.engine.questions import Answer, Die, Question, Test
from gmtracker.session.resolution import Resolution
from gmtracker.storage.plays import Slot
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.circumstances import Circumstances
from gmtracker.ui.panels.page import FormPage, scrolling
from gmtracker.ui.panels.preview import Preview
from gmtracker.ui.widgets.basic import Button, Field, Label, OneLine, Pool, column, is_enter, row
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable, pop_up

_MOST_ROWS = 12
_MOST_BUTTONS = 12
_PREVIEWED = (commands.Swing, Correct)


class DieField(Field):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()  # A die is replaced, never edited.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class DieRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.index: int | None = None  # Among those asked; None for the open question.
        self.asks: object = None
        self.title, self.detail = OneLine(), OneLine("", "small")
        self.field = DieField("Die", role="die")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.meaning = Button(role="link")
        self.meaning.setMinimumWidth(1)
        layout = row(column(self.title, self.detail, gap=0), self.field, self.meaning, on=self)
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.meaning.setSizePolicy(self.title.sizePolicy())

    def present(self, question: Question, answer: Answer | None, asks: object) -> None:
        is_owned = question.about not in question.title
        self.title.setText(question.title + (f" · {question.about}" if is_owned else ""))
        how = answer.how if answer and answer.how != "assumed" else ""
        self.detail.setText(", ".join(filter(None, (question.detail, how))))
        self.field.setAccessibleName(self.title.text())
        self.field.single_keys = "" if isinstance(question, Choice) else "r"  # A choice is a name.
        if (asks, answer) != self.asks:  # Half-typed dice outlast a look at another combatant.
            self.field.setText(
                str(answer.value) if answer and isinstance(answer.value, int) else ""
            )
        self.asks = asks, answer
        meaning = question.meaning(answer) if answer else ""
        has_menu = answer is not None and bool(question.options or question.can_roll)
        self.meaning.caption(f"{meaning or 'change'}  ▾" if has_menu else meaning, 27)
        self.meaning.setEnabled(has_menu)
        self.meaning.setAccessibleName(f"Change {question.title}: {meaning}")


class QuestionsPage(FormPage[pages.AskQuestions]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.circumstances = Circumstances(controller, self._change)
        self.rows = Pool(self._new_row, gap=5)
        self._run: object = None  # The one that the rows show.
        self.prompt = Label("", "prompt")
        self.answers = ButtonRow()
        self.preview = Preview()
        self._area = scrolling(
            self.circumstances, self.rows, self.prompt, self.answers, self.preview, None
        )
        self.build(self._area)
        self.primary.run = partial(self._go_on, by_button=True)
        self.rows.take(4)

    def _new_row(self) -> DieRow:
        die = DieRow()
        die.field.editingFinished.connect(partial(self._left, die))
        die.meaning.run = lambda: pop_up(die.meaning, self._offers(die.index, listed=True))
        return die

    @property
    def resolution(self) -> Resolution:
        return self.controller.pending[-1]

    def open(self, request: pages.AskQuestions) -> None:
        self.error.say("")
        self.refresh()
        self._focus()

    def _focus(self) -> None:
        waiting = next((die for die in self._live_rows() if die.index is None), None)
        (waiting.field if waiting else self.primary).setFocus()
        if waiting and len(self._live_rows()) > 5:
            QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(self.answers))

    def _live_rows(self) -> list[DieRow]:
        return [die for die in self.rows.widgets if not die.isHidden()]

    def refresh(self) -> None:
        if not self.controller.pending:
            return
        resolution, question = self.resolution, self.resolution.question
        self._run = None
        others = len(self.controller.pending) - 1
        self.title.setText(_title(resolution) + (f" ({others} more waiting)" if others else ""))
        self.circumstances.present(resolution)
        listed: list[tuple[int | None, Slot, Question, Answer | None]] = [
            (index, *asked)
            for index, asked in enumerate(resolution.asked)
            if not asked.question.is_trivial or asked.question.key == "damage"
        ]
        if question:
            listed.append((None, resolution.slot, question, None))
        listed = listed[-_MOST_ROWS:]
        for die, (index, slot, asked, answer) in zip(
            self.rows.take(len(listed)), listed, strict=True
        ):
            die.index = index
            die.present(asked, answer, (id(resolution), slot))
        self.prompt.say(question.prompt if question else "")
        self.answers.offer(self._offers(None, listed=False) if question else [])
        self.preview.present(resolution)
        self._label_primary()
        self._run = resolution.run

    def _label_primary(self) -> None:
        resolution = self.resolution
        if resolution.question is None:
            text = "Apply   Enter"
        elif resolution.question.default is not None:
            text = "Go on   Enter"
        elif resolution.can_go_on(players_too=False):
            text = "Roll the rest and apply   Enter"
        else:
            text = "Roll the rest   Ctrl+Enter" if resolution.question.can_roll else "Go on   Enter"
        self.primary.caption(text)

    def _offers(self, index: int | None, listed: bool) -> list[Clickable]:
        """Buttons under the open question, or the menu of any question."""
        resolution = self.resolution
        question = resolution.question_at(index)
        picks = [
            Clickable(
                option.label,
                partial(
                    self._act, partial(resolution.answer, Answer(option.value, "picked"), index)
                ),
            )
            for option in question.options
        ]
        if not listed and (isinstance(question, Die) and picks):
            picks = [self._menu("Pick a row ▾", picks)]
        elif not listed and len(picks) > _MOST_BUTTONS:
            picks[_MOST_BUTTONS - 1 :] = [self._menu("More ▾", picks[_MOST_BUTTONS - 1 :])]
        if not question.can_roll or (isinstance(question, Choice) and question.is_judged):
            return picks
        text = "Roll" if index is None else "Roll again"
        if isinstance(question, Test) and question.dc is None:
            text = "Toss a coin"
        elif isinstance(question, Test) and not question.bonus_is_known:
            text = f"{text} at {question.bonus:+}"
        return [
            Clickable(text, partial(self._act, partial(resolution.roll, index)), tip="Or type r"),
            *picks,
        ]

    def _menu(self, text: str, offers: list[Clickable]) -> Clickable:
        return Clickable(text, lambda: pop_up(self.answers, offers))

    def _act(self, action: Callable[[], None], *, then_apply: bool = False) -> bool:
        resolution = self.resolution
        try:
            action()
            is_previewed = isinstance(resolution.command, _PREVIEWED)
            if resolution.result is not None and (then_apply or not is_previewed):
                self.controller.apply(resolution)
                return True
        except Refusal as refusal:
            self.error.say(str(refusal))
            return False
        self.open(pages.AskQuestions())
        return True

    def _change(self, command: commands.Command) -> None:
        self._act(partial(self.resolution.change, command))

    def _take_typed(self, die: DieRow) -> bool:
        text = die.field.text()
        die.field.setModified(False)
        if not self._act(partial(self.resolution.type, text, die.index)):
            die.field.setModified(True)
            die.field.selectAll()
            return False
        return True

    def _left(self, die: DieRow) -> None:
        """Tabbing out of a changed die counts; the open one waits for Enter."""
        is_changed = die.index is not None and die.field.isModified() and die.field.text()
        # The keyboard also leaves when another command, or a changed fight, takes the panel over.
        is_current = self.controller.pending and self.resolution.run is self._run
        if is_changed and is_current and not die.field.hasFocus():
            self._take_typed(die)

    def submit(self) -> None:
        self._go_on()

    def _go_on(self, by_button: bool = False) -> None:
        resolution = self.resolution
        typed = (die for die in self._live_rows() if die.field.isModified() and die.field.text())
        if die := next(typed, None):
            is_taken = self._take_typed(die)
            if not (is_taken and by_button and resolution in self.controller.pending):
                return
        elif self.circumstances.take_typed() and (not by_button or self.error.text()):
            return
        question = resolution.question
        if question and not resolution.can_go_on(players_too=by_button):
            self.error.say(_nudge(question))
            self._focus()
            return
        self._act(partial(resolution.roll_the_rest, players_too=by_button), then_apply=True)

    def leave(self) -> None:
        self.controller.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        question = self.resolution.question
        if is_enter(event) and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._go_on(by_button=True)
        elif event.text().isdecimal():
            self._overrule(event.text())
        elif event.key() == Qt.Key.Key_Space and question and question.key == "time":
            self._go_on()
        else:
            super().keyPressEvent(event)

    def _overrule(self, digit: str) -> None:
        """A number typed when nothing is asked is a real die, in place of the app's next one."""
        rows, asked = self._live_rows(), self.resolution.asked
        rolled = (
            die for die in rows if die.index is None or asked[die.index].answer.how == "rolled"
        )
        if die := next(rolled, rows[-1] if rows else None):
            if not die.field.isModified():
                die.field.selectAll()
            die.field.setFocus()
            die.field.insert(digit)


def _nudge(question: Question) -> str:
    if isinstance(question, Choice):
        return "Click an answer, or type its first letters."
    if isinstance(question, Interlude):
        return "Click a time, or type one."
    if not question.can_roll:
        return "Type the total, or dice such as 2d6+3 for the app to roll."
    if isinstance(question, Test) and not question.bonus_is_known:
        return "Type the total, or d20+3 to roll with that bonus, or click an answer."
    return "Type what the die shows, or r to have the app roll it."


def _title(resolution: Resolution) -> str:
    title = resolution.title
    target = next((a.answer.value for a in resolution.asked if a.question.key == "target"), None)
    if target and isinstance(resolution.command, commands.Swing):
        title = f"{title.partition(' ')[0]} on {target}"
    return title[:1].upper() + title[1:]
