"""Choosing whose careers a set holds, from what the user typed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from statcards.cardset.choose import cards_named, each_named, group_named, no_such_card
from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.jobs.options import CareerOptions, Filters
from statcards.jobs.request import Request
from statcards.jobs.sets import refuse
from statcards.names import grouped, listed, slug
from statcards.options import given
from statcards.problems import InputError, Problem, Report, setting
from statcards.sports.baseball.alltime import Candidate, Span, best_of
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.career import Career, CareerPlan, runs_text, span_text
from statcards.sports.baseball.history import (
    among_hosts,
    history,
    joined,
    only_years,
    with_every_team,
)
from statcards.sports.baseball.options import Dealing

Team = dict[str, Any]  # one season's row of a team


def span_of(request: Request, years: Sequence[int], report: Report) -> Span:
    """These built-in years; or, with none, every season that the request's files hold."""
    if years:
        source = {"builtin": f"Lahman Baseball Database, {runs_text(years)}"}
        return Span(replace(history(years), sources=(source,)))
    from statcards.sports.baseball.load import load_seasons

    refuse(given(request.source).keys() & {"year"}, "A set of careers")
    seasons = load_seasons(list(map(Path, request.sources)), request.source, report)
    seasons = list(map(with_every_team, seasons))
    whole = list(map(among_hosts, seasons))
    if borrowed := [s.year or 0 for s, w in zip(seasons, whole, strict=True) if s is not w]:
        report.remark(
            f"The files are not a whole league in {runs_text(borrowed)}, so the rest of it is the "
            f"built-in season's. {setting('complete', True)} rates them among themselves."
        )
    sources = {str(source): source for each in seasons for source in each.sources}
    credits = {credit: None for each in seasons for credit in each.credits}
    everyone = replace(joined(whole), sources=(*sources.values(),), credits=(*credits,))
    return Span(everyone, joined(seasons))


def choose_careers(
    span: Span,
    options: CareerOptions,
    filters: Filters,
    dealing: Dealing,
    report: Report,
) -> tuple[Career, Filters]:
    """The careers to rate, and the filters again with their teams and players as codes and ids."""
    histories = grouped(span.teams.iter_rows(named=True), lambda team: team["franchise"])
    problems: list[Problem] = []
    franchises = _franchises_named(histories, filters.team, problems)
    players = _players_named(span, filters.player, problems)
    if problems:
        raise InputError(problems)

    whole_teams = bool(franchises) or not players

    def candidates(*only: str) -> Iterator[Candidate]:
        by_franchise = whole_teams or dealing.traded == "split"
        found = span.candidates(by_franchise, player=only, franchise=franchises)
        return (each.at_peak(options.peak) for each in found)

    meant = [player for each in players.values() for player in each]
    named = _named(list(candidates(*meant)), players, dealing, report) if meant else []
    if whole_teams:
        filing = _Filing([history[-1] for history in histories.values()])
        entries = list(_all_time_teams(candidates(), named, filing, options, dealing))
    else:
        homes = [_home(each, histories) for each in named]
        filing = _Filing(homes)
        entries = [_entry(each, filing.code(home)) for each, home in zip(named, homes, strict=True)]
    codes = tuple(filing.code(histories[franchise][-1]) for franchise in franchises)
    resolved = replace(filters, team=codes, player=tuple(each.id for each in named))
    needed = only_years(span.seasons, {stint.year for each in entries for stint in each.stints})
    return Career(entries, replace(needed, teams=span.seasons.teams), filing.facts()), resolved


def _franchises_named(
    histories: dict[str, list[Team]], typed: Sequence[str], problems: list[Problem]
) -> list[str]:
    """By any name or code it has had. "Yankees" and "Giants" are first the major leagues'."""
    last_year = max(history[-1]["year"] for history in histories.values())
    majors = [
        history
        for history in histories.values()
        if history[-1]["year"] == last_year and history[-1]["league"] in MAJOR_LEAGUES
    ]
    tiers = [
        [_as_group(history[-1:]) for history in majors],
        [_as_group(history) for history in majors],
        [_as_group(history) for history in histories.values()],
    ]
    found = []
    for name in each_named(typed):
        for tier in tiers:
            try:
                found.append(group_named(tier, name, "team").code)
            except InputError as error:
                if tier is not tiers[-1] and error.problems[0].code == "unknown-team":
                    continue
                problems += error.problems
            break
    return list(dict.fromkeys(found))


def _as_group(history: list[Team]) -> Group:
    aliases = [team[key] for team in history for key in ("team", "bbref_code", "name")]
    if len(history) > 1:
        # Its old places and nicknames too, such as "Brooklyn" or "Expos".
        for name in dict.fromkeys(team["name"] for team in history):
            words = name.split()
            for cut in range(1, len(words)):
                aliases += " ".join(words[:cut]), " ".join(words[cut:])
    last = history[-1]
    return Group(last["franchise"], last["name"], tuple(dict.fromkeys(filter(None, aliases))))


