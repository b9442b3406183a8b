"""Defences as a creature's special qualities word them."""

import re
from typing import Any

from gmtracker.rules.basics.notation import plain
from gmtracker.rules.basics.terms import ENERGIES, QUALITIES
from gmtracker.rules.model.creature import Reduction

_ENERGY = rf"(?:{'|'.join(ENERGIES)}|electrical|lightning)"
_QUALITY = "|".join(quality.replace("-", "[- ]?") for quality in QUALITIES)
_BYPASS = rf"(?:(?:{_QUALITY})\b|\+[0-9]{{1,2}})"
_REDUCTION = re.compile(
    r"\b(?:dr|damage reduction):? ?([0-9]{1,3}) ?/ ?"
    rf"({_BYPASS}(?:,? (?:and |or |& )?{_BYPASS}){{0,7}}|-|[a-z]{{1,20}})"
)
_JOINER = "(?:, and |, | and )"
_RESISTANCES = re.compile(
    rf"\bresist(?:ances?|ant)?:?(?: to)? ((?:{_ENERGY}(?: ?[0-9]{{1,3}})?{_JOINER}?){{1,8}})"
    rf"|\b((?:{_ENERGY}{_JOINER}?){{1,8}} resistance [0-9]{{1,3}})"
)
_IMMUNITIES = re.compile(r"\bimmun(?:e|ity|ities)\b:?(?: to)? ([^;.]{0,300})")
_IMMUNITY_LAST = re.compile(rf"\b((?:(?:{_ENERGY}|poison){_JOINER}?){{1,8}}) immunity\b(?! to)")
_VULNERABILITIES = re.compile(
    rf"\bvulnerab(?:le|ility|ilities):?(?: to)? ((?:{_ENERGY}{_JOINER}?){{1,8}})\b(?! iron)"
    rf"|\b({_ENERGY}) vulnerability\b(?! to)"
)
_PAST_IMMUNITIES = re.compile(r"[0-9]|resist|vulnerab|weakness")
_OTHER_SPELLINGS = {
    "electrical": "electricity",
    "lightning": "electricity",
    "coldiron": "cold-iron",
    "cold iron": "cold-iron",
    "silvered": "silver",
    "holy": "good",
    "blessed": "good",
    "unholy": "evil",
    "flaming": "fire",
}
_LETHAL = re.compile(rf"\b(?:{_QUALITY}|{_ENERGY}|silvered|holy|blessed|unholy|flaming)\b")

_IMMUNITY_OF_WORDS: dict[str, tuple[str, ...]] = {
    **{energy: (energy,) for energy in (*ENERGIES, "poison")},
    **dict.fromkeys(("critical hits", "criticals", "crits"), ("crits",)),
    **dict.fromkeys(("paralysis", "paralyze", "paralyzation"), ("paralyzed",)),
    **dict.fromkeys(("stun", "stunning"), ("stunned",)),
    **dict.fromkeys(("mind affecting", "mindaffecting", "mind influencing"), ("mind-affecting",)),
    **{word: (word,) for word in ("fear", "sleep", "disease", "death", "polymorph", "flanking")},
    **dict.fromkeys(("magic sleep", "magical sleep"), ("sleep",)),
    "weapon": ("weapon",),
    "nonlethal": ("nonlethal",),
    "petrification": ("petrified",),
    "confusion": ("confused",),
    "fatigue": ("fatigued",),
    "exhaustion": ("exhausted",),
    "blindness": ("blinded", "blindness"),
    "deafness": ("deafened", "deafness"),
    "daze": ("dazed",),
    "nausea": ("nauseated",),
    "energy drain": ("energy-drained",),
    "ability drain": ("ability-drained",),
    "ability": ("ability-damaged",),
}


def read_defences(text: str) -> dict[str, Any]:
    """Fields of a Sheet."""
    text = " ".join(plain(text).split())
    healing = re.search(r"fast ?healing:? ([0-9]{1,3})", text)
    regrowth = re.search(r"regenerat(?:ion|e):? ([0-9]{1,3})(?: ?\(([^()]{0,150})\))?", text)
    resistance = re.search(r"\b(?:sr|spell resistance):? ([0-9]{1,3})\b", text)
    return {
        "dr": _reductions(text),
        "resist": _resistances(text),
        "immune": _immunities(text),
        "fast_healing": int(healing[1]) if healing else 0,
        "regeneration": int(regrowth[1]) if regrowth else 0,
        "lethal": damage_types_in(regrowth[2] or "") if regrowth else (),
        "uncanny_dodge": "uncanny dodge" in text,
        "evasion": "improved"
        if "improved evasion" in text
        else "yes"
        if "evasion" in text
        else "no",
        "vulnerable": _vulnerabilities(text),
        "sr": int(resistance[1]) if resistance else 0,
    }


def damage_types_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_spelt(word) for word in _LETHAL.findall(text.lower())))


def _spelt(word: str) -> str:
    return _OTHER_SPELLINGS.get(word, word)


def _reductions(text: str) -> tuple[Reduction, ...]:
    reductions = []
    for amount, bypass in _REDUCTION.findall(text)[:5]:
        # A comma only belongs to a list that "and" or "or" closes: "5/silver, magic circle" is not.
        if not re.search(r",.* (?:and|or) ", bypass):
            bypass = bypass.partition(",")[0]
        joiner = " or " if " or " in bypass and " and " not in bypass else " and "
        options = [bypass] if joiner == " or " else bypass.split(" or ")
        needs = (re.findall(_BYPASS, option) or [option] for option in options)
        bypass = " or ".join(joiner.join(dict.fromkeys(map(_spelt, need))) for need in needs)
        reductions.append(Reduction(int(amount), bypass))
    return tuple(dict.fromkeys(reductions))


def _resistances(text: str) -> dict[str, int]:
    resistances: dict[str, int] = {}
    for match in _RESISTANCES.finditer(text) if "resist" in text else ():
        waiting: list[str] = []  # "cold and fire 10" gives both the one number.
        for word in re.findall(f"{_ENERGY}|[0-9]+", match[0]):
            if word.isdecimal():
                resistances |= dict.fromkeys(waiting, int(word))
                waiting = []
            else:
                waiting.append(_spelt(word))
    return resistances


def _vulnerabilities(text: str) -> tuple[str, ...]:
    listed = (match[0] for match in _VULNERABILITIES.finditer(text)) if "vulnerab" in text else ()
    return tuple(
        dict.fromkeys(_spelt(word) for each in listed for word in re.findall(_ENERGY, each))
    )


def _immunities(text: str) -> tuple[str, ...]:
    found: list[str] = []
    lists = _IMMUNITIES.findall(text) + _IMMUNITY_LAST.findall(text) if "immun" in text else []
    for items in lists[:8]:
        for item in re.split(r",| and ", items):
            if _PAST_IMMUNITIES.search(item):
                break
            words = re.sub(r"\b(?:all|effects?|damage|attacks?|immunity|to)\b|[-*]", " ", item)
            found += _IMMUNITY_OF_WORDS.get(_spelt(" ".join(words.split())), ())
    found += ["crits"] if "amorphous" in text else []
    return tuple(dict.fromkeys(found))
