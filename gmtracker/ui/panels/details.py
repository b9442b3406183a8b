"""The selected combatant in full, or the one whose turn it is."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from gmtracker.rules.basics.notation import shown, signed
from gmtracker.rules.content.ability import Ability
from gmtracker.rules.derived import strikes, wording
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.engine import commands
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.effect import Effect
from gmtracker.ui.control import combatant_actions, pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.numbers import Numbers
from gmtracker.ui.panels.page import Page, scrolling
from gmtracker.ui.panels.turn_notice import TurnNotice
from gmtracker.ui.widgets import keys
from gmtracker.ui.widgets.basic import Button, Label, OneLine, Pool, column, reveal, row, with_role
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable, pop_up
from gmtracker.views import effect_text, figures
from gmtracker.views.chips import following_conditions

_MOST_CARDS = 30
_NOBODY = (
    "Click a row to see it in full here.\n\n"
    "Type initiatives straight into the list, or press Start fight to have the missing ones rolled."
)


class EffectCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.body, self.source = Label("", "heading"), Label(), Label("", "small")
        self.offers = ButtonRow()
        column(self.heading, self.body, self.source, self.offers, gap=4, margin=10, on=self)
        with_role(self, "card")

    def present(self, controller: Controller, stats: Stats, effect: Effect) -> None:
        self.heading.setText(wording.title(effect) + (" (hidden)" if effect.hidden else ""))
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


class WeaponLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = Label()
        self.attack, self.edit = Button("Attack", role="small"), Button("Edit", role="small")
        row(self.text, self.attack, self.edit, on=self).setStretch(0, 1)

    def present(self, controller: Controller, stats: Stats, weapon: Weapon) -> None:
        swings = (
            strikes.attack_bonus(stats, weapon, weapon.missile, swing)
            for swing in range(len(weapon.bonuses))
            if not (weapon.natural and strikes.is_left_out(stats, weapon, swing))
        )
        bonus, where = (
            strikes.damage_change(stats, weapon, weapon.missile),
            stats.combatant.state_of(weapon).where,
        )
        parts = [
            weapon.title,
            "/".join(signed(swing.value) for swing in swings),
            weapon.notation.replace("x", "×") or "damage not entered",
            f"({signed(bonus)} damage now)" if bonus else "",
            f"+ {weapon.extra} {weapon.extra_type}" if weapon.extra else "",
            f"({where})" if where != "held" else "",
        ]
        self.text.setText(" ".join(filter(None, parts)))
        attack = commands.Attack(None, stats.sheet.name, weapon.title)
        self.attack.run = partial(controller.issue, attack, preview=True)
        self.edit.run = partial(controller.open_page, pages.EditWeapon(stats.combatant, weapon))


class DetailsPage(Page[pages.ShowDetails]):
    follows_selection = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.notice = TurnNotice(controller)
        self.title, self.subtitle = OneLine("", "title"), Label("", "muted")
        self.offers, self.numbers, self.traits = ButtonRow(), Numbers(), Label()
        self.cards = Pool(EffectCard)
        self.weapons = Pool(WeaponLine, gap=4)
        self.abilities, self.nature = ButtonRow(), Label("", "small")
        self.notes, self.stat_block = Label(), Label("", "small")
        parts = (
            self.offers,
            self.numbers,
            self.traits,
            self.cards,
            self.weapons,
            self.abilities,
            self.nature,
            self.notes,
        )
        self._area = scrolling(
            column(self.title, self.subtitle, gap=2), *parts, self.stat_block, None
        )
        column(self.notice, self._area, gap=10, margin=14, on=self)
        self._shown: int | None = None

    def refresh(self) -> None:
        self.notice.refresh()
        group = self.controller.targets
        one = group[0] if len(group) == 1 else None
        self.offers.offer(self._offers(group) if group else [])
        reveal(self.numbers, one is not None)
        if one:
            self._present(self.controller.stats(one))
            return
        self.title.setText(
            f"{len(group)} selected" if group else self.controller.session.document.name
        )
        self.subtitle.say(", ".join(each.name for each in group[:40]) or _NOBODY)
        self.cards.take(0)
        self.weapons.take(0)
        self.abilities.offer([])
        for label in (self.traits, self.nature, self.notes, self.stat_block):
            label.say("")

    def _present(self, stats: Stats) -> None:
        combatant, sheet = stats.combatant, stats.sheet
        if combatant.id != self._shown:
            self._shown = combatant.id
            self._area.verticalScrollBar().setValue(0)
        self.title.setText(sheet.name)
        hp = "HP unknown" if stats.hp is None else f"{shown(stats.hp)} of {stats.max_hp.value} HP"
        facts = (hp, sheet.role, f"{stats.size} {sheet.type}", sheet.cr and f"CR {sheet.cr}")
        self.subtitle.say(" · ".join(filter(None, facts)))
        self.numbers.present(stats)
        failure = stats.spell_failure.value
        traits = [figures.defences(stats), f"Arcane spell failure {failure}%" if failure else ""]
        for key in following_conditions(stats):
            rule = stats.conditions[key]
            traits.append(f"{rule.name}: {' '.join(effect_text.what_it_does(Effect(0, rule)))}")
        self.traits.say("\n".join(filter(None, traits)))
        effects = combatant.effects[:_MOST_CARDS]
        for card, effect in zip(self.cards.take(len(effects)), effects, strict=True):
            card.present(self.controller, stats, effect)
        for line, weapon in zip(self.weapons.take(len(sheet.weapons)), sheet.weapons, strict=True):
            line.present(self.controller, stats, weapon)
        self.abilities.offer([self._ability_button(combatant, each) for each in sheet.abilities])
        self.nature.say(
            "\n".join(f"{each.name}: {' '.join(each.text)}" for each in stats.traits if each.text)
        )
        self.notes.say(sheet.notes)
        self.stat_block.say(sheet.text.replace("\t", "  "))

    def _ability_button(self, user: Combatant, ability: Ability) -> Clickable:
        controller = self.controller
        why = wording.why_spent(user, ability, controller.fight)
        choose = partial(controller.open_page, pages.UseAbility(user, ability.key))
        return Clickable(
            f"{ability.name} (spent)" if why else ability.name, choose, tip=why and f"It {why}."
        )

    def _offers(self, group: list[Combatant]) -> list[Clickable]:
        controller, first = self.controller, group[0]
        offers = [
            Clickable(
                "Damage", partial(controller.open_page, pages.EnterAmount("damage")), tip="D"
            ),
            Clickable("Heal", partial(controller.open_page, pages.EnterAmount("heal")), tip="H"),
            Clickable("Condition", partial(controller.open_page, pages.ChooseEffect()), tip="E"),
        ]
        if len(group) == 1:
            offers.append(
                Clickable(
                    "Edit",
                    partial(controller.open_page, pages.EditSheet(first)),
                    tip=keys.label("F2"),
                )
            )
        offers.append(
            Clickable(
                "More ▾",
                lambda: pop_up(self.offers, combatant_actions.menu_offers(controller, group)),
                tip="M",
            )
        )
        is_in_the_notice = len(group) > 1 or first.id == controller.fight.turn
        return offers + (
            [] if is_in_the_notice else combatant_actions.recovery_offers(controller, first)
        )
