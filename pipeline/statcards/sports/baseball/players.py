"""Dealing a season's stints to cards: one a player, or one a team for pitchers at bat."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import polars as pl

from statcards.names import slug, some
from statcards.problems import Report, setting
from statcards.sports.baseball import builtin
from statcards.sports.baseball.figures import PLAYING_TIME
from statcards.sports.baseball.gaps import fill_gaps, used
from statcards.sports.baseball.history import NO_YEAR, with_year
from statcards.sports.baseball.model import COUNTS, HAND, UNASSIGNED, Role, Season, recorded_sum
from statcards.sports.baseball.options import Dealing

# A pitcher who plays this many games elsewhere is a two-way player, and bats on his own card.
TWO_WAY_GAMES = 40
# So does one with this share of the plate appearances of his team's busiest batter.
REGULARS_SHARE = 0.5
MOST_NAMED = 3
TWO_WORD_NICKNAMES = ("Sox", "Jays", "Stockings", ".45's", "Caps", "Citys")
_HIS = ("year", "player")


@dataclass(frozen=True, eq=False)
class PlayerPool:
    """The batters or the pitchers. Each stint has the `id` of its card, and its `card` number.

    With several seasons at once, a player has a card for each `year`.
    """

    role: Role
    stints: pl.DataFrame
    season: Season

    @cached_property
    def totals(self) -> pl.DataFrame:
        """Each card's `stats.*` and `estimates.*`, in the order of their numbers."""
        return totals_by(self.stints, "card", self.role)

    @cached_property
    def frame(self) -> pl.DataFrame:
        """The card frame, with all but basis and ratings. `_player` is null on a pooled card."""
        return _card_frame(self)


@dataclass(frozen=True, eq=False)
class Players:
    season: Season
    dealing: Dealing
    batters: PlayerPool
    pitchers: PlayerPool

    def side(self, role: Role) -> PlayerPool:
        return self.batters if role == "batter" else self.pitchers

    def with_stints(self, change: Callable[[pl.DataFrame], pl.DataFrame]) -> Players:
        """The same players after a game has added estimates of its own to both sides' stints."""
        return replace(
            self,
            batters=replace(self.batters, stints=change(self.batters.stints)),
            pitchers=replace(self.pitchers, stints=change(self.pitchers.stints)),
        )

    def only(self, wanted: pl.DataFrame) -> Players:
        """The stints that match a row of `wanted`, with their cards numbered afresh."""
        return self.with_stints(
            lambda rows: _numbered(rows.join(wanted, wanted.columns, "semi", maintain_order="left"))
        )


def deal(season: Season, dealing: Dealing) -> Players:
    season = fill_gaps(season)
    batting = _in_order(season.batting).pipe(_mark_pooled, season, dealing)
    pitching = _in_order(season.pitching).pipe(_forget_patchy_hits).with_columns(pooled=False)
    batting = batting.pipe(_with_ids, "batter", season, dealing).pipe(_drop_idle)
    pitching = pitching.pipe(_with_ids, "pitcher", season, dealing)
    return Players(
        season,
        dealing,
        PlayerPool("batter", _numbered(batting), season),
        PlayerPool("pitcher", _numbered(pitching), season),
    )


def _in_order(stints: pl.DataFrame) -> pl.DataFrame:
    return stints.sort("player", "stint", "team", "h", "bb")


def _forget_patchy_hits(pitching: pl.DataFrame) -> pl.DataFrame:
    """Doubles and triples allowed are of use only if they are known for all his stints."""
    known = pl.all_horizontal(pl.col("doubles", "triples").is_not_null()).all().over(_HIS)
    return pitching.with_columns(pl.when(known).then(pl.col("doubles", "triples")))


