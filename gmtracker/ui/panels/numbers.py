"""A combatant's numbers, beside a figure that marks where it is wounded."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from gmtracker.rules.basics.terms import SAVES, SCORES
from gmtracker.rules.content.steps import CONTESTS
from gmtracker.rules.derived import wording
from gmtracker.rules.derived.stats import Stats
from gmtracker.rules.model.effect import Effect
from gmtracker.ui.roster.row_layout import change_colour
from gmtracker.ui.widgets import canvas
from gmtracker.ui.widgets.basic import tooltip
from gmtracker.ui.widgets.canvas import CENTRE, Piece
from gmtracker.ui.widgets.guard import Guarded
from gmtracker.ui.widgets.theme import look
from gmtracker.views import figures

_GRID: tuple[dict[str, str], ...] = (
    {
        "ac": "AC",
        "touch": "Touch",
        "flat": "Flat",
        "missile_ac": "Missile",
        "speed": "Speed",
        "init_mod": "Init",
    },
    {"attack": "Attack", "fort": "Fort", "ref": "Ref", "will": "Will", "balance": "Balance"},
    {ability: ability.title() for ability in SCORES},
)
# It faces the GM, so its right is on the left. Each box is x, y, width, height.
_BODIES: dict[str, dict[str, tuple[int, int, int, int]]] = {
    "humanoid": {
        "head": (22, 2, 18, 18),
        "torso": (19, 22, 24, 36),
        "right arm": (6, 23, 11, 37),
        "left arm": (45, 23, 11, 37),
        "right leg": (19, 60, 11, 42),
        "left leg": (32, 60, 11, 42),
    },
    "quadruped": {
        "head": (0, 20, 18, 18),
        "torso": (10, 38, 50, 24),
        "right leg": (13, 64, 11, 26),
        "left leg": (46, 64, 11, 26),
    },
    "serpent": {"head": (22, 2, 18, 20), "torso": (24, 24, 14, 78)},
    "amorphous": {"torso": (6, 30, 50, 50)},
}


def wounds_by_part(stats: Stats) -> dict[str, list[Effect]]:
    body = _BODIES[stats.body]
    parts: dict[str, list[Effect]] = {}
    for effect in stats.combatant.effects:
        if effect.rule.kind == "wound" and effect.part:
            parts.setdefault(effect.part if effect.part in body else "torso", []).append(effect)
    return parts


class Numbers(Guarded, QWidget):
    def __init__(self, roll: Callable[[str], None]) -> None:
        super().__init__()
        self._roll = roll
        self._stats: Stats | None = None
        self.pieces: list[Piece] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setObjectName("numbers")
        self.setAccessibleName("Numbers")

    def sizeHint(self) -> QSize:
        return QSize(look.px(300), look.px(106))

    def present(self, stats: Stats) -> None:
        if stats is not self._stats:
            self._stats = stats
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        stats, px = self._stats, look.px
        if stats is None:
            return
        left = self.width() - px(62)
        self.pieces, spoken = [], []
        for line, cells in enumerate(_GRID):
            for place, (key, title) in enumerate(cells.items()):
                figure = figures.figure(stats, key)
                box = QRect(place * left // 6, px(line * 36), left // 6, px(13))
                below = QRect(box.x(), box.bottom(), box.width(), px(21))
                self.pieces.append(Piece(box, title, 10.5, "muted", target=key))
                text = figure.now + ("*" if figure.change else "")
                self.pieces.append(Piece(below, text, 14, change_colour(figure), True, target=key))
                spoken.append(f"{title} {figure.now}")
        wounded = wounds_by_part(stats)
        for part, (x, y, width, height) in _BODIES[stats.body].items():
            box = QRect(left + px(x), px(y), px(width), px(height))
            fill, mark = ("enemy", "×") if part in wounded else ("plain_fill", "")
            radius = px(min(width, height, 18)) / 2
            self.pieces.append(
                Piece(box, mark, 13, "on_accent", True, False, CENTRE, fill, "", radius, part)
            )
        self.setAccessibleDescription(", ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            canvas.paint(painter, self.pieces)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        piece = canvas.piece_at(self.pieces, event.position().toPoint())
        if piece and piece.target in (*SAVES, *CONTESTS):
            self._roll(str(piece.target))

    def tip(self, key: str) -> str:
        if self._stats is None:
            return ""
        if key in figures.NUMBER_NAMES:
            return figures.explanation(self._stats, key)
        wounds = map(wording.title, wounds_by_part(self._stats).get(key, []))
        return f"{key.capitalize()}: {', '.join(wounds) or 'unhurt'}"

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            piece = canvas.piece_at(self.pieces, event.pos())
            QToolTip.showText(
                event.globalPos(), tooltip(self.tip(str(piece.target)) if piece else ""), self
            )
            return True
        return super().event(event)
