"""The rows of the list: what fits, how chips look, and what their menus do."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gmtracker.ui.roster.targets import Spot
from gmtracker.ui.widgets.theme import look
from gmtracker.views.chips import EffectChip

SHIFT = Qt.KeyboardModifier.ShiftModifier


def right_click(app, name, target=Spot.NAME):
    view, point = app.roster.viewport(), app.spot(name, target)
    QTest.mouseClick(view, Qt.MouseButton.RightButton, pos=point)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, view.mapToGlobal(point))
    if not QApplication.activePopupWidget():
        QApplication.sendEvent(view, event)
    QApplication.processEvents()


def menu_texts():
    menu = QApplication.activePopupWidget()
    texts = [action.text() for action in menu.actions()]
    menu.close()
    return texts


def hasted(app):
    return [each.name for each in app.controller.fight.order if each.effects]


def resize(app, width, height):
    app.window.resize(width, height)
    QApplication.processEvents()
    assert (app.window.width(), app.window.height()) == (width, height)


def test_twelve_rows_and_three_lines_of_log_fit_a_small_laptop(app):
    app.command("add Imp-kin x12 init=5 hp=9", "start")
    resize(app, 1366, 690)
    assert app.roster.verticalScrollBar().maximum() == 0
    assert app.window.log.viewport().height() // app.window.log.rowHeight(0) == 3


@pytest.mark.parametrize(
    "name", ["Young Adult Green Dragon", "Half-Fiend Minotaur Barbarian Chief 12"]
)
def test_a_name_is_whole_while_there_is_room(fight, name):
    buttons = fight.spot("Ann", Spot.CRIT)
    fight.command(f'set Grak name="{name}"')
    assert name in [piece.text for piece in fight.roster.pieces(1)]
    assert fight.spot("Ann", Spot.CRIT) == buttons


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("width", [1000, 1366])
def test_the_plus_outlasts_any_number_of_chips(fight, compact, width):
    fight.window.prefer(compact=compact)
    resize(fight, width, 690)
    for number in range(14):
        fight.command(f'effect Grak "Marked by the witch {"abcdefghijklmn"[number]}" 5')
        pieces = fight.roster.pieces(1)
        [plus] = [piece for piece in pieces if piece.target is Spot.ADD_EFFECT]
        assert [piece for piece in pieces if piece.rect.intersects(plus.rect)] == [plus]
        assert fight.roster.row_rect(0).contains(plus.rect)
    fight.click_row("Grak", Spot.ADD_EFFECT)
    fight.enter("shaken 3")
    assert "shaken" in fight["Grak"].conditions


def test_chips_are_coloured_and_ordered_by_what_they_do(fight):
    fight.command(
        "effect Grak shaken",
        "effect Grak haste 5",
        "wound Grak broken-leg part=left",
        "effect Grak paralyzed",
        'effect Grak Smouldering each="1d6 fire"',
    )
    tones = [chip.tone for chip in fight.row("Grak").chips]
    assert tones == ["harm", "bound", "wound", "plain", "good"]


def test_the_acting_row_stays_marked_when_selected(fight):
    def colours():
        image, y = fight.roster.viewport().grab().toImage(), fight.roster.row_rect(0).center().y()
        return [image.pixelColor(x, y) for x in (2, fight.roster.columns.hp - 4)]

    assert colours() == [look.colour("accent"), look.colour("current")]
    before = fight.roster.viewport().grab().toImage()
    fight.click_row("Ann")
    assert colours() == [look.colour("accent"), look.colour("current")]
    assert fight.roster.viewport().grab().toImage() != before


def test_haste_comes_off_five_characters_in_two_steps(app):
    app.command("add Hero x5 side=party", "effect hero* haste 5")
    app.click_row("Hero 2", EffectChip)
    app.pick("Remove from everyone who has it (5)")
    assert hasted(app) == []
    app.press("Ctrl+Z")
    assert len(hasted(app)) == 5


def test_an_effect_comes_off_one_side_or_the_selected(app):
    app.command("add Hero x4 side=party", "add Grak", "effect hero*,Grak haste 5")
    right_click(app, "Hero 1", EffectChip)
    app.pick("Remove from its side (4)")
    assert hasted(app) == ["Grak"]
    for target, offer in ((EffectChip, "Remove from the selected (3)"), (Spot.NAME, "Take off")):
        app.press("Ctrl+Z")
        app.click_row("Hero 1")
        app.click_row("Hero 3", modifiers=SHIFT)
        right_click(app, "Hero 2", target)
        app.pick(offer)
        assert hasted(app) == ["Hero 4", "Grak"]


def test_a_wound_is_never_offered_for_removal_in_bulk(fight):
    fight.command("wound Grak major-artery", "wound Snik major-artery")
    fight.click_row("Grak", EffectChip)
    assert not [text for text in menu_texts() if "Remove from" in text]


def test_the_fled_and_the_surrendered_fold_with_the_downed_and_can_come_back(fight):
    fight.command("add Zog init=3 hp=5", "add Last init=1 hp=5", "damage Zog 30")
    for name, offer in (("Grak", "Fled"), ("Snik", "Surrendered")):
        right_click(fight, name)
        fight.pick(offer)
    assert "Last is next" in fight.window.header.turn.text()
    fight.click("Next turn")
    assert fight.controller.fight.current.name == "Last"
    assert fight.roster.row_text(2) == (
        "▸ 3 out of the fight: Grak (fled), Snik (surrendered), Zog (dead)"
    )
    fight.click_at(fight.roster.viewport(), fight.roster.row_rect(2).center())
    right_click(fight, "Grak")
    fight.pick("Fled")
    fight.command("next 2")
    assert (fight.heading, fight.controller.fight.current.name) == ("Round 3", "Grak")


def test_a_creature_changes_side_from_its_menu(fight):
    right_click(fight, "Snik")
    fight.pick("Change side to ally")
    assert fight.row("Snik").side == "ally"


def test_the_shield_tables_are_offered_only_under_percentile(fight):
    right_click(fight, "Grak")
    assert "Roll: Shield success" not in menu_texts()
    fight.command("rules crits=percentile")
    right_click(fight, "Grak")
    assert "Roll: Shield success" in menu_texts()


def test_a_screen_reader_is_told_who_acts_who_is_selected_and_why_a_number_changed(fight):
    fight.command("effect Grak stunned")
    fight.click_row("Grak")
    table = QAccessible.queryAccessibleInterface(fight.roster)
    cells = (table.child(n) for n in range(table.childCount()))
    ann, grak, _ = (cell for cell in cells if cell.role() == QAccessible.Role.Cell)
    assert ann.text(QAccessible.Text.Name).startswith("Ann, acting, party")
    assert grak.text(QAccessible.Text.Name).startswith("Grak, selected, enemy")
    assert (ann.state().selected, grak.state().selected) == (False, True)
    assert "AC is normally 16\n−2  Stunned" in grak.text(QAccessible.Text.Description)


def test_the_list_and_the_log_show_which_has_the_keyboard(fight):
    def framed():
        views = (fight.roster, fight.window.log)
        return [each.grab().toImage().pixelColor(0, 20) == look.colour("party") for each in views]

    fight.click_row("Grak")
    assert framed() == [True, False]
    fight.press("Ctrl+L")
    assert framed() == [False, True]


def test_a_command_repaints_only_the_rows_that_it_changed(fight, monkeypatch):
    fight.command("damage Snik 1")
    painted, paint_row = set(), fight.roster.paint_row
    monkeypatch.setattr(
        fight.roster, "paint_row", lambda *args: (painted.add(args[1]), paint_row(*args))
    )
    fight.controller.run_line("damage Snik 1")
    fight.qtbot.waitUntil(lambda: bool(painted))
    assert painted == {2}
