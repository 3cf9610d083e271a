"""A user's recipe gets all that a shipped game has."""

import json
import random
import re

import pytest

import statcards
from helpers import card, run
from recipe.recipes import HOOPS, HOT_HAND, ROWS, SMALL, build, ratings, refusal, written
from statcards.games import SHIPPED


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, "hot.yaml", HOT_HAND)
    written(tmp_path, "hoops.csv", HOOPS)
    return tmp_path


def made(recipe, out, *options):
    result = run("build", recipe, "hoops.csv", "--only", "yaml", "-o", out, *options)
    assert result.exit_code == 0, result.output
    return statcards.load(out)


def causes(old, new):
    changed = json.loads(run("diff", old, new, "--format", "json").stdout)["changed"]
    return " ".join(cause["text"] for each in changed for cause in each["causes"])


def test_a_set_holds_its_columns_ratings_and_charts(here):
    cardset = made("hot.yaml", "one")
    assert ratings(cardset) == {
        "Ann": {"shooting": 10, "stamina": "A", "shot": {"three": 4, "two": 14, "miss": 18}},
        "Bea": {"shooting": 5, "stamina": "C", "shot": {"three": 0, "two": 9, "miss": 27}},
    }
    assert card(cardset, "bea")["stats"] == {"minutes": 400, "fg": 100, "fga": 391, "threes": 0}


def test_a_set_prints_explains_and_checks_without_its_recipes_file(here):
    made("hot.yaml", "one", "--team", "Owls")
    (here / "hot.yaml").unlink()
    assert run("print", "one", "--only", "html", "--backs").exit_code == 0
    page = (here / "one" / "cards.html").read_text(encoding="utf-8")
    assert "300 of 600 from the floor" in page
    assert re.search("15.36", page)
    told = run("explain", "one", "Ann").stdout
    assert "= 400 / 1000 = 0.4" in told
    assert "= (300 + 20 * 0.4) / (600 + 20) = 0.4968" in told
    assert re.search(r"Three +9\.9% +11\.1% +11-14", told)
    assert "differs" not in told
    (chart,) = statcards.check("one")["charts"]
    assert chart["results"]["three"]["wanted"] == pytest.approx(100 * 0.2 * 308 / 620, abs=0.001)
    assert chart["results"]["three"]["given"] == pytest.approx(100 * 4 / 36, abs=0.001)


def test_a_hand_edit_fails_the_check(here):
    cardset = made("hot.yaml", "one")
    card(cardset, "ann")["ratings"]["shooting"] = 11
    assert statcards.check(cardset)["differ"] == ["Ann"]


def test_a_parameter_can_be_set_and_a_diff_names_it(here):
    made("hot.yaml", "one")
    retuned = made("hot.yaml", "two", "--set", "Ballast=2000")
    assert ratings(retuned)["Bea"]["shooting"] == 8  # 20 x 900 / 2391
    assert "ballast" in causes("one", "two")
    assert "differs" not in statcards.explain("two", "Bea")
    assert statcards.build("hot.yaml", "hoops.csv", set={"ballast": 2000}) == retuned


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("balast=1", "Did you mean ballast?"), ("ballast=lots", "a number"), ("ballast", "equals")],
)
def test_a_bad_setting_says_why(here, typed, advice):
    result = run("build", "hot.yaml", "hoops.csv", "--set", typed)
    assert (result.exit_code, advice in result.stderr) == (2, True)


def test_a_house_rule_extends_a_recipe_and_a_diff_names_its_formula(here):
    rule = "extends: hot.yaml\nratings:\n  shooting: round(40 * accuracy)\n  stamina:\n"
    written(here, "rule.yaml", rule)
    made("hot.yaml", "one")
    assert ratings(made("rule.yaml", "two"))["Ann"].keys() == {"shooting", "shot"}
    assert "shooting" in causes("one", "two").lower()
    assert run("diff", "one", "two", "--update-pack", "pack").exit_code == 1
    assert ratings(statcards.load("pack"))["Ann"]["shooting"] == 20


