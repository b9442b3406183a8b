"""The jobs of an evening, by mouse, with their steps counted: a click, a chord or a typed value."""

import pytest
from PySide6.QtCore import Qt

from gmtracker.ui.roster.targets import Spot

PARTY = ("Ann", "Bob", "Cora", "Dag", "Eve")


@pytest.fixture
def table(app):
    """Round 1, the troll's turn; four goblins are next, and then the party."""
    for count, name in enumerate(PARTY):
        app.command(f"add {name} side=party hp=400 hd=6 ac=1 flat=1 ref=2 init={9 - count}")
    app.command(
        "set Ann skills=spot:7 attack=9/4 weapon=1d8+3/19-20/x2 bab=6 sneak=3d6",
        "add Troll init=20",
        "add Goblin x4 init=15",
        "rules crits=core fumbles=core",
        "start",
    )
    return app


def steps(app, *actions):
    for action in actions:
        action()
    assert app.controller.pending == []
    return len(actions)


def log(app):
    return [line.text for line in app.controller.session.head.lines if line.tone != "roll"]


def blows(app):
    return [line for line in log(app) if " → " in line.partition(":")[0]]


def test_a_critical_that_the_app_rolls_is_two_steps(table):
    table.command("rules crits=critical-blows", "set Ann fort=40 balance=40")
    table.controller.session.rolling = "everything"
    assert (
        steps(table, lambda: table.click_row("Ann", Spot.CRIT), lambda: table.press("Return")) == 2
    )
    assert table["Ann"].hp < 400


def test_an_enemys_full_attack_is_two_steps_from_the_row(table):
    count = steps(table, lambda: table.click_row("Bob", Spot.ATTACK), lambda: table.click("Apply"))
    assert (count, [line.split(":")[0] for line in blows(table)]) == (
        2,
        ["Troll → Bob, claws", "Troll → Bob, claws", "Troll → Bob, bite"],
    )


def test_and_three_from_the_card(table):
    count = steps(
        table,
        lambda: table.click("Full attack"),
        lambda: table.click_row("Bob"),
        lambda: table.click("Apply"),
    )
    assert (count, len(blows(table)), table["Bob"].hp < 400) == (3, 3, True)


def test_four_goblins_attack_and_the_turn_moves_on_in_four(table):
    table.press("Space")
    count = steps(
        table,
        lambda: table.click_row("Bob", Spot.ATTACK),
        lambda: table.click("All 4"),
        lambda: table.click("Apply"),
        lambda: table.click("Next turn"),
    )
    attack = table.controller.session.head.previous
    assert sum(" → Bob" in line.text for line in attack.lines) == 4
    assert (count, table.controller.fight.current.name) == (4, "Ann")


def test_a_secret_spot_check_for_the_party_is_two_steps(table):
    bar = table.window.menuBar()
    fight = next(action for action in bar.actions() if action.text() == "F&ight")
    table.command("effect Ann shaken")
    count = steps(
        table,
        lambda: table.click_at(bar, bar.actionGeometry(fight).center()),
        lambda: table.pick("Secret Spot"),
    )
    assert (count, [line.split(",")[0] for line in log(table)]) == (2, list(PARTY))
    assert "+5; −2 Shaken" in table.text()


def test_each_swing_has_its_own_target(table):
    table.click_row("Bob", Spot.ATTACK)
    bite = next(row for row in table.page.rows.widgets if row.title.text() == "Bite")
    table.click_at(bite.target)
    table.pick("Cora")
    table.click("Apply")
    assert [line.split(",")[0] for line in blows(table)] == ["Troll → Bob"] * 2 + ["Troll → Cora"]


def test_the_swings_move_on_when_the_target_drops(table):
    table.command("set Bob hp=1", "attack Bob by Troll full d20=15,15,15")
    assert "Bob is down" in table.text()
    table.click_row("Cora")
    table.press("Return")
    assert [line.split(",")[0] for line in blows(table)] == ["Troll → Bob"] + ["Troll → Cora"] * 2


