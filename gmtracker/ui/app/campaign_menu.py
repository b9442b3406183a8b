"""The actions of the Campaign menu."""

from functools import partial

from gmtracker.language import requests
from gmtracker.rules.engine import campaign_commands
from gmtracker.session import campaign_requests
from gmtracker.ui.app.file_dialogs import FileDialogs
from gmtracker.ui.app.menus import Action, Submenu
from gmtracker.ui.control import pages
from gmtracker.ui.control.controller import Controller
from gmtracker.ui.widgets.button_rows import Clickable


def campaign_menu(controller: Controller, dialogs: FileDialogs) -> list[Action | Submenu | None]:
    issue, open_page = controller.issue, controller.open_page

    def campaigns() -> list[Clickable]:
        current = controller.world.party_file
        return [
            Clickable(title, partial(issue, requests.OpenCampaign(key=key)), key == current)
            for key, title in campaign_requests.titles(
                controller.session.campaigns, current
            ).items()
        ]

    return [
        Action(
            "campaign",
            "Characters, stories and restore points…",
            partial(open_page, pages.ShowCampaign()),
            ("Ctrl+G",),
        ),
        Action("bring_party", "Bring in the party", partial(issue, campaign_commands.BringParty())),
        Action(
            "save_party",
            "Keep this fight's party in the campaign",
            partial(issue, campaign_commands.SaveParty()),
        ),
        Action("back", "Back to the paused fight", partial(issue, requests.Back()), ("Ctrl+B",)),
        None,
        Submenu("Switch to", campaigns),
        Action("new_campaign", "New campaign…", partial(open_page, pages.NameCampaign())),
        Action("choose_party", "Use a campaign file from elsewhere…", dialogs.choose_party),
        None,
        Action("pack_up", "Pack everything into one file…", dialogs.pack_up),
        Action("unpack", "Unpack such a file…", dialogs.unpack),
    ]
