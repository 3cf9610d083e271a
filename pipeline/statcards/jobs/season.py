"""Building baseball sets from statistics files or built-in seasons."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from statcards.cardset.model import Card, CardSet
from statcards.games.baseball_game import BaseballGame, Prepared, sort_cards
from statcards.games.shipped import USUAL_GAME
from statcards.jobs.filters import UNMATCHED, apply_filters, selection_of
from statcards.jobs.request import Request
from statcards.jobs.sets import apply_build_options, refuse
from statcards.jobs.years import named_years
from statcards.names import counted, listed
from statcards.options import given
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball import builtin
from statcards.sports.baseball.card import stints_of
from statcards.sports.baseball.career import runs_text, span_text
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.players import account_for, deal, team_facts

USUAL_SQUAD = 30  # of a franchise's best players


def years_of(request: Request) -> list[int]:
    """The built-in seasons asked for; none if the sources are files."""
    spans, wanted = [named_years([source]) for source in request.sources], request.source.year
    if any(spans) and not all(spans):
        remedy = f"With files, give the year as {setting('year')}."
        raise InputError(Problem("mixed-sources", "Years and files cannot be mixed.", remedy))
    years = named_years(request.sources)
    if not request.sources and wanted is not None:
        years = [wanted]
    elif not request.sources:
        remedy = "Give a year, such as `statcards season 1976`, or statistics files."
        raise InputError(Problem("no-source", "No season was named.", remedy))
    elif years and wanted is not None and years != [wanted]:
        message = f"{setting('year', wanted)} is not the season that was named."
        raise InputError(Problem("option-conflict", message, "Leave it out."))
    for year in years:
        builtin.require_year(year)
    if years:
        refuse(given(request.source).keys() & {"innings"}, "A built-in season")
    return years


def season_sets(game: BaseballGame, request: Request, report: Report) -> Iterator[CardSet]:
    """One set, or one a year for a range of years."""
    years = years_of(request)
    if request.careers.adds_up_years:
        yield _build_careers(game, request, years, report)
    elif request.careers.best is not None:
        message = f"{setting('best')} is for sets of careers."
        remedy = f"Add {setting('career', True)}, or leave it out."
        raise InputError(Problem("option-conflict", message, remedy))
    elif len(years) > 1:
        yield from _build_range(game, request, years, report)
    elif years:
        yield _build(game, builtin.season(years[0]), request, report)
    else:
        from statcards.sports.baseball.load import load_season

        paths = [Path(source) for source in request.sources]
        source = replace(request.source, not_statistics=request.build.rosters)
        if game.rates_files_alone:
            source = replace(source, complete=True)
        yield _build(game, load_season(paths, source, report), request, report)


def _files_of_one_season(request: Request) -> list[str]:
    return _files_in(given(request.source) | dict(request.own))


def _files_in(options: Mapping[str, object]) -> list[str]:
    return [name for name, value in options.items() if isinstance(value, Path)]


def _build_range(
    game: BaseballGame, request: Request, years: list[int], report: Report
) -> Iterator[CardSet]:
    """A year that has none of the teams or players asked for is passed over."""
    if files := _files_in(given(request.build)) + _files_of_one_season(request):
        message = f"A file for {listed(map(setting, files))} fits one season, not a range of years."
        remedy = "Build one year at a time."
        if "rosters" in files:
            remedy = (
                "For a league across years, build the seasons without the rosters, then merge "
                "them with the rosters."
            )
        raise InputError(Problem("option-conflict", message, remedy))
    passed_over: dict[int, InputError] = {}
    absent: dict[int, list[Problem]] = {year: [] for year in years}
    for year in years:
        title = request.build.title and f"{request.build.title} {year}"
        yearly = replace(request, build=replace(request.build, title=title))
        try:
            yield _build(game, builtin.season(year), yearly, report, absent[year])
        except InputError as error:
            if any(problem.code not in UNMATCHED for problem in error.problems):
                raise
            passed_over[year] = error
    if len(passed_over) == len(years):
        raise passed_over[years[-1]]
    report_absent(absent, report)
    if passed_over:
        report.remark(
            f"No set for {runs_text(passed_over)}: no card there fits what you asked for."
        )


def report_absent(absent: Mapping[int, Sequence[Problem]], report: Report) -> None:
    """Say what each year of a range lacked. What every year lacked may be mistyped."""
    for message, problem in {p.message: p for each in absent.values() for p in each}.items():
        years = [year for year in absent if any(p.message == message for p in absent[year])]
        text = f"In {runs_text(years)}: {message}"
        if len(years) == len(absent):
            report.warn(replace(problem, message=text))
        else:
            report.remark(text)


def _build(
    game: BaseballGame,
    season: Season,
    request: Request,
    report: Report,
    absent: list[Problem] | None = None,
) -> CardSet:
    report.stop_on_errors()
    cardset = rate(game, season, request, report)
    apply_build_options(cardset, request.build, report, request.own)
    return apply_filters(cardset, request.filters, request.build.retitles, absent)


def _build_careers(
    game: BaseballGame, request: Request, years: list[int], report: Report
) -> CardSet:
    from statcards.jobs.career import choose_careers, span_of

    options = request.careers
    rosters = given(request.build).keys() & {"rosters"}
    refuse([*_files_of_one_season(request), *rosters], "A set of careers")
    span = span_of(request, years, report)
    # Everyone in a user's own files gets a card, unless he asks for the best.
    squad = int(game.parameters.get("all_time_squad", USUAL_SQUAD))
    best, years = options.best or (squad if years else None), span.years
    options = replace(options, best=best or 3 * len(span.names))
    career, filters = choose_careers(span, options, request.filters, request.dealing, report)
    del span  # all its years, where the careers keep only their own
    prepared = game.prepare_careers(career, dict(request.own), report)
    prepared.settings |= {"career": True, "peak": options.peak, "best": best}
    game = prepared.game or game
    cards = game.rate(prepared, career, report)
    filed = {card["team"] for card in cards}
    teams = {code: dict(team) for code, team in career.teams.items() if code in filed}
    kind = f"peaks of {counted(options.peak, 'season')}" if options.peak else "careers"
    cardset = _as_set(game, cards, prepared, career.history, span_text(years), teams, request)
    cardset.title = f"{runs_text(years)} {kind}{cardset.title}"
    apply_build_options(cardset, request.build, report, request.own)
    # A name means all of a player's cards, and a game may have no kind for one of them.
    ids = {card["id"] for card in cards}
    filters = replace(
        filters, player=tuple(filter(ids.__contains__, filters.player)) or filters.player
    )
    chosen = apply_filters(cardset, filters, request.build.retitles)
    return replace(chosen, selection=selection_of(request.filters))


def rate(game: BaseballGame, season: Season, request: Request, report: Report) -> CardSet:
    """The whole season, before house ratings and filters."""
    players = deal(season, request.dealing)
    if players.batters.stints.is_empty() and players.pitchers.stints.is_empty():
        message = "Nobody in these statistics batted or pitched."
        raise InputError(Problem("no-cards", message, "Check that they are the right files."))
    account_for(players, report)
    prepared = game.prepare(players, dict(request.own), report)
    game = prepared.game or game
    cards = game.rate(prepared, players, report)
    teams = team_facts(season, {card["team"] for card in cards})
    cardset = _as_set(game, cards, prepared, season, season.year, teams, request)
    # A traded player's card names his real clubs.
    if clubs := {club for card in cards for stint in stints_of(card) if (club := stint["team"])}:
        cardset.context["clubs"] = {
            c: team["name"] for c, team in team_facts(season, clubs).items()
        }
    cardset.title = (f"{season.year} season" if season.year else "Season") + cardset.title
    return cardset


def _as_set(
    game: BaseballGame,
    cards: list[Card],
    prepared: Prepared,
    season: Season,
    year: int | str | None,
    teams: dict[str, dict[str, object]],
    request: Request,
) -> CardSet:
    """Its title is only what follows the season's name."""
    prepared.context |= prepared.context_of(cards)
    for code, extras in prepared.context.pop("teams", {}).items():
        if code in teams:
            teams[code] |= extras
    sort_cards(cards, teams)
    innings = {"innings": season.innings} if season.innings != 9 else {}
    cardset = game.new_set(cards)
    cardset.credits = [*season.credits, *cardset.credits, *prepared.credits]
    cardset.sources = [*map(dict, season.sources), *prepared.sources]
    cardset.title = "" if game.name == USUAL_GAME else f", {game.title}"
    cardset.settings = prepared.settings | innings | vars(request.dealing)
    cardset.context = {"year": year, **prepared.context, "teams": teams}
    return cardset
