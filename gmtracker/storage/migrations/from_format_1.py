"""Format 1 to format 2. Scalars are text in a YAML file, and typed in a store."""

import re
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any
from zlib import crc32

import msgspec

Data = dict[str, Any]
Upgrade = Callable[[Any], Any]

_CIRCUMSTANCES = {"tireless": "target.hd >= 17"}
_MAPPINGS = ("scores", "resist", "modifiers", "as_written", "x_by_level")


def _record(upgrade: Callable[[Data], Data]) -> Upgrade:
    """YAML's aliases share their data, so an upgrade works on a copy."""
    return lambda data: upgrade(dict(data)) if isinstance(data, dict) else data


def _each(upgrade: Upgrade) -> Upgrade:
    def of_all(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: upgrade(item) for key, item in data.items()}
        return [upgrade(item) for item in data] if isinstance(data, list) else data

    return of_all


def _within(data: Data, **upgrades: Upgrade) -> Data:
    return {key: upgrades[key](value) if key in upgrades else value for key, value in data.items()}


def _renamed(data: Data, old: str, new: str) -> Data:
    return {new if key == old else key: value for key, value in data.items()}


def _circumstance(word: Any) -> Any:
    return _CIRCUMSTANCES.get(word, word) if isinstance(word, str) else word


def _rounds(text: Any) -> Any:
    """`con` was the sufferer's there; a bare score is now the source's."""
    return re.sub("(?i)con", "target.con", text) if isinstance(text, str) else text


@_record
def _ending(ending: Data) -> Data:
    return _within(ending, rounds=_rounds)


@_record
def _step(step: Data) -> Data:
    branches = dict.fromkeys(("failed", "passed", "then", "otherwise", "steps"), _each(_step))
    step = {
        key: value for key, value in step.items() if (key, value) not in (("dc", ""), ("diff", ""))
    }
    return _within(step, ends=_ending, when=_circumstance, **branches)


@_record
def _rule(rule: Data) -> Data:
    flags = rule.get("flags")
    if isinstance(flags, list) and "quiet-in-rage" in flags:
        rule["flags"] = [flag for flag in flags if flag != "quiet-in-rage"]
        rule["suspended_by"] = ["rage"]
    if rule.get("kind") == "temporary-hp":
        rule |= {"pool": {"points": "X"}, "again": "renew"}
    steps = dict.fromkeys(("on_gain", "each_turn", "on_end"), _each(_step))
    return _within(rule, ends=_ending, every=_step, when_hit=_step, **steps)


@_record
def _result(result: Data) -> Data:
    if isinstance(instead := result.get("instead"), dict):
        result["instead"] = {_circumstance(key): _result(other) for key, other in instead.items()}
    return _within(
        result, steps=_each(_step), death_save=lambda dc: str(dc) if isinstance(dc, int) else dc
    )


@_record
def _pack(pack: Data) -> Data:
    if isinstance(tables := pack.get("tables"), dict):
        table = _record(lambda each: _within(each, rows=_each(_result)))
        offered = _record(lambda each: table(each) | {"offered": True})
        pack["tables"] = {
            k: (offered if k.startswith("shield-") else table)(t) for k, t in tables.items()
        }
    severity = _record(lambda each: _within(each, ends=_ending))
    return _within(
        pack, crit=_result, fumble=_result, severities=_each(severity), effects=_each(_rule)
    )


@_record
def _weapon(weapon: Data) -> Data:
    """Its HP were those that it had left, so at 0 the whole is not known."""
    gone = ("state", "lies", *(["hp"] if weapon.get("hp") in (0, "0") else []))
    return {key: value for key, value in weapon.items() if key not in gone}


@_record
def _sheet(sheet: Data) -> Data:
    if (balance := sheet.pop("balance", None)) not in (None, "null"):
        sheet["skills"] = {"balance": balance}
    if "evasion" in sheet:
        sheet["evasion"] = "yes" if str(sheet["evasion"]).lower() in ("true", "1") else "no"
    return _within(sheet, weapons=_each(_weapon))


