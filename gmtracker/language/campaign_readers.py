"""The `party` and `campaign` commands."""

from collections.abc import Callable

from gmtracker.language import requests
from gmtracker.language.fields import read_changes
from gmtracker.language.words import Words
from gmtracker.rules.basics.notation import read_number
from gmtracker.rules.basics.refusal import find
from gmtracker.rules.engine import campaign_commands
from gmtracker.rules.engine.commands import Command
from gmtracker.rules.engine.rulebook import Rulebook
from gmtracker.rules.model.creature import read_name


def read_party(words: Words, book: Rulebook) -> Command:
    if len(words.loose) == 1 and words.flag("save"):
        return campaign_commands.SaveParty()
    if len(words.loose) == 1 and words.flag("join"):
        return campaign_commands.BringParty()
    return requests.ChooseParty(words.path())


def _read_set(words: Words, book: Rulebook) -> Command:
    return campaign_commands.Advance(words.rest("The name"), read_changes(words.fields(), book))


def _read_restore(words: Words, book: Rulebook) -> Command:
    point = read_number(words.text("The restore point's number"), "A restore point", 1)
    return requests.Restore(point, words.rest() or None)


def _read_export(words: Words, book: Rulebook) -> Command:
    overwrite = words.flag("anyway")
    return requests.PackUp(words.path(), overwrite)


_ACTIONS: dict[str, Callable[[Words, Rulebook], Command]] = {
    "list": lambda *_: requests.ShowCampaign(),
    "story": lambda w, _: requests.ShowCampaign("story", w.rest("The name")),
    "points": lambda *_: requests.ShowCampaign("points"),
    "restore": _read_restore,
    "set": _read_set,
    "keep": lambda w, _: campaign_commands.Enrol(w.name()),
    "retire": lambda w, _: campaign_commands.Retire(w.rest("The name")),
    "recall": lambda w, _: campaign_commands.Recall(w.rest("The name")),
    "back": lambda *_: requests.Back(),
    "open": lambda w, _: requests.OpenCampaign(read_name(w.rest("The campaign's name"))),
    "export": _read_export,
    "import": lambda w, _: requests.Unpack(w.path()),
}
ACTIONS = "|".join(_ACTIONS)


def read_campaign(words: Words, book: Rulebook) -> Command:
    action = find("campaign command", words.text("") if words.loose else "list", _ACTIONS)
    return _ACTIONS[action](words, book)
