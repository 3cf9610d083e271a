"""What formulas give. The expected values were worked by hand."""

import random
from fractions import Fraction

import pytest

import statcards
from recipe.recipes import ROWS, SMALL, build, ratings, refusal, with_formula, written

# For Ann (a 6, b 4), Bea (1, 0) and Cy (6, not recorded); or one value for all three.
VALUES = {
    "=1 + 2 * 3 - 4 / 8": 6.5,
    "-2 ^ 2 + 2 ^ -1": -3.5,
    "7 ÷ 2 × 2 − 50%": 6.5,
    "A * K": (12, 2, 12),
    'join("-", list(list(a, ""), b), blank, "z")': ("6-4-z", "1-0-z", "6-z"),
    "a + b": (10, 1, None),
    "round(2.5) & round(-2.5) & round(0.4999)": "3-30",
    "round(1.005, 2)": 1.01,
    "ROUND(1250; -2)": 1300,
    "round(100 * 183 / 600)": 31,
    "floor(0.1 * 3 * 10) + ceil(0.1 * 3 * 10) + floor(-0.5)": 5,
    "abs(-3) + sqrt(16) + ln(exp(2)) + mod(-1, 5)": 13,
    "mod(0.58 * 100, 2) + mod(0.3, 0.1) + mod(-0.3, -0.1) + mod(5.5, 2)": 1.5,
    "(2 ^ 3) ^ 2 + 2 ^ (3 ^ 2)": 576,
    "(not(a > 5)) * 10 + (not (a + 1) > 5)": (0, 11, 0),
    "fit(64,2,a,58) + max(a*2,5) + clamp(a,-1,1)": (71, 64, 71),
    'if(b > 0, team, blank) = ""': (False, True, True),
    "total(a, by a) & rank(b, by (a * 2), team)": ("121", "11", None),
    "total(a, a > 5)": (12, 1, 12),
    "min(a, b, 3)": (3, 0, None),
    "max(a, b)": (6, 1, None),
    "if(a>5,100,200) + max(1,100*a) + clamp(a, 1,100) + round(a/8,1)": (706.8, 301.1, 706.8),
    "clamp(b, 1, 3)": (3, 1, None),
    "0.1 + 0.2 = 0.3": True,
    "a == 6 and b != 0": (True, False, None),
    "a > 5 OR b > 5": (True, False, True),
    "and(a > 0, not b <> 4)": (True, False, None),
    "not(a >= 6)": (False, True, False),
    "(a > 5) * 2": (2, 0, 2),
    'team = "OWLS"': (True, True, False),
    'if(b > 0, "yes", "no")': ("yes", "no", None),
    "if(b > 0, a / b, 0)": (1.5, 0, None),
    "if(b > 0, a / b, blank)": (1.5, None, None),
    "b > 0 and a / b > 1": (True, False, None),
    "first_of(a / b, b, 9)": (1.5, 0, 9),
    "missing(b)": (False, False, True),
    "total(a) + total(b) + total(1)": 20,
    "mean(b)": 2,
    "total(a, team)": (7, 7, 6),
    "total(b, team)": (4, 4, None),
    "total(a * total(a)) + median(a) + highest(a) + lowest(b)": 181,
    "rank(a)": (1, 3, 1),
    "rank(b)": (1, 2, None),
    "rank(a, team)": (1, 2, 1),
    "percentile(a)": (50, 0, 50),
    "percentile(b)": (100, 0, None),
    "band(grades, b + 1)": ("high", "low", None),
    "lookup(points, team)": (3, 3, 4),
    'first_of(lookup(grades, b), "none")': ("none", "low", "none"),
    'text(a / 8, ".000") & " " & upper(team)': (".750 OWLS", ".125 OWLS", ".750 ELKS"),
    'join("-", a, b, "")': ("6-4", "1-0", "6"),
    'join(name, list("x", "y"), "z")': ("xAnnyAnnz", "xBeayBeaz", "xCyyCyz"),
    'list(if(a > 5, "P+", blank), if(b = 0, "S-", ""))': (["P+"], ["S-"], ["P+"]),
    'contains(team, "L") and contains(name, "a")': (True, True, False),
}


