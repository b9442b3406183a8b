"""What `when` and `instead` can ask: `nonlethal`, `not undead or construct`, `target.hd >= 5`."""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import eq, ge, gt, le, lt
from typing import NamedTuple

from gmtracker.rules.basics.notation import plain, slug
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.content.expressions import read_expression

# Of the blow. Any other word is something that the target is: a type, a size or a condition.
OF_THE_BLOW = {
    "nonlethal": "the blow is nonlethal",
    "critical": "the blow is a critical",
    "natural-weapon": "the weapon is natural",
    "not-humanoid": "the body is not humanoid",
    "shield-arm": "it is the shield arm",
    "regenerating": "the target regenerates that damage",
}
_COMPARISONS = {">=": ge, "<=": le, ">": gt, "<": lt, "=": eq}


class Comparison(NamedTuple):
    left: str
    holds: Callable[[int, int], bool]
    right: str


class Circumstance(NamedTuple):
    is_negated: bool
    words: tuple[str, ...] = ()  # Any of them.
    comparison: Comparison | None = None


@lru_cache(maxsize=1024)
def read_circumstance(text: str) -> Circumstance:
    test = plain(text).removeprefix("not ")
    is_negated = test != plain(text)
    left, *rest = re.split(f"({'|'.join(_COMPARISONS)})", test, maxsplit=1)
    if not rest:
        return Circumstance(is_negated, tuple(slug(word) for word in test.split(" or ")))
    sign, right = rest
    if read_expression(left).has_dice or read_expression(right).has_dice:
        raise Refusal(f"“{text}” cannot compare dice.")
    return Circumstance(is_negated, comparison=Comparison(left, _COMPARISONS[sign], right))


def circumstance_text(text: str) -> str:
    is_negated, words, comparison = read_circumstance(text)
    if comparison:
        return text
    facts = listing((OF_THE_BLOW.get(word, f"the target is {word}") for word in words), "or")
    return f"it is not so that {facts}" if is_negated else facts
