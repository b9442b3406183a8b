"""What can be done to a combatant, shared by its row, its menu, the side panel and the keys."""

from functools import partial

from gmtracker.language import requests
from gmtracker.rules import commands, describe
from gmtracker.rules.effect import Effect
from gmtracker.rules.fight import Combatant
from gmtracker.ui.desk import Desk
from gmtracker.ui.offers import Offer


def strike(desk: Desk, kind: type[commands.Swing], victim: Combatant) -> None:
    """On the acting creature's own row, it asks whom that creature hit."""
    current = desk.fight.current
    if current is victim or (current is None and kind is commands.Attack):
        desk.issue(kind(None, victim.name), preview=True)
    else:
        desk.issue(kind(victim.name, current.name if current else None), preview=True)


def fumble(desk: Desk, combatant: Combatant) -> None:
    desk.issue(commands.Fumble(by=combatant.name), preview=True)


def roll_table(desk: Desk, table: str, combatant: Combatant) -> None:
    current = desk.fight.current
    by = current.name if current else None
    desk.issue(commands.RollTable(combatant.name, by, table=table), preview=True)


def names(group: list[Combatant]) -> tuple[str, ...]:
    return tuple(combatant.name for combatant in group)


def effect_offers(desk: Desk, combatant: Combatant, effect: Effect) -> list[Offer]:
    name, reference = combatant.name, describe.reference(combatant, effect)
    clear = partial(desk.issue, commands.Clear((name,), reference))
    if effect.parked:
        resolve = partial(desk.issue, commands.Resolve(name, reference), preview=True)
        return [Offer("Roll it", resolve), Offer("Waive", clear)]
    offers = [
        Offer("Edit", partial(desk.open_page, "amend", (combatant, effect))),
        Offer("Stand up" if effect.key == "prone" else "Remove", clear),
    ]
    if effect.heal_dc is not None and not combatant.dead:
        treat = partial(desk.issue, commands.Treat(name, reference))
        offers.insert(0, Offer(f"Treat (DC {effect.heal_dc})", treat))
    return offers


def recovery_offers(desk: Desk, combatant: Combatant) -> list[Offer]:
    """Getting back up, armed and out of danger."""
    stats, name = desk.stats(combatant), combatant.name
    offers = []
    if stats.state == "dying":
        offers.append(Offer("First aid", partial(desk.issue, commands.Treat(name, "dying"))))
    if "helpless" in stats.conditions or combatant.dead:
        return offers
    if any(effect.key == "prone" for effect in combatant.effects):
        offers.append(Offer("Stand up", partial(desk.issue, commands.Clear((name,), "prone"))))
    for weapon in combatant.sheet.weapons:
        if weapon.state == "dropped":
            pick_up = commands.Arm(name, weapon.title, {"weapon": "held"})
            offers.append(Offer(f"Pick up {weapon.title}", partial(desk.issue, pick_up)))
    return offers


def shift(desk: Desk, combatant: Combatant, steps: int) -> None:
    order = desk.fight.order
    index = order.index(combatant) + steps
    if 0 <= index < len(order):
        desk.issue(commands.Move(combatant.name, order[index].name, after=steps > 0))


def toggle_hidden(desk: Desk, group: list[Combatant]) -> None:
    desk.issue(commands.Edit(names(group), {"hidden": "no" if group[0].sheet.hidden else "yes"}))


def menu_offers(desk: Desk, group: list[Combatant]) -> list[Offer | None]:
    first, fight, everyone = group[0], desk.fight, names(group)
    offers: list[Offer | None] = [
        Offer("Damage…", partial(desk.open_page, "amount", "damage")),
        Offer("Heal…", partial(desk.open_page, "amount", "heal")),
        Offer("Condition or buff…", partial(desk.open_page, "effect")),
        Offer("Wound without damage…", partial(desk.open_page, "wound")),
        None,
    ]
    if len(group) == 1:
        offers += [*recovery_offers(desk, first), *_table_offers(desk, first), None]
    if len(group) == 1 and fight.current not in (None, first) and not first.dead:
        offers.append(Offer("Act now", partial(desk.issue, commands.Act(first.name))))
    roll = "Roll initiative" if len(group) == 1 else "One initiative roll for all"
    offers.append(Offer(roll, partial(desk.issue, commands.RollInitiative(everyone))))
    if not fight.is_running:
        offers.append(
            Offer(
                "Start with a surprise round for these",
                partial(desk.issue, commands.Start(everyone)),
            )
        )
    offers += [
        None,
        Offer("Hidden from players", partial(toggle_hidden, desk, group), first.sheet.hidden),
    ]
    if len(group) == 1:
        offers += [
            Offer("Edit…", partial(desk.open_page, "sheet", first)),
            Offer("Duplicate", partial(desk.issue, commands.Duplicate(first.name))),
        ]
    keep = requests.Keep(tuple(each.sheet for each in group))
    return [
        *offers,
        Offer("Keep in the library", partial(desk.issue, keep)),
        Offer("Remove", partial(desk.issue, commands.Remove(everyone))),
    ]


def _table_offers(desk: Desk, combatant: Combatant) -> list[Offer]:
    """The tables that no Critical or Fumble button leads to, and the GM's own."""
    book = desk.session.book
    return [
        Offer(f"Roll: {table.name}", partial(roll_table, desk, f"{pack.id}/{key}", combatant))
        for pack in book.packs.values()
        for key, table in pack.tables.items()
        if key.startswith("shield-") or (pack.id not in book.built_in and len(pack.tables) == 1)
    ]