@pytest.fixture(scope="module")
def worked(tmp_path_factory):
    lines = "".join(f"  x{n}: |-\n    {formula}\n" for n, formula in list(enumerate(VALUES)))
    folder = tmp_path_factory.mktemp("formulas")
    statcards.save(build(folder, f"{SMALL}ratings:\n{lines}"), folder, only="yaml")
    return statcards.load(folder)


@pytest.mark.parametrize(("number", "formula"), list(enumerate(VALUES)))
def test_a_formula_gives(worked, number, formula):
    expected = VALUES[formula] if isinstance(VALUES[formula], tuple) else (VALUES[formula],) * 3
    assert tuple(ratings(worked)[name][f"x{number}"] for name in ("Ann", "Bea", "Cy")) == expected


def test_every_formula_works_again_from_one_saved_card(worked):
    for card in worked.cards:
        alone = statcards.CardSet(worked.game, "", "", cards=[card], recipe=worked.recipe)
        assert statcards.check(alone)["passed"]


@pytest.mark.parametrize(
    ("formula", "code", "advice"),
    [
        ("teem", "unknown-name", "Did you mean team?"),
        ("rond(a)", "unknown-function", "Did you mean round?"),
        ("SUM(a)", "unknown-function", "total(x) adds up"),
        ("band(grade, a)", "unknown-name", "Did you mean grades?"),
        ("grades", "unknown-name", "band(grades, x)"),
        ("x + 1", "circle", "x needs x"),
        ("round(a", "bad-formula", '")"'),
        ("a +", "bad-formula", "stops short"),
        ("2 a", "bad-formula", "Put a sign"),
        ("a * 0,5", "bad-formula", "1000 and 0.5"),
        ("1 < a < 5", "bad-formula", "join two tests"),
        ("a ** 2", "bad-formula", "^"),
        ("if(a > 1, 2)", "bad-formula", "takes 3 values, not 2"),
        ("max(a)", "bad-formula", "highest(x)"),
        ("AVERAGE(a, b)", "unknown-function", "(a + b) / 2"),
        ("ROUNDUP(a, 0)", "unknown-function", "if(x < 0, floor(x), ceil(x))"),
        ("TRUNC(a)", "unknown-function", "if(x < 0, ceil(x), floor(x))"),
        ("floor(a, 5)", "bad-formula", "floor(x / 5) * 5"),
        ("round(a*0,5)", "bad-formula", "write 0.5"),
        ("round(a*2,5)", "bad-formula", "write 2.5"),
        ("round(1,2*a)", "bad-formula", "write 1.2"),
        ("max(a*1,5)", "bad-formula", "write 1.5"),
        ("max(b,a*2,5)", "bad-formula", "write 2.5"),
        ("if(a>0,5;1)", "bad-formula", "write 0.5"),
        ("if(a>1,(a+b)*0,5)", "bad-formula", "write 0.5"),
        ("mean(a, b)", "bad-formula", "(a + b) / 2"),
        ("total(a, team, b)", "bad-formula", "`by b`"),
        ("median(a, b, k)", "bad-formula", "middle one of three"),
        ("highest(a, b + 1)", "bad-formula", "max(a, b)"),
        ("percentile(a, k)", "bad-formula", "top tenth"),
        ("own_share(a, b, 10, k)", "bad-formula", "`by k`"),
        ("max(a, by b)", "unknown-function", "before a group"),
        ("2^3^2", "bad-formula", "(a^b)^c"),
        ("2^-a^2", "bad-formula", "(a^b)^c"),
        ("NOT(a > 5) * 10", "bad-formula", "(not(a > 5)) * 10"),
        ("a = 1 or 2", "bad-formula", "x = 1 or x = 2"),
        ('if(b = "", 0, b)', "wrong-type", "missing(x)"),
        ("ceil(a, 0)", "bad-formula", "ceil(x) rounds up"),
        ("RANK(a, a)", "bad-formula", "Write rank(x)"),
        ("RANK(a, 1)", "bad-formula", "rank(-x)"),
        ("min(a * 100, 1,000)", "bad-formula", "comma in 1,000"),
        ("min(a,2,500)", "bad-formula", "comma in 2,500"),
        ("round(a / 1,000)", "bad-formula", "comma in 1,000"),
        ("max(a; 0,5)", "bad-formula", "comma in 0,5"),
        ("if(a > 5, Hi, Lo)", "unknown-name", 'in quotes: "Hi"'),
        ("ROUND(E2 / 2)", "unknown-name", "never a cell"),
        ("teams_met", "unknown-name", "list it under `columns`"),
        ("round()", "bad-formula", "1 or 2 values"),
        ("team + 1", "wrong-type", "needs a number"),
        ("team = 1", "wrong-type", "compares text with a number"),
        ("band(points, a)", "wrong-type", "use lookup"),
        ('text(a, "abc")', "bad-formula", "not a number format"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, formula, code, advice):
    (problem,) = statcards.validate(written(tmp_path, "game.yaml", with_formula(formula)))
    assert (problem.code, problem.file, problem.line) == (code, "game.yaml", 7)
    assert advice in str(problem)


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("a / b", "division-by-zero"),
        ("if(a / b > 1, 1, 0)", "division-by-zero"),
        ('join("", a / b)', "division-by-zero"),
        ("ln(b)", "no-value"),
        ("sqrt(a - 2)", "no-value"),
        ("band(grades, a - 2)", "no-value"),
        ("10 ^ (20 - 3 * a)", "no-value"),
    ],
)
def test_what_has_no_value_is_reported_with_the_card_and_the_step(tmp_path, formula, code):
    recipe = f"{SMALL}steps:\n  share: {formula}\nratings:\n  x: share\n"
    (problem,) = refusal(tmp_path, recipe)
    assert (problem.code, problem.card, problem.field, problem.line) == (
        code,
        "Bea",
        "steps.share",
        7,
    )


