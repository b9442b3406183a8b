import pytest

from gmtracker.importers.tables import table_draft, table_text
from gmtracker.rules.basics.refusal import Refusal

TABLES = {
    "tabs": "d6\tResult\n1-2\tWinded\n3\tLoses 2 teeth\n4-6\tStunned for 2 rounds",
    "a PDF": (
        "Mishaps\nd6 Result\n1–2 Winded\n3 Loses\n2 teeth\n47\n4–6 Stun-\nned for\n2 "
        "rounds\n\nSee page 4."
    ),
    "a numbered list": "1-2. Winded\n3) Loses 2 teeth\n4 to 6: Stunned for 2 rounds",
    "cells on their own lines": (
        "Roll\nResult\n1-2\nWinded\n3\nLoses 2 teeth\n4-6\nStunned for 2 rounds"
    ),
    "open ends": "≤2;Winded\r\n;\r\n3;Loses 2 teeth\r\n4+;Stunned for 2 rounds",
    "commas": 'Roll,Effect\n1 - 2,Winded\n3,"Loses 2 teeth"\n6-4,Stunned for 2 rounds',
    "lists": "1 or 2\tWinded\n3\tLoses 2 teeth\n4, 5, 6\tStunned for 2 rounds",
    "low and high columns": (
        "Min,Max,Effect\n1,2,Winded\n3,3,Loses 2 teeth\n4,6,Stunned for 2 rounds"
    ),
    "a continued cell": "1-2\tWinded\n3\tLoses\n\t2 teeth\n4-6\tStunned for\n\t2 rounds",
    "a numbered title": "100 Mishaps\n1-2 Winded\n3 Loses 2 teeth\n4-6 Stunned for 2 rounds",
    "the roll last": "Effect;Roll\nWinded;1-2\nLoses 2 teeth;3\nStunned for 2 rounds;4-6",
    "side by side": "1-2\tWinded\t4-6\tStunned for 2 rounds\n3\tLoses 2 teeth",
}


@pytest.mark.parametrize("text", TABLES.values(), ids=TABLES)
def test_a_table_reads_alike_however_it_was_copied(text):
    rows = [(row.roll, row.text) for row in table_text.read_draft(text).rows]
    assert rows == [("1-2", "Winded"), ("3", "Loses 2 teeth"), ("4-6", "Stunned for 2 rounds")]


@pytest.mark.parametrize(
    ("text", "die", "last"),
    [
        ("d20\tResult\n1-10\tA\n11+\tB", "d20", ("11-20", "B")),
        ("Roll,Rounds,Effect\n1,1,A\n2,1,B", "d2", ("2", "1, B")),
        ("d2|Name|DC|Effect\n1|A|10|x\n2|B|15|y", "d2", ("2", "B: 15: y")),
        (
            "1 Trip\n\nYou fall.\n\n2 Drop\n\nIt flies.\n\nPage 9 has more.",
            "d2",
            ("2", "Drop: It flies."),
        ),
        ("1 Cut.\n2 You lose\n2 Dex until healed.", "d2", ("2", "You lose 2 Dex until healed.")),
        ("00-49\tA\n50-99\tB", "d100", ("100", "A")),
        ("1-9\tA\n0\tB", "d10", ("10", "B")),
    ],
)
def test_columns_and_paragraphs_that_only_look_like_rolls(text, die, last):
    table = table_draft.build_table("t", table_text.read_draft(text))
    assert (table.die, (table.rows[-1].roll, table.rows[-1].text)) == (die, last)
    assert table_draft.faults(table) == []


def test_two_dice_and_a_missile_column_are_kept():
    two = table_draft.build_table("t", table_text.read_draft("2d6\tResult\n2-7\tA\n8-12\tB"))
    assert (two.die, table_draft.faults(two)) == ("2d6", [])
    both = table_draft.build_table("t", table_text.read_draft("|1-3|-|A|\n|4|1-4|B|"))
    assert [(row.roll, row.missile) for row in both.rows] == [("1-3", "-"), ("4", "1-4")]


def test_a_paste_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="10000 lines"):
        table_text.read_draft("1 a\n" + "b\n" * 10_000)


def test_a_range_that_became_a_date_is_named():
    with pytest.raises(Refusal, match=r"01-Mar.*date"):
        table_text.read_draft("01-Mar;A\n4;B\n5;C")
