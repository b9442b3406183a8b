"""The side panel: the details, unless a command needs dice or the GM has opened a form."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import Page
from gmtracker.ui.widgets.basic import Button, column, reveal, surface
from gmtracker.ui.widgets.button_rows import ButtonRow

_WARM = ("questions", "amount", "effect", "add")


def _page_class(name: str) -> Callable[[Controller], Page]:
    """Imported when first wanted, which keeps start-up short."""
    match name:
        case "details":
            from gmtracker.ui.panels.details import DetailsPage

            return DetailsPage
        case "imports":
            from gmtracker.ui.panels.imports import ImportPage

            return ImportPage
    from gmtracker.ui.panels import add, amount, downtime, effects, questions, sheet

    pages: dict[str, Callable[[Controller], Page]] = {
        "questions": questions.QuestionsPage,
        "amount": amount.AmountPage,
        "add": add.AddPage,
        "effect": effects.EffectPage,
        "own_effect": effects.OwnEffectPage,
        "wound": effects.WoundPage,
        "amend": effects.AmendPage,
        "sheet": sheet.SheetPage,
        "weapon": sheet.WeaponPage,
        "downtime": downtime.DowntimePage,
    }
    return pages[name]


class SidePanel(QWidget):
    def __init__(self, controller: Controller, home: Callable[[], QWidget]) -> None:
        """`home` gives the widget that takes the keyboard when a page closes."""
        super().__init__()
        self._controller = controller
        self._home = home
        self._pages: dict[str, Page] = {}
        self._came_from: QWidget | None = None
        self._document = controller.session.document
        self._is_resting = True
        self.showing = ""
        self.banner = Button("", controller.asking.emit, "primary")
        self.banner.setMinimumWidth(1)
        self.banner.hide()
        self._column = column(self.banner, gap=0, on=self)
        surface(self, "side")
        controller.selection_changed.connect(self._selection_changed)
        controller.asking.connect(lambda: self.open("questions"))
        controller.page_wanted.connect(self.open)

    def follow(self) -> None:
        """Fills the panel, which waits so that the list can be on screen first."""
        self._controller.changed.connect(self._fight_changed)
        if self._controller.pending:
            self.open("questions")
        elif not self.showing:
            self.rest()

    def page(self, name: str = "") -> Page:
        name = name or self.showing
        if name not in self._pages:
            page = self._pages[name] = _page_class(name)(self._controller)
            page.hide()
            self._column.addWidget(page, 1)
            page.finished.connect(lambda: self._finished(name))
        return self._pages[name]

    def warm_up(self) -> None:
        """Builds the pages of play one at a time while the GM reads, so no click has to."""
        name = next((name for name in _WARM if name not in self._pages), None)
        if name is not None:
            self.page(name).ensurePolished()
            QTimer.singleShot(30, self, self.warm_up)
        else:
            session = self._controller.session
            session.begin(*session.parse("rules"))  # Loads the parser and the rules; never applied.

    def refit(self) -> None:
        """After a change of zoom or theme."""
        for offers in self.findChildren(ButtonRow):
            offers.arrange()
        for numbers in self.findChildren(QWidget, "numbers"):
            numbers.updateGeometry()

    def open(self, name: str, subject: object = None) -> None:
        focused = QApplication.focusWidget()
        if focused and focused.window() is self.window() and not self.isAncestorOf(focused):
            self._came_from = focused
        self._is_resting = False
        self._show(name, subject)

    def _show(self, name: str, subject: object = None) -> None:
        page = self.page(name)
        if name != self.showing:
            if self.showing:
                self._release_keyboard()
                self.page().hide()
            self.showing = name
            page.show()
        self._refresh_banner()
        page.open(subject)

    def _refresh_banner(self) -> None:
        pending = self._controller.pending
        reveal(self.banner, bool(pending) and self.showing != "questions")
        self.banner.caption(f"↩ Back to the {pending[-1].title}" if pending else "")

    def _release_keyboard(self) -> None:
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused):
            came_from = self._came_from
            (came_from if came_from and came_from.isVisible() else self._home()).setFocus()

    def rest(self) -> None:
        controller = self._controller
        self._is_resting = True
        is_aftermath = controller.fight.phase == "ended" and not controller.selection
        self._show("downtime" if is_aftermath else "details")

    def _finished(self, name: str) -> None:
        if name != self.showing:
            return
        if self._controller.pending:
            self.open("questions")
            return
        if self._controller.fight.phase == "ended" and name == "amount":
            self._controller.select([])
        self.rest()

    def _fight_changed(self) -> None:
        controller = self._controller
        is_another_fight, self._document = (
            controller.session.document is not self._document,
            controller.session.document,
        )
        if controller.pending:
            return  # The controller is about to ask for the questions.
        if self._is_resting or is_another_fight or self.showing == "questions":
            self.rest()
        else:
            self._refresh_banner()
            self.page().refresh()

    def _selection_changed(self) -> None:
        if not self._is_resting and self.page().stays_open():
            self.page().refresh()
        else:
            self.rest()
