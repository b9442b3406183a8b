"""The only arithmetic that a pack has: sums such as 15+X, -2X or damage."""

import re
from collections.abc import Mapping
from functools import lru_cache

from gmtracker.rules.basics.notation import plain, shown, signed
from gmtracker.rules.basics.refusal import Refusal

VARIABLES = ("x", "damage", "attack", "con")

_NAME = "|".join(VARIABLES)
_TERM = rf"(?:[0-9]{{0,5}}(?:{_NAME})|[0-9]{{1,5}})"
_SUM = re.compile(rf"[-+]?{_TERM}(?:[-+]{_TERM}){{0,9}}")
_PLACEHOLDER = re.compile(r"\{([-+]?[0-9]*X(?:[-+][0-9]+)?|[-+]?[0-9]+[-+][0-9]*X)\}")


@lru_cache(maxsize=1024)
def terms(formula: str) -> tuple[tuple[int, str], ...]:
    """Each term's factor and variable; a constant's variable is empty."""
    compact = plain(formula).replace(" ", "")
    if not _SUM.fullmatch(compact):
        raise Refusal(f"“{formula}” is not a number or a sum such as 15+X.")
    return tuple(
        (int(sign + (factor or "1")), name)
        for sign, factor, name in re.findall(rf"([-+]?)([0-9]*)({_NAME})?", compact)
        if factor or name
    )


def evaluate(formula: str, values: Mapping[str, int]) -> int:
    return sum(factor * (values.get(name, 0) if name else 1) for factor, name in terms(formula))


def uses(formula: str, variable: str) -> bool:
    return any(name == variable for _, name in terms(formula))


def fill_in(text: str, x: int) -> str:
    """Replaces each sum of X in braces; one written with + keeps its sign."""

    def number(match: re.Match[str]) -> str:
        value = evaluate(match[1], {"x": x})
        return signed(value) if match[1].startswith("+") else shown(value)

    return _PLACEHOLDER.sub(number, text)
