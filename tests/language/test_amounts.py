"""Sums, dice and kinds, wherever a command takes an amount or a length of time."""

import pytest


@pytest.mark.parametrize(
    ("amount", "points"),
    [("3+14", 17), ("3 + 14", 17), ("2d1+1d1+3", 6), ("5d1+-1", 4), ("5d1 -1", 4), ("2d1+ 3", 5)],
)
def test_every_amount_and_duration_takes_the_same_sums(duel, amount, points):
    assert duel("damage Grak 30", f"damage Ann {amount}")["Ann"].hp == 60 - points
    assert duel(f"heal Grak {amount}")["Grak"].hp == 30 + points
    assert duel(f"temp Ann {amount} {amount} rounds")["Ann"].temp_hp == points
    duel("effect Ann sickened 99")
    for line in (
        f"effect Grak shaken {amount} rounds",
        f"effect Grak dazzled {amount}",
        f'amend Ann sickened timer="{amount} rounds"',
    ):
        assert f"Ends in round {2 + points}," in duel(line).log
    duel(f'effect Grak Acid each="{amount} acid"', "next")
    assert duel["Grak"].hp == 30


@pytest.mark.parametrize("amount", ["8d1 fire", "8d1fire", "8d1/fire", "3 + 5 fire", '"8 fire"'])
def test_an_amount_names_its_kind(duel, amount):
    assert duel("set Grak resist=fire:5", f"damage Grak {amount}")["Grak"].hp == 57


def test_a_plus_by_itself_is_still_the_weapons(duel):
    assert duel("set Grak dr=5/+1", "damage Grak 7 +1")["Grak"].hp == 53


@pytest.mark.parametrize("line", ["damage Ann 3 +", "damage Ann 2d", "heal Ann 2d6 fire"])
def test_half_a_sum_is_refused(duel, line):
    duel.refuses(line)


def test_a_correction_that_changes_nothing_says_so(duel):
    number = duel("damage Grak 7").session.head.number
    assert "Nothing changed" in duel(f"correct {number} damage Grak 3+4").log
    assert "Done" in duel(f"correct {number} damage Grak 17").log
