"""A seeded state machine: no character and no wound is lost without a command that says so.

The model is a plain table of each campaign's characters. After every step it is compared with what
a new process would read from the disk.
"""

import os
import shutil
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

import pytest
from game import Game

from gmtracker.rules.basics.refusal import Refusal
from gmtracker.session.campaign_keeper import CampaignKeeper

WOUNDS = ("left", "right")  # Broken legs, which neither time nor rest mends.
CAMPAIGNS = {"My campaign": "party.yaml", "Sands": "campaigns/campaign.yaml"}


@dataclass
class Character:
    max_hp: int = 9000
    damage: int = 0
    wounds: set = field(default_factory=set)
    is_retired: bool = False


class Table:
    def __init__(self, folder, seed):
        self.folder, self.rng, self.serial = folder, Random(seed), count(1)
        self.model = {key: {} for key in CAMPAIGNS.values()}
        self.files, self.windows = [], [None, None]
        self.sit(0)
        self.sit(1)
        self.windows[1]("campaign open Sands", "campaign open My campaign")

    def sit(self, index):
        self.windows[index] = game = Game(self.folder, next(self.serial))
        game.session.sit_down(self.folder / "party.yaml")

    def does(self, line):
        try:
            self.game(line)
        except Refusal:
            return False
        return True

    def step(self):
        self.index = self.rng.random() < 0.25
        self.game = self.windows[self.index]
        self.game.session.catch_up()  # As a window does when it comes to the front.
        world = self.game.session.head.world
        self.party, self.is_live = self.model[world.party_file], world.is_live
        self.rows = [each.name for each in world.fight.characters.values()]
        self.rng.choice(
            [
                *[self.hurt] * 5,
                *[self.play] * 4,
                *[self.turn_to_another] * 3,
                *[self.recruit, self.rename, self.sit_out, self.change_sides, self.retire],
                *[self.level, self.rest, self.save, self.slip, self.look_away, self.choose_a_state],
                *[self.restart, self.kill, self.move, self.switch],
            ]
        )()
        self.check()

    def row(self):
        return self.rng.choice(self.rows or ["Nobody"])

    def recruit(self):
        name = f"Hero{next(self.serial)}x"
        if self.does(f"add {name} side=party hp=9000 hd=1") and self.is_live:
            self.party[name] = Character()
        if self.party:
            self.does(f"add {self.rng.choice(list(self.party))} hp=5")

    def hurt(self):
        name, amount, side = self.row(), self.rng.randint(1, 9), self.rng.choice(WOUNDS)
        if self.does(f'damage "{name}" {amount}') and self.is_live:
            self.party[name].damage += amount
        is_wounded = self.rng.random() < 0.2 and self.does(f'wound "{name}" broken-leg part={side}')
        if is_wounded and self.is_live:
            self.party[name].wounds.add(side)

    def play(self):
        self.does(self.rng.choice(["add Orc", "start", "start", "next 3", "end", "party join"]))

    def turn_to_another(self):
        opens = [f"open {name}" for name in self.files]
        self.does(self.rng.choice(["new", "sample", "campaign back", "campaign back", *opens[-5:]]))

    def save(self):
        self.files.append(f"fight{next(self.serial)}.yaml")
        self.game(f"save {self.files[-1]}")

    def rename(self):
        old, new = self.row(), f"Hero{next(self.serial)}x"
        if self.does(f'set "{old}" name={new}') and self.is_live:
            self.party[new] = self.party.pop(old)

    def sit_out(self):
        self.does(f'remove "{self.row()}"')

    def change_sides(self):
        if self.game.session.fight.is_running:
            self.does(f'set "{self.row()}" side=enemy')
            self.does("set Orc side=party")

    def retire(self):
        if self.party:
            name = self.rng.choice(list(self.party))
            character = self.party[name]
            self.game(f"campaign {'recall' if character.is_retired else 'retire'} {name}")
            character.is_retired ^= True

    def level(self):
        if self.party:
            name = self.rng.choice(list(self.party))
            self.party[name].max_hp += 5
            self.game(f"campaign set {name} max_hp={self.party[name].max_hp}")

    def rest(self):
        if self.game.session.fight.is_running or not self.does("rest 1 day") or not self.is_live:
            return
        for character in self.party.values():
            character.damage -= bool(character.damage) and not character.is_retired

    def slip(self):
        head = self.game.session.head
        lines = [f'damage "{self.row()}" 3', "end", "start", "sample", f'remove "{self.row()}"']
        if self.does(self.rng.choice(lines)):
            self.game("undo", "redo", "undo")
            assert self.game.session.head is head

    def look_away(self):
        """Preparing is not playing."""
        world = self.game.session.head.world
        if world.holds_party and world.fight.is_running:
            self.game("sample", "start", "damage Ann 5", "new", "add Ogre")
            self.rng.choice([self.restart, self.kill, self.check])()
            after = self.windows[self.index]("campaign back").session.head.world
            assert (after.fight, after.is_live) == (world.fight, True)

    def choose_a_state(self):
        """The one command here that says to go back."""
        world = self.game.session.head.world
        if world.standing.name != "BEHIND" or self.game.session.fight.party_names:
            return
        rows, known = world.fight.characters, world.party.by_id
        if any(not each.character for each in world.fight.party) or rows.keys() - known.keys():
            return
        before = deepcopy(self.party)
        if self.does("party save"):
            for identity in rows:
                del self.party[known[identity].name]
            for identity, row in rows.items():
                self.party[row.name] = as_character(row, before[known[identity].name].is_retired)

    def restart(self):
        self.game.quit()
        self.sit(self.index)

    def kill(self):
        for store in self.game.session.autosave._stores.values():
            store.close()
        self.game.session.autosave._stores.clear()
        self.sit(self.index)

    def move(self):
        for game in self.windows:
            game.quit()
        self.folder = Path(shutil.move(self.folder, self.folder.with_name(f"m{next(self.serial)}")))
        self.sit(0)
        self.sit(1)

    def switch(self):
        self.game(f"campaign open {self.rng.choice(list(CAMPAIGNS))}")

    def check(self):
        warnings = []
        keeper = CampaignKeeper(self.folder, warnings.append)
        for key, expected in self.model.items():
            party = keeper.present(key)
            found = {m.name: as_character(m, m.id in party.retired) for m in party.members}
            assert found == expected, self.game.log
            assert {member.sheet.side for member in party.members} <= {"party"}
        session = self.windows[self.index].session
        assert (warnings, session.problems, session.storage_error) == ([], [], None)
        session.catch_up()
        world = session.head.world
        for row in world.fight.characters.values() if world.is_live else ():
            expected = self.model[world.party_file][row.name]
            assert as_character(row, expected.is_retired) == expected


def as_character(combatant, is_retired):
    wounds = {effect.part.split()[0] for effect in combatant.effects if effect.key == "broken-leg"}
    return Character(combatant.sheet.max_hp, combatant.damage, wounds, is_retired)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGN_SEEDS", "8"))))
def test_no_character_and_no_wound_is_ever_lost(tmp_path, seed):
    table = Table(tmp_path / "data", seed)
    for _ in range(200):
        table.step()
    assert sum(map(len, table.model.values())) > 0
    for game in table.windows:
        game.quit()
