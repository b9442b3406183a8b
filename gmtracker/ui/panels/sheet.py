"""Editing a combatant and its attacks. A field left empty stays unknown."""

from functools import partial
from typing import get_args

from msgspec.structs import replace

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine import commands
from gmtracker.rules.fields import CHOICES, sheet_texts, weapon_texts
from gmtracker.rules.model.creature import SCORES, Sheet, Weapon, WeaponState
from gmtracker.rules.model.fight import Combatant
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import FormPage, scrolling
from gmtracker.ui.widgets.basic import Button, reveal
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable
from gmtracker.ui.widgets.form import Choices, Form, Input


def _choice(name: str, label: str, span: int = 4) -> Input:
    choices = ("", *CHOICES[name]) if name == "body" else CHOICES[name]
    return Input(name, label, span, kind="choice", choices=choices)


_WEAPON_BASICS = (
    Input("weapon_name", "Weapon", 4, ""),
    Input("attack", "Attack", 3, example="+7/+2"),
    Input("weapon", "Damage and critical", 5, example="1d8+3/19-20/x2"),
)
_SHEET: tuple[Input | str, ...] = (
    Input("name", "Name", 8, ""),
    _choice("side", "Side"),
    *(
        Input(n, t, 3)
        for n, t in (
            ("hp", "HP now"),
            ("max_hp", "Max HP"),
            ("hd", "Level or HD"),
            ("speed", "Speed"),
        )
    ),
    *(
        Input(n, t, 3)
        for n, t in (
            ("ac", "AC"),
            ("touch", "Touch"),
            ("flat", "Flat-footed"),
            ("init_mod", "Init modifier"),
        )
    ),
    *(Input(name, name.title(), 3) for name in ("fort", "ref", "will", "balance")),
    *(Input(ability, ability.title(), 2) for ability in SCORES),
    *_WEAPON_BASICS,
    "Body",
    _choice("size", "Size"),
    _choice("type", "Type", 8),
    Input("subtype", "Subtypes", 6, example="dwarf"),
    _choice("body", "Body (blank: by type)", 6),
    _choice("helmet", "Helmet", 6),
    _choice("weapon_arm", "Weapon arm", 6),
    "Defences",
    Input("shield", "AC from shield"),
    Input("armor", "AC from armour"),
    Input("dr", "DR", 4, example="5/magic"),
    Input("resist", "Resists", 6, example="fire 10, cold 5"),
    Input("immune", "Immune to", 6, example="crits, fire, blindness"),
    Input("fast_healing", "Fast healing"),
    Input("regeneration", "Regeneration"),
    Input("lethal", "Lethal to it", 4, example="fire, acid"),
    Input("fortification", "Fortification %"),
    Input("spell_failure", "Spell failure %"),
    Input("nonlethal", "Nonlethal taken"),
    Input("uncanny_dodge", "Uncanny dodge", 5, kind="tick"),
    Input("evasion", "Evasion", 3, kind="tick"),
    Input("diehard", "Diehard", 4, kind="tick"),
    "At the table",
    Input("role", "Description", 8, example="fighter 6"),
    Input("cr", "CR"),
    Input("public_name", "Name that players see", 6, ""),
    Input("group", "Rolls initiative with group", 6, ""),
    Input("hidden", "Hidden from the player view", 12, kind="tick"),
    Input("notes", "Notes", 12, kind="lines"),
)


