"""Skill totals, under the names that books and other tools give them."""

import re
from collections.abc import Iterable

from gmtracker.rules.basics.notation import plain, slug
from gmtracker.rules.basics.terms import SKILLS

# Pathfinder folds several skills into one.
_FOLDED = {
    "acrobatics": ("balance", "jump", "tumble"),
    "perception": ("listen", "search", "spot"),
    "stealth": ("hide", "move-silently"),
}
SKILL_NAMES = (*SKILLS, *_FOLDED)

_BRACKETS = re.compile(r"\([^()]*\)")
_ANY_NAME = "|".join(SKILL_NAMES).replace("-", "[- ]")
_LISTED = re.compile(rf"\b({_ANY_NAME})[ *:]{{0,4}}([-+]? ?[0-9]{{1,3}})(?![0-9]| ?ft)")


def skill_totals(named: Iterable[tuple[str, str]]) -> dict[str, int]:
    """From names and totals. Of several Knowledges or Crafts, the best counts."""
    totals: dict[str, int] = {}
    for name, text in named:
        key, total = slug(name.partition("(")[0]), plain(text).replace(" ", "")
        if key in SKILL_NAMES and re.fullmatch("[-+]?[0-9]{1,3}", total):
            totals[key] = max(int(total), totals.get(key, int(total)))
    unfolded = {skill: n for key, n in totals.items() for skill in _FOLDED.get(key, ())}
    return dict(sorted((unfolded | {k: n for k, n in totals.items() if k in SKILLS}).items()))


def read_skills(text: str) -> dict[str, int]:
    """From a list such as “Hide +4 (+8 in snow), Knowledge (nature) +2”."""
    return skill_totals(_LISTED.findall(_BRACKETS.sub("", plain(text))))
