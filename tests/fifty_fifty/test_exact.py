"""The exact method, judged by playing every printed card against every other."""

from dataclasses import replace

import polars as pl
import pytest

from helpers import RATED, built, card, invented_league, rated, season_of
from statcards.problems import InputError, Report
from statcards.sports.baseball import builtin


def sample(player):
    stats = player["stats"]
    return stats.get("pa", stats.get("bfp")) - stats["ibb"]


def chance(one, other, line):
    def off(reader, opponent):
        stands = opponent["ratings"]["checks"].get(line, 100) / 100
        return reader["ratings"]["lines"][line] / 1000 * stands

    return (off(one, other) + off(other, one)) / 2


def per_600(player, opponents, line, weight=sample):
    total = sum(map(weight, opponents))
    return 600 * sum(weight(other) * chance(player, other, line) for other in opponents) / total


def real_per_600(player):
    s = player["stats"]
    counts = {
        "home_run": s["hr"],
        "walk": s["bb"] - s["ibb"],
        "hit_by_pitch": s["hbp"],
        "strikeout": s["so"],
    }
    if player["role"] == "batter":
        counts |= {"double": s["doubles"], "triple": s["triples"]}
        counts["single"] = s["h"] - s["doubles"] - s["triples"] - s["hr"]
    return {line: 600 * count / sample(player) for line, count in counts.items()}


def rivals(player, cards):
    return [
        other
        for other in cards
        if other["role"] != player["role"]
        and other["league"] == player["league"]
        and other["team"] != player["team"]
    ]


def worst_miss(player, opponents, weight=sample):
    real = real_per_600(player)
    return max(abs(per_600(player, opponents, line, weight) - real[line]) for line in real)


def test_1976_regulars_get_their_seasons_back():
    cards = built(1976, traded="split").cards
    regulars = [each for each in cards if sample(each) >= 300]
    assert len(regulars) > 400
    assert max(worst_miss(each, rivals(each, cards)) for each in regulars) < 0.5


def test_a_batter_with_no_home_runs_hits_none():
    cards = built(1976).cards
    kuiper = card(built(1976), "kuipedu01-batter")
    assert kuiper["ratings"]["checks"]["home_run"] == 0
    assert per_600(kuiper, rivals(kuiper, cards), "home_run") == 0


@pytest.mark.parametrize("teams", [1, 2, 6])
def test_batters_come_back_when_the_pitching_totals_disagree(teams):
    batting, pitching = invented_league(teams, teams)
    cards = rated(season_of(batting, pitching), opposition="league").cards
    pitchers = [each for each in cards if each["role"] == "pitcher"]
    assert max(worst_miss(each, pitchers) for each in cards if each["role"] == "batter") < 0.7


def test_a_line_that_no_pitcher_allowed_still_comes_back():
    batting, pitching = invented_league(4, teams=1, size=2)
    batting = [row | {"hbp": 2} for row in batting]
    cardset = rated(season_of(batting, [row | {"hbp": 0} for row in pitching]))
    pitchers = [each for each in cardset.cards if each["role"] == "pitcher"]
    assert worst_miss(card(cardset, "b0-batter"), pitchers) < 0.7


@pytest.mark.parametrize("side", ["batting", "pitching"])
def test_one_side_alone_meets_one_average_opponent(side):
    rows = dict(zip(("batting", "pitching"), invented_league(5), strict=True))
    cardset = rated(season_of(**{side: rows[side]}))
    assert len(cardset.cards) == len(rows[side])
    assert len({tuple(each["basis"]["opposition"]) for each in cardset.cards}) == 1
    assert "league-average" in next(iter(cardset.context["opposition"].values()))
    first = cardset.cards[0]
    opponent = {
        "ratings": {
            "lines": dict(
                zip(RATED, (1000 * a for a in first["basis"]["opposition"]), strict=True)
            ),
            "checks": dict(zip(RATED, (100 * k for k in first["basis"]["standing"]), strict=True)),
        }
    }
    assert worst_miss(first, [opponent], weight=lambda _: 1) < 0.5


