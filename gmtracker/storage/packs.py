"""Rule packs, and the effects that the GM has kept."""

import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.effect_rule import EffectRule
from gmtracker.rules.content.pack import Pack
from gmtracker.rules.content.validation import check_pack, check_spelling
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.storage import files
from gmtracker.storage.envelope import Envelope, wrap
from gmtracker.storage.places import cache_folder, resource


class _KeptEffects(Record, frozen=True):
    effects: tuple[EffectRule, ...] = ()


def _unpack(envelope: Envelope) -> Pack:
    return envelope.convert(envelope.contents, Pack)


@cache
def built_in(name: str) -> Pack:
    """The tests check these, so start-up does not, and it has them parsed from the last time."""
    text = resource(f"packs/{name}.yaml").read_text("utf-8")
    parsed = cache_folder() / f"{name}-{zlib.crc32(text.encode()):08x}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.convert(msgspec.json.decode(parsed.read_bytes()), Pack, strict=False)
    envelope = Envelope(text, name, "pack", end_marker=False)
    with suppress(Refusal):
        files.write_text(
            parsed,
            msgspec.json.encode(envelope.contents).decode(),
            make_folder=True,
            is_precious=False,
        )
    return _unpack(envelope)


@cache
def built_in_book() -> Rulebook:
    """For what does not depend on the GM's own packs."""
    return Rulebook(built_in)


def read(path: Path) -> Pack:
    envelope = Envelope.read(path, "pack", end_marker=False)
    pack = _unpack(envelope)
    try:
        check_pack(pack, built_in_book().built_in)
        if envelope.version > 1:  # Format 1 took any word.
            check_spelling(pack)
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from None
    return pack


def write(path: Path, pack: Pack) -> None:
    text = wrap("pack", msgspec.to_builtins(pack), end_marker=False)
    files.write_text(path, text, make_folder=True)


def read_kept_effects(path: Path) -> dict[str, EffectRule]:
    if not path.exists():
        return {}
    envelope = Envelope.read(path, "effects")
    kept = envelope.convert(envelope.contents, _KeptEffects).effects
    return {rule.key: rule for rule in map(built_in_book().added_to_its_namesake, kept)}


def write_kept_effects(path: Path, effects: dict[str, EffectRule]) -> None:
    contents = msgspec.to_builtins(_KeptEffects(tuple(effects.values())))
    files.write_text(path, wrap("effects", contents), make_folder=True)
