import os

import pytest
from game import DUEL, Game

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # The offscreen platform finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path.parent / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "data")


@pytest.fixture
def duel(game):
    return game(*DUEL)


@pytest.fixture
def sitting(tmp_path):
    """Opens sessions with the autosave and the saved party on, as the window does."""
    games = []

    def sit_down(seed=1):
        games.append(Game(tmp_path / "data", seed))
        games[-1].session.sit_down(tmp_path / "data" / "party.yaml")
        return games[-1]

    yield sit_down
    for each in games:
        each.quit()
