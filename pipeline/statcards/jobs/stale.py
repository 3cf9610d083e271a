"""A note in a set's folder that names the sheets and exports made before it last changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from statcards.names import listed
from statcards.problems import Report
from statcards.store.folder import STALE_FILE, Writing, Written

_SHEETS = ("cards.html", "cards.pdf", "reprint")
_NOTE = """The set has changed since these were made, so they may show old cards:

{}
Print or export them again. This note goes when all are up to date.
"""


def stale_files(folder: Path) -> list[str]:
    """Such as "cards.pdf", "teams" or "export/xlsx"."""
    with suppress(OSError):
        lines = (folder / STALE_FILE).read_text("utf-8", "replace").splitlines()
        return [name for name in _made_from_the_set(folder) if f"  {name}" in lines]
    return []


def _made_from_the_set(folder: Path) -> Iterator[str]:
    groups = {path.parent for path in folder.glob("*s/*.pdf")}
    sheets = filter(Path.exists, (folder / name for name in _SHEETS))
    for path in sorted({*sheets, *groups, *folder.glob("export/[!.]*")}):
        yield path.relative_to(folder).as_posix()


def note_stale(
    writing: Writing, folder: Path, made: Iterable[str], report: Report, has_changed: bool = False
) -> None:
    """`made` are the files that are being written, by their names within the set's folder."""
    before, names = stale_files(folder), [f"{name}/" for name in made]
    stale = [
        each
        for each in (_made_from_the_set(folder) if has_changed else before)
        if not any(name.startswith(f"{each}/") for name in names)
    ]
    if stale != before or (not stale and (folder / STALE_FILE).exists()):
        text = _NOTE.format("".join(f"  {each}\n" for each in stale)).encode()
        files = [(STALE_FILE, text)] if stale else []
        writing.add(folder, files, force=True, owners=["note"], sweep=[STALE_FILE])
    if stale:
        report.remark(f"These still show the old set: {listed(stale)}. Print or export them again.")


def note_made(writing: Writing, folder: Path, written: Written, report: Report) -> None:
    """For sheets or an export that may be anywhere."""
    top, paths = folder.resolve(), (path.resolve() for path in written.files)
    if inside := [path.relative_to(top).as_posix() for path in paths if top in path.parents]:
        note_stale(writing, folder, inside, report)
