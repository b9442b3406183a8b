import json

import pytest

from gmtracker.importers.creatures import read_file, read_text
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.model.creature import Reduction

PCGEN = """<?xml version="1.0" encoding="UTF-8"?>
<character>
<basics><name>Tam &amp; Co</name><race>Dwarf</race><size><long>Medium</long></size></basics>
<abilities><ability><name><short>STR</short></name><score>15</score></ability></abilities>
<hit_points><points>27</points><damage_reduction>1/-</damage_reduction></hit_points>
<armor_class><total>17</total><shield_bonus>2</shield_bonus></armor_class>
<saving_throws><saving_throw><name><long>reflex</long></name><total>-1</total></saving_throw>
</saving_throws>
<weapons><weapon><common><name><short>*Longsword +1</short></name><hand>Primary</hand>
<critical><range>19-20</range><multiplier>2</multiplier></critical></common>
<melee><w1_h1_p><to_hit>+9/+4</to_hit><damage>1d8+3</damage></w1_h1_p></melee></weapon></weapons>
</character>"""

CLAWS = {
    "attackType": "natural",
    "attackParts": [["", "Second claw"]],
    "ability": {"attack": "str", "damage": "str", "critRange": 20, "critMult": 2},
    "damage": {"parts": [["sizeRoll(1, 4, @size)", "Slashing"]]},
}
SYSTEM = {
    "abilities": {"str": {"total": 14}, "con": {"total": 0}},
    "attributes": {
        "creatureType": "monstrousHumanoid",
        "hp": {"max": 19},
        "bab": {"total": 3},
        "ac": {"normal": {"total": 15}},
        "savingThrows": {"will": {"total": 4}},
    },
    "details": {"cr": 0.33},
    "traits": {"size": "med"},
    "damageReduction": {"types": [{"uid": "coldiron", "value": 5}]},
    "energyResistance": [{"uid": "energy-fire", "value": 10}],
}


def actor(key="system"):
    claws = {"name": "Claws", "type": "attack", key: CLAWS}
    return {"name": "Husk", "type": "npc", key: SYSTEM, "items": [claws, "an id"]}


def test_pcgen():
    [(tam, unread, _)] = read_text(PCGEN).creatures
    assert (tam.name, tam.side, tam.max_hp, tam.ac, tam.ref) == ("Tam & Co", "party", 27, 17, -1)
    assert (tam.subtype, tam.shield, tam.dr) == (("dwarf",), 2, (Reduction(1),))
    [sword] = tam.weapons
    assert (sword.bonuses, sword.notation, sword.plus) == ((9, 4), "1d8+3/19-20/x2", 1)
    assert "initiative" in unread


@pytest.mark.parametrize("key", ["system", "data"])
def test_foundry(key):
    [(husk, unread, _)] = read_text(json.dumps(actor(key))).creatures
    assert (husk.type, husk.max_hp, husk.cr) == ("monstrous humanoid", 19, "1/3")
    assert (husk.lacks, husk.resist) == (("con",), {"fire": 10})
    assert husk.dr == (Reduction(5, "cold-iron"),)
    assert (husk.weapons[0].bonuses, husk.weapons[0].damage) == ((5, 5), "1d4+2")
    assert any("worked out" in gap for gap in unread)


def test_foundry_list_with_a_stranger():
    reading = read_text(json.dumps([actor(), {"name": "Rope"}]))
    assert len(reading.creatures) == 1
    assert reading.faults[0].startswith("Rope was left out")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?><!DOCTYPE c [<!ENTITY a "aa">]><character>&a;</character>', "entit"),
        (PCGEN[:200], "cut off"),
        ('<?xml version="1.0"?><recipe/>', "not a character"),
        (json.dumps(actor())[:200], "cut off"),
        ('{"name": "Rope"}', "D35E"),
        ("PCGVERSION:2.0\n", "XML"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(text)


def test_a_pcg_file_is_told_to_export(tmp_path):
    (tmp_path / "tam.pcg").write_text("CAMPAIGN:Mine")
    with pytest.raises(Refusal, match=r"tam\.pcg: .*XML"):
        read_file(tmp_path / "tam.pcg")
