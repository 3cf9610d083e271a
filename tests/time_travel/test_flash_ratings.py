import runpy
from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import statcards
from career.builds import build, rate_invented
from helpers import ROOT, card, raw_rows, run, season_of
from statcards.cardset.model import CardSet
from statcards.cardset.validate import card_breaches
from statcards.games import game_named
from statcards.games.time_travel import rolls
from statcards.games.time_travel.errors import after
from statcards.problems import Report

GAME = "time-travel"
RULES = game_named(GAME)
PRINTED = {
    "mantlmi01-batter": (10, 9),
    "minosmi01-batter": (11, 4),
    "morgajo02-batter": (8, 8),
    "drysddo01-pitcher": (7, 1),
    "mcdowsa01-pitcher": (3, 6),
}


def potential(each):
    return each["ratings"]["h"], each["ratings"]["w"]


def reworked(games=162, whose="rosepe01-batter", **basis):
    his = deepcopy(card(build(1976, GAME), whose))
    his["stats"]["g"] = games
    his["basis"] |= {"played_at": list(basis["fielding"])} if "fielding" in basis else {}
    his["basis"] |= basis
    return RULES.rework([his], None)[0]


def test_a_position_without_figures_has_half_its_points_and_a_note():
    line = {"ab": 60, "h": 15, "doubles": 2, "triples": 0, "hr": 1, "bb": 5, "so": 9}
    rows = [{"name": "A", "played_at": ["SS", "C"], "league.h": 0.23, "pa": 65, **line}]
    (rated,) = RULES.rated(RULES.example_frames(rows, Report()), Report())
    assert rated["ratings"]["fielding"] == {"SS": 2, "C": 2}
    assert any("Fielding not recorded" in note for note in rated["notes"])


def test_a_house_rule_changes_the_fielding_formula_and_diff_names_it(tmp_path):
    recipe = tmp_path / "time-travel.yaml"
    recipe.write_text("extends: time-travel\nname: time-travel\nsteps: {saved.@: 0}\n")
    for name, game in (("old", GAME), ("new", recipe)):
        cardset = statcards.build_season(1976, game=game, player="Garry Maddox")
        statcards.save(cardset, tmp_path / name, only="yaml")
    assert cardset.cards[0]["ratings"]["fielding"] == {"CF": 2}
    assert run("diff", tmp_path / "old", tmp_path / "new").output.count("saved.@") > 1


def test_the_five_printed_career_cards(tmp_path):
    players = [word for each in PRINTED for word in ("--player", each)]
    words = ("1946-1984", "--career", "--game", GAME, *players, "--only", "yaml", "-o", tmp_path)
    assert run("season", *words).exit_code == 0
    cardset = statcards.load(tmp_path)
    for card_id, printed in PRINTED.items():
        assert potential(card(cardset, card_id)) == pytest.approx(printed, abs=3)
    # Against 7h/2w: n = 9,910 - 143 or so; 72 x 2,415 / n - 7 = 10.8; 72 x 1,603 / n - 2 = 9.8.
    assert potential(card(cardset, "mantlmi01-batter")) == (11, 10)
    assert cardset.context["budget"] == 13


def test_a_career_set_that_was_rated_against_a_seasons_pitcher_still_explains():
    changes = {"all_time_pitcher.h": 7.5, "all_time_pitcher.w": 3}
    old = statcards.build_season("1951-1968", game=GAME, career=True, player="Mantle", set=changes)
    old.recipe = {}
    del old.cards[0]["basis"]["all_time"]
    assert potential(old.cards[0]) == (10, 9)
    assert "differs" not in statcards.explain(old, "Mantle")


def test_our_rules_give_back_the_seasons_runs():
    simulation = runpy.run_path(ROOT / "benchmarks" / "flash_rules.py")["runs_an_inning"]
    pitching = raw_rows("Pitching")
    real = 3 * sum(row["R"] for row in pitching) / sum(row["IPouts"] for row in pitching)
    assert simulation(build(1976, GAME), 25_000)[0] == pytest.approx(real, rel=0.05)


