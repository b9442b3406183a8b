from pathlib import Path

import pytest

from gmtracker.storage import party_file


def saved(name):
    return next(m for m in party_file.read(Path("data/party.yaml")).members if m.name == name)


@pytest.fixture
def after_a_fight(sitting):
    game = sitting()
    game("add Lurker hp=9 init=5", "effect Lurker bless 2 rounds", "save next.yaml", "new")
    game("add Ann side=party hp=30 hd=4 init=9", "add Grak hp=9 init=1 weapon=5", "start")
    game("crit Ann by Grak rules=variant-criticals result=50 limb=left", "heal Ann 4")
    return game("effect Ann stunned 20 rounds", "effect Ann prone", "save midway.yaml", "end")


def test_a_broken_leg_is_still_there_half_healed_in_the_next_fight(after_a_fight, sitting):
    prepared = Path("next.yaml").read_bytes()
    after_a_fight.quit()
    game = sitting()("open next.yaml", "start init=3")
    ann = game["Ann"]
    assert (ann.hp, ann.wounds, ann.speed, ann.weapon) == (29, ["broken-leg"], 15, "held")
    assert "prone" not in ann.conditions
    assert game("heal Ann 4")["Ann"].wounds == []
    assert "fit to run again" in game.refuses("save")
    assert Path("next.yaml").read_bytes() == prepared


def test_the_clock_runs_on_between_fights(after_a_fight):
    game = after_a_fight("wait 1 minute", 'open next.yaml passed="9 rounds"', "start init=3")
    assert "stunned" in game["Ann"].conditions
    assert "stunned" not in game("next 2")["Ann"].conditions
    assert "bless" in game["Lurker"].conditions


def test_undo_and_discard_put_the_saved_party_back(after_a_fight):
    game = after_a_fight("open next.yaml", "start init=3", "damage Ann 10", "end")
    assert saved("Ann").damage == 11
    game("undo")
    assert saved("Ann").damage == 1
    game("redo", "rest 1 day", "discard")
    assert saved("Ann").damage == 1


@pytest.mark.parametrize("opening", [("open midway.yaml",), ("sample", "start")])
def test_old_fights_and_the_sample_leave_the_party_alone(after_a_fight, opening):
    before = Path("data/party.yaml").read_bytes()
    after_a_fight(*opening, "damage Ann 10", "end", "rest 1 day")
    assert Path("data/party.yaml").read_bytes() == before


def test_a_fight_saved_midway_resumes_and_still_updates_the_party(after_a_fight):
    game = after_a_fight("open next.yaml", "start init=3", "damage Ann 10", "save second.yaml")
    fight = game.session.fight
    assert game("new", "open second.yaml").session.fight == fight
    game("end")
    assert saved("Ann").damage == 11


@pytest.mark.parametrize(
    ("leave", "hp", "count"), [("end", 19, 2), ("discard", 29, 2), ("join", 19, 3)]
)
def test_opening_the_next_encounter_winds_this_one_up(after_a_fight, leave, hp, count):
    game = after_a_fight(
        "open next.yaml", "start init=3", "damage Ann 10", f"open next.yaml leave={leave}"
    )
    assert (game["Ann"].hp, len(game.state["order"])) == (hp, count)


def test_reinforcements_get_numbers_and_initiative(after_a_fight):
    game = after_a_fight("open next.yaml", "start init=3", "join next.yaml init=17")
    assert game.state["order"] == ["Lurker 2", "Lurker", "Ann"]


def test_two_windows_do_not_undo_each_others_party(after_a_fight, sitting):
    other = sitting()("open next.yaml", "start init=3", "damage Ann 10", "end")
    after_a_fight("heal Ann 1")
    assert saved("Ann").damage == 11
    assert "changed elsewhere" in after_a_fight.session.problems[0]
    assert not other.session.problems


def test_a_script_keeps_no_party_unless_told_where(game):
    game("add Ann side=party hp=9", "start", "damage Ann 2", "end")
    assert not Path("data").exists()
    game("party data/party.yaml", "party save")
    assert saved("Ann").damage == 2


def test_a_newcomer_in_a_prepared_file_stays_and_one_who_left_the_party_does_not(after_a_fight):
    game = after_a_fight("new", "party join", "add Bob side=party", "save p.yaml", "new")
    game("add Cid side=party", "party save", "open p.yaml")
    assert game.state["order"] == ["Bob", "Cid"]


@pytest.mark.parametrize("way_back", [("undo", "undo"), ("strike 10",)])
def test_going_back_never_undoes_an_edit_of_the_partys_file(after_a_fight, way_back):
    path = Path("data/party.yaml")
    path.write_text(path.read_text("utf-8").replace("max_hp: 30", "max_hp: 44"), "utf-8")
    after_a_fight("start", "end")
    assert after_a_fight.session.head.since(10)[1][0].title == "choice of party"
    after_a_fight(*way_back)
    assert saved("Ann").sheet.max_hp == 44


def test_a_run_that_can_no_longer_be_discarded_says_so(after_a_fight):
    assert "that stands" in after_a_fight("save over.yaml", "open over.yaml").refuses("discard")
