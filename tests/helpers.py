"""Small seasons and short ways to run things, for the tests of every area."""

import csv
import random
from functools import cache
from pathlib import Path

import polars as pl
from click.testing import CliRunner

from statcards.cli.main import make_app
from statcards.jobs.build import build_sets, with_parameters
from statcards.jobs.request import request_of
from statcards.jobs.season import rate
from statcards.problems import Report
from statcards.sports.baseball import model
from statcards.sports.baseball.model import Season, conform

ROOT = Path(__file__).parents[1]
RAW = ROOT / "raw" / "1976"
RATED = ("single", "double", "triple", "home_run", "walk", "hit_by_pitch", "strikeout")


def run(*arguments):
    return CliRunner().invoke(make_app(), [str(each) for each in arguments])


def request_for(*sources, **options):
    return request_of({"sources": list(map(str, sources)), **options})


@cache
def built(year, traded="combined", pitcher_batting="team", **formula):
    """Shared between tests: copy it before changing it."""
    request = request_for(year, traded=traded, pitcher_batting=pitcher_batting, **formula)
    (cardset,) = build_sets(request, Report())
    return cardset


def card(cardset, card_id):
    (found,) = (each for each in cardset.cards if each["id"] == card_id)
    return found


def raw_rows(table):
    with (RAW / f"{table}.csv").open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream))
    return [{k: int(v) if v.isdigit() else v for k, v in row.items()} for row in rows]


def season_of(batting=(), pitching=(), year=None, **others):
    """Rows need only their counts; each is a player of his own unless it names one."""

    def frame(rows, prefix, columns):
        usual = {"stint": 1, "team": "T0", "league": "L"}
        rows = [{"player": f"{prefix}{i}", **usual, **row} for i, row in enumerate(rows)]
        return conform(pl.DataFrame(rows, infer_schema_length=None), columns)

    batting, pitching = frame(batting, "b", model.BATTING), frame(pitching, "p", model.PITCHING)
    stints = pl.concat([side.select("player", "team", "league") for side in (batting, pitching)])
    teams = (
        stints.drop_nulls("team").group_by("team").agg(pl.min("league")).with_columns(name="team")
    )
    return Season(
        year,
        batting,
        pitching,
        people=conform(stints.unique("player").with_columns(name="player"), model.PEOPLE),
        positions=conform(pl.DataFrame(), model.POSITIONS),
        fielding=conform(pl.DataFrame(), model.FIELDING),
        teams=conform(teams, model.TEAMS),
        **others,
    )


def rated(season, report=None, **formula):
    request = request_for(**formula)
    game, request = with_parameters(request)
    return rate(game, season, request, report or Report())


def invented_league(seed, teams=6, size=4):
    """Batting and pitching rows whose totals do not agree."""
    dice = random.Random(seed)

    def hits_and_walks(n):
        counts = {"h": dice.randint(n // 6, n // 3), "hr": dice.randint(0, n // 25)}
        counts |= {"bb": dice.randint(n // 30, n // 8), "so": dice.randint(n // 15, n // 4)}
        return counts | {"ibb": dice.randint(0, 2), "hbp": dice.randint(0, 8)}

    batting, pitching = [], []
    for team in (f"T{number}" for number in range(teams) for _ in range(size)):
        n = dice.randint(350, 600)
        long_hits = {"doubles": dice.randint(5, 25), "triples": dice.randint(0, 8)}
        batting.append({"team": team, "ab": n, "sh": 1, "sf": 1, **long_hits, **hits_and_walks(n)})
        innings = {"outs": n * 2 // 3, "er": dice.randint(30, 70)}
        pitching.append({"team": team, "bfp": n, **innings, **hits_and_walks(n)})
    return batting, pitching
