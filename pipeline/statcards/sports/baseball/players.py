"""Dealing a season's stints to cards: one a player, or one a team for pitchers at bat."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import polars as pl

from statcards.names import slug
from statcards.rounding import whole_if_exact
from statcards.sports.baseball.dealing import Dealing
from statcards.sports.baseball.gaps import fill_gaps, used
from statcards.sports.baseball.lahman import recorded_sum
from statcards.sports.baseball.model import COUNTS, UNASSIGNED, Role, Season

# A pitcher who plays this many games elsewhere is a two-way player, and bats on his own card.
TWO_WAY_GAMES = 40
TWO_WORD_NICKNAMES = ("Sox", "Jays", "Stockings", ".45's", "Caps", "Citys")


@dataclass(frozen=True, eq=False)
class PlayerPool:
    """The batters or the pitchers. Each stint has the `id` of its card, and its `card` number."""

    role: Role
    stints: pl.DataFrame
    season: Season

    @cached_property
    def cards(self) -> list[dict[str, Any]]:
        """Cards with all but their ratings, in the order of their numbers."""
        return _blank_cards(self)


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
    known = pl.all_horizontal(pl.col("doubles", "triples").is_not_null()).all().over("player")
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
        .drop("pitched", "position")
    )


def _with_ids(stints: pl.DataFrame, role: Role, season: Season, dealing: Dealing) -> pl.DataFrame:
    team = pl.col("team").fill_null(UNASSIGNED).replace_strict(_team_tags(season))
    own = pl.format("{}-{}", "player", pl.lit(role))
    if dealing.traded == "split":
        traded = pl.col("team").n_unique().over("player") > 1
        own = pl.when(traded).then(pl.format("{}-{}", own, team)).otherwise(own)
    pooled = pl.format("{}-pitchers-batter", team)
    return stints.with_columns(id=pl.when("pooled").then(pooled).otherwise(own))


def _team_tags(season: Season) -> dict[str, str]:
    """Each team's code made fit for an id, and kept apart from the others."""
    tags: dict[str, str] = {}
    for code in dict.fromkeys([UNASSIGNED, *sorted(season.teams["team"])]):
        tag = slug(code) or "team"
        tags[code] = f"{tag}-{len(tags)}" if tag in tags.values() else tag
    return tags


def _drop_idle(batting: pl.DataFrame) -> pl.DataFrame:
    """There is no batting card for one who never batted or ran."""
    deeds = pl.sum_horizontal(name for name in COUNTS["batter"] if name != "g")
    return batting.filter(deeds.sum().over("id") > 0)


def _numbered(stints: pl.DataFrame) -> pl.DataFrame:
    number = pl.col("id").rank("dense").cast(pl.Int64) - 1
    return stints.with_columns(card=number).sort("card", maintain_order=True)


def _blank_cards(side: PlayerPool) -> list[dict[str, Any]]:
    counts = COUNTS[side.role]
    time = "pa" if side.role == "batter" else "bfp"
    estimated = [name for name in counts if side.stints[f"estimated_{name}"].count()]
    totals = side.stints.group_by("card", maintain_order=True).agg(
        pl.col("id", "player", "team", "league", "pooled").last(),
        *(recorded_sum(name) for name in counts),
        *(
            pl.when(pl.col(f"estimated_{name}").count() > 0)
            .then(used(name).sum().round(2))
            .alias(f"estimated_{name}")
            for name in estimated
        ),
        members=pl.col("player").n_unique(),
        stints=pl.struct("team", "league", n=used(time).cast(pl.Int64)),
        notes=pl.col("notes").list.join("\n").str.join("\n"),
    )
    labeller = _Labeller(side)
    cards = []
    for row in totals.iter_rows(named=True):
        card = labeller.heading(row)
        card["stats"] = {name: row[name] for name in counts if row[name] is not None}
        estimates = {name: row[f"estimated_{name}"] for name in estimated}
        if estimates := {name: whole_if_exact(n) for name, n in estimates.items() if n is not None}:
            card["estimates"] = estimates
        card["notes"] = [note for note in dict.fromkeys(row["notes"].split("\n")) if note]
        cards.append(card)
    return cards


class _Labeller:
    """Who a card is: its name, team, sides and positions."""

    def __init__(self, side: PlayerPool) -> None:
        self.role, season = side.role, side.season
        self.year = season.year
        self.people = season.people.rows_by_key("player", named=True, unique=True)
        self.teams = season.teams.rows_by_key("team", named=True, unique=True)
        self.positions = _positions_by_player(season) if side.role == "batter" else {}

    def heading(self, row: dict[str, Any]) -> dict[str, Any]:
        person = {} if row["pooled"] else self.people[row["player"]]
        team = person.get("filed_under") or row["team"] or UNASSIGNED
        pitches = row["pooled"] or self.role == "pitcher"
        hand = "bats" if self.role == "batter" else "throws"
        stints = [] if row["pooled"] else row["stints"]
        moved = len(stints) > 1 or any(stint["team"] != team for stint in stints)
        card = {
            "id": row["id"],
            "name": person["name"] if person else f"{self._nickname(team)} pitchers",
            "role": self.role,
            "team": team,
            "league": row["league"],
            "year": self.year,
            "age": person.get("age"),
            hand: person.get(hand),
            "positions": ["P"] if pitches else self.positions.get(row["player"]),
            "pooled": row["members"] if row["pooled"] else None,
            "stints": stints if moved else None,
        }
        return {key: value for key, value in card.items() if value is not None}

    def _nickname(self, team: str) -> str:
        about = self.teams.get(team, {})
        name: str = about.get("name") or team
        # Only the two major leagues' names are known to be a place and a short nickname.
        if about.get("league") not in ("AL", "NL") or not about.get("franchise"):
            return name
        words = name.split(" of ")[0].split()
        return " ".join(words[-2:] if words[-1] in TWO_WORD_NICKNAMES else words[-1:])


def _positions_by_player(season: Season) -> dict[str, list[str]]:
    played = (
        season.positions.group_by("player", "position", maintain_order=True)
        .agg(pl.col("g").sum())
        .sort("g", descending=True, maintain_order=True)
        .group_by("player")
        .agg("position")
    )
    return dict(played.iter_rows())


def team_facts(season: Season, codes: set[str]) -> dict[str, dict[str, Any]]:
    """What a set keeps about each of these teams."""
    kept = ("name", "league", "franchise", "bbref_code", "g", "w", "l", "r", "ra")
    known = season.teams.rows_by_key("team", named=True, unique=True)
    return {
        code: {"name": code} | {k: v for k in kept if (v := known.get(code, {}).get(k)) is not None}
        for code in sorted(codes)
    }
