"""Dice and checks that decide nothing in the tracker: the GM wants the number."""

from gmtracker.rules.basics.dice import read_dice, split_kind
from gmtracker.rules.basics.notation import LARGEST_NUMBER, shown, signed
from gmtracker.rules.basics.terms import SAVES
from gmtracker.rules.derived import wording
from gmtracker.rules.engine.commands import RollCheck, RollDice
from gmtracker.rules.engine.d20_roll import D20Roll
from gmtracker.rules.engine.questions import Total
from gmtracker.rules.engine.scene import Rule, Scene


def roll_dice(scene: Scene, command: RollDice) -> Rule[None]:
    text, kind = split_kind(command.dice)
    dice = read_dice(text)
    question = Total(
        key="result",
        title="Roll",
        prompt=f"Roll {dice}.",
        dice=dice,
        lowest=-LARGEST_NUMBER,
        lowest_rolled=-LARGEST_NUMBER,
        is_the_apps=True,
    )
    scene.totals.append(total := int((yield question).value))
    scene.say(f"{text}: {shown(total)} {kind}".strip())


def roll_check(scene: Scene, command: RollCheck) -> Rule[None]:
    title = wording.ROLL_NAMES[command.roll]
    for who in scene.ids_of(command.targets):
        name, bonus = scene[who].name, scene.stats(who).bonus(command.roll)
        is_called = scene.is_player(who) and not command.secret
        request = "Call out the total." if is_called else "Natural die, no bonuses."
        question = D20Roll(
            key="d20",
            title=title,
            prompt=f"{name}: {title}. {request}{wording.reminder(bonus) if is_called else ''}",
            about=name,
            is_players=is_called,
            is_the_apps=command.secret,
            together="check",
            bonus=bonus.value,
            takes_total=is_called,
            against=command.dc,
            has_naturals=command.roll in SAVES,
        )
        answer = yield question
        scene.totals.append(total := question.total(answer) or 0)
        succeeds, face = question.succeeds(answer), question.face(answer)
        verdict = "" if succeeds is None else f": {question.outcomes[succeeds]}"
        notes = [f"d20 {face}, {signed(bonus.value)}", wording.reasons(bonus)]
        notes += [] if bonus.known else ["its own bonus was not entered"]
        how = "" if answer.how == "called" else f" ({'; '.join(filter(None, notes))})"
        against = "" if command.dc is None else f" vs DC {command.dc}"
        secretly = ", in secret" if command.secret else ""
        scene.say(f"{name}, {title}{secretly}: {shown(total)}{against}{verdict}{how}.")
