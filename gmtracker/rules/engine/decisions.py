"""The questions that no die answers: the GM chooses, or supplies a number."""

from random import Random

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import plain, read_number
from gmtracker.rules.basics.refusal import Refusal, find
from gmtracker.rules.basics.spans import read_span
from gmtracker.rules.engine.questions import Answer, ImpossibleRoll, Option, Question

UNKNOWN = "unknown"


class Choice(Question, frozen=True, kw_only=True):
    choices: tuple[Option, ...]
    by_chance: bool = False
    is_judged: bool = False  # Only a script leaves it to chance.
    total: int | None = None  # Of an attack, so that the AC called out answers yes or no.
    hangs_on: str = ""  # When this changes, the earlier answer was to another question.

    @property
    def shape(self) -> object:
        return f"{self.title} {self.hangs_on}".strip()

    @property
    def needs_gm(self) -> bool:
        return self.is_judged or not self.by_chance

    @property
    def must_be_judged(self) -> bool:
        return self.is_judged

    @property
    def can_roll(self) -> bool:
        return self.by_chance

    @property
    def options(self) -> tuple[Option, ...]:
        return self.choices

    def read(self, text: str, rng: Random) -> Answer:
        if self.total is not None and plain(text).lstrip("-").isdecimal():
            ac = read_number(text, "The AC")
            return Answer("yes" if self.total >= ac else "no", "called", ac)
        values = [str(option.value) for option in self.choices]
        return Answer(find(f"answer to “{self.title}” called", text.strip(), values))

    def roll(self, rng: Random) -> Answer:
        if not self.by_chance:
            return super().roll(rng)
        return Answer(rng.choice(self.choices).value, "rolled")

    def reuse(self, answer: Answer) -> Answer:
        if all(option.value != answer.value for option in self.choices):
            raise ImpossibleRoll(f"{self.title}: {answer.value} is no longer a choice.")
        return answer

    def figure(self, answer: Answer) -> str:
        return super().figure(answer) if answer.natural is None else str(answer.natural)

    def meaning(self, answer: Answer) -> str:
        return next(option.label for option in self.choices if option.value == answer.value)

    def report(self, answer: Answer) -> str:
        is_coin = self.by_chance and not self.is_judged
        return f"{self.title}: {answer.value}" if is_coin else ""


class UnknownNumber(Question, frozen=True, kw_only=True):
    """A number that was not entered and that a rule now depends on."""

    lowest: int = 0
    default: int | str | None = UNKNOWN
    is_kept: bool = True

    @property
    def detail(self) -> str:
        return "not entered"

    @property
    def options(self) -> tuple[Option, ...]:
        return (Option("Don't know", UNKNOWN),)

    def read(self, text: str, rng: Random) -> Answer:
        if plain(text) in ("?", UNKNOWN):
            return Answer(UNKNOWN)
        return Answer(read_number(text, self.title, self.lowest))

    def meaning(self, answer: Answer) -> str:
        if answer.value == UNKNOWN:
            return "left unknown"
        return "remembered" if self.is_kept else ""


class GmNumber(Question, frozen=True, kw_only=True):
    """A number that the GM decides."""

    unit: str

    def read(self, text: str, rng: Random) -> Answer:
        if (dice := read_dice(text)).lowest < 0:
            raise Refusal(f"{self.title} cannot be negative.")
        return Answer(dice.roll(rng))

    def meaning(self, answer: Answer) -> str:
        return self.unit if answer.value or not self.is_optional else f"{self.unit} (0: no timer)"


class Interlude(Question, frozen=True, kw_only=True):
    """How long has passed: a span of time, which may end in "rest"."""

    @property
    def options(self) -> tuple[Option, ...]:
        spans = ("1 minute", "10 minutes", "1 hour", "8 hours rest", "1 day rest")
        return (Option("No time", "0"), *(Option(span, span) for span in spans))

    def read(self, text: str, rng: Random) -> Answer:
        span = plain(text).removesuffix("rest").strip()
        if span != "0" and span.isdecimal():
            raise Refusal(f"{span} what? Say {span} minutes, {span} hours or {span} days rest.")
        read_span(span)
        return Answer(plain(text))

    def meaning(self, answer: Answer) -> str:
        return "no time" if answer.value == "0" else str(answer.value)


YES_OR_NO = (Option("Yes", "yes"), Option("No", "no"))
