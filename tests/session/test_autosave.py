import os
import shutil
import sqlite3
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from gmtracker.storage import encounter

SAMPLES = Path(__file__).parent.parent / "samples"
FIGHTS = Path("data/fights")


def test_the_last_fight_comes_back_with_its_undo_steps(sitting):
    first = sitting()(
        "add Grak hp=900", *["damage Grak 1"] * 250, "strike 2", "damage Grak 50 fort=pass", "undo"
    )
    first.quit()
    game = sitting()
    assert game.session.fight == first.session.fight
    assert game.session.head.log() == first.session.head.log()
    assert game("undo")["Grak"].hp == 650
    assert game(*["undo"] * 250)["Grak"].hp == 900


def test_storing_a_command_writes_only_what_changed(sitting):
    game = sitting()("add Imp-kin x50 hp=900")
    store = game.session.autosave._stores[game.session.document.store]
    costs = []
    for _ in range(300):
        before = store._db.total_changes
        game('damage "Imp-kin 7" 1')
        costs.append(store._db.total_changes - before)
    assert set(costs) == {3}


def test_an_unsaved_fight_outlives_new_and_open(sitting):
    sitting()("add Grak hp=9", "damage Grak 2", "new", "add Other", "sample").quit()
    game = sitting()
    [path] = [path for path, cover in game.session.autosave.recent() if "Grak" in cover.summary]
    assert game(f'open "{path}"')["Grak"].hp == 7
    game("damage Grak 1").quit()
    assert sitting()["Grak"].hp == 6


def test_fights_that_were_only_looked_at_do_not_crowd_the_list(sitting):
    sitting()("add Grak", *["sample"] * 5).quit()
    assert sorted(cover.name for _, cover in sitting().session.autosave.recent()) == [
        "Sample fight",
        "Untitled",
    ]


def test_two_windows_keep_their_own_fights(sitting):
    first = sitting()("add Grak")
    second = sitting()
    assert second.state["order"] == []
    assert "another window" in second.refuses(f'open "{first.session.document.store}"')
    second("add Other").quit()
    first("add Ann").quit()
    third = sitting()
    assert third.state["order"] == ["Grak", "Ann"]
    assert len(third.session.autosave.recent()) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b"junk" * 500,
        lambda b: b[: len(b) // 2],
        lambda b: b"",
        lambda b: b.replace(b'"sheet"', b'"shxet"'),
    ],
)
def test_a_damaged_store_is_moved_aside(sitting, damage):
    sitting()("add Grak").quit()
    [store] = FIGHTS.glob("*.recovery")
    content = damage(store.read_bytes())
    store.write_bytes(content)
    game = sitting()
    assert game.state["order"] == []
    assert "could not be recovered" in game.session.problems[0]
    assert Path(f"{store}.damaged").read_bytes() == content


def test_a_full_disk_is_shown_until_it_passes_and_nothing_is_skipped(sitting):
    game = sitting()("add Grak hp=900")
    autosave = game.session.autosave
    db = autosave._stores[game.session.document.store]._db
    db.execute("PRAGMA max_page_count = 1")
    game(*["damage Grak 1"] * 60)
    assert "full" in autosave.error
    db.execute("PRAGMA max_page_count = 100000")
    game("damage Grak 1").quit()
    assert autosave.error is None
    assert sitting()(*["undo"] * 30)["Grak"].hp == 869


@pytest.mark.skipif(sys.platform == "win32", reason="An open file cannot be deleted there.")
def test_a_vanished_store_is_written_again(sitting):
    game = sitting()("add Grak hp=9")
    shutil.rmtree(FIGHTS)
    game("damage Grak 1").quit()
    assert sitting()("undo")["Grak"].hp == 9


def test_format_1_recovery_store(sitting):
    FIGHTS.mkdir(parents=True)
    shutil.copy(SAMPLES / "store-1.recovery", FIGHTS)
    (FIGHTS / "last.txt").write_text("store-1.recovery")
    game = sitting()
    assert game["Grak"].wounds == ["left-leg", "ruptured-stomach"]
    assert game(*["undo"] * 3)["Grak"].wounds == [
        "left-leg"
    ]  # The first undoes the choice of party.


def test_a_newer_store_is_left_where_it_is(sitting):
    sitting()("add Grak").quit()
    [store] = FIGHTS.glob("*.recovery")
    db = sqlite3.connect(store)
    db.execute("PRAGMA user_version = 3")
    db.close()
    assert "newer version" in sitting().session.problems[0]
    assert store.exists()


PLAYER = """
import sys
from pathlib import Path
from random import Random
from PySide6.QtWidgets import QApplication
from gmtracker.ui.app.launch import open_window

app = QApplication([])
window = open_window(Path("data"), None, Random(1))
if not window.controller.fight.combatants:
    window.controller.run_line("add Grak")
while True:
    for line in ("damage Grak 1", "save fight.yaml anyway"):
        window.footer.bar.setText(line)
        window.footer.bar.returnPressed.emit()
        app.processEvents()
        print(window.controller.fight.named("Grak").damage, flush=True)
"""


def test_a_killed_window_loses_no_command_that_it_showed(sitting):
    rng = Random(5)
    for _ in range(int(os.environ.get("KILLS", "6"))):
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE) as process:
            assert process.stdout.readline() and process.stdout.readline()
            time.sleep(rng.uniform(0, 0.15))
            process.kill()
            shown = int((process.stdout.read().split() or [1])[-1])
        game = sitting()
        assert not game.session.problems
        assert game["Grak"].damage >= shown
        assert encounter.read(Path("fight.yaml")).fight.named("Grak").damage >= shown - 1
        game.quit()


def test_a_damaged_pointer_still_finds_the_last_fight(sitting):
    sitting()("add Grak").quit()
    (FIGHTS / "last.txt").write_bytes(b"\xff\x00junk")
    assert sitting().state["order"] == ["Grak"]


def test_a_damaged_library_or_party_stops_nothing_and_is_left_alone(sitting):
    Path("data").mkdir()
    for name in ("library.sqlite", "party.yaml"):
        Path("data", name).write_text("junk" * 99)
    game = sitting()("add Goblin side=party", "start init=3", "end")
    assert game["Goblin"].ac == 15
    assert len(game.session.problems) == 2
    assert Path("data/party.yaml").read_text() == "junk" * 99
    game.quit()
    Path("data/party.yaml").unlink()
    assert "Goblin" in sitting()("party save").log
