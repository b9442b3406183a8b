"""Using an ability or a spell: choose it, select its targets in the list, and press Enter."""

from gmtracker.language.effect_readers import usable
from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.content.ability import Ability
from gmtracker.rules.derived import wording
from gmtracker.rules.engine import commands
from gmtracker.rules.model.combatant import Combatant
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import FormPage
from gmtracker.ui.widgets import keys
from gmtracker.ui.widgets.basic import Label, row
from gmtracker.ui.widgets.form import Choices, Form, Input
from gmtracker.ui.widgets.picker import Results, Search
from gmtracker.views.pack_text import ability_text

_NOBODY = "Someone outside the fight"
_NONE_YET = "Abilities and spells come from your packs, and none has any yet. The manual shows how."


class AbilityPage(FormPage[pages.UseAbility]):
    follows_selection = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._listed: list[Ability] = []
        self.results = Results("Abilities and spells")
        self.search = Search("Ability or spell", "Type to narrow the list", self.results)
        self.user = Choices("Used by")
        self.about, self.targets, self.spent = Label("", "muted"), Label(), Label("", "error")
        self.form = Form(Input("cl", "Caster level", 6, "its own"), Input("dc", "DC", 6, "its own"))
        self.title.setText("Ability or spell")
        by = row(Label("Used by", wrap=False), self.user)
        by.setStretch(1, 1)
        self.build(by, self.search, self.results, self.about, self.form, self.targets, self.spent)
        self.search.textEdited.connect(self._narrow)
        self.user.activated.connect(self._narrow)
        self.results.currentRowChanged.connect(self.refresh)
        self.results.doubleClicked.connect(self.submit)

    def open(self, request: pages.UseAbility) -> None:
        fight = self.controller.fight
        user = request.user or fight.current
        self.user.offer([_NOBODY, *(each.name for each in fight.order)])
        self.user.setCurrentIndex(self.user.findText(user.name) if user else 0)
        self.search.clear()
        self.form.clear()
        self.error.say("")
        self._narrow()
        keys = [ability.key for ability in self._listed]
        self.results.setCurrentRow(keys.index(request.key) if request.key in keys else 0)
        self.search.setFocus()

    @property
    def _user(self) -> Combatant | None:
        fight = self.controller.fight
        who = fight.names.get(self.user.currentText()) if self.user.currentIndex() > 0 else None
        return None if who is None else fight.combatants[who]

    @property
    def _ability(self) -> Ability | None:
        index = self.results.currentRow()
        return self._listed[index] if 0 <= index < len(self._listed) else None

    def _narrow(self) -> None:
        known = usable(self.controller.session.book, self._user.sheet if self._user else None)
        text = self.search.text().casefold()
        self._listed = [each for each in known.values() if text in each.name.casefold()]
        self.results.list([each.name for each in self._listed], 0)
        self.refresh()

    def _victims(self) -> tuple[str, ...]:
        """Never the acting creature just because nothing is selected."""
        return self.target_names() if self.controller.selection else ()

    def _why_spent(self) -> str:
        user, ability = self._user, self._ability
        return wording.why_spent(user, ability, self.controller.fight) if user and ability else ""

    def refresh(self) -> None:
        book, ability, why = self.controller.session.book, self._ability, self._why_spent()
        self.about.say(
            ability_text(book, ability) if ability else "" if self.search.text() else _NONE_YET
        )
        victims = listing(self._victims(), most=6)
        self.targets.say(
            f"On {victims}."
            if victims
            else keys.worded("Click its targets in the list; Ctrl+click for several.")
        )
        self.spent.say(f"It {why}." if why else "")
        self.primary.caption("Use it anyway   Enter" if why else "Use it   Enter")

    def command(self) -> commands.Command:
        if self._ability is None:
            raise Refusal("Click an ability or a spell first.")
        level, dc = (self.form.values()[name].strip() for name in ("cl", "dc"))
        return commands.Use(
            self._victims(),
            ability=self._ability,
            by=self._user.name if self._user else None,
            level=read_number(level, "The caster level", 1, 999) if level else None,
            dc=read_number(dc, "The DC", 0, 999) if dc else None,
            anyway=bool(self._why_spent()),
        )
