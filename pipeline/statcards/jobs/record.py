"""What made a set, kept in its folder with a copy of each file, so that it can be made again."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from statcards.cardset.dump import dumped, to_yaml
from statcards.cardset.model import CardSet
from statcards.games.loading import recipe_file, recipe_path
from statcards.games.shipped import SHIPPED
from statcards.games.upgrade import upgraded_printing
from statcards.jobs.config import checked_options
from statcards.options import Option, fill, given, options_of
from statcards.problems import InputError, Problem, Report
from statcards.read import schema
from statcards.read.files import find_files
from statcards.read.yamlfile import read_yaml
from statcards.render.options import SheetOptions
from statcards.store.folder import RECORD_FOLDER

RECORD_FILE = f"{RECORD_FOLDER}/choices.yaml"
RECORD_FORMAT = 1
# The set itself holds what came of these.
_APPLIED = ("title", "edition", "overrides", "rosters", "owners", "afresh")
_FOR_ONE_PRINTING = ("look", "pictures", "calibration")


@dataclass
class Record:
    """See schemas/made-from.schema.json."""

    game: str = ""  # or a recipe's file; "" if it is not known, or if the set was merged
    sources: list[str | int] = field(default_factory=list)
    options: dict[str, object] = field(default_factory=dict)
    printing: dict[str, Any] = field(default_factory=dict)
    # Colours and pictures that were chosen for printing, and that the set does not hold yet.
    look: dict[str, object] = field(default_factory=dict)
    # The house ratings that came from a file, when one was last given.
    imported: list[dict[str, Any]] = field(default_factory=list)

    def as_bytes(self) -> bytes:
        parts = {name: part for name, part in vars(self).items() if part}
        return dumped({"format": RECORD_FORMAT, **parts}).encode()


def read_record(folder: Path | None) -> Record:
    if not (folder and (folder / RECORD_FILE).is_file()):
        return Record(printing=upgraded_printing(folder) if folder else {})
    document = read_yaml(folder / RECORD_FILE, str(folder / RECORD_FILE))
    if newer := schema.newer_format(document, RECORD_FORMAT):
        raise InputError(newer)
    if breaches := schema.breaches(document.data, "made-from"):
        raise InputError(breach.problem(document) for breach in breaches)
    return Record(**{key: part for key, part in document.data.items() if key != "format"})


def remembered_sheets(
    folder: Path | None, sheets: SheetOptions | None = None, chosen: Collection[str] = ()
) -> SheetOptions:
    """How the set was last printed, but for the options of `sheets` that were chosen now."""
    options = options_of(SheetOptions)
    kept = _checked(read_record(folder).printing, options, folder)
    kept = {name: value for name, value in kept.items() if name not in _FOR_ONE_PRINTING}
    now = {name: value for name, value in vars(sheets).items() if name in chosen} if sheets else {}
    return fill(SheetOptions, kept | now | (given(sheets) if sheets else {}))


def printing_of(sheets: SheetOptions) -> dict[str, object]:
    return {name: value for name, value in given(sheets).items() if name not in _FOR_ONE_PRINTING}


def _checked(values: dict[str, Any], known: list[Option], folder: Path | None) -> dict[str, Any]:
    file = str((folder or Path()) / RECORD_FILE)
    for name in values.keys() - {each.name for each in known}:
        raise InputError(
            Problem("unknown-field", "There is no such option.", file=file, field=name)
        )
    try:
        return checked_options(values, known)
    except InputError as error:
        raise InputError(replace(problem, file=file) for problem in error.problems) from None


def recorded_options(record: Record, known: list[Option], folder: Path) -> dict[str, object]:
    files = {each.name for each in known if each.kind is Path}
    values = _checked(record.options, known, folder)
    return {n: recorded_file(value, folder) if n in files else value for n, value in values.items()}


def recorded_file(name: str, folder: Path) -> Path:
    """A set that came from someone else must not read this computer's other files."""
    path, top = folder / RECORD_FOLDER / name, (folder / RECORD_FOLDER).resolve()
    if PureWindowsPath(name).anchor or top not in path.resolve().parents:
        message, file = f"This is not a file in {RECORD_FOLDER}.", str(folder / RECORD_FILE)
        raise InputError(Problem("bad-value", message, "Copy it there.", file, value=name))
    return path


def with_origin(record: Record, cardset: CardSet) -> tuple[Record, dict[str, bytes]]:
    """The record of a set that was just made, and the files that it names."""
    copies, options = _Copies(cardset), dict(cardset.origin)
    game, sources = options.pop("game", ""), options.pop("sources")
    try:
        game = game and copies.recipe(game)
        names = copies.sources(sources)
        options = {
            name: copies.file(value, name) if isinstance(value, Path) else _as_data(value)
            for name, value in options.items()
            if name not in _APPLIED
        }
    except (OSError, InputError):  # a program may remove its files before it saves the set
        return replace(record, game="", sources=[], options={}), {}
    files = {f"{RECORD_FOLDER}/{name}": data for name, data in copies.files.items()}
    return replace(record, game=game, sources=names, options=options), files


def _as_data(value: object) -> object:
    if isinstance(value, str):  # which may be of a type of the command line's
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, tuple) else value


class _Copies:
    def __init__(self, cardset: CardSet) -> None:
        self.files: dict[str, bytes] = {}
        self._read = {source.get("sha256") for source in cardset.sources}

    def file(self, path: Path, within: str) -> str:
        self.files[name := f"{within}/{path.name}"] = path.read_bytes()
        return name

    def recipe(self, game: str) -> str:
        """With the recipes beside it that it extends."""
        if (path := recipe_path(game)) in SHIPPED.values():
            return next(name for name in SHIPPED if SHIPPED[name] == path)
        for document in recipe_file(game).documents[1:]:
            base = path.with_name(document.file)
            if base.is_file() and _digest(base.read_bytes()) == document.sha256:
                self.file(base, "recipe")
        return self.file(path, "recipe")

    def sources(self, sources: Iterable[str | Path | CardSet]) -> list[str | int]:
        names: list[str | int] = []
        homes = {each.parent for each in sources if isinstance(each, Path)}
        for number, source in enumerate(sources, 1):
            if isinstance(source, CardSet):
                self.files[name := f"sets/{number}.yaml"] = to_yaml(source)
                names.append(name)
            elif isinstance(source, Path):
                names += self._statistics(source, f"statistics/{number}", len(homes) > 1)
            else:
                names.append(source)
        return names

    def _statistics(self, source: Path, within: str, are_apart: bool) -> list[str]:
        """A folder's name is kept only where it may say whose or which year's the figures are."""
        found = find_files([source], Report())
        if not source.is_dir():
            is_telling = are_apart or re.search(r"\d{4}", source.parent.name)
            within += f"/{source.parent.name}" if is_telling else ""
            return [self.file(path, within) for path in found]
        within += "" if source == Path.home() else f"/{source.name}"
        for path in found:  # only those that were read: the others may be private
            if _digest(data := path.read_bytes()) in self._read:
                self.files[f"{within}/{path.relative_to(source).as_posix()}"] = data
        return [within]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
