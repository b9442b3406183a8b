"""The forms of the side panel: amounts, saves, corrections, targets and buttons."""

import pytest

from gmtracker.ui.roster.targets import Spot
from gmtracker.ui.widgets.basic import Button


def correct(app, words):
    app.click_log(words)
    app.pick("Correct")


def selected(app):
    return [app.controller.fight.combatants[who].name for who in app.controller.selection]


def test_typing_over_a_logged_amount_corrects_it(fight):
    fight.command("damage Ann 7", "heal Ann 2", "next")
    correct(fight, "takes 7 damage")
    fight.type("17")
    assert "Ann takes 17 damage" in fight.page.preview.text()
    fight.press("Return")
    assert fight["Ann"].hp == 45
    correct(fight, "heal")
    fight.enter("3+4")
    assert (fight["Ann"].hp, fight.controller.fight.current.name) == (50, "Grak")


@pytest.mark.parametrize(
    "line",
    [
        "damage Grak,Snik 7 fire half area",
        "damage Snik 7 +1 silver nonlethal by Grak",
        "damage Snik 7 bypass",
        "damage Snik 7 anyway",
        "damage Ann 2 str drain",
        "damage Ann 1 levels",
        "heal Ann 2",
        "temp Ann 5 from aid 3 minutes",
    ],
)
def test_a_correction_starts_from_the_whole_entry_and_says_if_nothing_changes(fight, line):
    fight.command("set Snik dr=2/magic", "set Ann str=14", "damage Ann 9", line)
    entry = fight.controller.session.head
    fight.command("next")
    head = fight.controller.session.head
    correct(fight, entry.lines[0].text)
    fight.press("Return")
    assert ("changes nothing" in fight.text(), fight.controller.session.head) == (True, head)


def test_a_correction_goes_on_to_the_entrys_dice(fight):
    fight.command("damage Snik 2d6 damage=7")
    correct(fight, "takes 7 damage")
    fight.enter("", "")
    assert (fight["Snik"].hp, "Nothing changed" in fight.message) == (13, True)
    correct(fight, "takes 7 damage")
    fight.enter(17, "")
    assert fight["Snik"].hp == 3


def test_one_who_has_since_left_can_still_be_corrected(fight):
    fight.command("damage Snik 7", "remove Snik")
    correct(fight, "takes 7 damage")
    fight.enter(9)
    assert "Snik takes 9 damage" in fight.controller.session.head.previous.lines[0].text


def test_an_entry_that_is_undone_meanwhile_is_not_corrected(fight):
    fight.command("damage Snik 7")
    correct(fight, "takes 7 damage")
    fight.command("undo", "damage Grak 1")
    fight.page.amount.setFocus()
    fight.enter(9)
    assert ("has changed" in fight.text(), fight["Snik"].hp, fight["Grak"].hp) == (True, 20, 199)


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("3+14", 12),
        ("8 + 1 fire", 6),
        ("8d1 fire", 5),
        ("9 bludgeoning", 9),
        ("9b", 9),
        ("9 b", 9),
        ("9 +1", 5),
        ("20 half", 5),
    ],
)
def test_the_amount_takes_sums_and_kinds(fight, typed, lost):
    fight.command("set Grak dr=5/bludgeoning resist=fire:3")
    fight.click_row("Grak", Spot.HP)
    fight.enter(typed)
    assert fight["Grak"].hp == 200 - lost


@pytest.mark.parametrize("typed", ["7 fier", "7 fire d20=3", '7 fire"', "2d", "7 str fire"])
def test_an_amount_that_is_not_understood_does_nothing(fight, typed):
    head = fight.controller.session.head
    fight.click_row("Grak", Spot.HP)
    fight.enter(typed)
    assert fight.page.error.text()
    assert (fight.page.preview.text(), fight.controller.session.head) == ("", head)


@pytest.mark.parametrize(
    ("amount", "kind", "save"),
    [("11", "", "Reflex"), ("2", "Str", "Fortitude"), ("2 con", "", "Fortitude")],
)
def test_a_dc_shows_the_save_that_is_then_asked(fight, amount, kind, save):
    fight.click_row("Ann", Spot.HP)
    fight.type(amount)
    fight.fill(fight.page.form, dc="15", kind=kind)
    assert fight.page.form.values()["save"] == save
    assert f"{save} DC 15 for half" in fight.page.preview.text()
    fight.page.amount.setFocus()
    fight.press("Return")
    assert save[:3].lower() in fight.controller.pending[-1].question.key


def test_no_save_means_no_save(fight):
    fight.click_row("Ann", Spot.HP)
    fight.type("11")
    fight.fill(fight.page.form, dc="15", save="n")
    assert fight.page.form.values()["dc"] == ""
    fight.click("Damage   Enter")
    assert (fight["Ann"].hp, fight.controller.pending) == (49, [])


def test_the_turn_moves_on_and_the_form_keeps_its_target_attacker_and_tick(fight):
    fight.command("set Snik dr=5/magic")
    fight.click_row("Snik", Spot.HP)
    fight.type("7b")
    fight.click("Next turn")
    assert selected(fight) == ["Snik"]
    fight.press("Return")
    assert (fight["Snik"].hp, fight.controller.fight.named("Ann").bypasses) == (13, ("magic",))


def test_make_your_own_takes_along_what_was_typed(fight):
    fight.click_row("Snik", Spot.ADD_EFFECT)
    fight.type("Hex 1d1+2")
    fight.click("Next turn")
    fight.click("Make your own")
    fight.press("Return")
    assert fight.chips("Snik") == ["Hex 3 rounds"]


@pytest.mark.parametrize("key", ["D", "U"])
def test_a_side_is_selected_with_one_click(fight, key):
    fight.command("add Bison side=ally init=1", "add Gone init=2 hp=1", "damage Gone 99")
    fight.click_row("Grak")
    fight.press(key)
    for text, names in {
        "The party": ["Ann", "Bison"],
        "The enemies": ["Grak", "Snik"],
        "Everyone": ["Ann", "Grak", "Snik", "Bison"],
        "Clear": [],
    }.items():
        fight.click(text, fight.page)
        marked = [b.text() for b in fight.page.groups.findChildren(Button) if b.isChecked()]
        assert (selected(fight), marked) == (names, [text] if names else [])
        assert [each.name for each in fight.page.targets] == names


def test_no_name_moves_a_button_or_is_clipped(app):
    def places():
        buttons = (*app.page.findChildren(Button), *app.window.header.findChildren(Button))
        return [each.geometry() for each in buttons if each.isVisible()]

    app.command("add Al")
    app.click("+ Add")
    app.type("Bo")
    before = places()
    app.type("b the Young Green Dragon & Friends")
    app.command('add "Cuthbert the Interminably Long-Winded"')
    app.qtbot.wait(1)
    assert places() == before
    primary = app.page.primary
    assert app.page.title.text().startswith("Add Bob")
    assert primary.shown_caption == primary.text()
    assert primary.fontMetrics().horizontalAdvance(primary.shown_caption) < primary.width()


def test_a_fixed_caption_is_shown_whole(fight):
    fight.click_row("Grak", Spot.HP)
    fight.qtbot.wait(1)
    for each in fight.page.findChildren(Button):
        assert each.isHidden() or each.shown_caption == each.text()
