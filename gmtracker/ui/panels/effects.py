"""Giving a condition, a buff, an effect of the GM's own or a wound."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView

from gmtracker.language import requests
from gmtracker.language.effect_readers import (
    known_effect,
    made_up,
    own_spelling,
    read_duration,
    split_duration,
)
from gmtracker.language.own_effect import read_save
from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import SCORES
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.modifiers import STATS
from gmtracker.rules.content.pack import Pack
from gmtracker.rules.engine import commands
from gmtracker.rules.model.effect import Effect
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.panels.page import Request
from gmtracker.ui.panels.targeted import TargetedPage
from gmtracker.ui.widgets.basic import Button, FinalButton, Label, is_enter, reveal
from gmtracker.ui.widgets.button_rows import Clickable, pop_up
from gmtracker.ui.widgets.form import Form, Input
from gmtracker.ui.widgets.picker import Results, Search
from gmtracker.ui.widgets.theme import look
from gmtracker.views import effect_text

_LASTS = Input("lasts", "Lasts (rounds, or 10 min)", 6, "as usual")
_SAVE = Input("save", "Save to avoid", 6, example="will 14")
_HIDDEN = Input("hidden", "Hidden from the player view", 12, kind="tick")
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


def _fit(rule: EffectRule, text: str) -> int | None:
    """How well what was typed names the rule, the best being 0."""
    name, word = own_spelling(rule.name), own_spelling(text)
    fits = (not word or word in (name, rule.key, *rule.also), name.startswith(word), word in name)
    return fits.index(True) if any(fits) else None


def _give(
    names: tuple[str, ...], rule: EffectRule, values: dict[str, str], **more: Any
) -> commands.GiveEffect:
    lasts, save, x = (values.get(name, "").strip() for name in ("lasts", "save", "x"))
    return commands.GiveEffect(
        names,
        rule=rule,
        lasts=read_duration(lasts) if lasts not in ("", "0") else None,
        strength=read_number(x, "The strength", 1, 999) if x else None,
        part=values.get("part", ""),
        save=read_save(save) if save else None,
        hidden=values.get("hidden") == "yes",
        **more,
    )


class _ChoosingPage(TargetedPage[Request]):
    """Click one, type how long, Enter."""

    columns = 3

    def __init__(self, controller: Controller, noun: str, *entries: Input) -> None:
        super().__init__(controller)
        self._noun = noun
        self._typed_lasts = ""
        self.listed: list[tuple[Pack, EffectRule]] = []
        self.results = Results(f"{noun}s")
        self.results.setFlow(QListView.Flow.LeftToRight)
        self.results.setWrapping(True)
        self.results.setResizeMode(QListView.ResizeMode.Adjust)
        self.search = Search(noun, "Type to narrow the list", self.results)
        self.about = Label("", "muted")
        self.form = Form(*entries, _HIDDEN)
        self.primary.caption("Add   Enter")
        self.search.textEdited.connect(self._narrow)
        self.results.currentRowChanged.connect(self._chosen)
        self.results.clicked.connect(lambda: self.form.focus("lasts"))
        self.results.doubleClicked.connect(self.submit)

    def candidates(self) -> list[tuple[Pack, EffectRule]]:
        raise NotImplementedError

    def open(self, request: Request) -> None:
        self.results.setGridSize(QSize((self.width() - look.px(58)) // self.columns, look.px(21)))
        self.aim_at(self.controller.targets)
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
        return split_duration(self.search.text())[0]

    def _narrow(self) -> None:
        text = self.typed_name.casefold()
        lasts = split_duration(self.search.text())[1]
        if lasts or self._typed_lasts:  # One that was typed and taken back must not linger.
            self.form.enter({"lasts": lasts})
        self._typed_lasts = lasts
        self.listed = [each for each in self.candidates() if _fit(each[1], text) is not None]
        self.listed.sort(key=lambda each: _fit(each[1], text) or 0)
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
        fields = {"lasts": typed["lasts"], "save": typed.get("save", ""), "hidden": typed["hidden"]}
        text = " "
        if self.choice:
            pack, rule = self.choice
            x = 2 if rule.kind == "wound" or rule.x_by_level else 1
            source = f" ({pack.name})" if rule.kind == "wound" else ""
            text = " ".join(
                [f"{rule.name}{source}:", *effect_text.what_it_does(Effect(0, rule, x))]
            )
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
            fields |= {"x": ""} if rule.depends_on("x") else {}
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
        own = Button("Make your own…", self._make_own)
        self.forget = FinalButton("Forget this effect", self._forget)
        self.build(self.search, self.results, self.about, self.forget, self.form, extra=(own,))
        self.results.currentRowChanged.connect(self._offer_to_forget)
        self.forget.hide()

    def candidates(self) -> list[tuple[Pack, EffectRule]]:
        book = self.controller.session.book
        rules = sorted(book.givable.values(), key=lambda r: (r.kind != "label", r.kind == "buff"))
        pack_of = book.catalogue.pack_of
        return [(book.pack(pack_of.get(rule.key, "core")), rule) for rule in rules]

    def _make_own(self) -> None:
        values = self.form.values()
        name = self.typed_name or (self.choice[1].name if self.choice else "")
        self.controller.open_page(pages.MakeOwnEffect(name, values["lasts"], values["save"]))

    def _offer_to_forget(self) -> None:
        self.forget.disarm()
        reveal(self.forget, self.choice is not None and self.choice[1].kind == "label")

    def _forget(self) -> None:
        if self.choice and self.controller.issue(requests.Forget(self.choice[1].key)):
            self._narrow()

    def command(self) -> commands.Command:
        if self.choice is None and not self.search.text().strip():
            raise Refusal("Click a condition, or type a label of your own.")
        book = self.controller.session.book
        chosen = (self.choice[0].id, self.choice[1]) if self.choice else None
        pack, rule = (
            chosen
            or known_effect(book, self.typed_name)
            or ("core", made_up(book, self.typed_name))
        )
        return _give(self.target_names(), rule, self.form.values(), pack=pack)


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


class OwnEffectPage(TargetedPage[pages.MakeOwnEffect]):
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
            _HIDDEN,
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
            "effect. Named like a condition, it adds to that one. "
            "The player view leaves out one that is only a name."
        )
        self.primary.caption("Add   Enter")
        self.build(self.form, add, Label(note, "muted"), None)

    def open(self, request: pages.MakeOwnEffect) -> None:
        self.form.clear()
        self.form.enter(
            {"name": request.name, "lasts": request.lasts, "save": request.save, "keep": "yes"}
        )
        self.aim_at(self.controller.targets)
        self.error.say("")
        self.refresh()
        self.form.focus("name")

    def refresh(self) -> None:
        self.title.setText(f"Your own effect: {self.targets_text()}")

    def command(self) -> commands.Command:
        values = self.form.values()
        rule = made_up(
            self.controller.session.book,
            *(values[name] for name in ("name", "mods", "each", "each_save")),
        )
        return _give(self.target_names(), rule, values, keep=values["keep"] == "yes")
