"""Several parts in the room of one."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping

from PySide6.QtWidgets import QWidget

from linkaudit.gui.widgets.buttons import Segmented
from linkaudit.gui.widgets.layout import STRETCH, Item, column, row
from linkaudit.gui.widgets.slot import Slot

Parts = Mapping[str, Callable[[], Iterable[Item]]]  # each part's name, and what makes it


class Deck(QWidget):
    """Shows one part at a time, under a row of their names. A part is made each time that it is opened.

    `memory` keeps the name of the open part, under `description`, for when the page is rebuilt.
    """

    def __init__(self, description: str, parts: Parts, memory: MutableMapping[str, str]) -> None:
        super().__init__()
        self._description, self._parts, self._memory = description, parts, memory
        names, self._slot = list(parts), Slot(spacing=12)
        current = names.index(memory[description]) if memory.get(description) in names else 0
        layout = column(self._slot, spacing=10)
        if len(names) > 1:
            switch = Segmented(description, names, current)
            switch.chosen.connect(lambda index: self._open(names[index]))
            layout.insertLayout(0, row(switch, STRETCH))
        self.setLayout(layout)
        self._slot.fill(*parts[names[current]]())

    def _open(self, name: str) -> None:
        self._memory[self._description] = name
        self._slot.fill(*self._parts[name]())
