import contextlib
import json
import time
from pathlib import Path
from random import Random

import msgspec
import pytest
from test_tool_exports import PCGEN, actor

from gmtracker.importers.creatures import LONGEST_TEXT, read_text
from gmtracker.rules.basics.refusal import Refusal
from gmtracker.rules.model.creature import Sheet, read_name

SAMPLES = {
    path.name: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parent / "samples").iterdir())
}
JUNK = [*'0()\n\t;:,/-+d"|ſİ²\0\ud800', "999999", "0d0", "9" * 5000, "null", " (2)", "Huge ooze"]


def damaged(text, rng):
    for _ in range(rng.randint(1, 6)):
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        patch = rng.choice([rng.choice(JUNK), "", text[other : other + 40]])
        text = text[:at] + patch + text[at + rng.choice([0, 1, 20]) :]
    return text


def test_damaged_input_gives_sound_sheets_or_a_refusal():
    rng, sheets = Random(5), []
    texts = [*SAMPLES.values(), PCGEN, json.dumps(actor())]
    for _ in range(800):
        with contextlib.suppress(Refusal):
            sheets += [sheet for sheet, *_ in read_text(damaged(rng.choice(texts), rng)).creatures]
    assert len(sheets) > 500
    for sheet in sheets:
        assert read_name(sheet.name) == sheet.name
        assert msgspec.convert(json.loads(msgspec.json.encode(sheet)), Sheet) == sheet


def test_500_blocks_in_two_seconds():
    start = time.process_time()
    assert len(read_text(f"{SAMPLES['pathfinder.txt']}\n" * 500).creatures) == 500
    assert time.process_time() - start < 2


@pytest.mark.parametrize("unit", [" ", "(", "1", "+1/", "fire and ", "\u0301\u0316", "[a](", "<a"])
def test_long_runs_finish_quickly(unit):
    text = f"{SAMPLES['third-edition.txt']}Special Qualities: {unit * (1_000_000 // len(unit))}"
    start = time.process_time()
    assert read_text(text).creatures[0].sheet.max_hp == 30
    assert time.process_time() - start < 1


@pytest.mark.parametrize(
    "text",
    [
        "a" * (LONGEST_TEXT + 1),
        "Rat: hp 1; AC 14.\n" * 1001,
        "Rats (99): hp 1; AC 14.\n" * 11,
        "Name,HP\n" + "Ann,1\n" * 1001,
    ],
    ids=["characters", "blocks", "groups", "rows"],
)
def test_past_a_limit_is_refused(text):
    with pytest.raises(Refusal, match="at most"):
        read_text(text)