@pytest.mark.parametrize(
    ("result", "die", "outcome"),
    [
        ("Single", 2, (0, [2, 3, 1])),
        ("Single", 3, (0, [2, 4, 1])),
        ("Single", 5, (0, [3, 4, 1])),
        ("Double", 6, (0, [3, 4, 2])),
        ("Walk", 1, (0, [2, 3, 1])),
        ("Groundout", 1, (2, [3])),
        ("Groundout", 4, (1, [3, 1])),
        ("Groundout", 6, (1, [2, 3])),
        ("Flyout", 6, (1, [1, 2])),
    ],
)
def test_the_printed_chart_with_men_on_first_and_second(result, die, outcome):
    assert after(result, die, [1, 2]) == outcome


def test_a_batter_by_hand():
    # Morgan, 1976: n = 599 - 8; 72 x 151 / 591 - 7.5 = 10.9; 72 x (114 - 8 + 1) / 591 - 3 = 10.04.
    assert potential(card(build(1976, GAME), "morgajo02-batter")) == (11, 10)


def test_pitchers_against_their_leagues_raw_totals():
    def rates(rows):
        n = sum(row["BFP"] - row["IBB"] for row in rows)
        walks = sum(row["BB"] - row["IBB"] + row["HBP"] for row in rows)
        return sum(row["H"] for row in rows) / n, walks / n

    league = [row for row in raw_rows("Pitching") if row["lgID"] == "AL"]
    usual = rates(league)
    for player in ("fidryma01", "ryanno01", "palmeji01", "slatoji01"):
        his = rates([row for row in league if row["playerID"] == player])
        exact = 7.5 + 72 * (his[0] - usual[0]), 3 + 72 * (his[1] - usual[1])
        got = potential(card(build(1976, GAME), f"{player}-pitcher"))
        assert got == pytest.approx(exact, abs=0.5)


def assert_rolls_agree(cards):
    for each, values in zip(cards, RULES.values(cards, CardSet(GAME, "", "")), strict=True):
        counts = [values[name] for name in rolls.RESULTS.values()]
        assert (sum(counts), min(counts) >= 0) == (36, True)
        assert (sum(counts[:4]), sum(counts[4:6])) == potential(each)


@pytest.mark.parametrize("year", [1871, 1976])
def test_all_36_rolls_agree_with_h_and_w(year):
    cardset = build(year, GAME)
    assert_rolls_agree(cardset.cards)
    assert RULES.rework(cardset.cards, cardset) == [each["ratings"] for each in cardset.cards]
    assert RULES.explain(cardset.cards[0], cardset).ratings == cardset.cards[0]["ratings"]


@settings(max_examples=15)
@given(st.lists(st.integers(0, 4), min_size=7, max_size=7))
def test_any_few_trips_give_a_sound_card(counts):
    singles, doubles, triples, hr, bb, hbp, so = counts
    hits = singles + doubles + triples + hr
    line = {"h": hits, "hr": hr, "bb": bb, "hbp": hbp, "so": so}
    batting = [{"ab": hits + so, "doubles": doubles, "triples": triples, "g": 1, "r": 1, **line}]
    assert_rolls_agree(rate_invented(season_of(batting, [{"outs": so, **line}]), GAME).cards)


def test_a_slugger_has_home_runs_and_a_slap_hitter_none():
    cardset = build(1976, GAME)
    assert card(cardset, "kingmda01-batter")["ratings"]["rolls"]["home_run"] >= 4
    assert card(cardset, "bowala01-batter")["ratings"]["rolls"]["home_run"] == 0


@pytest.mark.parametrize("year", [1871, 1976])
def test_a_fifth_of_each_leagues_starts_are_hard_luck(year):
    starts, unlucky = Counter(), Counter()
    for each in build(year, GAME).cards:
        if each["role"] == "pitcher":
            starts[each["league"]] += each["stats"]["gs"]
            unlucky[each["league"]] += each["stats"]["gs"] * (
                each["ratings"]["rank"] == "HARD-LUCK"
            )
    assert all(unlucky[league] * 5 >= starts[league] for league in starts)
    assert unlucky.total() < 0.4 * starts.total()


def test_well_known_players_of_1976():
    def ratings(card_id):
        return card(build(1976, GAME), card_id)["ratings"]

    bird = ratings("fidryma01-pitcher")
    assert (bird["rank"], bird["workhorse"], bird["salary"]) == ("ACE", True, 3)
    assert not ratings("fingero01-pitcher")["workhorse"]
    maddox = ratings("maddoga01-batter")
    assert (maddox["fielding"], maddox["star"]) == ({"CF": 4}, True)
    assert ratings("luzingr01-batter")["fielding"]["LF"] <= 1
    assert ratings("rosepe01-batter")["injury"] == "A"
    assert ratings("flynndo01-batter")["versatility"] == "IF"


