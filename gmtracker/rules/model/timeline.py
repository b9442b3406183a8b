"""Points in time, and the places in the initiative order that they hang on."""

from collections.abc import Iterable

from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.spans import ROUND

# Places sort in playing order: (−count, −modifier, tie-breaks…). Adding a tie-break makes a
# place between any two, so no place has to move when someone steps in.
Place = tuple[int, ...]


class Moment(Record, frozen=True, order=True):
    second: int = 0
    place: Place = ()  # Empty is the top of the round.

    def later(self, seconds: int) -> "Moment":
        return Moment(self.second + seconds, self.place)

    def rounds_until(self, other: "Moment") -> int:
        """Whole rounds that must pass before `other` has been reached."""
        rounds, rest = divmod(other.second - self.second, ROUND)
        return max(0, rounds + (rest > 0 or other.place > self.place))


def place_after(place: Place, taken: Iterable[Place]) -> Place:
    tied = [other for other in taken if other[:2] == place[:2] and other > place]
    if not tied:
        return (*place[:2], place[2] + 1)
    depth = len(place)
    following = [other[depth] for other in tied if other[:depth] == place]
    return (*place, min(following, default=1) - 1)


def place_before(place: Place, taken: Iterable[Place]) -> Place:
    tied = [other for other in taken if other[:2] == place[:2]]
    earlier = [other for other in tied if other < place]
    if not earlier:
        return (*place[:2], place[2] - 1)
    return place_after(max(earlier), [*tied, place])
