"""The commands' jobs as functions. Each imports its job late, so `import statcards` is quick.

Keyword options are the commands' flags with underscores: `--min-pa 50` is `min_pa=50`.
"""

from __future__ import annotations

import contextlib
import gc
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from os import fspath
from pathlib import Path
from typing import Any, TypeVar, Unpack

from statcards import keywords
from statcards.cardset.model import RARE_COLLECTION, CardSet
from statcards.export.options import Target
from statcards.games.shipped import BOXING_GAME, RACING_GAME, USUAL_GAME
from statcards.keywords import File
from statcards.options import Option, fill, options_of
from statcards.problems import InputError, Problem, Report, as_keyword, with_settings

T = TypeVar("T")


class InputWarning(UserWarning):
    """The input was used, but something in it is doubtful. `problem` says what."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def build(recipe: File, *sources: int | File, **options: Unpack[keywords.Build]) -> CardSet:
    """Build a set by a recipe, which is a shipped game's name or a file."""
    return _build(sources, {**options, "game": recipe})[0]


def build_season(*sources: int | File, **options: Unpack[keywords.Season]) -> CardSet:
    """Rate a baseball season: a built-in year, or statistics files, or a folder of them."""
    return _build(sources, options)[0]


def build_seasons(*years: int | str, **options: Unpack[keywords.Season]) -> list[CardSet]:
    """A set for each year of a range such as "1960-1969"."""
    return _build(years, options, several=True)


def build_boxers(*files: File, **options: Unpack[keywords.Boxers]) -> CardSet:
    """Convert Title Bout boxers from CSV, xlsx or YAML files."""
    values = {**options, "game": BOXING_GAME}
    values["team"] = values.pop("division", None)
    return _build(files, values)[0]


def build_horses(**options: Unpack[keywords.Horses]) -> CardSet:
    """Roll up Win, Place & Show horses."""
    from statcards.jobs.build import require_extends

    game = fspath(options.pop("recipe", None) or RACING_GAME)
    _run(require_extends, {}, recipe=game, base=RACING_GAME)
    return _build((), {**options, "game": game})[0]


def _build(
    sources: Sequence[int | File], options: Mapping[str, object], several: bool = False
) -> list[CardSet]:
    from statcards.jobs.build import build_sets, makes_several
    from statcards.jobs.request import Request, game_options, of_no_game, own_values, request_of

    named = _named(sources)
    known = options_of(Request)
    if own := dict(own_values(options)):
        with _job({}):
            known += game_options(str(options.get("game") or USUAL_GAME))
    # Another game's options go through, for the build to refuse by name.
    others = own.keys() - {each.name for each in known}
    others -= of_no_game(others)
    with _job({name: options[name] for name in options.keys() - others}, known) as (values, report):
        request = request_of({**values, **dict.fromkeys(others, True), "sources": named})
        if not several and makes_several(request):
            message = "These years make more than one set."
            remedy = "For one set each, call build_seasons. To add them up, pass career=True."
            raise InputError(Problem("option-conflict", message, remedy))
        return [_with_remarks(cardset, report) for cardset in build_sets(request, report)]


def merge(*sets: CardSet | File, **options: Unpack[keywords.Merge]) -> CardSet:
    """Put sets of one game together, rated against a common league."""
    from statcards.jobs.merge import merge_sets

    return _run(merge_sets, options, sets=list(map(_valid, sets)))


def list_games() -> list[dict[str, Any]]:
    """The shipped games: each one's name, title, about, reads and parameters."""
    from statcards.jobs.recipes import shipped_games

    return shipped_games()


def new_recipe(path: File, **options: Unpack[keywords.NewRecipe]) -> Path:
    """Write a recipe to start from: `from_game=` a game's name, or `for_table=` a file."""
    from statcards.jobs import recipes

    return _run(recipes.new_recipe, options, path=Path(path))


