"""The first and last posts of an account, judged by themselves.

People begin in their own voice and learn to hide it, or slip back, and the other posts would drown that.
"""

from linkaudit.crowds.catalogue import Crowd
from linkaudit.extract.text.views import PLAIN
from linkaudit.style.assessment import Assessment, assess
from linkaudit.style.calibration import bundled_calibration
from linkaudit.style.comparison import compare
from linkaudit.style.sample import Sample
from linkaudit.style.surface import bundled_surface

# Two quick tests spare most strangers a full comparison: the cosine of the two surfaces, and then the score
# without a crowd. An alarm needs more likeness than a doubt, so its bars are higher.
_FOR_DOUBT, _FOR_ALARM = (0.3, -0.5), (0.45, 0.0)


def assess_end(end: Sample, other: Sample, crowd: Crowd | None, *, is_cleared: bool) -> Assessment | None:
    """Return the scores of one of `Sample.ends` against another account, if they could change the verdict.

    Where the whole pair `is_cleared`, a doubt does that. Otherwise only an alarm does.
    """
    least_cosine, least_score = _FOR_DOUBT if is_cleared else _FOR_ALARM
    if bundled_surface().terms(end.records[PLAIN], other.records[PLAIN])[0].max() < least_cosine:
        return None
    if assess(compare(end, other, None, by_period=False), bundled_calibration()).score < least_score:
        return None
    return assess(compare(end, other, crowd, by_period=False), bundled_calibration())
