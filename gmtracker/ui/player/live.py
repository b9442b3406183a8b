"""Keeps the player view up with the fight, and announces each new critical in it."""

from PySide6.QtGui import QScreen

from gmtracker.ui.control.controller import Controller
from gmtracker.ui.player.view import PlayerView
from gmtracker.views.players import announcement, public_view


class LivePlayerView(PlayerView):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._session = controller.session
        self._announced = self._session.head
        controller.changed.connect(self._fight_changed)

    def show_on(self, screen: QScreen | None) -> None:
        self._announced = self._session.head
        self._refresh()
        super().show_on(screen)

    def _fight_changed(self) -> None:
        if self.isVisible():
            self._refresh()

    def _refresh(self) -> None:
        head = self._session.head
        view = public_view(head.world.fight, self._session.book)
        names_before = sorted(row.name for row in self.view.rows)
        self.present(view)
        is_undone = head.serial < self._announced.serial
        if is_undone or sorted(row.name for row in view.rows) != names_before:
            self.announce("")  # The one it names may be hidden now.
        is_news = not is_undone and head is not self._announced
        if is_news and head.previous and head.crit_on is not None:
            self.announce(announcement(head.previous.world.fight, head.world.fight, head.crit_on))
        self._announced = head
