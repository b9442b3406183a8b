import json
from pathlib import Path

import pytest

from gmtracker.importers.creatures import read_file, read_text
from gmtracker.importers.skills import read_skills

SAMPLES = Path(__file__).parent / "samples"
BLOCK = "Brute\nLarge Giant\nHit Dice: 4d8+11 (29 hp)\nArmor Class: 16\n{}\nSkills: Spot +2\n"


def only(text):
    [found] = read_text(text).creatures
    return found.sheet


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Hide –8*, Move\nSilently +4 (+8 on Jump +2)", {"hide": -8, "move-silently": 4}),
        ("Knowledge (arcana) +9, Knowledge (nature) +3", {"knowledge": 9}),
        ("Listen +4; Skill Focus (Spot), Autohypnosis +3", {"listen": 4}),
        ("Stealth +9, Hide +2", {"hide": 2, "move-silently": 9}),
        ("—", {}),
    ],
)
def test_a_list_of_skills(text, skills):
    assert read_skills(" ".join(text.split())) == skills


@pytest.mark.parametrize(
    ("line", "bab", "grapple"),
    [
        ("Base Attack/Grapple:\t+3/+12", 3, 12),
        ("Base Attack/\nGrapple: +0/–12*", 0, -12),
        ("Base Attack/Grapple +3/+12", 3, 12),
        ("Base Attack/Grapple: +3/—", 3, None),
        ("BAB/Grp +3/+12", 3, 12),
        ("Base Atk +6/+1; Grp +9", 6, 9),
        ("Base Attack +6; Grapple +9", 6, 9),
        ("Base Atk +6; CMB +11; CMD 24", 6, None),
    ],
)
def test_base_attack_and_grapple_in_every_layout(line, bab, grapple):
    sheet = only(BLOCK.format(line))
    assert (sheet.bab, sheet.grapple, sheet.skills) == (bab, grapple, {"spot": 2})


def test_senses_count_when_the_skills_leave_them_out():
    text = (SAMPLES / "late-layout.txt").read_text("utf-8").replace("+7, Listen +5, Spot +6", "+7")
    assert only(text).skills == {"balance": 7, "listen": 5, "spot": 6}


@pytest.mark.parametrize("gap", ["\t", " "])
def test_each_column_has_its_own(gap):
    text = (
        "|Small Lurker|Large Lurker\n|Small Aberration|Large Aberration\n"
        "Hit Dice:|2d8 (9 hp)|6d8 (27 hp)\nArmor Class:|14|16\n"
        "Base Attack/Grapple:|+1/–3|+4/+12\nSkills:|Hide +9, Spot +2|Hide +1, Spot +6\n"
    )
    sheets = [found.sheet for found in read_text(text.replace("|", gap)).creatures]
    assert [(s.bab, s.grapple, s.skills["hide"]) for s in sheets] == [(1, -3, 9), (4, 12, 1)]


def test_a_dragon_at_each_age():
    sheets = [found.sheet for found in read_file(SAMPLES / "dragon.txt").creatures]
    assert all(sheet.bab == sheet.hd and sheet.grapple is not None for sheet in sheets)


def test_a_spreadsheet():
    sheet = only(
        "Name\tHP\tBAB\tGrapple\tSpot/Listen\tMove Silently\tProfession\tSwim\tSkills\n"
        "Ann\t40\t+7/+2\t10\t+5/−1\t3\tsailor\t20 ft.\tTumble +8, Use Rope 2\n"
    )
    assert (sheet.bab, sheet.grapple, sheet.notes) == (7, 10, "Profession: sailor\nSwim: 20 ft.")
    assert sheet.skills == {"spot": 5, "listen": -1, "move-silently": 3, "tumble": 8, "use-rope": 2}


def test_pcgen():
    sheet = only(
        "<character><basics><name>Tam</name><bab>+7</bab></basics>"
        "<attack><grapple><total>+9/+4</total></grapple></attack><skills>"
        "<skill><name>Move Silently</name><skill_mod>-2</skill_mod></skill>"
        "<skill><name>Craft (Bows)</name><skill_mod>4</skill_mod></skill>"
        "<skill><name>Juggling</name><skill_mod>4</skill_mod></skill></skills></character>"
    )
    assert (sheet.bab, sheet.grapple, sheet.skills) == (7, 9, {"craft": 4, "move-silently": -2})


def test_foundry_without_the_skills_that_need_training():
    system = {
        "attributes": {"savingThrows": {}, "bab": {"total": 3}, "cmb": {"total": 12}},
        "skills": {
            "mos": {"mod": -4},
            "opl": {"mod": 1, "rt": True, "rank": 0},
            "kar": {"mod": 6, "rt": True, "rank": 4},
            "spt": "damaged",
        },
    }
    sheet = only(json.dumps({"name": "Ogre", "system": system}))
    assert (sheet.bab, sheet.grapple) == (3, 12)
    assert sheet.skills == {"knowledge": 6, "move-silently": -4}


def test_the_bestiary(game):
    library = game.session.library
    assert library.get("Ogre").skills == {"climb": 5, "listen": 2, "spot": 2}
    assert library.get("Adult Black Dragon").skills["spot"] == 23
    assert library.get("Skeleton").skills == {}
