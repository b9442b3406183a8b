"""Every roll of every table, against figures taken from the rule texts, not from the packs."""

import pytest


def each(bands):
    return [(face, what) for (low, high), what in bands.items() for face in range(low, high + 1)]


SEVERITIES = {
    (1, 1): None,
    (2, 3): "massive",
    (4, 7): "destroyed",
    (8, 12): "useless",
    (13, 19): "numbed",
    (20, 20): "massive",
}


@pytest.mark.parametrize(("face", "severity"), each(SEVERITIES))
def test_severity(duel, face, severity):
    duel(f"crit Grak confirm={face} location=5 fort=pass minutes=2 days=1")
    assert duel["Grak"].hp == {None: 55, "massive": 45}.get(severity, 50)
    assert ("Fortitude" in duel.log) == (severity == "massive")
    outlasted = [bool(duel["Grak"].wounds)]
    for lines in (["next 2"], ["end", "wait 2 minutes"], ["heal Grak 20", "rest 1 day"]):
        outlasted.append(bool(duel(*lines)["Grak"].wounds))
    stages = {None: 0, "numbed": 1, "useless": 2}.get(severity, 3)
    assert outlasted == [stage < stages for stage in range(4)]


@pytest.mark.parametrize(
    ("dice", "wound", "speed", "ac"),
    [
        ("location=1", "left-arm", 30, 16),
        ("location=2", "right-arm", 30, 16),
        ("location=3", "left-leg", 5, 16),
        ("location=4", "right-leg", 5, 16),
        ("location=5", "midsection", 15, 14),
        ("location=6 head=1", "blindness", 15, 14),
        ("location=6 head=2", "deafness", 30, 16),
        ("location=6 head=3", "dizziness", 30, 14),
        ("location=6 head=4", "knockout", 30, 14),
    ],
)
def test_location(duel, dice, wound, speed, ac):
    grak = duel(f"crit Grak confirm=15 {dice} balance=pass")["Grak"]
    assert (grak.wounds, grak.speed, grak.ac) == ([wound], speed, ac)


@pytest.mark.parametrize("head", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("helmet", "stops"),
    [
        ("great-helm", {1, 2, 3, 4}),
        ("basinet", {2, 3}),
        ("steel-cap", {2, 3}),
        ("leather-cap", {2}),
    ],
)
def test_helmet(duel, helmet, stops, head):
    duel(f"set Grak helmet={helmet}", f"crit Grak confirm=15 location=6 head={head}")
    assert (duel["Grak"].wounds == []) == (head in stops)


FUMBLES = {
    (1, 2): (45, "held", True),
    (3, 4): (45, "held", False),
    (5, 6): (60, "broken", False),
    (7, 10): (60, "dropped", False),
    (11, 14): (60, "held", True),
    (15, 20): (60, "held", False),
}


@pytest.mark.parametrize(("face", "outcome"), each(FUMBLES))
def test_fumble(duel, face, outcome):
    ann = duel(f"fumble Ann fumble={face} damage=15")["Ann"]
    assert (ann.hp, ann.weapon, "prone" in ann.conditions) == outcome


@pytest.mark.parametrize(
    ("face", "words"),
    list(
        enumerate(
            [
                "straight ahead",
                "ahead, to the right",
                "behind, to the right",
                "straight behind",
                "behind, to the left",
                "ahead, to the left",
            ],
            1,
        )
    ),
)
def test_direction(duel, face, words):
    assert f"7 ft {words}" in duel(f"fumble Ann fumble=8 distance=7 direction={face}").log


INJURIES = {
    (1, 30): None,
    (31, 45): "broken-arm",
    (46, 60): "broken-leg",
    (61, 70): "nerve-hit",
    (71, 80): "major-artery",
    (81, 85): "ruptured-stomach",
    (86, 90): "punctured-lung",
    (91, 95): "nervous-system",
    (96, 100): "heart",
}


@pytest.mark.parametrize(("face", "wound"), each(INJURIES))
def test_variant_critical(duel, face, wound):
    line = f"crit Grak rules=variant-criticals result={face} will=fail fort=fail nervous=2"
    assert duel(line)["Grak"].wounds == [wound] * bool(wound)
    assert f"Grak: {5 if wound else 10} damage" in duel.log
    bruised = duel("undo", f"{line} nonlethal")["Grak"]
    assert (bruised.wounds, bruised.nonlethal) == (([wound], 5) if 31 <= face <= 70 else ([], 10))


