"""After the fight: who is still hurt, what cures it, and letting time pass."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.spans import DAY, HOUR, LONGEST_SPAN, MINUTE, read_span
from gmtracker.rules.derived import wording
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.engine import commands
from gmtracker.rules.model.fight import World
from gmtracker.rules.play import party
from gmtracker.rules.play.downtime import Endangered
from gmtracker.ui.control import combatant_actions, pages
from gmtracker.ui.control.controller import ChooseFile, Controller
from gmtracker.ui.panels.page import Page, scrolling
from gmtracker.ui.widgets.basic import Label, Pool, column, is_enter, with_role
from gmtracker.ui.widgets.button_rows import ButtonRow, Clickable
from gmtracker.ui.widgets.form import Form, Input
from gmtracker.views import figures

_MOST_PATIENTS = 12


class PatientCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.body, self.offers = Label("", "heading"), Label(), ButtonRow()
        column(self.heading, self.body, self.offers, gap=4, margin=10, on=self)
        with_role(self, "card")

    def present(self, controller: Controller, stats: Stats) -> None:
        patient = stats.combatant
        state = "" if stats.state == "ok" else f", {stats.state}"
        self.heading.setText(
            f"{patient.name}: {figures.hp_explanation(stats).splitlines()[0]}{state}"
        )
        effects = () if patient.dead else patient.effects
        lines = [f"{wording.title(e)}. {wording.how_it_ends(e, controller.fight)}" for e in effects]
        if patient.nonlethal:
            lines.append(f"{patient.nonlethal} nonlethal damage, which heals by the hour.")
        self.body.say("\n".join(lines))

        def heal() -> None:
            controller.selection = [patient.id]
            controller.open_page(pages.EnterAmount("heal"))

        treatments = [
            combatant_actions.effect_offers(controller, patient, effect)[0]._replace(
                text=f"Treat {effect.name.lower()}"
            )
            for effect in effects
            if effect.heal_dc is not None
        ]
        offers = [
            Clickable("Heal", heal),
            *treatments,
            *combatant_actions.recovery_offers(controller, patient),
        ]
        self.offers.offer([] if patient.dead else offers)


class DowntimePage(Page[pages.ShowDowntime]):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.title, self.party, self.all_well = Label("", "title"), Label("", "muted"), Label()
        self.party_offers, self.times, self.warning, self.overrule = (
            ButtonRow(),
            ButtonRow(),
            Label("", "error"),
            ButtonRow(),
        )
        self.patients = Pool(PatientCard)
        self.form = Form(
            Input("time", "Another time", 6, example="25 minutes"),
            Input("days", "Days of rest", 6, "1"),
            Input("bed", "In bed", 6, kind="tick"),
            Input("care", "With long-term care", 6, kind="tick"),
        )
        self.form.clear()
        passing = (
            Label("Pass time", "heading"),
            self.form,
            self.times,
            self.warning,
            self.overrule,
        )
        hurt = scrolling(self.all_well, self.patients, None)
        column(self.title, self.party, self.party_offers, hurt, *passing, margin=14, on=self)
        spans = {"1 minute": MINUTE, "10 minutes": 10 * MINUTE, "1 hour": HOUR}
        waits = [
            Clickable(text, partial(self._pass, commands.Wait(s))) for text, s in spans.items()
        ]
        self.times.offer([*waits, Clickable("Wait", self._wait), Clickable("Rest", self._rest)])

    def stays_open(self) -> bool:
        return False

    def open(self, request: pages.ShowDowntime) -> None:
        self.refresh()
        if request.takes_keyboard:
            self.form.focus("time")

    def refresh(self) -> None:
        controller, world = self.controller, self.controller.session.head.world
        self.title.setText(
            "The fight is over" if world.fight.phase == "ended" else "Wounds and time"
        )
        friends = (
            controller.stats(each) for each in world.fight.order if each.sheet.side != "enemy"
        )
        hurt = [
            s
            for s in friends
            if not s.is_unhurt or s.combatant.effects or s.combatant.nonlethal or s.combatant.dead
        ]
        hurt = hurt[:_MOST_PATIENTS]
        for card, stats in zip(self.patients.take(len(hurt)), hurt, strict=True):
            card.present(controller, stats)
        self.all_well.say("" if hurt else "Nobody in the party is hurt.")
        text, offers = self._party_status(world)
        self.party.say(text)
        self.party_offers.offer(offers)
        self.warning.say("")
        self.overrule.offer([])

    def _party_status(self, world: World) -> tuple[str, list[Clickable]]:
        issue, fight = self.controller.issue, world.fight
        if fight.phase != "ended" or not fight.party:
            return "", []
        following = Clickable(
            "Open the next encounter…", partial(self.controller.open_view, ChooseFile.ENCOUNTER)
        )
        if party.is_live(world):
            can_discard = world.party_before_run is not None
            discard = Clickable("Discard this run", partial(issue, commands.DiscardRun()))
            return "✓ The saved party follows what happens here.", [following, discard][
                : 1 + can_discard
            ]
        reason = (
            "the sample or a discarded run"
            if fight.rehearsal
            else "not where the saved party last was"
        )
        save = Clickable("Make these the saved party", partial(issue, commands.SaveParty()))
        return f"The saved party is unchanged, as this is {reason}.", [following, save]

    def _wait(self) -> None:
        with self.controller.refusals_shown():
            text = self.form.values()["time"].strip()
            if not text:
                raise Refusal("Type a time such as 25 minutes first.")
            self._pass(commands.Wait(read_span(f"{text} minutes" if text.isdecimal() else text)))

    def _rest(self) -> None:
        with self.controller.refusals_shown():
            values = self.form.values()
            days = read_number(
                values["days"].strip() or "1", "Days of rest", 1, LONGEST_SPAN // DAY
            )
            self._pass(commands.Rest(days, values["bed"] == "yes", values["care"] == "yes"))

    def _pass(self, command: commands.Wait | commands.Rest) -> None:
        if not self.controller.issue(command) and isinstance(self.controller.refusal, Endangered):
            self.warning.say(str(self.controller.refusal))
            anyway = partial(self.controller.issue, replace(command, anyway=True))
            self.overrule.offer([Clickable("Pass the time anyway", anyway)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            event.ignore()
        elif self.form.editors["time"].hasFocus():
            self._wait()
        else:
            self._rest()
