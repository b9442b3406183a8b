"""Where the app's own files and the GM's files are."""

from pathlib import Path

import platformdirs


def resource(name: str) -> Path:
    package = Path(__file__).resolve().parent.parent
    checkout = package.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / "resources" / "packs").is_dir():
        return checkout / "resources" / name
    return package / "_resources" / name


def data_folder() -> Path:
    return platformdirs.user_data_path("gmtracker", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again."""
    return platformdirs.user_cache_path("gmtracker", appauthor=False)
