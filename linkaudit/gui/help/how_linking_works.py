"""Four pictures that explain linking to someone who has never heard of it."""

from string import Template

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from linkaudit.gui.help.reader import open_reader
from linkaudit.gui.theme import colours
from linkaudit.gui.widgets import STRETCH, Card, Item, Label, Number, halves, row
from linkaudit.model.evidence import Verdict
from linkaudit.support.bundled import resource_path
from linkaudit.support.i18n import N_, _

_SIZE = QSize(980, 690)
_PICTURE_HEIGHT = 124

# The name of each drawing in resources/icons/illustrations, its title and its text.
_LESSONS = (
    (
        "habits",
        N_("You write like yourself"),
        N_(
            "Spelling, punctuation and favourite words follow you from one account to the next, whatever you "
            "write about. No single habit gives you away, but a few dozen together can."
        ),
    ),
    (
        "crowd",
        N_("An attacker looks for who stands out"),
        N_(
            "They sort many accounts by how much each resembles the secret one. Strangers bunch together, "
            "and you are found if you stand far ahead of them. LinkAudit runs the same test."
        ),
    ),
    (
        "slips",
        N_("One slip can be enough"),
        N_(
            "The same picture, posts minutes apart, a pet's name or a shared e-mail address can tie two "
            "accounts together, however differently you write. Deleting it does not take back copies."
        ),
    ),
    (
        "attackers",
        N_("It matters who is looking"),
        N_(
            "People who know you need only pick you from a few suspects. Strangers must search among "
            "millions. The platform, and a state that can compel it, just looks in its records."
        ),
    ),
)


class Illustration(QWidget):
    """A drawing without words, in the theme's colours, which runs in the window's direction."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._drawing = Template(resource_path("icons", "illustrations", f"{name}.svg").read_text("utf-8"))
        self.setFixedHeight(_PICTURE_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        known, secret = palette.accounts
        alarm = palette.verdicts[Verdict.LINKED].ink
        svg = self._drawing.substitute(vars(palette), known=known, secret=secret, alarm=alarm)
        renderer = QSvgRenderer(svg.encode())
        renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.surface_alt))
            painter.drawRoundedRect(self.rect(), 8, 8)
            if self.isRightToLeft():
                painter.translate(self.width(), 0)
                painter.scale(-1, 1)
            renderer.render(painter, QRectF(self.rect()))


def show_how_linking_works(parent: QWidget) -> None:
    """Open the illustrated explanation."""
    open_reader(parent, _("How linking works"), _lessons, _SIZE)


def _lessons() -> list[Item]:
    cards = []
    for number, (drawing, title, text) in enumerate(_LESSONS, 1):
        card = Card()
        card.body.setSpacing(8)
        heading = row(Number(number), Label(_(title), "heading"), spacing=10)
        card.add(Illustration(drawing), heading, Label(_(text)), STRETCH)
        cards.append(card)
    return [Label(_("How linking works"), "title"), halves(*cards[:2]), halves(*cards[2:])]
