from random import Random

import pytest
from driver import Driver

from gmtracker.ui.app.launch import open_window


@pytest.fixture
def open_app(qtbot, tmp_path):
    def open_it(path=None):
        window = open_window(tmp_path / "data", path, Random(3))
        qtbot.addWidget(window)
        window.resize(1366, 768)
        driver = Driver(qtbot, window)
        driver.activate(window)
        qtbot.waitUntil(lambda: bool(window.side.showing))
        return driver

    return open_it


@pytest.fixture
def app(open_app):
    return open_app()


@pytest.fixture
def fight(app):
    """Round 2, Ann's turn."""
    app.command(
        "add Ann side=party init=20 hp=60 hd=6 ac=18 fort=5 attack=7 weapon=1d8+3/x3",
        "add Grak init=10 hp=200 hd=6 ac=16 speed=30 fort=40 balance=2 attack=6 weapon=1d6/x2",
        "add Snik init=5 hp=20 ref=0",
        "start",
        "next 3",
    )
    return app
