"""What the GM entered about a creature. A number that was not entered is None."""

from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.record import Record

Side = Literal["party", "ally", "enemy"]
Score = Literal["str", "dex", "con", "int", "wis", "cha"]
Size = Literal[
    "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
]
Body = Literal["humanoid", "quadruped", "serpent", "amorphous"]
Part = Literal["arms", "legs", "torso", "head"]
Helmet = Literal["none", "great-helm", "basinet", "steel-cap", "leather-cap"]
Arm = Literal["right", "left"]
WeaponState = Literal["held", "dropped", "broken"]
Natural = Annotated[int, Meta(ge=0)]

SCORES: tuple[Score, ...] = get_args(Score)
SIZES: tuple[Size, ...] = get_args(Size)
LONGEST_NAME = 100
HIGHEST_MULTIPLIER = 10

BODY_OF_TYPE: dict[str, Body] = {
    "humanoid": "humanoid",
    "aberration": "quadruped",
    "animal": "quadruped",
    "beast": "quadruped",
    "construct": "humanoid",
    "dragon": "quadruped",
    "elemental": "amorphous",
    "fey": "humanoid",
    "giant": "humanoid",
    "magical beast": "quadruped",
    "monstrous humanoid": "humanoid",
    "ooze": "amorphous",
    "outsider": "humanoid",
    "plant": "amorphous",
    "shapechanger": "humanoid",
    "swarm": "amorphous",
    "undead": "humanoid",
    "vermin": "quadruped",
}
PARTS: dict[Body, tuple[Part, ...]] = {
    "humanoid": ("arms", "legs", "torso", "head"),
    "quadruped": ("legs", "torso", "head"),
    "serpent": ("torso", "head"),
    "amorphous": (),
}
_CRIT_IMMUNE_TYPES = ("undead", "construct", "elemental", "ooze", "plant")


class Weapon(Record, frozen=True):
    """One named attack, and the state of the thing that makes it."""

    name: str = ""
    bonuses: tuple[int, ...] = ()  # One per swing of a full attack.
    damage: str | None = None
    threat: Annotated[int, Meta(ge=2, le=20)] = 20
    multiplier: Annotated[int, Meta(ge=1, le=HIGHEST_MULTIPLIER)] = 2
    extra: str | None = None
    extra_type: str = ""
    plus: Natural = 0
    qualities: tuple[str, ...] = ()
    missile: bool = False
    nonlethal: bool = False
    natural: bool = False
    off_hand: bool = False
    touch: bool = False
    routine: Natural = 0  # Only attacks of one routine make a full attack together.
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    hardness: Natural | None = None
    hp: Natural | None = None
    state: WeaponState = "held"
    lies: str = ""

    def __post_init__(self) -> None:
        for dice in (self.damage, self.extra):
            if dice is not None:
                read_dice(dice)

    @property
    def title(self) -> str:
        return self.name or "weapon"

    @property
    def notation(self) -> str:
        """As a stat block writes it: 1d8+3/19-20/x2."""
        threat = f"{self.threat}-20" if self.threat < 20 else ""
        multiplier = f"x{self.multiplier}" if self.damage or self.multiplier != 2 else ""
        return "/".join(filter(None, (self.damage, threat, multiplier)))


class Reduction(Record, frozen=True):
    amount: Natural
    bypass: str = "-"  # "magic", "silver or good", "magic and silver", "+2" or "-".

    def __str__(self) -> str:
        return f"{self.amount}/{self.bypass}"


class Sheet(Record, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    side: Side = "enemy"
    role: str = ""
    max_hp: Annotated[int, Meta(ge=1)] | None = None
    hd: Annotated[int, Meta(ge=1)] | None = None
    ac: int | None = None
    touch: int | None = None
    flat: int | None = None
    shield: Natural = 0
    armor: Natural = 0
    init_mod: int | None = None
    fort: int | None = None
    ref: int | None = None
    will: int | None = None
    balance: int | None = None
    scores: dict[Score, Natural] = {}
    lacks: tuple[Score, ...] = ()
    speed: Natural | None = None
    spell_failure: Natural = 0
    size: Size = "medium"
    type: str = "humanoid"
    subtype: tuple[str, ...] = ()
    body: Body | None = None
    immune: tuple[str, ...] = ()
    helmet: Helmet = "none"
    weapon_arm: Arm = "right"
    weapons: Annotated[tuple[Weapon, ...], Meta(min_length=1)] = (Weapon(),)  # First is in hand.
    dr: tuple[Reduction, ...] = ()
    resist: dict[str, Natural] = {}
    fast_healing: Natural = 0
    regeneration: Natural = 0
    lethal: tuple[str, ...] = ()
    fortification: Annotated[int, Meta(ge=0, le=100)] = 0
    uncanny_dodge: bool = False
    evasion: bool = False
    diehard: bool = False
    group: str = ""
    notes: str = ""
    hit_dice: str | None = None  # Such as 4d8+11, for rolled HP.
    cr: str = ""
    text: str = ""  # The stat block that it was read from.
    public_name: str = ""
    hidden: bool = False

    def __post_init__(self) -> None:
        if self.hit_dice is not None:
            read_dice(self.hit_dice)

    def fresh(self) -> "Sheet":
        """With every weapon whole and in hand."""
        weapons = (replace(w, state="held", lies="", hp=w.hp or None) for w in self.weapons)
        return replace(self, weapons=tuple(weapons))

    @property
    def shape(self) -> Body:
        return self.body or BODY_OF_TYPE.get(self.type, "humanoid")

    @property
    def is_lifeless(self) -> bool:
        return self.type in ("undead", "construct")

    @property
    def is_swarm(self) -> bool:
        return self.type == "swarm" or "swarm" in self.subtype

    @property
    def is_immune_to_crits(self) -> bool:
        return self.type in _CRIT_IMMUNE_TYPES or self.is_swarm or "crits" in self.immune


def ability_modifier(score: int) -> int:
    return (score - 10) // 2
