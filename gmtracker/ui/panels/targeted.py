"""A form that does something to creatures, and keeps them until the GM chooses others."""

from collections.abc import Iterable

from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import Fight
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import FormPage, Request


class TargetedPage(FormPage[Request]):
    """The controller's own targets will not do: they move on with the turn."""

    follows_selection = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._aimed_at: list[int] = []
        controller.selection_changed.connect(self._follow_the_selection)
        controller.changed.connect(self._keep_the_targets)

    @property
    def fight(self) -> Fight:
        """The one that the command will be played on."""
        return self.controller.fight

    @property
    def targets(self) -> list[Combatant]:
        combatants = self.fight.combatants
        return [combatants[who] for who in self._aimed_at if who in combatants]

    def aim_at(self, targets: Iterable[Combatant]) -> None:
        self._aimed_at = [each.id for each in targets]

    def fight_changed(self) -> None:
        """For what `refresh` need not do at every click."""

    def _follow_the_selection(self) -> None:
        if not self.isHidden():
            self._aimed_at = list(self.controller.selection)
            self.refresh()

    def _keep_the_targets(self) -> None:
        controller = self.controller
        if self.isHidden() or controller.pending:
            return
        self.aim_at(self.targets)  # One who has left must not pass its number to a newcomer.
        present = [who for who in self._aimed_at if who in controller.fight.combatants]
        if present != [each.id for each in controller.targets]:
            controller.selection = present  # So that the list marks whom the form is for.
        self.fight_changed()

    def target_names(self) -> tuple[str, ...]:
        if not self.targets:
            raise Refusal("Select a combatant first.")
        return tuple(each.name for each in self.targets)

    def targets_text(self) -> str:
        return listing((each.name for each in self.targets), most=2) or "click a row"
