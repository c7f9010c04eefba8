"""Running the chosen parts of the benchmark or of a refit."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name

from linkaudit.support.errors import LinkAuditError
from linkaudit.support.i18n import N_
from linkaudit.support.messages import Message, Public
from linkaudit.support.progress import Progress

Part = Callable[[Path, Path, int, Progress], None]  # data, out, seed, progress


def run_parts(
    parts: Mapping[str, str],
    chosen: Sequence[str],
    data: Path | None,
    out: Path,
    seed: int,
    progress: Progress,
) -> None:
    """Run the chosen parts in the order of `parts`, which maps their names to "module:function"."""
    if not chosen or not set(chosen) <= set(parts):
        template = N_("Choose parts out of {parts}.")
        raise LinkAuditError(Message("unknown_part", template, parts=Public(", ".join(parts))))
    if data is None or not any((data / folder).is_dir() for folder in ("corpora", "profiles")):
        raise LinkAuditError(Message("no_data", N_("Name the folder that holds corpora/ and profiles/.")))
    try:
        functions: list[Part] = [resolve_name(target) for name, target in parts.items() if name in chosen]
        out.mkdir(parents=True, exist_ok=True)
        for function, stretch in progress.each(functions):
            function(data, out, seed, stretch)
    except ModuleNotFoundError as error:
        template = N_("This needs the library {name}. Install LinkAudit with its “training” extra.")
        raise LinkAuditError(Message("no_training_extra", template, name=Public(error.name))) from error
    except OSError as error:
        template = N_("Cannot use {file} ({reason}).")
        file, reason = str(error.filename or out), Public(error.strerror)
        raise LinkAuditError(Message("training_file", template, file=file, reason=reason)) from error
