import copy
import json
from collections import Counter

import pytest

from fifty_fifty.report import checked
from helpers import built, card, run
from statcards.cardset.dump import to_yaml
from statcards.games.fifty_fifty.ballpark import Ballpark, ballpark_of
from statcards.jobs.explain import explanation_text
from statcards.jobs.sets import load_set
from statcards.sports.baseball import parks


def made(folder, *arguments, only="yaml"):
    result = run("season", *arguments, "-o", folder, "--only", only)
    assert result.exit_code == 0, result.output
    return load_set(folder), " ".join(result.output.split())


def gained(each, line=3):
    """What his parks added on a line; by default, home runs."""
    return each["basis"]["from_parks"][line] * each["stats"]["pa"]


@pytest.fixture(scope="module")
def season():
    return built(1999, parks="neutral")


@pytest.mark.parametrize(
    ("year", "team", "r", "n"), [(1999, "COL", 1.45, 16), (1976, "HOU", 0.68, 12)]
)
def test_home_run_factors_follow_the_home_and_road_record(year, team, r, n):
    """r is the home rate over the road rate in five seasons, added up apart from this package."""
    f = 1 + 0.98 * (r - 1)
    (factor,) = parks.factors(2, 0.03).filter(year=year, team=team)["home_run"]
    assert factor == pytest.approx(n * f / (n - 1 + f), abs=0.02)


def test_faulty_and_missing_records_are_not_used():
    found = parks.factors(2, 0.03)
    assert set(found.filter(year=1905)["strikeout"]) == {1}
    assert set(found.filter(league="FL")["strikeout"]) == {1}
    latest = set(found.filter(year=2025)["team"])
    assert len(latest) == 28 and not latest & {"ATH", "TBA"}


def test_a_park_changes_as_many_play_numbers_as_its_factors_say():
    league = {"single": 0.15, "infield_chance": 0.3, "outfield_chance": 0.2, "double": 0.04}
    league |= dict.fromkeys(("triple", "home_run", "walk", "hit_by_pitch", "strikeout"), 0.01)
    park = Ballpark("Test", {"single": 0.9, "double": 1.25, "home_run": 1.5}, league)

    def results(result, power):
        return Counter(park.changed(result, power, number) for number in range(1000))

    assert results("single", 9) == {"single": 900, "infield_chance": 100}
    assert results("outfield_chance", 0) == {"outfield_chance": 950, "double": 50}
    # Half as many again as 49 in 121.
    assert results("outfield_chance", 7) == {"outfield_chance": 748, "double": 50, "home_run": 202}
    assert {park.changed("single", 5, number) for number in range(500)} == {"single"}


def test_neutral_cards_lose_coors_field_and_get_it_back(season):
    walker = card(season, "walkela01-batter")
    assert walker["stats"]["hr"] == 37 and gained(walker) == pytest.approx(6, abs=0.5)
    found = checked(season)
    rockies = next(each for each in found.parks if (each.team, each.role) == ("COL", "batter"))
    real = sum(c["stats"]["hr"] for c in season.cards if c["team"] == "COL" and "pa" in c["stats"])
    assert found.passed and rockies.neutral["home_run"] < 0.87 * real
    assert rockies.card["home_run"] == pytest.approx(real, rel=0.02)
    league = sum(each.neutral["home_run"] for each in found.parks if each.role == "batter")
    assert league == pytest.approx(5528, rel=0.01)
    said = explanation_text(season, "Larry Walker")
    assert "Ballparks" in said and "differs" not in said


def test_the_check_fails_without_a_park(season):
    edited = copy.copy(season)
    edited.context = copy.deepcopy(season.context)
    edited.context["parks"]["COL"]["factors"] = {}
    assert {each.team for each in checked(edited).parks if not each.passed} == {"COL"}


def test_an_edited_park_is_validated_and_printed(tmp_path):
    made(tmp_path, 1976, "--team", "HOU", "--parks", "neutral")

    def printed(factor, borrowed):
        cardset = load_set(tmp_path)
        cardset.context["parks"]["BOS"]["factors"] = {"walk": factor}
        cardset.context["teams"]["HOU"]["park"] = borrowed
        (path := tmp_path / "edited.yaml").write_bytes(to_yaml(cardset))
        return run("print", path, "--only", "html", "-o", tmp_path / "out")

    assert "0.25" in printed(0.1, "BOS").output
    assert 'no park "BOX"' in printed(0.877, "BOX").output
    assert printed(0.877, "BOS").exit_code == 0
    page = next((tmp_path / "out").glob("*.html")).read_text("utf-8")
    assert "Fenway Park" in page and "500–622" in page and "POWER" in page


def test_a_traded_player_and_a_career_go_team_by_team(tmp_path):
    # Mark McGwire hit 34 for Oakland and 24 for St. Louis in 1997, and 70 for St. Louis in 1998.
    factors = parks.factors(2, 0.03).rows_by_key(["year", "team"], named=True, unique=True)
    spells = {(1997, "OAK"): 34, (1997, "SLN"): 24, (1998, "SLN"): 70}
    expected = sum(n - n / factors[key]["season.home_run"] for key, n in spells.items())
    asked = "--career", "--player", "mcgwima01", "--parks", "neutral"
    (his,) = made(tmp_path, "1997-1998", *asked)[0].cards
    assert gained(his) == pytest.approx(expected, abs=0.01) and abs(expected) > 0.5


def test_a_users_file_gets_real_parks_or_is_told_why_not(tmp_path):
    head = "Name,Team,AB,H,2B,3B,HR,BB,SO\n"
    (path := tmp_path / "few.csv").write_text(f"{head}Larry Walker,COL,438,166,26,4,37,57,52")
    cardset, _ = made(tmp_path / "a", path, "--year", 1999, "--parks", "neutral")
    assert gained(cardset.cards[0]) == pytest.approx(6, abs=0.5)
    assert ballpark_of(cardset, cardset.cards[0]["team"]).name == "Coors Field, 1999"
    path.write_text(f"{head}Al Oak,Owls,438,166,26,4,37,57,52")
    cardset, said = made(tmp_path / "b", path, "--year", 1999, "--parks", "neutral")
    assert "changed nothing" in said and "parks" not in {*cardset.settings, *cardset.context}


def test_a_drafted_team_chooses_its_park(tmp_path):
    (draft := tmp_path / "draft.csv").write_text("Player,Team\nJoe Morgan,Sharks")
    asked = 1976, "--rosters", draft, "--team", "Sharks", "--home-park"
    cardset, _ = made(tmp_path / "a", *asked, "sharks = fenway")
    assert ballpark_of(cardset, "Sharks").name == "Fenway Park, 1976"
    refused = run("season", *asked, "Sharks=Fenwy Park", "-o", tmp_path / "b")
    assert refused.exit_code == 2 and "Fenway Park" in refused.output


def test_a_diff_blames_the_setting(tmp_path):
    for name in ("own", "neutral"):
        made(tmp_path / name, 1976, "--player", "Cesar Cedeno", "--parks", name)
    found = run("diff", tmp_path / "own", tmp_path / "neutral", "--format", "json").output
    causes = [cause for each in json.loads(found)["changed"] for cause in each["causes"]]
    assert [cause["kind"] for cause in causes] == ["setting"] and "parks" in str(causes)
