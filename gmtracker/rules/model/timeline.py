"""Points in time, and the places in the initiative order that they hang on."""

import re
from collections.abc import Iterable

from gmtracker.rules.basics.notation import counted, plain, read_number
from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.refusal import Refusal

ROUND = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LONGEST_SPAN = 3650 * DAY
UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "round": ROUND, "second": 1}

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


def unit_of(word: str) -> int | None:
    stem = plain(word).removesuffix("s") or plain(word)
    stem = {"rd": "round", "rnd": "round", "hr": "hour"}.get(stem, stem)
    return next((size for name, size in UNITS.items() if stem and name.startswith(stem)), None)


def read_span(text: str) -> int:
    """Seconds in `3 rounds`, `10 min` or `2h`. A bare number is rounds."""
    match = re.fullmatch(r"([-+]?[0-9]+) *([a-z]*)", plain(text))
    unit = unit_of(match[2] or "round") if match else None
    if match is None or unit is None:
        raise Refusal(f"“{text}” is not a length of time such as 3 rounds, 10 minutes or 2 hours.")
    return unit * read_number(match[1], "A length of time", 0, LONGEST_SPAN // unit)


def span_text(seconds: int) -> str:
    name, size = next((name, size) for name, size in UNITS.items() if seconds % size == 0)
    return counted(seconds // size, name) if seconds else "no time"


def rough_span_text(seconds: int) -> str:
    """Short enough for a chip: rounds up to two minutes, then ever larger units."""
    for name, size in (("days", DAY), ("h", HOUR), ("min", MINUTE)):
        if seconds >= 2 * size:
            return f"{-(-seconds // size)} {name}"
    return counted(-(-seconds // ROUND), "round")


def round_name(number: int) -> str:
    return f"Round {number}" if number > 0 else "Surprise round"
