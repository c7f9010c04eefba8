"""Guesses at the writer's line of work and region, from what they write about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from linkaudit.extract.gazetteer import Place, gazetteer
from linkaudit.extract.record import public_record
from linkaudit.extract.towns import towns_named
from linkaudit.facts.claims import job_title, town_claim
from linkaudit.facts.results import Fact, as_written, guessed
from linkaudit.facts.topics import Lexicon, bundled_lexicon, topic_scores
from linkaudit.model.account import Account
from linkaudit.model.evidence import PostRef

MOST_GUESSES = 3  # of each kind

_LEAST_JOB_SCORE = 2.0  # about one rare word, used once
_LEAST_PLACE_SCORE = 0.9
_LEAST_TOWN_SCORE = 1.5
_AGAINST_STATED = 6
_RUNNER_UP_SHARE = 0.3  # of the best score, for another guess to be worth giving
_NAMED_TOWN_POSTS = 3  # that name a town which the lexicon lacks


def job_guesses(account: Account, stated: Sequence[Fact], lexicon: Lexicon | None = None) -> Iterator[Fact]:
    """Yield up to three jobs that the account does not state, the likeliest first."""
    result = topic_scores(account, lexicon or bundled_lexicon("jobs"))
    scores, known = result.scores, {fact.category for fact in stated if fact.kind == "job"}
    least = max(_least(_LEAST_JOB_SCORE, "job", stated), _RUNNER_UP_SHARE * scores.max())
    for topic in np.argsort(-scores, kind="stable")[:MOST_GUESSES].tolist():
        job = result.lexicon.topics[topic]
        if scores[topic] >= least and job not in known:
            posts = result.posts(account, topic)
            yield Fact("job", job, job_title(job), stated=False, category=job, posts=posts)


def place_guesses(account: Account, stated: Sequence[Fact]) -> Iterator[Fact]:
    """Yield up to three countries, the likeliest first, each with its likeliest town if one shows."""
    result = topic_scores(account, bundled_lexicon("places"))
    scores = result.scores
    # A topic is a country's code, with the name of one of its towns after it or not.
    by_country: dict[str, list[int]] = defaultdict(list)
    for topic in np.flatnonzero(scores).tolist():
        by_country[result.lexicon.topics[topic][:2]].append(topic)
    named = _often_named(account)
    totals = {code: float(scores[topics].sum()) for code, topics in by_country.items()}
    for place, (score, _) in named.items():
        totals[place.country] = totals.get(place.country, 0) + score
    known = [fact.place for fact in stated if fact.kind == "town" and fact.place]
    least = max(
        _least(_LEAST_PLACE_SCORE, "town", stated), _RUNNER_UP_SHARE * max(totals.values(), default=0)
    )
    for code in sorted(totals, key=lambda code: -totals[code])[:MOST_GUESSES]:
        if totals[code] < least or (country := gazetteer().country(code)) is None:
            continue
        towns = {place: found for place, found in named.items() if place.country == code}
        for topic in by_country[code]:
            if (name := result.lexicon.topics[topic][3:]) and (town := _town_in(name, country)):
                towns[town] = max(scores[topic], towns.get(town, (0,))[0]), result.posts(account, topic)
        best = max(towns, key=lambda town: towns[town][0], default=None)
        if best is None or towns[best][0] < _LEAST_TOWN_SCORE:
            posts = result.posts(account, by_country[code]) or (towns[best][1] if best else ())
            if not any(place.country == code for place in known):
                yield guessed(town_claim(country), posts)
        elif best not in known:
            value = as_written(f"{best.name}, {country.name}")
            yield guessed(replace(town_claim(best), value=value), towns[best][1])


def _least(score: float, kind: str, stated: Sequence[Fact]) -> float:
    """Return the score that a guess needs, which is higher where the writer has already said."""
    is_known = any(fact.kind == kind and fact.stated and not fact.former for fact in stated)
    return score * _AGAINST_STATED if is_known else score


def _town_in(name: str, country: Place) -> Place | None:
    return next((each for each in gazetteer().geocode(f"{name}, {country.name}") if each != country), None)


def _often_named(account: Account) -> dict[Place, tuple[float, tuple[PostRef, ...]]]:
    """Return the towns that several posts name, in any language, each with a score and the posts."""
    record, towns = public_record(account), {}
    for place, uses in towns_named(account).items():
        if (posts := len({row for row, _, _ in uses})) >= _NAMED_TOWN_POSTS:
            towns[place] = float(np.log(posts)) * 2, record.refs(reversed(uses))
    return towns
