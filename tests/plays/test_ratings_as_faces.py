"""A roll that reads ratings as faces of a die, and the stricter limits of `check`."""

import pytest

import statcards
from recipe.recipes import written

GAME = """\
title: Darts
columns: {thrown: {}, bulls: {}, hits: {}, nerve: {}}
ratings:
  aim.bull: round(20 * bulls / thrown)
  aim.hit: round(20 * hits / thrown)
  steady: {formula: "if(nerve < 6, nerve, blank)", optional: true}
plays:
  dart:
    sides:
      player: {times: thrown, real: {bull: bulls}}
    rolls:
      board: {dice: d20, read: player.aim, go: {bull: nerves, hit: hit, rest: miss}}
      nerves: {dice: d6, read: player, go: {steady: bull, rest: hit}}
"""
ROWS = "name,thrown,bulls,hits,nerve\nAnn,2000,400,1000,3\nBea,2000,200,1200,6\nCy,2000,0,0,6"


def darts(folder, recipe=GAME):
    return statcards.build(written(folder, "game.yaml", recipe), written(folder, "all.csv", ROWS))


def test_each_rating_takes_its_faces_and_a_card_with_none_takes_the_first(tmp_path):
    cardset = darts(tmp_path)
    ann, bea = (statcards.odds(cardset, name, "Cy")["plays"]["dart"] for name in ("Ann", "Bea"))
    assert ann == {"bull": 0.1, "hit": 0.6, "miss": 0.3}
    assert bea == {"bull": 0.1, "hit": 0.6, "miss": 0.3}
    thrown = statcards.replay(cardset, seasons=10)["plays"]["dart"]["player"][0]
    assert thrown["counts"]["bull"] == pytest.approx(2000, rel=0.07)


@pytest.mark.parametrize(
    ("limits", "passed"),
    [
        ("within: 6", True),  # Ann is off by 10 in 100, and the typical miss is 5.8
        ("within: 6\n    judge: largest", False),
        ("within: 6\n    totals_within: {bull: 34}", True),  # 400 for 600
        ("within: 6\n    totals_within: {bull: 33}", False),
    ],
)
def test_check_can_hold_every_card_and_the_total_to_a_limit(tmp_path, limits, passed):
    report = statcards.check(darts(tmp_path, f"{GAME}    {limits}\n"))
    assert report["passed"] == passed
    assert (report["players"][0]["name"], report["players"][0]["miss"]) == ("Ann", 10)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{bull: nerves", "{bul: nerves", "Did you mean aim.bull?"),
        ("dice: d20", "dice: 2d6", "has one die"),
        (", rest: miss", "", "end `go` with `rest`"),
        ("round(20 * hits / thrown)", "name", "must be a number of faces"),
    ],
)
def test_a_slip_is_named(tmp_path, old, new, said):
    with pytest.raises(statcards.InputError) as caught:
        darts(tmp_path, GAME.replace(old, new))
    assert said in str(caught.value)
