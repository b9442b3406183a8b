"""A pack's rows in words, for the rules browser."""

from gmtracker.rules.content import steps as step_types
from gmtracker.rules.content.expressions import fill_in
from gmtracker.rules.content.pack import Pack, Result, Row
from gmtracker.rules.content.steps import Ending, Step, Steps
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.effect import Effect

EXAMPLE_MULTIPLIER = 2

_DAMAGE = {
    "none": "No damage.",
    "normal": "Normal damage.",
    "multiplied": "Multiplied damage.",
    "massive": "Damage with 1 added to the multiplier.",
    "double": "Double damage.",
    "triple": "Triple damage.",
}
_CIRCUMSTANCES = {
    "nonlethal": "the blow is nonlethal",
    "natural-weapon": "the weapon is natural",
    "raging": "the target is raging",
    "not-humanoid": "the body is not humanoid",
    "shield-arm": "it is the shield arm",
    "tireless": "it is level 17 or more",
}
_FIXED: dict[type, str] = {
    step_types.EndEffect: "It ends.",
    step_types.Kill: "Death.",
    step_types.Collapse: "Down to −1 HP.",
    step_types.DropWeapon: "The weapon drops.",
    step_types.BreakWeapon: "The weapon breaks.",
    step_types.DamageWeapon: "The weapon takes its own damage, less hardness.",
    step_types.FreeAttack: "The attacker gets a free attack.",
}


def ending_text(ends: Ending) -> str:
    ways = (
        ends.rounds and f"after {ends.rounds} round{'s' * (ends.rounds != '1')}",
        ends.seconds and f"after {ends.seconds} seconds",
        ends.minutes_after_fight and f"{ends.minutes_after_fight} minutes after the fight",
        ends.rest_days and f"after {ends.rest_days} days of rest at full HP",
        ends.healing
        and (
            "with any healing" if ends.healing == "1" else f"with {ends.healing} points of healing"
        ),
        ends.heal_dc and f"with a DC {ends.heal_dc} Heal check",
        ends.until and wording.UNTIL_TEXTS[ends.until][0],
    )
    return f"Ends {', or '.join(filter(None, ways))}." if any(ways) else ""


def result_text(book: Rulebook, pack: Pack, result: Result) -> str:
    severity = pack.severities.get(result.severity)
    parts = [
        result.text if result.text != result.name else "",
        _DAMAGE[result.damage] if result.damage else "",
        f"Fortitude DC {result.death_save} or die." if result.death_save else "",
        f"The wound is {result.severity.title()}. {ending_text(severity.ends)}" if severity else "",
        _steps_text(book, pack, result.steps),
        f"Roll on {pack.tables[result.table].name}." if result.table else "",
        "Left as a note on the victim." if isinstance(result, Row) and result.is_only_text else "",
    ]
    for circumstance, other in result.instead.items():
        text = (
            other.name
            if other.name.endswith(".")
            else f"If {_CIRCUMSTANCES[circumstance]}: {other.name}."
        )
        parts.append(text)
    return " ".join(filter(None, parts))


def _steps_text(book: Rulebook, pack: Pack, steps: Steps) -> str:
    return " ".join(_step_text(book, pack, step) for step in steps)


def _step_text(book: Rulebook, pack: Pack, step: Step) -> str:
    match step:
        case step_types.Check():
            dc = f", DC {step.dc}" if step.dc else ""
            outcomes = (("Failed", step.failed), ("Passed", step.passed))
            texts = (f"{word}: {_steps_text(book, pack, then)}" for word, then in outcomes if then)
            return " ".join((f"{wording.check_title(step)}{dc}.", *texts))
        case step_types.Give():
            rule = pack.effect(step.effect) or book.conditions[step.effect]
            does = wording.what_it_does(Effect(0, rule, EXAMPLE_MULTIPLIER))
            if rule.lists_numbers:  # Its name and text are the row's own.
                does = does[len(rule.text) :]
            else:
                does = [f"{rule.name}.", *(does if rule.kind != "condition" else ())]
            lines = (*does, ending_text(step.ends or rule.ends))
            return " ".join(filter(None, lines))
        case step_types.Harm():
            return " ".join(filter(None, (step.amount, step.type, "damage.")))
        case step_types.HitSelf():
            return (
                f"Hits itself for {'the weapon dice alone' if step.dice_only else 'normal damage'}."
            )
        case step_types.ThrowWeapon():
            return (
                f"The weapon flies {step.feet} ft; a d{len(step.directions)} gives the direction."
            )
        case step_types.RollOn():
            severity = f", {step.severity.title()}" if step.severity else ""
            return f"{'The attacker picks a' if step.called else 'Roll a'} {step.table}{severity}."
        case step_types.Setback():
            return f"The next action comes {step.by} later."
        case step_types.HitAlly():
            return (
                "Normal damage to an ally who is hit. Otherwise: "
                f"{_steps_text(book, pack, step.otherwise)}"
            )
        case step_types.Say():
            return f"It {fill_in(step.text, EXAMPLE_MULTIPLIER)}"
        case step_types.Unless():
            return f"Unless {_CIRCUMSTANCES[step.when]}: {_steps_text(book, pack, step.then)}"
        case step_types.ToAttacker():
            return f"For the attacker: {_steps_text(book, pack, step.then)}"
    return _FIXED[type(step)]


def rulings(pack: Pack, table_key: str) -> list[str]:
    table = pack.tables[table_key]
    found = [table.ruling]
    for row in table.rows:
        severity = pack.severities.get(row.severity)
        found.append(severity.ruling if severity else "")
        for step in step_types.walk(row.steps):
            rule = pack.effect(step.effect) if isinstance(step, step_types.Give) else None
            found.append(f"{rule.name}: {rule.ruling}" if rule and rule.ruling else "")
    return list(dict.fromkeys(filter(None, found)))
