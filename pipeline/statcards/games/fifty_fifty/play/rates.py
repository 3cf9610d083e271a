"""How often things happened in a season, per plate appearance. The charts are figured from these.

Each figure comes from the first source that kept it: the season's own whole league, then its
reference season, then the usual rates among the parameters.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from statcards.games.fifty_fifty.leagues import infield_shares
from statcards.games.fifty_fifty.play.grades import Numbers, clamp
from statcards.games.fifty_fifty.settings import parameters
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.gaps import fill_gaps, used
from statcards.sports.baseball.model import Season

Rates = dict[str, float]
# A figure counts as kept if the rows that hold it have this share of the playing time. It is
# under a half because one league of two may have kept it, as with caught stealing in 1927.
KEPT_SHARE = 0.4
PLACES = 6
REGULATION_INNINGS = 9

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
    """Leagues that share charts: the AL and NL are one group, and all others are another."""

    leagues: tuple[str | None, ...]
    rates: Rates
    defaults: tuple[str, ...]  # the rates that the season itself could not supply
    innings: int
    error_rates: dict[str, float]  # errors per fielding chance, by position


def league_groups(season: Season, numbers: Numbers) -> list[LeagueGroup]:
    """`season` has had its gaps filled."""
    found = {*season.batting["league"].unique(), *season.pitching["league"].unique()}
    named = sorted(league for league in found if league)
    majors = [league for league in named if league in MAJOR_LEAGUES]
    others = [league for league in named if league not in majors]
    groups: list[list[str | None]] = [[*each] for each in (majors, others) if each] or [[]]
    groups[0] += [None] * (None in found)
    return [_group(season, tuple(leagues), numbers) for leagues in groups]


def _group(season: Season, leagues: tuple[str | None, ...], numbers: Numbers) -> LeagueGroup:
    own = _Records(season, leagues, numbers)
    reference: list[_Records] = []

    def sources() -> Iterator[_Records]:
        yield own
        if season.reference and not reference:
            known = set(season.reference.teams["league"])
            wanted = tuple(known & {*leagues} or known & {*MAJOR_LEAGUES} or known)
            reference.append(_Records(fill_gaps(season.reference), wanted, numbers))
        yield from reference

    defaults: list[str] = []

    def find(name: str) -> float | None:
        if name not in own.rates:
            defaults.append(name)
        return next((each.rates[name] for each in sources() if name in each.rates), None)

    rates = {k: round(rate, PLACES) for k, rate in _complete(find, season.year, numbers).items()}
    error_rates = next((each.error_rates for each in sources() if each.error_rates), {})
    missing = dict.fromkeys("errors" if name.startswith("errors") else name for name in defaults)
    return LeagueGroup(leagues, rates, tuple(missing), own.innings, error_rates)


def _complete(find: Callable[[str], float | None], year: int | None, numbers: Numbers) -> Rates:
    """Every rate, but for sacrifice flies where nobody counted them."""
    usual = numbers["usual"]

    def rate(name: str, otherwise: float) -> float:
        return otherwise if (found := find(name)) is None else found

    rates = {name: rate(name, otherwise) for name, otherwise in usual["rates"].items()}
    errors = rates.pop("errors")
    for position, share in usual["error_shares"].items():
        rates[f"errors_{position}"] = rate(f"errors_{position}", errors * share)
    grounded = rates["double_plays"] * usual["grounded_share_of_double_plays"]
    rates["grounded_double_plays"] = rate("grounded_double_plays", grounded)
    early = year is not None and year < usual["modern_from"]
    success, bounds = (
        usual["early_success" if early else "modern_success"],
        numbers["outs_on_bases"],
    )
    on_bases = 0.0  # the pitchers' outs that batters and double plays do not account for
    if (outs := find("outs")) is not None:
        batters = 1 - reached_base(rates) - sum(batters_safe_on_errors(rates, numbers).values())
        on_bases = outs - batters - rates["double_plays"]
        if steals := rates["steals"]:
            most_caught = max(on_bases - bounds["fewest"], 0)
            success = clamp(steals / (steals + most_caught), success, usual["highest_success"])
    rates["steal_success"] = rate("steal_success", success)
    rates["infield_share"] = rate("infield_share", parameters()["putouts"]["usual_infield_share"])
    if (flies := find("sacrifice_flies")) is not None:
        rates["sacrifice_flies"] = flies
    caught = rates["steals"] * (1 / rates["steal_success"] - 1)
    rates["outs_on_bases"] = clamp(on_bases - caught, bounds["fewest"], bounds["most"])
    return rates


def batters_safe_on_errors(rates: Rates, numbers: Numbers) -> Rates:
    shares = numbers["errors"]["on_batter"]
    return {position: rates[f"errors_{position}"] * share for position, share in shares.items()}


def reached_base(rates: Rates) -> float:
    return sum(rates[name] for name in ("single", "double", "triple", "home_run", "walk"))


class _Records:
    """What some leagues of one season kept."""

    def __init__(self, season: Season, leagues: tuple[str | None, ...], numbers: Numbers) -> None:
        self._season, self._usual = season, numbers["usual"]
        inside = pl.col("league").fill_null("").is_in([league or "" for league in leagues])
        self._batting = season.batting.filter(inside & season.is_whole("batter"))
        self._pitching = season.pitching.filter(inside & season.is_whole("pitcher"))
        self._teams = season.teams.filter(inside)
        self._fielding = season.fielding.filter(
            pl.col("team").is_in(self._teams["team"].to_list()) | pl.col("team").is_null()
        )

    @cached_property
    def rates(self) -> Rates:
        rates = _kept(self._batting, _BATTING, used("pa"))
        caught, stolen = rates.pop("caught_stealing", 0), rates.pop("steals_beside_caught", 0)
        if caught and stolen:
            rates["steal_success"] = stolen / (stolen + caught)
        rates |= self._in_the_field() | self._on_the_mound(rates)
        if "grounded_double_plays" in rates:
            grounded = rates["grounded_double_plays"]
            share = self._usual["grounded_share_of_double_plays"]
            rates["double_plays"] = max(rates.get("double_plays", grounded / share), grounded)
        if passed := rates.pop("passed_balls", 0) * ("wild_pitches" in rates):
            rates["wild_pitches"] += passed
        by_team = infield_shares(self._season)
        if shares := [by_team[team] for team in self._teams["team"] if team in by_team]:
            rates["infield_share"] = sum(shares) / len(shares)
        return rates

    def _in_the_field(self) -> Rates:
        """A team's own plate appearances stand for its opponents'."""
        positions = self._usual["error_shares"]
        by_position = {f"errors_{each}": pl.col("position") == each for each in positions}
        fielding = self._fielding.filter(pl.col("e").is_not_null()).group_by("team")
        teams = (
            self._batting.group_by("team")
            .agg(used("pa").sum())
            .join(self._teams.select("team", team_errors="e", dp="dp"), on="team")
            .join(
                fielding.agg(
                    pl.col("e", "pb").sum(),
                    *(pl.col("e").filter(at).sum().alias(name) for name, at in by_position.items()),
                ),
                on="team",
                how="left",
            )
        )
        figures = {
            "errors": pl.coalesce("team_errors", "e"),
            "double_plays": pl.when(pl.col("dp") > 0).then("dp"),
            "passed_balls": pl.col("pb"),
        }
        figures |= {name: pl.col(name) for name in by_position}
        rates = _kept(teams, figures, pl.col("pa"))
        if not any(rates.get(name) for name in by_position):
            return {name: rate for name, rate in rates.items() if name not in by_position}
        return rates

    def _on_the_mound(self, batting: Rates) -> Rates:
        wild = {"wild_pitches": pl.col("wp") + pl.col("bk").fill_null(0)}
        rates = _kept(self._pitching, wild, used("bfp"))
        # Old counts of batters faced are loose, so outs are brought to the batters' scale by hits.
        per_hit = _kept(self._pitching, {"outs": pl.col("outs")}, pl.col("h"))
        if per_hit and "single" in batting:
            hits = sum(batting.get(name, 0) for name in ("single", "double", "triple", "home_run"))
            rates["outs"] = per_hit["outs"] * hits
        return rates

    @cached_property
    def error_rates(self) -> dict[str, float]:
        if self._batting.is_empty() and self._pitching.is_empty():
            return {}
        totals = with_chances(self._fielding).group_by("position").agg(pl.sum("e", "chances"))
        return {position: errors / n for position, errors, n in totals.iter_rows()}

    @property
    def innings(self) -> int:
        """Fewer than nine only where games were plainly shorter, as in a school league."""
        per_start = _kept(self._pitching, {"outs": pl.col("outs")}, pl.col("gs")).get("outs")
        innings = round(per_start / 3) if per_start else REGULATION_INNINGS
        return innings if 5 <= innings <= 7 else REGULATION_INNINGS


def with_chances(fielding: pl.DataFrame) -> pl.DataFrame:
    """The rows from which an error rate can be had, with `chances`."""
    return fielding.with_columns(chances=pl.col("po") + pl.col("a") + pl.col("e")).filter(
        pl.col("chances") > 0
    )


def _kept(rows: pl.DataFrame, figures: dict[str, pl.Expr], per: pl.Expr) -> Rates:
    """Each figure's rate over the rows that hold it, if enough of them do."""
    sums = rows.select(
        per.sum().alias("all"),
        *(figure.sum().alias(name) for name, figure in figures.items()),
        *(per.filter(f.is_not_null()).sum().alias(f"per {name}") for name, f in figures.items()),
    ).row(0, named=True)
    return {
        name: sums[name] / sums[f"per {name}"]
        for name in figures
        if sums[f"per {name}"] > KEPT_SHARE * sums["all"]
    }
