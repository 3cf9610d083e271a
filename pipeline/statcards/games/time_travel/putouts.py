"""A card's fielding by position: his plays and errors beside those of a usual fielder."""

from __future__ import annotations

import polars as pl

from statcards.cardset.model import Card
from statcards.sports.baseball.averages import by_league, ratio, with_league
from statcards.sports.baseball.history import dated
from statcards.sports.baseball.model import Role, Season, recorded_sum
from statcards.sports.baseball.players import PlayerPool

# A fielder's plays in each part of the outfield, against the outfield's mean.
OUTFIELD = {"LF": 0.92, "CF": 1.20, "RF": 0.88, "OF": 1.0}
PLACES = ("P", "C", "1B", "2B", "3B", "SS", *OUTFIELD)
PLACES_OF = {"pitcher": PLACES[:1], "batter": PLACES[1:]}
ASSISTS_ONLY = ("C", "1B")  # where putouts show no skill
DEEDS = ("plays", "usual_plays", "errors", "usual_errors")
FIGURES = ("g", *DEEDS)
_STINT = ["year", "player", "team"]


def with_fielding(frame: pl.DataFrame, side: PlayerPool, league: Season) -> pl.DataFrame:
    """Adds `_fielding`: a record for each position that he played. See `in_basis`."""
    season = dated(side.season)
    owners = side.stints.select("card", "year", "player", "pooled", own="team").unique()
    owners = owners.with_columns(alone=pl.n_unique("card").over("year", "player") == 1)

    def of_cards(rows: pl.DataFrame) -> pl.DataFrame:
        # A player with one card has all his fielding on it, whatever team it was for.
        is_his = pl.col("alone") | pl.col("team").eq_missing(pl.col("own"))
        rows = rows.with_row_index().join(owners, on=["year", "player"], maintain_order="left")
        return rows.filter(is_his, ~pl.col("pooled")).unique(["index", "card"], maintain_order=True)

    place, games = pl.col("place"), pl.col("g")
    played = of_cards(season.positions).group_by("card", place="position", maintain_order=True)
    records = played.agg(games.sum().replace(0, None)).filter(place.is_in(PLACES))
    # Fielding tables take the outfield as one; his games say how it is shared out.
    shares = records.drop_nulls("g").with_columns(position=place.replace(list(OUTFIELD), "OF"))
    shares = pl.concat(
        [shares, shares.filter(place != pl.col("position")).with_columns(position=place)]
    )
    total, ground = games.sum(), (games * place.replace_strict(OUTFIELD, default=1.0)).sum()
    shares = shares.with_columns(
        share=games / total.over("card", "position"),
        ground=(ground / total).over("card", "position"),
    )
    deeds = _beside_the_league(of_cards(_with_plays(season)), dated(league))
    deeds = deeds.join(shares, on=["card", "position"]).with_columns(
        pl.col("usual_plays") * pl.col("ground")
    )
    sums = deeds.group_by("card", "place").agg(
        (pl.col(DEEDS) * pl.col("share")).round(2).sum().round(2)
    )
    records = records.join(sums, on=["card", "place"], how="left", maintain_order="left")
    records = records.filter((place == "P") == (side.role == "pitcher"))
    return _with_records(frame, records.rename({"card": "_number"}), "_number")


def added_up(careers: pl.DataFrame, parts: pl.DataFrame) -> pl.DataFrame:
    """The careers with their seasons' `_fielding` as one."""
    records = parts.select("_fielding", id="_career").explode("_fielding").drop_nulls()
    by_place = records.unnest("_fielding").group_by("id", "place", maintain_order=True)
    sums = by_place.agg(recorded_sum(name).round(2) for name in FIGURES)
    return _with_records(careers, sums, "id")


def in_basis(frame: pl.DataFrame, role: Role) -> pl.DataFrame:
    """`_fielding` as columns such as `basis.fielding.SS.g`, and a batter's `basis.played_at`."""
    records = pl.when(pl.col("pooled").is_null()).then("_fielding").list
    field = pl.element().struct.field
    columns = {
        f"basis.fielding.{place}.{name}": records.filter(field("place") == place)
        .list.first()
        .struct.field(name)
        for place in PLACES_OF[role]
        for name in FIGURES
    }
    if role == "batter":
        by_games = field("place").sort_by(-field("g").fill_null(0), maintain_order=True)
        columns["basis.played_at"] = records.eval(by_games)
    return frame.lazy().with_columns(**columns).collect()


def played_at(card: Card) -> list[str]:
    """His positions, most played first."""
    return list(card.get("basis", {}).get("played_at") or ())


def _with_records(frame: pl.DataFrame, records: pl.DataFrame, key: str) -> pl.DataFrame:
    listed = records.group_by(key).agg(_fielding=pl.struct("place", *FIGURES))
    return frame.join(listed, on=key, how="left", maintain_order="left")


def _with_plays(season: Season) -> pl.DataFrame:
    chances = pl.col("po") + pl.col("a")
    # Old fielding tables lack innings, but a pitcher's are in his pitching.
    pitched = season.pitching.group_by(_STINT).agg(pitched=pl.sum("outs"))
    outs = pl.coalesce("outs", pl.when(pl.col("position") == "P").then("pitched"))
    leagues = season.teams.select("year", "team", "league")
    return (
        season.fielding.join(leagues, on=["year", "team"], how="left", maintain_order="left")
        .join(pitched, on=_STINT, how="left", maintain_order="left")
        .with_columns(
            chances=chances + pl.col("e"),
            plays=pl.when(pl.col("position").is_in(ASSISTS_ONLY)).then("a").otherwise(chances),
            outs=pl.when(outs > 0).then(outs),
        )
        .drop_nulls(["chances", "g"])
    )


def _beside_the_league(fielding: pl.DataFrame, league: Season) -> pl.DataFrame:
    """A usual fielder's plays in his innings (or games), and errors in his chances."""
    plays, outs, games, errors, chances = map(pl.col, ("plays", "outs", "g", "e", "chances"))
    ratios = {"an_out": ratio(pl.when(outs > 0).then(plays), outs), "a_game": ratio(plays, games)}
    ratios["a_chance"] = ratio(errors, chances)
    usual = by_league(_with_plays(league), ratios, "position")
    by_innings = (outs * pl.col("an_out")).replace(0, None)
    return (
        with_league(fielding, usual, "position")
        .drop_nulls("a_game")
        .with_columns(
            usual_plays=pl.coalesce(by_innings, games * pl.col("a_game")),
            errors=errors,
            usual_errors=chances * pl.col("a_chance"),
        )
        .select("card", "position", *DEEDS)
    )
