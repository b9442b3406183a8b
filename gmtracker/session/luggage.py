"""One file that takes everything to another machine. Unpacking it replaces nothing."""

import contextlib
import io
import os
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from gmtracker.rules.basics.notation import counted, numbered
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.model.campaign import Party
from gmtracker.session.autosave import Autosave
from gmtracker.session.campaign_keeper import FIRST, CampaignKeeper
from gmtracker.session.library import Library
from gmtracker.session.own_rules import OwnRules
from gmtracker.storage import files, packs, party_file, settings
from gmtracker.storage.library_file import LibraryFile
from gmtracker.storage.recovery import SUFFIX, RecoveryStore

LARGEST = 1_000_000_000  # Bytes, unpacked.
_MARK = "gmtracker-campaigns.txt"
_SAFE_NAME = re.compile(r"[^.\\/:*?\"<>|\x00-\x1f][^\\/:*?\"<>|\x00-\x1f]{0,150}")


def pack_up(
    path: Path, folder: Path, keeper: CampaignKeeper, current: str, autosave: Autosave
) -> list[str]:
    buffer, left_out, campaigns = io.BytesIO(), [], 0
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MARK, "In gmtracker, choose Campaign → Unpack.\n")
        for key in keeper.every_key(current):
            party = keeper.present(key)
            if party.members or party.name:
                campaigns += 1
                archive.writestr(f"campaigns/{campaigns}.yaml", party_file.text_of(party))
                for point in keeper.store(key).points():
                    archive.writestr(
                        f"points-{campaigns}/{point.path.name}", files.read_bytes(point.path)
                    )
        for name, source in _loose_files(folder, autosave):
            try:
                is_store = source.suffix == SUFFIX
                archive.writestr(name, autosave.copy(source) if is_store else source.read_bytes())
            except (Refusal, OSError) as error:
                left_out.append(f"{source.name} is left out: {files.why(error)}.")
        fights = sum(name.endswith(SUFFIX) for name in archive.namelist())
    files.write_bytes(path, buffer.getvalue())
    told = f"{counted(campaigns, 'campaign')}, {counted(fights, 'fight')}"
    return [" ".join((f"Packed {told}, your library and your packs into {path}.", *left_out))]


def _loose_files(folder: Path, autosave: Autosave) -> Iterator[tuple[str, Path]]:
    for pattern in ("library.sqlite", "effects.yaml", "packs/*.[yY]*[mM][lL]", f"fights/*{SUFFIX}"):
        yield from ((path.relative_to(folder).as_posix(), path) for path in folder.glob(pattern))
    used = [*settings.read(folder).recent_files, *(cover.path for _, cover in autosave.recent())]
    known = dict.fromkeys((*map(Path, filter(None, used)), *folder.glob("encounters/*")))
    for number, path in enumerate(filter(files.is_taken, known)):
        yield f"encounters-{number}/{path.name}", path


def unpack(
    path: Path, keeper: CampaignKeeper, autosave: Autosave, library: Library, own: OwnRules
) -> tuple[str, str]:
    """Returns what was done, and the key of its first campaign."""
    contents = _read(path)
    parties = {
        name.stem: party_file.parse(files.decode(data, name.name), f"{path.name}: {name}")
        for name, data in contents.items()
        if name.parent.name == "campaigns"
    }
    keys, told = [], []
    for number, party in parties.items():
        key, note = _add_campaign(keeper, party)
        keys.append(key)
        told.append(note)
        points = keeper.store(key).points_folder
        for name, data in contents.items():
            if name.parent.name == f"points-{number}" and not (points / name.name).exists():
                files.write_bytes(points / name.name, data, make_folder=True, is_precious=False)
    for name, data in contents.items():
        kind = name.parent.name.partition("-")[0]
        if kind == "fights":
            _add_fight(autosave, autosave.folder / name.name, data)
        elif kind in ("packs", "encounters"):
            told += _add_file(autosave.folder.parent / kind / name.name, data)
    if any(name.parent.name.startswith("encounters") for name in contents):
        told.append(f"The encounter files are in {autosave.folder.with_name('encounters')}.")
    told += _merge(contents, library, own)
    own.reload()
    report = " ".join((*told, *own.broken)) or f"{path.name} holds nothing new."
    return report, keys[0] if keys else ""


