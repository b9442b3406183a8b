"""What damage or healing will come to, found by playing it on a scratch copy."""

from contextlib import suppress

from msgspec.structs import replace

from gmtracker.language.amount_form import SAVE_NAMES, AmountCommand
from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.engine import commands, dispatch
from gmtracker.rules.engine.questions import Answer, Question, Test
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.engine.scene import ASIDES
from gmtracker.rules.model.campaign import World

_MOST_TARGETS = 8


def preview(world: World, book: Rulebook, command: AmountCommand) -> list[str]:
    dice, names = read_dice(command.amount), command.targets
    throw = command.save if isinstance(command, commands.Inflict) else None
    lines = []
    if throw:
        success = "for half" if throw.halves else "negates"
        lines.append(f"{SAVE_NAMES[throw.save]} DC {throw.dc} {success}. On a failed save:")
    if dice.pools:
        kinds = command.types if isinstance(command, commands.Damage) else ()
        # A roll counts for at least 1.
        return [*lines, " ".join((f"{max(1, dice.lowest)} to {max(1, dice.highest)}", *kinds))]
    lines += [
        _outcome(world, book, replace(command, targets=(name,)), has_save=throw is not None)
        for name in names[:_MOST_TARGETS]
    ]
    if len(names) > _MOST_TARGETS:
        lines.append(f"… and {len(names) - _MOST_TARGETS} more")
    return lines


def _outcome(world: World, book: Rulebook, command: AmountCommand, *, has_save: bool) -> str:
    scene = dispatch.new_scene(world, book)
    rule = dispatch.play(scene, command)
    question: Question | None = None
    try:
        with suppress(StopIteration):
            question = next(rule)
            if has_save and isinstance(question, Test) and not scene.lines:
                question = None
                question = rule.send(Answer("fail"))
    except Refusal as refusal:
        return str(refusal)
    told = next((line.text for line in scene.lines if line.tone not in ASIDES), "")
    return told or (question.prompt if question else "")