def _weapon_states(sheet: Any) -> Data:
    weapons = sheet.get("weapons") if isinstance(sheet, dict) else None
    states = {}
    for weapon in weapons if isinstance(weapons, list) else ():
        if isinstance(weapon, dict):
            state = _renamed(
                {k: weapon[k] for k in ("state", "lies") if k in weapon}, "state", "where"
            )
            state |= {"damage": 5} if weapon.get("hp") in (0, "0") else {}
            if state not in ({}, {"where": "held"}):
                states[str(weapon.get("name") or "weapon")] = state
    return states


@_record
def _parked(parked: Data) -> Data:
    cause = _record(
        lambda c: _renamed({k: v for k, v in c.items() if k != "weapon"}, "x", "multiplier")
    )
    return _within(parked, check=_step, cause=cause)


def _combatant(rules: Any = None) -> Upgrade:
    """In a file, an effect only names its rule, which is among `rules`."""

    @_record
    def effect(data: Data) -> Data:
        rule = data.get("rule")
        rule = rules.get(rule) if isinstance(rule, str) and isinstance(rules, dict) else rule
        if isinstance(rule, dict) and rule.get("kind") == "temporary-hp":
            data["pool"] = data.pop("x", 1)
        return _within(_renamed(data, "x", "strength"), rule=_rule, parked=_parked)

    @_record
    def combatant(data: Data) -> Data:
        if states := _weapon_states(data.get("sheet")):
            data["weapon_states"] = states
        return _within(data, sheet=_sheet, effects=_each(effect))

    return combatant


@_record
def _encounter_or_party(data: Data) -> Data:
    everyone, packs = _each(_combatant(data.get("effect_rules"))), _each(_pack)
    return _within(
        data,
        combatants=everyone,
        members=everyone,
        effect_rules=_each(_rule),
        tables=packs,
        spare_packs=packs,
    )


def party_stamp(party: Data) -> str:
    """The checksum by which a fight of format 1 knows this party, from typed data."""
    rules = party.get("effect_rules", {})

    def as_stamped(value: Any, key: str = "") -> Any:
        if key == "rule" and isinstance(value, str):
            value = rules[value]
        if isinstance(value, dict):
            items = sorted(value.items()) if key in _MAPPINGS else value.items()
            return {name: as_stamped(item, name) for name, item in items}
        return [as_stamped(item) for item in value] if isinstance(value, list) else value

    stamped = {key: party[key] for key in ("second", "members") if party.get(key)}
    return f"{crc32(msgspec.json.encode(as_stamped(stamped))):08x}" if "members" in stamped else ""


def as_campaign(party: Data, stamp: str) -> Data:
    """Members were numbered from 1, so two campaigns would have shared identities."""
    member = _record(
        lambda each: each | {"id": crc32(f"{stamp} {each.get('id')}".encode()) // 4 + 1}
    )
    return _within(party, members=_each(member)) | {"stamp": stamp}


def portable(party_file: str, folder: Path) -> str:
    """Format 1 named the party's file by an absolute path, which a copied folder breaks."""
    path = PureWindowsPath(party_file)  # It reads both kinds of separator.
    was_inside = path.parent.name == folder.name or not Path(party_file).exists()
    is_here = path.name == "party.yaml" or (folder / path.name).is_file()
    return path.name if party_file and was_inside and is_here else party_file


@_record
def _stored_party(party: Data) -> Data:
    upgraded: Data = _encounter_or_party(party)
    return as_campaign(upgraded, party_stamp(party))


UPGRADES: dict[str, Upgrade] = {
    "encounter": _encounter_or_party,
    "party": _encounter_or_party,
    "pack": _pack,
    "effects": _record(lambda data: _within(data, effects=_each(_rule))),
    "sheet": _sheet,
    "combatant": _combatant(),
    "stored party": _stored_party,
    "packs": _each(_pack),
}
