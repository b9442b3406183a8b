"""The two ways to keep an order of play: rounds, or seconds that count up."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from gmtracker.rules.basics.dice import D20, Dice
from gmtracker.rules.basics.spans import ROUND, round_name
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.timeline import Moment


class RoundClock:
    """Everyone has one turn a round, from the highest count down."""

    unit = "counts"
    column = "INIT"
    later = -1  # Which way a delay moves a count.
    is_percentile = False  # Attacks and checks are those of the d100 game.
    usual_pace: int | None = None  # Seconds between turns, where the GM can say otherwise.
    surprise_round = ROUND
    surprise_delay = 0
    has_upkeep_in_turn = True
    order_key: Callable[[Combatant], Any] = attrgetter("place")

    def rounded(self, seconds: int) -> int:
        """Part of a round counts as a whole one."""
        return -(-seconds // ROUND) * ROUND

    def second(self, elapsed: int) -> int | None:
        return None

    def heading(self, elapsed: int) -> str:
        return round_name(elapsed // ROUND + 1)

    def queue(self, order: list[Combatant], turn: int | None) -> list[Combatant]:
        return sorted(order, key=attrgetter("due"))

    def turn_of(self, combatant: Combatant, now: Moment, began: int) -> Moment:
        return max(now, Moment(max(combatant.due, now.second), combatant.place))

    def common_upkeeps(self, now: Moment, began: int, until: int) -> range:
        """The seconds at which what happens each round happens to everyone."""
        return range(0)

    def idle_round(self, now: Moment, began: int) -> tuple[Moment, Moment]:
        """When nobody takes a turn: the next upkeep, and the end of its round."""
        return now, now.later(ROUND)

    def initiative_dice(self, modifier: int, elapsed: int) -> Dice:
        return D20.plus(modifier)

    def count_after(self, count: int | None, pause: int) -> int | None:
        """Time that passes in a fight leaves the order as it was."""
        return count


class SecondClock(RoundClock):
    """A count is the second of the creature's next action."""

    unit = "seconds"
    column = "SEC"
    later = 1
    is_percentile = True
    usual_pace = ROUND
    surprise_round = 0
    surprise_delay = ROUND
    has_upkeep_in_turn = False
    order_key = attrgetter("init", "tiebreak")

    def rounded(self, seconds: int) -> int:
        return seconds

    def second(self, elapsed: int) -> int | None:
        return elapsed

    def heading(self, elapsed: int) -> str:
        return f"Second {elapsed}"

    def queue(self, order: list[Combatant], turn: int | None) -> list[Combatant]:
        return sorted(order, key=lambda combatant: combatant.id == turn)

    def turn_of(self, combatant: Combatant, now: Moment, began: int) -> Moment:
        return Moment(max(began + (combatant.init or 0), now.second))

    def common_upkeeps(self, now: Moment, began: int, until: int) -> range:
        return range(self.idle_round(now, began)[0].second, until + 1, ROUND)

    def idle_round(self, now: Moment, began: int) -> tuple[Moment, Moment]:
        sixth = Moment(now.second + ROUND - (now.second - began) % ROUND)
        return sixth, sixth

    def initiative_dice(self, modifier: int, elapsed: int) -> Dice:
        return Dice(((1, 10),), elapsed)

    def count_after(self, count: int | None, pause: int) -> int | None:
        return None if count is None else count + pause


CLOCKS = {"rounds": RoundClock(), "seconds": SecondClock()}
