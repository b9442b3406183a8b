"""The log folds its dice away, and can be copied."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication


def shown(app):
    log = app.window.log
    return "\n".join(map(log.row_text, range(log.rows.rowCount())))


def click_dice_link(app, words):
    log = app.window.log
    row = next(n for n, line in enumerate(shown(app).split("\n")) if words in line)
    log.reveal_row(row)
    app.click_at(log.viewport(), log.row_rect(row).topRight() + QPoint(-30, 8))


def test_dice_show_on_a_click_and_stay_as_the_log_grows(fight):
    fight.command("damage Grak 2d6", "damage Snik 3d4")
    folded = shown(fight)
    assert "2d6" not in folded
    click_dice_link(fight, "Grak takes")
    fight.command("next", "undo")
    assert ("2d6" in shown(fight), "3d4" in shown(fight)) == (True, False)
    click_dice_link(fight, "2d6")
    assert shown(fight) == folded


def test_dice_show_by_key_and_for_the_whole_log(fight):
    fight.command("damage Grak 2d6", "damage Snik 3d4")
    fight.press("Ctrl+L", "Right")
    assert ("2d6" in shown(fight), "3d4" in shown(fight)) == (False, True)
    fight.press("Left")
    assert "3d4" not in shown(fight)
    fight.press("Return")
    fight.pick("Show all dice")
    fight.command("damage Grak 3d8")
    assert all(dice in shown(fight) for dice in ("2d6", "3d4", "3d8"))


def test_saves_remarks_and_rows_that_do_nothing_are_never_folded(fight):
    fight.command("damage Grak 60 fort=30", "damage Grak 1 will=3", "effect Grak Wobbly")
    fight.command("effect Grak confused", "next result=15")
    for words in ("DC 15: passes", "ignored: will=3", "only a label", "Acts normally"):
        assert words in shown(fight)


def test_a_dying_enemy_is_mentioned_only_when_it_dies(fight):
    fight.command("wound Snik major-artery", "set Snik hp=-1", "next")
    before = shown(fight)
    fight.command("next")
    assert shown(fight).removeprefix(before) == "\nAnn's turn."
    fight.press("Ctrl+L", "Right")
    assert "Snik is dying and weakens" in shown(fight)
    fight.command("set Snik hp=-9", "next", "next")
    assert shown(fight).endswith("Grak's turn.\nSnik is dead.\nAnn's turn.")


def test_an_entry_or_the_whole_log_is_copied(fight):
    fight.command("damage Grak 7", "damage Snik 3")
    fight.press("Ctrl+L", "Up", "Ctrl+C")
    assert QApplication.clipboard().text() == "Grak takes 7 damage: 200 → 193 HP."
    fight.click_log("Snik takes")
    fight.pick("Copy the whole log")
    copied = QApplication.clipboard().text()
    assert "\n\nRound 2\nAnn's turn.\nGrak takes 7" in copied
    assert copied.endswith("Snik takes 3 damage: 20 → 17 HP.")


def test_a_struck_entry_says_so_and_keeps_its_dice_folded_through_a_file(fight):
    fight.command("damage Grak 2d6")
    fight.click_log("Grak takes")
    fight.pick("Strike")
    assert ("Struck: Grak takes" in shown(fight), "2d6" in shown(fight)) == (True, False)
    fight.command("save struck.yaml", "open struck.yaml")
    assert ("Struck: Grak takes" in shown(fight), "2d6" in shown(fight)) == (True, False)
    fight.press("Ctrl+L", "Right")
    assert any(line.startswith("Struck:") and "2d6" in line for line in shown(fight).split("\n"))
