import copy
from dataclasses import replace
from random import Random

import polars as pl
import pytest

from fifty_fifty.report import checked
from helpers import RATED, built, card, invented_league, rated, run, season_of
from statcards.cardset.dump import to_yaml
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.options import ReplayOptions
from statcards.jobs.explain import explanation_text
from statcards.jobs.sets import load_set
from statcards.problems import InputError, Report

# By batter's side and pitcher's hand: Retrosheet's 1976, with the weights in docs/accuracy.md.
REAL_WOBA = {("L", "L"): 0.2914, ("L", "R"): 0.3111, ("R", "L"): 0.2995, ("R", "R"): 0.2862}
COLUMN = {"L": "vs_left", "R": "vs_right"}
HEAD = "Name,Split,PA,H,2B,3B,HR,BB,SO\n"


def handed_league(hands="LRRRL"):
    season = season_of(*invented_league(1))
    people = season.people.sort("player")
    own = pl.Series([hands[n % len(hands)] for n in range(people.height)]).replace("?", None)
    return replace(season, people=people.with_columns(bats=own, throws=own))


def chance(one, other, line):
    """Of a result, when these two columns meet: worked from the printed numbers alone."""
    pairs = ((one, other), (other, one))
    return sum(a["lines"][line] / 2000 * b["checks"].get(line, 100) / 100 for a, b in pairs)


def test_the_four_meetings_of_1976_give_their_real_woba():
    cardset = built(1976, platoon=True)
    found = checked(cardset)
    woba = {(m.batter[0].upper(), m.pitcher[0].upper()): m.card for m in found.meetings}
    assert woba == pytest.approx(REAL_WOBA, abs=0.005)
    assert found.passed
    assert any("Retrosheet" in credit for credit in cardset.credits)
    assert not any("Retrosheet" in credit for credit in built(1976).credits)


def test_morgans_printed_columns_give_back_his_season():
    """He had 181 trips against left-handers and, without intentional walks, 410 against right."""
    cardset = built(1976, platoon=True)
    his = card(cardset, "morgajo02-batter")["ratings"]
    rivals = [c for c in cardset.cards if c["league"] == "NL" and c["team"] != "CIN"]

    def expected(line, hand, trips):
        met = [
            (c["ratings"]["vs_left"], c["basis"]["splits"]["vs_left"]["n"])
            for c in rivals
            if c.get("throws") == hand and "splits" in c["basis"]
        ]
        total = sum(n * chance(his[COLUMN[hand]], column, line) for column, n in met)
        return trips * total / sum(n for _, n in met)

    for line, real in zip(RATED, (89, 30, 5, 27, 106, 1, 41), strict=True):
        assert expected(line, "L", 181) + expected(line, "R", 410) == pytest.approx(real, abs=1)
    assert 3 < expected("home_run", "L", 181) < 5  # he hit 3, and the usual effect gives 6.5


def test_without_splits_the_same_hand_strikes_out_more():
    cardset = rated(handed_league(), platoon=True)
    batters, pitchers = (
        [c for c in cardset.cards if c["role"] == r] for r in ("batter", "pitcher")
    )

    def strikeouts(side, hand):
        pairs = [
            (b["ratings"][COLUMN[hand]], p["ratings"][COLUMN[side]])
            for b in batters
            for p in pitchers
            if (b["bats"], p["throws"]) == (side, hand)
        ]
        return sum(chance(*pair, "strikeout") for pair in pairs) / len(pairs)

    odds = strikeouts("L", "L") * strikeouts("R", "R") / strikeouts("L", "R") / strikeouts("R", "L")
    assert odds == pytest.approx(
        1.45, abs=0.06
    )  # 1.30 x 1.14 for batters, 1.19 x 1.19 for pitchers


@pytest.mark.parametrize("hands", ["R", "L", "?", "LRB?R"])
@pytest.mark.parametrize("opposition", ["league", "average"])
def test_any_mix_of_hands_gives_cards_that_check(hands, opposition):
    report = Report()
    cardset = rated(handed_league(hands), report, platoon=True, opposition=opposition)
    assert checked(cardset, tolerance=1.5).passed
    assert [each.code for each in report.warnings] == ["no-hand"] * (hands == "?")
    for each in cardset.cards:
        is_unknown = not {"bats", "throws"} & each.keys()
        assert ("no-hand" in each.get("flags", ())) == is_unknown
        assert (each["ratings"]["vs_left"] == each["ratings"]["vs_right"]) >= is_unknown


