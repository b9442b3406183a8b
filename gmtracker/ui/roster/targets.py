"""What a click or a hover on a row can land on."""

from enum import Enum, auto

from gmtracker.views.chips import ChipSubject


class Spot(Enum):
    INIT = auto()
    NAME = auto()
    HP = auto()
    DAMAGE = auto()
    HEAL = auto()
    AC = auto()
    OTHER_AC = auto()
    SPEED = auto()
    ADD_EFFECT = auto()
    MORE_CHIPS = auto()
    HIDDEN = auto()
    ATTACK = auto()
    CRIT = auto()
    FUMBLE = auto()
    FOLD = auto()


Target = Spot | ChipSubject
