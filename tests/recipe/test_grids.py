"""Charts that list every roll: in columns, and with rolls split by another die."""

import random
import re
from collections import Counter

import pytest
import yaml

import statcards
from helpers import run
from recipe.recipes import ROWS, SMALL, build, ratings, refusal, written

THREE_COLUMNS = """\
columns: {hr: {}, triples: {}, doubles: {}, singles: {}, bb: {}, so: {}}
charts:
  card:
    dice: 2d6
    columns: [1, 2, 3]
    split: d20
    results:
      home_run: {formula: hr / 108, better: higher}
      triple: {formula: triples / 108, better: higher}
      double: {formula: doubles / 108, better: higher}
      single: {formula: singles / 108, better: higher}
      walk: {formula: bb / 108, better: higher, split: false}
      strikeout: so / 108
      x_ss: {formula: 7 / 108, split: false}
      x_cf: {formula: 3 / 108, split: false}
      x_p: {formula: 2 / 108, split: false}
      ground: 0.15
      fly: rest
"""
COUNTS = {"hr": "home_run", "triples": "triple", "doubles": "double", "singles": "single"}
COUNTS |= {"bb": "walk", "so": "strikeout"}
USUAL = {"hr": 3, "triples": 0.6, "doubles": 5, "singles": 16, "bb": 9, "so": 20}


def players(count, seed=1):
    luck = random.Random(seed)
    return [
        {"name": f"P{n}", **{key: round(x * luck.uniform(0.3, 1.4), 2) for key, x in USUAL.items()}}
        for n in range(count)
    ]


def cells(chart):
    return {(column, roll): own for column, rolls in chart.items() for roll, own in rolls.items()}


def chances(chart, columns=("1", "2", "3")):
    """Of 108, counted from the cells: a 7 comes in six ways, and a 2 in one."""
    counts = Counter()
    for (column, roll), own in cells(chart).items():
        for name, faces in ({own: 20} if isinstance(own, str) else own).items():
            counts[name] += (6 - abs(int(roll) - 7)) * faces / 20 * (column in columns)
    return counts


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    return build(tmp_path_factory.mktemp("grids"), THREE_COLUMNS, players(60))


def test_every_roll_is_used_and_each_result_is_near_its_chances(league):
    for row in players(60):
        chart = ratings(league)[row["name"]]["card"]
        given = chances(chart)
        assert given.total() == pytest.approx(108)
        assert [given[name] for name in ("x_ss", "x_cf", "x_p")] == [7, 3, 2]
        for key, name in COUNTS.items():
            assert abs(given[name] - row[key]) <= (0.5 if name == "walk" else 0.15) + 1e-9
        splits = [own for own in cells(chart).values() if isinstance(own, dict)]
        assert all(
            len(own) == 2 and sum(own.values()) == 20 and "walk" not in own for own in splits
        )


def test_good_results_gather_in_the_first_column(league):
    good = ["home_run", "triple", "double", "single", "walk"]
    for own in ratings(league).values():
        first, everywhere = chances(own["card"], "1"), chances(own["card"])
        assert sum(first[name] for name in good) >= 0.6 * min(36, sum(everywhere[n] for n in good))


def test_a_small_change_in_a_record_moves_few_cells(league, tmp_path):
    rows = [row | {"hr": row["hr"] + 0.2} for row in players(60)]
    old, new = ratings(league), ratings(build(tmp_path, THREE_COLUMNS, rows))
    moved = [
        sum(own != cells(new[name]["card"])[at] for at, own in cells(old[name]["card"]).items())
        for name in old
    ]
    assert sorted(moved)[len(moved) * 3 // 4] == 1
    assert sum(moved) / len(moved) < 2


def test_a_set_stores_numbers_and_is_explained_checked_and_compared(league, tmp_path):
    (saved,) = statcards.save(league, tmp_path / "old", only="yaml")
    stored = yaml.safe_load(saved.read_bytes())["cards"][0]["ratings"]["card"]
    assert [list(stored), list(stored[1])] == [[1, 2, 3], list(range(2, 13))]
    assert statcards.load(saved).cards == league.cards
    told = statcards.explain(saved, "P7")
    assert "on 2d6 in 3 columns" in told and "differs from" not in told
    assert statcards.check(saved)["differ"] == []
    rows = players(60)
    rows[7]["hr"] += 1
    statcards.save(build(tmp_path, THREE_COLUMNS, rows), tmp_path / "new", only="yaml")
    assert "Home run" in run("diff", saved, tmp_path / "new").stdout


@pytest.mark.parametrize("value", [0, 2.3, 7])
def test_a_house_rating_is_dealt_again_and_takes_from_the_rest(league, tmp_path, value):
    lines = (
        f"- {{card: P{n}, rating: home_run, value: {value}, reason: Vote}}\n" for n in range(20)
    )
    house = written(tmp_path, "h.yaml", "".join(lines))
    cardset = build(tmp_path, THREE_COLUMNS, players(20), overrides=house)
    for name, own in ratings(cardset).items():
        before, after = chances(ratings(league)[name]["card"]), chances(own["card"])
        assert after["home_run"] == pytest.approx(value, abs=0.151)
        assert after["walk"] == before["walk"]
    assert statcards.check(cardset)["differ"] == []


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ({"single": 7, "fly": 12}, "split into 19 faces"),
        ({"walk": 7, "fly": 13}, "walk may not be"),
        ("singel", "It must be home_run"),
    ],
)
def test_an_edited_roll_must_be_sound(tmp_path, cell, words):
    cardset = build(tmp_path, THREE_COLUMNS, players(1))
    cardset.cards[0]["ratings"]["card"]["2"]["5"] = cell
    (problem,) = statcards.validate(cardset)
    assert words in str(problem)


