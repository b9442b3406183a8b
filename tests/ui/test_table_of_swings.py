"""What a GM types into the table of dice goes where it was meant, and can be read back."""

import pytest

from gmtracker.ui.roster.targets import Spot


@pytest.fixture
def table(app):
    """The troll's turn."""
    app.command(
        "add Troll init=20",
        "add Ann side=party init=15 hp=60 ac=18 bab=11",
        "add Pip side=party init=12 hp=5 ac=10",
        "add Cora side=party init=11",
        "add Goblin x4 init=5",
        "start",
    )
    return app


def line(app, title):
    rows = app.page.rows.widgets
    return next(row for row in rows if row.isVisible() and row.title.text().startswith(title))


def retype(app, field, text):
    app.click_at(field)
    app.enter(text)


def attack(app, target, *dice):
    app.click_row(target, Spot.ATTACK)
    for title, die in zip(("Bite", "Claws 2", "Claws 1"), reversed(dice), strict=False):
        retype(app, line(app, title).field, die)


def asked(app):
    question = app.controller.pending[-1].question
    return question and question.title


def test_a_typed_ac_holds_for_the_other_swings(table):
    attack(table, "Cora", 10, 5, 15)
    retype(table, line(table, "Does it hit?").field, 17)
    assert asked(table) is None
    verdicts = [line(table, name).meaning.text() for name in ("Claws 2", "Bite")]
    assert verdicts == ["miss ▾", "hit ▾"]


def test_a_no_is_not_kept_for_another_die(table):
    attack(table, "Cora", 3, 5, 15)
    table.click("No", table.page.answers)
    retype(table, line(table, "Claws 1").field, 19)
    assert table.page.prompt.text().startswith("Does 28 hit?")


def test_a_no_is_not_kept_for_another_bonus(table):
    attack(table, "Cora", 3, 5, 15)
    table.click("No", table.page.answers)
    table.click("Flanking")
    assert table.page.prompt.text().startswith("Does 14 hit?")


def test_hit_and_miss_are_not_cut_off(table):
    attack(table, "Ann", 19, 2, 2)
    shown = [line(table, name).meaning.shown_caption for name in ("Claws 1", "Claws 2")]
    assert shown == ["hit ▾", "miss ▾"]
    assert line(table, "Claws 1").detail.text() == "28 vs AC 18"


def test_the_title_keeps_the_first_target_and_changes_say_whose_they_are(table):
    table.command("set Pip hp=1 ac=15")
    attack(table, "Ann", 2, 19, 2)
    table.click("on Ann")
    table.pick("Pip")
    retype(table, line(table, "Claws 2").damage, 3)
    table.click_row("Ann")
    retype(table, line(table, "Bite").field, 19)
    assert table.page.title.text() == "Attack on Pip"
    assert "Pip: AC" in table.page.preview.body.text()


def test_base_attack_gives_a_players_swings(table):
    table.command("next")
    table.click_row("Troll", Spot.ATTACK)
    table.click("Full", table.page)
    assert line(table, "Attack 3")
    retype(table, line(table, "Swings").field, 4)
    table.enter(5, 6, 7, 8)
    assert table.page.preview.body.text().count("miss") == 4


def test_a_player_known_by_name_is_asked_how_many_swings(table):
    table.command("next 3")
    table.click_row("Troll", Spot.ATTACK)
    table.click("Full", table.page)
    table.click("2", table.page.answers)
    table.enter(5, 6)
    assert table.page.preview.body.text().count("miss") == 2


def test_the_keyboard_follows_its_die_when_a_line_comes_in_above(table):
    table.command("next")
    table.click_row("Troll", Spot.ATTACK)
    table.click("Full", table.page)
    table.type("25 threat")
    retype(table, line(table, "Attack 2").field, 7)
    assert line(table, "Attack 2").field.text() == "7"
    assert asked(table) == "Confirmation"


def test_roll_the_rest_takes_every_typed_total(app):
    app.command("add Ann side=party", "add Pip side=party", "add Cora side=party", "start")
    app.type("31")
    app.window.log.setFocus()
    app.click_at(line(app, "Pip").field)
    app.type("32")
    app.click("Roll the rest")
    assert (app["Ann"].init, app["Pip"].init) == (31, 32)


def test_a_groups_attack_shows_its_blows_alone(table):
    table.command("next 4")
    table.click_row("Ann", Spot.ATTACK)
    table.click("All 4", table.page)
    for number in (4, 3, 2, 1):
        retype(table, line(table, f"Goblin {number}").field, 2)
    assert len(table.page.preview.body.text().splitlines()) == 4
    table.click("Apply")
    table.controller.select([])
    assert "(d20)" not in table.text()


def test_a_result_does_not_move_the_rolls(table):
    button = table.page.rolls[0]
    before = button.mapTo(table.window, button.rect().center())
    table.click_at(button)
    assert "Fortitude" in table.page.result.text()
    assert button.mapTo(table.window, button.rect().center()) == before


def test_the_damage_prompt_names_power_attack(table):
    table.command("next")
    table.click_row("Troll", Spot.ATTACK)
    table.click("for ▾")
    table.pick("for 3")
    table.enter(25)
    assert table.page.prompt.text().endswith("Remember: +3 from Power Attack.")
