from PySide6.QtWidgets import QAbstractButton

from gmtracker.rules.engine import commands
from gmtracker.ui.control import pages


def chips(app):
    buttons = app.page.circumstances.parties.findChildren(QAbstractButton)
    return [button.text() for button in buttons if button.isVisible()]


def test_the_acting_creature_is_never_shown_as_its_own_attacker(fight):
    fight.controller.issue(commands.Crit(by="Ann"))
    fight.click("Nobody", fight.page)
    assert chips(fight)[:2] == ["on Ann ▾", "by someone ▾"]


def test_the_attacker_that_was_asked_for_is_shown_with_its_weapon(fight):
    fight.command("crit Ann")
    fight.click("Grak", fight.page)
    assert chips(fight)[:3] == ["on Ann ▾", "by Grak ▾", "1d6 ▾"]


def test_a_standard_weapon_is_saved_as_the_form_shows_it(fight):
    fight.controller.open_page(pages.EditWeapon(fight.controller.fight.named("Snik")))
    fight.page.picker.setFocus()
    fight.type("javelin")
    fight.page.form.enter({"missile": "no"})
    fight.click("Save", fight.page)
    weapon = fight.controller.fight.named("Snik").sheet.weapons[0]
    assert (weapon.name, weapon.missile) == ("javelin", False)
