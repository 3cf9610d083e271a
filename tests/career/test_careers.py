import numpy
import pytest

import statcards
from career.builds import build
from helpers import built, card, run
from statcards.games import game_named
from statcards.jobs.sets import load_set
from statcards.problems import InputError
from statcards.read.schema import breaches
from statcards.sports.baseball.career import runs_text

GAMES = ["fifty-fifty", "calcu-ball", "time-travel"]
OWN_BATTING = (("pitcher_batting", "own"),)


def careers(years, game="calcu-ball", **options):
    return build(years, game, career=True, **options)


def test_mantles_career_from_the_command_line(tmp_path):
    mantle = ("--career", "--player", "Mickey Mantle", "--game", "calcu-ball")
    assert run("season", "1951-1968", *mantle, "--only", "yaml", "-o", tmp_path).exit_code == 0
    (found,) = load_set(tmp_path).cards
    totals = {key: found["stats"][key] for key in ("g", "ab", "h", "hr", "bb")}
    assert totals == {"g": 2401, "ab": 8102, "h": 2415, "hr": 536, "bb": 1733}
    assert (found["year"], found["team"], found["positions"][0]) == ("1951-1968", "NYA", "CF")
    # .298 is 74.5; 536 home runs and 153 steals are 36 and 10 in 162 games.
    assert found["ratings"] == {"batting": 75, "power": "HR2", "speed": "F"}
    assert run("explain", tmp_path, "Mantle").exit_code == 0


def test_the_opposition_is_weighted_by_playing_time():
    (career,) = careers("1976-1977", "fifty-fifty", player=("Fidrych",)).cards
    seasons = [card(built(year), career["id"]) for year in (1976, 1977)]
    faced = [each["stats"]["bfp"] for each in seasons]
    opposing = [each["basis"]["opposition"] for each in seasons]
    expected = numpy.average(opposing, axis=0, weights=faced).tolist()
    assert career["stats"]["bfp"] == sum(faced)
    assert career["basis"]["opposition"] == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize("game", GAMES)
def test_a_career_of_one_season_is_that_season(game):
    (career,) = careers(1976, game, player=("Fidrych",)).cards
    season = card(build(1976, game), career["id"])
    assert career["stats"] == season["stats"]
    expected = dict(season["ratings"])
    if game == "time-travel":  # whose careers meet another average pitcher
        del expected["h"], expected["w"], expected["rolls"]
    if lines := expected.pop("lines", None):
        # Pitchers bat from their own cards in a career's opposition, which moves it a little.
        assert career["ratings"]["lines"] == pytest.approx(lines, abs=1)
        assert career["ratings"]["checks"] == pytest.approx(expected.pop("checks"), abs=3)
    assert {key: career["ratings"][key] for key in expected} == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_franchise_is_a_whole_team_whose_cards_follow_from_themselves(game):
    squad = {"best": 30} if game == "time-travel" else {}
    cardset = careers("1956-1959", game, team=("Brooklyn",), **squad)
    roles = [each["role"] for each in cardset.cards if "pooled" not in each]
    assert (roles.count("batter"), roles.count("pitcher")) == (18, 12)
    assert card(cardset, "snidedu01-batter")["stats"]["hr"] == 43 + 40 + 15 + 23
    assert card(cardset, "lan-pitchers-batter")["pooled"] == 12
    assert [team["name"] for team in cardset.context["teams"].values()] == ["Los Angeles Dodgers"]
    reworked = game_named(game).rework(cardset.cards, cardset)
    assert reworked == [each["ratings"] for each in cardset.cards]


def test_a_fifty_fifty_franchise_can_be_played():
    cardset = careers("1956-1959", "fifty-fifty", team=("Brooklyn",))
    assert len(cardset.context["teams"]["LAN"]["lineup"]) == 9 and cardset.context["charts"]
    assert {"fielding", "running"} <= card(cardset, "snidedu01-batter")["ratings"].keys()


def test_a_franchise_counts_only_what_he_did_for_it():
    whole = card(careers("1958-1961", player=("Roger Maris",)), "marisro01-batter")
    yankee = card(careers("1958-1961", team=("Yankees",)), "marisro01-batter-nyy")
    assert (whole["stats"]["hr"], yankee["stats"]["hr"]) == (28 + 16 + 39 + 61, 39 + 61)
    assert [each["team"] for each in whole["stints"]] == ["CLE", "KC1", "NYA"]
    assert yankee["year"] == "1960-1961"


def test_filters_change_no_number_of_a_franchise():
    league = careers("1958-1961")
    chosen = careers("1958-1961", team=("Yankees",), min_pa=2000)
    assert chosen.cards and [card(league, each["id"]) for each in chosen.cards] == chosen.cards


def test_a_pitchers_batting_is_part_of_a_batters_career():
    ruth = careers("1914-1921", player=("Babe Ruth",))
    assert card(ruth, "ruthba01-batter")["stats"]["hr"] == 162
    assert card(ruth, "ruthba01-pitcher")["stats"]["w"] == 92


