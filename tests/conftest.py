import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":
    # Off screen, Qt does not look for Windows' fonts by itself, and draws every letter as a box.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
# The tests expect English, whatever the machine speaks.
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    """The folder with `corpora`, `profiles` and `exports`, which are real people's and not in the project."""
    folder = os.environ.get("LINKAUDIT_DATA")
    if not folder:
        pytest.skip("LINKAUDIT_DATA is not set")
    return Path(folder)
