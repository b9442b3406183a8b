"""Files that format 1's own program wrote, in the middle of a fight with a saved party."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from game import Game, with_pack

from gmtracker.storage import party_file

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(params=["the autosave", "the file"])
def evening(request, sitting, tmp_path):
    shutil.copytree(SAMPLES / "evening-1", tmp_path, dirs_exist_ok=True)
    if request.param == "the autosave":
        return sitting()
    shutil.rmtree(tmp_path / "data" / "fights")
    return sitting()("open midway.yaml")


def test_every_figure_is_as_it_was(evening):
    ann, grak = evening["Ann"], evening["Grak"]
    assert (ann.hp, ann.ac, ann.balance, ann.weapon, ann.wounds) == (
        31,
        16,
        -3,
        "dropped",
        ["broken-leg", "winded"],
    )
    assert (grak.hp, grak.wounds, evening.session.problems) == (72, ["right-arm"], [])
    assert evening("damage Ann 9 fire save=ref/9 ref=pass")["Ann"].hp == 31
    bones = evening("set Bones wield=axe")["Bones"]
    assert (bones.weapon, bones.weapon_hp) == ("broken", 0)
    assert "prone" in evening("resolve Bones balance=fail")["Bones"].conditions


def test_a_creature_gains_the_traits_of_its_type(evening):
    assert evening("effect Bones stunned")["Bones"].conditions == []


def test_old_copies_of_built_in_rules_play_as_the_new_ones(evening):
    assert "helpless" in evening["Grak"].conditions  # It was the GM's own “paralyzed”.
    assert evening("attack Bones by Ann full d20=9,9")["Bones"].damage == 13
    evening("clear Grak paralyzed", "clear Grak prone")
    assert "stands up" in evening.log
    assert evening("clear Grak rage")["Grak"].attack == 6 - 4 - 1  # The arm wakes, and it is tired.


def test_the_fight_still_continues_the_saved_party(evening):
    evening("end")
    [ann] = party_file.read(Path("data/party.yaml")).members
    assert ann.damage == 9


def test_an_old_pack_plays_by_its_own_manual(evening):
    evening("add Pat hp=50 con=16 init=1", "add Vet hp=50 hd=17 init=1", "set Ann con=8")
    assert "round 4" in evening("crit Pat by Ann result=1 fort=pass").log  # 5 less Pat's Con.
    assert (evening["Pat"].ac, evening("effect Pat rage")["Pat"].ac) == (8, 8)
    assert "angry" in evening("crit Pat by Ann").log
    assert "veteran" in evening("crit Vet by Ann").log
    assert "DC 9" in evening("crit Bones by Ann", "add Cid init=1", "crit Cid by Ann result=2").log


def test_every_undo_step_of_a_store_opens_and_it_opens_again(sitting, tmp_path):
    shutil.copytree(SAMPLES / "evening-1", tmp_path, dirs_exist_ok=True)
    sitting()("damage Ann 1").quit()
    game, temporary = sitting(), []
    while game.session.history.undo_title:
        temporary += [
            each["temp_hp"] for name, each in game.state["combatants"].items() if name == "Ann"
        ]
        game("undo")
    assert list(dict.fromkeys(temporary)) == [0, 4, 6]
    assert (len(temporary), game.session.problems) == (24, [])


def test_an_old_library_is_read_as_it_is_and_upgraded_with_the_next_creature(tmp_path):
    path = tmp_path / "library.sqlite"
    shutil.copy(SAMPLES / "library-1.sqlite", path)
    with closing(sqlite3.connect(path)) as db, db:
        old = b'{"name":"Cat","balance":7,"evasion":true,"type":"undead"}'
        db.execute("INSERT INTO creatures VALUES ('cat', 'Cat', '', 'undead', ?)", (old,))
    before = path.read_bytes()
    assert (Game(tmp_path)("add Cat")["Cat"].balance, path.read_bytes()) == (7, before)
    game = Game(tmp_path)(
        "add Dog evasion=improved", "keep Dog", "new", "add Cat", "add Dog", "add Grak"
    )
    assert (game["Cat"].balance, game["Cat"].con, game["Grak"].max_hp) == (7, None, 60)
    assert [each.sheet.evasion for each in game.session.fight.order] == ["yes", "improved", "no"]


def test_format_1_encounter(game):
    game(f'open "{SAMPLES / "encounter-1.yaml"}"')
    assert (game.state["round"], game["Grak"].wounds, game["Grak"].hp) == (
        2,
        ["left-leg", "ruptured-stomach"],
        45,
    )
    assert game("next 16 fort=fail damage=3", "roll brawl on Ann result=1")["Grak"].hp == 42


def test_format_1_party_library_pack_and_effects(tmp_path):
    folder = tmp_path / "data"
    (folder / "packs").mkdir(parents=True)
    for sample, name in (
        ("library-1.sqlite", "library.sqlite"),
        ("pack-1.yaml", "packs/p.yaml"),
        ("effects-1.yaml", "effects.yaml"),
        ("party-1.yaml", "party.yaml"),
    ):
        shutil.copy(SAMPLES / sample, folder / name)
    game = Game(folder)("party data/party.yaml", "party join", "add Grak", "effect Grak war-cry")
    assert (game["Ann"].wounds, game["Grak"].max_hp, game["Grak"].attack) == (["broken-leg"], 60, 8)
    assert game("crit Grak by Ann rules=grim-blows result=6")["Grak"].wounds == ["deep-cut"]


def test_an_old_packs_shield_table_is_still_offered_on_a_row(tmp_path):
    shield = "  shield-success: {name: Parry, die: d2, rows: [{roll: 1-2, name: Turned}]}\n"
    old = (SAMPLES / "pack-1.yaml").read_text("utf-8").replace("tables:\n", f"tables:\n{shield}")
    tables = with_pack(tmp_path, old).session.book.pack("grim-blows").tables
    assert [table.name for table in tables.values() if table.offered] == ["Parry"]