class SheetPage(FormPage[pages.EditSheet]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.form = Form(*_SHEET)
        self._area = scrolling(self.form, None)
        self._subject: Combatant | commands.Add = commands.Add("")
        self._more = Button(
            "Add an attack", self._add_attack, tip="Saves this, then adds another attack"
        )
        self.build(self._area, extra=(self._more,))

    def open(self, request: pages.EditSheet) -> None:
        self._subject = subject = request.subject
        if isinstance(subject, Combatant):
            hp = self.controller.stats(subject).hp
            now = {"hp": "" if hp is None else str(hp), "nonlethal": str(subject.nonlethal)}
            self.form.fill(sheet_texts(subject.sheet) | now)
        else:
            self.form.fill(sheet_texts(subject.model or Sheet(subject.name)))
            self.form.enter(
                {"max_hp" if n == "hp" else n: t for n, t in subject.fields.items() if t != "roll"}
            )
        is_edit = isinstance(subject, Combatant)
        self.title.setText(f"{'Edit' if is_edit else 'Add'} {subject.name}")
        self.primary.caption("Save   Enter" if is_edit else "Add   Enter")
        reveal(self._more, is_edit)
        self.error.say("")
        self._area.verticalScrollBar().setValue(0)
        self.form.focus("name")

    def _combatant(self) -> Combatant:
        who = self._subject.id if isinstance(self._subject, Combatant) else 0
        if who not in self.controller.fight.combatants:
            raise Refusal(f"{self._subject.name} is no longer in the fight.")
        return self.controller.fight.combatants[who]

    def command(self) -> commands.Command | None:
        changes, subject = self.form.changes(), self._subject
        if isinstance(subject, Combatant):
            return commands.Edit((self._combatant().name,), changes) if changes else None
        kept = {
            name: text for name, text in subject.fields.items() if name == "init" or text == "roll"
        }
        return replace(subject, name=self.form.values()["name"], fields=kept | changes)

    def _add_attack(self) -> None:
        if self.attempt():
            self.controller.open_page(pages.EditWeapon(self._combatant()))


class WeaponPage(FormPage[pages.EditWeapon]):
    def __init__(self, controller: Controller) -> None:
        from gmtracker.importers.armoury import srd_weapons

        super().__init__(controller)
        self._known = srd_weapons()
        names = [f"{weapon.name}  {weapon.notation}" for weapon in self._known]
        self.picker = Choices("Standard weapons", ["Start from a standard weapon…", *names])
        self.form = Form(
            *_WEAPON_BASICS,
            Input("extra", "Extra dice, not multiplied", 6, example="1d6 fire"),
            Input("qualities", "Gets past DR as", 6, example="silver, good"),
            Input("plus", "Magic plus", 3),
            Input("hands", "Hands", 3, kind="choice", choices=("1", "2")),
            Input("hardness", "Hardness", 3),
            Input("weapon_hp", "Weapon HP", 3),
            Input("missile", "Missile", 6, kind="tick"),
            Input("natural", "Natural weapon", 6, kind="tick"),
            Input("off_hand", "Off hand", 6, kind="tick"),
            Input("subdual", "Nonlethal", 6, kind="tick"),
            Input("touches", "Touch attack", 6, kind="tick"),
            Input("routine", "Full attack routine", 6, "0"),
        )
        self._owner, self._title = "", ""
        self._existing = ButtonRow()
        self.primary.caption("Save   Enter")
        self.build(self.picker, self.form, self._existing, None)
        self.picker.activated.connect(self._picked)

    def open(self, request: pages.EditWeapon) -> None:
        combatant, weapon = request.combatant, request.weapon
        self._owner, self._title = combatant.name, weapon.title if weapon else ""
        self.title.setText(f"{combatant.name}: {self._title or 'new attack'}")
        self.picker.setCurrentIndex(0)
        self.form.fill(weapon_texts(weapon or Weapon()))
        changes = {
            "Make it the usual attack": commands.Edit((self._owner,), {"wield": self._title}),
            **{
                f"Mark as {state}": commands.Arm(self._owner, self._title, {"weapon": state})
                for state in get_args(WeaponState)
                if weapon and state != weapon.state
            },
            "Remove": commands.Arm(self._owner, self._title),
        }
        offers = [
            Clickable(text, partial(self._finish_with, change)) for text, change in changes.items()
        ]
        self._existing.offer(offers if weapon else [])
        self.error.say("")
        self.form.focus("weapon_name")

    def _finish_with(self, command: commands.Command) -> None:
        if self.controller.issue(command):
            self.leave()

    def _picked(self, index: int) -> None:
        if index:
            self.form.enter(
                weapon_texts(self._known[index - 1]) | {"attack": self.form.values()["attack"]}
            )
            self.form.focus("attack")

    def command(self) -> commands.Command | None:
        changes = self.form.changes()
        title = self._title or changes.get("weapon_name", "").strip()
        weapons = self.controller.fight.named(self._owner).sheet.weapons
        if not self._title and title.casefold() in (weapon.title.casefold() for weapon in weapons):
            raise Refusal(f"{self._owner} already has an attack called {title}.")
        return commands.Arm(self._owner, title, changes) if changes else None
