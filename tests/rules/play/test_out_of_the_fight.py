"""Those who have fled or surrendered take no turns, but time does not stop for them."""

import pytest

from gmtracker.rules.engine.commands import Next


def turn(game):
    return game.state["round"], game.state["turn"]


@pytest.mark.parametrize("condition", ["fled", "surrendered"])
def test_it_takes_no_turns_until_cleared_and_then_one_a_round(duel, condition):
    assert turn(duel(f"effect Grak {condition}", "next 3")) == (5, "Ann")
    assert turn(duel(f"clear Grak {condition}", "next")) == (5, "Grak")
    assert turn(duel("next")) == (6, "Ann")


def test_it_bleeds_and_its_timers_run(duel):
    duel('effect Grak cut each="2"', "effect Grak fled 2 rounds", "next 2")
    assert (duel["Grak"].hp, turn(duel)) == (56, (4, "Ann"))
    assert turn(duel("next")) == (4, "Grak")


def test_an_interrupted_turn_does_not_resume_after_a_surrender(duel):
    assert turn(duel("act Grak", "effect Ann surrendered", "next")) == (3, "Grak")


def test_on_the_seconds_clock_it_keeps_pace(game):
    game("rules clock=seconds", "add Ann init=1", "add Grak init=2", "start", "effect Grak fled")
    assert game("next 3").session.fight.second == 19
    assert game("clear Grak fled", "next").session.fight.second == 20


def test_with_everyone_out_there_is_no_next_turn(duel):
    assert "out of the fight" in duel("effect Ann,Grak fled").refuses("next")
    assert duel("remove Ann").state["turn"] is None


@pytest.mark.parametrize("line", ["effect Ann fled", "set Ann hp=-10"])
def test_passing_the_downed_stops_when_nobody_else_is_left(duel, line):
    session = duel("effect Grak unconscious", line).session
    session.commit(session.begin(Next(past_downed=True)))
    assert turn(duel) == (2, "Grak")
