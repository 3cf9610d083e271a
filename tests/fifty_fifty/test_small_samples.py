"""Small samples, judged by what `check` finds that the printed cards give."""

from functools import cache

import pytest

import statcards
from helpers import built, card

RUNS = {
    "single": 0.7,
    "double": 1,
    "triple": 1.3,
    "home_run": 1.7,
    "walk": 0.6,
    "hit_by_pitch": 0.6,
}
HITS = ("single", "double", "triple", "home_run")
SETS = {
    "ordinary": lambda: built(1976),
    "classic": lambda: built(1976, method="classic"),
    "platoon": lambda: built(1976, platoon=True),
    "parks": lambda: built(1976, parks="neutral"),
    "merged": lambda: statcards.merge(built(1976, regress=0), against=1998, regress=100),
}
LARKS = """Name,Team,AB,H,2B,3B,HR,BB,SO
Ada Cole,Larks,60,33,7,1,8,10,2
Bo Dunn,Larks,58,16,4,2,1,6,12
Cy Eads,Larks,55,13,3,0,0,4,14
Di Ford,Larks,50,11,1,0,0,3,15
Ed Gray,Larks,3,3,0,0,2,0,0
Flo Hart,Larks,4,0,0,0,0,0,4
"""


@cache
def played(name):
    """Each card's results per 600 plate appearances."""
    return statcards.check(SETS[name]())["players"]


def runs(player):
    made = sum(worth * player["card"][line] for line, worth in RUNS.items())
    return made if player["role"] == "batter" else -made


def hits(player):
    return sum(player["card"][line] for line in HITS)


@pytest.mark.parametrize("role", ["batter", "pitcher"])
@pytest.mark.parametrize("name", SETS)
def test_none_beats_the_best_regular_or_can_never_succeed(name, role):
    players = [each for each in played(name) if each["role"] == role]
    small = [each for each in players if each["n"] < 100]
    assert len(small) > 50
    assert max(map(runs, small)) <= max(runs(each) for each in players if each["n"] >= 300) + 1
    assert all(30 < hits(each) < 250 for each in small)


def test_fred_andrews_makes_outs_unless_the_bare_record_is_asked_for():
    def outs(**options):
        lines = card(built(1976, **options), "andrefr01-batter")["ratings"]["lines"]
        return lines["strikeout"] + lines["infield_chance"] + lines["outfield_chance"]

    assert outs() > 600
    assert outs(regress=0) == 0


def test_regulars_keep_their_own_rates_and_the_leagues_their_totals():
    bare = statcards.check(built(1976, regress=0))
    own = {each["id"]: each["real"] for each in bare["players"]}
    regulars = [each for each in played("ordinary") if each["n"] > 110 and each["role"] == "batter"]
    assert len(regulars) > 300 and all(each["real"] == own[each["id"]] for each in regulars)
    totals = zip(bare["totals"], statcards.check(built(1976))["totals"], strict=True)
    for before, after in totals:
        assert after["recorded"] == pytest.approx(before["recorded"], rel=0.002, abs=1.5)


def test_those_out_of_their_role_are_not_filled_up_from_those_in_it():
    """In 1976 the AL had the designated hitter, and few position players pitched."""
    players = {each["id"]: each for each in played("ordinary")}
    at_bat = [p for p in players.values() if p["id"].endswith("pitchers-batter") and p["n"] < 20]
    assert at_bat and all(p["card"]["strikeout"] > 150 and hits(p) < 100 for p in at_bat)
    (boggs,) = (
        p for p in statcards.check(built(1997))["players"] if p["id"] == "boggswa01-pitcher"
    )
    assert boggs["card"]["strikeout"] < 45  # the league's pitchers had about 100


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("options", [{}, {"year": 1976}])
def test_a_school_team_keeps_its_star(tmp_path, options):
    (tmp_path / "larks.csv").write_text(LARKS)
    cardset = statcards.build_season(tmp_path / "larks.csv", ibb="keep", **options)
    players = {each["name"]: each for each in statcards.check(cardset)["players"]}
    assert "own_share" not in card(cardset, players["Ada Cole"]["id"])["basis"]
    assert players["Ada Cole"]["real"]["home_run"] == pytest.approx(600 * 8 / 70, rel=0.02)
    assert runs(players["Ed Gray"]) < runs(players["Ada Cole"])
    assert hits(players["Flo Hart"]) > 60


def test_a_career_is_filled_up_only_if_it_is_short_as_a_whole():
    men = ["Fred Andrews", "Ron Guidry"]
    cardset = statcards.build_season("1975-1977", career=True, player=men)
    # Andrews batted 9 times in 1976 and 25 in 1977. Guidry's first two seasons were short.
    assert card(cardset, "andrefr01-batter")["basis"]["own_share"] == pytest.approx(0.34)
    assert not {"own_share", "average"} & card(cardset, "guidrro01-pitcher")["basis"].keys()


def test_a_merge_can_go_back_to_the_bare_record():
    def andrews(**options):
        merged = statcards.merge(built(1976, team=("PHI",)), against=1998, **options)
        return card(merged, "andrefr01-1976-batter")

    assert andrews()["flags"] == ["regressed"]
    assert andrews(regress=0)["ratings"]["lines"]["infield_chance"] == 0
