"""The SRD's weapons, and what the name of an attack says about it."""

import re
from functools import cache, lru_cache

from msgspec.structs import replace

from gmtracker.rules.basics.terms import SIZES, Size
from gmtracker.rules.model.attack import Weapon
from gmtracker.storage import places
from gmtracker.storage.envelope import Envelope

_BLUNT = ("bludgeoning",)
_BODY_PARTS: dict[str, tuple[str, ...]] = {
    "bite": ("bludgeoning", "piercing", "slashing"),
    **dict.fromkeys(("claw", "foreclaw", "talon", "rake"), ("piercing", "slashing")),
    **dict.fromkeys(("gore", "horn", "tusk", "sting", "stinger", "quill"), ("piercing",)),
    **dict.fromkeys(("slam", "slap", "tentacle", "tail", "wing", "hoof", "stamp"), _BLUNT),
    **dict.fromkeys(("butt", "headbutt", "ram", "fist", "kick", "buffet", "unarmed"), _BLUNT),
    **dict.fromkeys(("touch", "ray", "swarm", "tongue", "pincer", "arm", "tendril", "vine"), ()),
    **dict.fromkeys(("spit", "spittle", "web", "strand", "filament", "shock", "spike"), ()),
    **dict.fromkeys(("antennae", "snake", "beak", "pseudopod", "forelimb", "coil", "spine"), ()),
}
_QUALITY_OF_WORD = {
    **{word: word for word in ("magic", "silver", "adamantine")},
    "silvered": "silver",
    "coldiron": "cold-iron",
    "holy": "good",
    "unholy": "evil",
    "axiomatic": "lawful",
    "anarchic": "chaotic",
}
_ENCHANTMENTS = ("flaming", "frost", "shock")  # Not of a natural attack, such as a wisp's shock.
_OTHER_NAMES = {
    "waraxe": "dwarven waraxe",
    "urgrosh": "dwarven urgrosh",
    "doubleaxe": "orc double axe",
    "hookedhammer": "gnome hooked hammer",
    "staff": "quarterstaff",
    "halfspear": "shortspear",
}
_FINESSABLE = (
    *("gauntlet", "dagger", "punching dagger", "spiked gauntlet", "light mace", "sickle"),
    *("throwing axe", "light hammer", "handaxe", "kukri", "light pick", "sap", "light shield"),
    *("armor spikes", "light spiked shield", "short sword", "kama", "nunchaku", "sai", "siangham"),
    *("rapier", "whip", "spiked chain"),
)
_HARDNESS_OF_METAL = {"mithral": 15, "adamantine": 20}
_PLUS = re.compile(r"(?<![(\w])\+([0-9]{1,2})\b(?! str)")


@cache
def srd_weapons() -> tuple[Weapon, ...]:
    envelope = Envelope.read(places.resource("weapons.yaml"), "weapons")
    return envelope.convert(envelope.contents.get("weapons"), tuple[Weapon, ...], ".weapons")


def stems(name: str) -> list[str]:
    """The words of a name in the singular, so that “2 claws” finds “Claw”."""
    words = re.findall("[a-z]+", name.lower().replace("hooves", "hoof"))
    return [re.sub("(?<=[cs]h)es$|(?<!s)s$", "", word) for word in words]


@cache
def _by_letters() -> dict[str, Weapon]:
    weapons = {"".join(stems(weapon.name)): weapon for weapon in srd_weapons()}
    return weapons | {other: weapons["".join(stems(name))] for other, name in _OTHER_NAMES.items()}


def _runs(words: list[str]) -> list[str]:
    """Up to four words run together, longest first: “long sword” is “longsword”."""
    return ["".join(words[i : i + n]) for n in (4, 3, 2, 1) for i in range(len(words) - n + 1)]


def listed(name: str) -> Weapon | None:
    """The SRD weapon that a name such as “+1 flaming long swords” or “Mace, heavy” means."""
    words, known = stems(name), _by_letters()
    turned = ["".join(reversed(words))] if len(words) == 2 else []
    return next((known[run] for run in turned + _runs(words) if run in known), None)


@lru_cache(maxsize=1024)
def weapon_called(name: str, size: Size = "medium") -> Weapon:
    """Everything but bonuses and damage, which depend on who wields it."""
    words = stems(name)
    plus = int(match[1]) if (match := _PLUS.search(name.lower())) else 0
    qualities = [_QUALITY_OF_WORD[run] for run in _runs(words) if run in _QUALITY_OF_WORD]
    model = None if words[:1] in (["tail"], ["coil"]) else listed(name)  # A tail whip is no whip.
    if model is None:
        part = next((word for word in reversed(words) if word in _BODY_PARTS), "")
        model = Weapon(natural=bool(part), qualities=_BODY_PARTS.get(part, ()))
    elif model.hardness is not None and model.hp is not None:
        size = next((own for own in SIZES if own in words), size)
        hp = max(1, int(model.hp * 2.0 ** (SIZES.index(size) - SIZES.index("medium"))))
        if "adamantine" in words:
            hp += hp // 3
        hardness = max([model.hardness, *(_HARDNESS_OF_METAL.get(word, 0) for word in words)])
        model = replace(model, hardness=hardness + 2 * plus, hp=hp + 10 * plus)
    if not model.natural and "burst" not in words:
        qualities += [word for word in words if word in _ENCHANTMENTS]
    every_quality = tuple(dict.fromkeys((*model.qualities, *qualities)))
    return replace(model, name=name, damage=None, plus=plus, qualities=every_quality)


def standard_form(name: str) -> Weapon:
    """As `weapon_called`, under the SRD's name for it, or none if the SRD does not know it."""
    weapon, model = weapon_called(name), listed(name)
    return replace(weapon, name=name if weapon.natural else model.name if model else "")


def with_finesse(weapon: Weapon) -> Weapon:
    """As a creature with Weapon Finesse wields it."""
    model = listed(weapon.name)
    is_light = weapon.natural or (model is not None and model.name in _FINESSABLE)
    return replace(weapon, finesse=is_light and not weapon.missile)


def told_apart(weapons: list[Weapon]) -> tuple[Weapon, ...]:
    """An attack is chosen by its name, so no two may share one."""
    taken: dict[str, Weapon] = {}
    for weapon in weapons:
        name, copies = weapon.name, 1
        if name in taken and weapon.missile and not taken[name].missile:
            name = f"{weapon.title} (thrown)"
        while name in taken:
            copies += 1
            name = f"{weapon.title} {copies}"
        taken[name] = replace(weapon, name=name)
    return tuple(taken.values()) or (Weapon(),)
