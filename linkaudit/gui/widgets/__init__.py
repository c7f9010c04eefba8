"""The pieces that every screen is made of. None of them reads text as markup."""

from linkaudit.gui.widgets.awaited import Awaited
from linkaudit.gui.widgets.badges import Icon, Number, VerdictBadge
from linkaudit.gui.widgets.buttons import Button, Choice, IconButton, Segmented, Switch
from linkaudit.gui.widgets.cards import Card, Divider, EmptyState, Inset, Tinted, led_by, note, point
from linkaudit.gui.widgets.deck import Deck, Parts
from linkaudit.gui.widgets.disclosure import Disclosure, IconOpener, Opener
from linkaudit.gui.widgets.fields import Field, TextArea
from linkaudit.gui.widgets.help import HelpButton
from linkaudit.gui.widgets.layout import (
    GAP,
    STRETCH,
    Item,
    Reflow,
    add,
    cells,
    clear,
    column,
    halves,
    row,
    side_by_side,
)
from linkaudit.gui.widgets.meter import Meter
from linkaudit.gui.widgets.options import ListOption, Option, only_one_of
from linkaudit.gui.widgets.page import Page, page_title
from linkaudit.gui.widgets.posts import PostList, PostText, post_inset
from linkaudit.gui.widgets.rows import Rows
from linkaudit.gui.widgets.slot import Slot
from linkaudit.gui.widgets.sticky import Sticky
from linkaudit.gui.widgets.table import Table
from linkaudit.gui.widgets.text import ElidedLabel, Label, set_tooltip

__all__ = [
    "GAP",
    "STRETCH",
    "Awaited",
    "Button",
    "Card",
    "Choice",
    "Deck",
    "Disclosure",
    "Divider",
    "ElidedLabel",
    "EmptyState",
    "Field",
    "HelpButton",
    "Icon",
    "IconButton",
    "IconOpener",
    "Inset",
    "Item",
    "Label",
    "ListOption",
    "Meter",
    "Number",
    "Opener",
    "Option",
    "Page",
    "Parts",
    "PostList",
    "PostText",
    "Reflow",
    "Rows",
    "Segmented",
    "Slot",
    "Sticky",
    "Switch",
    "Table",
    "TextArea",
    "Tinted",
    "VerdictBadge",
    "add",
    "cells",
    "clear",
    "column",
    "halves",
    "led_by",
    "note",
    "only_one_of",
    "page_title",
    "point",
    "post_inset",
    "row",
    "set_tooltip",
    "side_by_side",
]
