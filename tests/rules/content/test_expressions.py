import pytest

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.expressions import fill_in, read_expression

VALUES = {"x": 3, "level": 15, "hd": 7, "con": -1, "target.hd": 4}


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("15+X", "18"),
        ("-2X", "-6"),
        ("5+5x", "20"),
        ("1-X", "-2"),
        ("Xd6", "3d6"),
        ("2Xd4", "6d4"),
        ("min(level, 10)d6", "10d6"),
        ("max(1, con)", "1"),
        ("10 + hd/2 + con", "12"),
        ("con/2", "-1"),
        ("(level/2)d8 + min(level, 5)", "7d8+5"),
        ("d%", "1d100"),
        ("hdd6-1d4", "7d6-1d4"),
        ("d20+-1", "1d20-1"),
        ("2*(hd+1)", "16"),
        ("target.hd*2", "8"),
        ("(con)d6", "0"),
    ],
)
def test_what_an_expression_comes_to(text, dice):
    roll = read_expression(text).roll(VALUES)
    assert (roll.dice.in_full, roll.finish) == (dice, None)


@pytest.mark.parametrize(
    ("text", "result"), [("1d4*10", 30), ("(1d6+1)/2+X", 4), ("min(2d6, 2)", 2)]
)
def test_a_roll_can_be_scaled_after_it_is_made(text, result):
    assert read_expression(text).roll(VALUES).result(3) == result


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("10+levl", "Did you mean level"),
        ("", "not a number"),
        ("2d", "not a number"),
        ("min(1)", "not a number"),
        ("hd/0", "above 0"),
        ("6/hd", "above 0"),
        ("1d6*1d6", "only be added"),
        ("(1d4)d6", "cannot be rolled"),
        ("2000d6", "at most"),
        ("(" * 99 + "1" + ")" * 99, "not a number"),
        ("1+" * 200 + "1", "not a number"),
    ],
)
def test_a_faulty_expression_is_refused(text, words):
    with pytest.raises(Refusal, match=words):
        read_expression(text)


def test_texts_are_filled_in_as_far_as_is_known():
    text = "{+2X} Str, {-X} AC, {Xd6} fire, {damage} and {braces} {5}"
    assert fill_in(text, {"x": 2}) == "+4 Str, −2 AC, 2d6 fire, {damage} and {braces} {5}"
