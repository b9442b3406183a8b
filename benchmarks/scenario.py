"""The fights that the benchmarks play."""

from pathlib import Path
from random import Random

from gmtracker.session.session import Session

STAT_BLOCK = (
    "Reed Stalker {}: CR 3; Medium fey; HD 4d6+8; hp 22; Init +3; Spd 30 ft.; AC 16, touch 13, "
    "flat-footed 13; Atk +5 melee (1d8+2/19-20, longsword); SQ DR 5/cold iron; SV Fort +3, Ref +7, "
    "Will +5; Str 14, Dex 17, Con 14, Int 10, Wis 12, Cha 13\n\n"
)


def prepare(folder: Path, combatants: int, commands: int = 0, characters: int = 0) -> None:
    """Leaves a fight in the autosave, everyone with timed effects, after that many commands."""
    session = Session(folder, Random(1))
    session.sit_down(folder / "party.yaml")
    party = [f'"Raider {number}"' for number in range(1, characters + 1)]
    for line in (
        f"add Raider x{combatants} group=no hp=90000 hd=6 ac=16 fort=40 balance=40 con=14 dex=12 "
        "ref=4 attack=7 weapon=1d8+3/19-20/x2",
        *(f"set {name} side=party" for name in party),
        "start",
        "effect Raider* bless 5000 rounds",
        "effect Raider* shaken 3 rounds",
        "wound Raider* major-artery x=9",
    ):
        session.run(line)
    for number in range(commands):
        target = f'"Raider {number % combatants + 1}"'
        evening = ("next", f"damage {target} 1d6", f"effect {target} dazzled 2", f"temp {target} 3")
        session.run(evening[number % len(evening)])
    session.close()
