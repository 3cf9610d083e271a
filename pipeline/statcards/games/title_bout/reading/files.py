"""Reading every file that was named."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from statcards.games.title_bout.reading import from_yaml
from statcards.games.title_bout.reading.entry import Listing
from statcards.games.title_bout.reading.from_tables import read_table_file
from statcards.problems import InputError, Problem, Report

_TAKEN_FROM_FOLDERS = frozenset({".csv", ".tsv", ".xlsx", ".xlsm", ".yaml", ".yml"})


def read_files(paths: Sequence[Path], report: Report) -> list[Listing]:
    """A file that cannot be read is an error in the report, and the others are still read."""
    listings: list[Listing] = []
    distinct = {os.path.realpath(file): file for named in paths for file in _files(named)}
    for path in distinct.values():
        is_yaml = path.suffix.lower() in from_yaml.SUFFIXES
        try:
            found = (from_yaml.read_yaml_file if is_yaml else read_table_file)(path, report)
        except InputError as error:
            report.errors += error.problems
            continue
        if not any(listing.entries for listing in found):
            message, remedy = "There are headings but no boxers.", "Type some in, and save."
            report.error(Problem("no-boxers", message, remedy, file=path.name))
        listings += found
    return listings


def _files(path: Path) -> Iterator[Path]:
    """A folder stands for its files, and so does *.csv, which Windows does not expand."""
    found: list[Path] = []
    if "*" in path.name and not path.exists():
        found = list(path.parent.glob(path.name.replace("**", "*")))
    elif path.is_dir():
        found = [file for file in path.glob("*") if file.suffix.lower() in _TAKEN_FROM_FOLDERS]
    # Excel keeps a ~$ file beside a workbook that is open.
    files = [file for file in found if not file.name.startswith(("~$", "."))]
    yield from sorted(files, key=lambda file: file.name) or [path]
