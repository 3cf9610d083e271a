"""Building baseball sets from statistics files or built-in seasons."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from statcards.cardset.model import CardSet
from statcards.games import game_named
from statcards.games.baseball import BaseballGame, Rated
from statcards.jobs.filters import UNMATCHED, apply_filters, selection_of
from statcards.jobs.options import BuildOptions, SeasonFilters, SeasonOptions
from statcards.jobs.sets import apply_build_options
from statcards.names import SUFFIXES, counted, fold, listed, words
from statcards.problems import InputError, Problem, Report
from statcards.sports.baseball import builtin
from statcards.sports.baseball.career import runs_text, span_text
from statcards.sports.baseball.dealing import Dealing
from statcards.sports.baseball.model import UNASSIGNED, Season
from statcards.sports.baseball.options import SourceOptions
from statcards.sports.baseball.players import deal, team_facts

_YEARS = re.compile(r"(\d{1,4})(?:\s*[-–]\s*(\d{2}|\d{4}))?")


@dataclass(frozen=True)
class SeasonRequest:
    """`sources` are files, folders, years or ranges; `formula` holds the game's own options."""

    sources: Sequence[str | Path]
    options: SeasonOptions = field(default_factory=SeasonOptions)
    source: SourceOptions = field(default_factory=SourceOptions)
    dealing: Dealing = field(default_factory=Dealing)
    filters: SeasonFilters = field(default_factory=SeasonFilters)
    build: BuildOptions = field(default_factory=BuildOptions)
    formula: Mapping[str, Any] = field(default_factory=dict)

    def years(self) -> list[int]:
        """The built-in seasons asked for; none if the sources are files."""
        spans = [_span(source) for source in self.sources]
        if any(spans) and not all(spans):
            message = "Years and files cannot be mixed."
            raise InputError(
                Problem("mixed-sources", message, "With files, give the year as --year.")
            )
        years = sorted({year for span in spans for year in span})
        if not self.sources and self.source.year is not None:
            years = [self.source.year]
        elif not self.sources:
            remedy = "Give a year, such as `statcards season 1976`, or statistics files."
            raise InputError(Problem("no-source", "No season was named.", remedy))
        elif years and self.source.year is not None and years != [self.source.year]:
            message = f"--year {self.source.year} is not the season that was named."
            raise InputError(Problem("option-conflict", message, "Leave out --year."))
        for year in years:
            builtin.require_year(year)
        return years


def _span(source: str | Path) -> range:
    found = isinstance(source, str) and _YEARS.fullmatch(source.strip())
    if not found or _holds_statistics(Path(source)):
        return range(0)
    first, last = found[1], found[2] or found[1]
    ends = int(first), int(first[: -len(last)] + last)
    return range(min(ends), max(ends) + 1)


def _holds_statistics(path: Path) -> bool:
    """A folder named 1976 is meant if it has tables; not if it only has last time's cards."""
    return path.is_file() or any(path.glob("*.[cCtT][sS][vV]")) or any(path.glob("*.xlsx"))


def build_sets(request: SeasonRequest, report: Report) -> Iterator[CardSet]:
    """One set, or one a year for a range of years."""
    years = request.years()
    if request.options.adds_up_years:
        yield _build_careers(request, years, report)
    elif request.options.best is not None:
        message = "--best chooses among careers."
        raise InputError(Problem("option-conflict", message, "Add --career, or leave it out."))
    elif len(years) > 1:
        yield from _build_range(request, years, report)
    elif years:
        yield _build(builtin.season(years[0]), request, report)
    else:
        from statcards.sports.baseball.load import load_season

        paths = [Path(source) for source in request.sources]
        yield _build(load_season(paths, request.source, report), request, report)


def _build_range(request: SeasonRequest, years: list[int], report: Report) -> Iterator[CardSet]:
    """A year that lacks the team or player asked for is passed over."""
    if request.build.overrides or request.source.rosters or request.formula.get("matchups"):
        message = "--overrides, --rosters and --matchups name the players of one season."
        raise InputError(Problem("option-conflict", message, "Build one year at a time."))
    passed_over: dict[int, InputError] = {}
    for year in years:
        title = request.build.title and f"{request.build.title} {year}"
        yearly = replace(request, build=replace(request.build, title=title))
        try:
            yield _build(builtin.season(year), yearly, report)
        except InputError as error:
            if any(problem.code not in UNMATCHED for problem in error.problems):
                raise
            passed_over[year] = error
    if len(passed_over) == len(years):
        raise passed_over[years[-1]]
    if passed_over:
        report.remark(
            f"No set for {listed(map(str, passed_over))}: the filters match nothing there."
        )


