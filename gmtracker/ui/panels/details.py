"""The selected combatant in full, or the one whose turn it is."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from gmtracker.rules import commands, describe
from gmtracker.rules.effect import Effect
from gmtracker.rules.fight import Combatant
from gmtracker.rules.notation import shown, signed
from gmtracker.rules.sheet import Weapon
from gmtracker.rules.stats import Stats
from gmtracker.session import readout
from gmtracker.ui import moves
from gmtracker.ui.desk import Desk
from gmtracker.ui.offers import Offer, Offers, pop_up
from gmtracker.ui.panels.numbers import Numbers
from gmtracker.ui.panels.page import Page, scrolling
from gmtracker.ui.panels.turn_notice import TurnNotice
from gmtracker.ui.widgets import Button, Label, OneLine, Pool, column, reveal, row, with_role

_MOST_CARDS = 30
_NOBODY = (
    "Click a row to see it in full here.\n\n"
    "Type initiatives straight into the list, or press Start fight to have the missing ones rolled."
)


class EffectCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.body, self.source = Label("", "heading"), Label(), Label("", "small")
        self.offers = Offers()
        column(self.heading, self.body, self.source, self.offers, gap=4, margin=10, on=self)
        with_role(self, "card")

    def present(self, desk: Desk, stats: Stats, effect: Effect) -> None:
        self.heading.setText(describe.title(effect) + " (hidden)" * effect.hidden)
        lines = [*describe.what_it_does(effect), describe.how_it_ends(effect, desk.fight)]
        if effect.next_at:
            lines.append(f"Next: {describe.progress(effect, desk.fight).partition(' · ')[0]}.")
        if readout.is_suspended(stats, effect):
            lines.insert(0, "Does nothing while the rage lasts.")
        self.body.setText("\n".join(lines))
        pack = desk.session.book.get(effect.pack)
        severity = pack and pack.severities.get(effect.severity)
        rulings = filter(None, (effect.rule.ruling, severity and severity.ruling))
        source = [f"{pack.name if pack else effect.pack}. {' → '.join(effect.origin)}"]
        source += [f"Ruling: {ruling}" for ruling in rulings]
        self.source.say("\n".join(source) if effect.rule.kind in ("wound", "note") else "")
        self.offers.offer(moves.effect_offers(desk, stats.combatant, effect))


class WeaponLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = Label()
        self.attack, self.edit = Button("Attack", role="small"), Button("Edit", role="small")
        row(self.text, self.attack, self.edit, on=self).setStretch(0, 1)

    def present(self, desk: Desk, stats: Stats, weapon: Weapon) -> None:
        swings = (stats.attack(weapon, weapon.missile, n) for n in range(len(weapon.bonuses)))
        bonus = stats.damage_bonus(weapon, weapon.missile)
        parts = [
            weapon.title,
            "/".join(signed(swing.value) for swing in swings),
            weapon.notation.replace("x", "×") or "damage not entered",
            f"({signed(bonus)} damage now)" if bonus else "",
            f"+ {weapon.extra} {weapon.extra_type}" if weapon.extra else "",
            f"({weapon.state})" if weapon.state != "held" else "",
        ]
        self.text.setText(" ".join(filter(None, parts)))
        attack = commands.Attack(None, stats.sheet.name, weapon.title)
        self.attack.run = partial(desk.issue, attack, preview=True)
        self.edit.run = partial(desk.open_page, "weapon", (stats.combatant, weapon))


class DetailsPage(Page):
    follows_selection = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.notice = TurnNotice(desk)
        self.title, self.subtitle = OneLine("", "title"), Label("", "muted")
        self.offers, self.numbers, self.traits = Offers(), Numbers(), Label()
        self.cards = Pool(EffectCard)
        self.weapons = Pool(WeaponLine, gap=4)
        self.notes, self.stat_block = Label(), Label("", "small")
        parts = (self.offers, self.numbers, self.traits, self.cards, self.weapons, self.notes)
        self._area = scrolling(
            column(self.title, self.subtitle, gap=2), *parts, self.stat_block, None
        )
        column(self.notice, self._area, gap=10, margin=14, on=self)
        self._shown: int | None = None

    def refresh(self) -> None:
        self.notice.refresh()
        group = self.desk.targets
        one = group[0] if len(group) == 1 else None
        self.offers.offer(self._offers(group) if group else [])
        reveal(self.numbers, one is not None)
        if one:
            self._present(self.desk.stats(one))
            return
        self.title.setText(f"{len(group)} selected" if group else self.desk.session.document.name)
        self.subtitle.say(", ".join(each.name for each in group[:40]) or _NOBODY)
        self.cards.take(0)
        self.weapons.take(0)
        for label in (self.traits, self.notes, self.stat_block):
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
        traits = [readout.defences(sheet), f"Arcane spell failure {failure}%" if failure else ""]
        for key in readout.following_conditions(stats):
            rule = stats.conditions[key]
            traits.append(f"{rule.name}: {' '.join(describe.what_it_does(Effect(0, rule)))}")
        self.traits.say("\n".join(filter(None, traits)))
        effects = combatant.effects[:_MOST_CARDS]
        for card, effect in zip(self.cards.take(len(effects)), effects, strict=True):
            card.present(self.desk, stats, effect)
        for line, weapon in zip(self.weapons.take(len(sheet.weapons)), sheet.weapons, strict=True):
            line.present(self.desk, stats, weapon)
        self.notes.say(sheet.notes)
        self.stat_block.say(sheet.text.replace("\t", "  "))

    def _offers(self, group: list[Combatant]) -> list[Offer]:
        desk, first = self.desk, group[0]
        offers = [
            Offer("Damage", partial(desk.open_page, "amount", "damage"), tip="D"),
            Offer("Heal", partial(desk.open_page, "amount", "heal"), tip="H"),
            Offer("Condition", partial(desk.open_page, "effect"), tip="E"),
        ]
        if len(group) == 1:
            offers.append(Offer("Edit", partial(desk.open_page, "sheet", first), tip="F2"))
        offers.append(
            Offer("More ▾", lambda: pop_up(self.offers, moves.menu_offers(desk, group)), tip="M")
        )
        is_in_the_notice = len(group) > 1 or first.id == desk.fight.turn
        return offers + ([] if is_in_the_notice else moves.recovery_offers(desk, first))
