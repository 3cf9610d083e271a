"""What the shipped baseball recipes added to the language, on three rows worked by hand."""

import statcards
from recipe.recipes import SMALL, build, ratings, refusal
from statcards.games import game_of
from statcards.games.summary import summary_tables


def test_a_recipes_own_functions_can_use_each_other(tmp_path):
    recipe = """\
functions:
  twice: {takes: [x], formula: k * x}
  above: {takes: [x, group], formula: "twice(x) - mean(x, group)"}
ratings: {c: "above(a + 1, team)"}
"""
    cardset = build(tmp_path, SMALL + recipe)
    assert ratings(cardset) == {"Ann": {"c": 9.5}, "Bea": {"c": -0.5}, "Cy": {"c": 7}}
    assert "= above(6 + 1, team) = 9.5" in statcards.explain(cardset, "Ann")


def test_functions_cannot_call_themselves_or_multiply_without_end(tmp_path):
    itself = "functions: {f: {takes: [x], formula: f(x)}}\nratings: {c: f(a)}\n"
    assert [problem.code for problem in refusal(tmp_path, SMALL + itself)] == ["unknown-function"]
    doubling = "".join(
        f"  f{n + 1}: {{takes: [x], formula: f{n}(x) + f{n}(x)}}\n" for n in range(50)
    )
    recipe = f"functions:\n  f0: {{takes: [x], formula: x}}\n{doubling}ratings: {{c: f50(a)}}\n"
    assert refusal(tmp_path, SMALL + recipe)[0].code == "too-large"


def test_deal_fills_its_room_and_has_matches_whole_items(tmp_path):
    recipe = """\
ratings:
  dealt: deal(20, 1, a, 4)
  none: deal(20, 1, 0, 0)
  is_in: has(list("Anna", "bea"), name)
"""
    assert ratings(build(tmp_path, SMALL + recipe)) == {
        "Ann": {"dealt": 12, "none": 0, "is_in": False},
        "Bea": {"dealt": 4, "none": 0, "is_in": True},
        "Cy": {"dealt": 12, "none": 0, "is_in": False},
    }


def test_each_repeats_a_formula_or_adds_it_up(tmp_path):
    recipe = """\
steps:
  large.@: {each: [0, 5], formula: "if(a > @, a - @, blank)", optional: true}
ratings:
  times.@: {each: [2, 3], formula: a * @}
  over: {each: [0, 5], formula: "first_of(large.@, 0)"}
"""
    cardset = build(tmp_path, SMALL + recipe)
    assert ratings(cardset)["Ann"] == {"times": {"2": 12, "3": 18}, "over": 7}
    told = statcards.explain(cardset, "Bea")
    assert "large.0 =" in told and "large.5 =" not in told and "with @ as 0 and 5" in told


def test_a_summary_ranks_each_group(tmp_path):
    recipe = "ratings: {c: 'min(a, 3)'}\nsort: [-c, name]\nsummary: [row.rank, name, c]\n"
    cardset = build(tmp_path, (SMALL + recipe).replace("team: {type: text}, ", ""))
    (step,) = summary_tables(game_of(cardset), cardset)
    assert [" ".join(row).strip() for row in step.table] == [
        "Rank Name C",
        "1 Ann 3",
        "1 Cy 3",
        "3 Bea 1",
    ]
    assert refusal(tmp_path, SMALL + recipe.replace("name, c]", "cc]"))[0].code == "unknown-name"


def test_places_lists_and_sharing(tmp_path):
    recipe = """\
ratings:
  order: place(a)
  lower: league_before(a, a)
  best: by_most(a, "A", b, "B", 2, "two")
  second: fit(5, 2, a, 4)
"""
    assert ratings(build(tmp_path, SMALL + recipe)) == {
        "Ann": {"order": 1, "lower": 1, "best": ["A", "B", "two"], "second": 2},
        "Bea": {"order": 3, "lower": 0, "best": ["two", "A"], "second": 4},
        "Cy": {"order": 2, "lower": 7, "best": ["A", "two"], "second": 2},
    }
