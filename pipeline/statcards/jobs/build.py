"""Any recipe and its statistics to sets, and those to their files."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace

from statcards.cardset.model import CardSet
from statcards.games.loading import open_game
from statcards.games.table_game import TableGame
from statcards.jobs.headline import headline
from statcards.jobs.options import OutputOptions
from statcards.jobs.publish import add_set, remark_on_old_sheets
from statcards.jobs.requests import BoxerRequest, BuildRequest, HorseRequest, Request
from statcards.jobs.sets import refuse
from statcards.options import given
from statcards.problems import Report
from statcards.render.options import SheetOptions
from statcards.sports.baseball import builtin
from statcards.store.folder import Writing, Written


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


def publish_each_year(
    request: Request, output: OutputOptions, sheets: SheetOptions, report: Report
) -> list[tuple[str, Written]]:
    """Each set's headline and files, in a folder of its own. All are written, or none."""
    done = []
    with Writing(report) as writing:
        for cardset in build_sets(request, report):
            place = replace(output, out=output.out and output.out / str(cardset.context["year"]))
            done.append((headline(cardset), add_set(writing, cardset, place, sheets, report)))
    for _, written in done:
        remark_on_old_sheets(written, report)
    return done
