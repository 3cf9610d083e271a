"""Reading a draft list, and what it does to a set."""

from copy import deepcopy

import pytest

import statcards
from helpers import ROOT, built, card
from statcards.games import game_of
from statcards.jobs.draft import apply_draft, in_play
from statcards.problems import InputError, Report


@pytest.fixture
def drafted(tmp_path):
    def drafted(cardset, *lists):
        cardset = deepcopy(cardset)
        for rows in lists:
            (tmp_path / "draft.csv").write_text(rows, encoding="utf-8")
            apply_draft(cardset, tmp_path / "draft.csv", Report(strict=True))
        assert statcards.validate(cardset) == []
        return cardset

    return drafted


def season(year):
    return built(year, game="deadball")


def owners(cardset):
    return {each["id"]: each["owner"] for each in cardset.cards if "owner" in each}


def test_names_ids_and_teams(drafted):
    rows = 'Player,Team\n"Aaron, Hank",Aces\ndennyjo01-pitcher,aces\nPete Rose,NYA\nJoe Morgan,'
    assert owners(drafted(season(1976), rows)) == {
        "aaronha01-batter": "Aces",
        "dennyjo01-pitcher": "Aces",
        "rosepe01-batter": "NYA",
    }


def test_a_teams_shared_card_is_nobodys_and_an_id_may_name_a_team(drafted):
    rows = "Player,Owner,ID\nReds pitchers,Aces,CIN-pitchers-batter\nRose,Aces,rosepe01-batter-CIN"
    assert list(owners(drafted(season(1976), rows))) == ["rosepe01-batter"]


def test_any_sites_code_for_a_team_and_its_id_for_a_player(drafted):
    cardset = drafted(season(2025), "Player,Team\nAaron Judge,CWS\nJ.D. Martinez,\nrealmjt01,CWS")
    assert owners(cardset) == {"judgeaa01-batter": "CHA", "realmjt01-batter": "CHA"}
    assert in_play(cardset) == cardset.cards
    sabathia = drafted(season(2008), "ID,Owner\nsabatc.01,Ann")
    assert set(owners(sabathia)) == {"sabatcc01-pitcher"}


def test_faults(drafted):
    rows = "Player,Team\nWill Smith,A\nAron Judge,A\nWill Smith (LAD),A\nsmithwi05,B"
    with pytest.raises(InputError) as caught:
        drafted(season(2023), rows)
    faults = [(problem.code, problem.row) for problem in caught.value.problems]
    assert faults == [("ambiguous-player", 2), ("unknown-player", 3), ("two-owners", 5)]


@pytest.mark.parametrize("rows", ["Player,Owner\nPete Rose,", "Player,Owner\nBabe Ruth,Ann"])
def test_a_list_that_gives_no_card_away_is_refused(drafted, rows):
    with pytest.raises(InputError, match="gives no card"):
        drafted(season(1976), rows)


@pytest.mark.parametrize("who", ["Will Smith,smithwi04-pitcher", "Will Smith\\smithwi04,"])
def test_a_keeper_with_no_card_does_not_become_his_namesake(drafted, who):
    rows = f"Player,ID,Owner\n{who},Sharks\nAaron Judge,judgeaa01-batter,Sharks\nBabe Ruth,,Ann"
    cardset = drafted(season(2025), rows)
    assert list(owners(cardset)) == ["judgeaa01-batter"]
    keepers = [(each["name"], each["owner"]) for each in cardset.context["keepers"]]
    assert keepers == [("Will Smith", "Sharks"), ("Babe Ruth", "Ann")]


def test_ids_that_fit_nobody_leave_it_to_the_names(drafted):
    rows = "Player,ID,Owner\nAaron Judge,judga001,Sharks\nJuan Soto,2,Sharks"
    assert len(owners(drafted(season(2025), rows))) == 2


def test_a_players_cards_go_together_unless_each_is_given(drafted):
    head = "ID,Owner\nohtansh01-batter,Ann\nohtansh01-pitcher,"
    assert list(owners(drafted(season(2023), head)).values()) == ["Ann", "Ann"]
    assert list(owners(drafted(season(2023), f"{head}Ben")).values()) == ["Ann", "Ben"]


def test_a_trade_moves_only_those_listed_and_a_release_restores_the_card(drafted):
    before = built(1976)
    first = "Player,Owner\nPete Rose,Ann\nJoe Morgan,Ann\nJohn Denny,Ben"
    after = drafted(before, first, "Player,Owner\nPete Rose,ben\nJoe Morgan,")
    assert owners(after) == {"rosepe01-batter": "Ben", "dennyjo01-pitcher": "Ben"}
    assert card(after, "morgajo02-batter") == card(before, "morgajo02-batter")
    assert "rosepe01" not in str(after.context["teams"]["CIN"]["lineup"])
    assert after.context["teams"]["NYA"] == before.context["teams"]["NYA"]
    assert {each["name"] for each in in_play(after)} == {"Pete Rose", "John Denny"}


def merged():
    return statcards.merge(*(statcards.build_season(y, team="Reds") for y in (1975, 1976)))


SETS = {
    "fifty-fifty": lambda: built(1976, team="Reds"),
    "calcu-ball": lambda: built(1976, team="Reds", game="calcu-ball"),
    "time-travel": lambda: built(1976, team="Reds", game="time-travel"),
    "careers": lambda: statcards.build_season(
        "1975-1976", career=True, team="Reds", game="deadball"
    ),
    "merged": merged,
    "boxers": lambda: statcards.build_boxers(ROOT / "raw" / "boxers"),
    "fast-break": lambda: statcards.build("fast-break", ROOT / "raw" / "basketball"),
    "horses": lambda: statcards.build_horses(count=12),
}


@pytest.mark.parametrize("name", SETS)
def test_any_set_takes_its_own_list_again_and_again_and_keeps_its_ratings(name, drafted, tmp_path):
    before = SETS[name]()
    picks = [each for each in before.cards if not game_of(before).person(each).is_pooled][:6]
    wanted = {each["id"]: "Ann" if at < 3 else "Ben" for at, each in enumerate(picks)}
    after = drafted(before, "ID,Owner\n" + "".join(f"{k},{v}\n" for k, v in wanted.items()))
    assert owners(after) == wanted
    ratings = [{each["id"]: each["ratings"] for each in one.cards} for one in (before, after)]
    assert ratings[0] == ratings[1]
    (own,) = statcards.export_cards(after, "csv", tmp_path / "list")
    assert drafted(after, own.read_text(encoding="utf-8-sig")).cards == after.cards
    left_out = next(each["name"] for each in before.cards if each["name"] not in str(picks))
    for everyone in (False, True):
        (page,) = statcards.print_sheets(after, tmp_path / "sheets", only="html", everyone=everyone)
        html = page.read_text(encoding="utf-8")
        assert picks[0]["name"] in html and "Ann" in html
        assert (left_out in html) == everyone


def test_merging_one_set_with_rosters_is_a_draft(tmp_path):
    (tmp_path / "draft.csv").write_text("Player,Owner\nPete Rose,Ann")
    before = built(1976, team="Reds")
    after = statcards.merge(before, rosters=tmp_path / "draft.csv")
    assert card(after, "rosepe01-batter")["team"] == "Ann"
    assert all(each["ratings"] == card(before, each["id"])["ratings"] for each in after.cards)
