"""Cards that are fitted give back the record. The expected values were worked on paper."""

import json

import pytest

import statcards
from helpers import run
from plays.games import ONE_TEAM, PENALTY, TWO_TEAMS, UNFITTED, goals, hockey
from recipe.recipes import build, ratings, written


def said(*words):
    return " ".join(run(*words).output.split())


def saved(cardset, folder):
    statcards.save(cardset, folder, only="yaml")
    return folder


def test_a_card_that_is_read_half_the_time_must_be_twice_as_far_from_the_average(tmp_path):
    cardset = hockey(tmp_path)
    assert goals(cardset) == {"Ann": 15, "Bea": 3, "Cy": 9, "Di": 9}
    assert statcards.odds(cardset, "Ann", "Cy") == {
        "plays": {"attempt": {"goal": 0.12, "stopped": 0.88}}
    }
    folder = saved(cardset, tmp_path / "set")
    assert "PASSED" in said("check", folder)
    told = said("explain", folder, "Ann")
    assert "Shot: Goal 12.0% 15.0%" in told and "Goal 12.0 10.5 12.0" in told
    assert "differs from" not in told


def test_check_shows_what_unfitted_cards_give(tmp_path):
    cardset = hockey(tmp_path, UNFITTED)
    assert goals(cardset) == {"Ann": 12, "Bea": 6, "Cy": 9, "Di": 9}
    found = statcards.check(cardset)
    assert (found["passed"], found["plays"][0]["results"]["goal"]["typical_miss"]) == (False, 1.5)
    assert "`fit: attempt`" in said("check", saved(cardset, tmp_path / "set"))


def test_a_card_meets_only_the_other_teams_in_its_league(tmp_path):
    """The Owls' shooters meet only Di, whose chart has 10.5, and the Elks' only Cy's 8."""
    cardset = hockey(tmp_path, UNFITTED.replace("d100", "d1000"), TWO_TEAMS)
    given = {c["name"]: c["basis"]["in play"]["attempt"] for c in cardset.cards}
    assert given["Ann"]["shooter"]["expected"] == {"goal": 0.1125}
    assert given["Eve"]["shooter"]["expected"] == {"goal": 0.09}
    assert given["Di"]["keeper"]["expected"] == {"goal": 0.105}
    apart = UNFITTED.replace("d100", "d1000").replace("    sides:", "    league: team\n    sides:")
    ann = next(c for c in hockey(tmp_path, apart, TWO_TEAMS).cards if c["name"] == "Ann")
    assert ann["basis"]["in play"]["attempt"]["shooter"]["expected"] == {"goal": 0.1}


def test_records_that_disagree_are_reconciled_to_the_first_sides(tmp_path):
    cardset = hockey(tmp_path, players=(ONE_TEAM[0], "Cy,Owls,20,200 Di,Owls,10,200"))
    assert any("goal by +20.0%" in each for each in cardset.remarks)
    assert [statcards.check(cardset)["plays"][n]["totals"]["goal"]["real"] for n in (0, 1)] == [
        36,
        36,
    ]
    assert statcards.check(cardset)["passed"]


def test_a_record_that_no_card_can_give_is_named_and_the_goalies_do_not_drift(tmp_path):
    shooters = " ".join(f"P{n},Owls,20,200" for n in range(9)) + " Zed,Owls,0,200"
    cardset = hockey(tmp_path, players=(shooters, "Cy,Owls,180,2000"))
    assert goals(cardset)["Zed"] == 0 and goals(cardset)["Cy"] in (8, 9)
    (shooter, _) = statcards.check(cardset)["plays"]
    assert shooter["out_of_reach"] == ["Zed"]
    assert shooter["totals"]["goal"]["expected"] == pytest.approx(180, rel=0.03)
    assert "Zed (goal 4" in said("check", saved(cardset, tmp_path / "set"))


def test_coarse_dice_are_named_as_the_cause(tmp_path):
    cardset = hockey(tmp_path, PENALTY.replace("d100", "d20"))
    assert "the dice being coarse" in said("check", saved(cardset, tmp_path / "set"))


def test_a_fixed_result_stays_and_uncounted_results_keep_their_proportions(tmp_path):
    results = "goal: goals / shots, post: {formula: 0.1, fixed: true}, wide: 0.26, stopped: rest"
    recipe = PENALTY.replace("goal: goals / shots, stopped: rest", results)
    shot = ratings(hockey(tmp_path, recipe))["Ann"]["shot"]
    assert shot == {"goal": 15, "post": 10, "wide": 25, "stopped": 50}


def test_ratings_are_fitted_within_their_limits_and_other_formulas_see_them(tmp_path):
    recipe = """\
columns: {made: {}, tries: {}}
ratings:
  aim: {formula: 0, least: -40, most: 40, fit: throw}
  twice: 2 * aim
plays:
  throw:
    sides: {thrower: {times: tries, real: {hit: made}}}
    rolls: {toss: {dice: d100, go: 'if(roll <= 50 + thrower.aim, "hit", "miss")'}}
"""
    rows = [{"name": f"P{n}", "made": n, "tries": 100} for n in (2, 33, 87)]
    cardset = build(tmp_path, recipe, rows)
    found = ratings(cardset)
    assert (found["P2"]["aim"], found["P33"]["aim"]) == (-40, -17)
    assert found["P33"]["twice"] == -34
    assert statcards.check(cardset)["plays"][0]["out_of_reach"] == ["P2"]
    assert statcards.validate(cardset) == []


