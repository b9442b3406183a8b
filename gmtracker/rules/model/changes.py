"""What `add`, `set` and `arm` change, once `language/fields.py` has read it."""

from typing import Any

from msgspec.structs import replace

from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.terms import SCORES
from gmtracker.rules.model.creature import Sheet

LACKING = "-"  # In place of a score.


class Changes(Record, frozen=True):
    sheet: dict[str, Any] = {}  # By the names in `Sheet`, and those of the scores.
    weapon: dict[str, Any] = {}  # By the names in `Weapon`.
    state: dict[str, Any] = {}  # hp, rolls_hp, init, nonlethal, where (the weapon is), wield.
    typed: dict[str, str] = {}  # As the GM gave them, for the log.

    def applied_to(self, sheet: Sheet) -> Sheet:
        if "wield" in self.state:
            index = sheet.weapon_index(self.state["wield"])
            others = sheet.weapons[:index] + sheet.weapons[index + 1 :]
            sheet = replace(sheet, weapons=(sheet.weapons[index], *others))
        values = dict(self.sheet)
        scores = {score: values.pop(score) for score in SCORES if score in values}
        if scores:
            every = {**sheet.scores, **dict.fromkeys(sheet.lacks, LACKING), **scores}
            values["scores"] = {score: n for score, n in every.items() if isinstance(n, int)}
            values["lacks"] = tuple(score for score, n in every.items() if n == LACKING)
        if "skills" in values or "balance" in values:  # Balance has a field to itself.
            skills = {"balance": sheet.skills.get("balance")} | values.get("skills", sheet.skills)
            skills["balance"] = values.pop("balance", skills["balance"])
            values["skills"] = {
                skill: total for skill, total in skills.items() if total is not None
            }
        sheet = replace(sheet, **values)
        return (
            sheet.with_weapon(0, replace(sheet.weapons[0], **self.weapon)) if self.weapon else sheet
        )
