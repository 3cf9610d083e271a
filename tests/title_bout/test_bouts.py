"""Our rules for a bout: that the recipe plays the printed page, and how its bouts come out."""

import random
import re
from collections import Counter
from itertools import accumulate
from pathlib import Path

import pytest

import statcards
from helpers import run

PUBLISHED = Path(__file__).parents[2] / "raw" / "boxers" / "published.csv"
HEADS = "Boxer,Rating,PL,HP,DEF,KDR1,KOR"
# The page's table: by your choice and your opponent's, the change to Land and the big ones dice.
SQUARES = {
    "box": {"box": (0, [6]), "slug": (10, [6]), "cover": (0, [])},
    "slug": {"box": (0, [5, 6]), "slug": (10, [5, 6]), "cover": (0, [6])},
    "cover": {"box": (-10, [6]), "slug": (0, [6]), "cover": (-10, [])},
}
THROWS = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]


@pytest.fixture(scope="module")
def published():
    return statcards.build_boxers(PUBLISHED)


def numbers(own, other, is_heavy):
    """Land, Down, Out and TKO, as the page has a player work them out."""
    power = "JIHGFEDCBA".index(own["power"]) + 3
    counts = [0, 6, *range(10, 26, 2)] if is_heavy else range(0, 20, 2)
    chins = (counts["JIHGFEDCBA".index(other[each])] for each in ("knockdown", "knockout"))
    sums = own["base"] + other["defense"], *(power + each for each in chins)
    apart = min(abs(own["base"] - other["base"]), 10)
    tko = 50 - 2 * apart if own["base"] > other["base"] else 50 + 2 * apart
    return *(THROWS[min(max(each, 1), 30) - 1] for each in sums), tko


def by_hand(cards, dice):
    """The winner, or None; and whether it was stopped."""
    points, rounds, order = [0, 0], [0, 0], dice.choice([(0, 1), (1, 0)])
    for number in range(1, 16):
        leads, scored = (rounds[0] - rounds[1], rounds[1] - rounds[0]), [0, 0]
        corners = [
            "slug" if n <= -3 else "cover" if n >= 3 and number >= 10 else "box" for n in leads
        ]
        for who in order * 2:
            land, down, out, tko = cards[who]
            change, big = SQUARES[corners[who]][corners[1 - who]]
            if (throw := dice.choice(THROWS)) > land + change:
                continue
            if throw % 10 not in big:
                scored[who] += 2 if throw % 10 >= 4 else 1
            elif dice.choice(THROWS) > down:
                scored[who] += 5
            elif dice.choice(THROWS) > out:
                scored[who] += 8
            else:
                return who, True
            if points[who] + scored[who] >= tko:
                return who, True
        for who in order:
            points[who] += scored[who]
            rounds[who] += scored[who] > scored[1 - who]
    if rounds[0] != rounds[1]:
        return rounds.index(max(rounds)), False
    return (points.index(max(points)) if abs(points[0] - points[1]) >= 5 else None), False


@pytest.mark.parametrize(
    ("names", "is_heavy"),
    [
        (("Ketchel", "Griffith"), False),
        (("Graziano", "Zale"), False),
        (("Rudi Lubbers", "Joe Louis"), True),
    ],
)
def test_the_odds_are_those_of_the_printed_page(published, names, is_heavy):
    a, b = (next(c["ratings"] for c in published.cards if c["name"] == name) for name in names)
    cards, dice, bouts = (
        [numbers(a, b, is_heavy), numbers(b, a, is_heavy)],
        random.Random(1),
        10_000,
    )
    fought = [by_hand(cards, dice) for _ in range(bouts)]
    winners = Counter(winner for winner, _ in fought)
    counts = [winners[0], winners[1], winners[None], sum(stopped for _, stopped in fought)]
    odds = statcards.odds(published, *names)["contest"]
    exact = [*odds["wins"], odds["draw"], odds["stopped"]]
    assert exact == pytest.approx([each / bouts for each in counts], abs=0.015)


def test_the_pages_example_and_letters_are_right(published):
    robinson, zale = (
        next(c["ratings"] for c in published.cards if c["name"] == name)
        for name in ("Robinson", "Zale")
    )
    blocks = published.recipe["pages"]["closing"][1]["blocks"]
    example, letters, *_ = (each["table"] for each in blocks if "table" in each)
    tables = (published.recipe["tables"][f"{n}_values"] for n in ("power", "chin", "heavy_chin"))
    assert [row[1:] for row in letters] == [[own[x] for x in "ABCDEFGHIJ"] for own in tables]
    assert [int(row[2][-2:]) for row in example] == list(numbers(robinson, zale, False)[:3])