def test_a_pitcher_has_a_batting_card_only_if_asked():
    for dealing, roles in (((), ["pitcher"]), (OWN_BATTING, ["batter", "pitcher"])):
        cardset = careers("1956-1959", player=("Drysdale",), dealing=dealing)
        assert [each["role"] for each in cardset.cards] == roles


def test_a_peak_is_his_best_seasons_in_a_row():
    (maris,) = build("1958-1963", "calcu-ball", peak=1, player=("Roger Maris",)).cards
    assert (maris["year"], maris["ratings"]["power"]) == ("1961", "HR5")
    (williams,) = build("1940-1946", "calcu-ball", peak=3, player=("willite01",)).cards
    assert (williams["year"], williams["stats"]["hr"]) == ("1941-1946", 37 + 36 + 38)


def test_estimates_are_added_up_and_dated():
    (mantle,) = careers("1954-1955", "time-travel", player=("Mickey Mantle",)).cards
    # A tenth of his 102 walks in 1954, and the 6 that were recorded in 1955.
    assert (mantle["stats"]["ibb"], mantle["estimates"]["ibb"]) == (6, 16)
    assert [note[:5] for note in mantle["notes"]] == ["1954:"]


def test_best_sets_the_size_of_the_team():
    cardset = careers("1958-1961", team=("Yankees",), best=15)
    batters = [each for each in cardset.cards if each["positions"] != ["P"]]
    assert len(cardset.cards) == 15 + 1 and "Mickey Mantle" in {each["name"] for each in batters}
    assert {"C", "1B", "2B", "3B", "SS", "CF"} <= {each["positions"][0] for each in batters}


@pytest.mark.parametrize(
    ("options", "codes"),
    [
        ({"player": ("Micky Mantel",), "team": ("Oilers",)}, ["unknown-team", "unknown-player"]),
        ({"team": ("Senators",)}, ["unknown-team"]),
        ({"team": ("Sox",)}, ["ambiguous-team"]),
        ({"team": ("Yankees",), "player": ("Johnny Bench",)}, ["unknown-player"]),
    ],
)
def test_names_that_match_nothing_or_too_much(options, codes):
    with pytest.raises(InputError) as caught:
        careers("1976-1977", **options)
    assert [problem.code for problem in caught.value.problems] == codes


@pytest.mark.parametrize(
    "arguments", [("1976", "--best", 5), ("batting.csv", "--career"), ("1976", "--peak", 0)]
)
def test_options_that_do_not_go_together(arguments, tmp_path):
    assert run("season", *arguments, "-o", tmp_path / "set").exit_code == 2
    assert not (tmp_path / "set").exists()

    assert runs_text([1946, 1939, 1940, 1941]) == "1939-1941 and 1946"


@pytest.mark.parametrize("game", GAMES[1:])
def test_the_context_passes_its_games_schema(game):
    for cardset in (build(1976, game), careers("1956-1959", game, team=("Brooklyn",))):
        assert breaches(cardset.as_document(), game_named(game).set_schema) == []
    wrong = {"context": {"budget": "ten", "teams": {"LAN": {"name": "Dodgers", "defense": 5}}}}
    assert len(breaches(wrong, game_named(game).set_schema)) == 1


def test_careers_of_an_invented_league_are_rated_in_that_league(tmp_path):
    (tmp_path / "game.yaml").write_text("reads: batters\nratings: {share: h / league_total(h)}")
    rows = ("Al Q,A,2040,90,30", "Bo Z,B,2040,90,20", "Al Q,A,2041,90,10", "Bo Z,B,2041,90,40")
    text = "Name,Team,Year,AB,H,2B,3B,HR,BB,SO\n" + "".join(f"{r},0,0,0,1,1\n" for r in rows)
    (tmp_path / "league.csv").write_text(text)
    cardset = statcards.build_season(
        tmp_path / "league.csv", game=tmp_path / "game.yaml", career=True, complete=True
    )
    # Their 40 and 60 hits, against the 50 of the middle season.
    assert [each["ratings"]["share"] for each in cardset.cards] == [0.8, 1.2]


def test_a_short_career_is_filled_up_from_its_own_era_whoever_else_is_in_the_set():
    short = "lyonsch01-pitcher"  # 1902 only
    alone = careers("1902", "fifty-fifty", player=(short,))
    with_another = careers("1902-2019", "fifty-fifty", player=(short, "alonspe01"))
    assert card(alone, short)["basis"]["own_share"] < 1
    assert card(with_another, short)["ratings"] == card(alone, short)["ratings"]


def test_a_career_with_nothing_to_rate_is_refused():
    with pytest.raises(InputError, match="Nobody whom you named batted"):
        careers("1905", "fifty-fifty", player=("grahamo01",))
