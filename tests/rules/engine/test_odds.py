from collections import Counter
from fractions import Fraction

import pytest

from gmtracker.rules.basics.dice import read_dice
from gmtracker.rules.engine import dispatch
from gmtracker.rules.engine.commands import Crit
from gmtracker.rules.engine.odds import odds
from gmtracker.rules.engine.questions import Answer, Die, Test, Total


def face_by_face(session, crit, answers=(), weight=Fraction(1), found=None):
    """Tries every face and total, with none of the shortcuts that the odds take."""
    found = Counter() if found is None else found
    scene = dispatch.new_scene(session.head.world, session.book)
    rule = dispatch.play(scene, crit)
    try:
        question = next(rule)
        for answer in answers:
            question = rule.send(answer)
    except StopIteration:
        victim = scene.fight.named(crit.target)
        for key in (
            ["dead"] if victim.dead else {e.key for e in victim.effects if e.rule.kind == "wound"}
        ):
            found[key] += weight
        return found
    if isinstance(question, Total):
        ways = [(Answer(max(1, total)), n) for total, n in question.dice.ways().items()]
    elif isinstance(question, Test) and question.dc and question.key != "balance":
        ways = [(question.reuse(Answer(0, "rolled", face)), 1) for face in range(1, 21)]
        ways = [(Answer(v), n) for v, n in Counter(question.verdict(a) for a, _ in ways).items()]
    elif isinstance(question, Die) and question.bands:
        ways = [(Answer(face), n) for face, n in question.ways_by_face().items()]
    else:
        ways = [(question.unattended(session.rng), 1)]
    total = sum(n for _, n in ways)
    for answer, n in ways:
        face_by_face(session, crit, (*answers, answer), weight * Fraction(n, total), found)
    return found


@pytest.mark.parametrize("system", ["critical-blows", "variant-criticals", "percentile"])
@pytest.mark.parametrize("target", ["hp=1 hd=3 dr=3/-", "hp=45 hd=9 con=12 size=large"])
def test_odds_agree_with_trying_every_face(game, system, target):
    weapon = "1d6+1/x2" if "dr" in target else "1d4+14/x3"
    game(f"add Ann attack=3 weapon={weapon}", f"add Grak ac=18 fort=4 {target}")
    crit = Crit("Grak", "Ann", system=system)
    assert odds(game.session.fight, game.session.book, crit) == face_by_face(game.session, crit)


def test_ways_of_dice():
    assert list(read_dice("2d6+1").ways().items())[::5] == [(3, 1), (8, 6), (13, 1)]
    assert read_dice("1d4-1d2").ways() == {-1: 1, 0: 2, 1: 2, 2: 2, 3: 1}


def test_too_many_dice_are_refused(duel):
    assert "too many dice" in duel("set Ann weapon=900d900").refuses("odds Grak")
