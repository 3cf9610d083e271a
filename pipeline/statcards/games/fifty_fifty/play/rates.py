"""How often things happened in a season, per plate appearance. The charts are figured from these.

Each figure comes from the first source that kept it: the season's own whole league, then its
reference season, then the usual rates among the parameters.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import polars as pl

from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.plays import HIT_BASES
from statcards.rounding import clamp
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.gaps import fill_gaps, used
from statcards.sports.baseball.history import NO_YEAR, dated
from statcards.sports.baseball.model import USUAL_INNINGS, Season

Rates = dict[str, float]
# A figure counts as kept if the rows that hold it have this share of the playing time. It is
# under a half because one league of two may have kept it, as with caught stealing in 1927.
KEPT_SHARE = 0.4
PLACES = 6
_GROUP = "group"

_BATTING = {
    "single": used("h") - pl.sum_horizontal("doubles", "triples", "hr"),
    "double": pl.col("doubles"),
    "triple": pl.col("triples"),
    "home_run": pl.col("hr"),
    "walk": used("bb") + used("hbp"),
    "strikeout": used("so"),
    "runs": pl.col("r"),
    "steals": pl.col("sb"),
    "sacrifices": pl.col("sh"),
    "sacrifice_flies": pl.col("sf"),
    "grounded_double_plays": pl.col("gidp"),
    "caught_stealing": pl.when(pl.col("sb").is_not_null()).then("cs"),
    "steals_beside_caught": pl.when(pl.col("cs").is_not_null()).then("sb"),
}


@dataclass(frozen=True)
class LeagueGroup:
    """A year's leagues that share charts: the AL and NL are one group, and all others another."""

    leagues: Sequence[str | None]
    rates: Rates
    year: int = NO_YEAR
    defaults: Sequence[str] = ()  # the rates that the season itself could not supply
    innings: int = USUAL_INNINGS
    error_rates: Rates = field(default_factory=dict)  # errors per fielding chance, by position


def league_groups(season: Season, numbers: Numbers) -> list[LeagueGroup]:
    """Of one season or of many, with gaps filled. A year's major leagues come first."""
    seasons = dated(season)
    found = pl.concat(side.select("year", "league") for side in (seasons.batting, seasons.pitching))
    members: list[tuple[int, Sequence[str | None]]] = []
    for year, leagues in found.unique().group_by("year").agg("league").sort("year").iter_rows():
        majors = sorted(league for league in leagues if league in MAJOR_LEAGUES)
        others = sorted(league for league in leagues if league and league not in majors)
        first = [*(majors or others), *{None}.intersection(leagues)]  # with those of no league
        members += [(year, first), (year, others)] if majors and others else [(year, first)]
    groups = []
    for (year, leagues), own in zip(members, _records(seasons, members, numbers), strict=True):
        rates, defaults = _complete(own, {}, year, numbers)
        errors = _error_rates(own)
        if season.reference and (defaults or not errors):
            spare = _reference_records(season.reference, leagues, numbers)
            rates, defaults = _complete(own, spare, year, numbers)
            errors = errors or _error_rates(spare)
        innings = _innings(season.innings, own.get("outs_a_start", 0))
        groups.append(LeagueGroup(leagues, rates, year, defaults, innings, errors))
    return groups


def _reference_records(season: Season, leagues: Sequence[str | None], numbers: Numbers) -> Rates:
    known = set(season.teams["league"])
    wanted = [*(known & {*leagues} or known & {*MAJOR_LEAGUES} or known)]
    return _records(dated(fill_gaps(season)), [(season.year or NO_YEAR, wanted)], numbers)[0]


def _error_rates(records: Rates) -> Rates:
    return {k.removeprefix("fumbles_"): n for k, n in records.items() if k.startswith("fumbles_")}


def _innings(stated: int, outs_a_start: float) -> int:
    """Unless the user says so, fewer than nine only where games were plainly shorter."""
    seen = round(outs_a_start / 3)
    return seen if stated == USUAL_INNINGS and 5 <= seen <= 7 else stated


