from gmtracker.views.chips import chips


def test_what_needs_doing_comes_first_then_wounds_then_the_rest(duel):
    duel("effect Ann bless", "wound Ann broken-leg part=left", "wound Ann major-artery")
    fight, book = duel.session.fight, duel.session.book
    titles = [chip.title for chip in chips(book.stats(fight.named("Ann")), fight)]
    assert titles == ["Major artery", "Broken left leg", "Bless"]
