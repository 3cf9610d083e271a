"""Writing a report to a file that the user named."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Protocol

from statcards.problems import InputError, Problem, setting
from statcards.store.folder import replace_files, require_room, worded
from statcards.store.seal import owner_of, sealed

_FORMAT_OF_SUFFIX = {".md": "markdown", ".htm": "html", ".txt": "text"}
_NO_REPORT = frozenset({".pdf", ".xlsx", ".xls", ".ods", ".docx", ".doc"})


class _Set(Protocol):
    game: str
    title: str


def report_format(chosen: str | None, path: Path | None, formats: Collection[str]) -> str:
    """The format that was chosen, or else the one of `formats` that the file's name implies."""
    suffix = path.suffix.lower() if path else ""
    if suffix in _NO_REPORT:
        message = f"A report cannot be a {suffix} file."
        remedy = f"Name a .txt, .json or .html file, or see {setting('report_format')} for others."
        raise InputError(Problem("bad-option", message, remedy, file=str(path)))
    implied = _FORMAT_OF_SUFFIX.get(suffix, suffix[1:])
    return chosen or (implied if implied in formats else "text")


def save_report(
    path: Path, text: str, form: str, command: str, cardset: _Set, force: bool = False
) -> None:
    """Only this command's unedited report on an edition of this set is replaced without `force`."""
    # Without the byte-order mark, Excel garbles accents.
    data = text.encode("utf-8-sig" if form == "csv" else "utf-8")
    owner = owner_of(command, cardset.game, cardset.title)
    with worded(path):
        unchanged = path.is_file() and path.read_bytes() == data
        require_room(path.parent, [path.name], force or unchanged, [owner])
        replace_files(sealed({path: data}, owner, comments=False))
