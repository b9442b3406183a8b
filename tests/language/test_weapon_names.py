"""An attack that is typed in is what its name says, as an imported one is."""

import pytest


def weapon(game, index=0):
    return game.session.fight.named("Ann").sheet.weapons[index]


@pytest.mark.parametrize(
    ("name", "target", "dealt"),
    [
        ("+1 longsword", "subtype=incorporeal", 8),
        ("longsword", "subtype=incorporeal", 0),
        ("+6 Oathkeeper", "dr=5/epic", 8),
        ("+5 Oathkeeper", "dr=5/epic", 3),
        ("silver dagger", "dr=5/silver", 8),
        ("heavy mace", "dr=5/bludgeoning", 8),
        ("longsword", "subtype=swarm size=tiny", 4),
        ("flaming longsword", "subtype=swarm size=fine", 2),
        ("frost longsword", "vulnerable=cold", 11),
        ("shock", "", 8),
    ],
)
@pytest.mark.parametrize(
    "entry",
    [
        ('add Ann weapon_name="{}"',),
        ("add Ann", 'set Ann weapon_name="{}"'),
        ("add Ann", 'arm Ann "{}"'),
    ],
)
def test_the_name_counts_against_defences(game, entry, name, target, dealt):
    game(*(line.format(name) for line in entry), "set Ann weapon=8", f"add Foe hp=50 {target}")
    game("attack Foe by Ann d20=15 miss=99 extra=2")
    assert game["Foe"].hp == 50 - dealt


@pytest.mark.parametrize(
    ("name", "aim", "dice"), [("greatsword", 7, "2d6+7"), ("longbow", 5, "2d6+4")]
)
def test_the_name_decides_how_strength_counts(game, name, aim, dice):
    game(f"add Ann str=16 attack=5 weapon=2d6+4 weapon_name={name}", "add Foe ac=5")
    game("effect Ann bulls-strength 5 rounds", "attack Foe by Ann d20=10")
    assert f": +{aim} " in game.log and f"({dice})" in game.log


def test_a_typed_bite_is_never_dropped(game):
    assert game("add Ann weapon_name=bite", "effect Ann stunned 1")["Ann"].weapon == "held"


def test_a_field_overrules_the_name_and_outlasts_later_edits(game):
    game("add Ann", 'arm Ann "+1 greatsword" hands=1 plus=3', 'arm Ann "+1 greatsword" attack=9')
    assert (weapon(game).hands, weapon(game).plus) == (1, 3)


def test_a_new_name_changes_only_what_it_says(game):
    game("add Ann weapon_name=longsword hands=2 qualities=slashing,silver")
    game('set Ann weapon_name="+2 longsword"', "set Ann weapon_name=Oathkeeper")
    now = weapon(game)
    assert (now.hands, now.plus, now.qualities) == (2, 2, ("slashing", "silver"))
    now = weapon(game("set Ann weapon_name=club"))
    assert (now.hands, now.qualities) == (1, ("silver", "bludgeoning"))
