def test_no_dice_are_suggested_where_none_are_taken(app):
    app.command("add Lurker hp=5", "save next.yaml", "new", "add Ann side=party init=9 hp=30")
    app.command("start", "effect Ann shaken 9 rounds", "end", "open next.yaml")
    app.press("Return")
    assert "Click a time, or type one." in app.text()


def test_damage_each_round_is_rolled_under_its_sufferers_name(fight):
    fight.command('effect Grak burning each="1d6 fire"', "next")
    fight.press("Ctrl+L", "Right")
    assert "Grak: damage" in "\n".join(
        map(fight.window.log.row_text, range(fight.window.log.rows.rowCount()))
    )
