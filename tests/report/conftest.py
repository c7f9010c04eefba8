import pytest

import linkaudit
from linkaudit.importers.demo import DEMO_ROLES, demo_paths
from tests.exports import write_zip, x_files


@pytest.fixture(scope="session")
def demo_report():
    return linkaudit.audit([linkaudit.load_account(path) for path in demo_paths()], roles=DEMO_ROLES)


@pytest.fixture
def load(tmp_path):
    def write_and_load(handle, posts, **profile):
        return linkaudit.load_account(
            write_zip(tmp_path / f"{handle}.zip", x_files(posts, handle, **profile))
        )

    return write_and_load
