from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import statcards
from career.builds import build, rate_invented, teams_of
from helpers import card, raw_rows, season_of
from statcards.games import game_named
from statcards.games.calcu_ball.defense import rating_at
from statcards.games.calcu_ball.ties import Batter, distinct_ratings, shared_ratings
from statcards.games.examples import example_problems
from statcards.jobs.draft import apply_draft
from statcards.problems import Report

GAME = "calcu-ball"
LINE = {"doubles": 0, "triples": 0, "hr": 0, "bb": 0, "so": 0}


def ratings_of(**figures):
    game = game_named(GAME)
    (rated,) = game.rated(game.example_frames([{"name": "A", **figures}], Report()), Report())
    return rated["ratings"]


def test_the_recipes_own_examples_hold():
    assert list(example_problems(game_named(GAME))) == []


def test_the_letters_examples():
    cards = build(1976, GAME)
    assert card(cards, "carewro01-batter")["ratings"]["batting"] == 83
    schmidt = card(cards, "schmimi01-batter")["ratings"]
    assert (schmidt["power"], schmidt["speed"]) == ("HR2", "F")
    assert card(cards, "fidryma01-pitcher")["ratings"] == {"pitching": 97}


@pytest.mark.parametrize(
    ("count", "grade"), [(0, None), (9, None), (10, "HR"), (19, "HR"), (20, "HR1"), (73, "HR6")]
)
def test_power_is_whole_tens_less_one(count, grade):
    assert ratings_of(ab=500, h=150, hr=count)["power"] == grade


@pytest.mark.parametrize(
    ("er", "outs", "rating"),
    [(0, 30, 120), (25, 300, 97), (5, 60, 97), (49, 540, 95), (13, 27, 0), (3, 0, 0)],
)
def test_pitching_rounds_half_up_and_stops_at_zero(er, outs, rating):
    assert ratings_of(role="pitcher", er=er, outs=outs) == {"pitching": rating}


@pytest.mark.parametrize("regress", [0, 100])
@pytest.mark.parametrize("year", [1871, 1884, 1935, 1976])
def test_teammates_differ_and_keep_their_order(year, regress):
    for cards in teams_of(build(year, GAME, set=(f"regress={regress}",))).values():
        batters = [each for each in cards if each["role"] == "batter"]
        assert len({each["ratings"]["batting"] for each in batters}) == len(batters)
        batters = [each for each in batters if each["stats"]["ab"] >= regress]
        batters.sort(key=lambda each: each["ratings"]["batting"])
        averages = [b["stats"]["h"] / b["stats"]["ab"] for b in batters if b["stats"]["ab"]]
        assert averages == sorted(averages)


def test_the_man_with_fewer_at_bats_gives_way():
    regular, reserve = Batter(75, Fraction(3, 10), 600), Batter(75, Fraction(301, 1000), 100)
    assert distinct_ratings([regular, reserve]) == [75, 76]


