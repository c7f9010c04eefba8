"""The frame of "New account". It needs no audit, and works with no account loaded."""

from functools import partial

from linkaudit.advice.guides import OPENING
from linkaudit.gui.new_account.leave_behind import leave_behind_part
from linkaudit.gui.new_account.profile import profile_part
from linkaudit.gui.scratchpad import NEW_ACCOUNT
from linkaudit.gui.state import AppState
from linkaudit.gui.ticks import guide_card
from linkaudit.gui.widgets import STRETCH, Button, Deck, Page, Parts, page_title
from linkaudit.support.i18n import _


class NewAccountScreen(Page):
    """The three things to do before a second account has its first post."""

    def __init__(self, state: AppState) -> None:
        super().__init__(state.accounts_changed, state.options_changed, state.redaction_changed)
        self._state = state

    def build(self) -> None:
        state = self._state
        ticked = state.scratchpad.ticks["opening"]
        parts: Parts = {
            _("Set it up"): lambda: [guide_card(_("Before you sign up"), OPENING, ticked)],
            _("Try a profile"): partial(profile_part, state),
            _("What to leave behind"): partial(leave_behind_part, state),
        }
        explanation = _("Keep a second account apart from the start. It is far easier than mending one.")
        first_post = Button(_("Check its first post"), self._check_first_post, icon_name="draft")
        self.add(
            page_title(_("New account"), explanation, first_post),
            Deck(_("Part of the preparation"), parts, state.scratchpad.open_parts),
            STRETCH,
        )

    def _check_first_post(self) -> None:
        self._state.choose_poster(NEW_ACCOUNT)
        self._state.screen_requested.emit("draft")
