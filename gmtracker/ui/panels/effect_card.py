"""One effect on a creature's card: a line that opens into its rules and its buttons."""

from PySide6.QtWidgets import QWidget

from gmtracker.rules.derived import wording
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.model.effect import Effect
from gmtracker.ui.control import combatant_actions
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.action_rows import ActionRow, Deed
from gmtracker.ui.widgets.basic import Label, card, column, reveal
from gmtracker.ui.widgets.button_rows import ButtonRow
from gmtracker.views import effect_text

_OPEN_AT_FIRST = ("wound", "note", "parked")


class EffectCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.body, self.source = ActionRow(), Label(), Label("", "small")
        self.offers = ButtonRow()
        self._inside = card(self.body, self.source, self.offers)
        column(self.heading, self._inside, gap=1, on=self)
        self._subject: object = None
        self._is_open = False

    def present(self, controller: Controller, stats: Stats, effect: Effect) -> None:
        """On a creature that the GM has clicked, its latest wound is open at first."""
        subject = stats.combatant.id, effect.id, effect.key, bool(controller.selection)
        if subject != self._subject:
            wounds = [each for each in stats.combatant.effects if each.rule.kind in _OPEN_AT_FIRST]
            self._subject = subject
            self._is_open = bool(controller.selection) and wounds[-1:] == [effect]

        def toggle() -> None:
            self._is_open = not self._is_open
            self.present(controller, stats, effect)

        title = wording.title(effect) + (" (hidden)" if effect.hidden else "")
        progress = effect_text.progress(effect, controller.fight)
        colour = "gold" if effect.rule.kind == "wound" else "text"
        self.heading.present(Deed(title, progress, toggle, "▾" if self._is_open else "▸", colour))
        reveal(self._inside, self._is_open)
        if self._is_open:
            self._fill(controller, stats, effect)

    def _fill(self, controller: Controller, stats: Stats, effect: Effect) -> None:
        lines = [*effect_text.what_it_does(effect), wording.how_it_ends(effect, controller.fight)]
        if effect.next_at:
            lines.append(
                f"Next: {effect_text.progress(effect, controller.fight).partition(' · ')[0]}."
            )
        if suspender := stats.suspender_of(effect):
            lines.insert(0, f"Does nothing while the {suspender.name.lower()} lasts.")
        self.body.setText("\n".join(lines))
        pack = controller.session.book.get(effect.pack)
        severity = pack and pack.severities.get(effect.severity)
        rulings = filter(None, (effect.rule.ruling, severity and severity.ruling))
        source = [f"{pack.name if pack else effect.pack}. {' → '.join(effect.origin)}"]
        source += [f"Ruling: {ruling}" for ruling in rulings]
        source = source if effect.rule.kind in ("wound", "note") else []
        self.source.say("\n".join(filter(None, (effect_text.source_text(effect), *source))))
        self.offers.offer(combatant_actions.effect_offers(controller, stats.combatant, effect))
