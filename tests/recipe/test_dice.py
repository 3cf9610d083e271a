import random
from itertools import product

import numpy as np
import pytest

import statcards
from recipe.recipes import ROWS, SMALL, build, ratings, refusal, written
from statcards.recipe.charts.best_totals import TotalsDealer
from statcards.recipe.charts.near_totals import near_totals
from statcards.recipe.dice import Dice


def chart(dice, results, more=""):
    return f"{SMALL}charts:\n  c:\n    dice: {dice}\n    results: {{{results}}}\n{more}"


@pytest.mark.parametrize(
    ("dice", "results", "dealt"),
    [
        ("d20", "p: 1/3, q: 1/3, r: rest", {"p": 7, "q": 7, "r": 6}),
        ("d6", "r: rest, p: 0.25, q: 0.25", {"r": 3, "p": 2, "q": 1}),
        ("d1000", "p: 0.2996, q: rest", {"p": 300, "q": 700}),
        ("d88", "p: a, q: b, r: 6", {"p": 24, "q": 16, "r": 24}),
        ("d666", "p: 0.25, q: rest", {"p": 54, "q": 162}),
        ("666 faces", "p: 0.5, q: rest", {"p": 333, "q": 333}),
        ("D7", "p: 0, q: rest", {"p": 0, "q": 7}),
        ("2d6", "p: 1/36, q: rest", {"p": [2], "q": list(range(3, 13))}),
    ],
)
def test_faces_go_by_largest_remainder_with_ties_in_order(tmp_path, dice, results, dealt):
    assert ratings(build(tmp_path, chart(dice, results), ROWS[:1]))["Ann"] == {"c": dealt}


def test_ranges_are_printed_as_the_dice_are_read():
    assert Dice.named("d66").ranges([4, 0, 6, 1, 25]) == ["11-14", "", "15-24", "25", "26-66"]
    assert Dice.named("d88").ranges([9, 55]) == ["11-21", "22-88"]
    assert Dice.named("d666").ranges([7, 30, 179]) == ["111-121", "122-211", "212-666"]
    assert Dice.named("d44").ranges([5, 11]) == ["11-21", "22-44"]
    assert Dice.named("2d6").ranges([[2, 3, 4, 9], []]) == ["2-4, 9", ""]


@pytest.mark.parametrize(("count", "sides", "results"), [(2, 6, 3), (2, 4, 5), (3, 4, 3)])
def test_no_sharing_of_totals_has_a_smaller_largest_error(count, sides, results):
    rolls = list(map(sum, product(range(1, sides + 1), repeat=count)))
    possible = {(0,) * results}
    for total in set(rolls):
        possible = {
            tuple(n + rolls.count(total) * (at == taker) for at, n in enumerate(ways))
            for ways in possible
            for taker in range(results)
        }
    dealer, luck = TotalsDealer(Dice.named(f"{count}d{sides}"), 40), random.Random(3)
    for _ in range(40):
        weights = [luck.random() ** 3 for _ in range(results)]
        chances = [each / sum(weights) for each in weights]

        def error(ways, chances=chances):
            return max(abs(n / len(rolls) - p) for n, p in zip(ways, chances, strict=True))

        dealt = dealer.deal(chances)
        assert sorted(total for each in dealt for total in each) == sorted(set(rolls))
        ways = [sum(map(rolls.count, totals)) for totals in dealt]
        assert error(ways) == pytest.approx(min(map(error, possible)))


@pytest.mark.parametrize(("name", "results"), [("2d6", 14), ("3d6", 9), ("4d6", 7), ("5d6", 3)])
def test_a_large_chart_is_nearly_the_best_and_each_card_stands_alone(name, results):
    dice = Dice.named(name)
    chances = np.random.default_rng(4).dirichlet(np.arange(1, results + 1), size=20)
    dealt, dealer = near_totals(dice, chances), TotalsDealer(dice, 20)

    def worst(totals, wanted):
        return max(
            abs(dice.ways_of(own) / dice.outcomes - p)
            for own, p in zip(totals, wanted, strict=True)
        )

    costs = []
    for own, wanted in zip(dealt, chances, strict=True):
        assert sorted(total for each in own for total in each) == list(dice.rolls)
        assert near_totals(dice, wanted[None]) == [own]
        costs.append(worst(own, wanted) - worst(dealer.deal(list(wanted)), wanted))
    assert np.mean(costs) < 0.002
    assert max(costs) < 0.01


@pytest.mark.parametrize("dice", ["4d6", "7d6", "39d2"])
def test_a_large_chart_builds_and_gives_no_total_to_what_cannot_happen(tmp_path, dice):
    results = ", ".join(f"r{n}: a + {n}" for n in range(30))
    cardset = build(tmp_path, chart(dice, f"never: 0, {results}"))
    assert [each["c"]["never"] for each in ratings(cardset).values()] == [[], [], []]
    assert statcards.validate(cardset) == []
    assert "differs from" not in statcards.explain(cardset, "Bea")


