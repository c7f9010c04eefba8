"""The one way to find a bundled file."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the resources inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def resource_path(*parts: str) -> Path:
    """Return the path of a file or folder in `resources/`, in a checkout, a wheel or a folder build."""
    return _ROOT.joinpath(*parts)
