"""Takes from a Linux folder build what its libraries carry and never use. It needs binutils."""

import hashlib
import os
import re
import struct
import subprocess
from pathlib import Path

_NEEDED = re.compile(r"NEEDED\s+(\S+)")
# Qt asks ICU only how to sort and change case. These are old encodings, dictionaries for breaking lines, and
# each language's calendars and its names of currencies, languages, regions, units and zones.
_UNUSED_ICU = re.compile(
    rb"\.cnv$|/unames\.icu$|/(brkitr|curr|lang|rbnf|region|translit|unit|zone)/"
    rb"|^\w+/[a-z]{2,3}(_[A-Z\d]\w+)?\.res$"
)
_ICU_ASSEMBLY = """
.section .rodata
.balign 16
.globl {symbol}
.type {symbol}, %object
{symbol}: .incbin "icu.dat"
.size {symbol}, . - {symbol}
"""


def shrink(folder: Path, scratch: Path) -> None:
    """Make the folder smaller, in place."""
    _remove_unneeded_libraries(folder)
    for library in _libraries(folder):
        if library.name.startswith("libicudata."):
            _trim_icu_data(library, scratch)
        # Wheels patch the libraries in their .libs folders, and strip can then leave one unloadable.
        elif library.parent.suffix != ".libs":
            subprocess.run(["strip", "--strip-unneeded", library], check=True)
    _link_identical_libraries(folder)


def _libraries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.so*") if ".so" in path.suffixes and not path.is_symlink())


def _remove_unneeded_libraries(folder: Path) -> None:
    """Remove the libraries that came in for the sake of a plugin or module that was then left out."""
    libraries = _libraries(folder)
    # Modules, plugins and Python itself are loaded by name. Every other library must be linked from them.
    kept = {
        path
        for path in libraries
        if "plugins" in path.relative_to(folder).parts or not re.match(r"lib(?!python).*\.so\.", path.name)
    }
    unread = kept
    while unread:
        needed = set(_NEEDED.findall(subprocess.check_output(["objdump", "-p", *unread], text=True)))
        unread = {path for path in libraries if path.name in needed} - kept
        kept = kept | unread
    unneeded = {path.name for path in libraries} - {path.name for path in kept}
    for path in list(folder.rglob("*.so*")):
        if path.name in unneeded:
            path.unlink()


def _link_identical_libraries(folder: Path) -> None:
    first_with: dict[bytes, Path] = {}
    for library in _libraries(folder):
        first = first_with.setdefault(hashlib.sha256(library.read_bytes()).digest(), library)
        if first != library:
            library.unlink()
            library.symlink_to(os.path.relpath(first, library.parent))


def _trim_icu_data(library: Path, scratch: Path) -> None:
    """Link ICU's data library again. All that it holds is one package of files, under one symbol."""
    subprocess.run(["objcopy", "-O", "binary", "-j", ".rodata", library, scratch / "whole.dat"], check=True)
    (scratch / "icu.dat").write_bytes(trimmed_icu_package((scratch / "whole.dat").read_bytes()))
    symbol = f"icudt{library.suffix.lstrip('.')}_dat"
    source = _ICU_ASSEMBLY.format(symbol=symbol)
    subprocess.run(["as", "--noexecstack", "-o", "icu.o"], input=source, text=True, cwd=scratch, check=True)
    subprocess.run(
        ["ld", "-shared", "-soname", library.name, "-o", library, "icu.o"], cwd=scratch, check=True
    )


def trimmed_icu_package(package: bytes) -> bytes:
    """Return an ICU data package without the files that Qt never opens.

    After a header that starts with its own length comes a count, then the offsets of each file's name and
    content, then the names and the contents. Offsets count from the header's end; contents align to 16 bytes.
    """
    header_size, magic = struct.unpack_from("<HH", package)
    if magic != 0x27DA or package[12:16] != b"CmnD":
        raise ValueError("ICU's data is not in the known format.")
    body = package[header_size:]
    (count,) = struct.unpack_from("<I", body)
    entries = list(struct.iter_unpack("<II", body[4 : 4 + 8 * count]))
    ends = [start for _name, start in entries[1:]] + [len(body)]
    table, contents, first = [], bytearray(), entries[0][1]
    for (name, start), end in zip(entries, ends, strict=True):
        if not _UNUSED_ICU.search(body[name : body.index(0, name)]):
            table.append(struct.pack("<II", name, first + len(contents)))
            contents += body[start:end]
    # The names stay where they were, behind the shorter table.
    index = struct.pack("<I", len(table)) + b"".join(table)
    return package[:header_size] + index + body[len(index) : first] + contents
