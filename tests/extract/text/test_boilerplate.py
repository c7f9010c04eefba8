import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from linkaudit.extract.text.boilerplate import boilerplate
from linkaudit.extract.text.entities import LINK_MARK

PARTS = ["go on and do it now ", "so ", "sun\u3000", "12 ", "@ann\n", "0x ", LINK_MARK + " ", "😀 "]


def frames(skeleton):
    words = [word for word in skeleton.split() if word not in ("0", LINK_MARK)]
    size = 4 if LINK_MARK in skeleton else 6
    return [("first", *words[:size]), ("last", *words[-size:])] if len(words) >= size else []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.sampled_from(PARTS), max_size=5).map("".join), max_size=25))
def test_the_quick_search_finds_what_comparing_every_frame_finds(texts):
    skeletons = [re.sub(r"\d+|@\w+", "0", text) for text in texts]
    uses = Counter(frame for skeleton in skeletons for frame in frames(skeleton))
    assert boilerplate(texts).tolist() == [
        any(skeleton in skeletons[:row] or uses[frame] >= 4 for frame in frames(skeleton))
        for row, skeleton in enumerate(skeletons)
    ]