def test_one_rating_on_both_sides_settles(tmp_path):
    recipe = """\
columns: {team: {type: text}, won: {}, played: {}}
ratings: {skill: {formula: 10, least: 0, most: 20, fit: rally}}
plays:
  rally:
    sides: {server: {times: played, real: {point: won}}, receiver: {times: played}}
    rolls:
      hit: {dice: d100, go: 'if(roll <= 50 + server.skill - receiver.skill, "point", "lost")'}
"""
    rows = [
        {"name": name, "team": name, "won": won, "played": 100}
        for name, won in (("Ann", 56), ("Bea", 44))
    ]
    found = ratings(build(tmp_path, recipe, rows))
    assert found["Ann"]["skill"] - found["Bea"]["skill"] == 6


def test_a_set_of_one_team_is_checked_by_the_figures_from_its_build(tmp_path):
    cardset = hockey(tmp_path, players=TWO_TEAMS, team="Owls")
    whole = statcards.check(hockey(tmp_path, players=TWO_TEAMS))
    assert statcards.check(cardset)["passed"] and whole["passed"]
    assert goals(cardset).items() < goals(hockey(tmp_path, players=TWO_TEAMS)).items()


def test_a_house_rating_is_played_as_printed_and_not_judged(tmp_path):
    house = written(tmp_path, "h.yaml", "- {card: Cy, rating: goal, value: 19, reason: Hurt}")
    cardset = hockey(tmp_path, overrides=house)
    assert statcards.odds(cardset, "Ann", "Cy")["plays"]["attempt"]["goal"] == 0.17
    shooters, keepers = statcards.check(cardset)["plays"]
    assert (shooters["results"]["goal"]["typical_miss"], keepers["cards"]) == (2.5, 1)


def test_a_diff_tells_a_cards_own_record_from_its_opposition(tmp_path):
    old = saved(hockey(tmp_path), tmp_path / "old")
    shooters = ONE_TEAM[0].replace("24,200", "32,200")
    new = hockey(tmp_path, players=(shooters, "Cy,Owls,22,200 Di,Owls,22,200"))
    report = run("diff", old, saved(new, tmp_path / "new"), "--format", "json").stdout
    changed = {each["name"]: each for each in json.loads(report)["changed"]}
    assert [cause["kind"] for cause in changed["Ann"]["causes"]] == ["statistics"]
    assert [cause["kind"] for cause in changed["Bea"]["causes"]] == ["opposition"]


def test_a_fit_that_does_not_settle_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("statcards.play.fit.MOST_ROUNDS", 1)
    with pytest.warns(statcards.InputWarning, match="did not settle"):
        assert goals(hockey(tmp_path))["Ann"] == 15


def test_any_value_can_name_a_league(tmp_path):
    def with_league(formula):
        recipe = PENALTY.replace("    sides:", f"    league: {formula}\n    sides:")
        return goals(hockey(tmp_path, recipe, TWO_TEAMS))

    assert with_league("list(team)") == with_league("team") != with_league("'1'")


def test_a_basis_that_was_spoiled_by_hand_leaves_the_card_unjudged(tmp_path):
    cardset = hockey(tmp_path)
    for card in cardset.cards:
        for side in card["basis"]["in play"]["attempt"].values():
            side |= {"opposition": [1], "real": 3}
    found = statcards.check(cardset)
    assert (found["passed"], found["plays"]) == (False, [])


def test_a_roll_cannot_lead_to_a_number(tmp_path):
    with pytest.raises(statcards.InputError, match="spell out"):
        hockey(tmp_path, PENALTY.replace('"theirs")', 'if(roll = 6, 5, "theirs"))'))


TWO_RECORDS = """\
columns: {a: {}, b: {}}
ratings: {skill: {formula: 2, least: 0, most: 10, fit: go, pull: PULL}}
plays:
  go:
    sides: {he: {times: 100, real: {hit: a, again: b}}}
    rolls: {first: {dice: d10, go: 'if(roll <= he.skill, "hit", "miss")'}}
    lines: {again: hit}
    stress: {again: STRESS}
"""


@pytest.mark.parametrize(("stress", "pull", "skill"), [(1, 0, 5), (10, 0, 8), (1, 100, 2)])
def test_stress_and_pull_settle_between_records_that_disagree(tmp_path, stress, pull, skill):
    """Unstressed, (p - 0.4)^2 / 0.4 + (p - 0.8)^2 / 0.8 is least at 0.53."""
    recipe = TWO_RECORDS.replace("STRESS", str(stress)).replace("PULL", str(pull))
    cardset = build(tmp_path, recipe, [{"name": "Al", "a": 40, "b": 80}])
    assert ratings(cardset)["Al"]["skill"] == skill