def test_an_example_that_does_not_come_out_is_named_at_its_line(here):
    written(here, "hot.yaml", HOT_HAND.replace("shooting: 5,", "shooting: 6,"))
    (problem,) = statcards.validate("hot.yaml")
    assert (problem.code, problem.card, problem.line) == ("example-failed", "Bea", 35)
    assert run("validate", "hot.yaml").exit_code == 2


def test_a_formula_that_yaml_cut_at_a_comma_is_to_be_quoted(here):
    written(here, "hot.yaml", HOT_HAND.replace('"band(legs, minutes)"', "band(legs, minutes)"))
    (problem,) = statcards.validate("hot.yaml")
    assert (problem.code, problem.line, "quotes" in problem.remedy) == ("cut-formula", 22, True)


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("ratings:", "rattings:", 20, "Did you mean ratings?"),
        ("better: higher", "better: more", 21, "higher, lower or neither"),
        ("dice: d66", "dice: six", 25, "d6, d20"),
        ("  usual:", "  FG:", 17, "Give it another"),
        ("{fg} of", "{fgg} of", 28, "Did you mean fg"),
        ("  ballast: 20", "  fg: 3\n  ballast: 20", 8, "Give it another"),
        ('"{fg} of {fga} from the floor"', "{fg} of {fga}", 28, "single quotes"),
        ("order: [C, B, A]", "order: [C, B]", 22, "the rating's limits"),
        ("fga >= 10", "MP >= 10", 15, "the column MP is called minutes"),
        ("miss: rest", "miss: rst", 26, "Did you mean rest?"),
        ("format: 1", "format: 3", 1, "Upgrade"),
    ],
)
def test_a_slip_in_the_file_has_its_line(here, old, new, line, advice):
    problem = statcards.validate(written(here, "hot.yaml", HOT_HAND.replace(old, new)))[0]
    assert (problem.line, advice in problem.remedy) == (line, True)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("  fga: {}", "\tfga: {}", 9, "indented with a tab"),
        ("  accuracy:", "   accuracy:", 18, "by 3 spaces, and the one above it by 2"),
        ("  long_share:", "long_share:", 19, "belongs under `steps`"),
        ("ratings:", "  ratings:", 20, "left margin"),
        ("ratings:", "ratings", 20, "no colon"),
        ("  usual:", "  usual =", 17, "Write usual: total(fg)"),
        ("  accuracy:", "  accuracy =", 18, "needs to be a colon"),
        ("ballast: 20", "ballast:20", 12, "Write ballast: 20"),
        ("default: 0", "default:0", 10, "no space after it"),
        ("ballast: 20", "ballast: 0,5", 12, "1000 and 0.5"),
        ("default: 0", "default: 1,000", 10, "1000 and 0.5"),
        ("fg: {headings: [FGM]}", "fg: FGM", 8, "like {headings: [GP]}"),
        ("[FGM]}", "[FGM]", 8, "{ and } do not pair up"),
        ("[Tm],", "[Tm]", 6, "Put commas between"),
        ("Hot Hand", "Hot: Hand", 3, "second colon"),
        ("Shooting,", "Shots, all told,", 21, 'cut before "all told"'),
        ('floor"', "floor", 28, "none closes it"),
        ('"band(legs, minutes)"', "“band(legs, minutes)”", 22, "Curly"),
        ('"{fg} of {fga} from the floor"', "“Made: {fg}”", 28, "Curly"),
        ('"{fg} of {fga} from the floor"', "“{fg} made”", 28, "Curly"),
        ('"{fg} of {fga} from the floor"', "Ranked #1 of all", 28, '"#1 of all" would be left'),
        ('"{fg} of {fga} from the floor"', "#1 of all", 28, '"#1 of all" would be left'),
    ],
)
def test_a_slip_in_the_yaml_is_named_on_its_own_line(here, old, new, line, words):
    (problem,) = statcards.validate(written(here, "hot.yaml", HOT_HAND.replace(old, new)))
    assert (problem.line, words in str(problem)) == (line, True)


