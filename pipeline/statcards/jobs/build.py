"""Any recipe and its statistics to sets, and those to their files."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace

from statcards.cardset.model import CardSet
from statcards.games.loading import open_game
from statcards.games.table_game import TableGame
from statcards.jobs.options import OutputOptions
from statcards.jobs.publish import formats_of, publish
from statcards.jobs.requests import BoxerRequest, BuildRequest, HorseRequest, Request
from statcards.jobs.sets import refuse
from statcards.options import given
from statcards.problems import Report
from statcards.render.options import SheetOptions
from statcards.sports.baseball import builtin
from statcards.store.folder import Written


def build_sets(request: Request, report: Report) -> Iterator[CardSet]:
    """One set, or one a year for a range of years."""
    if isinstance(request, HorseRequest):
        from statcards.jobs.horses import build_horses

        yield build_horses(request.options, request.build, report)
        return
    request = request.as_build() if isinstance(request, BoxerRequest) else request
    is_built_in = any(str(each).isdigit() for each in request.sources)
    with builtin.unpacking() if is_built_in else nullcontext():
        game = open_game(request.options.game, request.build.set)
    unused = given(request.formula).keys() - game.own_options
    if isinstance(game, TableGame):
        from statcards.jobs.table import table_set

        for group in (request.options, request.source, request.dealing, request.filters):
            unused |= given(group).keys() - {"game", "team", "player"}
        refuse(unused, game.title)
        yield table_set(game, request, report)
    else:
        from statcards.games.baseball_game import BaseballGame
        from statcards.jobs.season import season_sets

        assert isinstance(game, BaseballGame)
        refuse(unused, game.title)
        yield from season_sets(game, request, report)


def makes_several(request: Request) -> bool:
    if not isinstance(request, BuildRequest) or request.options.adds_up_years:
        return False
    from statcards.jobs.season import named_years

    return len(named_years(request)) > 1


def build_and_publish(
    request: Request, output: OutputOptions, sheets: SheetOptions, report: Report
) -> Iterator[tuple[CardSet, Written, bool]]:
    """Each set, its files, and whether it is one year of a range, with a folder of its own."""
    formats_of(output.only)
    for cardset in build_sets(request, report):
        place, several = output, "year" in cardset.context and makes_several(request)
        if output.out and several:
            place = replace(output, out=output.out / str(cardset.context["year"]))
        yield cardset, publish(cardset, place, sheets, report), several
