"""How each verb's words become a command."""

import re
from typing import Any

from msgspec.structs import replace

from gmtracker.language import requests
from gmtracker.language.own_effect import own_effect, read_save
from gmtracker.language.words import Incomplete, Words
from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.basics.notation import plain, read_number, read_yes_no, slug
from gmtracker.rules.basics.refusal import Refusal, find, nearest
from gmtracker.rules.derived.defences import DAMAGE_TYPES, is_plus
from gmtracker.rules.engine import commands
from gmtracker.rules.engine.commands import Command, SavingThrow
from gmtracker.rules.engine.rulebook import HP_STATES, Rulebook
from gmtracker.rules.fields import read_name
from gmtracker.rules.model.creature import HIGHEST_MULTIPLIER, SCORES
from gmtracker.rules.model.effect import EffectRule
from gmtracker.rules.model.fight import MOST_COMBATANTS
from gmtracker.rules.model.timeline import DAY, LONGEST_SPAN, read_span, unit_of

MOST_TURNS = 10_000

_MANOEUVRES = ("full", "flanking", "charge", "cover", "touch")
_SPELLINGS = {"electric": "electricity", "lightning": "electricity", "magical": "magic"}


def _number_option(words: Words, key: str, low: int, high: int) -> int | None:
    text = words.option(key)
    return None if text is None else read_number(text, key, low, high)


def _system(words: Words, book: Rulebook, key: str) -> str | None:
    text = words.option(key)
    return None if text is None else book.pack(text).id


def read_rules(words: Words, book: Rulebook) -> Command:
    clock = words.option("clock")
    any_body = words.option("any_body")
    return commands.SetRules(
        _system(words, book, "crits"),
        _system(words, book, "fumbles"),
        None if any_body is None else read_yes_no(any_body, "any-body"),
        clock,
    )


def read_add(words: Words, book: Rulebook) -> Command:
    count = None
    last = words.loose[-1] if len(words.loose) > 1 else None
    if last and not last.is_quoted and re.fullmatch(r"x[-+]?[0-9]+", plain(last.text)):
        count = read_number(plain(words.loose.pop().text)[1:], "The number", 1, MOST_COMBATANTS)
    return commands.Add(words.rest("The name"), count, words.fields())


def read_arm(words: Words, book: Rulebook) -> Command:
    name = words.name()
    is_removal = words.flag("remove")
    return commands.Arm(
        name, words.rest("The attack's name"), None if is_removal else words.fields()
    )


def read_start(words: Words, book: Rulebook) -> Command:
    aware = words.pairs.pop("surprise", None)
    return commands.Start(words.listed(aware) if aware else ())


def read_next(words: Words, book: Rulebook) -> Command:
    return commands.Next(read_number(words.rest() or "1", "The number of turns", 1, MOST_TURNS))


def current_name(words: Words) -> str:
    if words.fight.current is None:
        raise Refusal("Nobody has the turn.")
    return words.name() if words.loose else words.fight.current.name


def read_move(words: Words, book: Rulebook) -> Command:
    name = words.name()
    after = words.name_after("after")
    neighbour = after or words.name_after("before")
    if neighbour is None:
        raise Incomplete("“before” or “after” is missing.")
    return commands.Move(name, neighbour, after is not None)


def _types(words: Words) -> tuple[str, ...]:
    """Any word can be a kind of damage, unless it is plainly a slip."""
    types = [item for word in words.loose for item in word.items]
    words.loose.clear()
    sheets = [combatant.sheet for combatant in words.fight.combatants.values()]
    kinds = tuple(
        kind if is_plus(kind) else _SPELLINGS.get(slug(kind), slug(kind)) for kind in types
    )
    for kind in kinds:
        if kind in DAMAGE_TYPES or is_plus(kind):
            continue
        if any(
            kind in (*s.lethal, *s.resist) or any(kind in r.bypass.split() for r in s.dr)
            for s in sheets
        ):
            continue
        if guess := nearest(kind, (*DAMAGE_TYPES, "nonlethal", "missile", *_MANOEUVRES), 0.75):
            raise Refusal(f"“{kind}” is not a kind of damage. Did you mean {guess}?")
        if any(slug(sheet.name) == kind for sheet in sheets):
            raise Refusal(f"“{kind}” is not a kind of damage. Put “by” before the attacker.")
        if not kind.replace("-", "").isalpha():
            raise Incomplete(f"“{kind}” is not a kind of damage.")
    return kinds


