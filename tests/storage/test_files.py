import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.storage import encounter, files

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def path(duel):
    duel("crit Grak confirm=9 location=5", "add Zoë init=1 notes=x", "save fight.yaml")
    return Path("fight.yaml")


def test_a_file_cut_off_anywhere_is_refused(path):
    content = path.read_bytes()
    for length in range(len(content) - 1):
        path.write_bytes(content[:length])
        with pytest.raises(Refusal, match=r"cut off|not a gmtracker"):
            encounter.read(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_a_windows_editor_opens(duel, path, encoding):
    fight = duel.session.fight
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding, "replace"))
    assert encounter.read(path).fight.names == fight.names


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("max_hp: 60", "max_hp: sixty", "whole number"),
        ("max_hp: 60", "maxhp: 60", "maxhp"),
        ("    hd: 6", "    max_hp: 6", "twice"),
        ("    hd: 6", "\thd: 6", ""),
        ("rule: midsection", "rule: belly", "belly"),
        ("turn: 1", "turn: 9", "id 9"),
        ("damage: '5'", "damage: 1d", "1d"),
    ],
)
def test_a_typo_is_reported_with_its_line(duel, path, old, new, words):
    text = path.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1), "utf-8")
    message = duel.refuses("open fight.yaml")
    assert words in message
    assert any(f"fight.yaml, line {near}" in message for near in (line, line - 1))


def test_a_newer_file_says_so(duel, path):
    path.write_text("format_version: 3\nall: new")
    assert "newer version" in duel.refuses("open fight.yaml")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("a: " + "[" * 100_000 + "]" * 100_000, "nesting"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "aliases",
        ),
        ("a: &a [*a]", "alias"),
        ("combatants: [" + "{}," * 2001 + "]", "more than 2000"),
        ("a: [" + "1," * 3_000_000 + "]", "600000 values"),
        ("#" * (files.LARGEST_FILE + 1), "limit"),
    ],
    ids=["depth", "aliases", "cycle", "combatants", "values", "size"],
)
def test_a_file_past_the_limits_is_refused(duel, body, words):
    Path("big.yaml").write_text(f"format_version: 1\nkind: encounter\n{body}\nend: encounter\n")
    assert words in duel.refuses("open big.yaml")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.ENODEV])
@pytest.mark.parametrize("stage", ["os.fsync", "pathlib.Path.replace"])
def test_a_failed_save_leaves_the_old_file_whole(duel, path, monkeypatch, stage, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    before = path.read_bytes()
    duel("damage Grak 5")
    monkeypatch.setattr(stage, fail)
    assert os.strerror(code) in duel.refuses("save")
    assert path.read_bytes() == before
    assert not list(Path().glob("*.tmp"))


def test_saving_to_a_vanished_folder_says_so(duel):
    assert "Cannot write" in duel.refuses("save gone/fight.yaml")


def test_saving_over_a_changed_or_foreign_file_needs_a_word(duel, path):
    path.write_text(path.read_text("utf-8") + "# my edit\n", "utf-8")
    assert "changed on disk" in duel.refuses("save")
    Path("notes.txt").write_text("The duke is a rakshasa.")
    assert "not an encounter" in duel.refuses("save notes.txt")
    duel("save anyway")
    assert "my edit" not in path.read_text("utf-8")


def test_names_stay_text_for_other_yaml_readers_and_in_the_journal(game):
    names = ["No", "010", "<b>Þórr</b>", "null", "*a_b*", "1e3"]
    game(*(f'add "{name}"' for name in names), "save f.yaml", "export log.md")
    written = yaml.safe_load(Path("f.yaml").read_text("utf-8"))
    assert [each["sheet"]["name"] for each in written["combatants"]] == names
    journal = Path("log.md").read_text("utf-8")
    assert r"- \<b\>Þórr\</b\> joins" in journal
    assert r"- \*a\_b\* joins" in journal


def run(*arguments, **options):
    command = [sys.executable, "-X", "importtime", "-m", "gmtracker", "run", *arguments]
    return subprocess.run(command, capture_output=True, check=False, **options)


def test_a_script_goes_on_after_a_refusal_without_qt_or_autosave():
    done = run(input="\ufeff# note\r\nadd Zoë hp=9\r\ndamage Nobody 1\r\ndamage zoë 2\r\n".encode())
    assert done.returncode == 1
    assert "9 → 7 HP" in done.stdout.decode()
    assert "Line 3 refused" in done.stderr.decode()
    assert "PySide6" not in done.stderr.decode()
    # Windows keeps the cache inside the data folder.
    assert {path.name for path in Path("home").glob("*/*")} <= {"Cache"}


def test_a_seed_repeats_the_dice():
    Path("script.txt").write_text(
        "add A x2 hp=99 weapon=1d8\nstart\ncrit A*\n".replace("A*", '"A 1"'), "utf-16"
    )
    first, second = (run("script.txt", "--seed", "7", "--json") for _ in range(2))
    assert (first.returncode, first.stdout.count(b"\n")) == (0, 3)
    assert first.stdout == second.stdout


def test_utf_8_with_few_special_characters_is_not_taken_for_another_encoding():
    text = (SAMPLES / "pack-1.yaml").read_text("utf-8") + "# −4 on initiative rolls\n"
    assert files.decode(text.encode(), "pack") == text


@pytest.mark.parametrize("verb", ["save", "export"])
def test_a_file_too_large_to_read_is_not_taken_for_absent(duel, verb):
    path = Path("maps.pdf")
    path.write_bytes(b"x" * (files.LARGEST_FILE + 1))
    assert "already exists" in duel.refuses(f"{verb} maps.pdf")
    assert path.stat().st_size == files.LARGEST_FILE + 1
