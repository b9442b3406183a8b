"""Whether what a pack's `when` or `instead` asks is so."""

from gmtracker.rules.content.circumstances import read_circumstance
from gmtracker.rules.content.expressions import evaluate
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.effect import Cause
from gmtracker.rules.play import amounts, health, weapons


def holds(scene: Scene, text: str, cause: Cause) -> Rule[bool]:
    is_negated, words, comparison = read_circumstance(text)
    if comparison is None:
        return any(_is_so(scene, word, cause) for word in words) != is_negated
    left = evaluate(comparison.left, (yield from amounts.values(scene, comparison.left, cause)))
    right = evaluate(comparison.right, (yield from amounts.values(scene, comparison.right, cause)))
    return comparison.holds(left, right) != is_negated


def _is_so(scene: Scene, word: str, cause: Cause) -> bool:
    victim = scene.stats(cause.victim)
    sheet = victim.sheet
    match word:
        case "nonlethal":
            return cause.nonlethal
        case "critical":
            return cause.is_critical
        case "natural-weapon":
            return weapons.at_risk(scene, cause).natural
        case "not-humanoid":
            return victim.body != "humanoid" and not scene.fight.options.any_body
        case "shield-arm":
            wound = victim.combatant.effect(cause.effect)
            return bool(wound and sheet.shield and not wound.part.startswith(sheet.weapon_arm))
        case "regenerating":
            return health.regenerates(sheet, cause.types)
    return word in victim.words
