"""Writing a report to a file that the user named."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol

from statcards.problems import InputError, Problem, setting
from statcards.store.folder import Writing, require_no_set
from statcards.store.seal import owner_of
from statcards.store.swap import worded

_FORMAT_OF_SUFFIX = {".md": "markdown", ".htm": "html", ".txt": "text"}
_NO_REPORT = {".pdf", ".xlsx", ".xls", ".ods", ".docx", ".doc", ".yaml", ".yml", ".png", ".jpg"}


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


def require_not_read(path: Path, read: Iterable[Path | None]) -> None:
    """A report never takes the place of a file that it was made from."""
    with worded(path):
        if path.exists() and any(each and each.exists() and each.samefile(path) for each in read):
            message, remedy = "The command reads this file.", "Give the report another name."
            raise InputError(Problem("in-the-way", message, remedy, file=str(path)))


def add_report(
    writing: Writing, path: Path, text: str, form: str, command: str, cardset: _Set, force: bool
) -> None:
    """Only this command's unedited report on an edition of this set is replaced without `force`."""
    require_no_set(path)
    # Without the byte-order mark, Excel garbles accents.
    data = text.encode("utf-8-sig" if form == "csv" else "utf-8")
    owners = [owner_of(command, cardset.game, cardset.title)]
    with worded(path):
        unchanged = path.is_file() and path.read_bytes() == data
    writing.add(path.parent, [(path.name, data)], force or unchanged, owners=owners, comments=False)