def test_ruth_of_1921_earns_more_than_any_pitcher():
    assert build(1921, GAME, player=("ruthba01-batter",)).cards[0]["ratings"]["salary"] > 3


@pytest.mark.parametrize(
    ("place", "most"), [("P", 2), ("1B", 3), ("LF", 3), ("C", 4), ("2B", 4), ("CF", 4), ("SS", 5)]
)
def test_fielding_points_span_the_published_range(place, most):
    usual = {"g": 150, "usual_plays": 500, "errors": 10, "usual_errors": 10}
    whose = "fidryma01-pitcher" if place == "P" else "rosepe01-batter"
    for plays, points in ((0, 0), (1000, most)):
        ratings = reworked(whose=whose, fielding={place: usual | {"plays": plays}})
        assert ratings["fielding"] == {place: points}


@pytest.mark.parametrize(
    ("games", "mark"),
    [
        ({"SS": 150, "2B": 4}, None),
        ({"SS": 60, "3B": 30}, "IF"),
        ({"LF": 60, "CF": 30, "1B": 30}, "OF"),
        ({"2B": 60, "RF": 30}, "IF & OF"),
    ],
)
def test_versatility(games, mark):
    played = {place: {"g": count} for place, count in games.items()}
    assert reworked(fielding=played)["versatility"] == mark


@pytest.mark.parametrize(("games", "letter"), [(162, "A"), (140, "B"), (100, "C"), (60, "D")])
def test_injury_letters(games, letter):
    assert reworked(games)["injury"] == letter


def test_a_filter_changes_no_number():
    whole, chosen = build(1976, GAME), build(1976, GAME, team=("Reds",), min_pa=400)
    assert [card(whole, each["id"]) for each in chosen.cards] == chosen.cards


@pytest.mark.parametrize(
    ("edit", "place"),
    [
        ({"h": 30}, ("ratings", "h")),
        ({"h": 2}, ("ratings", "rolls")),
        ({"w": 0}, ("ratings", "rolls", "hit_by_pitch")),
        ({"h": 25}, ("ratings", "rolls", "strikeout")),
        ({"fielding": {"3B": 4}}, ("ratings", "fielding", "3B")),
    ],
)
def test_a_hand_edit_that_cannot_be_printed_is_found(edit, place):
    schmidt = deepcopy(card(build(1976, GAME), "schmimi01-batter"))
    schmidt["ratings"] |= edit
    assert [breach.place for breach in card_breaches(schmidt, RULES)] == [place]


@pytest.mark.parametrize("h", [0, 4, 28])
def test_a_house_h_keeps_the_rolls_in_step(h):
    schmidt = deepcopy(card(build(1976, GAME), "schmimi01-batter"))
    RULES.override(schmidt, "h", h)
    assert potential(schmidt) == (h, 8) and not card_breaches(schmidt, RULES)
    assert_rolls_agree([schmidt])


def test_a_league_without_standings_plays_as_many_games_as_its_busiest_batter():
    line = {"ab": 60, "h": 15, "doubles": 2, "triples": 0, "hr": 1, "bb": 5, "so": 9}
    batting = [{"g": games, **line} for games in (20, 19, 16, 10, 9, 9, 9, 9, 9)]
    cards = rate_invented(season_of(batting), GAME).cards
    assert [each["ratings"]["injury"] for each in cards[:5]] == list("AABCD")


def test_parameters_and_house_recipes_change_the_cards(tmp_path):
    recipe = tmp_path / "house.yaml"
    recipe.write_text("extends: time-travel\nratings: {patience: ratings.w * 2}\n")
    changes = {"average_pitcher.h": 9.5, "share_of_starts.hard_luck": 1}
    cardset = statcards.build_season(1976, game=recipe, team="Reds", set=changes)
    morgan = card(cardset, "morgajo02-batter")["ratings"]
    assert (morgan["h"], morgan["patience"]) == (9, 20)
    assert {each["ratings"].get("rank") for each in cardset.cards} == {None, "HARD-LUCK"}


def test_a_card_keeps_its_teams_games_once():
    basis = card(build(1976, GAME), "morgajo02-batter")["basis"]
    assert list(basis) == ["league", "team_games", "fielding", "played_at", "in play"]
    assert basis["team_games"] == 162
