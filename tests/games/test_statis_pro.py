"""The expected cards were worked apart from this code, by the rules in docs/statis-pro.md."""

import pytest

import statcards
from helpers import card, run
from statcards.games.options import Tolerances
from statcards.jobs.sets import check_set
from statcards.recipe.dice import Dice

BATTER_LINES = "1Bf 1B7 1B8 1B9 2B7 2B8 2B9 3B8 HR K W HPB Out"


def season(folder, *arguments):
    result = run("season", *arguments, "--game", "statis-pro", "--only", "yaml", "-o", folder)
    assert result.exit_code == 0, result.output
    return statcards.load(folder)


@pytest.fixture(scope="module")
def nl_1976(tmp_path_factory):
    return season(tmp_path_factory.mktemp("nl"), 1976, "--league", "NL", "--set", "regress=0")


def printed(ratings):
    results = ratings["results"]
    ranges = Dice.named("d88").ranges(list(results.values()))
    return ", ".join(
        f"{line} {rolls}" for line, rolls in zip(results, ranges, strict=True) if rolls
    )


def test_joe_morgan_1976(nl_1976):
    ratings = card(nl_1976, "morgajo02-batter")["ratings"]
    assert " ".join(ratings["results"]) == BATTER_LINES
    assert printed(ratings) == (
        "1Bf 11-12, 1B7 13, 1B8 14-15, 1B9 16-18, 2B7 21, 2B8 22-23, 2B9 24-26, 3B8 27, "
        "HR 28-35, W 36-56, Out 57-88"
    )
    sides = {"obr": "A", "sp": "A", "hit_and_run": 2, "cd": 0, "sac": "DD", "inj": 6, "cht": "LP"}
    assert ratings.items() >= (sides | {"bd": 1, "fielding": {"2B": "E2"}}).items()


def test_tom_seaver_1976(nl_1976):
    ratings = card(nl_1976, "seaveto01-pitcher")["ratings"]
    assert printed(ratings) == (
        "1Bf 11, 1B7 12-14, 1B8 15-17, 1B9 18-22, K 23-41, W 42-45, PB 46, WP 47-51, Out 52-88"
    )
    sides = {"pb": "2-8", "sr": 13, "rr": 7, "starts": 34, "relief": 1, "cd": 2, "inj": 0}
    assert ratings.items() >= (sides | {"hand": "R", "fielding": {"P": "E2"}}).items()


def test_tony_gwynn_1984(tmp_path):
    (gwynn,) = season(tmp_path, 1984, "--player", "Tony Gwynn").cards
    assert printed(gwynn["ratings"]) == (
        "1Bf 11-12, 1B7 13-18, 1B8 21-27, 1B9 28-37, 2B7 38, 2B8 41, 2B9 42-43, 3B8 44-45, "
        "HR 46, W 47-52, Out 53-88"
    )
    sides = {"obr": "A", "sp": "A", "hit_and_run": 2, "cd": 1, "sac": "BB", "inj": 3, "cht": "LN"}
    sides |= {"bd": 0, "fielding": {"OF": "E2"}, "arm": {"OF": "T4"}}
    assert gwynn["ratings"].items() >= sides.items()
    assert "strikes out more often" in gwynn["notes"][0]


def test_the_league_is_what_was_played_in_it(nl_1976):
    told = statcards.explain(nl_1976, "Joe Morgan") + statcards.explain(nl_1976, "Tom Seaver")
    for figure in ("72261", "124.30", "10.76", "8.25", "4.79", "18.1", "8.50", "4.95"):
        assert f"= {figure}" in told


def test_regulars_get_their_hits_back(nl_1976):
    result = statcards.check(nl_1976)
    assert result["passed"]
    misses = {each["role"]: each["results"]["hits"]["typical_miss"] for each in result["regulars"]}
    assert misses["batter"] < 2 and misses["pitcher"] < 2.6
    assert not statcards.check(nl_1976, tolerance=0.1)["passed"]
    verdict = check_set(nl_1976, Tolerances(tolerance=0.1)).sections[0].lines
    assert [line.rpartition(" ")[2] for line in verdict[:2]] == ["0.2.", "0.26."]


def test_a_few_players_from_a_file_are_rated_in_the_built_in_league(tmp_path, nl_1976):
    table = tmp_path / "reds.csv"
    table.write_text(
        "Name,Team,Lg,G,AB,R,H,2B,3B,HR,SB,BB,IBB,HBP,SO,SH,SF\n"
        "Joe Morgan,CIN,NL,141,472,113,151,30,5,27,60,114,8,1,41,0,12\n"
    )
    (morgan,) = season(tmp_path / "set", table, "--year", 1976).cards
    assert morgan["ratings"]["results"] == card(nl_1976, "morgajo02-batter")["ratings"]["results"]


def test_the_fixed_method(tmp_path):
    (morgan,) = season(tmp_path, 1976, "--player", "morgajo02", "--set", "method=fixed").cards
    results = morgan["ratings"]["results"]
    # 128 x 106 / 591 - 7 = 15.96 walks; 128 x 151 / 591 - 11 = 21.7 hits.
    assert (results["W"], 64 - results["Out"] - results["W"]) == (16, 22)


def test_an_early_season_says_what_it_lacks(tmp_path):
    cards = season(tmp_path, 1884, "--league", "UA").cards
    dunlap = next(each for each in cards if each["id"] == "dunlafr01-batter")
    assert (dunlap["ratings"]["sp"], dunlap["ratings"]["sac"]) == ("C", "CC")
    assert "Steals not recorded; SP is C." in dunlap["notes"]
    assert {sum(each["ratings"]["results"].values()) for each in cards} == {64}
