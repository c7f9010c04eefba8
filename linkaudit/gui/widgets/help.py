"""Help beside a term."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtWidgets import QFrame, QWidget

from linkaudit.gui.glossary import GLOSSARY
from linkaudit.gui.widgets.buttons import IconButton
from linkaudit.gui.widgets.layout import column
from linkaudit.gui.widgets.text import Label
from linkaudit.support.i18n import _

_POPUP_WIDTH = 360


class HelpButton(IconButton):
    """A "?" that explains a term. `term` is a key of the glossary."""

    def __init__(self, term: str) -> None:
        self._title, self._text = (_(text) for text in GLOSSARY[term])
        super().__init__("question", _("Explain: {term}").format(term=self._title), self._explain)
        self.setIconSize(QSize(16, 16))
        self.setFixedSize(20, 20)
        self.setAccessibleDescription(self._text)

    def _explain(self) -> None:
        popup = HelpPopup(self, self._title, self._text)
        below = self.mapToGlobal(QPoint(0, self.height() + 4))
        screen = self.screen().availableGeometry()
        fits = below.y() + popup.height() <= screen.bottom()
        top = below.y() if fits else below.y() - popup.height() - self.height() - 8
        popup.move(min(below.x(), screen.right() - popup.width() - 8), top)
        popup.show()


class HelpPopup(QFrame):
    """The explanation that a `HelpButton` opens."""

    def __init__(self, parent: QWidget, title: str, text: str) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        layout = column(Label(title, "strong"), Label(text), spacing=6)
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        self.ensurePolished()
        self.setFixedSize(_POPUP_WIDTH, layout.totalHeightForWidth(_POPUP_WIDTH))
