"""A request to its sets, from any of the three sources, and those to their files."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import cast

from statcards.cardset.model import CardSet
from statcards.games.loading import open_game, recipe_file, recipe_path
from statcards.games.recipe_game import RecipeGame
from statcards.games.shipped import SHIPPED
from statcards.games.table_game import GeneratedGame, TableGame
from statcards.jobs.filters import apply_filters
from statcards.jobs.headline import headline
from statcards.jobs.options import BuildOptions, OutputOptions
from statcards.jobs.publish import add_set, remark_on_removed
from statcards.jobs.request import Request, game_options
from statcards.jobs.sets import apply_build_options, refuse
from statcards.jobs.years import named_years
from statcards.options import Option, as_pairs, fill, given, options_of
from statcards.problems import InputError, Problem, Report
from statcards.render.options import SheetOptions
from statcards.sports.baseball import builtin
from statcards.store.folder import Writing, Written


def build_sets(request: Request, report: Report) -> Iterator[CardSet]:
    """One set, or one a year for a range of years."""
    is_a_range = makes_several(request)
    for cardset in _sets(request, report):
        year = {"sources": [str(cardset.context.get("year"))]} if is_a_range else {}
        cardset.origin = _origin(request) | year
        yield cardset


def _origin(request: Request) -> dict[str, object]:
    """The request by option, with files named so that they are found from any folder."""
    groups = (request.filters, request.careers, request.source, request.dealing, request.build)
    values = {name: value for group in groups for name, value in given(group).items()}
    values |= dict(request.own)
    if request.own:
        files = (each.name for each in game_options(request.game) if each.kind is Path)
        values |= {name: Path(values[name]) for name in files if name in values}
    values = {n: v.resolve() if isinstance(v, Path) else v for n, v in values.items()}
    sources = [
        str(each) if named_years([each]) else Path(each).resolve() for each in request.sources
    ]
    is_shipped = (recipe := recipe_path(request.game)) in SHIPPED.values()
    return values | {
        "game": request.game if is_shipped else str(recipe.resolve()),
        "sources": sources,
    }


def _sets(request: Request, report: Report) -> Iterator[CardSet]:
    is_built_in = any(str(each).isdigit() for each in request.sources)
    with builtin.unpacking() if is_built_in else nullcontext():
        game, request = with_parameters(request)
    groups = (request.filters, request.careers, request.source, request.dealing)
    asked = {name for group in groups for name in given(group)}
    refuse(asked - {each.name for each in _common_options(game)}, game.title)
    if isinstance(game, GeneratedGame):
        cardset = game.generate(list(map(Path, request.sources)), dict(request.own), report)
        owners = cast(Path | None, dict(request.own).get("owners")) or request.build.rosters
        apply_build_options(cardset, replace(request.build, rosters=owners), report)
        yield apply_filters(cardset, request.filters, request.build.retitles)
    elif isinstance(game, TableGame):
        from statcards.jobs.table import table_set

        yield table_set(game, request, report)
    else:
        from statcards.games.baseball_game import BaseballGame
        from statcards.jobs.season import season_sets

        assert isinstance(game, BaseballGame)
        yield from season_sets(game, request, report)


def with_parameters(request: Request) -> tuple[RecipeGame, Request]:
    """The game with the parameters that were asked for. However they were, `own` then has them."""
    own = dict(request.own)
    declared = {each.name.lower() for each in recipe_file(request.game).sections.parameters}
    changes = (*request.build.set, *as_pairs({n: own[n] for n in own if n in declared}))
    game = open_game(request.game, changes)
    refuse(own.keys() - declared - {each.name for each in options_of(game.own_options)}, game.title)
    changed = {each.partition("=")[0].strip().lower().replace("-", "_") for each in changes}
    own |= given(fill(game.own_options, own))
    own |= {name: value for name, value in game.parameters.items() if name.lower() in changed}
    return game, replace(request, own=tuple(own.items()))


def _common_options(game: RecipeGame) -> list[Option]:
    if not isinstance(game, TableGame):
        return [each for each in options_of(Request) if each.name != "game"]
    filters = ("team", "player") if game.group_column else ("player",)
    names = filters if isinstance(game, GeneratedGame) else (*filters, "year")
    return [each for each in options_of(Request) if each.name in names] + options_of(BuildOptions)


def options_for(game: RecipeGame, named: str) -> list[Option]:
    """All that mean something to a build of this game, the sheets' aside."""
    return [*game_options(named), *_common_options(game), *options_of(Report)]


def require_extends(recipe: str, base: str) -> None:
    """For a command that is one game's own."""
    if recipe_file(recipe).sections.calls != recipe_file(base).sections.calls:
        message = f"{open_game(recipe).title} is not a version of {open_game(base).title}."
        raise InputError(Problem("wrong-game", message, f"Start it with `extends: {base}`."))


def makes_several(request: Request) -> bool:
    return not request.careers.adds_up_years and len(named_years(request.sources)) > 1


def publish_each_year(
    request: Request, output: OutputOptions, sheets: SheetOptions, report: Report
) -> list[tuple[str, Written]]:
    """Each set's headline and files, in a folder of its own. All are written, or none."""
    done = []
    with Writing(report) as writing:
        for cardset in build_sets(request, report):
            place = replace(output, out=output.out and output.out / str(cardset.context["year"]))
            written = add_set(writing, cardset, place, sheets, report)
            done.append((headline(cardset), written))
    for _, written in done:
        remark_on_removed(written, report)
    return done
