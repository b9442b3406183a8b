"""Stores each command before it is shown, and brings fights back."""

import contextlib
import os
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from gmtracker.rules.basics.notation import counted
from gmtracker.rules.basics.refusal import Refusal, listing
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.model.campaign import World
from gmtracker.session.history import Document, Entry
from gmtracker.storage import files, plays
from gmtracker.storage.recovery import SUFFIX, Cover, Damaged, InUse, RecoveryStore, StoredEntry

MOST_LISTED = 30
_MOST_OPEN = 3  # Closing a store waits for the disk, so the last few stay open.
_NO_FIGHT = "none"


class Autosave:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "fights"
        self.error: str | None = None  # Set for as long as storing fails.
        self._pointer = self.folder / "last.txt"
        self._pointed_at: str | None = None
        self._stores: dict[Path, RecoveryStore] = {}
        self._ids: dict[Path, dict[Entry, int]] = {}
        self._owed: dict[Document, Entry] = {}

    def store(self, head: Entry) -> None:
        """What could not be stored earlier is tried again."""
        self._owed[head.document] = head
        try:
            for document, entry in list(self._owed.items()):
                self._store(entry)
                del self._owed[document]
            self._point_at(head.document.store)
            self.error = None
            self._close_the_oldest(head.document.store)
        except Refusal as refusal:
            self.error = f"Autosave is failing. {refusal}"

    def _store(self, head: Entry) -> None:
        document, fight = head.document, head.world.fight
        if document.store is None and head.previous is None and not fight.combatants:
            return
        if document.store is None or not document.store.exists():
            path = self.folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{SUFFIX}"
            self._stores[path] = RecoveryStore(path, create=True)
            document.store = path
        try:
            store = self._open(document.store)
        except InUse:  # Another window has taken it since, so this one goes on in a copy.
            document.store = None
            self._store(head)
            return
        ids = self._ids.setdefault(document.store, {})
        fresh = self._unstored(head, ids)
        try:
            with store.writing():
                for entry in fresh:
                    links = (
                        ids.get(link) if link else None for link in (entry.previous, entry.undo_to)
                    )
                    previous, undo_to = links
                    if entry.is_replayable:  # Across a restart, undo skips what was prepared.
                        undo_to = undo_to or previous
                    row = StoredEntry(
                        0,
                        previous,
                        undo_to,
                        entry.number,
                        entry.title,
                        entry.is_replayable,
                        entry.command is not None,
                        entry.lines,
                    )
                    play = plays.encode(entry.command, entry.answers) if entry.command else None
                    ids[entry] = store.add(row, entry.world, play)
                store.set_cover(_cover(head, ids[head]))
        except BaseException as error:
            for entry in fresh:
                ids.pop(entry, None)
            if isinstance(error, Damaged):
                document.store = None
            raise

    @staticmethod
    def _unstored(head: Entry, ids: dict[Entry, int]) -> list[Entry]:
        found: set[Entry] = set()
        waiting: list[Entry | None] = [head]
        while waiting:
            entry = waiting.pop()
            if (
                entry
                and entry.document is head.document
                and entry not in ids
                and entry not in found
            ):
                found.add(entry)
                waiting += [entry.previous, entry.undo_to]
        return sorted(found, key=lambda entry: entry.serial)

    def _open(self, path: Path) -> RecoveryStore:
        """The latest used comes last."""
        self._stores[path] = self._stores.pop(path) if path in self._stores else RecoveryStore(path)
        return self._stores[path]

    def _close_the_oldest(self, in_use: Path | None) -> None:
        for path in list(self._stores)[:-_MOST_OPEN]:
            if path != in_use:
                self._stores.pop(path).close()

    def _world(self, path: Path, entry: int) -> World:
        return self._open(path).world(entry)

    def _play(self, path: Path, entry: int) -> tuple[Command, plays.Answers]:
        return self._open(path).play(entry)

    def _point_at(self, path: Path | None) -> None:
        name = path.name if path else _NO_FIGHT
        if name != self._pointed_at:
            files.write_text(self._pointer, name, make_folder=True, is_precious=False)
            self._pointed_at = name

    def last_fight(self) -> Entry | None:
        """None if there is none, or another window has it."""
        name = None
        with contextlib.suppress(OSError):
            name = self._pointer.read_text("utf-8", "replace").strip()
        stores = list(self.folder.glob(f"*{SUFFIX}"))
        if name == _NO_FIGHT or not stores:
            return None
        path = next((store for store in stores if store.name == name), None)
        path = path or max(stores, key=_modified)
        try:
            head = self.load(path)
        except InUse:
            return None
        self._pointed_at = path.name if path.name == name else None
        return head

    def load(self, path: Path) -> Entry:
        """The fight as it was left, with its undo steps. A damaged store is moved aside."""
        try:
            return self._load(self._open(path))
        except Damaged as damage:
            if store := self._stores.pop(path, None):
                store.close()
            aside = files.move_aside(path, "damaged")
            with contextlib.suppress(OSError):
                Path(f"{path}-wal").rename(f"{aside}-wal")
            raise Refusal(f"A fight could not be recovered: {damage} It is now {aside}.") from None

    def _load(self, store: RecoveryStore) -> Entry:
        store.upgrade()
        cover = store.cover()
        path = Path(cover.path) if cover.path else None
        document = Document(
            cover.name, path, None, cover.holds_prepared, cover.disk_stamp, store.path
        )
        entries: dict[int | None, Entry] = {}
        for row in store.entries():
            entries[row.id] = Entry(
                document,
                partial(self._world, store.path, row.id),
                row.lines,
                entries.get(row.previous),
                row.number,
                partial(self._play, store.path, row.id) if row.has_play else None,
                is_replayable=bool(row.is_replayable),
                title=row.title,
                undo_to=entries.get(row.undo_to),
            )
        if cover.head not in entries:
            raise Damaged(f"{store.path.name} is damaged (its latest entry is missing).")
        head = entries[cover.head]
        head.read()
        document.saved = head if cover.is_saved else None
        self._ids.setdefault(store.path, {}).update({e: n for n, e in entries.items() if n})
        return head

    def _newest_first(self) -> list[Path]:
        return sorted(self.folder.glob(f"*{SUFFIX}"), key=_modified, reverse=True)

    @contextlib.contextmanager
    def _borrowed(self, path: Path) -> Iterator[RecoveryStore]:
        if path in self._stores:
            yield self._stores[path]
        else:
            with contextlib.closing(RecoveryStore(path)) as store:
                yield store

    def _covers(self, paths: list[Path]) -> Iterator[tuple[Path, Cover]]:
        """Without those that another window has open or that cannot be read."""
        for path in paths:
            try:
                with self._borrowed(path) as store:
                    cover = store.cover()
            except Refusal:
                continue
            yield path, cover

    def recent(self) -> list[tuple[Path, Cover]]:
        covers = self._covers(self._newest_first()[:MOST_LISTED])
        return sorted(covers, key=lambda item: -item[1].touched)

    def holder(self, stamp: str) -> tuple[Path, Cover] | None:
        """The running fight that last had the campaign in that state."""
        covers = self._covers(self._newest_first())
        return next((found for found in covers if found[1].holds == stamp), None)

    def touched(self, path: Path) -> float | None:
        return next((cover.touched for _, cover in self._covers([path])), None)

    def copy(self, path: Path) -> bytes:
        with self._borrowed(path) as store:
            return store.copy()

    def close(self, head: Entry) -> None:
        """The window that closes last decides which fight comes back."""
        with contextlib.suppress(Refusal):
            if self._stores:  # A window that was never used has no say.
                self._pointed_at = None
                self._point_at(head.document.store)
        for store in self._stores.values():
            store.close()
        for path, ids in self._ids.items():
            entries = list(ids)
            was_only_looked_at = len(entries) == 1 and entries[0].is_saved
            if was_only_looked_at and path != head.document.store:  # Its file holds all of it.
                self._discard(path, ids[entries[0]])
        self._stores.clear()

    @staticmethod
    def _discard(path: Path, only_entry: int) -> None:
        """Unless another window has gone on with it, or it is a fight to go back to."""
        with contextlib.suppress(Refusal, OSError):
            with contextlib.closing(RecoveryStore(path)) as store:
                cover = store.cover()
            if cover.head == only_entry and not cover.holds:
                path.unlink()


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _cover(head: Entry, stored_as: int) -> Cover:
    document, fight = head.document, head.world.fight
    stage = f"round {fight.round}" if fight.is_running else fight.phase
    names = (each.name for each in reversed(fight.combatants.values()))
    who = listing(islice(names, 2), last="&")
    return Cover(
        stored_as,
        document.name,
        f"{stage}, {counted(len(fight.combatants), 'combatant')} ({who})",
        time.time(),
        str(document.path or ""),
        head.is_saved,
        document.holds_prepared,
        document.disk_stamp,
        fight.party_stamp if fight.is_running and not fight.rehearsal else "",
    )
