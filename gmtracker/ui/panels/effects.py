"""Giving a condition, a buff, an effect of the GM's own or a wound; editing one."""

import re
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView

from gmtracker.language import requests
from gmtracker.language.own_effect import own_effect, read_save
from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.expressions import uses
from gmtracker.rules.content.modifiers import STATS
from gmtracker.rules.content.pack import Pack
from gmtracker.rules.derived import wording
from gmtracker.rules.engine import commands
from gmtracker.rules.model.creature import SCORES
from gmtracker.rules.model.effect import Effect, EffectRule
from gmtracker.rules.model.timeline import ROUND, read_span, span_text
from gmtracker.rules.play.effect_edits import other_parts
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import FormPage, Request
from gmtracker.ui.widgets.basic import Button, FinalButton, Label, is_enter, reveal
from gmtracker.ui.widgets.button_rows import Clickable, pop_up
from gmtracker.ui.widgets.form import Form, Input
from gmtracker.ui.widgets.picker import Results, Search
from gmtracker.ui.widgets.theme import look

_LASTS = Input("lasts", "Lasts (rounds, or 10 min)", 6, "as usual")
_SAVE = Input("save", "Save to avoid", 6, example="will 14")
COMMON_MODIFIERS = {
    stat: STATS[stat].removeprefix("ft ")
    for stat in (
        "attack",
        "damage",
        "ac",
        "saves",
        "fort",
        "ref",
        "will",
        "speed",
        "init",
        *SCORES,
    )
}


def _scales(rule: EffectRule) -> bool:
    formulas = [text.split()[0] for text in rule.modifiers.values()]
    formulas += filter(None, (rule.ends.rounds_formula, rule.ends.healing, rule.ends.heal_dc))
    return rule.every is not None or any(uses(formula, "x") for formula in formulas)


def _give(
    names: tuple[str, ...], rule: EffectRule, values: dict[str, str], **more: Any
) -> commands.GiveEffect:
    lasts, save, x = (values.get(name, "").strip() for name in ("lasts", "save", "x"))
    return commands.GiveEffect(
        names,
        rule=rule,
        seconds=(read_span(lasts) or None) if lasts else None,
        x=read_number(x, "The strength", 1, 999) if x else None,
        part=values.get("part", ""),
        save=read_save(save) if save else None,
        **more,
    )