def _read(path: Path) -> dict[PurePosixPath, bytes]:
    try:
        with zipfile.ZipFile(path) as archive:
            if _MARK not in archive.namelist():
                raise zipfile.BadZipFile("it has other contents")
            if sum(item.file_size for item in archive.infolist()) > LARGEST:
                raise Refusal(f"{path.name} unpacks to more than the limit of 1 GB.")
            names = {PurePosixPath(item.filename): item for item in archive.infolist()}
            if odd := [n for n in names if not _SAFE_NAME.fullmatch(n.name)]:
                raise Refusal(f"{path.name} holds a file whose name cannot be used: {odd[0].name}.")
            return {name: archive.read(item) for name, item in names.items() if not item.is_dir()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError) as error:
        raise Refusal(f"{path.name} is not a whole file of packed campaigns: {error}.") from None
    except (OSError, ValueError) as error:
        raise Refusal(f"Cannot read {path}: {files.why(error)}.") from None


def _add_campaign(keeper: CampaignKeeper, party: Party) -> tuple[str, str]:
    here = {}
    for key in keeper.every_key():
        with contextlib.suppress(Refusal):
            here[key] = keeper.present(key)
    for key, other in here.items():
        if other != Party() and replace(other, name=party.name) == party:
            return key, f"{other.title} is already here."
    is_first_free = here.get(FIRST) == Party()
    taken = {other.title.casefold() for other in here.values() if other != Party()}
    names = (f"{party.title} ({number})" for number in count(2))
    if party.title.casefold() in taken:
        party = replace(party, name=next(n for n in names if n.casefold() not in taken))
    key = FIRST if is_first_free else keeper.free_key()
    keeper.put(key, party)
    return key, f"Unpacked the campaign {party.title}."


def _add_file(path: Path, data: bytes) -> list[str]:
    """A different file of the same name stays, and this one goes beside it."""
    is_pack = path.parent.name == "packs"
    for stem in numbered(path.stem):
        # Two packs cannot share an id, so the newcomer waits until the GM renames it.
        suffix = f"{path.suffix}.unpacked" if is_pack and stem != path.stem else path.suffix
        free = path.with_name(stem + suffix)
        if not free.exists():
            files.write_bytes(free, data, make_folder=True, is_precious=False)
            return [f"Your {path.name} stays; the other is {free.name}."] if free != path else []
        if files.stamp(free) == f"{zlib.crc32(data):08x}":
            return []
    return []


def _add_fight(autosave: Autosave, path: Path, data: bytes) -> None:
    """Once only, and dated by its last play, so that Back finds the later of two copies."""
    touched = None
    with tempfile.TemporaryDirectory() as name, contextlib.suppress(Refusal):
        files.write_bytes(Path(name, path.name), data, is_precious=False)
        with contextlib.closing(RecoveryStore(Path(name, path.name))) as store:
            touched = store.cover().touched
    for stem in numbered(path.stem):
        free = path.with_stem(stem)
        if not free.exists():
            files.write_bytes(free, data, make_folder=True, is_precious=False)
            with contextlib.suppress(OSError):
                os.utime(free, None if touched is None else (touched, touched))
            return
        if autosave.touched(free) == touched:
            return


def _merge(contents: dict[PurePosixPath, bytes], library: Library, own: OwnRules) -> list[str]:
    told = []
    with tempfile.TemporaryDirectory() as name:
        creatures, effects = Path(name, "library.sqlite"), Path(name, "effects.yaml")
        for path in (creatures, effects):
            if data := contents.get(PurePosixPath(path.name)):
                files.write_bytes(path, data, is_precious=False)
        if sheets := LibraryFile(creatures).sheets():
            told.append(f"Your library has its {counted(len(library.keep(sheets)), 'creature')}.")
        for key, rule in packs.read_kept_effects(effects).items():
            if key not in own.kept:
                own.keep_effect(key, rule)
            elif own.kept[key] != rule:
                told.append(f"Your own effect {rule.name} stays as it is here.")
    return told