@pytest.mark.parametrize("x", [2, 3, 4])
def test_variant_criticals_scale_with_the_multiplier(duel, x):
    duel(f"set Ann weapon=5/x{x}", "rules crits=variant-criticals", "set Grak con=18 dex=18 int=18")

    def after(dice):
        grak = duel(f"crit Grak {dice}")["Grak"]
        log = duel.log
        duel("undo")
        return grak, log

    arm, leg = after("result=31 limb=right")[0], after("result=46")[0]
    assert (arm.attack, arm.spell_failure) == (6 - 4 - 2 * (x - 2), 15 + 5 * (x - 2))
    assert leg.dex == 18 - 1 - (x - 2)
    assert f"DC {15 + x}" in after("result=61")[1]
    assert (
        f"with {x} points of magical healing (0 so far), or with a DC {15 + x}"
        in after("result=71")[1]
    )
    assert after("result=86")[0].con == 18 - 2 * x
    assert after("result=91 nervous=1")[0].int == 18 - 3 - x
    assert after("result=91 nervous=3")[0].dex == 18 - 8 - x
    assert f"with {12 + x} points" in after("result=91 nervous=4 fort=fail")[1]
    assert f"DC {25 + x}" in after("result=96")[1]


def diffs(kind, *rows):
    return {faces: f"{kind} check [Diff {diff}]" for faces, diff in rows}


MISSES = {
    "melee": {
        (1, 10): "breaks",
        (16, 45): "5 counts later",
        (46, 55): "Off balance.",
        (56, 75): "Off guard.",
        (76, 90): "Grak takes 5",
        (100, 100): "Ann takes 5",
    }
    | diffs("Balance", *(((face, face), 34 - 2 * face) for face in range(11, 16)))
    | diffs("Weapon", ((91, 92), 4), ((93, 94), 6), ((95, 96), 8), ((97, 98), 10), ((99, 99), 12)),
    "missile": {
        (1, 25): "breaks",
        (26, 60): "5 counts later",
        (61, 80): "Grak takes 5",
        (100, 100): "Ann takes 5",
    }
    | diffs("Weapon", ((81, 84), 4), ((85, 88), 6), ((89, 93), 8), ((94, 97), 10), ((98, 99), 12)),
}
HITS = {
    "melee": {
        (1, 10): "Grak's weapon breaks",
        (11, 15): "Midsection · Numbed",
        (16, 25): "Midsection · Useless",
        (26, 45): "Grak: 10 damage",
        (46, 55): "Knocked off balance.",
        (56, 75): "Off guard.",
        (76, 90): "free attack",
        (91, 99): "Grak drops",
        (100, 100): "Grak: 15 damage",
    },
    "missile": {
        (1, 25): "Midsection · Numbed",
        (26, 35): "Midsection · Useless",
        (36, 65): "Grak: 10 damage",
        (66, 75): "Knocked off balance.",
        (76, 85): "Grak drops",
        (86, 100): "Grak: 15 damage",
    },
}
SHIELDS = {
    "shield-success": {
        (1, 10): "Grak's weapon breaks",
        (11, 40): "Grak: Off guard.",
        (41, 70): "Grak's next action comes 5",
        (71, 90): "Ann: Opening.",
        (91, 100): "one hex",
    },
    "shield-failure": {
        (31, 50): "Ann: Off balance.",
        (51, 70): "Ann: Off guard.",
        (71, 90): "Ann's next action comes 7",
        (91, 100): "Ann: Shield open.",
    }
    | diffs("Balance", *(((low, low + 5), 12 - (low - 1) // 3) for low in range(1, 30, 6))),
}
COLUMNS = [
    *((f"fumble Ann {column}", bands) for column, bands in MISSES.items()),
    *((f"crit Grak by Ann {column}", bands) for column, bands in HITS.items()),
    *((f"roll {table} on Ann by Grak", bands) for table, bands in SHIELDS.items()),
]


@pytest.mark.parametrize("clock", ["rounds", "seconds"])
@pytest.mark.parametrize(("command", "bands"), COLUMNS, ids=[command for command, _ in COLUMNS])
def test_percentile_column(duel, clock, command, bands):
    duel("end", f"rules crits=percentile fumbles=percentile clock={clock}", "start init=2,9")
    assert sorted(face for face, _ in each(bands)) == list(range(1, 101))
    dice = "check=fail balance=fail location=5 ally=Grak hit=yes delay=7"
    for face, words in each(bands):
        duel(f"{command} result={face} {dice}")
        assert words.replace("counts", "seconds" if clock == "seconds" else "counts") in duel.log, (
            face
        )
        duel("undo")


def test_confusion_is_rolled_each_turn(duel):
    duel("effect Grak confused")
    bands = {
        (1, 10): "the caster",
        (11, 20): "normally",
        (21, 50): "Babbles",
        (51, 70): "Flees",
        (71, 100): "nearest",
    }
    for face, words in each(bands):
        assert words in duel(f"next result={face}").log
        duel("undo")
