"""The fields of the damage form as a command, and back. The amount reads as in a typed line."""

from collections.abc import Mapping

from msgspec.structs import replace

from gmtracker.language import readers
from gmtracker.language.effect_readers import read_duration
from gmtracker.language.own_effect import read_save
from gmtracker.language.words import Words, quote, split
from gmtracker.rules.basics.dice import split_amount
from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.basics.terms import DAMAGE_TYPES, SCORES
from gmtracker.rules.engine.commands import Damage, Drain, Heal, SavingThrow, Temp
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.fight import Fight

AmountCommand = Damage | Drain | Heal | Temp

NO_SAVE = "no save"
SAVE_NAMES = {"ref": "Reflex", "fort": "Fortitude", "will": "Will"}
# As the form lists them, with the words that a line has for them.
LOSSES = {
    **{f"{score.title()} damage": score for score in SCORES},
    **{f"{score.title()} drain": f"{score} drain" for score in SCORES},
    "negative levels": "levels",
}


def read_form(
    mode: str,
    fields: Mapping[str, str],
    targets: tuple[str, ...],
    fight: Fight,
    book: Rulebook,
) -> AmountCommand:
    amount, typed = split_amount(fields["amount"])
    if not amount:
        raise Refusal("Type the amount first.")
    kind = {"damage": fields["kind"], "heal": fields["what"]}.get(mode, "")
    chosen = LOSSES.get(kind, kind if kind in DAMAGE_TYPES else "")
    spelt_out = ("bypass" if word == "b" else word for word in typed.split())
    said = dict.fromkeys((*spelt_out, *chosen.split()))  # Typed and chosen counts once.
    words = Words(split(" ".join((quote(amount), *said))), fight)
    command: AmountCommand
    if mode == "damage":
        command = _with_options(readers.damage_to(targets, None, words, book), fields)
    elif mode == "heal":
        command = readers.healing_for(targets, words)
    else:
        command = readers.temp_hp_for(targets, words)
        lasts = read_duration(fields["lasts"]) if fields["lasts"].strip() else command.lasts
        command = replace(command, source=fields["source"].strip() or command.source, lasts=lasts)
    if left_over := words.rest() or " ".join(f"{key}=" for key in words.pairs):
        raise Refusal(f"“{left_over}” is not understood here.")
    return command


def _with_options(command: Damage | Drain, fields: Mapping[str, str]) -> Damage | Drain:
    command = replace(command, save=_save(fields) or command.save)
    if isinstance(command, Drain):
        return command
    return replace(
        command,
        nonlethal=command.nonlethal or fields["nonlethal"] == "yes",
        halved=command.halved or fields["half"] == "yes",
        area=command.area or fields["area"] == "yes",
    )


def _save(fields: Mapping[str, str]) -> SavingThrow | None:
    if fields["save"] == NO_SAVE:
        return None
    if not fields["dc"].strip():
        raise Refusal("Give the save's DC.")
    dc = read_number(fields["dc"], "The DC", 0, 999)
    return read_save(f"{fields['save']} {dc}", fields["outcome"] == "half")


def is_a_loss(fields: Mapping[str, str]) -> bool:
    """Of a score or of levels, be that chosen or typed."""
    typed = split_amount(fields["amount"])[1].split()
    return fields["kind"] in LOSSES or any(word in (*SCORES, "level", "levels") for word in typed)


def usual_save(fields: Mapping[str, str]) -> str:
    is_poison = "poison" in (fields["kind"], *fields["amount"].lower().split())
    return SAVE_NAMES["fort" if is_poison or is_a_loss(fields) else "ref"]


def form_texts(command: AmountCommand) -> dict[str, str]:
    texts = {"amount": command.amount}
    if isinstance(command, Temp):
        spans = command.lasts.spans if command.lasts else {}
        lasts = next((f"{length} {unit}s" for unit, length in spans.items()), "")
        return texts | {"source": command.source, "lasts": lasts}
    if isinstance(command, Heal):
        return texts
    if throw := command.save:
        outcome = "half" if throw.halves else "none"
        texts |= {"save": SAVE_NAMES[throw.save], "dc": str(throw.dc), "outcome": outcome}
    if isinstance(command, Drain):
        is_drain = command.lasting and command.what != "levels"
        words = f"{command.what} drain" if is_drain else command.what
        loss = next(name for name, said in LOSSES.items() if said == words)
        return texts | {"what" if command.restores else "kind": loss}
    if len(command.types) == 1 and command.types[0] in DAMAGE_TYPES:
        texts["kind"] = command.types[0]
    elif command.types:
        texts["amount"] += f" / {' '.join(command.types)}"  # Or a +1 would join the sum.
    ticks = {"nonlethal": command.nonlethal, "half": command.halved, "area": command.area}
    return texts | {name: "yes" for name, is_ticked in ticks.items() if is_ticked}
