from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from gmtracker.ui.control import pages
from gmtracker.ui.widgets.theme import look

TICK = QPoint(8, 8)


def opened(app):
    app.click("Player view")
    return app.window.player_view


def texts(view):
    return [piece.text for piece in view.pieces() if piece.text]


@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (1920, 1080)])
@pytest.mark.parametrize("count", [4, 15, 40, 100])
def test_everyone_who_stands_fits(fight, count, size):
    fight.command(f"add Goblin x{count} init=1", "next", "wound Ann midsection")
    view = opened(fight)
    view.resize(*size)
    pieces = [piece for piece in view.pieces() if piece.text]
    assert set(fight.controller.fight.names) | {"Next: Snik"} <= set(texts(view))
    for piece in pieces:
        assert view.rect().contains(piece.rect), piece
        assert look.width(piece.text, piece.size, piece.bold) <= piece.rect.width() + 1, piece
        assert piece.size >= 9, piece
    assert not [(a, b) for a, b in combinations(pieces, 2) if a.rect.intersects(b.rect)]


def test_the_fallen_make_room_in_a_crowd(fight):
    fight.command("add Goblin x15 init=1", "next", "damage Goblin* 30", "set Ann hp=-3")
    shown = texts(opened(fight))
    assert {"Ann", "Dying", "And 15 down"} <= set(shown)
    assert "Goblin 1" not in shown


def test_it_takes_no_keys_and_closes_by_mouse_in_full_screen(fight):
    view = opened(fight)
    assert view.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    fight.click("Full screen", view)
    assert view.isFullScreen()
    fight.click("Leave full screen", view)
    assert not view.isFullScreen()
    fight.click("Full screen", view)
    fight.click("Close", view)
    assert not view.isVisible()


@pytest.mark.qt_log_ignore("does not support lower", extend=True)
@pytest.mark.parametrize("is_open", [True, False])
def test_unplugging_its_display_leaves_a_window(fight, is_open):
    screen = QGuiApplication.primaryScreen()
    fight.window.show_player_view(screen)
    view = fight.window.player_view
    view.setVisible(is_open)
    QApplication.instance().screenRemoved.emit(screen)
    assert view.isVisible() == is_open
    assert not view.isFullScreen()
    assert view.width() < screen.availableGeometry().width()


def test_the_add_page_hides_and_disguises(fight):
    fight.controller.open_page(pages.AddCombatants())
    fight.type("doppelganger")
    fight.fill(fight.page.form, public_name="Guard", init="3")
    fight.click_at(fight.page.form.editors["hidden"], TICK)
    fight.click("Add", fight.page)
    sheet = fight.controller.fight.named("Doppelganger").sheet
    assert (sheet.public_name, sheet.hidden) == ("Guard", True)


def test_a_long_name_neither_clips_nor_moves_the_add_button(app):
    app.controller.open_page(pages.AddCombatants())
    QApplication.processEvents()
    button = app.page.primary
    place = button.geometry()
    app.type("young green dragon x2")
    assert app.page.title.text() == "Add 2 × Young Green Dragon"
    assert button.geometry() == place
    assert button.width() >= button.sizeHint().width()


def test_a_paste_is_disguised_in_the_fight_but_not_in_the_library(fight):
    QGuiApplication.clipboard().setText("Name\tHP\tAC\tSide\nSpy\t9\t12\tenemy\n")
    fight.window.paste()
    fight.fill(fight.page.secrecy, public_name="Monk")
    fight.page.kept.setChecked(True)
    fight.click_at(fight.page.secrecy.editors["hidden"], TICK)
    fight.click("Add", fight.page)
    sheet = fight.controller.fight.named("Spy").sheet
    assert (sheet.public_name, sheet.hidden) == ("Monk", True)
    assert fight.controller.session.library.get("Spy").public_name == ""


def test_a_condition_is_given_hidden_by_its_tick(fight):
    fight.click_row("Ann")
    fight.controller.open_page(pages.ChooseEffect())
    fight.click_at(fight.page.form.editors["hidden"], TICK)
    fight.pick_item(fight.page.results, "Shaken")
    fight.click("Add", fight.page)
    assert [effect.hidden for effect in fight.controller.fight.named("Ann").effects] == [True]