def test_a_division_by_zero_on_a_row_with_no_card_is_no_fault(tmp_path):
    cardset = build(tmp_path, with_formula("a / b + total(a)") + "keep: first_of(b, 0) > 0\n")
    assert ratings(cardset) == {"Ann": {"x": 14.5}}
    assert "No card for 2 of 3" in " ".join(cardset.remarks)


def test_a_player_who_loses_his_card_to_a_blank_cell_is_named_at_that_cell(tmp_path):
    recipe = with_formula("a") + "keep: {formula: a + b > 5, about: They played too little.}"
    with pytest.warns(statcards.InputWarning, match=r"row 4, Cy, column b.*so Cy gets no card"):
        cardset = build(tmp_path, recipe)
    assert "No card for 1 of 3. They played too little." in cardset.remarks


def test_a_column_that_only_a_few_have_is_no_slip(tmp_path):
    rows = [*ROWS[:1], *({**ROWS[2], "name": name} for name in ("Cy", "Di"))]
    cardset = build(tmp_path, with_formula("a") + "keep: b > 0", rows)
    assert "No card for 2 of 3. They have no figure for b." in cardset.remarks


def test_a_column_may_still_be_called_by(tmp_path):
    recipe = 'columns: {by: {}}\nratings: {x: "if(true, by and true, by) + total(by, by by + 0)"}'
    assert ratings(build(tmp_path, recipe, [{"name": "Ann", "by": 3}])) == {"Ann": {"x": 4}}


def test_a_parameter_may_be_written_in_per_cent(tmp_path):
    recipe = "columns: {a: {}}\nratings: {x: p + q}\n"
    recipe += "parameters: {p: 50%, q: {value: 7%, most: 100%}}\n"
    assert ratings(build(tmp_path, recipe))["Ann"] == {"x": 0.57}
    assert ratings(build(tmp_path, recipe, set={"q": "12.5%"}))["Ann"] == {"x": 0.625}
    assert "at most 1." in str(refusal(tmp_path, recipe, set={"q": "120%"})[0])


