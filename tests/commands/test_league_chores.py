"""Things that a commissioner does between editions, across the games."""

from copy import deepcopy

import pytest

import statcards
from helpers import card, run

GRIFFEYS = "Name,Team,AB,H,2B,3B,HR,BB,SO\nKen Griffey Sr.,{},{},2,0,1,2,5\n"


@pytest.fixture
def write(tmp_path):
    def file_of(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file_of


def house(name, ratings):
    return f"overrides:\n- {{card: {name}, ratings: {ratings}, reason: League vote}}\n"


def codes_of(job, *arguments, **options):
    with pytest.raises(statcards.InputError) as refusal:
        job(*arguments, **options)
    return [problem.code for problem in refusal.value.problems]


def test_single_is_not_first_base(write):
    overrides = write("house.yaml", house("Joe Morgan", "{single: 3}"))
    assert codes_of(statcards.build_season, 1976, game="time-travel", overrides=overrides) == [
        "unknown-rating"
    ]


def test_one_house_rating_can_make_room_for_another(write):
    overrides = write("house.yaml", house("Joe Morgan", "{w: 0, h: 30}"))
    cardset = statcards.build_season(1976, game="time-travel", overrides=overrides)
    ratings = card(cardset, "morgajo02-batter")["ratings"]
    assert (ratings["h"], ratings["w"]) == (30, 0)


def test_a_house_rating_for_the_son_is_not_given_to_the_father(write):
    stats = write("a.csv", GRIFFEYS.format("Reds", "60,13"))
    overrides = write("house.yaml", house("Ken Griffey Jr.", "{walk: 50}"))
    assert codes_of(statcards.build_season, stats, complete=True, overrides=overrides) == [
        "unknown-player"
    ]


def test_a_traded_father_is_followed_beside_his_son(write):
    son = "Ken Griffey Jr.,Owls,100,30,5,1,5,10,20\n"
    old, new = (
        statcards.build_season(write("a.csv", GRIFFEYS.format(*each) + son), complete=True)
        for each in (("Hawks", "60,13"), ("Owls", "90,25"))
    )
    result = statcards.diff(old, new)
    assert (result["added"], result["removed"]) == ([], [])


def test_a_small_house_rating_is_never_hidden(write):
    old = statcards.build_season(1976, team="SLN")
    walks = card(old, "dennyjo01-pitcher")["ratings"]["lines"]["walk"]
    overrides = write("house.yaml", house("John Denny", f"{{walk: {walks + 2}}}"))
    new = statcards.build_season(1976, team="SLN", overrides=overrides)
    assert [each["name"] for each in statcards.diff(old, new, min_change=10)["changed"]] == [
        "John Denny"
    ]


def test_a_pack_prints_a_change_to_the_pitchers_batting(write, tmp_path):
    overrides = write("house.yaml", house("cin-pitchers-batter", "{h: 4}"))
    for name, options in (("old", {}), ("new", {"overrides": overrides})):
        cardset = statcards.build_season(1976, game="time-travel", team="CIN", **options)
        statcards.save(cardset, tmp_path / name, only="yaml")
    result = run("diff", tmp_path / "old", tmp_path / "new", "--update-pack", tmp_path / "pack")
    assert "Update pack: 1 card" in result.stdout and "1 card to throw away" in result.stdout


def test_a_nickname_in_a_roster_of_real_teams_is_the_real_team(write):
    trades = write("trades.csv", "Player,Team\nTom Seaver,Reds\n")
    assert card(statcards.build_season(1976, rosters=trades), "seaveto01-pitcher")["team"] == "CIN"
    draft = write("draft.csv", "Player,Team\nTom Seaver,Reds\nPete Rose,Aces\n")
    with pytest.warns(statcards.InputWarning):
        drafted = statcards.build_season(1976, rosters=draft)
    assert card(drafted, "seaveto01-pitcher")["team"] == "Reds"


@pytest.mark.parametrize("heading", ["Name,Horse", "Owner,Name of horse"])
def test_horses_are_not_named_for_their_owners(write, heading):
    names = write("names.csv", f"{heading}\nBob,Kelso\nSue,Forego\n")
    assert {each["name"] for each in statcards.build_horses(names=names).cards} == {
        "Kelso",
        "Forego",
    }


def test_two_horses_cannot_share_a_gate():
    horses = deepcopy(statcards.build_horses(count=12))
    horses.cards[0]["race"] = 2
    assert [problem.code for problem in statcards.validate(horses)] == ["gate-taken"]