def save(
    cardset: CardSet | File, out: File | None = None, **options: Unpack[keywords.Save]
) -> list[Path]:
    """Write cards.yaml, cards.html and cards.pdf as a build does, and return their paths."""
    from statcards.jobs.publish import publish

    cardset = _valid(cardset)
    # A new set takes over the house ratings and owners that are in the folder.
    return _run(publish, {**options, "out": out}, cardset=cardset.copy()).files


def update(path: File, *sources: int | File, **options: Unpack[keywords.Update]) -> CardSet:
    """Make a saved set's next edition, in its folder, and return it."""
    from statcards.jobs.editions import update_set

    return _run(update_set, options, path=Path(path), sources=_named(sources))[0]


def draft(path: File, file: File, **options: Unpack[keywords.Rewrite]) -> CardSet:
    """Give a saved set's cards to the owners in a draft list, and return the set."""
    from statcards.jobs.editions import draft_set

    return _run(draft_set, options, path=Path(path), file=Path(file))[0]


def pack(path: File, **options: Unpack[keywords.Pack]) -> dict[str, Any]:
    """Print all that has changed in a saved set since its members last got cards."""
    from statcards.jobs.update_pack import pack_set

    packed = _run(pack_set, options, path=Path(path))
    return packed.as_dict() if packed else {"printed": [], "discarded": [], "files": []}


def print_sheets(
    cardset: CardSet | File, out: File, **options: Unpack[keywords.Print]
) -> list[Path]:
    """Write only the sheets, of all the cards or of some, and return their paths."""
    from statcards.jobs.publish import print_set

    return _run(print_set, {**options, "out": out}, cardset=_valid(cardset), home=Path(out))[
        1
    ].files


def load(path: File) -> CardSet:
    """Open a cards.yaml, or its folder."""
    from statcards.jobs.sets import load_set

    return _run(load_set, {}, path=Path(path))


def validate(cardset: CardSet | File) -> list[Problem]:
    """Every fault in a set, or in a recipe and its examples; none if it is valid."""
    from statcards.jobs.recipes import is_recipe, tried_recipe

    try:
        if not isinstance(cardset, CardSet) and is_recipe(fspath(cardset)):
            tried_recipe(fspath(cardset))
        else:
            _valid(cardset)
    except InputError as error:
        return [problem.worded(as_keyword) for problem in dict.fromkeys(error.problems)]
    return []


def diff(
    old: CardSet | File,
    new: CardSet | File | None = None,
    *,
    min_change: float = 0,
    since: str | None = None,
) -> dict[str, Any]:
    """What `statcards diff --format json` prints. One saved set is compared with its past."""
    from statcards.jobs.diff import diff_sets, load_both
    from statcards.reports.diff.data import as_document

    if not isinstance(min_change, int | float):
        raise TypeError(f"min_change must be a number, not {min_change!r}")
    with _job({}):
        if not isinstance(old, CardSet) and not isinstance(new, CardSet):
            sets = load_both(Path(old), None if new is None else Path(new), since)
        elif new is not None and since is None:
            sets = _valid(old), _valid(new)
        else:
            raise TypeError("give two sets, or the folder of one")
        return as_document(diff_sets(*sets, min_change))


def update_pack(
    old: CardSet | File,
    new: CardSet | File,
    out: File,
    *,
    min_change: float = 0,
    **options: Unpack[keywords.UpdatePack],
) -> dict[str, Any]:
    """Print what changed to a folder, as `statcards diff --update-pack` does."""
    from statcards.jobs.diff import diff_sets
    from statcards.jobs.update_pack import write_pack
    from statcards.render.options import SheetOptions

    with _job(options, options_of(write_pack)) as (values, _):
        changes = diff_sets(_valid(old), _valid(new), min_change, fill(SheetOptions, values))
        places = {"folder": Path(out), "new": None if isinstance(new, CardSet) else Path(new)}
        return fill(write_pack, values | places | {"diff": changes}).as_dict()


