from copy import deepcopy
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diff.samples import boxer, compared, ids, player, reds, set_of
from helpers import built, card
from statcards.games import game_named, game_of
from statcards.problems import InputError
from statcards.read.schema import breaches
from statcards.reports.diff.paper import Drawings

ROSE = "rosepe01-batter"


def change_of(result, rating):
    (found,) = (each for each in result["changed"][0]["changes"] if each["rating"] == rating)
    return found


@pytest.mark.parametrize(
    ("role", "line", "direction"),
    [
        ("batter", "home_run", "better"),
        ("pitcher", "home_run", "worse"),
        ("batter", "strikeout", "worse"),
        ("pitcher", "strikeout", "better"),
    ],
)
def test_better_depends_on_the_role(role, line, direction):
    old, new = (player("amesal01", "Al Ames", role=role, lines={line: n}) for n in (21, 34))
    result = compared([old], [new])
    change = change_of(result, f"lines.{line}")
    assert (change["old"], change["new"], change["size"]) == (21, 34, 13)
    # 13 chances in 1,000, on the 300 of 600 that are read from his card.
    assert change["remark"].startswith("about +4 per 600")
    assert change["direction"] == direction
    assert bool(result["risers"]) == (direction == "better") != bool(result["fallers"])


def test_letters_have_a_size_and_a_direction():
    change = change_of(compared([boxer("z", "Zale", "C")], [boxer("z", "Zale", "A")]), "power")
    assert (change["size"], change["direction"]) == (2, "better")


def test_largest_first_and_small_moves_hidden():
    old = [player(f"p{n}", f"Player {n}") for n in (2, 30, 5, 0)]
    new = [player(f"p{n}", f"Player {n}", lines={"walk": 80 + n}) for n in (2, 30, 5, 0)]
    assert ids(compared(old, new)["changed"]) == ["p30-batter", "p5-batter", "p2-batter"]
    result = compared(old, new, 5)
    assert ids(result["changed"]) == ["p30-batter", "p5-batter"]
    assert (result["counts"]["hidden"], result["counts"]["unchanged"]) == (1, 1)
    assert compared(old, new, 31)["same"]


def test_a_number_that_comes_or_goes_is_as_large_as_itself():
    old = player("amesal01", "Al Ames", role="pitcher")
    new = deepcopy(old)
    lines = new["ratings"]["lines"]
    lines["hit"] = sum(lines.pop(line) for line in ("single", "double", "triple"))
    assert change_of(compared([old], [new], 50), "lines.hit")["size"] == 205


def test_a_regular_rises_above_a_man_with_six_at_bats():
    def league(regular, visitor):
        return [
            player("amesal01", "Al Ames", lines={"home_run": regular}),
            player("birchbo01", "Bo Birch", pa=6, lines={"home_run": visitor}),
        ]

    result = compared(league(21, 0), league(60, 300))
    assert ids(result["changed"])[0] == "birchbo01-batter"
    assert ids(result["risers"]) == ["amesal01-batter", "birchbo01-batter"]


def test_a_teams_own_rating_is_a_difference():
    ace = player("amesal01", "Al Ames", team="A") | {"ratings": {"batting": 70}}
    old, new = (
        replace(
            set_of(ace, context={"teams": {"A": {"name": "Aces", "defense": n}}}), game="calcu-ball"
        )
        for n in (1, 2)
    )
    result = compared(old, new)
    assert result["teams"] == [{"team": "Aces", "name": "defense", "old": 1, "new": 2}]
    assert not result["same"]


def test_two_games_are_refused():
    with pytest.raises(InputError) as caught:
        compared([player("amesal01", "Al Ames")], [boxer("z", "Zale")])
    assert caught.value.problems[0].code == "different-games"


def rework(cardset, rose):
    rose["ratings"] = game_named(cardset.game).explain(rose, cardset).ratings


def more_home_runs(cardset, rose):
    rose["stats"]["hr"] += 9
    rework(cardset, rose)


def kinder_pitchers(cardset, rose):
    rose["basis"]["opposition"][0] += 0.005
    rework(cardset, rose)


def kinder_pitchers_and_a_figure_no_formula_reads(cardset, rose):
    rose["stats"]["rbi"] += 1
    kinder_pitchers(cardset, rose)


def more_errors(cardset, rose):
    rose["basis"]["fielding"]["3B"][1] += 40
    rework(cardset, rose)


def another_method(cardset, rose):
    cardset.settings["ibb"] = cardset.recipe["parameters"]["ibb"]["value"] = "keep"
    rose["ratings"] = game_of(cardset).explain(rose, cardset).ratings


def typed_over(cardset, rose):
    rose["ratings"]["lines"]["walk"] += 9
    rose["ratings"]["lines"]["infield_chance"] -= 9


def typed_over_beside_kinder_pitchers(cardset, rose):
    kinder_pitchers(cardset, rose)
    typed_over(cardset, rose)


def voted_on(cardset, rose):
    game_named(cardset.game).override(rose, "lines.home_run", 50)
    rose["overrides"] = [{"rating": "lines.home_run", "value": 50, "reason": "League vote"}]


