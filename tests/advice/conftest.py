import pytest

import linkaudit
from linkaudit.advice.commoner import baseline_for
from linkaudit.importers.demo import DEMO_ROLES, demo_paths


@pytest.fixture(scope="package")
def demo():
    return linkaudit.audit(
        [linkaudit.load_account(path) for path in demo_paths()], ["style"], roles=DEMO_ROLES
    )


@pytest.fixture
def english():
    return baseline_for("en")
