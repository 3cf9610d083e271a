"""Writing a report to a file that the user named."""

from __future__ import annotations

from pathlib import Path

from statcards.problems import InputError, Problem
from statcards.store.folder import replace_files, worded
from statcards.store.seal import State, state_of

_OPENING = 2000
_NOT_TEXT = frozenset({".pdf", ".xlsx", ".xls", ".ods", ".docx", ".doc"})


def write_report(path: Path, data: bytes, force: bool = False) -> None:
    """An earlier report is replaced. Anything else, above all a set, needs `force`."""
    if path.suffix.lower() in _NOT_TEXT:
        message = f"A report cannot be a {path.suffix} file."
        remedy = "Name a .txt, .json or .html file, or see --format for the others."
        raise InputError(Problem("bad-option", message, remedy, file=str(path)))
    with worded(path):
        if path.is_dir():
            message = "This is a folder."
            raise InputError(Problem("in-the-way", message, "Give -o a file name.", file=str(path)))
        if path.exists() and not force and not _is_report(path, data):
            message = "This file is not an earlier report."
            remedy = "Choose another name, or add --force to replace it."
            raise InputError(Problem("foreign-file", message, remedy, file=str(path)))
    replace_files({path: data})


def _is_report(path: Path, new: bytes) -> bool:
    old = path.read_bytes()
    if path.suffix.lower() in (".yaml", ".yml") or state_of(path.name, old) is not State.FOREIGN:
        return False
    same_heading = old.splitlines()[:1] == new.splitlines()[:1] and b"," in new.partition(b"\n")[0]
    return not old or same_heading or b"statcards" in old[:_OPENING]
