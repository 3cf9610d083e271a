"""From the paths a user gave, which may be folders or patterns, to files."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from statcards.problems import InputError, Problem, Report
from statcards.read.tables import SUFFIXES, Table, read_tables
from statcards.read.yamlfile import Document, read_yaml

YAML_SUFFIXES = frozenset({".yaml", ".yml"})
MOST_FILES = 1000
FOLDER_DEPTH = 2
_KEPT_BESIDE_A_SET = ("house-ratings.yaml", "OUT-OF-DATE.txt", "made-from", "editions", "packs")
_NOTES = (".txt", ".json")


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
        found = _walk(path, suffixes, FOLDER_DEPTH)
        inside = [each for each in found if not but or each.resolve() != but.resolve()]
    except OSError as error:
        message = f"It cannot be read ({error.strerror})."
        report.error(Problem("unreadable-file", message, "Check that you may open it.", str(path)))
        return []
    if not inside:
        message = "The folder holds no CSV, TSV, JSON or Excel file."
        report.error(Problem("empty-folder", message, "Check its name.", str(path)))
    if len(inside) > MOST_FILES:
        message = f"The folder holds more than the limit of {MOST_FILES:,} files."
        report.error(Problem("too-large", message, "Name a smaller folder.", str(path)))
        return []
    return inside


def _walk(folder: Path, suffixes: Set[str], depth: int) -> Iterator[Path]:
    """A folder's tables or, if it has only notes, those of the folders in it."""
    entries = [p for p in sorted(folder.iterdir()) if not p.name.startswith((".", "~$", "__"))]
    # The cards of an earlier build may lie beside their sources.
    entries = [path for path in entries if not path.match("cards*.yaml")]
    if (folder / "cards.yaml").exists():
        entries = [path for path in entries if path.name not in _KEPT_BESIDE_A_SET]
    tables = [path for path in entries if path.suffix.lower() in suffixes and path.is_file()]
    yield from tables
    if depth and all(path.suffix.lower() in _NOTES for path in tables):
        for path in entries:
            if path.is_dir():
                yield from _walk(path, suffixes, depth - 1)


class File(NamedTuple):
    """It has tables, or else it is a YAML document. One that is not named lay in a folder."""

    path: Path
    is_named: bool
    tables: Sequence[Table] = ()
    document: Document | None = None

    @property
    def is_a_note(self) -> bool:
        """Notes, licences and other programs' files lie in a folder beside its tables."""
        return not self.is_named and self.path.suffix.lower() in _NOTES

    @contextmanager
    def or_else_an_error(self, report: Report) -> Iterator[None]:
        """A file that cannot be read is an error in the report, and the others are still read."""
        try:
            yield
        except InputError as error:
            if not self.is_named and self.path.suffix.lower() == ".xls":
                report.warn(error.problems[0])
            elif not self.is_a_note:
                report.errors += error.problems


def open_files(found: Mapping[Path, bool], report: Report, with_yaml: bool = True) -> list[File]:
    """Those of `find_files` that can be read, and are no copies of others."""
    named = {path.resolve() for path in found if found[path]}
    files, seen = [], dict[str, Path]()
    for real, path in {path.resolve(): path for path in found}.items():
        file = File(path, real in named)
        with file.or_else_an_error(report):
            file = _opened(file, report, with_yaml)
            if file.tables and (first := seen.setdefault(file.tables[0].sha256, path)) != path:
                report.remark(f"{path.name}: passed over, as it is a copy of {first.name}.")
            else:
                files.append(file)
    return files


def _opened(file: File, report: Report, with_yaml: bool) -> File:
    if not (with_yaml and file.path.suffix.lower() in YAML_SUFFIXES):
        try:
            return file._replace(tables=read_tables(file.path, report))
        except InputError as error:
            # JSON with players under their teams, or after their names, is read as YAML is.
            if not (with_yaml and error.problems[0].code == "no-records"):
                raise
    return file._replace(document=read_yaml(file.path, report=report))
