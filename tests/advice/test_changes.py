import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linkaudit.advice.changes import Change, changed
from linkaudit.advice.commoner import word_removal
from linkaudit.signals.phrases import phrase_uses
from linkaudit.signals.terms import account_terms
from linkaudit.signals.words import written_words
from linkaudit.support.messages import Message
from linkaudit.support.progress import Cancelled, Progress
from tests.accounts import account, day

PIECES = ["@bo", "@cy", "#tea", "https://leat.example/a", "ann@leat.example", "just", "Ana", "Ruiz", "mill"]
POSTS = st.fixed_dictionaries(
    {
        "text": st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join),
        "reply_to_user": st.sampled_from(["", "bo", "di"]),
        "time": st.none() | st.integers(0, 3).map(day),
    }
)
ROWS = st.sampled_from([("posts", 0), ("posts", 1), ("posts", 3), ("reposts", 0), ("once_public", 0)])


def reading(of):
    terms = account_terms(of)
    words = [np.asarray(column).tolist() for column in vars(written_words(of)).values()]
    return list(terms.uses.items()), sorted(terms.covered.tolist()), words, phrase_uses(of, "Ana Ruiz")


@given(
    st.lists(POSTS, min_size=6, max_size=10),
    st.frozensets(ROWS),
    st.dictionaries(ROWS, st.integers(-300_000, 300_000)),
    st.lists(st.sampled_from(["just", "mill"]), unique=True),
)
def test_a_changed_copy_reads_as_a_new_account_with_its_posts_would(posts, deleted, delays, words):
    original = account("ann", posts[2:], reposts=posts[:1], once_public=posts[1:2])
    rewrites = tuple(word_removal(word, Message("drop", "")) for word in words)
    copy = changed(original, [Change(original.ref, deleted, delays, rewrites)])
    assert reading(copy) == reading(replace(copy))


def test_rewriting_can_be_cancelled():
    original = account("ann", ["just tea"])
    change = Change(original.ref, rewrites=(word_removal("just", Message("drop", "")),))
    with pytest.raises(Cancelled):
        changed(original, [change], Progress(cancelled=lambda: True))


def test_a_changed_copy_does_not_keep_its_original_alive():
    original = account("ann", ["tea with @bo", "cake"])
    reading(changed(original, [Change(original.ref, frozenset({("posts", 1)}))]))
    alive = weakref.ref(original)
    del original
    gc.collect()
    assert alive() is None
