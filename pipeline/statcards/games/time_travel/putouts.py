"""The `fielding` in a card's basis: his plays and errors beside those of a usual fielder."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

import polars as pl

from statcards.games.time_travel.fielding import MOST_POINTS, OUTFIELD, RULES
from statcards.sports.baseball.averages import averages
from statcards.sports.baseball.model import Season
from statcards.sports.baseball.players import PlayerPool

Record = dict[str, float]
_SUMMED = ("plays", "usual_plays", "errors", "usual_errors")


def give_fielding(side: PlayerPool, league: Season) -> None:
    season = side.season
    theirs = pl.col("player").is_in(side.stints["player"].to_list())
    games = season.positions.filter(theirs).rows_by_key("player")
    fielded = _beside_the_league(_with_plays(season).filter(theirs), league).rows_by_key("player")
    owners = side.stints.group_by("card", maintain_order=True).agg(pl.last("player"), "team")
    is_split = Counter(owners["player"])
    for card, (_, player, teams) in zip(side.cards, owners.rows(), strict=True):
        if card.get("pooled"):
            continue
        # A player with one card has all his fielding on it, whatever team it was for.
        own = set(teams) if is_split[player] > 1 else None
        played, deeds = (
            [row[1:] for row in rows.get(player, ()) if own is None or row[0] in own]
            for rows in (games, fielded)
        )
        records = _by_position(played, deeds)
        pitching = records.pop("P", {})
        card["basis"]["fielding"] = {"P": pitching} if side.role == "pitcher" else records


def added_up(records: Iterable[Mapping[str, Record]]) -> dict[str, Record]:
    """Several seasons' fielding as one."""
    total: dict[str, Record] = {}
    for by_position in records:
        for place, record in by_position.items():
            sums = total.setdefault(place, {})
            sums |= {key: round(sums.get(key, 0) + value, 2) for key, value in record.items()}
    return total


def _by_position(
    played: Iterable[tuple[str, int | None]],
    deeds: Iterable[tuple[str, float, float, float, float]],
) -> dict[str, Record]:
    records: dict[str, Record] = {}
    for place, games in played:
        if place in MOST_POINTS:
            record = records.setdefault(place, {})
            record |= {"g": record.get("g", 0) + games} if games else {}
    parts = [records]
    for position, *figures in deeds:
        # Fielding tables take the outfield as one; his games say how it is shared out.
        places = OUTFIELD if position == "OF" else {position}
        games_at = {p: record["g"] for p, record in records.items() if p in places and record}
        total = sum(games_at.values())
        ground = sum(RULES["outfield"].get(p, 1) * games for p, games in games_at.items())
        for place, count in games_at.items():
            record = {key: n * count / total for key, n in zip(_SUMMED, figures, strict=True)}
            record["usual_plays"] *= ground / total
            parts.append({place: record})
    return added_up(parts)


def _with_plays(season: Season) -> pl.DataFrame:
    chances = pl.col("po") + pl.col("a")
    assists_only = pl.col("position").is_in(RULES["assists_only"])
    # Old fielding tables lack innings, but a pitcher's are in his pitching.
    pitched = season.pitching.group_by("player", "team").agg(pitched=pl.sum("outs"))
    outs = pl.coalesce("outs", pl.when(pl.col("position") == "P").then("pitched"))
    leagues = season.teams.select("team", "league")
    return (
        season.fielding.join(leagues, on="team", how="left", maintain_order="left")
        .join(pitched, on=["player", "team"], how="left", maintain_order="left")
        .with_columns(
            clean=chances,
            plays=pl.when(assists_only).then("a").otherwise(chances),
            outs=pl.when(outs > 0).then(outs),
        )
        .drop_nulls(["clean", "e", "g"])
    )


def _beside_the_league(fielding: pl.DataFrame, league: Season) -> pl.DataFrame:
    """A usual fielder's plays in his innings (or games), and errors in his chances."""
    plays, errors = pl.col("plays"), pl.col("e")
    ratios = {
        "an_out": (pl.when(pl.col("outs") > 0).then(plays), pl.col("outs")),
        "a_game": (plays, pl.col("g")),
        "a_chance": (errors, pl.col("clean") + errors),
    }
    places = set(fielding["position"])
    usual = {
        place: averages(rows, ratios)
        for (place,), rows in _with_plays(league).partition_by("position", as_dict=True).items()
        if place in places
    }
    rows = []
    for row in fielding.iter_rows(named=True):
        if table := usual.get(row["position"]):
            rate = table.get(row["league"], table[None])
            made = (row["outs"] or 0) * rate["an_out"] or row["g"] * rate["a_game"]
            missed = (row["clean"] + row["e"]) * rate["a_chance"]
            rows.append(
                (row["player"], row["team"], row["position"], row["plays"], made, row["e"], missed)
            )
    schema = dict.fromkeys(("player", "team", "position"), pl.String) | dict.fromkeys(
        _SUMMED, pl.Float64
    )
    return pl.DataFrame(rows, schema, orient="row")