@pytest.mark.parametrize(
    ("keys", "results", "expected"),
    [
        ("dice: d2, split: d10", "p: 0.65, q: rest", {"1": "p", "2": {"p": 3, "q": 7}}),
        (
            "dice: d2, columns: [L, R]",
            "p: 0.7, never: 0, q: rest",
            {"L": {"1": "p", "2": "p"}, "R": {"1": "p", "2": "q"}},
        ),
        ("dice: d2, split: d10", "p: 0.65, r: 0.35, q: rest", {"1": "p", "2": {"p": 3, "r": 7}}),
        ("dice: d2, split: d10", "p: b / 8, q: rest", None),
    ],
)
def test_columns_or_splits_alone(tmp_path, keys, results, expected):
    cardset = build(tmp_path, f"{SMALL}charts: {{c: {{{keys}, results: {{{results}}}}}}}")
    assert ratings(cardset)["Cy"] == ({"c": expected} if expected else {})
    assert statcards.validate(cardset) == []
    assert "differs from" not in statcards.explain(cardset, "Cy")


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("dice: d6, split: 2d6", "bad-dice"),
        ("dice: d100, columns: [1, 2, 3]", "too-large"),
        ("dice: d1000, show: rolls", "too-large"),
        ("dice: d6, columns: [1, 1]", "duplicate-name"),
    ],
)
def test_a_grid_that_cannot_be_is_refused(tmp_path, keys, code):
    (problem,) = refusal(tmp_path, f"{SMALL}charts: {{c: {{{keys}, results: {{p: a, q: 2}}}}}}")
    assert problem.code == code


def printed(cardset, folder):
    """The words of the first sheet, in the order in which they were drawn."""
    (page,) = statcards.print_sheets(cardset, folder / "sheets", only="html")
    return " ".join(re.sub(r"<[^>]*>", " ", page.read_text(encoding="utf-8")).split())


def test_a_card_prints_each_split_with_the_faces_of_both_results(tmp_path):
    cardset = build(tmp_path, THREE_COLUMNS, players(1))
    text = printed(cardset, tmp_path)
    splits = [
        own for own in cells(cardset.cards[0]["ratings"]["card"]).values() if type(own) is dict
    ]
    assert splits
    for (first, faces), (second, _) in (own.items() for own in splits):
        low, high = "1" if faces == 1 else f"1–{faces}", "20" if faces == 19 else f"{faces + 1}–20"
        assert f"{first.replace('_', ' ').capitalize()} {low}" in text
        assert f"{second.capitalize()} {high}" in text


@pytest.mark.parametrize(
    ("chart", "card"),
    [("show: rolls, ", ""), ("", "card: {blocks: [{chart: c, show: rolls}]}")],
)
def test_any_chart_can_be_printed_roll_by_roll(tmp_path, chart, card):
    recipe = (
        f"{SMALL}charts: {{c: {{dice: d66, {chart}results: {{Goal: 0.25, Save: rest}}}}}}\n{card}"
    )
    text = printed(build(tmp_path, recipe, ROWS[:1]), tmp_path)
    assert (text.count("Goal"), text.count("Save")) == (9, 27)
    assert "11 12 13 14 15 16 21" in text


VARIETIES = """\
charts:
  c:
    dice: d4
    split: d10
    results: {hit: 0.35, long_hit: {formula: 0.3, counts_as: hit}, out: rest}
plays: {swing: {sides: {batter: {times: 1}}, rolls: {first: {read: batter.c}}}}
"""


def test_a_variety_takes_whole_rolls_and_plays_as_its_main_result(tmp_path):
    cardset = build(tmp_path, SMALL + VARIETIES)
    rolls = {"1": "long_hit", "2": "hit", "3": {"hit": 6, "out": 4}, "4": "out"}
    assert ratings(cardset)["Cy"]["c"] == rolls
    assert statcards.odds(cardset, "Cy", "Cy")["plays"]["swing"] == {"hit": 0.65, "out": 0.35}
    for wrong in ("hti", "long_hit"):
        (problem,) = refusal(tmp_path, SMALL + VARIETIES.replace("as: hit", f"as: {wrong}"))
        assert "Name hit or out" in problem.remedy


def test_a_roll_that_is_rounded_up_takes_nothing_from_the_next(tmp_path):
    lines = "charts: {c: {dice: 2d6, split: d4, results: {p: a / 360, q: 0.1, r: 0.1, s: rest}}}"
    rows = [{"name": f"P{n}", "a": n} for n in range(1, 280)]
    assert statcards.validate(build(tmp_path, "columns: {a: {}}\n" + lines, rows)) == []


def test_a_house_rating_that_coarse_rolls_cannot_give_is_no_hand_edit(tmp_path):
    coarse = THREE_COLUMNS.replace("2d6\n    columns: [1, 2, 3]", "3d6").replace("d20", "d6")
    lines = (f"- {{card: P{n}, rating: single, value: {20 + n}, reason: Vote}}" for n in range(20))
    house = written(tmp_path, "h.yaml", "\n".join(lines))
    assert statcards.check(build(tmp_path, coarse, players(20), overrides=house))["differ"] == []