def _swing(words: Words, book: Rulebook) -> dict[str, Any]:
    weapon = words.word_after("with")
    missile = True if words.flag("missile", "ranged") else False if words.flag("melee") else None
    return {
        "weapon": weapon and weapon.text,
        "missile": missile,
        "nonlethal": words.flag("nonlethal", "non-lethal", "subdual"),
        "multiplier": _number_option(words, "multiplier", 1, HIGHEST_MULTIPLIER),
        "system": _system(words, book, "rules"),
        "types": _types(words),
    }


def read_crit(words: Words, book: Rulebook) -> commands.Crit:
    return commands.Crit(words.name("The target"), words.actor(), **_swing(words, book))


def read_fumble(words: Words, book: Rulebook) -> Command:
    name = words.name() if words.loose else current_name(words)
    return commands.Fumble(by=name, **_swing(words, book))


def read_attack(words: Words, book: Rulebook) -> Command:
    target, by = words.name("The target"), words.actor()
    manoeuvres: dict[str, Any] = {name: words.flag(name) for name in _MANOEUVRES}
    modifier = _number_option(words, "mod", -99, 99) or 0
    concealment = _number_option(words, "concealment", 0, 100) or 0
    return commands.Attack(
        target, by, modifier=modifier, concealment=concealment, **manoeuvres, **_swing(words, book)
    )


def read_roll(words: Words, book: Rulebook) -> Command:
    target, by = words.name_after("on"), words.actor()
    if target is None:
        raise Incomplete("“on” and a name are missing.")
    table = words.text("The table")
    return commands.RollTable(target, by, table=table, **_swing(words, book))


def _amount(words: Words) -> str:
    text = words.text("The amount")
    read_dice(text)
    return text


def _saving_throw(words: Words) -> SavingThrow | None:
    save, dc = words.option("save"), words.option("dc")
    halves = not words.flag("negates")
    return None if save is None and dc is None else read_save(f"{save or ''} {dc or ''}", halves)


def _drained(words: Words) -> Any:
    if words.flag("level", "levels"):
        return "levels"
    return next((ability for ability in SCORES if words.flag(ability)), None)


def read_damage(words: Words, book: Rulebook) -> Command:
    targets, by = words.names(), words.actor()
    amount, save = _amount(words), _saving_throw(words)
    if what := _drained(words):
        return commands.Drain(targets, amount, what, words.flag("drain"), save=save)
    nonlethal = words.flag("nonlethal", "non-lethal", "subdual")
    bypass = True if words.flag("bypass") else False if words.flag("no-bypass") else None
    return commands.Damage(targets, amount, by, nonlethal, _types(words), bypass, save)


def read_heal(words: Words, book: Rulebook) -> Command:
    targets, amount = words.names(), _amount(words)
    if what := _drained(words):
        return commands.Drain(targets, amount, what, words.flag("drain"), restores=True)
    return commands.Heal(targets, amount)


def _duration(words: Words, keeping: int) -> int | None:
    """Takes `3 rounds` or `3` off the end, leaving at least `keeping` words."""
    for length in (2, 1):
        tail = words.loose[-length:]
        if len(words.loose) < keeping + length or any(word.is_quoted for word in tail):
            continue
        if re.match(r"[-+]?[0-9]", plain(tail[0].text)):
            if length == 2 and unit_of(tail[1].text) is None:
                raise Refusal(f"“{tail[1].text}” is not rounds, minutes, hours or days.")
            del words.loose[-length:]
            seconds = read_span(" ".join(word.text for word in tail))
            if not seconds:
                raise Refusal("A duration must be more than 0.")
            return seconds
    return None