def export_cards(
    cardset: CardSet | File, to: Target, out: File, **options: Unpack[keywords.Export]
) -> list[Path]:
    """Write the set for a virtual table, a print shop, a draft or a forum, and return the paths."""
    from statcards.jobs.export import export_set

    values = {**options, "to": to, "out": out}
    return _run(export_set, values, cardset=_valid(cardset), home=Path(out))[1].files


def explain(cardset: CardSet | File, name: str) -> str:
    """How a card came about, as text to read."""
    from statcards.jobs.explain import explanation_text

    return with_settings(_run(explanation_text, {}, cardset=_valid(cardset), name=name), as_keyword)


def check(cardset: CardSet | File, **options: Unpack[keywords.Check]) -> dict[str, Any]:
    """What `statcards check --format json` prints."""
    from statcards.jobs.sets import check_set

    return _run(check_set, options, cardset=_valid(cardset)).as_json()


def odds(cardset: CardSet | File, first: str, second: str) -> dict[str, Any]:
    """What `statcards odds --format json` prints, for two cards or two groups."""
    from statcards.jobs.replay import odds_in_set

    return _run(odds_in_set, {}, cardset=_valid(cardset), first=first, second=second).as_json()


def replay(cardset: CardSet | File, **options: Unpack[keywords.Replay]) -> dict[str, Any]:
    """What `statcards replay --format json` prints."""
    from statcards.jobs.replay import replay_set

    return _run(replay_set, options, cardset=_valid(cardset)).as_json()


def _named(sources: Sequence[int | File]) -> list[str | Path]:
    return [str(each) if isinstance(each, int | str) else _path(each) for each in sources]


def _path(file: File) -> Path:
    if isinstance(file, list | tuple):
        raise TypeError("give each file as an argument of its own, such as *files")
    return Path(file)


def _valid(cardset: CardSet | File) -> CardSet:
    from statcards.jobs.sets import require_valid

    if not isinstance(cardset, CardSet):
        return load(cardset)
    _run(require_valid, {}, cardset=cardset)
    return cardset


def _with_remarks(cardset: CardSet, report: Report) -> CardSet:
    cardset.remarks = [with_settings(each, as_keyword) for each in dict.fromkeys(report.remarks)]
    return cardset


def _run(job: Callable[..., T], options: Mapping[str, object], **arguments: object) -> T:
    """Call a job with its own arguments, and with the groups of options that it takes."""
    with _job(options, options_of(job)) as (values, report):
        result = fill(job, values | arguments)
        for each in result if isinstance(result, tuple) else [result]:
            if isinstance(each, CardSet) and each is not arguments.get("cardset"):
                _with_remarks(each, report)
        return result


def _checked(options: Mapping[str, object], declared: Sequence[Option]) -> dict[str, Any]:
    from statcards.jobs.config import checked_options

    known = [each.name for each in declared]
    if unknown := sorted(options.keys() - set(known)):
        raise TypeError(f"unexpected option {unknown[0]!r}; the options are {', '.join(known)}")
    return checked_options(options, declared)


@contextlib.contextmanager
def _job(
    options: Mapping[str, Any], declared: Sequence[Option] = ()
) -> Iterator[tuple[dict[str, Any], Report]]:
    """Gives the values for `fill` and a report, and words what the job says for Python."""
    options = dict(options)
    report = Report(bool(options.pop("strict", False)))
    report.progress = options.pop("progress", None) or report.progress
    thresholds = gc.get_threshold()
    gc.set_threshold(RARE_COLLECTION)
    try:
        values = _checked(options, declared)
        yield values | {"report": report, "chosen": set(values)}, report
        report.stop_on_errors()
    except InputError as error:
        problems = dict.fromkeys([*report.errors, *error.problems])
        raise InputError(problem.worded(as_keyword) for problem in problems) from None
    finally:
        gc.set_threshold(*thresholds)
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    ours = (__name__, contextlib.__name__)
    level = next(
        n for n, frame in enumerate(frames, 1) if frame.f_globals.get("__name__") not in ours
    )
    for problem in report.warnings:
        warnings.warn(InputWarning(problem.worded(as_keyword)), stacklevel=level)
