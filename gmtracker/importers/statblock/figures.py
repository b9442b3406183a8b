"""The plain numbers of a block, each read from its own row."""

import re
from typing import Any

from gmtracker.importers.statblock.heading import KIND
from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import slug
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import SCORES, SIZES

SIZE_OF_LETTER = {size[0].upper(): size for size in SIZES}

_SIGNED = r"([-+]? ?[0-9]{1,3})(?![0-9])"
_POINTS = r"[0-9]{1,2},[0-9]{3}(?![0-9])|[0-9]{1,5}(?![0-9d/])"
_HIT_DICE = re.compile(
    r"(?<![0-9/])[0-9]{1,3} ?d[0-9]{1,2}(?: ?(?:[-+]|plus|and) ?[0-9]{1,4}(?:d[0-9]{1,2})?){0,12}"
)
_SHIELD = re.compile(r"(?<!ring of )shield(?! of faith)|buckler")
_ARMOR = re.compile(r"armou?r|mail|plate|leather|hide|shirt|padded|bracers|barding|scale|banded")


def signed(pattern: str, text: str) -> int | None:
    """The number that follows `pattern`."""
    match = re.search(pattern + _SIGNED, text)
    return int(match[1].replace(" ", "")) if match else None


def read_kind(text: str, elsewhere: str) -> dict[str, Any]:
    if kind := KIND.search(text):
        subtypes = (slug(word) for word in (kind[3] or "").split(","))
        return {
            "size": kind[1].lower(),
            "type": " ".join(kind[2].lower().split()),
            "subtype": tuple(dict.fromkeys(filter(None, subtypes))),
        }
    letter = re.search(r"\b(?:Size|SZ):? ([FDTSMLHGC])", elsewhere)  # Early 3.0 adventures.
    return {"size": SIZE_OF_LETTER[letter[1]]} if letter else {}


def read_hit_points(hp_row: str, hd_row: str) -> list[int]:
    """Several, where one block stands for a group: “hp 6, 7”."""
    if listed := re.match(rf"(?:{_POINTS})(?:(?:, ?(?:and )?| and )(?:{_POINTS})){{0,99}}", hp_row):
        points = re.findall(_POINTS, listed[0])
    else:
        points = re.findall(rf"\( ?({_POINTS}) ?(?:hp|hit points|\))", hd_row)[:1]
    numbers = [int(number.replace(",", "")) for number in points]
    return numbers if all(numbers) else []


def read_hit_dice(text: str) -> dict[str, Any]:
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", text)
    if re.search(r"\b1/[2-8] ?(?:d[0-9]|hd)", text):
        return {"hd": 1}
    read: dict[str, Any] = {}
    if dice := _HIT_DICE.search(text):
        expression = re.sub("plus|and", "+", dice[0]).replace(" ", "")
        try:
            count = sum(count for count, _ in read_dice(expression).pools)
        except Refusal:
            count = 0
        read = {"hd": count, "hit_dice": expression} if count > 0 else {}
    if stated := re.search(r"\b([1-9][0-9]{0,2}) hd\b|^([1-9][0-9]{0,2}) ?(?:;|$)", text):
        read["hd"] = int(stated[1] or stated[2])
    return read


def read_armor_class(row: str) -> dict[str, Any]:
    read = {
        "ac": signed("^(?:ac )?", row),
        "touch": signed(r"\b(?:touch|t)(?: ac)?:? ?", row),
        "flat": signed(r"\b(?:flat[- ]{0,2}(?:footed)?|ff)(?: ac)?:? ?", row),
    }
    worn = {"shield": 0, "armor": 0}
    for bracket in re.findall(r"\(([^()]*\+[^()]*)", row)[:1]:
        for amount, source in re.findall(r"(?:^|, ?)\+([0-9]{1,2}) ([^,]*)", bracket):
            if _SHIELD.search(source):
                worn["shield"] += int(amount)
            elif _ARMOR.search(source) and "natural" not in source:
                worn["armor"] += int(amount)
    return read | worn


def read_saves(row: str) -> dict[str, Any]:
    return {save: signed(rf"\b{save}[a-z]{{0,5}}\.?:? ?", row) for save in ("fort", "ref", "will")}


def read_base_attack(bab_row: str, grapple_row: str) -> dict[str, Any]:
    """A table prints them as one pair, “+3/+9”; other layouts label each."""
    bab, grapple = signed("^(?:bonus:? ?)?", bab_row), signed("^", grapple_row)
    if bab is None:
        pair = grapple_row or re.sub("^/ ?(?:grapple|grp):? ?", "", bab_row)
        if re.match(r"[-+]? ?[0-9]+\*? ?/", pair):
            return {"bab": signed("^", pair), "grapple": signed("^[^/]*/ ?", pair)}
    if grapple is None:
        grapple = signed(r"\bgrapple:? ?", bab_row)
    return {"bab": bab, "grapple": grapple}


def read_scores(row: str) -> dict[str, Any]:
    pairs = re.findall(rf"\b({'|'.join(SCORES)}):? ?([0-9]{{1,3}}|-|ø|none|n/a)", row)
    if grid := re.search(rf"{' '.join(SCORES)}((?: (?:[0-9]{{1,3}}|-)(?: \(\S+)?){{6}})", row):
        pairs = list(zip(SCORES, re.sub(r"\(\S+", "", grid[1]).split(), strict=False))
    printed = dict(reversed(pairs))
    present = [ability for ability in SCORES if ability in printed]
    return {
        "scores": {name: int(printed[name]) for name in present if printed[name].isdecimal()},
        "lacks": tuple(name for name in present if not printed[name].isdecimal()),
    }


def read_speed(row: str) -> int | None:
    """The first that is listed: on land, unless it only flies or swims."""
    speed = re.match(r"(?:[a-z]+ ){0,2}([0-9]{1,4}) ?(?:ft|feet|'|’|[;,(.]|$)", row)
    return int(speed[1]) if speed else None


def read_challenge(row: str) -> str:
    challenge = re.match(r"1/[1-9][0-9]?|[0-9]{1,3}(?![0-9/])", row)
    return challenge[0] if challenge else ""
