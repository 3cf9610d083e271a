"""A recipe from a stranger is only data, and so is a set that holds one."""

import pytest

import statcards
from helpers import run
from recipe.recipes import ROWS, SMALL, build, ratings, refusal, with_formula, written

DOUBLING = "".join(f"  s{n + 1}: s{n} & s{n}\n" for n in range(80))
TOO_LARGE = {
    "a long formula": with_formula("a" + " + 1" * 600),
    "deep brackets": with_formula("(" * 900 + "a" + ")" * 900),
    "deep functions": with_formula("abs(" * 100 + "a" + ")" * 100),
    "a huge number": with_formula("1e300"),
    "many steps": with_formula("a") + "steps:\n" + "".join(f"  s{n}: a\n" for n in range(1000)),
    "many parts": with_formula("a")
    + "steps:\n"
    + "".join(f"  s{n}: max({'a,' * 900}a)\n" for n in range(30)),
    "a long file": with_formula("a") + f"about: {'x' * 400_000}\n",
    "deep YAML": with_formula("a") + f"card: {'[' * 200}{']' * 200}\n",
}


@pytest.mark.parametrize("case", TOO_LARGE)
def test_size_and_nesting_have_limits(tmp_path, case):
    assert {problem.code for problem in refusal(tmp_path, TOO_LARGE[case])} == {"too-large"}


def many(count, entry):
    return "{" + ", ".join(f"x{n}: {entry}" for n in range(count)) + "}"


@pytest.mark.parametrize(
    ("sections", "words"),
    [
        (f"ratings: {many(201, 'a')}", "201 entries here, and the limit is 200"),
        (
            f"ratings: {{y: a}}\nsteps: {many(1001, 'a')}",
            "1,001 entries here, and the limit is 1,000",
        ),
        (f"ratings: {{y: a}}\nsteps: {many(1000, 'a')}", "limit of 1,000 formulas"),
        (f"charts: {{c: {{dice: d6, results: {many(101, 'a')}}}}}", "the limit is 100"),
        (f"kinds: {many(11, '{ratings: {y: a}}')}", "the limit is 10"),
        (
            f"ratings: {{y@: {{formula: a, each: {[*range(51)]}}}}}",
            "51 items. It must list at most 50",
        ),
    ],
    ids=lambda value: value[:12],
)
def test_a_limit_is_named(tmp_path, sections, words):
    (problem,) = refusal(tmp_path, SMALL + sections)
    assert words in str(problem)


@pytest.mark.parametrize("dice", ["d1", "0d6", "d999999", "50d50", "9d6", "d6; x"])
def test_dice_have_limits(tmp_path, dice):
    recipe = f"{SMALL}charts:\n  c:\n    dice: {dice}\n    results: {{p: 1}}\n"
    assert [problem.code for problem in refusal(tmp_path, recipe)] == ["bad-dice"]


def test_the_search_for_totals_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("statcards.recipe.charts.best_totals.TRIES_FOR_A_CHART", 5)
    monkeypatch.setattr("statcards.recipe.charts.best_totals.TRIES_FOR_A_CARD", 0)
    recipe = f"{SMALL}charts:\n  c: {{dice: 3d6, results: {{p: 1, q: 2, r: 4}}}}\n"
    assert [problem.code for problem in refusal(tmp_path, recipe)] == ["too-large"]


def test_text_and_nested_tests_cannot_grow_without_end(tmp_path):
    nested = "if(" * 50 + "a > 1" + ", true, false)" * 50
    recipe = f"{SMALL}steps:\n  s0: name\n{DOUBLING}ratings:\n  x: s80\n  y: {nested}\n"
    given = ratings(build(tmp_path, recipe))["Ann"]
    assert (len(given["x"]), given["y"]) == (500, True)


@pytest.mark.parametrize(
    "formula", ['__import__("os").system("exit")', "a.__class__", 'open("rows.csv")', "{{ 7*7 }}"]
)
def test_a_formula_is_never_python(tmp_path, formula):
    (problem,) = refusal(tmp_path, with_formula(formula))
    assert problem.code in ("bad-formula", "unknown-name", "unknown-function")


@pytest.mark.parametrize("step", ["os:system", "os.system", "title_bout.game:GAME"])
def test_only_shipped_steps_can_be_called(tmp_path, step):
    (problem,) = refusal(tmp_path, with_formula("a") + f"calls: {step}\n")
    assert (problem.code, problem.field) == ("unknown-name", "calls")


def test_a_recipe_opens_no_file_outside_its_folder(tmp_path):
    outside = written(tmp_path, "outside.yaml", with_formula("a"))
    (inner := tmp_path / "inner").mkdir()
    names = ["../outside.yaml", "..\\outside.yaml", str(outside), "game.yaml"]
    try:
        (inner / "link.yaml").symlink_to(outside)
        names.append("link.yaml")
    except OSError:  # Windows may not allow links
        pass
    for name in names:
        assert [p.code for p in refusal(inner, f"extends: {name}\n")] == ["unknown-game"]


@pytest.mark.filterwarnings("ignore::statcards.InputWarning")
def test_a_recipes_text_is_never_markup_a_template_or_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nasty = "../../<script>$x</script>{% raw %}"
    recipe = f"""\
title: "{nasty}"
credits: ["{nasty}"]
group: side
columns: {{side: {{type: text, label: "{nasty}"}}, a: {{label: "{nasty}"}}}}
ratings:
  x: {{formula: '"{nasty}"', label: "{nasty}"}}
charts:
  c: {{dice: d6, label: "{nasty}", results: {{"<script>": 1}}}}
"""
    cardset = build(tmp_path, recipe, [{"name": "Ann", "side": nasty, "a": 1}])
    files = statcards.save(cardset, pdf_per_team=True, backs=True)
    assert all((tmp_path / "build") in path.resolve().parents for path in files)
    assert run("check", files[0], "-o", "check.html").exit_code == 0
    for page in (files[1], tmp_path / "check.html"):
        html = page.read_text(encoding="utf-8")
        assert "&lt;script&gt;$x" in html
        assert "<script>$x" not in html


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("x: a", "x: " + "(" * 900 + "a" + ")" * 900, "too-large"),
        ("x: a", "x: open(a)", "unknown-function"),
        ("  name: game\n", "  name: ../game\n", "bad-value"),
        ("  name: game\n", "  name: game\n  calls: os:system\n", "unknown-name"),
    ],
    ids=["deep", "function", "name", "calls"],
)
def test_a_sets_recipe_is_checked_like_any_other(tmp_path, old, new, code):
    (path,) = statcards.save(build(tmp_path, with_formula("a"), ROWS), tmp_path, only="yaml")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    (problem,) = statcards.validate(path)
    assert (problem.code, problem.field.startswith("recipe."), bool(problem.line)) == (
        code,
        True,
        True,
    )
