"""Totals that are divided by each other count the same rows. The values were worked on paper."""

import pytest

import statcards
from recipe.recipes import build, ratings, refusal

ROWS = [
    dict(zip(("name", "team", "goals", "shots", "saves"), row, strict=True))
    for row in [
        ("Ann", "Owls", 6, 20, None),
        ("Bea", "Owls", None, 50, None),
        ("Cy", "Elks", 4, 30, None),
        ("Di", "Elks", 5, None, None),
        ("Ed", "Elks", None, None, 200),
    ]
]
RECIPE = """\
columns: {team: {type: text}, goals: {}, shots: {}, saves: {}}
functions: {per: {takes: [a, b], formula: a / b}}
steps:
  all_goals: total(goals)
  all_shots: total(shots)
  tens: all_shots / 10
  owls_goals: if(team = "Owls", goals, blank)
"""
# On Ann's card. She and Cy alone have both figures: 10 goals from 50 shots.
VALUES = {
    "total(goals) / total(shots)": 0.2,
    "100 * total(goals) / max(total(shots), 1)": 20,
    "total(goals) / (total(goals) + total(shots)) * 6": 1,
    "per(total(goals), total(shots))": 0.2,
    "mean(goals) / mean(shots)": 0.2,
    "total(goals) / total(1)": 5,
    "total(goals, team) / total(shots, team)": 0.3,
    "goals / total(goals) / (shots / total(shots))": 1.5,
    "goals / shots * total(shots) / total(goals)": 1.5,
    "all_goals / all_shots": 0.2,
    "total(goals) / tens": 2,
    "total(goals * total(1)) / total(shots)": 1,
    # These are no ratio of two figures, or choose their rows themselves.
    "all_goals + all_shots": 115,
    "total(goals) / total(shots) * total(shots)": 20,
    "goals / total(goals)": 0.4,
    "total(first_of(goals, 0)) / total(shots)": 0.1,
    "total(owls_goals) / total(goals)": 0.4,
    'total(owls_goals) / total(if(team = "Owls", shots, blank))': 0.3,
    "total(saves) / total(shots)": 2,
}


@pytest.fixture(scope="module")
def worked(tmp_path_factory):
    lines = "".join(f"  x{n}: {formula}\n" for n, formula in enumerate(VALUES))
    folder = tmp_path_factory.mktemp("ratios")
    statcards.save(build(folder, f"{RECIPE}ratings:\n{lines}", ROWS), folder, only="yaml")
    return statcards.load(folder)


@pytest.mark.parametrize(("number", "formula"), list(enumerate(VALUES)))
def test_a_ratio_gives(worked, number, formula):
    assert ratings(worked)["Ann"][f"x{number}"] == VALUES[formula]


def test_a_saved_card_explains_its_ratios(worked):
    told = statcards.explain(worked, "Ann")
    assert "differs from" not in told
    assert "all_shots = total(shots)\n" in told
    assert told.split("= all_goals / all_shots")[1].split()[:6] == [
        "=",
        "10",
        "/",
        "50",
        "=",
        "0.2",
    ]


def test_with_no_blanks_a_card_keeps_nothing_more(tmp_path):
    cardset = build(tmp_path, f"{RECIPE}ratings: {{x: all_goals / all_shots}}", ROWS[0:3:2])
    assert cardset.cards[0]["basis"] == {"all_goals": 10, "all_shots": 50}


@pytest.mark.parametrize("divisor", ["total(skaters.shots)", "theirs"])
def test_another_kinds_totals_count_the_same_rows(tmp_path, divisor):
    recipe = f"""\
columns: {{goals: {{}}, shots: {{}}, saves: {{}}}}
kinds:
  skater: {{keep: missing(saves), ratings: {{x: goals}}}}
  goalie:
    keep: saves > 0
    steps: {{theirs: total(skaters.shots)}}
    ratings: {{x: total(skaters.goals) / {divisor}}}
"""
    cardset = build(tmp_path, recipe, ROWS)
    assert ratings(cardset)["Ed"] == {"x": 0.2}
    assert "differs from" not in statcards.explain(cardset, "Ed")


def test_steps_that_are_written_out_too_often_are_refused(tmp_path):
    long_step = " + ".join(["total(goals)"] * 19)
    ratio = "(" + "+".join(["s"] * 40) + ") / total(shots)"
    lines = "".join(f"  x{n}: {ratio}\n" for n in range(20))
    recipe = f"{RECIPE}  s: {long_step}\nratings:\n{lines}"
    assert "limit of 20,000 parts" in refusal(tmp_path, recipe, rows=ROWS)[0].message
