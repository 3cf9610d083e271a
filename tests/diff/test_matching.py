import pytest

from diff.samples import boxer, compared, ids, player, set_of
from helpers import built
from statcards.jobs.diff import diff_sets


def pairs(old, new):
    old, new = (set_of(*each) if isinstance(each, list) else each for each in (old, new))
    return {(e.old.card["id"], e.new.card["id"]) for e in diff_sets(old, new).compared}


def smith(person, team, pa=600, **more):
    return player(person, "Will Smith", team, pa=pa, **more)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (smith("smithwi05", "LAN"), smith("smithwi05", "ATL", 90)),
        (smith("smithwi05", "LAN"), smith("will-smith", "LAN", 90)),
        (smith("19197", "LAN"), smith("669257", "LAN", 90)),
        (smith("will-smith", "LAN"), smith("will-smith", "ATL", 610)),
        (
            smith("smithwi05", "LAN", year=2023, age=28),
            smith("will-smith", "ATL", 90, year=2024, age=29),
        ),
        (
            player("acunaro01", "Ronald Acuña Jr."),
            player("ronald-acuna", "RONALD ACUNA", pa=90),
        ),
        (player("stantmi03", "Mike Stanton"), player("stantmi03", "Giancarlo Stanton", pa=90)),
        (player("kingmi01", "Mike King"), player("michael-king", "Michael King", "SDN")),
        (player("hernaen02", "Enrique Hernandez"), player("kike-hernandez", "Kiké Hernández")),
    ],
)
def test_one_man_is_followed(old, new):
    (each,) = diff_sets(set_of(old), set_of(new)).compared
    assert each.is_sure


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (smith("smithwi04", "LAN"), smith("smithwi05", "LAN", 590)),
        (smith("will-smith", "LAN"), smith("will-smith", "LAN", role="pitcher")),
        (
            smith("will-smith", "LAN", year=2023, age=33),
            smith("will-smith", "LAN", 90, year=2024, age=24),
        ),
        (smith("will-smith", "LAN", year=1950), smith("will-smith", "LAN", 90, year=2024)),
        (player("ken-griffey-sr", "Ken Griffey Sr."), player("ken-griffey-jr", "Ken Griffey Jr.")),
        (player("al-ames", "Al Ames"), player("bo-birch", "Bo Birch")),
    ],
)
def test_two_men_stay_apart(old, new):
    result = compared([old], [new])
    assert (ids(result["removed"]), ids(result["added"])) == ([old["id"]], [new["id"]])
    assert result["unsure"] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (smith("will-smith", "LAN", bats="R"), smith("will-smith", "LAN", 90, bats="L")),
        (player("mike-king", "Mike King"), player("michael-king", "Michael King", pa=90)),
        (smith("smithwi04", "LAN"), smith("smithwi05", "LAN")),
        (
            smith("will-smith", "LAN", year=2024),
            smith("will-smith", "ATL", year=2024, stats={"pa": 300, "h": 60, "hr": 30}),
        ),
        (boxer("ali-peak", "Ali", version="peak"), boxer("ali-1980", "Ali", version=1980)),
    ],
)
def test_a_doubtful_pair_is_reported_and_not_merged(old, new):
    result = compared([old], [new])
    assert [(u["old"]["id"], u["new"]["id"]) for u in result["unsure"]] == [(old["id"], new["id"])]
    assert (len(result["added"]), len(result["removed"]), result["changed"]) == (1, 1, [])


def test_a_name_alone_matches_but_is_not_called_sure():
    result = compared([smith("will-smith", "LAN")], [smith("will-smith", "ATL", 90)])
    assert [(each["matched_by"], each["sure"]) for each in result["changed"]] == [("name", False)]


def test_namesakes_who_swap_teams_and_ids_are_told_by_their_records():
    old = [smith("will-smith-atl", "ATL", 100), smith("will-smith-lan", "LAN", 500)]
    new = [smith("will-smith-atl", "ATL", 500), smith("will-smith-lan", "LAN", 100)]
    assert pairs(old, new) == {(old[0]["id"], new[1]["id"]), (old[1]["id"], new[0]["id"])}


def test_a_namesake_is_not_matched_by_elimination():
    old = [smith("smithwi04", "ATL", 100), smith("smithwi05", "LAN", 500)]
    new = [smith("will-smith-lan", "LAN", 300), smith("will-smith-tex", "TEX", 200)]
    assert pairs(old, new) == {("smithwi05-batter", "will-smith-lan-batter")}
    assert [each["old"]["id"] for each in compared(old, new)["unsure"]] == ["smithwi04-batter"]


def test_one_sites_ids_tell_namesakes_apart():
    others = [player("1", "Al Ames"), player("2", "Bo Birch")]
    result = compared([*others, smith("3", "LAN")], [*others, smith("4", "LAN", 90)])
    assert (ids(result["removed"]), ids(result["added"])) == (["3-batter"], ["4-batter"])


def test_row_numbers_are_not_taken_for_ids():
    names = ["Al Ames", "Bo Birch", "Cy Cole"]
    old = [player(str(row), name) for row, name in enumerate(names)]
    new = [player(str(row), name) for row, name in enumerate([*names[1:], names[0]])]
    assert pairs(old, new) == {(f"{a}-batter", f"{b}-batter") for a, b in ("02", "10", "21")}


def test_a_boxers_versions_keep_to_themselves():
    old = [boxer("ali", "Ali", "B"), boxer("ali-1980", "Ali", "F", version=1980)]
    new = [boxer("ali-1980", "Ali", "E", version=1980), boxer("ali", "Ali", "A")]
    assert pairs(old, new) == {("ali", "ali"), ("ali-1980", "ali-1980")}


def test_a_teams_pitchers_follow_the_team_under_another_code():
    old = set_of(
        player("sln-pitchers", "Cardinals pitchers", "SLN", pooled=12),
        context={"teams": {"SLN": {"name": "St. Louis Cardinals", "bbref_code": "STL"}}},
    )
    result = compared(old, [player("stl-pitchers", "STL pitchers", "STL", pooled=12)])
    (changed,) = result["changed"]
    assert changed["matched_by"] == "group" and not changed["moved"] and not result["renamed"]


def test_splitting_a_traded_player_keeps_his_card_with_his_last_team():
    found = pairs(built(1976), built(1976, "split"))
    assert len(found) == len(built(1976).cards)
    assert ("evansda01-batter", "evansda01-batter-sfn") in found


@pytest.mark.parametrize("names", [1, 3])
def test_hundreds_of_namesakes_are_told_by_their_records_or_left_unsure(names):
    def crowd(site):
        return [
            player(f"{site}{n}", f"Al Ames{'x' * (n % names)}", f"T{n % 4}", pa=max(n, 40))
            for n in range(300)
        ]

    diff = diff_sets(set_of(*crowd("a")), set_of(*crowd("b")))
    found = {(each.old.card["id"][1:], each.new.card["id"][1:]) for each in diff.compared}
    assert found == {(f"{n}-batter",) * 2 for n in range(41, 300)}
    assert {each.old for each in diff.unsure} == set(diff.removed)


def test_another_spelling_is_no_difference():
    result = compared([player("kingmi01", "Mike King")], [player("kingmi01", "Michael King")])
    assert result["same"] and ids(result["renamed"]) == ["kingmi01-batter"]