class _ChoosingPage(FormPage[Request]):
    """Click one, type how long, Enter."""

    follows_selection = True
    columns = 3

    def __init__(self, controller: Controller, noun: str, *entries: Input) -> None:
        super().__init__(controller)
        self._noun = noun
        self.listed: list[tuple[Pack, EffectRule]] = []
        self.results = Results(f"{noun}s")
        self.results.setFlow(QListView.Flow.LeftToRight)
        self.results.setWrapping(True)
        self.results.setResizeMode(QListView.ResizeMode.Adjust)
        self.search = Search(noun, "Type to narrow the list", self.results)
        self.about = Label("", "muted")
        self.form = Form(*entries)
        self.primary.caption("Add   Enter")
        self.search.textEdited.connect(self._narrow)
        self.results.currentRowChanged.connect(self._chosen)
        self.results.clicked.connect(lambda: self.form.focus("lasts"))
        self.results.doubleClicked.connect(self.submit)

    def candidates(self) -> list[tuple[Pack, EffectRule]]:
        raise NotImplementedError

    def open(self, request: Request) -> None:
        self.results.setGridSize(QSize((self.width() - look.px(58)) // self.columns, look.px(21)))
        self.search.clear()
        self.form.clear()
        self.error.say("")
        self._narrow()
        self.refresh()
        self.search.setFocus()

    def refresh(self) -> None:
        self.title.setText(f"{self._noun}: {self.targets_text()}")

    @property
    def typed_name(self) -> str:
        """A duration may follow it: shaken 3."""
        return re.sub(r" +([0-9]+ *[a-z]*)?$", "", self.search.text())

    def _narrow(self) -> None:
        text = self.typed_name.casefold()
        if lasts := self.search.text().removeprefix(self.typed_name).strip():
            self.form.enter({"lasts": lasts})
        self.listed = [each for each in self.candidates() if text in each[1].name.casefold()]
        self.listed.sort(key=lambda each: not each[1].name.casefold().startswith(text))
        self.results.list([self.name_of(rule) for _, rule in self.listed], 0 if text else -1)
        for index in range(len(self.listed)):
            self.results.item(index).setSizeHint(self.results.gridSize())
        self._chosen()

    def name_of(self, rule: EffectRule) -> str:
        return rule.name

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter on the name moves on to the duration, as a click does."""
        if is_enter(event) and self.search.hasFocus() and not self.form.values()["lasts"]:
            self.form.focus("lasts")
        else:
            super().keyPressEvent(event)

    @property
    def choice(self) -> tuple[Pack, EffectRule] | None:
        row = self.results.currentRow()
        return self.listed[row] if 0 <= row < len(self.listed) else None

    def _chosen(self) -> None:
        typed = self.form.values()
        fields = {"lasts": typed["lasts"], "save": typed.get("save", "")}
        text = " "
        if self.choice:
            pack, rule = self.choice
            x = 2 if rule.kind == "wound" or rule.x_by_level else 1
            source = f" ({pack.name})" if rule.kind == "wound" else ""
            text = " ".join([f"{rule.name}{source}:", *wording.what_it_does(Effect(0, rule, x))])
            sides = (
                ("left", "right") if rule.either else (SCORES if "part" in rule.modifiers else ())
            )
            for name, choices in (
                ("part", sides),
                ("severity", list(pack.severities) if rule.has_severity else []),
            ):
                if choices:
                    self.form.offer(name, choices)
                    fields[name] = ""
                elif name in self.form.editors:
                    self.form.offer(name, ())
            fields |= {"x": ""} if _scales(rule) else {}
        self.about.setText(text)
        self.form.fill(fields)


class EffectPage(_ChoosingPage[pages.ChooseEffect]):
    def __init__(self, controller: Controller) -> None:
        strength, score = (
            Input("x", "Strength", 6, "as usual"),
            Input("part", "Score", 6, kind="choice"),
        )
        super().__init__(controller, "Condition", _LASTS, _SAVE, strength, score)
        self.search.setPlaceholderText("e.g. shaken 3, or a label of your own")
        own = Button(
            "Make your own…", lambda: controller.open_page(pages.MakeOwnEffect(self.typed_name))
        )
        self.forget = FinalButton("Forget this effect", self._forget)
        self.build(self.search, self.results, self.about, self.forget, self.form, extra=(own,))
        self.results.currentRowChanged.connect(self._offer_to_forget)
        self.forget.hide()

    def candidates(self) -> list[tuple[Pack, EffectRule]]:
        book = self.controller.session.book
        rules = sorted(book.givable.values(), key=lambda r: (r.kind != "label", r.kind == "buff"))
        return [(book.pack("core"), rule) for rule in rules]

    def _offer_to_forget(self) -> None:
        self.forget.disarm()
        reveal(self.forget, self.choice is not None and self.choice[1].kind == "label")

    def _forget(self) -> None:
        if self.choice and self.controller.issue(requests.Forget(self.choice[1].key)):
            self._narrow()

    def command(self) -> commands.Command:
        if self.choice is None and not self.search.text().strip():
            raise Refusal("Click a condition, or type a label of your own.")
        rule = self.choice[1] if self.choice else own_effect(self.typed_name)
        return _give(self.target_names(), rule, self.form.values())


class WoundPage(_ChoosingPage[pages.ChooseWound]):
    columns = 2

    def __init__(self, controller: Controller) -> None:
        severity, side = (
            Input("severity", "Severity", 6, kind="choice"),
            Input("part", "Side", 6, kind="choice"),
        )
        super().__init__(
            controller, "Wound", severity, _LASTS, side, Input("x", "Multiplier", 6, "2")
        )
        self.build(self.search, self.results, self.about, self.form)

    def candidates(self) -> list[tuple[Pack, EffectRule]]:
        return list(self.controller.session.book.wounds.values())

    def name_of(self, rule: EffectRule) -> str:
        return rule.key.replace("-", " ").capitalize() if rule.counts_as else rule.name

    def command(self) -> commands.Command:
        if self.choice is None:
            raise Refusal("Click a wound first.")
        (pack, rule), values = self.choice, self.form.values()
        return _give(self.target_names(), rule, values, pack=pack.id, severity=values["severity"])


class OwnEffectPage(FormPage[pages.MakeOwnEffect]):
    follows_selection = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.form = Form(
            Input("name", "Name", 12, example="Acid arrow"),
            _LASTS._replace(hint="until removed"),
            _SAVE,
            Input("each", "Damage each round", 6, example="2d4 acid"),
            Input("each_save", "Save each round", 6, example="fort 15"),
            Input("mods", "Modifiers", 12, example="attack +1 morale, ac -2"),
            Input("keep", "Keep it in the list for next time", 12, kind="tick"),
        )
        add = Button("Add a modifier ▾", role="small")
        append = partial(self.form.append, "mods")
        offers = [
            Clickable(text, partial(append, f"{stat} +1"))
            for stat, text in COMMON_MODIFIERS.items()
        ]
        add.run = lambda: pop_up(add, offers)
        note = (
            "A save each round avoids that round's damage or, if there is none, ends the "
            "effect. The player view does not show your own effects."
        )
        self.primary.caption("Add   Enter")
        self.build(self.form, add, Label(note, "muted"), None)

    def open(self, request: pages.MakeOwnEffect) -> None:
        self.form.clear()
        self.form.enter({"name": request.name, "keep": "yes"})
        self.refresh()
        self.form.focus("name")

    def refresh(self) -> None:
        self.title.setText(f"Your own effect: {self.targets_text()}")

    def command(self) -> commands.Command:
        values = self.form.values()
        rule = own_effect(*(values[name] for name in ("name", "mods", "each", "each_save")))
        return _give(self.target_names(), rule, values, keep=values["keep"] == "yes")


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
        combatant, effect = request.combatant, request.effect
        self._subject = combatant.id, effect.id
        book, now = self.controller.session.book, self.controller.fight.now
        self.title.setText(f"{combatant.name}: {effect.name}")
        pack, parts = book.get(effect.pack), other_parts(book, effect)
        self.form.offer("severity", list(pack.severities) if pack else [])
        self.form.offer("part", list(parts))
        has_x = _scales(effect.rule) or effect.rule.kind == "temporary-hp"
        texts = {
            "severity": effect.severity if pack and effect.severity else None,
            "part": (effect.part if effect.rule.either else effect.rule.key) if parts else None,
            "timer": span_text(now.rounds_until(effect.ends_at) * ROUND) if effect.ends_at else "",
            "next": effect.next_at and span_text(now.rounds_until(effect.next_at) * ROUND),
            "minutes": effect.minutes_after_fight,
            "days": effect.rest_days,
            "rested": None if effect.rest_days is None else effect.rested,
            "healed": effect.healed if (effect.healing or 0) > 1 else None,
            "x": effect.x if has_x else None,
            "hidden": "yes" if effect.hidden else "no",
        }
        self.form.fill({name: str(text) for name, text in texts.items() if text is not None})
        self.error.say("")
        self.form.focus("timer")

    def command(self) -> commands.Command | None:
        combatant = self.controller.fight.combatants.get(self._subject[0])
        effect = combatant and combatant.effect(self._subject[1])
        if combatant is None or not effect:
            raise Refusal("That effect is gone.")
        changes = self.form.changes()
        return (
            commands.Amend(combatant.name, wording.reference(combatant, effect), changes)
            if changes
            else None
        )
