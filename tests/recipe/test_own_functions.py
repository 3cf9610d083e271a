"""What the shipped baseball recipes added to the language, on three rows worked by hand."""

import statcards
from recipe.recipes import SMALL, build, ratings, refusal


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