def _complete(own: Rates, spare: Rates, year: int, numbers: Numbers) -> tuple[Rates, list[str]]:
    """Every rate, but for sacrifice flies where nobody counted them; and those that `own` lacks."""
    usual, bounds, defaults = numbers["usual"], numbers["outs_on_bases"], []

    def find(name: str) -> float | None:
        if name not in own:
            defaults.append("errors" if name.startswith("errors") else name)
        return own.get(name, spare.get(name))

    def rate(name: str, otherwise: float) -> float:
        return otherwise if (found := find(name)) is None else found

    rates = {name: rate(name, otherwise) for name, otherwise in usual["rates"].items()}
    errors = rates.pop("errors")
    for position, share in usual["error_shares"].items():
        rates[f"errors_{position}"] = rate(f"errors_{position}", errors * share)
    grounded = rates["double_plays"] * usual["grounded_share_of_double_plays"]
    rates["grounded_double_plays"] = rate("grounded_double_plays", grounded)
    early = NO_YEAR < year < usual["modern_from"]
    success = usual["early_success" if early else "modern_success"]
    on_bases = 0.0  # the pitchers' outs that batters and double plays do not account for
    if (outs := find("outs")) is not None:
        batters = 1 - reached_base(rates) - sum(batters_safe_on_errors(rates, numbers).values())
        on_bases = outs - batters - rates["double_plays"]
        if steals := rates["steals"]:
            most_caught = max(on_bases - bounds["fewest"], 0)
            success = clamp(steals / (steals + most_caught), success, usual["highest_success"])
    rates["steal_success"] = rate("steal_success", success)
    rates["infield_share"] = rate("infield_share", numbers["usual_infield_share"])
    if (flies := find("sacrifice_flies")) is not None:
        rates["sacrifice_flies"] = flies
    caught = rates["steals"] * (1 / rates["steal_success"] - 1)
    rates["outs_on_bases"] = clamp(on_bases - caught, bounds["fewest"], bounds["greatest"])
    return {name: round(n, PLACES) for name, n in rates.items()}, list(dict.fromkeys(defaults))


def batters_safe_on_errors(rates: Rates, numbers: Numbers) -> Rates:
    shares = numbers["errors"]["on_batter"]
    return {position: rates[f"errors_{position}"] * share for position, share in shares.items()}


def reached_base(rates: Rates) -> float:
    return sum(rates[name] for name in (*HIT_BASES, "walk"))


def _records(
    seasons: Season, members: Sequence[tuple[int, Sequence[str | None]]], numbers: Numbers
) -> list[Rates]:
    """The rates that each year's group of leagues kept."""
    rows = [(n, year, each) for n, (year, leagues) in enumerate(members) for each in leagues]
    groups = pl.DataFrame(rows, {_GROUP: int, "year": int, "league": str}, orient="row")

    def in_groups(rows: pl.DataFrame, wanted: bool = True) -> pl.DataFrame:
        rows = rows.drop("player", "notes", strict=False)
        return rows.filter(wanted).join(groups, on=["year", "league"], nulls_equal=True)

    batting = in_groups(seasons.batting, seasons.is_whole("batter"))
    pitching = in_groups(seasons.pitching, seasons.is_whole("pitcher"))
    teams = in_groups(seasons.teams)
    # A traded player's fielding, if it names no team, counts for every group of its year.
    no_team = groups.select(_GROUP, "year", team=pl.lit(None, pl.String)).unique()
    clubs = pl.concat([teams.select(_GROUP, "year", "team"), no_team], how="vertical_relaxed")
    fielding = seasons.fielding.join(clubs, on=["year", "team"], nulls_equal=True)
    played = pl.concat(side.select(_GROUP) for side in (batting, pitching)).unique()
    by_position = with_chances(fielding.join(played, _GROUP)).group_by(_GROUP, "position")
    found = (
        _kept(batting, _BATTING, used("pa")),
        _in_the_field(batting, teams, fielding, list(numbers["usual"]["error_shares"])),
        _kept(pitching, {"wild_pitches": pl.col("wp") + pl.col("bk").fill_null(0)}, used("bfp")),
        _kept(pitching, {"outs_a_hit": pl.col("outs")}, pl.col("h")),
        _kept(pitching, {"outs_a_start": pl.col("outs")}, pl.col("gs")),
        teams.group_by(_GROUP).agg(infield_share(numbers).mean()),
    )
    records: list[Rates] = [{} for _ in members]
    for row in (row for frame in found for row in frame.iter_rows(named=True)):
        records[row.pop(_GROUP)] |= {name: rate for name, rate in row.items() if rate is not None}
    for group, at, rate in by_position.agg(pl.sum("e") / pl.sum("chances")).iter_rows():
        records[group][f"fumbles_{at}"] = round(rate, 4)
    return [_tidied(rates, numbers) for rates in records]


