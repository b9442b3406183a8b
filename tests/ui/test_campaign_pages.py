"""A campaign, by mouse."""

from PySide6.QtWidgets import QLineEdit


def choose(app, menu, text):
    bar = app.window.menuBar()
    title = next(action for action in bar.actions() if action.text().replace("&", "") == menu)
    app.click_at(bar, bar.actionGeometry(title).center())
    app.pick(text)


def replace_text(form, name, text):
    editor = form.editors[name]
    assert isinstance(editor, QLineEdit)
    editor.setText(text)


def test_preparing_says_what_is_paused_and_one_click_goes_back(fight):
    fight.command("save bridge.yaml", "damage Ann 9")
    fight.press("Ctrl+N")
    assert "the paused fight, bridge, is untouched" in fight.text(fight.window.header)
    fight.click("Back to round 2")
    assert (fight.heading, fight["Ann"].hp, fight["Grak"].hp) == ("Round 2", 51, 200)
    assert "paused" not in fight.text(fight.window.header)


def test_a_fight_left_behind_asks_at_the_top(fight):
    fight.command("save old.yaml", "damage Ann 9", "end", "open old.yaml")
    assert ("has moved on" in fight.text(fight.window.notice), fight["Ann"].hp) == (True, 60)
    fight.click("Use the party as it is now")
    assert (fight.window.notice.isVisible(), fight["Ann"].hp) == (False, 51)
    fight.press("Ctrl+Z")
    fight.click("Keep this fight's state")
    assert fight.controller.world.party.named("Ann").damage == 0


def test_a_character_is_levelled_retired_and_put_back_on_the_campaign_page(fight):
    fight.command("crit Ann by Grak rules=variant-criticals result=50 limb=left damage=9", "end")
    choose(fight, "Campaign", "Characters")
    assert "Broken left leg, from Grak" in fight.text()
    fight.click("Level up")
    fight.enter(68)
    assert (fight["Ann"].hd, fight["Ann"].hp, "Reaches level 7" in fight.text()) == (7, 59, True)
    fight.click("Retire")
    assert "Ann" not in fight.controller.fight.names
    fight.click("Bring back")
    fight.click("Sit out")
    fight.click("Edit", fight.page)
    replace_text(fight.page.form, "name", "<b>Anna</b>")
    fight.click("Save   Enter")
    fight.click("Bring in", fight.page)
    assert fight["<b>Anna</b>"].wounds == ["broken-leg"]
    fight.page.points.setCurrentIndex(1)
    fight.click("Put everyone back")
    assert (fight["Ann"].hp, fight["Ann"].wounds) == (60, [])


def test_a_new_campaign_is_named_and_is_there_after_a_restart(fight, open_app):
    choose(fight, "Campaign", "New campaign")
    fight.enter("Sands & <i>Sea")
    fight.command("add Zed side=party", "new")
    fight.window.close()
    again = open_app()
    again.click("Bring in the party")
    assert (list(again.controller.fight.names), again.controller.world.party.title) == (
        ["Zed"],
        "Sands & <i>Sea",
    )


def test_the_aftermath_puts_the_worst_first_keeps_an_ally_and_passes_a_night(fight):
    fight.command("add Bob side=party hp=20 hd=2 init=3", "add Edda side=party init=2")
    fight.command("add Bison side=ally hp=30 hd=5 init=1", "remove Edda", "damage Ann 9")
    fight.command("damage Bob 15")
    fight.click("End fight")
    text = fight.text()
    assert text.index("Bob") < text.index("Ann") < text.index("Fine: Bison")
    assert "Sat this one out: Edda" in text
    fight.click("Keep Bison")
    fight.click("A night")
    assert (fight["Bob"].hp, fight.controller.world.party.named("Bison").sheet.side) == (7, "ally")
    fight.click("Discard this run")
    assert fight.controller.world.party.named("Ann").damage == 0


def test_a_sheet_read_again_says_what_it_will_change(fight, tmp_path):
    (tmp_path / "party.csv").write_text("Name,HP,AC,Level\nAnn,68,19,7\nDan,9,12,1\n")
    fight.command("damage Ann 9", "end", "campaign")
    fight.click("Read a party sheet")
    fight.choose_file(tmp_path / "party.csv")
    assert "Updates Ann, whose wounds stay: level 6 → 7, maximum HP 60 → 68" in fight.text()
    fight.click("Add   Enter")
    assert (fight["Ann"].hp, [m.name for m in fight.controller.world.party.members]) == (
        59,
        ["Ann", "Dan"],
    )


def test_the_log_is_corrected_by_mouse_after_a_restart(fight, open_app):
    fight.command("damage Grak 7", "next")
    fight.window.close()
    again = open_app()
    again.click_log("193")
    again.pick("Strike")
    assert again["Grak"].hp == 200


def test_a_second_night_in_one_day_lasts_until_it_heals(fight):
    fight.command("damage Ann 20", "end")
    fight.click("A night")
    fight.click("10 minutes")
    fight.click("Till morning")
    assert fight["Ann"].hp == 52


def test_one_who_is_dying_off_the_list_can_be_brought_in_and_a_wound_outranks_a_scratch(fight):
    fight.command("add Bob side=party hp=20 init=3", "add Edda side=party hp=9 init=2")
    fight.command("wound Bob broken-leg", "damage Ann 1", "damage Edda 11", "remove Edda", "end")
    fight.click("Bring in Edda to treat")
    text = fight.text()
    assert text.index("−2 / 9") < text.index("Broken") < text.index("59 / 60")
