"""The one route from a command to its rule."""

from collections.abc import Callable
from typing import Any

from gmtracker.rules.engine import commands
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.engine.scene import Rule, Scene
from gmtracker.rules.model.fight import World
from gmtracker.rules.play import (
    abilities,
    arrivals,
    attacks,
    checks,
    criticals,
    direct,
    downtime,
    editing,
    effect_edits,
    effects,
    healing,
    initiative,
    party,
    roster,
    step_runner,
    systems,
    turns,
)

_RULES: dict[type[commands.Command], Callable[[Scene, Any], Rule[None] | None]] = {
    commands.SetRules: systems.set_rules,
    commands.AddTable: systems.add_table,
    commands.Add: arrivals.add,
    commands.Import: arrivals.import_sheets,
    commands.Edit: editing.edit,
    commands.Arm: editing.arm,
    commands.Duplicate: roster.duplicate,
    commands.Remove: roster.remove,
    commands.Start: turns.start,
    commands.Next: turns.next_turn,
    commands.Delay: turns.hold,
    commands.Ready: turns.hold,
    commands.Act: turns.act,
    commands.Move: initiative.move,
    commands.RollInitiative: initiative.roll_together,
    commands.Attack: attacks.attack,
    commands.Crit: criticals.crit,
    commands.Fumble: criticals.fumble,
    commands.RollTable: criticals.roll_table,
    commands.Damage: direct.deal_damage,
    commands.Drain: direct.drain,
    commands.Heal: direct.heal,
    commands.Temp: direct.give_temp_hp,
    commands.Treat: healing.treat,
    commands.GiveEffect: direct.give_effect,
    commands.Use: abilities.use,
    commands.Dismiss: abilities.dismiss,
    commands.Clear: effect_edits.clear,
    commands.Amend: effect_edits.amend,
    commands.Resolve: checks.resolve,
    commands.End: downtime.end,
    commands.Wait: downtime.wait,
    commands.Rest: downtime.rest,
    commands.UseParty: party.use,
    commands.SaveParty: lambda scene, _: party.save(scene),
    commands.BringParty: lambda scene, _: party.bring_in(scene),
    commands.DiscardRun: lambda scene, _: party.discard_run(scene),
    commands.Reinforce: party.reinforce,
}


def new_scene(world: World, book: Rulebook) -> Scene:
    return Scene(world, book, step_runner.perform)


def play(scene: Scene, command: commands.Command) -> Rule[None]:
    yield from _RULES[type(command)](scene, command) or ()
    yield from effects.break_holds(scene)
    yield from roster.see_off(scene)
    party.follow_aftermath(scene)
