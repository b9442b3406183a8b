"""The log as Markdown, for a campaign journal."""

import re
from collections.abc import Iterable

from gmtracker.rules.basics.spans import round_name
from gmtracker.rules.engine.scene import Line

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#$]|^[-+=]|(?<=[0-9])[.)](?= )")
_STYLES = {
    "turn": "- **{}**",
    "roll": "  - *{}*",
    "note": "  - *{}*",
    "struck": "- ~~{}~~",
    "struck-roll": "  - ~~{}~~",
}


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def markdown(title: str, log: Iterable[Line]) -> str:
    parts = [f"# {_literal(title)}"]
    heading = None
    for line in log:
        stage = "Outside the fight" if line.round is None else round_name(line.round)
        if stage != heading:
            heading = stage
            parts += ["", f"## {heading}", ""]
        parts.append(_STYLES.get(line.tone, "- {}").format(_literal(line.text)))
    return "\n".join(parts) + "\n"
