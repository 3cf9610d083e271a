"""From the paths a user gave to the tables in them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from statcards.names import fold
from statcards.problems import InputError, Problem, Report
from statcards.read.tables import SUFFIXES, Table, read_tables

MOST_FILES = 1000
FOLDER_DEPTH = 2


@dataclass(frozen=True, eq=False)
class File:
    """`named` tells a file that the user asked for from one that lay in a folder."""

    path: Path
    named: bool
    tables: Sequence[Table]


def open_files(
    paths: Sequence[Path], report: Report, but: Path | None = None, unwanted: Collection[str] = ()
) -> list[File]:
    """Each file once, in a fixed order. `unwanted` holds folded file names, without suffixes."""
    found = find_files(paths, report, but)
    wanted = [path for path in found if fold(path.stem) not in unwanted] or list(found)
    if unused := sorted(path.name for path in found.keys() - wanted):
        report.remark(f"Passed over, as cards do not use them: {', '.join(unused)}.")
    files: dict[str, File] = {}
    for path in sorted(wanted, key=lambda path: (path.name.casefold(), path.parent.name)):
        try:
            tables = read_tables(path, report)
        except InputError as error:
            # Notes, licences and other programs' files lie beside tables.
            if not found[path] and path.suffix.lower() == ".xls":
                report.warn(error.problems[0])
            elif found[path] or path.suffix.lower() != ".txt":
                report.errors.extend(error.problems)
            continue
        key = tables[0].sha256 if tables else str(path)
        if key in files:
            report.remark(f"{path.name}: passed over, as a copy of {files[key].path.name}.")
        else:
            files[key] = File(path, found[path], tables)
    return list(files.values())


def find_files(
    paths: Sequence[Path], report: Report, but: Path | None = None, suffixes: Set[str] = SUFFIXES
) -> dict[Path, bool]:
    """Each file, and whether it was named. Windows hands on a pattern such as *.csv as typed."""
    named = [each for path in paths for each in _matches(path) or [path]]
    return {
        each: each in named for path in named for each in _files_at(path, but, suffixes, report)
    }


def _matches(path: Path) -> list[Path]:
    is_pattern = set("*?") & set(path.name) and "**" not in path.name
    return sorted(path.parent.glob(path.name.replace("[", "[[]"))) if is_pattern else []


def _files_at(path: Path, but: Path | None, suffixes: Set[str], report: Report) -> list[Path]:
    try:
        if not path.is_dir():
            return [path]
        inside = [each for each in _walk(path, suffixes, FOLDER_DEPTH) if not _same(each, but)]
    except OSError as error:
        message = f"It cannot be read ({error.strerror})."
        report.error(Problem("unreadable-file", message, "Check that you may open it.", str(path)))
        return []
    if not inside:
        message = "The folder holds no CSV, TSV or Excel file."
        report.error(Problem("empty-folder", message, "Check its name.", str(path)))
    if len(inside) > MOST_FILES:
        message = f"The folder holds more than the limit of {MOST_FILES:,} files."
        report.error(Problem("too-large", message, "Name a smaller folder.", str(path)))
        return []
    return inside


def _walk(folder: Path, suffixes: Set[str], depth: int) -> Iterator[Path]:
    """A folder's tables or, if it has only notes, those of the folders in it."""
    entries = [path for path in folder.iterdir() if not path.name.startswith((".", "~$", "__"))]
    # The cards of an earlier build may lie beside their sources.
    entries = [path for path in entries if not path.match("cards*.yaml")]
    tables = [path for path in entries if path.suffix.lower() in suffixes and path.is_file()]
    yield from tables
    if depth and all(path.suffix.lower() == ".txt" for path in tables):
        for path in entries:
            if path.is_dir():
                yield from _walk(path, suffixes, depth - 1)


def _same(path: Path, other: Path | None) -> bool:
    return other is not None and path.resolve() == other.resolve()
