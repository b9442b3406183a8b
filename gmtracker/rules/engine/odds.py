"""Exact odds of a critical, from playing the same rules over every class of answer."""

from collections import defaultdict
from collections.abc import Generator
from fractions import Fraction
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gmtracker.rules.basics.dice import Dice
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine import dispatch
from gmtracker.rules.engine.commands import Crit
from gmtracker.rules.engine.decisions import Choice
from gmtracker.rules.engine.questions import Answer, Die, Question, Test, Total
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.campaign import World
from gmtracker.rules.model.fight import Fight
from gmtracker.rules.play import criticals

DEAD = "dead"
MOST_PLAYS = 20_000

Chances = dict[str, Fraction]


class _Branch(NamedTuple):
    chances: Chances
    course: object  # Every question and outcome below; equal courses met the same thresholds.


# These pause after each play, so that a window can stay alive between them.
_Working = Generator[None, None, _Branch]


def work_out(fight: Fight, book: Rulebook, crit: Crit) -> Generator[None, None, Chances]:
    """The chance of surviving with each new wound, and of dying on the spot."""
    involved = {
        w: each for w, each in fight.combatants.items() if each.name in (crit.target, crit.by)
    }
    duel = replace(fight, combatants=involved, turn=None, interrupted=())
    return (yield from _Explorer(World(duel), book, crit).explore(())).chances


def odds(fight: Fight, book: Rulebook, crit: Crit) -> Chances:
    working = work_out(fight, book, crit)
    while True:
        try:
            next(working)
        except StopIteration as finish:
            chances: Chances = finish.value
            return chances


def _classes(question: Question) -> list[tuple[Answer, int]]:
    """One answer for each way the question can turn out, with its weight."""
    for fixed in (question.assumed, question.default):
        if fixed is not None:
            return [(Answer(fixed), 1)]
    classes: dict[object, tuple[Answer, int]] = {}

    def count(kind: object, answer: Answer, weight: int = 1) -> None:
        first, total = classes.get(kind if question.decides_wounds else None, (answer, 0))
        classes[kind if question.decides_wounds else None] = first, total + weight

    if isinstance(question, Die) and question.bands:
        ways = question.ways_by_face()
        for band in question.bands:
            if faces := [face for face in band.faces if face in ways]:
                count(band, Answer(faces[0]), sum(ways[face] for face in faces))
    elif isinstance(question, Test) and question.dc is not None and question.decides_wounds:
        for face in range(1, 21):
            verdict = question.verdict(question.reuse(Answer(0, "rolled", face)))
            count(verdict, Answer(verdict))
    elif isinstance(question, Test | Choice):
        for option in question.options[:2] if isinstance(question, Test) else question.options:
            count(option.value, Answer(option.value))
    else:
        count(None, question.roll(Random(0)))  # A duration or a distance: any will do.
    return list(classes.values())


class _Explorer:
    def __init__(self, world: World, book: Rulebook, crit: Crit) -> None:
        self._world = world
        self._book = book
        self._crit = crit
        self._victim = world.fight.named(crit.target or "")
        self._plays = 0
        self._thresholds: dict[Dice, list[int]] = {}

    def explore(self, answers: tuple[Answer, ...]) -> _Working:
        self._plays += 1
        if self._plays > MOST_PLAYS:
            raise Refusal("This table has too many ways to turn out to work them all out.")
        yield
        scene = dispatch.new_scene(self._world, self._book)
        rule = criticals.crit(scene, self._crit)
        course: list[object] = []
        try:
            question = next(rule)
            for answer in answers:
                question = rule.send(answer)
            while not isinstance(question, Total) and len(classes := _classes(question)) == 1:
                course.append((question.key, classes[0][0].value))
                answers += (classes[0][0],)
                question = rule.send(answers[-1])
        except StopIteration:
            victim = scene[self._victim.id]
            wounds = (e for e in victim.effects if e.rule.kind in ("wound", "note"))
            fresh = [e.key for e in wounds if e is not self._victim.effect(e.id)]
            chances = dict.fromkeys([DEAD] if victim.dead else fresh, Fraction(1))
            return _Branch(chances, (course, len(scene.lines), chances))
        if isinstance(question, Total):
            branches = yield from self._by_total(answers, question)
        else:
            branches = []
            for answer, weight in classes:
                branches.append(((yield from self.explore((*answers, answer))), weight))
        return _combined(branches, course)

    def _by_total(
        self, answers: tuple[Answer, ...], question: Total
    ) -> Generator[None, None, list[tuple[_Branch, int]]]:
        """Rules only compare damage with thresholds, so two totals that take the same course
        stand for all between them. Halving finds the thresholds without trying each total."""
        ways = question.dice.ways()
        totals, below = list(ways), [0, *accumulate(ways.values())]
        known: dict[int, _Branch] = {}
        branches: list[tuple[_Branch, int]] = []
        # The thresholds are mostly the same on every row, so begin with those found last.
        starts = self._thresholds.get(question.dice, [0])
        spans = [(low, end - 1) for low, end in pairwise([*starts, len(totals)])]
        settled = []
        while spans:
            low, high = spans.pop()
            for index in {low, high} - known.keys():
                answer = question.reuse(Answer(0, "rolled", totals[index] - question.dice.flat))
                known[index] = yield from self.explore((*answers, answer))
            if known[low].course == known[high].course:
                settled.append((low, high))
            else:
                middle = (low + high) // 2
                spans += [(low, middle), (middle + 1, high)]
        starts = []
        for low, high in sorted(settled):
            ways_in_span = below[high + 1] - below[low]
            if branches and branches[-1][0].course == known[low].course:
                ways_in_span += branches.pop()[1]
            else:
                starts.append(low)
            branches.append((known[low], ways_in_span))
        self._thresholds[question.dice] = starts
        return branches


def _combined(branches: list[tuple[_Branch, int]], course: list[object]) -> _Branch:
    total = sum(weight for _, weight in branches)
    chances: defaultdict[str, Fraction] = defaultdict(Fraction)
    for branch, weight in branches:
        for outcome, chance in branch.chances.items():
            chances[outcome] += chance * Fraction(weight, total)
    return _Branch(
        dict(chances), (course, [(branch.course, weight) for branch, weight in branches])
    )