@pytest.mark.parametrize("results", ["p: a / 5, q: rest", "p: 0.5 - a / 10, q: rest"])
def test_a_chance_that_cannot_be_is_an_error_with_its_cards(tmp_path, results):
    problems = refusal(tmp_path, chart("d6", results))
    assert [(p.code, p.card) for p in problems] == [("bad-chance", "Ann")]
    assert "The same goes for Cy." in problems[0].message


@pytest.mark.parametrize(
    "results", ["hit: 0.25", "hit: a", "hit: 0.25, walk: 0.1", "hit: a / 12, walk: 0.5"]
)
def test_chances_that_do_not_fill_the_dice_need_a_rest(tmp_path, results):
    (problem,) = refusal(tmp_path, chart("d20", results))
    assert problem.code == "no-rest"
    assert "`miss: rest`" in problem.remedy


@pytest.mark.parametrize(
    ("results", "more"),
    [("p: a / 2, q: 1", ""), ("p: 0.75, q: 0.25", ""), ("p: 0.3, q: 0.1", "    scale_up: true")],
)
def test_counts_and_whole_chances_need_no_rest(tmp_path, results, more):
    assert ratings(build(tmp_path, chart("d20", results, more)))["Ann"] == {"c": {"p": 15, "q": 5}}


def test_a_result_that_gets_no_face_is_reported(tmp_path):
    cardset = build(tmp_path, chart("d6", "goal: a / 30, own_goal: 0, save: rest"))
    assert ratings(cardset)["Bea"]["c"]["goal"] == 0
    (remark,) = (each for each in cardset.remarks if "d6" in each)
    assert remark.endswith("can never be rolled: Goal on 1 of 3 cards.")


def test_too_much_can_be_scaled_down_and_a_missing_figure_leaves_the_chart_off(tmp_path):
    cardset = build(tmp_path, chart("d10", "p: a, q: b, r: rest", "    scale_down: true\n"))
    cards = {card["name"]: card for card in cardset.cards}
    assert cards["Ann"]["ratings"] == {"c": {"p": 6, "q": 4, "r": 0}}
    assert cards["Cy"]["ratings"] == {}
    assert [len(cards[name]["notes"]) for name in ("Ann", "Bea", "Cy")] == [1, 0, 1]
    assert statcards.validate(cardset) == []


def test_a_formula_can_read_the_faces_that_were_dealt(tmp_path):
    recipe = chart("2d6", "p: 1/6, q: rest", "ratings: {ways: c.p}\n")
    assert ratings(build(tmp_path, recipe))["Ann"]["ways"] == 6


@pytest.mark.parametrize(
    ("dice", "value", "expected"),
    [("d6", 5, {"p": 5, "q": 1}), ("2d4", [2, 8], {"p": [2, 8], "q": [3, 4, 5, 6, 7]})],
)
def test_a_house_rating_takes_its_faces_from_the_rest(tmp_path, dice, value, expected):
    house = written(tmp_path, "h.yaml", f"- {{card: Ann, rating: p, value: {value}, reason: Vote}}")
    cardset = build(tmp_path, chart(dice, "p: 0.5, q: rest"), overrides=house)
    assert ratings(cardset)["Ann"]["c"] == expected


@pytest.mark.parametrize(("dice", "value"), [("d6", 4), ("2d4", [2])])
def test_an_edited_chart_must_still_use_every_roll_once(tmp_path, dice, value):
    cardset = build(tmp_path, chart(dice, "p: 0.5, q: rest"))
    cardset.cards[0]["ratings"]["c"]["p"] = value
    assert [problem.code for problem in statcards.validate(cardset)] == ["bad-sum"]


def test_equal_odds_always_give_the_same_totals():
    """Or an update pack would reprint a card on which 2 has only changed places with 12."""
    dice, chance = Dice.named("2d6"), random.Random(5)
    dealer, seen = TotalsDealer(dice, 400), {}
    for _ in range(400):
        rare = [chance.uniform(0.02, 0.07) for _ in range(3)]
        dealt = dealer.deal([*rare, 0.55, 0.45 - sum(rare)])
        assert seen.setdefault(tuple(map(dice.ways_of, dealt)), dealt) == dealt
    assert len(seen) < 100


def test_a_house_rating_that_takes_all_of_another_results_totals_says_so(tmp_path):
    house = written(tmp_path, "h.yaml", "- {card: Ann, rating: p, value: [2, 12], reason: Vote}")
    cardset = build(tmp_path, chart("2d6", "p: 1/36, q: 1/36, r: rest"), overrides=house)
    assert ratings(cardset)["Ann"]["c"]["q"] == []
    assert "The house ratings of Ann leave nothing for Q." in cardset.remarks
