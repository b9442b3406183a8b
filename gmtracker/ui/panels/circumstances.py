"""Who, with what and under which rules: the parts of a waiting command that can be changed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from gmtracker.language.requests import Correct
from gmtracker.rules.basics.notation import signed
from gmtracker.rules.engine import commands
from gmtracker.rules.engine.commands import Attack, Command, Swing
from gmtracker.rules.model.attack import Weapon
from gmtracker.rules.model.fight import Fight
from gmtracker.rules.play.targets import chosen_weapon
from gmtracker.session.resolution import Resolution
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.basic import Field, Label, column, reveal, row
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable, pop_up

_MANOEUVRES = {
    "flanking": "+2",
    "charge": "+2, and −2 AC for a round",
    "cover": "+4 to the target's AC",
    "touch": "Against touch AC",
    "full": "Every attack it has",
}
_WITH_AMOUNT = (commands.Damage, commands.Heal, commands.Temp, commands.Drain)


class Circumstances(QWidget):
    def __init__(self, controller: Controller, change: Callable[[Command], None]) -> None:
        super().__init__()
        self._controller = controller
        self._change = change
        self._whole = self._command = Command()
        self.parties, self.manoeuvres, self.systems = ButtonRow(), ButtonRow(), ButtonRow()
        self.amount = Field("Amount", role="large")
        self._amount_row = QWidget()
        row(Label("Amount", wrap=False), self.amount, on=self._amount_row)
        column(self.parties, self.manoeuvres, self.systems, self._amount_row, gap=6, on=self)
        self.amount.editingFinished.connect(self._left_amount)

    def present(self, resolution: Resolution) -> None:
        whole = self._whole = resolution.command
        is_correction = isinstance(whole, Correct) and whole.replacement is not None
        command = whole.replacement or whole if isinstance(whole, Correct) else whole
        fight = self._controller.session.fight_before(
            whole.number if isinstance(whole, Correct) else None
        )
        if isinstance(command, Swing):
            answers = {asked.question.key: str(asked.answer.value) for asked in resolution.asked}
            if command.target is None and "target" in answers:
                command = replace(command, target=answers["target"])
                if command.target == command.by:  # So the attacker is someone else.
                    command = replace(command, by=None, weapon=None)
            if command.by is None and answers.get("by") in fight.names:
                command = replace(command, by=answers["by"])
        self._command = command
        parties = (
            self._targets(command, fight) if is_correction or isinstance(command, Swing) else []
        )
        self.parties.offer(
            parties + (self._armament(command, fight) if isinstance(command, Swing) else [])
        )
        self.manoeuvres.offer(self._manoeuvres(command) if isinstance(command, Attack) else [])
        self.systems.offer(self._systems(command, fight))
        has_amount = is_correction and isinstance(command, _WITH_AMOUNT)
        reveal(self._amount_row, has_amount)
        self.amount.setText(
            command.amount if has_amount and isinstance(command, _WITH_AMOUNT) else ""
        )

    def _set(self, **fields: object) -> None:
        command = replace(self._command, **fields)
        is_correction = isinstance(self._whole, Correct)
        self._change(replace(self._whole, replacement=command) if is_correction else command)

    def take_typed(self) -> bool:
        if not self.amount.isModified():
            return False
        self.amount.setModified(False)
        self._set(amount=self.amount.text())
        return True

    def _left_amount(self) -> None:
        pending = self._controller.pending
        if not self.amount.hasFocus() and pending and pending[-1].command is self._whole:
            self.take_typed()

    def _menu(self, text: str, choices: Callable[[], list[Clickable]]) -> Clickable:
        return Clickable(f"{text} ▾", lambda: pop_up(self.parties, choices()))

    def _who(self, text: str, fight: Fight, choose: Callable[[str], None]) -> Clickable:
        return self._menu(
            text, lambda: [Clickable(c.name, partial(choose, c.name)) for c in fight.order]
        )

    def _targets(self, command: Command, fight: Fight) -> list[Clickable]:
        if isinstance(command, commands.OnMany):
            text = f"on {', '.join(command.targets)}"
            return [self._menu(text, partial(self._target_choices, command.targets, fight))]
        if isinstance(command, commands.OnOne | Swing) and command.target:
            return [self._who(f"on {command.target}", fight, lambda name: self._set(target=name))]
        return []

    def _target_choices(self, targets: tuple[str, ...], fight: Fight) -> list[Clickable]:
        """A lone target is replaced; in a group, each is ticked on or off."""

        def choose(name: str) -> None:
            toggled = tuple(
                each.name for each in fight.order if (each.name in targets) != (each.name == name)
            )
            self._set(targets=toggled if len(targets) > 1 else (name,))

        return [
            Clickable(each.name, partial(choose, each.name), each.name in targets)
            for each in fight.order
        ]

    def _armament(self, swing: Swing, fight: Fight) -> list[Clickable]:
        def rearm(**fields: object) -> None:
            self._set(**{"weapon": None, "missile": None, "multiplier": None} | fields)

        offers = [self._who(f"by {swing.by or 'someone'}", fight, lambda name: rearm(by=name))]
        weapon = Weapon()
        if swing.by in fight.names and swing.by:
            sheet = fight.named(swing.by).sheet
            weapon = sheet.weapons[chosen_weapon(sheet, swing)]
            choices = [
                Clickable(f"{w.title} {w.notation}", partial(rearm, weapon=w.title))
                for w in sheet.weapons
            ]
            offers.append(self._menu(f"{weapon.title} {weapon.damage or '?'}", lambda: choices))
        if not isinstance(swing, commands.Fumble):
            multipliers = [
                Clickable(f"×{n}", partial(self._set, multiplier=n)) for n in range(2, 7)
            ]
            offers.append(
                self._menu(f"×{swing.multiplier or weapon.multiplier}", lambda: multipliers)
            )
        is_missile = weapon.missile if swing.missile is None else swing.missile
        nonlethal = partial(self._set, nonlethal=not swing.nonlethal)
        return [
            *offers,
            Clickable(
                "Missile", partial(self._set, missile=not is_missile), is_missile, "Off is melee"
            ),
            Clickable("Nonlethal", nonlethal, swing.nonlethal or weapon.nonlethal),
        ]

    def _manoeuvres(self, attack: Attack) -> list[Clickable]:
        offers = [
            Clickable(
                name.title(),
                partial(self._set, **{name: not getattr(attack, name)}),
                getattr(attack, name),
                tip,
            )
            for name, tip in _MANOEUVRES.items()
        ]
        chances = [Clickable(f"{n}%", partial(self._set, concealment=n)) for n in (0, 20, 50)]
        return [
            *offers,
            Clickable(
                "−1", partial(self._set, modifier=attack.modifier - 1), tip="Any other modifier"
            ),
            Clickable(
                f"other {signed(attack.modifier)}", partial(self._set, modifier=0), tip="Back to 0"
            ),
            Clickable(
                "+1", partial(self._set, modifier=attack.modifier + 1), tip="Any other modifier"
            ),
            self._menu(f"concealment {attack.concealment}%", lambda: chances),
        ]

    def _systems(self, command: Command, fight: Fight) -> list[Clickable]:
        if not isinstance(command, commands.Crit | commands.Fumble):
            return []
        is_crit = isinstance(command, commands.Crit)
        chosen = command.system or (fight.options.crits if is_crit else fight.options.fumbles)
        return [
            Clickable(
                pack.name.removesuffix(" rules"),
                partial(self._set, system=pack.id),
                pack.id == chosen,
            )
            for pack in self._controller.session.book.packs.values()
            if (pack.crit if is_crit else pack.fumble)
        ]