def _players_named(
    span: Span, typed: Sequence[str], problems: list[Problem]
) -> dict[str, list[str]]:
    """For each name or id that was typed, the players it may be."""
    names = sorted(span.names.items()) if typed else []
    people = [Card(id=player, name=name, ratings={}) for player, name in names]
    found = {}
    for name in typed:
        player = name.strip().casefold().partition("-")[0]
        is_id = player in span.names
        found[name] = [player] if is_id else [each["id"] for each in cards_named(people, name)]
        if not found[name]:
            message = f'Nobody named "{name}" played in {span_text(span.years)}.'
            problems.append(replace(no_such_card(people, name), message=message))
    return found


def _named(
    everyone: list[Candidate], players: dict[str, list[str]], dealing: Dealing, report: Report
) -> list[Candidate]:
    named: dict[str, Candidate] = {}
    problems = []
    for typed, meant in players.items():
        theirs = [each for each in everyone if each.player in meant]
        by_id = [each for each in theirs if each.id == typed.strip().casefold()]
        usual = [
            each
            for each in theirs
            if not each.is_sideline or (each.role, dealing.pitcher_batting) == ("batter", "own")
        ]
        if not (found := by_id or usual or theirs):
            message = f'"{typed}" did not play for that team in these years.'
            problems.append(Problem("unknown-player", message, f"Leave out {setting('team')}."))
        elif len(namesakes := {each.player: each for each in found}) > 1:
            who = listed(
                f"{player} ({each.name}, {span_text(r.stint.year for r in each.records)})"
                for player, each in namesakes.items()
            )
            report.remark(f'"{typed}" is {who}. For just one, give his id to {setting("player")}.')
        named |= {each.id: each for each in found}
    if problems:
        raise InputError(problems)
    return list(named.values())


class _Filing:
    """The teams that cards are filed under. Franchises far apart in time may share a code."""

    def __init__(self, teams: list[Team]) -> None:
        self._codes: dict[tuple[str, str], str] = {}
        self._teams: dict[str, Team] = {}
        for team in sorted(teams, key=lambda team: (-team["year"], team["franchise"])):
            code, franchise = key = team["team"], team["franchise"]
            if key not in self._codes:
                self._codes[key] = f"{code}-{franchise}" if code in self._teams else code
                self._teams[self._codes[key]] = team

    def code(self, team: Team) -> str:
        return self._codes[team["team"], team["franchise"]]

    def by_franchise(self) -> dict[str, tuple[str, str]]:
        """Each franchise's code and name."""
        return {team["franchise"]: (code, team["name"]) for code, team in self._teams.items()}

    def facts(self) -> dict[str, dict[str, Any]]:
        kept = ("name", "league", "franchise", "bbref_code")
        return {
            code: {key: team[key] for key in kept if team[key]}
            for code, team in sorted(self._teams.items())
        }


def _home(candidate: Candidate, histories: dict[str, list[Team]]) -> Team:
    """The team he played most for, as it was last called while he did."""
    time: Counter[tuple[str, str]] = Counter()
    for record in candidate.records:
        time[record.franchise, record.stint.team] += record.time
    (franchise, code), _ = time.most_common(1)[0]
    years = {record.stint.year for record in candidate.records if record.stint.team == code}
    return [t for t in histories[franchise] if t["team"] == code and t["year"] in years][-1]


def _entry(candidate: Candidate, team: str) -> CareerPlan:
    stints = tuple(record.stint for record in candidate.records)
    return CareerPlan(
        candidate.id, candidate.name, candidate.role, team, stints, candidate.positions()
    )


def _all_time_teams(
    everyone: Iterator[Candidate],
    named: list[Candidate],
    filing: _Filing,
    options: CareerOptions,
    dealing: Dealing,
) -> Iterator[CareerPlan]:
    """Each franchise's best, anyone who was named, and their pitchers' batting."""
    teams, asked_for = filing.by_franchise(), {each.id for each in named}
    for franchise, its_players in groupby(everyone, lambda each: each.records[0].franchise):
        (code, name), squad = teams[franchise], list(its_players)
        best = best_of(squad, options.best or len(squad))
        chosen = {each.id: each for each in (*best, *(c for c in squad if c.id in asked_for))}
        yield from (_entry(each, code) for each in chosen.values())
        batters = {each.player for each in best if each.role == "batter"}
        staff = [each for each in best if each.role == "pitcher" and each.player not in batters]
        at_bat = {each.player: each.id for each in squad if each.role == "batter"}
        # They bat as they did in the seasons that they pitch from.
        batting = [
            replace(_entry(each, code), id=at_bat[each.player], role="batter")
            for each in staff
            if each.player in at_bat
        ]
        if dealing.pitcher_batting == "own":
            yield from (entry for entry in batting if entry.id not in chosen)
        elif batting:
            stints = tuple(sorted(stint for entry in batting for stint in entry.stints))
            card_id = f"{slug(code)}-pitchers-batter"
            yield CareerPlan(card_id, f"{name} pitchers", "batter", code, stints, pooled=True)