@pytest.mark.parametrize("method", ["exact", "classic"])
def test_a_few_players_are_rated_against_the_finished_season(method):
    whole = builtin.season(1976)
    few = replace(
        whole,
        batting=whole.batting.filter(pl.col("player").is_in(["morgajo02", "kuipedu01"])),
        pitching=whole.pitching.clear(),
        partial=frozenset({"batter"}),
        reference=whole,
    )
    cardset = rated(few, method=method)
    assert "built-in 1976" in cardset.context["opposition"]["batters"]
    for each in cardset.cards:
        assert (
            each["ratings"]["lines"]
            == card(built(1976, method=method), each["id"])["ratings"]["lines"]
        )


def test_it_says_when_no_cards_can_fit():
    batting, pitching = invented_league(6, teams=1, size=2)
    # Half of all trips are a giant's, whose card cannot hold his hits.
    batting[0] |= {"ab": 600, "h": 590, "so": 0}
    pitching[0]["so"] = 0
    report = Report()
    rated(season_of(batting, pitching), report)
    assert "not-settled" in [warning.code for warning in report.warnings]


def test_two_home_runs_in_two_trips_are_scaled_and_noted():
    batting, pitching = invented_league(7)
    freak = dict.fromkeys(batting[0], 0) | {
        "team": "T0",
        "ab": 2,
        "h": 2,
        "hr": 2,
        "player": "freak",
    }
    his = card(rated(season_of([*batting, freak], pitching), regress=0), "freak-batter")
    assert his["ratings"]["lines"]["home_run"] == 1000
    assert "scaled" in his["flags"]
    assert set(his["ratings"]["checks"]) == set(RATED) - {"home_run"}


def write_matchups(path, meetings):
    rows = (f"{batter},{pitcher},{pa}\n" for (batter, pitcher), pa in meetings.items())
    path.write_text("batter_id,pitcher_id,pa\n" + "".join(rows))
    return path


def test_classic_faced_weights_those_he_met(tmp_path):
    batting, pitching = invented_league(8)
    matchups = write_matchups(tmp_path / "met.csv", {("b0", "p5"): 30, ("b0", "p9"): 10})
    report = Report()
    cardset = rated(season_of(batting, pitching), report, method="classic", matchups=matchups)
    a = sum(w * pitching[p]["so"] / pitching[p]["bfp"] for p, w in ((5, 0.75), (9, 0.25)))
    assert card(cardset, "b0-batter")["basis"]["opposition"][6] == pytest.approx(a, abs=1e-6)
    assert [warning.code for warning in report.warnings] == ["no-matchups"]
    assert cardset.sources[-1]["file"] == "met.csv"


def test_exact_faced_gives_the_season_back_against_those_he_met(tmp_path):
    batting, pitching = invented_league(9, teams=2, size=3)
    batting = [row | {"ab": 500 - row["bb"] + row["ibb"] - row["hbp"] - 2} for row in batting]
    pitching = [row | {"bfp": 500 + row["ibb"]} for row in pitching]
    weights = [250, 100, 50, 50, 30, 20]
    met = {(f"b{b}", f"p{p}"): weights[(b - p) % 6] for b in range(6) for p in range(6)}
    cardset = rated(season_of(batting, pitching), matchups=write_matchups(tmp_path / "m.csv", met))
    pitchers = [each for each in cardset.cards if each["role"] == "pitcher"]
    batter = card(cardset, "b0-batter")
    assert worst_miss(batter, pitchers, lambda p: met["b0", p["name"]]) < 0.7
    assert worst_miss(batter, pitchers) > 2


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("batter_id,pitcher_id\nb0,p0\n", "missing-column"),
        ("batter_id,pitcher_id,pa\nb0,p0,lots\n", "bad-value"),
        ("batter_id,pitcher_id,pa\nnobody,p0,3\n", "no-matchups"),
    ],
)
def test_bad_matchups(tmp_path, text, code):
    (tmp_path / "m.csv").write_text(text)
    with pytest.raises(InputError) as refusal:
        rated(season_of(*invented_league(8)), matchups=tmp_path / "m.csv")
    assert [(p.code, p.file) for p in refusal.value.problems] == [(code, "m.csv")]