def test_comments_and_quoted_signs_are_no_slips(here):
    rule = """\
extends: hot.yaml
title: Hot Hand  #2, a comment
parameters:
  ballast: 30 #20 before
ratings:
  shooting: fg
  stamina:
card:
  footer: "“Ranked #1”"
  blocks: [{rows: [fg, shooting]}]
"""
    assert statcards.validate(written(here, "rule.yaml", rule)) == []


def test_any_slip_of_one_key_is_a_worded_problem(here):
    """Anything but a list of problems fails it."""
    dice, refused = random.Random(3), 0
    for _ in range(150):
        at = dice.randrange(len(HOT_HAND))
        typed = dice.choice(["", *"\t\n :,#{}[]\"'“*&!|>-?%@\\\r"])
        text = HOT_HAND[:at] + typed + HOT_HAND[at + dice.randrange(2) :]
        problems = statcards.validate(written(here, "hot.yaml", text))
        assert all(each.remedy for each in problems), text
        refused += bool(problems)
    assert refused > 75


def test_one_recipe_can_read_batters_and_pitchers(here):
    written(here, "both.yaml", "reads: [batters, pitchers]\nratings: {homers: hr, wins: w}\n")
    cardset = statcards.build("both.yaml", 1919, player="Babe Ruth")
    assert [each["ratings"] for each in cardset.cards] == [{"homers": 29}, {"homers": 2, "wins": 9}]


def test_an_option_that_would_do_nothing_is_refused(here):
    result = run("build", "hot.yaml", "hoops.csv", "--career")
    assert (result.exit_code, "--career" in result.stderr) == (2, True)


def test_kinds_of_card_can_sum_each_other_up(tmp_path):
    kinds = """\
steps: {twice: 2 * a}
kinds:
  big: {keep: a > 5, steps: {c: a + 1}, ratings: {size: twice}}
  small: {keep: a < 5, ratings: {theirs: "total(big.c, team)"}}
"""
    cardset = build(tmp_path, SMALL + kinds)
    assert {(c["id"], c["role"]): c["ratings"] for c in cardset.cards} == {
        ("ann-big", "big"): {"size": 12},
        ("cy-big", "big"): {"size": 12},
        ("bea-small", "small"): {"theirs": 9},
    }


def test_the_recipes_keep_and_a_kinds_both_apply_and_only_real_losses_are_told(tmp_path):
    kinds = "kinds: {big: {keep: a > 5}, small: {keep: a < %s}}\nratings: {x: a}\n"
    cardset = build(tmp_path, f"{SMALL}keep: not missing(b)\n{kinds % 5}")
    assert {each["id"] for each in cardset.cards} == {"ann-big", "bea-small"}
    assert [each for each in cardset.remarks if each.startswith("No ")] == [
        "No card for 1 of 3. The recipe keeps only those with not missing(b)."
    ]
    told = build(tmp_path, SMALL + kinds % 0).remarks
    assert "No card for 1 of 3. The recipe keeps only those with a > 5 or a < 0." in told


def test_a_house_rules_keep_goes_to_the_kinds_that_have_what_it_reads(here):
    written(here, "rule.yaml", "extends: deadball\nkeep: pa >= 300\n")
    cards = statcards.build("rule.yaml", 1976, team="Reds").cards
    batters = [each for each in cards if each["role"] == "batter"]
    assert (len(batters), len(cards) > 15) == (8, True)  # the Great Eight, and the pitchers
    written(here, "rule.yaml", "extends: deadball\nkeep: pa >= 300 or outs >= 100\n")
    assert "Under `kinds`" in statcards.validate("rule.yaml")[0].remedy
    written(here, "rule.yaml", "extends: deadball\nkinds: {batters: {keep: pa >= 300}}\n")
    assert statcards.validate("rule.yaml")[0].remedy == "It has batter and pitcher."


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ("parameters:\n  balast: 5", "Did you mean ballast?"),
        ("parameters:\n  weight: 5", "It has ballast."),
        ("steps:\n  acuracy: fg / fga", "Did you mean accuracy?"),
        ("ratings:\n  stamna:", "Did you mean stamina?"),
        ("tables:\n  leg: {0: A}", "Did you mean legs?"),
        ("parameters:\n  ballast2: 5\nratings: {x: ballast2}", None),
        ('steps:\n  accuracy2: fg\ncard: {footer: "{accuracy2}"}', None),
    ],
)
def test_a_house_rule_that_would_change_nothing_is_refused(here, entry, advice):
    problems = statcards.validate(written(here, "rule.yaml", f"extends: hot.yaml\n{entry}\n"))
    assert [(each.line, each.remedy) for each in problems] == [(3, advice)] * bool(advice)


