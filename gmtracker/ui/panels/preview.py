"""What a waiting command comes to, as far as its dice are in."""

from PySide6.QtWidgets import QFrame

from gmtracker.rules.derived import wording
from gmtracker.rules.engine.commands import Attack, Fumble, Swing
from gmtracker.rules.engine.scene import ASIDES
from gmtracker.session.resolution import Resolution
from gmtracker.ui.widgets.basic import Label, column, reveal, with_role
from gmtracker.views import effect_text, figures

_MOST_LINES = 9


class Preview(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.body, self.ending = Label("", "heading"), Label(), Label("", "muted")
        column(self.heading, self.body, self.ending, gap=5, margin=10, on=self)
        with_role(self, "card")

    def present(self, resolution: Resolution) -> None:
        scene = resolution.run.scene
        before, fight = scene.at_first.fight.combatants, scene.fight
        titles, does, endings = [], [], []
        changed = [
            c for who, c in fight.combatants.items() if who in before and c is not before[who]
        ]
        command = resolution.command
        # A group's turns come round in its attack, which is no news.
        fellows = command.fellows if isinstance(command, Attack) else ()
        for combatant in changed if isinstance(command, Swing) else ():
            old = before[combatant.id]
            for effect in combatant.effects:
                if effect.rule.kind in ("wound", "note") and effect is not old.effect(effect.id):
                    titles.append(wording.title(effect))
                    does += effect_text.what_it_does(effect)
                    endings.append(wording.how_it_ends(effect, fight))
            if combatant.dead:
                titles.append(f"{combatant.name} dies")
                continue
            changes = figures.differences(scene.book.stats(old), scene.book.stats(combatant))
            if changes and combatant.name not in fellows:
                whose = f"{combatant.name}: " if len(changed) > 1 else ""
                does.append(whose + ",  ".join(each.replace(" ", "\u00a0") for each in changes))
        events = [
            line.text
            for line in scene.lines[isinstance(command, Fumble) :]
            if line.tone not in ASIDES
            and not (fellows and line.tone == "turn")
            and not any(f": {title}. " in line.text for title in titles)
        ]
        body = "\n".join([*events[-_MOST_LINES:], *does, *resolution.remarks])
        self.heading.say(", ".join(titles))
        self.body.say(body)
        self.ending.say("\n".join(endings))
        reveal(self, bool(body))