def test_a_player_calls_the_total_and_is_reminded_of_what_counts(table):
    table.command("next 5", "effect Ann bless 9", "wound Ann broken-arm part=right x=3")
    table.click_row("Troll", Spot.ATTACK)
    assert "Remember: −6 Broken right arm, +1 Bless" in table.text()
    table.enter(23, 9, "")
    assert blows(table) == ["Ann → Troll: 23 vs AC 16: hit, 9 nonlethal damage: 0 → 9 nonlethal."]


@pytest.mark.parametrize(
    ("typed", "button", "outcome"),
    [
        ("", "Threat", "a threat: critical"),
        ("15", "Threat", "15 vs AC 16: miss"),
        ("", "Natural 1", "natural 1: miss"),
    ],
)
def test_a_threat_or_a_natural_1_is_one_click(table, typed, button, outcome):
    table.command("next 5")
    table.click_row("Troll", Spot.ATTACK)
    table.type(typed)
    table.click(button, table.page.answers)
    if "critical" in outcome:
        table.enter(30, 14)
    table.press("Return")
    assert outcome in blows(table)[0]


def test_sneak_power_and_coup_are_one_click(table):
    table.command("next 5", "add Post hp=99 ac=5 fort=0 init=1", "effect Post unconscious")
    table.click_row("Post", Spot.ATTACK)
    table.click("Sneak")
    table.click("for ▾")
    table.pick("for 3")
    assert "−3 Power Attack" in table.text()
    table.click("Coup")
    table.enter(20, 10, "")
    assert "coup de grace, 30 damage" in blows(table)[0]
    assert table["Post"].state == "dead"


def test_a_groups_saves_are_one_table_filled_in_any_order(table):
    table.command("damage Ann,Bob,Troll,Cora 20 fire save=ref/15")
    fields = {f.cell.question.about: f for f in table.page.rows.fields}
    assert list(fields) == ["Ann", "Bob", "Troll", "Cora"]
    table.click_at(fields["Cora"])
    table.type("15")
    table.click_at(fields["Bob"])
    table.enter(14)
    assert fields["Ann"].hasFocus()
    table.enter(19)
    assert [table[name].hp for name in ("Ann", "Bob", "Cora")] == [390, 380, 390]


def test_so_are_initiatives(table):
    table.command("end", "start")
    fields = {f.cell.question.about: f for f in table.page.rows.fields}
    for count, name in enumerate(reversed(PARTY)):
        table.click_at(fields[name])
        table.enter(60 - count)
    assert [each.name for each in table.controller.fight.order[:5]] == list(reversed(PARTY))


def test_a_save_rolls_on_a_click_for_one_or_for_the_selection(table):
    table.click("Will")
    assert log(table)[0].startswith("Troll, Will save: ")
    table.click_row("Goblin 1")
    table.click_row("Goblin 4", modifiers=Qt.KeyboardModifier.ShiftModifier)
    table.click("or any skill")
    table.type("12")
    table.click("Move Silently")
    assert [" vs DC 12: " in line for line in log(table)] == [True] * 4


def test_dice_in_the_command_bar_roll_and_a_digit_presses_a_line_of_the_card(table):
    table.command("2d1+3")
    assert table.message == "2d1+3: 5"
    table.window.take_keyboard()
    table.press("1")
    assert (table.controller.pending[-1].command.full, "Whom did Troll" in table.text()) == (
        True,
        True,
    )


def test_rolling_the_rest_never_tosses_a_coin_for_the_gm(table):
    table.command("end", "rules crits=percentile clock=seconds", "attack Bob by Troll d100=50")
    table.press("Ctrl+Return")
    assert (table.controller.pending[-1].question.key, "Click an answer" in table.text()) == (
        "hit",
        True,
    )


def test_power_attack_is_one_click_for_as_much_as_last_time(table):
    table.command("next 5")
    table.click_row("Troll", Spot.ATTACK)
    table.click("Power 6")
    assert "−6 Power Attack" in table.text()
    table.press("Esc")
    table.command("attack Troll by Ann power=2 d20=2")
    table.click_row("Troll", Spot.ATTACK)
    table.click("Power 2")
    assert "−2 Power Attack" in table.text()


def test_a_critical_is_one_line_with_its_damage(table):
    table.command("crit Bob by Troll damage=19")
    assert log(table) == ["Troll crits Bob: 19 damage: 400 → 381 HP."]
