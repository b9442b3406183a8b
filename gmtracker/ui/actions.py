"""Every action, declared once for the menus, the shortcuts, the tooltips and the shortcut sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QGuiApplication

from gmtracker.language import requests
from gmtracker.rules import commands
from gmtracker.rules.fight import Combatant
from gmtracker.rules.pack import Pack
from gmtracker.ui import moves
from gmtracker.ui.desk import Desk
from gmtracker.ui.offers import Offer

if TYPE_CHECKING:
    from gmtracker.ui.window import Window


class Action(NamedTuple):
    key: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    is_on: Callable[[], bool] | None = None


class Submenu(NamedTuple):
    text: str
    offers: Callable[[], Sequence[Offer]]  # Asked each time it opens.


Menus = dict[str, list[Action | Submenu | None]]


def declare(window: "Window") -> Menus:
    desk, filing = window.desk, window.filing

    def issuing(command: commands.Command) -> Callable[[], object]:
        return partial(desk.issue, command)

    def on_group(run: Callable[[list[Combatant]], object]) -> Callable[[], object]:
        return lambda: (
            run(desk.targets) if desk.targets else desk.said.emit("Select a combatant first.", True)
        )

    def on_one(run: Callable[[Combatant], object]) -> Callable[[], object]:
        return on_group(lambda group: run(group[0]))

    def page(name: str, subject: object = None) -> Callable[[], object]:
        return on_group(lambda _: desk.open_page(name, subject))

    def for_all(command: Callable[[tuple[str, ...]], commands.Command]) -> Callable[[], object]:
        return on_group(lambda group: desk.issue(command(moves.names(group))))

    def for_one(command: Callable[[str], commands.Command]) -> Callable[[], object]:
        return on_one(lambda one: desk.issue(command(one.name)))

    def go_on() -> None:
        desk.issue(commands.Next() if desk.fight.is_running else commands.Start())

    def surprise() -> None:
        if desk.selection:
            desk.issue(commands.Start(moves.names(desk.targets)))
        else:
            desk.said.emit("Select those who are aware first (Ctrl+click for several).", True)

    def remove() -> None:
        """Never the acting creature just because nothing is selected."""
        if desk.selection:
            desk.issue(commands.Remove(moves.names(desk.targets)))

    def toggle_any_body() -> None:
        desk.issue(commands.SetRules(any_body=not desk.fight.options.any_body))

    def toggle_clock() -> None:
        desk.issue(commands.SetRules(clock="rounds" if desk.fight.counts_seconds else "seconds"))

    def keep(group: list[Combatant]) -> None:
        desk.issue(requests.Keep(tuple(each.sheet for each in group)))

    rolling = {
        "enemies": "Enemies' dice and the tables",
        "nothing": "Nothing: ask me for every die",
        "everything": "Everything, the players' dice too",
    }
    themes = {"system": "As the system", "dark": "Dark", "light": "Light"}
    return {
        "&File": [
            Action("new", "New encounter", issuing(requests.New(follows_on=True)), ("Ctrl+N",)),
            Action("open", "Open…", filing.open, ("Ctrl+O",)),
            Submenu("Recent files", filing.recent_files),
            Submenu("Recent fights (autosaved)", filing.recent_fights),
            Action("sample", "Open the sample fight", issuing(requests.Open(None))),
            None,
            Action("save", "Save", filing.save, ("Ctrl+S",)),
            Action("save_as", "Save as…", filing.save_as, ("Ctrl+Shift+S",)),
            Action("export", "Export the log as Markdown…", filing.export),
            None,
            Action("bring_party", "Bring in the party", issuing(commands.BringParty())),
            Action("save_party", "Save these as the party", issuing(commands.SaveParty())),
            Action("choose_party", "Use another party file…", filing.choose_party),
            None,
            Action("quit", "Quit", window.close, ("Ctrl+Q",)),
        ],
        "&Edit": [
            Action("undo", "Undo", issuing(requests.Undo()), ("Ctrl+Z",)),
            Action("redo", "Redo", issuing(requests.Redo()), ("Ctrl+Shift+Z", "Ctrl+Y")),
            Action("log", "Strike or correct a log entry", window.go_to_log, ("Ctrl+L",)),
            None,
            Action("paste", "Paste a stat block or a table", window.paste, ("Ctrl+V",)),
            Action(
                "select_all",
                "Select everyone",
                lambda: desk.select([c.id for c in window.roster.shown]),
                ("Shift+A",),
            ),
            Action("command", "Go to the command bar", window.footer.bar.setFocus, ("Ctrl+K", "/")),
        ],
        "F&ight": [
            Action("next", "Start, or next turn", go_on, ("Space", "Ctrl+Space")),
            Action("surprise", "Start with a surprise round for the selected", surprise),
            Action("delay", "Delay", partial(desk.run_line, "delay"), ("L",)),
            Action("ready", "Ready an action", partial(desk.run_line, "ready"), ("Y",)),
            None,
            Action("add", "Add combatants…", partial(desk.open_page, "add"), ("N", "Ctrl+Shift+N")),
            Action("join", "Reinforcements from an encounter…", filing.join),
            None,
            Action(
                "time",
                "Wounds, time and rest…",
                partial(desk.open_page, "downtime", True),
                ("Ctrl+T",),
            ),
            Action("end", "End fight", issuing(commands.End()), ("Ctrl+E",)),
            Action(
                "end_discard", "End fight and discard the run", issuing(commands.End(discard=True))
            ),
        ],
        "&Combatant": [
            Action("crit", "Critical", on_one(partial(moves.strike, desk, commands.Crit)), ("C",)),
            Action("fumble", "Fumble", on_one(partial(moves.fumble, desk)), ("F",)),
            Action(
                "attack", "Attack", on_one(partial(moves.strike, desk, commands.Attack)), ("A",)
            ),
            Action("damage", "Damage…", page("amount", "damage"), ("D",)),
            Action("heal", "Heal…", page("amount", "heal"), ("H",)),
            Action("temp", "Temporary HP…", page("amount", "temp"), ("T",)),
            Action("effect", "Condition or buff…", page("effect"), ("E",)),
            Action("wound", "Wound without damage…", page("wound"), ("W",)),
            None,
            Action("init", "Type the initiative", on_one(window.roster.editor.open_on), ("I",)),
            Action(
                "roll_init",
                "Roll one initiative for the selected",
                for_all(commands.RollInitiative),
                ("Shift+I",),
            ),
            Action("act", "Act now", for_one(commands.Act), ("Shift+L",)),
            Action("earlier", "Move up", on_one(lambda c: moves.shift(desk, c, -1)), ("Ctrl+Up",)),
            Action("later", "Move down", on_one(lambda c: moves.shift(desk, c, 1)), ("Ctrl+Down",)),
            None,
            Action("menu", "Everything else…", on_one(lambda _: window.roster.open_menu()), ("M",)),
            Action(
                "hide",
                "Hide from players, or reveal",
                on_group(partial(moves.toggle_hidden, desk)),
                ("V",),
            ),
            Action("edit", "Edit…", on_one(partial(desk.open_page, "sheet")), ("F2",)),
            Action("duplicate", "Duplicate", for_one(commands.Duplicate), ("Ctrl+D",)),
            Action("remove", "Remove the selected", remove, ("Del",)),
        ],
        "&Library": [
            Action(
                "search",
                "Search the library…",
                partial(desk.open_page, "add", "enemy"),
                ("Ctrl+F",),
            ),
            Action("import", "Import creatures from a file…", filing.import_creatures, ("Ctrl+I",)),
            Action("import_folder", "Import a folder into the library…", filing.import_folder),
            Action("keep", "Keep the selected in the library", on_group(keep)),
        ],
        "&Rules": [
            Submenu("Criticals", partial(_systems, desk, "crits")),
            Submenu("Fumbles", partial(_systems, desk, "fumbles")),
            Action(
                "any_body",
                "Variant Criticals wound any body",
                toggle_any_body,
                (),
                lambda: desk.fight.options.any_body,
            ),
            Action(
                "clock",
                "Initiative counts up in seconds",
                toggle_clock,
                (),
                lambda: desk.fight.counts_seconds,
            ),
            Submenu("The app rolls", partial(_setting, window, "rolling", rolling)),
            None,
            Action("browse", "Browse the tables…", lambda: window.browser.browse(), ("Ctrl+R",)),
            Action("odds", "Exact odds…", lambda: window.browser.show_odds()),
            Action(
                "table",
                "Paste a table of your own…",
                lambda: window.browser.paste(QGuiApplication.clipboard().text()),
            ),
            Action("table_file", "Open a table from a file…", filing.import_table),
        ],
        "&View": [
            Action("players", "Player view", window.toggle_player_view, ("Ctrl+P",)),
            Submenu("Player view, full screen on", partial(_screens, window)),
            None,
            Action(
                "fold",
                "Show downed enemies",
                window.roster.toggle_fold,
                ("Shift+D",),
                lambda: window.roster.shows_folded,
            ),
            Action(
                "compact",
                "Compact rows",
                lambda: window.prefer(compact=not desk.settings.compact),
                (),
                lambda: desk.settings.compact,
            ),
            Submenu("Theme", partial(_setting, window, "theme", themes)),
            Action("zoom_in", "Larger text", partial(window.zoom_by, 10), ("Ctrl+=", "Ctrl++")),
            Action("zoom_out", "Smaller text", partial(window.zoom_by, -10), ("Ctrl+-",)),
            Action("zoom_reset", "Normal text", partial(window.prefer, zoom=100), ("Ctrl+0",)),
        ],
        "&Help": [Action("help", "Shortcuts and commands", window.show_help, ("F1",))],
    }


def _systems(desk: Desk, kind: str) -> list[Offer]:
    options = desk.fight.options

    def choose(pack: Pack) -> None:
        """Fumbles follow the criticals to a system that has both, unless they were set apart."""
        follows = (
            pack.fumble is not None
            and pack.id in desk.session.book.built_in
            and options.fumbles == options.crits
        )
        crits = pack.id if kind == "crits" else None
        desk.issue(commands.SetRules(crits, pack.id if follows or not crits else None))

    return [
        Offer(pack.name, partial(choose, pack), pack.id == getattr(options, kind))
        for pack in desk.session.book.packs.values()
        if pack.id == "core" or (pack.crit if kind == "crits" else pack.fumble)
    ]


def _setting(window: "Window", name: str, labels: dict[str, str]) -> list[Offer]:
    chosen = getattr(window.desk.settings, name)
    return [
        Offer(text, partial(window.prefer, **{name: value}), value == chosen)
        for value, text in labels.items()
    ]


def _screens(window: "Window") -> list[Offer]:
    return [
        Offer(
            f"{s.name()} ({s.size().width()}×{s.size().height()})",
            partial(window.show_player_view, s),
        )
        for s in QGuiApplication.screens()
    ]