def test_notes_go_on_cards_and_can_warn(tmp_path):
    notes = 'ratings: {x: a}\nnotes: {few: {when: a < 5, say: "Only {a:0.0}.", warn: true}}\n'
    with pytest.warns(statcards.InputWarning, match="row 3.*Only 1.0"):
        cardset = build(tmp_path, SMALL + notes)
    assert card(cardset, "bea")["notes"] == ["Only 1.0."]


def test_a_recipe_reads_a_baseball_season(here):
    recipe = "reads: batters\nkeep: pa >= 300\nratings: {power: floor(hr / 10), lead: rank(hr)}\n"
    written(here, "power.yaml", recipe)
    command = ("season", 1927, "--game", "power.yaml", "--team", "Yankees", "--only", "html")
    assert run(*command, "-o", "out").exit_code == 0
    cardset = statcards.load("out")
    assert card(cardset, "ruthba01-batter")["ratings"] == {"power": 6, "lead": 1}
    assert card(cardset, "gehrilo01-batter")["ratings"] == {"power": 4, "lead": 2}
    career = statcards.build("power.yaml", "1914-1935", career=True, player="Babe Ruth")
    assert career.cards[0]["ratings"]["power"] == 71


@pytest.mark.parametrize("game", SHIPPED)
def test_a_copy_of_a_shipped_game_is_valid_and_commented(here, game):
    assert run("new", "mine", "--from", game).exit_code == 0
    assert statcards.validate("mine.yaml") == []
    assert "\n# " in (here / "mine.yaml").read_text(encoding="utf-8")
    assert run("new", "mine.yaml", "--from", game).exit_code == 2


def test_the_games_are_listed_with_what_they_read():
    listing = run("games").stdout
    assert all(f"{name}: " in listing for name in SHIPPED)
    assert "Boxer Rating" in listing


def test_nobody_kept_is_an_error(tmp_path):
    (problem,) = refusal(tmp_path, f"{SMALL}keep: a > 99\nratings: {{x: a}}\n", rows=ROWS)
    assert (problem.code, problem.line) == ("no-cards", 6)


def test_a_recipe_is_validated_by_the_name_that_it_was_started_with(tmp_path):
    assert run("new", tmp_path / "hoops", "--from", "fast-break").exit_code == 0
    assert "Hoops: the recipe is valid" in run("validate", tmp_path / "hoops").stdout


def test_a_diff_compiles_no_formula_and_an_edited_sets_slip_is_still_found(here, monkeypatch):
    made("hot.yaml", "one")
    monkeypatch.setattr("statcards.games.loading._GAMES", {})
    with monkeypatch.context() as without:
        without.delattr("statcards.recipe.load.Compiler")
        assert run("diff", "one", "one").exit_code == 0
    saved = here / "one" / "cards.yaml"
    text = saved.read_text(encoding="utf-8")
    saved.write_text(text.replace("20 * accuracy", "20 * acuracy"), encoding="utf-8")
    refused = run("validate", "one")
    assert refused.exit_code != 0
    assert 'Nothing is named "acuracy"' in refused.output


def test_a_slip_in_the_recipe_of_a_set_in_memory_is_found(here):
    cardset = made("hot.yaml", "one")
    cardset.recipe["steps"]["usual"] = "total(fgg)"
    assert [each.code for each in statcards.validate(cardset)] == ["unknown-name"]


def test_a_house_rule_changes_a_step_that_several_kinds_have(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text("extends: calcu-ball\nsteps: {own: 1}")
    cards = statcards.build_season(1871, game=rules).cards
    bare = statcards.build_season(1871, game="calcu-ball", regress=0).cards
    assert [card["ratings"] for card in cards] == [card["ratings"] for card in bare]
