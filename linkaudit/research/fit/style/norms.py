"""Counting how common each habit and symbol is in writing at large."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import regex

from linkaudit.crowd_building.corpus import LEAST_USERS
from linkaudit.crowd_building.habits import habit_norms
from linkaudit.style.habits import HABITS
from linkaudit.style.norms import Norm, UsualWriting
from linkaudit.style.sample import Record
from linkaudit.support.progress import SILENT

_SYMBOL = regex.compile(r"\p{So}")
_RECORDS, _PIECES = 80, 100
# A habit of one script, such as the Arabic comma, is averaged over the sources that can show it.
_SHOWN_SHARE = 0.1


def usual_writing(sources: Sequence[Sequence[Record]]) -> UsualWriting:
    """Return the norms in the plain records of several sources, each of which counts equally."""
    samples = [[record.pieces[:_PIECES] for record in records[:_RECORDS]] for records in sources]
    shares, rates = np.array([habit_norms(records, SILENT) for records in samples]).transpose(1, 0, 2)
    counts = (shares >= _SHOWN_SHARE * shares.max(axis=0)).astype(float)
    habits = zip(
        HABITS, np.average(shares, 0, counts).tolist(), np.average(rates, 0, counts).tolist(), strict=True
    )

    records = [pieces for each in samples for pieces in each]
    users: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for pieces in records:
        own = Counter(symbol for piece in pieces for symbol in set(_SYMBOL.findall(piece)))
        users.update(own.keys())
        uses.update(own)
    total = sum(map(len, records))
    return UsualWriting(
        habits={habit.code: Norm(round(share, 4), round(rate, 5)) for habit, share, rate in habits},
        symbols={
            symbol: Norm(round(count / len(records), 4), round(uses[symbol] / total, 5))
            for symbol, count in sorted(users.items())
            if count >= 3 * LEAST_USERS  # a small source is sampled three times
        },
    )