def _mark_pooled(batting: pl.DataFrame, season: Season, dealing: Dealing) -> pl.DataFrame:
    if dealing.pitcher_batting == "own":
        return batting.with_columns(pooled=False)
    in_position = season.positions.filter(position="P").group_by("player").agg(recorded_sum("g"))
    on_the_mound = season.pitching.group_by("player").agg(recorded_sum("g"))
    pitched = pl.concat([on_the_mound, in_position]).group_by("player").agg(pitched=pl.max("g"))
    main_position = (
        season.positions.sort("g", descending=True, nulls_last=True, maintain_order=True)
        .group_by("player")
        .agg(pl.first("position"))
    )
    games = recorded_sum("g").over("player")
    by_games = (pl.col("pitched") * 2 >= games) & (games - pl.col("pitched") < TWO_WAY_GAMES)
    return (
        batting.join(pitched, on="player", how="left", validate="m:1", maintain_order="left")
        .join(main_position, on="player", how="left", validate="m:1", maintain_order="left")
        .with_columns(pooled=pl.coalesce(by_games, pl.col("position") == "P", False))
        .with_columns(pooled=pl.col("pooled") & ~_bats_regularly())
        .drop("pitched", "position")
    )


def _bats_regularly() -> pl.Expr:
    """At school a pitcher may be the best hitter. The built-in leagues go by games alone."""
    trips = used("pa").sum().over("player")
    most_on_the_team = trips.filter(~pl.col("pooled")).max().over("team")
    built_in = builtin.table("Teams")["league"].unique().to_list()
    is_elsewhere = ~pl.col("league").is_in(built_in).fill_null(False)
    return (is_elsewhere & (trips >= REGULARS_SHARE * most_on_the_team)).fill_null(False)


def account_for(players: Players, report: Report) -> None:
    """Say which of a file's batters have no card of their own."""
    season, stints = players.season, players.batters.stints
    if all("builtin" in source for source in season.sources):
        return

    def who(rows: pl.DataFrame) -> str:
        names = season.people.join(rows, "player", "semi")["name"].sort().to_list()
        return some(names, MOST_NAMED) if names else ""

    if pooled := who(stints.filter("pooled")):
        own = setting("pitcher_batting", "own")
        report.remark(f"Pitchers share a batting card by team: {pooled}. {own} gives each his own.")
    if idle := who(season.batting.join(stints, "player", "anti")):
        report.remark(f"No batting card, as they never batted or ran: {idle}.")


def _with_ids(stints: pl.DataFrame, role: Role, season: Season, dealing: Dealing) -> pl.DataFrame:
    team = pl.col("team").fill_null(UNASSIGNED).replace_strict(_team_tags(season))
    own = pl.format("{}-{}", "player", pl.lit(role))
    if dealing.traded == "split":
        traded = pl.col("team").n_unique().over(_HIS) > 1
        own = pl.when(traded).then(pl.format("{}-{}", own, team)).otherwise(own)
    pooled = pl.format("{}-pitchers-batter", team)
    return stints.with_columns(id=pl.when("pooled").then(pooled).otherwise(own))


def _team_tags(season: Season) -> dict[str, str]:
    """Each team's code made fit for an id, and kept apart from the others."""
    tags: dict[str, str] = {}
    for code in dict.fromkeys([UNASSIGNED, *sorted(set(season.teams["team"]))]):
        tag = slug(code) or "team"
        tags[code] = f"{tag}-{len(tags)}" if tag in tags.values() else tag
    return tags


def _drop_idle(batting: pl.DataFrame) -> pl.DataFrame:
    """There is no batting card for one who never batted or ran."""
    deeds = pl.sum_horizontal(name for name in COUNTS["batter"] if name != "g")
    return batting.filter(deeds.sum().over("year", "id") > 0)


def _numbered(stints: pl.DataFrame) -> pl.DataFrame:
    in_order = stints.sort("year", "id", maintain_order=True)
    return in_order.with_columns(card=pl.struct("year", "id").rle_id().cast(pl.Int64))


