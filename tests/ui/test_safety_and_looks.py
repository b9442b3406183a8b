import pkgutil
import sys
from importlib import import_module
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMessageBox

import gmtracker.ui
from gmtracker.rules.play import health
from gmtracker.ui.app import crash, system_libraries
from gmtracker.ui.control.pages import PageRequest
from gmtracker.ui.roster.targets import Spot
from gmtracker.ui.widgets import guard
from gmtracker.ui.widgets.basic import tooltip
from gmtracker.ui.widgets.theme import COLOURS


def test_quitting_and_starting_again_brings_the_fight_and_the_layout_back(fight, open_app):
    fight.command("damage Grak 5")
    fight.window.prefer(theme="light", compact=True)
    assert fight.window.close()
    again = open_app()
    assert (again.heading, again["Grak"].hp, again.controller.settings.theme) == (
        "Round 2",
        195,
        "light",
    )
    assert "is back as you left it" in again.message
    again.press("Ctrl+Z")
    assert again["Grak"].hp == 200


def test_a_failing_autosave_shows_and_holds_the_window_open(open_app, tmp_path):
    (tmp_path / "data").mkdir()
    blocker = tmp_path / "data" / "fights"
    blocker.write_text("a file where the folder should be")
    app = open_app()
    app.command("add Grak")
    assert "Autosave is failing" in app.text(app.window.footer)
    assert not app.window.close()
    app.window.findChild(QMessageBox).reject()
    app.activate(app.window)
    blocker.unlink()
    app.command("add Snik")
    assert "failing" not in app.text(app.window.footer)


def test_saving_over_a_changed_file_asks_first(fight, tmp_path):
    fight.command("save fight.yaml", "damage Grak 1")
    (tmp_path / "fight.yaml").write_text("edited elsewhere")
    fight.press("Ctrl+S")
    assert (tmp_path / "fight.yaml").read_text() == "edited elsewhere"
    fight.click("Replace it", fight.window.findChild(QMessageBox))
    assert "Grak" in (tmp_path / "fight.yaml").read_text("utf-8")


def test_a_broken_file_at_start_is_named(open_app, tmp_path):
    (tmp_path / "cut.yaml").write_text("format_version: 1\nkind: encounter\n")
    assert "cut.yaml is cut off" in open_app(tmp_path / "cut.yaml").message