def _in_the_field(
    batting: pl.DataFrame, teams: pl.DataFrame, fielding: pl.DataFrame, positions: list[str]
) -> pl.DataFrame:
    """A team's own plate appearances stand for its opponents'."""
    club = [_GROUP, "team"]
    by_position = {f"errors_{at}": pl.col("e").filter(position=at).sum() for at in positions}
    fielded = fielding.drop_nulls("e").group_by(club).agg(pl.sum("e", "pb"), **by_position)
    rows = (
        batting.group_by(club)
        .agg(used("pa").sum())
        .join(teams.select(*club, "dp", team_errors="e"), on=club)
        .join(fielded, on=club, how="left")
    )
    figures = {
        "errors": pl.coalesce("team_errors", "e"),
        "double_plays": pl.when(pl.col("dp") > 0).then("dp"),
        "passed_balls": pl.col("pb"),
    }
    rates = _kept(rows, figures | {name: pl.col(name) for name in by_position}, pl.col("pa"))
    are_known = pl.sum_horizontal(*by_position) > 0
    return rates.with_columns(pl.when(are_known).then(pl.col(*by_position)))


def _tidied(kept: Rates, numbers: Numbers) -> Rates:
    """With the rates that come from two others."""
    rates = dict(kept)
    if (caught := kept.get("caught_stealing")) and (stolen := kept.get("steals_beside_caught")):
        rates["steal_success"] = stolen / (stolen + caught)
    if "outs_a_hit" in kept and "single" in kept:
        # Old counts of batters faced are loose, so outs are brought to the batters' scale by hits.
        rates["outs"] = kept["outs_a_hit"] * sum(kept.get(name, 0) for name in HIT_BASES)
    if (grounded := kept.get("grounded_double_plays")) is not None:
        share = numbers["usual"]["grounded_share_of_double_plays"]
        rates["double_plays"] = max(kept.get("double_plays", grounded / share), grounded)
    if "wild_pitches" in kept:
        rates["wild_pitches"] += kept.get("passed_balls", 0)
    return rates


def infield_share(numbers: Numbers) -> pl.Expr:
    """A team's infield's share of the putouts on fielded balls; null if its putouts have gaps."""
    share = pl.col("infield_putouts") / (pl.col("infield_putouts") + pl.col("outfield_putouts"))
    usable = share.is_between(numbers["lowest_infield_share"], numbers["highest_infield_share"])
    return pl.when(usable).then(share).alias("infield_share")


def with_chances(fielding: pl.DataFrame) -> pl.DataFrame:
    """The rows from which an error rate can be had, with `chances`."""
    chances = pl.col("po") + pl.col("a") + pl.col("e")
    return fielding.with_columns(chances=chances).filter(chances > 0)


def _kept(rows: pl.DataFrame, figures: Mapping[str, pl.Expr], per: pl.Expr) -> pl.DataFrame:
    """Each group's rate of each figure over the rows that hold it; null if too few of them do."""

    def rate(figure: pl.Expr) -> pl.Expr:
        held = per.filter(figure.is_not_null()).sum()
        return pl.when(held > KEPT_SHARE * per.sum()).then(figure.sum() / held)

    return rows.group_by(_GROUP).agg(**{name: rate(figure) for name, figure in figures.items()})