def totals_by(
    rows: pl.DataFrame, key: str, role: Role, read: str = "{}", estimated: str = "estimated_{}"
) -> pl.DataFrame:
    """Stints added up, or cards. What was estimated in any of them is an estimate in the total.

    `read` and `estimated` are the patterns of their columns' names.
    """
    totals = [recorded_sum(read.format(name)).alias(f"stats.{name}") for name in COUNTS[role]]
    guessed = [name for name in COUNTS[role] if rows[estimated.format(name)].count()]
    for name in guessed:
        guess = pl.col(estimated.format(name))
        total = pl.coalesce(guess, read.format(name)).sum().round(2)
        totals.append(pl.when(guess.count() > 0).then(total).alias(f"estimates.{name}"))
    unguessed = (pl.lit(None).alias(f"estimates.{n}") for n in COUNTS[role] if n not in guessed)
    return rows.group_by(key, maintain_order=True).agg(totals).with_columns(unguessed)


def _card_frame(side: PlayerPool) -> pl.DataFrame:
    season, pooled, hand = side.season, pl.col("pooled"), HAND[side.role]
    people = season.people.select("player", "name", "age", hand, "filed_under")
    cards = (
        side.stints.group_by("card", maintain_order=True)
        .agg(
            pl.col("id", "player", "team", "league", "year", "pooled").last(),
            members=pl.col("player").n_unique(),
            stints=pl.struct("team", "league", n=used(PLAYING_TIME[side.role]).cast(pl.Int64)),
            notes=pl.col("notes").list.join("\n").str.join("\n").str.split("\n"),
        )
        .with_columns(player=pl.when(~pooled).then("player"))
        .join(people, on="player", how="left", validate="m:1", maintain_order="left")
        .join(_positions(side), on=["year", "player"], how="left", maintain_order="left")
    )
    team = pl.coalesce("filed_under", "team", pl.lit(UNASSIGNED))
    moved = (pl.col("stints").list.len() > 1) | team.ne_missing(pl.col("team"))
    pooling = season.teams.join(cards.filter(pooled), "team", "semi", maintain_order="left")
    nicknames = {each["team"]: _nickname(each) for each in pooling.iter_rows(named=True)}
    pitches = pooled | (side.role == "pitcher")
    return cards.select(
        "id",
        pl.coalesce("name", team.replace(nicknames) + " pitchers"),
        pl.lit(side.role).alias("role"),
        team.alias("team"),
        "league",
        pl.col("year").replace(NO_YEAR, None),
        "age",
        hand,
        positions=pl.when(pitches).then(pl.lit(["P"])).otherwise("positions"),
        pooled=pl.when(pooled).then(pl.col("members").cast(pl.Int64)),
        stints=pl.when(moved & ~pooled).then("stints"),
    ).with_columns(
        *side.totals.drop("card"),
        cards["notes"].list.filter(pl.element() != "").list.unique(maintain_order=True),
        _player=cards["player"],
    )


def _nickname(team: dict[str, Any]) -> str:
    name: str = team["name"] or team["team"]
    # Only the two major leagues' names are known to be a place and a short nickname.
    if team["league"] not in ("AL", "NL") or not team["franchise"]:
        return name
    words = name.split(" of ")[0].split()
    return " ".join(words[-2:] if words[-1] in TWO_WORD_NICKNAMES else words[-1:])


def _positions(side: PlayerPool) -> pl.DataFrame:
    """Most played first."""
    return (
        with_year(side.season.positions, side.season)
        .join(side.stints, on=["year", "player"], how="semi", maintain_order="left")
        .group_by("year", "player", "position", maintain_order=True)
        .agg(pl.col("g").sum())
        .sort("g", descending=True, maintain_order=True)
        .group_by("year", "player")
        .agg(positions="position")
    )


def team_facts(season: Season, codes: set[str]) -> dict[str, dict[str, Any]]:
    """What a set keeps about each of these teams."""
    kept = ("name", "league", "franchise", "bbref_code", "g", "w", "l", "r", "ra")
    known = season.teams.rows_by_key("team", named=True, unique=True)
    return {
        code: {"name": code} | {k: v for k in kept if (v := known.get(code, {}).get(k)) is not None}
        for code in sorted(codes)
    }