def test_a_bug_leaves_the_fight_alone_and_points_to_the_log(fight, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash.report_to(fight.controller)
    with monkeypatch.context() as patch:
        patch.setattr(health, "_announce", lambda *_: 1 / 0)
        fight.command("damage Grak 5")
    assert fight["Grak"].hp == 200
    assert "errors.log" in fight.message
    assert "ZeroDivisionError" in (tmp_path / "data" / "errors.log").read_text("utf-8")
    fight.command("damage Grak 5")
    assert fight["Grak"].hp == 195


def test_a_bug_under_a_key_press_does_not_take_the_process_down(fight, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash.report_to(fight.controller)
    fight.click_row("Grak", Spot.HP)
    monkeypatch.setattr(fight.page, "command", [].pop)
    fight.enter(5)
    assert "IndexError" in fight.message


def test_every_callback_of_qt_is_guarded():
    modules = pkgutil.walk_packages(gmtracker.ui.__path__, "gmtracker.ui.")
    found = (each for m in modules for each in vars(import_module(m.name)).values())
    ours = {c for c in found if isinstance(c, type) and c.__module__.startswith("gmtracker.ui")}
    overriding = {cls for cls in ours if any(map(guard.is_called_by_qt, vars(cls)))}
    assert len(overriding) > 15
    assert [cls for cls in overriding if not issubclass(cls, guard.Guarded)] == []


def test_markup_in_a_name_stays_text_everywhere(fight):
    name = "<b>Þórr</b> & Co"
    fight.command(f'set Ann name="{name}"', f'effect "{name}" "<i>x</i>"')
    fight.click_row(name)
    labels = [label for label in fight.window.findChildren(QLabel) if name in label.text()]
    assert len(labels) > 1
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    document = QTextDocument()
    document.setHtml(tooltip(fight.hover(name, Spot.NAME)))
    assert name in document.toPlainText()
    fight.click_row("Grak", Spot.CRIT)
    assert any(
        "& Co".replace("&", "&&") in b.text() for b in fight.page.findChildren(QAbstractButton)
    )


def test_the_player_view_follows_and_announces(fight):
    fight.command("set Snik hidden=yes")
    fight.click("Player view")
    fight.activate(fight.window)
    fight.command("crit Grak confirm=15 location=5 damage=7")
    texts = [piece.text for piece in fight.window.player_view.pieces()]
    assert {"Round 2", "60 / 60", "hurt", "Critical on Grak! Midsection"} <= set(texts)
    assert not [text for text in texts if "Snik" in text or "193" in text]
    fight.command("undo")
    assert fight.window.player_view.announcement == ""


@pytest.mark.parametrize("compact", [False, True])
def test_nothing_overlaps_or_clips_on_a_small_screen(fight, compact):
    name = "Grak the Exceedingly Long-Named, Scourge of the North 12"
    wounds = (
        "left-arm",
        "right-arm",
        "left-leg",
        "right-leg",
        "midsection",
        "blindness",
        "deafness",
        "dizziness",
    )
    fight.command(
        f'set Grak name="{name}"', *(f"wound Grak {w} severity=useless" for w in wounds), "next"
    )
    fight.window.prefer(compact=compact)
    fight.window.resize(1280, 720)
    QApplication.processEvents()
    assert (fight.window.width(), fight.window.height()) == (1280, 720)
    box = fight.roster.row_rect(0)
    pieces = [piece for piece in fight.roster.pieces(1) if piece.text]
    assert all(box.contains(piece.rect) for piece in pieces)
    assert not [(a.text, b.text) for a, b in combinations(pieces, 2) if a.rect.intersects(b.rect)]
    assert any(piece.text.endswith("… 12") for piece in pieces)
    assert "Dizziness" in fight.hover("Grak", Spot.MORE_CHIPS)


def test_compact_rows_fit_sixteen(app):
    app.command("add Imp-kin x16")
    app.window.prefer(compact=True)
    QApplication.processEvents()
    assert app.roster.row_rect(15).bottom() <= app.roster.viewport().height()


def luminance(code):
    channels = (
        c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4
        for c in QColor(code).getRgbF()[:3]
    )
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("theme", [0, 1], ids=["dark", "light"])
def test_text_has_readable_contrast(theme):
    grounds = ("window", "list", "panel", "card", "current", "selected")
    pairs = [
        (ink, ground) for ink in ("text", "muted", "gold", "harm", "good") for ground in grounds
    ]
    pairs += [
        ("gold", "wound_fill"),
        ("harm", "harm_fill"),
        ("good", "good_fill"),
        ("bound", "bound_fill"),
        ("text", "plain_fill"),
        ("on_accent", "accent"),
    ]
    for pair in pairs:
        low, high = sorted(luminance(COLOURS[name][theme]) for name in pair)
        assert (high + 0.05) / (low + 0.05) >= 4.5, pair


def test_every_field_has_an_accessible_name_and_every_shortcut_is_unique(fight):
    for kind in PageRequest.__subclasses__():
        fight.window.side.page(kind)
    assert all(field.accessibleName() for field in fight.window.findChildren(QLineEdit))
    keys = [key.toString() for action in fight.window.action.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_zoom_enlarges_the_rows(fight):
    height = fight.roster.rowHeight(0)
    fight.press("Ctrl+=")
    assert fight.roster.rowHeight(0) > height


def test_a_missing_system_library_names_the_packages(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert "apt install libegl1" in system_libraries.advice("libEGL.so.1: cannot open")


def test_a_typed_save_keeps_the_encounter_that_it_replaces(app, tmp_path):
    app.command("add Dragon", "save boss.yaml", "new", "add Rat", "save boss.yaml")
    [spare] = (tmp_path / "data" / "replaced").iterdir()
    assert "Dragon" in spare.read_text("utf-8")
    assert spare.name in app.message


def test_the_chosen_party_file_outlasts_an_idle_second_window(open_app, tmp_path):
    first, idle = open_app(), open_app()
    first.activate(first.window)
    first.command("party thursday.yaml")
    idle.window.close()
    assert open_app().controller.session.head.world.party_file == str(tmp_path / "thursday.yaml")


def test_starting_with_the_next_encounter_pauses_the_last(fight, open_app, tmp_path):
    (tmp_path / "next.yaml").write_text("format_version: 1\nkind: encounter\nend: encounter\n")
    fight.command("damage Ann 9")
    fight.window.close()
    again = open_app(tmp_path / "next.yaml")
    assert (again["Ann"].hp, len(again.controller.fight.combatants)) == (51, 1)
    again.click("Back to round 2")
    assert (again.heading, again["Grak"].hp) == ("Round 2", 200)


def test_a_half_filled_form_outlasts_a_click_on_a_row(fight):
    fight.click_row("Grak")
    fight.press("F2")
    fight.fill(fight.page.form, will="7")
    fight.click_row("Snik")
    fight.click("Save   Enter")
    assert fight["Grak"].will == 7


def test_removing_from_the_library_takes_a_second_click(fight):
    fight.command("keep Grak")
    fight.click("+ Add")
    fight.type("grak")
    fight.click("Remove from your library")
    assert fight.controller.session.library.get("Grak")
    fight.click("Click again")
    assert fight.controller.session.library.get("Grak") is None
