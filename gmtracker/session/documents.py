"""Opening and saving encounters, with the checks that keep a file from being lost."""

from pathlib import Path

from msgspec.structs import replace

from gmtracker.language.requests import Save
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.session.autosave import Autosave
from gmtracker.session.history import Begin, Document, Entry
from gmtracker.storage import encounter, files, recovery
from gmtracker.storage.places import resource


class NeedsFileName(Refusal):
    pass


class WouldOverwrite(Refusal):
    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} Use another name, or add “anyway” to replace it.")
        self.reason = reason


def opening(path: Path | None, autosave: Autosave | None) -> Begin:
    if path is None:
        sample = encounter.read(resource("sample-fight.yaml"))
        return Begin(Document("Sample fight"), replace(sample.fight, rehearsal=True))
    if path.suffix == recovery.SUFFIX and autosave:
        return resuming(autosave.load(path.absolute()))
    stamp = files.stamp(path)
    fight, log = encounter.read(path)
    is_prepared = fight.phase == "prepared"
    document = Document(path.stem, path.absolute(), None, is_prepared, stamp)
    return Begin(document, fight, log, brings_party=is_prepared and not fight.rehearsal)


def resuming(head: Entry) -> Begin:
    return Begin(head.document, head.world.fight, resumes=head, is_saved=head.is_saved)


def save(head: Entry, request: Save, spares: Path | None) -> str:
    """If a typed name replaces another encounter, a copy of that goes to `spares`."""
    document, fight = head.document, head.world.fight
    is_prepared = fight.phase == "prepared"
    if request.path is None and document.holds_prepared and not is_prepared:
        raise NeedsFileName(f"{document.name} stays fit to run again. Give another file name.")
    path = request.path or document.path
    if path is None:
        raise NeedsFileName("This encounter has no file yet. Give one: save FILE.")
    path = path.absolute()
    remark = ""
    if not request.overwrite and path != document.path:
        remark = _make_way(path, spares)
    elif not request.overwrite and files.has_changed(path, document.disk_stamp):
        raise WouldOverwrite(f"{path.name} has changed on disk since it was opened or saved here.")
    encounter.write(path, fight, head.log())
    document.name, document.path, document.saved = path.stem, path, head
    document.holds_prepared, document.disk_stamp = is_prepared, files.stamp(path)
    return f"Saved {path}.{remark}"


def _make_way(path: Path, spares: Path | None) -> str:
    """A slip in a typed name must not replace the party or the campaign notes."""
    if not files.is_taken(path):
        return ""
    try:
        text = files.read_text(path)
    except Refusal:
        text = None
    if text is None or (text.strip() and "kind: encounter" not in text):
        raise WouldOverwrite(f"{path.name} already exists and is not an encounter.")
    if spares is None:
        return ""
    spare = spares / f"{path.stem}-{files.stamp(path)}{path.suffix}"
    files.write_text(spare, text, make_folder=True)
    return f" The encounter that it replaced is kept as {spare}."