def test_equals_win_equally_and_one_step_of_any_rating_helps(gym):
    rows = {
        "Plain": "9,41,7,0,3,3",
        "Twin": "9,41,7,0,3,3",
        "Base": "10,41,7,0,3,3",
        "Power": "9,41,8,0,3,3",
        "Defense": "9,41,7,-1,3,3",
        "Knockdown": "9,41,7,0,2,3",
        "Knockout": "9,41,7,0,3,2",
    }
    cardset = gym.build("\n".join([HEADS, *map(",".join, rows.items())]))
    wins = {name: statcards.odds(cardset, name, "Plain")["contest"]["wins"] for name in [*rows][1:]}
    twin, plain = wins.pop("Twin")
    assert twin == plain
    assert all(his > other + 0.02 for his, other in wins.values())


def test_louis_beats_lubbers(published):
    assert statcards.odds(published, "Louis", "Lubbers")["contest"]["wins"][0] >= 0.9


def test_the_middleweights_bouts_end_as_real_ones_do():
    eight = statcards.build_boxers(PUBLISHED, division="middleweight")
    played = statcards.replay(eight, games=14, seasons=100)
    assert 0.30 <= played["stopped"] / played["contests"] <= 0.55
    assert 0.005 < sum(each["drawn"] for each in played["standings"]) / (8 * 14) < 0.06
    by_then = list(accumulate(played["stopped_by_period"]))
    assert by_then[6] < played["stopped"] / 2 < by_then[8]


def test_a_house_rating_is_what_fights(gym):
    house = "overrides: [{card: Zale, ratings: {knockdown: J, knockout: J}, reason: Vote}]"
    zale, greb = statcards.odds(gym.build(PUBLISHED, overrides=house), "Zale", "Greb")["contest"][
        "wins"
    ]
    assert zale == greb


@pytest.mark.parametrize("seed", range(4))
def test_a_bout_is_told_round_by_round(published, seed):
    bout = statcards.replay(published, away="Zale", home="Greb", seed=seed)
    worth = {"Jab": 1, "Hook": 2, "Big punch": 5, "Knockdown": 8}
    told = Counter()
    for turn in bout["turns"]:
        name, result = re.fullmatch(r"(\w+): .*\. (.*)\.", turn).groups()
        told[name] += worth.get(result, 0)
    assert bout["points"] == [told["Zale"], told["Greb"]]
    assert bout["points"] == [sum(each) for each in zip(*bout["periods"], strict=True)]
    assert bout["stopped"] or len(bout["periods"]) == 15


def test_a_tournament_follows_the_printed_bracket(gym):
    rows = (f"Seed{seed},{12 - seed},41,8,0,3,2" for seed in (4, 6, 1, 3, 5, 2))
    cardset = gym.build("\n".join([HEADS, *rows]))
    (played,) = statcards.replay(cardset)["tournaments"]
    bouts = [[re.findall(r"Seed(\d)", line) for line in stage] for stage in played["stages"]]
    assert [set(each) for each in bouts[0]] == [{"4", "5"}, {"3", "6"}]
    winners = [[each[-1] if each[2:] else each[0] for each in stage] for stage in bouts]
    assert [set(each) for each in bouts[1]] == [{"1", winners[0][0]}, {"2", winners[0][1]}]
    assert set(bouts[2][0]) == set(winners[1])
    assert played["champion"] == f"Seed{winners[2][0]}"


def test_the_better_seed_goes_on_after_a_draw(gym):
    cardset = gym.build(f"{HEADS}\nAnn,9,41,1,0,1,1\nBea,9,41,1,0,1,1")
    played = statcards.replay(cardset, seasons=1000)
    ann = next(each for each in played["standings"] if each["name"] == "Ann")
    titles = {each["name"]: each["won"] for each in played["tournaments"][0]["titles"]}
    assert ann["drawn"] > 0.02
    assert titles["Ann"] == pytest.approx(1000 * (ann["won"] + ann["drawn"]), abs=10)


def test_each_division_has_its_own_tournament_and_cannot_fight(published, tmp_path):
    statcards.save(published, tmp_path / "set", only="yaml")
    told = run("replay", tmp_path / "set").stdout
    assert re.search(r"Heavyweight: Champion\s+Joe Louis", told)
    assert "Middleweight: Quarter-finals" in told
    refused = run("replay", tmp_path / "set", "--away", "Heavyweight", "--home", "Zale")
    assert (refused.exit_code, "is a division" in refused.output) == (2, True)


@pytest.mark.parametrize("folder", ["sets", "sets-with-recipes"])
def test_a_set_from_before_the_rules_keeps_its_code_and_is_told_how_to_fight(folder):
    old = Path(__file__).parents[1] / "released" / "format-1" / folder / "title-bout-mini.yaml"
    assert "18C-2JJ" in run("explain", old, "Greb").stdout
    assert "Build it again" in " ".join(run("replay", old).output.split())