@given(st.lists(st.tuples(st.integers(0, 8), st.integers(1, 600)), min_size=1, max_size=4))
def test_no_other_ratings_move_the_team_less(lines):
    batters = [Batter(level // 2, Fraction(level, 500), at_bats) for level, at_bats in lines]

    def cost(ratings):
        return sum(b.at_bats * (r - b.rating) ** 2 for b, r in zip(batters, ratings, strict=True))

    def keeps_order(ratings):
        pairs = permutations(zip(batters, ratings, strict=True), 2)
        return all(ours < theirs for (a, ours), (b, theirs) in pairs if a.average < b.average)

    allowed = list(filter(keeps_order, permutations(range(9), len(batters))))
    chosen = tuple(distinct_ratings(batters))
    assert chosen in allowed
    assert cost(chosen) == min(map(cost, allowed))


def test_hitless_batters_stack_up_from_zero_by_at_bats():
    batters = [Batter(0, Fraction(0), at_bats) for at_bats in (1, 9, 4, 7, 2, 30, 5)]
    assert distinct_ratings([*batters, Batter(0, None, 0)]) == [6, 1, 4, 2, 5, 0, 3, 7]


@pytest.mark.parametrize(
    ("teams", "counts"),
    [(12, [2, 4, 4, 2]), (6, [1, 2, 2, 1]), (8, [1, 3, 3, 1]), (1, [0, 1, 0, 0])],
)
def test_defense_keeps_its_shares(teams, counts):
    rules = game_named(GAME).parameters
    ratings = Counter(rating_at(place, teams, rules) for place in range(1, teams + 1))
    assert [ratings[each] for each in (1, 2, 3, 4)] == counts


def test_a_house_rule_moves_the_limits_of_defense():
    changes = {"defense.last_1": 6, "defense.last_3": 6}
    teams = statcards.build_season(1976, game=GAME, set=changes).context["teams"]
    assert Counter(team["defense"] for team in teams.values()) == {1: 12, 4: 12}


def test_defense_follows_the_published_fielding_averages():
    teams = build(1976, GAME).context["teams"]
    for league in ("AL", "NL"):
        rows = [row for row in raw_rows("Teams") if row["lgID"] == league]
        rated = sorted((teams[row["teamID"]]["defense"], -float(row["FP"])) for row in rows)
        assert [defense for defense, _ in rated] == [1] * 2 + [2] * 4 + [3] * 4 + [4] * 2
        assert [average for _, average in rated] == sorted(average for _, average in rated)


def test_a_filter_changes_no_number():
    whole, chosen = build(1976, GAME), build(1976, GAME, team=("Phillies",), min_pa=400)
    assert [card(whole, each["id"]) for each in chosen.cards] == chosen.cards
    assert chosen.context["teams"]["PHI"] == whole.context["teams"]["PHI"]


def test_every_card_follows_from_itself():
    cardset = build(1884, GAME)
    ratings = [each["ratings"] for each in cardset.cards]
    assert game_named(GAME).rework(cardset.cards, cardset) == ratings


def test_missing_figures_are_estimated_or_unrated_with_a_note():
    pitching = [
        {"outs": 270, "er": 40, "h": 90, "bb": 30, "so": 50, "hr": 5, "hbp": 0, "bfp": 390},
        {"h": 45, "bb": 15, "so": 20, "hr": 2, "hbp": 0, "bfp": 195},
    ]
    cardset = rate_invented(season_of([{"ab": 100, "h": 30, **LINE}], pitching), GAME)
    lacking = card(cardset, "p1-pitcher")
    assert lacking["estimates"] == {"outs": 135, "er": 20}
    assert lacking["ratings"] == {"pitching": 80} and len(lacking["notes"]) == 2
    batter = card(cardset, "b0-batter")
    assert batter["ratings"] == {"batting": 75, "power": None, "speed": None} and batter["notes"]
    assert cardset.context["teams"]["T0"]["defense"] == 2


def test_batters_of_no_team_are_not_teammates():
    batting = [{"team": None, "ab": 100, "h": 30, **LINE}] * 3
    cardset = rate_invented(season_of(batting), GAME)
    assert [each["ratings"]["batting"] for each in cardset.cards] == [75, 75, 75]


def test_drafted_teammates_differ_and_a_trade_moves_only_the_newcomer(tmp_path):
    cardset = statcards.build_season(1976, game=GAME, league="NL")
    sixties = [c for c in cardset.cards if c["ratings"].get("batting") == 60 and "pooled" not in c]
    most, *others = (c["id"] for c in sorted(sixties, key=lambda c: -c["stats"]["ab"])[:3])

    def drafted(*ids):
        (tmp_path / "draft.csv").write_text("ID,Owner\n" + "".join(f"{i},Ann\n" for i in ids))
        apply_draft(cardset, tmp_path / "draft.csv", Report())
        assert shared_ratings(cardset.cards) == []
        assert statcards.check(cardset)["differ"] == []
        return {c["id"]: c["ratings"]["batting"] for c in cardset.cards if "owner" in c}

    first = drafted(*others)
    assert first[others[0]] == 60 and abs(first[others[1]] - 60) == 1
    after_a_trade = drafted(most)
    assert after_a_trade.items() > first.items()
    assert "Batting moved from" in card(cardset, most)["notes"][-1]
