"""The usual Python for each job, to time LinkAudit against."""

import csv
import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

import libipld
import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from linkaudit.research.benchmark.paper.experiments import Split
from linkaudit.research.benchmark.speed.inputs import GRAILBIRD_DATE, X_DATE
from linkaudit.style.paper.letters import LETTER_PAIRS

# The time and text of each post, and nothing else of an export.
TimedTexts = list[tuple[datetime, str]]


def json_and_strptime(export: Path) -> TimedTexts:
    """Return the time and text of each post in an X export."""
    return [
        (datetime.strptime(record["tweet"]["created_at"], X_DATE), record["tweet"]["full_text"])
        for data in _files(export, "data/tweets", ".js")
        for record in json.loads(data.partition(b"=")[2])
    ]


def grailbird_posts(export: Path) -> TimedTexts:
    """Return the time and text of each post in a Grailbird export."""
    return [
        (datetime.strptime(record["created_at"], GRAILBIRD_DATE), record["text"])
        for data in _files(export, "data/js/tweets/")
        for record in json.loads(data.partition(b"=")[2])
    ]


def csv_posts(export: Path) -> TimedTexts:
    """Return the time and text of each post in a zipped `tweets.csv`."""
    return [
        (datetime.strptime(row["timestamp"], GRAILBIRD_DATE), row["text"])
        for data in _files(export, "tweets.csv")
        for row in csv.DictReader(io.StringIO(data.decode(), newline=""))
    ]


def mastodon_posts(export: Path) -> TimedTexts:
    """Return the time and text of each post in a Mastodon export. The texts stay HTML."""
    return [
        (datetime.strptime(item["published"], "%Y-%m-%dT%H:%M:%S%z"), item["object"]["content"])
        for data in _files(export, "outbox.json")
        for item in json.loads(data)["orderedItems"]
        if item["type"] == "Create"
    ]


def bluesky_posts(export: Path) -> TimedTexts:
    """Return the time and text of each Bluesky post, without checking hashes or finding the posts' ids."""
    return [
        (datetime.strptime(block["createdAt"], "%Y-%m-%dT%H:%M:%S.%f%z"), block["text"])
        for data in _files(export, "repo.car")
        for block in libipld.decode_car(data)[1].values()
        if block.get("$type") == "app.bsky.feed.post"
    ]


def count_characters(texts: Sequence[str]) -> None:
    """Count the posts' character 1-4-grams, which is the first step of the usual style attack."""
    CountVectorizer(analyzer="char", ngram_range=(1, 4)).fit_transform(texts)


def bigram_ranks(owners: Sequence[Split]) -> NDArray[np.intp]:
    """Return each owner's rank by letter pairs, as `experiments.owner_ranks` does for whole ARs."""
    counter = CountVectorizer(analyzer="char", ngram_range=(2, 2), vocabulary=LETTER_PAIRS.symbols)
    known = counter.transform("\n".join(owner.identified) for owner in owners)
    unknown = counter.transform("\n".join(owner.anonymous) for owner in owners)
    scores = MultinomialNB().fit(known, np.arange(len(owners))).predict_joint_log_proba(unknown)
    return 1 + (scores > scores.diagonal()[:, None]).sum(axis=1)


def _files(export: Path, start: str, end: str = "") -> Iterator[bytes]:
    with zipfile.ZipFile(export) as archive:
        for name in archive.namelist():
            if name.startswith(start) and name.endswith(end):
                yield archive.read(name)
