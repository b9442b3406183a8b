"""A character's effects in the players' words, which never say where one came from."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from gmtracker.rules.basics.notation import counted
from gmtracker.rules.basics.refusal import listing
from gmtracker.rules.basics.spans import ROUND, rough_span_text
from gmtracker.rules.derived import wording
from gmtracker.rules.model.effect import Effect, Source
from gmtracker.rules.model.timeline import Moment
from gmtracker.views.effect_text import what_it_does

_NAMED_KINDS = ("condition", "buff", "ability-damage", "ability-drain", "negative-level")


class PublicWound(NamedTuple):
    title: str
    harm: str
    cure: str


def public_labels(effects: Iterable[Effect], now: Moment) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (_label(effect, now) for effect in effects))))


def _label(effect: Effect, now: Moment) -> str:
    rule = effect.rule
    if rule.kind == "temporary-hp":
        return f"{effect.temp_hp} temporary HP"  # Its name holds its source.
    if rule.kind == "label":  # One that does nothing is the GM's note to self.
        return effect.name if rule.modifiers or rule.all_steps or rule.conditions else ""
    if rule.kind == "buff" and effect.ends_at:  # How long an affliction lasts is not told.
        return f"{wording.title(effect)} ({_time_left(effect.ends_at, now)})"
    return wording.title(effect) if rule.kind in _NAMED_KINDS else ""


def public_wounds(effects: Iterable[Effect], now: Moment) -> tuple[PublicWound, ...]:
    wounds = (effect for effect in effects if effect.rule.kind == "wound")
    return tuple(PublicWound(wording.title(e), _harm(e), _cure(e, now)) for e in wounds)


def _harm(wound: Effect) -> str:
    """Without the source's DC, or what is to follow when it runs out."""
    return " ".join(what_it_does(replace(wound, source=Source(level=wound.source.level), then=())))


def _cure(wound: Effect, now: Moment) -> str:
    cures = []
    if wound.healing == 1:
        cures.append("any magical healing")
    elif wound.healing is not None:
        cures.append(f"{counted(wound.healing - wound.healed, 'point')} of magical healing")
    if wound.heal_dc is not None:
        cures.append(f"a DC {wound.heal_dc} Heal check")
    if wound.rest_days is not None:
        cures.append(f"{counted(wound.rest_days - wound.rested, 'day')} of rest at full HP")
    if "mends-with-rest" in wound.rule.flags:
        cures.append("rest, a point a day")
    sentences = [f"Cure: {listing(cures, 'or')}."] if cures else []
    if wound.ends_at is not None:
        sentences.append(f"Lasts {_time_left(wound.ends_at, now)}.")
    elif wound.minutes_after_fight:
        sentences.append(f"Ends {counted(wound.minutes_after_fight, 'minute')} after the fight.")
    elif wound.minutes_after_fight == 0:
        sentences.append("Ends with the fight.")
    elif wound.until:
        sentences.append(f"Ends {wording.UNTIL_TEXTS[wound.until][0]}.")
    return " ".join(sentences) or "Does not heal by itself."


def _time_left(end: Moment, now: Moment) -> str:
    return rough_span_text(max(1, now.rounds_until(end)) * ROUND)
