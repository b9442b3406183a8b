"""One attempt at a command, from the latest entry to a new one. It changes nothing."""

from collections.abc import Mapping

from msgspec.structs import replace

from gmtracker.language.requests import Correct
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.campaign import handover, membership
from gmtracker.rules.engine import dispatch
from gmtracker.rules.engine.campaign_commands import UseParty
from gmtracker.rules.engine.commands import Command, Reinforce
from gmtracker.rules.engine.questions import Answer
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.engine.scene import Line, Rule, Scene
from gmtracker.rules.model.campaign import World
from gmtracker.rules.play import roster
from gmtracker.session.history import Begin, Entry, Slots
from gmtracker.storage.plays import Answers, Slot


class Run:
    def __init__(self, head: Entry, book: Rulebook) -> None:
        self.head = head
        self.scene = dispatch.new_scene(head.world, book)  # What a preview shows.
        self.rerolled: list[int] = []  # Replayed entries that needed dice they did not have.
        self.changes_nothing = False  # A correction that comes to what the entry already was.
        self._book = book

    def play(self, command: Command) -> Rule[Entry]:
        if isinstance(command, Correct):
            return self._correct(command)
        if isinstance(command, Begin):
            return self._begin(command)
        return self._entry(self.head, self.scene, command, {})

    def _entry(
        self, previous: Entry, scene: Scene, command: Command, known: Mapping[Slot, Answer]
    ) -> Rule[Entry]:
        """Questions that `known` does not answer are passed on."""
        answers: Answers = {}
        slots = Slots()
        rule = dispatch.play(scene, command)
        try:
            question = next(rule)
            while True:
                slot = slots.of(question)
                answers[slot] = question.reuse(known[slot]) if slot in known else (yield question)
                question = rule.send(answers[slot])
        except StopIteration:
            entry = _following(previous, scene.world, scene.lines, command, answers)
            entry.suggestion, entry.crit_on = scene.suggestion, scene.crit_on
            entry.points, entry.totals = scene.points, scene.totals
            entry.is_replayable = not isinstance(command, UseParty)
            return entry

    def _correct(self, correction: Correct) -> Rule[Entry]:
        latest, (wrong, *later) = self.head.since(correction.number)
        if correction.replacement is not None:
            self.scene = dispatch.new_scene(latest.world, self._book)
            latest = yield from self._entry(latest, self.scene, correction.replacement, {})
            # The entry may end in remarks, which only a commit adds.
            reads_the_same = latest.lines == wrong.lines[: len(latest.lines)]
            self.changes_nothing = reads_the_same and latest.world == wrong.world
        elif wrong.command is None:
            raise Refusal(f"Entry {wrong.number} is already struck.")
        else:
            struck = [
                replace(line, tone="struck-roll" if line.tone == "roll" else "struck")
                for line in wrong.lines
            ]
            latest = _following(latest, latest.world, struck)
        for entry in later:
            if entry.command is None:
                latest = _following(latest, latest.world, list(entry.lines))
                continue
            scene = dispatch.new_scene(latest.world, self._book)
            try:
                replayed = yield from self._entry(latest, scene, entry.command, entry.answers)
                if entry is not later[-1] and _newcomers(replayed) != _newcomers(entry):
                    raise Refusal("It would give other names than the later entries use.")
            except Refusal as refusal:
                raise Refusal(
                    f"Entry {entry.number} ({entry.command.title}) could not happen after that: "
                    f"{refusal} Nothing was changed."
                ) from None
            if replayed.answers.keys() - entry.answers.keys():
                self.rerolled.append(entry.number)
            latest = replayed
        return latest

    def _begin(self, command: Begin) -> Rule[Entry]:
        scene, leave, resumed = self.scene, "pause", command.resumes
        if command.brings_party and not command.campaign:
            leave = yield from handover.ask_leave(scene, can_join=bool(command.fight.combatants))
        if leave == "join":
            return (yield from self._entry(self.head, scene, Reinforce(command.fight), {}))
        is_after_a_fight = scene.world.holds_party and scene.fight.phase == "ended"
        world = replace(scene.world, fight=command.fight)
        if other := command.campaign:
            readings, is_after_a_fight = world.party_readings + 1, False
            world = World(command.fight, other.file, other.party, other.before_run, readings)
        elif resumed and world.holds_party and resumed.world.party_before_run:
            was = resumed.world
            before_run = membership.with_edits(was.party_before_run, was.party, world.party)
            world = replace(world, party_before_run=before_run)
        if resumed and _has_the_same_party(resumed.world, world):
            # Or a correction of its log would pass for a reading.
            world = replace(world, party_readings=resumed.world.party_readings)
        opening = dispatch.new_scene(world, self._book)
        if command.campaign:
            opening.say(f"The campaign is now {world.party.title}.")
        if command.brings_party and world.party_file:
            yield from handover.open_prepared(opening, leave, is_after_a_fight)
        else:
            yield from handover.catch_up(opening)
            yield from roster.see_off(opening)
        if resumed:
            entry = _following(resumed, opening.world, opening.lines)
            entry.is_replayable = _has_the_same_party(resumed.world, opening.world)
        else:
            entry = Entry(command.document, lambda: opening.world, (*command.log, *opening.lines))
        entry.points = opening.points
        return entry


def _has_the_same_party(one: World, other: World) -> bool:
    return (one.party_file, one.party) == (other.party_file, other.party)


def _newcomers(entry: Entry) -> set[str]:
    before = entry.previous.world.fight.names if entry.previous else {}
    return entry.world.fight.names.keys() - before.keys()


def _following(
    previous: Entry,
    world: World,
    lines: list[Line],
    command: Command | None = None,
    answers: Answers | None = None,
) -> Entry:
    number = previous.number + 1
    play = None if command is None else lambda: (command, answers or {})
    return Entry(previous.document, lambda: world, tuple(lines), previous, number, play)
