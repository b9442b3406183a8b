"""Editing a wound or an effect that a combatant has."""

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.spans import ROUND, span_text
from gmtracker.rules.derived import wording
from gmtracker.rules.engine import commands
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Effect
from gmtracker.rules.play.effect_edits import other_parts
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import FormPage
from gmtracker.ui.widgets.form import Form, Input


class AmendPage(FormPage[pages.AmendEffect]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.form = Form(
            Input("severity", "Severity", 6, kind="choice"),
            Input("part", "Part", 6, kind="choice"),
            Input("timer", "Ends in", 6, "no timer"),
            Input("next", "Next save in", 6),
            Input("minutes", "Minutes after the fight", 6),
            Input("days", "Days of rest needed", 6),
            Input("rested", "Days rested", 6),
            Input("healed", "Healing so far", 6),
            Input("x", "Multiplier or strength", 6),
            Input("hidden", "Hidden from the player view", 12, kind="tick"),
        )
        self.primary.caption("Save   Enter")
        self.build(self.form, None)
        self._subject = (0, 0)

    def open(self, request: pages.AmendEffect) -> None:
        effect, book = request.effect, self.controller.session.book
        self._subject = request.combatant.id, effect.id
        pack = book.get(effect.pack)
        self.form.offer("severity", list(pack.severities) if pack else [])
        self.form.offer("part", list(other_parts(book, effect)))
        self.form.fill(self._texts(effect))
        self.refresh()
        self.form.focus("timer")

    def refresh(self) -> None:
        with self.refusals_shown():
            combatant, effect = self._now()
            self.title.setText(f"{combatant.name}: {effect.name}")
            self.form.refill(self._texts(effect))

    def _now(self) -> tuple[Combatant, Effect]:
        combatant = self.controller.fight.combatants.get(self._subject[0])
        effect = combatant.effect(self._subject[1]) if combatant else None
        if combatant is None or effect is None:
            raise Refusal("That effect is gone.")
        return combatant, effect

    def _texts(self, effect: Effect) -> dict[str, str]:
        book, now = self.controller.session.book, self.controller.fight.now
        pack, parts = book.get(effect.pack), other_parts(book, effect)
        has_x = effect.rule.depends_on("x") or effect.rule.kind == "temporary-hp"
        texts = {
            "severity": effect.severity if pack and effect.severity else None,
            "part": (effect.part if effect.rule.either else effect.rule.key) if parts else None,
            "timer": span_text(now.rounds_until(effect.ends_at) * ROUND) if effect.ends_at else "",
            "next": effect.next_at and span_text(now.rounds_until(effect.next_at) * ROUND),
            "minutes": effect.minutes_after_fight,
            "days": effect.rest_days,
            "rested": None if effect.rest_days is None else effect.rested,
            "healed": effect.healed if (effect.healing or 0) > 1 else None,
            "x": (effect.pool if effect.rule.kind == "temporary-hp" else effect.strength)
            if has_x
            else None,
            "hidden": "yes" if effect.hidden else "no",
        }
        return {name: str(text) for name, text in texts.items() if text is not None}

    def command(self) -> commands.Command | None:
        (combatant, effect), changes = self._now(), self.form.changes()
        return (
            commands.Amend(combatant.name, wording.reference(combatant, effect), changes)
            if changes
            else None
        )
