"""Selecting in the roster, marking in the log, and what a screen reader is told."""

from PySide6.QtCore import Qt

from gmtracker.ui.roster.targets import Spot

CONTROL = Qt.KeyboardModifier.ControlModifier


def names(app):
    return [each.name for each in app.controller.fight.order]


def test_del_removes_the_selected_but_never_just_whoever_is_acting(fight):
    fight.press("Esc", "Esc")
    assert fight.roster.hasFocus()
    fight.press("Del")
    assert names(fight) == ["Ann", "Grak", "Snik"]
    fight.click_row("Grak")
    fight.press("Del")
    assert names(fight) == ["Ann", "Snik"]
    fight.press("Del")
    assert names(fight) == ["Ann", "Snik"]


def test_a_screen_reader_hears_the_name_hp_and_wounds_of_a_row(fight):
    fight.command("damage Grak 13", "wound Grak major-artery x=2")
    fight.click_row("Ann")
    fight.press("Down")
    spoken = fight.roster.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    assert "Grak" in spoken
    assert "HP 187 / 200" in spoken
    assert "major artery" in spoken.lower()


def test_a_group_stays_selected_through_reordering_undo_and_a_row_button(fight):
    fight.click_row("Snik")
    fight.click_row("Grak", modifiers=CONTROL)
    fight.press("Ctrl+Up", "Ctrl+Up", "Ctrl+Z")
    assert names(fight) == ["Ann", "Snik", "Grak"]
    fight.click_row("Grak", Spot.DAMAGE)
    fight.enter(4)
    assert [fight[name].hp for name in names(fight)] == [60, 16, 196]


def test_the_log_is_walked_from_its_end(fight):
    fight.command("damage Grak 7", "damage Snik 3")
    fight.press("Ctrl+L", "Up", "Return")
    fight.pick("Strike")
    assert (fight["Grak"].hp, fight["Snik"].hp) == (200, 17)


def test_undoing_the_marked_entry_marks_no_other(fight, qapp):
    fight.command("damage Grak 7", "damage Snik 3")
    fight.press("Ctrl+L", "Ctrl+Z", "Return")
    assert qapp.activePopupWidget() is None
