"""Effects in words: for chips, the side panel and the log."""

from gmtracker.rules.basics.notation import counted, shown
from gmtracker.rules.basics.refusal import listing
from gmtracker.rules.content.expressions import evaluate, fill_in
from gmtracker.rules.content.modifiers import modifier_text
from gmtracker.rules.content.steps import Check, Harm
from gmtracker.rules.model.effect import Effect
from gmtracker.rules.model.fight import Combatant, Fight
from gmtracker.rules.model.timeline import ROUND, Moment, rough_span_text

ROLL_NAMES = {
    "fort": "Fortitude save",
    "ref": "Reflex save",
    "will": "Will save",
    "balance": "Balance check",
    "hea": "HEA check",
    "weapon": "Weapon check",
    "crushing-blow": "Crushing Blow check",
}

# In full, and for a chip.
UNTIL_TEXTS = {
    "rest": ("with a night's rest", ""),
    "turn": ("when its next turn starts", "until its turn"),
    "attack": ("with its next attack, or when its next turn ends", "next attack"),
    "this-turn": ("with its next attack, or when this turn ends", "next attack"),
}


def title(effect: Effect) -> str:
    if effect.severity:
        return f"{effect.name} · {effect.severity.title()}"
    if effect.rule.again == "add" or effect.rule.kind == "temporary-hp":
        return f"{effect.name} {effect.x}"
    return effect.name


def what_it_does(effect: Effect) -> list[str]:
    rule = effect.rule
    written = [fill_in(line, effect.x) for line in rule.text]
    if written and not rule.lists_numbers:
        return written
    changes = [modifier_text(*amount) for amount in rule.amounts(effect.x, effect.part)]
    lines = [*written, f"{listing(changes)}."] if changes else written
    if rule.speed_divisor > 1:
        lines.append(f"Speed divided by {rule.speed_divisor}.")
    if rule.conditions:
        lines.append(f"{listing(rule.conditions).capitalize()}.")
    for step in rule.each_turn:
        if isinstance(step, Check):
            lines.append(f"Each round: {check_text(step, effect.x)}.")
        elif isinstance(step, Harm):
            lines.append(f"Each round: {step.amount} {step.type} damage.".replace("  ", " "))
    return lines


def check_title(check: Check) -> str:
    return ROLL_NAMES[check.roll] + (f" [Diff {check.diff}]" if check.diff else "")


def check_text(check: Check, x: int) -> str:
    risk = f", or {fill_in(check.risk, x)}" if check.risk else ""
    dc = f", DC {evaluate(check.dc, {'x': x})}" if check.dc else ""
    return f"{check_title(check)}{dc}{risk}"


def how_it_ends(effect: Effect, fight: Fight) -> str:
    if effect.parked:
        return "Waits until you roll or waive it."
    ways = []
    if effect.ends_at is not None:
        ways.append(_when(effect.ends_at, fight))
    if effect.minutes_after_fight is not None:
        minutes = counted(effect.minutes_after_fight, "minute")
        ways.append(
            f"{minutes} after the fight" if effect.minutes_after_fight else "with the fight"
        )
    if effect.rest_days is not None:
        days = counted(effect.rest_days, "day")
        ways.append(f"after {days} of rest at full HP ({effect.rested} so far)")
    if effect.healing == 1:
        ways.append("with any magical healing")
    elif effect.healing is not None:
        ways.append(f"with {effect.healing} points of magical healing ({effect.healed} so far)")
    if effect.heal_dc is not None:
        ways.append(f"with a DC {effect.heal_dc} Heal check")
    if effect.until:
        ways.append(UNTIL_TEXTS[effect.until][0])
    if "mends-with-rest" in effect.rule.flags:
        ways.append("as it mends, a point for each day of rest")
    return f"Ends {', or '.join(ways)}." if ways else "Lasts until removed."


def _when(moment: Moment, fight: Fight) -> str:
    rounds = fight.now.rounds_until(moment)
    if not rounds:
        return "as soon as time passes"
    if fight.second is not None and rounds <= 20:
        return f"at second {moment.second - fight.began}"
    if not fight.is_running or rounds > 20:
        return f"in {rough_span_text(rounds * ROUND)}"
    round_number = (moment.second - fight.began) // ROUND + 1
    if not moment.place:
        return f"as round {round_number} begins"
    return f"in round {round_number}, just before count {shown(-moment.place[0])}"


def progress(effect: Effect, fight: Fight) -> str:
    """The few words after a chip's title."""
    notes = []
    if effect.parked:
        notes.append("click to roll")
    if effect.next_at is not None and effect.rule.every:
        checks = [step for step in effect.rule.every.steps if isinstance(step, Check)]
        what = f"{checks[0].roll.title()} " if checks else ""
        notes.append(f"{what}in {counted(fight.now.rounds_until(effect.next_at), 'round')}")
    if effect.ends_at is not None:
        rounds = fight.now.rounds_until(effect.ends_at)
        if fight.second is not None and rounds <= 20:
            notes.append(f"{effect.ends_at.second - fight.now.second} s")
        elif rounds == 1 and effect.ends_at.place:
            notes.append(f"ends at {shown(-effect.ends_at.place[0])}")
        else:
            notes.append(rough_span_text(rounds * ROUND) if rounds else "ending")
    elif effect.minutes_after_fight is not None:
        minutes = effect.minutes_after_fight
        notes.append(f"fight + {minutes} min" if minutes else "this fight")
    elif effect.rest_days is not None:
        notes.append(f"rested {effect.rested} of {counted(effect.rest_days, 'day')}")
    elif effect.healing is not None:
        notes.append(f"healed {effect.healed} of {effect.healing}")
    elif effect.until:
        notes.append(UNTIL_TEXTS[effect.until][1])
    return " · ".join(filter(None, notes))


def reference(combatant: Combatant, effect: Effect) -> str:
    """How a command names exactly this effect: `major-artery:2`."""
    alike = [other.id for other in combatant.effects if other.key == effect.key]
    return effect.key if len(alike) == 1 else f"{effect.key}:{alike.index(effect.id) + 1}"
