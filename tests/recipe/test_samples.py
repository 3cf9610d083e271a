"""`own_share` and `filled`. The expected figures are worked by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import statcards
from recipe.recipes import build, refusal
from statcards.recipe.samples import own_shares, pooled_rates

SCORING = """\
columns: {position: {type: text}, goals: {}, shots: {}}
parameters: {regress: 100}
steps: {own: "own_share(goals, shots, regress, position)"}
ratings: {scoring: "filled(goals, shots, own, position)"}
"""
STARS = {"Star": (80, 400), "Steady": (30, 300)}
# With Hot and Cold, their pool has 60 goals from 1,200 shots.
RESERVES = {f"Reserve {n}": (2 + n % 2, 50) for n in range(22)}
HALF_SAMPLES = {"Hot": (5, 50), "Cold": (0, 50)} | RESERVES


def rows(records, position="F"):
    return [
        {"name": name, "position": position, "goals": goals, "shots": shots}
        for name, (goals, shots) in records.items()
    ]


def scoring(folder, table, **options):
    cards = build(folder, SCORING, table, **options).cards
    return {card["name"]: card["ratings"]["scoring"] for card in cards}


def test_half_a_sample_is_half_his_own_and_half_his_pools(tmp_path):
    rated = scoring(tmp_path, rows(STARS | HALF_SAMPLES | {"Idle": (0, 0)}))
    wanted = {"Star": 0.2, "Steady": 0.1, "Hot": 0.075, "Cold": 0.025, "Idle": 0.05}
    assert {name: rated[name] for name in wanted} == wanted


def test_regress_0_gives_the_bare_record(tmp_path):
    rated = scoring(tmp_path, rows(STARS | HALF_SAMPLES), set={"regress": 0})
    assert (rated["Hot"], rated["Cold"]) == (0.1, 0)
    (problem,) = refusal(tmp_path, SCORING, rows=rows({"Idle": (0, 0)}), set={"regress": 0})
    assert problem.code == "division-by-zero"


def test_a_group_is_filled_up_from_its_own_players(tmp_path):
    backs = {f"Back {n}": (n % 2, 50) for n in range(24)}
    rated = scoring(tmp_path, rows(STARS | HALF_SAMPLES) + rows(backs, "D"))
    assert (rated["Cold"], rated["Back 0"]) == (0.025, 0.005)


def test_a_hot_streak_does_not_beat_the_best_regular(tmp_path):
    rated = scoring(tmp_path, rows(STARS | HALF_SAMPLES | {"Streak": (40, 90)}))
    assert 0.199 < rated["Streak"] <= rated["Star"] == 0.2


def test_nor_does_a_tiny_pool_that_is_all_luck(tmp_path):
    rated = scoring(tmp_path, rows({"One": (40, 400), "Two": (39, 400), "Lucky": (5, 5)}))
    assert rated["Lucky"] == rated["One"] == 0.1


def test_one_busy_journeyman_does_not_hold_the_others_down(tmp_path):
    field = {"Journeyman": (100, 600), "Good": (120, 150), "Fair": (90, 180), "New": (80, 80)}
    rated = scoring(tmp_path, rows(field))
    assert 0.79 < rated["New"] <= rated["Good"] == 0.8


def test_a_team_on_which_everyone_played_little_keeps_its_stars(tmp_path):
    team = {"Star": (24, 48), "Next": (15, 50), "Weak": (6, 40), "Sub": (3, 3), "Kid": (0, 4)}
    rated = scoring(tmp_path, rows(team))
    assert (rated["Star"], rated["Next"], rated["Weak"]) == (0.5, 0.3, 0.15)
    assert 0.2 < rated["Kid"] < rated["Sub"] < 0.5


def test_only_a_small_sample_keeps_a_basis_and_it_is_worked_again_from_it(tmp_path):
    cardset = build(tmp_path, SCORING, rows(STARS | HALF_SAMPLES))
    cards = {card["name"]: card for card in cardset.cards}
    assert "basis" not in cards["Star"]
    assert sorted(cards["Hot"]["basis"].values()) == [0.05, 0.5]
    told = statcards.explain(cardset, "Hot")
    assert "0.075" in told
    assert "differs" not in told


records = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 700)), max_size=30)


@given(records)
def test_totals_hold_and_no_small_sample_beats_the_best_regular(drawn):
    league = [*STARS.values(), *HALF_SAMPLES.values(), *((int(r * n), n) for r, n in drawn)]
    goals, shots = np.array(league, dtype=float).T
    groups, peers = np.zeros(len(league), dtype=np.intp), np.ones(len(league), dtype=bool)
    shares = own_shares(goals, shots, 100, groups, peers)
    own = goals / shots.clip(min=1)
    rates = shares * own + (1 - shares) * pooled_rates(goals, shots, shares, groups, peers)
    # Totals cannot hold too if the small samples together beat the best regular.
    if shares[shots > 0].all():
        assert rates @ shots == pytest.approx(goals.sum())
    assert (rates == own)[shots >= 100].all()
    assert rates[shots < 100].min() > 0
    assert rates[shots < 100].max() <= own[shots >= 100].max() + 1e-3
