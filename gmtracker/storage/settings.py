"""How the GM likes the window. Losing these loses no work, so a bad file means the defaults."""

import contextlib
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.storage import files
from gmtracker.storage.migrations.from_format_1 import portable


class Settings(msgspec.Struct, omit_defaults=True):
    rolling: Literal["enemies", "nothing", "everything"] = "enemies"
    theme: Literal["system", "dark", "light"] = "system"
    zoom: Annotated[int, msgspec.Meta(ge=70, le=200)] = 100
    compact: bool = False
    campaign: str = ""  # Its file, from the data folder if it is inside that.
    party_file: str = ""  # As format 1 had it; read once, into `campaign`.
    recent_files: list[str] = []
    command_history: list[str] = []
    layout: dict[str, bytes] = {}


def read(folder: Path) -> Settings:
    try:
        settings = msgspec.json.decode(files.read_bytes(folder / "settings.json"), type=Settings)
    except (Refusal, msgspec.DecodeError, UnicodeError):
        return Settings()
    settings.campaign = settings.campaign or portable(settings.party_file, folder)
    settings.party_file = ""
    return settings


def write(folder: Path, settings: Settings) -> None:
    with contextlib.suppress(Refusal):  # The autosave reports a failing data folder.
        text = msgspec.json.encode(settings).decode()
        files.write_text(folder / "settings.json", text, make_folder=True, is_precious=False)