def _build(season: Season, request: SeasonRequest, report: Report) -> CardSet:
    if request.source.rosters:
        from statcards.sports.baseball.sources.rosters import apply_rosters

        season = apply_rosters(season, request.source.rosters, report)
    report.stop_on_errors()
    cardset = rate(season, request, report)
    return _finish(cardset, request, request.filters, report)


def _finish(
    cardset: CardSet, request: SeasonRequest, filters: SeasonFilters, report: Report
) -> CardSet:
    apply_build_options(cardset, request.build, report)
    baseball_game(request).review(cardset, report)
    report.stop_on_errors()
    return apply_filters(cardset, filters, retitle=not request.build.title)


def _build_careers(
    request: SeasonRequest,
    years: list[int],
    report: Report,
) -> CardSet:
    from statcards.jobs.career import choose_careers

    game, options = baseball_game(request), request.options
    _check_career_request(request, years)
    career, filters = choose_careers(years, options, request.filters, request.dealing, report)
    rated = game.rate_career(career, request.formula, report)
    rated.settings |= {"career": True, "peak": options.peak, "best": options.best_kept}
    kind = f"peaks of {counted(options.peak, 'season')}" if options.peak else "careers"
    filed = {card["team"] for card in rated.cards}
    teams = {code: dict(team) for code, team in career.teams.items() if code in filed}
    cardset = _as_set(rated, request, f"{runs_text(years)} {kind}", span_text(years), teams)
    cardset.sources = [{"builtin": f"Lahman Baseball Database, {runs_text(years)}"}]
    cardset.credits = list(career.seasons[years[0]].credits)
    chosen = _finish(cardset, request, filters, report)
    return replace(chosen, selection=selection_of(request.filters))


def _check_career_request(request: SeasonRequest, years: list[int]) -> None:
    problems = []
    if not years:
        message = "Careers are added up from the built-in seasons, not from files."
        remedy = "Give years, such as 1951-1968. For a file of career totals, leave out --career."
        problems.append(Problem("option-conflict", message, remedy))
    if request.source.rosters or request.formula.get("matchups"):
        message = "--rosters and --matchups name the players of one season, not careers."
        problems.append(Problem("option-conflict", message, "Leave them out."))
    if problems:
        raise InputError(problems)


def baseball_game(request: SeasonRequest) -> BaseballGame:
    game = game_named(request.options.game)
    assert isinstance(game, BaseballGame)
    given = {name for name, value in request.formula.items() if value is not None}
    if foreign := sorted(given - game.formula_options):
        flags = listed(f"--{name.replace('_', '-')}" for name in foreign)
        message = f"{game.title} has no use for {flags}."
        raise InputError(Problem("option-conflict", message, "Leave it out, or change --game."))
    return game


def rate(season: Season, request: SeasonRequest, report: Report) -> CardSet:
    """The whole season, before house ratings and filters."""
    game = baseball_game(request)
    players = deal(season, request.dealing)
    if players.batters.stints.is_empty() and players.pitchers.stints.is_empty():
        message = "Nobody in these statistics batted or pitched."
        raise InputError(Problem("no-cards", message, "Check that they are the right files."))
    rated = game.rate(players, request.formula, report)
    teams = team_facts(season, {card["team"] for card in rated.cards})
    title = f"{season.year} season" if season.year else "Season"
    cardset = _as_set(rated, request, title, season.year, teams)
    cardset.sources = [*map(dict, season.sources), *rated.sources]
    cardset.credits = list(season.credits)
    return cardset


def _as_set(
    rated: Rated,
    request: SeasonRequest,
    title: str,
    year: int | str | None,
    teams: dict[str, dict[str, Any]],
) -> CardSet:
    game = baseball_game(request)
    for code, extras in rated.context.pop("teams", {}).items():
        teams[code] |= extras
    order = {code: (code == UNASSIGNED, fold(team["name"]), code) for code, team in teams.items()}
    rated.cards.sort(
        key=lambda c: (
            order[c["team"]],
            c["role"],
            "pooled" in c,
            _surname_first(c["name"]),
            c["id"],
        )
    )
    return CardSet(
        game=game.name,
        title=title if game.name == SeasonOptions.game else f"{title}, {game.title}",
        edition=request.build.edition,
        settings=rated.settings | vars(request.dealing),
        context={"year": year, **rated.context, "teams": teams},
        cards=rated.cards,
    )


def _surname_first(name: str) -> tuple[str, ...]:
    parts = [part for part in words(name) if part not in SUFFIXES]
    return (*parts[1:], *parts[:1])
