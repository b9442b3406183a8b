"""Damage, healing and temporary HP for the selected, with what it will come to."""

import contextlib
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox

from gmtracker.language.effect_readers import read_duration
from gmtracker.language.own_effect import read_save
from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import DAMAGE_TYPES, SCORES
from gmtracker.rules.derived.defences import bypass_kinds
from gmtracker.rules.engine import commands, dispatch
from gmtracker.rules.engine.questions import Answer, Test
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import FormPage
from gmtracker.ui.widgets.basic import Field, Label, reveal
from gmtracker.ui.widgets.button_rows import Segments
from gmtracker.ui.widgets.form import Choices, Form, Input

_MODES = {"damage": "Damage", "heal": "Heal", "temp": "Temporary HP"}
_LOSSES: dict[str, tuple[Any, bool]] = {
    **{f"{ability.title()} damage": (ability, False) for ability in SCORES},
    **{f"{ability.title()} drain": (ability, True) for ability in SCORES},
    "negative levels": ("levels", False),
}
_FIELDS = {
    "damage": ("kind", "nonlethal", "half", "area", "save", "dc", "outcome"),
    "heal": ("what",),
    "temp": ("source", "lasts"),
}
_SAVES = ("no save", "Reflex", "Fortitude", "Will")
_MOST_PREVIEWED = 8


class AmountPage(FormPage[pages.EnterAmount]):
    follows_selection = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.mode = Segments(_MODES)
        self.amount = Field("Amount", "7, or 2d8+3", "large")
        self.amount.single_keys = "b"
        self.bypass = QCheckBox()
        self.preview = Label()
        self.form = Form(
            Input("kind", "Kind", 12, kind="choice", choices=("weapon", *DAMAGE_TYPES, *_LOSSES)),
            Input("nonlethal", "Nonlethal", 4, kind="tick"),
            Input("half", "Half", 4, kind="tick"),
            Input("area", "Area", 4, kind="tick"),
            Input("save", "Save", 4, kind="choice", choices=_SAVES),
            Input("dc", "DC", 3, ""),
            Input("outcome", "A success takes", 5, kind="choice", choices=("half", "none")),
            Input("what", "Restores", 12, kind="choice", choices=("hit points", *_LOSSES)),
            Input("source", "Source (different ones add up)", 7, example="aid"),
            Input("lasts", "Lasts", 5, "until used"),
        )
        self.build(self.mode, self.amount, self.bypass, self.form, self.preview, None)
        self.mode.changed.connect(self._mode_changed)
        self.amount.textEdited.connect(self._typed)
        self.bypass.toggled.connect(self._preview)
        for editor in self.form.editors.values():
            if isinstance(editor, Choices):
                editor.activated.connect(self._preview)
            elif isinstance(editor, QCheckBox):
                editor.toggled.connect(self._preview)
            elif isinstance(editor, Field):
                editor.textEdited.connect(self._preview)

    def open(self, request: pages.EnterAmount) -> None:
        self.amount.clear()
        self.mode.choose(request.mode)

    def _mode_changed(self) -> None:
        self.form.fill(dict.fromkeys(_FIELDS[self.mode.value], ""))
        self.error.say("")
        self.refresh()
        self.amount.setFocus()

    def _typed(self, text: str) -> None:
        if "b" in text.lower():
            self.amount.setText(text.lower().replace("b", ""))
            self.bypass.toggle()
        self._preview()

    def _bypass_kinds(self) -> set[str]:
        controller = self.controller
        return {
            kind for each in controller.targets for kind in bypass_kinds(controller.stats(each))
        }

    def _is_remembered(self) -> bool:
        attacker = self.controller.fight.current
        kinds = self._bypass_kinds()
        return bool(attacker and kinds) and all(attacker and k in attacker.bypasses for k in kinds)

    def refresh(self) -> None:
        verb, attacker = _MODES[self.mode.value], self.controller.fight.current
        self.title.setText(f"{verb}: {self.targets_text()}")
        self.primary.caption(f"{verb}   Enter")
        self.bypass.setText(
            ("A magic weapon (B)" if self._bypass_kinds() == {"magic"} else "Gets past DR (B)")
            + (", remembered for this attacker" if attacker else "")
        )
        self.bypass.setChecked(self._is_remembered())
        reveal(
            self.bypass,
            self.mode.value == "damage" and bool(self._bypass_kinds()),
        )
        self._preview()

    def _preview(self) -> None:
        try:
            dice, command = read_dice(self.amount.text()), self.command()
            names = self.target_names()
            lines = [f"{dice.lowest} to {dice.highest}"]
            if not dice.pools:
                lines = [self._outcome(command, name) for name in names[:_MOST_PREVIEWED]]
                if len(names) > len(lines):
                    lines.append(f"… and {len(names) - len(lines)} more")
        except Refusal:
            lines = []
        self.preview.say("\n".join(lines))

    def _outcome(self, command: commands.Command, name: str) -> str:
        """From playing it on a scratch copy, as if any save were failed."""
        session = self.controller.session
        scene = dispatch.new_scene(session.head.world, session.book)
        rule = dispatch.play(scene, replace(command, targets=(name,)))
        question = next(rule, None)
        with contextlib.suppress(StopIteration):
            if isinstance(question, Test) and not scene.lines:
                question = rule.send(Answer("fail"))
            if question and question.key == "miss":
                return question.prompt
        return next((line.text for line in scene.lines if line.tone != "roll"), "")

    def _without_save(self) -> commands.Command:
        names, amount, values = self.target_names(), self.amount.text(), self.form.values()
        if self.mode.value == "temp":
            lasts = read_duration(values["lasts"]) if values["lasts"].strip() else None
            return commands.Temp(names, amount, values["source"].strip(), lasts)
        is_healing = self.mode.value == "heal"
        kind = values["what" if is_healing else "kind"]
        if kind in _LOSSES:
            return commands.Drain(names, amount, *_LOSSES[kind], restores=is_healing)
        if is_healing:
            return commands.Heal(names, amount)
        attacker, is_ticked = self.controller.fight.current, self.bypass.isChecked()
        return commands.Damage(
            names,
            amount,
            attacker.name if attacker else None,
            values["nonlethal"] == "yes",
            () if kind == "weapon" else (kind,),
            None if is_ticked == self._is_remembered() else is_ticked,
            values["half"] == "yes",
            values["area"] == "yes",
        )

    def command(self) -> commands.Command:
        if not self.amount.text().strip():
            raise Refusal("Type the amount first.")
        command, values = self._without_save(), self.form.values()
        if self.mode.value != "damage" or (
            values["save"] == _SAVES[0] and not values["dc"].strip()
        ):
            return command
        if not values["dc"].strip():
            raise Refusal("Give the save's DC.")
        save = "Reflex" if values["save"] == _SAVES[0] else values["save"]
        return replace(
            command, save=read_save(f"{save} {values['dc']}", values["outcome"] == "half")
        )
