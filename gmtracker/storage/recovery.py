"""One fight's recovery store: an SQLite file that gains a few rows with each command.

An entry lists the records that make up its state, and only changed records are written, so
storing a command costs the same all evening. The file stays locked while it is open, which keeps
two windows apart; the lock dies with the process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from gmtracker.rules.basics.record import Record
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.content.pack import Pack
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.engine.scene import Line
from gmtracker.rules.model.campaign import Party, World
from gmtracker.rules.model.combatant import Combatant
from gmtracker.rules.model.fight import Fight
from gmtracker.storage import packs, plays
from gmtracker.storage.migrations.chain import FORMAT_VERSION, upgraded, with_current_rules
from gmtracker.storage.migrations.from_format_1 import portable

SUFFIX = ".recovery"

_SCHEMA = f"""
BEGIN;
CREATE TABLE records (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, previous INTEGER, undo_to INTEGER, number INTEGER NOT NULL,
    title TEXT NOT NULL, lines BLOB NOT NULL, state BLOB NOT NULL, play BLOB,
    is_replayable INTEGER NOT NULL DEFAULT 0);
CREATE TABLE cover (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
# SQLite has no code of its own for these.
_DAMAGE_IN_WORDS = ("no such", "Could not decode", "unsupported file format", "malformed")
_Stored = TypeVar("_Stored")


class Damaged(Refusal):
    pass


class InUse(Refusal):
    pass


class Cover(Record, frozen=True):
    """What is known of the fight without reading it."""

    head: int
    name: str
    summary: str
    touched: float
    path: str = ""
    is_saved: bool = False
    holds_prepared: bool = False
    disk_stamp: str = ""
    holds: str = ""  # The stamp of the campaign that it had in a running fight.


class StoredEntry(NamedTuple):
    id: int
    previous: int | None
    undo_to: int | None
    number: int
    title: str
    is_replayable: bool
    has_play: bool
    lines: tuple[Line, ...]


class _State(Record, frozen=True):
    fight: Fight  # Without what the record ids below stand for.
    combatants: list[int]
    tables: int
    spare_packs: int
    party_file: str
    party: int
    party_before_run: int
    party_readings: int = 0
    members: list[int] = []
    stories: int = 0


def _current(kind: str, data: Any) -> object:
    if kind == "packs" or data is None:
        return data
    book = packs.built_in_book()
    if kind == "combatant":
        return with_current_rules(msgspec.convert(data, Combatant, str_keys=True), book)
    party = msgspec.convert(data, Party, str_keys=True)
    return replace(party, members=tuple(with_current_rules(each, book) for each in party.members))


class RecoveryStore:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self._written: dict[int | str, tuple[object, int]] = {}  # By slot: its value, and where.
        self._read: dict[int, Any] = {}
        with self._translating():
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            else:
                path.stat()  # SQLite would make a missing file.
            self._db = sqlite3.connect(path, timeout=0)  # Not a URI, which a network path breaks.
        try:
            self._prepare(create)
        except Refusal:
            self._db.close()
            raise

    def _prepare(self, create: bool) -> None:
        with self._translating():
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            if create:
                self._db.execute("PRAGMA synchronous = OFF")  # An empty file has nothing to lose.
                self._db.execute("PRAGMA journal_mode = WAL")
                self._db.executescript(_SCHEMA)
            self._db.execute("PRAGMA synchronous = NORMAL")
            [self._version] = self._db.execute("PRAGMA user_version").fetchone()
        if self._version > FORMAT_VERSION:
            raise Refusal(f"{self.path.name} is from a newer version of gmtracker.")

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, msgspec.DecodeError, UnicodeError) as error:
            code = getattr(error, "sqlite_errorname", "")
            if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise InUse("That fight is open in another window.") from None
            is_damage = (
                isinstance(error, msgspec.DecodeError | UnicodeError)
                or code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
                or str(error).startswith(_DAMAGE_IN_WORDS)
            )
            if is_damage:
                raise Damaged(f"{self.path.name} is damaged ({error}).") from None
            raise Refusal(f"{self.path.parent}: {error}.") from None

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing."""
        try:
            with self._translating(), self._db:
                yield
        except BaseException:
            self._written.clear()
            raise

    def upgrade(self) -> None:
        """Brings every undo step up to the current format, all or nothing."""
        if self._version in (0, FORMAT_VERSION):
            return
        kinds: dict[int, str] = {}
        with self.writing():
            self._db.execute("BEGIN")
            self._db.execute("ALTER TABLE entries ADD COLUMN play BLOB")
            self._db.execute("ALTER TABLE entries ADD COLUMN is_replayable INTEGER DEFAULT 0")
            for entry, data in self._db.execute("SELECT id, state FROM entries").fetchall():
                state = msgspec.json.decode(data, type=_State)
                party_file = portable(state.party_file, self.path.absolute().parent.parent)
                moved = msgspec.json.encode(replace(state, party_file=party_file))
                self._db.execute("UPDATE entries SET state = ? WHERE id = ?", (moved, entry))
                kinds |= dict.fromkeys(state.combatants, "combatant")
                kinds |= dict.fromkeys((state.tables, state.spare_packs), "packs")
                kinds |= dict.fromkeys((state.party, state.party_before_run), "stored party")
            for record, kind in kinds.items():
                old = msgspec.json.decode(
                    self._data("SELECT data FROM records WHERE id = ?", record)
                )
                data = msgspec.json.encode(_current(kind, upgraded(kind, old, self._version)))
                self._db.execute("UPDATE records SET data = ? WHERE id = ?", (data, record))
            self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self._version = FORMAT_VERSION

    def _record(self, slot: int | str, value: object, *, by_value: bool = False) -> int:
        known = self._written.get(slot)
        if known is None or not (known[0] is value or (by_value and known[0] == value)):
            data = msgspec.json.encode(value)
            cursor = self._db.execute("INSERT INTO records (data) VALUES (?)", (data,))
            known = self._written[slot] = value, cursor.lastrowid or 0
        return known[1]

    def add(self, entry: StoredEntry, world: World, play: bytes | None) -> int:
        fight, party = world.fight, world.party
        state = _State(
            replace(fight, combatants={}, tables={}, spare_packs={}),
            [self._record(who, combatant) for who, combatant in fight.combatants.items()],
            self._record("tables", fight.tables),
            self._record("spare_packs", fight.spare_packs),
            world.party_file,
            self._record("party", replace(party, members=(), stories={}), by_value=True),
            self._record("party_before_run", world.party_before_run),
            world.party_readings,
            [self._record(f"member {member.id}", member) for member in party.members],
            self._record("stories", party.stories),
        )
        encoded = (msgspec.json.encode(entry.lines), msgspec.json.encode(state), play)
        row = (
            entry.previous,
            entry.undo_to,
            entry.number,
            entry.title,
            *encoded,
            entry.is_replayable,
        )
        cursor = self._db.execute("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        return cursor.lastrowid or 0

    def set_cover(self, cover: Cover) -> None:
        self._db.execute("REPLACE INTO cover VALUES (1, ?)", (msgspec.json.encode(cover),))

    def _data(self, query: str, key: int) -> bytes:
        row = self._db.execute(query, (key,)).fetchone()
        if row is None or not isinstance(row[0], bytes):
            raise Damaged(f"{self.path.name} is damaged (a row is missing).")
        return row[0]

    def cover(self) -> Cover:
        with self._translating():
            return msgspec.json.decode(
                self._data("SELECT data FROM cover WHERE id = ?", 1), type=Cover
            )

    def entries(self) -> list[StoredEntry]:
        query = (
            "SELECT id, previous, undo_to, number, title, is_replayable, play IS NOT NULL, "
            "CAST(lines AS BLOB) FROM entries"
        )
        decode = msgspec.json.Decoder(tuple[Line, ...]).decode
        with self._translating():
            return [
                StoredEntry._make((*row[:-1], decode(row[-1]))) for row in self._db.execute(query)
            ]

    def play(self, entry: int) -> tuple[Command, plays.Answers]:
        with self._translating():
            return plays.decode(self._data("SELECT play FROM entries WHERE id = ?", entry))

    def copy(self) -> bytes:
        with self._translating():
            self._db.execute("PRAGMA wal_checkpoint")
            return self._db.serialize()

    def _load(self, record: int, model: type[_Stored]) -> _Stored:
        if record not in self._read:
            data = self._data("SELECT data FROM records WHERE id = ?", record)
            self._read[record] = msgspec.json.decode(data, type=model)
        value: _Stored = self._read[record]
        return value

    def world(self, entry: int) -> World:
        with self._translating():
            data = self._data("SELECT state FROM entries WHERE id = ?", entry)
            state = msgspec.json.decode(data, type=_State)
            combatants = {}
            for record in state.combatants:
                combatant = self._load(record, Combatant)
                combatants[combatant.id] = combatant
                self._written[combatant.id] = combatant, record
            fight = replace(
                state.fight,
                combatants=combatants,
                tables=self._load(state.tables, dict[str, Pack]),
                spare_packs=self._load(state.spare_packs, dict[str, Pack]),
            )
            optional_party: Any = Party | None
            before = self._load(state.party_before_run, optional_party)
            party = self._load(state.party, Party)
            if state.stories:
                members = tuple(self._load(record, Combatant) for record in state.members)
                stories = self._load(state.stories, dict[int, str])
                party = replace(party, members=members, stories=stories)
            return World(fight, state.party_file, party, before, state.party_readings)
