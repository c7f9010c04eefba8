"""Child processes on a machine where nothing has been used before."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
# Far longer than any step takes on a busy machine.
HANG_SECONDS = 300

_KEPT_VARIABLES = ("PATH", "QT_QPA_FONTDIR", "SYSTEMROOT")
_FOLDER_VARIABLES = {
    "home": ("HOME", "USERPROFILE"),
    "config": ("XDG_CONFIG_HOME", "APPDATA"),
    "data": ("XDG_DATA_HOME", "LOCALAPPDATA"),
    "cache": ("XDG_CACHE_HOME",),
    "state": ("XDG_STATE_HOME",),
    "runtime": ("XDG_RUNTIME_DIR",),
    "temporary": ("TMPDIR", "TEMP", "TMP"),
    "work": (),
}


@dataclass(frozen=True)
class FreshMachine:
    """Empty home, settings, cache, temporary and working folders, and a time zone that is not UTC."""

    root: Path

    def __post_init__(self):
        for name in _FOLDER_VARIABLES:
            (self.root / name).mkdir(mode=0o700, parents=True)

    def run(self, *command, stdin="", **variables):
        environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        for folder, names in _FOLDER_VARIABLES.items():
            environment |= dict.fromkeys(names, str(self.root / folder))
        environment |= {
            "LANG": "C.UTF-8",
            "OMP_NUM_THREADS": "1",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONPATH": str(ROOT),
            "QT_QPA_PLATFORM": "offscreen",
            "TZ": "Asia/Kathmandu",
        }
        return subprocess.run(
            command,
            cwd=self.root / "work",
            env=environment | variables,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=HANG_SECONDS,
        )

    def python(self, *arguments, **options):
        return self.run(sys.executable, *arguments, **options)

    def traces(self):
        return sorted(path.relative_to(self.root).as_posix() for path in self.root.glob("*/**/*"))
