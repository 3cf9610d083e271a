"""The commands' jobs as functions. Each imports its job late, so `import statcards` is quick.

Keyword options are the commands' flags with underscores: `--min-pa 50` is `min_pa=50`.
"""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Iterator, Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from statcards.cardset.model import CardSet
from statcards.options import fill, options_of
from statcards.problems import InputError, Problem, Report, as_keyword

File = str | PathLike[str]
Option = bool | int | float | File | Sequence[str] | Mapping[str, str] | None


class InputWarning(UserWarning):
    """The input was used, but something in it is doubtful. `problem` says what."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def build_season(*sources: int | File, strict: bool = False, **options: Option) -> CardSet:
    """Rate a baseball season: a built-in year, or statistics files, or a folder of them."""
    from statcards.games.fifty_fifty.settings import FormulaOptions
    from statcards.jobs.options import BuildOptions, SeasonFilters, SeasonOptions
    from statcards.jobs.season import SeasonRequest, build_sets
    from statcards.sports.baseball.dealing import Dealing
    from statcards.sports.baseball.options import SourceOptions

    kinds = (SeasonOptions, SourceOptions, Dealing, SeasonFilters, BuildOptions, FormulaOptions)
    season, source, dealing, filters, build, formula = _groups(options, *kinds)
    named = [str(each) if isinstance(each, int | str) else _path(each) for each in sources]
    request = SeasonRequest(named, season, source, dealing, filters, build, vars(formula))
    if len(request.years()) > 1 and not season.adds_up_years:
        remedy = "Call it once for each year, or pass career=True."
        raise InputError(Problem("option-conflict", "build_season makes one set.", remedy))
    with _reporting(strict) as report:
        (cardset,) = build_sets(request, report)
    return cardset


def build_boxers(*files: File, strict: bool = False, **options: Option) -> CardSet:
    """Convert Title Bout boxers from CSV, xlsx or YAML files."""
    from statcards.games.title_bout.options import BoxerOptions
    from statcards.jobs import boxers
    from statcards.jobs.options import BuildOptions

    chosen, build = _groups(options, BoxerOptions, BuildOptions)
    with _reporting(strict) as report:
        return boxers.build_boxers(list(map(_path, files)), chosen, build, report)


def build_horses(*, strict: bool = False, **options: Option) -> CardSet:
    """Roll up Win, Place & Show horses."""
    from statcards.games.win_place_show.options import HorseOptions
    from statcards.jobs import horses
    from statcards.jobs.options import BuildOptions

    chosen, build = _groups(options, HorseOptions, BuildOptions)
    with _reporting(strict) as report:
        return horses.build_horses(chosen, build, report)


def save(
    cardset: CardSet | File, out: File | None = None, *, strict: bool = False, **options: Option
) -> list[Path]:
    """Write cards.yaml, cards.html and cards.pdf as a build does, and return their paths."""
    from statcards.jobs.options import OutputOptions
    from statcards.jobs.publish import publish
    from statcards.render.options import SheetOptions

    output, sheets = _groups({**options, "out": out}, OutputOptions, SheetOptions)
    with _reporting(strict) as report:
        return publish(_valid(cardset), output, sheets, report).files


def print_sheets(
    cardset: CardSet | File, out: File, *, strict: bool = False, **options: Option
) -> list[Path]:
    """Write only the sheets, of all the cards or of some, and return their paths."""
    from statcards.jobs.options import OutputOptions, PrintFilters
    from statcards.jobs.publish import print_set
    from statcards.render.options import SheetOptions

    kinds = (PrintFilters, OutputOptions, SheetOptions)
    filters, output, sheets = _groups({**options, "out": out}, *kinds)
    with _reporting(strict) as report:
        return print_set(_valid(cardset), Path(out), filters, output, sheets, report)[1].files


def load(path: File) -> CardSet:
    """Open a cards.yaml, or its folder."""
    from statcards.jobs.sets import load_set

    return load_set(Path(path))


def validate(cardset: CardSet | File) -> list[Problem]:
    """Every fault in a set; none if it is valid."""
    try:
        _valid(cardset)
    except InputError as error:
        return error.problems
    return []


def diff(old: CardSet | File, new: CardSet | File, *, min_change: float = 0) -> dict[str, Any]:
    """What `statcards diff --format json` prints."""
    from statcards.jobs.diff import diff_sets

    if not isinstance(min_change, int | float):
        raise TypeError(f"min_change must be a number, not {min_change!r}")
    return diff_sets(_valid(old), _valid(new), min_change).as_json()


def explain(cardset: CardSet | File, name: str) -> str:
    """How a card came about, as text to read."""
    from statcards.jobs.explain import explanation_text

    return explanation_text(_valid(cardset), name)


def check(cardset: CardSet | File, **options: Option) -> dict[str, Any]:
    """What `statcards check --format json` prints."""
    from statcards.games.fifty_fifty.check.options import Tolerances
    from statcards.jobs.check import check_set

    return check_set(_valid(cardset), *_groups(options, Tolerances)).as_json()


def replay(cardset: CardSet | File, *, strict: bool = False, **options: Option) -> dict[str, Any]:
    """What `statcards replay --format json` prints."""
    from statcards.games.fifty_fifty.replay.options import ReplayOptions
    from statcards.jobs.replay import replay_set

    (chosen,) = _groups(options, ReplayOptions)
    with _reporting(strict) as report:
        return replay_set(_valid(cardset), chosen, report).as_json()


def _path(file: File) -> Path:
    if isinstance(file, list | tuple):
        raise TypeError("give each file as an argument of its own, such as *files")
    return Path(file)


def _valid(cardset: CardSet | File) -> CardSet:
    from statcards.jobs.sets import require_valid

    if not isinstance(cardset, CardSet):
        return load(cardset)
    require_valid(cardset)
    return cardset


def _groups(options: Mapping[str, Option], *kinds: type[Any]) -> list[Any]:
    """Check the options as a config file's are checked, and sort them into their groups."""
    from statcards.read.schema import breaches

    keys = {each.name: each.key for kind in kinds for each in options_of(kind)}
    if unknown := sorted(options.keys() - keys.keys()):
        raise TypeError(f"unexpected option {unknown[0]!r}; the options are {', '.join(keys)}")
    given = {name: _as_data(value) for name, value in options.items() if value is not None}
    if found := breaches({keys[name]: value for name, value in given.items()}, "config"):
        raise InputError(breach.problem(None) for breach in found)
    return [fill(kind, given) for kind in kinds]


def _as_data(value: Option) -> Any:
    if isinstance(value, PathLike):
        return fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, tuple) else value


@contextlib.contextmanager
def _reporting(strict: bool) -> Iterator[Report]:
    report = Report(strict)
    try:
        yield report
        report.stop_on_errors()
    except InputError as error:
        raise InputError(problem.worded(as_keyword) for problem in error.problems) from None
    for problem in report.warnings:
        # Past this generator, its context manager and the public function, to the caller.
        warnings.warn(InputWarning(problem.worded(as_keyword)), stacklevel=4)
