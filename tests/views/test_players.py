from itertools import pairwise

import pytest

from gmtracker.views.players import PublicRow, announcement, public_view


def seen(game):
    return public_view(game.session.fight, game.session.book)


def announced(game):
    head = game.session.head
    return announcement(head.previous.world.fight, head.world.fight, head.crit_on)


@pytest.mark.parametrize("count", [25, 15, 1])
def test_a_hidden_creatures_turn_looks_like_the_next_one(duel, count):
    duel(f"add Assassin init={count} hidden=yes hp=7")
    views = []
    for _ in range(7):
        views.append((duel.state["turn"], seen(duel)))
        duel("next")
    for (turn, view), (_, following) in pairwise(views):
        assert "Assassin" not in repr(view)
        assert (view == following) == (turn == "Assassin")


def test_enemies_show_no_number_and_nobody_shows_a_note(duel):
    duel(
        'set Grak notes=secret public_name="Hooded one"',
        "effect Ann secretly-charmed",
        "effect Ann shaken",
    )
    duel("amend Ann shaken hidden=yes", "effect Ann bless")
    healths = [seen(duel(f"damage Grak {amount}")).rows[1].health for amount in (0, 1, 29, 31)]
    assert healths == ["unhurt", "hurt", "badly hurt", "down"]
    assert seen(duel).rows == (
        PublicRow("Ann", "party", True, "60 / 60", fraction=1, effects=("Bless (20 min)",)),
        PublicRow("Hooded one", "enemy", False, "down"),
    )


def test_numbering_does_not_give_a_hidden_one_away(duel):
    duel("add Imp-kin x3 init=1", 'set "Imp-kin 2" hidden=yes public_name=Shadow', "next")
    assert [row.name for row in seen(duel).rows[2:]] == ["Imp-kin 1", "Imp-kin 2"]


def test_a_critical_is_announced_without_its_hidden_party(duel):
    duel("set Grak hidden=yes", "crit Ann by Grak confirm=15 location=5")
    assert announced(duel) == "Critical on Ann! Midsection"
    assert announced(duel("crit Grak confirm=15 location=5")) == ""


def test_a_prepared_encounter_shows_only_the_party(game):
    assert [row.name for row in seen(game("add Ann side=party", "add Grak")).rows] == ["Ann"]


def test_an_ally_shows_no_number(duel):
    duel("add Mule side=ally hp=37 init=1", "damage Mule 6", "next")
    assert seen(duel).rows[2] == PublicRow("Mule", "ally", False, "hurt", is_next=True)


def test_a_wound_that_is_hidden_is_not_announced_when_it_is_renewed(duel):
    crit = "crit Ann by Grak rules=variant-criticals result=50 limb=left"
    assert announced(duel(crit)) == "Critical on Ann! Broken left leg"
    assert announced(duel("amend Ann broken-leg hidden=yes", crit)) == "Critical on Ann!"


def test_nonlethal_damage_shows_on_an_enemy(duel):
    healths = [seen(duel(f"damage Grak {n} nonlethal")).rows[1].health for n in (29, 1, 31)]
    assert healths == ["hurt", "badly hurt", "down"]