@pytest.mark.parametrize(
    ("happening", "kind"),
    [
        (more_home_runs, "statistics"),
        (more_errors, "statistics"),
        (kinder_pitchers, "opposition"),
        (kinder_pitchers_and_a_figure_no_formula_reads, "opposition"),
        (another_method, "setting"),
        (typed_over, "edit"),
        (typed_over_beside_kinder_pitchers, "edit"),
        (voted_on, "override"),
    ],
)
def test_the_cause_is_named_in_both_directions(happening, kind):
    old, new = reds(), reds()
    happening(new, card(new, ROSE))
    for result in (compared(old, new), compared(new, old)):
        (changed,) = result["changed"]
        assert [cause["kind"] for cause in changed["causes"]] == [kind]
        assert ("League vote" in changed["causes"][0]["text"]) == (kind == "override")


def test_a_rating_that_an_older_version_lacked_is_not_blamed_on_the_opposition():
    old = reds()
    bench = card(old, "benchjo01-batter")
    del bench["ratings"]["arm"], bench["basis"]["throwing"]
    (changed,) = compared(old, reds())["changed"]
    assert [cause["kind"] for cause in changed["causes"]] == ["edit"]


def test_two_real_seasons_fit_the_schema():
    old, new = built(1976), built(1977)
    result = compared(old, new)
    before, after = ({each["id"] for each in cardset.cards} for cardset in (old, new))
    assert set(ids(result["added"])) == after - before
    assert set(ids(result["removed"])) == before - after
    assert (
        breaches({k: v[:20] if isinstance(v, list) else v for k, v in result.items()}, "diff") == []
    )


# Few names, ids and teams, so that namesakes and clashes are common.
NAMES = ["Will Smith", "Will Smith Jr.", "William Smith", "José Cruz", "Jose Cruz"]
PEOPLE = ["smithwi04", "smithwi05", "will-smith", "will-smith-2", "jose-cruz", "17", "18"]
CARDS = st.builds(
    player,
    st.sampled_from(PEOPLE),
    st.sampled_from(NAMES),
    st.sampled_from(["ATL", "LAN"]),
    st.sampled_from(["batter", "batter", "pitcher"]),
    st.sampled_from([3, 300, 310, 600]),
    st.fixed_dictionaries({"home_run": st.integers(0, 9), "walk": st.integers(80, 82)}),
    year=st.sampled_from([None, 2023, 2024]),
    age=st.sampled_from([None, 24, 30]),
)
SETS = st.lists(CARDS, max_size=8, unique_by=lambda each: each["id"])


def as_retyped(value):
    """Keys the other way round, and 39.0 for 39."""
    if isinstance(value, dict):
        return {key: as_retyped(value[key]) for key in reversed(value)}
    return float(value) if type(value) is int else value


@given(SETS)
def test_a_set_never_differs_from_itself(cards):
    result = compared(cards, [as_retyped(each) for each in reversed(cards)])
    assert result["same"] and not result["unsure"] and not result["renamed"]
    assert result["counts"]["unchanged"] == len(cards)


def without_rosters():
    """Drawing them takes most of the time, and they have no bearing on who is matched with whom."""
    return patch.object(Drawings, "page_changes", lambda *_: [])


@given(SETS, SETS)
def test_the_order_of_cards_changes_nothing(old, new):
    with without_rosters():
        assert compared(old, new) == compared(old[::-1], new[::-1])


def test_nor_does_it_change_a_roster():
    old, new = reds(), reds()
    del new.cards[0]
    result = compared(old, new)
    assert [page["title"] for page in result["pages"]] == ["Cincinnati Reds roster"]
    assert result == compared(*(replace(each, cards=each.cards[::-1]) for each in (old, new)))


def assert_mirrored(there, back):
    flipped = {"better": "worse", "worse": "better", "neither": "neither"}
    assert (there["added"], there["removed"]) == (back["removed"], back["added"])
    assert len(there["risers"]) == len(back["fallers"])
    assert {(u["old"]["id"], u["new"]["id"]) for u in there["unsure"]} == {
        (u["new"]["id"], u["old"]["id"]) for u in back["unsure"]
    }
    assert {
        (each["old"]["id"], each["id"], each["sure"]): [
            (c["rating"], c["old"], c["new"], c["size"], c["direction"]) for c in each["changes"]
        ]
        for each in there["changed"]
    } == {
        (each["id"], each["old"]["id"], each["sure"]): [
            (c["rating"], c["new"], c["old"], c["size"], flipped[c["direction"]])
            for c in each["changes"]
        ]
        for each in back["changed"]
    }


@given(SETS, SETS, st.sampled_from([0, 3]))
def test_swapping_the_sets_mirrors_the_result(old, new, min_change):
    with without_rosters():
        assert_mirrored(compared(old, new, min_change), compared(new, old, min_change))


def test_real_seasons_mirror_though_a_checks_size_depends_on_the_opposition():
    old, new = (replace(built(year), cards=built(year).cards[:150]) for year in (1976, 1977))
    assert_mirrored(compared(old, new, 5), compared(new, old, 5))