def read_temp(words: Words, book: Rulebook) -> Command:
    targets, amount, source = words.names(), _amount(words), words.word_after("from")
    return commands.Temp(targets, amount, source.text if source else "", _duration(words, 0))


def known_effect(book: Rulebook, name: str) -> EffectRule | None:
    key = slug(name).replace("paralysed", "paralyzed").replace("armour", "armor")
    if key in HP_STATES:
        raise Refusal(f"Being {key} follows from hit points. Use damage, heal or set hp.")
    rules = {slug(word): rule for rule in book.givable.values() for word in (rule.key, rule.name)}
    starting = {rule.key: rule for word, rule in rules.items() if word.startswith(key)}
    is_short_form = len(starting) == 1 and len(key) >= 4
    return rules.get(key) or (next(iter(starting.values())) if is_short_form else None)


def read_effect(words: Words, book: Rulebook) -> Command:
    targets = words.names()
    keep, save, seconds = words.flag("keep"), _saving_throw(words), _duration(words, 1)
    name = words.rest("The effect")
    if re.fullmatch(r"[0-9]+( (round|minute|hour|day)s?)?", name.lower()):
        raise Incomplete("The effect is missing.")
    made_of = [words.option(key) or "" for key in ("mods", "each", "each_save")]
    rule = None if any(made_of) else known_effect(book, name)
    return commands.GiveEffect(
        targets,
        rule=rule or own_effect(name, *made_of),
        seconds=seconds,
        x=_number_option(words, "x", 1, 999),
        part=words.option("part") or "",
        save=save,
        keep=keep and rule is None,
    )


def read_wound(words: Words, book: Rulebook) -> Command:
    targets, seconds, wounds = words.names(), _duration(words, 1), book.wounds
    pack, rule = wounds[find("wound", slug(words.rest("The wound")), wounds)]
    return commands.GiveEffect(
        targets,
        rule=rule,
        pack=pack.id,
        seconds=seconds,
        x=_number_option(words, "x", 1, HIGHEST_MULTIPLIER),
        part=words.option("part") or "",
        severity=words.option("severity") or "",
    )


def read_wait(words: Words, book: Rulebook) -> Command:
    anyway = words.flag("anyway")
    return commands.Wait(read_span(words.rest("The time")), anyway)


def read_rest(words: Words, book: Rulebook) -> Command:
    flags = [words.flag(name) for name in ("bed", "care", "anyway")]
    words.flag("day", "days")
    days = read_number(words.rest("The number of days"), "Days of rest", 1, LONGEST_SPAN // DAY)
    return commands.Rest(days, *flags)


def read_party(words: Words, book: Rulebook) -> Command:
    if len(words.loose) == 1 and words.flag("save"):
        return commands.SaveParty()
    if len(words.loose) == 1 and words.flag("join"):
        return commands.BringParty()
    return requests.ChooseParty(words.path())


def read_save_as(words: Words, book: Rulebook) -> Command:
    overwrite = words.flag("anyway")
    return requests.Save(words.path() if words.loose else None, overwrite)


def read_export(words: Words, book: Rulebook) -> Command:
    overwrite = words.flag("anyway")
    return requests.Export(words.path(), overwrite)


def read_keep(words: Words, book: Rulebook) -> Command:
    new_name = words.word_after("as")
    sheet = words.fight.named(words.name()).sheet
    name = read_name(new_name.text) if new_name else sheet.name
    return requests.Keep((replace(sheet, name=name),), replacing=True)


def read_strike(words: Words, book: Rulebook) -> Command:
    return requests.Correct(read_number(words.text("The entry's number"), "An entry", 1, 10**9))
