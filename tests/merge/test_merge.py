"""Merged sets, careers from files, and small samples."""

import json

import pytest

from helpers import ROOT, card, run
from statcards.games.fifty_fifty.ballpark import ballpark_of
from statcards.jobs.sets import load_set
from statcards.sports.baseball import builtin

RELEASED = ROOT / "tests" / "released" / "format-1" / "sets"


def made(folder, *arguments, only="yaml"):
    result = run(*arguments, "-o", folder, "--only", only)
    assert result.exit_code == 0, result.output
    return load_set(folder), " ".join(result.output.split())


@pytest.fixture(scope="module")
def sets(tmp_path_factory):
    home = tmp_path_factory.mktemp("sets")
    made(home / "yankees", "season", 1927, "--team", "Yankees")
    made(home / "reds", "season", 1975, "--team", "Reds")
    made(home / "both", "merge", home / "yankees", home / "reds")
    return home


def home_run_rate(year, league, intentional):
    total = builtin.table("Batting").filter(year=year, league=league).sum().row(0, named=True)
    return total["hr"] / (
        sum(total[k] or 0 for k in ("ab", "bb", "hbp", "sh", "sf")) - intentional(total)
    )


def test_ruth_keeps_his_ratio_to_his_league(sets):
    own = home_run_rate(1927, "AL", lambda total: total["bb"] / 10)
    common = (own + home_run_rate(1975, "NL", lambda total: total["ibb"])) / 2
    report = json.loads(run("check", sets / "both", "--format", "json").output)
    (ruth,) = (each for each in report["players"] if each["id"] == "ruthba01-1927-batter")
    assert report["passed"]
    assert ruth["card"]["home_run"] == pytest.approx(
        600 * 60 / (691 - 13.7) * common / own, abs=0.7
    )
    explained = run("explain", sets / "both", "Ruth").output
    assert "move" in explained and "differs" not in explained


def checked(folder):
    report = json.loads(run("check", folder, "--format", "json").output)
    assert report["passed"]
    return {each["id"]: each for each in report["players"]}


def test_an_extreme_ratio_is_limited_and_the_card_holds_it(sets, tmp_path):
    merged, said = made(tmp_path, "merge", sets / "yankees", "--against", 2019)
    players = checked(tmp_path)
    ruth, gehrig = (players[f"{who}01-1927-batter"] for who in ("ruthba", "gehrilo"))
    lead = 60 / (691 - 13.7) - home_run_rate(1927, "AL", lambda total: total["bb"] / 10)
    common = 6776 / (186_517 - 753)  # both leagues in 2019, without intentional walks
    assert ruth["card"]["home_run"] == pytest.approx(600 * (common + lead) + 25, abs=0.7)
    assert gehrig["card"]["home_run"] < ruth["card"]["home_run"] - 10
    assert card(merged, ruth["id"])["flags"] == ["limited"] and "limited: Babe Ruth" in said
    # Benny Bengough hit none in a league where that was common.
    assert 3 < players["bengobe01-1927-batter"]["card"]["home_run"] < 600 * common / 2


def test_one_set_with_columns_and_parks_gives_them_to_the_merge(sets, tmp_path):
    made(tmp_path / "a", "season", 1975, "--team", "Reds", "--platoon", "--parks", "neutral")
    merged, said = made(tmp_path / "b", "merge", sets / "yankees", tmp_path / "a")
    checked(tmp_path / "b")
    ruth, bench = (card(merged, f"{who}-batter") for who in ("ruthba01-1927", "benchjo01-1975"))

    def homers(each):
        return [each["ratings"][column]["lines"]["home_run"] for column in ("vs_left", "vs_right")]

    assert homers(ruth)[0] / homers(ruth)[1] == pytest.approx(0.67, abs=0.06)
    assert "splits" in bench["basis"] and "splits" not in ruth["basis"]
    assert ruth["ratings"]["power"] > bench["ratings"]["power"]
    assert ballpark_of(merged, "CIN-1975").name == "Riverfront Stadium, 1975"
    assert ballpark_of(merged, "NYA-1927") is None and "have their ballparks built in" in said
    assert run("replay", tmp_path / "b", "--series", 1).exit_code == 0


def test_a_series_ends_at_four_wins_and_a_league_has_one_table(sets):
    series = json.loads(run("replay", sets / "both", "--series", 7, "--format", "json").output)
    winners = [max(game, key=game.get) for game in series["series"]["games"]]
    assert winners.count(winners[-1]) == 4 and series["series"]["won"][winners[-1]] == 1
    league = json.loads(run("replay", sets / "both", "--games", 9, "--format", "json").output)
    assert [(team["league"], team["replay"]["g"]) for team in league["standings"]] == [
        (None, 9)
    ] * 2