def test_a_comma_in_a_tables_key_is_refused(tmp_path):
    recipe = 'columns: {a: {}}\ntables: {t: {0: C, 1,500: B}}\nratings: {x: "band(t, a)"}\n'
    (problem,) = refusal(tmp_path, recipe)
    assert problem.line == 2
    assert "1000 and 0.5" in problem.remedy


def test_a_recipes_own_function_may_have_the_name_of_one_of_ours(tmp_path):
    recipe = with_formula("filled(b)") + "functions: {filled: {takes: [n], formula: n + 1}}"
    assert ratings(build(tmp_path, recipe))["Ann"] == {"x": 5}


def test_steps_stand_in_any_order_and_a_rating_may_share_its_columns_name(tmp_path):
    recipe = f"{SMALL}ratings: {{c: last + a, a: a * 10}}\nsteps: {{last: first + 1, first: a}}\n"
    assert ratings(build(tmp_path, recipe))["Ann"] == {"c": 13, "a": 60}


def test_a_circle_names_its_steps(tmp_path):
    (problem,) = refusal(tmp_path, f"{SMALL}steps:\n  p: q\n  q: r\n  r: p\nratings: {{x: p}}\n")
    assert problem.code == "circle"
    assert all(link in problem.message for link in ("p needs q", "q needs r", "r needs p"))


def test_random_arithmetic_agrees_with_exact_fractions(tmp_path):
    dice = random.Random(1)

    def term(depth):
        if not depth:
            return dice.choice([("a", Fraction(6)), ("b", Fraction(4)), ("0.3", Fraction(3, 10))])
        (left, x), (right, y) = term(depth - 1), term(dice.randrange(depth))
        results = {"+": x + y, "-": x - y, "*": x * y} | ({"/": x / y} if y else {})
        sign = dice.choice(list(results))
        return f"({left} {sign} {right})", results[sign]

    terms = [term(4) for _ in range(60)]
    lines = "".join(f"  x{n}: {text}\n" for n, (text, _) in enumerate(terms))
    rows = [{"name": "Ann", "team": "Owls", "a": 6, "b": 4}]
    given = ratings(build(tmp_path, f"{SMALL}ratings:\n{lines}", rows))["Ann"]
    assert list(given.values()) == pytest.approx([float(exact) for _, exact in terms], abs=1e-6)


@pytest.mark.filterwarnings("ignore::statcards.InputWarning")
def test_any_text_is_a_formula_or_a_worded_slip(tmp_path):
    """Anything but InputError fails it."""
    dice = random.Random(2)
    values = ["a", "b", "team", "k", "0", "2.5", '"x"', "blank", "true", "grades", 'list("p")']
    functions = [
        "round",
        "if",
        "min",
        "total",
        "rank",
        "percentile",
        "band",
        "lookup",
        "first_of",
        "text",
        "join",
        "list",
        "not",
    ]
    noise = [*"()+-*/^&=<>,;.'\"%{}\\é", " and ", " or ", "1e999", "__class__"]

    def formula(depth):
        parts = [formula(depth - 1) for _ in range(dice.randint(1, 3))] if depth else []
        if not parts:
            return dice.choice(values)
        if dice.random() < 0.5:
            return f" {dice.choice([*'+-*/^&=<', 'and', 'or'])} ".join(parts)
        return f"{dice.choice(functions)}({', '.join(parts)})"

    outcomes = []
    for _ in range(250):
        text = formula(dice.randint(1, 2))
        if dice.random() < 0.3:
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(noise) + text[at:]
        try:
            outcomes.append(statcards.validate(build(tmp_path, with_formula(text.strip()))) == [])
        except statcards.InputError as error:
            assert all(problem.line == 7 for problem in error.problems), text
    assert all(outcomes)
    assert 40 < len(outcomes) < 210


def test_explain_leaves_out_an_optional_rating_that_the_card_lacks(tmp_path):
    recipe = SMALL + "steps: {twice: 2 * b}\nratings: {x: a, y: {formula: twice, optional: true}}"
    cardset = build(tmp_path, recipe)
    assert ["twice" in statcards.explain(cardset, name) for name in ("Ann", "Cy")] == [True, False]
