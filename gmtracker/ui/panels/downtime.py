"""After the fight: who is still hurt, what cures it, and letting time pass."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from gmtracker.rules import commands, describe
from gmtracker.rules.fight import World
from gmtracker.rules.notation import read_number
from gmtracker.rules.play import party
from gmtracker.rules.play.downtime import Endangered
from gmtracker.rules.refusal import Refusal
from gmtracker.rules.stats import Stats
from gmtracker.rules.timeline import DAY, HOUR, LONGEST_SPAN, MINUTE, read_span
from gmtracker.session import readout
from gmtracker.ui import moves
from gmtracker.ui.desk import Desk
from gmtracker.ui.form import Entry, Form
from gmtracker.ui.offers import Offer, Offers
from gmtracker.ui.panels.page import Page, scrolling
from gmtracker.ui.widgets import Label, Pool, column, is_enter, with_role

_MOST_PATIENTS = 12


class PatientCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.body, self.offers = Label("", "heading"), Label(), Offers()
        column(self.heading, self.body, self.offers, gap=4, margin=10, on=self)
        with_role(self, "card")

    def present(self, desk: Desk, stats: Stats) -> None:
        patient = stats.combatant
        state = "" if stats.state == "ok" else f", {stats.state}"
        self.heading.setText(
            f"{patient.name}: {readout.hp_explanation(stats).splitlines()[0]}{state}"
        )
        effects = () if patient.dead else patient.effects
        lines = [f"{describe.title(e)}. {describe.how_it_ends(e, desk.fight)}" for e in effects]
        lines += [f"{patient.nonlethal} nonlethal damage, which heals by the hour."] * bool(
            patient.nonlethal
        )
        self.body.say("\n".join(lines))

        def heal() -> None:
            desk.selection = [patient.id]
            desk.open_page("amount", "heal")

        treatments = [
            moves.effect_offers(desk, patient, effect)[0]._replace(
                text=f"Treat {effect.name.lower()}"
            )
            for effect in effects
            if effect.heal_dc is not None
        ]
        offers = [Offer("Heal", heal), *treatments, *moves.recovery_offers(desk, patient)]
        self.offers.offer([] if patient.dead else offers)


class DowntimePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.title, self.party, self.all_well = Label("", "title"), Label("", "muted"), Label()
        self.party_offers, self.times, self.warning, self.overrule = (
            Offers(),
            Offers(),
            Label("", "error"),
            Offers(),
        )
        self.patients = Pool(PatientCard)
        self.form = Form(
            Entry("time", "Another time", 6, example="25 minutes"),
            Entry("days", "Days of rest", 6, "1"),
            Entry("bed", "In bed", 6, kind="tick"),
            Entry("care", "With long-term care", 6, kind="tick"),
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
        waits = [Offer(text, partial(self._pass, commands.Wait(s))) for text, s in spans.items()]
        self.times.offer([*waits, Offer("Wait", self._wait), Offer("Rest", self._rest)])

    def stays_open(self) -> bool:
        return False

    def open(self, subject: Any) -> None:
        self.refresh()
        if subject:
            self.form.focus("time")

    def refresh(self) -> None:
        desk, world = self.desk, self.desk.session.head.world
        self.title.setText(
            "The fight is over" if world.fight.phase == "ended" else "Wounds and time"
        )
        friends = (desk.stats(each) for each in world.fight.order if each.sheet.side != "enemy")
        hurt = [
            s
            for s in friends
            if not s.is_unhurt or s.combatant.effects or s.combatant.nonlethal or s.combatant.dead
        ]
        hurt = hurt[:_MOST_PATIENTS]
        for card, stats in zip(self.patients.take(len(hurt)), hurt, strict=True):
            card.present(desk, stats)
        self.all_well.say("" if hurt else "Nobody in the party is hurt.")
        text, offers = self._party_status(world)
        self.party.say(text)
        self.party_offers.offer(offers)
        self.warning.say("")
        self.overrule.offer([])

    def _party_status(self, world: World) -> tuple[str, list[Offer]]:
        issue, fight = self.desk.issue, world.fight
        if fight.phase != "ended" or not fight.party:
            return "", []
        following = Offer("Open the next encounter…", partial(self.desk.view_wanted.emit, "open"))
        if party.is_live(world):
            can_discard = world.party_before_run is not None
            discard = Offer("Discard this run", partial(issue, commands.DiscardRun()))
            return "✓ The saved party follows what happens here.", [following, discard][
                : 1 + can_discard
            ]
        reason = (
            "the sample or a discarded run"
            if fight.rehearsal
            else "not where the saved party last was"
        )
        save = Offer("Make these the saved party", partial(issue, commands.SaveParty()))
        return f"The saved party is unchanged, as this is {reason}.", [following, save]

    def _wait(self) -> None:
        with self.desk.refusals_shown():
            text = self.form.values()["time"].strip()
            if not text:
                raise Refusal("Type a time such as 25 minutes first.")
            self._pass(commands.Wait(read_span(f"{text} minutes" if text.isdecimal() else text)))

    def _rest(self) -> None:
        with self.desk.refusals_shown():
            values = self.form.values()
            days = read_number(
                values["days"].strip() or "1", "Days of rest", 1, LONGEST_SPAN // DAY
            )
            self._pass(commands.Rest(days, values["bed"] == "yes", values["care"] == "yes"))

    def _pass(self, command: commands.Wait | commands.Rest) -> None:
        if not self.desk.issue(command) and isinstance(self.desk.refusal, Endangered):
            self.warning.say(str(self.desk.refusal))
            anyway = partial(self.desk.issue, replace(command, anyway=True))
            self.overrule.offer([Offer("Pass the time anyway", anyway)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            event.ignore()
        elif self.form.editors["time"].hasFocus():
            self._wait()
        else:
            self._rest()