def test_a_draft_names_years(sets, tmp_path):
    (draft := tmp_path / "draft.csv").write_text(
        "Player,Year,Owner\nPete Rose,1976,Ann\nBabe Ruth,,Ann"
    )
    parts = sets / "yankees", sets / "reds", RELEASED / "fifty-fifty.yaml"
    merged, _ = made(tmp_path / "a", "merge", *parts, "--rosters", draft)
    drafted = {each["id"] for each in merged.cards if each["team"] == "Ann"}
    assert drafted == {"rosepe01-1976-batter", "ruthba01-1927-batter"}
    # Each is moved from his own league, wherever the draft put his card.
    ruth, rose = (card(merged, each)["basis"]["to_common"] for each in sorted(drafted)[::-1])
    assert ruth[3] > 1.3 and ruth[6] > 1.3 and rose[6] < 1
    assert "Babe Ruth" not in str(merged.context["teams"]["NYA-1927"]["lineup"])


@pytest.mark.parametrize("game", ["calcu-ball", "time-travel", "title-bout-mini", "win-place-show"])
def test_other_games_are_put_together_as_they_are(game, tmp_path):
    one = load_set(path := RELEASED / f"{game}.yaml")
    merged, said = made(tmp_path, "merge", path, path)
    assert "cannot rate cards again" in said
    ratings = [
        sorted(str(each["ratings"]) for each in cards) for cards in (merged.cards, one.cards * 2)
    ]
    assert ratings[0] == ratings[1]


def test_what_cannot_be_merged_is_refused(sets, tmp_path):
    others = {RELEASED / "calcu-ball.yaml": "one game", sets / "both": "already"}
    for other, why in others.items():
        result = run("merge", sets / "reds", other, "-o", tmp_path / "no")
        assert result.exit_code == 2 and why in result.output


def test_a_career_from_a_year_column_or_a_file_a_season(tmp_path):
    head, rows = (
        "Name,Team,AB,H,2B,3B,HR,BB,SO",
        {2023: "Al Oak,Owls,80,24,4,1,2,9,12", 2024: "Al Oak,Owls,90,30,5,0,3,8,10"},
    )
    (tmp_path / "all.csv").write_text(
        "\n".join([f"Year,{head}", *(f"{y},{r}" for y, r in rows.items())])
    )
    for year, row in rows.items():
        (tmp_path / f"owls-{year}.csv").write_text(f"{head}\n{row}")
    (one,) = made(tmp_path / "a", "season", tmp_path / "all.csv", "--career")[0].cards
    (other,) = made(tmp_path / "b", "season", *tmp_path.glob("owls*"), "--career")[0].cards
    assert one == other
    assert (one["year"], one["stats"]["ab"], one["stats"]["hr"]) == ("2023-2024", 170, 5)


def test_a_mop_up_is_not_printed(tmp_path):
    # Wade Boggs pitched one inning in 1997.
    cardset, said = made(tmp_path, "season", 1997, "--team", "Yankees", only="yaml,html")
    assert card(cardset, "boggswa01-pitcher") and "Wade Boggs (4 BFP)" in said
    assert "Limit 4 BFP" not in (tmp_path / "cards.html").read_text("utf-8")
    assert run("print", tmp_path, "--everyone", "--only", "html").exit_code == 0
    assert "Limit 4 BFP" in (tmp_path / "cards.html").read_text("utf-8")


def test_one_team_of_a_users_league_tells_the_same_league_as_all_of_it(tmp_path):
    men = [
        (f"{'ABCDEFGHI'[n]}l {team},{team}", n) for team in ("Owl", "Fox", "Elk") for n in range(9)
    ]
    batting = (f"{who},70,{15 + n},4,1,{n % 3},8,1,12" for who, n in men)
    pitching = (f"{who},17,19,1,8,1,12,9" for who, _ in men)
    (bat := tmp_path / "bat.csv").write_text(
        "\n".join(["Name,Team,AB,H,2B,3B,HR,BB,HBP,SO", *batting])
    )
    (arm := tmp_path / "arm.csv").write_text(
        "\n".join(["Name,Team,IP,H,HR,BB,HBP,SO,ER", *pitching])
    )
    made(tmp_path / "all", "season", bat, arm, "--complete")
    made(tmp_path / "owl", "season", bat, arm, "--complete", "--team", "Owl")
    merged, _ = made(tmp_path / "both", "merge", tmp_path / "all", tmp_path / "owl")
    # A home run a man in 79 trips, less the one walk in eight that is taken to be intentional.
    assert merged.context["common_league"]["home_run"] == pytest.approx(1 / 78, rel=0.01)
    assert merged.cards[-1]["basis"]["to_common"] == pytest.approx([1] * 7, abs=0.01)


def test_a_year_in_place_of_a_set_is_told_how_to_build_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("merge", "1927", "1975", "-o", "dream")
    assert result.exit_code == 2
    assert "statcards season 1927" in " ".join(result.output.split())
