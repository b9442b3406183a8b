"""What a creature has by its type, its subtypes, its size and the scores that it lacks."""

from gmtracker.rules.basics.terms import Body
from gmtracker.rules.content.catalogue import Catalogue
from gmtracker.rules.model.creature import Sheet


def words_of(sheet: Sheet) -> frozenset[str]:
    lacking = (f"no-{score}" for score in sheet.lacks)
    return frozenset((sheet.type.replace(" ", "-"), sheet.size, *sheet.subtype, *lacking))


def body_of(sheet: Sheet, catalogue: Catalogue) -> Body:
    bodies = [trait.body for trait in catalogue.traits_of(words_of(sheet)) if trait.body]
    return sheet.body or (bodies[-1] if bodies else "humanoid")