def test_own_splits_are_read_and_one_row_leaves_the_rest_to_the_other_hand(tmp_path):
    (path := tmp_path / "s.csv").write_text(
        HEAD + "b0,vs LHP,100,10,0,0,0,2,40\np1,v. RHB,200,50,9,1,0,9,30\nNobody,L,9,1,0,0,0,0,0\n"
    )
    report = Report()
    cardset = rated(handed_league(), report, splits=path)
    his, usual = card(cardset, "b0-batter"), card(rated(handed_league(), platoon=True), "b0-batter")
    assert his["basis"]["splits"]["vs_left"]["strikeout"] == 40
    assert his["basis"]["splits"]["vs_right"]["strikeout"] == his["stats"]["so"] - 40
    assert card(cardset, "p1-pitcher")["basis"]["splits"]["vs_right"]["single"] == 40
    now, before = (each["ratings"]["vs_left"]["lines"] for each in (his, usual))
    assert now["strikeout"] > before["strikeout"] and now["single"] < before["single"]
    assert "unknown-player" in [each.code for each in report.warnings]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (HEAD + "b0,home,100,10,0,0,0,2,40", "bad-split"),
        (HEAD + "b0,L,100,.250,0,0,0,2,40", "bad-value"),
        (HEAD + "b0,L,100,1,2,0,0,2,40", "impossible-count"),
        (HEAD + "b0,L,9,1,0,0,0,0,0\nb0,vs LHP,8,1,0,0,0,0,0", "duplicate-split"),
        (HEAD + "Nobody,L,9,1,0,0,0,0,0", "no-splits"),
        ("Name,PA,H,HR\nb0,9,1,0", "missing-column"),
    ],
)
def test_a_bad_file_of_splits_is_refused(tmp_path, text, code):
    (path := tmp_path / "s.csv").write_text(text)
    with pytest.raises(InputError) as raised:
        rated(handed_league(), splits=path)
    assert [(each.code, each.file) for each in raised.value.problems] == [(code, "s.csv")]


def test_the_classic_method_has_no_columns():
    with pytest.raises(InputError, match="exact method"):
        rated(handed_league(), platoon=True, method="classic")


def test_an_edited_column_fails_the_check_and_explain_says_where():
    cardset = copy.deepcopy(built(1976, platoon=True))
    assert "differs" not in explanation_text(cardset, "Joe Morgan")
    lines = card(cardset, "morgajo02-batter")["ratings"]["vs_left"]["lines"]
    lines["home_run"] += 20
    lines["infield_chance"] -= 20
    worst = checked(cardset).players[0]
    assert (worst.name, worst.column, worst.passed) == ("Joe Morgan", "vs_left", False)
    assert "home run vs left: the card has" in explanation_text(cardset, "Joe Morgan")


def test_the_recipe_house_ratings_sheets_and_diff(tmp_path):
    (house := tmp_path / "house.yaml").write_text(
        "overrides:\n- {card: Joe Morgan, rating: HR vs left, value: 50, reason: Voted}\n"
    )
    old, new = tmp_path / "old", tmp_path / "new"
    common = ("season", 1976, "--player", "Joe Morgan", "--only")
    assert not run(*common, "yaml", "--platoon", "-o", old).exit_code
    assert not run(
        *common, "html", "--set", "platoon=yes", "--overrides", house, "-o", new
    ).exit_code
    was, now = (load_set(each).cards[0]["ratings"] for each in (old, new))
    assert now["vs_left"]["lines"]["home_run"] == 50
    assert sum(now["vs_left"]["lines"].values()) == 1000
    assert now["vs_right"] == was["vs_right"]
    assert "vs LEFT pitcher" in (new / "cards.html").read_text(encoding="utf-8")
    assert "per 600 PA vs left" in run("diff", old, new).output
    broken = load_set(old)
    broken.cards[0]["ratings"]["vs_right"]["lines"]["walk"] += 1
    (old / "cards.yaml").write_bytes(to_yaml(broken))
    assert "vs_right" in run("validate", old).output


def test_a_replay_reads_the_right_columns_and_its_manager_seeks_the_edge():
    class Watcher:
        def __init__(self):
            self.game, self.edges, self.cards = None, {"relief": [], "batting": []}, 0

        def half_inning(self, game):
            self.game = game

        def hands(self):
            batter = self.game.batting.order[self.game.batting.turn].card
            return batter, self.game.fielding.outing.pitcher.card

        def called(self, game, call, name):
            batter, pitcher = self.hands()
            if call in ("relief", "pinch hitter", "platoon"):
                is_same = batter.get("bats") == pitcher["throws"]
                self.edges["relief" if call == "relief" else "batting"].append(is_same)

        def read(self, roll):
            batter, pitcher = self.hands()
            if roll.on == "card" and roll.rating and "bats" in batter:
                side = batter["bats"].replace("B", "R" if pitcher["throws"] == "L" else "L")
                own, hand = (batter, pitcher["throws"]) if roll.throw.face <= 3 else (pitcher, side)
                lines = own["ratings"][COLUMN[hand]]["lines"]
                assert [k for k, n in lines.items() for _ in range(n)][
                    roll.throw.card
                ] == roll.result
                self.cards += 1

        def played(self, game, batter, result):
            pass

    def same_hand(cardset):
        league, watcher, dice = League(cardset, ReplayOptions(), Report()), Watcher(), Random(1)
        clubs = [club for club in league.clubs() if club.league == "NL"]
        charts = league.rules_at(clubs[0])
        for _ in range(240):
            Ballgame(*dice.sample(clubs, 2), charts, dice.random, watcher).play()
        return {call: sum(same) / len(same) for call, same in watcher.edges.items()}, watcher.cards

    (plain, _), (platoon, read) = same_hand(built(1976)), same_hand(built(1976, platoon=True))
    assert read > 10_000
    assert platoon["relief"] > plain["relief"] + 0.1
    assert platoon["batting"] < plain["batting"] - 0.1


def test_a_column_too_full_for_the_dice_is_narrowed_and_keeps_the_season():
    cardset = built(2001, platoon=True)
    branyan = next(p for p in checked(cardset).players if p.id == "branyru01-batter")
    assert branyan.miss < 0.5 and "flags" not in card(cardset, branyan.id)
